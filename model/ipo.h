/* Internal callees, which interprocedural passes are free to rewrite. */
#ifndef ABIDE_MODEL_IPO_H
#define ABIDE_MODEL_IPO_H

#include "model/signature.h"

/* The callee gets the address of such a parameter, and only reads through it. */
#define IPO_POINTER_MARKS (MARKED(IPO_POINTER) | MARKED(IPO_THIS))
/* The receiver of such a value does not store it. */
#define IPO_UNREAD_MARKS (MARKED(IPO_UNUSED) | MARKED(IPO_IGNORED))

/* Whether the caller calls the callee by name. */
static inline bool ipo_is_internal(const struct signature *signature)
{
    return signature->marks & MARKED(IPO_INTERNAL);
}

/* Whether nothing else can. */
static inline bool ipo_is_private(const struct signature *signature)
{
    return ipo_is_internal(signature) && !(signature->marks & MARKED(IPO_ESCAPES));
}

static inline bool ipo_is_method(const struct signature *signature)
{
    return signature->n_params && signature->params[0].marks & MARKED(IPO_THIS);
}

const char *ipo_problem(const struct signature *signature);

#endif
