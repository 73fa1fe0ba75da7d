#include "cli/explain_print.h"
#include "cli/header.h"
#include "model/json.h"
#include "targets/registry.h"

#include <stdio.h>
#include <sys/utsname.h>

/* The header as one target sees it. */
struct reading {
    const struct target *target;
    struct imported_header header;
};

struct report {
    json_t *functions, *skipped; /* NULL if the report is text */
    unsigned n_explained, n_skipped;
    const char *first_skip;
};

static const struct target *host_target(GError **error)
{
    struct utsname host;

    uname(&host);
    for (const struct target *const *target = all_targets; *target; target++)
        if (!g_strcmp0((*target)->tools.native_host, host.machine))
            return *target;
    g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                "no target is native to this %s machine; name one with --target", host.machine);
    return NULL;
}

static bool choose_targets(const struct options *options, GPtrArray *targets, GError **error)
{
    const char *const *names = options->selection.targets;

    for (unsigned i = 0; names ? names[i] != NULL : i == 0; i++) {
        const struct target *target = names ? target_find(names[i], error) : host_target(error);

        if (!target)
            return false;
        if (!g_ptr_array_find(targets, target, NULL))
            g_ptr_array_add(targets, (void *)target);
    }
    return true;
}

static void skip(struct arena *arena, struct report *report, const struct target *target,
                 const struct imported_function *function)
{
    const char *line =
        arena_printf(arena, "%s:%u: skipped %s on %s: %s", function->file, function->line,
                     function->name, target->name, function->skip_reason);

    if (!report->n_skipped++)
        report->first_skip = line;
    if (report->skipped)
        json_array_append_new(report->skipped,
                              json_pack("{so ss so si so}", "name", json_text(function->name),
                                        "target", target->name, "file", json_text(function->file),
                                        "line", function->line, "reason",
                                        json_text(function->skip_reason)));
    else
        printf("%s%s\n", report->n_skipped == 1 && report->n_explained ? "\n" : "", line);
}

static void explain_function(struct report *report, const struct target *target,
                             const struct imported_function *function)
{
    g_autoptr(Arena) arena = arena_new();
    struct explanation explanation = {
        .function = function,
        .call = classify(arena, target, 0, function->signature, NULL),
    };

    if (report->functions) {
        json_array_append_new(report->functions, explanation_to_json(&explanation));
    } else {
        if (report->n_explained)
            putchar('\n');
        explanation_print(&explanation);
    }
    report->n_explained++;
}

static int explain(const struct options *options, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();

    if (!choose_targets(options, targets, error))
        return EXIT_USAGE;

    struct reading *readings = ARENA_NEW(arena, struct reading, targets->len);

    for (unsigned t = 0; t < targets->len; t++) {
        readings[t].target = targets->pdata[t];
        if (!header_read(arena, options, readings[t].target, &readings[t].header, error))
            return EXIT_USAGE;
    }

    struct report report = {.functions = options->json ? json_array() : NULL,
                            .skipped = options->json ? json_array() : NULL};

    for (const struct reading *each = readings; each < readings + targets->len; each++)
        for (unsigned i = 0; i < each->header.n_functions; i++)
            if (each->header.functions[i].signature)
                explain_function(&report, each->target, &each->header.functions[i]);
    for (const struct reading *each = readings; each < readings + targets->len; each++)
        for (unsigned i = 0; i < each->header.n_functions; i++)
            if (!each->header.functions[i].signature)
                skip(arena, &report, each->target, &each->header.functions[i]);
    if (options->json) {
        json_t *json = json_pack("{si so so}", "format", 1, "functions", report.functions,
                                 "skipped", report.skipped);

        print_json(json);
        json_decref(json);
    }
    if (report.n_explained)
        return EXIT_CLEAN;
    g_set_error(error, ABIDE_ERROR, ERROR_INPUT, "no function could be explained; %s",
                report.first_skip);
    return EXIT_USAGE;
}

const struct cli_command explain_command = {
    .name = "explain",
    .summary = "Show where a header's functions take their arguments, and by which rules",
    .description =
        "Shows where the ABI document puts each argument and result, and cites its rules.\n"
        "Without --target it explains for this machine. It needs no compiler.\n"
        "\n"
        "  echo 'double f(int a, long long b);' | abide explain - --target arm-aapcs\n"
        "  abide explain /usr/include/stdio.h --function printf --varargs 'float, char'",
    .takes = TAKES_TARGET | TAKES_HEADER,
    .run = explain,
};
