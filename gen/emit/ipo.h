/* Trials whose caller calls the callee by name: in one file, or in two that LTO joins. */
#ifndef ABIDE_GEN_EMIT_IPO_H
#define ABIDE_GEN_EMIT_IPO_H

#include "gen/emit/emit.h"

/* For a signature with an internal callee. */
const struct dialect *ipo_dialect(const struct signature *signature);

/* What each file of the dialect starts with. `table` is the number of its unit, or NO_TABLE. */
enum { NO_TABLE = -1 };
void emit_ipo_opening(GString *text, const struct dialect *dialect, int table);

/* The second file of a unit under LTO. The caller frees the text. */
char *emit_callees_apart(const struct dialect *dialect, const struct trial_source *const *trials,
                         unsigned count);

#endif
