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

static bool have_one_processor(const struct target *a, const struct target *b)
{
    return a->machine->elf_machine == b->machine->elf_machine &&
           target_pointer_size(a) == target_pointer_size(b) &&
           a->model->big_endian == b->model->big_endian && !a->tools.board == !b->tools.board;
}

/*
 * Whether the compiler, as the user gave it, follows another of this processor's ABIs. A flag of
 * abide's would then put it right, and so hide that its real code cannot be mixed with the
 * target's.
 */
static bool has_rival_abi(const struct compiler *compiler, const struct target *target)
{
    const struct target *own = identity_target(&compiler->identity);

    return !compiler->retargetable && own && have_one_processor(own, target) &&
           !identity_meets(&compiler->identity, target);
}

/* What is left of abide's flags for a toolchain that is to have the user's options alone. */
static struct added_flags only_needed(const struct compiler *compiler, const struct target *target,
                                      struct added_flags flags)
{
    bool is_set = flags_name_processor(compiler->toolchain.flags) ||
                  (!compiler->retargetable && identity_is_set_for(&compiler->identity, target));

    return (struct added_flags){.target = is_set ? NULL : flags.target};
}

static char **flags_for_code(const struct toolchain *toolchain, const struct compiler *compiler,
                             struct added_flags offered)
{
    const struct target *target = toolchain->target;
    struct added_flags flags =
        toolchain->is_exact ? only_needed(compiler, target, offered) : offered;
    g_autofree char *triple = g_strconcat("--target=", target->tools.triple, NULL);
    g_autofree char *all =
        g_strjoin(" ", compiler->retargetable ? triple : "", flags.target ? flags.target : "",
                  flags.guest ? flags.guest : "", flags.types, NULL);
    char **words = flags_without(all, compiler->is_default ? NULL : target->tools.default_only);

    if (flags_name_processor(compiler->toolchain.flags))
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
    toolchain->added_flags = flags_for_code(toolchain, compiler, flags);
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
    words_add(builder, toolchain->link_flags);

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
    if (!identify_composed(toolchain, &identity, error))
        return false;
    /* On a target without a classifier, the first toolchain says what an object must be. */
    if (!toolchain->kind.bits)
        toolchain->kind = identity.kind;
    if (!identity_check_abi(&identity, toolchain->flags, target, error) ||
        !toolchain_check_kind(toolchain, identity.kind, ERROR_INPUT, error))
        return false;
    if (identity_is_cxx(&identity))
        return fail(error, ERROR_INPUT,
                    "it compiles C files as C++; leave out any -x flag, or name its C driver");
    toolchain->options = identity_options(&identity, toolchain->flags, target);
    toolchain->processors = identity_processors(&identity, toolchain->flags, target);
    toolchain->other_target = identity_contradicts(&identity, target);
    toolchain->link_flags = identity.link_flags;
    compose(toolchain, compiler, flags);
    toolchain->variants = identity_variants(&identity, toolchain->flags, target);
    return choose_c_dialect(toolchain, error);
}
