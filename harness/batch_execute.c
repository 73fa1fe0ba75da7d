/* Sends a batch's runs to the guest as a plan, and gives each its record. See guest/protocol.h. */
#include "harness/batch.h"
#include "harness/image/image.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>

enum { HELLO_SIZE = 8, HEADER_SIZE = 16, FLAG_SIZE = 4, ROW_SIZE = 16 };
enum { BASE_TIMEOUT = 5, SHORT_TIMEOUT = 1, RUNS_PER_SECOND = 2000 }; /* of CPU time */

struct job {
    const struct test *test;
    struct run *run;
};

struct plan {
    GByteArray *bytes;
    bool big_endian;
    size_t output_size;
};

static void add_words(struct plan *plan, unsigned a, unsigned b, unsigned c, unsigned d)
{
    uint32_t words[] = {a, b, c, d};

    for (unsigned i = 0; i < G_N_ELEMENTS(words); i++)
        words[i] = plan->big_endian ? GUINT32_TO_BE(words[i]) : GUINT32_TO_LE(words[i]);
    g_byte_array_append(plan->bytes, (const uint8_t *)words, sizeof words);
}

static unsigned data_size(const struct step *step)
{
    return step->code == STEP_PUT ? round_up(step->size, 8) : 0;
}

static unsigned steps_size(const struct script *script)
{
    unsigned size = 0;

    for (unsigned i = 0; i < script->n_steps; i++)
        size += ROW_SIZE + data_size(&script->steps[i]);
    return size;
}

/* Every script poisons all the memory that it uses, so its poison shows how much it needs. */
bool batch_has_room(const struct batch *batch, const struct script *script)
{
    if (!batch->bench->target->tools.board)
        return true;
    for (const struct step *step = script->steps; step < script->steps + script->n_steps; step++)
        if (step->code == STEP_POISON && !(step->to & IN_BLOCK) &&
            step->to + step->size > platform_memory_size(&batch->bench->platform))
            return false;
    return FLAG_SIZE + steps_size(script) + 2 * ROW_SIZE <=
           platform_plan_room(&batch->bench->platform);
}

static unsigned length_of(const struct job *job)
{
    return job->run->script->trial->target->machine->vector_length;
}

static int by_length(const void *a, const void *b)
{
    return (int)length_of(a) - (int)length_of(b);
}

/* How many of the jobs one plan can hold. One guest has one vector length. */
static unsigned count_fitting(const struct bench *bench, const struct job *jobs, unsigned count)
{
    size_t size = FLAG_SIZE;

    while (length_of(&jobs[count - 1]) != length_of(jobs))
        count--;
    for (unsigned i = 0; bench->target->tools.board && i < count; i++) {
        const struct script *script = jobs[i].run->script;

        size +=
            ROW_SIZE + (i && script == jobs[i - 1].run->script ? 0 : ROW_SIZE + steps_size(script));
        if (size > platform_plan_room(&bench->platform))
            return i;
    }
    return count;
}

static void add_script(struct plan *plan, const struct script *script, unsigned n_runs)
{
    static const uint8_t padding[8];
    unsigned size = steps_size(script);

    g_assert(size + ROW_SIZE * n_runs <= GUEST_SCRIPT_LIMIT);
    add_words(plan, size / 4, n_runs, script->report, script->report_size);
    for (const struct step *step = script->steps; step < script->steps + script->n_steps; step++) {
        add_words(plan, step->code, step->to, step->from, step->size);
        if (step->code == STEP_PUT) {
            g_byte_array_append(plan->bytes, step->bytes, step->size);
            g_byte_array_append(plan->bytes, padding, data_size(step) - step->size);
        }
    }
}

static void add_jobs(struct plan *plan, const struct job *jobs, unsigned count)
{
    for (unsigned first = 0, end; first < count; first = end) {
        const struct script *script = jobs[first].run->script;

        for (end = first; end < count && jobs[end].run->script == script;)
            end++;
        add_script(plan, script, end - first);
        for (const struct job *job = jobs + first; job < jobs + end; job++) {
            const struct party *caller = &job->test->parties[job->run->caller];
            const struct party *callee = &job->test->parties[job->run->callee];

            add_words(plan, caller->unit, caller->entry, callee->unit, callee->entry);
            plan->output_size += HEADER_SIZE + script->report_size;
        }
    }
}

static unsigned word_at(const struct plan *plan, const char *bytes)
{
    uint32_t word;

    memcpy(&word, bytes, sizeof word);
    return plan->big_endian ? GUINT32_FROM_BE(word) : GUINT32_FROM_LE(word);
}

/* One example is enough to name the missing extension, and keeps such skips under one text. */
static void note_lacked_instruction(struct toolchain *toolchain, const struct plan *plan,
                                    const char *header)
{
    const uint8_t *code = (const uint8_t *)header + 8;
    g_autoptr(GString) text = g_string_new("the first began with");
    const char *none = NULL;

    for (; code < (const uint8_t *)header + HEADER_SIZE; code++)
        g_string_append_printf(text, " %02x", *code);
    g_string_append_printf(text, " at 0x%x", word_at(plan, header + 4));
    if (!toolchain->lacked_instruction)
        atomic_compare_exchange_strong(&toolchain->lacked_instruction, &none,
                                       g_intern_string(text->str));
}

/* Returns how many of the jobs have a whole record in the output. */
static unsigned take_records(struct batch *batch, const struct plan *plan, const GString *output,
                             const struct job *jobs, unsigned count)
{
    const char *bytes = arena_copy(batch->arena, output->str, output->len);
    size_t at = HELLO_SIZE;

    for (unsigned i = 0; i < count; i++) {
        size_t size = HEADER_SIZE + jobs[i].run->script->report_size;

        if (size > output->len - at)
            return i;

        unsigned stopped = word_at(plan, bytes + at);

        if ((stopped & 0xff) == PROBE_ILLEGAL && jobs[i].run->caller == jobs[i].run->callee)
            note_lacked_instruction(&batch->bench->toolchains[jobs[i].run->callee], plan,
                                    bytes + at);
        jobs[i].run->record =
            (stopped & 0xff) == PROBE_HUNG
                ? (struct record){STOPPED_HUNG, NULL}
                : (struct record){stopped, (const uint8_t *)bytes + at + HEADER_SIZE};
        at += size;
    }
    return count;
}

static bool check_output(const struct bench *bench, const struct plan *plan,
                         const struct finished *finished, GError **error)
{
    if (finished->output->len < HELLO_SIZE || word_at(plan, finished->output->str) != GUEST_HELLO)
        return fail(error, ERROR_MACHINE, "the test program for %s did not start: %.500s",
                    bench->target->name, finished->messages->str);
    if (finished->ending == ENDED_SIGNAL && finished->status == SIGKILL)
        return fail(error, ERROR_MACHINE, "the test program for %s was killed; is memory short?",
                    bench->target->name);
    if (bench->platform.profile && bench->platform.profile->run && finished_well(finished) &&
        finished->output->len != plan->output_size)
        return fail(error, ERROR_MACHINE,
                    "the run command for %s gave %zu bytes of %zu; it must pass the image's "
                    "input and output on unchanged",
                    bench->target->name, finished->output->len, plan->output_size);
    return true;
}

/*
 * A call that never returns uses up three limits before it is blamed, so they are short where a
 * call is known to be quick. It need not be on a board, under a user's runner, or while it is
 * stepped. Once each record is written at once, a plan that is cut short loses nothing and goes on.
 */
static unsigned time_limit(const struct bench *bench, const struct job *jobs, unsigned count,
                           bool flush_each)
{
    if (bench->target->tools.board || bench->platform.profile)
        return BASE_TIMEOUT + count / RUNS_PER_SECOND;
    if (!flush_each)
        return SHORT_TIMEOUT + count / RUNS_PER_SECOND;
    return jobs->run->script->depth_note ? BASE_TIMEOUT : SHORT_TIMEOUT;
}

/* Makes as many runs as fit one plan and the guest survives. If it does not, `lost` says why. */
static bool execute(struct batch *batch, const struct scratch *folder, GArray *jobs,
                    bool flush_each, unsigned *lost, GError **error)
{
    struct bench *bench = batch->bench;
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    struct plan plan = {bytes, bench->target->model->big_endian, HELLO_SIZE};
    const struct job *first = &g_array_index(jobs, struct job, 0);
    unsigned count = count_fitting(bench, first, jobs->len), done = count;
    unsigned timeout = time_limit(bench, first, count, flush_each);
    uint32_t flag = flush_each ? UINT32_MAX : 0;
    bool is_emulated = batch->is_diagnosis && bench_exchange_mode(bench);
    g_auto(Finished) finished = {0};

    g_byte_array_append(bytes, (const uint8_t *)&flag, sizeof flag);
    add_jobs(&plan, first, count);
    if (!scratch_write(folder, "plan", bytes->data, bytes->len, error) ||
        !image_execute(&bench->platform, folder, "plan", is_emulated, length_of(first), timeout,
                       plan.output_size + 1, &finished, error))
        return false;
    if (is_emulated || bench_exchange_mode(bench) != EXCHANGE_EXPORT) {
        if (!check_output(bench, &plan, &finished, error))
            return false;
        done = take_records(batch, &plan, finished.output, first, count);
    }
    *lost = done == count ? 0 : finished.ending == ENDED_TIMEOUT ? STOPPED_HUNG : STOPPED_DIED;
    g_array_remove_range(jobs, 0, done);
    return true;
}

/* The first job killed or hung the guest. Its parties' other runs of that test would too, so they
 * go. */
static void drop_culprit(GArray *jobs, unsigned lost)
{
    struct job culprit = g_array_index(jobs, struct job, 0);
    party_set parties = PARTY(culprit.run->caller) | PARTY(culprit.run->callee);

    culprit.run->record.stopped = lost;
    for (unsigned i = 0; i < jobs->len;) {
        const struct job *job = &g_array_index(jobs, struct job, i);

        if (job->test != culprit.test)
            break;
        if (parties & ~(PARTY(job->run->caller) | PARTY(job->run->callee)))
            i++;
        else
            g_array_remove_index(jobs, i);
    }
}

bool batch_execute(struct batch *batch, const struct scratch *folder, GError **error)
{
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(struct job));

    for (struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; i < test->n_runs; i++)
            if (batch_has_room(batch, test->runs[i].script))
                g_array_append_vals(jobs, &(struct job){test, &test->runs[i]}, 1);

    g_array_sort(jobs, by_length); /* which keeps the order of equals */

    /* A guest that dies loses the records in its buffer, which hides the run to blame. So after a
     * loss, it is told to write each record at once. */
    for (bool flush_each = false; jobs->len;) {
        unsigned before = jobs->len, lost;

        if (!execute(batch, folder, jobs, flush_each, &lost, error))
            return false;
        /* A slow machine or an earlier run's damage can also end a guest. So a run is blamed only
         * if it was the first of its plan. */
        if (flush_each && jobs->len == before)
            drop_culprit(jobs, lost);
        flush_each |= lost != 0;
    }
    return true;
}
