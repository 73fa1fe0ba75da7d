/* What becomes of C++ objects in a call: where each one lies, and which side destroys it. */
#ifndef ABIDE_ORACLE_OBJECTS_H
#define ABIDE_ORACLE_OBJECTS_H

#include "oracle/script.h"

/* Whether the value must be copied whole: its leaves have no names, or it has a constructor. */
bool object_goes_whole(const struct signature *signature, const struct type *type);
/* What a value's cell is declared as. Nobody must construct or destroy a cell, so it may be bytes.
 */
const struct layout *object_cell_layout(struct arena *arena, const struct data_model *model,
                                        const struct layout *layout);
/*
 * A destructor that a class declares counts its calls. This is the class whose count shows that a
 * value of the type was destroyed: the type itself, or else its first part that has one; or NULL.
 */
const struct type *counted_class(const struct type *type);
/* The first value whose cells hold the count of this class, or past the result if none does. */
unsigned value_counting(const struct signature *signature, const struct type *class);
/* How many objects of the class go when one of the type does. A union destroys no member. */
unsigned count_within(const struct type *type, const struct type *class);
/* Whether a trial needs this cell beside those of the value itself. */
bool object_has_cell(const struct signature *signature, unsigned value, enum cell_role role);
/* The cell must exist. */
const struct cell *object_cell(const struct trial *trial, unsigned value, enum cell_role role);
/* What a reproducer adds to the value's name: "_built_at". Empty for ROLE_VALUE. */
const char *cell_role_suffix(enum cell_role role);

/* Room for the pointers that the injector passes. */
unsigned objects_note(struct script *script);
/*
 * Adds the expectations on objects that this script's check can observe. `note` and `pointees`, the
 * address of each value, are given only by the callee check.
 */
void expect_objects(struct script *script, unsigned note, const unsigned *pointees);

#endif
