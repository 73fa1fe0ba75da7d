/*
 * No flag makes every compiler tell what it runs, so the GNU C library's loader is asked: it logs
 * each program that starts and each library that is loaded. It does not see statically linked
 * programs, which the commands that a driver prints under -v make up for.
 */
#include "harness/programs.h"

#include "harness/compile.h"
#include "harness/discover.h"
#include "harness/words.h"

#include <stdio.h>
#include <string.h>

#define SAMPLE "int abide_sample(int value) { return value + 1; }\n"
/* A program and a flag, with an output or the sample later on: no "cc -cc1 version 3" will do. */
#define COMMAND_LINE "^ ?\"?([^\\s\"]+)\"?(?= +\"?-).*( \"?-o|sample\\.c)"

static bool add(struct programs *programs, const char *role, const char *word)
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
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    bool any = false;

    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);

        any |= add(programs, role, word);
    }
    return any;
}

static void read_logs(struct programs *programs, const struct scratch *logs)
{
    g_autoptr(GDir) listing = g_dir_open(logs->path, 0, NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = scratch_path(logs, name), *text = NULL;

        if (!g_file_get_contents(path, &text, NULL, NULL))
            continue;
        programs->is_traced |= add_matches(programs, "program", "\tinitialize program: (.+)", text);
        add_matches(programs, "library", "\tcalling init: (/.+)", text);
    }
}

/* A compiler that refuses the language or -v has nothing more to tell. */
static bool watch(struct programs *programs, const struct bench *bench, char *const *argv,
                  const char *source, GError **error)
{
    g_autoptr(Scratch) folder = scratch_new(error);
    g_autoptr(Scratch) logs = folder ? scratch_new(error) : NULL;
    g_auto(Compilation) traced = {0}, verbose = {0};

    if (!logs)
        return false;

    g_autofree char *output = g_strdup_printf("LD_DEBUG_OUTPUT=%s/log", logs->path);
    g_auto(GStrv) tracing = words_join((char *[]){"env", "LD_DEBUG=libs", output, NULL}, argv);
    g_auto(GStrv) telling = words_join(argv, (char *[]){"-v", NULL});

    if (!scratch_write(folder, source, SAMPLE, strlen(SAMPLE), error) ||
        !compile_file(tracing, bench->timeout, COMPILER_MEMORY, folder, source, "traced.o", &traced,
                      error) ||
        !compile_file(telling, bench->timeout, COMPILER_MEMORY, folder, source, "verbose.o",
                      &verbose, error))
        return false;
    read_logs(programs, logs);
    if (verbose.outcome == BUILT)
        add_matches(programs, "program", COMMAND_LINE, verbose.messages);
    return true;
}

/* The logs are named by process numbers, which must not show in the order. */
static int by_role_and_path(const void *first, const void *second)
{
    const struct program *a = first, *b = second;

    return g_str_equal(a->role, b->role) ? strcmp(a->path, b->path) : strcmp(b->role, a->role);
}

bool programs_find(struct arena *arena, const struct bench *bench, unsigned toolchain,
                   bool with_cxx, struct programs *programs, GError **error)
{
    const struct toolchain *chosen = &bench->toolchains[toolchain];

    *programs = (struct programs){.arena = arena};
    if (chosen->is_libffi) {
        add(programs, "library", chosen->program);
        return true;
    }
    for (char **word = chosen->command; *word; word++)
        add(programs, "driver", *word);
    for (char **word = chosen->flags; *word; word++)
        if (**word == '@')
            add(programs, "options", *word + 1);

    unsigned named = programs->count;

    if (!watch(programs, bench, chosen->argv, "sample.c", error) ||
        (with_cxx && !watch(programs, bench, chosen->argv, "sample.cpp", error)))
        return false;
    if (programs->count > named)
        qsort(programs->items + named, programs->count - named, sizeof *programs->items,
              by_role_and_path);
    return true;
}

const char *file_sha256(struct arena *arena, const char *path)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    FILE *file = fopen(path, "re");
    guchar block[BUFSIZ];

    if (!file)
        return NULL;
    while (!feof(file) && !ferror(file))
        g_checksum_update(sum, block, (gssize)fread(block, 1, sizeof block, file));

    bool is_whole = !ferror(file);

    (void)fclose(file);
    return is_whole ? arena_strdup(arena, g_checksum_get_string(sum)) : NULL;
}
