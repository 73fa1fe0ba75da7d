#ifndef ABIDE_TARGETS_LLVM_IR_H
#define ABIDE_TARGETS_LLVM_IR_H

#include "oracle/target.h"

extern const struct mechanism ir_mechanism;

#endif
