#include "gen/import/reader.h"

#include <string.h>

const char *take_string(struct reader *reader, CXString string)
{
    const char *text = clang_getCString(string);
    const char *copy = arena_strdup(reader->arena, text ? text : "");

    clang_disposeString(string);
    return copy;
}

const char *name_of(struct reader *reader, CXCursor cursor)
{
    return take_string(reader, clang_getCursorSpelling(cursor));
}

const char *spelling_of(struct reader *reader, CXType type)
{
    return take_string(reader, clang_getTypeSpelling(type));
}

static const char *print(struct reader *reader, CXCursor cursor, bool with_attributes,
                         bool with_initialiser)
{
    CXPrintingPolicy policy = clang_getCursorPrintingPolicy(cursor);

    clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_TerseOutput, true);
    clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_AnonymousTagLocations, false);
    clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_PolishForDeclaration,
                                     !with_attributes);
    clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_SuppressInitializers,
                                     !with_initialiser);

    const char *text = take_string(reader, clang_getCursorPrettyPrinted(cursor, policy));

    clang_PrintingPolicy_dispose(policy);
    return text;
}

const char *print_declaration(struct reader *reader, CXCursor cursor, bool with_attributes)
{
    return print(reader, cursor, with_attributes, false);
}

bool prints_initialiser(struct reader *reader, CXCursor field)
{
    return !g_str_equal(print(reader, field, false, true), print(reader, field, false, false));
}

struct collector {
    struct arena *arena;
    struct cursors found;
};

static enum CXVisitorResult collect_field(CXCursor cursor, CXClientData data)
{
    struct collector *collector = data;

    *ARENA_PUSH(collector->arena, collector->found.items, collector->found.count) = cursor;
    return CXVisit_Continue;
}

static enum CXChildVisitResult collect_child(CXCursor cursor, CXCursor parent G_GNUC_UNUSED,
                                             CXClientData data)
{
    collect_field(cursor, data);
    return CXChildVisit_Continue;
}

struct cursors children_of(struct reader *reader, CXCursor cursor)
{
    struct collector collector = {.arena = reader->arena};

    clang_visitChildren(cursor, collect_child, &collector);
    return collector.found;
}

struct cursors fields_of(struct reader *reader, CXType record)
{
    struct collector collector = {.arena = reader->arena};

    clang_Type_visitFields(record, collect_field, &collector);
    return collector.found;
}

struct cursors parts_of(struct reader *reader, CXCursor class, bool are_bases)
{
    struct collector collector = {.arena = reader->arena};

    if (!reader->request->is_cxx)
        return collector.found;
#ifdef LIBCLANG_SHOWS_INSTANCES
    (are_bases ? clang_visitCXXBaseClasses : clang_visitCXXMethods)(clang_getCursorType(class),
                                                                    collect_field, &collector);
#else
    struct cursors children = children_of(reader, class);

    if (is_instantiated(reader, class))
        refuse(reader, class,
               "reading the instance of a template takes an abide that is built with libclang 21 "
               "or later");
    for (const CXCursor *each = children.items; each < children.items + children.count; each++)
        if (are_bases ? each->kind == CXCursor_CXXBaseSpecifier : is_function(*each))
            collect_field(*each, &collector);
#endif
    return collector.found;
}

unsigned count_children(struct reader *reader, CXCursor cursor, enum CXCursorKind kind)
{
    struct cursors children = children_of(reader, cursor);
    unsigned count = 0;

    for (unsigned i = 0; i < children.count; i++)
        count += children.items[i].kind == kind;
    return count;
}

struct span point_of(CXSourceLocation location)
{
    struct span span;

    clang_getExpansionLocation(location, &span.file, NULL, NULL, &span.start);
    span.end = span.start;
    return span;
}

struct span span_of(CXSourceRange range)
{
    struct span span = point_of(clang_getRangeStart(range));

    span.end = MAX(span.start, point_of(clang_getRangeEnd(range)).start);
    return span;
}

static void find_delimiters(struct reader *reader, struct span whole, const char *text,
                            GArray *offsets)
{
    CXToken *tokens;
    unsigned n_tokens;

    clang_tokenize(reader->unit,
                   clang_getRange(clang_getLocationForOffset(reader->unit, whole.file, whole.start),
                                  clang_getLocationForOffset(reader->unit, whole.file, whole.end)),
                   &tokens, &n_tokens);
    for (unsigned i = 0; i < n_tokens; i++) {
        unsigned offset = point_of(clang_getTokenLocation(reader->unit, tokens[i])).start;

        if (clang_getTokenKind(tokens[i]) == CXToken_Punctuation && strchr(";{}", text[offset]))
            g_array_append_val(offsets, offset);
    }
    clang_disposeTokens(reader->unit, tokens, n_tokens);
}

struct span statement_at(struct reader *reader, struct span point)
{
    size_t size = 0;
    const char *text = point.file ? clang_getFileContents(reader->unit, point.file, &size) : NULL;
    struct span statement = {point.file, 0, (unsigned)size};
    GArray *offsets = g_hash_table_lookup(reader->delimiters, point.file);

    if (!text)
        return point;
    if (!offsets) {
        offsets = g_array_new(false, false, sizeof(unsigned));
        find_delimiters(reader, statement, text, offsets);
        g_hash_table_insert(reader->delimiters, point.file, offsets);
    }
    for (unsigned low = 0, high = offsets->len; low < high;) {
        unsigned middle = (low + high) / 2, offset = g_array_index(offsets, unsigned, middle);

        if (offset < point.start) {
            statement.start = offset + 1;
            low = middle + 1;
        } else {
            statement.end = offset;
            high = middle;
        }
    }
    return statement;
}

struct place place_of(struct reader *reader, CXSourceLocation location)
{
    struct place place;
    CXString file;

    clang_getPresumedLocation(location, &file, &place.line, &place.column);
    place.file = file_as_shown(reader, take_string(reader, file));
    return place;
}

void refuse(struct reader *reader, CXCursor where, const char *format, ...)
{
    va_list arguments;

    if (reader->problem)
        return;
    va_start(arguments, format);
    g_autofree char *reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    struct place place = place_of(reader, clang_getCursorLocation(where));
    bool is_in_prototype = is_function(where) || where.kind == CXCursor_ParmDecl;

    reader->problem = is_in_prototype || !place.line ? arena_strdup(reader->arena, reason)
                                                     : arena_printf(reader->arena, "%s (%s:%u)",
                                                                    reason, place.file, place.line);
}

void begin_value(struct reader *reader)
{
    reader->problem = NULL;
    reader->too_deep = false;
}

bool is_built_in(CXCursor declaration)
{
    return !point_of(clang_getCursorLocation(declaration)).file;
}

bool has_prototype(CXType function)
{
    return clang_getCanonicalType(function).kind == CXType_FunctionProto;
}
