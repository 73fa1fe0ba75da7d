#include "harness/interface/database.h"

#include "base/files.h"
#include "base/scratch.h"
#include "base/words.h"
#include "harness/import.h"

#include <string.h>

#define DATABASE "compile_commands.json"

#define TAKES_PATH "-I|-isystem|-iquote|-idirafter|-include|-imacros"
#define TAKES_MACRO "-D|-U"
/* The word after one of these is its value, whatever it looks like. */
#define TAKES_OTHER "-X\\w+|-o|-M[FTQJ]|-mllvm|-x|-include-pch|-isysroot|--sysroot|-target|--param"
#define CHOOSES_LANGUAGE                              \
    "-std=(c|gnu|iso)(\\+\\+)?[0-9][0-9a-z:]*|-ansi|" \
    "-f(no-)?(ms-extensions|gnu89-inline|asm|exceptions|rtti|char8_t)"
#define DEFINES_MACROS "-pthread|-ffreestanding|-nostdinc"
#define CHANGES_CODE \
    "-m(?!llvm|tune).+|-f(short-\\w+|pack-struct.*|(un)?signed-\\w+|(pcc|reg)-struct-return)"

enum { LIMIT_DATABASE_MEGABYTES = 256 };

/* A database has millions of words, so each pattern is compiled once. */
static bool is_word(const char *pattern, const char *word)
{
    static GMutex lock;
    static GData *compiled;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (!g_datalist_get_data(&compiled, pattern)) {
        g_autofree char *whole = g_strdup_printf("^(%s)\\z", pattern);

        g_datalist_set_data(&compiled, pattern, g_regex_new(whole, G_REGEX_RAW, 0, NULL));
    }
    return g_regex_match(g_datalist_get_data(&compiled, pattern), word, 0, NULL);
}

/* The length of the option that the word starts with, if it takes a path or a macro; or 0. */
static size_t option_length(const char *word)
{
    g_auto(GStrv) options = g_strsplit(TAKES_PATH "|" TAKES_MACRO, "|", -1);

    for (char **option = options; *option; option++)
        if (g_str_has_prefix(word, *option))
            return strlen(*option);
    return 0;
}

/* A value that starts with @ would be read as a file of further flags. Neither kind can. */
static void add_with_value(GStrvBuilder *builder, const char *option, const char *value,
                           const char *directory)
{
    bool is_macro = is_word(TAKES_MACRO, option);
    g_autofree char *path = is_macro ? NULL : g_canonicalize_filename(value, directory);

    if (!is_macro || g_ascii_isalpha(*value) || *value == '_')
        words_add_all(builder, (char *[]){(char *)option, is_macro ? (char *)value : path, NULL});
}

char **reading_flags(struct arena *arena, char *const *words, const char *directory)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (; *words; words++) {
        const char *word = *words + (is_word("-Wp,-[DU][^,]+", *words) ? strlen("-Wp,") : 0);
        size_t length = option_length(word);
        g_autofree char *option = g_strndup(word, length);

        if (is_word(TAKES_OTHER, word))
            words += words[1] != NULL;
        else if (length && (word[length] || words[1]))
            add_with_value(builder, option, word[length] ? word + length : *++words, directory);
        else if (is_word(CHOOSES_LANGUAGE "|" DEFINES_MACROS, word))
            g_strv_builder_add(builder, word);
    }

    g_auto(GStrv) flags = g_strv_builder_end(builder);

    return (char **)words_keep(arena, flags);
}

char **language_choices(struct arena *arena, char *const *words)
{
    char **chosen = ARENA_NEW(arena, char *, g_strv_length((char **)words) + 1), **next = chosen;

    for (; *words; words++)
        if (is_word(CHOOSES_LANGUAGE, *words))
            *next++ = *words;
    return chosen;
}

static enum file_language language_in(const char *file, char *const *words)
{
    enum file_language language = language_of(file);

    if (language == C_SOURCE && (g_str_has_suffix(file, ".C") || strstr(words[0], "++")))
        language = CXX_SOURCE;
    for (; *words; words++) {
        if (!g_str_has_prefix(*words, "-x"))
            continue;

        const char *chosen = (*words)[2] || !words[1] ? *words + 2 : words[1];

        if (strstr(chosen, "++"))
            language = g_str_equal(chosen, "c++")          ? CXX_SOURCE
                       : g_str_equal(chosen, "c++-header") ? CXX_HEADER
                                                           : UNREAD_CXX;
        else if (g_str_equal(chosen, "c"))
            language = C_SOURCE;
    }
    return language;
}

static bool lies_under(const char *file, const char *path)
{
    g_autofree char *top = g_canonicalize_filename(path, NULL);
    size_t length = strlen(top);

    return g_str_has_prefix(file, top) && (!file[length] || file[length] == '/' || length == 1);
}

/* Notes which of the scope's paths have a source. */
static bool is_chosen(const struct scope *scope, const char *file, bool *has_source)
{
    bool is_under_one = !scope->paths[0];

    for (unsigned i = 0; scope->paths[i]; i++)
        if (lies_under(file, scope->paths[i]))
            is_under_one = has_source[i] = true;
    return is_under_one;
}

static void note_command(struct arena *arena, struct units *units, char *const *words)
{
    texts_add_once(arena, &units->compilers, words[0]);
    for (; *words; words++)
        if (is_word(CHANGES_CODE, *words))
            texts_add_once(arena, &units->code_flags, *words);
}

/* libclang gets a clean copy. It would refuse a byte order mark, and read other files beside it. */
static json_t *read_commands(struct arena *arena, const char *path, GError **error)
{
    const char *text = read_text_file(arena, path, LIMIT_DATABASE_MEGABYTES, error);
    g_autoptr(Scratch) folder = text ? scratch_new(error) : NULL;

    if (!folder || !scratch_write(folder, DATABASE, text, strlen(text), error))
        return NULL;

    json_t *commands = import_database(folder->path, error);

    if (!commands)
        g_prefix_error(error, "%s: ", path);
    return commands;
}

bool database_read(struct arena *arena, const struct scope *scope, struct units *units,
                   GError **error)
{
    const char *path = g_file_test(scope->database, G_FILE_TEST_IS_REGULAR)
                           ? scope->database
                           : arena_printf(arena, "%s/" DATABASE, scope->database);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *home = g_path_get_dirname(absolute);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool *has_source = ARENA_NEW(arena, bool, g_strv_length((char **)scope->paths));
    json_auto_t *commands = read_commands(arena, path, error);

    FOR_EACH_ITEM (command, commands) {
        g_autofree char *directory = g_canonicalize_filename(text_in(command, "directory"), home);
        g_autofree char *file = g_canonicalize_filename(text_in(command, "file"), directory);
        struct texts words = texts_from_json(arena, json_object_get(command, "arguments"));

        if (!words.count || !is_chosen(scope, file, has_source))
            continue;
        *ARENA_PUSH(arena, words.items, words.count) = NULL;

        char *const *argv = (char *const *)words.items;
        struct unit unit = {.path = arena_strdup(arena, file),
                            .flags = reading_flags(arena, argv + 1, directory)};
        g_autofree char *flags = g_strjoinv("\n", unit.flags);
        unsigned n_before = units->count;

        /* A project may build one source several times, with flags that abide does not take. */
        if (g_hash_table_add(seen, g_strconcat(file, "\n", flags, NULL)) &&
            !units_offer(arena, scope, units, unit, language_in(file, argv), error))
            return false;
        if (units->count > n_before)
            note_command(arena, units, argv);
    }
    for (unsigned i = 0; commands && scope->paths[i]; i++)
        if (!has_source[i])
            return fail(error, ERROR_INPUT, "%s has no source at %s", path, scope->paths[i]);
    return commands != NULL;
}
