/* What a toolchain's own output shows that it did to an internal callee. */
#ifndef ABIDE_ORACLE_REWRITES_H
#define ABIDE_ORACLE_REWRITES_H

enum {
    /* The passes, one of which makes a signature count as rewritten. */
    BY_DEADARGELIM = 1 << 0,
    BY_ARGPROMOTION = 1 << 1,
    BY_FASTCC = 1 << 2,
    BY_IPA_SRA = 1 << 3,
    BY_IPA_CP = 1 << 4,
    BY_ANY_PASS = (1 << 5) - 1,

    SHOWN_RESULT_DROPPED = 1 << 5,
    SHOWN_THIS_SPLIT = 1 << 6, /* into several scalars, ahead of an sret parameter */
    SHOWN_VERIFIED = 1 << 7,   /* the rewritten IR passed the verifier */
    SHOWN_ABLE = 1 << 8,       /* the toolchain rewrites a sample that it is free to rewrite */
    SHOWN_RETURNED = 1 << 9,   /* the rewritten function has a `returned` parameter */
};

#endif
