/* Printing a script as C must not change its verdict, or run.sh would accuse a sound compiler. */
#include "base/shell_template.h"
#include "findings/reproducer/reproducer.h"
#include "gen/generate.h"
#include "targets/registry.h"

#include <string.h>

static const struct run *run_of(const struct test *test, enum check check)
{
    for (unsigned i = 0; !test->judgement.n_faults && i < test->n_runs; i++)
        if (test->runs[i].script->check == check && !test->runs[i].record.stopped)
            return &test->runs[i];
    return NULL;
}

/* With no expectation singled out, main.c checks them all. */
static void assert_no_fault_shows(const struct batch *batch, const struct run *run)
{
    g_autoptr(Scratch) folder = scratch_new(NULL);
    g_autofree char *path = scratch_path(folder, "README.md");
    g_autofree char *readme = NULL;
    g_autoptr(GError) error = NULL;
    struct fault fault = {
        .verdict = VIOLATION, .kind = FAULT_VALUE, .parties = PARTY(0), .run = run};
    struct examination finding = {
        .id = "none", .batch = batch, .test = batch->tests, .fault = &fault};
    struct finding *described = finding_new(batch->arena);

    reproducer_write(&finding, described, folder->path, false, &error);
    g_assert_no_error(error);
    g_assert_true(g_file_get_contents(path, &readme, NULL, NULL));
    if (!strstr(readme, "The fault does not show.\n```"))
        g_error("a call that passed in its batch does not pass in run.sh:\n%s", readme);
    g_assert_cmpint(described->script, ==, SCRIPT_SHOWS_NOTHING);
    g_assert_nonnull(strstr(readme, "did not reproduce"));
    g_assert_cmpstr(described->minimal, ==, "");
}

/* The first signature from `index` on that suits the style and returns a value through memory. */
static const struct signature *draw(struct arena *arena, const struct target *target,
                                    enum style style, uint64_t index)
{
    for (;; index++) {
        const struct signature *signature =
            generate_signature(arena, target, features_all() & ~C_ONLY_TRAITS, 1, index);
        const struct call *call = classify(arena, target, 0, signature, NULL);

        if (style_applies(style, signature) && call->result->indirect && !call_silence(call))
            return signature;
    }
}

/* The targets, the styles and the checks each take turns. */
static void test_passing_calls_pass(void)
{
    unsigned rounds = g_test_slow() ? 84 : 12, shown = 0;
    const struct target *const *target = all_targets;

    for (unsigned i = 0; i < rounds; i++, target = target[1] ? target + 1 : all_targets) {
        g_autoptr(Arena) arena = arena_new();
        g_autoptr(GError) error = NULL;
        g_autoptr(Bench) bench = bench_new(*target, 0, NULL, NULL);

        if (!bench)
            continue; /* its tools are not installed */

        struct test test = {.signature = draw(arena, *target, i % STYLE_COUNT, 1000ULL * i),
                            .style = i % STYLE_COUNT,
                            .wanted = PARTY(0)};
        struct batch batch = {.bench = bench, .arena = arena, .tests = &test, .n_tests = 1};

        if (bench_add(bench, bench->platform.builder[0], &error))
            batch_run(&batch, &error);
        g_assert_no_error(error);

        const struct run *run = run_of(&test, i % CHECK_COMPILE);

        if (run) {
            assert_no_fault_shows(&batch, run);
            shown++;
        }
    }
    g_test_message("%u of %u calls were shown", shown, rounds);
    g_assert_cmpuint(shown, >, 0);
}

static void test_an_untried_folder_costs_no_process(void)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Bench) bench = bench_new(*all_targets, 0, NULL, NULL);
    g_autoptr(Scratch) folder = scratch_new(NULL);
    g_autofree char *path = scratch_path(folder, "report.txt"), *report = NULL;

    if (!bench) {
        g_test_skip("the first target's tools are not installed");
        return;
    }

    struct test test = {.signature = draw(arena, *all_targets, STYLE_COPY, 0), .wanted = PARTY(0)};
    struct batch batch = {.bench = bench, .arena = arena, .tests = &test, .n_tests = 1};

    g_assert_true(bench_add(bench, bench->platform.builder[0], NULL) && batch_run(&batch, NULL));

    struct fault fault = {.verdict = VIOLATION,
                          .kind = FAULT_VALUE,
                          .parties = PARTY(0),
                          .run = &test.runs[test.n_runs - 1]};
    struct examination examination = {
        .id = "none", .batch = &batch, .test = &test, .fault = &fault};
    struct finding *finding = finding_new(arena);

    finding->script = SCRIPT_NOT_TRIED;
    finding->catalog = (struct catalog_match){"some-bug", "https://example.org/1", "reported"};
    process_set_deadline(1); /* from now on, starting a process is an error */
    g_assert_true(reproducer_write(&examination, finding, folder->path, false, NULL));
    process_set_deadline(0);
    g_assert_cmpint(finding->script, ==, SCRIPT_NOT_TRIED);
    g_assert_cmpstr(finding->minimal, ==, "");
    g_assert_true(g_file_get_contents(path, &report, NULL, NULL));
    g_assert_nonnull(strstr(report, "abide replay FOLDER --out NEW"));
    g_assert_nonnull(strstr(report, "some-bug (reported):\nhttps://example.org/1\n"));
}

static void test_a_users_word_is_no_template(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct shell_blank blanks[] = {
        {"flags",
         shell_words(arena, (char *[]){"-DA=@header_places@", "-DB=\n#if flags\n##", NULL})},
        {"builder_flags", ""},
        {"library_places", "a"},
        {"header_places", "b"},
        {0}};
    const char *script = shell_template(arena, "harness/toolchain/drivers/libffi.sh", blanks);

    g_assert_nonnull(strstr(script, " '-DA=@header_places@' '-DB=\n#if flags\n##'\nelse\n"));
    g_assert_nonnull(strstr(script, "for place in b; do\n"));
    g_assert_null(strstr(script, "shell_template.h"));
}

int main(int argc, char **argv)
{
    g_autoptr(Scratch) cache = scratch_new(NULL);

    g_setenv("XDG_CACHE_HOME", cache->path, true);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reproducer/a-users-word-is-no-template", test_a_users_word_is_no_template);
    g_test_add_func("/reproducer/an-untried-folder-costs-no-process",
                    test_an_untried_folder_costs_no_process);
    g_test_add_func("/reproducer/passing-calls-pass", test_passing_calls_pass);

    int status = g_test_run();

    scratch_finish();
    return status;
}
