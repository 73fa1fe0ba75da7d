#include "harness/image/hosted.h"

#include "base/cache.h"
#include "base/words.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/drivers/table.h"
#include "targets/portable/model.h"
#include "targets/portable/portable.h"

/* Those of a user's flags that say where the C library lies, and which one fits the processor. */
#define CHOOSES_LIBRARY "^(-m(?!llvm)|-E[BL]$|-B.|--target=|--sysroot=|--?specs=|--gcc-toolchain=)"

/* Sets `numbers` to NULL if the toolchain refuses the questions. */
static bool measure(const struct toolchain *toolchain, bool with_extensions, json_t **numbers,
                    GError **error)
{
    g_autofree char *source = model_questions(with_extensions);
    g_autofree char *key = cache_key(toolchain_cache_stamp(toolchain), toolchain->argv, source);
    g_auto(Compilation) made = {.object = cache_get(key)};

    if (!made.object &&
        !compile_text(toolchain->argv, toolchain->timeout, C_SAMPLE, source, &made, error))
        return false;

    size_t size = 0;
    const void *object = made.object ? g_bytes_get_data(made.object, &size) : NULL;

    *numbers = model_answers(object, size, toolchain->kind.big_endian);
    if (*numbers && made.description)
        cache_put(key, object, size);
    return *numbers || with_extensions ||
           fail(error, ERROR_INPUT, "it does not tell the sizes of C99's types\n  %s",
                made.description);
}

static bool learn_model(const struct toolchain *toolchain, GError **error)
{
    json_auto_t *numbers = NULL;

    if (toolchain->kind.format != IMAGE_ELF)
        return fail(error, ERROR_INPUT, "without a classifier, abide reads only ELF objects");
    return measure(toolchain, true, &numbers, error) &&
           (numbers || measure(toolchain, false, &numbers, error)) &&
           portable_learn(toolchain->target, numbers, error);
}

/* Takes the words. */
static void offer_driver(struct platform *platform, char **driver, enum driver_rank rank)
{
    g_auto(GStrv) owned = driver;

    if (platform->builder && platform->driver_rank >= rank)
        return;
    g_strfreev(platform->builder);
    g_strfreev(platform->linker);
    platform->builder = words_join(owned, (char *[]){"-O2", "-w", NULL});
    platform->linker = words_join(owned, (char *[]){"-static", NULL});
    platform->driver_rank = rank;
}

static char **driver_of(const struct toolchain *toolchain)
{
    g_auto(GStrv) flags = words_join(toolchain->added_flags, toolchain->flags);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    words_add_all(words, toolchain->command);
    for (char **flag = flags; *flag; flag++)
        if (g_regex_match_simple(CHOOSES_LIBRARY, *flag, G_REGEX_RAW, 0))
            g_strv_builder_add(words, *flag);

    g_auto(GStrv) command = g_strv_builder_end(words);

    return profile_command(toolchain->profile, WORDS(command));
}

/* A small code model can fail in any program that has a whole C library in it. */
static bool check_code_links(char *const *linker, const struct toolchain *toolchain, GError **error)
{
    static const char source[] = "extern char **environ;\nint main(void) { return !environ; }\n";
    g_autoptr(Scratch) folder = scratch_new(error);
    g_auto(Compilation) made = {0};
    g_auto(Finished) finished = {0};

    if (!folder ||
        !compile_text(toolchain->argv, toolchain->timeout, C_SAMPLE, source, &made, error))
        return false;
    if (!made.object)
        return true;

    g_auto(GStrv) argv = words_join(linker, (char *[]){"main.o", "-o", "main", NULL});
    struct command command = {.argv = WORDS(argv),
                              .directory = folder->path,
                              .timeout = toolchain->timeout,
                              .account = CPU_OTHER};

    if (!scratch_write(folder, "main.o", g_bytes_get_data(made.object, NULL),
                       g_bytes_get_size(made.object), error) ||
        !process_run(&command, &finished, error))
        return false;

    g_autofree char *description = finished_describe(WORDS(argv), &finished);

    return finished_well(&finished) ||
           fail(error, ERROR_INPUT, "its code does not link with the C library\n  %s", description);
}

bool hosted_learn(struct platform *platform, const struct toolchain *toolchain, GError **error)
{
    struct tool usual = tool_find(platform->target, TOOL_GCC);
    bool is_gcc = toolchain->driver == &gcc_driver && program_is_direct(toolchain->program);
    bool has_other_linker = !is_gcc && platform->driver_rank > DRIVER_ANY && !toolchain->profile;

    if (!learn_model(toolchain, error) ||
        (has_other_linker && !check_code_links(platform->linker, toolchain, error))) {
        g_prefix_error(error, "cannot use the compiler '%s' for %s: ", toolchain->label,
                       platform->target->name);
        return false;
    }
    if (!platform->kind.bits)
        platform->kind = toolchain->kind;
    if (usual.found)
        offer_driver(platform, WORDS_OF(usual.name), DRIVER_USUAL_GCC);
    offer_driver(platform, driver_of(toolchain), is_gcc ? DRIVER_OWN_GCC : DRIVER_ANY);
    return true;
}
