/*
 * What a guest prints, through the judge and the tracer to a finding's report and case. Random
 * bytes would fail the first check of each run, so an input is a choice of signature and then a
 * list of ways to damage the output of a guest in which all went well. A board's output goes
 * through a transcript, which is damaged too. And each input is read as a transcript itself.
 */
#include "findings/report/report.h"
#include "findings/report/tally.h"
#include "findings/store/case.h"
#include "gen/generate.h"
#include "guest/transcript.h"
#include "harness/image/transcript.h"
#include "targets/registry.h"
#include "tests/fuzz/no_tools.h"
#include "tests/fuzz/support.h"

#include <string.h>

enum { HELLO_SIZE = 8, HEADER_SIZE = 16 };

static const uint8_t image_id[IMAGE_ID_SIZE];
static const char image_id_text[] = "0000000000000000";
static struct dice dice;

struct sent_record {
    const struct run *run;
    size_t start;
};

static void put_word(const struct target *target, char *to, uint32_t word)
{
    word = target->model->big_endian ? GUINT32_TO_BE(word) : GUINT32_TO_LE(word);
    memcpy(to, &word, sizeof word);
}

static void append_record(GString *output, const struct script *script)
{
    size_t start = output->len;

    g_string_set_size(output, start + HEADER_SIZE + script->report_size);

    char *bytes = (char *)memset(output->str + start, 0, HEADER_SIZE) + HEADER_SIZE;

    memset(bytes, POISON, script->report_size);
    for (unsigned i = 0; i < script->n_expectations; i++) {
        const struct expectation *wanted = &script->expectations[i];
        char *at = bytes + (wanted->address - script->report);

        if (wanted->form == EXPECT_WORD_IN)
            put_word(script->trial->target, at, round_up(wanted->min, wanted->align));
        else if (wanted->form == EXPECT_BYTE_IN || wanted->form == EXPECT_COUNT)
            *at = (char)(wanted->min + (wanted->form == EXPECT_COUNT ? POISON : 0));
        for (unsigned k = 0; wanted->form == EXPECT_BYTES && k < wanted->size; k++) {
            unsigned mask = wanted->mask ? wanted->mask[k] : 0xff;

            at[k] = (char)((at[k] & ~mask) | (wanted->bytes[k] & mask));
        }
    }
}

static void damage_record(GString *output, const struct sent_record *sent)
{
    const struct script *script = sent->run->script;
    char *record = output->str + sent->start;
    unsigned choice = dice_below(&dice, 4), size = HEADER_SIZE + script->report_size;
    unsigned at = dice_below(&dice, size);

    if (choice == 0 && script->n_expectations) {
        const struct expectation *wanted =
            &script->expectations[dice_below(&dice, script->n_expectations)];

        at = HEADER_SIZE + wanted->address - script->report + at % MAX(wanted->size, 1);
        record[at] = (char)(record[at] ^ dice_between(&dice, 1, 255));
    } else if (choice == 1) {
        put_word(script->trial->target, record, dice_below(&dice, 1 << 10));
    } else {
        for (unsigned fill = dice_below(&dice, 256); choice == 2 && at < size; at++)
            record[at] = (char)fill;
        for (unsigned n = dice_below(&dice, 16); n && at < size; n--)
            record[at++] = (char)dice_below(&dice, 256);
    }
}

/* Changes, drops or repeats some of it, or cuts it short. */
static void damage_stream(GString *stream)
{
    for (unsigned n = DICE_WEIGH(&dice, 13, 2, 1); n && stream->len; n--) {
        unsigned choice = dice_below(&dice, 4), at = dice_below(&dice, stream->len);
        unsigned size = dice_below(&dice, MIN(stream->len - at, 256));

        if (choice == 0)
            stream->str[at] = (char)size;
        else if (choice == 1)
            g_string_erase(stream, at, size);
        else if (choice == 2)
            g_string_insert_len(stream, at, stream->str + at, size);
        else
            g_string_truncate(stream, at);
    }
}

static void print_line(GString *text, const char *kind, const uint8_t *bytes, size_t size,
                       unsigned *sum)
{
    g_string_append_printf(text, TRANSCRIPT_PREFIX "%s ", kind);
    for (size_t i = 0; i < size; i++) {
        *sum = TRANSCRIPT_SUM(*sum, bytes[i]);
        g_string_append_c(text, "0123456789abcdef"[bytes[i] / 16]);
        g_string_append_c(text, "0123456789abcdef"[bytes[i] % 16]);
    }
    g_string_append_printf(text, " %08x\r\n", *sum);
}

/* However the text is damaged, what is read from it must be the start of what was sent. */
static void pass_through_console(GString *output)
{
    g_autoptr(GString) text = g_string_new("booting\n"), read = g_string_new(NULL);
    unsigned sum = TRANSCRIPT_FIRST_SUM;

    print_line(text, "begin", image_id, sizeof image_id, &sum);
    for (size_t at = 0; at < output->len; at += TRANSCRIPT_LINE_BYTES)
        print_line(text, "data", (const uint8_t *)output->str + at,
                   MIN(output->len - at, TRANSCRIPT_LINE_BYTES), &sum);
    print_line(text, "end", image_id, sizeof image_id, &sum);
    damage_stream(text);

    g_autofree char *problem = transcript_read(text->str, text->len, image_id_text, read);

    g_assert_cmpmem(read->str, read->len, output->str,
                    problem ? MIN(read->len, output->len) : output->len);
    g_string_truncate(output, read->len);
}

void play_guest(const struct batch *batch, struct finished *finished)
{
    g_autoptr(GArray) records = g_array_new(false, false, sizeof(struct sent_record));
    const struct test *test = batch->tests;
    GString *output = g_string_set_size(finished->output, HELLO_SIZE);

    put_word(batch->bench->target, memset(output->str, 0, HELLO_SIZE), GUEST_HELLO);
    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++)
        if (run->record.stopped == STOPPED_NOT_RUN) {
            g_array_append_vals(records, &(struct sent_record){run, output->len}, 1);
            append_record(output, run->script);
        }
    for (unsigned n = dice_below(&dice, 16); n && records->len; n--)
        damage_record(output,
                      &g_array_index(records, struct sent_record, dice_below(&dice, records->len)));
    damage_stream(output);
    if (batch->bench->target->tools.board)
        pass_through_console(output);
    finished->ending = dice_below(&dice, ENDED_TIMEOUT + 1);
}

static void report_finding(const struct batch *batch, const struct fault *fault,
                           struct report *report)
{
    g_autoptr(GError) error = NULL;
    struct examination finding;

    g_assert_true(examination_gather(&finding, batch, fault_id(batch, batch->tests, fault),
                                     bench_everyone(batch->bench)));

    struct examination *one = &finding;

    outcome_is(examinations_trace(batch->arena, &one, 1, &error), &error);

    struct finding *described = examination_describe(batch->arena, &finding);

    report_add_finding(report, described);

    json_auto_t *saved = case_to_json(&finding, described);
    g_autofree char *text = json_dumps(saved, JSON_COMPACT);

    case_parse(batch->arena, "case", text, &error);
    g_assert_no_error(error);
}

static party_set parties_that_returned(const struct test *test)
{
    party_set returned = 0;

    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++)
        if (run->script->check == CHECK_PAIR && !run->record.stopped)
            returned |= PARTY(run->caller);
    /* A party with another layout makes its calls in a second test. */
    for (unsigned i = 0; i < test->n_retests; i++)
        returned |= parties_that_returned(test->retests[i]);
    return returned;
}

/* Who has passed must have called itself, and come back. */
static void assert_passes_are_earned(const struct test *test)
{
    party_set unearned = test->judgement.judged & ~parties_that_returned(test);

    for (unsigned i = 0; i < test->judgement.n_faults; i++)
        unearned &= ~test->judgement.faults[i].parties;
    g_assert_cmpuint(unearned, ==, 0);
}

static void report_batch(const struct batch *batch)
{
    const struct judgement *judgement = &batch->tests->judgement;
    g_autoptr(Report) report = report_new("fuzz");
    json_auto_t *tally = tally_of(batch);

    assert_passes_are_earned(batch->tests);
    if (judgement->n_faults)
        report_finding(batch, &judgement->faults[dice_below(&dice, judgement->n_faults)], report);
    report_add_target(report, batch->bench, tally);

    g_autofree char *text = report_text(report, false);

    assert_is_text(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) read = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    unsigned n_targets = 0;

    g_free(transcript_read((const char *)bytes, size, image_id_text, read));
    while (all_targets[n_targets])
        n_targets++;
    dice = dice_from_bytes(bytes, size);

    const struct target *target = all_targets[dice_below(&dice, n_targets)];
    unsigned index = dice_below(&dice, 1 << 16);
    const struct signature *signature = generate_signature(arena, target, features_all(), 0, index);
    enum style style = dice_below(&dice, STYLE_COUNT);
    struct test test = {.signature = signature,
                        .style = style_applies(style, signature) ? style : STYLE_COPY};
    struct batch batch = {.bench = bench_without_tools(arena, target),
                          .arena = arena,
                          .tests = &test,
                          .n_tests = 1,
                          .strict = dice_percent(&dice, 50)};

    test.wanted = bench_everyone(batch.bench);
    if (outcome_is(batch_run(&batch, &error), &error))
        report_batch(&batch);
    return 0;
}
