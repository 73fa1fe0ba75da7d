/*
 * No flag makes every compiler tell what it runs, so the GNU C library's loader is asked: it logs
 * each program that starts and each library that is loaded. It does not see statically linked
 * programs, which the commands that a driver prints under -v make up for.
 */
#include "harness/toolchain/programs.h"

#include "base/cache.h"
#include "base/words.h"
#include "harness/toolchain/compile.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/driver.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#define SAMPLE "int abide_sample(int value) { return value + 1; }\n"
/* A program and a flag, with an output or the sample later on: no "cc -cc1 version 3" will do. */
#define COMMAND_LINE "^ ?\"?([^\\s\"]+)\"?(?= +\"?-).*( \"?-o|sample\\.c)"
#define C_LIBRARY "/(ld-linux[^/]*|lib(c|m|dl|rt|pthread)\\.so[.0-9]*)$"
#define LOGGED_PROGRAM "\tinitialize program: (.+)"
#define LOGGED_LIBRARY "\tcalling init: (/.+)"

bool programs_add(struct programs *programs, const char *role, const char *word)
{
    g_autofree char *path = program_real_path(word);

    for (unsigned i = 0; path && i < programs->count; i++)
        if (g_str_equal(programs->items[i].path, path))
            return true;
    if (path)
        *ARENA_PUSH(programs->arena, programs->items, programs->count) =
            (struct program){role, arena_strdup(programs->arena, path)};
    return path != NULL;
}

static bool add_matches(struct programs *programs, const char *role, const char *pattern,
                        const char *text)
{
    g_auto(GStrv) words = words_matching(pattern, text);
    bool any = false;

    for (char **word = words; *word; word++)
        any |= programs_add(programs, role, *word);
    return any;
}

/* A C compiler gets its driver only once it has been examined. */
static bool is_c(const struct toolchain *toolchain)
{
    return !toolchain->driver || !toolchain->driver->dialect;
}

/* All that the loader logs while the sample is compiled, or refused. The caller frees it. */
static char *loader_log(const struct toolchain *toolchain, char *const *argv, unsigned timeout,
                        const char *source, GError **error)
{
    g_autoptr(Scratch) logs = scratch_new(error);
    g_auto(Compilation) run = {0};

    if (!logs)
        return NULL;

    g_autofree char *output = g_strdup_printf("LD_DEBUG_OUTPUT=%s/log", logs->path);
    g_auto(GStrv) tracing =
        words_join((char *[]){"/usr/bin/env", "LD_DEBUG=libs", output, NULL}, argv);

    if (!(is_c(toolchain) ? compile_text(tracing, timeout, source, SAMPLE, &run, error)
                          : compile_trivial(toolchain, tracing, &run, error)))
        return NULL;

    g_autoptr(GDir) listing = g_dir_open(logs->path, 0, NULL);
    GString *log = g_string_new(NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = scratch_path(logs, name), *text = NULL;

        if (g_file_get_contents(path, &text, NULL, NULL))
            g_string_append(log, text);
    }
    return g_string_free(log, false);
}

/* A compiler that refuses the language or -v has nothing more to tell. */
static bool watch(struct programs *programs, const struct toolchain *toolchain, const char *source,
                  GError **error)
{
    g_autofree char *log =
        loader_log(toolchain, toolchain->argv, toolchain->timeout, source, error);
    g_auto(GStrv) telling = words_join(toolchain->argv, (char *[]){"-v", NULL});
    g_auto(Compilation) verbose = {0};

    if (!log || (is_c(toolchain) &&
                 !compile_text(telling, toolchain->timeout, source, SAMPLE, &verbose, error)))
        return false;
    programs->is_traced |= add_matches(programs, "program", LOGGED_PROGRAM, log);
    add_matches(programs, "library", LOGGED_LIBRARY, log);
    if (verbose.messages && verbose.outcome == BUILT)
        add_matches(programs, "program", COMMAND_LINE, verbose.messages);
    return true;
}

char **programs_behind(const struct toolchain *toolchain, char *const *argv, unsigned timeout,
                       GError **error)
{
    g_autofree char *key = cache_key(toolchain_cache_stamp(toolchain), argv, "programs behind");
    g_autoptr(GBytes) cached = cache_get(key);

    if (cached)
        return g_strsplit(g_bytes_get_data(cached, NULL), "\n", -1);

    g_autofree char *log = loader_log(toolchain, argv, timeout, "sample.c", error);

    if (!log)
        return NULL;

    g_auto(GStrv) names = words_matching("(?|" LOGGED_PROGRAM "|" LOGGED_LIBRARY ")", log);
    g_autoptr(GString) lines = g_string_new(NULL);

    qsort((void *)names, g_strv_length(names), sizeof *names, words_compare);
    for (char **name = names; *name; name++)
        if (g_strcmp0(name[0], name[1]) != 0)
            g_string_append_printf(lines, "%s%s", *name, name[1] ? "\n" : "");
    cache_put(key, lines->str, lines->len);
    return g_strsplit(lines->str, "\n", -1);
}

/* The logs are named by process numbers, which must not show in the order. */
static int by_role_and_path(const void *first, const void *second)
{
    const struct program *a = first, *b = second;

    return g_str_equal(a->role, b->role) ? strcmp(a->path, b->path) : strcmp(b->role, a->role);
}

static const char *how_found(const struct programs *programs, const char *language)
{
    if (!programs->is_traced)
        return "The programs that the driver runs could not be traced, since it does not use the "
               "GNU C library's loader. Only those that it names under -v are listed, and there "
               "may be others.";
    return arena_printf(programs->arena,
                        "These are the files that the dynamic loader saw, or the driver named "
                        "under -v, while it compiled a %sfile. A script or a statically linked "
                        "program that it runs without saying so is not among them.",
                        language);
}

bool programs_watch(const struct toolchain *toolchain, bool with_cxx, struct programs *programs,
                    GError **error)
{
    for (char **word = toolchain->command; *word; word++)
        programs_add(programs, "driver", *word);
    for (char **word = toolchain->flags; *word; word++)
        if (**word == '@')
            programs_add(programs, "options", *word + 1);

    unsigned named = programs->count;

    if (!watch(programs, toolchain, "sample.c", error) ||
        (with_cxx && is_c(toolchain) && !watch(programs, toolchain, "sample.cpp", error)))
        return false;
    if (programs->count > named)
        qsort(programs->items + named, programs->count - named, sizeof *programs->items,
              by_role_and_path);
    programs->note = how_found(programs, !is_c(toolchain) ? "" : with_cxx ? "C and a C++ " : "C ");
    return true;
}

static void add_with_companions(GPtrArray *words, const char *word);

static void add_if_program(GPtrArray *words, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);

    if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) && !g_file_test(path, G_FILE_TEST_IS_DIR))
        add_with_companions(words, path);
}

static void add_with_companions(GPtrArray *words, const char *word)
{
    enum { LONGEST_SCRIPT = 1 << 16, MOST_WORDS = 256 };
    g_autofree char *path = program_real_path(word), *text = NULL;
    GStatBuf status;

    for (unsigned i = 0; path && i < words->len; i++)
        if (g_str_equal(words->pdata[i], word))
            return;
    g_ptr_array_add(words, g_strdup(word));
    if (!path || words->len > MOST_WORDS)
        return;

    g_autofree char *folder = g_path_get_dirname(path);

    if (g_str_has_suffix(path, "/cc1")) {
        add_if_program(words, folder, "cc1plus");
        add_if_program(words, folder, "lto1");
    }
    if (g_stat(path, &status) || status.st_size > LONGEST_SCRIPT ||
        !g_file_get_contents(path, &text, NULL, NULL) || !g_str_has_prefix(text, "#!"))
        return;

    /* A path may be whole, or follow an expression for the script's own folder. */
    g_auto(GStrv) paths = words_matching("(/[-+.\\w/]+)", text + strcspn(text, "\n"));

    for (char **each = paths; *each; each++) {
        add_if_program(words, "/", *each);
        add_if_program(words, folder, *each);
    }
}

char **programs_in_full(const struct toolchain *toolchain, char *const *behind)
{
    GPtrArray *words = g_ptr_array_new();

    for (char **word = toolchain->command; *word; word++)
        add_with_companions(words, *word);
    for (char **word = toolchain->flags; *word; word++)
        if (**word == '@')
            add_with_companions(words, *word + 1);
    for (; *behind; behind++)
        add_with_companions(words, *behind);
    g_ptr_array_add(words, NULL);
    return (char **)g_ptr_array_free(words, false);
}

/* NULL if the file cannot be read. The caller frees the text. */
static char *file_checksum(GChecksumType type, const char *path)
{
    g_autoptr(GChecksum) sum = g_checksum_new(type);
    FILE *file = fopen(path, "re");
    guchar block[BUFSIZ];

    if (!file)
        return NULL;
    while (!feof(file) && !ferror(file))
        g_checksum_update(sum, block, (gssize)fread(block, 1, sizeof block, file));

    bool is_whole = !ferror(file);

    (void)fclose(file);
    return is_whole ? g_strdup(g_checksum_get_string(sum)) : NULL;
}

/*
 * A compiler has hundreds of megabytes, so each file is read once for each stamp that it has had.
 * Nobody forges a compiler to fool its test, so the fastest checksum will do.
 */
static const char *file_digest(char *path)
{
    static GMutex mutex;
    static GData *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    char *words[] = {path, NULL};
    g_autofree char *stamp = program_stamp(words), *key = cache_key(stamp, words, "digest");
    const char *digest = g_datalist_get_data(&known, key);

    if (digest)
        return digest;

    g_autoptr(GBytes) cached = cache_get(key);
    g_autofree char *sum =
        cached ? g_strdup(g_bytes_get_data(cached, NULL)) : file_checksum(G_CHECKSUM_MD5, path);

    if (sum && !cached)
        cache_put(key, sum, strlen(sum));
    /* Of a program that may be run but not read, the stamp is all that is known. */
    digest = g_intern_string(sum ? sum : stamp);
    g_datalist_set_data(&known, key, (void *)digest);
    return digest;
}

const char *programs_digest(char *const *words)
{
    g_autoptr(GPtrArray) digests = g_ptr_array_new();

    for (; *words; words++) {
        g_autofree char *path = program_real_path(*words);

        /* The C library belongs to the machine, and is updated with it. */
        if (path && !g_regex_match_simple(C_LIBRARY, path, G_REGEX_RAW, 0))
            g_ptr_array_add(digests, (void *)file_digest(path));
    }
    g_ptr_array_sort(digests, words_compare);
    g_ptr_array_add(digests, NULL);

    g_autofree char *all = g_strjoinv(" ", (char **)digests->pdata);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, all, -1);

    return g_intern_string(digest);
}

const char *file_sha256(struct arena *arena, const char *path)
{
    g_autofree char *sum = file_checksum(G_CHECKSUM_SHA256, path);

    return sum ? arena_strdup(arena, sum) : NULL;
}
