/*
 * Which of two signatures is simpler. Reduction only ever descends in this order, so the order
 * decides what the canonical form of a fault is. It is well-founded: each measure is a natural
 * number, and only finitely many signatures share them all.
 */
#include "gen/shrink/shrinking.h"
#include "model/forms.h"

#define COMPARE(a, b)                  \
    do {                               \
        if ((a) != (b))                \
            return (a) < (b) ? -1 : 1; \
    } while (0)
#define COMPARE_WITH(function, a, b) \
    do {                             \
        int order = function(a, b);  \
        if (order)                   \
            return order;            \
    } while (0)

/* An array weighs as its elements do, so that writing them out is a step down. */
struct measure {
    uint64_t uses[TRAIT_COUNT];
    uint64_t weight;
};

static unsigned scalar_rank(enum scalar scalar)
{
    static const enum scalar preferred[] = {
        SCALAR_INT,       SCALAR_LONG,     SCALAR_FLOAT,     SCALAR_DOUBLE,    SCALAR_LLONG,
        SCALAR_SHORT,     SCALAR_SCHAR,    SCALAR_UINT,      SCALAR_ULONG,     SCALAR_ULLONG,
        SCALAR_USHORT,    SCALAR_UCHAR,    SCALAR_CHAR,      SCALAR_POINTER,   SCALAR_BOOL,
        SCALAR_LDOUBLE,   SCALAR_INT128,   SCALAR_UINT128,   SCALAR_FLOAT128,  SCALAR_FLOAT16,
        SCALAR_FP16,      SCALAR_BF16,     SCALAR_FLOAT32,   SCALAR_FLOAT64,   SCALAR_FLOAT32X,
        SCALAR_BINARY128, SCALAR_FLOAT64X, SCALAR_DECIMAL64, SCALAR_DECIMAL32, SCALAR_DECIMAL128,
    };
    unsigned rank = 0;

    G_STATIC_ASSERT(G_N_ELEMENTS(preferred) == SCALAR_COUNT);
    while (preferred[rank] != scalar)
        rank++;
    return rank;
}

bool type_is_filler(const struct type *type)
{
    return type->kind == TYPE_SCALAR && !type->marks &&
           scalar_rank(type->scalar) <= scalar_rank(SCALAR_DOUBLE);
}

/* An attribute weighs more on a member than on its record. */
static unsigned member_weight(const struct member *member)
{
    return (member->kind != MEMBER_PLAIN) + (member->kind == MEMBER_UNNAMED) +
           2 * (member->packed + (member->align != 0));
}

static void measure_traits(struct measure *measure, trait_set traits, uint64_t copies)
{
    for (; traits; traits &= traits - 1)
        measure->uses[traits_rarest(traits)] += copies;
}

static void measure_marks(struct measure *measure, mark_set marks, uint64_t copies)
{
    for (; marks; marks &= marks - 1)
        measure_traits(measure, marks_traits(marks & -marks), copies);
}

static void measure_type(struct measure *measure, const struct type *type, uint64_t copies)
{
    measure_traits(measure, type_own_traits(type) & ~(type_is_record(type) ? MECHANISM_TRAITS : 0),
                   copies);
    measure_marks(measure, type->marks, copies);
    measure->weight += copies * (1 + type->packed + (type->pack != 0) + (type->align != 0));
    for (unsigned i = 0; i < type->n_members; i++) {
        measure->weight += copies * member_weight(&type->members[i]);
        measure_marks(measure, type->members[i].marks, copies);
        measure_type(measure, type->members[i].type, copies);
    }
    if (type->kind == TYPE_ARRAY) /* arrays of empty records are not bounded by their size */
        copies = MIN(copies * MAX(type->count, 1), UINT32_MAX);
    if (type->element)
        measure_type(measure, type->element, copies);
}

/* Fillers weigh nothing: any number of them is simpler than one other parameter. */
static struct measure measure_signature(const struct signature *signature)
{
    struct measure measure = {0};

    measure.uses[TRAIT_VARIADIC] = signature->variadic;
    measure_traits(&measure, convention_traits(signature->convention), 1);
    measure_marks(&measure, signature->marks, 1);
    for (unsigned i = 0; i <= signature->n_params; i++) {
        const struct type *type = signature_value(signature, i);

        measure_marks(&measure, signature_marks(signature, i), 1);
        if (type->kind != TYPE_VOID && !type_is_filler(type))
            measure_type(&measure, type, 1);
    }
    return measure;
}

/* The rarest trait that only one has decides, and then the rarest that one has more often. */
static int measure_compare(const struct measure *a, const struct measure *b)
{
    trait_set rare = ~features_plain();

    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        if (rare & TRAIT_BIT(t))
            COMPARE(a->uses[t] != 0, b->uses[t] != 0);
    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        if (rare & TRAIT_BIT(t))
            COMPARE(a->uses[t], b->uses[t]);
    COMPARE(a->weight, b->weight);
    return 0;
}

int member_compare(const struct member *a, const struct member *b)
{
    COMPARE(a->kind, b->kind);
    COMPARE(a->packed, b->packed);
    COMPARE(a->align, b->align);
    COMPARE(a->by_alignas, b->by_alignas);
    COMPARE_WITH(type_compare, a->type, b->type);
    COMPARE(a->width, b->width);
    COMPARE(a->marks, b->marks);
    return 0;
}

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

int type_compare(const struct type *a, const struct type *b)
{
    if (a == b)
        return 0;
    COMPARE(a->kind, b->kind);
    COMPARE(a->form, b->form);
    COMPARE(a->length, b->length);
    COMPARE(a->eighths != WHOLE_REGISTER, b->eighths != WHOLE_REGISTER);
    COMPARE(a->eighths, b->eighths);
    COMPARE(scalar_rank(a->scalar), scalar_rank(b->scalar));
    COMPARE(a->packed, b->packed);
    COMPARE(a->pack, b->pack);
    COMPARE(a->align, b->align);
    COMPARE(a->flexible, b->flexible);
    COMPARE(magnitude(a->min), magnitude(b->min));
    COMPARE(magnitude(a->max), magnitude(b->max));
    COMPARE(a->min, b->min);
    COMPARE(a->max, b->max);
    if (a->kind == TYPE_VECTOR && !a->form)
        COMPARE(vector_size(a), vector_size(b));
    else
        COMPARE(a->count, b->count);
    COMPARE(a->is_unsigned, b->is_unsigned);
    COMPARE(a->marks, b->marks);
    COMPARE(a->twin, b->twin);
    COMPARE(a->n_members, b->n_members);
    for (unsigned i = 0; i < a->n_members; i++)
        COMPARE_WITH(member_compare, &a->members[i], &b->members[i]);
    return a->element ? type_compare(a->element, b->element) : 0;
}

int signature_compare(const struct signature *a, const struct signature *b)
{
    struct measure of_a = measure_signature(a), of_b = measure_signature(b);
    bool a_returns = a->result->kind != TYPE_VOID, b_returns = b->result->kind != TYPE_VOID;

    COMPARE_WITH(measure_compare, &of_a, &of_b);
    COMPARE(a->n_params + a_returns, b->n_params + b_returns);
    COMPARE(a_returns, b_returns);
    COMPARE(b->n_named, a->n_named);
    COMPARE(a->convention, b->convention);
    COMPARE_WITH(type_compare, a->result, b->result);
    for (unsigned i = 0; i < a->n_params; i++)
        COMPARE_WITH(type_compare, a->params[i].type, b->params[i].type);
    COMPARE(a->marks, b->marks);
    COMPARE(a->uses, b->uses);
    for (unsigned i = 0; i <= a->n_params; i++)
        COMPARE(signature_marks(a, i), signature_marks(b, i));
    return 0;
}
