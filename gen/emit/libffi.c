/* The C compiler only moves values between cells and buffers here. libffi makes every call. */
#include "gen/emit/libffi.h"

#include "base/embedded.h"
#include "gen/emit/parts.h"
#include "model/traits.h"

#include <string.h>

#define GLUE "libffi_glue.h"

enum trait libffi_lacks(const struct signature *signature)
{
    trait_set has = features_plain() | HAS(COMPLEX) | HAS(ANONYMOUS) | HAS(VARIADIC);
    trait_set lacking = signature_traits(signature) & ~has;

    /* The most general first. */
    for (unsigned trait = TRAIT_COUNT; trait--;)
        if (lacking & TRAIT_BIT(trait))
            return trait;
    return TRAIT_COUNT;
}

/* The ffi_types that one function has defined so far. Each is named after its index. */
struct describer {
    struct emitter *emitter;
    const struct type **types;
    unsigned count;
};

static const char *describe(struct describer *describer, const struct layout *layout);

static const char *built_in_type(const struct emitter *emitter, const struct layout *layout)
{
    if (type_is_integer(layout->type))
        return FORMAT(emitter, "&ffi_type_%cint%u", layout->is_signed ? 's' : 'u',
                      8 * layout->size);
    if (layout->type->kind == TYPE_VOID)
        return "&ffi_type_void";
    if (layout->type->kind == TYPE_COMPLEX)
        return FORMAT(emitter, "&ffi_type_complex_%s",
                      built_in_type(emitter, layout->element) + strlen("&ffi_type_"));
    if (layout->type->kind != TYPE_SCALAR)
        return NULL;
    return layout->type->scalar == SCALAR_FLOAT     ? "&ffi_type_float"
           : layout->type->scalar == SCALAR_DOUBLE  ? "&ffi_type_double"
           : layout->type->scalar == SCALAR_LDOUBLE ? "&ffi_type_longdouble"
                                                    : "&ffi_type_pointer";
}

/* libffi's manual has an array described as a struct with a member for each element. */
static const char *list_elements(struct describer *describer, const struct layout *layout)
{
    g_autoptr(GString) list = g_string_new(NULL);

    if (layout->type->kind == TYPE_ARRAY)
        g_string_append_printf(list, "[0 ... %u] = ", layout->type->count - 1);
    if (layout->element)
        g_string_append_printf(list, "%s, ", describe(describer, layout->element));
    for (unsigned i = 0; i < layout->type->n_members; i++)
        g_string_append_printf(list, "%s, ", describe(describer, layout->fields[i].layout));
    return FORMAT(describer->emitter, "%sNULL", list->str);
}

/* Returns an expression for the address of the type's ffi_type, after any definitions for it. */
static const char *describe(struct describer *describer, const struct layout *layout)
{
    struct emitter *emitter = describer->emitter;
    const char *built_in = built_in_type(emitter, layout);

    if (built_in)
        return built_in;
    for (unsigned i = 0; i < describer->count; i++)
        if (type_equal(describer->types[i], layout->type))
            return FORMAT(emitter, "&type%u", i);

    const char *elements = list_elements(describer, layout);
    unsigned n = describer->count;

    *ARENA_PUSH(emitter->trial->arena, describer->types, describer->count) = layout->type;
    PRINT(emitter, "    static ffi_type *elements%u[] = {%s};\n", n, elements);
    PRINT(emitter, "    static ffi_type type%u = {0, 0, FFI_TYPE_STRUCT, elements%u};\n", n, n);
    return FORMAT(emitter, "&type%u", n);
}

/* Statements that prepare `cif` for the trial's signature, or for its result alone. */
static void prepare_cif(struct emitter *emitter, const char *cif, bool has_parameters)
{
    const struct trial *trial = emitter->trial;
    const struct signature *signature = trial->signature;
    unsigned count = has_parameters ? signature->n_params : 0;
    bool is_variadic = has_parameters && signature->variadic;
    struct describer describer = {.emitter = emitter};
    const char *result = describe(&describer, trial->values[signature->n_params].passed);
    g_autoptr(GString) list = g_string_new(NULL);

    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(list, "\n        %s,",
                               describe(&describer, trial->values[i].passed));
    if (count)
        PRINT(emitter, "    static ffi_type *parameters[] = {%s\n    };\n", list->str);
    PRINT(emitter, "    MUST(ffi_prep_cif%s(&%s, FFI_DEFAULT_ABI, %s%u, %s, %s));\n",
          is_variadic ? "_var" : "", cif,
          is_variadic ? FORMAT(emitter, "%u, ", signature->n_named) : "", count, result,
          count ? "parameters" : "NULL");
}

static const struct layout *result_of(const struct trial *trial)
{
    return trial->values[trial->signature->n_params].passed;
}

/* libffi takes and gives a narrower integer result as a whole ffi_arg. */
static const char *result_type(struct emitter *emitter)
{
    const struct layout *result = result_of(emitter->trial);

    if (type_is_integer(result->type) && result->size < target_pointer_size(emitter->trial->target))
        return result->is_signed ? "ffi_sarg" : "ffi_arg";
    return spell_type(&emitter->speller, result->type);
}

/* Defines a variable with the value, and returns its name. */
static const char *build_argument(struct emitter *emitter, unsigned value)
{
    const struct trial *trial = emitter->trial;
    const char *name = value_name(trial->arena, trial->signature, (int)value), *expression = "&x";

    if (trial->style == STYLE_ADDRESS && (int)value == trial->sharer) {
        const struct cell *result = trial->cells;

        while (result->value != (int)trial->signature->n_params)
            result++;
        PRINT(emitter, "    %s x = %s;\n", result_type(emitter),
              emitter->cell(emitter, result, false));
    } else {
        expression = emit_build_value(emitter, value);
    }
    if (strcmp(expression, name) != 0)
        PRINT(emitter, "    %s = %s;\n",
              spell_declaration(&emitter->speller, trial->values[value].passed->type, name),
              expression);
    return name;
}

static void emit_call(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;
    const char *end = emit_suffix(emitter);
    bool returns = signature->result->kind != TYPE_VOID;
    g_autoptr(GString) addresses = g_string_new(NULL);

    PRINT(emitter, "static ffi_cif caller_cif%s;\n\nAT_START(prepare_caller%s)\n{\n", end, end);
    prepare_cif(emitter, FORMAT(emitter, "caller_cif%s", end), true);
    PRINT(emitter, "}\n\nstatic void caller%s(void)\n{\n", end);
    emit_live_values(emitter, SIDE_CALLER, true);
    for (unsigned i = 0; i < signature->n_params; i++)
        g_string_append_printf(addresses, "%s&%s", i ? ", " : "", build_argument(emitter, i));
    if (addresses->len)
        PRINT(emitter, "    void *arguments[] = {%s};\n", addresses->str);
    if (returns)
        PRINT(emitter, "    union { %s value; ffi_arg least_room; } returned;\n",
              result_type(emitter));
    PRINT(emitter, "    ffi_call(&caller_cif%s, FFI_FN(%s), %s, %s);\n", end,
          emitter->slot(emitter, SLOT_CALLEE, "void"), returns ? "&returned" : "NULL",
          addresses->len ? "arguments" : "NULL");
    if (returns)
        emit_store_value(emitter, signature->n_params, "returned.value");
    emit_live_values(emitter, SIDE_CALLER, false);
    PRINT(emitter, "}\n");
}

static void open_handler(struct emitter *emitter, const char *name)
{
    PRINT(emitter,
          "static void handle_%s%s(ffi_cif *cif, void *returned, void **arguments, void *data)\n"
          "{\n",
          name, emit_suffix(emitter));
}

/* Ends the handler, and defines the closure `name` that leads to it. */
static void close_handler(struct emitter *emitter, const char *name, bool has_parameters)
{
    const struct signature *signature = emitter->trial->signature;

    if (signature->result->kind != TYPE_VOID) {
        const char *result = emit_build_value(emitter, signature->n_params);

        PRINT(emitter, "    *(%s *)returned = %s;\n", result_type(emitter), result);
    }
    name = FORMAT(emitter, "%s%s", name, emit_suffix(emitter));
    PRINT(emitter,
          "}\n\nstatic ffi_closure %s[1] EXECUTABLE;\n\n"
          "AT_START(prepare_%s)\n{\n    static ffi_cif cif;\n",
          name, name);
    prepare_cif(emitter, "cif", has_parameters);
    PRINT(emitter, "    MUST(ffi_prep_closure_loc(%s, &cif, handle_%s, NULL, %s));\n}\n", name,
          name, name);
}

static void emit_closure(struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;

    if (trial->signature->variadic) {
        PRINT(emitter, "static char callee%s[1]; /* never called: no closure is variadic */\n",
              emit_suffix(emitter));
        return;
    }
    open_handler(emitter, "callee");
    if (trial->has_reader)
        PRINT(emitter, "    (void)%s; /* a closure does all the work itself */\n",
              emitter->slot(emitter, SLOT_READER, "void"));
    emit_live_values(emitter, SIDE_CALLEE, true);
    for (unsigned i = 0; i < trial->signature->n_params; i++)
        emit_store_value(emitter, i,
                         FORMAT(emitter, "*(%s *)arguments[%u]",
                                spell_type(&emitter->speller, trial->values[i].passed->type), i));
    emit_live_values(emitter, SIDE_CALLEE, false);
    close_handler(emitter, "callee", true);
}

static void emit_reading_closure(struct emitter *emitter)
{
    if (emitter->trial->style == STYLE_VA_LIST) {
        PRINT(emitter, "static char reader%s[1]; /* never called: libffi has no va_list */\n",
              emit_suffix(emitter));
        return;
    }
    open_handler(emitter, "reader");
    close_handler(emitter, "reader", false);
}

/* The offset of the member with this number in its name, through any anonymous structs. */
static const char *offset_of(struct describer *describer, const struct layout *record,
                             unsigned number)
{
    unsigned index = 0;

    while (number >= member_name_count(&record->type->members[index]))
        number -= member_name_count(&record->type->members[index++]);

    const char *outer =
        FORMAT(describer->emitter, "member_offset(%s, %u)", describe(describer, record), index);

    if (record->type->members[index].kind != MEMBER_ANONYMOUS)
        return outer;
    return FORMAT(describer->emitter, "%s + %s", outer,
                  offset_of(describer, record->fields[index].layout, number));
}

static void emit_layouts(struct emitter *emitter)
{
    const struct facts *facts = &emitter->trial->facts;
    const char *end = emit_suffix(emitter);
    struct describer describer = {.emitter = emitter};

    PRINT(emitter, "static unsigned facts%s[%u];\n\nAT_START(find_facts%s)\n{\n", end,
          MAX(facts->count, 1), end);
    for (unsigned i = 0; i < facts->count; i++) {
        const struct fact *fact = &facts->items[i];
        const char *answer =
            !fact->owner ? FORMAT(emitter, "%d", NO_ANSWER) /* libffi has no standard types */
            : fact->kind == FACT_OFFSET
                ? offset_of(&describer, fact->owner, fact->member)
                : FORMAT(emitter, "laid_out(%s)->%s", describe(&describer, fact->owner),
                         fact->kind == FACT_SIZE ? "size" : "alignment");

        PRINT(emitter, "    facts%s[%u] = %s;\n", end, i, answer);
    }
    PRINT(emitter, "}\n");
}

/* What a static libffi needs of a C library. */
static char *glue_text(const struct target *target)
{
    return g_strjoin("\n", embedded_text(target->machine->libc_support),
                     embedded_text("guest/libffi.h"), NULL);
}

static char *include_glue(const char *text, G_GNUC_UNUSED unsigned unit_number)
{
    return g_strconcat("#include \"" GLUE "\"\n\n", text, NULL);
}

const struct dialect libffi_dialect = {
    .extension = "c",
    .language = &gnu_c_language,
    .entries = {emit_call, emit_closure, emit_reading_closure, emit_layouts},
    .lacks_va_list = true,
    .lacked_variadic_callee = "variadic closures",
    .enclose = include_glue,
    .header_name = GLUE,
    .header = glue_text,
};
