/* The few lines that ask a compiler for one fact of layout. */
#include "findings/reproducer/sketch_writer.h"

/* A cross compiler may have no headers, so its own names for the types come first. */
static const char *standard_type(GString *text, const struct writer *writer,
                                 enum standard_type type)
{
    static const char *const own_names[STANDARD_TYPE_COUNT] = {
        [STANDARD_WCHAR] = "__WCHAR_TYPE__",
        [STANDARD_WINT] = "__WINT_TYPE__",
        [STANDARD_SIZE] = "__SIZE_TYPE__",
    };

    if (type == STANDARD_VA_LIST)
        return FORMAT(writer, "%sva_list", sketch_built_in(writer));
    if (own_names[type])
        return own_names[type];
    g_string_append(text, "#include <stddef.h>\n");
    return standard_type_name(type);
}

/* As in the layout check, a record's alignment is where it lands: _Alignof can report less. */
static const char *question(GString *text, struct writer *writer, const struct fact *fact,
                            const char *type)
{
    bool is_scalar = !fact->owner || (!fact->owner->element && !type_is_record(fact->owner->type));

    if (fact->kind == FACT_SIZE)
        return FORMAT(writer, "sizeof(%s)", type);
    if (fact->kind == FACT_SIGNED)
        return FORMAT(writer, "(%s)-1 < (%s)1", type, type);
    if (fact->base)
        return spell_base_offset(writer->arena, type, spell_type(&writer->speller, fact->base));
    if (fact->kind == FACT_OFFSET)
        return FORMAT(writer, "%soffsetof(%s, m%u)", sketch_built_in(writer), type, fact->member);
    if (is_scalar && writer->plan->dialect != &c99_dialect)
        return FORMAT(writer, writer->speller.is_cxx ? "alignof(%s)" : "_Alignof(%s)", type);
    PRINT(text, "struct outer { char before; %s; };\n",
          fact->owner ? spell_declaration(&writer->speller, fact->owner->type, "it")
                      : FORMAT(writer, "%s it", type));
    return FORMAT(writer, "%soffsetof(struct outer, it)", sketch_built_in(writer));
}

struct sketch *sketch_fact(struct arena *arena, struct sketch_plan plan, const struct fact *fact)
{
    if (plan.dialect->repertoire && !fact->owner)
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    struct writer writer = sketch_begin(arena, plan, text);

    if (fact->owner)
        sketch_define_types(&writer);

    const char *type = fact->owner ? spell_type(&writer.speller, fact->owner->type)
                                   : standard_type(text, &writer, fact->standard);

    writer.sketch->fact = fact;
    if (plan.dialect->repertoire) {
        PRINT(text, "%s\n", SPELL(&writer, answer, SPELL(&writer, fact, fact)));
    } else if (fact->kind == FACT_BITS) {
        PRINT(text, "%s answer = {.m%u = -1};\n", type, fact->member);
    } else {
        const char *asked = question(text, &writer, fact, type);

        PRINT(text, "unsigned answer = %s;\n", asked);
    }
    ARENA_PUSH(arena, writer.sketch->bindings, writer.sketch->n_bindings)->name = "answer";
    return sketch_finish(&writer, text);
}
