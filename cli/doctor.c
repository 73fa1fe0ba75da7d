/* abide doctor: whether this machine can run the tests, and which packages it lacks. */
#include "base/cache.h"
#include "base/installation.h"
#include "cli/cli.h"
#include "harness/batch.h"
#include "harness/import.h"
#include "harness/toolchain/discover.h"

#include <stdio.h>

struct checkup {
    json_t *checks;      /* by name, in the order made */
    GPtrArray *packages; /* that would mend what is required */
    bool failed;
};

static void record(struct checkup *checkup, const char *name, bool ok, bool required,
                   const char *detail, const char *package)
{
    g_autofree char *valid = g_utf8_make_valid(detail, -1);

    /* A tool that several targets share is required as soon as one of them is. */
    required |= json_is_true(json_object_get(json_object_get(checkup->checks, name), "required"));
    json_object_set_new(checkup->checks, name,
                        json_pack("{sb sb ss ss?}", "ok", ok, "required", required, "detail", valid,
                                  "package", package));
    if (ok || !required)
        return;
    checkup->failed = true;
    if (package && !g_ptr_array_find_with_equal_func(checkup->packages, package, g_str_equal, NULL))
        g_ptr_array_add(checkup->packages, (void *)package);
}

static void check_header_reader(struct checkup *checkup, const struct target *target)
{
    struct import_request request = {.target = target, .path = "-", .text = "int f(void);\n"};
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) problem = NULL;
    struct imported_unit unit;
    bool ok = import_unit(arena, &request, &unit, &problem);

    /* No package brings the helper itself. */
    record(checkup, "abide-import", ok, true, ok ? "reads headers" : problem->message,
           helper_path(arena, "abide-import") ? "libclang-dev" : NULL);
}

/* Returns whether the target has all of its tools. */
static bool check_tools(struct checkup *checkup, const struct target *target, bool required)
{
    bool complete = true;

    for (unsigned role = 0; role < TOOL_ROLE_COUNT; role++) {
        struct tool tool = tool_find(target, role);

        if (!tool.name)
            continue;

        g_autofree char *detail =
            tool.found ? g_find_program_in_path(tool.name)
                       : g_strdup_printf("%s; install the package %s", tool.purpose, tool.package);

        record(checkup, tool.name, tool.found, required, detail, tool.package);
        complete &= tool.found;
    }
    return complete;
}

static void check_target(struct checkup *checkup, const struct options *options,
                         const struct target *target, bool required)
{
    struct selection selection = options->selection;
    g_autoptr(GError) problem = NULL;

    selection.targets = (const char *const[]){target->name, NULL};

    g_autoptr(GPtrArray) benches = benches_open(&selection, &problem);
    bool ok = benches && bench_try(benches->pdata[0], &problem);

    record(checkup, target->name, ok, required, ok ? "compiles, links and runs" : problem->message,
           NULL);
}

/* Has a library, or the compiler of another language, make and take one call on the host. */
static void check_optional(struct checkup *checkup, const struct driver *driver)
{
    struct selection selection = {.compilers = (const char *const[]){driver->name, NULL}};
    g_autoptr(GError) problem = NULL;
    g_autoptr(GPtrArray) benches = benches_open(&selection, &problem);
    g_autoptr(Arena) arena = arena_new();
    struct test test = {.signature = &(struct signature){.result = type_void()},
                        .wanted = PARTY(0)};
    struct batch batch = {
        .bench = benches ? benches->pdata[0] : NULL, .arena = arena, .tests = &test, .n_tests = 1};
    const char *version = benches ? batch.bench->toolchains->version : NULL;

    if (benches && batch_run(&batch, &problem) && !test.judgement.judged)
        g_set_error(&problem, ABIDE_ERROR, ERROR_MACHINE, "%s %s", driver->name,
                    skip_text(test.parties->skip));
    record(checkup, driver->name, !problem, false, problem ? problem->message : version,
           driver->package);
}

static void add_path(json_t *paths, const char *name, const char *path)
{
    g_autofree char *valid = path ? g_utf8_make_valid(path, -1) : NULL;

    json_object_set_new(paths, name, json_pack("s?", valid));
}

/* Where abide's own parts are; null for those that it lacks. */
static json_t *list_paths(void)
{
    static const char *const helpers[] = {"abide-import", "abide-libfuzzer", "abide-afl"};
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *cache = cache_folder();
    json_t *paths = json_object();

    add_path(paths, "abide", own_path(arena));
    for (unsigned i = 0; i < G_N_ELEMENTS(helpers); i++)
        add_path(paths, helpers[i], helper_path(arena, helpers[i]));
    add_path(paths, "corpus", shared_path(arena, BUNDLED_CORPUS));
    add_path(paths, "known", shared_path(arena, BUNDLED_KNOWN));
    add_path(paths, "manual", shared_path(arena, "doc/abide/docs"));
    add_path(paths, "cache", cache);
    return paths;
}

static void print_paths(json_t *paths)
{
    const char *name;
    json_t *path;

    puts("abide " ABIDE_VERSION);
    json_object_foreach (paths, name, path)
        printf("  %-16s %s\n", name, json_is_null(path) ? "(absent)" : json_string_value(path));
    putchar('\n');
}

static void print_checkup(const struct checkup *checkup)
{
    const char *name;
    json_t *check;

    json_object_foreach (checkup->checks, name, check) {
        const char *state = json_object_get(check, "package") == json_null() ? "FAILED" : "MISSING";

        if (json_is_true(json_object_get(check, "ok")))
            state = "ok";
        else if (json_is_false(json_object_get(check, "required")))
            state = "optional";
        printf("%-9s %-26s %s\n", state, name, json_string_value(json_object_get(check, "detail")));
    }
    if (!checkup->packages->len) {
        puts(checkup->failed ? "\nNot ready: see the lines marked FAILED." : "\nReady.");
        return;
    }
    printf("\nNot ready. On Debian or Ubuntu:\n  sudo apt-get install");
    for (unsigned i = 0; i < checkup->packages->len; i++)
        printf(" %s", (const char *)checkup->packages->pdata[i]);
    putchar('\n');
}

static void examine(struct checkup *checkup, const struct options *options,
                    const GPtrArray *targets)
{
    g_autofree bool *complete = g_new(bool, targets->len);
    bool named = options->selection.targets;

    check_header_reader(checkup, targets->pdata[0]);
    for (unsigned i = 0; i < targets->len; i++) {
        const struct target *target = targets->pdata[i];

        complete[i] = check_tools(checkup, target, named || target->tools.essential);
    }
    for (unsigned i = 0; i < targets->len; i++) {
        const struct target *target = targets->pdata[i];

        if (complete[i])
            check_target(checkup, options, target, named || target->tools.essential);
        for (const struct driver *const *driver = all_drivers; complete[i] && *driver; driver++)
            if ((*driver)->dialect ? target == host_target()
                                   : (*driver)->is_library_for && (*driver)->is_library_for(target))
                check_optional(checkup, *driver);
    }
}

static int doctor(const struct options *options, GError **error)
{
    g_autoptr(GPtrArray) targets = targets_named(options->selection.targets, error);

    if (!targets)
        return EXIT_USAGE;

    g_autoptr(GPtrArray) packages = g_ptr_array_new();
    struct checkup checkup = {json_object(), packages, false};

    examine(&checkup, options, targets);

    json_t *paths = list_paths();
    json_t *report = json_pack("{si ss sb so so}", "format", 1, "version", ABIDE_VERSION, "ready",
                               !checkup.failed, "paths", paths, "checks", checkup.checks);

    if (process_stopped()) {
        g_set_error(error, ABIDE_ERROR, ERROR_STOPPED, "interrupted");
    } else if (options->json) {
        print_json(report);
    } else {
        print_paths(paths);
        print_checkup(&checkup);
    }
    json_decref(report);
    return checkup.failed ? EXIT_INCOMPLETE : EXIT_CLEAN;
}

const struct cli_command doctor_command = {
    .name = "doctor",
    .summary = "Say what is missing on this machine, and which package brings it",
    .description =
        "Looks for the tools that abide needs, and builds and runs a small program for\n"
        "each target. The status is 0 if the main targets work, or those named with\n"
        "--target, and 3 otherwise. It also says where abide's corpus, manual and cache are.\n"
        "\n"
        "  abide doctor",
    .takes = TAKES_TARGET,
    .run = doctor,
};
