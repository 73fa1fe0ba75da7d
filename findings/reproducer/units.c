/* A reproducer's code under test, in which every cell is a global with a telling name. */
#include "findings/reproducer/parts.h"
#include "gen/emit/ipo.h"
#include "model/forms.h"
#include "model/ipo.h"
#include "oracle/objects.h"

#include <string.h>

struct unit_writer {
    struct emitter emitter; /* first, so that its callbacks can find the rest */
    struct unit *unit;
    GString *globals;
    struct unit_table table;
};

const char *slot_name(unsigned slot)
{
    return slot == SLOT_CALLEE ? "callee_address" : "reader_address";
}

const char *pattern_name(struct arena *arena, const struct trial *trial, const struct fact *fact)
{
    return arena_printf(arena, "bits_%td", fact - trial->facts.items);
}

/* Returns false if the unit has it already. */
static bool add_symbol(struct unit_writer *writer, struct symbol symbol, struct table_item item)
{
    struct arena *arena = writer->emitter.speller.arena;
    struct unit *unit = writer->unit;

    for (unsigned i = 0; i < unit->n_symbols; i++)
        if (g_str_equal(unit->symbols[i].name, item.name))
            return false;
    symbol.name = item.name;
    *ARENA_PUSH(arena, unit->symbols, unit->n_symbols) = symbol;
    *ARENA_PUSH(arena, writer->table.items, writer->table.count) = item;
    return true;
}

bool cells_share_array(const struct cell *a, const struct cell *b)
{
    return a->value == LIVE_VALUE && b->value == LIVE_VALUE && a->receiver == b->receiver &&
           type_equal(a->sent->type, b->sent->type);
}

/* There are dozens of live values, so each side has one array for each of their types. */
static struct symbol live_symbol(struct arena *arena, const struct trial *trial,
                                 const struct cell *cell, bool is_sent)
{
    const struct cell *first = cell, *end = cell;
    const char *name =
        arena_printf(arena, "%s_%s_%s", is_sent ? "sent" : "seen",
                     entry_name(cell->receiver == SIDE_CALLER ? ENTRY_CALLER : ENTRY_CALLEE),
                     cell->sent->format               ? "doubles"
                     : !cell->sent->element           ? "pointers"
                     : type_is_mask(cell->sent->type) ? "predicates"
                                                      : "vectors");

    while (first > trial->cells && cells_share_array(first - 1, cell))
        first--;
    while (end < trial->cells + trial->n_cells && cells_share_array(end, cell))
        end++;
    return (struct symbol){name, first, is_sent, (unsigned)(end - first)};
}

struct symbol cell_symbol(struct arena *arena, const struct trial *trial, const struct cell *cell,
                          bool is_sent)
{
    if (cell->value == LIVE_VALUE)
        return live_symbol(arena, trial, cell, is_sent);

    g_autoptr(GString) text = g_string_new(is_sent ? "sent_" : "seen_");

    g_string_append(text, value_name(arena, trial->signature, cell->value));
    g_string_append(text, cell->is_echo ? "_afterwards" : "");
    g_string_append(text, cell_role_suffix(cell->role));
    for (const char *path = cell->leaf ? cell->leaf->path : ""; *path; path++)
        if (*path != ']')
            g_string_append_c(text, g_ascii_isalnum(*path) ? *path : '_');
    return (struct symbol){arena_strdup(arena, text->str), cell, is_sent, 0};
}

static const char *use_global(struct emitter *emitter, struct symbol symbol, struct global global)
{
    struct unit_writer *writer = (struct unit_writer *)emitter;

    if (add_symbol(writer, symbol, global.item))
        g_string_append(writer->globals, global.definition);
    return global.use;
}

static const char *cell_as_global(struct emitter *emitter, const struct cell *cell, bool is_sent)
{
    struct symbol symbol = cell_symbol(emitter->speller.arena, emitter->trial, cell, is_sent);

    return use_global(emitter, symbol,
                      emitter->dialect->language->cell_global(emitter, cell, symbol));
}

static const char *slot_as_global(struct emitter *emitter, unsigned slot, const char *type)
{
    return use_global(emitter, (struct symbol){0},
                      emitter->dialect->language->slot_global(emitter, slot_name(slot), type));
}

static void add_entry(struct unit_writer *writer, enum entry entry)
{
    struct emitter *emitter = &writer->emitter;
    const struct trial *trial = emitter->trial;

    if (entry != ENTRY_CALLEE || !ipo_is_private(trial->signature))
        add_symbol(writer, (struct symbol){0}, entry_item(emitter, entry));
    emitter->dialect->entries[entry](emitter);
    g_string_append_c(emitter->code, '\n');
    for (unsigned i = 0; entry == ENTRY_FACTS && i < trial->facts.count; i++)
        if (trial->facts.items[i].kind == FACT_BITS)
            add_symbol(writer, (struct symbol){0},
                       (struct table_item){.name = pattern_name(emitter->speller.arena, trial,
                                                                &trial->facts.items[i]),
                                           .kind = ITEM_OBJECT});
    if (entry == ENTRY_FACTS && trial_sets_patterns(trial))
        add_symbol(writer, (struct symbol){0}, (struct table_item){.name = PATTERN_SETTER});
}

/* Moves on from one file to two, which share the types and the globals. */
static void set_callee_apart(struct unit_writer *writer, const char *types)
{
    struct arena *arena = writer->emitter.speller.arena;
    const struct dialect *dialect = writer->emitter.dialect;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) declarations = g_string_new(writer->globals->str);

    g_string_replace(declarations, "static ", "extern ", 0);
    g_string_replace(writer->globals, "static ", "", 0);
    emit_ipo_opening(text, dialect, NO_TABLE);
    writer->unit->apart_file = arena_printf(arena, "callee.%s", dialect->extension);
    writer->unit->apart_text = arena_printf(arena, "%s%s\n%s\n%s", text->str, types,
                                            declarations->str, writer->emitter.apart->str);
}

const struct dialect *party_dialect(const struct reproduction *reproduction, unsigned party)
{
    return reproduction->test->parties[party].source->dialect;
}

/* `entries` has a bit for each `enum entry` to define. */
static void add_unit(struct reproduction *reproduction, const char *name, unsigned party,
                     unsigned entries)
{
    const struct trial *trial = reproduction->test->trial;
    const struct dialect *dialect = party_dialect(reproduction, party);
    unsigned number = reproduction->n_units++;
    struct unit *unit = &reproduction->units[number];
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) globals = g_string_new(NULL);
    g_autoptr(GString) code = g_string_new(NULL);
    g_autoptr(GString) apart = g_string_new(NULL);
    struct unit_writer writer = {
        .emitter = {.dialect = dialect,
                    .trial = trial,
                    .speller = dialect_speller(dialect, trial, reproduction->arena, text),
                    .code = code,
                    .apart = apart,
                    .cell = cell_as_global,
                    .slot = slot_as_global},
        .unit = unit,
        .globals = globals,
        .table = {.number = number,
                  .comment = reproduction->run
                                 ? "main.c reaches all of the above through this table."
                                 : "This keeps all of the above from being optimised away."},
    };

    *unit = (struct unit){.name = name, .party = party};
    unit->file = arena_printf(reproduction->arena, "%s.%s", name, dialect->extension);
    /* This numbers the types as the finding's declaration does. */
    spell_prototype(&writer.emitter.speller, trial->signature, "f");
    spell_varargs(&writer.emitter.speller, trial->signature);
    if (!dialect->language->syntax)
        g_string_truncate(text, 0);
    for (enum entry entry = ENTRY_CALLER; entry < ENTRY_PATTERNS; entry++)
        if (entries & 1U << entry)
            add_entry(&writer, entry);
    if (apart->len)
        set_callee_apart(&writer, text->str);
    if (dialect->is_internal) {
        g_autoptr(GString) opening = g_string_new(NULL);

        emit_ipo_opening(opening, dialect, (int)number);
        g_string_prepend(text, opening->str);
    }

    PRINT(text, "%s%s%s%s", text->len ? "\n" : "", globals->str, globals->len ? "\n" : "",
          code->str);
    dialect->language->table(text, &writer.table);
    unit->text = arena_strdup(reproduction->arena, text->str);
    if (dialect->enclose) {
        g_autofree char *whole = dialect->enclose(unit->text, number);

        unit->text = arena_strdup(reproduction->arena, whole);
    }
    unit->speller = writer.emitter.speller;
    unit->speller.definitions = NULL; /* every type has its name by now */
}

/* Gives the last unit the very text that its party got in the batch. */
static void take_batch_text(struct reproduction *reproduction)
{
    unsigned number = reproduction->n_units - 1;
    struct unit *unit = &reproduction->units[number];
    const struct trial_source *source = reproduction->test->parties[unit->party].source;
    g_autofree char *text = emit_unit(source->dialect, &source, 1, number);
    g_autofree char *apart = source->apart ? emit_callees_apart(source->dialect, &source, 1) : NULL;

    unit->text = arena_strdup(reproduction->arena, text);
    if (apart)
        unit->apart_text = arena_strdup(reproduction->arena, apart);
}

static void add_failing_unit(struct reproduction *reproduction)
{
    unsigned all = (1U << ENTRY_PATTERNS) - 1;

    add_unit(reproduction, "input", reproduction->accused,
             reproduction->test->trial->has_reader ? all : all & ~(1U << ENTRY_READER));
    if (reproduction->is_verbatim)
        take_batch_text(reproduction);
}

static void add_layout_units(struct reproduction *reproduction)
{
    const struct fault *fault = reproduction->fault;
    /* g++ forgets a typedef's alignment once a value of the type has been assigned. */
    unsigned uses = reproduction->is_verbatim ? 1U << ENTRY_CALLER | 1U << ENTRY_CALLEE : 0;

    add_unit(reproduction, "layout", reproduction->accused, uses | 1U << ENTRY_FACTS);
    if (!fault->other_run)
        return;

    unsigned party = fault->run->callee + fault->other_run->callee - reproduction->accused;

    if (party_dialect(reproduction, party) != party_dialect(reproduction, reproduction->accused)) {
        add_unit(reproduction, "other", party, 1U << ENTRY_FACTS);
        return;
    }

    struct unit *other = &reproduction->units[reproduction->n_units++];

    *other = reproduction->units[0];
    other->text = NULL;
    other->party = party;
}

/* The batch's own text, whose cells lie in the guest's memory. Its table has all the entries. */
static void make_verbatim(struct reproduction *reproduction, unsigned entries)
{
    struct unit *unit = &reproduction->units[reproduction->n_units - 1];

    take_batch_text(reproduction);
    unit->n_symbols = 0;
    for (enum entry entry = ENTRY_CALLER; entry < ENTRY_FACTS; entry++)
        *ARENA_PUSH(reproduction->arena, unit->symbols, unit->n_symbols) = (struct symbol){
            .name = arena_printf(reproduction->arena, entries & 1U << entry ? "%s" : "unused_%s",
                                 entry_name(entry))};
}

static void add_call_units(struct reproduction *reproduction)
{
    const struct run *run = reproduction->run;
    unsigned entries[2] = {0};

    for (unsigned i = 0; i < run->script->n_steps; i++) {
        const struct step *step = &run->script->steps[i];

        if (step->code == STEP_ENTRY)
            entries[step->from & 1] |= 1U << (step->from >> 1);
    }
    for (enum side side = SIDE_CALLER; side <= SIDE_CALLEE; side++) {
        if (!entries[side])
            continue;
        add_unit(reproduction, side == SIDE_CALLER ? "caller" : "callee",
                 side == SIDE_CALLER ? run->caller : run->callee, entries[side]);
        if (reproduction->is_verbatim)
            make_verbatim(reproduction, entries[side]);
    }
}

void reproduction_add_units(struct reproduction *reproduction)
{
    reproduction->is_internal =
        ipo_is_internal(reproduction->test->signature) &&
        (!reproduction->run || reproduction->run->script->check != CHECK_LAYOUT);
    if (!reproduction->run)
        add_failing_unit(reproduction);
    else if (reproduction->run->script->check == CHECK_LAYOUT)
        add_layout_units(reproduction);
    else if (reproduction->is_internal)
        add_unit(reproduction, "caller", reproduction->accused,
                 1U << ENTRY_CALLER | 1U << ENTRY_CALLEE);
    else
        add_call_units(reproduction);
}
