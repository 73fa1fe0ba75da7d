#include "harness/interface/class_code.h"

#include "base/words.h"

#include <string.h>

#define FUNCTION "abide_code_"
#define END "abide_end_"

/* Each @ stands for the type, and # for the path to a bit-field. */
enum form { BY_VALUE, BY_REFERENCE, RETURNED, BIT_FIELD };

static const struct {
    const char *parameters, *statement, *operands;
} forms[] = {
    [BY_VALUE] = {"@ it, long after, double real", "",
                  "\"r\"(__builtin_addressof(it)), \"r\"(after), \"m\"(real)"},
    [BY_REFERENCE] = {"@ &it, long after, double real", "",
                      "\"r\"(__builtin_addressof(it)), \"r\"(after), \"m\"(real)"},
    /* The call shows where a result goes. How much of its padding is then copied does not matter.
     */
    [RETURNED] = {"@ (*give)(long)", "@ it = give(7);", "\"r\"(0)"},
    [BIT_FIELD] = {"@ &it", "unsigned long long bits = (unsigned long long)it#;", "\"m\"(bits)"},
};

struct function {
    enum form form;
    unsigned declaration;
    const struct query *bit_field;
    const char *code[2]; /* with the real class, and with its model; NULL if it did not compile */
};

struct comparison {
    struct arena *arena;
    const struct declaring *declaring;
    const struct imported_unit *unit;
    struct function *functions;
    unsigned count;
    GError **error;
};

/*
 * The assembler's comment ends what is compared, and keeps the functions from being merged. The
 * loop keeps any destructor from being called.
 */
static void append_function(GString *text, const struct function *function, unsigned number,
                            const char *type, const char *path)
{
    g_autoptr(GString) own = g_string_new(NULL);
    g_autofree char *name = g_strdup_printf("abide_class_%u", number);

    g_string_printf(own,
                    "extern \"C\" void " FUNCTION "%u(%s)\n{\n    %s\n"
                    "    __asm__ volatile(\"/* " END "%u */\" : : %s : \"memory\");\n"
                    "    for (;;) __asm__ volatile(\"\");\n}\n",
                    number, forms[function->form].parameters, forms[function->form].statement,
                    number, forms[function->form].operands);
    g_string_replace(own, "@", name, 0);
    g_string_replace(own, "#", path, 0);
    g_string_append_printf(text, "# 1 \"" QUESTIONS_FILE "%u\"\ntypedef %s %s;\n%s", number, type,
                           name, own->str);
}

/* Directives and labels are left out, and the numbers in local names too. */
static const char *instructions_of(struct arena *arena, const char *assembly, unsigned number)
{
    const char *start = strstr(assembly, arena_printf(arena, FUNCTION "%u:", number));
    const char *end = start ? strstr(start, END) : NULL;

    if (!end)
        return NULL;

    g_autofree char *body = g_strndup(start, (size_t)(end - start));
    g_auto(GStrv) lines = words_matching("(?m)^\\s+([a-z].*)$", body);
    g_autofree char *joined = g_strjoinv("\n", lines);
    g_autoptr(GRegex) local =
        g_regex_new("\\.?\\bL[A-Za-z_]*[0-9][0-9_]*|" FUNCTION "[0-9]+", G_REGEX_RAW, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(local, joined, -1, 0, "L", 0, NULL);

    return arena_strdup(arena, plain);
}

static char *text_for(const struct comparison *comparison, bool of_models, const bool *is_wanted)
{
    GString *text = g_string_new(of_models ? NULL : comparison->declaring->text);
    struct speller speller = {.arena = comparison->arena, .definitions = text, .is_cxx = true};

    g_string_append(text, "\n#pragma pack()\n");
    for (unsigned i = 0; i < comparison->count; i++) {
        const struct function *function = &comparison->functions[i];
        const struct imported *declaration = &comparison->unit->items[function->declaration];
        const struct query *field = function->bit_field;

        if (is_wanted[i])
            append_function(text, function, i,
                            of_models ? spell_type(&speller, declaration->type)
                                      : declaration->spelling,
                            !field      ? ""
                            : of_models ? field->model_path
                                        : field->path);
    }
    return g_string_free(text, false);
}

/* A function that the compiler refuses is left out of the next try. It keeps no code. */
static bool compile_functions(struct comparison *comparison, bool of_models, bool sees_private,
                              bool *is_wanted)
{
    struct declaring models = declaring_models(comparison->arena, comparison->declaring);
    const struct declaring *declaring = of_models ? &models : comparison->declaring;
    char *flags[] = {
        "-O1", "-fno-lto", "-fno-verbose-asm", "-S", sees_private ? "-fno-access-control" : NULL,
        NULL};
    g_auto(GStrv) argv = words_join(declaring->argv, flags);
    g_autofree char *text = text_for(comparison, of_models, is_wanted);
    g_auto(Compilation) run = {0};
    bool has_fewer = false;

    if (!compile_text(argv, declaring->toolchain->timeout, declaring->name, text, &run,
                      comparison->error))
        return false;

    g_autofree char *assembly =
        run.object ? g_strndup(g_bytes_get_data(run.object, NULL), g_bytes_get_size(run.object))
                   : NULL;

    for (unsigned i = 0; i < comparison->count; i++) {
        if (is_wanted[i] && assembly)
            comparison->functions[i].code[of_models] =
                instructions_of(comparison->arena, assembly, i);
        if (is_wanted[i] && !assembly && messages_name_question(run.messages, i)) {
            is_wanted[i] = false;
            has_fewer = true;
        }
    }
    return !has_fewer || !memchr(is_wanted, true, comparison->count) ||
           compile_functions(comparison, of_models, sees_private, is_wanted);
}

/*
 * Without access control a private constructor would count where it should not. So that is lifted
 * only for bit-fields, and for a class that cannot be named otherwise.
 */
static bool compile_all(struct comparison *comparison)
{
    bool *is_wanted = ARENA_NEW(comparison->arena, bool, comparison->count);

    for (unsigned round = 0; round < 3; round++) {
        bool of_models = round == 2;

        for (unsigned i = 0; i < comparison->count; i++)
            is_wanted[i] = !comparison->functions[i].code[of_models] &&
                           (round || comparison->functions[i].form != BIT_FIELD);
        if (memchr(is_wanted, true, comparison->count) &&
            !compile_functions(comparison, of_models, round > 0, is_wanted))
            return false;
    }
    return true;
}

static void add_function(struct comparison *comparison, struct function function)
{
    *ARENA_PUSH(comparison->arena, comparison->functions, comparison->count) = function;
}

static void plan(struct comparison *comparison, const struct measurement *measurements)
{
    const struct imported_unit *unit = comparison->unit;
    bool *is_passed = ARENA_NEW(comparison->arena, bool, unit->count);

    for (const struct imported *each = unit->items; each < unit->items + unit->count; each++)
        for (unsigned i = 0; each->signature && i < each->holds.count; i++)
            is_passed[each->holds.items[i]] = true;
    for (unsigned i = 0; i < unit->count; i++) {
        if (!measurements[i].fidelity || measurements[i].is_lacked)
            continue;
        for (enum form form = 0;
             form < BIT_FIELD && is_passed[i] && unit->items[i].kind == DECLARED_TYPE &&
             type_is_record(type_bare(unit->items[i].type));
             form++)
            add_function(comparison, (struct function){.form = form, i});
        for (unsigned k = 0; k < measurements[i].n_bit_fields; k++)
            add_function(comparison,
                         (struct function){.form = BIT_FIELD, i, &measurements[i].bit_fields[k]});
    }
}

static const char *unlikeness_of(struct arena *arena, const struct function *function)
{
    if (!function->code[0] || !function->code[1])
        return "it does not compile abide's use of the class";
    if (function->form == BY_REFERENCE || g_str_equal(function->code[0], function->code[1]))
        return NULL;
    if (function->form == BIT_FIELD)
        return arena_printf(arena, "it reads %s with other code", function->bit_field->path + 1);
    return function->form == RETURNED ? "it returns the class with other code"
                                      : "it passes the class with other code";
}

bool compare_class_code(struct arena *arena, const struct declaring *declaring,
                        const struct imported_unit *unit, struct measurement *measurements,
                        GError **error)
{
    struct comparison comparison = {arena, declaring, unit, .error = error};

    plan(&comparison, measurements);
    if (!compile_all(&comparison))
        return false;
    for (unsigned i = 0; i < comparison.count; i++) {
        const struct function *each = &comparison.functions[i];
        struct class_code *code = &measurements[each->declaration].code;

        if (!code->unlike_model)
            code->unlike_model = unlikeness_of(arena, each);
        /* That function follows the one that takes the class by value. */
        if (each->form == BY_REFERENCE && each->code[0] && each[-1].code[0])
            code->passing = g_str_equal(each->code[0], each[-1].code[0]) ? "passed by address"
                                                                         : "passed by value";
    }
    return true;
}
