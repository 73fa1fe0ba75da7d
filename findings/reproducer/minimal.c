/*
 * The candidates are tried in order until one shows the fault, and flags are left out for as long
 * as it still does. Last, a compiler that passed in the batch
 * is given the same file and the same check. If it fails too, the file proves nothing, and the next
 * is tried.
 */
#include "findings/reproducer/minimal.h"

#include "findings/triage/names.h"
#include "harness/toolchain/discover.h"

#include <string.h>

struct search {
    const struct reproduction *reproduction;
    struct arena *arena;
    struct bench *bench;
    struct rig *rig;
    const struct candidate *candidate;
    struct minimal *minimal;
    GError *error; /* once it is set, nothing more is run and nothing shows */
};

static bool is_of_layout(const struct reproduction *reproduction)
{
    return reproduction->run && reproduction->run->script->check == CHECK_LAYOUT;
}

/* Any file can be refused, so a refusal counts only if a toolchain that built the test takes it. */
static bool another_accepts(struct search *search)
{
    const struct setup *setup = &search->candidate->setup;
    unsigned party = 0;

    while (party < search->bench->n_toolchains && !setup->test->calls[party])
        party++;
    if (party == search->bench->n_toolchains)
        return false;

    struct invocation *other = invocation_new(search->arena, &search->bench->toolchains[party]);
    g_auto(Compilation) made = {0};

    invocation_follow(other, search->minimal->accused.invocation);
    return other->driver->dialect == search->minimal->accused.invocation->driver->dialect &&
           rig_compile(search->rig, setup->sketch, other, search->bench->timeout, &made,
                       &search->error) &&
           made.outcome == BUILT;
}

static enum showing try_compiling(struct search *search, const struct invocation *invocation,
                                  struct minimal *found)
{
    static const enum build_outcome outcomes[FAULT_KIND_COUNT] = {
        [FAULT_CRASH] = BUILD_CRASHED,
        [FAULT_TIMEOUT] = BUILD_TIMED_OUT,
        [FAULT_INVALID_ASSEMBLY] = BUILD_INVALID_ASSEMBLY,
        [FAULT_BACK_END] = BUILD_BACK_END_FAILED,
        [FAULT_REJECTED] = BUILD_REJECTED,
    };
    const struct candidate *candidate = search->candidate;
    const struct sketch *sketch = candidate->setup.sketch;
    enum build_outcome wanted = outcomes[candidate->original.kind];
    unsigned timeout = search->bench->timeout;
    g_auto(GStrv) argv = invocation_argv(invocation);
    g_auto(Compilation) made = {0};

    if (wanted == BUILD_TIMED_OUT)
        timeout = MIN(timeout, MINIMAL_TIMEOUT);
    if (!rig_compile(search->rig, sketch, invocation, timeout, &made, &search->error) ||
        (wanted == BUILD_BACK_END_FAILED &&
         !blame_back_end(argv, invocation->driver->front_end_flag, timeout, sketch->file,
                         sketch->built_text, &made, &search->error)))
        return SHOWS_NOTHING;
    if (made.outcome == BUILT || made.outcome != wanted ||
        (wanted == BUILD_REJECTED && !another_accepts(search)))
        return SHOWS_NOTHING;
    found->fault = candidate->original;
    found->fault.messages = arena_strdup(search->arena, made.messages);
    found->signal = made.signal;
    return SHOWS_FAULT;
}

/* If the fault shows, `found` gets how. */
static enum showing try_setup(struct search *search, const struct setup *setup,
                              const struct invocation *invocation, struct minimal *found)
{
    struct record records[VALUE_SETS];

    if (search->error)
        return SHOWS_NOTHING;
    if (!setup->n_scripts)
        return try_compiling(search, invocation, found);
    if (!rig_run(search->rig, setup, invocation, records, &search->error))
        return SHOWS_NOTHING;
    return candidate_judge(search->arena, search->candidate, records, &found->fault);
}

static bool accused_shows(struct search *search, struct minimal *found)
{
    return try_setup(search, &search->candidate->setup, search->minimal->accused.invocation,
                     found) == SHOWS_FAULT;
}

/* Without a flag that changes what the document asks for, the check would fail for that alone. */
static bool abi_is_unchanged(struct search *search)
{
    const struct invocation *invocation = search->minimal->accused.invocation;
    const struct toolchain *toolchain = invocation->toolchain;
    const struct target *target = toolchain->target;
    const struct signature *signature = search->candidate->setup.test->signature;
    const char *stamp = toolchain_cache_stamp(toolchain);
    g_auto(GStrv) argv = invocation_argv(invocation);
    struct identity before, after;
    GError *problem = NULL;

    if (search->error)
        return false;
    if (!identify(toolchain->argv, stamp, toolchain->timeout, &before, &problem) ||
        !identify(argv, stamp, toolchain->timeout, &after, &problem)) {
        refusal_is_answer(problem, &search->error);
        return false;
    }
    return identity_meets(&before, target) == identity_meets(&after, target) &&
           identity_variants(&before, toolchain->argv, target) ==
               identity_variants(&after, argv, target) &&
           call_equal(classify(search->arena, target, toolchain->options, signature, NULL),
                      classify(search->arena, target, identity_options(&after, argv, target),
                               signature, NULL));
}

/*
 * Leaves out the remaining flags of these kinds, or only the flag `only`, if the fault then still
 * shows. `found` gets how.
 */
static bool leave_out(struct search *search, unsigned kinds, const struct flag *only,
                      struct minimal *found)
{
    struct invocation *invocation = search->minimal->accused.invocation;
    size_t size = invocation->n_flags * sizeof *invocation->flags;
    g_autofree struct flag *before = g_memdup2(invocation->flags, size);
    unsigned changed = 0;

    for (struct flag *flag = invocation->flags; flag < invocation->flags + invocation->n_flags;
         flag++)
        if (!flag->is_left_out && kinds & 1U << flag->kind && (!only || only == flag)) {
            flag->is_left_out = true;
            changed |= 1U << flag->kind;
        }
    if (!changed)
        return true;
    if ((!(changed & 1U << FLAG_OTHER) || !search->candidate->setup.n_scripts ||
         abi_is_unchanged(search)) &&
        accused_shows(search, found))
        return true;
    memcpy(invocation->flags, before, size);
    return false;
}

/* The level stays in the command either way, since unoptimised assembly is hard to read. */
static void measure_level(struct search *search)
{
    struct invocation *invocation = search->minimal->accused.invocation;
    const char *level = invocation_flags(invocation, 1U << FLAG_LEVEL);
    struct minimal unused;

    if (!*level || g_str_equal(level, " -O0"))
        return;
    search->minimal->needs_level =
        leave_out(search, 1U << FLAG_LEVEL, NULL, &unused) ? ANSWER_NO : ANSWER_YES;
    for (unsigned i = 0; i < invocation->n_flags; i++)
        invocation->flags[i].is_left_out &= invocation->flags[i].kind != FLAG_LEVEL;
}

/* Each try that hangs takes seconds. */
static bool hangs(const struct fault *fault)
{
    return fault->kind == FAULT_TIMEOUT ||
           (fault->run && fault->run->record.stopped == STOPPED_HUNG);
}

/*
 * Whether the fault shows at all. If so, the flags that it does not need have been left out. The
 * likeliest candidate is first tried without any, which usually settles both questions at once.
 */
static bool shows_with_least_flags(struct search *search, bool is_likeliest)
{
    struct minimal *minimal = search->minimal;
    struct invocation *invocation = minimal->accused.invocation;
    unsigned kinds = 1U << FLAG_GUEST | 1U << FLAG_OTHER;

    minimal->are_flags_measured = true;
    is_likeliest &= *invocation_flags(invocation, kinds) != '\0';
    if (is_likeliest && leave_out(search, kinds, NULL, minimal))
        return true;
    if (!accused_shows(search, minimal))
        return false;
    if (!is_likeliest && leave_out(search, kinds, NULL, minimal))
        return true;
    leave_out(search, 1U << FLAG_GUEST, NULL, minimal);
    minimal->are_flags_measured = !hangs(&minimal->fault);
    for (unsigned i = 0; minimal->are_flags_measured && i < invocation->n_flags; i++)
        leave_out(search, kinds, &invocation->flags[i], minimal);
    return true;
}

static void translate(struct search *search, struct translation *translation, bool with_assembly,
                      bool with_ir)
{
    const struct invocation *invocation = translation->invocation;
    const struct driver *driver = invocation->driver;
    const struct sketch *sketch = translation->sketch;
    g_auto(GStrv) argv = invocation_argv(invocation);
    const char *text = NULL;

    if (!(driver->prints_assembly || driver->dialect) || template_mentions(WORDS(argv), "{source}"))
        return;
    /* Under LTO, the link step makes the code, and `-S` does not show it. */
    if (invocation_links(invocation))
        return;
    if (with_assembly && !search->error &&
        rig_translate(search->rig, sketch, invocation, PRODUCT_ASSEMBLY, &text, &search->error) &&
        text)
        translation->assembly = assembly_excerpt(search->arena, text);
    if (with_ir && (driver == &clang_driver || driver->dialect) && !search->error &&
        rig_translate(search->rig, sketch, invocation, PRODUCT_IR, &text, &search->error) && text)
        translation->ir = ir_excerpt(search->arena, text);
}

/* `party` is NO_PARTNER for a toolchain that is not on the bench. */
static enum showing try_control(struct search *search, const struct toolchain *toolchain, int party)
{
    struct minimal *minimal = search->minimal, unused;
    struct setup setup = search->candidate->setup;
    struct invocation *invocation = invocation_new(search->arena, toolchain);
    const struct dialect *dialect = toolchain_dialect(toolchain, setup.test->signature);

    /* A compiler of another language gets the same lines in that one. */
    if (dialect->repertoire != setup.sketch->plan.dialect->repertoire)
        setup.sketch = sketch_in(search->arena, setup.sketch, dialect);
    if (!setup.sketch ||
        sketch_obstacle(setup.test->signature, dialect, is_of_layout(search->reproduction)) ||
        (setup.partner != NO_PARTNER && party == NO_PARTNER))
        return SHOWS_NOTHING;
    setup.partner = setup.partner == NO_PARTNER ? NO_PARTNER : party;
    invocation_follow(invocation, minimal->accused.invocation);

    enum showing showing = try_setup(search, &setup, invocation, &unused);

    if (showing == SHOWS_NO_FAULT) {
        minimal->control = (struct translation){invocation, setup.sketch, NULL, NULL};
        translate(search, &minimal->control, true, minimal->fault.verdict == DISAGREEMENT);
    }
    return showing;
}

party_set blameless_parties(const struct examination *examination)
{
    const struct batch *batch = examination->batch;
    party_set parties = bench_everyone(batch->bench) & ~examination->affected;

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++) {
        parties &= test->judgement.judged;
        for (unsigned i = 0; i < test->judgement.n_faults; i++)
            if (test->judgement.faults[i].verdict != DISAGREEMENT)
                parties &= ~test->judgement.faults[i].parties;
    }
    return parties | examination->conforming;
}

/* Another compiler convinces more than other flags do; then the optimising, then the newest. */
static int best_conforming(const struct search *search)
{
    const struct reproduction *reproduction = search->reproduction;
    const struct test *test = search->candidate->setup.test;
    const struct toolchain *toolchains = search->bench->toolchains;
    unsigned accused = reproduction->accused, best_score = 0;
    int best = NO_PARTNER;

    if (reproduction->fault->verdict == DISAGREEMENT)
        return (int)other_party(reproduction);
    for (unsigned i = 0; i < search->bench->n_toolchains; i++) {
        unsigned score = 1 + !g_strv_contains(WORDS(toolchains[i].flags), "-O0") +
                         2 * !g_str_equal(toolchains[i].program, toolchains[accused].program);

        if (blameless_parties(reproduction->examination) & PARTY(i) && test->calls[i] &&
            call_equal(test->calls[i], test->calls[accused]) &&
            !toolchains[i].driver->is_library_for &&
            (score > best_score ||
             (score == best_score && compiler_order(&toolchains[i], &toolchains[best]) > 0))) {
            best = (int)i;
            best_score = score;
        }
    }
    return best;
}

/* Whether the batch saw this program fail with other flags than the accused's too. */
static bool has_failed(const struct search *search, const char *program)
{
    const struct examination *examination = search->reproduction->examination;
    party_set failed = examination->test->judgement.judged & ~blameless_parties(examination) &
                       ~PARTY(search->reproduction->accused);

    for (unsigned i = 0; i < search->bench->n_toolchains; i++)
        if (failed & PARTY(i) && g_str_equal(search->bench->toolchains[i].program, program))
            return true;
    return false;
}

/* One of the target's default compilers, with the flags by which the accused chooses its ABI. */
static void try_stand_in(struct search *search, const char *label)
{
    const struct invocation *accused = search->minimal->accused.invocation;
    g_autoptr(GString) command = g_string_new(label);
    struct toolchain toolchain;
    struct skip skip = {0};

    for (char **flag = accused->toolchain->flags;
         accused->toolchain->options && !accused->driver->dialect && *flag; flag++)
        if (g_regex_match_simple("^-m(?!llvm$)", *flag, G_REGEX_RAW, 0))
            append_shell_words(command, (char *[]){*flag, NULL});

    g_autoptr(Compiler) compiler = compiler_new(command->str, search->bench->timeout, NULL);

    if (!compiler || has_failed(search, compiler->toolchain.program))
        return;
    compiler->is_default = true;
    if (!toolchain_init(&toolchain, compiler, search->bench->target, search->bench->platform.kind,
                        NULL))
        return;
    if (toolchain_lacks(&toolchain, search->candidate->setup.test->signature, &skip, NULL) &&
        !skip.reason)
        try_control(search, &toolchain, NO_PARTNER);
    if (search->minimal->control.invocation)
        search->minimal->control.invocation->toolchain = NULL;
    toolchain_clear(&toolchain);
}

/* False if a compiler that is known to be right fails the same check. */
static bool find_control(struct search *search)
{
    int party = best_conforming(search);

    if (party != NO_PARTNER)
        return try_control(search, &search->bench->toolchains[party], party) != SHOWS_FAULT;

    g_auto(GStrv) labels = default_compilers(search->bench->target);

    for (char **label = labels; *label && !search->minimal->control.invocation; label++) {
        g_autofree char *name = g_strndup(*label, strcspn(*label, " "));

        if (!strstr(*label, " -O0") && !program_is_found_from_here(name) &&
            search->candidate->setup.partner == NO_PARTNER)
            try_stand_in(search, *label);
    }
    return true;
}

static bool try_candidate(struct search *search, const struct candidate *candidate,
                          bool is_likeliest)
{
    struct minimal *minimal = search->minimal;
    const struct toolchain *toolchain = &search->bench->toolchains[search->reproduction->accused];
    bool is_run = candidate->setup.n_scripts;

    search->candidate = candidate;
    *minimal = (struct minimal){.accused = {.invocation = invocation_new(search->arena, toolchain),
                                            .sketch = candidate->setup.sketch}};
    if (!shows_with_least_flags(search, is_likeliest))
        return false;
    if (!hangs(&minimal->fault))
        measure_level(search);
    if (is_run && !find_control(search))
        return false;
    translate(search, &minimal->accused, is_run, minimal->fault.kind != FAULT_TIMEOUT);
    minimal->shown = candidate;
    return true;
}

static void find_program(struct search *search)
{
    struct candidates programs = program_candidates(search->reproduction);
    struct minimal *minimal = search->minimal, found;

    for (unsigned i = 0; !minimal->program && i < programs.count; i++) {
        search->candidate = &programs.items[i];
        if (accused_shows(search, &found)) {
            minimal->program = search->candidate->setup.sketch;
            minimal->program_crashes = found.fault.run->record.stopped;
        }
    }
}

static const char *obstacle_to(const struct reproduction *reproduction, bool may_run)
{
    const struct fault *fault = reproduction->examination->fault;
    const struct dialect *dialect = party_dialect(reproduction, reproduction->accused);

    if (!may_run)
        return "none was looked for, to save time";
    if (fault->needs_neighbours)
        return "the fault needs other functions in the same file";
    return sketch_obstacle(reproduction->test->signature, dialect, is_of_layout(reproduction));
}

static const char *why_none_shows(const struct reproduction *reproduction, struct candidates tried)
{
    if (reproduction->examination->test->style == STYLE_PRESSURE)
        return "the fault shows only while dozens of other values are live";
    return arena_printf(
        reproduction->arena, "no file of at most %d lines shows the fault (%u tried%s)",
        MOST_MINIMAL_LINES, tried.count, tried.has_longer ? ", and others were too long" : "");
}

bool minimal_find(const struct reproduction *reproduction, bool may_run, struct minimal *minimal,
                  GError **error)
{
    struct arena *arena = reproduction->arena;
    struct bench *bench = reproduction->examination->batch->bench;
    struct minimal none = {.obstacle = obstacle_to(reproduction, may_run),
                           .accused.invocation =
                               invocation_new(arena, &bench->toolchains[reproduction->accused])};

    *minimal = none;
    if (none.obstacle)
        return true;

    g_autoptr(Rig) rig = rig_new(bench, arena, error);
    struct search search = {reproduction, arena, bench, rig, NULL, minimal, NULL};
    struct candidates candidates = minimal_candidates(reproduction);
    unsigned next = 0;

    if (!rig)
        return false;
    while (next < candidates.count && !try_candidate(&search, &candidates.items[next], next == 0))
        next++;
    if (next == candidates.count) {
        *minimal = none;
        minimal->obstacle = why_none_shows(reproduction, candidates);
    }
    find_program(&search);
    if (!search.error)
        return true;
    g_propagate_error(error, search.error);
    return false;
}
