/*
 * From the text of --cc to a command line for one target. A compiler is what the user named. A
 * toolchain is that compiler with abide's flags for one target, once it has been shown to work.
 */
#ifndef ABIDE_HARNESS_TOOLCHAIN_TOOLCHAIN_H
#define ABIDE_HARNESS_TOOLCHAIN_TOOLCHAIN_H

#include "gen/emit/emit.h"
#include "harness/toolchain/compile.h"
#include "harness/toolchain/identity.h"
#include "harness/toolchain/profile.h"
#include "harness/toolchain/skip.h"

enum answer { NOT_ASKED, ANSWER_NO, ANSWER_YES };

/* What a driver has learnt by compiling samples, each on first need. */
struct capabilities {
    GMutex mutex;             /* guards the next two */
    GHashTable *outcomes;     /* of each sample, by its source */
    trait_set known;          /* traits that are accepted in every position */
    _Atomic bool verifies_ir; /* it takes a recipe's `verify_flag` */
    /* For internal callees. `optimises` says whether it rewrites any with its flags. */
    _Atomic enum answer optimises, has_cxx, has_lto_linker, has_lto;
};

struct toolchain {
    const struct driver *driver;
    char *label;   /* as given to --cc */
    char *program; /* the real path of what is tested: the same for one compiler with different
                      flags */
    char *version; /* the first line that it prints of itself */
    const struct profile *profile; /* or NULL */
    char **command;     /* the label's words before the first flag: `ccache gcc` has two */
    char **flags;       /* the rest of them */
    char **parts;       /* the command's words, and what it runs and loads */
    char *stamp;        /* those files as they were at the start */
    const char *digest; /* interned: their content, wherever they lie */
    bool cacheable;     /* the stamp and the flags say all there is to its behaviour */

    /* A compiler has none of the rest. */
    const struct target *target;
    struct object_kind kind; /* of the objects that it must write */
    unsigned timeout;        /* seconds of CPU time for one run */
    char **argv; /* the command with the user's flags and abide's, as compile_file() takes it */
    char **added_flags;     /* those of abide's that change the code */
    const char *link_flags; /* under LTO, those that end `argv`: see lto.h. Otherwise NULL */
    bool is_exact;          /* see struct compiler */
    const struct target *other_target; /* for which its flags really build, or NULL */
    bool is_as_given; /* it goes without the target's `default_only`, because the user named it */
    unsigned processors, variants; /* a bit for each row of the target's tools that holds */
    _Atomic(const char *) lacked_instruction; /* the first that the runner lacked, or NULL */
    unsigned options;                         /* the target's options that are in force */
    const struct dialect *dialect;            /* in which it gets a signature of plain C */
    bool may_lack_extensions;                 /* of GNU C */
    bool misplaces_initialisers;              /* of bit-fields in anonymous members */
    _Atomic size_t least_memory;              /* of its runs that succeeded; 0 before the first */
    struct capabilities capabilities;
};

struct compiler {
    struct toolchain toolchain;
    struct identity identity;
    bool retargetable; /* a clang that has no target of its own */
    bool is_default;   /* abide chose it, so it gets each target's `default_only` */
    bool is_exact; /* abide adds no flag for code, unless it needs one to build for the target */
    const char *triple; /* its own, if it builds for no target that has a classifier; or NULL */
    unsigned timeout;
    const struct named_toolchain *named; /* or NULL */
};

/* The first step of a driver's `find`: the command's words, once it is known to be installed. */
struct compiler *compiler_from_label(const char *label, const struct profile *profile,
                                     unsigned timeout, GError **error);
/* The last: notes its files, which are its command and those `behind` it. */
void compiler_stamp(struct compiler *compiler, char *const *behind);
/* Looks at a command that compiles C. The caller chooses its driver. */
struct compiler *compiler_examine(const char *label, const struct profile *profile,
                                  unsigned timeout, GError **error);
typedef struct compiler Compiler;
void compiler_free(struct compiler *compiler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Compiler, compiler_free)

/* What it builds for when abide adds nothing; NULL if that is no known target. Fails if it is a
 * known ABI that abide cannot judge. */
bool compiler_own_target(const struct compiler *compiler, const struct target **target,
                         GError **error);

/* Fills in the toolchain, once the compiler has been shown to build objects of this kind. */
bool toolchain_init(struct toolchain *toolchain, const struct compiler *compiler,
                    const struct target *target, struct object_kind kind, GError **error);
void toolchain_clear(struct toolchain *toolchain);

/* A skip if the user's flags take away the registers in which types with these traits travel. */
struct skip toolchain_lacks_registers(const struct toolchain *toolchain, trait_set traits);
/* Sets `skip` to what the toolchain does not accept in the signature, if anything. */
bool toolchain_lacks(struct toolchain *toolchain, const struct signature *signature,
                     struct skip *skip, GError **error);
/* The dialect in which it gets a signature of which it lacks nothing. */
const struct dialect *toolchain_dialect(const struct toolchain *toolchain,
                                        const struct signature *signature);

/* The archive with the functions that its code may call, or NULL. The caller frees the path. */
char *toolchain_helper_library(const struct toolchain *toolchain);

/* For cache_key(): NULL unless its answers may be kept. */
const char *toolchain_cache_stamp(const struct toolchain *toolchain);
/* Takes the problem, if any. A compiler's refusal is an answer; a fault of the machine is not. */
bool refusal_is_answer(GError *problem, GError **error);

/* Fails with this error code unless an object of this kind is what the toolchain must write. */
bool toolchain_check_kind(const struct toolchain *toolchain, struct object_kind kind, int code,
                          GError **error);
/* Fails if a file of the toolchain has other content than at the start. */
bool toolchain_is_unchanged(const struct toolchain *toolchain, GError **error);

/*
 * A compilation says something of its source only if the compiler still works. So this fails if the
 * compiler has changed since the start, wrote no fitting object, or now refuses everything, as one
 * does that has lost its licence.
 */
bool toolchain_vouch(const struct toolchain *toolchain, const struct compilation *compilation,
                     GError **error);

/* What its flags allow of scalable vectors: their traits, and the set of their lengths. */
struct scalables {
    trait_set traits;
    unsigned lengths;
} toolchain_scalables(const struct toolchain *toolchain);

#endif
