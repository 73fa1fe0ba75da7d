/*
 * libclang names few attributes and gives no arguments, so they are read from the declaration as
 * clang prints it. Those that clang drops are known only from its warnings.
 */
#include "gen/import/reader.h"

#include "model/validate.h"

#include <string.h>

/* Attributes that clang honours, that change a layout or a call, and that the model lacks. */
static const char *const unsupported[] = {
    "gcc_struct",   "randomize_layout", "pass_object_size", "pass_dynamic_object_size",
    "overloadable", "interrupt",        "target_clones",    NULL,
};

/* Attributes that clang may drop without changing a call. Any other could be a convention. */
static const char *const harmless[] = {
    "access",
    "alias",
    "alloc_align",
    "alloc_size",
    "always_inline",
    "artificial",
    "cdecl",
    "cold",
    "const",
    "deprecated",
    "designated_init",
    "dllexport",
    "dllimport",
    "error",
    "externally_visible",
    "fd_arg",
    "fd_arg_read",
    "fd_arg_write",
    "format",
    "format_arg",
    "gnu_inline",
    "hot",
    "leaf",
    "malloc",
    "no_icf",
    "no_reorder",
    "no_unique_address",
    "noclone",
    "nodiscard",
    "noinline",
    "noipa",
    "nonnull",
    "nonstring",
    "noplt",
    "noreturn",
    "nothrow",
    "null_terminated_string_arg",
    "optimize",
    "packed",
    "pure",
    "reproducible",
    "retain",
    "returns_nonnull",
    "sentinel",
    "simd",
    "tainted_args",
    "unsequenced",
    "unused",
    "used",
    "visibility",
    "warn_if_not_aligned",
    "warn_unused_result",
    "warning",
    "weak",
    NULL,
};

struct attribute {
    const char *name;
    const char *text; /* all of it, as it would stand in a declaration */
    const char *argument;
};

static const char *skip_quoted(const char *text)
{
    char quote = *text++;

    for (; *text && *text != quote; text++)
        text += *text == '\\' && text[1];
    return *text ? text + 1 : text;
}

/* Past the bracket that closes the first one in `text`. */
static const char *skip_brackets(const char *text)
{
    for (unsigned depth = 0; *text;) {
        if (*text == '"' || *text == '\'') {
            text = skip_quoted(text);
            continue;
        }

        char each = *text++;

        depth += each == '(' || each == '[';
        if ((each == ')' || each == ']') && --depth == 0)
            break;
    }
    return text;
}

/* "__aligned__" and "gnu::aligned" are both "aligned". Moves `text` past the name. */
static const char *take_name(struct reader *reader, const char **text)
{
    const char *start = *text;

    for (; g_ascii_isalnum(**text) || **text == '_' || **text == ':'; ++*text)
        if (**text == ':')
            start = *text + 1;

    const char *end = *text;

    while (start < end && *start == '_')
        start++;
    while (start < end && end[-1] == '_')
        end--;
    return arena_printf(reader->arena, "%.*s", (int)(end - start), start);
}

/* clang prints each attribute by itself, in one of these forms. */
static bool next_attribute(struct reader *reader, const char **text, struct attribute *attribute)
{
    static const struct {
        const char *opening;
        bool is_name;
    } forms[] = {{"__attribute__((", false},
                 {"[[", false},
                 {"__declspec(", false},
                 {"_Alignas(", true},
                 {"alignas(", true}};

    for (const char *at = *text; *at; at++) {
        if (at > *text && (g_ascii_isalnum(at[-1]) || at[-1] == '_'))
            continue;
        for (unsigned i = 0; i < G_N_ELEMENTS(forms); i++) {
            if (strncmp(at, forms[i].opening, strlen(forms[i].opening)) != 0)
                continue;
            *text = skip_brackets(at);
            attribute->text = arena_printf(reader->arena, "%.*s", (int)(*text - at), at);
            attribute->argument =
                attribute->text + (forms[i].is_name ? 0 : strlen(forms[i].opening));
            attribute->name = take_name(reader, &attribute->argument);
            return true;
        }
    }
    return false;
}

static const char *attribute_text(struct reader *reader, CXCursor cursor)
{
    return clang_Cursor_hasAttrs(cursor) ? print_declaration(reader, cursor, true) : "";
}

bool has_attribute(struct reader *reader, CXCursor cursor, const char *name)
{
    struct attribute attribute;

    for (const char *text = attribute_text(reader, cursor);
         next_attribute(reader, &text, &attribute);)
        if (g_str_equal(attribute.name, name))
            return true;
    return false;
}

void note_ignored_attribute(struct reader *reader, CXDiagnostic warning)
{
    const char *message = take_string(reader, clang_getDiagnosticSpelling(warning));
    const char *quoted = strchr(message, '\'');

    /* Without a name, the warning is about a redeclaration or a use, not about a type. */
    if (!quoted && !strstr(message, "calling convention"))
        return;
    quoted = quoted ? quoted + 1 : message;

    const char *name = take_name(reader, &quoted);

    if (!g_strv_contains(harmless, name))
        *ARENA_PUSH(reader->arena, reader->flaws, reader->n_flaws) = (struct flaw){
            .statement = statement_at(reader, point_of(clang_getDiagnosticLocation(warning))),
            .reason =
                arena_printf(reader->arena, "the attribute %s is unknown or ignored here on %s",
                             name, reader->request->target->name)};
}

void note_error(struct reader *reader, CXSourceLocation location, const char *message)
{
    *ARENA_PUSH(reader->arena, reader->flaws, reader->n_flaws) =
        (struct flaw){.statement = statement_at(reader, point_of(location)),
                      .reason = arena_printf(reader->arena, "libclang cannot read it: %s", message),
                      .is_error = true,
                      .location = location};
}

static void check_own_attributes(struct reader *reader, CXCursor cursor)
{
    /* Most of a class is functions, which have no bearing on it. Its members are checked by
     * themselves. */
    bool has_braces =
        cursor.kind == CXCursor_EnumDecl || (is_class(cursor) && !reader->request->is_cxx);
    struct attribute attribute;

    for (const char *text = attribute_text(reader, cursor);
         next_attribute(reader, &text, &attribute);)
        if (g_strv_contains(unsupported, attribute.name) ||
            (g_str_equal(attribute.name, "target") &&
             !g_str_has_prefix(attribute.argument, "(\"avx\")")))
            refuse(reader, cursor, "the attribute %s is not supported", attribute.name);

    struct span span = has_braces ? span_of(clang_getCursorExtent(cursor))
                                  : point_of(clang_getCursorLocation(cursor));

    for (struct flaw *flaw = reader->flaws; flaw < reader->flaws + reader->n_flaws; flaw++) {
        if (span.start > flaw->statement.end || flaw->statement.start > span.end ||
            !clang_File_isEqual(span.file, flaw->statement.file))
            continue;
        refuse(reader, cursor, "%s", flaw->reason);
        flaw->is_met = true;
    }
    /* clang puts int in the place of a type that it could not read. */
    if (clang_isInvalidDeclaration(cursor))
        refuse(reader, cursor, "it uses a declaration that libclang cannot read");
}

/* libclang's types leave out a typedef whose type has a convention or nullability attribute. */
static bool step_to_hidden_typedef(struct reader *reader, CXCursor *cursor)
{
    struct cursors children = children_of(reader, *cursor);

    for (unsigned i = 0; i < children.count; i++) {
        CXCursor named = clang_getCursorReferenced(children.items[i]);

        if (children.items[i].kind == CXCursor_TypeRef && named.kind == CXCursor_TypedefDecl &&
            clang_getCursorType(named).kind != CXType_Typedef) {
            *cursor = named;
            return true;
        }
    }
    return false;
}

void check_attributes(struct reader *reader, CXCursor cursor)
{
    check_own_attributes(reader, cursor);
    while (step_to_hidden_typedef(reader, &cursor)) {
        check_own_attributes(reader, cursor);
        if (count_children(reader, cursor, CXCursor_AlignedAttr))
            refuse(reader, cursor, "cannot read the alignment of the typedef '%s'",
                   name_of(reader, cursor));
    }
}

static unsigned read_alignment(struct reader *reader, CXCursor cursor,
                               const struct attribute *attribute)
{
    const char *argument = attribute->argument;
    unsigned align = 0;
    char *end;

    if (argument[0] == '(' && g_ascii_isdigit(argument[1])) {
        uint64_t literal = g_ascii_strtoull(argument + 1, &end, 10);

        if (*end == ')')
            return (unsigned)MIN(literal, 2 * (uint64_t)LIMIT_ALIGNMENT);
    }
    if (!probe_alignment(reader, attribute->text, &align))
        refuse(reader, cursor, "cannot evaluate %s", attribute->text);
    return align;
}

struct attributes read_attributes(struct reader *reader, CXCursor cursor)
{
    struct attributes found = {0};
    struct attribute attribute;
    unsigned n_alignments = 0;

    check_attributes(reader, cursor);
    if (!clang_Cursor_hasAttrs(cursor))
        return found;
    for (const char *text = attribute_text(reader, cursor);
         next_attribute(reader, &text, &attribute);) {
        bool is_alignas = !g_ascii_strcasecmp(attribute.name, "alignas");

        if (!is_alignas && !g_str_equal(attribute.name, "aligned") &&
            !g_str_equal(attribute.name, "align"))
            continue;

        unsigned align = read_alignment(reader, cursor, &attribute);

        n_alignments++;
        if (align > found.align)
            found = (struct attributes){.align = align, .by_alignas = is_alignas};
    }
    if (n_alignments != count_children(reader, cursor, CXCursor_AlignedAttr))
        refuse(reader, cursor, "an alignment must stand on the definition that it applies to");
    found.packed = count_children(reader, cursor, CXCursor_PackedAttr) > 0;
    return found;
}
