/*
 * C++ classes. One starts as a C value, and then takes a few steps that each add one thing: a base,
 * an empty part, a special member. Conventions look inside small classes only, and single out those
 * of one to four reals, so those are the usual start.
 */
#include "gen/draw/draw.h"
#include "model/cxx.h"
#include "model/validate.h"

enum { MAX_SIZE = 1024 };

static const struct type *with_marks(struct arena *arena, const struct type *record, mark_set marks)
{
    struct type copy = *record;

    copy.marks |= marks;
    return type_new(arena, copy);
}

static unsigned count_bases(const struct type *record)
{
    unsigned count = 0;

    while (count < record->n_members && member_is_base(&record->members[count]))
        count++;
    return count;
}

/* A base goes among the bases, and a member anywhere after them. */
static const struct type *with_part(struct drawing *drawing, const struct type *record,
                                    struct member part)
{
    unsigned n_bases = count_bases(record);
    unsigned at = member_is_base(&part) ? dice_below(drawing->dice, n_bases + 1)
                                        : dice_between(drawing->dice, n_bases, record->n_members);
    struct type twin = *part.type;

    for (unsigned i = 0; member_is_base(&part) && i < n_bases; i++)
        if (type_equal(record->members[i].type, part.type)) {
            twin.twin++;
            part.type = type_new(drawing->arena, twin);
        }
    return record_in_cxx(drawing->arena, record_splice(drawing->arena, record, at, 0, &part, 1));
}

static const struct type *class_around(struct drawing *drawing, const struct type *type,
                                       mark_set marks)
{
    return with_part(drawing, type_empty_class(), (struct member){.type = type, .marks = marks});
}

/* As a base, a member, or a member that may overlap others. */
static mark_set draw_role(struct drawing *drawing)
{
    static const mark_set roles[] = {MARKED(BASE), 0, MARKED(NO_UNIQUE_ADDRESS)};

    return roles[DICE_WEIGH(drawing->dice, W_PART_ROLE(drawing->allowed & HAS(NO_UNIQUE_ADDRESS)))];
}

static mark_set draw_special_members(struct dice *dice)
{
    static const mark_set copies[] = {0,
                                      MARKED(COPY_CONSTRUCTOR),
                                      MARKED(DEFAULTED_COPY),
                                      MARKED(DELETED_COPY),
                                      MARKED(DEFAULTED_COPY) | MARKED(NON_CONST_COPY),
                                      MARKED(COPY_CONSTRUCTOR) | MARKED(NON_CONST_COPY)};
    static const mark_set moves[] = {0, MARKED(MOVE_CONSTRUCTOR), MARKED(DEFAULTED_MOVE),
                                     MARKED(DELETED_MOVE)};
    static const mark_set destructors[] = {0, MARKED(USER_DESTRUCTOR),
                                           MARKED(DEFAULTED_DESTRUCTOR)};
    static const mark_set assignments[] = {0, MARKED(COPY_ASSIGNMENT), MARKED(DEFAULTED_ASSIGNMENT),
                                           MARKED(MOVE_ASSIGNMENT)};
    mark_set marks = copies[DICE_WEIGH(dice, W_COPY)];

    marks |= moves[DICE_WEIGH(dice, W_MOVE)];
    marks |= destructors[DICE_WEIGH(dice, W_DESTRUCTOR)];
    marks |= assignments[DICE_WEIGH(dice, W_ASSIGNMENT)];
    return marks ? marks : MARKED(USER_DESTRUCTOR);
}

static const struct type *draw_empty(struct drawing *drawing)
{
    struct type empty = *type_empty_class();

    switch (DICE_WEIGH(drawing->dice, W_EMPTY_CLASS)) {
    case 0:
        return type_empty_class();
    case 1:
        empty.twin = 1;
        break;
    case 2:
        empty.align = drawing->allowed & HAS(ALIGNED_RECORD)
                          ? 2U << DICE_WEIGH(drawing->dice, W_EMPTY_ALIGNMENT)
                          : 0;
        break;
    case 3:
        return with_part(drawing, draw_empty(drawing),
                         (struct member){.type = draw_empty(drawing), .marks = MARKED(BASE)});
    case 4:
        empty.kind = drawing->allowed & HAS(UNION) ? TYPE_UNION : TYPE_STRUCT;
        if (dice_percent(drawing->dice, P_UNION_OF_EMPTY))
            return with_part(drawing, &empty, (struct member){.type = type_empty_class()});
        break;
    default:
        empty.marks |= draw_special_members(drawing->dice);
    }
    return type_new(drawing->arena, empty);
}

static const struct type *draw_empty_array(struct drawing *drawing)
{
    static const unsigned lengths[] = {1, 1, 1, 2, 3, 8, 17, 32, 0};
    const struct type *element = draw_empty(drawing);

    return array_of(drawing->arena, element, DICE_PICK(drawing->dice, lengths));
}

static const struct type *add_empty(struct drawing *drawing, const struct type *record)
{
    struct member part = {0};
    struct type overlay;

    switch (DICE_WEIGH(drawing->dice, W_EMPTY_PART)) {
    case 0:
        part.marks = draw_role(drawing);
        part.type = draw_empty(drawing);
        record = with_part(drawing, record, part);
        if (!dice_percent(drawing->dice, P_EMPTY_TWICE))
            return record;
        part.marks = draw_role(drawing) & ~MARKED(BASE);
        return record_splice(drawing->arena, record, count_bases(record), 0, &part, 1);
    case 1:
        part.type = draw_empty_array(drawing);
        return with_part(drawing, record, part);
    default:
        overlay = record->n_members == 1 && !count_bases(record)
                      ? *record
                      : *struct_around(drawing->arena, record);
        overlay.kind = TYPE_UNION;
        part.type = draw_empty(drawing);
        return with_part(drawing, &overlay, part);
    }
}

/* The first few members move into a base. Done again, that makes a second base or a deeper one. */
static const struct type *split_off_base(struct drawing *drawing, const struct type *record)
{
    if (!record->n_members)
        return class_around(drawing, record, MARKED(BASE));

    unsigned first = dice_percent(drawing->dice, P_SECOND_BASE) ? count_bases(record) : 0;
    unsigned count =
        first < record->n_members ? dice_between(drawing->dice, 1, record->n_members - first) : 0;
    struct type base = {
        .kind = TYPE_STRUCT, .members = record->members + first, .n_members = count};
    const struct type *rest = record_splice(drawing->arena, record, first, count, NULL, 0);

    /* An attribute may go with the members, or stay on the derived class. */
    if (count == record->n_members && dice_percent(drawing->dice, P_WHOLE_BASE))
        return class_around(drawing, record, MARKED(BASE));
    return with_part(
        drawing, rest,
        (struct member){.type = record_in_cxx(drawing->arena, type_new(drawing->arena, base)),
                        .marks = MARKED(BASE)});
}

/* One thing that decides whether the class is a POD, or may be thought to. */
static const struct type *unsettle_pod(struct drawing *drawing, const struct type *record)
{
    static const mark_set choices[] = {
        MARKED(USER_CONSTRUCTOR),     MARKED(DEFAULTED_CONSTRUCTOR), MARKED(PRIVATE),
        MARKED(INITIALISER),          MARKED(COPY_ASSIGNMENT),       MARKED(DEFAULTED_COPY),
        MARKED(DEFAULTED_DESTRUCTOR), MARKED(DEFAULTED_ASSIGNMENT),  MARKED(VIRTUAL_FUNCTION)};
    mark_set mark = choices[DICE_WEIGH(drawing->dice, W_POD_MARK)];

    if (mark & marks_for(ON_RECORD) || !record->n_members)
        return with_marks(drawing->arena, record, mark & marks_for(ON_RECORD));

    struct member last = record->members[record->n_members - 1];

    last.marks |= mark;
    return record_with_member(drawing->arena, record, record->n_members - 1, last);
}

/* The record gets padding at its end, and becomes part of a class whose next member may fit there.
 */
static const struct type *fill_padding(struct drawing *drawing, const struct type *record)
{
    static const enum scalar narrow[] = {SCALAR_CHAR, SCALAR_CHAR, SCALAR_SHORT, SCALAR_INT,
                                         SCALAR_FLOAT};
    static const enum scalar wide[] = {SCALAR_INT, SCALAR_LLONG, SCALAR_POINTER, SCALAR_DOUBLE};
    struct arena *arena = drawing->arena;
    struct member tail = {.type = type_scalar(DICE_PICK(drawing->dice, narrow))};
    struct member next = {.type = dice_percent(drawing->dice, P_NEXT_AS_TAIL)
                                      ? tail.type
                                      : type_scalar(DICE_PICK(drawing->dice, narrow))};
    mark_set role = draw_role(drawing);

    if (record->kind != TYPE_STRUCT || dice_percent(drawing->dice, P_FRESH_BASE))
        record = struct_around(arena, type_scalar(DICE_PICK(drawing->dice, wide)));
    record = record_in_cxx(arena, record_splice(arena, record, record->n_members, 0, &tail, 1));
    if (dice_percent(drawing->dice, P_UNSETTLED_BASE))
        record = unsettle_pod(drawing, record);
    if (drawing->allowed & HAS(BITFIELD) && type_is_integer(next.type) &&
        dice_percent(drawing->dice, P_BITFIELD_IN_PADDING)) {
        next.kind = MEMBER_BITFIELD;
        next.width = dice_between(drawing->dice, 1, 8);
    }
    return record_splice(arena, class_around(drawing, record, role ? role : MARKED(BASE)), 1, 0,
                         &next, 1);
}

static const struct type *add_special_members(struct drawing *drawing, const struct type *record)
{
    /* Such a part is non-trivial, but a class that only copies it is not. */
    if (dice_percent(drawing->dice, P_COPIED_PART)) {
        record =
            with_marks(drawing->arena, record, MARKED(DEFAULTED_COPY) | MARKED(MOVE_CONSTRUCTOR));
        return with_marks(drawing->arena, class_around(drawing, record, draw_role(drawing)),
                          MARKED(DEFAULTED_COPY));
    }
    record = with_marks(drawing->arena, record, draw_special_members(drawing->dice));
    if (dice_percent(drawing->dice, P_TRIVIAL_ABI))
        return with_marks(drawing->arena, record, MARKED(TRIVIAL_ABI));
    if (!dice_percent(drawing->dice, P_SPECIAL_PART))
        return record;

    /* What the outer class declares decides which of the part's constructors it uses. */
    record = class_around(drawing, record, draw_role(drawing));
    return dice_percent(drawing->dice, P_OUTER_SPECIAL)
               ? with_marks(drawing->arena, record, draw_special_members(drawing->dice))
               : record;
}

static struct member draw_oversized(struct drawing *drawing)
{
    static const enum scalar types[] = {SCALAR_UCHAR, SCALAR_SHORT, SCALAR_INT, SCALAR_INT,
                                        SCALAR_ULLONG};
    static const unsigned widths[] = {9, 16, 24, 32, 40, 64, 64, 64, 72, 96, 128, 130};
    struct member member = {.kind = MEMBER_BITFIELD, .marks = MARKED(OVERSIZED)};

    if (dice_percent(drawing->dice, P_OVERSIZED_UNNAMED))
        member.kind = MEMBER_UNNAMED;
    member.type = type_scalar(DICE_PICK(drawing->dice, types));
    member.width = DICE_PICK(drawing->dice, widths);
    return member;
}

static const struct type *draw_pointer(struct drawing *drawing)
{
    unsigned kind = dice_below(drawing->dice, 3);

    return kind ? type_member_pointer(kind == 2) : type_reference();
}

static const struct type *draw_step(struct drawing *drawing, const struct type *record)
{
    bool is_in_registers =
        record->n_members <= 2 && type_traits(record) & (HAS(FLOATING) | HAS(VECTOR));

    switch (DICE_WEIGH(drawing->dice, W_CLASS_STEP(is_in_registers))) {
    case 0:
        return add_empty(drawing, record);
    case 1:
        return split_off_base(drawing, record);
    case 2:
        return fill_padding(drawing, record);
    case 3:
        return add_special_members(drawing, record);
    case 4:
        return unsettle_pod(drawing, record);
    case 5:
        return with_part(
            drawing, dice_percent(drawing->dice, P_OVERSIZED_ALONE) ? type_empty_class() : record,
            draw_oversized(drawing));
    case 6:
        return with_part(drawing, record, (struct member){.type = draw_pointer(drawing)});
    case 7:
        return with_marks(drawing->arena, record, MARKED(VIRTUAL_FUNCTION));
    default:
        /* One level down, perhaps beside a real. */
        record = class_around(drawing, record, draw_role(drawing));
        return dice_percent(drawing->dice, P_REAL_BESIDE)
                   ? with_part(drawing, record, (struct member){.type = draw_floating(drawing)})
                   : record;
    }
}

static const struct type *draw_reals(struct drawing *drawing)
{
    struct dice *dice = drawing->dice;
    bool has_vectors = drawing->allowed & HAS(VECTOR) && dice_percent(dice, P_CLASS_OF_VECTORS);
    const struct type *real = has_vectors ? vector_of(drawing->arena, SCALAR_FLOAT,
                                                      2U << DICE_WEIGH(dice, W_CLASS_VECTOR))
                                          : draw_floating(drawing);

    return struct_of_copies(drawing->arena, real, 1 + DICE_WEIGH(dice, W_CLASS_REALS));
}

/* Several conventions give a value that is aligned to two words an even pair of registers. */
static const struct type *draw_words(struct drawing *drawing)
{
    const struct type *word = draw_integer(drawing);
    struct type record = *struct_of_copies(drawing->arena, word, dice_between(drawing->dice, 1, 2));
    unsigned pair = 2 * target_pointer_size(drawing->target);

    if (!(drawing->allowed & HAS(ALIGNED_MEMBER)) || !dice_percent(drawing->dice, P_ALIGNED_WORDS))
        return type_new(drawing->arena, record);
    if (dice_percent(drawing->dice, P_ALIGNED_CLASS))
        record.align = pair;
    else
        record = *record_with_member(drawing->arena, &record, 0,
                                     (struct member){.type = word, .align = pair});
    return dice_percent(drawing->dice, P_ALIGNED_BASE)
               ? class_around(drawing, type_new(drawing->arena, record), MARKED(BASE))
               : type_new(drawing->arena, record);
}

static const struct type *draw_start(struct drawing *drawing, const struct type *type)
{
    const struct type *record;

    switch (DICE_WEIGH(drawing->dice, W_CLASS_START)) {
    case 0:
        return draw_reals(drawing);
    case 1:
        record = struct_around(drawing->arena, draw_floating(drawing));
        return with_part(drawing, record, (struct member){.type = draw_integer(drawing)});
    case 2:
        return draw_words(drawing);
    default:
        if (type->kind == TYPE_VOID)
            type = draw_plain_leaf(drawing);
        return type_is_record(type) ? type : struct_around(drawing->arena, type);
    }
}

bool is_cxx_value(struct drawing *drawing, const struct type *type)
{
    if (signature_problem(&(struct signature){.result = type, .marks = MARKED(CXX)}))
        return false;

    const struct layout *layout = layout_of(drawing->arena, drawing->target->model, type, NULL);

    return layout && !(layout->traits & ~drawing->allowed) && layout->size <= MAX_SIZE;
}

static const struct type *draw_with_steps(struct drawing *drawing, const struct type *type)
{
    type = draw_start(drawing, type);

    unsigned left = !count_bases(type) + DICE_WEIGH(drawing->dice, W_CLASS_STEPS);

    /* A step that makes no valid class is not counted. */
    for (unsigned tries = 0; left && tries < 8 && type_is_record(type); tries++) {
        const struct type *next = draw_step(drawing, type);

        if (is_cxx_value(drawing, next)) {
            type = next;
            left--;
        }
    }
    return type;
}

const struct type *draw_class(struct drawing *drawing, const struct type *type, bool is_variadic)
{
    const struct type *drawn;

    switch (DICE_WEIGH(drawing->dice, W_CLASS(is_variadic))) {
    case 0:
        drawn = draw_with_steps(drawing, type);
        break;
    case 1:
        drawn = draw_empty(drawing);
        break;
    case 2:
        drawn = class_around(drawing, draw_empty_array(drawing), 0);
        break;
    case 3:
        /* The smallest class in which an empty part can change the register of a value. */
        drawn = draw_reals(drawing)->members[0].type;
        drawn = add_empty(drawing, struct_around(drawing->arena, drawn));
        break;
    default:
        drawn = draw_pointer(drawing);
    }
    return is_cxx_value(drawing, drawn) ? drawn : type;
}
