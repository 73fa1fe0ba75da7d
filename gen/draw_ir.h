/* The `dress` of the mechanisms that need LLVM IR. See struct mechanism_drawer. */
#ifndef ABIDE_GEN_DRAW_IR_H
#define ABIDE_GEN_DRAW_IR_H

#include "gen/draw.h"

const struct signature *draw_returned(struct drawing *drawing, const struct signature *signature);
const struct signature *draw_multivalue(struct drawing *drawing, const struct signature *signature);

#endif
