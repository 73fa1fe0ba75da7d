/* C++ declares things inside namespaces and classes. This lists them flat, and gives them names. */
#include "gen/import/reader.h"

#include <string.h>

bool is_class(CXCursor cursor)
{
    return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_ClassDecl ||
           cursor.kind == CXCursor_UnionDecl;
}

bool is_function(CXCursor cursor)
{
    return cursor.kind == CXCursor_FunctionDecl || cursor.kind == CXCursor_CXXMethod ||
           cursor.kind == CXCursor_Constructor || cursor.kind == CXCursor_Destructor ||
           cursor.kind == CXCursor_ConversionFunction;
}

bool is_template(CXCursor cursor)
{
    return cursor.kind == CXCursor_FunctionTemplate || cursor.kind == CXCursor_ClassTemplate ||
           cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

/* Older versions of libclang have no kind for extern "C". */
bool is_namespace(CXCursor cursor)
{
    return cursor.kind == CXCursor_Namespace || cursor.kind == CXCursor_LinkageSpec ||
           cursor.kind == CXCursor_UnexposedDecl;
}

static bool lies_in_template(CXCursor cursor)
{
    do
        cursor = clang_getCursorSemanticParent(cursor);
    while (is_class(cursor));
    return is_template(cursor);
}

/* A member of a template may be defined outside it. A deleted function is never called. */
static bool has_signature(CXCursor function)
{
    return !lies_in_template(function) &&
           clang_getCursorAvailability(function) != CXAvailability_NotAvailable;
}

static void add_children(struct reader *reader, CXCursor scope, struct cursors *all)
{
    struct cursors children = children_of(reader, scope);

    /* An explicit instantiation has no children, but is there for the sake of its functions. */
    if (is_class(scope) && is_instantiated(reader, scope))
        children = methods_of(reader, scope);
    for (const CXCursor *each = children.items; each < children.items + children.count; each++) {
        bool is_dependent = (is_class(*each) || each->kind == CXCursor_VarDecl ||
                             each->kind == CXCursor_EnumDecl) &&
                            lies_in_template(*each);

        if (is_dependent || g_str_equal(name_of(reader, *each), PROBE_CLASS) ||
            (is_function(*each) && !has_signature(*each)))
            continue;
        *ARENA_PUSH(reader->arena, all->items, all->count) = *each;
        if (is_namespace(*each) || each->kind == CXCursor_FriendDecl ||
            (is_class(*each) && scope.kind != CXCursor_FriendDecl))
            add_children(reader, *each, all);
    }
}

struct cursors all_declarations(struct reader *reader)
{
    CXCursor unit = clang_getTranslationUnitCursor(reader->unit);
    struct cursors all = {0};

    if (!reader->request->is_cxx)
        return children_of(reader, unit);
    add_children(reader, unit, &all);
    return all;
}

const char *full_spelling(struct reader *reader, CXType type)
{
    g_autoptr(GString) text = g_string_new(spelling_of(reader, clang_getCanonicalType(type)));

    g_string_replace(text, "(anonymous namespace)::", "", 0);
    return arena_strdup(reader->arena, text->str);
}

const char *qualified_name(struct reader *reader, CXCursor cursor)
{
    const char *name = name_of(reader, cursor);

    for (CXCursor scope = clang_getCursorSemanticParent(cursor); reader->request->is_cxx;
         scope = clang_getCursorSemanticParent(scope)) {
        if (is_class(scope))
            return arena_printf(reader->arena, "%s::%s",
                                full_spelling(reader, clang_getCursorType(scope)), name);
        if (!is_namespace(scope))
            break;
        if (scope.kind == CXCursor_Namespace && *name_of(reader, scope) &&
            !clang_Cursor_isInlineNamespace(scope))
            name = arena_printf(reader->arena, "%s::%s", name_of(reader, scope), name);
    }
    return name;
}

const char *overload_of(struct reader *reader, CXCursor function)
{
    return reader->request->is_cxx ? spelling_of(reader, clang_getCursorType(function)) : "";
}

/* The place of a declaration is that of its name, or without one that of its first word. */
bool class_has_tag(CXCursor definition)
{
    return !clang_equalLocations(clang_getCursorLocation(definition),
                                 clang_getRangeStart(clang_getCursorExtent(definition)));
}

/* With its keyword, since a function of the same name would hide it. */
const char *class_spelling(struct reader *reader, CXCursor definition)
{
    const char *name = full_spelling(reader, clang_getCursorType(definition));
    CXCursor scope = definition;

    while (is_class(scope) || is_namespace(scope) || scope.kind == CXCursor_EnumDecl)
        scope = clang_getCursorSemanticParent(scope);
    if (scope.kind != CXCursor_TranslationUnit || strstr(name, "(unnamed ") ||
        strstr(name, "(anonymous ") || strstr(name, "(lambda "))
        return NULL;
    return arena_printf(reader->arena, "%s%s",
                        !class_has_tag(definition)              ? ""
                        : definition.kind == CXCursor_UnionDecl ? "union "
                        : definition.kind == CXCursor_EnumDecl  ? "enum "
                                                                : "struct ",
                        name);
}
