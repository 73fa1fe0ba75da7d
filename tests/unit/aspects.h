/* A placement in the notation of tests/golden/README.md. */
#ifndef ABIDE_TESTS_UNIT_ASPECTS_H
#define ABIDE_TESTS_UNIT_ASPECTS_H

#include "oracle/placement.h"

/* Of the call itself if `arg` is NULL. Empty if there is nothing to say. The caller frees it. */
char *describe_aspect(const char *aspect, const struct call *call, const struct arg *arg);
/* The part after the slash. */
const char *short_id(const struct rule *rule);

#endif
