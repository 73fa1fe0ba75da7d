/* Steps that change one type within one value. */
#include "gen/shrink/shrinking.h"
#include "model/cxx.h"
#include "model/spellings.h"

#include <stdlib.h>

enum { MAX_WRITTEN_OUT = 16 }; /* members that an array or a run of words may become */

/* A type, and the way back from it to its value. */
struct site {
    struct shrinking *shrinking;
    const struct type *type;
    const struct site *parent;
    unsigned index; /* of the member in the parent, or without one of the value in the call */
};

const struct type *as_value(struct arena *arena, const struct type *type)
{
    const struct type *bare = type_bare(type);

    if (bare->kind == TYPE_ARRAY)
        return struct_around(arena, type);
    for (const struct type *outer = type; outer != bare; outer = outer->element)
        if (outer->kind == TYPE_ATOMIC)
            return as_value(arena, outer->element);
    return type;
}

static void replace(const struct site *site, const struct type *type)
{
    struct shrinking *shrinking = site->shrinking;
    struct arena *arena = shrinking->arena;

    if (!shrinking->offers_left)
        return;
    if (shrinking->signature->marks & MARKED(CXX) && type_is_record(type))
        type = record_in_cxx(arena, type);
    for (; site->parent; site = site->parent) {
        const struct type *outer = site->parent->type;

        type = outer->element
                   ? type_with_element(arena, outer, type)
                   : record_with_member(arena, outer, site->index,
                                        member_with_type(arena, shrinking->target,
                                                         outer->members[site->index], type));
    }
    offer(shrinking,
          signature_with_value(arena, shrinking->signature, site->index, as_value(arena, type)));
}

static void replace_by(const struct site *site, struct type type)
{
    replace(site, type_new(site->shrinking->arena, type));
}

static void splice(const struct site *site, unsigned at, unsigned n_removed,
                   const struct member *added, unsigned n_added)
{
    if (site->shrinking->offers_left)
        replace(site,
                record_splice(site->shrinking->arena, site->type, at, n_removed, added, n_added));
}

static void visit(const struct site *site, void (*steps)(const struct site *site))
{
    const struct type *type = site->type;

    if (!site->shrinking->offers_left)
        return;
    steps(site);
    if (type->element && type->kind != TYPE_VECTOR && type->kind < TYPE_REFERENCE)
        visit(&(struct site){site->shrinking, type->element, site, 0}, steps);
    for (unsigned i = 0; i < type->n_members; i++)
        visit(&(struct site){site->shrinking, type->members[i].type, site, i}, steps);
}

/* Words that fill the same bytes, for when only the size matters. */
static void replace_by_words(const struct site *site)
{
    struct arena *arena = site->shrinking->arena;
    const struct data_model *model = site->shrinking->target->model;
    const struct layout *layout = layout_of(arena, model, site->type, NULL);
    unsigned word = model->scalars[SCALAR_LONG].size;
    unsigned count = layout ? round_up(layout->size, word) / word : 0;
    const struct type *type = type_scalar(word > 4 ? SCALAR_LONG : SCALAR_INT);

    if (count)
        replace(site, site->type->kind == TYPE_ARRAY || count > MAX_WRITTEN_OUT
                          ? array_of(arena, type, count)
                          : struct_of_copies(arena, type, count));
}

static void bold_steps(const struct site *site)
{
    const struct type *type = site->type;
    const struct site *root = site;
    unsigned half = type->n_members / 2;

    while (root->parent)
        root = root->parent;
    if (site != root && !type->flexible &&
        (type->n_members || type_traits(type) & ~features_plain()))
        replace(root, type);
    if (half > 1) {
        splice(site, half, type->n_members - half, NULL, 0);
        splice(site, 0, half, NULL, 0);
    }
    if (type->kind == TYPE_ARRAY && type->count > 2) {
        replace(site, type->element);
        replace(site, array_of(site->shrinking->arena, type->element, (type->count + 1) / 2));
    }
}

static void bitfield_steps(const struct site *site, unsigned at)
{
    struct member member = site->type->members[at], changed = member;

    splice(site, at, 1, &(struct member){.type = member.type}, 1);
    changed.kind = MEMBER_BITFIELD;
    changed.width = MAX(member.width, 1);
    splice(site, at, 1, &changed, 1);
    changed = member;
    for (unsigned bits = 0; bits < member.width; bits = MAX(8, 2 * bits)) {
        changed.width = bits + 1;
        splice(site, at, 1, &changed, 1);
        changed.width = MAX(8, 2 * bits);
        splice(site, at, 1, &changed, 1);
    }
}

/* Attributes go, shrink, or move outwards: from a typedef to the member, and on to the record. */
static void member_attribute_steps(const struct site *site, unsigned at)
{
    struct arena *arena = site->shrinking->arena;
    struct member member = site->type->members[at], changed = member;

    if (member.type->kind == TYPE_ALIGNED) {
        changed.type = member.type->element;
        changed.align = MAX(member.align, member.type->align);
        splice(site, at, 1, &changed, 1);
    }
    if (member.packed) {
        changed = member;
        changed.packed = false;

        struct type record = *record_with_member(arena, site->type, at, changed);

        replace_by(site, record);
        record.packed = true;
        replace_by(site, record);
    }
    if (member.align) {
        changed = member;
        changed.by_alignas = false;
        changed.align = 0;

        struct type record = *record_with_member(arena, site->type, at, changed);

        replace_by(site, record);
        record.align = MAX(record.align, member.align);
        replace_by(site, record);
        for (changed.align = 1; changed.align <= member.align; changed.align *= 2)
            splice(site, at, 1, &changed, 1);
    }
}

/* The members of an inner record or array become the record's own. */
static void flattening_steps(const struct site *site, unsigned at)
{
    struct arena *arena = site->shrinking->arena;
    const struct type *inner = site->type->members[at].type;

    if (inner->kind == TYPE_ARRAY && inner->count &&
        inner->count <= (class_is_empty(inner->element) ? 1 : MAX_WRITTEN_OUT))
        inner = struct_of_copies(arena, inner->element, inner->count);
    if (!type_is_record(inner))
        return;

    struct type record = *record_splice(arena, site->type, at, 1, inner->members, inner->n_members);

    replace_by(site, record);
    record.marks |= inner->marks;
    record.packed |= inner->packed;
    record.align = MAX(record.align, inner->align);
    record.pack = MAX(record.pack, inner->pack);
    replace_by(site, record);
    record.kind = inner->kind;
    replace_by(site, record);
}

static void member_steps(const struct site *site, unsigned at)
{
    const struct member *members = site->type->members;

    splice(site, at, 1, NULL, 0);
    if (!members[at].type->flexible)
        replace(site, members[at].type);
    flattening_steps(site, at);
    member_attribute_steps(site, at);
    if (member_is_bitfield(&members[at]))
        bitfield_steps(site, at);
    if (members[at].kind == MEMBER_ANONYMOUS) {
        struct member named = members[at];

        named.kind = MEMBER_PLAIN;
        splice(site, at, 1, &named, 1);
    }
    if (!at)
        return;
    splice(site, at - 1, 2, (struct member[]){members[at], members[at - 1]}, 2);
    if (member_compare(&members[at - 1], &members[at]) != 0)
        return;
    /* Try one scalar of twice the size in place of two members. */
    for (enum scalar s = 0; members[at].type->kind == TYPE_SCALAR && s < SCALAR_COUNT; s++)
        if (site->shrinking->target->model->scalars[s].size ==
                2 * site->shrinking->target->model->scalars[members[at].type->scalar].size &&
            (type_is_filler(type_scalar(s)) || s == SCALAR_SHORT || s == SCALAR_LLONG))
            splice(site, at - 1, 2, &(struct member){.type = type_scalar(s)}, 1);
}

static int compare_members(const void *a, const void *b)
{
    return member_compare(a, b);
}

static void alignment_steps(const struct site *site)
{
    struct type changed = *site->type;

    for (changed.align = 0; changed.align < site->type->align;
         changed.align = MAX(1, 2 * changed.align))
        replace_by(site, changed);
}

/* One class loses one mark, which other classes of the value keep, or gets a plainer one for it. */
static void class_steps(const struct site *site)
{
    static const mark_set plainer[] = {0,
                                       MARKED(COPY_CONSTRUCTOR),
                                       MARKED(USER_DESTRUCTOR),
                                       MARKED(USER_CONSTRUCTOR),
                                       MARKED(DELETED_COPY),
                                       MARKED(DEFAULTED_CONSTRUCTOR)};
    const struct type *record = site->type;
    struct type changed = *record;

    for (mark_set left = record->marks & ~MARKED(EMPTY_CLASS); left; left &= left - 1)
        for (unsigned i = 0; i < G_N_ELEMENTS(plainer); i++) {
            changed.marks = (record->marks & ~(left & -left)) | plainer[i];
            replace_by(site, changed);
        }
    if (!record->n_members)
        splice(site, 0, 0, &(struct member){.type = type_scalar(SCALAR_INT)}, 1);
    changed = *record;
    changed.twin = 0;
    replace_by(site, changed);
    for (unsigned i = 0; i < record->n_members; i++) {
        struct member member = record->members[i];

        for (mark_set left = member.marks; left; left &= left - 1) {
            member.marks = record->members[i].marks & ~(left & -left);
            splice(site, i, 1, &member, 1);
        }
        member.marks = MARKED(BASE);
        /* The base may matter only for being one, which the rest of the class can be as well. */
        if (member_is_base(&record->members[i]) && record->n_members > 1)
            splice(site, 0, record->n_members,
                   &(struct member){
                       .type = record_splice(site->shrinking->arena, record, i, 1, NULL, 0),
                       .marks = MARKED(BASE)},
                   1);
        if (record->members[i].marks & MARKED(NO_UNIQUE_ADDRESS))
            replace(site,
                    record_splice(site->shrinking->arena,
                                  record_splice(site->shrinking->arena, record, i, 1, NULL, 0), 0,
                                  0, &member, 1));
        /* An empty class may matter only for being a class, or for its byte. */
        member = record->members[i];
        member.type = member_is_base(&member)
                          ? struct_around(site->shrinking->arena, type_scalar(SCALAR_INT))
                          : type_scalar(SCALAR_SCHAR);
        if (class_is_empty(record->members[i].type))
            splice(site, i, 1, &member, 1);
    }
}

static void record_steps(const struct site *site)
{
    struct arena *arena = site->shrinking->arena;
    const struct type *record = site->type;
    struct member *sorted = arena_copy(arena, record->members, record->n_members * sizeof *sorted);
    struct type changed = *record;

    for (unsigned i = 0; i < record->n_members && site->shrinking->offers_left; i++)
        member_steps(site, i);
    replace(site, type_scalar(SCALAR_INT));
    replace_by_words(site);
    alignment_steps(site);
    changed.kind = TYPE_STRUCT;
    replace_by(site, changed);
    if (type_own_traits(record) & CXX_TRAITS)
        class_steps(site);
    changed = *record;
    changed.packed = false;
    replace_by(site, changed);
    for (unsigned pack = 0; pack < record->pack; pack = MAX(1, 2 * pack))
        replace(site, record_with_pack(arena, record, pack));
    if (record->pack) {
        changed = *record_with_pack(arena, record, 0);
        changed.packed = true;
        replace_by(site, changed);
    }
    qsort(sorted, record->n_members, sizeof *sorted, compare_members);
    splice(site, 0, record->n_members, sorted, record->n_members);
}

static void derived_steps(const struct site *site)
{
    struct arena *arena = site->shrinking->arena;
    const struct type *type = site->type, *element = type->element;

    replace(site, element);
    if (type->kind == TYPE_COMPLEX)
        replace(site, struct_of_copies(arena, element, 2));
    if (type->kind == TYPE_ALIGNED) {
        struct type record = type_is_record(element) ? *element : *struct_around(arena, element);

        record.align = MAX(record.align, type->align);
        replace_by(site, record);
        alignment_steps(site);
    }
    if (type->flexible)
        replace(site, array_of(arena, element, 0));
    if (type->kind == TYPE_ARRAY && type->count) {
        /* Halving what is cut finds a least length in a few rounds. */
        for (unsigned cut = type->count / 2; cut; cut /= 2)
            replace(site, array_of(arena, element, type->count - cut));
        replace_by_words(site);
    }
}

/* For when only a vector's alignment matters. */
static void replace_by_aligned_record(const struct site *site)
{
    struct arena *arena = site->shrinking->arena;
    const struct layout *layout =
        layout_of(arena, site->shrinking->target->model, site->type, NULL);
    struct type record = *struct_around(arena, type_scalar(SCALAR_INT));

    if (!layout || site->parent || !(layout->traits & HAS(VECTOR)))
        return;
    record.align = layout->align;
    replace_by(site, record);
}

/* The spelling goes, or passes to a simpler leaf or to a member. */
static void spelling_steps(const struct site *site, const struct type *const *simpler,
                           unsigned count)
{
    replace(site, type_plainly_spelt(site->shrinking->arena, site->type));
    for (unsigned i = 0; i < count + site->type->n_members; i++) {
        struct type spelt = i < count ? *simpler[i] : *site->type->members[i - count].type;

        spelt.marks = site->type->marks;
        replace_by(site, spelt);
    }
}

static void single_steps(const struct site *site)
{
    const struct type *simpler[MAX_SIMPLER_LEAVES];
    unsigned count = simpler_leaves(site->shrinking, site->type, simpler);

    for (unsigned i = 0; i < count; i++)
        replace(site, simpler[i]);
    replace_by_aligned_record(site);
    if (site->type->marks & SPELLING_MARKS)
        spelling_steps(site, simpler, count);
    if (type_is_record(site->type))
        record_steps(site);
    else if (site->type->element)
        derived_steps(site);
}

void offer_bold_type_steps(struct shrinking *shrinking, unsigned value)
{
    visit(&(struct site){shrinking, signature_value(shrinking->signature, value), NULL, value},
          bold_steps);
}

void offer_type_steps(struct shrinking *shrinking, unsigned value)
{
    visit(&(struct site){shrinking, signature_value(shrinking->signature, value), NULL, value},
          single_steps);
}
