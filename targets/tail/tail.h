#ifndef ABIDE_TARGETS_TAIL_TAIL_H
#define ABIDE_TARGETS_TAIL_TAIL_H

#include "targets/common.h"

extern const struct mechanism tail_call_mechanism;

#endif
