/* What ISO C has: the traits of each edition, and the combinations of them that it defines. */
#ifndef ABIDE_MODEL_ISO_H
#define ABIDE_MODEL_ISO_H

#include "model/traits.h"

enum edition {
    NO_EDITION,
    ISO_C99,
    ISO_C11,
    ISO_C23,
    /* All three. An alignment attribute counts too, since _Alignas can do the same. */
    ANY_EDITION,
};

/* "c99", as --features has it. */
const char *edition_name(enum edition edition);
trait_set edition_traits(enum edition edition);
/* Those of its traits that a conforming compiler need not have. */
trait_set edition_options(enum edition edition);

/* Whether the edition has it and defines its use. Anything will do for NO_EDITION. */
bool type_is_iso(const struct type *type, enum edition edition);
bool signature_is_iso(const struct signature *signature, enum edition edition);

#endif
