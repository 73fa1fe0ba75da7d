/* The compiler of Zig; `zig cc` is a clang. gen/emit/zig.c writes its units. */
#include "gen/emit/zig.h"
#include "harness/toolchain/drivers/language.h"

static const struct language_target targets[] = {
    {"x86_64-sysv", .triple = "x86_64-linux-gnu"},
    {"x86_64-windows", .triple = "x86_64-windows-msvc"},
    {"i386-sysv", .triple = "x86-linux-gnu"},
    {"aarch64-aapcs64", .triple = "aarch64-linux-gnu"},
    {"aarch64_be-aapcs64", .triple = "aarch64_be-linux-gnu"},
    {"aarch64-apple", .triple = "aarch64-macos"},
    {"aarch64-windows", .triple = "aarch64-windows-msvc"},
    {"arm-aapcs-vfp", .triple = "arm-linux-gnueabihf"},
    {"arm-aapcs", .triple = "arm-linux-gnueabi"},
    {"armeb-aapcs-vfp", .triple = "armeb-linux-gnueabihf"},
    {"arm-eabi", "arm-freestanding-eabi", .flags = "-mcpu=cortex_r4"},
    {"arm-eabihf", "arm-freestanding-eabihf", .flags = "-mcpu=cortex_r5"},
    {"armeb-eabihf", "armeb-freestanding-eabihf", .flags = "-mcpu=cortex_r5"},
    {"thumbv6m-eabi", "thumb-freestanding-eabi", .flags = "-mcpu=cortex_m0"},
    {"thumbv6m-eabi-int-enums", "thumb-freestanding-eabi", .flags = "-mcpu=cortex_m0"},
    {"thumbv7m-eabi", "thumb-freestanding-eabi", .flags = "-mcpu=cortex_m3"},
    {"thumbv7em-eabihf", "thumb-freestanding-eabihf", .flags = "-mcpu=cortex_m4+vfp4d16sp"},
    {"thumbv7m-eabi-int-enums", "thumb-freestanding-eabi", .flags = "-mcpu=cortex_m3"},
    {"thumbv7em-eabihf-int-enums", "thumb-freestanding-eabihf",
     .flags = "-mcpu=cortex_m4+vfp4d16sp"},
    {"riscv64-lp64d", .triple = "riscv64-linux-gnu"},
    {"riscv32-ilp32", "riscv32-freestanding", .flags = "-mcpu=baseline_rv32-d-f"},
    {"riscv32-ilp32d", .triple = "riscv32-linux-gnu"},
    {"riscv32-ilp32e", "riscv32-freestanding", .flags = "-mcpu=generic_rv32+e+c-i"},
    {"riscv32-ilp32f", "riscv32-freestanding", .flags = "-mcpu=baseline_rv32-d"},
    {"riscv32-ilp32-bare", "riscv32-freestanding", .flags = "-mcpu=baseline_rv32-d-f"},
    {"riscv32-ilp32e-bare", "riscv32-freestanding", .flags = "-mcpu=generic_rv32+e+c-i"},
    {"riscv32-ilp32f-bare", "riscv32-freestanding", .flags = "-mcpu=baseline_rv32-d"},
    {"riscv64-lp64", "riscv64-freestanding", .flags = "-mcpu=baseline_rv64-d-f"},
    {"riscv64-lp64f", "riscv64-freestanding", .flags = "-mcpu=baseline_rv64-d"},
    {"ppc64le-elfv2", .triple = "powerpc64le-linux-gnu"},
    {"s390x-elf", "s390x-linux-gnu", .flags = "-mcpu=z13"},
    /* The default processor has vector instructions, which QEMU 7 lacks. They move no argument. */
    {"loongarch64-lp64d", "loongarch64-linux-gnu", .flags = "-mcpu=baseline-lsx"},
    {0},
};

static const struct language_compiler zig = {
    .subcommand = "build-obj",
    .version_argument = "version",
    .known_versions = "0.14 and 0.15",
    .target_flag = "-target ",
    .targets = targets,
    .feature_flags = "--show-builtin",
    .feature_pattern = "(?m)^ +\\.(\\w+),$",
};

static bool claims(const char *label)
{
    return label_runs(label, "^zig([-_.](?!cc|c\\+\\+|cxx).*)?$", "^(cc|c\\+\\+|clang)$");
}

static struct compiler *find(const char *label, const struct profile *profile, unsigned timeout,
                             GError **error)
{
    return language_find(&zig_driver, label, profile, timeout, error);
}

const struct driver zig_driver = {
    .name = "zig",
    .commands = "zig" RELEASE_PATTERN,
    .claims = claims,
    .find = find,
    .open = language_open,
    .lacks = language_lacks,
    .recipe = recipe_add_compile,
    .build = build_by_recipe,
    .programs = programs_watch,
    .front_end_flag = "-fno-emit-bin",
    .built_command = "build/stage3/bin/zig",

    .dialect = &zig_dialect,
    .language = &zig,
    .trivial_source = "export const anything: u8 = 0;",
    .usual_command = "zig build-obj",
    .guest_flags = "-fstrip -fno-stack-check -fno-stack-protector -fno-unwind-tables",
    .products = {"{source} -femit-bin={output}", "{source} -fno-emit-bin -femit-asm={output}",
                 "{source} -fno-emit-bin -femit-llvm-ir={output}"},
    /* Otherwise each unit would leave files in the user's cache. */
    .support_flags = "--cache-dir {output}.cache",
    .level_flag = "^-O",
    .harmless_flags = "-O|(-O)?(Debug|Release(Fast|Safe|Small))|-f(no-)?llvm|-mcpu=[-+\\w]+",
};
