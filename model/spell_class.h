/* The parts of C++ text that C lacks. */
#ifndef ABIDE_MODEL_SPELL_CLASS_H
#define ABIDE_MODEL_SPELL_CLASS_H

#include "model/cxx.h"
#include "model/spell.h"

/* Declares those that the record's marks ask for, inside its braces. A C record has none. */
void spell_member_functions(GString *text, const struct type *record, const char *tag);

/* "int NAME(struct S0 p1)": without `this`, and for a constructor or destructor without a type. */
const char *spell_cxx_function(struct speller *speller, const struct signature *signature,
                               const char *name);
/* The name of a member function of `class`: `method`, the class's own, or that after a tilde. */
const char *spell_member_name(struct arena *arena, const struct signature *signature,
                              const char *class, const char *method);
/* spell_prototype() for C++. A member function comes with its class around it. */
const char *spell_cxx_prototype(struct speller *speller, const struct signature *signature,
                                const char *name);

#endif
