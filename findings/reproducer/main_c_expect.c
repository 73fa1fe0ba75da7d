/* A script's expectations, as lines of a reproducer's main.c. */
#include "findings/reproducer/main_c.h"

#include <string.h>

static bool all_are(const uint8_t *bytes, unsigned size, uint8_t byte)
{
    return *bytes == byte && !memcmp(bytes, bytes + 1, size - 1);
}

static const char *subject_of(const struct printer *printer, const struct expectation *expectation)
{
    const struct cell *cell = expectation->cell;

    if (expectation->subject)
        return expectation->subject;
    if (expectation->value == NO_VALUE)
        return "the caller's frame";

    const char *name =
        value_name(printer->arena, printer->script->trial->signature, expectation->value);
    const char *location = location_of(printer, expectation->address, expectation->size);

    if (expectation->fault == FAULT_DESTRUCTION)
        return FORMAT(printer, "how many objects of the type of %s are destroyed", name);
    if (expectation->fault == FAULT_OBJECT_ADDRESS)
        return FORMAT(printer, "the address of %s", name);
    if (cell && cell->role == ROLE_USED_AFTER)
        return "this, as the caller has it after the call";
    if (cell)
        return FORMAT(printer, "%s%s%s, as the %s has it", name,
                      cell->value == LIVE_VALUE ? " value" : "", cell->leaf ? cell->leaf->path : "",
                      cell->receiver == SIDE_CALLER ? "caller" : "callee");
    if (expectation->fault == FAULT_OVERRUN)
        return "the bytes next to the result";
    if (expectation->form == EXPECT_WORD_IN)
        return FORMAT(printer, "the address of %s", name);
    return FORMAT(printer, "%s in %s", name, location ? location : "memory");
}

static void print_bytes_expected(struct printer *printer, const char *what, const char *at,
                                 const struct expectation *expectation)
{
    const uint8_t *mask = expectation->mask;
    unsigned size = expectation->size;

    if (!size || (mask && all_are(mask, size, 0)))
        return;
    if (!mask || all_are(mask, size, 0xff))
        LINE(printer, "expect(\"%s\", %s,%s);", what, at,
             bytes_literal(printer, expectation->bytes, size));
    else
        LINE(printer, "expect_bits(\"%s\", %s,%s,%s);", what, at,
             bytes_literal(printer, expectation->bytes, size), bytes_literal(printer, mask, size));
}

static void print_relation(struct printer *printer, const char *what, const char *at,
                           const struct expectation *expectation)
{
    const char *other = expectation->other_cell
                            ? symbol_of(printer, (struct symbol){.cell = expectation->other_cell})
                            : NULL;

    if (expectation->form == EXPECT_SAME)
        LINE(printer, "expect_same(\"%s\", %s, %s, %u);", what, at,
             other ? other : place_of(printer, expectation->other, expectation->size),
             expectation->size);
    else
        LINE(printer, "expect_number(\"%s\", *%s - POISON%s, %u);", what, at,
             other ? FORMAT(printer, " + *%s - POISON", other) : "", expectation->min);
}

void print_expectation(struct printer *printer, const struct expectation *expectation)
{
    const char *what = subject_of(printer, expectation);
    const char *at = expectation->cell
                         ? symbol_of(printer, (struct symbol){.cell = expectation->cell})
                         : place_of(printer, expectation->address, expectation->size);
    bool is_word = expectation->form == EXPECT_WORD_IN;
    const char *number = FORMAT(printer, is_word ? "noted_address(%s)" : "*(%s)", at);

    if (expectation->form == EXPECT_BYTES)
        print_bytes_expected(printer, what, at, expectation);
    else if (expectation->form == EXPECT_SAME || expectation->form == EXPECT_COUNT)
        print_relation(printer, what, at, expectation);
    else if (expectation->min == expectation->max)
        LINE(printer, "expect_number(\"%s\", %s, %u);", what, number, expectation->min);
    else
        LINE(printer, "expect_range(\"%s\", %s, %u, %s, %u);", what, number, expectation->min,
             expectation->max == NOWHERE - 1 ? "NOWHERE - 1"
                                             : FORMAT(printer, "%u", expectation->max),
             is_word ? expectation->align : 1);
}

static const char *fact_subject(struct printer *printer, const struct fact *fact)
{
    struct speller *speller = &printer->reproduction->units[0].speller;
    const char *type = fact_type_name(speller, fact);

    if (fact->kind == FACT_BITS)
        return FORMAT(printer, "%s with only m%u set", type, fact->member);
    if (fact->kind == FACT_OFFSET)
        return FORMAT(printer, "the offset of %s in %s", fact_member_name(speller, fact), type);
    return FORMAT(printer, "the %s of %s", fact_kind_name(fact->kind), type);
}

static const char *fact_in(struct printer *printer, const char *unit,
                           const struct expectation *expectation)
{
    const struct trial *trial = printer->script->trial;
    unsigned index = 0;

    if (expectation->fact->kind == FACT_BITS)
        return offset_from(
            printer,
            FORMAT(printer, "%s->%s", unit, pattern_name(printer->arena, trial, expectation->fact)),
            expectation->start);
    for (const struct fact *fact = trial->facts.items; fact < expectation->fact; fact++)
        index += fact->kind != FACT_BITS;
    return FORMAT(printer, "%s->facts[%u]", unit, index);
}

static void print_fact(struct printer *printer, const struct expectation *expectation)
{
    const char *what = fact_subject(printer, expectation->fact);
    const char *own = fact_in(printer, "layout", expectation);
    const char *other =
        printer->reproduction->n_units > 1 ? fact_in(printer, "other", expectation) : NULL;

    if (expectation->fact->kind != FACT_BITS)
        LINE(printer, "expect_number(\"%s\", %s, %s);", what, own,
             other ? other : FORMAT(printer, "%u", expectation->min));
    else if (other)
        LINE(printer, "expect_same(\"%s\", %s, %s, %u);", what, own, other, expectation->size);
    else
        print_bytes_expected(printer, what, own, expectation);
}

void print_layout(struct printer *printer)
{
    const struct script *script = printer->script;
    const struct fault *fault = printer->reproduction->fault;

    for (unsigned i = 0; trial_sets_patterns(script->trial) && i < printer->reproduction->n_units;
         i++)
        LINE(printer, "((void (*)(void))%s->" PATTERN_SETTER ")();", i ? "other" : "layout");
    for (unsigned i = 0; i < script->n_expectations; i++) {
        const struct expectation *expectation = &script->expectations[i];

        if (fault->other_run ? expectation == fault->expectation : !expectation->rule->unspecified)
            print_fact(printer, expectation);
    }
}
