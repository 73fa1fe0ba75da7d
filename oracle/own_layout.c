#include "oracle/own_layout.h"

#include "model/validate.h"

enum { TOO_FEW_BITS = -1, SCATTERED_BITS = -2 };

struct measuring {
    struct arena *arena;
    const struct run *run;
    struct data_model *model;
    bool only_alignments;
    const struct expectation *next; /* about the next member of the record in hand */
};

static unsigned answer_in(const struct run *run, const struct expectation *expectation)
{
    return record_word(run->script, &run->record, expectation->address);
}

/* Where the bit-field starts in its record, if its pattern is one run of the right width. */
static int first_bit_in(const struct run *run, const struct expectation *expectation)
{
    const uint8_t *bytes = record_at(run->script, &run->record, expectation->address);
    bool big_endian = run->script->trial->target->model->big_endian;
    unsigned count = 0, last = 0;
    int first = 0;

    for (unsigned bit = 0, end = 8 * answer_size(run, expectation); bit < end; bit++)
        if (bit_get(bytes, (struct bit_span){bit, 1, big_endian}, 0)) {
            first = count++ ? first : (int)bit;
            last = bit;
        }
    if (count < expectation->fact->width)
        return TOO_FEW_BITS;
    return count == expectation->fact->width && last - (unsigned)first + 1 == count
               ? first + 8 * (int)expectation->start
               : SCATTERED_BITS;
}

/*
 * No layout gives a bit-field fewer bits than its width, so such a pattern only shows a wrong
 * initialiser. So do scattered bits, but for a compiler that is to blame for its layout, of which
 * nothing is assumed.
 */
static bool shows_no_place(const struct run *run, const struct expectation *expectation)
{
    int first = first_bit_in(run, expectation);

    return first == TOO_FEW_BITS || (first == SCATTERED_BITS && expectation->rule->unspecified);
}

static bool differs_only_in_alignments(const struct run *run)
{
    for (unsigned i = 0; i < run->script->n_expectations; i++) {
        const struct expectation *expectation = &run->script->expectations[i];
        const struct fact *fact = expectation->fact;

        if (fact->owner && fact->kind != FACT_ALIGN &&
            !expectation_met(run->script, expectation, &run->record) &&
            !(fact->kind == FACT_BITS && shows_no_place(run, expectation)))
            return false;
    }
    return true;
}

/*
 * Gives the record's members their measured offsets, in the order of oracle/facts.c. Those of an
 * anonymous member's members count from the outer record, so that member is put at its start.
 */
static bool place_members(struct measuring *measuring, struct layout *record,
                          const struct layout *documented)
{
    unsigned count = record->type->n_members;
    struct field *fields = arena_copy(measuring->arena, record->fields, count * sizeof *fields);

    record->fields = fields;
    for (struct field *field = fields; field < fields + count; field++) {
        const struct member *member = field->member;
        const struct field *expected = &documented->fields[field - fields];
        int64_t offset = expected->bit_offset;

        if (member->kind == MEMBER_ANONYMOUS) {
            struct layout *inner = arena_copy(measuring->arena, field->layout, sizeof *inner);

            inner->size = measuring->only_alignments ? expected->layout->size : record->size;
            offset = measuring->only_alignments ? offset : 0;
            field->layout = field->whole = inner;
            if (!place_members(measuring, inner, expected->layout))
                return false;
        } else if (!measuring->only_alignments && member_has_fact(record->type, member)) {
            offset = member->kind == MEMBER_BITFIELD
                         ? first_bit_in(measuring->run, measuring->next++)
                         : 8 * (int64_t)answer_in(measuring->run, measuring->next++);
        } else if (!measuring->only_alignments && member->kind != MEMBER_UNNAMED) {
            /* Its place is not known, so its bytes are not compared. */
            field->layout = field->whole =
                layout_of(measuring->arena, measuring->model, type_void(), NULL);
            offset = 0;
        }

        unsigned width =
            member_is_bitfield(member) ? field_value_bits(field) : 8 * field->layout->size;

        if (member->kind != MEMBER_UNNAMED && (offset < 0 || offset + width > 8 * record->size))
            return false;
        field->bit_offset = (unsigned)offset;
    }
    return true;
}

/* False if no value of the type can be made with that size. */
static bool resize(struct layout *layout, unsigned size)
{
    const struct type *type = layout->type;
    unsigned before = layout->size;

    layout->size = size;
    if (size == before || type_is_record(type))
        return true;
    if (type->kind == TYPE_ENUM) {
        layout->bits = 8 * size;
        return size == 1 || size == 2 || size == 4 || size == 8;
    }
    /* A pair only carries the bits across, so any format of about that size will do. */
    if (type->kind == TYPE_SCALAR && type->scalar == SCALAR_LDOUBLE) {
        layout->format = size == 8 ? FLOAT_DOUBLE : FLOAT_EXTENDED;
        return size == 8 || size == 12 || size == 16;
    }
    return type->kind == TYPE_BITINT ? 8 * size >= layout->bits
                                     : type->kind == TYPE_ATOMIC && size > before;
}

/* A type's facts are those of its members, then its size, and last its alignment. */
static bool measure(struct measuring *measuring, const struct expectation *of_align)
{
    const struct layout *documented = of_align->fact->owner;
    const struct layout *derived =
        layout_of(measuring->arena, measuring->model, documented->type, NULL);
    unsigned size = answer_in(measuring->run, of_align - 1);
    unsigned align = answer_in(measuring->run, of_align);

    if (!derived || size > LIMIT_OBJECT_SIZE || !align || align & (align - 1) ||
        align > LIMIT_ALIGNMENT)
        return false;

    struct layout *layout = arena_copy(measuring->arena, derived, sizeof *derived);

    if (layout->align != align)
        layout->natural_align = layout->type->align ? MIN(layout->natural_align, align) : align;
    layout->align = align;
    measuring->next = of_align - 1;
    while (measuring->next > measuring->run->script->expectations &&
           measuring->next[-1].fact->owner == documented)
        measuring->next--;
    if (!resize(layout, size) ||
        (type_is_record(layout->type) && !place_members(measuring, layout, documented)))
        return false;
    *ARENA_PUSH(measuring->arena, measuring->model->measured, measuring->model->n_measured) =
        layout;
    return true;
}

static bool values_fit(struct arena *arena, const struct data_model *model,
                       const struct signature *signature)
{
    unsigned total = 0;

    for (unsigned i = 0; i <= signature->n_params; i++) {
        const struct layout *layout = layout_of(arena, model, signature_value(signature, i), NULL);

        if (!layout)
            return false;
        total += round_up(MAX(layout->size, 1), layout->align);
    }
    return total <= LIMIT_CALL_SIZE;
}

const struct own_layout *own_layout_of(const struct run *run)
{
    const struct script *script = run->script;
    const struct trial *trial = script->trial;
    struct own_layout *own = ARENA_NEW(trial->arena, struct own_layout, 1);
    struct measuring measuring = {
        .arena = trial->arena,
        .run = run,
        .model = arena_copy(trial->arena, trial->target->model, sizeof(struct data_model)),
        .only_alignments = differs_only_in_alignments(run),
    };

    /* Each type is built from those before it, and a scalar may come after a record that has it. */
    for (unsigned pass = 0; pass < 2; pass++)
        for (unsigned i = 0; i < script->n_expectations; i++) {
            const struct fact *fact = script->expectations[i].fact;

            if (fact->owner && fact->kind == FACT_ALIGN &&
                (fact->owner->type->kind != TYPE_SCALAR) == pass &&
                !measure(&measuring, &script->expectations[i]))
                return NULL;
        }
    *own = (struct own_layout){trial->target, *trial->target, measuring.only_alignments};
    own->target.model = measuring.model;
    return values_fit(trial->arena, measuring.model, trial->signature) ? own : NULL;
}

bool layouts_are_alike(const struct run *a, const struct run *b)
{
    for (unsigned i = 0; i < a->script->n_expectations; i++) {
        const struct expectation *expectation = &a->script->expectations[i];

        if (expectation->fact->owner && answers_differ(a, b, expectation))
            return false;
    }
    return true;
}

/* The document's placement then only says whether the options of two parties go together. */
static struct call *leave_unplaced(struct call *call, const struct target *target)
{
    call->target = target;
    call->is_unplaced = true;
    for (unsigned i = 0; i <= call->n_params; i++) {
        struct arg *arg = &call->args[i];

        arg->declared =
            layout_of(call->arena, target->model, signature_value(call->signature, i), NULL);
        if (arg->is_variadic)
            arg->declared = layout_promoted(call->arena, target->model, arg->declared);
        arg->layout = layout_bare(arg->declared);
    }
    return call;
}

struct call *own_layout_classify(struct arena *arena, const struct own_layout *layout,
                                 unsigned options, const struct signature *signature)
{
    struct call *documented = classify(arena, layout->documented, options, signature, NULL);
    struct call *call =
        layout->only_alignments ? classify(arena, &layout->target, options, signature, NULL) : NULL;

    if (!call)
        return leave_unplaced(documented, &layout->target);
    call->has_two_readings =
        !call_equal(call, documented) || call->stack_align != documented->stack_align;
    /* An alignment is measured on a member, and a compiler may give a whole object less. */
    for (unsigned i = 0; i <= call->n_params; i++)
        call->args[i].pointee_align =
            MIN(call->args[i].pointee_align, documented->args[i].declared->align);
    return call;
}
