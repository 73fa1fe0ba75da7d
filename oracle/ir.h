/* The extension attributes of a function in LLVM IR, and what compilers make of them. */
#ifndef ABIDE_ORACLE_IR_H
#define ABIDE_ORACLE_IR_H

#include "model/ir.h"
#include "oracle/judge.h"

/*
 * The attribute of a parameter or a scalar result: that for the extension in its placement, or
 * else the one that its mark asks for. An i1 is always zeroext, since a _Bool fills a byte.
 */
enum extension_kind ir_extension(const struct arg *arg);

/* What a callee left above a narrow result, or above a member of one. It is never a fault. */
struct observation {
    const char *type;  /* "i8" */
    const char *where; /* "member 1", "signext result", "plain result" */
    const char *seen;  /* "none", "sign to 32 bits", "zero to 64 bits", "in memory", "unclear" */
};

enum { OBSERVATION_ROUNDS = 4 };

/* Calls the callee to see its registers, and expects nothing. NULL if there is nothing to see. */
struct script *observation_script(const struct trial *trial, const struct call *call,
                                  unsigned round);

/* From a party's runs of those scripts, among a test's other runs. */
struct observation *observations_of(const struct run *runs, unsigned n_runs, unsigned party,
                                    unsigned *count);

#endif
