#include "findings/reproducer/sketch_writer.h"

#include <string.h>

const char *sketch_function_name(enum entry entry)
{
    return entry == ENTRY_CALLER ? "caller" : entry == ENTRY_CALLEE ? "f" : "next";
}

unsigned sketch_lines(const struct sketch *sketch)
{
    unsigned count = 0;

    for (const char *at = sketch->text; *at; at++)
        count += *at == '\n';
    return count;
}

const char *sketch_obstacle(const struct signature *signature, const struct dialect *dialect,
                            bool is_of_layout)
{
    if (dialect->is_internal)
        return "the fault needs a caller and an internal callee, built by several commands";
    if (dialect != &c_dialect && dialect != &c99_dialect && dialect != &cxx_dialect &&
        !dialect->repertoire)
        return dialect->language->is_c ? "the toolchain makes its calls at run time, from tables"
                                       : "the fault is in LLVM IR";
    for (unsigned i = 0; dialect == &cxx_dialect && !is_of_layout && i <= signature->n_params; i++)
        if (signature_has_this(signature) || class_is_non_trivial(signature_value(signature, i)))
            return "abide writes none for member functions, or for non-trivial classes";
    return NULL;
}

const char *sketch_built_in(const struct writer *writer)
{
    return writer->plan->dialect == &c99_dialect ? "" : "__builtin_";
}

struct writer sketch_begin(struct arena *arena, struct sketch_plan plan, GString *types)
{
    struct sketch *sketch = ARENA_NEW(arena, struct sketch, 1);

    sketch->plan = plan;
    sketch->file = arena_printf(arena, "%s.%s", plan.is_program ? "program" : "minimal",
                                plan.dialect->extension);
    return (struct writer){.arena = arena,
                           .sketch = sketch,
                           .plan = &sketch->plan,
                           .trial = plan.trial,
                           .signature = plan.trial->signature,
                           .speller = dialect_speller(plan.dialect, plan.trial, arena, types)};
}

/* This numbers the types as the finding's declaration does. */
void sketch_define_types(struct writer *writer)
{
    spell_prototype(&writer->speller, writer->signature, "f");
    spell_varargs(&writer->speller, writer->signature);
}

struct sketch *sketch_finish(struct writer *writer, GString *text)
{
    const struct dialect *dialect = writer->plan->dialect;
    g_autofree char *whole = NULL;

    if (signature_traits(writer->signature) & (CLASS_BEHAVIOUR | HAS(BASE_CLASS)) &&
        strstr(text->str, "va_arg"))
        g_string_prepend(text, ALLOW_ANY_VARARGS);
    if (dialect != &cxx_dialect && dialect->enclose)
        whole = dialect->enclose(text->str, SKETCH_UNIT);
    writer->sketch->text = writer->sketch->built_text =
        arena_strdup(writer->arena, whole ? whole : text->str);
    if (dialect->repertoire)
        writer->sketch->text = FORMAT(
            writer, "%s%s",
            SYNTAX(writer)->preamble ? SYNTAX(writer)->preamble(writer->arena, text->str) : "",
            text->str);
    return writer->sketch;
}

struct sketch *sketch_in(struct arena *arena, const struct sketch *sketch,
                         const struct dialect *dialect)
{
    struct sketch_plan plan = sketch->plan;

    plan.dialect = dialect;
    return sketch->fact ? sketch_fact(arena, plan, sketch->fact) : sketch_call(arena, plan);
}
