#include "findings/store/catalog.h"

#include "base/embedded.h"
#include "base/yaml.h"

#include <string.h>

#define CATALOG_PATH "corpus/causes.yaml"
#define NO_REPORT "no report found"

enum { CATALOG_FORMAT = 1 };

static bool read_texts(const struct yaml *mapping, const char *key, struct texts *texts,
                       GError **error)
{
    const struct yaml *list = NULL;

    if (!yaml_get_list(mapping, key, YAML_TEXT, &list, error))
        return false;
    for (unsigned i = 0; list && i < list->n_items; i++)
        texts_add(mapping->file->arena, texts, list->items[i]->text);
    return true;
}

static bool check_status(const struct yaml *node, const struct catalog_entry *entry, GError **error)
{
    static const char *const with_link[] = {"reported", "fixed", "related", NULL};

    if (g_str_equal(entry->status, NO_REPORT))
        return !*entry->link || yaml_fail(node, error, "a link contradicts '" NO_REPORT "'");
    if (!g_strv_contains(with_link, entry->status))
        return yaml_fail(node, error, "status: choose reported, fixed, related or " NO_REPORT);
    return *entry->link || yaml_fail(node, error, "the status '%s' needs a link", entry->status);
}

static bool read_entry(const struct yaml *node, struct catalog_entry *entry, GError **error)
{
    static const char *const keys[] = {"name",     "title", "compilers", "status", "link",
                                       "see_also", "note",  "releases",  "cases",  NULL};

    *entry = (struct catalog_entry){.link = "", .note = ""};
    return yaml_check_keys(node, keys, error) && yaml_require(node, "name", error) &&
           yaml_require(node, "title", error) && yaml_require(node, "status", error) &&
           yaml_require(node, "compilers", error) && yaml_require(node, "cases", error) &&
           yaml_get_text(node, "name", &entry->name, error) &&
           yaml_get_text(node, "title", &entry->title, error) &&
           yaml_get_text(node, "status", &entry->status, error) &&
           yaml_get_text(node, "link", &entry->link, error) &&
           yaml_get_text(node, "note", &entry->note, error) &&
           read_texts(node, "compilers", &entry->compilers, error) &&
           read_texts(node, "cases", &entry->cases, error) &&
           read_texts(node, "releases", &entry->releases, error) &&
           read_texts(node, "see_also", &entry->see_also, error) &&
           check_status(node, entry, error);
}

/* The first text of `a` that is in `b` too, or NULL. */
static const char *shared_text(struct texts a, struct texts b)
{
    for (unsigned i = 0; i < a.count; i++)
        if (texts_have(b, a.items[i]))
            return a.items[i];
    return NULL;
}

/* A name, or a case with a driver, must lead to one entry. */
static bool check_distinct(const struct yaml *node, const struct catalog_entry *entry,
                           const struct catalog_entry *earlier, GError **error)
{
    const char *driver = shared_text(entry->compilers, earlier->compilers);
    const char *id = driver ? shared_text(entry->cases, earlier->cases) : NULL;

    if (g_str_equal(entry->name, earlier->name))
        return yaml_fail(node, error, "an earlier entry is named %s too", entry->name);
    return !id || yaml_fail(node, error, "%s already has %s for %s", earlier->name, id, driver);
}

const struct catalog *catalog_parse(struct arena *arena, const char *name, const char *text,
                                    GError **error)
{
    static const char *const keys[] = {"format", "causes", NULL};
    const struct yaml_file *file = yaml_parse(arena, name, text, error);
    struct catalog *catalog = ARENA_NEW(arena, struct catalog, 1);
    const struct yaml *list = NULL;

    if (!file || !yaml_check_format(file->root, CATALOG_FORMAT, keys, error) ||
        !yaml_get_list(file->root, "causes", YAML_MAPPING, &list, error))
        return NULL;
    for (unsigned i = 0; list && i < list->n_items; i++) {
        struct catalog_entry *entry = ARENA_PUSH(arena, catalog->entries, catalog->count);

        if (!read_entry(list->items[i], entry, error))
            return NULL;
        for (unsigned earlier = 0; earlier < i; earlier++)
            if (!check_distinct(list->items[i], entry, &catalog->entries[earlier], error))
                return NULL;
    }
    return catalog;
}

/* The text is part of the program, so an error in it is our own bug. */
static void *parse_builtin(void *arena)
{
    GError *error = NULL;
    struct arena **kept = arena;

    *kept = arena_new();

    const struct catalog *catalog =
        catalog_parse(*kept, CATALOG_PATH, embedded_text(CATALOG_PATH), &error);

    g_assert_no_error(error);
    return (void *)catalog;
}

const struct catalog *catalog_builtin(void)
{
    static GOnce once = G_ONCE_INIT;
    static struct arena *arena; /* held here, so that leak checkers see it in use */

    return g_once(&once, parse_builtin, (void *)&arena);
}

const struct catalog_entry *catalog_find(const char *id, const char *driver_name)
{
    const struct catalog *catalog = catalog_builtin();

    for (unsigned i = 0; i < catalog->count; i++) {
        const struct catalog_entry *entry = &catalog->entries[i];

        if (texts_have(entry->compilers, driver_name) && texts_have(entry->cases, id))
            return entry;
    }
    return NULL;
}

struct corpora c_corpora(void)
{
    return (struct corpora){{g_intern_string(MAIN_CORPUS), g_intern_string(NEWEST_CORPUS)}, 2};
}

struct corpora corpora_of(const char *driver_name)
{
    g_autofree char *own = g_strconcat(MAIN_CORPUS "-", driver_name, NULL);
    g_autofree char *known = g_strconcat(own, "/known.yaml", NULL);

    return embedded_text(known) ? (struct corpora){{g_intern_string(own)}, 1} : c_corpora();
}

bool corpora_have_case(struct corpora corpora, const char *path)
{
    for (unsigned i = 0; i < corpora.count; i++)
        if (g_str_has_prefix(path, corpora.folders[i]) && path[strlen(corpora.folders[i])] == '/')
            return g_str_has_suffix(path, ".json");
    return false;
}

const char *catalog_case_path(struct arena *arena, const struct catalog_entry *entry,
                              const char *id)
{
    const char *hash = strrchr(id, '-'); /* what comes before it is the target */
    struct corpora corpora = c_corpora();

    for (unsigned i = 0; corpora.count > 1 && i < entry->compilers.count; i++)
        corpora = corpora_of(entry->compilers.items[i]);
    for (unsigned i = 0; hash && i < corpora.count; i++) {
        const char *path =
            arena_printf(arena, "%s/%.*s/%s.json", corpora.folders[i], (int)(hash - id), id, id);

        if (embedded_text(path))
            return path;
    }
    return "";
}

const struct saved_case *catalog_case(struct arena *arena, const struct catalog_entry *entry,
                                      const char *id)
{
    const char *path = catalog_case_path(arena, entry, id), *text = embedded_text(path);

    return text ? case_parse(arena, path, text, NULL) : NULL;
}
