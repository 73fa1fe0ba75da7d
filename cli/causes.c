/* abide causes: the catalog of bugs and disagreements that abide knows in released compilers. */
#include "base/files.h"
#include "base/installation.h"
#include "base/words.h"
#include "cli/cli.h"
#include "findings/store/catalog.h"

#include <stdio.h>
#include <string.h>

enum { MOST_SUGGESTIONS = 5 };

static json_t *describe_case(struct arena *arena, const struct catalog_entry *entry,
                             const struct saved_case *saved)
{
    /* NULL if abide was copied without its share/ folder. */
    const char *path = shared_path(
        arena, arena_printf(arena, "abide/%s", catalog_case_path(arena, entry, saved->id)));
    json_t *toolchains = json_array();

    for (unsigned i = 0; i < saved->n_toolchains && saved->toolchains[i].affected; i++)
        json_array_append_new(toolchains, json_string(saved->toolchains[i].label));
    return json_pack("{ss ss ss so so}", "id", saved->id, "target", saved->target->name,
                     "declaration", saved->declaration, "toolchains", toolchains, "path",
                     json_text(path));
}

/* With only the cases of these targets. NULL if it has none there. */
static json_t *describe(struct arena *arena, const struct catalog_entry *entry, GPtrArray *targets)
{
    json_auto_t *cases = json_array();

    for (unsigned i = 0; i < entry->cases.count; i++) {
        const struct saved_case *saved = catalog_case(arena, entry, entry->cases.items[i]);

        if (saved && g_ptr_array_find(targets, saved->target, NULL))
            json_array_append_new(cases, describe_case(arena, entry, saved));
    }
    if (!json_array_size(cases))
        return NULL;
    return json_pack("{ss ss so so ss ss so ss sO}", "name", entry->name, "title", entry->title,
                     "compilers", texts_to_json(entry->compilers), "releases",
                     texts_to_json(entry->releases), "status", entry->status, "link", entry->link,
                     "see_also", texts_to_json(entry->see_also), "note", entry->note, "cases",
                     cases);
}

static void print_summary(json_t *entry)
{
    const char *link = text_in(entry, "link");

    printf("%s  [%s%s%s]\n    %s\n", text_in(entry, "name"), text_in(entry, "status"),
           *link ? ": " : "", link, text_in(entry, "title"));
}

/* Nothing for an empty text. Its further lines stand under its first. */
static void print_field(const char *label, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++)
        printf("  %-11s %s\n", line == lines ? label : "", *line);
}

static void print_case(struct arena *arena, json_t *saved)
{
    const char *path = text_in(saved, "path");
    g_autoptr(GString) command = g_string_new("abide replay");

    append_shell_words(command, (char *[]){(char *)path, NULL});
    printf("\n%s\n", text_in(saved, "id"));
    print_field("declaration", text_in(saved, "declaration"));
    print_field("found with", joined_in(arena, saved, "toolchains", ", "));
    print_field("replay", *path ? command->str : "its file is missing; install abide whole");
}

static void print_whole(struct arena *arena, json_t *entry)
{
    printf("%s\n", text_in(entry, "name"));
    print_field("title", text_in(entry, "title"));
    print_field("note", text_in(entry, "note"));
    print_field("seen in", joined_in(arena, entry, "releases", ", "));
    print_field("upstream", text_in(entry, "status"));
    print_field("", text_in(entry, "link"));
    print_field("see also", joined_in(arena, entry, "see_also", "\n"));
    FOR_EACH_ITEM (saved, json_object_get(entry, "cases"))
        print_case(arena, saved);
}

static void print_text(struct arena *arena, json_t *entries, bool whole)
{
    size_t count = json_array_size(entries);

    for (size_t i = 0; i < count; i++) {
        printf("%s", whole && i ? "\n" : "");
        if (whole)
            print_whole(arena, json_array_get(entries, i));
        else
            print_summary(json_array_get(entries, i));
    }
    if (!whole)
        printf("%s%zu cause%s. `abide causes NAME` shows one with its cases.\n", count ? "\n" : "",
               count, count == 1 ? "" : "s");
}

static bool is_named(const struct catalog_entry *entry, const char *name)
{
    return g_str_equal(entry->name, name) || texts_have(entry->cases, name);
}

/* Suggests the entries that have the name as a part of their own, or of a case's id. */
static int refuse_name(struct arena *arena, const char *name, GError **error)
{
    const struct catalog *catalog = catalog_builtin();
    struct texts similar = {0};

    for (unsigned i = 0; *name && i < catalog->count && similar.count < MOST_SUGGESTIONS; i++) {
        const struct catalog_entry *entry = &catalog->entries[i];

        if (strstr(entry->name, name) || strstr(texts_join(arena, entry->cases, " "), name))
            texts_add(arena, &similar, entry->name);
    }
    return refuse(error, "the catalog has no cause or case named '%s'; %s%s",
                  text_excerpt(arena, name), similar.count ? "try " : "`abide causes` lists it",
                  texts_join(arena, similar, ", "));
}

static int list_causes(const struct options *options, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GPtrArray) targets = targets_named(options->selection.targets, error);
    g_autofree char *name = options->name ? g_ascii_strdown(options->name, -1) : NULL;
    const struct catalog *catalog = catalog_builtin();
    json_t *entries = json_array();
    json_auto_t *report = json_pack("{si so}", "format", 1, "causes", entries);
    bool exists = false;

    if (!targets)
        return EXIT_USAGE;
    for (unsigned i = 0; i < catalog->count; i++) {
        if (name && !is_named(&catalog->entries[i], name))
            continue;

        json_t *entry = describe(arena, &catalog->entries[i], targets);

        exists = true;
        if (entry)
            json_array_append_new(entries, entry);
    }
    if (name && !exists)
        return refuse_name(arena, name, error);
    if (name && !json_array_size(entries))
        return refuse(error, "%s has no case for that target; leave out --target", name);

    if (options->json)
        print_json(report);
    else
        print_text(arena, entries, name != NULL);
    return EXIT_CLEAN;
}

const struct cli_command causes_command = {
    .name = "causes",
    .summary = "List the bugs that abide knows in released compilers",
    .description =
        "Lists the catalog: each bug or disagreement behind the cases of the corpus, with\n"
        "its upstream report. NAME is a cause's name or a case's id, and shows that cause\n"
        "with the releases that it was seen in, its cases, and how to replay them.\n"
        "--target leaves out the other targets' cases.\n"
        "\n"
        "  abide causes\n"
        "  abide causes --target NAME --format json",
    .takes = TAKES_TARGET | TAKES_NAME,
    .run = list_causes,
};
