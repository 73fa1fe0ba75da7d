/* Small changes that each give a type one rare trait. */
#include "gen/draw/draw.h"

static unsigned draw_alignment(struct drawing *drawing)
{
    return 1U << DICE_WEIGH(drawing->dice, W_ALIGNMENT);
}

/* Before, between or after the members. */
static const struct type *insert(struct drawing *drawing, const struct type *record,
                                 struct member member)
{
    return record_splice(drawing->arena, record, dice_below(drawing->dice, record->n_members + 1),
                         0, &member, 1);
}

static const struct type *draw_empty(struct drawing *drawing)
{
    bool is_union =
        drawing->allowed & HAS(UNION) &&
        dice_percent(drawing->dice,
                     drawing->wanted & HAS(UNION) ? P_EMPTY_UNION_IN_THEME : P_EMPTY_UNION);

    return type_new(drawing->arena, (struct type){.kind = is_union ? TYPE_UNION : TYPE_STRUCT});
}

static const struct type *add_empty(struct drawing *drawing, const struct type *record)
{
    const struct type *empty = draw_empty(drawing);

    if (dice_percent(drawing->dice, P_EMPTY_NESTED))
        empty = struct_around(drawing->arena, empty);
    if (dice_percent(drawing->dice, P_EMPTY_ARRAY))
        empty = array_of(drawing->arena, empty, dice_between(drawing->dice, 1, 3));
    return insert(drawing, record, (struct member){.type = empty});
}

/* An array without elements: of a member's type, which may keep a struct homogeneous, or not. */
static const struct type *add_hollow_array(struct drawing *drawing, const struct type *record,
                                           unsigned at, bool flexible)
{
    struct type array = {.kind = TYPE_ARRAY, .flexible = flexible};

    array.element = dice_percent(drawing->dice, P_HOLLOW_NEW_TYPE) ? draw_leaf(drawing)
                                                                   : record->members[at].type;

    struct member member = {.type = type_new(drawing->arena, array)};

    if (flexible)
        return record_splice(drawing->arena, record, record->n_members, 0, &member, 1);
    if (dice_percent(drawing->dice, P_HOLLOW_ALONE))
        return struct_around(drawing->arena, member.type);
    return insert(drawing, record, member);
}

static struct member draw_bitfield(struct drawing *drawing, const struct type *type,
                                   enum trait trait)
{
    struct member member = {.kind = trait == TRAIT_BITFIELD ? MEMBER_BITFIELD : MEMBER_UNNAMED};

    if (!type || !type_is_integer(type))
        type = draw_rare_leaf(drawing);
    member.type = type && type_is_integer(type) ? type : draw_integer(drawing);

    const struct layout *layout =
        layout_of(drawing->arena, drawing->target->model, member.type, NULL);

    if (trait == TRAIT_ZERO_WIDTH || !layout)
        return member;

    unsigned bits = layout->traits & HAS(BOOL) ? 1 : layout->bits;

    switch (DICE_WEIGH(drawing->dice, W_BITFIELD_WIDTH)) {
    case 0:
        member.width = dice_between(drawing->dice, 1, bits);
        break;
    case 1:
        member.width = dice_between(drawing->dice, 1, MIN(bits, 8));
        break;
    case 2:
        member.width = round_up(dice_between(drawing->dice, 1, bits), 8);
        member.width = MIN(member.width, bits);
        break;
    default:
        member.width = bits;
    }
    return member;
}

static const struct type *add_bitfields(struct drawing *drawing, const struct type *record,
                                        unsigned at, enum trait trait)
{
    enum { ADD, REPLACE, RUN, NOTHING_ELSE };
    static const unsigned weights[][4] = {W_BITFIELD_FORMS};
    unsigned form = dice_weighted(drawing->dice, weights[trait != TRAIT_ZERO_WIDTH], 4);
    struct member run[4] = {
        draw_bitfield(drawing, form == REPLACE ? record->members[at].type : NULL, trait)};
    unsigned count = 1;

    if (form == ADD)
        return insert(drawing, record, run[0]);
    if (form == REPLACE)
        return record_with_member(drawing->arena, record, at, run[0]);
    /*
     * Add neighbouring bit-fields, which either share a storage unit or just miss fitting into it.
     */
    for (unsigned more = dice_below(drawing->dice, 3) + (form == RUN); more; more--) {
        const struct type *type =
            dice_percent(drawing->dice, P_BITFIELD_NEW_TYPE) ? NULL : run[0].type;
        unsigned slot = dice_below(drawing->dice, count + 1);

        run[count++] = run[slot];
        run[slot] = draw_bitfield(drawing, type, TRAIT_BITFIELD);
    }
    return form == RUN ? record_splice(drawing->arena, record, at, 1, run, count)
                       : record_splice(drawing->arena, record, 0, record->n_members, run, count);
}

/* Moves some members from `at` onwards into a record of their own. */
static const struct type *group_members(struct drawing *drawing, const struct type *record,
                                        unsigned at, enum type_kind kind, enum member_kind as)
{
    unsigned count = dice_between(drawing->dice, 1, record->n_members - at);
    struct type group = {
        .kind = kind, .members = &record->members[at], .n_members = count, .pack = record->pack};
    struct member member = {.kind = as, .type = type_new(drawing->arena, group)};

    return record_splice(drawing->arena, record, at, count, &member, 1);
}

static const struct type *add_union(struct drawing *drawing, const struct type *record, unsigned at)
{
    struct type copy = *record;
    const struct type *overlay;

    switch (DICE_WEIGH(drawing->dice, W_UNION)) {
    case 0:
        break;
    case 1:
        return group_members(drawing, record, at, TYPE_UNION, MEMBER_PLAIN);
    default:
        /* Another view of the same bytes. */
        overlay = draw_leaf(drawing);
        if (dice_percent(drawing->dice, P_OVERLAY_ARRAY))
            overlay = array_of(drawing->arena, overlay, dice_between(drawing->dice, 2, 4));
        if (record->n_members > 1)
            record = struct_around(drawing->arena, record);
        copy = *insert(drawing, record, (struct member){.type = overlay});
    }
    copy.kind = TYPE_UNION;
    return type_new(drawing->arena, copy);
}

static const struct type *atomic_of(struct drawing *drawing, const struct type *type)
{
    /* Compilers refuse these, whatever they make of other atomic types. */
    if (type_traits(type) & (HAS(BITINT) | HAS(FLEXIBLE_ARRAY) | HAS(ATOMIC)))
        return type;
    if (type->kind == TYPE_ARRAY)
        return type_with_element(drawing->arena, type, atomic_of(drawing, type->element));
    return type_new(drawing->arena, (struct type){.kind = TYPE_ATOMIC, .element = type});
}

static const struct type *add_atomics(struct drawing *drawing, const struct type *record,
                                      unsigned at)
{
    if (dice_percent(drawing->dice, P_ATOMIC_RECORD))
        return struct_around(drawing->arena, atomic_of(drawing, record));

    bool all = dice_percent(drawing->dice, P_ALL_ATOMIC);

    for (unsigned i = 0; i < record->n_members; i++)
        if ((all || i == at) && record->members[i].kind == MEMBER_PLAIN)
            record = record_with_member_type(drawing->arena, record, i,
                                             atomic_of(drawing, record->members[i].type));
    return record;
}

static const struct type *aligned_typedef(struct drawing *drawing, const struct type *type)
{
    return type_new(
        drawing->arena,
        (struct type){.kind = TYPE_ALIGNED, .element = type, .align = draw_alignment(drawing)});
}

static const struct type *add_packed(struct drawing *drawing, const struct type *record,
                                     unsigned at)
{
    struct member member = record->members[at];
    struct type copy = *record;

    switch (DICE_WEIGH(drawing->dice, W_PACKED)) {
    case 0:
        copy.packed = true;
        return type_new(drawing->arena, copy);
    case 1:
        member.packed = true;
        return record_with_member(drawing->arena, record, at, member);
    default:
        return record_with_member_type(drawing->arena, record, at, draw_enum(drawing, true));
    }
}

/* `at` is the member that the twist is aimed at, if it needs one. */
static const struct type *twist_record(struct drawing *drawing, const struct type *record,
                                       unsigned at, enum trait trait)
{
    struct arena *arena = drawing->arena;
    struct member member = record->members[at];
    struct type copy = *record;

    switch (trait) {
    case TRAIT_MS_STRUCT:
        /* The attribute is about bit-fields, so most get some. */
        if (dice_percent(drawing->dice, P_MS_BITFIELDS))
            copy = *add_bitfields(drawing, record, at, TRAIT_BITFIELD);
        copy.form = FORM_MS_STRUCT;
        return type_new(arena, copy);
    case TRAIT_ATOMIC:
        return add_atomics(drawing, record, at);
    case TRAIT_FLEXIBLE_ARRAY:
    case TRAIT_ZERO_ARRAY:
        return add_hollow_array(drawing, record, at, trait == TRAIT_FLEXIBLE_ARRAY);
    case TRAIT_EMPTY:
        return add_empty(drawing, record);
    case TRAIT_ZERO_WIDTH:
    case TRAIT_UNNAMED_BITFIELD:
    case TRAIT_BITFIELD:
        return add_bitfields(drawing, record, at, trait);
    case TRAIT_ALIGNED_TYPEDEF:
        return record_with_member_type(arena, record, at, aligned_typedef(drawing, member.type));
    case TRAIT_ALIGNED_MEMBER:
        member.align = draw_alignment(drawing);
        /* A compiler that aligns a vector more than the document does would reject _Alignas. */
        member.by_alignas =
            (dice_percent(drawing->dice, P_ALIGNAS) || features_edition(drawing->allowed)) &&
            !(type_traits(member.type) & HAS(VECTOR));
        return record_with_member(arena, record, at, member);
    case TRAIT_ALIGNED_RECORD:
        copy.align = draw_alignment(drawing);
        return type_new(arena, copy);
    case TRAIT_PRAGMA_PACK:
        return record_with_pack(arena, record, 1U << DICE_WEIGH(drawing->dice, W_PRAGMA_PACK));
    case TRAIT_PACKED:
        return add_packed(drawing, record, at);
    case TRAIT_ANONYMOUS:
        if (member.kind != MEMBER_PLAIN || !type_is_record(member.type))
            return group_members(drawing, record, at, record->kind, MEMBER_ANONYMOUS);
        member.kind = MEMBER_ANONYMOUS;
        return record_with_member(arena, record, at, member);
    case TRAIT_UNION:
        return add_union(drawing, record, at);
    default:
        return record;
    }
}

static bool holds_members(const struct type *type)
{
    return type->element ? holds_members(type->element) : type->n_members > 0;
}

static const struct type *twist_within(struct drawing *drawing, const struct type *type,
                                       enum trait trait)
{
    if (type->element)
        return type_with_element(drawing->arena, type, twist_within(drawing, type->element, trait));

    unsigned at = dice_below(drawing->dice, type->n_members);
    const struct type *inner = type->members[at].type;

    if (holds_members(inner) && dice_percent(drawing->dice, P_TWIST_INSIDE))
        return record_with_member_type(drawing->arena, type, at,
                                       twist_within(drawing, inner, trait));
    return twist_record(drawing, type, at, trait);
}

const struct type *draw_twist(struct drawing *drawing, const struct type *type, enum trait trait)
{
    bool is_leaf = !holds_members(type);

    if (trait == TRAIT_ALIGNED_TYPEDEF &&
        dice_percent(drawing->dice, is_leaf ? P_TYPEDEF_OF_LEAF : P_TYPEDEF_OF_RECORD))
        return aligned_typedef(drawing, type);
    if (trait == TRAIT_EMPTY && is_leaf && dice_percent(drawing->dice, P_LEAF_TO_EMPTY))
        return draw_empty(drawing);
    if (trait == TRAIT_PACKED && is_leaf && dice_percent(drawing->dice, P_LEAF_TO_PACKED_ENUM))
        return draw_enum(drawing, true);
    return twist_within(drawing, is_leaf ? struct_around(drawing->arena, type) : type, trait);
}
