#include "harness/helper.h"

const char *helper_path(struct arena *arena, const char *name)
{
    static const char *const places[] = {".", "../libexec/abide"};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program ? g_path_get_dirname(program) : NULL;

    for (unsigned i = 0; folder && i < G_N_ELEMENTS(places); i++) {
        const char *path = arena_printf(arena, "%s/%s/%s", folder, places[i], name);

        if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
            return path;
    }
    return NULL;
}
