#include "harness/toolchain/recipe.h"

#include "base/words.h"
#include "harness/toolchain/driver.h"

#include <glib/gstdio.h>
#include <string.h>

const char *recipe_path(const struct recipe *recipe, const char *ending)
{
    return arena_printf(recipe->arena, "%s%s", recipe->files.stem, ending);
}

struct recipe_step *recipe_add(struct recipe *recipe, const char *flags, const char *input,
                               const char *other_input, const char *output)
{
    g_auto(GStrv) split = g_strsplit(flags, " ", -1);
    char **words = ARENA_NEW(recipe->arena, char *, g_strv_length(split) + 6), **next = words;
    const char *rest[] = {input, other_input, "-o", output};
    struct recipe_step *step = ARENA_PUSH(recipe->arena, recipe->steps, recipe->n_steps);

    if (recipe->standard && (input == recipe->files.source || input == recipe->files.callees))
        *next++ = arena_strdup(recipe->arena, recipe->standard);
    for (char **flag = split; *flag; flag++)
        *next++ = arena_strdup(recipe->arena, *flag);
    for (unsigned i = 0; i < G_N_ELEMENTS(rest); i++)
        if (rest[i])
            *next++ = arena_strdup(recipe->arena, rest[i]);
    *step = (struct recipe_step){.words = words, .output = output};
    return step;
}

void recipe_choose_standard(struct recipe *recipe, const struct toolchain *toolchain)
{
    if (g_str_has_suffix(recipe->files.source, ".cpp"))
        recipe->standard = cxx_standard_flag(toolchain->argv);
}

void recipe_add_compile(struct recipe *recipe, const struct toolchain *toolchain)
{
    recipe->object = recipe_path(recipe, ".o");

    g_auto(GStrv) words = driver_words(toolchain->driver, toolchain->argv, PRODUCT_OBJECT,
                                       recipe->files.source, recipe->object);

    *ARENA_PUSH(recipe->arena, recipe->steps, recipe->n_steps) = (struct recipe_step){
        .words = (char **)words_keep(recipe->arena, words), .output = recipe->object};
}

static size_t file_size(const char *path)
{
    GStatBuf status;

    return path && !g_stat(path, &status) ? (size_t)status.st_size : 0;
}

static bool request_verifier(const struct scratch *folder, const char *path, GBytes *ir,
                             GError **error)
{
    const char *text = g_bytes_get_data(ir, NULL);

    if (strstr(text, VERIFIER_FLAG))
        return true;

    g_autofree char *longer = g_strconcat(text, VERIFIER_REQUEST, NULL);
    g_autofree char *name = g_path_get_basename(path);

    return scratch_write(folder, name, longer, strlen(longer), error);
}

static bool accept_object(const struct recipe *recipe, struct toolchain *toolchain,
                          struct compilation *made, GError **error)
{
    size_t usual = toolchain->least_memory, size;

    if (!toolchain_vouch(toolchain, made, error))
        return false;
    /* Internal callees are built by other commands, whose memory is no measure of the usual. */
    if (!recipe->files.is_internal && (!usual || made->peak_memory < usual))
        toolchain->least_memory = made->peak_memory;

    void *data = g_bytes_unref_to_data(made->object, &size);

    object_neutralise(data, size, toolchain->kind.flags);
    made->object = g_bytes_new_take(data, size);
    return true;
}

bool recipe_run(const struct recipe *recipe, struct toolchain *toolchain,
                const struct scratch *folder, bool limits_memory, struct compilation *result,
                GError **error)
{
    size_t usual = limits_memory && !recipe->files.is_internal ? toolchain->least_memory : 0;
    size_t memory = usual ? COMPILER_MEMORY / 8 + 2 * usual : COMPILER_MEMORY;
    size_t source_size = file_size(recipe->files.source) + file_size(recipe->files.callees);
    const char *verify_flag = toolchain->capabilities.verifies_ir ? recipe->verify_flag : NULL;
    g_auto(GStrv) argv = words_join(toolchain->argv, (char *[]){(char *)verify_flag, NULL});

    for (const struct recipe_step *step = recipe->steps; step < recipe->steps + recipe->n_steps;
         step++) {
        g_auto(Compilation) run = {0};

        if (!compile_command(argv, step->words, toolchain->timeout, memory, source_size, folder,
                             step->output, &run, error))
            return false;
        if (run.object && step->is_unverified &&
            !request_verifier(folder, step->output, run.object, error))
            return false;
        if (run.object && step->output != recipe->object)
            continue;
        compilation_clear(result);
        *result = run;
        run = (struct compilation){0};
        if (result->object)
            continue;
        if (!toolchain_vouch(toolchain, result, error))
            return false;
        if (recipe->files.is_internal &&
            g_regex_match_simple(INVALID_IR_PATTERN, result->messages, 0, 0))
            result->outcome = BUILD_INVALID_IR;
        return true;
    }
    return accept_object(recipe, toolchain, result, error);
}
