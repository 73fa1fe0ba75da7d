/* The Swift conventions as clang offers them to C. */
#ifndef ABIDE_MODEL_SWIFT_H
#define ABIDE_MODEL_SWIFT_H

#include "model/signature.h"

/* The marks that are parameter attributes. An error parameter's value is the error itself. */
#define SWIFT_ROLES                                                         \
    (MARKED(SWIFT_INDIRECT) | MARKED(SWIFT_CONTEXT) | MARKED(SWIFT_ERROR) | \
     MARKED(SWIFT_ASYNC_CONTEXT))

const char *swift_problem(const struct signature *signature);

#endif
