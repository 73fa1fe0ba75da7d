/* "Classification": the class of each eightbyte of a value. */
#include "targets/x86/sysv64.h"

#include <string.h>

#define R(name) (&sysv64_rules[SYSV64_##name])

/* Where the text can be read in two ways, the walk runs under each. */
struct reading {
    bool unnamed_is_padding; /* an unnamed bit-field is no field */
    bool strict_alignment;   /* any missed alignment makes a field unaligned */
};

struct walk {
    struct arg *arg;
    struct reading reading;
    bool unaligned;
};

static enum eightbyte_class merge(struct walk *walk, enum eightbyte_class a, enum eightbyte_class b)
{
    if (a == b || b == CLASS_NONE)
        return a;
    if (a == CLASS_NONE)
        return b;
    if (a == CLASS_MEMORY || b == CLASS_MEMORY)
        return CLASS_MEMORY;
    if (a == CLASS_INTEGER || b == CLASS_INTEGER) {
        mention(walk->arg, R(MERGE_INTEGER));
        return CLASS_INTEGER;
    }
    if (a >= CLASS_X87 || b >= CLASS_X87) {
        cite(walk->arg, R(MERGE_X87));
        return CLASS_MEMORY;
    }
    mention(walk->arg, R(MERGE_SSE));
    return CLASS_SSE;
}

/* Gives the bits from `bit` to `end` a class: `first` in their first eightbyte, then `rest`. */
static void mark(struct walk *walk, struct eightbytes *into, unsigned bit, unsigned end,
                 enum eightbyte_class first, enum eightbyte_class rest)
{
    for (unsigned i = bit / 64; i * 64 < end; i++)
        into->class[i] = merge(walk, into->class[i], i == bit / 64 ? first : rest);
}

static void walk_basic(struct walk *walk, const struct layout *layout, unsigned bit,
                       struct eightbytes *into)
{
    unsigned end = bit + 8 * layout->size;

    if (layout->format == FLOAT_EXTENDED) {
        mention(walk->arg, R(CLASS_X87));
        mark(walk, into, bit, end, CLASS_X87, CLASS_X87UP);
    } else if (layout->bits) {
        mention(walk->arg, layout->type->kind == TYPE_BITINT ? R(CLASS_BITINT)
                           : layout->size == 16              ? R(CLASS_INT128)
                                                             : R(CLASS_INTEGER));
        mark(walk, into, bit, end, CLASS_INTEGER, CLASS_INTEGER);
    } else {
        mention(walk->arg, layout->size > 8 ? R(CLASS_SSEUP) : R(CLASS_SSE));
        mark(walk, into, bit, end, CLASS_SSE, CLASS_SSEUP);
    }
    if (layout->type->kind == TYPE_VECTOR &&
        (layout->size < 8 || (layout->type->count == 1 && layout->element->format)))
        leave_unspecified(walk->arg, R(ODD_VECTOR));
}

static void walk_bitfield(struct walk *walk, const struct field *field, unsigned bit,
                          struct eightbytes *into)
{
    const struct layout *unit = layout_bare(field->layout);
    unsigned width = field->member->width;

    if (!width) {
        mention(walk->arg, R(CLASS_NONE));
        return;
    }
    if (field->member->kind == MEMBER_UNNAMED && walk->reading.unnamed_is_padding)
        return;
    if (walk->reading.strict_alignment && bit % (8 * unit->align) + width > 8 * unit->size)
        walk->unaligned = true;
    mention(walk->arg, R(CLASS_INTEGER));
    mark(walk, into, bit, bit + width, CLASS_INTEGER, CLASS_INTEGER);
}

static struct eightbytes memory(struct arg *arg, const struct rule *rule)
{
    if (rule)
        cite(arg, rule);
    return (struct eightbytes){.class = {CLASS_MEMORY}};
}

/* Step 5, for an object that starts in the eightbyte `first`. */
static struct eightbytes clean_up(struct arg *arg, struct eightbytes classes, unsigned first)
{
    enum eightbyte_class *class = classes.class + first;
    unsigned count = classes.count - first;

    for (unsigned i = 0; i < count; i++) {
        if (class[i] == CLASS_MEMORY)
            return memory(arg, NULL);
        if (class[i] == CLASS_X87UP && (!i || class[i - 1] != CLASS_X87))
            return memory(arg, R(LONE_X87UP));
    }
    for (unsigned i = 0; count > 2 && i < count; i++)
        if (class[i] != (i ? CLASS_SSEUP : CLASS_SSE))
            return memory(arg, R(NOT_ONE_VECTOR));
    for (unsigned i = 0; i < count; i++) {
        if (class[i] == CLASS_NONE)
            mention(arg, R(CLASS_NONE));
        if (class[i] == CLASS_SSEUP &&
            (!i || (class[i - 1] != CLASS_SSE && class[i - 1] != CLASS_SSEUP))) {
            mention(arg, R(LONE_SSEUP));
            class[i] = CLASS_SSE;
        }
    }
    return classes;
}

static void walk_object(struct walk *walk, const struct layout *declared, unsigned bit,
                        struct eightbytes *into);

static void walk_fields(struct walk *walk, const struct layout *record, unsigned bit,
                        struct eightbytes *into)
{
    if (!record->type->n_members)
        mention(walk->arg, R(CLASS_NONE));
    for (unsigned i = 0; i < record->type->n_members; i++) {
        const struct field *field = &record->fields[i];

        if (member_is_bitfield(field->member))
            walk_bitfield(walk, field, bit + field->bit_offset, into);
        else
            walk_object(walk, field->layout, bit + field->bit_offset, into);
    }
}

static void walk_elements(struct walk *walk, const struct layout *array, unsigned bit,
                          struct eightbytes *into)
{
    unsigned count = array->type->count;

    if (!count)
        leave_unspecified(walk->arg, R(ZERO_ARRAY));
    for (unsigned i = 0; i < (array->size ? count : MIN(count, 1)); i++)
        walk_object(walk, array->element, bit + 8 * i * array->element->size, into);
}

/*
 * Step 4 classifies fields "recursively": a nested aggregate goes through every step by itself,
 * the clean-up included, and only then are its classes merged into those around it.
 */
static void walk_aggregate(struct walk *walk, const struct layout *layout, unsigned bit,
                           struct eightbytes *into)
{
    struct eightbytes own = {.count = round_up(bit + 8 * layout->size, 64) / 64};

    (layout->type->kind == TYPE_ARRAY ? walk_elements : walk_fields)(walk, layout, bit, &own);
    if (layout != walk->arg->layout)
        own = clean_up(walk->arg, own, bit / 64);
    for (unsigned i = 0; i < MAX_EIGHTBYTES; i++)
        into->class[i] = merge(walk, into->class[i], own.class[i]);
}

static void walk_object(struct walk *walk, const struct layout *declared, unsigned bit,
                        struct eightbytes *into)
{
    const struct layout *layout = layout_bare(declared);
    const struct type *type = layout->type;
    bool misses_declared = bit % (8 * declared->align), misses_natural = bit % (8 * layout->align);

    if (walk->reading.strict_alignment && (misses_declared || misses_natural))
        walk->unaligned = true;
    if (type_is_record(type) || type->kind == TYPE_ARRAY) {
        walk_aggregate(walk, layout, bit, into);
    } else {
        walk->unaligned |= misses_declared && misses_natural;
        if (type->kind == TYPE_COMPLEX) {
            mention(walk->arg, R(CLASS_COMPLEX));
            walk_basic(walk, layout->element, bit, into);
            walk_basic(walk, layout->element, bit + 8 * layout->element->size, into);
        } else {
            walk_basic(walk, layout, bit, into);
        }
    }
}

static struct eightbytes classes_under(struct arg *arg, struct reading reading)
{
    struct walk walk = {.arg = arg, .reading = reading};
    struct eightbytes classes = {.count = round_up(arg->layout->size, 8) / 8};

    walk_object(&walk, arg->layout, 0, &classes);
    return walk.unaligned ? memory(arg, R(UNALIGNED)) : clean_up(arg, classes, 0);
}

static bool reading_matters(const struct arg *arg, struct eightbytes usual, struct reading reading)
{
    struct arg scratch = {.call = arg->call, .layout = arg->layout};
    struct eightbytes other = classes_under(&scratch, reading);

    return memcmp(usual.class, other.class, sizeof usual.class) != 0;
}

struct eightbytes sysv64_classes(struct arg *arg)
{
    const struct layout *layout = arg->layout;

    if (layout->type->kind == TYPE_COMPLEX && layout->element->format == FLOAT_EXTENDED) {
        mention(arg, R(CLASS_COMPLEX_X87));
        return (struct eightbytes){.class = {CLASS_COMPLEX_X87}};
    }
    if (layout->size > 8 * MAX_EIGHTBYTES)
        return memory(arg, R(TOO_LARGE));

    struct eightbytes classes = classes_under(arg, (struct reading){0});

    if (layout->traits & HAS(UNNAMED_BITFIELD) &&
        (layout_has_nameless_record(layout) ||
         reading_matters(arg, classes, (struct reading){.unnamed_is_padding = true})))
        leave_unspecified(arg, R(UNNAMED_BITFIELD));
    if (layout->traits & (HAS(PACKED) | HAS(ALIGNED_TYPEDEF)) &&
        reading_matters(arg, classes, (struct reading){.strict_alignment = true}))
        leave_unspecified(arg, R(HALF_ALIGNED));
    return classes;
}
