#include "harness/interface/units.h"

#include "base/files.h"
#include "base/words.h"
#include "harness/import.h"
#include "harness/interface/database.h"

#include <string.h>

#define UNREAD "Objective-C++ or a C++ module, which abide does not read"

/* A folder may hold any number of other files, but the search through it must end. */
enum { LIMIT_ENTRIES = 50 * LIMIT_FILES };

static char *no_flags[] = {NULL};

enum file_language language_of(const char *path)
{
    static const char *const patterns[] = {[C_HEADER] = "\\.h$",
                                           [C_SOURCE] = "\\.c$",
                                           [CXX_HEADER] = "\\.(h(pp|xx|\\+\\+|h)|ipp|tcc|tpp)$",
                                           [CXX_SOURCE] = "\\.c(pp|xx|\\+\\+|c|p)$",
                                           [UNREAD_CXX] = "\\.(cppm|ixx|mm)$"};
    enum file_language language = 0;

    while (language < OTHER_LANGUAGE &&
           !g_regex_match_simple(patterns[language], path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        language++;
    return language;
}

/* What -x names, as an option or as a flag; or NULL. */
static const char *language_asked(const struct scope *scope)
{
    const char *asked = scope->language;

    for (const char *const *flag = scope->flags; flag && *flag; flag++)
        if (g_str_has_prefix(*flag, "-x"))
            asked = (*flag)[2] ? *flag + 2 : flag[1] ? flag[1] : "";
    return asked;
}

static bool chooses_cxx_standard(const char *flag)
{
    return g_regex_match_simple("^--?std=(c|gnu)\\+\\+", flag, G_REGEX_RAW, 0);
}

/* A header's name leaves its language open, so there the choice of a C++ standard decides too. */
static struct unit in_language(const struct scope *scope, struct unit unit,
                               enum file_language language)
{
    const char *asked = language_asked(scope);

    unit.is_source = language == C_SOURCE || language == CXX_SOURCE;
    unit.is_cxx =
        asked ? strstr(asked, "++") != NULL : language == CXX_HEADER || language == CXX_SOURCE;
    for (const char *const *flag = scope->flags; !asked && !unit.is_source && flag && *flag; flag++)
        unit.is_cxx |= chooses_cxx_standard(*flag);
    return unit;
}

char **unit_flags(struct arena *arena, const struct scope *scope, const struct unit *unit)
{
    g_auto(GStrv) all =
        words_join(unit->flags, scope->flags ? (char *const *)scope->flags : no_flags);
    char **flags = (char **)words_keep(arena, all), **kept = flags;

    for (char **flag = flags; *flag; flag++)
        if (g_str_has_prefix(*flag, "-x"))
            flag += !(*flag)[2] && flag[1];
        else if (!g_str_has_prefix(*flag, "-std=") || chooses_cxx_standard(*flag) == unit->is_cxx)
            *kept++ = *flag;
    *kept = NULL;
    return flags;
}

static bool add_unit(struct arena *arena, struct units *units, struct unit unit, GError **error)
{
    *ARENA_PUSH(arena, units->items, units->count) = unit;
    return units->count <= LIMIT_FILES ||
           fail(error, ERROR_INPUT, "the files pass the limit of %d; name a part of them",
                LIMIT_FILES);
}

bool units_offer(struct arena *arena, const struct scope *scope, struct units *units,
                 struct unit unit, enum file_language language, GError **error)
{
    if (language == OTHER_LANGUAGE)
        return true;
    if (words_have_pattern_for(scope->excluded, unit.path)) {
        units->n_excluded++;
        return true;
    }
    if (language == UNREAD_CXX) {
        texts_add(arena, &units->unread, unit.path);
        return true;
    }
    return add_unit(arena, units, in_language(scope, unit, language), error);
}

struct search {
    struct arena *arena;
    const struct scope *scope;
    struct units *units;
    struct unit found; /* what the files of the folder share */
    unsigned n_entries;
};

/* A link to a folder may lead in a circle, and a hidden folder belongs to some tool. */
static bool search_folder(struct search *search, const char *folder, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, &problem);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    if (!listing)
        return fail(error, ERROR_INPUT, "%s", problem->message);
    for (const char *name; (name = g_dir_read_name(listing));) {
        if (++search->n_entries > LIMIT_ENTRIES)
            return fail(error, ERROR_INPUT, "%s passes the limit of %d entries; name a part of it",
                        search->found.folder, LIMIT_ENTRIES);
        if (*name != '.')
            g_ptr_array_add(paths, g_str_equal(folder, ".") ? g_strdup(name)
                                                            : g_build_filename(folder, name, NULL));
    }
    g_ptr_array_sort(paths, words_compare);
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);

        if (is_folder && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
            !search_folder(search, path, error))
            return false;
        search->found.path = arena_strdup(search->arena, path);
        if (!is_folder && !units_offer(search->arena, search->scope, search->units, search->found,
                                       language_of(path), error))
            return false;
    }
    return true;
}

/*
 * The headers of a folder include each other from its top. An installed one is reached through the
 * system's path already, and would hide the system's headers of the same names.
 */
static bool add_folder(struct arena *arena, const struct scope *scope, struct units *units,
                       const char *folder, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    g_autofree char *parent = g_path_get_dirname(absolute);
    char *flag = has_standard_headers(parent) ? NULL : arena_printf(arena, "-I%s", folder);
    struct search search = {
        arena, scope, units,
        .found = {.folder = folder, .flags = (char **)words_keep(arena, (char *[]){flag, NULL})}};
    unsigned n_before = units->count + units->unread.count + units->n_excluded;

    if (!search_folder(&search, folder, error))
        return false;
    return units->count + units->unread.count + units->n_excluded > n_before ||
           fail(error, ERROR_INPUT, "%s has no C or C++ file", folder);
}

static bool add_file(struct arena *arena, const struct scope *scope, struct units *units,
                     const char *path, GError **error)
{
    bool is_stdin = g_str_equal(path, "-");

    if (language_of(path) == UNREAD_CXX)
        return fail(error, ERROR_INPUT, "by its name, %s is " UNREAD, path);

    g_autofree char *text = import_read_text(is_stdin ? NULL : path, error);
    bool is_pipe =
        is_stdin || !g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_str_has_prefix(path, "/dev/");

    if (text && !*text)
        return fail(error, ERROR_INPUT, "%s is empty; it should declare functions",
                    is_stdin ? "standard input" : path);

    struct unit unit = {.path = is_stdin ? "<stdin>" : path,
                        .text = is_pipe ? arena_strdup(arena, text) : NULL,
                        .flags = no_flags};

    return text && add_unit(arena, units, in_language(scope, unit, language_of(path)), error);
}

/* A pipe in a folder would never end, and a compiler says little of use about UTF-16. */
static bool check_is_text(const char *path, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail(error, ERROR_INPUT, "%s is no regular file; leave it out with --exclude", path);

    g_autofree char *text = import_read_text(path, error);

    return text != NULL;
}

/* The list of --varargs becomes a parameter list, and must not close it. */
static bool is_balanced(const char *list)
{
    int depth = 0;

    for (; *list && depth >= 0; list++)
        depth += (*list == '(') - (*list == ')');
    return depth == 0;
}

static bool check_scope(const struct scope *scope, GError **error)
{
    const char *asked = language_asked(scope);

    if (asked && !g_regex_match_simple("^c(\\+\\+)?(-header)?$", asked, G_REGEX_CASELESS, 0))
        return fail(error, ERROR_INPUT, "-x takes c or c++, not '%s'", asked);
    return !scope->varargs || is_balanced(scope->varargs) ||
           fail(error, ERROR_INPUT, "--varargs has unbalanced parentheses");
}

bool units_gather(struct arena *arena, const struct scope *scope, struct units *units,
                  GError **error)
{
    *units = (struct units){0};
    if (!check_scope(scope, error) ||
        (scope->database && !database_read(arena, scope, units, error)))
        return false;
    for (const char *const *path = scope->paths; !scope->database && *path; path++)
        if (!(g_file_test(*path, G_FILE_TEST_IS_DIR) ? add_folder(arena, scope, units, *path, error)
                                                     : add_file(arena, scope, units, *path, error)))
            return false;
    for (const struct unit *unit = units->items; unit < units->items + units->count; unit++)
        if ((unit->folder || scope->database) && !check_is_text(unit->path, error))
            return false;
    if (!units->count && units->unread.count)
        return fail(error, ERROR_INPUT, "%s is " UNREAD, units->unread.items[0]);
    return units->count || fail(error, ERROR_INPUT, "no file is left to read");
}
