/* Chooses whether a signature tests a mechanism beyond a plain C call, and which. */
#include "gen/draw/draw.h"

static const struct mechanism_drawer drawers[] = {
    {HAS(SWIFT), 3, ~FUNCTION_TRAITS, draw_swift},
    {HAS(TAIL_CALL), 3, ~HAS(VARIADIC), draw_tail_call},
    {HAS(IPO), 4, ~HAS(VARIADIC), draw_ipo},
    {HAS(RETURNED), 1, 0, draw_returned},
    {HAS(MULTIVALUE), 1, 0, draw_multivalue},
    {HAS(CXX), 3, HAS(UNION), draw_cxx},
    {0},
};

const struct mechanism_drawer *draw_mechanism(struct drawing *drawing)
{
    unsigned weights[G_N_ELEMENTS(drawers)] = {0}, total = 0;
    trait_set rare_types = drawing->allowed & ~features_plain() & ~MECHANISM_TRAITS;

    for (unsigned i = 0; drawers[i].dress; i++)
        total += weights[i] = drawing->allowed & drawers[i].trait ? drawers[i].weight : 0;
    /* Rare types have most of the bugs, so next to those the mechanisms get a small share. */
    if (!total || !dice_percent(drawing->dice, rare_types ? 25 : 90))
        return NULL;
    return &drawers[dice_weighted(drawing->dice, weights, G_N_ELEMENTS(drawers))];
}
