#include "harness/bench.h"

#include "base/words.h"
#include "harness/image/board.h"
#include "harness/image/hosted.h"
#include "harness/image/image.h"
#include "harness/toolchain/discover.h"

struct bench *bench_new(const struct target *target, unsigned timeout, struct exchange *exchange,
                        GError **error)
{
    g_autoptr(Bench) bench = g_new0(struct bench, 1);

    bench->target = target;
    bench->timeout = timeout ? timeout : DEFAULT_TIMEOUT;
    bench->toolchains = g_new0(struct toolchain, MAX_TOOLCHAINS);
    if (!platform_init(&bench->platform, target, timeout, exchange, error))
        return NULL;
    return g_steal_pointer(&bench);
}

void bench_free(struct bench *bench)
{
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        toolchain_clear(&bench->toolchains[i]);
    g_free(bench->toolchains);
    g_clear_pointer(&bench->baseline, bench_free);
    platform_clear(&bench->platform);
    g_free(bench);
}

bool bench_has_c(const struct bench *bench)
{
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (!bench->toolchains[i].driver->dialect)
            return true;
    return false;
}

enum exchange_mode bench_exchange_mode(const struct bench *bench)
{
    return exchange_mode(bench->platform.exchange);
}

bool bench_add_compiler(struct bench *bench, const struct compiler *compiler, GError **error)
{
    if (bench->n_toolchains == MAX_TOOLCHAINS)
        return fail(error, ERROR_INPUT,
                    "%s has more than %d compilers; split them over several runs",
                    bench->target->name, MAX_TOOLCHAINS);

    struct toolchain *toolchain = &bench->toolchains[bench->n_toolchains];

    if (!toolchain_init(toolchain, compiler, bench->target, bench->platform.kind, error))
        return false;
    if ((bench->target->is_pairs_only && !hosted_learn(&bench->platform, toolchain, error)) ||
        !platform_adopt(&bench->platform, toolchain->profile, toolchain->label, error) ||
        !platform_require(&bench->platform, toolchain->processors, toolchain->label, error)) {
        toolchain_clear(toolchain);
        return false;
    }
    bench->n_toolchains++;
    return true;
}

bool bench_add(struct bench *bench, const char *label, GError **error)
{
    g_autoptr(Compiler) compiler = compiler_new(label, bench->timeout, error);

    if (!compiler)
        return false;
    compiler->is_default = true;
    return bench_add_compiler(bench, compiler, error);
}

bool bench_can_run(const struct bench *bench, GError **error)
{
    const struct profile *profile = bench->platform.profile;
    const char *runner;

    return (profile && profile->run) || tool_require(bench->target, TOOL_RUNNER, &runner, error);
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
    struct platform *platform = &bench->platform;
    struct unit_order empty = {.dialect = bench->toolchains->dialect};
    g_autoptr(Scratch) folder = scratch_new(error);
    g_auto(Finished) finished = {0};
    struct build build;

    if (!folder || !scratch_write(folder, "plan", "", 0, error) ||
        !board_write_script(platform, folder, false, error) ||
        !toolchain_build(bench->toolchains, folder, &empty, &build, error) ||
        !require_built(&build, error) || !image_link(platform, folder, 1, NULL, &build, error) ||
        !require_built(&build, error) ||
        !image_execute(platform, folder, "plan", false, 0, bench->timeout, 0, &finished, error))
        return false;
    /* A guest always ends its output with a mark. */
    if (finished_well(&finished) && finished.output->len)
        return true;

    g_auto(GStrv) argv = platform_run_command(platform, true, "./" IMAGE_FILE, 0);
    g_autofree char *description = finished_describe(WORDS(argv), &finished);

    return fail(error, ERROR_MACHINE, "an empty test does not run: %s", description);
}
