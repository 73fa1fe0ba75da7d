#include "gen/coverage.h"

#include "gen/edit/edit.h"

enum {
    FEW_LEAVES = 4, /* few conventions look inside a value with more */
    STACK_PERIOD = 16,
};

const char *position_name(enum position position)
{
    static const char *const names[POSITION_COUNT] = {"argument", "variadic", "result"};

    return names[position];
}

uint64_t hash_mix(uint64_t hash, uint64_t more)
{
    hash = (hash ^ more) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ hash >> 29;
}

struct surveyor surveyor_for(const struct target *target)
{
    g_autoptr(Arena) arena = arena_new();
    struct surveyor surveyor = {.target = target};

    for (const struct convention *const *each = target->conventions; *each; each++) {
        struct signature bare = {.convention = (*each)->id, .result = type_void()};
        struct param word = {.type = type_scalar(SCALAR_INT)};
        const struct call *call =
            classify(arena, target, 0, signature_splice(arena, &bare, 0, 0, &word, 1), NULL);

        surveyor.rooms[bare.convention].integers =
            (int)room_after(arena, target, &bare, SCALAR_INT).in_registers;
        surveyor.rooms[bare.convention].floats =
            (int)room_after(arena, target, &bare, SCALAR_DOUBLE).in_registers;
        surveyor.rooms[bare.convention].first_integer =
            call && call->args[0].n_pieces ? call->args[0].pieces[0].at.reg : ON_STACK;
    }
    surveyor.rooms[CONVENTION_UNPROTOTYPED] = surveyor.rooms[CONVENTION_DEFAULT];
    return surveyor;
}

struct outline {
    unsigned leaves, depth;
    unsigned kinds; /* a bit for each class and size of leaf */
    bool repeats_record;
};

static unsigned size_class(unsigned size)
{
    return size < 2 ? size : 1 + g_bit_storage(MIN(size, 128) - 1);
}

static void trace_outline(struct outline *outline, const struct layout *layout, unsigned copies,
                          unsigned depth)
{
    const struct type *type = (layout = layout_bare(layout))->type;

    outline->depth = MAX(outline->depth, depth);
    if (type->kind == TYPE_ARRAY) {
        outline->repeats_record |= type->count > 1 && type_is_record(type_bare(type->element));
        trace_outline(outline, layout->element, MIN(copies * type->count, FEW_LEAVES + 1), depth);
    } else if (type_is_record(type)) {
        for (unsigned i = 0; i < type->n_members; i++) {
            const struct member *member = &type->members[i];

            if (member->kind != MEMBER_UNNAMED)
                trace_outline(outline, layout->fields[i].layout, copies, depth + 1);
        }
    } else if (copies) {
        bool is_real = layout->traits & HAS(FLOATING);
        /* Inside a record, the narrow integers are much alike. */
        unsigned size = depth && !is_real ? MAX(layout->size, 4) : layout->size;

        outline->leaves += copies;
        outline->kinds |= 1U << (2 * size_class(size) + is_real);
    }
}

static uint64_t shape_of(const struct arg *arg)
{
    const struct layout *layout = arg->declared;
    struct outline outline = {0};
    uint64_t shape = hash_mix(hash_mix(0, size_class(layout->size)), layout->align);

    trace_outline(&outline, layout, 1, 0);
    shape = hash_mix(shape, outline.repeats_record);
    if (outline.leaves > FEW_LEAVES)
        return shape;
    shape = hash_mix(shape, MIN(outline.leaves, 3));
    shape = hash_mix(shape, MIN(outline.depth, 2));
    return hash_mix(hash_mix(shape, outline.kinds), !outline.depth && layout->is_signed);
}

/* Two bits of a small set, so that a pair which occurs twice counts once. */
static uint64_t pair_of(trait_set outer, trait_set inner)
{
    trait_set containers = HAS(STRUCT) | HAS(ARRAY), rare = ~features_plain();

    outer &= rare | HAS(ARRAY);
    inner &= rare | containers;
    if (!outer || !inner || !((outer | inner) & rare))
        return 0;

    uint64_t hash = hash_mix(hash_mix(0, traits_hash(outer)), traits_hash(inner));

    return UINT64_C(1) << hash % 64 | UINT64_C(1) << hash / 64 % 64;
}

/*
 * A type's traits do not say how they meet. A struct with an _Atomic member and an aligned typedef
 * has the traits of one with an _Atomic of that typedef, but only the second tests how they
 * combine.
 */
static uint64_t nesting_of(const struct type *type)
{
    trait_set own = type_own_traits(type);
    uint64_t pairs = 0;

    if (type->element)
        return pair_of(own, type_own_traits(type->element)) | nesting_of(type->element);
    for (const struct member *member = type->members; member < type->members + type->n_members;
         member++) {
        trait_set holder = member_traits(member) | (own & HAS(PACKED));

        pairs |= pair_of(holder, type_own_traits(member->type)) | nesting_of(member->type);
    }
    return pairs;
}

/* What the values so far have left, as told by their placements. */
struct supplies {
    int integers, half_floats; /* a register of four bytes is half of a double's */
    unsigned stack_end;
};

static void take_place(struct supplies *left, const struct target *target, struct location at,
                       unsigned size)
{
    if (at.reg == ON_STACK)
        left->stack_end = MAX(left->stack_end, at.offset + size);
    else if (target->machine->regs[at.reg].class == REG_INTEGER)
        left->integers--;
    else
        left->half_floats -= target->machine->regs[at.reg].size < 8 ? 1 : 2;
}

static void take_places(struct supplies *left, const struct arg *arg)
{
    const struct target *target = arg->call->target;

    if (arg->indirect)
        take_place(left, target, arg->pointer, target_pointer_size(target));
    for (const struct piece *piece = arg->pieces; piece < arg->pieces + arg->n_pieces; piece++)
        if (piece == arg->pieces || piece->at.reg == ON_STACK || piece->at.reg != piece[-1].at.reg)
            take_place(left, target, piece->at, piece->size);
}

/*
 * Hashes only the state that can affect this value. For an integer, the number of free
 * floating-point registers does not.
 */
static uint64_t state_of(const struct supplies *left, const struct arg *arg)
{
    unsigned word = target_pointer_size(arg->call->target);
    int floats = (left->half_floats + 1) / 2;
    bool may_float = arg->declared->traits & (HAS(FLOATING) | HAS(VECTOR));
    bool is_stacked = arg_uses_stack(arg);
    uint64_t state = 0;

    if (may_float)
        state = hash_mix(state, floats > 2 ? 3 : (unsigned)MAX(floats, 0));
    if (!arg_uses_float_register(arg) && !(may_float && is_stacked && floats <= 0))
        state = hash_mix(state, left->integers > 2 ? 3 + (unsigned)left->integers % 2
                                                   : (unsigned)MAX(left->integers, 0));
    if (is_stacked)
        state = hash_mix(state, 1 + round_up(left->stack_end, word) % STACK_PERIOD);
    return state;
}

/* A value that takes no room, such as an empty struct, is where an int would be. */
static enum spot spot_of(const struct supplies *left, const struct arg *arg)
{
    const struct call *call = arg->call;
    unsigned word = target_pointer_size(call->target);
    bool is_stacked = arg->n_pieces || arg->indirect ? arg_uses_stack(arg) : left->integers <= 0;
    bool is_split = arg->n_pieces && arg->pieces[0].at.reg != ON_STACK;
    bool may_float = arg->declared->traits & (HAS(FLOATING) | HAS(VECTOR));

    if (arg == call->result)
        return SPOT_RESULT;
    if (arg->is_variadic)
        return is_stacked && !is_split ? SPOT_VARIADIC_STACK : SPOT_VARIADIC_REGISTER;
    if (arg == call->args)
        return SPOT_FIRST;
    if ((may_float && (left->half_floats + 1) / 2 == 1) ||
        (!arg_uses_float_register(arg) && left->integers == 1))
        return SPOT_LAST_REGISTER;
    return is_stacked && round_up(left->stack_end, word) / word % 2 && arg + 1 < call->result &&
                   arg_uses_stack(arg + 1)
               ? SPOT_ODD_SLOT
               : SPOT_ELSEWHERE;
}

static uint64_t route_of(const struct arg *arg, const struct feature *feature)
{
    uint64_t route = hash_mix(hash_mix(0, arg->call->signature->convention), feature->position);

    route = hash_mix(route, traits_hash(feature->traits & ~(HAS(BOOL) | HAS(ENUM) | HAS(ARRAY))));
    /* The traits of a class do not say whether its parts share bytes, but the rule of its layout
     * does. */
    if (arg->layout->class_rule || arg->layout->class_silence)
        route = hash_mix(route, g_str_hash(arg->layout->rule->id));
    for (unsigned i = 0; i < arg->trail.count; i++)
        route = hash_mix(route, g_str_hash(arg->trail.rules[i]->id));
    return route;
}

/*
 * Some types are specified only under a compiler option, such as wide vectors. Classify with the
 * options on in that case, since the rules then say more about the call.
 */
static const struct call *telling_call(struct arena *arena, const struct target *target,
                                       const struct signature *signature)
{
    const struct call *call = classify(arena, target, 0, signature, NULL);

    for (unsigned i = 0; target->options && target->options[i].name && call_silence(call); i++) {
        const struct call *other = classify(arena, target, (2U << i) - 1, signature, NULL);

        if (other && !call_silence(other))
            return other;
    }
    return call;
}

struct survey survey_of(struct arena *arena, const struct surveyor *surveyor,
                        const struct signature *signature)
{
    const struct call *call = telling_call(arena, surveyor->target, signature);
    struct survey survey = {call, ARENA_NEW(arena, struct feature, call->n_params + 1), 0};
    struct supplies left = {surveyor->rooms[signature->convention].integers,
                            2 * surveyor->rooms[signature->convention].floats, 0};
    trait_set of_function = signature_traits(signature);

    for (unsigned i = 0; i <= call->n_params; i++)
        of_function &= ~(call->args[i].is_variadic ? type_traits(signature_value(signature, i))
                                                   : call->args[i].declared->traits);
    if (call->result->indirect &&
        call->result->pointer.reg == surveyor->rooms[signature->convention].first_integer)
        take_places(&left, call->result);
    for (unsigned i = 0; i < call->n_params + (signature->result->kind != TYPE_VOID); i++) {
        const struct arg *arg = &call->args[i];
        struct feature *feature = &survey.features[survey.count++];

        feature->value = i;
        feature->position = arg == call->result ? POSITION_RESULT
                            : arg->is_variadic  ? POSITION_VARIADIC
                                                : POSITION_ARGUMENT;
        feature->traits = type_traits(signature_value(signature, i)) | of_function;
        feature->spot = spot_of(&left, arg);
        feature->route = route_of(arg, feature);
        feature->shape = shape_of(arg);
        feature->nesting = nesting_of(signature_value(signature, i));
        feature->state = arg == call->result ? 0 : state_of(&left, arg);
        take_places(&left, arg);
    }
    return survey;
}

/* The set of features that a run has reached. */

enum {
    PER_POSITION = 1 << 21,
    NUMBERS = POSITION_COUNT * PER_POSITION,
    MORE = 0x80, /* in a byte of a stored gap: another follows */
};

struct coverage {
    unsigned counts[POSITION_COUNT];
    uint32_t words[NUMBERS / 32];
};

struct coverage *coverage_new(void)
{
    return g_new0(struct coverage, 1);
}

uint32_t feature_number(const struct feature *feature)
{
    uint64_t hash = hash_mix(hash_mix(feature->route, feature->shape), feature->state);

    return feature->position * PER_POSITION + (uint32_t)(hash % PER_POSITION);
}

static bool has(const struct coverage *coverage, uint32_t number)
{
    return coverage->words[number / 32] >> number % 32 & 1;
}

bool coverage_add(struct coverage *coverage, uint32_t number)
{
    if (has(coverage, number))
        return false;
    coverage->words[number / 32] |= UINT32_C(1) << number % 32;
    coverage->counts[number / PER_POSITION]++;
    return true;
}

bool coverage_add_survey(struct coverage *coverage, const struct survey *survey)
{
    bool grew = false;

    for (unsigned i = 0; i < survey->count; i++)
        grew |= coverage_add(coverage, feature_number(&survey->features[i]));
    return grew;
}

bool coverage_would_grow(const struct coverage *coverage, const struct survey *survey)
{
    for (unsigned i = 0; i < survey->count; i++)
        if (!has(coverage, feature_number(&survey->features[i])))
            return true;
    return false;
}

unsigned coverage_count(const struct coverage *coverage, enum position position)
{
    unsigned count = 0;

    for (unsigned i = 0; i < POSITION_COUNT; i++)
        count += position == i || position == POSITION_COUNT ? coverage->counts[i] : 0;
    return count;
}

/* The gaps between the numbers, as LEB128, in base 64. */
char *coverage_to_text(const struct coverage *coverage)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    uint32_t last = 0;

    for (uint32_t word = 0; word < G_N_ELEMENTS(coverage->words); word++)
        for (uint32_t bits = coverage->words[word]; bits; bits &= bits - 1) {
            uint32_t gap = 32 * word + (uint32_t)__builtin_ctz(bits) - last;

            for (last += gap; gap >= MORE; gap /= MORE)
                g_string_append_c(bytes, (char)(gap | MORE));
            g_string_append_c(bytes, (char)gap);
        }
    return g_base64_encode((const guchar *)bytes->str, bytes->len);
}

bool coverage_add_text(struct coverage *coverage, const char *text)
{
    gsize size;
    g_autofree guchar *bytes = g_base64_decode(text, &size);
    uint64_t number = 0, scale = 1;

    for (gsize i = 0; i < size; i++) {
        number += bytes[i] % MORE * scale;
        if (number >= NUMBERS || scale >= NUMBERS)
            return false;
        scale = bytes[i] & MORE ? scale * MORE : 1;
        if (scale == 1)
            coverage_add(coverage, (uint32_t)number);
    }
    return scale == 1;
}
