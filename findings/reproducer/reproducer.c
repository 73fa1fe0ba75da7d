/* Chooses how to show a finding, writes that out, and sees whether it works. */
#include "findings/reproducer/reproducer.h"

#include "base/embedded.h"
#include "base/machine_fault.h"
#include "base/words.h"
#include "findings/reproducer/bug_report.h"
#include "findings/triage/names.h"
#include "harness/image/board.h"
#include "harness/image/runtime.h"
#include "harness/toolchain/compile.h"
#include "model/ipo.h"

#include <glib/gstdio.h>
#include <string.h>

/* A reproducer's code differs from the batch's and can pass by luck, so there is more than one
 * attempt. */
enum { MOST_ATTEMPTS = 5 };

struct attempts {
    struct reproduction items[MOST_ATTEMPTS];
    unsigned count;
};

static bool run_failed(const struct run *run)
{
    for (unsigned i = 0; run->record.bytes && i < run->script->n_expectations; i++)
        if (!expectation_met(run->script, &run->script->expectations[i], &run->record))
            return true;
    return run->record.stopped && run->record.stopped != STOPPED_NOT_RUN;
}

/* A failed call between the accused, in the part that it was blamed for, and a compiler that is
 * right. It convinces more than assembly does, unless another fault could explain it. */
static const struct run *run_with_peer(const struct reproduction *base)
{
    const struct test *test = base->test;
    enum check check = base->run->script->check;

    if (check != CHECK_CALLER && check != CHECK_CALLEE)
        return NULL;
    for (unsigned i = 0; i < test->judgement.n_faults; i++) {
        const struct fault *other = &test->judgement.faults[i];

        if (other->parties & PARTY(base->accused) && other->kind != base->fault->kind)
            return NULL;
    }
    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++) {
        unsigned own = check == CHECK_CALLER ? run->caller : run->callee;
        unsigned peer = check == CHECK_CALLER ? run->callee : run->caller;

        if (run->script->check == CHECK_PAIR && own == base->accused &&
            base->examination->conforming & PARTY(peer) &&
            test->judgement.failed[run->caller] & PARTY(run->callee) && run_failed(run))
            return run;
    }
    return NULL;
}

static void add_attempt(struct attempts *attempts, struct reproduction attempt)
{
    if (attempts->count < MOST_ATTEMPTS)
        attempts->items[attempts->count++] = attempt;
}

/* The same fault of the same parties, in the other body styles. */
static void add_other_styles(struct attempts *attempts, struct reproduction attempt)
{
    const struct examination *examination = attempt.examination;
    const struct batch *batch = examination->batch;

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; test != examination->test && i < test->judgement.n_faults; i++) {
            attempt.fault = &test->judgement.faults[i];
            attempt.test = test_showing(test, attempt.fault);
            attempt.run = attempt.fault->run;
            if (attempt.fault->parties == examination->fault->parties &&
                g_str_equal(fault_id(batch, test, attempt.fault), examination->id))
                add_attempt(attempts, attempt);
        }
}

/* Whether its parties can be given the batch's own text, or for a layout the batch's functions. */
static bool can_be_verbatim(const struct reproduction *base)
{
    if (base->run->script->check == CHECK_LAYOUT)
        return !ipo_is_internal(base->test->signature);
    return party_dialect(base, base->run->caller)->stands_alone &&
           party_dialect(base, base->run->callee)->stands_alone;
}

/* A peer's side has to be built beforehand, so there is none without `may_run`. */
static void list_attempts(struct attempts *attempts, struct reproduction base, bool may_run)
{
    struct reproduction variant = base;

    /* Only the batch's own text has the neighbours. */
    if (base.fault->needs_neighbours) {
        base.is_verbatim = !base.run || can_be_verbatim(&base);
        add_attempt(attempts, base);
        return;
    }

    variant.run = base.run && may_run ? run_with_peer(&base) : NULL;
    if (variant.run)
        add_attempt(attempts, variant);
    add_attempt(attempts, base);
    /* A fault of code generation may vanish once the cells are named globals, so the batch's own
     * text is tried too. */
    base.is_verbatim = !base.run || can_be_verbatim(&base);
    if (base.is_verbatim)
        add_attempt(attempts, base);
    base.is_verbatim = false;
    if (base.run)
        add_other_styles(attempts, base);
}

/* How many values a party puts somewhere other than abide would. */
static unsigned departures(const struct trace *trace, const struct call *call)
{
    unsigned count = 0;

    for (unsigned i = 0; i <= call->n_params; i++)
        count += !trace->values ||
                 !g_strv_equal(trace_locations(trace, i, NULL), arg_locations(&call->args[i]));
    return count;
}

/* Whether a report on `a` serves better than one on `b`. The title is about the same release. */
static bool is_better_example(const struct toolchain *a, const struct toolchain *b)
{
    int order = compiler_order(a, b);

    if (a->driver != b->driver)
        return order < 0;
    return order ? order > 0
                 : g_strv_contains(WORDS(b->flags), "-O0") &&
                       !g_strv_contains(WORDS(a->flags), "-O0");
}

/* Whether `fault` is `best` with a better toolchain in the place of one. */
static bool improves_on(const struct bench *bench, const struct fault *fault,
                        const struct fault *best)
{
    party_set gained = fault->parties & ~best->parties, lost = best->parties & ~fault->parties;

    if (!gained || !lost || gained & (gained - 1))
        return false;

    const struct toolchain *newcomer = &bench->toolchains[g_bit_nth_lsf(gained, -1)];
    const struct toolchain *replaced = &bench->toolchains[g_bit_nth_lsf(lost, -1)];

    /* A disagreement stays between the same families. */
    return (fault->verdict != DISAGREEMENT || newcomer->driver == replaced->driver) &&
           is_better_example(newcomer, replaced);
}

/* Maintainers care most for the newest release, and optimised code is the shorter to read. */
static struct examination with_best_example(const struct examination *examination)
{
    const struct batch *batch = examination->batch;
    struct examination best = *examination;

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; i < test->judgement.n_faults; i++) {
            const struct fault *fault = &test->judgement.faults[i];

            if (!(fault->parties & ~examination->affected) &&
                improves_on(batch->bench, fault, best.fault) &&
                g_str_equal(fault_id(batch, test, fault), examination->id)) {
                best.test = test;
                best.fault = fault;
            }
        }
    return best;
}

static void choose_accused(struct reproduction *base, const struct finding *finding)
{
    const struct trace *traces = base->examination->traces;
    const struct fault *fault = base->fault;
    unsigned parties[] = {(unsigned)g_bit_nth_lsf(fault->parties, -1),
                          (unsigned)g_bit_nth_msf(fault->parties, -1)};
    unsigned scores[2] = {0};

    /* A diff's new build is its last party, and the one that a bisection replaces. */
    if (finding->change == DIFF_MOVED) {
        base->accused = parties[1];
        return;
    }
    if (fault->other_run) {
        const struct run *runs[] = {fault->run, fault->other_run};

        for (unsigned i = 0; i < 2; i++) {
            parties[i] = runs[i]->callee;
            scores[i] = !expectation_met(runs[i]->script, fault->expectation, &runs[i]->record);
        }
    } else if (fault->verdict == DISAGREEMENT && traces && !base->test->own_layout) {
        for (unsigned i = 0; i < 2; i++)
            scores[i] = departures(&traces[parties[i]], base->test->calls[parties[i]]);
    }
    base->accused = parties[scores[1] > scores[0]];
    base->departs = scores[0] != scores[1];
}

static bool write_file(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);

    g_mkdir_with_parents(parent, 0777); /* if this fails, so does the write */
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                                    g_str_has_suffix(name, ".sh") ? 0777 : 0666, error);
}

static bool write_runtime(const struct reproduction *reproduction, const char *folder,
                          GError **error)
{
    g_auto(GStrv) runtime =
        guest_sources(reproduction->bench->target, GUEST_SYSTEM | GUEST_PAYLOAD);
    g_auto(GStrv) sources =
        words_join(runtime, (char *[]){GUEST_DIRECTORY, "guest/expect.h", NULL});
    g_auto(GStrv) files = guest_files(sources);
    const struct bench *bench = reproduction->bench;
    g_autofree char *script =
        bench->target->tools.board ? board_script(&bench->platform, true) : NULL;

    for (char **file = files; *file; file++)
        if (!write_file(folder, arena_printf(reproduction->arena, RUNTIME_FOLDER "/%s", *file),
                        embedded_text(*file), error))
            return false;
    return !script || write_file(folder, RUNTIME_FOLDER "/" BOARD_SCRIPT, script, error);
}

static bool write_unit(const struct reproduction *reproduction, const struct unit *unit,
                       const char *folder, GError **error)
{
    const struct dialect *dialect = party_dialect(reproduction, unit->party);
    g_autofree char *header = dialect->header ? dialect->header(reproduction->bench->target) : NULL;

    return write_file(folder, unit->file, unit->text, error) &&
           (!unit->apart_text || write_file(folder, unit->apart_file, unit->apart_text, error)) &&
           (!header || write_file(folder, dialect->header_name, header, error));
}

static bool write_sources(struct reproduction *reproduction, const char *folder, bool may_run,
                          GError **error)
{
    g_autoptr(GString) main_c = g_string_new(NULL);

    reproduction_add_units(reproduction);
    for (unsigned i = 0; i < reproduction->n_units && reproduction->units[i].text; i++)
        if (!write_unit(reproduction, &reproduction->units[i], folder, error))
            return false;
    for (struct unit *unit = reproduction->units;
         unit < reproduction->units + reproduction->n_units; unit++) {
        if (may_run && unit->party != reproduction->accused &&
            !prebuild_unit(reproduction, unit, error))
            return false;
        if (unit->prebuilt && !write_file(folder, unit->prebuilt, unit->prebuilt_text, error))
            return false;
    }
    if (reproduction->run) {
        print_main(main_c, reproduction);
        if (!write_file(folder, "main.c", main_c->str, error))
            return false;
    }
    return write_file(folder, "run.sh", run_script(reproduction), error);
}

static void remove_units(const struct reproduction *reproduction, const char *folder)
{
    for (const struct unit *unit = reproduction->units;
         unit < reproduction->units + reproduction->n_units; unit++) {
        (void)g_remove(arena_printf(reproduction->arena, "%s/%s", folder, unit->file));
        if (unit->prebuilt)
            (void)g_remove(arena_printf(reproduction->arena, "%s/%s", folder, unit->prebuilt));
    }
}

/* With a TMPDIR that is ours to remove, should the command be stopped. */
static bool run_aside(const struct reproduction *reproduction, char *const *argv,
                      struct finished *finished, GError **error)
{
    static const char *const environment[] = {
        "CC_UNDER_TEST=", "TRUSTED_CLANG=", "TRUSTED_CC=", "LLD=", "QEMU=", NULL};
    g_autoptr(Scratch) scratch = scratch_new(error);
    struct command command = {.argv = WORDS(argv),
                              .directory = scratch ? scratch->path : NULL,
                              .stay = true,
                              .environment = environment,
                              .timeout = 2 * MAX(reproduction->bench->timeout, DEFAULT_TIMEOUT),
                              .account = CPU_OTHER};

    return scratch && process_run(&command, finished, error);
}

static bool demonstrate(const struct reproduction *reproduction, const char *folder,
                        struct demonstration *demonstration, GError **error)
{
    g_autofree char *script = g_build_filename(folder, "run.sh", NULL);
    g_auto(Finished) finished = {0};
    char *argv[] = {"/bin/sh", "--", script, NULL};

    if (!run_aside(reproduction, argv, &finished, error))
        return false;
    demonstration->reproduces = finished.ending == ENDED_EXIT && finished.status == 1;
    if (!demonstration->reproduces && !check_machine(WORDS(argv), &finished, error))
        return false;
    demonstration->output = arena_printf(reproduction->arena, "%s%s", finished.output->str,
                                         demonstration->reproduces ? "" : finished.messages->str);
    return true;
}

static bool add_assembly(const struct reproduction *reproduction, const char *folder,
                         struct demonstration *demonstration, GError **error)
{
    /* Under LTO, no one file shows the code that ran. */
    if (!reproduction->run || reproduction->run->script->check == CHECK_LAYOUT ||
        reproduction->units->apart_text)
        return true;
    for (unsigned i = 0; i < reproduction->n_units; i++) {
        unsigned party = reproduction->units[i].party;
        g_autofree char *relative = g_build_filename(folder, reproduction->units[i].file, NULL);
        g_autofree char *path = g_canonicalize_filename(relative, NULL);
        char *const *command = reproduction->bench->toolchains[party].argv;
        g_auto(GStrv) language = language_flags(command, path);
        g_auto(GStrv) compiler = words_join(command, language);
        g_auto(GStrv) argv = words_join(compiler, (char *[]){"-S", path, "-o", "-", NULL});
        g_auto(Finished) finished = {0};

        if (!(reproduction->fault->parties & PARTY(party)) ||
            !reproduction->bench->toolchains[party].driver->prints_assembly ||
            reproduction->bench->toolchains[party].link_flags)
            continue;
        if (!run_aside(reproduction, argv, &finished, error) ||
            !check_machine(WORDS(argv), &finished, error))
            return false;
        if (finished_well(&finished))
            demonstration->assembly[i] = assembly_excerpt(
                reproduction->arena, text_valid(reproduction->arena, finished.output->str));
    }
    return true;
}

/* Leaves the first attempt that shows the fault in the folder, or else the last. */
static struct reproduction *write_script(struct attempts *attempts, const char *folder,
                                         struct demonstration *demonstration, GError **error)
{
    for (struct reproduction *shown = attempts->items;; shown++) {
        if (!write_sources(shown, folder, !demonstration->is_brief, error) ||
            (!demonstration->is_skipped && !demonstrate(shown, folder, demonstration, error)))
            return NULL;
        if (demonstration->is_skipped || demonstration->reproduces ||
            shown + 1 == attempts->items + attempts->count)
            return shown;
        remove_units(shown, folder);
    }
}

/* The finding outlives the reproduction's arena, so its text is interned. */
static bool write_sketch(const struct sketch *sketch, const char *folder, const char **name,
                         GError **error)
{
    *name = sketch ? g_intern_string(sketch->file) : "";
    return !sketch || write_file(folder, sketch->file, sketch->text, error);
}

static bool write_reports(struct bug_report report, const char *folder, GError **error)
{
    g_autoptr(GString) plain = g_string_new(NULL), markdown = g_string_new(NULL);

    report.page = (struct page){plain, markdown};
    print_bug_report(&report);
    print_folder_guide(&report);
    g_string_truncate(plain, plain->len - 1); /* the last paragraph's empty line */
    return write_file(folder, "report.txt", plain->str, error) &&
           write_file(folder, "README.md", markdown->str, error);
}

bool reproducer_write(const struct examination *examination, struct finding *finding,
                      const char *folder, bool is_brief, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct examination example = with_best_example(examination);
    struct reproduction base = {.arena = arena,
                                .examination = &example,
                                .bench = example.batch->bench,
                                .test = test_showing(example.test, example.fault),
                                .fault = example.fault,
                                .run = example.fault->run};
    struct attempts attempts = {0};
    bool is_skipped = finding->script == SCRIPT_NOT_TRIED, may_run = !is_skipped && !is_brief;
    struct demonstration demonstration = {.is_skipped = is_skipped, .is_brief = !may_run};
    struct minimal minimal;

    choose_accused(&base, finding);
    if (base.run && !write_runtime(&base, folder, error))
        return false;
    list_attempts(&attempts, base, may_run);

    struct reproduction *shown = write_script(&attempts, folder, &demonstration, error);

    if (!shown || !minimal_find(&base, may_run, &minimal, error) ||
        (may_run && !minimal.shown && !add_assembly(shown, folder, &demonstration, error)))
        return false;
    if (!is_skipped)
        finding->script = demonstration.reproduces ? SCRIPT_SHOWS_FAULT : SCRIPT_SHOWS_NOTHING;
    finding->no_minimal = minimal.shown ? "" : g_intern_string(minimal.obstacle);
    return write_sketch(minimal.shown ? minimal.shown->setup.sketch : NULL, folder,
                        &finding->minimal, error) &&
           write_sketch(minimal.program, folder, &finding->program, error) &&
           write_reports((struct bug_report){.arena = arena,
                                             .reproduction = shown,
                                             .finding = finding,
                                             .minimal = &minimal,
                                             .demonstration = &demonstration},
                         folder, error);
}
