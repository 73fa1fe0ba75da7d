#include "campaign/qualify/qualify.h"

#include "base/words.h"
#include "cli/session.h"
#include "findings/report/report.h"
#include "harness/image/exchange.h"
#include "harness/toolchain/discover.h"
#include "model/features.h"
#include "targets/registry.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DEFAULT_SEED = 1, DEFAULT_COUNT = 1000, MOST_COUNT = 20000 };

/* With no --cc, the first default compiler of the target, or else of the host's. */
static char *default_subject(struct selection *selection, struct arena *arena, GError **error)
{
    const struct target *host = host_target() ? host_target() : all_targets[0];

    if (!selection->targets)
        selection->targets =
            arena_copy(arena, (const char *[]){host->name, NULL}, 2 * sizeof(char *));

    const struct target *target = target_find(*selection->targets, error);
    g_auto(GStrv) labels =
        target && target_is_ready(target, error) ? default_compilers(target) : NULL;

    return labels ? arena_strdup(arena, *labels) : NULL;
}

static GPtrArray *open_bench(const struct session *session, struct arena *arena, GError **error)
{
    const struct options *options = session->options;
    struct selection selection = session->selection;
    const char **labels = NULL;
    unsigned count = 0;

    for (const char *const *label = selection.compilers; label && *label; label++)
        *ARENA_PUSH(arena, labels, count) = *label;
    if (!count)
        *ARENA_PUSH(arena, labels, count) = default_subject(&selection, arena, error);
    if (*error)
        return NULL;

    const char **subjects = ARENA_NEW(arena, const char *, count + 1);

    /* Of a campaign file's toolchains, some may be for other targets. */
    memcpy(subjects, labels, (selection.is_from_file ? count : 1) * sizeof *labels);
    for (const char *const *label = options->references; label && *label; label++)
        *ARENA_PUSH(arena, labels, count) = *label;
    *ARENA_PUSH(arena, labels, count) = NULL;
    selection.compilers = labels;
    selection.is_exact = true;

    g_autoptr(GPtrArray) benches = benches_open(&selection, error);
    const struct bench *bench = benches ? benches->pdata[0] : NULL;

    if (bench && benches->len > 1)
        g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                    "a qualification is for one target, and this run has %s and %s; choose one "
                    "with --target",
                    bench->target->name, ((struct bench *)benches->pdata[1])->target->name);
    else if (bench &&
             !g_strv_contains((const char *const *)subjects, bench->toolchains[SUBJECT].label))
        g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                    "only a reference builds for %s; name the compiler to qualify with --cc",
                    bench->target->name);
    else if (bench && bench->toolchains[SUBJECT].other_target)
        g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                    "'%s' builds for %s, not for %s; change its options or --target",
                    bench->toolchains[SUBJECT].label, bench->toolchains[SUBJECT].other_target->name,
                    bench->target->name);
    return *error ? NULL : g_steal_pointer(&benches);
}

static void append_option(GString *command, const char *name, const char *value)
{
    append_shell_words(command, (char *[]){(char *)name, (char *)value, NULL});
}

/* A path in a label means what it did only in the same folder. */
static bool has_relative_path(const struct bench *bench)
{
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (g_regex_match_simple("(^|\\s)[^/\\s]\\S*/|@[^/]|\\s[^-/\\s]",
                                 bench->toolchains[i].label, G_REGEX_RAW, 0))
            return true;
    return false;
}

/* With the defaults spelt out, and without what cannot change the evidence. */
static char *repeat_command(const struct options *options, const struct order *order,
                            struct arena *arena)
{
    g_autoptr(GString) command = g_string_new(NULL);
    g_autofree char *here = g_get_current_dir();
    const struct bench *bench = order->bench;

    if (has_relative_path(bench)) {
        append_option(command, "cd", here);
        g_string_append(command, " &&");
    }
    append_option(command, "abide", "qualify");
    if (order->config)
        append_option(command, "--config", order->config);
    append_option(command, "--target", bench->target->name);
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        append_option(command, i == SUBJECT ? "--cc" : "--reference", bench->toolchains[i].label);
    if (order->feature_list)
        append_option(command, "--features", order->feature_list);
    if (order->accepted_path)
        append_option(command, "--known", order->accepted_path);
    g_string_append_printf(command, " --seed %" PRIu64 " --count %u", order->seed, order->count);
    if (options->selection.timeout)
        g_string_append_printf(command, " --timeout %u", options->selection.timeout);
    if (options->import_from) {
        g_autofree char *path = g_canonicalize_filename(options->import_from, NULL);

        append_option(command, "--import", path);
    }
    return arena_strdup(arena, command->str + 1);
}

static void announce(const struct order *order)
{
    const struct bench *bench = order->bench;

    fprintf(stderr, "Qualifying '%s' on %s", bench->toolchains[SUBJECT].label, bench->target->name);
    for (unsigned i = 1; i < bench->n_toolchains; i++)
        fprintf(stderr, ", with '%s' as a reference", bench->toolchains[i].label);
    fprintf(stderr, "; the evidence goes to %s\n", order->results->path);
}

static int finish(struct session *session, GError **error)
{
    struct report *report = session->report;
    g_autofree char *gap = *error ? NULL : exchange_gap(session->selection.exchange);
    g_autoptr(GString) text = g_string_new(NULL);

    if (gap)
        qualification_interrupt(report, gap);
    json_object_set_new(report->json, "finished", report_now());
    session_add_costs(session);
    if (session->options->write_known &&
        !known_write(session->options->write_known, report->findings, *error ? NULL : error))
        qualification_interrupt(report, "the deviations could not be listed");
    if (!qualification_save(session->results, report, *error ? NULL : error))
        qualification_interrupt(report, "the evidence could not be saved");
    if (session->has_progress_line)
        fputc('\n', stderr);
    if (session->options->json) {
        print_json(report_to_json(report));
    } else {
        qualification_text(text, report);
        printf("%sEvidence: %s/qualification.html\n", text->str, session->results->path);
    }

    enum status verdict = qualification_verdict(report);

    if (verdict != STATUS_INCOMPLETE)
        return verdict == STATUS_DEVIATES ? EXIT_FINDINGS : EXIT_CLEAN;
    if (!*error)
        g_set_error_literal(error, ABIDE_ERROR, ERROR_MACHINE,
                            text_in(report->json, "incomplete_because"));
    return EXIT_INCOMPLETE;
}

/* Nothing is judged, so there is no evidence yet, and --out stays free for the import. */
static int export_images(const struct order *order, struct session *session, GError **error)
{
    g_autofree char *gap =
        qualify(order, session->report, error) ? exchange_gap(session->selection.exchange) : NULL;

    if (!gap)
        return EXIT_INCOMPLETE;
    qualification_interrupt(session->report, gap);
    if (session->options->json)
        print_json(report_to_json(session->report));
    g_set_error_literal(error, ABIDE_ERROR, ERROR_MACHINE, gap);
    return EXIT_INCOMPLETE;
}

static int run_qualify(const struct options *options, GError **error)
{
    g_autoptr(GPtrArray) benches = NULL;
    g_autoptr(Arena) arena = arena_new();
    g_auto(Session) session = {0};
    g_autofree char *config =
        options->config ? g_canonicalize_filename(options->config, NULL) : NULL;
    g_autofree char *accepted =
        options->known ? g_canonicalize_filename(options->known, NULL) : NULL;

    if (options->count > MOST_COUNT)
        return refuse(
            error,
            "the evidence lists every case, so the count may be at most %d; use abide fuzz "
            "for a longer search",
            MOST_COUNT);
    if (!session_start(&session, "qualify", options, error) ||
        !(benches = open_bench(&session, arena, error)) ||
        (!options->export_to && !(session.results = results_open(options->out, false, error))))
        return EXIT_USAGE;

    struct order order = {.bench = benches->pdata[0],
                          .features = options->features,
                          .feature_list = options->feature_list,
                          .accepted = session.known,
                          .accepted_path = accepted,
                          .title_block = options->title_block,
                          .seed = options->has_seed ? options->seed : DEFAULT_SEED,
                          .count = options->count ? (unsigned)options->count : DEFAULT_COUNT,
                          .jobs = options->jobs,
                          .results = session.results,
                          .config = config,
                          .show_progress = session_show_progress,
                          .listener = &session};

    order.repeat = repeat_command(options, &order, arena);
    if (options->export_to)
        return export_images(&order, &session, error);
    announce(&order);
    qualify(&order, session.report, error);
    return finish(&session, error);
}

const struct cli_command qualify_command = {
    .name = "qualify",
    .summary = "Qualify one compiler with a fixed suite, and write the evidence",
    .description =
        "Runs the suite, the corpus and a seeded random run on the first --cc, with exactly its\n"
        "options, and injects faults to show that it would notice them. Any further --cc is a\n"
        "reference. Without --features, the compiler is qualified for all that it offers. The\n"
        "verdict is conforms (exit status 0), deviates (1) or incomplete (3). A deviation that\n"
        "--known lists with a reason in its note is accepted, and stays in the evidence.\n"
        "\n"
        "  abide qualify --cc 'gcc -O2' --features c11 --out evidence\n"
        "  abide qualify --cc tcc --reference 'gcc -O2'",
    .takes = TAKES_TARGET | TAKES_CC | TAKES_QUALIFY,
    .run = run_qualify,
};
