/* A rule of an ABI document, in our own words. Published ids never change meaning. */
#ifndef ABIDE_ORACLE_RULE_H
#define ABIDE_ORACLE_RULE_H

#include "model/traits.h"

struct document {
    const char *title;
    const char *revision;
    const char *url;
};

struct rule {
    const char *id; /* "document/clause" */
    const struct document *document;
    const char *section;
    const char *text;
    /* The document is silent here, or bars the type: only the pair check judges it. */
    bool unspecified;
    /* Whatever goes wrong under this rule has one cause, in any type and on any target. */
    bool is_one_cause;
    /* Only a signature with at least one of these traits can reach the rule; 0 for plain types. */
    trait_set needs;
    /* The variants of the ABI that have the rule, as bits that its table defines; 0 for all. */
    unsigned variants;
    /*
     * If not 0, bits from oracle/rewrites.h: a call tests the rule only if the toolchain's output
     * shows one of those rewrites.
     */
    unsigned proof;
};

/* For `variants`: no variant has the rule, only a target whose standard types cite it. */
#define WHERE_CITED (1U << 31)

/* The rules of one table that hold in `variant`. */
struct rule_set {
    const struct rule *rules;
    unsigned count;
    unsigned variant;
};

/* The document says nothing of a type with all of `traits`. A list ends with a NULL rule. */
struct silence {
    trait_set traits;
    const struct rule *rule;
};

static inline const struct rule *silence_on(const struct silence *list, trait_set traits)
{
    for (; list && list->rule; list++)
        if ((traits & list->traits) == list->traits)
            return list->rule;
    return NULL;
}

/* The rules that were applied to something, in order, each once. */
struct trail {
    const struct rule **rules;
    unsigned count;
};

static inline bool trail_has(const struct trail *trail, const struct rule *rule)
{
    for (unsigned i = 0; i < trail->count; i++)
        if (trail->rules[i] == rule)
            return true;
    return false;
}

static inline void trail_add(struct arena *arena, struct trail *trail, const struct rule *rule)
{
    if (rule && !trail_has(trail, rule))
        *ARENA_PUSH(arena, trail->rules, trail->count) = rule;
}

#endif
