/* A new option is a field in struct options and a row in the table below. */
#include "cli/options.h"

#include "base/installation.h"
#include "base/words.h"
#include "campaign/config/config.h"
#include "model/features.h"
#include "model/forms.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SECONDS = 366 * 24 * 3600, MAX_JOBS = 1024, MAX_SHARDS = 1000000 };

/* Digits only, so that 010 is ten and -1 does not wrap around. */
static bool read_number(const char *text, uint64_t min, uint64_t max, uint64_t *number,
                        GError **error)
{
    return g_ascii_string_to_unsigned(text, 10, min, max, number, NULL) ||
           fail(error, ERROR_INPUT, "give a decimal number from %" PRIu64 " to %" PRIu64, min, max);
}

static bool read_duration(const char *text, unsigned *seconds, GError **error)
{
    size_t length = strspn(text, "0123456789");
    g_autofree char *digits = g_strndup(text, length);
    g_autofree char *unit = g_ascii_strdown(text + length, -1);
    unsigned scale = g_str_equal(unit, "h") ? 3600 : g_str_equal(unit, "m") ? 60 : 1;
    uint64_t number;

    if ((scale == 1 && *unit && !g_str_equal(unit, "s")) ||
        !read_number(digits, 1, MAX_SECONDS / scale, &number, NULL))
        return fail(error, ERROR_INPUT,
                    "give a time from a second to a year, such as 90, 90s, 10m or 2h");
    *seconds = (unsigned)number * scale;
    return true;
}

static bool set_timeout(const char *text, struct options *options, GError **error)
{
    return read_duration(text, &options->selection.timeout, error);
}

static bool set_vector_length(const char *text, struct options *options, GError **error)
{
    uint64_t bits;

    if (!read_number(text, 1, MOST_VECTOR_LENGTH, &bits, NULL) || bits & (bits - 1) ||
        bits < LEAST_VECTOR_LENGTH)
        return fail(error, ERROR_INPUT, "give 128, 256 or 512");
    options->selection.vector_length = (unsigned)bits;
    return true;
}

static bool set_time(const char *text, struct options *options, GError **error)
{
    return read_duration(text, &options->seconds, error);
}

static bool set_seed(const char *text, struct options *options, GError **error)
{
    options->has_seed = true;
    return read_number(text, 0, UINT64_MAX, &options->seed, error);
}

static bool set_count(const char *text, struct options *options, GError **error)
{
    return read_number(text, 1, INT64_MAX, &options->count, error);
}

static bool set_features(const char *text, struct options *options, GError **error)
{
    options->feature_list = g_intern_string(text);
    return features_parse(text, &options->features, error);
}

static bool set_engine(const char *text, struct options *options, GError **error)
{
    options->has_engine = true;
    return engine_parse(text, &options->engine, error);
}

static bool set_jobs(const char *text, struct options *options, GError **error)
{
    uint64_t jobs;

    if (!read_number(text, 1, MAX_JOBS, &jobs, error))
        return false;
    options->jobs = (unsigned)jobs;
    return true;
}

static bool set_shard(const char *text, struct options *options, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "/", 2);
    uint64_t shard, shards;

    if (g_strv_length(parts) != 2 || !read_number(parts[1], 1, MAX_SHARDS, &shards, NULL) ||
        !read_number(parts[0], 1, shards, &shard, NULL))
        return fail(error, ERROR_INPUT,
                    "give K/N, such as 2/8, with K from 1 to N and N at most %d", MAX_SHARDS);
    options->shard = (unsigned)shard;
    options->shards = (unsigned)shards;
    return true;
}

static bool set_format(const char *text, struct options *options, GError **error)
{
    options->json = !g_ascii_strcasecmp(text, "json");
    for (unsigned i = 0; i < (options->can_render ? RENDER_COUNT : 1); i++)
        if (!g_ascii_strcasecmp(text, rendering_names[i])) {
            options->rendering = i;
            return true;
        }
    return options->json || fail(error, ERROR_INPUT, "choose %stext or json",
                                 options->can_render ? "html, junit, markdown, " : "");
}

enum option_kind { OPTION_FLAG, OPTION_TEXT, OPTION_LIST, OPTION_CONVERTED };

struct option_row {
    const char *name;
    const char *value; /* its name in the help; NULL for a flag */
    const char *help;
    unsigned group; /* 0 if every command takes it */
    enum option_kind kind;
    size_t field;
    bool (*convert)(const char *text, struct options *options, GError **error);
    char letter; /* of its short form, or 0 */
};

/* A bool, a string, a list with one string for each use, or whatever a function makes of it. */
#define FLAG(name) .kind = OPTION_FLAG, .field = offsetof(struct options, name)
#define TEXT(name) .kind = OPTION_TEXT, .field = offsetof(struct options, name)
#define LIST(name) .kind = OPTION_LIST, .field = offsetof(struct options, name)
#define CONVERT(function) .kind = OPTION_CONVERTED, .convert = (function)

static const struct option_row rows[] = {
    {"config", "FILE", "a campaign file; other options override it", TAKES_TARGET | TAKES_JUDGE,
     TEXT(config)},
    {"project", "BUILD_DIR", "or -p: the sources in its compile_commands.json", TAKES_HEADER,
     TEXT(scope.database), .letter = 'p'},
    {"function", "PATTERN", "only these functions, where * is any text; repeatable", TAKES_HEADER,
     LIST(scope.functions)},
    {"exclude", "PATTERN", "not these declarations or files; repeatable", TAKES_HEADER,
     LIST(scope.excluded)},
    {"varargs", "'TYPE, TYPE'", "the arguments to pass through '...'", TAKES_HEADER,
     TEXT(scope.varargs)},
    {"language", "c|c++", "or -x: read the files as that, whatever their names", TAKES_HEADER,
     TEXT(scope.language), .letter = 'x'},
    {"target", "NAME", "an ABI from `abide targets`, or a GNU triple; repeatable", TAKES_TARGET,
     LIST(selection.targets)},
    {"cc", "'COMMAND FLAGS'", "a compiler to test, or libffi; repeatable", TAKES_CC,
     LIST(selection.compilers)},
    {"reference", "'COMMAND'", "a compiler to call it from and to, with its flags; repeatable",
     TAKES_QUALIFY, LIST(references)},
    {"old", "'COMMAND FLAGS'", "the build before the change", TAKES_BUILDS, LIST(old_build)},
    {"new", "'COMMAND FLAGS'", "the build after it", TAKES_BUILDS, LIST(new_build)},
    {"no-catalog", NULL, "use nothing that abide knows of released compilers", TAKES_CATALOG,
     FLAG(no_catalog)},
    {"timeout", "TIME", "the CPU time for one compiler run", TAKES_CC | TAKES_BUILDS,
     CONVERT(set_timeout)},
    {"vector-length", "BITS", "test new scalable vectors only at this length",
     TAKES_CAMPAIGN | TAKES_HEADER | TAKES_BUILDS, CONVERT(set_vector_length)},
    {"seed", "N", "the same seed gives the same signatures", TAKES_GENERATE | TAKES_QUALIFY,
     CONVERT(set_seed)},
    {"count", "N", "signatures for each target", TAKES_GENERATE | TAKES_QUALIFY,
     CONVERT(set_count)},
    {"features", "LIST", "all, plain, c99, c11, c23, or as in plain,varargs or all,-vectors",
     TAKES_GENERATE | TAKES_QUALIFY, CONVERT(set_features)},
    {"engine", "NAME", "what chooses signatures: random, directed, libfuzzer or afl",
     TAKES_GENERATE, CONVERT(set_engine)},
    {"corpus", "DIR", "the engine starts from the inputs here, and adds to them", TAKES_CAMPAIGN,
     TEXT(corpus)},
    {"start-from", "PATH", "also search around these saved findings; repeatable", TAKES_CAMPAIGN,
     LIST(start_from)},
    {"time", "TIME", "stop after 90s, 10m or 2h, or at --count if that comes first", TAKES_CAMPAIGN,
     CONVERT(set_time)},
    {"shard", "K/N", "run the Kth of N equal parts", TAKES_CAMPAIGN, CONVERT(set_shard)},
    {"reduce-all", NULL, "reduce every failure, and not one of each kind: much slower",
     TAKES_CAMPAIGN, FLAG(reduce_all)},
    {"resume", NULL, "continue the run in --out", TAKES_CAMPAIGN, FLAG(resume)},
    {"bundled", NULL, "take the corpus that comes with abide, and its known findings", TAKES_CASES,
     FLAG(bundled)},
    {"no-baseline", NULL, "leave out the campaign file's baselines, so that no finding is old",
     TAKES_BASELINE, FLAG(selection.ignores_baselines)},
    {"out", "DIR", "the results folder", TAKES_JUDGE | TAKES_QUALIFY, TEXT(out)},
    {"known", "FILE", "findings listed here do not fail the run", TAKES_JUDGE | TAKES_QUALIFY,
     TEXT(known)},
    {"write-known", "FILE", "list this run's findings, for --known", TAKES_JUDGE | TAKES_QUALIFY,
     TEXT(write_known)},
    {"export", "DIR", "write the bare-metal images there, to be run elsewhere",
     TAKES_JUDGE | TAKES_QUALIFY, TEXT(export_to)},
    {"import", "DIR", "judge the output that was captured from those images",
     TAKES_JUDGE | TAKES_QUALIFY, TEXT(import_from)},
    {"strict", NULL, "also poison unspecified bits that every mainstream caller sets",
     TAKES_JUDGE | TAKES_QUALIFY, FLAG(strict)},
    {"jobs", "N", "processes at a time (default: all cores)", TAKES_JUDGE | TAKES_QUALIFY,
     CONVERT(set_jobs)},
    {"format", "text|json", "the form of standard output", 0, CONVERT(set_format)},
};

enum { N_ROWS = G_N_ELEMENTS(rows) };

static bool takes(const struct cli_command *command, const struct option_row *row)
{
    return !row->group || command->takes & row->group;
}

/* What GOption collected for one row. */
struct given {
    gboolean flag;
    char **values;
};

/* Every value is checked. Unless the option is a list, the last one holds. */
static bool apply(struct arena *arena, const struct cli_command *command,
                  const struct option_row *row, const struct given *given, struct options *options,
                  GError **error)
{
    void *field = (char *)options + row->field;

    if (!given->flag && !given->values)
        return true;
    if (!takes(command, row))
        return fail(error, ERROR_INPUT, "%s does not take --%s", command->name, row->name);
    if (row->kind == OPTION_FLAG)
        *(bool *)field = true;
    if (row->kind == OPTION_LIST)
        *(const char *const **)field = words_keep(arena, given->values);

    for (char **value = given->values; value && *value; value++) {
        /* As from an unset shell variable. But a call may well pass nothing through "...". */
        if (!**value && field != &options->scope.varargs)
            return fail(error, ERROR_INPUT, "--%s is empty; give %s", row->name, row->value);
        if (row->kind == OPTION_TEXT)
            *(const char **)field = arena_strdup(arena, *value);
        if (row->kind == OPTION_CONVERTED && !row->convert(*value, options, error)) {
            g_prefix_error(error, "--%s '%s': ", row->name, *value);
            return false;
        }
    }
    return true;
}

/* As if --NAME were given. The value is checked even if the command does not take it. */
static bool option_set(struct arena *arena, const struct cli_command *command, const char *name,
                       const char *value, struct options *options, GError **error)
{
    const struct option_row *row = rows;
    struct options unused = {0};

    while (!g_str_equal(row->name, name))
        row++;
    options = takes(command, row) ? options : &unused;
    if (row->kind == OPTION_CONVERTED)
        return row->convert(value, options, error);
    if (row->kind == OPTION_FLAG)
        *(bool *)((char *)options + row->field) = true;
    else
        *(const char **)((char *)options + row->field) = arena_strdup(arena, value);
    return *value || fail(error, ERROR_INPUT, "it is empty; give %s", row->value);
}

/* The campaign file of --config. A new key for an option is a row in the table below. */

enum key_kind { KEY_OWN, KEY_VALUE, KEY_WORDS, KEY_SWITCH, KEY_PATH, KEY_EXISTING_PATH };

/* All but the file's own keys are named after their options. */
static const struct key {
    const char *name;
    enum key_kind kind;
} keys[] = {
    {"format", KEY_OWN},        {"targets", KEY_OWN},         {"toolchains", KEY_OWN},
    {"cases", KEY_OWN},         {"known", KEY_EXISTING_PATH}, {"features", KEY_WORDS},
    {"time", KEY_VALUE},        {"count", KEY_VALUE},         {"seed", KEY_VALUE},
    {"strict", KEY_SWITCH},     {"timeout", KEY_VALUE},       {"jobs", KEY_VALUE},
    {"reduce-all", KEY_SWITCH}, {"engine", KEY_VALUE},        {"corpus", KEY_PATH},
    {"no-catalog", KEY_SWITCH}, {"document", KEY_OWN},
};

/* The value as the command line would have it; NULL for a switch that is off. */
static bool read_value(const struct yaml *root, const struct key *key, const char **text,
                       GError **error)
{
    const struct yaml *node = yaml_get(root, key->name);
    const char *const *words = NULL;

    if (key->kind == KEY_WORDS) {
        if (!config_read_list(root, key->name, NULL, &words, error))
            return false;

        g_autofree char *joined = g_strjoinv(",", (char **)words);

        *text = arena_strdup(root->file->arena, joined);
        return true;
    }
    if (!yaml_get_text(root, key->name, text, error))
        return false;
    if (key->kind == KEY_EXISTING_PATH)
        return (*text = config_existing_path(node, key->name, error)) != NULL;
    if (key->kind == KEY_PATH && **text)
        *text = config_path(node, *text);
    if (key->kind != KEY_SWITCH || !g_ascii_strcasecmp(*text, "true"))
        return true;
    *text = NULL;
    return !g_ascii_strcasecmp(node->text, "false") ||
           yaml_fail(node, error, "%s: choose true or false", key->name);
}

static bool read_title_block(const struct yaml *node, struct title_block *block, GError **error)
{
    static const char *const names[] = {"project", "number", "author", "reviewer", NULL};

    return !node || (yaml_check_keys(node, names, error) &&
                     yaml_get_text(node, "project", &block->project, error) &&
                     yaml_get_text(node, "number", &block->number, error) &&
                     yaml_get_text(node, "author", &block->author, error) &&
                     yaml_get_text(node, "reviewer", &block->reviewer, error));
}

/* Checks the whole file, and sets those of its options that the command takes. */
static bool options_read_file(struct arena *arena, const struct cli_command *command,
                              const char *path, struct options *options, GError **error)
{
    const char *names[G_N_ELEMENTS(keys) + 1] = {0};

    for (unsigned i = 0; i < G_N_ELEMENTS(keys); i++)
        names[i] = keys[i].name;

    const struct yaml_file *file = yaml_load(arena, path, error);
    const struct yaml *root = file ? file->root : NULL;

    if (!root || !yaml_check_format(root, CONFIG_FORMAT, names, error) ||
        !config_read_selection(root, &options->selection, error) ||
        !config_read_list(root, "cases", config_existing_path, &options->cases, error) ||
        !read_title_block(yaml_get(root, "document"), &options->title_block, error))
        return false;
    for (const struct key *key = keys; key < keys + G_N_ELEMENTS(keys); key++) {
        g_autoptr(GError) problem = NULL;
        const char *text = NULL;

        if (key->kind == KEY_OWN || !yaml_get(root, key->name))
            continue;
        if (!read_value(root, key, &text, error))
            return false;
        if (text && !option_set(arena, command, key->name, text, options, &problem))
            return yaml_fail(yaml_get(root, key->name), error, "%s: %s", key->name,
                             problem->message);
    }
    /* A note that lets a nightly run pass must not accept a deviation in a qualification too. */
    if (command->takes & TAKES_QUALIFY)
        options->known = NULL;
    return true;
}

/* Whether such a command has headers decides which half of its options applies. */
static void narrow_to_operands(struct arena *arena, struct cli_command *command, bool has_operands)
{
    if (!(command->takes & TAKES_BUILDS))
        return;
    command->name =
        arena_printf(arena, "%s %s a header", command->name, has_operands ? "with" : "without");
    command->takes &= has_operands ? ~(TAKES_GENERATE | TAKES_CAMPAIGN) : ~TAKES_HEADER;
}

/* Leaves the program's name and the operands in `words`. */
static bool take_options(struct arena *arena, struct cli_command *command, char ***words,
                         struct options *options, GError **error)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) refusal = NULL;
    GOptionEntry entries[N_ROWS + 1] = {0};
    struct given given[N_ROWS] = {0};
    bool ok = true;

    /* File names are the one kind of value that GOption does not convert from the locale. */
    for (unsigned i = 0; i < N_ROWS; i++)
        entries[i] = (GOptionEntry){
            .long_name = rows[i].name,
            .short_name = rows[i].letter,
            .arg = rows[i].value ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
            .arg_data = rows[i].value ? (void *)&given[i].values : (void *)&given[i].flag,
        };
    g_option_context_set_help_enabled(context, false);
    g_option_context_add_main_entries(context, entries, NULL);

    /* GOption reads --strict=no as --strict. */
    for (char **word = *words; *word; word++)
        for (unsigned i = 0; i < N_ROWS; i++)
            if (!rows[i].value &&
                g_str_has_prefix(*word, arena_printf(arena, "--%s=", rows[i].name)))
                return fail(error, ERROR_INPUT, "--%s takes no value", rows[i].name);

    if (!g_option_context_parse_strv(context, words, &refusal))
        return fail(error, ERROR_INPUT, "%c%s", g_ascii_tolower(refusal->message[0]),
                    refusal->message + 1);

    bool has_operands = (*words)[1] != NULL;

    for (unsigned i = 0; i < N_ROWS; i++)
        has_operands |=
            given[i].values && rows[i].field == offsetof(struct options, scope.database);
    narrow_to_operands(arena, command, has_operands);
    for (unsigned i = 0; i < N_ROWS; i++) {
        ok = ok && apply(arena, command, &rows[i], &given[i], options, error);
        g_strfreev(given[i].values);
        /* --config is the first row, so that all the others override the file. */
        if (ok && i == 0 && options->config)
            ok = options_read_file(arena, command, options->config, options, error);
    }
    return ok;
}

static bool add_bundled(struct arena *arena, GStrvBuilder *paths, struct options *options,
                        GError **error)
{
    const char *corpus = shared_path(arena, BUNDLED_CORPUS);

    if (!corpus)
        return fail(error, ERROR_INPUT,
                    "--bundled: there is no ../share/" BUNDLED_CORPUS
                    " from abide's folder; install abide whole, or name a corpus");
    g_strv_builder_add(paths, corpus);
    if (!options->known)
        options->known = shared_path(arena, BUNDLED_KNOWN);
    return true;
}

/* `rest` is what followed "--". */
static bool take_operands(struct arena *arena, const struct cli_command *command, char **operands,
                          char **rest, struct options *options, GError **error)
{
    if (command->takes & TAKES_HEADER) {
        if (!operands[0] && !options->scope.database)
            return fail(
                error, ERROR_INPUT,
                "name a header, a source or a folder, - for standard input, or -p BUILD_DIR");
        options->scope.paths = words_keep(arena, operands);
        options->scope.flags = *rest ? words_keep(arena, rest) : NULL;
    } else if (command->takes & TAKES_PATHS) {
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

        words_add_all(builder, operands);
        words_add_all(builder, rest);
        if (options->bundled && !add_bundled(arena, builder, options, error))
            return false;

        g_auto(GStrv) paths = g_strv_builder_end(builder);

        if (*paths)
            options->paths = words_keep(arena, paths);
        else if (command->takes & TAKES_CASES)
            options->paths = options->cases;
        if (!options->paths && !(command->takes & TAKES_CASES && options->config))
            return fail(error, ERROR_INPUT, "name at least one path%s",
                        command->takes & TAKES_CASES ? ", or give --bundled" : "");
    } else if (command->takes & TAKES_NAME && operands[0] && !rest[0]) {
        if (operands[1])
            return fail(error, ERROR_INPUT, "%s takes one name, and '%s' is a second",
                        command->name, operands[1]);
        options->name = arena_strdup(arena, operands[0]);
    } else if (operands[0] || rest[0]) {
        return fail(error, ERROR_INPUT, "unexpected argument '%s'",
                    operands[0] ? operands[0] : rest[0]);
    }
    return true;
}

static bool select_builds(struct arena *arena, struct options *options, GError **error)
{
    const char *const *old = options->old_build, *const *new = options->new_build;

    if (!old || !new || old[1] || new[1])
        return fail(error, ERROR_INPUT, "name the two builds, with one --old and one --new");
    options->selection.compilers = words_keep(arena, (char *[]){(char *)*old, (char *)*new, NULL});
    return true;
}

bool options_parse(struct arena *arena, const struct cli_command *command, char **arguments,
                   struct options *options, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) words = NULL;
    char **rest = arguments;
    struct cli_command narrowed = *command;

    g_strv_builder_add(builder, command->name);
    while (*rest && !g_str_equal(*rest, "--"))
        g_strv_builder_add(builder, *rest++);
    words = g_strv_builder_end(builder);

    *options = (struct options){
        .features = features_all(), .shard = 1, .shards = 1, .jobs = g_get_num_processors()};
    options->can_render = command->takes & TAKES_RENDERING;
    if (!take_options(arena, &narrowed, &words, options, error) ||
        (command->takes & TAKES_BUILDS && !select_builds(arena, options, error)))
        return false;
    config_complete_selection(arena, &options->selection);
    return take_operands(arena, &narrowed, words + 1, rest + (*rest != NULL), options, error);
}

const struct option_help *options_of(struct arena *arena, const struct cli_command *command)
{
    struct option_help *list = ARENA_NEW(arena, struct option_help, N_ROWS + 1), *next = list;

    for (const struct option_row *row = rows; row < rows + N_ROWS; row++) {
        if (row->convert == set_format && command->takes & TAKES_RENDERING)
            *next++ = (struct option_help){row->name, "FORM",
                                           "html, junit, markdown, text (the default) or json"};
        else if (takes(command, row))
            *next++ = (struct option_help){row->name, row->value, row->help};
    }
    return list;
}

const char *options_usage(struct arena *arena, const struct cli_command *command)
{
    return arena_printf(arena, "abide %s [OPTION...]%s%s%s", command->name,
                        command->takes & TAKES_NAME ? " [NAME]" : "",
                        command->takes & TAKES_BUILDS   ? " [PATH... [-- PREPROCESSOR FLAGS]]"
                        : command->takes & TAKES_HEADER ? " PATH... [-- PREPROCESSOR FLAGS]"
                                                        : "",
                        command->takes & TAKES_PATHS ? " PATH..." : "");
}

void options_print_help(const struct cli_command *command)
{
    g_autoptr(Arena) arena = arena_new();

    printf("Usage: %s\n\n%s\n\nOptions:\n", options_usage(arena, command),
           g_strchomp(arena_strdup(arena, command->description)));
    for (const struct option_help *option = options_of(arena, command); option->name; option++) {
        g_autofree char *usage = g_strjoin(" ", option->name, option->value, NULL);

        printf("  --%-22s %s\n", usage, option->help);
    }
}
