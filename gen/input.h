/*
 * A fuzzer's input. Any bytes stand for a signature: they are its JSON form, or else they are the
 * generator's dice.
 */
#ifndef ABIDE_GEN_INPUT_H
#define ABIDE_GEN_INPUT_H

#include "gen/mutate.h"

enum { MOST_INPUT_BYTES = 16384 };

/* Always a signature of the domain. */
const struct signature *input_decode(struct arena *arena, struct domain domain,
                                     const uint8_t *bytes, size_t size);
/* NULL unless the bytes are the JSON form of a signature, which need not suit any target. */
const struct signature *input_parse(struct arena *arena, const uint8_t *bytes, size_t size);
/* The JSON form, in one line. */
const char *input_encode(struct arena *arena, const struct signature *signature);

/* Enough random bytes for the generator to draw a signature from. */
GBytes *input_random(struct dice *dice);

/*
 * Mostly the input of an edited signature, to which `other` may lend a type; now and then a new
 * random one. `other` may be NULL. The result has at most `most_bytes`.
 */
GBytes *input_mutate(struct domain domain, uint64_t seed, GBytes *input, GBytes *other,
                     size_t most_bytes);

#endif
