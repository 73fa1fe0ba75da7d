/*
 * The bodies of a trial's functions, in the dialect's syntax. What only C and C++ have, such as
 * va_arg and musttail, is written here in C.
 */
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

static void declare(struct emitter *emitter, const struct layout *layout, const char *name,
                    const char *value, enum local_use use)
{
    PRINT(emitter, "    %s;\n", SPELL(emitter, local, layout->type, name, value, use));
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
    return SPELL(emitter, convert, lvalue, cell->sent->type, cell->leaf->layout->type, NARROWING);
}

/* `received` is the whole value, or what the cell holds of it. */
static void store_in_cell(struct emitter *emitter, const struct cell *cell, const char *received)
{
    const char *lvalue = emitter->cell(emitter, cell, false);

    if (cell->leaf)
        received =
            SPELL(emitter, convert, received, cell->leaf->layout->type, cell->seen->type, WIDENING);
    PRINT(emitter, "    %s = %s;\n", lvalue, received);
}

const char *emit_build_value(struct emitter *emitter, unsigned value)
{
    const struct cell *cell = first_cell(emitter->trial, value);
    const char *name = variable(emitter, value);
    const struct value *own = &emitter->trial->values[value];

    if (!is_member(cell))
        return sent(emitter, cell);
    declare(emitter, own->source, name, NULL, LOCAL_CHANGED);
    for (; cell; cell = next_cell(emitter->trial, cell))
        PRINT(emitter, "    %s = %s;\n",
              SPELL(emitter, member, own->source->type, name, cell->leaf->path),
              sent(emitter, cell));
    return name;
}

void emit_store_value(struct emitter *emitter, unsigned value, const char *expression)
{
    const struct cell *cell = first_cell(emitter->trial, value);
    const char *name = variable(emitter, value);

    const struct layout *passed = emitter->trial->values[value].passed;
    bool is_object = passed->traits & CLASS_BEHAVIOUR;

    if (!is_member(cell) && !is_object) {
        store_in_cell(emitter, cell, expression);
        return;
    }
    if (strcmp(expression, name) != 0)
        declare(emitter, passed, name, expression, LOCAL_READ);
    if (is_object) {
        PRINT(emitter, "    %s;\n",
              spell_into_cell(emitter->trial->arena, passed->type,
                              emitter->cell(emitter, cell, false), name));
        return;
    }
    for (; cell; cell = next_cell(emitter->trial, cell))
        store_in_cell(emitter, cell, SPELL(emitter, member, passed->type, name, cell->leaf->path));
}

/* Volatile accesses keep their order, so all live values are held at once in between. */
void emit_live_values(struct emitter *emitter, enum side side, bool is_load)
{
    const struct trial *trial = emitter->trial;

    for (unsigned i = 0; i < trial->n_cells; i++) {
        const struct cell *cell = &trial->cells[i];

        if (cell->value != LIVE_VALUE || cell->receiver != side)
            continue;

        const char *name = FORMAT(emitter, "live%u", i);
        const char *access = SPELL(emitter, live, cell->sent->type,
                                   emitter->cell(emitter, cell, is_load), is_load ? NULL : name);

        if (is_load)
            declare(emitter, cell->sent, name, access, LOCAL_READ);
        else
            PRINT(emitter, "    %s;\n", access);
    }
}

static void declare_function_type(struct emitter *emitter, struct view view, const char *name)
{
    PRINT(emitter, "%s\n\n",
          SPELL(emitter, function, view, FORMAT(emitter, "%s%s", name, emit_suffix(emitter)),
                FUNCTION_TYPE, NULL));
}

static void open_function(struct emitter *emitter, struct view view, const char *name)
{
    PRINT(emitter, "%s\n{\n",
          SPELL(emitter, function, view, FORMAT(emitter, "%s%s", name, emit_suffix(emitter)),
                FUNCTION_PRIVATE, NULL));
}

/* One that takes and returns nothing. */
static void open_procedure(struct emitter *emitter, const char *name)
{
    struct signature procedure = signature_of_caller(emitter->trial->signature);

    open_function(emitter, (struct view){&procedure, NULL}, name);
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
    if (value >= trial->signature->n_named)
        return SPELL(emitter, convert, emit_build_value(emitter, value),
                     trial->values[value].source->type, trial->values[value].passed->type,
                     PROMOTION);
    if ((int)value != trial->sharer)
        return emit_build_value(emitter, value);

    const struct layout *result = trial->values[trial->signature->n_params].source;
    const struct syntax *syntax = emitter->dialect->language->syntax;

    if (trial->style == STYLE_SELF) {
        declare(emitter, result, "x", emit_build_value(emitter, value), LOCAL_CHANGED);
        return "x";
    }
    /* Where the result will go there is only poison, so that is what &x points to. */
    declare(emitter, result, "x",
            emitter->cell(emitter, first_cell(trial, trial->signature->n_params), false),
            LOCAL_POISON);
    return FORMAT(emitter, "%sx%s", syntax->address_of, syntax->as_pointer);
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

    open_procedure(emitter, "caller");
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

    declare_function_type(emitter, called, "function");
    open_procedure(emitter, "caller");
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

void emit_caller(struct emitter *emitter)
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

/* The table has an item for each entry, even for one that the dialect cannot write. */
static void emit_unused(struct emitter *emitter, const char *name)
{
    open_procedure(emitter, name);
    PRINT(emitter, "}\n");
}

void emit_callee(struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;
    const struct signature *signature = trial->signature;
    struct view defined = view_defined(trial->arena, signature),
                onward = view_onward(trial->arena, signature);
    bool forwards = trial->has_reader && trial->style != STYLE_VA_LIST;

    if (signature->variadic && emitter->dialect->lacked_variadic_callee) {
        emit_unused(emitter, "callee");
        return;
    }
    if (forwards)
        declare_function_type(emitter, onward, "reader_function");
    emit_reader_type(emitter);
    open_function(emitter, defined, "callee");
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

    if (emitter->trial->style == STYLE_VA_LIST && emitter->dialect->lacks_va_list) {
        emit_unused(emitter, "reader");
        return;
    }
    if (emitter->trial->style == STYLE_VA_LIST) {
        PRINT(emitter, "static void reader%s(%sva_list list)\n{\n", emit_suffix(emitter),
              va_prefix(emitter));
        store_varargs(emitter, "list", signature->n_named, signature->n_params);
    } else {
        open_function(emitter, onward, "reader");
        for (unsigned i = 0; i < onward.signature->n_params; i++)
            store_parameter(emitter, (unsigned)onward.values[i]);
        return_result(emitter);
    }
    PRINT(emitter, "}\n");
}

const char *emit_fact_list(struct emitter *emitter)
{
    const struct facts *facts = &emitter->trial->facts;
    g_autoptr(GString) list = g_string_new(facts->count ? NULL : "    0,\n");

    /* The standard types are C's own. */
    for (const struct fact *fact = facts->items; fact < facts->items + facts->count; fact++)
        g_string_append_printf(list, "    %s,\n",
                               fact->owner ? SPELL(emitter, fact, fact)
                                           : FORMAT(emitter, "%d", NO_ANSWER));
    return arena_strdup(emitter->trial->arena, list->str);
}
