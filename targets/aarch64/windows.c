/* Windows: the AAPCS64 with Microsoft's layout and the departures of windows_rules.def. */
#include "targets/aarch64/aapcs64.h"
#include "targets/common/microsoft.h"

enum {
#define ROW ENUM_ROW
#include "targets/aarch64/windows_rules.def"
#undef ROW
    WINARM_RULE_COUNT
};

static const struct document document = {
    "Overview of ARM64 ABI conventions",
    "cpp-docs commit a2e592a of 2026-07-30",
    "https://learn.microsoft.com/cpp/build/arm64-windows-abi-conventions",
};

static const struct rule windows_rules[WINARM_RULE_COUNT] = {
#define ROW RULE_ROW
#include "targets/aarch64/windows_rules.def"
#undef ROW
};

#define WINDOWS(name) (&windows_rules[WINARM_##name])

static const struct data_model llp64 = {
    .char_is_signed = true,
    .scalars = {AARCH64_SCALARS(4, 8)},
    .long_double = FLOAT_DOUBLE,
    .bitint_chunk = {16, 16},
    .max_vector_align = 16,
    MICROSOFT_LAYOUT,
    .silences = (const struct silence[]){MICROSOFT_LAYOUT_SILENCES, {0}},
};

static const struct convention convention = {
    .classify = aapcs64_classify,
    .variant =
        &(const struct aapcs64_departures){
            .variadic_in_x = WINDOWS(VARIADIC),
            .open_lone_member = WINDOWS(HOMOGENEITY),
            .open_adjusted = WINDOWS(ADJUSTED),
        },
    .silences = (const struct silence[]){AAPCS64_SILENCES, MICROSOFT_LAYOUT_SILENCES, {0}},
    .stack_align = 16,
    .saved = aarch64_x18_and_saved,
    .n_saved = 1 + AARCH64_SAVED_COUNT,
    .rules = {.stack = AAPCS64_RULE(STACK), .saved = WINDOWS(SAVED)},
};

static const struct state_model state = {
    .kept = (const struct kept_register[]){AAPCS64_KEEPS_FPCR,
                                           RESERVED(TPIDR, 0, WINDOWS(THREAD)),
                                           RESERVED(X0 + 18, 1, WINDOWS(SAVED)),
                                           {0}},
    .red_zone = 16,
    .rules = {.below = WINDOWS(RED_ZONE), .owned = AAPCS64_RULE(OWNED)},
};

static const char *const untested[] = {AAPCS64_UNTESTED,
                                       AAPCS64_UNTESTED_EXTRAS,
                                       "Decimal floating types",
                                       AAPCS64_UNTESTED_X18,
                                       "That the red zone is left to analysis tools",
                                       "Stack probes",
                                       NULL};

const struct target aarch64_windows = {
    .name = "aarch64-windows",
    .aliases = "aarch64-pc-windows-msvc aarch64-w64-mingw32 aarch64-w64-windows-gnu",
    .summary = "AArch64, Windows",
    .caveat = WINDOWS_CAVEAT,
    .model = &llp64,
    .standard_types = &microsoft_standard_types,
    .machine = &aarch64_machine,
    .mechanisms = all_mechanisms,
    .state = &state,
    .untested = untested,
    .conventions = CONVENTIONS(&convention),
    .rule_sets =
        RULE_SETS({windows_rules, WINARM_RULE_COUNT, 0},
                  {aapcs64_rules, AAPCS64_RULE_COUNT, AAPCS64_WINDOWS}, MICROSOFT_RULE_SET),
    .tools.triple = "aarch64-pc-windows-msvc",
    .tools.clang_flags = "-mno-stack-arg-probe",
    .tools.image = {IMAGE_PE, NULL, "aarch64-linux-gnu"},
    .tools.qemu = "qemu-aarch64",
    .tools.qemu_cpu = "max",
    .tools.processors = aarch64_processors,
    .tools.variants = aarch64_variants,
    .tools.condition = "defined __aarch64__ && defined _WIN64",
};
