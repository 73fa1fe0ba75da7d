/* The lines of a compiler's output that a reader wants: no directives, comments or metadata. */
#include "findings/reproducer/minimal.h"

#include <string.h>

/* The symbols of a sketch or a unit, with the decorations of any object format. */
#define OWN_LABEL "^[_@\"]*(f|next|answer|(caller|callee|reader|relay)[.a-z0-9]*)(@[@0-9]+)?\"?:"
#define DATA_DIRECTIVE \
    "^\\s*\\.(\\d?byte|[hxd]?word|half|short|value|long|quad|zero|space|asci[iz])\\b"
#define ENDING \
    "^\\s*\\.(size|section|data|bss|ident|comm|zerofill|seh_endproc)\\b|^\\.?L(func_end|FE)"

static bool matches(const char *pattern, const char *line)
{
    return g_regex_match_simple(pattern, line, 0, 0);
}

static char *without(const char *pattern, const char *line, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);

    return g_regex_replace_literal(regex, line, -1, 0, replacement, 0, NULL);
}

/* Whether an instruction or a datum names the label that the line defines. */
static bool is_referred_to(const char *line, char *const *kept)
{
    g_autofree char *label = g_regex_escape_string(line, (int)strcspn(line, ":"));
    g_autofree char *pattern = g_strdup_printf("^\\s.*%s\\b", label);

    for (; *kept; kept++)
        if (matches(pattern, *kept))
            return true;
    return false;
}

const char *assembly_excerpt(struct arena *arena, const char *assembly)
{
    g_auto(GStrv) lines = g_strsplit(assembly, "\n", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GString) text = g_string_new(NULL);
    bool is_inside = false;

    for (char **line = lines; *line; line++) {
        /* An immediate or a relocation has no space after its mark. */
        g_autofree char *code = without("(^|\\s+)(#|##|//|@|;)(\\s.*|APP|NO_APP)?$", *line, "");
        g_autofree char *plain = without("\\s+", code, " ");

        is_inside = matches(OWN_LABEL, code) || (is_inside && !matches(ENDING, code));
        if (is_inside && (matches("^\\s+\\w|^\\S+:", code) || matches(DATA_DIRECTIVE, code)))
            g_strv_builder_add(builder, g_strchomp(plain));
    }

    g_auto(GStrv) kept = g_strv_builder_end(builder);

    for (char **line = kept; *line; line++)
        if (**line == ' ')
            PRINT(text, " %s\n", *line);
        else if (matches(OWN_LABEL, *line) || strchr(*line, ' ') || g_ascii_isdigit(**line) ||
                 is_referred_to(*line, kept))
            PRINT(text, "%s\n", *line);
    return text->len ? arena_strdup(arena, text->str) : NULL;
}

const char *ir_excerpt(struct arena *arena, const char *ir)
{
    g_auto(GStrv) lines = g_strsplit(ir, "\n", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    bool is_support = false;

    for (char **line = lines; *line; line++) {
        g_autofree char *plain = without(
            ",? ![\\w.]+ !\\d+| #\\d+| (dso_local|local_unnamed_addr)\\b|\\s+;.*", *line, "");

        /* Other languages bring functions of abide's support, or of their own library. */
        if (matches("^define ", plain))
            is_support = matches("@[^(]*(abide_unit_|debug\\.|builtin\\.)", plain);
        if (!is_support &&
            matches("^(%.* = type |@answer |define |declare (?!.*@llvm\\.)|  |[\\w.]+:|})", plain))
            PRINT(text, "%s\n", plain);
        is_support &= *plain != '}';
    }
    return text->len ? arena_strdup(arena, text->str) : NULL;
}
