/* Which of a text's declarations are its interface. */
#include "gen/import/reader.h"

#include "base/words.h"

#include <string.h>

/* A whole name is sought in every included file, and a pattern only in the library's own. */
bool is_selected(const struct request *request, const char *name, bool is_own)
{
    for (char **pattern = request->functions; *pattern; pattern++)
        if (g_str_equal(*pattern, name) || (is_own && pattern_fits_name(*pattern, name)))
            return true;
    return is_own && !*request->functions;
}

static bool is_own(struct reader *reader, CXCursor declaration)
{
    return file_at(reader, clang_getCursorLocation(declaration))->is_own;
}

static bool declares_type(CXCursor cursor)
{
    return cursor.kind == CXCursor_TypedefDecl || cursor.kind == CXCursor_VarDecl ||
           cursor.kind == CXCursor_TypeAliasDecl || is_class(cursor) ||
           cursor.kind == CXCursor_EnumDecl;
}

static bool names_callback(CXCursor cursor)
{
    CXType type = clang_getCanonicalType(clang_getCursorType(cursor));

    type = type.kind == CXType_Pointer ? clang_getPointeeType(type) : type;
    return clang_getResultType(type).kind != CXType_Invalid;
}

/* A header that only includes <stdlib.h> stands for that one. */
static void widen_to_a_declaration(struct reader *reader, struct cursors all)
{
    do
        for (unsigned i = 0; i < all.count; i++)
            if ((is_function(all.items[i]) || declares_type(all.items[i]) ||
                 is_template(all.items[i])) &&
                is_own(reader, all.items[i]))
                return;
    while (files_widen(reader));
}

static void add_declarations(struct interface *interface, struct cursors all)
{
    struct reader *reader = interface->reader;
    const struct request *request = reader->request;
    /* In C, the last declaration of a function has the composite type of them all. */
    g_autoptr(GHashTable) latest = g_hash_table_new(g_str_hash, g_str_equal);

    widen_to_a_declaration(reader, all);
    for (unsigned i = 0; i < all.count; i++)
        if (is_function(all.items[i]) && !request->is_cxx)
            g_hash_table_insert(latest, (void *)name_of(reader, all.items[i]), &all.items[i]);
    for (unsigned i = 0; i < all.count; i++) {
        const char *name = is_function(all.items[i]) ? qualified_name(reader, all.items[i]) : NULL;

        if (name && is_selected(request, name, is_own(reader, all.items[i])))
            interface_add_function(
                interface, all.items[i],
                request->is_cxx ? all.items[i] : *(CXCursor *)g_hash_table_lookup(latest, name));
    }
    interface_complete(interface);
    for (unsigned i = 0; i < all.count; i++)
        if (declares_type(all.items[i]) && (!*request->functions || names_callback(all.items[i])) &&
            is_selected(request, qualified_name(reader, all.items[i]),
                        is_own(reader, all.items[i])))
            interface_add_types(interface, all.items[i]);
}

/* Takes the declaration of VARARGS_FUNCTION out of the list, and returns it or a null cursor. */
static CXCursor take_varargs(struct reader *reader, struct cursors *all)
{
    CXCursor found = clang_getNullCursor();
    unsigned count = 0;

    for (unsigned i = 0; i < all->count; i++)
        if (all->items[i].kind == CXCursor_FunctionDecl &&
            g_str_equal(name_of(reader, all->items[i]), VARARGS_FUNCTION))
            found = all->items[i];
        else
            all->items[count++] = all->items[i];
    all->count = count;
    return found;
}

/*
 * An error may have cost a whole declaration or a call, so each that no item accounts for becomes
 * one. A macro of the system's may expand to what only its compiler knows, and declares nothing.
 */
static json_t *add_errors(struct interface *interface)
{
    struct reader *reader = interface->reader;
    json_t *offsets = json_array();
    unsigned last_start = UINT_MAX;

    for (const struct flaw *flaw = reader->flaws; flaw < reader->flaws + reader->n_flaws; flaw++) {
        const struct included *file = flaw->is_error ? file_at(reader, flaw->location) : NULL;

        if (!file || !file->is_own ||
            (reader->request->is_source && clang_Location_isInSystemHeader(flaw->location)))
            continue;
        json_array_append_new(offsets, json_integer(offset_in_text(reader, flaw->location)));
        if (!flaw->is_met && flaw->statement.start != last_start &&
            (reader->request->is_source || !*reader->request->functions))
            interface_add_error(interface, flaw);
        last_start = flaw->statement.start;
    }
    return offsets;
}

json_t *read_interface(struct reader *reader, GError **error)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GError) bad_varargs = NULL;
    json_auto_t *items = json_array();
    struct interface interface = {.reader = reader, .items = items, .places = places};
    struct cursors all = all_declarations(reader);
    CXCursor list = take_varargs(reader, &all);

    /* Bad --varargs do not end the walk. A parse with the probes that it asks for may mend them. */
    if ((reader->varargs_error || !clang_Cursor_isNull(list)) &&
        !read_varargs(reader, list, &interface.varargs, &bad_varargs))
        interface.varargs.count = 0;
    (reader->request->is_source ? add_definitions : add_declarations)(&interface, all);
    interface_complete(&interface);
    if (interface.n_pending > LIMIT_DECLARATIONS)
        return fail_null(error, ERROR_INPUT,
                         "%s passes the limit of %d declarations; choose some with --function",
                         reader->request->path, LIMIT_DECLARATIONS);

    json_t *errors = add_errors(&interface);
    int n_templates = 0;

    for (unsigned i = 0; !*reader->request->functions && i < all.count; i++)
        n_templates += is_template(all.items[i]) && is_own(reader, all.items[i]);
    return json_pack("{sO si so so so*}", "declarations", items, "templates", n_templates, "files",
                     files_to_json(reader), "errors_at", errors, "bad_varargs",
                     bad_varargs ? json_text(bad_varargs->message) : NULL);
}
