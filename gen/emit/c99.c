#include "gen/emit/c99.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define TABLE "const void *const abide_unit_"

static const struct {
    const char *pattern, *replacement;
} spellings[] = {
    {"(abide_memory\\[\\]) __attribute__\\(\\(aligned\\(\\d+\\)\\)\\)", "\\1"},
    {"__builtin_(va_|offsetof)", "\\1"},
    /* Only scalars are asked this way, and the size of a struct shows where its last one lands. */
    {"_Alignof\\((.*)\\),", "sizeof(struct { char before; \\1 it; }) - sizeof(\\1),"},
};

/* ISO C has no conversion from a function's address to an object's, so a union holds either. */
static void append_table(GString *text, const char *table)
{
    const char *open = strchr(table, '{'), *close = strchr(open, '}');
    g_autofree char *list = g_strndup(open + 1, (size_t)(close - open - 1));
    g_auto(GStrv) entries = g_strsplit(list, ",", -1);

    g_string_append(text, "const union { void (*function)(void); const volatile void *object; } ");
    g_string_append(text, "abide_unit_");
    g_string_append_len(text, table + strlen(TABLE), open + 1 - table - (gssize)strlen(TABLE));
    for (char **entry = entries; *entry; entry++) {
        const char *cast_end = strchr(g_strstrip(*entry), ')');
        const char *address = cast_end ? cast_end + 1 : *entry;

        if (g_regex_match_simple("^&?(caller|callee|reader)(_t\\d+)?$", address, 0, 0))
            g_string_append_printf(text, "\n    {.function = (void (*)(void))%s},", address);
        else if (*address)
            g_string_append_printf(text, "\n    {.object = %s},", address);
    }
    g_string_append(g_string_append_c(text, '\n'), close);
}

char *c99_respell(const char *unit)
{
    GString *text = g_string_new(NULL);
    g_autofree char *body = g_strdup(unit);

    for (unsigned i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(GRegex) pattern = g_regex_new(spellings[i].pattern, G_REGEX_RAW, 0, NULL);
        g_autofree char *before = body;

        body = g_regex_replace(pattern, before, -1, 0, spellings[i].replacement, 0, NULL);
    }

    const char *table = strstr(body, TABLE);

    g_string_append(text, strstr(body, "va_list") ? "#include <stdarg.h>\n" : "");
    g_string_append(text, strstr(body, "offsetof") ? "#include <stddef.h>\n" : "");
    g_string_append_len(text, body, table ? table - body : -1);
    if (table)
        append_table(text, table);
    return g_string_free(text, false);
}
