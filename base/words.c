#include "base/words.h"

#include <string.h>

void append_shell_words(GString *text, char *const *words)
{
    for (; *words; words++) {
        size_t plain = strspn(*words, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./=+,:-");
        g_autofree char *quoted = g_shell_quote(*words);

        g_string_append_printf(text, " %s", plain && !(*words)[plain] ? *words : quoted);
    }
}

int words_compare(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

const char **words_keep(struct arena *arena, char **words)
{
    unsigned count = g_strv_length(words);
    const char **kept = ARENA_NEW(arena, const char *, count + 1);

    for (unsigned i = 0; i < count; i++)
        kept[i] = arena_strdup(arena, words[i]);
    return kept;
}

char **words_matching(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 1);

        g_strv_builder_add(words, word);
    }
    return g_strv_builder_end(words);
}

char **words_of(const char *const *texts, size_t count)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (size_t i = 0; i < count; i++)
        words_add(builder, texts[i]);
    return g_strv_builder_end(builder);
}

bool pattern_fits_name(const char *pattern, const char *name)
{
    while (!g_pattern_match_simple(pattern, name)) {
        name = strstr(name, "::");
        if (!name)
            return false;
        name += strlen("::");
    }
    return true;
}

bool words_have_pattern_for_name(const char *const *patterns, const char *name)
{
    for (; patterns && *patterns; patterns++)
        if (pattern_fits_name(*patterns, name))
            return true;
    return false;
}
