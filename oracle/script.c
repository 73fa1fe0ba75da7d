#include "oracle/script.h"

#include "guest/guest.h"

static const struct {
    const char *name, *headline;
} faults[FAULT_KIND_COUNT] = {
#define FAULT(symbol, name, headline) {name, headline},
#include "oracle/faults.def"
#undef FAULT
};

const char *fault_kind_name(enum fault_kind kind)
{
    return faults[kind].name;
}

const char *fault_kind_headline(enum fault_kind kind)
{
    return faults[kind].headline;
}

const char *check_name(enum check check)
{
    static const char *const names[] = {"layout", "caller", "callee", "pair", "compile"};

    return names[check];
}

struct script *script_new(const struct trial *trial, const struct call *call, enum check check,
                          unsigned set)
{
    struct script *script = ARENA_NEW(trial->arena, struct script, 1);

    *script = (struct script){.trial = trial,
                              .call = call,
                              .check = check,
                              .set = set,
                              .report = trial->seen,
                              .report_size = trial->buffer_size};
    return script;
}

unsigned script_note(struct script *script, unsigned size, unsigned align)
{
    unsigned address = round_up(script->report + script->report_size, MAX(align, 8));

    script->report_size = address + round_up(size, 8) - script->report;
    return address;
}

unsigned script_note_word(struct script *script)
{
    return script_note(script, sizeof(uint32_t), 0);
}

void script_step(struct script *script, enum step_code code, unsigned to, unsigned from,
                 unsigned size)
{
    *ARENA_PUSH(script->trial->arena, script->steps, script->n_steps) =
        (struct step){code, to, from, size, NULL};
}

void script_put(struct script *script, unsigned to, const uint8_t *bytes, unsigned size)
{
    if (!size)
        return;
    script_step(script, STEP_PUT, to, 0, size);
    script->steps[script->n_steps - 1].bytes = bytes;
}

void script_transfer(struct script *script, enum step_code code, unsigned outcome)
{
    script_step(script, code, script->depth_note, outcome, script->depth_note ? script->sp : 0);
}

void script_expect(struct script *script, struct expectation expectation)
{
    *ARENA_PUSH(script->trial->arena, script->expectations, script->n_expectations) = expectation;
}

unsigned script_begin(struct script *script, unsigned stack_align, unsigned scratch_size)
{
    const struct trial *trial = script->trial;
    unsigned scratch = round_up(script->report + script->report_size, trial->sent);
    /* An unoptimised caller copies its values several times over. */
    unsigned likely_depth = 512 + 4 * round_up(trial->total_size, 8);
    bool has_watch_room = script->depth_note && !trial->target->tools.board;
    unsigned room = 8192 + 2 * likely_depth + (has_watch_room ? WATCH_ROOM : 0);
    unsigned above = round_up(script->call->stack_size, 64) + 256;

    /* Each set of values runs at another alignment. */
    script->sp =
        round_up(scratch + scratch_size + room, MAX(stack_align, 64)) + script->set * stack_align;
    g_assert(script->sp + above <= GUEST_MEMORY_SIZE);

    /* The run before this one had the same values, and left them all over the stack. */
    script_step(script, STEP_POISON, script->sp - likely_depth, 0, likely_depth + above);
    script_step(script, STEP_POISON, script->report, 0, script->report_size);
    if (script->depth_note)
        script_put(script, script->depth_note, arena_alloc(trial->arena, 4), 4);
    script_put(script, trial->sent, trial->sent_bytes[script->set], trial->buffer_size);
    script_step(script, STEP_POINT, IN_BLOCK | PROBE_SP, script->sp, 0);
    return scratch;
}

const uint8_t *record_at(const struct script *script, const struct record *record, unsigned address)
{
    return record->bytes + (address - script->report);
}

unsigned record_word(const struct script *script, const struct record *record, unsigned address)
{
    uint32_t word;

    memcpy(&word, record_at(script, record, address), sizeof word);
    return script->trial->target->model->big_endian ? GUINT32_FROM_BE(word) : GUINT32_FROM_LE(word);
}

unsigned record_count(const struct script *script, const struct record *record, unsigned address)
{
    return address ? (uint8_t)(*record_at(script, record, address) - POISON) : 0;
}

bool expectation_met(const struct script *script, const struct expectation *expectation,
                     const struct record *record)
{
    const uint8_t *bytes = record_at(script, record, expectation->address);

    if (expectation->form == EXPECT_SAME)
        return !memcmp(bytes, record_at(script, record, expectation->other), expectation->size);
    if (expectation->form == EXPECT_COUNT)
        return (uint8_t)(record_count(script, record, expectation->address) +
                         record_count(script, record, expectation->other)) == expectation->min;
    if (expectation->form != EXPECT_BYTES) {
        bool is_word = expectation->form == EXPECT_WORD_IN;
        unsigned number = is_word ? record_word(script, record, expectation->address) : *bytes;

        return number >= expectation->min && number <= expectation->max &&
               (!is_word || number % expectation->align == 0);
    }
    if (!memcmp(bytes, expectation->bytes, expectation->size))
        return true;
    for (unsigned i = 0; expectation->mask && i < expectation->size; i++)
        if ((bytes[i] ^ expectation->bytes[i]) & expectation->mask[i])
            return false;
    return expectation->mask != NULL;
}
