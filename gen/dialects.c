#include "gen/emit.h"

const struct dialect *dialect_of(const struct signature *signature)
{
    (void)signature;
    return &c_dialect;
}
