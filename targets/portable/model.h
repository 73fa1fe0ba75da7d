/* How a data model is measured in a compiler, and made from those numbers. */
#ifndef ABIDE_TARGETS_PORTABLE_MODEL_H
#define ABIDE_TARGETS_PORTABLE_MODEL_H

#include "oracle/layout.h"

/* A C file whose object holds the numbers. Without extensions it is C99. The caller frees it. */
char *model_questions(bool with_extensions);
/* NULL if the object does not hold them. */
json_t *model_answers(const void *object, size_t size, bool big_endian);

/* Fills in all but the rules. Fails, and changes nothing, if abide cannot run with such types. */
bool model_from_json(struct data_model *model, json_t *numbers, GError **error);

#endif
