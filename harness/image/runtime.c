#include "harness/image/runtime.h"

#include "base/cache.h"
#include "base/embedded.h"
#include "base/words.h"
#include "harness/toolchain/compile.h"
#include "harness/toolchain/discover.h"

#include <string.h>

struct runtime {
    GMutex mutex;
    struct scratch *folder; /* holds the objects, so that the cache may change under a run */
    GHashTable *objects;    /* the names of those that are complete */
};

char **guest_sources(const struct target *target, unsigned parts)
{
    g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
    const struct board *board = target->tools.board;

    if (parts & GUEST_DRIVER) {
        words_add(sources, "guest/interpreter.c");
        words_add(sources, board ? "guest/channel_text.c" : "guest/channel_pipe.c");
    }
    if (!target->machine->probe) {
        words_add(sources, parts & GUEST_SYSTEM ? "guest/hosted.c" : NULL);
        return g_strv_builder_end(sources);
    }
    if (parts & GUEST_SYSTEM) {
        words_add(sources,
                  board ? "guest/board.c guest/semihosting.c" : "guest/linux.c guest/watch.c");
        words_add(sources, target->machine->startup);
        words_add(sources, target->machine->processor);
        words_add(sources, target->machine->probe);
        words_add(sources, target->machine->stepper);
    }
    /* A loader cannot call the payload's memcpy and the like, so it needs its own. */
    if (parts & GUEST_SYSTEM && target->tools.image.format != IMAGE_ELF)
        words_add(sources,
                  parts & GUEST_PAYLOAD ? "guest/loader.c" : "guest/loader.c guest/support.c");
    if (parts & GUEST_PAYLOAD) {
        words_add(sources, "guest/support.c");
        words_add(sources, target->machine->support);
        words_add(sources, target->machine->forward);
    }
    return g_strv_builder_end(sources);
}

static void add_with_includes(GPtrArray *paths, const char *path)
{
    const char *text = embedded_text(path);

    if (!text || g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        return;
    g_ptr_array_add(paths, g_strdup(path));
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        g_autofree char *line = g_strdup_printf("#include \"%s\"", file->path);

        if (strstr(text, line))
            add_with_includes(paths, file->path);
    }
}

char **guest_files(char *const *sources)
{
    GPtrArray *paths = g_ptr_array_new();

    for (; *sources; sources++)
        add_with_includes(paths, *sources);
    g_ptr_array_add(paths, NULL);
    return (char **)g_ptr_array_free(paths, false);
}

struct runtime *runtime_new(void)
{
    struct runtime *runtime = g_new0(struct runtime, 1);

    g_mutex_init(&runtime->mutex);
    runtime->objects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return runtime;
}

void runtime_free(struct runtime *runtime)
{
    g_mutex_clear(&runtime->mutex);
    g_hash_table_unref(runtime->objects);
    scratch_free(runtime->folder);
    g_free(runtime);
}

static char *object_key(char *const *argv, char *const *files)
{
    g_autofree char *stamp =
        program_is_direct(argv[0]) ? program_stamp((char *[]){argv[0], NULL}) : NULL;
    g_autoptr(GString) content = g_string_new(NULL);

    for (; *files; files++)
        g_string_append_printf(content, "%s\n%s\n", *files, embedded_text(*files));
    return cache_key(stamp, argv, content->str);
}

static bool build_object(const struct platform *platform, char *const *builder, const char *source,
                         const char *define, const char *object, GError **error)
{
    const struct scratch *folder = platform->runtime->folder;
    g_auto(GStrv) files = guest_files((char *[]){(char *)source, NULL});
    g_auto(GStrv) flags = words_join(builder, (char *[]){(char *)define, NULL});
    g_auto(GStrv) argv = words_join(flags, (char *[]){"-I", folder->path, NULL});
    g_autofree char *key = object_key(flags, files);
    g_autoptr(GBytes) cached = cache_get(key);
    g_auto(Compilation) run = {0};

    if (cached)
        return scratch_write(folder, object, g_bytes_get_data(cached, NULL),
                             g_bytes_get_size(cached), error);
    for (char **file = files; *file; file++)
        if (!scratch_write(folder, *file, embedded_text(*file), strlen(embedded_text(*file)),
                           error))
            return false;
    if (!compile_file(argv, platform->timeout, COMPILER_MEMORY, folder, source, object, &run,
                      error))
        return false;
    if (!run.object)
        return fail(error, ERROR_MACHINE, "cannot build the guest runtime for %s; %s\n  %s",
                    platform->target->name, platform_remedy(platform, "install a newer clang"),
                    run.description);
    cache_put(key, g_bytes_get_data(run.object, NULL), g_bytes_get_size(run.object));
    return true;
}

static bool add_object(const struct platform *platform, bool for_loader, const char *source,
                       const char *define, GStrvBuilder *objects, GError **error)
{
    struct runtime *runtime = platform->runtime;
    g_autofree char *object = g_strdelimit(
        g_strconcat(for_loader ? "loader_" : "", source, define ? define : "", ".o", NULL),
        "/=", '_');
    g_autofree char *path = scratch_path(runtime->folder, object);

    g_strv_builder_add(objects, path);
    if (g_hash_table_contains(runtime->objects, object))
        return true;
    if (!build_object(platform, for_loader ? platform->loader_builder : platform->builder, source,
                      define, object, error))
        return false;
    g_hash_table_add(runtime->objects, g_steal_pointer(&object));
    return true;
}

bool runtime_objects(struct platform *platform, unsigned parts, unsigned n_units,
                     GStrvBuilder *objects, GError **error)
{
    struct runtime *runtime = platform->runtime;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&runtime->mutex);
    g_auto(GStrv) sources = guest_sources(platform->target, parts);
    bool for_loader = !(parts & GUEST_PAYLOAD);
    g_autofree char *count = g_strdup_printf("-DUNIT_COUNT=%u", n_units);

    if (!runtime->folder)
        runtime->folder = scratch_new(error);
    if (!runtime->folder)
        return false;
    for (char **source = sources; *source; source++)
        if (!add_object(platform, for_loader, *source, NULL, objects, error))
            return false;
    return for_loader || add_object(platform, false, GUEST_DIRECTORY, count, objects, error);
}
