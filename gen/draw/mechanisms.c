/* Chooses whether a signature tests a mechanism beyond a plain C call, and which. */
#include "gen/draw/draw.h"

static const struct mechanism_drawer drawers[] = {
    {HAS(SWIFT), W_SWIFT, ~FUNCTION_TRAITS, draw_swift},
    {HAS(TAIL_CALL), W_TAIL_CALL, ~HAS(VARIADIC), draw_tail_call},
    {HAS(IPO), W_IPO, ~HAS(VARIADIC), draw_ipo},
    {HAS(RETURNED), W_RETURNED, 0, draw_returned},
    {HAS(MULTIVALUE), W_MULTIVALUE, 0, draw_multivalue},
    {HAS(CXX), W_CXX, ~(trait_set)0, draw_cxx},
};

const struct mechanism_drawer *draw_mechanism(struct drawing *drawing)
{
    unsigned weights[G_N_ELEMENTS(drawers)] = {0}, total = 0, count = 0;
    trait_set rare_types =
        drawing->allowed & ~features_plain() & ~MECHANISM_TRAITS & ~SPELLING_TRAITS;

    for (unsigned i = 0; i < G_N_ELEMENTS(drawers); i++) {
        total += weights[i] = drawing->allowed & drawers[i].trait ? drawers[i].weight : 0;
        count += weights[i] > 0;
    }
    if (!total ||
        !dice_percent(drawing->dice, rare_types && count > 1 ? P_MECHANISM : P_MECHANISM_ASKED_FOR))
        return NULL;
    return &drawers[dice_weighted(drawing->dice, weights, G_N_ELEMENTS(drawers))];
}
