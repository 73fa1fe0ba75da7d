/*
 * abide-describe TEMPLATE OUTPUT: writes the man page or the completion, by replacing each @NAME@
 * with what the program's own tables say. It runs during the build and is not installed.
 */
#include "cli/options.h"
#include "model/features.h"
#include "targets/registry.h"

#include <string.h>

/* Backslashes, hyphens and quotes stay what one types, and no line passes for a request. */
static void put_roff(GString *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        const char *escape = *at == '\\'                                    ? "\\e"
                             : *at == '-'                                   ? "\\-"
                             : *at == '\''                                  ? "\\(aq"
                             : *at == '`'                                   ? "\\(ga"
                             : *at == '.' && out->str[out->len - 1] == '\n' ? "\\&."
                                                                            : NULL;

        g_string_append_len(out, escape ? escape : at, escape ? -1 : 1);
    }
}

static void put_roff_line(GString *out, const char *before, const char *text, const char *after)
{
    g_string_append(out, before);
    put_roff(out, text);
    g_string_append_printf(out, "%s\n", after);
}

/* Blank lines part the paragraphs, and an indented one is an example. */
static void put_description(GString *out, const char *description)
{
    g_auto(GStrv) paragraphs = g_strsplit(description, "\n\n", -1);

    for (char **text = paragraphs; *text; text++) {
        bool is_example = **text == ' ';

        put_roff_line(out, is_example ? ".PP\n.EX\n" : ".PP\n", g_strchomp(*text),
                      is_example ? "\n.EE" : "");
    }
}

static void put_man_commands(GString *out)
{
    g_autoptr(Arena) arena = arena_new();

    for (const struct cli_command *const *command = cli_commands; *command; command++) {
        put_roff_line(out, ".SS ", options_usage(arena, *command), "");
        put_roff_line(out, "", (*command)->summary, ".");
        put_description(out, (*command)->description);
        g_string_append(out, ".PP\nOptions:\n");
        for (const struct option_help *option = options_of(arena, *command); option->name; option++)
            put_roff_line(out, "\\fB\\-\\-", option->name, option[1].name ? "\\fR," : "\\fR.");
    }
}

static void put_man_options(GString *out)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (const struct cli_command *const *command = cli_commands; *command; command++) {
        for (const struct option_help *each = options_of(arena, *command); each->name; each++) {
            if (!g_hash_table_add(seen, arena_printf(arena, "%s %s", each->name, each->help)))
                continue;
            put_roff_line(out, ".TP\n\\fB\\-\\-", each->name, each->value ? "\\fR \\c" : "\\fR");
            if (each->value)
                put_roff_line(out, "\\fI", each->value, "\\fR");
            put_roff_line(out, "", each->help, "");
        }
    }
}

static void put_man_targets(GString *out)
{
    for (const struct target *const *target = all_targets; *target; target++) {
        put_roff_line(out, ".TP\n\\fB", (*target)->name, "\\fR");
        put_roff_line(out, "", (*target)->summary, "");
    }
}

static char **feature_list(void)
{
    g_autofree char *names = feature_names(features_all());
    g_autofree char *all = g_strconcat("c99,c11,c23,", names, NULL);

    return g_strsplit(all, ",", -1);
}

static void put_man_features(GString *out)
{
    g_auto(GStrv) names = feature_list();
    g_autofree char *list = g_strjoinv(", ", names);

    put_roff(out, list);
}

/* Names that can be typed as they are need no quoting in the script either. */
static void put_word(GString *out, const char *prefix, const char *name)
{
    g_assert(g_regex_match_simple("^[a-z0-9_.-]+$", name, 0, 0));
    g_string_append_printf(out, " %s%s", prefix, name);
}

static void put_command_names(GString *out)
{
    for (const struct cli_command *const *command = cli_commands; *command; command++)
        put_word(out, "", (*command)->name);
}

static void put_target_names(GString *out)
{
    for (const struct target *const *target = all_targets; *target; target++)
        put_word(out, "", (*target)->name);
}

static void put_feature_names(GString *out)
{
    g_auto(GStrv) names = feature_list();

    for (char **name = names; *name; name++)
        put_word(out, "", *name);
}

static void put_engine_names(GString *out)
{
    for (unsigned engine = 0; engine < ENGINE_COUNT; engine++)
        put_word(out, "", engine_name(engine));
}

/* The arms of a `case`. Each option is mapped to the first word of its value's name. */
static void put_bash_commands(GString *out)
{
    g_autoptr(Arena) arena = arena_new();

    for (const struct cli_command *const *each = cli_commands; *each; each++) {
        const struct cli_command *command = *each;

        g_string_append_printf(out, "    %s)\n        operands=%s formats=(json", command->name,
                               command->takes & (TAKES_HEADER | TAKES_PATHS) ? "true" : "false");
        for (unsigned i = 0; i < (command->takes & TAKES_RENDERING ? RENDER_COUNT : 1); i++)
            put_word(out, "", rendering_names[i]);
        g_string_append(out, ")\n        options+=(");
        for (const struct option_help *option = options_of(arena, command); option->name;
             option++) {
            const char *value = option->value ? option->value + (*option->value == '\'') : "";

            put_word(out, "[--", option->name);
            g_string_append_printf(out, "]='%.*s'", (int)strcspn(value, " '"), value);
        }
        g_string_append(out, " )\n        ;;\n");
    }
}

static const struct {
    const char *mark;
    void (*put)(GString *out);
} parts[] = {
    {"@MAN_COMMANDS@\n", put_man_commands},
    {"@MAN_OPTIONS@\n", put_man_options},
    {"@MAN_TARGETS@\n", put_man_targets},
    {"@MAN_FEATURES@", put_man_features},
    {" @COMMANDS@", put_command_names},
    {" @TARGETS@", put_target_names},
    {" @FEATURES@", put_feature_names},
    {" @ENGINES@", put_engine_names},
    {"    @BASH_COMMANDS@) ;;\n", put_bash_commands},
};

static bool fill(const char *template, const char *output, GError **error)
{

    g_autofree char *source = NULL;

    if (!g_file_get_contents(template, &source, NULL, error))
        return false;

    g_autoptr(GString) text = g_string_new(source);

    g_string_replace(text, "@VERSION@", ABIDE_VERSION, 0);
    for (unsigned i = 0; i < G_N_ELEMENTS(parts); i++) {
        /* put_roff looks back one character, to see whether a line starts. */
        g_autoptr(GString) part = g_string_new("\n");

        parts[i].put(part);
        g_string_replace(text, parts[i].mark, part->str + 1, 0);
    }
    return g_file_set_contents(output, text->str, (gssize)text->len, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    if (argc == 3 && fill(argv[1], argv[2], &error))
        return EXIT_CLEAN;
    g_printerr("abide-describe: %s\n", error ? error->message : "give a template and an output");
    return EXIT_USAGE;
}
