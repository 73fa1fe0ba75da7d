/* A call's placement for a reader, and for a script. */
#ifndef ABIDE_CLI_EXPLAIN_PRINT_H
#define ABIDE_CLI_EXPLAIN_PRINT_H

#include "harness/import.h"

#include <jansson.h>

/* Where one toolchain really puts each value. */
struct observed {
    const char *toolchain;
    /* For each value, the result last: location names that end in NULL, or NULL if not seen. */
    const char *const *const *locations;
};

struct explanation {
    const struct imported_function *function;
    const struct call *call;
    const struct observed *observed;
    unsigned n_observed;
};

void explanation_print(const struct explanation *explanation);
json_t *explanation_to_json(const struct explanation *explanation);

#endif
