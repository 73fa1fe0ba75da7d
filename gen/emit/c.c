/* The dialects of C: their syntax, and the questions of layout. */
#include "gen/emit/objects.h"
#include "gen/emit/parts.h"

#include <string.h>

static const char *local(struct speller *speller, const struct type *type, const char *name,
                         const char *value, G_GNUC_UNUSED enum local_use use)
{
    const char *declaration = spell_declaration(speller, type, name);

    return value ? arena_printf(speller->arena, "%s = %s", declaration, value) : declaration;
}

static const char *function(struct speller *speller, struct view view, const char *name,
                            enum function_role role, G_GNUC_UNUSED const char *body)
{
    const char *before = role == FUNCTION_PRIVATE ? "static "
                         : role == FUNCTION_TYPE  ? "typedef "
                         : speller->is_cxx        ? "extern \"C\" "
                                                  : "";

    struct signature seen = *view.signature;

    /* What a caller sees of a function differs from its definition in these two conventions. */
    if (role == FUNCTION_TYPE && seen.convention == CONVENTION_TARGET_AVX)
        seen.convention = CONVENTION_DEFAULT;
    if (role >= FUNCTION_IMPORTED && seen.convention == CONVENTION_UNPROTOTYPED)
        return arena_printf(speller->arena, "%s%s();", before,
                            spell_declaration(speller, seen.result, name));
    view.signature = &seen;
    return arena_printf(speller->arena, "%s%s%s", before, spell_view(speller, view, name),
                        role >= FUNCTION_IMPORTED ? ";" : "");
}

static const char *member(struct speller *speller, G_GNUC_UNUSED const struct type *type,
                          const char *variable, const char *path)
{
    return arena_printf(speller->arena, "%s%s", variable, path);
}

static const char *convert(struct speller *speller, const char *value,
                           G_GNUC_UNUSED const struct type *from, const struct type *to,
                           enum conversion conversion)
{
    return conversion == NARROWING
               ? arena_printf(speller->arena, "(%s)%s", spell_type(speller, to), value)
               : value;
}

/* The cell itself is volatile. */
static const char *live(struct speller *speller, G_GNUC_UNUSED const struct type *type,
                        const char *cell, const char *value)
{
    return value ? arena_printf(speller->arena, "%s = %s", cell, value) : cell;
}

static const char *zero(struct speller *speller, const struct type *type, bool is_variadic)
{
    if (!is_variadic || type->scalar == SCALAR_INT)
        return "0";
    return type->scalar == SCALAR_DOUBLE
               ? "0.0"
               : arena_printf(speller->arena, "(%s)0", spell_type(speller, type));
}

const struct syntax c_syntax = {
    .local = local,
    .function = function,
    .member = member,
    .convert = convert,
    .live = live,
    .zero = zero,
    .address_of = "&",
    .as_pointer = "",
    .discard = "",
};

/* C99 has no _Alignof, but the size of a struct shows where a scalar at its end lands. */
const char *emit_alignment_of(const struct emitter *emitter, const char *type)
{
    if (emitter->dialect == &c99_dialect)
        return FORMAT(emitter, "sizeof(struct { char before; %s it; }) - sizeof(%s)", type, type);
    return FORMAT(emitter, emitter->speller.is_cxx ? "alignof(%s)" : "_Alignof(%s)", type);
}

/* ISO C lets no struct hold one that has a flexible array. One element does not change its
 * alignment. */
static const struct type *with_closed_arrays(struct arena *arena, const struct type *type)
{
    struct type closed = *type;

    if (!(type_traits(type) & HAS(FLEXIBLE_ARRAY)))
        return type;

    struct member *members = ARENA_NEW(arena, struct member, type->n_members);

    for (unsigned i = 0; i < type->n_members; i++) {
        members[i] = type->members[i];
        members[i].type = with_closed_arrays(arena, members[i].type);
    }
    closed.members = type->n_members ? members : NULL;
    closed.element = type->element ? with_closed_arrays(arena, type->element) : NULL;
    closed.count += closed.flexible;
    closed.flexible = false;
    return type_new(arena, closed);
}

static const struct type *fit_for_member(const struct emitter *emitter, const struct type *type)
{
    return emitter->dialect == &c99_dialect ? with_closed_arrays(emitter->trial->arena, type)
                                            : type;
}

void emit_facts(struct emitter *emitter)
{
    const struct facts *facts = &emitter->trial->facts;
    g_autoptr(GString) numbers = g_string_new(NULL), setting = g_string_new(NULL);
    const char *end = emit_suffix(emitter);

    for (unsigned i = 0; i < facts->count; i++) {
        const struct fact *fact = &facts->items[i];

        if (!fact->owner) {
            emit_standard_fact(emitter, fact, numbers);
            continue;
        }

        const char *type = spell_type(&emitter->speller, fact->owner->type);

        if (fact->kind == FACT_BITS && trial_sets_patterns(emitter->trial)) {
            PRINT(emitter, "alignas(%s) static unsigned char bits_%u%s[%u];\n", type, i, end,
                  fact->room + fact->owner->size);
            g_string_append_printf(
                setting, "    { auto &it = *(%s *)bits_%u%s; it.m%u = (decltype(it.m%u))-1; }\n",
                type, i, end, fact->member, fact->member);
        } else if (fact->kind == FACT_BITS && fact->room > fact->owner->size) {
            PRINT(emitter, "static const %s bits_%u%s[1 + %u / sizeof(%s)] = {{.m%u = -1}};\n",
                  type, i, end, fact->room, type, fact->member);
        } else if (fact->kind == FACT_BITS) {
            PRINT(emitter, "static const %s bits_%u%s = {.m%u = -1};\n", type, i, end,
                  fact->member);
        } else if (fact->kind == FACT_ALIGN && !fact->owner->element &&
                   !type_is_record(fact->owner->type)) {
            /* Not through a struct, or a compiler that packs all structs would fail here first. */
            g_string_append_printf(numbers, "    %s,\n", emit_alignment_of(emitter, type));
        } else if (fact->kind == FACT_ALIGN) {
            /* Where it lands in a struct: _Alignof can report less than the compiler uses. */
            PRINT(emitter, "struct align_%u%s { char before; %s; };\n", i, end,
                  spell_declaration(&emitter->speller, fit_for_member(emitter, fact->owner->type),
                                    "it"));
            g_string_append_printf(numbers, "    %soffsetof(struct align_%u%s, it),\n",
                                   emit_built_in(emitter), i, end);
        } else if (fact->kind == FACT_SIZE) {
            g_string_append_printf(numbers, "    sizeof(%s),\n", type);
        } else if (fact->base) {
            g_string_append_printf(numbers, "    %s,\n",
                                   spell_base_offset(emitter->trial->arena, type,
                                                     spell_type(&emitter->speller, fact->base)));
        } else {
            g_string_append_printf(numbers, "    %soffsetof(%s, m%u),\n", emit_built_in(emitter),
                                   type, fact->member);
        }
    }
    PRINT(emitter, "static const unsigned facts%s[] = {\n%s};\n", end,
          numbers->len ? numbers->str : "    0,\n");
    if (setting->len)
        PRINT(emitter, "static void " PATTERN_SETTER "%s()\n{\n%s}\n", end, setting->str);
}

const struct dialect c_dialect = {
    .extension = "c",
    .language = &gnu_c_language,
    .entries = {emit_caller, emit_callee, emit_reader, emit_facts},
    .stands_alone = true,
};

static char *include_headers(const char *text, G_GNUC_UNUSED unsigned unit_number)
{
    return g_strconcat(strstr(text, "va_list") ? "#include <stdarg.h>\n" : "",
                       strstr(text, "offsetof") ? "#include <stddef.h>\n" : "", text, NULL);
}

const struct dialect c99_dialect = {
    .extension = "c",
    .language = &c99_language,
    .entries = {emit_caller, emit_callee, emit_reader, emit_facts},
    .stands_alone = true,
    .enclose = include_headers,
};
