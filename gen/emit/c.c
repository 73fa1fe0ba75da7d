/* A trial as C. */
#include "gen/emit/objects.h"
#include "gen/emit/parts.h"

#include <string.h>

const char *emit_suffix(const struct emitter *emitter)
{
    return emitter->speller.suffix ? emitter->speller.suffix : "";
}

static const char *type_name(struct emitter *emitter, const struct layout *layout)
{
    return spell_type(&emitter->speller, layout->type);
}

static const char *variable(const struct emitter *emitter, unsigned value)
{
    return value_name(emitter->trial->arena, emitter->trial->signature, (int)value);
}

static const char *declaration(struct emitter *emitter, const struct layout *layout,
                               const char *name)
{
    return spell_declaration(&emitter->speller, layout->type, name);
}

/* The cells of a value are adjacent. A void result has none. */
static const struct cell *first_cell(const struct trial *trial, unsigned value)
{
    for (unsigned i = 0; i < trial->n_cells; i++)
        if (trial->cells[i].value == (int)value)
            return &trial->cells[i];
    return NULL;
}

static const struct cell *next_cell(const struct trial *trial, const struct cell *cell)
{
    return cell + 1 < trial->cells + trial->n_cells && cell[1].value == cell->value ? cell + 1
                                                                                    : NULL;
}

static bool is_member(const struct cell *cell)
{
    return cell->leaf && *cell->leaf->path;
}

static const char *sent(struct emitter *emitter, const struct cell *cell)
{
    const char *lvalue = emitter->cell(emitter, cell, true);

    if (!cell->leaf)
        return spell_from_cell(&emitter->speller, emitter->trial->values[cell->value].source->type,
                               lvalue);
    if (cell->sent == cell->leaf->layout)
        return lvalue;
    return arena_printf(emitter->trial->arena, "(%s)%s", type_name(emitter, cell->leaf->layout),
                        lvalue);
}

const char *emit_build_value(struct emitter *emitter, unsigned value)
{
    const struct cell *cell = first_cell(emitter->trial, value);
    const char *name = variable(emitter, value);

    if (!is_member(cell))
        return sent(emitter, cell);
    PRINT(emitter, "    %s;\n", declaration(emitter, emitter->trial->values[value].source, name));
    for (; cell; cell = next_cell(emitter->trial, cell))
        PRINT(emitter, "    %s%s = %s;\n", name, cell->leaf->path, sent(emitter, cell));
    return name;
}

void emit_store_value(struct emitter *emitter, unsigned value, const char *expression)
{
    const struct cell *cell = first_cell(emitter->trial, value);
    const char *name = variable(emitter, value);

    const struct layout *passed = emitter->trial->values[value].passed;
    bool is_object = passed->traits & CLASS_BEHAVIOUR;

    if (!is_member(cell) && !is_object) {
        PRINT(emitter, "    %s = %s;\n", emitter->cell(emitter, cell, false), expression);
        return;
    }
    if (strcmp(expression, name) != 0)
        PRINT(emitter, "    %s = %s;\n", declaration(emitter, passed, name), expression);
    if (is_object) {
        PRINT(emitter, "    %s;\n",
              spell_into_cell(emitter->trial->arena, passed->type,
                              emitter->cell(emitter, cell, false), name));
        return;
    }
    for (; cell; cell = next_cell(emitter->trial, cell))
        PRINT(emitter, "    %s = %s%s;\n", emitter->cell(emitter, cell, false), name,
              cell->leaf->path);
}

/* Volatile accesses keep their order, so all live values are held at once in between. */
void emit_live_values(struct emitter *emitter, enum side side, bool is_load)
{
    const struct trial *trial = emitter->trial;

    for (unsigned i = 0; i < trial->n_cells; i++) {
        const struct cell *cell = &trial->cells[i];

        if (cell->value != LIVE_VALUE || cell->receiver != side)
            continue;
        if (is_load)
            PRINT(emitter, "    %s = %s;\n",
                  declaration(emitter, cell->sent, arena_printf(trial->arena, "live%u", i)),
                  emitter->cell(emitter, cell, true));
        else
            PRINT(emitter, "    %s = live%u;\n", emitter->cell(emitter, cell, false), i);
    }
}

static const char *prototype(struct emitter *emitter, struct view view, const char *name)
{
    return spell_view(&emitter->speller, view,
                      arena_printf(emitter->trial->arena, "%s%s", name, emit_suffix(emitter)));
}

static bool is_error(const struct emitter *emitter, unsigned value)
{
    return signature_marks(emitter->trial->signature, value) & MARKED(SWIFT_ERROR);
}

static const char *build_argument(struct emitter *emitter, unsigned value)
{
    const struct trial *trial = emitter->trial;

    if (is_error(emitter, value)) {
        PRINT(emitter, "    void *error = %s;\n", emit_build_value(emitter, value));
        return "&error";
    }
    if ((int)value != trial->sharer)
        return emit_build_value(emitter, value);
    /* Where the result will go there is only poison, so that is what &x points to. */
    PRINT(emitter, "    %s = %s;\n",
          declaration(emitter, trial->values[trial->signature->n_params].source, "x"),
          trial->style == STYLE_SELF
              ? emit_build_value(emitter, value)
              : emitter->cell(emitter, first_cell(trial, trial->signature->n_params), false));
    return trial->style == STYLE_SELF ? "x" : "&x";
}

/* A call through the slot. `argument` gives each one's expression, after any statements for it. */
static const char *build_call(struct emitter *emitter, struct view view, unsigned slot,
                              const char *type, const char *(*argument)(struct emitter *, unsigned))
{
    struct arena *arena = emitter->trial->arena;
    g_autoptr(GString) call = g_string_new(
        emitter->slot(emitter, slot, arena_printf(arena, "%s%s", type, emit_suffix(emitter))));

    g_string_append_c(call, '(');
    for (unsigned i = 0; i < view.signature->n_params; i++)
        g_string_append(g_string_append(call, i ? ", " : ""),
                        argument(emitter, (unsigned)view.values[i]));
    return arena_printf(arena, "%s)", call->str);
}

static void emit_dry_run(struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;

    PRINT(emitter, "static void caller%s(void)\n{\n", emit_suffix(emitter));
    if (trial->dry_run.kind == DRY_ASSIGNMENT)
        PRINT(emitter, "    (%s).m%u = -1;\n", emitter->cell(emitter, trial->cells, false),
              trial->dry_run.member);
    else
        emit_store_value(emitter, 0, emit_build_value(emitter, 0));
    PRINT(emitter, "}\n");
}

static void emit_calling(struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;
    const struct signature *signature = trial->signature;
    struct view called = view_called(trial->arena, signature);

    PRINT(emitter, "typedef %s;\n\n", prototype(emitter, called, "function"));
    PRINT(emitter, "static void caller%s(void)\n{\n", emit_suffix(emitter));
    emit_live_values(emitter, SIDE_CALLER, true);

    const char *call = build_call(emitter, called, SLOT_CALLEE, "function", build_argument);
    bool is_shared = trial->sharer != NO_SHARER;

    if (is_shared || signature->result->kind == TYPE_VOID)
        PRINT(emitter, "    %s%s;\n", is_shared ? "x = " : "", call);
    if (signature->result->kind != TYPE_VOID)
        emit_store_value(emitter, signature->n_params, is_shared ? "x" : call);
    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++)
        if (cell->is_echo)
            PRINT(emitter, "    %s = error;\n", emitter->cell(emitter, cell, false));
    emit_live_values(emitter, SIDE_CALLER, false);
    PRINT(emitter, "}\n");
}

static void emit_caller(struct emitter *emitter)
{
    (emitter->trial->dry_run.kind ? emit_dry_run : emit_calling)(emitter);
}

/* C99 has macros in its headers where GNU C has built-ins. */
const char *emit_built_in(const struct emitter *emitter)
{
    return emitter->dialect == &c99_dialect ? "" : "__builtin_";
}

static const char *va_prefix(const struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;
    const char *prefix = target_convention(trial->target, trial->signature->convention)->va_prefix;

    return prefix ? prefix : emit_built_in(emitter);
}

static const char *next_argument(struct emitter *emitter, const char *list, unsigned value)
{
    return arena_printf(emitter->trial->arena, "%sva_arg(%s, %s)", emit_built_in(emitter), list,
                        type_name(emitter, emitter->trial->values[value].passed));
}

static void store_varargs(struct emitter *emitter, const char *list, unsigned from, unsigned to)
{
    for (unsigned i = from; i < to; i++)
        emit_store_value(emitter, i, next_argument(emitter, list, i));
}

void emit_reader_type(struct emitter *emitter)
{
    if (emitter->trial->style == STYLE_VA_LIST)
        PRINT(emitter, "typedef void reader_function%s(%sva_list);\n\n", emit_suffix(emitter),
              va_prefix(emitter));
}

void emit_varargs(struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;
    unsigned first = trial->signature->n_named, end = trial->signature->n_params;
    const char *va = va_prefix(emitter);

    PRINT(emitter, "    %sva_list list;\n    %sva_start(list, p%u);\n", va, va, first - 1);
    if (trial->style == STYLE_VA_LIST) {
        const char *type = arena_printf(trial->arena, "reader_function%s", emit_suffix(emitter));

        PRINT(emitter, "    %s(list);\n", emitter->slot(emitter, SLOT_READER, type));
    } else if (trial->style == STYLE_VA_COPY) {
        unsigned middle = (first + end) / 2;

        /* The copy must not notice that the original moves on. */
        store_varargs(emitter, "list", first, middle);
        PRINT(emitter, "    %sva_list copy;\n    %sva_copy(copy, list);\n", va, va);
        PRINT(emitter, "    (void)%s;\n", next_argument(emitter, "list", middle));
        store_varargs(emitter, "copy", middle, end);
        PRINT(emitter, "    %sva_end(copy);\n", va);
    } else {
        store_varargs(emitter, "list", first, end);
    }
    PRINT(emitter, "    %sva_end(list);\n", va);
}

static void store_parameter(struct emitter *emitter, unsigned value)
{
    const char *name = variable(emitter, value);

    emit_store_value(emitter, value,
                     is_error(emitter, value) ? arena_printf(emitter->trial->arena, "*%s", name)
                                              : name);
    if (signature_marks(emitter->trial->signature, value) & MARKED(ERROR_SET))
        PRINT(emitter, "    *%s = (void *)~(__UINTPTR_TYPE__)*%s;\n", name, name);
}

static void return_result(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;

    if (signature->result->kind != TYPE_VOID) {
        const char *result = emit_build_value(emitter, signature->n_params);

        PRINT(emitter, "    return %s;\n", result);
    }
}

static const char *onward_argument(struct emitter *emitter, unsigned value)
{
    return signature_marks(emitter->trial->signature, value) & MARKED(ADDED)
               ? emit_build_value(emitter, value)
               : variable(emitter, value);
}

static void call_onward(struct emitter *emitter, struct view onward)
{
    const struct signature *signature = emitter->trial->signature;
    const char *call = build_call(emitter, onward, SLOT_READER, "reader_function", onward_argument);
    bool must = signature->marks & MARKED(MUSTTAIL);
    /* ISO C has no `return f();` for a void f, but that is how clang is asked for a tail call. */
    bool returns = must || signature->result->kind != TYPE_VOID ||
                   signature->convention == CONVENTION_SWIFT_ASYNC;

    PRINT(emitter, "    %s%s%s;\n", must ? "__attribute__((musttail)) " : "",
          returns ? "return " : "", call);
}

static void emit_callee(struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;
    const struct signature *signature = trial->signature;
    struct view defined = view_defined(trial->arena, signature),
                onward = view_onward(trial->arena, signature);
    bool forwards = trial->has_reader && trial->style != STYLE_VA_LIST;

    if (forwards)
        PRINT(emitter, "typedef %s;\n\n", prototype(emitter, onward, "reader_function"));
    emit_reader_type(emitter);
    PRINT(emitter, "static %s\n{\n", prototype(emitter, defined, "callee"));
    emit_live_values(emitter, SIDE_CALLEE, true);
    for (const int *value = defined.values; value < defined.values + defined.signature->n_named;
         value++)
        if (!(signature->marks & MARKED(TAIL_CALL)) ||
            signature->params[*value].marks & MARKED(DROPPED))
            store_parameter(emitter, (unsigned)*value);
    if (signature->n_params > signature->n_named)
        emit_varargs(emitter);
    emit_live_values(emitter, SIDE_CALLEE, false);
    if (forwards)
        call_onward(emitter, onward);
    else
        return_result(emitter);
    PRINT(emitter, "}\n");
}

void emit_reader(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;
    struct view onward = view_onward(emitter->trial->arena, signature);

    if (emitter->trial->style == STYLE_VA_LIST) {
        PRINT(emitter, "static void reader%s(%sva_list list)\n{\n", emit_suffix(emitter),
              va_prefix(emitter));
        store_varargs(emitter, "list", signature->n_named, signature->n_params);
    } else {
        PRINT(emitter, "static %s\n{\n", prototype(emitter, onward, "reader"));
        for (unsigned i = 0; i < onward.signature->n_params; i++)
            store_parameter(emitter, (unsigned)onward.values[i]);
        return_result(emitter);
    }
    PRINT(emitter, "}\n");
}

/* C99 has no _Alignof, but the size of a struct shows where a scalar at its end lands. */
const char *emit_alignment_of(const struct emitter *emitter, const char *type)
{
    if (emitter->dialect == &c99_dialect)
        return FORMAT(emitter, "sizeof(struct { char before; %s it; }) - sizeof(%s)", type, type);
    return FORMAT(emitter, emitter->speller.is_cxx ? "alignof(%s)" : "_Alignof(%s)", type);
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

        const char *type = type_name(emitter, fact->owner);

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
                  declaration(emitter, fact->owner, "it"));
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
