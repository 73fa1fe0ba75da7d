/*
 * Which functions a header stands for: those that it declares itself. Some declare none and leave
 * that to the files they include, as an umbrella header or glibc's <complex.h> does. Then it is
 * those that the fewest public system headers separate from it.
 */
#include "gen/import/reader.h"

#include <limits.h>
#include <string.h>

struct distances {
    struct reader *reader;
    GHashTable *of_file; /* 0 for the header itself */
};

/* By the C libraries' custom, a header under bits/ is part of the one that includes it. */
static bool is_public_system_header(struct reader *reader, CXFile file)
{
    return file &&
           clang_Location_isInSystemHeader(clang_getLocationForOffset(reader->unit, file, 0)) &&
           !strstr(take_string(reader, clang_getFileName(file)), "/bits/");
}

static void measure_file(CXFile file, CXSourceLocation *includers, unsigned n_includers,
                         CXClientData data)
{
    struct distances *distances = data;
    unsigned distance = n_includers ? 1 + is_public_system_header(distances->reader, file) : 0;
    void *known;

    for (unsigned i = 0; i + 1 < n_includers; i++)
        distance += is_public_system_header(distances->reader, point_of(includers[i]).file);
    if (!g_hash_table_lookup_extended(distances->of_file, file, NULL, &known) ||
        distance < GPOINTER_TO_UINT(known))
        g_hash_table_insert(distances->of_file, file, GUINT_TO_POINTER(distance));
}

static unsigned distance_to(const struct distances *distances, CXCursor cursor)
{
    void *known;

    return g_hash_table_lookup_extended(
               distances->of_file, point_of(clang_getCursorLocation(cursor)).file, NULL, &known)
               ? GPOINTER_TO_UINT(known)
               : UINT_MAX;
}

static bool is_wanted(struct reader *reader, const struct distances *distances, unsigned nearest,
                      CXCursor cursor)
{
    char **names = reader->request->functions;

    return names ? g_strv_contains((const char *const *)names, name_of(reader, cursor))
                 : distance_to(distances, cursor) == nearest;
}

static bool check_selection(const struct request *request, GHashTable *selected, GError **error)
{
    for (char **name = request->functions; name && *name; name++)
        if (!g_hash_table_contains(selected, *name))
            return fail(error, ERROR_INPUT,
                        "%s declares no function '%s' for %s; leave out --function to take all",
                        request->path, *name, request->target->name);
    return g_hash_table_size(selected) ||
           fail(error, ERROR_INPUT,
                "%s declares no function for %s; if a macro hides them, add '-- -D NAME'",
                request->path, request->target->name);
}

bool select_functions(struct reader *reader, struct function **functions, unsigned *n_functions,
                      CXCursor *varargs, GError **error)
{
    struct cursors all = children_of(reader, clang_getTranslationUnitCursor(reader->unit));
    g_autoptr(GHashTable) of_file = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) selected = g_hash_table_new(g_str_hash, g_str_equal);
    struct distances distances = {reader, of_file};
    unsigned nearest = UINT_MAX, count = 0;

    clang_getInclusions(reader->unit, measure_file, &distances);
    *varargs = clang_getNullCursor();
    for (unsigned i = 0; i < all.count; i++) {
        if (all.items[i].kind != CXCursor_FunctionDecl)
            continue;

        const char *name = name_of(reader, all.items[i]);

        if (g_str_equal(name, VARARGS_FUNCTION)) {
            *varargs = all.items[i];
            continue;
        }
        nearest = MIN(nearest, distance_to(&distances, all.items[i]));
        all.items[count] = all.items[i];
        g_hash_table_insert(latest, (void *)name, &all.items[count++]);
    }
    for (unsigned i = 0; i < count; i++) {
        const char *name = name_of(reader, all.items[i]);

        if (is_wanted(reader, &distances, nearest, all.items[i]) &&
            g_hash_table_add(selected, (void *)name))
            *ARENA_PUSH(reader->arena, *functions, *n_functions) = (struct function){
                name, all.items[i], *(CXCursor *)g_hash_table_lookup(latest, name)};
    }
    return check_selection(reader->request, selected, error);
}
