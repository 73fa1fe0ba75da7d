#include "harness/cache.h"

#include <string.h>

/* An entry is a checksum of its key and data, in hexadecimal, and then the data. */
enum { SEAL_SIZE = 64 };

static char *seal(const char *key, const void *data, size_t size)
{
    return g_compute_hmac_for_data(G_CHECKSUM_SHA256, (const guchar *)key, strlen(key), data, size);
}

char *cache_folder(void)
{
    return g_build_filename(g_get_user_cache_dir(), "abide", NULL);
}

static char *entry_path(const char *key)
{
    g_autofree char *folder = cache_folder();

    return g_build_filename(folder, key, NULL);
}

char *cache_key(const char *stamp, char *const *argv, const char *subject)
{
    if (!stamp)
        return NULL;

    g_autofree char *line = g_strjoinv("\n", (char **)argv);
    g_autofree char *all = g_strjoin("\n\n", ABIDE_VERSION, stamp, line, subject, NULL);

    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all, -1);
}

GBytes *cache_get(const char *key)
{
    g_autofree char *path = key ? entry_path(key) : NULL;
    g_autofree char *entry = NULL;
    size_t size;

    if (!key || !g_file_get_contents(path, &entry, &size, NULL) || size < SEAL_SIZE)
        return NULL;
    size -= SEAL_SIZE;

    g_autofree char *expected = seal(key, entry + SEAL_SIZE, size);

    if (memcmp(entry, expected, SEAL_SIZE) != 0)
        return NULL;
    return g_bytes_new_take(g_memdup2(entry + SEAL_SIZE, size + 1), size);
}

void cache_put(const char *key, const void *data, size_t size)
{
    if (!key)
        return;

    g_autofree char *path = entry_path(key);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *checksum = seal(key, data, size);
    g_autoptr(GString) entry = g_string_append_len(g_string_new(checksum), data, (gssize)size);

    if (!g_mkdir_with_parents(folder, 0700))
        g_file_set_contents_full(path, entry->str, (gssize)entry->len,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 0600, NULL);
}
