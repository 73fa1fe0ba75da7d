#include "findings/reproducer/invocation.h"

#include "base/texts.h"
#include "base/words.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/drivers/table.h"

#include <string.h>

static const char *replaced(struct arena *arena, const char *text, const char *pattern,
                            const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *result = g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);

    return arena_strdup(arena, result);
}

const char *without_paths(struct arena *arena, const char *text)
{
    /* A build's version names its repository, which only upstream's makes sense of. */
    text = replaced(arena, text_valid(arena, text),
                    "\\b(?!https://github\\.com/llvm/)(\\w+://|git@)[^\\s)]+ ?", "");
    return replaced(arena, text,
                    "(^|[\\s=,'\"`(@]|(?<!\\S)-[A-Za-z]+)~?/(?:[^\\s/'\"`]+/)+(?=[^\\s/])",
                    "\\1.../");
}

/* A word of a command is one path even if it has spaces, and even a relative one is private. */
static const char *public_word(struct arena *arena, const char *word)
{
    return replaced(arena, text_valid(arena, word), "^(-[^/=]*=|-[A-Za-z]|@)?[^=]*/(?=[^/])",
                    "\\1.../");
}

static bool matches(const char *pattern, const char *word)
{
    return g_regex_match_simple(pattern, word, G_REGEX_RAW, 0);
}

static void add_flags(struct invocation *invocation, char *const *words, bool is_abides)
{
    const struct driver *driver = invocation->driver;
    g_auto(GStrv) guest = WORDS_OF(driver->dialect ? driver->guest_flags : GUEST_FLAGS);

    while (words && *words) {
        /* Only of a C compiler can abide tell that a flag leaves the ABI as it is. */
        struct flag flag = {.kind = driver->dialect ? FLAG_KEPT : FLAG_OTHER,
                            .is_users = !is_abides};
        g_autofree char *with_next = g_strconcat(words[0], " ", words[1], NULL);

        if (matches("^--?target(=|$)", *words))
            flag.kind = FLAG_TRIPLE;
        else if (matches(driver->level_flag ? driver->level_flag : "^-O\\w* ", with_next))
            flag.kind = FLAG_LEVEL;
        else if (is_abides && g_strv_contains(WORDS(guest), *words))
            flag.kind = FLAG_GUEST;
        do
            *ARENA_PUSH(invocation->arena, flag.words, flag.n_words) =
                arena_strdup(invocation->arena, *words++);
        while (*words && (!matches("^[-@]", *words) || matches("^-(X\\w+|mllvm)$", words[-1])));
        *ARENA_PUSH(invocation->arena, invocation->flags, invocation->n_flags) = flag;
    }
}

static void add_names(struct invocation *invocation, const struct toolchain *toolchain)
{
    struct arena *arena = invocation->arena;
    bool is_gcc = toolchain->driver == &gcc_driver, is_clang = toolchain->driver == &clang_driver;
    const char *version = without_paths(arena, toolchain->version);
    /* GCC's number follows its vendor's, which is in brackets. */
    g_auto(GStrv) numbers = words_matching(is_gcc     ? "\\) (\\d[\\w.-]*)"
                                           : is_clang ? "clang version (\\d+\\.\\d[\\w.]*)"
                                                      : "(\\d+\\.\\d[\\w.]*)",
                                           version);
    g_auto(GStrv) words = words_matching("([A-Za-z][\\w+-]*)", version);
    const char *family = toolchain->driver != &other_c_driver ? toolchain->driver->name
                         : *words                             ? *words
                                                              : "cc";

    /* GCC starts with the name that it was called by, which may be anything. */
    invocation->version = is_gcc ? replaced(arena, version, "^[^(]*\\(", "gcc (") : version;
    invocation->name = arena_printf(
        arena, "%s%s%s", toolchain->driver->product ? toolchain->driver->product : family,
        *numbers ? " " : "", *numbers ? *numbers : "");
    invocation->program = is_gcc && toolchain->target->tools.gcc ? toolchain->target->tools.gcc
                                                                 : arena_strdup(arena, family);
    if (*numbers) {
        char *dot;

        invocation->major = (unsigned)g_ascii_strtoull(*numbers, &dot, 10);
        invocation->minor = *dot == '.' ? (unsigned)g_ascii_strtoull(dot + 1, NULL, 10) : 0;
    }
}

struct invocation *invocation_new(struct arena *arena, const struct toolchain *toolchain)
{
    struct invocation *invocation = ARENA_NEW(arena, struct invocation, 1);

    *invocation = (struct invocation){.arena = arena,
                                      .toolchain = toolchain,
                                      .driver = toolchain->driver,
                                      .link_flags = toolchain->link_flags};
    add_names(invocation, toolchain);
    invocation->may_hide_flags =
        toolchain->driver->prints_assembly &&
        !program_is_direct(toolchain->command[g_strv_length(toolchain->command) - 1]);
    add_flags(invocation, toolchain->added_flags, true);
    /* A library is linked by the trusted clang, with flags that are all abide's. */
    add_flags(invocation, toolchain->flags, toolchain->driver->is_library_for);
    if (toolchain->driver->is_library_for)
        invocation->program = clang_driver.name;
    if (toolchain->driver->usual_command)
        invocation->program = toolchain->driver->usual_command;
    return invocation;
}

static bool starts_with(const char *const *words, const struct flag *flag)
{
    for (unsigned i = 0; i < flag->n_words; i++)
        if (g_strcmp0(words[i], flag->words[i]) != 0)
            return false;
    return true;
}

void invocation_follow(struct invocation *invocation, const struct invocation *other)
{
    for (struct flag *own = invocation->flags; own < invocation->flags + invocation->n_flags; own++)
        for (const struct flag *its = other->flags; its < other->flags + other->n_flags; its++)
            if (its->n_words == own->n_words && starts_with(its->words, own))
                own->is_left_out = its->is_left_out;
}

char **invocation_argv(const struct invocation *invocation)
{
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    const struct flag *next = invocation->flags, *end = next + invocation->n_flags;

    /* The flags stand there in their own order, with other words between them. */
    for (char *const *word = invocation->toolchain->argv; *word;) {
        bool is_flag = next < end && starts_with(WORDS(word), next);

        for (unsigned i = 0; i < (is_flag ? next->n_words : 1); i++, word++)
            if (!is_flag || !next->is_left_out)
                g_strv_builder_add(kept, *word);
        next += is_flag;
    }
    return g_strv_builder_end(kept);
}

static const char *spell_flags(const struct invocation *invocation, unsigned kinds, bool only_users)
{
    struct arena *arena = invocation->arena;
    g_autoptr(GString) text = g_string_new(NULL);

    for (const struct flag *flag = invocation->flags;
         flag < invocation->flags + invocation->n_flags; flag++) {
        if (flag->is_left_out || !(kinds & 1U << flag->kind) || (only_users && !flag->is_users))
            continue;
        for (unsigned i = 0; i < flag->n_words; i++)
            append_shell_words(text, (char *[]){(char *)public_word(arena, flag->words[i]), NULL});
    }
    return arena_strdup(arena, text->str);
}

const char *invocation_flags(const struct invocation *invocation, unsigned kinds)
{
    return spell_flags(invocation, kinds, false);
}

const char *invocation_users_flags(const struct invocation *invocation)
{
    return spell_flags(invocation, ~0U, true);
}

const char *invocation_flags_for(const struct invocation *invocation, const char *file)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GString) text = g_string_new(invocation_flags(invocation, ~0U));

    for (unsigned i = 0; i < invocation->n_flags; i++)
        if (!invocation->flags[i].is_left_out)
            g_strv_builder_add(builder, *invocation->flags[i].words);

    g_auto(GStrv) kept = g_strv_builder_end(builder);
    g_auto(GStrv) language = language_flags(kept, file);

    append_shell_words(text, language);
    return arena_strdup(invocation->arena, text->str);
}

bool invocation_links(const struct invocation *invocation)
{
    return invocation->link_flags &&
           (invocation->may_hide_flags || matches(" (-flto|@)", invocation_flags(invocation, ~0U)));
}

const char *invocation_command(const struct invocation *invocation)
{
    return arena_printf(invocation->arena, "%s%s", invocation->program,
                        invocation_flags(invocation, ~0U));
}
