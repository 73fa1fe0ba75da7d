/*
 * A trial as Rust. The types and functions are what a user would write, so that a minimal file
 * compiles as it stands. To compile it for a target whose standard library is not installed,
 * without_library() puts support/rust.rs in the place of the crate `core`.
 *
 * Rust makes it undefined to produce a value that its type does not have. So a C enum is an integer
 * here unless it is closed, and then the trial sends only its enumerators.
 */
#include "gen/emit/rust.h"

#include "base/embedded.h"
#include "gen/emit/parts.h"
#include "model/spellings.h"

#include <inttypes.h>
#include <string.h>

#define TEXT(speller, ...) arena_printf((speller)->arena, __VA_ARGS__)
#define DERIVE "#[derive(Clone, Copy)]"

static const char *const abi_names[CONVENTION_COUNT] = {
    [CONVENTION_DEFAULT] = "C",         [CONVENTION_MS_ABI] = "win64",
    [CONVENTION_STDCALL] = "stdcall",   [CONVENTION_FASTCALL] = "fastcall",
    [CONVENTION_THISCALL] = "thiscall",
};

/* ---- Types. */

static const char *scalar_name_in_rust(struct speller *speller, const struct type *type)
{
    if (type->scalar == SCALAR_BOOL || type->scalar == SCALAR_POINTER)
        return type->scalar == SCALAR_BOOL ? "bool" : "*mut u8";
    return type_is_floating(type) ? sized_real(speller, type) : sized_integer(speller, type);
}

static const char *type_name(struct speller *speller, const struct type *type)
{
    if (type->kind == TYPE_ARRAY)
        return TEXT(speller, "[%s; %u]", type_name(speller, type->element), type->count);
    return type->kind == TYPE_SCALAR && !type->marks ? scalar_name_in_rust(speller, type)
                                                     : spell_tag(speller, type);
}

static void write_record(struct speller *speller, GString *text, const struct type *record,
                         const char *tag, const struct named_member *members)
{
    g_autoptr(GString) fields = g_string_new(NULL);
    unsigned pack = record->packed ? 1 : record->pack;

    for (unsigned i = 0; i < record->n_members; i++) {
        if (record->marks & MARKED(ZERO_SIZED) && i == record->n_members / 2)
            g_string_append(fields, ", nothing: ()");
        g_string_append_printf(fields, ", %s: %s", members[i].name,
                               members[i].type ? members[i].type
                                               : type_name(speller, members[i].member->type));
    }
    g_string_append_printf(text, "#[repr(C%s)] " DERIVE " pub %s %s {%s }",
                           pack > 1        ? TEXT(speller, ", packed(%u)", pack)
                           : pack          ? ", packed"
                           : record->align ? TEXT(speller, ", align(%u)", record->align)
                                           : "",
                           record->kind == TYPE_UNION ? "union" : "struct", tag,
                           fields->str + (fields->len > 0));
}

/* The Reference, under "Type layout", gives the C type of each of these three forms. */
static void define_variants(struct speller *speller, GString *text, const struct type *record,
                            const char *tag)
{
    struct variants variants = variants_of(record);
    g_autoptr(GString) fields = g_string_new(NULL);

    for (unsigned i = 0; i < variants.n_fields; i++)
        g_string_append_printf(fields, "%s%s", i ? ", " : "",
                               type_name(speller, variants.fields[i].type));
    g_string_append_printf(text, "#[repr(%s%s%s)] " DERIVE " pub enum %s { A(%s), B(%s) }",
                           record->kind == TYPE_STRUCT ? "C" : "",
                           record->kind == TYPE_STRUCT && variants.tag->packed ? ", " : "",
                           variants.tag->packed ? sized_integer(speller, variants.tag) : "", tag,
                           fields->str, fields->str);
}

static void define(struct speller *speller, GString *text, const struct type *type, const char *tag)
{
    if (type->marks & MARKED(TRANSPARENT)) {
        const char *inner = type->kind == TYPE_SCALAR ? scalar_name_in_rust(speller, type)
                                                      : TEXT(speller, "%s_inner", tag);

        if (type->kind != TYPE_SCALAR) {
            define(speller, text, type_plainly_spelt(speller->arena, type), inner);
            g_string_append_c(text, '\n');
        }
        g_string_append_printf(
            text, "#[repr(transparent)] " DERIVE " pub struct %s { it: %s, nothing: () }", tag,
            inner);
    } else if (type->marks & MARKED(TAGGED)) {
        define_variants(speller, text, type, tag);
    } else if (type->marks & MARKED(CLOSED)) {
        /* A variable that is built member by member starts as zeros, so zero must be a value. */
        g_string_append_printf(
            text, "#[repr(%s)] " DERIVE " pub enum %s { Min = %" PRId64 ", %sMax = %" PRId64 " }",
            type->packed ? sized_integer(speller, type) : "C", tag, type->min,
            type->min ? "Zero = 0, " : "", type->max);
    } else if (type_is_record(type)) {
        define_with_names(speller, text, type, tag, write_record);
    } else if (type->kind == TYPE_VECTOR) {
        g_string_append_printf(text, "#[repr(simd)] " DERIVE " pub struct %s([%s; %u]);", tag,
                               type_name(speller, type->element), type->count);
    } else {
        /* A reference to nothing is valid at any address but null, which is None. */
        g_string_append_printf(text, "pub type %s = %s;", tag,
                               type->marks & MARKED(OPTIONAL) ? "Option<&'static ()>"
                               : type->kind == TYPE_ENUM      ? sized_integer(speller, type)
                                                              : scalar_name_in_rust(speller, type));
    }
}

static struct lack record_lack(const struct type *record)
{
    for (unsigned i = 0; i < record->n_members; i++)
        if (record->members[i].packed)
            return (struct lack){"packed on a member", TRAIT_PACKED};
    if ((record->packed || record->pack) && type_traits(record) & HAS(ALIGNED_RECORD))
        return (struct lack){"packing of an aligned record", TRAIT_ALIGNED_RECORD};
    if (record->kind == TYPE_UNION && !record->n_members)
        return (struct lack){"empty unions", TRAIT_EMPTY};
    return (struct lack){0};
}

static struct lack lack_of(G_GNUC_UNUSED const struct target *target, const struct type *type)
{
    return type_is_record(type) ? record_lack(type) : (struct lack){0};
}

/* ---- Statements. */

static const char *local(struct speller *speller, const struct type *type, const char *name,
                         const char *value, enum local_use use)
{
    const char *spelt = type_name(speller, type);
    const char *bytes = TEXT(speller, "[u8; core::mem::size_of::<%s>()]", spelt);

    if (use == LOCAL_POISON && value)
        return TEXT(speller, "%s; *(&raw mut %s as *mut %s) = *(&raw const %s as *const %s)",
                    local(speller, type, name, NULL, use), name, bytes, value, bytes);
    if (value)
        return TEXT(speller, "let %s%s: %s = %s", use == LOCAL_READ ? "" : "mut ", name, spelt,
                    value);
    return TEXT(speller, "let mut %s: %s = core::mem::zeroed()", name, spelt);
}

static const char *function(struct speller *speller, struct view view, const char *name,
                            enum function_role role, const char *body)
{
    const struct type *result = view.signature->result;
    const char *abi = TEXT(speller, "extern \"%s\"", abi_names[view.signature->convention]);
    const char *rest = TEXT(speller, "(%s)", parameter_list(speller, view, body, "_", type_name));

    if (result->kind != TYPE_VOID)
        rest = TEXT(speller, "%s -> %s", rest, type_name(speller, result));
    if (role == FUNCTION_TYPE)
        return TEXT(speller, "type %s = unsafe %s fn%s;", name, abi, rest);
    if (role == FUNCTION_IMPORTED)
        return TEXT(speller, "%s { fn %s%s; }", abi, name, rest);
    return TEXT(speller, "%sunsafe %s fn %s%s",
                role == FUNCTION_EXPORTED ? "#[no_mangle] pub " : "", abi, name, rest);
}

static const char *member(struct speller *speller, const struct type *type, const char *variable,
                          const char *path)
{
    return TEXT(speller, "%s%s", variable, path_by_names(speller->arena, type, path, ".it"));
}

static const char *convert(struct speller *speller, const char *value, const struct type *from,
                           const struct type *to, G_GNUC_UNUSED enum conversion conversion)
{
    if (type_equal(from, to))
        return value;
    if (from->marks & MARKED(TRANSPARENT))
        value = TEXT(speller, "%s.it", value);
    if (to->kind == TYPE_SCALAR && to->scalar == SCALAR_BOOL)
        value = TEXT(speller, "match %s { 0 => false, _ => true }", value);
    else
        value = TEXT(speller, "%s as %s", value,
                     to->kind == TYPE_ENUM ? sized_integer(speller, to)
                                           : scalar_name_in_rust(speller, to));
    if (to->marks & MARKED(CLOSED))
        /* An argument for `...` has no type that rustc could infer. */
        return TEXT(speller, "core::mem::transmute::<_, %s>(%s)", type_name(speller, to), value);
    return to->marks & MARKED(TRANSPARENT)
               ? TEXT(speller, "%s { it: %s, nothing: () }", type_name(speller, to), value)
               : value;
}

static const char *live(struct speller *speller, G_GNUC_UNUSED const struct type *type,
                        const char *cell, const char *value)
{
    return value ? TEXT(speller, "core::ptr::write_volatile(&raw mut %s, %s)", cell, value)
                 : TEXT(speller, "core::ptr::read_volatile(&raw const %s)", cell);
}

static const char *zero(struct speller *speller, const struct type *type, bool is_variadic)
{
    if (type->scalar == SCALAR_POINTER)
        return "0 as *mut u8";
    if (type->scalar == SCALAR_BOOL)
        return "false";
    return TEXT(speller, "%s%s", type_is_floating(type) ? "0.0" : "0",
                is_variadic ? type_name(speller, type) : "");
}

static const char *import(struct speller *speller, const struct type *type, const char *name)
{
    return TEXT(speller, "extern \"C\" { static mut %s: %s; }", name, type_name(speller, type));
}

static const char *fact_of(struct speller *speller, const struct fact *fact)
{
    const struct type *owner = fact->owner->type;

    if (fact->kind != FACT_OFFSET)
        return TEXT(speller, "core::mem::%s::<%s>() as u32",
                    fact->kind == FACT_SIZE ? "size_of" : "align_of", type_name(speller, owner));
    return TEXT(speller, "core::mem::offset_of!(%s, %s) as u32", type_name(speller, owner),
                member(speller, owner, "", TEXT(speller, ".m%u", fact->member)) + 1);
}

static const char *answer(struct speller *speller, const char *value)
{
    return TEXT(speller, "#[no_mangle] pub static answer: u32 = %s;", value);
}

static const char *preamble(struct arena *arena, const char *text)
{
    static const char *const features[][2] = {
        {"repr(simd)", ", repr_simd, simd_ffi"}, {"f16", ", f16"}, {"f128", ", f128"}};
    g_autoptr(GString) needed = g_string_new(NULL);

    for (unsigned i = 0; i < G_N_ELEMENTS(features); i++)
        g_string_append(needed, strstr(text, features[i][0]) ? features[i][1] : "");
    return needed->len ? arena_printf(arena, "#![no_std] #![feature(%s)]\n", needed->str + 2)
                       : "#![no_std]\n";
}

static const struct syntax rust_syntax = {
    .local = local,
    .function = function,
    .member = member,
    .convert = convert,
    .live = live,
    .zero = zero,
    .address_of = "&raw mut ",
    .as_pointer = " as *mut u8",
    .discard = "",
    .define = define,
    .import = import,
    .fact = fact_of,
    .answer = answer,
    .preamble = preamble,
};

/* ---- The unit around the functions. */

static const char *cell_in_memory(struct emitter *emitter, const struct cell *cell, bool is_sent)
{
    return FORMAT(emitter, "(*(at(%u) as *mut %s))",
                  (is_sent ? emitter->trial->sent : emitter->trial->seen) + cell->offset,
                  type_name(&emitter->speller, (is_sent ? cell->sent : cell->seen)->type));
}

static const char *slot_in_memory(struct emitter *emitter, unsigned slot, const char *type)
{
    return FORMAT(emitter, "(*(at(%u) as *mut %s))", slot, type);
}

static struct global global_of(struct emitter *emitter, const char *name, const char *type)
{
    return (struct global){
        FORMAT(emitter, "static mut %s: core::Either<u8, %s> = core::Either { other: 0 };\n", name,
               type),
        FORMAT(emitter, "(%s.it)", name),
        {.name = name, .kind = ITEM_OBJECT}};
}

static struct global cell_global(struct emitter *emitter, const struct cell *cell,
                                 struct symbol symbol)
{
    const char *type =
        type_name(&emitter->speller, (symbol.is_sent ? cell->sent : cell->seen)->type);
    struct global global =
        global_of(emitter, symbol.name,
                  symbol.count ? FORMAT(emitter, "[%s; %u]", type, symbol.count) : type);

    if (symbol.count)
        global.use = FORMAT(emitter, "%s[%td]", global.use, cell - symbol.cell);
    return global;
}

static void write_table(GString *text, const struct unit_table *table)
{
    if (table->comment)
        g_string_append_printf(text, "// %s\n", table->comment);
    g_string_append_printf(text,
                           "#[no_mangle] static abide_unit_%u: [*const u8; %u] = unsafe { [\n",
                           table->number, table->count + 1);
    for (const struct table_item *item = table->items; item < table->items + table->count; item++)
        g_string_append_printf(text, "    %s%s as *const u8,\n",
                               item->name && item->kind != ITEM_FUNCTION ? "&raw const " : "",
                               item->name ? item->name : "0");
    g_string_append(text, "    0 as *const u8,\n] };\n");
}

static const struct language rust_language = {
    .syntax = &rust_syntax,
    .memory = "extern \"C\" { static mut abide_memory: u8; }\n"
              "#[inline(always)] unsafe fn at(offset: isize) -> *mut u8 {\n"
              "    core::arith_offset(&raw mut abide_memory, offset) as *mut u8\n}\n",
    .cell = cell_in_memory,
    .slot = slot_in_memory,
    .cell_global = cell_global,
    .slot_global = global_of,
    .table = write_table,
};

static void emit_rust_facts(struct emitter *emitter)
{
    PRINT(emitter, "static facts%s: [u32; %u] = [\n%s];\n", emit_suffix(emitter),
          MAX(emitter->trial->facts.count, 1), emit_fact_list(emitter));
}

/* Functions become global symbols that are named after their crate, so each unit names its own. */
static char *without_library(const char *text, unsigned unit_number)
{
    g_autoptr(GRegex) derived = g_regex_new("\\Q" DERIVE "\\E (pub \\w+ (\\w+).*)", 0, 0, NULL);
    g_autofree char *plain =
        g_regex_replace(derived, text, -1, 0, "\\1 impl Copy for \\2 {}", 0, NULL);

    return g_strdup_printf(
        "#![feature(no_core, lang_items, auto_traits, intrinsics, rustc_attrs, decl_macro)]\n"
        "#![feature(cfg_version, const_refs_to_cell, raw_ref_op, repr_simd, simd_ffi)]\n"
        "#![cfg_attr(version(\"1.82\"), feature(f16, f128))]\n"
        "#![crate_name = \"abide_unit_%u\"]\n#![no_core]\n"
        "mod core;\nuse self::core::{Copy, Option};\n\n%s",
        unit_number, plain);
}

static char *core_text(G_GNUC_UNUSED const struct target *target)
{
    return g_strdup(embedded_text("gen/emit/support/rust.rs"));
}

/* The vectors of `core::arch` have at least 8 bytes, and no smaller one is promised anything. */
static const struct repertoire repertoire = {
    .traits = HAS(ZERO_ARRAY) | HAS(EMPTY) | HAS(FLOAT16) | HAS(FLOAT128) | HAS(INT128) |
              HAS(VECTOR_SINGLE) | HAS(VECTOR_WIDE) | HAS(VECTOR) | HAS(ALIGNED_RECORD) |
              HAS(PRAGMA_PACK) | HAS(PACKED) | HAS(ANONYMOUS) | HAS(UNION) | HAS(VARIADIC) |
              HAS(CONVENTION) | HAS(ENUM) | HAS(BOOL) | HAS(ARRAY) | HAS(STRUCT) | HAS(FLOATING),
    .spellings =
        HAS(TRANSPARENT) | HAS(OPTIONAL) | HAS(CLOSED_ENUM) | HAS(ZERO_SIZED) | HAS(TAGGED),
    .conventions = abi_names,
    .lack_of = lack_of,
};

const struct dialect rust_dialect = {
    .extension = "rs",
    .language = &rust_language,
    .entries = {emit_caller, emit_callee, emit_reader, emit_rust_facts},
    .repertoire = &repertoire,
    .stands_alone = true,
    .lacks_va_list = true,
    .lacked_variadic_callee = "variadic definitions",
    .enclose = without_library,
    .header_name = "core.rs",
    .header = core_text,
};
