#include "harness/image/platform.h"

#include "base/words.h"
#include "guest/loader.h"
#include "harness/image/runtime.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/toolchain.h"

#include <string.h>

enum {
    RUNTIME_RAM = 6 << 10, /* the register block, the guest's own stacks, and units' data */
    MOST_PLAN_ROOM = 1 << 20,
};

#define BUILDER_FLAGS "-O2 -w"
#define EMBED_PAYLOAD_FLAGS            \
    "--section-start=" PAYLOAD_SECTION \
    "=" G_STRINGIFY(PAYLOAD_BASE) " --format=binary " PAYLOAD_FILE " --format=elf"

const struct memory_map *platform_memory(const struct platform *platform, bool is_emulated)
{
    return !is_emulated && platform->profile && platform->profile->memory.flash.size
               ? &platform->profile->memory
               : &platform->board->memory;
}

/* A reproducer runs on the emulator and has objects of its own, so a test must fit there with room
 * to spare. */
unsigned platform_memory_size(const struct platform *platform)
{
    return MIN(platform_memory(platform, false)->ram.size - RUNTIME_RAM,
               platform_memory(platform, true)->ram.size / 4 * 3);
}

unsigned platform_plan_room(const struct platform *platform)
{
    return MIN(platform_memory(platform, false)->flash.size / 16 * 8, MOST_PLAN_ROOM);
}

/* One lld links every format. The loader applies no fixups, so a Mach-O target must name a
 * platform version from before chained ones. */
static void add_loader_tools(struct platform *platform)
{
    static const char *const link_flags[] = {
        [IMAGE_PE] = "-flavor link -entry:abide_directory -subsystem:console -nodefaultlib "
                     "-base:" G_STRINGIFY(PAYLOAD_BASE) " -threads:1 -errorlimit:0 "
                                                        "-out:" PAYLOAD_FILE,
        [IMAGE_MACH_O] = "-flavor darwin -e _abide_directory -no_adhoc_codesign "
                         "--threads=1 --error-limit=0 -o " PAYLOAD_FILE,
    };
    const struct tools *tools = &platform->target->tools;
    g_autofree char *triple = g_strconcat("--target=", tools->image.loader_triple, NULL);

    /* lld puts the loader after PAYLOAD_SECTION, where absolute addresses do not reach. */
    platform->loader_builder = WORDS_OF(platform->builder[0], triple, (GUEST_FLAGS), BUILDER_FLAGS,
                                        "-fpie -fdirect-access-external-data");
    platform->payload_linker =
        WORDS_OF(platform->linker[0], link_flags[tools->image.format], tools->image.link_flags);
}

static char **builder_command(const struct platform *platform, const char *program)
{
    const struct tools *tools = &platform->target->tools;
    g_autofree char *triple = g_strconcat("--target=", tools->triple, NULL);
    g_autofree char *sizes =
        tools->board ? g_strdup_printf("-DGUEST_MEMORY_SIZE=%u -DGUEST_PLAN_ROOM=%u",
                                       platform_memory_size(platform), platform_plan_room(platform))
                     : NULL;

    return WORDS_OF(program, triple,
                    tools->runtime_flags ? tools->runtime_flags : tools->clang_flags, (GUEST_FLAGS),
                    BUILDER_FLAGS, sizes);
}

/* Its flags have the sizes of the board's memory. */
static void update_builder(struct platform *platform)
{
    g_auto(GStrv) before = platform->board ? platform->builder : NULL;

    if (before)
        platform->builder = builder_command(platform, before[0]);
}

char **platform_qemu_flags(const struct platform *platform, unsigned vector_length)
{
    const struct tools *tools = &platform->target->tools;

    if (platform->board || !platform->processors)
        return WORDS_OF(platform->board ? platform->board->emulator_flags : NULL);

    g_autoptr(GString) cpu = g_string_new(tools->qemu_cpu);

    for (unsigned i = 0; platform->processors >> i; i++)
        if (platform->processors >> i & 1 && tools->processors[i].properties)
            g_string_append(cpu, tools->processors[i].properties);
    if (vector_length)
        g_string_append_printf(cpu, "%s%u", tools->vector_length.property,
                               vector_length / tools->vector_length.unit);
    return WORDS_OF("-cpu", cpu->str);
}

char **platform_host_features(const struct platform *platform)
{
    const struct tools *tools = &platform->target->tools;
    g_autoptr(GStrvBuilder) features = g_strv_builder_new();

    for (unsigned i = 0; platform->processors >> i; i++) {
        if (!(platform->processors >> i & 1))
            continue;
        if (!tools->processors[i].host_feature)
            return NULL;
        g_strv_builder_add(features, tools->processors[i].host_feature);
    }
    return tools->native_host ? g_strv_builder_end(features) : NULL;
}

static bool host_will_do(const struct platform *platform)
{
    g_auto(GStrv) features = platform_host_features(platform);
    g_autofree char *text = NULL;

    if (!features || tool_find(platform->target, TOOL_RUNNER).name ||
        !g_file_get_contents("/proc/cpuinfo", &text, NULL, NULL))
        return false;

    g_auto(GStrv) words = g_strsplit_set(text, " \t\n", -1);

    for (char **feature = features; *feature; feature++)
        if (!g_strv_contains(WORDS(words), *feature))
            return false;
    return true;
}

/* `qemu` is NULL to run natively. */
static void set_runner(struct platform *platform, const char *qemu)
{
    g_auto(GStrv) flags = qemu ? platform_qemu_flags(platform, 0) : WORDS_OF(NULL);

    g_strfreev(platform->runner);
    platform->runner = words_join((char *[]){(char *)qemu, NULL}, flags);
}

static bool find_trusted_tools(struct platform *platform, GError **error)
{
    const struct target *target = platform->target;
    const char *builder, *linker, *runner;
    bool is_loaded = target->tools.image.format != IMAGE_ELF;

    if (!tool_require(target, TOOL_BUILDER, &builder, error) ||
        !tool_require(target, TOOL_LINKER, &linker, error) ||
        !tool_require(target, TOOL_RUNNER, &runner, error))
        return false;
    platform->builder = builder_command(platform, builder);
    platform->linker = WORDS_OF(linker, "-static --threads=1 --error-limit=0",
                                is_loaded ? EMBED_PAYLOAD_FLAGS : NULL);
    set_runner(platform, runner);
    if (is_loaded)
        add_loader_tools(platform);
    return true;
}

static bool check_builder(struct platform *platform, GError **error)
{
    char *command[] = {platform->builder[0], NULL};
    g_autofree char *stamp = program_is_direct(*command) ? program_stamp(command) : NULL;
    g_autoptr(GError) problem = NULL;
    struct identity identity;

    if (identify(platform->builder, stamp, DEFAULT_TIMEOUT, &identity, &problem)) {
        platform->kind = identity.kind;
        return true;
    }
    if (g_error_matches(problem, ABIDE_ERROR, ERROR_INPUT))
        return fail(error, ERROR_ABSENT,
                    "%s cannot build the guest runtime for %s; install a newer clang%s", *command,
                    platform->target->name, strchr(problem->message, '\n'));
    g_propagate_error(error, g_steal_pointer(&problem));
    return false;
}

bool platform_init(struct platform *platform, const struct target *target, unsigned timeout,
                   struct exchange *exchange, GError **error)
{
    *platform = (struct platform){.target = target,
                                  .board = target->tools.board,
                                  .timeout = MAX(timeout, DEFAULT_TIMEOUT),
                                  .exchange = exchange,
                                  .runtime = runtime_new()};
    /* The toolchains bring its builder and its linker, and a profile may bring its runner. */
    if (target->is_pairs_only) {
        set_runner(platform, tool_find(target, TOOL_RUNNER).name);
        return true;
    }
    return find_trusted_tools(platform, error) && check_builder(platform, error);
}

void platform_clear(struct platform *platform)
{
    g_strfreev(platform->builder);
    g_strfreev(platform->linker);
    g_strfreev(platform->loader_builder);
    g_strfreev(platform->payload_linker);
    g_strfreev(platform->runner);
    runtime_free(platform->runtime);
}

bool platform_adopt(struct platform *platform, const struct profile *profile, const char *label,
                    GError **error)
{
    if (!profile_has_platform(profile))
        return true;
    if (platform->profile && !profiles_share_platform(platform->profile, profile))
        return fail(error, ERROR_INPUT,
                    "'%s' has another link, run, flash or ram than an earlier toolchain for %s; "
                    "they share one image, so give these keys to one of them",
                    label, platform->target->name);
    if ((profile->memory.flash.size && !platform->target->tools.board) ||
        (profile->link && platform->payload_linker))
        return fail(error, ERROR_INPUT, "'%s' has %s, which %s cannot use; leave it out", label,
                    profile->memory.flash.size ? "flash and ram" : "a link command",
                    platform->target->name);
    platform->profile = platform->profile ? platform->profile : profile;
    update_builder(platform);
    return true;
}

bool platform_require(struct platform *platform, unsigned processors, const char *label,
                      GError **error)
{
    const struct tools *tools = &platform->target->tools;
    struct platform next = *platform;
    unsigned n_exclusive = 0;

    next.processors |= processors;
    if (next.processors == platform->processors)
        return true;
    for (unsigned i = 0; next.processors >> i; i++)
        if (next.processors >> i & 1) {
            n_exclusive += tools->processors[i].is_exclusive;
            next.board = tools->processors[i].board ? tools->processors[i].board : next.board;
        }
    if (n_exclusive > 1)
        return fail(error, ERROR_INPUT,
                    "no processor runs the code of both '%s' and an earlier toolchain for %s; "
                    "test them in separate runs",
                    label, platform->target->name);

    bool is_native = host_will_do(&next);

    if (!is_native && !(platform->profile && platform->profile->run) &&
        !program_is_installed(tools->qemu))
        return fail(error, ERROR_ABSENT,
                    "this processor lacks an extension that '%s' builds for, and %s is not in "
                    "PATH; install the Debian package qemu-user",
                    label, tools->qemu);

    platform->processors = next.processors;
    platform->board = next.board;
    update_builder(platform);
    set_runner(platform, is_native ? NULL : tools->qemu);
    return true;
}

const char *platform_remedy(const struct platform *platform, const char *usual)
{
    if (!platform->target->is_pairs_only)
        return usual;

    g_autofree char *text =
        g_strdup_printf("check the compilers' flags, and that there is a static C library, which "
                        "comes with the Debian package %s and those that it recommends",
                        platform->target->tools.gcc_package);

    return g_intern_string(text);
}

char **platform_link_command(const struct platform *platform, const char *const *objects)
{
    const struct blank blanks[] = {
        {"{objects}", objects}, BLANK("image", IMAGE_FILE), BLANK("script", BOARD_SCRIPT), {0}};
    g_auto(GStrv) filled = template_fill(platform->profile->link, blanks);

    return profile_command(platform->profile, WORDS(filled));
}

char **platform_run_command(const struct platform *platform, bool by_profile, const char *image,
                            unsigned vector_length)
{
    if (!by_profile || !platform->profile || !platform->profile->run) {
        /* A host has one length at most, so only QEMU can be asked for one. */
        g_auto(GStrv) flags = vector_length ? platform_qemu_flags(platform, vector_length) : NULL;
        g_auto(GStrv) runner =
            flags ? words_join((char *[]){(char *)platform->target->tools.qemu, NULL}, flags)
                  : NULL;

        return words_join(runner ? runner : platform->runner, (char *[]){(char *)image, NULL});
    }

    const struct blank blanks[] = {BLANK("image", image), {0}};
    g_auto(GStrv) filled = template_fill(platform->profile->run, blanks);

    return profile_command(platform->profile, WORDS(filled));
}
