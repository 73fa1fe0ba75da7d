/*
 * Coverage of the classifier's work. Each value of a call reaches one feature: its rule trail, the
 * shape of its type, the state of the registers and the stack before it, and its position.
 */
#ifndef ABIDE_GEN_COVERAGE_H
#define ABIDE_GEN_COVERAGE_H

#include "oracle/target.h"

enum position { POSITION_ARGUMENT, POSITION_VARIADIC, POSITION_RESULT, POSITION_COUNT };

const char *position_name(enum position position);

/* The places in a call where compilers most often get a rare type wrong. */
enum spot {
    SPOT_FIRST,
    SPOT_LAST_REGISTER, /* one register of its kind is left */
    SPOT_ODD_SLOT,      /* the stack is at an odd word, and another argument follows there */
    SPOT_VARIADIC_REGISTER,
    SPOT_VARIADIC_STACK,
    SPOT_RESULT,
    SPOT_ELSEWHERE,
};

/* One value. The hashes are the same on every host. */
struct feature {
    unsigned value;
    enum position position;
    enum spot spot;
    trait_set traits; /* the value's, and those of the function as a whole */
    uint64_t route;   /* the convention, position, traits and rule trail */
    uint64_t shape;   /* the size, alignment, nesting and leaves of the type */
    uint64_t nesting; /* which rare construct directly holds which; 0 if none holds another */
    uint64_t state;   /* the registers that are left, and the stack's alignment */
};

struct survey {
    const struct call *call;
    struct feature *features; /* none for a void result */
    unsigned count;
};

/* What a target's conventions have room for. It never changes, so threads may share it. */
struct surveyor {
    const struct target *target;
    struct {
        int integers, floats;
        int first_integer; /* the register */
    } rooms[CONVENTION_COUNT];
};

struct surveyor surveyor_for(const struct target *target);
/* The signature must be valid on the target. */
struct survey survey_of(struct arena *arena, const struct surveyor *surveyor,
                        const struct signature *signature);

uint64_t hash_mix(uint64_t hash, uint64_t more);

/* A set of features, of a fixed size. Two that share a bit count as one. */
struct coverage;

/* The caller frees it. */
struct coverage *coverage_new(void);

uint32_t feature_number(const struct feature *feature);
/* These return whether anything is, or was, new to the set. */
bool coverage_add(struct coverage *coverage, uint32_t number);
bool coverage_add_survey(struct coverage *coverage, const struct survey *survey);
bool coverage_would_grow(const struct coverage *coverage, const struct survey *survey);

/* Of one position, or of all with POSITION_COUNT. */
unsigned coverage_count(const struct coverage *coverage, enum position position);

/* The caller frees the text. */
char *coverage_to_text(const struct coverage *coverage);
/* False if the text is not from coverage_to_text(). */
bool coverage_add_text(struct coverage *coverage, const char *text);

#endif
