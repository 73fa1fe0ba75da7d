#include "findings/triage/evidence.h"

#include "oracle/checks.h"

#include "oracle/c_rules.h"
#include "oracle/frame.h"
#include <inttypes.h>

#include <string.h>

enum { MOST_BYTES_SHOWN = 32, MOST_PLACES_SHOWN = 3, MOST_MESSAGE_BYTES = 2000 };

struct failed_run {
    struct evidence *evidence;
    struct arena *arena;
    const struct fault *fault;
    const struct script *script;
    const struct record *record;
    const struct expectation *expectation;
    const struct trace *traces;
};

static const char *join(struct arena *arena, const char **names)
{
    g_autofree char *text = g_strjoinv(",", (char **)names);

    return *text ? arena_strdup(arena, text) : "nowhere";
}

/* A long value is cut to the part that holds the byte at `wanted`. */
static const char *hex(struct arena *arena, const uint8_t *bytes, unsigned size, unsigned wanted)
{
    unsigned from = wanted - wanted % MOST_BYTES_SHOWN, to = MIN(size, from + MOST_BYTES_SHOWN);
    g_autoptr(GString) text = g_string_new(NULL);

    if (from)
        g_string_printf(text, "from byte %u: ", from);
    for (unsigned i = from; i < to; i++)
        g_string_append_printf(text, i > from ? " %02x" : "%02x", bytes[i]);
    return arena_printf(arena, "%s%s", text->str, size > to ? " ..." : "");
}

static const char *spell_answer(const struct failed_run *failed, unsigned answer)
{
    if (failed->expectation->fact->kind == FACT_SIGNED)
        return answer ? "signed" : "unsigned";
    return arena_printf(failed->arena, "%u", answer);
}

unsigned layout_answer(const struct script *script, const struct record *record,
                       const struct expectation *expectation)
{
    const uint8_t *bytes = record_at(script, record, expectation->address);
    bool big_endian = script->trial->target->model->big_endian;

    if (expectation->fact->kind != FACT_BITS)
        return record_word(script, record, expectation->address);
    for (unsigned bit = 0; bit < 8 * expectation->size; bit++)
        if (bit_get(bytes, (struct bit_span){bit, 1, big_endian}, 0))
            return 8 * expectation->start + bit;
    return NO_BIT;
}

static const char *fact_answer(const struct failed_run *failed, const struct record *record)
{
    unsigned answer = layout_answer(failed->script, record, failed->expectation);

    return answer == NO_BIT ? "not set by the initialiser {.member = -1}"
                            : spell_answer(failed, answer);
}

static void tell_layout(const struct failed_run *failed)
{
    const struct fact *fact = failed->expectation->fact;
    const struct signature *signature = failed->script->trial->signature;
    g_autoptr(GString) unused = g_string_new(NULL);
    struct speller speller = {.arena = failed->arena, .definitions = unused};

    /* In the order of the declaration, so that the types get the same names. */
    spell_prototype(&speller, signature, "f");
    spell_varargs(&speller, signature);

    const char *type = fact_type_name(&speller, fact);

    if (fact->kind == FACT_OFFSET || fact->kind == FACT_BITS)
        type = arena_printf(failed->arena, "%s in %s", fact_member_name(&speller, fact), type);
    failed->evidence->member =
        arena_printf(failed->arena, "%s of %s", fact_kind_name(fact->kind), type);
    failed->evidence->expected = failed->fault->other_run
                                     ? fact_answer(failed, &failed->fault->other_run->record)
                                     : spell_answer(failed, fact->answer);
    failed->evidence->observed = fact_answer(failed, failed->record);
}

/* The leaf that holds the first wrong byte. */
static const struct leaf *wrong_leaf(const struct failed_run *failed)
{
    const struct expectation *expectation = failed->expectation;
    const struct value *value = &failed->script->trial->values[expectation->value];
    const uint8_t *bytes = record_at(failed->script, failed->record, expectation->address);
    bool big_endian = failed->script->trial->target->model->big_endian;
    unsigned bit = 8 * expectation->start;

    if (expectation->cell && expectation->cell->leaf)
        return expectation->cell->leaf;
    for (unsigned i = 0;
         expectation->fault == FAULT_VALUE && expectation->mask && i < expectation->size; i++) {
        unsigned wrong = (bytes[i] ^ expectation->bytes[i]) & expectation->mask[i];

        if (wrong) {
            bit += 8 * i + ((unsigned)g_bit_nth_lsf(wrong, -1) ^ (big_endian ? 7 : 0));
            break;
        }
    }
    for (const struct leaf *leaf = value->leaves; leaf < value->leaves + value->n_leaves; leaf++)
        if (bit >= leaf->span.offset && bit < leaf->span.offset + leaf->span.width)
            return leaf;
    return value->n_leaves ? value->leaves : NULL;
}

const char *fault_path(const struct fault *fault)
{
    const struct expectation *expectation = fault->expectation;

    if (!expectation || expectation->value < 0 || !fault->run->record.bytes ||
        (expectation->fault != FAULT_VALUE && expectation->fault != FAULT_EXTENSION))
        return NULL;

    const struct leaf *leaf = wrong_leaf(&(struct failed_run){
        .script = fault->run->script, .record = &fault->run->record, .expectation = expectation});

    return leaf ? leaf->path : NULL;
}

static unsigned first_byte(const struct leaf *leaf)
{
    return leaf->span.offset / 8;
}

static unsigned end_byte(const struct leaf *leaf)
{
    return round_up(leaf->span.offset + leaf->span.width, 8) / 8;
}

const char **leaf_locations(const struct arg *arg, const struct leaf *leaf)
{
    struct arg part = *arg;
    const struct piece *pieces = part.pieces, *end = pieces + part.n_pieces;

    part.n_pieces = 0;
    for (const struct piece *piece = pieces; piece < end; piece++) {
        if (piece->start >= end_byte(leaf) || piece->start + piece->size <= first_byte(leaf))
            continue;

        struct piece *overlap = ARENA_PUSH(arg->call->arena, part.pieces, part.n_pieces);

        *overlap = *piece;
        if (piece->at.reg == ON_STACK && first_byte(leaf) > piece->start)
            overlap->at.offset += first_byte(leaf) - piece->start;
    }
    return arg_locations(&part);
}

static const char *expected_place(const struct failed_run *failed, const struct leaf *leaf)
{
    return join(failed->arena,
                leaf_locations(&failed->script->call->args[failed->expectation->value], leaf));
}

static const char *traced_place(const struct failed_run *failed, unsigned party,
                                const struct leaf *leaf)
{
    if (!failed->traces || !failed->traces[party].values)
        return "";
    return join(failed->arena, trace_locations(&failed->traces[party],
                                               (unsigned)failed->expectation->value, leaf));
}

/* Where the sender's registers and stack hold the leaf. Scratch copies make this a list. */
static const char *search_for(const struct failed_run *failed, const struct leaf *leaf)
{
    const struct script *script = failed->script;
    const struct target *target = script->trial->target;
    unsigned size = end_byte(leaf) - first_byte(leaf), count = 0;
    const uint8_t *wanted =
        script->trial->values[failed->expectation->value].bytes[script->set] + first_byte(leaf);
    const char *places[MOST_PLACES_SHOWN + 1] = {0};

    size = MIN(size, target_pointer_size(target));
    for (unsigned position = PROBE_REGS;
         position + size <= STACK_POSITION + script->stack_note_size && count < MOST_PLACES_SHOWN;
         position++) {
        bool on_stack = position >= STACK_POSITION;

        if (!on_stack && position + size > target->machine->block_size)
            continue;
        if (!memcmp(record_at(script, failed->record,
                              on_stack ? script->stack_note + position - STACK_POSITION
                                       : script->block_note + position),
                    wanted, size))
            places[count++] =
                location_name(failed->arena, target, position_location(target, position, size));
    }

    g_autofree char *text = g_strjoinv(" or ", (char **)places);

    return count ? arena_strdup(failed->arena, text) : "in no register or stack slot";
}

static void tell_places(const struct failed_run *failed, const struct leaf *leaf)
{
    const struct run *run = failed->fault->run;
    bool is_result = failed->expectation->value == (int)failed->script->call->n_params;
    const char *side = is_result ? "caller" : "callee";

    if (failed->script->check == CHECK_PAIR) {
        /* A trace shows where a toolchain reads. One that fails to call itself writes elsewhere. */
        if (run->caller == run->callee)
            return;
        failed->evidence->caller_uses = traced_place(failed, run->caller, leaf);
        failed->evidence->callee_uses = traced_place(failed, run->callee, leaf);
        if (*failed->evidence->caller_uses || *failed->evidence->callee_uses)
            failed->evidence->traced_in = side;
        return;
    }

    const char *expected = expected_place(failed, leaf);
    const char *observed = failed->script->sp_note ? "" : traced_place(failed, run->callee, leaf);

    /* The trace is of the side that reads. If that one is right, look where the writer wrote. */
    if (failed->expectation->fault == FAULT_VALUE && !failed->expectation->cell &&
        (!*observed || g_str_equal(observed, expected))) {
        observed = search_for(failed, leaf);
        side = check_name(failed->script->check);
    }
    failed->evidence->traced_in = *observed ? side : "";
    failed->evidence->expected = expected;
    failed->evidence->observed = observed;
}

static void tell_bytes(const struct failed_run *failed, const struct leaf *leaf)
{
    const struct expectation *expectation = failed->expectation;
    unsigned from = 0, to = expectation->size;

    if (leaf && expectation->fault == FAULT_VALUE && expectation->mask &&
        !(expectation->cell && expectation->cell->leaf)) {
        from = MAX(first_byte(leaf), expectation->start) - expectation->start;
        to = MIN(end_byte(leaf) - expectation->start, to);
    }

    const uint8_t *received = record_at(failed->script, failed->record, expectation->address);
    unsigned wrong = 0;

    for (unsigned i = to; i-- > from;)
        if ((expectation->bytes[i] ^ received[i]) & (expectation->mask ? expectation->mask[i] : ~0))
            wrong = i - from;
    failed->evidence->sent = hex(failed->arena, expectation->bytes + from, to - from, wrong);
    failed->evidence->received = hex(failed->arena, received + from, to - from, wrong);
}

static void tell_number(const struct failed_run *failed)
{
    const struct expectation *wanted = failed->expectation;
    struct arena *arena = failed->arena;

    if (wanted->form == EXPECT_BYTE_IN) {
        failed->evidence->expected = arena_printf(
            arena, wanted->min == wanted->max ? "%u" : "%u to %u", wanted->min, wanted->max);
        failed->evidence->observed =
            arena_printf(arena, "%u", *record_at(failed->script, failed->record, wanted->address));
        return;
    }

    unsigned address = record_word(failed->script, failed->record, wanted->address);

    if (wanted->align > 1) {
        failed->evidence->expected = arena_printf(arena, "a multiple of %u", wanted->align);
        failed->evidence->observed = arena_printf(arena, "%u past one", address % wanted->align);
    } else if (wanted->fault == FAULT_BELOW_STACK) {
        failed->evidence->expected =
            wanted->max ? arena_printf(arena, "none below sp-%u", wanted->max) : "none";
        failed->evidence->observed = arena_printf(arena, "one to sp-%u", address);
    } else if (wanted->fault == FAULT_STACK_POINTER || wanted->fault == FAULT_CALLER_SAVED) {
        failed->evidence->expected = arena_printf(
            arena, "sp+%u",
            wanted->fault == FAULT_CALLER_SAVED ? 0 : failed->script->call->callee_pops);
        failed->evidence->observed =
            arena_printf(arena, "sp%+d", (int)(address - failed->script->sp));
    } else if (wanted->fault == FAULT_RETURNED_POINTER) {
        failed->evidence->expected = arena_printf(arena, "its address in %s", wanted->subject);
        failed->evidence->observed = "something else there";
    } else {
        failed->evidence->expected = "the address of a temporary";
        failed->evidence->observed = "the address of the original, which the callee can also reach";
    }
}

/* The bits of a register that must be kept, as a number. */
static const char *kept_bits(const struct failed_run *failed, const uint8_t *bytes)
{
    const struct expectation *wanted = failed->expectation;
    bool big_endian = failed->script->trial->target->model->big_endian;
    uint64_t number = 0;

    for (unsigned i = 0; i < wanted->size; i++) {
        unsigned at = big_endian ? i : wanted->size - 1 - i;

        number = number << 8 | (bytes[at] & wanted->mask[at]);
    }
    return arena_printf(failed->arena, number > 9 ? "%#" PRIx64 : "%" PRIu64, number);
}

static void tell_state(const struct failed_run *failed)
{
    const struct expectation *wanted = failed->expectation;

    failed->evidence->expected = kept_bits(failed, wanted->bytes);
    failed->evidence->observed =
        kept_bits(failed, record_at(failed->script, failed->record, wanted->address));
}

static void tell_object(const struct failed_run *failed)
{
    const struct expectation *wanted = failed->expectation;
    unsigned count = record_count(failed->script, failed->record, wanted->address);

    if (wanted->form == EXPECT_SAME) {
        failed->evidence->expected = "one address for the object throughout";
        failed->evidence->observed = "two";
        return;
    }
    failed->evidence->expected = arena_printf(failed->arena, "%u destroyed", wanted->min);
    failed->evidence->observed =
        wanted->other ? arena_printf(failed->arena, "%u by the caller and %u by the callee", count,
                                     record_count(failed->script, failed->record, wanted->other))
                      : arena_printf(failed->arena, "%u", count);
}

static void tell_unmet(const struct failed_run *failed)
{
    const struct expectation *expectation = failed->expectation;
    const struct leaf *leaf = expectation->value >= 0 ? wrong_leaf(failed) : NULL;
    bool is_about_place =
        expectation->fault == FAULT_VALUE || expectation->fault == FAULT_EXTENSION;

    if (expectation->value == NO_VALUE)
        failed->evidence->member =
            expectation->subject ? expectation->subject : "the caller's frame";
    else
        failed->evidence->member = arena_printf(
            failed->arena, "%s%s",
            value_name(failed->arena, failed->script->trial->signature, expectation->value),
            leaf && is_about_place ? leaf->path : "");
    if (leaf && is_about_place)
        tell_places(failed, leaf);
    if (expectation->fault == FAULT_STATE)
        tell_state(failed);
    else if (expectation->form == EXPECT_BYTES)
        tell_bytes(failed, leaf);
    else if (expectation->form == EXPECT_SAME || expectation->form == EXPECT_COUNT)
        tell_object(failed);
    else if (!is_about_place)
        tell_number(failed);
}

/* The piece that was sent wrongly, or that holds what was received wrongly. */
static const struct piece *wrong_piece(const struct failed_run *failed, const struct arg *arg)
{
    const struct leaf *leaf = failed->expectation->cell ? wrong_leaf(failed) : NULL;

    for (unsigned i = 0; leaf && i < arg->n_pieces; i++)
        if (arg->pieces[i].start < end_byte(leaf) &&
            arg->pieces[i].start + arg->pieces[i].size > first_byte(leaf))
            return &arg->pieces[i];
    return failed->expectation->piece;
}

const struct rule *broken_rule(const struct fault *fault)
{
    if (!fault->expectation || fault->value < 0 || fault->expectation->fact)
        return fault->rule;

    const struct script *script = fault->run->script;
    const struct arg *arg = &script->call->args[fault->value];
    struct failed_run failed = {
        .script = script, .record = &fault->run->record, .expectation = fault->expectation};

    /* An ABI has a clause only if it asks for more than the type's own alignment. */
    if (fault->kind == FAULT_POINTEE_ALIGN && fault->expectation->align <= arg->pointee_align)
        return &c_rules[C_OBJECT_ALIGNMENT];
    if (fault->rule != arg->rule || script->call->is_unplaced)
        return fault->rule;
    return rule_of_piece(arg, wrong_piece(&failed, arg));
}

static const char *ending(struct arena *arena, unsigned stopped)
{
    unsigned outcome = stopped & 0xff;

    if (stopped == STOPPED_HUNG)
        return "the call never returned";
    if (stopped == STOPPED_DIED)
        return "the call took the whole program down";
    if (outcome == PROBE_TRAPPED)
        return "the call ran into a trap or an undefined instruction";
    if (outcome == PROBE_RETURNED || outcome == PROBE_RECORDED)
        return "the caller did not make exactly one call";
    return arena_printf(arena, "the call crashed with signal %u", outcome);
}

struct evidence evidence_of(struct arena *arena, const struct bench *bench,
                            const struct fault *fault, const struct trace *traces)
{
    const struct run *run = fault->run;
    struct evidence evidence = evidence_new();

    evidence.side = run ? check_name(run->script->check) : "compiler";
    if (!run) {
        evidence.messages = arena_printf(arena, "%.*s", MOST_MESSAGE_BYTES, fault->messages);
        return evidence;
    }

    struct failed_run failed = {
        .evidence = &evidence,
        .arena = arena,
        .fault = fault,
        .script = run->script,
        .record = &run->record,
        .expectation = fault->expectation,
        .traces = traces,
    };

    if (run->script->check == CHECK_PAIR) {
        evidence.caller = bench->toolchains[run->caller].label;
        evidence.callee = bench->toolchains[run->callee].label;
    }
    if (fault->other_run) {
        evidence.expected_by = bench->toolchains[fault->other_run->callee].label;
        evidence.observed_in = bench->toolchains[run->callee].label;
    }
    if (fault->kind == FAULT_LAYOUT)
        tell_layout(&failed);
    else if (fault->expectation)
        tell_unmet(&failed);
    if (broken_rule(fault))
        evidence.rule = broken_rule(fault)->id;
    if (fault->kind == FAULT_UNUSED_BITS && fault->expectation)
        evidence.note = fault->expectation->cell
                            ? "these are the bytes of the object that it stores"
                            : "these are the bytes that it passes on";
    if (run->record.stopped)
        evidence.note = ending(failed.arena, run->record.stopped);
    if (fault->kind == FAULT_OWNED)
        evidence.note = arena_printf(failed.arena, "%s once the callee has overwritten %s",
                                     run->record.stopped ? evidence.note : "this goes wrong",
                                     owned_memory_text(run->script));
    return evidence;
}
