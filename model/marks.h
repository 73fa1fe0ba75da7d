/* Marks turn a C signature into a test of another mechanism, such as a tail call or a method. */
#ifndef ABIDE_MODEL_MARKS_H
#define ABIDE_MODEL_MARKS_H

#include <stdint.h>

enum mark {
#define MARK(symbol, ...) MARK_##symbol,
#include "model/marks.def"
#undef MARK
    MARK_COUNT
};

typedef uint64_t mark_set;
#define MARK_BIT(mark) ((mark_set)1 << (mark))
#define MARKED(symbol) MARK_BIT(MARK_##symbol)

enum mark_place {
    ON_FUNCTION = 1,
    ON_PARAM = 2,
    ON_RESULT = 4,
    ON_RECORD = 8,
    ON_MEMBER = 16,
    ON_TYPE = 32
};

const char *mark_name(enum mark mark);
/* NULL if it has none in C. */
const char *mark_spelling(enum mark mark);
/* The marks that may stand there. */
mark_set marks_for(enum mark_place place);

struct signature;

/* Why the marks of an otherwise valid signature make no sense, or NULL. */
const char *marks_problem(const struct signature *signature);

#endif
