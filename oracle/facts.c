#include "oracle/facts.h"

#include "model/forms.h"
#include "model/spell_class.h"
#include "oracle/target.h"

enum { PATTERN_MARGIN = 64 };

static void add_type(struct arena *arena, struct facts *facts, const struct layout *layout,
                     unsigned value);

static void add(struct arena *arena, struct facts *facts, struct fact fact)
{
    *ARENA_PUSH(arena, facts->items, facts->count) = fact;
}

static void add_answer(struct arena *arena, struct facts *facts, struct fact fact,
                       enum fact_kind kind, unsigned answer)
{
    fact.kind = kind;
    fact.answer = answer;
    add(arena, facts, fact);
}

static void add_inner_types(struct arena *arena, struct facts *facts, const struct layout *layout,
                            unsigned value)
{
    /* A scalar member needs no facts of its own: the offsets after it show its size. */
    if (layout->element && layout->element->type->kind != TYPE_SCALAR &&
        layout->type->kind != TYPE_MEMBER_POINTER)
        add_type(arena, facts, layout->element, value);
    for (unsigned i = 0; i < layout->type->n_members; i++) {
        const struct field *field = &layout->fields[i];

        if (field->member->kind == MEMBER_ANONYMOUS)
            add_inner_types(arena, facts, field->layout, value);
        else if (field->whole->type->kind != TYPE_SCALAR)
            add_type(arena, facts, field->whole, value);
    }
}

/*
 * C++ has no way to take the offset of a reference or an ambiguous base. Setting an over-sized
 * bit-field may set its padding too. The places of their neighbours show where those lie. Nor has
 * an enum with fields any offsets to ask for.
 */
bool member_has_fact(const struct type *record, const struct member *member)
{
    if (member_is_base(member))
        return !base_is_ambiguous(record, member);
    return member->kind != MEMBER_UNNAMED && member->type->kind != TYPE_REFERENCE &&
           !(record->marks & MARKED(TAGGED)) && !(member->marks & MARKED(OVERSIZED));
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
        fact.base = member_is_base(field->member) ? field->member->type : NULL;
        first.member += member_name_count(field->member);
        if (field->member->kind == MEMBER_ANONYMOUS) {
            add_members(arena, facts, field->layout, fact);
        } else if (!member_has_fact(record->type, field->member)) {
            continue;
        } else if (field->member->kind == MEMBER_BITFIELD) {
            fact.kind = FACT_BITS;
            fact.room = fact.owner->size;
            /* The room is an array of such records, which one with a flexible array cannot form. */
            if (!(fact.owner->traits & HAS(FLEXIBLE_ARRAY)))
                fact.room += PATTERN_MARGIN;
            add(arena, facts, fact);
        } else {
            fact.kind = FACT_OFFSET;
            fact.answer /= 8;
            add(arena, facts, fact);
        }
    }
}

static void add_type(struct arena *arena, struct facts *facts, const struct layout *layout,
                     unsigned value)
{
    struct fact fact = {.owner = layout, .rule = layout->rule, .value = value};

    for (unsigned i = 0; i < facts->count; i++)
        if (type_equal(facts->items[i].owner->type, layout->type))
            return;
    add_inner_types(arena, facts, layout, value);
    if (layout->type->kind == TYPE_ARRAY || layout->type->kind == TYPE_VOID ||
        layout->type->kind == TYPE_REFERENCE || type_is_sizeless(layout->type))
        return;
    add_members(arena, facts, layout, fact);
    add_answer(arena, facts, fact, FACT_SIZE, layout->size);
    add_answer(arena, facts, fact, FACT_ALIGN, layout->align);
}

static void add_standard_type(struct arena *arena, struct facts *facts,
                              const struct standard_types *types, enum standard_type type)
{
    const struct standard_definition *definition = &types->definitions[type];
    struct fact fact = {.standard = type, .rule = standard_type_rule(types, type)};
    struct fact of_size = fact;

    if (!fact.rule)
        return;
    of_size.rule = definition->open_size ? definition->open_size : fact.rule;
    if (type != STANDARD_MAX_ALIGN)
        add_answer(arena, facts, of_size, FACT_SIZE, definition->size);
    add_answer(arena, facts, of_size, FACT_ALIGN, definition->align);
    if (type != STANDARD_MAX_ALIGN && type != STANDARD_VA_LIST)
        add_answer(arena, facts, fact, FACT_SIGNED, definition->is_signed);
}

struct facts layout_facts(struct arena *arena, const struct call *call)
{
    const struct data_model *model = call->target->model;
    const struct signature *signature = call->signature;
    struct facts facts = {0};

    for (unsigned i = 0; i <= call->n_params; i++) {
        const struct type *type = signature_value(signature, i);
        const struct layout *passed = call->args[i].declared;

        add_type(arena, &facts, passed->type == type ? passed : layout_of(arena, model, type, NULL),
                 i);
    }
    /* Compilers differ on this scalar, and oracle/own_layout.h needs its size even in a record. */
    for (unsigned i = 0; i <= call->n_params; i++)
        if (call->args[i].declared->traits & HAS(LONG_DOUBLE))
            add_type(arena, &facts, layout_of(arena, model, type_scalar(SCALAR_LDOUBLE), NULL), i);
    for (unsigned t = 0; t < STANDARD_TYPE_COUNT; t++)
        if (signature->uses & STANDARD_BIT(t))
            add_standard_type(arena, &facts, call->target->standard_types, t);
    return facts;
}

const char *fact_type_name(struct speller *speller, const struct fact *fact)
{
    return fact->owner ? spell_type(speller, fact->owner->type)
                       : standard_type_name(fact->standard);
}

const char *fact_member_name(struct speller *speller, const struct fact *fact)
{
    return fact->base ? arena_printf(speller->arena, "the base %s", spell_tag(speller, fact->base))
                      : arena_printf(speller->arena, "m%u", fact->member);
}

const char *fact_kind_name(enum fact_kind kind)
{
    static const char *const names[] = {"size", "alignment", "offset", "first bit", "signedness"};

    return names[kind];
}
