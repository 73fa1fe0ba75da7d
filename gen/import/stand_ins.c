/*
 * GCC has types that clang cannot parse. When an error names one, the text is parsed again, with
 * that name as a macro for a typedef of the same size.
 */
#include "base/json_values.h"
#include "base/words.h"
#include "gen/import/reader.h"
#include "model/forms.h"

#include <string.h>

#define STAND_IN_PREFIX "__abide"

static const char *substitute(const struct data_model *model, enum scalar scalar)
{
    enum scalar same = scalar_standing_for(model, scalar);

    if (!model->scalars[same].size)
        return NULL;
    if (scalar == SCALAR_DECIMAL128)
        return model->scalars[SCALAR_FLOAT128].size ? "__float128" : "long double";
    return scalar == SCALAR_DECIMAL32   ? "float"
           : scalar == SCALAR_DECIMAL64 ? "double"
                                        : scalar_name(same);
}

static void add_to_prelude(struct reader *reader, const char *lines)
{
    const char *before = reader->stand_ins ? reader->stand_ins : "";

    if (strstr(before, lines))
        return;
    reader->stand_ins = arena_printf(reader->arena, "%s%s", before, lines);
    /* Of two texts for one file, the later counts. */
    *ARENA_PUSH(reader->arena, reader->overlays, reader->n_overlays) =
        (struct CXUnsavedFile){STAND_INS_FILE, reader->stand_ins, strlen(reader->stand_ins)};
}

/* GCC's <arm_sve.h> is one pragma, so its text has none of the typedefs. */
static void stand_in_for_sve(struct reader *reader)
{
    struct type type = {.kind = TYPE_VECTOR, .form = FORM_SVE, .length = LEAST_VECTOR_LENGTH};
    g_autoptr(GString) lines = g_string_new(NULL);

    for (enum scalar lane = 0; lane < SCALAR_COUNT; lane++)
        for (type.count = 1; type.count <= 4; type.count++) {
            type.element = type_scalar(lane);
            if (form_problem(&type))
                continue;

            const char *name = scalable_name(reader->arena, &type);
            g_autofree char *usual = g_ascii_strdown(name + strspn(name, "_"), -1);

            g_string_append_printf(lines, "typedef %s%s %s;\n", type.count > 1 ? "__clang_" : "",
                                   name, usual);
        }
    add_to_prelude(reader, lines->str);
}

void stand_in_for_type_in(struct reader *reader, const char *message)
{
    bool is_decimal = strstr(message, "decimal type extension");
    /* In `f(_Float32)`, clang takes the unknown word for the name of a parameter. */
    bool is_any = strstr(message, "parameter list without types") ||
                  g_str_has_prefix(message, "expected identifier");
    g_auto(GStrv) unknown = words_matching("^unknown type name '(\\w+)'", message);

    if (reader->request->is_cxx)
        return;
    if ((is_any || (*unknown && g_str_has_prefix(*unknown, "sv"))) &&
        reader->request->is_preprocessed &&
        reader->request->target->model->scalable.traits & HAS(SVE))
        stand_in_for_sve(reader);
    for (enum scalar scalar = SCALAR_DECIMAL32; scalar < SCALAR_COUNT; scalar++) {
        const char *name = scalar_name(scalar),
                   *other = substitute(reader->request->target->model, scalar);

        if (other &&
            (scalar <= SCALAR_DECIMAL128 ? is_decimal : is_any || !g_strcmp0(*unknown, name)))
            add_to_prelude(reader, arena_printf(reader->arena,
                                                "typedef %s " STAND_IN_PREFIX
                                                "%s;\n#define %s " STAND_IN_PREFIX "%s\n",
                                                other, name, name, name));
    }
}

const struct type *type_stood_for(const char *typedef_name)
{
    for (enum scalar scalar = SCALAR_DECIMAL32; scalar < SCALAR_COUNT; scalar++)
        if (g_str_has_prefix(typedef_name, STAND_IN_PREFIX) &&
            g_str_equal(typedef_name + strlen(STAND_IN_PREFIX), scalar_name(scalar)))
            return type_scalar(scalar);
    return NULL;
}

json_t *as_written(const char *spelling)
{
    g_autoptr(GString) text = g_string_new(spelling);

    g_string_replace(text, BF16_STAND_IN, "__bf16", 0);
    g_string_replace(text, STAND_IN_PREFIX, "", 0);
    return json_text(text->str);
}
