#include "gen/emit.h"
#include "gen/emit_ipo.h"
#include "model/ipo.h"

const struct dialect *dialect_of(const struct signature *signature)
{
    if (ipo_is_internal(signature))
        return ipo_dialect(signature);
    return &c_dialect;
}
