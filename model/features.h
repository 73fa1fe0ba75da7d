/*
 * A --features list, as the set of traits that it allows. Plain types are always allowed.
 *
 * An edition of ISO C is more than a set of traits, because it also bars some combinations of them.
 * So the set's top two bits, which no trait has, hold the edition that the list keeps to.
 */
#ifndef ABIDE_MODEL_FEATURES_H
#define ABIDE_MODEL_FEATURES_H

#include "model/iso.h"

enum { EDITION_SHIFT = 8 * sizeof(trait_set) - 2 };

static inline enum edition features_edition(trait_set allowed)
{
    return (enum edition)(allowed >> EDITION_SHIFT);
}

static inline trait_set features_of_edition(enum edition edition)
{
    return edition_traits(edition) | (trait_set)edition << EDITION_SHIFT;
}

/*
 * A feature that builds on others comes with them, and goes with them. One that the edition lacks
 * ends the list's keeping to that edition.
 */
bool features_parse(const char *list, trait_set *allowed, GError **error);
/*
 * The traits that a valid list asks for. `all` asks for none that are `absent`, and an edition for
 * none of its options.
 */
trait_set features_asked(const char *list, trait_set absent);
bool features_allow(trait_set allowed, const struct signature *signature);

/* Each one by its name, separated by commas. The caller frees the text. */
char *feature_names(trait_set allowed);
/* A short list that features_parse() reads as `allowed`. The caller frees the text. */
char *features_describe(trait_set allowed);

#endif
