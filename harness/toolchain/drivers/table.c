#include "harness/toolchain/drivers/table.h"

const struct driver *const all_drivers[] = {
    &gcc_driver, &clang_driver, &other_c_driver, &libffi_driver, &rustc_driver, &zig_driver, NULL};

struct compiler *compiler_with_profile(const char *label, const struct profile *profile,
                                       unsigned timeout, GError **error)
{
    static const struct driver *const by_family[] = {[FAMILY_OTHER] = &other_c_driver,
                                                     [FAMILY_GCC] = &gcc_driver,
                                                     [FAMILY_CLANG] = &clang_driver};
    const struct driver *const *claimant = all_drivers;

    while (*claimant && !((*claimant)->claims && (*claimant)->claims(label)))
        claimant++;

    struct compiler *compiler =
        (*claimant ? (*claimant)->find : compiler_examine)(label, profile, timeout, error);

    if (compiler)
        compiler->toolchain.driver = *claimant ? *claimant : by_family[compiler->identity.family];
    return compiler;
}

struct compiler *compiler_new(const char *label, unsigned timeout, GError **error)
{
    return compiler_with_profile(label, NULL, timeout, error);
}
