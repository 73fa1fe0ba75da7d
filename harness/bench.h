/*
 * A bench is one target with the toolchains under test, and the trusted tools that link and run
 * what they compile. Once open, it may be used from several threads.
 */
#ifndef ABIDE_HARNESS_BENCH_H
#define ABIDE_HARNESS_BENCH_H

#include "harness/image/platform.h"
#include "harness/toolchain/drivers/table.h"
#include "model/iso.h"
#include "oracle/judge.h"

enum { MAX_TOOLCHAINS = 32 };

struct bench {
    const struct target *target;
    struct toolchain *toolchains;
    unsigned n_toolchains;
    unsigned timeout;       /* seconds of CPU time for one compiler run */
    unsigned vector_length; /* in bits, if the user chose one */
    enum edition edition;   /* a failure that is within it is reduced within it */
    struct platform platform;
    struct bench *baseline; /* or NULL; see harness/baseline.h */
    party_set with_baseline;
};

/* What the user asked for. Either list may be NULL for the default. */
struct selection {
    const char *const *targets;
    const char *const *compilers;
    unsigned timeout;          /* 0 for the default */
    unsigned vector_length;    /* in bits; 0 for all that the toolchains allow */
    bool is_exact;             /* see struct compiler */
    struct exchange *exchange; /* or NULL; it must outlast every batch */

    /* From a campaign file. See harness/named.h. */
    const struct named_toolchain *named;
    unsigned n_named;
    const char *const *campaign_targets;
    bool is_from_file; /* `compilers` are all that it has, so some may serve none of `targets` */
    bool ignores_baselines;
};

/* With no toolchains yet. Fails if the builder, the linker or the runner is missing. */
struct bench *bench_new(const struct target *target, unsigned timeout, struct exchange *exchange,
                        GError **error);
typedef struct bench Bench;
void bench_free(struct bench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)

/* Whether any of its toolchains takes C. */
bool bench_has_c(const struct bench *bench);
enum exchange_mode bench_exchange_mode(const struct bench *bench);

/* Adds the compiler, once it has been shown to build for the target. */
bool bench_add_compiler(struct bench *bench, const struct compiler *compiler, GError **error);
/* The same for one that abide itself has chosen. */
bool bench_add(struct bench *bench, const char *label, GError **error);

/* Once it has its compilers: fails if it has no way to run their code. */
bool bench_can_run(const struct bench *bench, GError **error);

/* The targets with these names, each once; all targets if the list is NULL. */
GPtrArray *targets_named(const char *const *names, GError **error);

/* Whether the target's default tools are installed and can build for it. */
bool target_is_ready(const struct target *target, GError **error);

/* An array of benches that frees them. Each toolchain has been shown to build for its target. */
GPtrArray *benches_open(const struct selection *selection, GError **error);

/* The steps of benches_open(). The first two add to an array, and leave out what it has. */
bool targets_find(const char *const *names, GPtrArray *targets, GError **error);
bool compilers_find(const struct selection *selection, GPtrArray *compilers, GError **error);
/* Whether a run on `targets` tests the compiler on this one of them. */
bool compiler_serves(const struct compiler *compiler, const struct target *target,
                     const GPtrArray *targets);

/* Builds and starts a guest that has nothing to test, to show that the tools work together. */
bool bench_try(struct bench *bench, GError **error);

#endif
