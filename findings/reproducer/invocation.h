/* A toolchain as a stranger would name and run it: without its label, its paths or idle flags. */
#ifndef ABIDE_FINDINGS_REPRODUCER_INVOCATION_H
#define ABIDE_FINDINGS_REPRODUCER_INVOCATION_H

#include "harness/toolchain/driver.h"

/* One flag, with any words that are its arguments. */
struct flag {
    enum flag_kind {
        FLAG_TRIPLE, /* the reader's machine may be of any kind, so this always stays */
        FLAG_LEVEL,  /* of optimisation */
        FLAG_GUEST,  /* abide adds it because its programs have no C library and no loader */
        FLAG_KEPT,   /* it may change the ABI, so it stays too */
        FLAG_OTHER,
    } kind;
    const char **words;
    unsigned n_words;
    bool is_users, is_left_out;
};

struct invocation {
    struct arena *arena;
    const struct toolchain *toolchain; /* NULL once one that is not on the bench is gone */
    const struct driver *driver;
    const char *name;    /* "clang 22.1.8" */
    const char *version; /* what it says of itself */
    const char *program; /* the usual name of its command */
    unsigned major, minor;
    bool may_hide_flags;    /* its command is no compiler's own binary */
    const char *link_flags; /* the toolchain's */
    struct flag *flags;
    unsigned n_flags;
};

struct invocation *invocation_new(struct arena *arena, const struct toolchain *toolchain);
/* Leaves out the flags that the other has left out. */
void invocation_follow(struct invocation *invocation, const struct invocation *other);
/* The toolchain's `argv`, without the flags that are left out. The caller frees the list. */
char **invocation_argv(const struct invocation *invocation);
/* For a reader, the flags that remain of these kinds, which are bits. Each follows a space. */
const char *invocation_flags(const struct invocation *invocation, unsigned kinds);
/* The same for those that the user gave. */
const char *invocation_users_flags(const struct invocation *invocation);
/* All that remain, and those that abide adds for a file of this name. */
const char *invocation_flags_for(const struct invocation *invocation, const char *file);
/* Whether its code is still made by its link step: see harness/toolchain/lto.h. */
bool invocation_links(const struct invocation *invocation);
/* The program and all flags that remain. */
const char *invocation_command(const struct invocation *invocation);

/* The text with only the last part of each absolute path, and without private addresses. */
const char *without_paths(struct arena *arena, const char *text);

#endif
