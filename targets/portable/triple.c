#include "targets/portable/triple.h"

#include <string.h>

enum { LONGEST_TRIPLE = 48 };

/* A triple becomes part of the names of programs and folders, so it has no other characters. */
bool triple_is_well_formed(const char *text)
{
    return strlen(text) <= LONGEST_TRIPLE &&
           g_regex_match_simple("\\A[a-z][a-z0-9_]*(-[a-z0-9]+)?"
                                "-(linux-(gnu|musl|uclibc|android)[a-z0-9_]*|elf|eabi(hf)?"
                                "|[a-z]+bsd[0-9.]*|solaris[0-9.]*|rtems[0-9]*)\\z",
                                text, G_REGEX_RAW, 0);
}

const char *triple_shortened(struct arena *arena, const char *triple)
{
    g_autoptr(GString) text = g_string_new(triple);

    g_string_replace(text, "-unknown-linux-", "-linux-", 1);
    g_string_replace(text, "-pc-linux-", "-linux-", 1);
    return arena_strdup(arena, text->str);
}

const char *triple_architecture(struct arena *arena, const char *triple)
{
    return arena_printf(arena, "%.*s", (int)strcspn(triple, "-"), triple);
}

bool triples_share_architecture(const char *a, const char *b)
{
    return !strncmp(a, b, strcspn(a, "-") + 1);
}

const char *triple_emulator(struct arena *arena, const char *triple)
{
    g_autoptr(GString) name = g_string_new(triple_architecture(arena, triple));

    /* The one family that QEMU spells otherwise. */
    g_string_replace(name, "powerpc", "ppc", 1);
    return arena_printf(arena, "qemu-%s", name->str);
}
