/*
 * The signatures of a source: each function that it defines, calls or takes the address of. A call
 * is an item of its own where that says more than a function's declaration does: if it goes through
 * a pointer, or has arguments that no prototype names.
 */
#include "gen/import/reader.h"

struct search {
    struct interface *interface;
    GHashTable *entered; /* the names of the functions in `bodies` */
    struct cursors bodies;
};

/* The compiler expands these in place. */
static bool is_intrinsic(const char *name)
{
    return g_str_has_prefix(name, "__builtin_") || g_str_has_prefix(name, "__atomic_") ||
           g_str_has_prefix(name, "__sync_") || g_str_has_prefix(name, "__c11_atomic_");
}

static void add_function(struct search *search, CXCursor function)
{
    struct reader *reader = search->interface->reader;
    CXCursor definition = clang_getCursorDefinition(function);
    bool is_defined = !clang_Cursor_isNull(definition);
    const char *name = qualified_name(reader, function);
    CXCursor shown = is_defined ? definition : function;
    bool is_own = file_at(reader, clang_getCursorLocation(shown))->is_own;

    /* The system's headers wrap intrinsics, and forward variable arguments, in such functions. */
    if (is_intrinsic(name) || (!is_own && has_attribute(reader, shown, "always_inline")))
        return;
    if (is_selected(reader->request, name, true) &&
        (is_defined || has_prototype(clang_getCursorType(function))))
        interface_add_function(search->interface, shown, shown);
    /* The bodies of a C++ library's templates lead on through most of that library. */
    if (is_defined && (is_own || !reader->request->is_cxx) &&
        g_hash_table_add(search->entered,
                         arena_printf(reader->arena, "%s %s", name, overload_of(reader, function))))
        *ARENA_PUSH(reader->arena, search->bodies.items, search->bodies.count) = definition;
}

/* What is called, without the conversions and parentheses around it. */
static CXCursor called_by(struct reader *reader, CXCursor expression)
{
    struct cursors children = children_of(reader, expression);
    bool is_wrapper = expression.kind == CXCursor_UnexposedExpr ||
                      expression.kind == CXCursor_ParenExpr ||
                      expression.kind == CXCursor_UnaryOperator;

    return is_wrapper && children.count == 1 ? called_by(reader, children.items[0]) : expression;
}

static struct callee as_called(struct reader *reader, struct callee callee, CXCursor call)
{
    callee.owner = call;
    callee.is_called = true;
    for (int i = MAX(clang_getNumArgTypes(callee.type), 0); i < clang_Cursor_getNumArguments(call);
         i++)
        *ARENA_PUSH(reader->arena, callee.arguments.items, callee.arguments.count) =
            clang_Cursor_getArgument(call, (unsigned)i);
    return callee;
}

/* A constructor or an operator is called without being named. */
static void add_cxx_call(struct search *search, CXCursor call)
{
    struct reader *reader = search->interface->reader;
    CXCursor function = clang_getCursorReferenced(call);
    struct callee callee = as_called(reader, callee_of_function(reader, function), call);
    const char *name = qualified_name(reader, function);

    add_function(search, function);
    if (callee.arguments.count && clang_isFunctionTypeVariadic(callee.type) &&
        !is_intrinsic(name) && is_selected(reader->request, name, true))
        interface_add_call(search->interface, name, callee);
}

static void add_call(struct search *search, CXCursor call)
{
    struct reader *reader = search->interface->reader;
    struct cursors children = children_of(reader, call);

    if (reader->request->is_cxx && is_function(clang_getCursorReferenced(call))) {
        add_cxx_call(search, call);
        return;
    }
    if (!children.count)
        return;

    CXCursor called = called_by(reader, children.items[0]);
    CXCursor function = clang_getCursorReferenced(called);
    bool is_direct = called.kind == CXCursor_DeclRefExpr && function.kind == CXCursor_FunctionDecl;
    struct cursors operands = children_of(reader, called);
    /* In (object.*pointer)(), what is called has no type of its own. */
    bool is_by_member_pointer =
        called.kind == CXCursor_BinaryOperator && operands.count == 2 &&
        clang_getCanonicalType(clang_getCursorType(operands.items[1])).kind == CXType_MemberPointer;
    CXType pointer =
        clang_getCursorType(is_by_member_pointer ? operands.items[1] : children.items[0]);
    const char *name = name_of(reader, called);

    for (CXCursor unused; step_through_typedef(&pointer, &unused);)
        continue;

    struct callee callee = {.type = clang_getPointeeType(pointer.kind == CXType_Pointer
                                                             ? pointer
                                                             : clang_getCanonicalType(pointer))};

    callee.has_this = is_by_member_pointer;
    if (has_prototype(pointer)) /* a reference to a function */
        callee.type = clang_getCanonicalType(pointer);
    /* After an error a call may have no type. That error is an item already. */
    if (is_intrinsic(name) || clang_getResultType(callee.type).kind == CXType_Invalid ||
        !is_selected(reader->request, name, true))
        return;
    if (is_direct)
        callee = callee_of_function(reader, function);
    callee = as_called(reader, callee, call);
    if (!is_direct || callee.arguments.count || !has_prototype(callee.type))
        interface_add_call(search->interface, *name ? name : "a pointer", callee);
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent G_GNUC_UNUSED,
                                     CXClientData search)
{
    if (cursor.kind == CXCursor_CallExpr)
        add_call(search, cursor);
    if (cursor.kind == CXCursor_DeclRefExpr && is_function(clang_getCursorReferenced(cursor)))
        add_function(search, clang_getCursorReferenced(cursor));
    return CXChildVisit_Recurse;
}

void add_definitions(struct interface *interface, struct cursors declarations)
{
    struct reader *reader = interface->reader;
    g_autoptr(GHashTable) entered = g_hash_table_new(g_str_hash, g_str_equal);
    struct search search = {.interface = interface, .entered = entered};

    for (unsigned i = 0; i < declarations.count; i++) {
        CXCursor each = declarations.items[i];
        const struct included *file = file_at(reader, clang_getCursorLocation(each));

        if (!file->is_own)
            continue;
        /* A variable may start as the address of a function. */
        if (each.kind == CXCursor_VarDecl)
            clang_visitChildren(each, visit, &search);
        /* An inline function of a header is part of the source only if the source uses it. */
        if (is_function(each) && clang_isCursorDefinition(each) &&
            (!clang_Cursor_isFunctionInlined(each) ||
             file_as_shown(reader, file->name) == reader->request->path))
            add_function(&search, each);
    }
    for (unsigned i = 0; i < search.bodies.count; i++)
        clang_visitChildren(search.bodies.items[i], visit, &search);
}
