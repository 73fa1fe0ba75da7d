#include "gen/emit.h"

#include <string.h>

#define PRINT(emitter, ...) g_string_append_printf((emitter)->code, __VA_ARGS__)

static const char *suffix(const struct emitter *emitter)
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

    if (!cell->leaf || cell->sent == cell->leaf->layout)
        return lvalue;
    return arena_printf(emitter->trial->arena, "(%s)%s", type_name(emitter, cell->leaf->layout),
                        lvalue);
}

/* Returns an expression for a value to send, after any statements that build it. */
static const char *build_value(struct emitter *emitter, unsigned value)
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

/* Stores a value that was received. `expression` is evaluated once. */
static void store_value(struct emitter *emitter, unsigned value, const char *expression)
{
    const struct cell *cell = first_cell(emitter->trial, value);
    const char *name = variable(emitter, value);

    if (!is_member(cell)) {
        PRINT(emitter, "    %s = %s;\n", emitter->cell(emitter, cell, false), expression);
        return;
    }
    if (strcmp(expression, name) != 0)
        PRINT(emitter, "    %s = %s;\n",
              declaration(emitter, emitter->trial->values[value].passed, name), expression);
    for (; cell; cell = next_cell(emitter->trial, cell))
        PRINT(emitter, "    %s = %s%s;\n", emitter->cell(emitter, cell, false), name,
              cell->leaf->path);
}

/* Volatile accesses keep their order, so all live values are held at once in between. */
static void move_live_values(struct emitter *emitter, enum side side, bool is_load)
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

static const char *prototype(struct emitter *emitter, const char *name)
{
    return spell_prototype(&emitter->speller, emitter->trial->signature,
                           arena_printf(emitter->trial->arena, "%s%s", name, suffix(emitter)));
}

void emit_caller(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;
    const char *type = arena_printf(emitter->trial->arena, "function%s", suffix(emitter));
    g_autoptr(GString) call = g_string_new(emitter->slot(emitter, SLOT_CALLEE, type));

    PRINT(emitter, "typedef %s;\n\n", prototype(emitter, "function"));
    PRINT(emitter, "static void caller%s(void)\n{\n", suffix(emitter));
    move_live_values(emitter, SIDE_CALLER, true);
    g_string_append_c(call, '(');
    for (unsigned i = 0; i < signature->n_params; i++)
        g_string_append(g_string_append(call, i ? ", " : ""), build_value(emitter, i));
    g_string_append_c(call, ')');
    if (signature->result->kind == TYPE_VOID)
        PRINT(emitter, "    %s;\n", call->str);
    else
        store_value(emitter, signature->n_params, call->str);
    move_live_values(emitter, SIDE_CALLER, false);
    PRINT(emitter, "}\n");
}

static const char *va_prefix(const struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;
    const char *prefix = target_convention(trial->target, trial->signature->convention)->va_prefix;

    return prefix ? prefix : "__builtin_";
}

static const char *next_argument(struct emitter *emitter, const char *list, unsigned value)
{
    return arena_printf(emitter->trial->arena, "__builtin_va_arg(%s, %s)", list,
                        type_name(emitter, emitter->trial->values[value].passed));
}

static void store_varargs(struct emitter *emitter, const char *list, unsigned from, unsigned to)
{
    for (unsigned i = from; i < to; i++)
        store_value(emitter, i, next_argument(emitter, list, i));
}

static void receive_varargs(struct emitter *emitter)
{
    const struct trial *trial = emitter->trial;
    unsigned first = trial->signature->n_named, end = trial->signature->n_params;
    const char *va = va_prefix(emitter);

    PRINT(emitter, "    %sva_list list;\n    %sva_start(list, p%u);\n", va, va, first - 1);
    if (trial->style == STYLE_VA_LIST) {
        const char *type = arena_printf(trial->arena, "reader_function%s", suffix(emitter));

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

void emit_callee(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;

    if (emitter->trial->style == STYLE_VA_LIST)
        PRINT(emitter, "typedef void reader_function%s(%sva_list);\n\n", suffix(emitter),
              va_prefix(emitter));
    PRINT(emitter, "static %s\n{\n", prototype(emitter, "callee"));
    move_live_values(emitter, SIDE_CALLEE, true);
    for (unsigned i = 0; i < signature->n_named; i++)
        store_value(emitter, i, variable(emitter, i));
    if (signature->n_params > signature->n_named)
        receive_varargs(emitter);
    move_live_values(emitter, SIDE_CALLEE, false);
    if (signature->result->kind != TYPE_VOID) {
        const char *result = build_value(emitter, signature->n_params);

        PRINT(emitter, "    return %s;\n", result);
    }
    PRINT(emitter, "}\n");
}

void emit_reader(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;

    PRINT(emitter, "static void reader%s(%sva_list list)\n{\n", suffix(emitter),
          va_prefix(emitter));
    store_varargs(emitter, "list", signature->n_named, signature->n_params);
    PRINT(emitter, "}\n");
}

void emit_facts(struct emitter *emitter)
{
    const struct facts *facts = &emitter->trial->facts;
    g_autoptr(GString) numbers = g_string_new(NULL);
    const char *end = suffix(emitter);

    for (unsigned i = 0; i < facts->count; i++) {
        const struct fact *fact = &facts->items[i];
        const char *type = type_name(emitter, fact->owner);

        if (fact->kind == FACT_BITS) {
            PRINT(emitter, "static const %s bits_%u%s = {.m%u = -1};\n", type, i, end,
                  fact->member);
        } else if (fact->kind == FACT_ALIGN && !fact->owner->element &&
                   !type_is_record(fact->owner->type)) {
            /* Not through a struct, or a compiler that packs all structs would fail here first. */
            g_string_append_printf(numbers, "    _Alignof(%s),\n", type);
        } else if (fact->kind == FACT_ALIGN) {
            /* Where it lands in a struct: _Alignof can report less than the compiler uses. */
            PRINT(emitter, "struct align_%u%s { char before; %s; };\n", i, end,
                  declaration(emitter, fact->owner, "it"));
            g_string_append_printf(numbers, "    __builtin_offsetof(struct align_%u%s, it),\n", i,
                                   end);
        } else if (fact->kind == FACT_SIZE) {
            g_string_append_printf(numbers, "    sizeof(%s),\n", type);
        } else {
            g_string_append_printf(numbers, "    __builtin_offsetof(%s, m%u),\n", type,
                                   fact->member);
        }
    }
    PRINT(emitter, "static const unsigned facts%s[] = {\n%s};\n", end,
          numbers->len ? numbers->str : "    0,\n");
}
