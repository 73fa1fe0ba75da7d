#include "harness/interface/likeness.h"

#include "model/spell.h"

/* A value or a member, as one toolchain has it. */
struct reading_side {
    const struct layout *layout;
    const struct naming *naming;
};

/* Where the two sides lie: "sample.x", and for a title "x in struct sample". */
struct position {
    const char *member, *phrase;
};

const char *name_of_value(struct arena *arena, const struct signature *signature,
                          struct namings values, unsigned value)
{
    if (value == signature->n_params)
        return "result";
    if (value >= signature->n_named)
        return arena_printf(arena, "variadic argument %u", value + 1);
    return *values.items[value].name ? values.items[value].name
                                     : arena_printf(arena, "parameter %u", value + 1);
}

static const char *spell(struct arena *arena, const struct layout *layout)
{
    static const char *const kinds[] = {[TYPE_ENUM] = "an enum",
                                        [TYPE_VECTOR] = "a vector",
                                        [TYPE_ARRAY] = "an array",
                                        [TYPE_STRUCT] = "a struct",
                                        [TYPE_UNION] = "a union"};
    const struct type *type = layout_bare(layout)->type;
    struct speller speller = {.arena = arena};

    if (type->kind == TYPE_VOID)
        return "void";
    return arena_printf(arena, "%s%s (size %u, alignment %u)",
                        kinds[type->kind] ? kinds[type->kind] : spell_type(&speller, type),
                        type_is_record(type) ? arena_printf(arena, " of %u", type->n_members) : "",
                        layout->size, layout->align);
}

/* If both give the type one name, then that name is to blame, wherever it is used. */
static struct unlikeness differ(const struct reading_side *sides, struct position at,
                                const char *first, const char *second)
{
    bool has_one_name = g_str_equal(sides[0].naming->type, sides[1].naming->type) &&
                        !strchr(sides[0].naming->type, '(');

    return (struct unlikeness){
        has_one_name ? sides[0].naming->type : at.phrase, at.member, {first, second}};
}

static bool is_word(const struct type *type)
{
    return type_is_integer(type) || (type->kind == TYPE_SCALAR && type->scalar == SCALAR_POINTER);
}

static bool is_signed_by_name(const struct type *type)
{
    return type_is_integer(type) && type->kind != TYPE_ENUM;
}

/* Apart from sizes, and from what they are made of. */
static bool are_of_a_kind(const struct layout *a, const struct layout *b)
{
    if (is_word(a->type) && is_word(b->type))
        return !is_signed_by_name(a->type) || !is_signed_by_name(b->type) ||
               (a->is_signed == b->is_signed && a->bits == b->bits);
    return a->type->kind == b->type->kind && a->format == b->format &&
           a->type->n_members == b->type->n_members;
}

static struct unlikeness compare_types(struct arena *arena, const struct reading_side *sides,
                                       struct position at);

static const char *spell_field(struct arena *arena, const struct field *field)
{
    return member_is_bitfield(field->member)
               ? arena_printf(arena, "%u bits from bit %u", field->member->width, field->bit_offset)
               : arena_printf(arena, "at offset %u", field->bit_offset / 8);
}

static struct unlikeness compare_members(struct arena *arena, const struct reading_side *records,
                                         struct position outer)
{
    unsigned count = MIN(records[0].naming->members.count, records[1].naming->members.count);
    const char *owner = differ(records, outer, NULL, NULL).subject;

    for (unsigned i = 0; i < count; i++) {
        const struct field *a = &layout_bare(records[0].layout)->fields[i];
        const struct field *b = &layout_bare(records[1].layout)->fields[i];
        struct reading_side sides[] = {{a->whole, &records[0].naming->members.items[i]},
                                       {b->whole, &records[1].naming->members.items[i]}};
        const char *name = sides[0].naming->name;
        struct position at =
            *name ? (struct position){arena_printf(arena, "%s.%s", outer.member, name),
                                      arena_printf(arena, "%s in %s", name, owner)}
                  : (struct position){outer.member, owner};
        struct unlikeness found = compare_types(arena, sides, at);

        if (found.subject)
            return found;
        if (a->bit_offset != b->bit_offset || a->member->width != b->member->width)
            return (struct unlikeness){
                owner, at.member, {spell_field(arena, a), spell_field(arena, b)}};
    }
    return (struct unlikeness){0};
}

static struct unlikeness compare_types(struct arena *arena, const struct reading_side *sides,
                                       struct position at)
{
    const struct layout *a = layout_bare(sides[0].layout), *b = layout_bare(sides[1].layout);
    bool is_array = a->type->kind == TYPE_ARRAY, is_alike = are_of_a_kind(a, b);
    struct unlikeness found = {0};

    if (is_alike && type_is_record(a->type))
        found = compare_members(arena, sides, at);
    else if (is_alike && (is_array || a->type->kind == TYPE_COMPLEX))
        found = compare_types(
            arena,
            (struct reading_side[]){{a->element, sides[0].naming}, {b->element, sides[1].naming}},
            at);
    if (found.subject || (is_alike && sides[0].layout->size == sides[1].layout->size &&
                          sides[0].layout->align == sides[1].layout->align))
        return found;
    found = differ(sides, at, spell(arena, sides[0].layout), spell(arena, sides[1].layout));
    /* The name is that of the elements, which are alike. */
    found.subject = is_array ? at.phrase : found.subject;
    return found;
}

static const char *spell_form(struct arena *arena, const struct signature *signature)
{
    return arena_printf(arena, "%u named parameter%s%s, in the %s convention", signature->n_named,
                        signature->n_named == 1 ? "" : "s", signature->variadic ? " and ..." : "",
                        convention_name(signature->convention));
}

static const char *spell_places(const struct arg *arg)
{
    g_autofree char *places = g_strjoinv(",", (char **)arg_locations(arg));

    return arena_printf(arg->call->arena, "passed in %s", *places ? places : "nothing");
}

static struct unlikeness compare_signatures(struct arena *arena, const struct target *target,
                                            const struct imported *a, const struct imported *b)
{
    const char *forms[] = {spell_form(arena, a->signature), spell_form(arena, b->signature)};

    if (!g_str_equal(forms[0], forms[1]) || a->signature->n_params != b->signature->n_params)
        return (struct unlikeness){a->name, "", {forms[0], forms[1]}};

    const struct call *calls[] = {classify(arena, target, 0, a->signature, NULL),
                                  classify(arena, target, 0, b->signature, NULL)};
    struct unlikeness moved = {0};

    for (unsigned i = 0; i <= a->signature->n_params; i++) {
        const char *name = name_of_value(arena, a->signature, a->values, i);
        struct position at = {name, arena_printf(arena, "%s of %s", name, a->name)};
        struct reading_side sides[] = {{calls[0]->args[i].declared, &a->values.items[i]},
                                       {calls[1]->args[i].declared, &b->values.items[i]}};
        struct unlikeness found = compare_types(arena, sides, at);
        const char *places[] = {spell_places(&calls[0]->args[i]), spell_places(&calls[1]->args[i])};

        if (found.subject)
            return found;
        /* An attribute can move a value and leave its layout as it is. */
        if (!moved.subject && !g_str_equal(places[0], places[1]))
            moved = differ(sides, at, places[0], places[1]);
    }
    return moved;
}

/* A test of the model shows any difference, and blames the right toolchain. */
static bool is_testable(const struct measurement *measurement)
{
    return !measurement->unmodelled && !measurement->is_lacked && !measurement->code.unlike_model;
}

static struct unlikeness compare_answers(struct arena *arena, const char *name,
                                         const struct measurement *a, const struct measurement *b)
{
    if (!a->fidelity || !b->fidelity || a->count != b->count || (is_testable(a) && is_testable(b)))
        return (struct unlikeness){0};
    for (unsigned i = 0; i < a->count; i++) {
        const struct query *question = &a->questions[i];

        if (question->answer != b->questions[i].answer)
            return (struct unlikeness){name,
                                       question_text(arena, question),
                                       {answer_text(arena, question, question->answer),
                                        answer_text(arena, question, b->questions[i].answer)}};
    }
    if (a->code.passing && b->code.passing && !g_str_equal(a->code.passing, b->code.passing))
        return (struct unlikeness){name, "", {a->code.passing, b->code.passing}};
    return (struct unlikeness){0};
}

struct unlikeness compare_readings(struct arena *arena, const struct target *target,
                                   struct one_reading first, struct one_reading second)
{
    const struct imported *a = first.declaration, *b = second.declaration;

    if (a->signature)
        return signature_equal(a->signature, b->signature)
                   ? (struct unlikeness){0}
                   : compare_signatures(arena, target, a, b);

    struct reading_side sides[] = {
        {layout_of_stored(arena, target->model, a->type, NULL), a->values.items},
        {layout_of_stored(arena, target->model, b->type, NULL), b->values.items}};
    struct unlikeness found = type_equal(a->type, b->type)
                                  ? (struct unlikeness){0}
                                  : compare_types(arena, sides, (struct position){"", a->name});

    if (found.subject)
        found.member += *found.member == '.';
    return found.subject ? found
                         : compare_answers(arena, a->name, first.measurement, second.measurement);
}
