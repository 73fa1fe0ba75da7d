#include "oracle/checks.h"

/* Of a large record, only this many bytes around a bit-field are read back. */
enum { WINDOW = 128 };

static struct expectation expectation_of(const struct fact *fact)
{
    return (struct expectation){.fault = FAULT_LAYOUT,
                                .rule = fact->rule,
                                .value = fact->owner ? (int)fact->value : NO_VALUE,
                                .fact = fact};
}

static void read_entry(struct script *script, unsigned entry, unsigned skip, unsigned to,
                       unsigned size)
{
    script_step(script, STEP_POISON, to, 0, round_up(size, 8));
    script_step(script, STEP_ENTRY, SLOT_CALLEE, PARTY_ENTRY(SIDE_CALLEE, entry), 0);
    if (skip)
        script_step(script, STEP_ADVANCE, SLOT_CALLEE, 0, skip);
    script_step(script, STEP_READ, to, SLOT_CALLEE, size);
}

/* The unit holds an object in which only this bit-field is set, to all ones. */
static void expect_pattern(struct script *script, const struct fact *fact, unsigned entry)
{
    struct expectation expectation = expectation_of(fact);
    unsigned first = fact->answer / 8;

    expectation.start = first - MIN(first, WINDOW / 2);
    expectation.size = MIN(fact->room - expectation.start, WINDOW + fact->width / 8);
    expectation.address = script_note(script, expectation.size, 0);

    uint8_t *bytes = arena_alloc(script->trial->arena, expectation.size);

    bits_fill(bytes,
              (struct bit_span){fact->answer - 8 * expectation.start, fact->width,
                                script->trial->target->model->big_endian},
              0, true);
    expectation.bytes = bytes;
    read_entry(script, entry, expectation.start, expectation.address, expectation.size);
    script_expect(script, expectation);
}

static void expect_number(struct script *script, const struct fact *fact, unsigned address)
{
    struct expectation expectation = expectation_of(fact);

    expectation.form = EXPECT_WORD_IN;
    expectation.address = address;
    expectation.size = 4;
    expectation.min = expectation.max = fact->answer;
    expectation.align = 1;
    script_expect(script, expectation);
}

static void set_patterns(struct script *script, unsigned entry)
{
    const struct target *target = script->trial->target;
    struct frame frame = frame_new(script);

    script_begin(script, target->conventions[0]->stack_align, 0);
    script_put(script, IN_BLOCK | PROBE_REGS, frame.block + PROBE_REGS,
               target->machine->block_size - PROBE_REGS);
    script_step(script, STEP_ENTRY, IN_BLOCK | PROBE_PC, PARTY_ENTRY(SIDE_CALLEE, entry), 0);
    script_transfer(script, STEP_INJECT, PROBE_RETURNED);
}

struct script *layout_script(const struct trial *trial, const struct call *call)
{
    struct script *script = script_new(trial, call, CHECK_LAYOUT, 0);
    unsigned n_numbers = 0, entry = ENTRY_PATTERNS;

    for (unsigned i = 0; i < trial->facts.count; i++)
        n_numbers += trial->facts.items[i].kind != FACT_BITS;
    script->report_size = 0;
    if (trial_sets_patterns(trial))
        set_patterns(script, ENTRY_PATTERNS + trial->facts.count - n_numbers);

    unsigned numbers = script_note(script, 4 * n_numbers, 0);

    read_entry(script, ENTRY_FACTS, 0, numbers, 4 * n_numbers);
    for (unsigned i = 0; i < trial->facts.count; i++) {
        const struct fact *fact = &trial->facts.items[i];

        if (fact->kind == FACT_BITS) {
            expect_pattern(script, fact, entry++);
        } else {
            expect_number(script, fact, numbers);
            numbers += 4;
        }
    }
    return script;
}
