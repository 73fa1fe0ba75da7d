/*
 * libclang says what a type is made of, and abide models that. But a pragma, an attribute or a flag
 * that neither knows could change the layout. So the toolchain compiles the user's own declaration
 * with questions about it, and the answers are read from its object.
 */
#ifndef ABIDE_HARNESS_INTERFACE_MEASURE_H
#define ABIDE_HARNESS_INTERFACE_MEASURE_H

#include "harness/import.h"
#include "harness/toolchain/toolchain.h"
#include "model/spell.h"

enum fidelity {
    NOT_MEASURED,
    AS_DOCUMENTED,
    AS_MODELLED, /* not as the document says, but the toolchain does the same to abide's model */
    UNMODELLED,  /* so a test of the model would say nothing about the declaration */
};

enum question_kind { ASK_SIZE, ASK_ALIGN, ASK_OFFSET, ASK_FIRST_BIT, ASK_WIDTH, ASK_BYTE_ORDER };

struct query {
    enum question_kind kind;
    const char *path, *model_path; /* ".at.x" and ".m1.m0"; "" for the type itself */
    const struct type *base; /* if the offset is that of a base class, which `path` then names */
    bool is_floating;
    unsigned documented, answer;
};

/* What harness/interface/class_code.h finds. */
struct class_code {
    const char *unlike_model; /* how the toolchain treats the real class otherwise; or NULL */
    const char *passing;      /* "passed by address", "passed by value" or NULL */
};

struct measurement {
    enum fidelity fidelity;
    struct query *questions;
    unsigned count;
    const struct query *unmodelled; /* the first to which the model has another answer */
    bool is_lacked;                 /* the toolchain took the text, but ignores a part of it */

    /* C++ cannot initialise one bit-field of any class, so there their code is compared instead. */
    struct query *bit_fields;
    unsigned n_bit_fields;
    struct class_code code;
};

/* A text that declares types, and the means to compile it. */
struct declaring {
    const struct toolchain *toolchain;
    char *const *argv;
    const char *name, *text;
    bool is_cxx;
};

/* The same means for abide's models of those types, as yet without a text. */
struct declaring declaring_models(struct arena *arena, const struct declaring *real);

/*
 * Measures each type of the unit that has a spelling and is not `left_out`; both arrays have an
 * item for each declaration. If the text does not compile, `refusal` gets the compiler's words.
 */
bool measure_types(struct arena *arena, const struct declaring *declaring,
                   const struct imported_unit *unit, const bool *left_out,
                   struct measurement *measurements, const char **refusal, GError **error);

/* "offset of at.x", and "4" or "big-endian". */
const char *question_text(struct arena *arena, const struct query *question);
const char *answer_text(struct arena *arena, const struct query *question, unsigned answer);

/* Each question is in a file of this name and its number, so that messages say which one failed. */
#define QUESTIONS_FILE "questions of abide, number "
bool messages_name_question(const char *messages, unsigned number);

/* The lines of a compiler's messages that say what is wrong. */
const char *refusal_of(struct arena *arena, const struct compilation *compilation);

#endif
