#include "gen/shrink.h"

struct candidates shrink_candidates(G_GNUC_UNUSED struct arena *arena,
                                    G_GNUC_UNUSED const struct target *target,
                                    G_GNUC_UNUSED const struct signature *signature,
                                    G_GNUC_UNUSED int suspect)
{
    return (struct candidates){0};
}

const struct signature *shrink_without(G_GNUC_UNUSED struct arena *arena,
                                       G_GNUC_UNUSED const struct target *target,
                                       G_GNUC_UNUSED const struct signature *signature,
                                       G_GNUC_UNUSED unsigned value, G_GNUC_UNUSED enum trait trait)
{
    return NULL;
}
