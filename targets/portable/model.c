#include "targets/portable/model.h"

#include <string.h>

/* The numbers follow this in the object, a byte each. */
#define MARK "abide-m"
#define BIT_INT "_BitInt(65)"

enum { MOST_SIZE = 16, MOST_ALIGNMENT = 128 };

/* A type with a condition is an extension, which that macro announces. */
static const struct {
    const char *name, *condition;
    enum scalar scalar, twin; /* which has the same numbers */
} types[] = {
    {"_Bool", NULL, SCALAR_BOOL, SCALAR_BOOL},
    {"short", NULL, SCALAR_SHORT, SCALAR_USHORT},
    {"int", NULL, SCALAR_INT, SCALAR_UINT},
    {"long", NULL, SCALAR_LONG, SCALAR_ULONG},
    {"long long", NULL, SCALAR_LLONG, SCALAR_ULLONG},
    {"void *", NULL, SCALAR_POINTER, SCALAR_POINTER},
    {"float", NULL, SCALAR_FLOAT, SCALAR_FLOAT},
    {"double", NULL, SCALAR_DOUBLE, SCALAR_DOUBLE},
    {"long double", NULL, SCALAR_LDOUBLE, SCALAR_LDOUBLE},
    {"__int128", "__SIZEOF_INT128__", SCALAR_INT128, SCALAR_UINT128},
    {"_Float16", "__FLT16_MANT_DIG__", SCALAR_FLOAT16, SCALAR_FLOAT16},
    {"__float128", "__SIZEOF_FLOAT128__", SCALAR_FLOAT128, SCALAR_FLOAT128},
    {"_Decimal32", "__DEC32_MANT_DIG__", SCALAR_DECIMAL32, SCALAR_DECIMAL32},
    {"_Decimal64", "__DEC64_MANT_DIG__", SCALAR_DECIMAL64, SCALAR_DECIMAL64},
    {"_Decimal128", "__DEC128_MANT_DIG__", SCALAR_DECIMAL128, SCALAR_DECIMAL128},
};

static const struct {
    const char *name, *condition, *expression;
} others[] = {
    {"char is signed", NULL, "(char)-1 < 0"},
    {"smallest enum", NULL, "sizeof(enum smallest)"},
    {"long double digits", NULL, "LDBL_MANT_DIG"},
    {"unnamed bit-fields align", NULL, "ALIGNMENT(struct unnamed) > 1"},
    {"vector alignment", "__GNUC__", "ALIGNMENT(vector)"},
    {BIT_INT " alignment", "__BITINT_MAXWIDTH__ > 64", "ALIGNMENT(" BIT_INT ")"},
};

static void ask(GString *text, const char *condition, bool with_extensions, const char *expression)
{
    if (!condition)
        g_string_append_printf(text, "    %s,\n", expression);
    else if (with_extensions)
        g_string_append_printf(text, "#if %s\n    %s,\n#else\n    0,\n#endif\n", condition,
                               expression);
    else
        g_string_append(text, "    0,\n");
}

char *model_questions(bool with_extensions)
{
    g_autoptr(Arena) arena = arena_new();
    GString *text =
        g_string_new("#include <float.h>\n"
                     "#define ALIGNMENT(T) (sizeof(struct { char before; T it; }) - sizeof(T))\n"
                     "enum smallest { only };\n"
                     "struct unnamed { char named; int : 4; };\n");

    if (with_extensions)
        g_string_append(text, "typedef int vector __attribute__((vector_size(128)));\n");
    g_string_append(text, "const unsigned char abide_model[] = {\n    ");
    for (const char *letter = MARK; *letter; letter++)
        g_string_append_printf(text, "'%c',%c", *letter, letter[1] ? ' ' : '\n');
    for (unsigned i = 0; i < G_N_ELEMENTS(types); i++) {
        ask(text, types[i].condition, with_extensions,
            arena_printf(arena, "sizeof(%s)", types[i].name));
        ask(text, types[i].condition, with_extensions,
            arena_printf(arena, "ALIGNMENT(%s)", types[i].name));
    }
    for (unsigned i = 0; i < G_N_ELEMENTS(others); i++)
        ask(text, others[i].condition, with_extensions, others[i].expression);
    return g_string_free(g_string_append(text, "};\n"), false);
}

static void note(json_t *numbers, const char *name, const char *ending, bool is_optional,
                 unsigned number)
{
    g_autofree char *key = g_strconcat(name, ending, NULL);

    if (number || !is_optional)
        json_object_set_new(numbers, key, json_integer(number));
}

json_t *model_answers(const void *object, size_t size, bool big_endian)
{
    size_t count = 2 * G_N_ELEMENTS(types) + G_N_ELEMENTS(others);
    const uint8_t *next = size > count ? memmem(object, size - count, MARK, strlen(MARK)) : NULL;

    if (!next)
        return NULL;

    json_t *numbers = json_pack("{si}", "big-endian", big_endian);

    next += strlen(MARK);
    for (unsigned i = 0; i < G_N_ELEMENTS(types); i++) {
        note(numbers, types[i].name, "", types[i].condition, *next++);
        note(numbers, types[i].name, " alignment", types[i].condition, *next++);
    }
    for (unsigned i = 0; i < G_N_ELEMENTS(others); i++)
        note(numbers, others[i].name, "", others[i].condition, *next++);
    return numbers;
}

/* 0 unless it is a power of two. */
static unsigned alignment_in(json_t *numbers, const char *type)
{
    g_autofree char *key = g_strconcat(type, " alignment", NULL);
    json_int_t align = number_in(numbers, key);

    return align > 0 && align <= MOST_ALIGNMENT && !(align & (align - 1)) ? (unsigned)align : 0;
}

/* The guest's protocol has words of 32 bits, and abide has IEEE formats for floating values. */
static bool is_usable_size(enum scalar scalar, json_int_t size)
{
    static const unsigned sizes[SCALAR_COUNT][2] = {
        [SCALAR_BOOL] = {1, 4},      [SCALAR_SHORT] = {2, 2},        [SCALAR_INT] = {4, 4},
        [SCALAR_LONG] = {4, 8},      [SCALAR_LLONG] = {8, 8},        [SCALAR_POINTER] = {4, 8},
        [SCALAR_FLOAT] = {4, 4},     [SCALAR_DOUBLE] = {8, 8},       [SCALAR_INT128] = {16, 16},
        [SCALAR_FLOAT16] = {2, 2},   [SCALAR_FLOAT128] = {16, 16},   [SCALAR_DECIMAL32] = {4, 4},
        [SCALAR_DECIMAL64] = {8, 8}, [SCALAR_DECIMAL128] = {16, 16},
    };

    if (scalar == SCALAR_LDOUBLE)
        return size >= 8 && size <= MOST_SIZE;
    return size == sizes[scalar][0] || size == sizes[scalar][1];
}

static enum float_format format_with(json_int_t digits, bool big_endian)
{
    switch (digits) {
    case 53:
        return FLOAT_DOUBLE;
    case 64:
        return big_endian ? FLOAT_EXTENDED_SPACED : FLOAT_EXTENDED;
    case 106:
        return FLOAT_DOUBLE_PAIR;
    default:
        return digits == 113 ? FLOAT_QUAD : FLOAT_NONE;
    }
}

static bool read_scalars(struct data_model *model, json_t *numbers, GError **error)
{
    for (enum scalar scalar = SCALAR_CHAR; scalar <= SCALAR_UCHAR; scalar++)
        model->scalars[scalar].size = model->scalars[scalar].align = 1;
    for (unsigned i = 0; i < G_N_ELEMENTS(types); i++) {
        json_int_t size = number_in(numbers, types[i].name);
        unsigned align = alignment_in(numbers, types[i].name);

        if (!size && types[i].condition)
            continue;
        if (!is_usable_size(types[i].scalar, size) || !align || size % align)
            return fail(error, ERROR_INPUT,
                        "its %s has %lld bytes and an alignment of %u, which abide cannot test",
                        types[i].name, size, align);
        model->scalars[types[i].scalar].size = (unsigned)size;
        model->scalars[types[i].scalar].align = align;
        model->scalars[types[i].twin] = model->scalars[types[i].scalar];
    }
    return true;
}

bool model_from_json(struct data_model *model, json_t *numbers, GError **error)
{
    struct data_model read = *model;
    unsigned chunk = alignment_in(numbers, BIT_INT);

    read.big_endian = number_in(numbers, "big-endian");
    read.char_is_signed = number_in(numbers, "char is signed");
    read.enums = number_in(numbers, "smallest enum") == 1 ? ENUM_SMALLEST : ENUM_AT_LEAST_INT;
    read.unnamed_bitfields_align = number_in(numbers, "unnamed bit-fields align");
    read.max_vector_align = alignment_in(numbers, "vector");
    read.long_double = format_with(number_in(numbers, "long double digits"), read.big_endian);
    read.bitint_chunk.size = read.bitint_chunk.align = chunk;
    if (!read_scalars(&read, numbers, error))
        return false;
    if (!read.long_double || float_size(read.long_double) > read.scalars[SCALAR_LDOUBLE].size)
        return fail(error, ERROR_INPUT, "its long double has a format that abide cannot test");
    *model = read;
    return true;
}
