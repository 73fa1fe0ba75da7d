/* A C compiler's command line for one target. */
#include "harness/toolchain/drivers/c_compiler.h"

#include "base/words.h"
#include "harness/toolchain/drivers/extensions.h"

#include <string.h>

#define CHOOSES_ABI "^-m(abi|float-abi)="

static bool matches(const char *pattern, const char *word)
{
    return g_regex_match_simple(pattern, word, G_REGEX_RAW, 0);
}

static void remove_matching(char **words, const char *pattern)
{
    char **kept = words;

    for (; *words; words++)
        if (matches(pattern, *words))
            g_free(*words);
        else
            *kept++ = *words;
    *kept = NULL;
}

char **flags_without(const char *flags, const char *left_out)
{
    char **words = WORDS_OF(flags);
    g_autofree char *pattern = g_strconcat("^", left_out, "$", NULL);

    if (left_out)
        remove_matching(words, pattern);
    return words;
}

char **without_processor(const char *flags, const char *left_out)
{
    char **words = flags_without(flags, left_out);

    remove_matching(words, CHOOSES_PROCESSOR);
    return words;
}

/*
 * Whether the compiler, as the user gave it, follows another of this machine's ABIs. A flag of
 * abide's would then put it right, and so hide that its real code cannot be mixed with the
 * target's.
 */
static bool has_rival_abi(const struct compiler *compiler, const struct target *target)
{
    const struct target *own = identity_target(&compiler->identity);

    return !compiler->retargetable && own && own->machine == target->machine &&
           !identity_meets(&compiler->identity, target);
}

static char **flags_for_code(const struct compiler *compiler, const struct target *target,
                             struct added_flags flags)
{
    g_autofree char *triple = g_strconcat("--target=", target->tools.triple, NULL);
    g_autofree char *all =
        g_strjoin(" ", compiler->retargetable ? triple : "", flags.target ? flags.target : "",
                  flags.guest ? flags.guest : "", flags.types, NULL);
    char **words = flags_without(all, compiler->is_default ? NULL : target->tools.default_only);

    for (char **flag = compiler->toolchain.flags; *flag; flag++)
        if (matches(NAMES_PROCESSOR, *flag))
            remove_matching(words, CHOOSES_PROCESSOR);
    if (has_rival_abi(compiler, target))
        remove_matching(words, CHOOSES_ABI);
    return words;
}

static void compose(struct toolchain *toolchain, const struct compiler *compiler,
                    struct added_flags flags)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const char *default_only = toolchain->target->tools.default_only;
    bool is_pedantic = g_strv_contains(WORDS(toolchain->flags), "-pedantic-errors");

    g_strfreev(toolchain->added_flags);
    toolchain->added_flags = flags_for_code(compiler, toolchain->target, flags);
    toolchain->is_as_given =
        !compiler->is_default && default_only && flags.target && strstr(flags.target, default_only);
    words_add_all(builder, toolchain->command);
    words_add(builder, identity_is_cxx(&compiler->identity) ? flags.c_mode : NULL);
    words_add_all(builder, toolchain->added_flags);
    words_add(builder, flags.messages);
    words_add_all(builder, toolchain->flags);
    words_add(builder, c_standard_after_cxx(toolchain->flags));
    /*
     * A warning about abide's own code says nothing of the compiler, so none may stop it. But -w
     * would let through what -pedantic-errors is meant to refuse.
     */
    if (flags.messages)
        words_add(builder, is_pedantic ? "-Wno-error" : "-w");

    g_auto(GStrv) words = g_strv_builder_end(builder);

    g_strfreev(toolchain->argv);
    toolchain->argv = profile_compile_command(toolchain->profile, words);
    toolchain->may_lack_extensions |= is_pedantic;
}

static bool identify_composed(const struct toolchain *toolchain, struct identity *identity,
                              GError **error)
{
    return identify(toolchain->argv, toolchain_cache_stamp(toolchain), toolchain->timeout, identity,
                    error);
}

bool c_try_flags(struct toolchain *toolchain, const struct compiler *compiler,
                 struct added_flags flags, bool *are_taken, GError **error)
{
    GError *problem = NULL;
    struct identity identity;

    compose(toolchain, compiler, flags);
    *are_taken = identify_composed(toolchain, &identity, &problem);
    return refusal_is_answer(problem, error);
}

bool c_open(struct toolchain *toolchain, const struct compiler *compiler, struct added_flags flags,
            GError **error)
{
    const struct target *target = toolchain->target;
    struct identity identity;

    compose(toolchain, compiler, flags);
    if (!identify_composed(toolchain, &identity, error) ||
        !identity_check_abi(&identity, toolchain->flags, target, error) ||
        !toolchain_check_kind(toolchain, identity.kind, ERROR_INPUT, error))
        return false;
    if (identity_is_cxx(&identity))
        return fail(error, ERROR_INPUT,
                    "it compiles C files as C++; leave out any -x flag, or name its C driver");
    toolchain->options = identity_options(&identity, toolchain->flags, target);
    toolchain->processors = identity_processors(&identity, target);
    toolchain->variants = identity_variants(&identity, toolchain->flags, target);
    return choose_c_dialect(toolchain, error);
}
