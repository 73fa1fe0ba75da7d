/* Apple's platforms: the AAPCS64 with the departures of apple_rules.def. */
#include "targets/aarch64/aapcs64.h"
#include "targets/swift/swift.h"

enum {
#define ROW ENUM_ROW
#include "targets/aarch64/apple_rules.def"
#undef ROW
    APPLE_RULE_COUNT
};

static const struct document document = {
    "Writing ARM64 code for Apple platforms",
    "undated; read in a third party's Markdown copy of the edition that mentions macOS 15.2",
    "https://developer.apple.com/documentation/xcode/writing-arm64-code-for-apple-platforms",
};

static const struct rule apple_rules[APPLE_RULE_COUNT] = {
#define ROW RULE_ROW
#include "targets/aarch64/apple_rules.def"
#undef ROW
};

#define APPLE(name) (&apple_rules[APPLE_##name])

/* clang-format off */
#define APPLE_SILENCES {HAS(UNNAMED_BITFIELD), APPLE(UNNAMED)}, {HAS(BITINT), APPLE(BITINT)}
/* clang-format on */

static const struct data_model lp64 = {
    .char_is_signed = true,
    .scalars = {AARCH64_SCALARS(8, 8)},
    .long_double = FLOAT_DOUBLE,
    .bitint_chunk = {16, 16},
    .max_vector_align = 16,
    .classes = &apple_classes,
    .rules = {APPLE(SCALARS), AAPCS64_RULE(ENUM), AAPCS64_RULE(RECORD), APPLE(BITFIELD),
              AAPCS64_RULE(VECTOR), APPLE(BITINT)},
    .silences =
        (const struct silence[]){COMMON_LAYOUT_SILENCES, AAPCS64_ODD_VECTORS, APPLE_SILENCES, {0}},
};

static const struct standard_types standard_types = {
    .definitions =
        {[STANDARD_WCHAR] = {.rule = APPLE(WCHAR_T), .size = 4, .align = 4, .is_signed = true},
         [STANDARD_SIZE] = {.rule = AAPCS64_RULE(SIZE_T), .size = 8, .align = 8},
         [STANDARD_VA_LIST] = {.rule = APPLE(VA_LIST), .size = 8, .align = 8}},
    .va_list_contents = {.rule = APPLE(VA_START), .is_pointer = true},
};

static const struct convention convention = {
    .classify = aapcs64_classify,
    .variant =
        &(const struct aapcs64_departures){
            .packed_stack = APPLE(PACKED_STACK),
            .odd_pair = APPLE(ODD_PAIR),
            .extension = APPLE(EXTENSION),
            .empty = APPLE(EMPTY),
            .variadic_on_stack = APPLE(VARIADIC),
            .open_slot = APPLE(SLOT),
        },
    .silences = (const struct silence[]){AAPCS64_SILENCES, APPLE_SILENCES, {0}},
    .stack_align = 16,
    .saved = aarch64_x18_and_saved,
    .n_saved = 1 + AARCH64_SAVED_COUNT,
    .rules = {.stack = AAPCS64_RULE(STACK), .saved = APPLE(SAVED)},
};

static const struct state_model state = {
    .kept =
        (const struct kept_register[]){AAPCS64_KEEPS_FPCR, RESERVED(X0 + 18, 1, APPLE(SAVED)), {0}},
    .red_zone = 128,
    .rules = {.below = APPLE(RED_ZONE), .owned = AAPCS64_RULE(OWNED)},
};

static const char *const untested[] = {AAPCS64_UNTESTED, AAPCS64_UNTESTED_EXTRAS,
                                       "Decimal floating types", AAPCS64_UNTESTED_X18, NULL};

const struct target aarch64_apple = {
    .name = "aarch64-apple",
    .aliases = "arm64-apple-macos arm64-apple-macos11 arm64-apple-darwin aarch64-apple-darwin",
    .summary = "AArch64, Apple",
    .caveat = "the code ran on Linux through a Mach-O loader, not on an Apple system",
    .model = &lp64,
    .standard_types = &standard_types,
    .machine = &aarch64_machine,
    .mechanisms = all_mechanisms,
    .state = &state,
    .untested = untested,
    .conventions =
        CONVENTIONS(&convention, &aarch64_swift_conventions[0], &aarch64_swift_conventions[1]),
    .rule_sets = RULE_SETS({apple_rules, APPLE_RULE_COUNT, 0},
                           {aapcs64_rules, AAPCS64_RULE_COUNT, AAPCS64_APPLE},
                           {swift_rules, SWIFT_RULE_COUNT, SWIFT_LISTED}),
    .tools.triple = "arm64-apple-macos11",
    .tools.image = {IMAGE_MACH_O, "-arch arm64 -platform_version macos 11.0 11.0",
                    "aarch64-linux-gnu"},
    .tools.qemu = "qemu-aarch64",
    .tools.qemu_cpu = "max",
    .tools.processors = aarch64_processors,
    .tools.variants = aarch64_variants,
    .tools.condition = "defined __aarch64__ && defined __APPLE__",
};
