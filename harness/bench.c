#include "harness/bench.h"

#include "guest/loader.h"
#include "harness/board.h"
#include "harness/compile.h"
#include "harness/discover.h"
#include "harness/runtime.h"
#include "harness/toolchain.h"
#include "harness/words.h"

#include <signal.h>
#include <string.h>

#define BUILDER_FLAGS "-O2 -w -fno-stack-protector"

/* One lld links every format. The loader applies no fixups, so a Mach-O target must name a
 * platform version from before chained ones. */
static void add_loader_tools(struct bench *bench)
{
    static const char *const link_flags[] = {
        [IMAGE_PE] = "-flavor link -entry:abide_directory -subsystem:console -nodefaultlib "
                     "-base:" G_STRINGIFY(PAYLOAD_BASE) " -threads:1 -errorlimit:0 "
                                                        "-out:" PAYLOAD_FILE,
        [IMAGE_MACH_O] = "-flavor darwin -e _abide_directory -no_adhoc_codesign "
                         "--threads=1 --error-limit=0 -o " PAYLOAD_FILE,
    };
    const struct tools *tools = &bench->target->tools;
    g_autofree char *triple = g_strconcat("--target=", tools->image.loader_triple, NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    words_add(words, bench->builder[0]);
    words_add(words, triple);
    /* lld puts the loader after PAYLOAD_SECTION, where absolute addresses do not reach. */
    words_add(words, GUEST_FLAGS " " BUILDER_FLAGS " -fpie -fdirect-access-external-data");
    bench->loader_builder = g_strv_builder_end(words);
    words_add(words, bench->linker[0]);
    words_add(words, link_flags[tools->image.format]);
    words_add(words, tools->image.link_flags);
    bench->payload_linker = g_strv_builder_end(words);
}

static void choose_builder(struct bench *bench, const char *program)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *sizes = bench->target->tools.board
                                 ? g_strdup_printf("-DGUEST_MEMORY_SIZE=%u -DGUEST_PLAN_ROOM=%u",
                                                   board_memory_size(bench), board_plan_room(bench))
                                 : NULL;

    words_add(words, program);
    add_target_flags(words, bench->target, FAMILY_CLANG, true);
    words_add(words, BUILDER_FLAGS);
    words_add(words, sizes);
    g_strfreev(bench->builder);
    bench->builder = g_strv_builder_end(words);
}

static bool find_trusted_tools(struct bench *bench, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const char *builder, *linker, *runner;
    bool is_loaded = bench->target->tools.image.format != IMAGE_ELF;

    if (!tool_require(bench->target, TOOL_BUILDER, &builder, error) ||
        !tool_require(bench->target, TOOL_LINKER, &linker, error) ||
        !tool_require(bench->target, TOOL_RUNNER, &runner, error))
        return false;
    choose_builder(bench, builder);
    words_add(words, linker);
    words_add(words, "-static --threads=1 --error-limit=0");
    if (is_loaded)
        words_add(words, "--section-start=" PAYLOAD_SECTION "=" G_STRINGIFY(
                             PAYLOAD_BASE) " --format=binary " PAYLOAD_FILE " --format=elf");
    bench->linker = g_strv_builder_end(words);
    words_add(words, runner);
    words_add(words, bench->target->tools.board ? bench->target->tools.board->emulator_flags : NULL);
    bench->runner = g_strv_builder_end(words);
    if (is_loaded)
        add_loader_tools(bench);
    return true;
}

static bool check_builder(struct bench *bench, GError **error)
{
    char *command[] = {bench->builder[0], NULL};
    g_autofree char *stamp = program_is_direct(*command) ? program_stamp(command) : NULL;
    g_autoptr(GError) problem = NULL;
    struct identity identity;

    if (identify(bench->builder, stamp, DEFAULT_TIMEOUT, &identity, &problem)) {
        bench->kind = identity.kind;
        return true;
    }
    if (g_error_matches(problem, ABIDE_ERROR, ERROR_INPUT))
        return fail(error, ERROR_MACHINE,
                    "%s cannot build the guest runtime for %s; install a newer clang%s", *command,
                    bench->target->name, strchr(problem->message, '\n'));
    g_propagate_error(error, g_steal_pointer(&problem));
    return false;
}

struct bench *bench_new(const struct target *target, unsigned timeout, GError **error)
{
    g_autoptr(Bench) bench = g_new0(struct bench, 1);

    bench->target = target;
    bench->timeout = timeout ? timeout : DEFAULT_TIMEOUT;
    bench->toolchains = g_new0(struct toolchain, MAX_TOOLCHAINS);
    bench->runtime = runtime_new();
    if (!find_trusted_tools(bench, error) || !check_builder(bench, error))
        return NULL;
    return g_steal_pointer(&bench);
}

void bench_free(struct bench *bench)
{
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        toolchain_clear(&bench->toolchains[i]);
    g_free(bench->toolchains);
    g_strfreev(bench->builder);
    g_strfreev(bench->linker);
    g_strfreev(bench->loader_builder);
    g_strfreev(bench->payload_linker);
    g_strfreev(bench->runner);
    runtime_free(bench->runtime);
    g_free(bench);
}

static bool adopt_profile(struct bench *bench, const struct toolchain *toolchain, GError **error)
{
    const struct profile *profile = toolchain->profile;

    if (!profile_has_platform(profile))
        return true;
    if (bench->profile && !profiles_share_platform(bench->profile, profile))
        return fail(error, ERROR_INPUT,
                    "'%s' has another link, run, flash or ram than an earlier toolchain for %s; "
                    "they share one image, so give these keys to one of them",
                    toolchain->label, bench->target->name);
    if ((profile->memory.flash.size && !bench->target->tools.board) ||
        (profile->link && bench->payload_linker))
        return fail(error, ERROR_INPUT, "'%s' has %s, which %s cannot use; leave it out",
                    toolchain->label, profile->memory.flash.size ? "flash and ram" : "a link command",
                    bench->target->name);
    if (!bench->profile) {
        bench->profile = profile;
        choose_builder(bench, bench->builder[0]);
    }
    return true;
}

bool bench_add_compiler(struct bench *bench, const struct compiler *compiler, GError **error)
{
    if (bench->n_toolchains == MAX_TOOLCHAINS)
        return fail(error, ERROR_INPUT,
                    "%s has more than %d compilers; split them over several runs",
                    bench->target->name, MAX_TOOLCHAINS);

    struct toolchain *toolchain = &bench->toolchains[bench->n_toolchains];

    if (!toolchain_init(toolchain, compiler, bench, error))
        return false;
    if (!adopt_profile(bench, toolchain, error)) {
        toolchain_clear(toolchain);
        return false;
    }
    bench->n_toolchains++;
    return true;
}

bool bench_add(struct bench *bench, const char *label, GError **error)
{
    g_autoptr(Compiler) compiler = compiler_new(label, bench->timeout, error);

    return compiler && bench_add_compiler(bench, compiler, error);
}

bool bench_compile(struct bench *bench, unsigned toolchain, const struct scratch *folder,
                   const char *source, bool is_hasty, struct build *build, GError **error)
{
    struct toolchain *tested = &bench->toolchains[toolchain];
    size_t usual = tested->least_memory;
    size_t memory = is_hasty && usual ? COMPILER_MEMORY / 8 + 2 * usual : COMPILER_MEMORY;
    g_autofree char *object = g_strdup_printf("%.*s.o", (int)strcspn(source, "."), source);
    bool verifies = tested->verifies_ir && g_str_has_suffix(source, ".ll");
    g_auto(GStrv) argv =
        words_join(tested->argv, (char *[]){verifies ? VERIFY_IR_FLAG : NULL, NULL});
    g_auto(Compilation) run = {0};

    *build = (struct build){0};
    if (!compile_file(argv, tested->timeout, memory, folder, source, object, &run, error) ||
        !toolchain_vouch(tested, bench, &run, error))
        return false;
    if (run.object && (!usual || run.peak_memory < usual))
        tested->least_memory = run.peak_memory;
    if (run.object) {
        size_t size;
        g_autofree void *data = g_bytes_unref_to_data(g_steal_pointer(&run.object), &size);

        object_neutralise(data, size, bench->kind.flags);
        if (!scratch_write(folder, object, data, size, error))
            return false;
    }
    *build = (struct build){run.outcome, g_steal_pointer(&run.messages)};
    return true;
}

static char **undefined_symbols(const char *messages)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("undefined (?|symbol: (.+)|reference to `([^']+))", 0, 0, NULL);
    g_autoptr(GStrvBuilder) symbols = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(pattern, messages, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *symbol = g_match_info_fetch(match, 1);

        g_strv_builder_add(symbols, symbol);
    }
    return g_strv_builder_end(symbols);
}

/* lld names only the first three references to a symbol, whatever its error limit. */
static char *list_referrers(const struct scratch *folder, unsigned n_units, char *const *symbols)
{
    GString *lines = g_string_new(NULL);

    for (unsigned i = 0; i < n_units; i++) {
        g_autofree char *name = g_strdup_printf("unit%u.o", i);
        g_autofree char *path = scratch_path(folder, name);
        g_autofree char *data = NULL;
        size_t size;

        if (g_file_get_contents(path, &data, &size, NULL))
            object_list_referrers(data, size, WORDS(symbols), name, lines);
    }
    return g_string_free(lines, false);
}

char **bench_link_command(const struct bench *bench, const char *const *objects)
{
    const struct blank blanks[] = {
        {"{objects}", objects}, BLANK("image", IMAGE_FILE), BLANK("script", BOARD_SCRIPT), {0}};
    g_auto(GStrv) filled = template_fill(bench->profile->link, blanks);

    return profile_command(bench->profile, WORDS(filled));
}

static char **link_command(struct bench *bench, unsigned parts, unsigned n_units, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    if (!runtime_objects(bench, parts, n_units, words, error))
        return NULL;
    for (unsigned i = 0; parts & GUEST_PAYLOAD && i < n_units; i++) {
        g_autofree char *name = g_strdup_printf("unit%u.o", i);

        g_strv_builder_add(words, name);
    }

    g_auto(GStrv) objects = g_strv_builder_end(words);

    if (bench->profile && bench->profile->link)
        return bench_link_command(bench, WORDS(objects));
    words_add_all(words, parts & GUEST_SYSTEM ? bench->linker : bench->payload_linker);
    words_add_all(words, objects);
    words_add(words, bench->target->tools.board ? "-T " BOARD_SCRIPT : NULL);
    words_add(words, parts & GUEST_SYSTEM ? "-o " IMAGE_FILE : NULL);
    return g_strv_builder_end(words);
}

static bool fail_to_link(const struct bench *bench, char *const *argv,
                         const struct finished *finished, GError **error)
{
    bool is_users = bench->profile && bench->profile->link;
    g_autofree char *description =
        finished_describe(is_users ? bench->profile->link : (const char *[]){*argv, NULL}, finished);
    bool is_full = bench->target->tools.board &&
                   g_regex_match_simple("will not fit|overflow|no space in|too large",
                                        description, G_REGEX_CASELESS | G_REGEX_RAW, 0);

    return fail(error, is_full ? ERROR_NO_ROOM : ERROR_MACHINE,
                "cannot link the tests for %s; %s\n  %s", bench->target->name,
                is_full    ? "they do not fit the board's memory"
                : is_users ? "the link command must write {image}"
                           : "check the compilers' flags, the package lld and the room in TMPDIR",
                description);
}

static bool link_parts(struct bench *bench, const struct scratch *folder, unsigned parts,
                       unsigned n_units, struct build *build, GError **error)
{
    g_auto(GStrv) argv = link_command(bench, parts, n_units, error);
    g_auto(Finished) finished = {0};
    struct command command = {.argv = WORDS(argv),
                              .directory = folder->path,
                              .timeout = MAX(bench->timeout, DEFAULT_TIMEOUT),
                              .account = CPU_LINK};
    g_autofree char *image = scratch_path(folder, IMAGE_FILE);

    if (bench->profile && bench->profile->link_timeout)
        command.timeout = bench->profile->link_timeout;
    *build = (struct build){0};
    if (!argv || !process_run(&command, &finished, error))
        return false;

    g_autofree char *messages = g_utf8_make_valid(finished.messages->str, -1);
    g_auto(GStrv) symbols = undefined_symbols(messages);

    if (finished_well(&finished) &&
        (!(parts & GUEST_SYSTEM) || g_file_test(image, G_FILE_TEST_EXISTS))) {
        *build = (struct build){BUILT, g_steal_pointer(&messages)};
        return true;
    }
    if (finished.ending == ENDED_EXIT && *symbols) {
        g_autofree char *referrers = list_referrers(folder, n_units, symbols);

        *build = (struct build){BUILD_REJECTED, g_strconcat(messages, referrers, NULL)};
        return true;
    }
    return fail_to_link(bench, argv, &finished, error);
}

bool bench_link(struct bench *bench, const struct scratch *folder, unsigned n_units,
                struct build *build, GError **error)
{
    unsigned parts = GUEST_DRIVER | GUEST_SYSTEM;

    if (!bench->payload_linker)
        return link_parts(bench, folder, parts | GUEST_PAYLOAD, n_units, build, error);
    if (!link_parts(bench, folder, GUEST_PAYLOAD, n_units, build, error))
        return false;
    if (build->outcome != BUILT)
        return true;
    g_free(build->messages);
    return link_parts(bench, folder, parts, n_units, build, error);
}

/* A guest catches its own faults, and writes to standard output alone. */
static bool runner_failed(const struct finished *finished)
{
    if (finished->ending == ENDED_SIGNAL)
        return finished->status == SIGKILL || finished->status == SIGTERM;
    return finished->ending == ENDED_EXIT && finished->status && !finished->output->len &&
           finished->messages->len;
}

char **bench_run_command(const struct bench *bench, bool by_profile, const char *image)
{
    if (!by_profile || !bench->profile || !bench->profile->run)
        return words_join(bench->runner, (char *[]){(char *)image, NULL});

    const struct blank blanks[] = {BLANK("image", image), {0}};
    g_auto(GStrv) filled = template_fill(bench->profile->run, blanks);

    return profile_command(bench->profile, WORDS(filled));
}

bool bench_execute(struct bench *bench, const struct scratch *folder, const char *plan,
                   unsigned timeout, size_t output_limit, struct finished *finished, GError **error)
{
    if (bench->target->tools.board)
        return board_execute(bench, folder, plan, false, timeout, finished, error);

    g_autofree char *input = scratch_path(folder, plan);
    g_auto(GStrv) argv = bench_run_command(bench, true, "./" IMAGE_FILE);
    bool is_users = bench->profile && bench->profile->run;
    struct command command = {.argv = WORDS(argv),
                              .directory = folder->path,
                              .input = input,
                              .timeout = timeout,
                              .output_limit = output_limit,
                              .account = CPU_RUN};

    if (bench->profile && bench->profile->run_timeout)
        command.timeout = bench->profile->run_timeout;
    if (!process_run(&command, finished, error)) {
        if (!*bench->runner && !is_users && !process_stopped())
            g_prefix_error(error, "TMPDIR must be a folder that programs may run from: ");
        return false;
    }
    if (!runner_failed(finished))
        return true;

    g_string_truncate(finished->output, 0);

    g_autofree char *description = finished_describe(command.argv, finished);

    return fail(error, ERROR_MACHINE, "cannot run the tests for %s; check the free memory%s\n  %s",
                bench->target->name, is_users ? " and the run command" : *bench->runner ? " and the package qemu-user" : "",
                description);
}

/* Takes the messages. */
static bool require_built(struct build *build, GError **error)
{
    g_autofree char *messages = build->messages;

    return build->outcome == BUILT ||
           fail(error, ERROR_MACHINE, "cannot build an empty test:\n%s", messages);
}

bool bench_try(struct bench *bench, GError **error)
{
    static const char unit[] = "const void *const abide_unit_0[] = {0};\n";
    g_autoptr(Scratch) folder = scratch_new(error);
    g_auto(Finished) finished = {0};
    struct build build;

    if (!folder || !scratch_write(folder, "unit0.c", unit, strlen(unit), error) ||
        !scratch_write(folder, "plan", "", 0, error) ||
        !board_write_script(bench, folder, false, error) ||
        !bench_compile(bench, 0, folder, "unit0.c", false, &build, error) ||
        !require_built(&build, error) || !bench_link(bench, folder, 1, &build, error) ||
        !require_built(&build, error) ||
        !bench_execute(bench, folder, "plan", bench->timeout, 0, &finished, error))
        return false;
    /* A guest always ends its output with a mark. */
    if (finished_well(&finished) && finished.output->len)
        return true;

    g_auto(GStrv) argv = bench_run_command(bench, true, "./" IMAGE_FILE);
    g_autofree char *description = finished_describe(WORDS(argv), &finished);

    return fail(error, ERROR_MACHINE, "an empty test does not run: %s", description);
}
