/* A target is one record. targets/ fills these in; no other folder names an architecture. */
#ifndef ABIDE_ORACLE_TARGET_H
#define ABIDE_ORACLE_TARGET_H

#include "oracle/placement.h"
#include "oracle/standard_types.h"
#include "oracle/state.h"

enum reg_class {
    REG_INTEGER,
    REG_FLOAT,
    REG_VIEW,    /* another name for bytes of other registers */
    REG_CONTROL, /* carries no value, and is zero unless a duty or the state model sets it */
};

struct reg {
    const char *name;
    enum reg_class class;
    unsigned offset, size; /* in the probe's register block; see guest/probe.h */
};

/* A processor, and the assembly that drives it. */
struct machine {
    const struct reg *regs;
    unsigned n_regs;
    unsigned block_size;
    /* The recorder and injector: a path in the source tree. Without, see guest/hosted.c. */
    const char *probe;
    const char *stepper;      /* what guest_watch() needs of the machine */
    const char *startup;      /* only for a board: what guest/board.h asks for */
    const char *forward;      /* the jump that guest/forward.h describes */
    const char *support;      /* C helpers that compilers call on this machine, or NULL */
    const char *libc_support; /* for guest/libffi.h on a host with this processor, or NULL */
    unsigned elf_machine;
    const char *processor; /* what guest/processor.h asks for */
    /* How many live values it takes before a compiler reaches for every register. */
    unsigned integer_pressure, float_pressure;

    /*
     * Scalable registers would make every call's block several times as large. So a call that needs
     * them gets another machine, with the same numbers for the registers that both have.
     */
    const struct machine *scaled; /* one for each vector length, from the least; or NULL */
    unsigned vector_length;       /* of such a one, in bits */
    int length_reg;               /* a byte that tells its probe the length, in units of 128 bits */
};

struct convention {
    enum convention_id id;
    void (*classify)(struct call *call);
    const void *variant; /* the classifier's own data */
    const struct silence *silences;
    /* Those that only an earlier revision of the document had. They still decide findings' ids. */
    const struct silence *former_silences;
    bool no_varargs;
    trait_set offers;      /* the traits of marks that need this convention */
    const char *va_prefix; /* of va_list, va_start, va_copy and va_end, if not "__builtin_" */

    unsigned stack_align;
    unsigned back_chain; /* bytes at the stack pointer that even the callee's area leaves alone */
    const int *saved;    /* callee-saved registers */
    unsigned n_saved;
    /* Those of `saved` are free that hold the result; that hold an argument. */
    bool frees_result, frees_arguments;
    bool saves_when_silent; /* `saved` holds even though the places of the values are open */
    const struct state_model *state; /* only if it is not the target's */
    struct {
        const struct rule *stack; /* its alignment, its pointer, and the caller's frame */
        const struct rule *saved;
    } rules;
};

/* A way of calling beyond C's, which a mark on the function selects. */
struct mechanism {
    mark_set marks;
    /* Those of its traits that signatures on the target can have. */
    trait_set (*offers)(const struct target *target);
    /* Empty if the target has none. */
    struct rule_set (*rules)(const struct target *target);
    /* Stands in for the convention's classifier. Returns why it cannot, or NULL. */
    const char *(*classify)(struct call *call);
};

/* A compiler option that changes where values go. */
struct abi_option {
    const char *name;
    const char *condition; /* for the preprocessor */
    /* For a compiler without one, LLVM's name for the processor's feature; "-name" for its lack. */
    const char *feature;
    const char *flag; /* where no macro shows it, a regular expression for one whole flag */
};

enum image_format { IMAGE_ELF, IMAGE_PE, IMAGE_MACH_O };

struct memory_map {
    struct region {
        unsigned origin, size;
    } flash, ram;
};

/* The emulated board of a target without an operating system. See guest/board.h. */
struct board {
    const char *name;
    const char *emulator_flags; /* for tools.qemu; the image follows them */
    struct memory_map memory;
};

/*
 * A choice by which a compiler leaves what the target's classifier describes. Either the macros or
 * the user's flags show it. A choice between two of abide's own targets is not listed: there, the
 * target that the user names is the one to which the compiler is held.
 */
struct abi_variant {
    const char *name;
    const char *condition; /* for the preprocessor, or NULL */
    const char *flag;      /* a regular expression for one whole flag, or NULL */
    /* If none, it is another ABI, and refused. Otherwise it only takes away these types' registers.
     */
    trait_set lacks;
    unsigned unless; /* the options, if the target has them, under which none of this holds */
};

/* What the runner must be, if a compiler's flags ask for more than it has by default. */
struct processor {
    const char *condition;     /* for the preprocessor */
    const char *properties;    /* to follow tools.qemu_cpu, each after a comma; or NULL */
    const char *host_feature;  /* in /proc/cpuinfo of a host that needs no QEMU for it; or NULL */
    const struct board *board; /* in place of tools.board and of earlier rows'; or NULL */
    const char *flag;          /* a regular expression for a whole flag that also asks for it */
    trait_set offers;          /* the scalable types and conventions that come with it */
    unsigned lengths;          /* if not 0, the set of vector lengths at which such code may run */
    bool is_exclusive;         /* no other row that says so can hold with it */
};

/* Flags are words separated by spaces. They come before the user's own, which override them. */
struct tools {
    const char *triple; /* for clang's --target */
    const char *clang_flags;
    const char *clang_type_flags; /* enable more types; left out for a clang that refuses them */
    const char *gcc;              /* the program, or NULL if Debian has no GCC for the target */
    const char *gcc_flags;
    const char *gcc_type_flags; /* enable more types */
    const char *runtime_flags;  /* for the guest runtime, if those are not `clang_flags` */
    /* One of those flags, or NULL. It moves values, so a named compiler goes without it. */
    const char *default_only;
    const char *gcc_package;
    /*
     * Compiler Explorer's GCC for the target. In its id, {c} stands for "c" or for nothing in C++,
     * and {release} for the likes of "122". The flags come before the target's own.
     */
    struct {
        const char *id, *flags;
        unsigned oldest; /* the first major version that follows the pattern */
    } explorer_gcc;
    /* Any format but ELF is linked by itself, and run by a Linux program with guest/loader.c. */
    struct {
        enum image_format format;
        const char *link_flags;
        const char *loader_triple;
    } image;
    const char *libc_package; /* with the C library's headers, or NULL */
    const char *qemu;
    const char *qemu_package; /* only with a board */
    const char *qemu_cpu;     /* its -cpu, if any of `processors` is needed */
    struct {
        const char *property; /* of that processor; the number follows it */
        unsigned unit;        /* in bits */
    } vector_length;
    const struct processor *processors; /* ends in an empty one; may be NULL */
    const struct abi_variant *variants; /* likewise */
    const struct board *board;          /* NULL if programs run on Linux */
    const char *default_flags;          /* for the default toolchains alone, or NULL */
    bool only_by_name;                  /* a variant that runs only if it is asked for */
    const char *native_host;            /* the `uname -m` of hosts that need no QEMU, or NULL */
    const char *condition; /* for the preprocessor: a compiler builds for this target */
    /* Likewise: it has not been told its processor, and the flags above make it one that does. */
    const char *open_condition;
    bool essential; /* an installation without these tools is incomplete */
};

struct target {
    const char *name;
    const char *aliases; /* separated by spaces */
    const char *summary;
    const char *caveat; /* how a run differs from one on the real system, or NULL */
    bool is_pairs_only; /* it has no classifier: see targets/portable/portable.h */
    const struct data_model *model;
    const struct standard_types *standard_types;
    const struct machine *machine;
    const struct state_model *state;
    const char *const
        *untested; /* the clauses of its documents that no check covers; ends in NULL */
    const struct convention *const *conventions; /* the default first; ends in NULL */
    const struct mechanism *const *mechanisms;   /* ends in NULL */
    const struct rule_set *rule_sets;            /* ends in an empty one */
    const struct abi_option *options;            /* ends in an empty one; may be NULL */
    /* Under any of these options, the document does not fix the layout of types with the traits. */
    struct {
        unsigned options;
        trait_set traits;
    } free_layout;
    struct tools tools;
};

bool convention_saves(const struct convention *convention, int reg);

/* NULL if the target does not have it. A call without a prototype has the default one. */
const struct convention *target_convention(const struct target *target, enum convention_id id);
unsigned target_pointer_size(const struct target *target);
/* The traits that no signature on this target can have. */
trait_set target_lacks(const struct target *target);

/* Every rule of the target, in the order of its tables. The caller frees the array. */
GPtrArray *target_rules(const struct target *target);
const struct rule *target_find_rule(const struct target *target, const char *id);

#endif
