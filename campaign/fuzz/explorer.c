#include "campaign/fuzz/explorer.h"

#include "base/installation.h"
#include "base/process.h"
#include "base/scratch.h"
#include "campaign/fuzz/corpus.h"
#include "gen/guide.h"
#include "gen/input.h"
#include "model/features.h"
#include "targets/registry.h"

#include <signal.h>

enum {
    RUNS = 2000,       /* of the fuzz target, in one round */
    MOST_CHOSEN = 256, /* from one round */
    /* What a round starts from. A fuzzer runs each of these before it edits any. */
    FROM_CHOSEN = 48,
    FROM_STARTS = 32,
    FROM_NOTHING = 48,
};

struct candidate {
    struct survey survey;
    uint64_t worth; /* when it was last weighed; it can only have fallen since */
};

/* What one run of the fuzzer gave. */
struct round {
    struct arena *arena;
    const struct surveyor *surveyor;
    struct candidate *candidates;
    unsigned n_candidates;
    const struct signature *chosen[MOST_CHOSEN];
    unsigned n_chosen, n_taken;
};

struct explorer {
    enum engine engine;
    struct domain domain;
    struct dice dice;
    struct starts starts;
    struct surveyor surveyor;

    struct guide *guide;
    struct coverage *coverage;
    unsigned findings_taken;
    struct round round;
};

struct explorer *explorer_new(enum engine engine, struct domain domain, struct dice dice,
                              struct starts starts)
{
    struct explorer *explorer = g_new(struct explorer, 1);

    *explorer = (struct explorer){.engine = engine,
                                  .domain = domain,
                                  .dice = dice,
                                  .starts = starts,
                                  .surveyor = surveyor_for(domain.target),
                                  .guide = guide_new(),
                                  .coverage = coverage_new()};
    return explorer;
}

void explorer_free(struct explorer *explorer)
{
    arena_free(explorer->round.arena);
    g_free(explorer->coverage);
    g_free(explorer->guide);
    g_free(explorer);
}

enum { LIMIT_SECONDS = 300, LIMIT_OUTPUT = 64 << 20 };

static const char libfuzzer_target[] = "abide-libfuzzer", afl_target[] = "abide-afl",
                  afl_mutator[] = "abide-afl-mutator.so";

bool fuzzer_check(enum engine engine, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *afl_fuzz = engine == ENGINE_AFL ? g_find_program_in_path("afl-fuzz") : NULL;
    const char *missing = NULL;

    if (engine == ENGINE_LIBFUZZER && !helper_path(arena, libfuzzer_target))
        missing = libfuzzer_target;
    if (engine == ENGINE_AFL)
        missing = !helper_path(arena, afl_target)    ? afl_target
                  : !helper_path(arena, afl_mutator) ? afl_mutator
                                                     : NULL;
    if (missing)
        return fail(error, ERROR_INPUT,
                    "--engine %s needs %s, which is missing; install %s and build abide again with "
                    "-DABIDE_ENGINES=ON",
                    engine_name(engine), missing,
                    engine == ENGINE_AFL ? "afl++" : "libclang-rt-19-dev");
    return engine != ENGINE_AFL || afl_fuzz ||
           fail(error, ERROR_INPUT,
                "--engine afl needs afl-fuzz, which is not in PATH; install the package afl++");
}

static bool run_in(const char *work, const char *const *argv, const char *const *environment,
                   int stop_signal, GError **error)
{
    g_auto(Finished) finished = {0};

    if (!process_run(&(struct command){.argv = argv,
                                       .directory = work,
                                       .environment = environment,
                                       .timeout = LIMIT_SECONDS,
                                       .output_limit = LIMIT_OUTPUT,
                                       .last_signal = stop_signal,
                                       .must_tidy_up = stop_signal,
                                       .account = CPU_OTHER},
                     &finished, error))
        return false;
    if (finished_well(&finished))
        return true;

    /* Both fuzzers give the cause last. */
    GString *printed = finished.messages->len ? finished.messages : finished.output;

    g_string_erase(printed, 0, (gssize)(printed->len - MIN(printed->len, 600)));

    g_autofree char *description = finished_describe(argv, &finished);

    return fail(error, ERROR_MACHINE, "%s", description);
}

/* Runs the fuzzer on the fuzz target in gen/engines/, writing only in the folder `work`. Returns
 * the folder with the inputs that it kept. */
static const char *run_fuzzer(struct arena *arena, struct explorer *explorer, const char *seeds,
                              const char *work, GError **error)
{
    unsigned seed = 1 + dice_below(&explorer->dice, INT32_MAX);
    g_autofree char *features = features_describe(explorer->domain.allowed);
    const char *environment[] = {
        arena_printf(arena, "ABIDE_FUZZ_TARGET=%s", target_to_text(arena, explorer->domain.target)),
        arena_printf(arena, "ABIDE_FUZZ_FEATURES=%s", features),
        /* The rest is for afl-fuzz. It is to ask for no system setting, and take no core. */
        "AFL_SKIP_CPUFREQ=1",
        "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1",
        "AFL_NO_AFFINITY=1",
        "AFL_NO_UI=1",
        /* Rounds are short, and cutting or flipping bytes would only spoil a signature's JSON. */
        "AFL_FAST_CAL=1",
        "AFL_DISABLE_TRIM=1",
        "AFL_CUSTOM_MUTATOR_ONLY=1",
        explorer->engine == ENGINE_AFL
            ? arena_printf(arena, "AFL_CUSTOM_MUTATOR_LIBRARY=%s", helper_path(arena, afl_mutator))
            : NULL,
        NULL,
    };

    if (!fuzzer_check(explorer->engine, error))
        return NULL;
    if (explorer->engine == ENGINE_LIBFUZZER) {
        const char *argv[] = {
            helper_path(arena, libfuzzer_target), arena_printf(arena, "-seed=%u", seed),
            arena_printf(arena, "-runs=%d", RUNS),
            arena_printf(arena, "-max_len=%d", MOST_INPUT_BYTES), "-verbosity=0", "-reload=0",
            /* With so many features, its bookkeeping takes most of the time. */
            "-entropic=0", "-reduce_inputs=0", "-mutate_depth=2", seeds, NULL};

        return run_in(work, argv, environment, 0, error) ? seeds : NULL;
    }

    /* clang-format off */
    const char *argv[] = {"afl-fuzz", "-i", seeds, "-o", work, "-t", "5000",
                          "-s", arena_printf(arena, "%u", seed),
                          "-E", arena_printf(arena, "%d", RUNS),
                          "--", helper_path(arena, afl_target), NULL};
    /* clang-format on */

    /* Killed outright, it would leave its shared memory and a stopped child behind. */
    return run_in(work, argv, environment, SIGTERM, error)
               ? arena_printf(arena, "%s/default/queue", work)
               : NULL;
}

static bool write_seeds(struct explorer *explorer, const char *folder, GError **error)
{
    bool written = true;

    for (unsigned i = 0; written && i < MIN(explorer->round.n_chosen, FROM_CHOSEN); i++)
        written = input_write_signature(folder, "", explorer->round.chosen[i], error);
    for (unsigned i = 0; written && explorer->starts.count && i < FROM_STARTS; i++)
        written = input_write_signature(folder, "", starts_draw(&explorer->starts, &explorer->dice),
                                        error);
    for (unsigned i = 0; written && i < FROM_NOTHING; i++) {
        g_autoptr(GBytes) bytes = input_random(&explorer->dice);

        written =
            input_write(folder, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    }
    return written;
}

static void add_candidate(void *data, G_GNUC_UNUSED struct arena *arena, const struct input *input)
{
    struct round *round = data;
    const struct signature *signature = signature_clone(round->arena, input->signature);

    *ARENA_PUSH(round->arena, round->candidates, round->n_candidates) =
        (struct candidate){survey_of(round->arena, round->surveyor, signature), UINT64_MAX};
}

/* NULL once none is left. With `only_new`, those without a new feature are not considered. */
static struct candidate *best_candidate(struct explorer *explorer, struct round *round,
                                        bool only_new)
{
    struct candidate *best = NULL;

    for (struct candidate *each = round->candidates; each < round->candidates + round->n_candidates;
         each++) {
        if ((best && each->worth <= best->worth) ||
            (only_new && !coverage_would_grow(explorer->coverage, &each->survey)))
            continue;
        each->worth = guide_worth(explorer->guide, &each->survey);
        best = !best || each->worth > best->worth ? each : best;
    }
    return best;
}

static void choose(struct explorer *explorer, struct round *round, bool only_new)
{
    struct candidate *best;

    while (round->n_chosen < MOST_CHOSEN && (best = best_candidate(explorer, round, only_new))) {
        guide_record(explorer->guide, &best->survey);
        coverage_add_survey(explorer->coverage, &best->survey);
        round->chosen[round->n_chosen++] = best->survey.call->signature;
        *best = round->candidates[--round->n_candidates];
    }
}

static bool run_round(struct explorer *explorer, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Scratch) seeds = scratch_new(error);
    g_autoptr(Scratch) work = seeds ? scratch_new(error) : NULL;
    struct round round = {.arena = arena, .surveyor = &explorer->surveyor};

    if (!work || !write_seeds(explorer, seeds->path, error))
        return false;

    const char *kept = run_fuzzer(arena, explorer, seeds->path, work->path, error);

    if (!kept || !inputs_visit(kept, explorer->domain, add_candidate, &round, error))
        return false;
    choose(explorer, &round, true);
    /* With nothing new left to reach, the run goes on with what has been tested least. */
    if (round.n_chosen < MOST_CHOSEN / 4)
        choose(explorer, &round, false);
    if (!round.n_chosen)
        return fail(error, ERROR_MACHINE, "%s kept no input; try another --engine",
                    engine_name(explorer->engine));

    /* The candidates that lost would otherwise stay until the next round, for every target. */
    arena_free(explorer->round.arena);
    explorer->round = (struct round){.arena = arena_new(), .n_chosen = round.n_chosen};
    for (unsigned i = 0; i < round.n_chosen; i++)
        explorer->round.chosen[i] = signature_clone(explorer->round.arena, round.chosen[i]);
    return true;
}

const struct signature *explorer_next(struct explorer *explorer, struct arena *arena,
                                      GError **error)
{
    struct round *round = &explorer->round;

    if (explorer->findings_taken < explorer->starts.n_findings)
        return signature_clone(arena, explorer->starts.items[explorer->findings_taken++]);
    if (round->n_taken == round->n_chosen && !run_round(explorer, error))
        return NULL;
    return signature_clone(arena, round->chosen[round->n_taken++]);
}
