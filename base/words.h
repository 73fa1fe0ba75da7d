/* Command lines, put together word by word. */
#ifndef ABIDE_BASE_WORDS_H
#define ABIDE_BASE_WORDS_H

#include "base/arena.h"

#include <stdbool.h>

/* C converts `char **` to this only by a cast. */
#define WORDS(words) ((const char *const *)(words))

/* Adds words that are separated by spaces. NULL adds none. */
static inline void words_add(GStrvBuilder *builder, const char *text)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);

    for (char **word = words; *word; word++)
        if (**word)
            g_strv_builder_add(builder, *word);
}

/* A new list of the words in these texts, each as words_add() takes it. */
#define WORDS_OF(...) \
    words_of((const char *[]){__VA_ARGS__}, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))
char **words_of(const char *const *texts, size_t count);

static inline void words_add_all(GStrvBuilder *builder, char *const *words)
{
    for (; *words; words++)
        g_strv_builder_add(builder, *words);
}

/* A new list of `words` and then `more`. */
static inline char **words_join(char *const *words, char *const *more)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    words_add_all(builder, words);
    words_add_all(builder, more);
    return g_strv_builder_end(builder);
}

/* A copy in the arena. */
const char **words_keep(struct arena *arena, char **words);

/* What the first group of the pattern matches, each time. The caller frees the list. */
char **words_matching(const char *pattern, const char *text);

/* Whether one of the patterns, in which * is any text, fits. The list may be NULL. */
static inline bool words_have_pattern_for(const char *const *patterns, const char *text)
{
    for (; patterns && *patterns; patterns++)
        if (g_pattern_match_simple(*patterns, text))
            return true;
    return false;
}

/* The same for a C++ name, which also fits without its first scopes: "area" and "Shape::area". */
bool pattern_fits_name(const char *pattern, const char *name);
bool words_have_pattern_for_name(const char *const *patterns, const char *name);

/* Orders an array of strings, for qsort() and g_ptr_array_sort(). */
int words_compare(const void *first, const void *second);

/* Appends each word after a space, quoted if a shell would make anything of it. */
void append_shell_words(GString *text, char *const *words);

#endif
