#include "harness/toolchain/build.h"

#include "gen/emit/ipo.h"
#include "harness/toolchain/driver.h"
#include "harness/toolchain/proof.h"

#include <string.h>

/* Takes the text, and returns its path. */
static const char *write_source(struct arena *arena, const struct scratch *folder, const char *name,
                                char *text, GError **error)
{
    g_autofree char *owned = text;

    if (!scratch_write(folder, name, owned, strlen(owned), error))
        return NULL;
    return arena_printf(arena, "%s/%s", folder->path, name);
}

static bool write_sources(struct recipe *recipe, const struct target *target,
                          const struct scratch *folder, const struct unit_order *order,
                          GError **error)
{
    const struct dialect *dialect = order->dialect;
    struct arena *arena = recipe->arena;
    struct unit_files *files = &recipe->files;

    if (dialect->header &&
        !write_source(arena, folder, dialect->header_name, dialect->header(target), error))
        return false;
    files->stem = arena_printf(arena, "%s/unit%u", folder->path, order->number);
    files->source = write_source(
        arena, folder, arena_printf(arena, "unit%u.%s", order->number, dialect->extension),
        emit_unit(dialect, order->sources, order->n_sources, order->number), error);
    if (!files->source || !order->n_sources || !order->sources[0]->apart)
        return files->source != NULL;
    files->callees =
        write_source(arena, folder, arena_printf(arena, "callees.%s", dialect->extension),
                     emit_callees_apart(dialect, order->sources, order->n_sources), error);
    return files->callees != NULL;
}

static bool read_proof(const struct recipe *recipe, GBytes *object, const struct unit_order *order,
                       GError **error)
{
    g_autofree char *before = NULL, *after = NULL;

    if (!recipe->before) {
        proof_from_object(object, order->shown, order->n_shown);
        return true;
    }
    if (!g_file_get_contents(recipe->before, &before, NULL, error) ||
        !g_file_get_contents(recipe->after, &after, NULL, error))
        return false;
    proof_from_ir(before, after, order->shown, order->n_shown);
    return true;
}

static bool find_refusing_stage(const struct toolchain *toolchain, const struct recipe *recipe,
                                struct compilation *made, GError **error)
{
    const char *sources[] = {recipe->files.source, recipe->files.callees, NULL};

    if (made->outcome != BUILD_REJECTED || !toolchain->driver->front_end_flag)
        return true;
    /* The back end is to blame only if the front end accepts every source. */
    for (const char **source = sources; *source; source++) {
        g_autofree char *name = g_path_get_basename(*source), *text = NULL;

        made->outcome = BUILD_REJECTED;
        if (!g_file_get_contents(*source, &text, NULL, error) ||
            !blame_back_end(toolchain->argv, toolchain->driver->front_end_flag, toolchain->timeout,
                            name, text, made, error))
            return false;
        if (made->outcome == BUILD_REJECTED)
            break;
    }
    return true;
}

bool build_by_recipe(struct toolchain *toolchain, const struct scratch *folder,
                     const struct unit_order *order, struct build *build, GError **error)
{
    bool is_internal = order->dialect->is_internal;
    g_autoptr(Arena) arena = arena_new();
    /* A file that an earlier attempt left could pass for proof, so these get a new folder. */
    g_autoptr(Scratch) apart = is_internal ? scratch_new(error) : NULL;
    const struct scratch *work = is_internal ? apart : folder;
    struct recipe recipe = {.arena = arena,
                            .files = {.number = order->number, .is_internal = is_internal}};
    g_auto(Compilation) made = {0};

    if (!work || !write_sources(&recipe, toolchain->target, work, order, error))
        return false;
    toolchain->driver->recipe(&recipe, toolchain);
    if (!recipe_run(&recipe, toolchain, work, order->limits_memory, &made, error))
        return false;
    if (order->blames_back_end && !find_refusing_stage(toolchain, &recipe, &made, error))
        return false;
    if (made.object && is_internal && !read_proof(&recipe, made.object, order, error))
        return false;
    if (made.object &&
        !scratch_write(folder, arena_printf(arena, "unit%u.o", order->number),
                       g_bytes_get_data(made.object, NULL), g_bytes_get_size(made.object), error))
        return false;
    *build = (struct build){made.outcome, g_steal_pointer(&made.messages)};
    return true;
}

bool toolchain_build(struct toolchain *toolchain, const struct scratch *folder,
                     const struct unit_order *order, struct build *build, GError **error)
{
    *build = (struct build){0};
    return toolchain->driver->build(toolchain, folder, order, build, error);
}
