/* The parts of the oracle that no compiler is needed for: numbers, values and verdicts. */
#include "oracle/checks.h"
#include "oracle/judge.h"
#include "targets/registry.h"

#include <signal.h>
#include <string.h>

static void test_floats_widen_exactly(void)
{
    /* -1.5 * 2^1, big-endian, from the definitions of the formats. */
    static const uint8_t half[] = {0xc2, 0x00}, single[] = {0xc0, 0x40, 0, 0};
    static const uint8_t wide[] = {0xc0, 0x08, 0, 0, 0, 0, 0, 0};
    static const uint8_t extended_little[] = {0, 0, 0, 0, 0, 0, 0, 0xc0, 0x00, 0xc0};
    static const uint8_t single_little[] = {0, 0, 0x40, 0xc0};
    uint8_t out[16];

    float_widen(FLOAT_HALF, FLOAT_DOUBLE, true, half, out);
    g_assert_cmpmem(out, 8, wide, 8);
    float_widen(FLOAT_SINGLE, FLOAT_DOUBLE, true, single, out);
    g_assert_cmpmem(out, 8, wide, 8);
    float_widen(FLOAT_SINGLE, FLOAT_EXTENDED, false, single_little, out);
    g_assert_cmpmem(out, 10, extended_little, 10);
}

static void test_floats_become_normal(void)
{
    uint8_t nan[] = {0xff, 0xff, 0xff, 0xff}, zero[10] = {0};

    float_make_normal(FLOAT_SINGLE, true, nan);
    g_assert_cmphex(nan[0], ==, 0xdf);
    float_make_normal(FLOAT_EXTENDED, false, zero);
    g_assert_cmphex(zero[9], ==, 0x20);
    g_assert_cmphex(zero[7], ==, 0x80);
}

static struct trial *trial_of(struct arena *arena, const char *target, const struct type *type,
                              enum style style, const struct call **call)
{
    const struct signature *signature =
        signature_new(arena, (struct signature){.result = type_void(),
                                                .params = &(struct param){.type = type},
                                                .n_params = 1,
                                                .n_named = 1});

    *call = classify(arena, target_find(target, NULL), 0, signature, NULL);
    return trial_new(arena, *call, style, NULL);
}

static void test_masks_cover_value_bits_only(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct member members[] = {
        {.kind = MEMBER_BITFIELD, .type = type_scalar(SCALAR_INT), .width = 3},
        {.kind = MEMBER_UNNAMED, .type = type_scalar(SCALAR_INT), .width = 2},
        {.type = type_scalar(SCALAR_SHORT)},
    };
    const struct type *type =
        type_new(arena, (struct type){.kind = TYPE_STRUCT, .members = members, .n_members = 3});
    static const uint8_t little[] = {0x07, 0, 0xff, 0xff}, big[] = {0xe0, 0, 0xff, 0xff};
    const struct call *call;

    g_assert_cmpmem(trial_of(arena, "s390x-elf", type, STYLE_COPY, &call)->masks[0], 4, big, 4);

    const struct trial *trial = trial_of(arena, "arm-aapcs", type, STYLE_COPY, &call);

    g_assert_cmpmem(trial->masks[0], 4, little, 4);
    for (unsigned i = 0; i < 4; i++)
        g_assert_cmphex(trial->values[0].bytes[0][i] ^ trial->values[0].bytes[1][i], ==, 0xff);
}

/* What a guest would report if the compiled code did all that the script expects. */
static uint8_t *perfect_record(struct arena *arena, const struct script *script)
{
    uint8_t *bytes = arena_alloc(arena, script->report_size);

    for (unsigned i = 0; i < script->n_expectations; i++) {
        const struct expectation *wanted = &script->expectations[i];
        uint8_t *at = bytes + (wanted->address - script->report);
        uint32_t word = GUINT32_TO_LE(round_up(wanted->min, MAX(wanted->align, 1)));

        memcpy(at, wanted->form == EXPECT_BYTES ? (const void *)wanted->bytes : &word,
               wanted->size);
    }
    return bytes;
}

struct hearing {
    const struct trial *trial;
    const struct call *calls[2];
    struct run *runs;
    unsigned n_runs;
};

static struct hearing hearing_new(struct arena *arena, const struct type *type)
{
    struct hearing hearing = {0};

    hearing.trial = trial_of(arena, "riscv64-lp64d", type, STYLE_WIDEN, &hearing.calls[0]);
    hearing.calls[1] = hearing.calls[0];
    hearing.runs = plan_runs(hearing.trial, hearing.calls, 2, false, &hearing.n_runs);
    for (struct run *run = hearing.runs; run < hearing.runs + hearing.n_runs; run++)
        run->record = (struct record){0, perfect_record(arena, run->script)};
    return hearing;
}

static struct judgement verdict(const struct hearing *hearing)
{
    return judge(hearing->trial, hearing->calls, 2, hearing->runs, hearing->n_runs);
}

static void test_every_expectation_can_fail(void)
{
    g_autoptr(Arena) arena = arena_new();
    struct hearing hearing = hearing_new(arena, type_scalar(SCALAR_SHORT));

    g_assert_cmpuint(verdict(&hearing).n_faults, ==, 0);
    g_assert_cmpuint(verdict(&hearing).judged, ==, 3);
    for (struct run *run = hearing.runs; run < hearing.runs + hearing.n_runs; run++)
        for (unsigned i = 0; i < run->script->n_expectations; i++) {
            const struct expectation *wanted = &run->script->expectations[i];
            uint8_t *byte = (uint8_t *)record_at(run->script, &run->record, wanted->address);

            byte += wanted->fault == FAULT_EXTENSION ? wanted->size - 1 : 0;
            *byte ^= 1;

            struct judgement judgement = verdict(&hearing);

            g_assert_cmpuint(judgement.n_faults, ==, 1);
            g_assert_cmpint(judgement.faults->kind, ==, wanted->fault);
            g_assert_cmpuint(judgement.faults->parties, ==,
                             PARTY(run->caller) | PARTY(run->callee));
            g_assert_cmpint(judgement.faults->verdict, ==,
                            run->caller == run->callee ? VIOLATION : DISAGREEMENT);
            *byte ^= 1;
        }
}

static void test_illegal_instruction_is_neither_fault_nor_pass(void)
{
    g_autoptr(Arena) arena = arena_new();
    struct hearing hearing = hearing_new(arena, type_scalar(SCALAR_INT));

    for (struct run *run = hearing.runs; run < hearing.runs + hearing.n_runs; run++)
        if (run->script->check != CHECK_LAYOUT && (run->caller || run->callee))
            run->record.stopped = STOPPED_AT(1, SIGILL);

    struct judgement judgement = verdict(&hearing);

    g_assert_cmpuint(judgement.n_faults, ==, 0);
    g_assert_cmpuint(judgement.judged, ==, PARTY(0));
    g_assert_cmpuint(judgement.unrunnable, ==, PARTY(1));
}

static void test_illegal_instruction_in_a_pair_alone_is_a_disagreement(void)
{
    g_autoptr(Arena) arena = arena_new();
    struct hearing hearing = hearing_new(arena, type_scalar(SCALAR_INT));

    for (struct run *run = hearing.runs; run < hearing.runs + hearing.n_runs; run++)
        if (run->caller < run->callee)
            run->record.stopped = STOPPED_AT(1, SIGILL);

    struct judgement judgement = verdict(&hearing);

    g_assert_cmpuint(judgement.n_faults, ==, 1);
    g_assert_cmpint(judgement.faults->verdict, ==, DISAGREEMENT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/floats/widen", test_floats_widen_exactly);
    g_test_add_func("/floats/normal", test_floats_become_normal);
    g_test_add_func("/values/masks", test_masks_cover_value_bits_only);
    g_test_add_func("/judge/every-expectation", test_every_expectation_can_fail);
    g_test_add_func("/judge/illegal-instruction-in-pair",
                    test_illegal_instruction_in_a_pair_alone_is_a_disagreement);
    g_test_add_func("/judge/illegal-instruction",
                    test_illegal_instruction_is_neither_fault_nor_pass);
    return g_test_run();
}
