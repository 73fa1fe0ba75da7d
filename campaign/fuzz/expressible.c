#include "campaign/fuzz/expressible.h"

#include "gen/edit/edit.h"
#include "gen/shrink/shrink.h"
#include "harness/vector_lengths.h"
#include "model/forms.h"
#include "model/spellings.h"

trait_set features_drawn(const struct bench *bench, trait_set asked)
{
    trait_set known = !bench || bench_has_c(bench) ? ~SPELLING_TRAITS : 0, features = 0;

    for (unsigned i = 0; bench && i < bench->n_toolchains; i++) {
        const struct dialect *dialect = bench->toolchains[i].driver->dialect;

        known |= dialect ? dialect->repertoire->traits | dialect->repertoire->spellings : 0;
    }
    /* These need a flag. In a run of everything, nobody asked for what no toolchain has one for. */
    if (traits_count(asked) > TRAIT_COUNT / 2)
        known &= ~(SCALABLE_TRAITS | HAS(RVV_CC)) | (bench ? bench_scalable_traits(bench) : 0);
    /* Whole features, since a fuzzer is told them by name. */
    for (known &= asked & features_all(); known; known &= known - 1)
        features |= feature_of(traits_rarest(known));
    return (features | ~features_all()) & asked;
}

/* Sets `lacked` to a trait that the first toolchain lacks, unless some toolchain lacks none. */
static bool find_lacked(struct bench *bench, const struct signature *signature, enum trait *lacked,
                        GError **error)
{
    for (unsigned i = bench->n_toolchains; i--;) {
        struct skip skip;

        if (!toolchain_lacks(&bench->toolchains[i], signature, &skip, error))
            return false;
        *lacked = skip.reason ? skip.trait : TRAIT_COUNT;
        if (!skip.reason)
            break;
    }
    return true;
}

const struct signature *signature_expressible(struct arena *arena, struct bench *bench,
                                              const struct signature *signature, GError **error)
{
    unsigned length = signature_vector_length(signature),
             lengths = length ? bench_vector_lengths(bench) : 0;

    if (length & ~lengths) {
        const struct signature *fitted = signature_at_length(arena, signature, lengths & -lengths);

        signature = classify_if_valid(arena, bench->target, fitted) ? fitted : signature;
    }
    /* Each round takes a trait away. */
    for (unsigned round = 0; round < TRAIT_COUNT && !bench_has_c(bench); round++) {
        enum trait lacked = TRAIT_COUNT;

        if (!find_lacked(bench, signature, &lacked, error))
            return NULL;
        if (lacked == TRAIT_COUNT)
            break;
        for (unsigned i = 0; i <= signature->n_params; i++) {
            const struct signature *without =
                shrink_without(arena, bench->target, signature, i, lacked);

            signature = without ? without : signature;
        }
    }
    return signature;
}
