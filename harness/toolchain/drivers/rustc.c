/* rustc, with any of its code generators. gen/emit/rust.c writes its units. */
#include "gen/emit/rust.h"
#include "harness/toolchain/drivers/language.h"

/* A triple for bare metal has the smallest enums, so repr(C) means another type there. */
#define WITH_INT_ENUMS .lacks = HAS(CLOSED_ENUM)

static const struct language_target targets[] = {
    {"x86_64-sysv", .triple = "x86_64-unknown-linux-gnu"},
    {"x86_64-windows", .triple = "x86_64-pc-windows-msvc"},
    {"i386-sysv", .triple = "i686-unknown-linux-gnu"},
    {"aarch64-aapcs64", .triple = "aarch64-unknown-linux-gnu"},
    {"aarch64_be-aapcs64", .triple = "aarch64_be-unknown-linux-gnu"},
    {"aarch64-apple", .triple = "aarch64-apple-darwin"},
    {"aarch64-windows", .triple = "aarch64-pc-windows-msvc"},
    {"arm-aapcs-vfp", .triple = "armv7-unknown-linux-gnueabihf"},
    {"arm-aapcs", .triple = "armv5te-unknown-linux-gnueabi"},
    {"armeb-aapcs-vfp", "armebv7r-none-eabihf", WITH_INT_ENUMS},
    {"arm-eabi", .triple = "armv7r-none-eabi"},
    {"arm-eabihf", .triple = "armv7r-none-eabihf"},
    {"armeb-eabihf", .triple = "armebv7r-none-eabihf"},
    {"thumbv6m-eabi", .triple = "thumbv6m-none-eabi"},
    {"thumbv6m-eabi-int-enums", "thumbv6m-none-eabi", WITH_INT_ENUMS},
    {"thumbv7m-eabi", .triple = "thumbv7m-none-eabi"},
    {"thumbv7em-eabihf", .triple = "thumbv7em-none-eabihf"},
    {"thumbv7m-eabi-int-enums", "thumbv7m-none-eabi", WITH_INT_ENUMS},
    {"thumbv7em-eabihf-int-enums", "thumbv7em-none-eabihf", WITH_INT_ENUMS},
    {"riscv64-lp64d", .triple = "riscv64gc-unknown-linux-gnu"},
    {"riscv32-ilp32", .triple = "riscv32imac-unknown-none-elf"},
    {"riscv32-ilp32d", .triple = "riscv32gc-unknown-linux-gnu"},
    {"riscv32-ilp32e", .triple = "riscv32emc-unknown-none-elf"},
    {"riscv32-ilp32f", .triple = "riscv32imafc-unknown-none-elf"},
    {"riscv32-ilp32-bare", .triple = "riscv32imac-unknown-none-elf"},
    {"riscv32-ilp32e-bare", .triple = "riscv32emc-unknown-none-elf"},
    {"riscv32-ilp32f-bare", .triple = "riscv32imafc-unknown-none-elf"},
    {"riscv64-lp64", .triple = "riscv64imac-unknown-none-elf"},
    {"ppc64le-elfv2", .triple = "powerpc64le-unknown-linux-gnu"},
    {"s390x-elf", "s390x-unknown-linux-gnu", .flags = "-Ctarget-cpu=z13"},
    /* The triple has vector instructions, which QEMU 7 lacks. They move no argument. */
    {"loongarch64-lp64d", "loongarch64-unknown-linux-gnu", .flags = "-Ctarget-feature=-lsx"},
    {0},
};

static const struct language_compiler rustc = {
    .version_argument = "--version",
    .known_versions = "1.63 to 1.96",
    .target_flag = "--target=",
    .targets = targets,
    .fixed_flags = "--crate-type=lib -Cpanic=abort",
    .elf_flags = "-Crelocation-model=static",
    .message_flags = "--cap-lints=allow",
    .feature_flags = "--print=cfg",
    .feature_pattern = "target_feature=\"([^\"]+)\"",
};

static bool claims(const char *label)
{
    return label_runs(label, "^rustc([-_.].*)?$", NULL);
}

static struct compiler *find(const char *label, const struct profile *profile, unsigned timeout,
                             GError **error)
{
    return language_find(&rustc_driver, label, profile, timeout, error);
}

const struct driver rustc_driver = {
    .name = "rustc",
    .commands = "rustc" RELEASE_PATTERN,
    .claims = claims,
    .find = find,
    .open = language_open,
    .lacks = language_lacks,
    .recipe = recipe_add_compile,
    .build = build_by_recipe,
    .programs = programs_watch,
    .built_command = "build/host/stage1/bin/rustc",

    .dialect = &rust_dialect,
    .language = &rustc,
    .trivial_source = "#![feature(no_core)] #![no_core]",
    /* It lets a stable release take the unstable features that a crate without `core` needs. */
    .environment = "RUSTC_BOOTSTRAP=1",
    .usual_command = "RUSTC_BOOTSTRAP=1 rustc",
    .guest_flags = "-Cdebug-assertions=off -Ccodegen-units=1",
    .products = {"--emit=obj {source} -o {output}", "--emit=asm {source} -o {output}",
                 "--emit=llvm-ir {source} -o {output}"},
    /* Before 1.86, a crate needs this to call an intrinsic in a constant. */
    .support_flags = "-Zunleash-the-miri-inside-of-you",
    .level_flag = "^-(O |C ?opt-level=)",
    .harmless_flags = "-O|-g|-C|(-C)?(opt-level|target-cpu|target-feature)=[-+,.\\w]+",
};
