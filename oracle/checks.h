/* The four checks, as scripts. */
#ifndef ABIDE_ORACLE_CHECKS_H
#define ABIDE_ORACLE_CHECKS_H

#include "oracle/frame.h"

/* Reads back the compiler's sizes, alignments, offsets and bit-field positions. */
struct script *layout_script(const struct trial *trial, const struct call *call);

/*
 * The compiled caller calls the recorder, which returns a result placed by the classifier.
 * `is_strict` also poisons the bits that compilers set by custom alone.
 */
struct script *caller_script(const struct trial *trial, const struct call *call, unsigned set,
                             bool is_strict);

/* The injector calls the compiled callee with nothing but what the classifier places. */
struct script *callee_script(const struct trial *trial, const struct call *call, unsigned set,
                             bool is_strict);

/* One compiler's caller calls another's callee. It makes no use of the placement. */
struct script *pair_script(const struct trial *trial, const struct call *call, unsigned set);

/* Parts of those, for other scripts too. */

/* Expects what one side's compiled code received, where the placement is known or not needed. */
void expect_cells(struct script *script, enum side receiver);
/* Enters the compiled caller with poison in every register; `outcome` is how that must end. */
void enter_caller(struct script *script, unsigned outcome);
/* Enters the compiled callee with the frame's registers and stack. Pointers are set in between. */
void load_frame(struct script *script, const struct frame *frame);
void enter_callee(struct script *script);
/* From the recorder: sets every register that a callee may change from the frame. */
void load_scratch_registers(struct script *script, const struct frame *frame);

#endif
