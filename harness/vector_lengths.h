/* Which scalable types a bench can test, and at which vector lengths. See model/forms.h. */
#ifndef ABIDE_HARNESS_VECTOR_LENGTHS_H
#define ABIDE_HARNESS_VECTOR_LENGTHS_H

#include "harness/bench.h"

/* The traits of those, and of their conventions, that some toolchain's processor has. */
trait_set bench_scalable_traits(const struct bench *bench);

/* A set that is never empty: the length that the user chose, or those that all toolchains allow. */
unsigned bench_vector_lengths(const struct bench *bench);

#endif
