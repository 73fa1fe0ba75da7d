#include "oracle/trial.h"

#include "model/forms.h"
#include "model/ipo.h"
#include "oracle/objects.h"

/*
 * Past this many leaves a value is copied whole in every style, to keep the source small. Members
 * that do not fill whole bytes have more to hide, so their records may have more.
 */
enum { MOST_LEAVES = 8, MOST_LEAVES_WITH_BITS = 64 };

const char *style_name(enum style style)
{
    static const char *const names[STYLE_COUNT] = {"copy",     "leaves",  "widen",   "narrow",
                                                   "pressure", "va_copy", "va_list", "x=f(x)",
                                                   "x=f(&x)",  "forward"};

    return names[style];
}

static int find_sharer(enum style style, const struct signature *signature)
{
    const struct type *wanted =
        style == STYLE_SELF ? signature->result : type_scalar(SCALAR_POINTER);

    for (unsigned i = 0; (style == STYLE_SELF || style == STYLE_ADDRESS) && i < signature->n_named;
         i++)
        if (!signature->params[i].marks && type_equal(signature->params[i].type, wanted))
            return (int)i;
    return NO_SHARER;
}

bool style_applies(enum style style, const struct signature *signature)
{
    if (style == STYLE_SELF || style == STYLE_ADDRESS || style == STYLE_FORWARD)
        return !signature->marks && type_is_record(type_bare(signature->result)) &&
               (style == STYLE_FORWARD || find_sharer(style, signature) != NO_SHARER);
    if (style == STYLE_VA_COPY || style == STYLE_VA_LIST)
        return signature->n_params > signature->n_named;
    if (style == STYLE_LEAVES)
        return signature_traits(signature) & (HAS(STRUCT) | HAS(UNION));
    return true;
}

unsigned styles_applying(const struct signature *signature)
{
    unsigned styles = 0;

    for (unsigned style = 0; style < STYLE_COUNT; style++)
        styles |= style_applies(style, signature) ? STYLE_BIT(style) : 0;
    return styles;
}

/*
 * One signature in this many is tested leaf by leaf. For records, that style takes three times as
 * long to compile as a copy, and pressure six times. It is most useful where members do not fill
 * whole bytes, so those get it more often.
 */
static unsigned leaf_period(trait_set traits)
{
    if (traits & (HAS(BITFIELD) | HAS(BITINT)) || !(traits & (HAS(STRUCT) | HAS(UNION))))
        return 2;
    return traits & ~features_plain() & ~MECHANISM_TRAITS ? 6 : 14;
}

enum style style_draw(const struct signature *signature, uint64_t index)
{
    static const enum style by_leaves[] = {STYLE_WIDEN, STYLE_NARROW, STYLE_LEAVES, STYLE_NARROW,
                                           STYLE_WIDEN};
    static const enum style variadic[] = {STYLE_COPY, STYLE_VA_COPY, STYLE_VA_LIST};
    /*
     * A shard takes every Nth index. The cycle of styles has a prime length, so that each shard
     * meets every style.
     */
    trait_set traits = signature_traits(signature);
    unsigned turn = index % 173, period = leaf_period(traits);

    if (turn == 20 || (signature->marks & MARKED(IR_RETURNS_ARGUMENT) && turn % 6 == 2))
        return STYLE_PRESSURE;
    /* These are about which registers a callee keeps. */
    if (traits & (SCALABLE_TRAITS | HAS(PRESERVE) | HAS(PCS) | HAS(RVV_CC) | HAS(REGCALL)) &&
        turn % 4 == 2)
        return STYLE_PRESSURE;
    /* The style in which the extension of a result can be observed. */
    if (signature->marks & MARKED(IR) && turn % 4 == 0)
        return STYLE_NARROW;
    if (turn % period == 1)
        return by_leaves[turn / period % G_N_ELEMENTS(by_leaves)];
    /* The first two cost no more than a copy. */
    for (enum style style = STYLE_SELF; style <= STYLE_FORWARD; style++)
        if (turn % 7 < (style == STYLE_FORWARD ? 1 : 5) && style_applies(style, signature))
            return style;
    return style_applies(STYLE_VA_LIST, signature) ? variadic[turn % G_N_ELEMENTS(variadic)]
                                                   : STYLE_COPY;
}

const char *value_name(struct arena *arena, const struct signature *signature, int value)
{
    if (value == LIVE_VALUE)
        return "live";
    return value == (int)signature->n_params ? "result" : arena_printf(arena, "p%d", value);
}

static const struct layout *scalar_layout(const struct trial *trial, enum scalar scalar)
{
    return layout_of(trial->arena, trial->target->model, type_scalar(scalar), NULL);
}

static void add_cell(struct trial *trial, struct cell cell)
{
    unsigned size = MAX(cell.sent->size, cell.seen->size);
    unsigned align =
        MAX(MAX(cell.sent->align, layout_bare(cell.sent)->align), MAX(cell.seen->align, 8));

    /* A compiler may align a type more than the document does, so align its cell generously. */
    while (align < MIN(size, 64) && (align < 16 || cell.sent->traits & HAS(VECTOR)))
        align *= 2;
    cell.offset = round_up(trial->buffer_size, align);
    trial->buffer_size = cell.offset + round_up(size, 8);
    trial->sent = MAX(trial->sent, align);
    *ARENA_PUSH(trial->arena, trial->cells, trial->n_cells) = cell;
}

/*
 * Reading an atomic member would be an atomic operation, and a test of the runtime library. The
 * fields of an enum have no names by which to read them.
 */
static bool goes_by_leaves(const struct trial *trial, const struct value *value, mark_set marks)
{
    bool has_bits = value->source->traits & (HAS(BITFIELD) | HAS(BITINT));

    /* No pass promotes a pointer to a record that is copied whole. */
    bool is_wanted =
        (trial->style >= STYLE_LEAVES && trial->style <= STYLE_NARROW) || marks & IPO_POINTER_MARKS;

    return is_wanted && value->n_leaves &&
           value->n_leaves <= (has_bits ? MOST_LEAVES_WITH_BITS : MOST_LEAVES) &&
           !(signature_marks(trial->signature, (unsigned)(value - trial->values)) &
             MARKED(SWIFT_ERROR)) &&
           !object_goes_whole(trial->signature, value->source->type) &&
           value->source == value->passed && !(value->source->traits & (HAS(ATOMIC) | HAS(TAGGED)));
}

static void add_value_cells(struct trial *trial, unsigned index)
{
    const struct value *value = &trial->values[index];
    enum side receiver = index < trial->signature->n_params ? SIDE_CALLEE : SIDE_CALLER;
    mark_set marks = signature_marks(trial->signature, index);
    bool by_leaves = goes_by_leaves(trial, value, marks);

    trial->masks[index] = arena_alloc(trial->arena, value->passed->size);
    for (unsigned i = 0; i < value->n_leaves; i++) {
        const struct leaf *leaf = &value->leaves[i];
        struct cell cell = {(int)index,   leaf, receiver, leaf->layout,
                            leaf->layout, 0,    false,    ROLE_VALUE};

        /* Nobody knows beforehand what &x is. */
        if ((by_leaves && !leaf->is_active) ||
            (trial->style == STYLE_ADDRESS && (int)index == trial->sharer))
            continue;
        leaf_mark(leaf, trial->masks[index]);
        trial->n_leaves += !(marks & IPO_UNREAD_MARKS);
        if (!by_leaves)
            continue;

        bool is_narrow = type_is_integer(leaf->layout->type) && leaf->span.width < 64;

        if (is_narrow && trial->style == STYLE_NARROW)
            cell.sent = scalar_layout(trial, SCALAR_LLONG);
        if (is_narrow && (trial->style == STYLE_WIDEN || trial->dry_run.kind))
            cell.seen = scalar_layout(trial, SCALAR_LLONG);
        add_cell(trial, cell);
    }
    if (by_leaves || value->passed->type->kind == TYPE_VOID)
        return;

    const struct data_model *model = trial->target->model;

    add_cell(trial, (struct cell){.value = (int)index,
                                  .receiver = receiver,
                                  .sent = object_cell_layout(trial->arena, model, value->source),
                                  .seen = object_cell_layout(trial->arena, model, value->passed)});
}

static void add_object_cells(struct trial *trial, unsigned value)
{
    for (enum cell_role role = ROLE_VALUE + 1; role < ROLE_COUNT; role++) {
        if (!object_has_cell(trial->signature, value, role))
            continue;

        const struct layout *layout =
            scalar_layout(trial, role >= ROLE_CALLER_DESTROYED ? SCALAR_UCHAR : SCALAR_POINTER);

        add_cell(trial,
                 (struct cell){.value = (int)value, .sent = layout, .seen = layout, .role = role});
    }
}

static void add_live_cells(struct trial *trial, enum side side, const struct type *type,
                           unsigned count)
{
    const struct layout *layout = layout_of(trial->arena, trial->target->model, type, NULL);

    while (count--)
        add_cell(trial,
                 (struct cell){LIVE_VALUE, NULL, side, layout, layout, 0, false, ROLE_VALUE});
}

/* One register's worth, of numbers or of a predicate. */
static const struct type *scalable_register(const struct trial *trial, enum scalar lane)
{
    bool is_rvv = trial->target->model->scalable.traits & HAS(RVV);

    return type_new(trial->arena, (struct type){.kind = TYPE_VECTOR,
                                                .element = type_scalar(lane),
                                                .count = 1,
                                                .form = is_rvv ? FORM_RVV : FORM_SVE,
                                                .length = trial->target->machine->vector_length,
                                                .eighths = is_rvv ? WHOLE_REGISTER : 0});
}

/* A caller only has to run out of callee-saved registers. */
static void add_pressure(struct trial *trial, enum side side)
{
    enum { SCALABLE_VECTORS = 32, PREDICATES = 16 };
    const struct machine *machine = trial->target->machine;
    unsigned share = side == SIDE_CALLER ? 2 : 1;

    add_live_cells(trial, side, type_scalar(SCALAR_POINTER),
                   side == SIDE_CALLER ? machine->integer_pressure * 2 / 3
                                       : machine->integer_pressure);
    add_live_cells(trial, side, type_scalar(SCALAR_DOUBLE), machine->float_pressure / share);
    if (!machine->vector_length)
        return;
    add_live_cells(trial, side, scalable_register(trial, SCALAR_INT), SCALABLE_VECTORS / share);
    if (trial->target->model->scalable.traits & HAS(SVE))
        add_live_cells(trial, side, scalable_register(trial, SCALAR_BOOL), PREDICATES);
}

static void send_leaf(const struct cell *cell, const uint8_t *bytes, uint8_t *to)
{
    const struct leaf *leaf = cell->leaf;
    struct bit_span whole = {0, 8 * cell->sent->size, leaf->span.big_endian};

    /* Unlike a number, a vector has its unused bits at the end, in either byte order. */
    if (leaf->layout->type->kind == TYPE_VECTOR) {
        memcpy(to, bytes + leaf->span.offset / 8, cell->sent->size);
        return;
    }
    leaf_extend(leaf, bytes, to, whole);
    if (cell->sent == leaf->layout)
        return;
    /*
     * Fill the high bits with junk, which the sender has to drop when it narrows the value. A _Bool
     * becomes true if any bit is set, so for that type move its one bit into the high part instead.
     */
    if (leaf_is_bool(leaf)) {
        bit_set(to, whole, 8, bit_get(to, whole, 0));
        bit_set(to, whole, 0, false);
    } else {
        bits_scramble(to, whole, leaf->span.width);
    }
}

static void fill_sent(struct trial *trial, unsigned *next_byte)
{
    for (unsigned set = 0; set < VALUE_SETS; set++)
        trial->sent_bytes[set] = arena_alloc(trial->arena, trial->buffer_size);
    for (unsigned i = 0; i < trial->n_cells; i++) {
        const struct cell *cell = &trial->cells[i];
        struct value value = cell->value == LIVE_VALUE
                                 ? value_new(trial->arena, trial->target->model, cell->sent,
                                             cell->sent, NULL, next_byte)
                                 : trial->values[cell->value];

        for (unsigned set = 0; set < VALUE_SETS; set++) {
            uint8_t *to = trial->sent_bytes[set] + cell->offset;

            if (cell->leaf)
                send_leaf(cell, value.bytes[set], to);
            else if (cell->role == ROLE_VALUE)
                memcpy(to, value.source_bytes[set], cell->sent->size);
        }
    }
}

static struct trial *make_trial(struct arena *arena, const struct call *call, enum style style,
                                const uint8_t *const *stored, struct dry_run dry_run)
{
    const struct data_model *model = call->target->model;
    struct trial *trial = ARENA_NEW(arena, struct trial, 1);
    unsigned next_byte = 0;
    unsigned handed_back =
        signature_find(call->signature, MARKED(IPO_HANDED_BACK) | MARKED(RETURNED));

    *trial = (struct trial){
        .arena = arena,
        .target = call->target,
        .signature = call->signature,
        .style = style,
        .dry_run = dry_run,
        .sharer = find_sharer(style, call->signature),
        .has_reader = style == STYLE_VA_LIST || style == STYLE_FORWARD || call->onward,
        .values = ARENA_NEW(arena, struct value, call->n_params + 1),
        .masks = ARENA_NEW(arena, uint8_t *, call->n_params + 1),
        .sent = 64,
        .facts = model->n_measured ? (struct facts){0} : layout_facts(arena, call),
    };
    for (size_t i = 0; i <= call->n_params; i++) {
        const struct type *type = signature_value(call->signature, (unsigned)i);
        const struct layout *passed = call->args[i].declared;
        const struct layout *source =
            passed->type == type ? passed : layout_of(arena, model, type, NULL);

        trial->values[i] = value_new(arena, model, source, passed,
                                     stored ? stored + i * VALUE_SETS : NULL, &next_byte);
        if (i == call->n_params)
            trial->values[i] = trial->values[handed_back];
        trial->total_size += round_up(passed->size, 8) + passed->align;
        add_value_cells(trial, (unsigned)i);
    }

    unsigned error = signature_find(call->signature, MARKED(SWIFT_ERROR));

    if (error < call->n_params)
        add_cell(trial, (struct cell){(int)error, NULL, SIDE_CALLER, trial->values[error].source,
                                      trial->values[error].source, 0, true, ROLE_VALUE});
    /*
     * The caller also stores the returned argument after the call. That argument equals the result,
     * so it gets a second cell with the result's value.
     */
    if (call->signature->marks & MARKED(IR_RETURNS_ARGUMENT))
        add_cell(trial, (struct cell){.value = (int)call->n_params,
                                      .receiver = SIDE_CALLER,
                                      .sent = call->result->declared,
                                      .seen = call->result->declared});
    for (unsigned i = 0; i <= call->n_params; i++)
        add_object_cells(trial, i);
    if (style == STYLE_PRESSURE) {
        add_pressure(trial, SIDE_CALLEE);
        add_pressure(trial, SIDE_CALLER);
    }
    trial->seen = round_up(trial->sent + trial->buffer_size, trial->sent);
    fill_sent(trial, &next_byte);
    return trial;
}

bool trial_sets_patterns(const struct trial *trial)
{
    for (unsigned i = 0; trial->signature->marks & MARKED(CXX) && i < trial->facts.count; i++)
        if (trial->facts.items[i].kind == FACT_BITS)
            return true;
    return false;
}

struct trial *trial_new(struct arena *arena, const struct call *call, enum style style,
                        const uint8_t *const *stored)
{
    return make_trial(arena, call, style, stored, (struct dry_run){0});
}

struct trial *dry_trial_new(struct arena *arena, const struct call *call, enum style style,
                            struct dry_run dry_run)
{
    return make_trial(arena, call, style, NULL, dry_run);
}
