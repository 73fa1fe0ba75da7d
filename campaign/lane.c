#include "campaign/lane.h"

#include "campaign/report.h"

/* The first batches are small, for an early result. Later ones spread a compiler's start-up. */
enum { FIRST_BATCH = 32, DOUBLINGS = 3 };

static uint64_t batch_start(uint64_t number)
{
    unsigned doubled = (unsigned)MIN(number, DOUBLINGS);

    return FIRST_BATCH * (((number - doubled + 1) << doubled) - 1);
}

static char *state_name(const struct lane *lane)
{
    return g_strdup_printf("state/%s.json", lane->triage.causes.bench->target->name);
}

static bool load_state(struct lane *lane, GError **error)
{
    g_autofree char *name = state_name(lane);
    g_autofree char *path = g_build_filename(lane->campaign->results->path, name, NULL);
    json_t *state, *tally, *causes;
    json_int_t triaged;

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!(state = read_json_file(path, error)))
        return false;

    bool valid = !json_unpack(state, "{sI so so}", "batches", &triaged, "tally", &tally, "causes",
                              &causes) &&
                 triaged >= 0 && causes_from_json(&lane->triage.causes, causes);

    if (valid) {
        lane->triaged = (uint64_t)triaged;
        tally_add(lane->tally, tally);
    }
    json_decref(state);
    return valid ||
           fail(error, ERROR_INPUT, "%s is damaged; delete it to run that target again", path);
}

bool lane_open(struct lane *lane, const struct campaign *campaign, unsigned index, GError **error)
{
    struct bench *bench = campaign->benches->pdata[index];

    *lane = (struct lane){
        .campaign = campaign,
        .index = index,
        .triage = {causes_new(bench), reducer_new(bench, campaign->strict), campaign->results,
                   campaign->strict, campaign->is_thorough},
        .tally = tally_of(&(struct batch){.bench = bench}),
    };
    return !campaign->keeps_state || load_state(lane, error);
}

void lane_close(struct lane *lane)
{
    causes_clear(&lane->triage.causes);
    reducer_free(lane->triage.reducer);
    json_decref(lane->tally);
}

struct outcome *lane_run_batch(const struct lane *lane, uint64_t number, GError **error)
{
    const struct campaign *campaign = lane->campaign;
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GPtrArray) origins = g_ptr_array_new();
    struct batch batch = {.bench = campaign->benches->pdata[lane->index],
                          .arena = arena,
                          .strict = campaign->strict,
                          .is_hasty = true};
    struct outcome outcome = {.number = number};

    for (uint64_t at = batch_start(number); at < batch_start(number + 1) && !outcome.is_last;
         at++) {
        struct supplied next = campaign->supply(campaign->data, arena, lane->index, at);

        outcome.is_last = !next.signature;
        for (unsigned style = 0; next.signature && style < STYLE_COUNT; style++) {
            if (next.style == STYLE_COUNT ? !style_applies(style, next.signature)
                                          : style != next.style)
                continue;
            *ARENA_PUSH(arena, batch.tests, batch.n_tests) = (struct test){
                .signature = next.signature, .style = style, .wanted = bench_everyone(batch.bench)};
            g_ptr_array_add(origins, (void *)next.name);
        }
    }
    if (batch.n_tests && !batch_run(&batch, error))
        return NULL;
    outcome.tally = tally_of(&batch);
    if (campaign->is_thorough)
        tally_functions(outcome.tally, &batch, (const char *const *)origins->pdata);
    outcome.inquest = inquest_new(&batch, (const char *const *)origins->pdata);
    return g_memdup2(&outcome, sizeof outcome);
}

void outcome_free(struct outcome *outcome)
{
    json_decref(outcome->tally);
    inquest_free(outcome->inquest);
    g_free(outcome);
}

void lane_count(struct lane *lane, const struct outcome *outcome)
{
    json_t *more = inquest_tally(outcome->inquest);

    tally_add(lane->tally, outcome->tally);
    tally_add(lane->tally, more);
    json_decref(more);
}

bool lane_save(const struct lane *lane, uint64_t triaged, GError **error)
{
    if (!lane->campaign->keeps_state)
        return true;

    g_autofree char *name = state_name(lane);
    json_t *state = json_pack("{sI sO so}", "batches", (json_int_t)triaged, "tally", lane->tally,
                              "causes", causes_to_json(&lane->triage.causes));
    bool saved = results_write(lane->campaign->results, name, state, error);

    json_decref(state);
    return saved;
}
