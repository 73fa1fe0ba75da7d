#include "harness/vector_lengths.h"

#include "model/forms.h"

trait_set bench_scalable_traits(const struct bench *bench)
{
    trait_set traits = 0;

    for (unsigned i = 0; i < bench->n_toolchains; i++)
        traits |= toolchain_scalables(&bench->toolchains[i]).traits;
    return traits;
}

unsigned bench_vector_lengths(const struct bench *bench)
{
    unsigned lengths = ANY_VECTOR_LENGTH;

    for (unsigned i = 0; i < bench->n_toolchains; i++)
        lengths &= toolchain_scalables(&bench->toolchains[i]).lengths;
    return bench->vector_length ? bench->vector_length : lengths ? lengths : ANY_VECTOR_LENGTH;
}
