/*
 * From a batch's tests to one image, leaving out only what a toolchain cannot build.
 *
 * Starting a compiler costs more than a test does, so each toolchain gets all the tests of one
 * dialect as one unit. A test that needs something which the toolchain lacks is skipped first. If
 * the unit still fails, it is split until each failing test has failed alone; the parts that build
 * become units of their own. Then all units are linked. If the linker lacks a function, the tests
 * that call it are left out, and the batch is built again.
 *
 * Say that GCC and clang get tests 0 to 9, that GCC lacks the _BitInt of test 2, and that clang
 * crashes on test 7. GCC's unit0 has all tests but 2. clang's first attempt crashes, and its
 * message names callee_t7. Test 7 is compiled alone, crashes again, and is recorded as clang's
 * crash. That crash may have hidden another, so the other nine are tried in two halves, which
 * become unit1 and unit2. Each party of each test notes its unit, and where its items start in that
 * unit's table.
 */
#include "base/words.h"
#include "harness/batch.h"
#include "harness/image/board.h"
#include "harness/image/image.h"

#include <string.h>

/* Each level of splitting compiles the whole group again, so few wide levels beat bisection. */
enum { PARTS_WITHOUT_HINT = 8 };

struct builder {
    struct batch *batch;
    const struct scratch *folder;
    unsigned n_units;
    GError **error;
};

/* Tests, by their numbers in the batch, for one toolchain to compile. They share a dialect. */
struct group {
    unsigned toolchain;
    const unsigned *numbers;
    unsigned count;
};

/*
 * A compiler that ignores trivial_abi still links with one that heeds it, and their calls then go
 * wrong. So it keeps its skip, but is still built, and paired with those that heed the attribute.
 */
static void admit_ignoring(struct batch *batch, struct test *test, party_set ignoring)
{
    const struct call *heeded = NULL;

    for (unsigned i = 0; !heeded && i < batch->bench->n_toolchains; i++)
        heeded = test->calls[i];
    if (!heeded || !ignoring)
        return;

    struct call *call = arena_copy(batch->arena, heeded, sizeof *heeded);

    for (const struct arg *arg = call->args; arg <= call->result; arg++)
        if (arg->layout->traits & HAS(TRIVIAL_ABI))
            call->ignored = arg->rule;
    for (unsigned i = 0; i < batch->bench->n_toolchains; i++)
        if (ignoring & PARTY(i))
            test->calls[i] = call;
}

/* Parties that share a dialect share the text. */
static const struct trial_source *source_for(const struct test *test, unsigned number,
                                             unsigned party, const struct dialect *dialect)
{
    for (const struct party *earlier = test->parties; earlier < test->parties + party; earlier++)
        if (earlier->source && earlier->source->dialect == dialect)
            return earlier->source;
    return emit_trial(dialect, test->trial, number);
}

/* Joins the party's source and those of the neighbours that the toolchain can have in that file. */
static bool add_neighbours(struct batch *batch, unsigned number, unsigned party, GError **error)
{
    struct test *test = &batch->tests[number];
    struct toolchain *toolchain = &batch->bench->toolchains[party];
    const struct trial_source *own = test->parties[party].source, **sources = NULL;
    unsigned count = 0, n_before = 0;

    for (unsigned i = 0; i < test->neighbours.count; i++) {
        const struct neighbour *next = &test->neighbours.items[i];
        struct skip skip = {0};

        if (!toolchain_lacks(toolchain, next->signature, &skip, error))
            return false;
        if (skip.reason || toolchain_dialect(toolchain, next->signature) != own->dialect)
            continue;

        const struct call *call =
            classify(batch->arena, batch->bench->target, 0, next->signature, NULL);

        /* Its number is that of no test, and of no other neighbour. */
        *ARENA_PUSH(batch->arena, sources, count) =
            emit_trial(own->dialect, trial_new(batch->arena, call, next->style, NULL),
                       (i + 1) * batch->n_tests + number);
        n_before += next->is_before;
    }
    test->parties[party].source = source_among(batch->arena, own, sources, count, n_before);
    return true;
}

static const struct call *classify_test(const struct batch *batch, const struct test *test,
                                        unsigned options)
{
    return test->own_layout
               ? own_layout_classify(batch->arena, test->own_layout, options, test->signature)
               : classify(batch->arena, batch->bench->target, options, test->signature, NULL);
}

static bool prepare(struct batch *batch, unsigned number, GError **error)
{
    struct bench *bench = batch->bench;
    struct test *test = &batch->tests[number];
    const struct call *plain = classify_test(batch, test, 0);
    party_set ignoring = 0;

    test->trial = test->dry_run.kind
                      ? dry_trial_new(batch->arena, plain, test->style, test->dry_run)
                      : trial_new(batch->arena, plain, test->style, test->stored_values);
    test->parties = ARENA_NEW(batch->arena, struct party, bench->n_toolchains);
    test->calls = ARENA_NEW(batch->arena, const struct call *, bench->n_toolchains);
    for (unsigned i = 0; i < bench->n_toolchains; i++) {
        unsigned options = bench->toolchains[i].options;
        struct skip *skip = &test->parties[i].skip;

        if (!(test->wanted & PARTY(i)))
            continue;
        if (!toolchain_lacks(&bench->toolchains[i], test->signature, skip, error))
            return false;
        /* This style keeps floating values alive, whatever the signature has. */
        if (!skip->reason && test->style == STYLE_PRESSURE)
            *skip = toolchain_lacks_registers(&bench->toolchains[i], HAS(FLOATING));
        if (skip->reason) {
            ignoring |= skip->trait == TRAIT_TRIVIAL_ABI ? PARTY(i) : 0;
            continue;
        }
        test->calls[i] = options ? NULL : plain;
        for (unsigned earlier = 0; !test->calls[i] && earlier < i; earlier++)
            if (bench->toolchains[earlier].options == options)
                test->calls[i] = test->calls[earlier];
        if (!test->calls[i])
            test->calls[i] = classify_test(batch, test, options);
    }
    admit_ignoring(batch, test, ignoring);
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (test->calls[i])
            test->parties[i].source = source_for(
                test, number, i, toolchain_dialect(&bench->toolchains[i], test->signature));
    for (unsigned i = 0; test->neighbours.count && i < bench->n_toolchains; i++)
        if (test->calls[i] && !add_neighbours(batch, number, i, error))
            return false;
    return true;
}

static void leave_out(struct builder *builder, unsigned number, unsigned toolchain,
                      const struct build *build, struct skip skip)
{
    struct test *test = &builder->batch->tests[number];
    struct party *party = &test->parties[toolchain];

    test->calls[toolchain] = NULL;
    party->outcome = build->outcome;
    party->messages = arena_strdup(builder->batch->arena, build->messages);
    party->skip = build_is_finding(build->outcome) ? skip_because(NOT_SKIPPED) : skip;
}

/* Skips are counted by their text, so the place and the trial's number are left out of it. */
static struct skip skip_of_refusal(const struct build *build)
{
    if (build->outcome == BUILD_NO_TAIL_CALL)
        return skip_lacking("musttail with such parameters", TRAIT_COUNT);

    g_auto(GStrv) errors = words_matching(
        "(?i)(?:error(?:\\[\\w+\\])?|sorry, unimplemented): *([ -~]{1,100})", build->messages);
    g_auto(GStrv) lines = words_matching("([!-~][ -~]{0,99})", build->messages);
    g_autoptr(GRegex) number = g_regex_new("_t[0-9]+\\b", 0, 0, NULL);
    const char *said = *errors ? *errors : *lines;
    g_autofree char *words =
        said ? g_regex_replace_literal(number, said, -1, 0, "", 0, NULL) : NULL;

    return skip_naming(SKIP_REJECTED, words);
}

static bool compile_once(struct builder *builder, struct group group, struct build *build)
{
    struct batch *batch = builder->batch;
    g_autofree const struct trial_source **sources =
        g_new(const struct trial_source *, group.count);
    g_autofree unsigned *shown = g_new0(unsigned, batch->n_tests);
    unsigned entry = 0;

    for (unsigned i = 0; i < group.count; i++) {
        struct party *party = &batch->tests[group.numbers[i]].parties[group.toolchain];

        sources[i] = party->source;
        party->unit = builder->n_units;
        party->entry = entry;
        entry += party->source->n_items;
    }

    struct unit_order order = {.dialect = sources[0]->dialect,
                               .sources = sources,
                               .n_sources = group.count,
                               .number = builder->n_units,
                               .limits_memory = batch->limits_memory,
                               .blames_back_end = group.count == 1,
                               .shown = shown,
                               .n_shown = batch->n_tests};

    if (!toolchain_build(&batch->bench->toolchains[group.toolchain], builder->folder, &order, build,
                         builder->error))
        return false;
    for (unsigned i = 0; i < group.count; i++)
        batch->tests[group.numbers[i]].parties[group.toolchain].shown = shown[group.numbers[i]];
    return true;
}

/* Moves the tests that the messages name to the front, and returns how many they are. */
static unsigned suspects_first(const char *messages, struct group group, unsigned *sorted)
{
    unsigned n_suspects = 0, n_others = 0;

    for (unsigned i = 0; i < group.count; i++)
        if (messages_name_trial(messages, group.numbers[i]))
            sorted[n_suspects++] = group.numbers[i];
        else
            sorted[group.count - ++n_others] = group.numbers[i];
    return n_suspects;
}

static bool compile(struct builder *builder, struct group group);

static bool compile_part(struct builder *builder, struct group group, unsigned from, unsigned to)
{
    return compile(builder, (struct group){group.toolchain, group.numbers + from, to - from});
}

/* A message may name an innocent test, so a test is left out only once it has failed alone. */
static bool compile(struct builder *builder, struct group group)
{
    struct build build = {0};

    if (!group.count)
        return true;
    if (!compile_once(builder, group, &build))
        return false;

    g_autofree char *messages = build.messages;

    if (build.outcome == BUILT) {
        builder->n_units++;
        return true;
    }
    if (group.count == 1) {
        leave_out(builder, group.numbers[0], group.toolchain, &build, skip_of_refusal(&build));
        return true;
    }

    g_autofree unsigned *sorted = g_new(unsigned, group.count);
    unsigned n_suspects = suspects_first(messages, group, sorted);

    group.numbers = sorted;
    for (unsigned i = 0; i < n_suspects; i++)
        if (!compile_part(builder, group, i, i + 1))
            return false;
    if (n_suspects && build.outcome == BUILD_REJECTED)
        return compile_part(builder, group, n_suspects, group.count);

    /* One crash hides the next, so split the rest even when the first is known. */
    unsigned parts = n_suspects ? 2 : PARTS_WITHOUT_HINT, rest = group.count - n_suspects;

    for (unsigned i = 0; i < parts; i++)
        if (!compile_part(builder, group, n_suspects + rest * i / parts,
                          n_suspects + rest * (i + 1) / parts))
            return false;
    return true;
}

/* Tests that share GCC's dialect share that of every other toolchain too. */
static bool compile_dialect(struct builder *builder, const struct dialect *dialect)
{
    const struct batch *batch = builder->batch;
    g_autofree unsigned *numbers = g_new(unsigned, batch->n_tests);

    for (unsigned toolchain = 0; toolchain < batch->bench->n_toolchains; toolchain++) {
        struct group group = {toolchain, numbers, 0};

        for (unsigned i = 0; i < batch->n_tests; i++)
            if (batch->tests[i].calls[toolchain] &&
                dialect_of(batch->tests[i].signature) == dialect)
                numbers[group.count++] = i;
        for (unsigned i = 0; batch->isolates && i < group.count; i++)
            if (!compile_part(builder, group, i, i + 1))
                return false;
        if (!batch->isolates && !compile(builder, group))
            return false;
    }
    return true;
}

static bool compile_all(struct builder *builder)
{
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);

    builder->n_units = 0;
    for (unsigned i = 0; i < builder->batch->n_tests; i++) {
        const struct dialect *dialect = dialect_of(builder->batch->tests[i].signature);

        if (g_hash_table_add(done, (void *)dialect) && !compile_dialect(builder, dialect))
            return false;
    }
    return true;
}

/* The linker names the object and the function, on one line, for each reference that it lacks. */
static bool leave_out_unlinkable(struct builder *builder, const struct build *link,
                                 party_set parties)
{
    const struct batch *batch = builder->batch;
    g_auto(GStrv) lines = g_strsplit(link->messages, "\n", -1);
    bool any = false;

    for (char **line = lines; *line; line++)
        for (unsigned i = 0; i < batch->n_tests; i++) {
            if (!messages_name_trial(*line, i))
                continue;
            for (unsigned t = 0; t < batch->bench->n_toolchains; t++) {
                g_autofree char *object =
                    g_strdup_printf("unit%u.o", batch->tests[i].parties[t].unit);

                if (parties & PARTY(t) && batch->tests[i].calls[t] && strstr(*line, object)) {
                    g_auto(GStrv) helpers = words_matching(" refers to (.+)", *line);

                    if (!*helpers)
                        continue;
                    leave_out(builder, i, t, link, skip_naming(SKIP_HELPER, *helpers));
                    any = true;
                }
            }
        }
    return any;
}

/* Adds the helper library of each toolchain that has one, and returns those toolchains. */
static party_set find_libraries(const struct bench *bench, GStrvBuilder *libraries)
{
    party_set parties = 0;

    for (unsigned i = 0; i < bench->n_toolchains; i++) {
        g_autofree char *path = toolchain_helper_library(&bench->toolchains[i]);

        if (path)
            g_strv_builder_add(libraries, path);
        parties |= path ? PARTY(i) : 0;
    }
    return parties;
}

/*
 * After a link that lacked functions: links with the compilers' helper libraries, or else leaves
 * out some tests. Another compiler's library may pass a helper's values otherwise, so a toolchain
 * without one loses its tests first. A library that the linker refuses is for another ABI.
 */
static bool mend_link(struct builder *builder, const struct build *link, bool *is_linked)
{
    struct bench *bench = builder->batch->bench;
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    party_set with_library = find_libraries(bench, paths);
    g_auto(GStrv) libraries = g_strv_builder_end(paths);
    struct build again = {0};

    if (leave_out_unlinkable(builder, link, ~with_library))
        return true;

    bool has_answer = with_library && image_link(&bench->platform, builder->folder,
                                                 builder->n_units, libraries, &again, NULL);
    g_autofree char *messages = again.messages;

    *is_linked = has_answer && again.outcome == BUILT;
    return *is_linked || (messages && leave_out_unlinkable(builder, &again, with_library)) ||
           leave_out_unlinkable(builder, link, with_library);
}

bool batch_build(struct batch *batch, const struct scratch *folder, GError **error)
{
    struct builder builder = {batch, folder, 0, error};

    if (!board_write_script(&batch->bench->platform, folder,
                            batch->is_diagnosis && bench_exchange_mode(batch->bench), error))
        return false;
    for (unsigned i = 0; i < batch->n_tests; i++)
        if (!prepare(batch, i, error))
            return false;
    for (bool is_linked = false; !is_linked;) {
        struct build link = {0};

        if (!compile_all(&builder))
            return false;
        if (!builder.n_units)
            return true;
        if (!image_link(&batch->bench->platform, folder, builder.n_units, NULL, &link, error))
            return false;

        g_autofree char *messages = link.messages;

        is_linked = link.outcome == BUILT;
        if (!is_linked && !mend_link(&builder, &link, &is_linked))
            return fail(error, ERROR_MACHINE,
                        "the code for %s does not link; remove any flag that needs a runtime "
                        "library. The linker says:\n%.1000s",
                        batch->bench->target->name, messages);
    }
    return true;
}
