/* A trial as Zig. It needs no standard library for the target, once it has said how to panic. */
#include "gen/emit/zig.h"

#include "gen/emit/parts.h"
#include "model/spellings.h"

#include <inttypes.h>

#define TEXT(speller, ...) arena_printf((speller)->arena, __VA_ARGS__)

static const char *const convention_names[CONVENTION_COUNT] = {
    [CONVENTION_DEFAULT] = ".c",
    [CONVENTION_MS_ABI] = ".{ .x86_64_win = .{} }",
    [CONVENTION_STDCALL] = ".{ .x86_stdcall = .{} }",
    [CONVENTION_FASTCALL] = ".{ .x86_fastcall = .{} }",
    [CONVENTION_THISCALL] = ".{ .x86_thiscall = .{} }",
};

/* ---- Types. */

static const char *scalar_name_in_zig(struct speller *speller, const struct type *type)
{
    static const char *const names[SCALAR_COUNT] = {
        [SCALAR_BOOL] = "bool", [SCALAR_LDOUBLE] = "c_longdouble", [SCALAR_POINTER] = "[*c]u8"};

    if (names[type->scalar])
        return names[type->scalar];
    return type_is_floating(type) ? sized_real(speller, type) : sized_integer(speller, type);
}

static const char *type_name(struct speller *speller, const struct type *type)
{
    if (type->kind == TYPE_VOID)
        return "void";
    if (type->kind == TYPE_ARRAY)
        return TEXT(speller, "[%u]%s", type->count, type_name(speller, type->element));
    return type->kind == TYPE_SCALAR && !type->marks ? scalar_name_in_zig(speller, type)
                                                     : spell_tag(speller, type);
}

/* Zig packs or aligns each field by itself. Returns 0 for one that keeps its type's alignment. */
static unsigned field_alignment(struct speller *speller, const struct type *record,
                                const struct member *member)
{
    unsigned natural = layout_of(speller->arena, speller->target->model, member->type, NULL)->align;

    if (record->packed || member->packed)
        return MAX(member->align, 1);
    if (record->pack)
        return record->pack <= natural ? record->pack : 0;
    return member->align > natural ? member->align : 0;
}

static void write_record(struct speller *speller, GString *text, const struct type *record,
                         const char *tag, const struct named_member *members)
{
    g_autoptr(GString) fields = g_string_new(NULL);

    for (unsigned i = 0; i < record->n_members; i++) {
        unsigned align = field_alignment(speller, record, members[i].member);

        if (record->marks & MARKED(ZERO_SIZED) && i == record->n_members / 2)
            g_string_append(fields, ", nothing: void");
        g_string_append_printf(fields, ", %s: %s", members[i].name,
                               members[i].type ? members[i].type
                                               : type_name(speller, members[i].member->type));
        if (align)
            g_string_append_printf(fields, " align(%u)", align);
    }
    g_string_append_printf(text, "const %s = extern %s {%s };", tag,
                           record->kind == TYPE_UNION ? "union" : "struct",
                           fields->str + (fields->len > 0));
}

/* The `_` lets an enum hold any value of its integer, as C's does. */
static const char *enum_text(struct speller *speller, const struct type *type)
{
    const char *integer = sized_integer(speller, type);

    return type->marks & MARKED(CLOSED)
               ? TEXT(speller, "enum(%s) { min = %" PRId64 ", max = %" PRId64 " }", integer,
                      type->min, type->max)
               : TEXT(speller, "enum(%s) { _ }", integer);
}

static const char *leaf_text(struct speller *speller, const struct type *type)
{
    if (type->kind == TYPE_ENUM)
        return enum_text(speller, type);
    if (type->kind == TYPE_VECTOR)
        return TEXT(speller, "@Vector(%u, %s)", type->count, type_name(speller, type->element));
    if (type->marks & MARKED(BIT_PACKED))
        return TEXT(speller, "packed struct(%s) { low: u3, high: u%u }",
                    sized_integer(speller, type),
                    8 * speller->target->model->scalars[type->scalar].size - 3);
    return type->marks & MARKED(OPTIONAL) ? "?*u8" : scalar_name_in_zig(speller, type);
}

static void define(struct speller *speller, GString *text, const struct type *type, const char *tag)
{
    if (type_is_record(type))
        define_with_names(speller, text, type, tag, write_record);
    else
        g_string_append_printf(text, "const %s = %s;", tag, leaf_text(speller, type));
}

static struct lack lack_of(const struct target *target, const struct type *type)
{
    if (type->kind == TYPE_SCALAR && type->scalar == SCALAR_LDOUBLE &&
        target->model->long_double == FLOAT_DOUBLE_PAIR)
        return (struct lack){"a long double of two doubles", TRAIT_LONG_DOUBLE};
    /* C compilers differ on which of the two prevails. */
    for (unsigned i = 0; type->pack && i < type->n_members; i++)
        if (type->members[i].align)
            return (struct lack){"#pragma pack around an aligned member", TRAIT_ALIGNED_MEMBER};
    return (struct lack){0};
}

/* ---- Statements. */

static const char *local(struct speller *speller, const struct type *type, const char *name,
                         const char *value, enum local_use use)
{
    return TEXT(speller, "%s %s: %s = %s", use == LOCAL_READ ? "const" : "var", name,
                type_name(speller, type), value ? value : "undefined");
}

static const char *function(struct speller *speller, struct view view, const char *name,
                            enum function_role role, const char *body)
{
    enum convention_id convention = view.signature->convention;
    /* With `export` and `extern`, C's convention goes without saying. */
    bool is_implied = !convention && (role == FUNCTION_EXPORTED || role == FUNCTION_IMPORTED);
    const char *rest = TEXT(speller, "(%s)", parameter_list(speller, view, body, "_", type_name));

    if (!is_implied)
        rest = TEXT(speller, "%s callconv(%s)", rest, convention_names[convention]);
    rest = TEXT(speller, "%s %s", rest, type_name(speller, view.signature->result));
    if (role == FUNCTION_TYPE)
        return TEXT(speller, "const %s = *const fn %s;", name, rest);
    if (role == FUNCTION_IMPORTED)
        return TEXT(speller, "extern fn %s%s;", name, rest);
    return TEXT(speller, "%sfn %s%s", role == FUNCTION_EXPORTED ? "export " : "", name, rest);
}

static const char *member(struct speller *speller, const struct type *type, const char *variable,
                          const char *path)
{
    return TEXT(speller, "%s%s", variable, path_by_names(speller->arena, type, path, ""));
}

/* From a long long. */
static const char *narrowed(struct speller *speller, const char *value, const struct type *to)
{
    if (to->kind == TYPE_SCALAR && to->scalar == SCALAR_BOOL)
        return TEXT(speller, "%s != 0", value);

    const char *integer = sized_integer(speller, to);

    if (*integer == 'u')
        value = TEXT(speller, "@as(u64, @bitCast(%s))", value);
    value = TEXT(speller, "@as(%s, @truncate(%s))", integer, value);
    if (to->kind == TYPE_ENUM)
        return TEXT(speller, "@as(%s, @enumFromInt(%s))", type_name(speller, to), value);
    return to->marks & MARKED(BIT_PACKED)
               ? TEXT(speller, "@as(%s, @bitCast(%s))", type_name(speller, to), value)
               : value;
}

static const char *convert(struct speller *speller, const char *value, const struct type *from,
                           const struct type *to, enum conversion conversion)
{
    bool is_dressed = from->kind == TYPE_ENUM || from->marks & MARKED(BIT_PACKED);

    /* Zig refuses these in a `...`, unless they are first made the integers that they stand for. */
    if (type_equal(from, to) && !(conversion == PROMOTION && is_dressed))
        return value;
    if (conversion == NARROWING)
        return narrowed(speller, value, to);
    if (from->kind == TYPE_ENUM)
        value = TEXT(speller, "@intFromEnum(%s)", value);
    else if (from->scalar == SCALAR_BOOL)
        value = TEXT(speller, "@intFromBool(%s)", value);
    else if (from->marks & MARKED(BIT_PACKED))
        value = TEXT(speller, "@as(%s, @bitCast(%s))", sized_integer(speller, from), value);
    return type_equal(from, to) ? value
                                : TEXT(speller, "@as(%s, %s)", type_name(speller, to), value);
}

static const char *live(struct speller *speller, const struct type *type, const char *cell,
                        const char *value)
{
    return TEXT(speller, "@as(*volatile %s, &%s).*%s%s", type_name(speller, type), cell,
                value ? " = " : "", value ? value : "");
}

static const char *zero(struct speller *speller, const struct type *type, bool is_variadic)
{
    const char *literal = type->scalar == SCALAR_BOOL ? "false" : "0";

    return is_variadic ? TEXT(speller, "@as(%s, %s)", type_name(speller, type), literal) : literal;
}

static const char *import(struct speller *speller, const struct type *type, const char *name)
{
    return TEXT(speller, "extern var %s: %s;", name, type_name(speller, type));
}

static const char *fact_of(struct speller *speller, const struct fact *fact)
{
    const char *type = type_name(speller, fact->owner->type);

    if (fact->kind != FACT_OFFSET)
        return TEXT(speller, "%s(%s)", fact->kind == FACT_SIZE ? "@sizeOf" : "@alignOf", type);

    const char *path = member(speller, fact->owner->type, "", TEXT(speller, ".m%u", fact->member));

    if (fact->owner->type->kind == TYPE_STRUCT && path[1] == 'm')
        return TEXT(speller, "@offsetOf(%s, \"%s\")", type, path + 1);
    /* That takes no union, and no path. */
    return TEXT(speller, "@intFromPtr(&@as(*allowzero %s, @ptrFromInt(0))%s)", type, path);
}

static const char *answer(struct speller *speller, const char *value)
{
    return TEXT(speller, "export const answer: u32 = %s;", value);
}

static const struct syntax zig_syntax = {
    .local = local,
    .function = function,
    .member = member,
    .convert = convert,
    .live = live,
    .zero = zero,
    .address_of = "@ptrCast(&",
    .as_pointer = ")",
    .discard = "_ = ",
    .define = define,
    .import = import,
    .fact = fact_of,
    .answer = answer,
};

/* ---- The unit around the functions. */

static const char *cell_in_memory(struct emitter *emitter, const struct cell *cell, bool is_sent)
{
    return FORMAT(emitter, "at(%s, %u).*",
                  type_name(&emitter->speller, (is_sent ? cell->sent : cell->seen)->type),
                  (is_sent ? emitter->trial->sent : emitter->trial->seen) + cell->offset);
}

static const char *slot_in_memory(struct emitter *emitter, unsigned slot, const char *type)
{
    return FORMAT(emitter, "at(%s, %u).*", type, slot);
}

static struct global global_of(struct emitter *emitter, const char *name, const char *type)
{
    return (struct global){FORMAT(emitter, "var %s: %s = undefined;\n", name, type),
                           name,
                           {.name = name, .kind = ITEM_OBJECT}};
}

static struct global cell_global(struct emitter *emitter, const struct cell *cell,
                                 struct symbol symbol)
{
    const char *type =
        type_name(&emitter->speller, (symbol.is_sent ? cell->sent : cell->seen)->type);
    struct global global = global_of(
        emitter, symbol.name, symbol.count ? FORMAT(emitter, "[%u]%s", symbol.count, type) : type);

    if (symbol.count)
        global.use = FORMAT(emitter, "%s[%td]", global.use, cell - symbol.cell);
    return global;
}

static void write_table(GString *text, const struct unit_table *table)
{
    if (table->comment)
        g_string_append_printf(text, "// %s\n", table->comment);
    g_string_append_printf(text, "export const abide_unit_%u = [_]?*const anyopaque{\n",
                           table->number);
    for (const struct table_item *item = table->items; item < table->items + table->count; item++)
        if (item->name)
            g_string_append_printf(text, "    @ptrCast(&%s),\n", item->name);
        else
            g_string_append(text, "    null,\n");
    g_string_append(text, "    null,\n};\n");
}

static const struct language zig_language = {
    .syntax = &zig_syntax,
    .memory = "extern var abide_memory: u8;\n"
              "inline fn at(comptime T: type, offset: usize) *T {\n"
              "    return @ptrFromInt(@intFromPtr(&abide_memory) +% offset);\n}\n",
    .cell = cell_in_memory,
    .slot = slot_in_memory,
    .cell_global = cell_global,
    .slot_global = global_of,
    .table = write_table,
};

static void emit_zig_facts(struct emitter *emitter)
{
    PRINT(emitter, "const facts%s = [_]u32{\n%s};\n", emit_suffix(emitter),
          emit_fact_list(emitter));
}

/* The usual handler of a failed safety check prints a stack trace, which takes system calls. */
static char *without_library(const char *text, G_GNUC_UNUSED unsigned unit_number)
{
    return g_strconcat("pub const panic = @import(\"std\").debug.no_panic;\n\n", text, NULL);
}

static const struct repertoire repertoire = {
    .traits = HAS(ZERO_ARRAY) | HAS(EMPTY) | HAS(FLOAT16) | HAS(FLOAT128) | HAS(INT128) |
              HAS(VECTOR_SINGLE) | HAS(VECTOR_TINY) | HAS(VECTOR_WIDE) | HAS(VECTOR) |
              HAS(ALIGNED_MEMBER) | HAS(PRAGMA_PACK) | HAS(PACKED) | HAS(ANONYMOUS) | HAS(UNION) |
              HAS(VARIADIC) | HAS(CONVENTION) | HAS(LONG_DOUBLE) | HAS(ENUM) | HAS(BOOL) |
              HAS(ARRAY) | HAS(STRUCT) | HAS(FLOATING),
    .spellings = HAS(OPTIONAL) | HAS(CLOSED_ENUM) | HAS(BIT_PACKED) | HAS(ZERO_SIZED),
    .promoted = HAS(FLOAT16),
    .conventions = convention_names,
    .lack_of = lack_of,
};

const struct dialect zig_dialect = {
    .extension = "zig",
    .language = &zig_language,
    .entries = {emit_caller, emit_callee, emit_reader, emit_zig_facts},
    .repertoire = &repertoire,
    .stands_alone = true,
    .lacks_va_list = true,
    .lacked_variadic_callee = "variadic definitions",
    .enclose = without_library,
};
