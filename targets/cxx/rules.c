#include "targets/cxx/cxx.h"

static const struct document itanium = {
    "Itanium C++ ABI",
    "commit 1939463 of 2024-12-02",
    "https://itanium-cxx-abi.github.io/cxx-abi/abi.html",
};

static const struct document cppabi32 = {
    "C++ ABI for the Arm Architecture",
    "2025Q4, commit fc99c45 of 2026-06-30",
    "https://github.com/ARM-software/abi-aa/blob/main/cppabi32/cppabi32.rst",
};

static const struct document cppabi64 = {
    "C++ ABI for the Arm 64-bit Architecture",
    "2025Q4, commit fc99c45 of 2026-06-30",
    "https://github.com/ARM-software/abi-aa/blob/main/cppabi64/cppabi64.rst",
};

static const struct document apple = {
    "Writing ARM64 code for Apple platforms",
    "undated; the C++ part was read in third parties' copies of its edition for iOS",
    "https://developer.apple.com/documentation/xcode/writing-arm64-code-for-apple-platforms",
};

static const struct document clang = {
    "Attributes in Clang: trivial_abi",
    "undated; read in a copy of its source",
    "https://clang.llvm.org/docs/AttributeReference.html#trivial-abi",
};

static const struct document win64 = {
    "x64 calling convention",
    "cpp-docs commit a2e592a of 2026-07-30",
    "https://learn.microsoft.com/cpp/build/x64-calling-convention",
};

static const struct document winarm = {
    "Overview of ARM64 ABI conventions",
    "cpp-docs commit a2e592a of 2026-07-30",
    "https://learn.microsoft.com/cpp/build/arm64-windows-abi-conventions",
};

static const struct document msvc = {
    "The practice of Microsoft's C++ compiler, which its ABI pages do not describe",
    "as Clang reproduces it",
    "https://clang.llvm.org/docs/MSVCCompatibility.html",
};

const struct rule cxx_rules[CXX_RULE_COUNT] = {
#define ROW(symbol, is_silent, rule_id, source, rule_section, ...) \
    [symbol] = {.id = (rule_id),                                   \
                .document = &(source),                             \
                .section = (rule_section),                         \
                .unspecified = (is_silent),                        \
                .text = __VA_ARGS__},
#include "targets/cxx/rules.def"
};

#define R(name) (&cxx_rules[CXX_##name])

#define CLASS_RULES(for_tail_padding)     \
    {.parts = R(LAYOUT),                  \
     .tail_padding = R(for_tail_padding), \
     .same_type = R(SAME_TYPE),           \
     .virtual_table = R(VIRTUAL_TABLE),   \
     .oversized = R(OVERSIZED),           \
     .member_pointer = R(MEMBER_POINTER), \
     .open_pod = R(OPEN_POD),             \
     .open_packing = R(OPEN_PACKING),     \
     .open_bitfield = R(OPEN_BITFIELD),   \
     .open_container = R(OPEN_CONTAINER)}

const struct class_rules itanium_classes = CLASS_RULES(TAIL_PADDING);
const struct class_rules apple_classes = CLASS_RULES(OPEN_VENDOR_POD);
