#include "oracle/facts.h"

#include "model/cxx.h"

static void add(struct arena *arena, struct facts *facts, struct fact fact)
{
    *ARENA_PUSH(arena, facts->items, facts->count) = fact;
}

static void add_inner_types(struct arena *arena, struct facts *facts, const struct layout *layout,
                            unsigned value)
{
    /* A scalar member needs no facts of its own: the offsets after it show its size. */
    if (layout->element && layout->element->type->kind != TYPE_SCALAR)
        facts_add(arena, facts, layout->element, value);
    for (unsigned i = 0; i < layout->type->n_members; i++) {
        const struct field *field = &layout->fields[i];

        if (field->member->kind == MEMBER_ANONYMOUS)
            add_inner_types(arena, facts, field->layout, value);
        else if (field->layout->type->kind != TYPE_SCALAR && !member_overlaps(field->member))
            facts_add(arena, facts, field->layout, value);
    }
}

/* `first` has the owner, and the name and bit offset of the first member of `record`. */
static void add_members(struct arena *arena, struct facts *facts, const struct layout *record,
                        struct fact first)
{
    for (unsigned i = 0; i < record->type->n_members; i++) {
        const struct field *field = &record->fields[i];
        struct fact fact = first;

        fact.answer += field->bit_offset;
        fact.width = field->member->width;
        if (field->member->kind == MEMBER_ANONYMOUS) {
            add_members(arena, facts, field->layout, fact);
        } else if (field->member->kind == MEMBER_BITFIELD) {
            fact.kind = FACT_BITS;
            add(arena, facts, fact);
        } else if (field->member->kind == MEMBER_PLAIN && !(field->member->marks & MARKED(BASE))) {
            fact.kind = FACT_OFFSET;
            fact.answer /= 8;
            add(arena, facts, fact);
        }
        first.member += member_name_count(field->member);
    }
}

void facts_add(struct arena *arena, struct facts *facts, const struct layout *layout,
               unsigned value)
{
    for (unsigned i = 0; i < facts->count; i++)
        if (type_equal(facts->items[i].owner->type, layout->type))
            return;
    add_inner_types(arena, facts, layout, value);
    if (layout->type->kind == TYPE_ARRAY || layout->type->kind == TYPE_VOID)
        return;
    add_members(arena, facts, layout, (struct fact){.owner = layout, .value = value});
    add(arena, facts, (struct fact){FACT_SIZE, layout, value, 0, layout->size, 0});
    add(arena, facts, (struct fact){FACT_ALIGN, layout, value, 0, layout->align, 0});
}
