#include "gen/suite.h"

#include "gen/edit/edit.h"
#include "model/json.h"
#include "oracle/checks.h"
#include "oracle/judge.h"

/* Register pressure is the slowest style to compile, and depends little on the signature. */
enum { PRESSURE_PERIOD = 16 };

void suite_add(struct suite *suite, struct suite_case added)
{
    g_autoptr(Arena) scratch = arena_new();

    if (!classify_if_valid(scratch, suite->target, added.signature) ||
        signature_traits(added.signature) & target_lacks(suite->target))
        return;
    for (unsigned i = 0; i < suite->count; i++)
        if (signature_equal(suite->cases[i].signature, added.signature)) {
            if (!suite->cases[i].boundary)
                suite->cases[i].boundary = added.boundary;
            return;
        }
    *ARENA_PUSH(suite->arena, suite->cases, suite->count) = added;
}

static const struct signature *signature_of_one(struct arena *arena, const struct type *type,
                                                bool is_result, enum convention_id convention)
{
    return signature_new(arena, (struct signature){.convention = convention,
                                                   .result = is_result ? type : type_void(),
                                                   .params = &(struct param){.type = type},
                                                   .n_params = !is_result,
                                                   .n_named = !is_result});
}

static void add_in_all_styles(struct suite *suite, const struct signature *signature)
{
    style_set unwanted = STYLE_BIT(STYLE_LEAVES); /* widening and narrowing go by leaves too */

    if (suite->count % PRESSURE_PERIOD)
        unwanted |= STYLE_BIT(STYLE_PRESSURE);
    suite_add(suite, (struct suite_case){signature, NULL, ALL_STYLES & ~unwanted});
}

/* A fault in an argument would hide one in the result, so each gets a case of its own. */
static void add_type(struct suite *suite, const struct type *type)
{
    add_in_all_styles(suite, signature_of_one(suite->arena, type, false, CONVENTION_DEFAULT));
    add_in_all_styles(suite, signature_of_one(suite->arena, type, true, CONVENTION_DEFAULT));
}

/* Each scalar, and each pair of the kinds that conventions tell apart within a struct. */
static void add_basic_types(struct suite *suite)
{
    static const enum scalar kinds[] = {SCALAR_SCHAR, SCALAR_INT, SCALAR_LLONG, SCALAR_FLOAT,
                                        SCALAR_DOUBLE};
    struct arena *arena = suite->arena;

    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++)
        add_type(suite, type_scalar(scalar));
    add_type(suite, type_new(arena, (struct type){.kind = TYPE_ENUM, .max = 1}));
    add_type(suite, type_new(arena, (struct type){.kind = TYPE_ENUM, .min = -1, .max = 70000}));
    for (unsigned i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const struct type *first = type_scalar(kinds[i]), *pair = struct_of_copies(arena, first, 2);

        add_type(suite, struct_around(arena, first));
        for (unsigned k = 0; k < G_N_ELEMENTS(kinds); k++)
            add_type(suite, record_with_member_type(arena, pair, 1, type_scalar(kinds[k])));
    }
}

/* For a caller's x = f(x) and x = f(&x), with a result that is returned in memory. */
static void add_shared_result(struct suite *suite)
{
    const struct type *large = struct_of_copies(suite->arena, type_scalar(SCALAR_LLONG), 9);
    struct param params[] = {{.type = large}, {.type = type_scalar(SCALAR_POINTER)}};

    add_in_all_styles(suite, signature_new(suite->arena, (struct signature){.result = large,
                                                                            .params = params,
                                                                            .n_params = 2,
                                                                            .n_named = 2}));
}

/* The cases on either side of a limit. The classifier says where each limit lies. */

enum {
    MOST_FILLERS = 17,   /* more than any target has argument registers of one kind */
    MOST_BYTES = 130,    /* and more than any passes or returns in registers */
    FEW_BASIC_TYPES = 4, /* for each convention but the default */
};

#define BOUNDARY_STYLES (STYLE_BIT(STYLE_COPY) | STYLE_BIT(STYLE_WIDEN))

/* A value behind some fillers, which use up the registers. */
struct approach {
    const struct type *type;
    enum scalar filler;
    enum convention_id convention;
    bool variadic;
    bool is_mixed; /* it takes registers of both kinds, so one of the other kind is in use too */
    const struct type *result; /* NULL for void */
};

/* The two last parameters show which registers the value has left for later ones. */
static const struct signature *approach_with(struct arena *arena, struct approach approach,
                                             unsigned fillers)
{
    struct param params[MOST_FILLERS + 5] = {0};
    unsigned count = 0;

    if (approach.variadic)
        params[count++].type = type_scalar(SCALAR_INT);
    if (approach.is_mixed)
        params[count++].type =
            type_scalar(approach.filler == SCALAR_LONG ? SCALAR_DOUBLE : SCALAR_LONG);
    while (fillers--)
        params[count++].type = type_scalar(approach.filler);
    params[count++].type = approach.type;
    params[count++].type = type_scalar(SCALAR_INT);
    params[count++].type = type_scalar(approach.variadic ? SCALAR_DOUBLE : SCALAR_FLOAT);
    return signature_new(
        arena, (struct signature){.convention = approach.convention,
                                  .result = approach.result ? approach.result : type_void(),
                                  .params = params,
                                  .n_params = count,
                                  .n_named = approach.variadic ? 1 : count,
                                  .variadic = approach.variadic});
}

static void add_boundary(struct suite *suite, const struct signature *signature, const char *name)
{
    suite_add(suite, (struct suite_case){signature, name, BOUNDARY_STYLES});
}

static void add_register_limits(struct suite *suite, struct approach approach)
{
    g_autoptr(Arena) scratch = arena_new();
    bool has_spilled = false;

    for (unsigned fillers = 0; fillers <= MOST_FILLERS; fillers++) {
        const struct call *call =
            classify_if_valid(scratch, suite->target, approach_with(scratch, approach, fillers));

        if (!call || call_silence(call))
            return;

        const struct arg *arg = &call->args[call->n_params - 3];

        if (!arg_uses_stack(arg))
            continue;
        /* A value that never has a register needs only one kind of filler. */
        if (!has_spilled && !fillers && approach.filler != SCALAR_LONG)
            return;
        if (!has_spilled && fillers)
            add_boundary(suite, approach_with(suite->arena, approach, fillers - 1),
                         "last register");
        if (!has_spilled)
            add_boundary(suite, approach_with(suite->arena, approach, fillers), "first stack slot");
        has_spilled = true;
        if (arg->layout->align <= target_pointer_size(suite->target))
            return;
        if (fillers && arg_uses_stack(arg - 1)) {
            add_boundary(suite, approach_with(suite->arena, approach, fillers), "stack alignment");
            return;
        }
    }
}

static bool takes_both_kinds(const struct target *target, struct approach approach)
{
    g_autoptr(Arena) scratch = arena_new();
    const struct call *call = classify_if_valid(
        scratch, target, signature_of_one(scratch, approach.type, false, approach.convention));

    for (unsigned i = 0; call && i < call->args->n_pieces; i++) {
        int reg = call->args->pieces[i].at.reg;

        if (reg != ON_STACK && call->target->machine->regs[reg].class == REG_INTEGER)
            return arg_uses_float_register(call->args);
    }
    return false;
}

static void add_both_register_limits(struct suite *suite, struct approach approach)
{
    approach.is_mixed = takes_both_kinds(suite->target, approach);
    approach.filler = SCALAR_LONG;
    add_register_limits(suite, approach);
    approach.filler = SCALAR_DOUBLE;
    add_register_limits(suite, approach);
}

static const char *route_of(const struct arg *arg)
{
    const char *route = arg->indirect ? "*" : "";

    for (unsigned i = 0; i < arg->trail.count; i++)
        route = arena_printf(arg->call->arena, "%s %s", route, arg->trail.rules[i]->id);
    return route;
}

/* Types of one kind meet the same limits. NULL if the document does not say how it is passed. */
static char *kind_of(const struct target *target, const struct type *type)
{
    g_autoptr(Arena) scratch = arena_new();
    const struct call *call = classify_if_valid(
        scratch, target, signature_of_one(scratch, type, false, CONVENTION_DEFAULT));

    if (!call || call_silence(call))
        return NULL;

    const struct layout *layout = call->args->layout;

    /* Each scalar may be extended in its own way. */
    if (type->kind == TYPE_SCALAR)
        return g_strdup(scalar_name(type->scalar));
    return g_strdup_printf("%s %u %u %d", route_of(call->args), MIN(call->args->n_pieces, 5),
                           MAX(layout->align, target_pointer_size(target)),
                           layout->size % target_pointer_size(target) != 0);
}

/* Plain types come first, so that a run with few features has every kind that it can have. */
static void add_limits_of_kinds(struct suite *suite, unsigned n_cases)
{
    g_autoptr(GHashTable) kinds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (unsigned turn = 0; turn < 2 * n_cases; turn++) {
        const struct signature *signature = suite->cases[turn % n_cases].signature;

        for (unsigned i = 0; i < signature->n_params; i++) {
            const struct type *type = signature->params[i].type;
            bool is_plain = !(type_traits(type) & ~features_plain());
            char *kind = is_plain == (turn < n_cases) ? kind_of(suite->target, type) : NULL;

            if (!kind || !g_hash_table_add(kinds, kind))
                continue;
            add_both_register_limits(suite, (struct approach){.type = type});
            if (is_plain)
                add_both_register_limits(suite, (struct approach){.type = type, .variadic = true});
        }
    }
}

/* Both structs, wherever one more element changes how a struct is passed, or returned. */
static void add_size_limits(struct suite *suite, enum scalar element, bool is_result,
                            enum convention_id convention)
{
    g_autoptr(Arena) scratch = arena_new();
    struct arena *arena = suite->arena;
    const struct signature *smaller = NULL;
    const char *smaller_route = NULL;

    for (unsigned count = 1; count * scalar_lane_size(element) <= MOST_BYTES; count++) {
        const struct type *type =
            struct_around(arena, array_of(arena, type_scalar(element), count));
        const struct signature *larger = signature_of_one(arena, type, is_result, convention);
        const struct call *call = classify_if_valid(scratch, suite->target, larger);

        if (!call)
            return;

        const char *route = route_of(call->args); /* without a parameter, the result's */

        if (smaller && !g_str_equal(route, smaller_route)) {
            add_boundary(suite, smaller, "at a size limit");
            add_boundary(suite, larger, "past a size limit");
        }
        smaller = larger;
        smaller_route = route;
    }
}

static void suite_add_boundaries(struct suite *suite)
{
    static const enum scalar elements[] = {SCALAR_UCHAR, SCALAR_FLOAT, SCALAR_DOUBLE};
    const struct type *const basic[FEW_BASIC_TYPES] = {
        type_scalar(SCALAR_INT), type_scalar(SCALAR_LLONG), type_scalar(SCALAR_DOUBLE),
        struct_of_copies(suite->arena, type_scalar(SCALAR_LONG), 2)};
    const struct type *large =
        struct_around(suite->arena, array_of(suite->arena, type_scalar(SCALAR_UCHAR), MOST_BYTES));

    add_limits_of_kinds(suite, suite->count);
    for (const struct convention *const *each = suite->target->conventions; *each; each++) {
        for (unsigned i = 0; i < FEW_BASIC_TYPES; i++)
            add_both_register_limits(
                suite, (struct approach){.type = basic[i], .convention = (*each)->id});
        /* A hidden pointer to the result may take a register. */
        add_both_register_limits(
            suite, (struct approach){.type = basic[0], .convention = (*each)->id, .result = large});
        for (unsigned i = 0; i < G_N_ELEMENTS(elements); i++) {
            add_size_limits(suite, elements[i], false, (*each)->id);
            add_size_limits(suite, elements[i], true, (*each)->id);
        }
    }
}

/*
 * One case for each, so that a fault in one leaves the others passed. A rule that comes with a
 * feature gets a parameter that has it, since --features chooses cases by their types.
 */
static void add_standard_types(struct suite *suite)
{
    const struct standard_types *types = suite->target->standard_types;
    const struct signature *sample = va_list_sample(suite->arena, types);
    struct member aligned = {.type = type_scalar(SCALAR_INT), .align = 4, .by_alignas = true};
    struct param param = {
        .type = type_new(suite->arena,
                         (struct type){.kind = TYPE_STRUCT, .members = &aligned, .n_members = 1})};

    for (unsigned t = 0; t < STANDARD_TYPE_COUNT; t++) {
        const struct rule *rule = standard_type_rule(types, t);
        unsigned count = rule && rule->needs & HAS(ALIGNED_MEMBER);
        struct signature signature = {.result = type_void(),
                                      .params = &param,
                                      .n_params = count,
                                      .n_named = count,
                                      .uses = STANDARD_BIT(t)};

        if (rule)
            suite_add(suite, (struct suite_case){signature_new(suite->arena, signature), NULL,
                                                 STYLE_BIT(STYLE_COPY)});
    }
    if (sample)
        suite_add(suite, (struct suite_case){sample, NULL, STYLE_BIT(STYLE_VA_LIST)});
}

struct suite suite_for(struct arena *arena, const struct target *target, const char *stored)
{
    struct suite suite = {.arena = arena, .target = target};
    g_auto(GStrv) lines = g_strsplit(stored, "\n", -1);

    add_basic_types(&suite);

    add_shared_result(&suite);
    for (char **line = lines; *line && **line; line++) {
        json_auto_t *json = json_loads(*line, 0, NULL);
        const struct signature *signature = signature_from_json(arena, json, NULL);

        g_assert(signature);
        add_in_all_styles(&suite, signature);
    }
    suite_add_boundaries(&suite);
    add_standard_types(&suite);
    return suite;
}

const char *suite_digest(const struct suite *suite)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

    for (const struct suite_case *each = suite->cases; each < suite->cases + suite->count; each++) {
        json_auto_t *json = json_pack("[o]", signature_to_json(each->signature));

        for (unsigned style = 0; style < STYLE_COUNT; style++)
            if (each->styles & STYLE_BIT(style) && style_applies(style, each->signature))
                json_array_append_new(json, json_string(style_name(style)));

        g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_SORT_KEYS);

        g_checksum_update(sum, (const guchar *)text, -1);
    }
    return arena_strdup(suite->arena, g_checksum_get_string(sum));
}

const char *suite_pin(const struct suite *suite)
{
    return arena_printf(suite->arena, "%d %s %s\n", SUITE_VERSION, suite->target->name,
                        suite_digest(suite));
}

struct trail rules_in_reach(const struct call *call)
{
    struct trail rules = {0};
    struct facts facts = layout_facts(call->arena, call);

    for (unsigned i = 0; i < facts.count; i++)
        trail_add(call->arena, &rules, facts.items[i].rule);
    trail_add(call->arena, &rules, va_list_rule(call));
    add_rules_of_call(call->arena, &rules, call);
    if (!call_silence(call))
        trail_add(call->arena, &rules, call->frame_reuse);
    return rules;
}

unsigned option_sets(const struct target *target, unsigned sets[static MOST_OPTION_SETS])
{
    unsigned count = 1;

    sets[0] = 0;
    for (; target->options && target->options[count - 1].name; count++)
        sets[count] = 1U << (count - 1);
    if (count > 2) {
        sets[count] = (1U << (count - 1)) - 1;
        count++;
    }
    return count;
}
