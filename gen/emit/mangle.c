#include "gen/emit/mangle.h"

#include "model/spell_class.h"

#include <string.h>

enum { MOST_BACK_REFERENCES = 10 };

static const struct {
    const char *itanium, *microsoft;
} codes[SCALAR_COUNT] = {
    [SCALAR_BOOL] = {"b", "_N"}, [SCALAR_CHAR] = {"c", "D"},   [SCALAR_SCHAR] = {"a", "C"},
    [SCALAR_UCHAR] = {"h", "E"}, [SCALAR_SHORT] = {"s", "F"},  [SCALAR_USHORT] = {"t", "G"},
    [SCALAR_INT] = {"i", "H"},   [SCALAR_UINT] = {"j", "I"},   [SCALAR_LONG] = {"l", "J"},
    [SCALAR_ULONG] = {"m", "K"}, [SCALAR_LLONG] = {"x", "_J"}, [SCALAR_ULLONG] = {"y", "_K"},
    [SCALAR_FLOAT] = {"f", "M"}, [SCALAR_DOUBLE] = {"d", "N"}, [SCALAR_POINTER] = {"Pv", "PEAX"},
};

static const char *plain_code(const struct type *type, bool is_microsoft)
{
    if (type->kind == TYPE_REFERENCE)
        return is_microsoft ? "AEAD" : "Rc";
    return is_microsoft ? codes[type->scalar].microsoft : codes[type->scalar].itanium;
}

static bool has_tag(const struct type *type)
{
    return type_is_record(type) || type->kind == TYPE_ENUM;
}

/* Both schemes refer back to what they have spelt before. Returns -1 for what is new, and adds it.
 */
static int recall(GPtrArray *earlier, const char *text, unsigned most)
{
    unsigned index;

    if (g_ptr_array_find_with_equal_func(earlier, text, g_str_equal, &index))
        return (int)index;
    if (earlier->len < most)
        g_ptr_array_add(earlier, (void *)text);
    return -1;
}

static void append_base36(GString *text, unsigned number)
{
    if (number >= 36)
        append_base36(text, number / 36);
    g_string_append_c(text, (G_CSET_DIGITS G_CSET_A_2_Z)[number % 36]);
}

/* Itanium C++ ABI, 5.1. The substitution S_ is the namespace and S0_ the class. */
static void mangle_itanium(struct emitter *emitter, const char *class, GString *text)
{
    const struct signature *signature = emitter->trial->signature;
    g_autoptr(GPtrArray) earlier = g_ptr_array_new();
    mark_set marks = signature->marks;

    g_string_append_printf(text, "_ZN%d\" UNIT \"%zu%s%c%cE%s", UNIT_NAME_LENGTH, strlen(class),
                           class, marks & MARKED(CONSTRUCTOR) ? 'C' : 'D',
                           marks & MARKED(DELETING)      ? '0'
                           : marks & MARKED(BASE_OBJECT) ? '2'
                                                         : '1',
                           signature->n_params == 1 ? "v" : "");
    for (unsigned i = 1; i < signature->n_params; i++) {
        const struct type *type = signature->params[i].type;
        const char *tag = has_tag(type) ? spell_tag(&emitter->speller, type) : NULL;
        const char *code = tag ? arena_printf(emitter->trial->arena, "NS_%zu%sE", strlen(tag), tag)
                               : plain_code(type, false);
        int index = code[1] ? recall(earlier, code, G_MAXUINT) : -1;

        g_string_append(text, index < 0 ? code : "S");
        if (index >= 0) {
            append_base36(text, (unsigned)index + 1);
            g_string_append_c(text, '_');
        }
    }
}

/* A digit stands for one of the first ten names, or of the first ten types of several letters. */
static void mangle_microsoft(struct emitter *emitter, const char *class, GString *text)
{
    const struct signature *signature = emitter->trial->signature;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) types = g_ptr_array_new();

    recall(names, class, MOST_BACK_REFERENCES);
    recall(names, "UNIT", MOST_BACK_REFERENCES);
    g_string_append_printf(text, "??%d%s@\" UNIT \"@@QEAA@",
                           !(signature->marks & MARKED(CONSTRUCTOR)), class);
    for (unsigned i = 1; i < signature->n_params; i++) {
        const struct type *type = signature->params[i].type;
        bool is_named = has_tag(type);
        const char *code = is_named ? spell_tag(&emitter->speller, type) : plain_code(type, true);
        int index = code[1] ? recall(types, code, MOST_BACK_REFERENCES) : -1;

        if (index >= 0) {
            g_string_append_printf(text, "%d", index);
        } else if (!is_named) {
            g_string_append(text, code);
        } else {
            g_string_append(text, type->kind == TYPE_ENUM    ? "W4"
                                  : type->kind == TYPE_UNION ? "T"
                                                             : "U");
            index = recall(names, code, MOST_BACK_REFERENCES);
            if (index >= 0)
                g_string_append_printf(text, "%d1@", index);
            else
                g_string_append_printf(text, "%s@1@", code);
        }
    }
    g_string_append(text, signature->n_params == 1 ? "XZ" : "@Z");
}

const char *symbol_prefix(const struct target *target)
{
    return target->tools.image.format == IMAGE_MACH_O ? "_" : "";
}

const char *mangle_special_function(struct emitter *emitter, const char *class)
{
    const struct target *target = emitter->trial->target;
    g_autoptr(GString) text = g_string_new(symbol_prefix(target));

    (target->tools.image.format == IMAGE_PE ? mangle_microsoft : mangle_itanium)(emitter, class,
                                                                                 text);
    return arena_strdup(emitter->trial->arena, text->str);
}
