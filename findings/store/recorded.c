#include "findings/store/recorded.h"

#include "harness/toolchain/discover.h"
#include "harness/toolchain/drivers/table.h"
#include "targets/registry.h"

#include <string.h>

enum { LONGEST_LABEL = 1000 };

#define VALUE "=[A-Za-z0-9][A-Za-z0-9_.,+-]*"

/* None of these names a file or a program, defines text, or hands words on to another tool. */
static const char *const harmless_flags[] = {
    "-O([0-3sgz]|fast)?|-g[0-3]?|-w|-std=(c|gnu)(\\+\\+)?[0-9][0-9a-z]",

    /* Processor features are too many to list. The exceptions are other options in -m. */
    "-m(?!llvm|mlir|odule|ain-|igrate|t-migrate|ulti)[a-z0-9][a-z0-9.+-]*",
    "-m(arch|cpu|tune|abi|fpu|fpmath|float-abi|fp16-format|cmodel|regparm|long-double|align-data"
    "|structure-size-boundary|(preferred|incoming)-stack-boundary|stack-alignment"
    "|prefer-vector-width|branch-protection|sve-vector-bits)" VALUE,

    /* What changes the ABI. */
    "-f(no-)?((pcc|reg)-struct-return|short-(enums|wchar)|pack-struct|(un)?signed-(char|bitfields)"
    "|ms-extensions|strict-volatile-bitfields|(call-used|call-saved|fixed)-[a-z0-9]+)",
    "-f(pack-struct|clang-abi-compat|abi-version|max-type-align|excess-precision|fp-contract"
    "|zero-call-used-regs|trivial-auto-var-init|cf-protection)" VALUE,

    /* What changes the code. */
    "-f(no-)?(pic|PIC|pie|PIE|plt|common|builtin|freestanding|wrapv|fast-math|float-store"
    "|strict-(aliasing|enums|overflow)|omit-frame-pointer|optimize-sibling-calls|defer-pop"
    "|caller-saves|unroll-loops|(slp-)?vectorize|global-isel|peephole2?|rename-registers|gcse|dce"
    "|dse|store-merging|split-wide-types|expensive-optimizations|(function|data)-sections"
    "|lto(=(thin|full|auto))?|fat-lto-objects|(asynchronous-)?unwind-tables|stack-clash-protection|"
    "cf-protection"
    "|(tree|ipa|inline|schedule|shrink-wrap|stack-protector)(-[a-z0-9]+)*)",
};

static bool matches(const char *pattern, const char *word)
{
    g_autofree char *whole = g_strdup_printf("^(%s)\\z", pattern);

    return g_regex_match_simple(whole, word, 0, 0);
}

/* NULL unless the word is the usual name of a compiler. */
static const struct driver *driver_named(const struct target *target, const char *word)
{
    const char *gcc = target->tools.gcc;
    size_t prefix = gcc ? strlen(gcc) - strlen("gcc") : 0;

    for (const struct driver *const *driver = all_drivers; *driver; driver++)
        if (matches((*driver)->commands, word))
            return *driver;
    return gcc && !strncmp(word, gcc, prefix) && matches(gcc_driver.commands, word + prefix)
               ? &gcc_driver
               : NULL;
}

static bool is_harmless(const struct driver *driver, const struct target *target, const char *flag)
{
    if (driver->harmless_flags)
        return matches(driver->harmless_flags, flag);
    /* For a triple that it does not know, clang runs a program named after the triple. */
    if (g_str_has_prefix(flag, "--target=")) {
        const char *triple = strchr(flag, '=') + 1;

        return g_str_equal(triple, target->tools.triple) ||
               (matches("[a-z0-9_.-]+", triple) && target_find(triple, NULL) == target);
    }
    for (unsigned i = 0; i < G_N_ELEMENTS(harmless_flags); i++)
        if (matches(harmless_flags[i], flag))
            return true;
    return false;
}

const char *recorded_objection(struct arena *arena, const struct target *target, const char *label)
{
    g_auto(GStrv) words = NULL;

    /* A comment would hide the rest of the label from this check, but not from a reproducer. */
    if (strlen(label) > LONGEST_LABEL || strpbrk(label, "#\n\r") ||
        !g_shell_parse_argv(label, NULL, &words, NULL))
        return label;

    const struct driver *driver = driver_named(target, *words);

    for (char **word = words; *word; word++)
        if (!driver || (word > words && !is_harmless(driver, target, *word)))
            return arena_strdup(arena, *word);
    return program_is_found_from_here(*words) ? arena_printf(arena, "./%s", *words) : NULL;
}
