#include "findings/triage/cause.h"

#include "findings/triage/construct.h"
#include "findings/triage/names.h"

#include <string.h>

enum { LONGEST_NAME = 80, HASH_DIGITS = 8 };

struct naming {
    struct arena *arena;
    const struct bench *bench;
    const struct deviation *deviation;
    const struct call *call;
    struct texts words;
    const char *hashed; /* tells causes apart, but is too long or too odd for a name */
};

static void add_word(struct naming *naming, const char *word)
{
    if (*word && !texts_have(naming->words, word))
        texts_add(naming->arena, &naming->words, word);
}

static void add_words(struct naming *naming, struct texts words)
{
    for (unsigned i = 0; i < words.count; i++)
        add_word(naming, words.items[i]);
}

static void add_families(struct naming *naming, party_set parties)
{
    add_words(naming, compiler_families(naming->arena, naming->bench, parties));
}

/* The part of its id that names the document. The targets that follow one document share that. */
static void add_document(struct naming *naming, const struct rule *rule)
{
    add_word(naming, arena_printf(naming->arena, "%.*s", (int)strcspn(rule->id, "/"), rule->id));
}

/* A mechanism's convention has one document for all targets, but builds on each target's own. */
static void add_abi(struct naming *naming)
{
    const struct convention *convention = naming->call->convention;

    if (convention_traits(convention->id) & MECHANISM_TRAITS)
        convention = naming->call->target->conventions[0];
    add_document(naming, convention->rules.stack);
}

static void add_convention(struct naming *naming)
{
    enum convention_id convention = naming->call->signature->convention;

    if (convention != CONVENTION_DEFAULT)
        add_word(naming, convention_name(convention));
}

/* How the function is called, whatever its types. Of each mechanism, the rarest trait will do. */
static void add_manner(struct naming *naming)
{
    const struct signature *signature = naming->call->signature;
    trait_set traits = marks_traits(signature->marks);

    for (unsigned i = 0; i <= signature->n_params; i++)
        traits |= marks_traits(signature_marks(signature, i));
    add_convention(naming);
    for (; traits; traits &= ~feature_of(traits_rarest(traits)))
        add_word(naming,
                 traits_rarest(traits) == TRAIT_CXX ? "cxx" : trait_name(traits_rarest(traits)));
    if (signature->variadic)
        add_word(naming, "variadic");
}

static void add_construct(struct naming *naming)
{
    add_manner(naming);
    add_words(naming, leading_words(naming->arena, call_construct_traits(naming->call)));
}

static void add_position(struct naming *naming, unsigned value)
{
    if (value == naming->call->n_params)
        add_word(naming, "result");
}

static const char *place_word(enum place_kind kind)
{
    static const char *const words[] = {"nowhere", "integer", "float", "stack", "address"};

    return words[kind];
}

/*
 * A limit meets every record and typedef that asks for more, whatever types are in it. An alignment
 * that is merely low may also come of an attribute or a bit-field that was ignored.
 */
static bool is_limit_on_alignment(const struct deviation *deviation)
{
    const struct layout *owner = deviation->fact->owner;
    unsigned observed = deviation->observed_answer;

    if (!owner || deviation->fact->kind != FACT_ALIGN || deviation->others ||
        observed >= deviation->expected_answer)
        return false;
    for (unsigned i = 0; i < owner->type->n_members; i++)
        if (!member_is_bitfield(owner->fields[i].member) &&
            owner->fields[i].layout->align > observed)
            return true;
    return (type_is_record(owner->type) || owner->type->kind == TYPE_ALIGNED) &&
           observed >= deviation->call->target->model->scalars[SCALAR_LLONG].size;
}

static void name_layout(struct naming *naming)
{
    const struct deviation *deviation = naming->deviation;
    const struct fact *fact = deviation->fact;
    trait_set traits = fact->owner ? construct_traits(fact->owner) : 0;
    trait_set bit_fields = HAS(BITFIELD) | HAS(UNNAMED_BITFIELD) | HAS(ZERO_WIDTH);
    trait_set vector_sizes = HAS(VECTOR_TINY) | HAS(VECTOR_WIDE) | HAS(VECTOR_SINGLE);
    struct arena *arena = naming->arena;

    add_document(naming, fact->rule);
    if (is_limit_on_alignment(deviation)) {
        add_word(naming, arena_printf(arena, "alignment-only-%u", deviation->observed_answer));
        return;
    }
    if (!fact->owner) {
        add_word(naming, standard_type_name(fact->standard));
    } else if (!type_is_record(fact->owner->type)) {
        struct texts words =
            leading_words(arena, type_own_traits(fact->owner->type) & ~vector_sizes);

        add_word(naming, words.count ? words.items[0] : construct_noun(arena, fact->owner));
    } else {
        add_word(naming, "record");
        add_words(naming, construct_words(arena, traits & ~HAS(UNION), RANK_SHAPE));
        /* Each attribute has its own way with a bit-field. */
        if (traits & bit_fields && traits & HAS(ALIGNED_TYPEDEF))
            add_word(naming, "typedef");
        else if (traits & bit_fields && traits & (HAS(ALIGNED_MEMBER) | HAS(PACKED)))
            add_word(naming, traits & HAS(ALIGNED_MEMBER) ? "aligned" : "packed");
    }
    add_word(naming, fact_kind_name(fact->kind));
}

/*
 * A tail call gives up its frame, so what goes wrong depends on where an argument lies, and not on
 * its type. A copy in that frame is lost under any convention.
 */
static void name_tail_call(struct naming *naming)
{
    const struct arg *arg = deviation_arg(naming->deviation);

    if (!arg->indirect) {
        add_abi(naming);
        add_convention(naming);
    }
    add_word(naming, "tail-call");
    add_word(naming, arg->indirect ? "argument-by-address" : "stack-argument");
}

/* Code that counts on more alignment than a record has been given crashes in an aligned move. */
static bool is_about_alignment(const struct deviation *deviation)
{
    const struct layout *layout = deviation_arg(deviation)->layout;
    trait_set raised = HAS(VECTOR) | HAS(VECTOR_WIDE) | HAS(ALIGNED_TYPEDEF) | HAS(ALIGNED_MEMBER) |
                       HAS(ALIGNED_RECORD);

    if (deviation->fault->kind == FAULT_POINTEE_ALIGN)
        return true;
    return deviation->kind == DEVIATION_CALL_CRASHES && deviation->fault->value >= 0 &&
           type_is_record(layout->type) && signature_traits(deviation->call->signature) & raised &&
           layout->align > target_pointer_size(deviation->call->target);
}

/* It is the caller that provides the memory, and the types matter only for their alignment. */
static void name_alignment(struct naming *naming)
{
    const struct deviation *deviation = naming->deviation;
    const struct arg *arg = deviation_arg(deviation);

    add_families(naming,
                 deviation->others ? PARTY(deviation->fault->run->caller) : deviation->parties);
    if (arg != naming->call->result) {
        add_abi(naming);
        add_manner(naming);
    }
    if (arg->declared->type->kind == TYPE_ALIGNED)
        add_word(naming, "typedef");
    add_word(naming, arg == naming->call->result ? "result-alignment" : "argument-alignment");
}

static void name_disagreement(struct naming *naming)
{
    const struct deviation *deviation = naming->deviation;
    const struct rule *rule = deviation->fault->rule;
    enum place_kind ours = deviation->observed.kind, theirs = deviation->expected.kind;
    bool is_one_family =
        compiler_families(naming->arena, naming->bench, deviation->fault->parties).count == 1;

    add_word(naming, "differ");
    if (deviation->kind == DEVIATION_LAYOUT) {
        name_layout(naming);
        return;
    }
    /* What no target's document covers is one question, wherever the answers put the value. */
    if (rule && rule->document != naming->call->convention->rules.stack->document) {
        add_document(naming, rule);
        add_construct(naming);
        return;
    }
    add_abi(naming);
    add_manner(naming);
    /* Each silence of a document is a question of its own. */
    if (rule && rule->unspecified)
        add_word(naming,
                 1 + (strrchr(rule->id, '.') ? strrchr(rule->id, '.') : strchr(rule->id, '/')));
    add_construct(naming);
    if (deviation->kind == DEVIATION_MOVED) {
        add_position(naming, deviation->value);
        add_word(naming, arena_printf(naming->arena, "%s-or-%s",
                                      place_word(is_one_family ? MIN(ours, theirs) : ours),
                                      place_word(is_one_family ? MAX(ours, theirs) : theirs)));
    }
}

static void add_registers(struct naming *naming)
{
    const struct deviation *deviation = naming->deviation;
    const struct place places[] = {deviation->expected, deviation->observed};

    for (unsigned i = 0; i < G_N_ELEMENTS(places); i++)
        if (places[i].kind == PLACE_INTEGER || places[i].kind == PLACE_FLOAT)
            add_word(naming, places[i].names.items[0]);
}

static void name_wrong_value(struct naming *naming)
{
    const struct deviation *deviation = naming->deviation;
    enum place_kind expected = deviation->expected.kind;
    const struct rule *rule = naming->call->args[deviation->value].rule;
    bool is_plain = !(signature_traits(naming->call->signature) & ~features_plain());
    bool is_misplaced = deviation->kind == DEVIATION_MOVED || deviation->kind == DEVIATION_SHIFTED;
    const char *how = deviation_name(naming->arena, deviation);

    /* Every ABI packs bytes into integer registers alike. */
    if (is_misplaced || is_plain || expected != PLACE_INTEGER ||
        naming->call->signature->variadic) {
        add_abi(naming);
        /* A platform may amend the document that it builds on. */
        if (rule && !(signature_traits(naming->call->signature) & MECHANISM_TRAITS))
            add_document(naming, rule);
    }
    add_construct(naming);
    /* With nothing rare in a case, only its registers tell one bug from another. */
    if (is_plain)
        add_registers(naming);
    if (is_misplaced)
        add_position(naming, deviation->value);
    if (deviation->kind == DEVIATION_MOVED)
        how = arena_printf(naming->arena, "%s-to-%s", place_word(expected),
                           place_word(deviation->observed.kind));
    if (deviation->kind == DEVIATION_SHIFTED && expected == PLACE_STACK)
        how = deviation_is_upward(deviation) ? "higher-on-stack" : "lower-on-stack";
    add_word(naming, how);
}

/* A callee that pops too much or too little crashes its caller, or costs it the values it kept. */
static bool is_bad_return(const struct deviation *deviation)
{
    const struct fault *fault = deviation->fault;

    if (deviation->kind == DEVIATION_CALL_CRASHES)
        return fault->value < 0;
    return deviation->kind == DEVIATION_OTHER &&
           (fault->kind == FAULT_LIVE || fault->kind == FAULT_STACK_POINTER);
}

/* A convention lowers all values in its own way, so there their types only supply a size. */
static void name_broken_call(struct naming *naming)
{
    const struct deviation *deviation = naming->deviation;
    bool has_convention = naming->call->signature->convention != CONVENTION_DEFAULT;

    if (has_convention && is_bad_return(deviation)) {
        add_abi(naming);
        add_convention(naming);
        add_word(naming, "bad-return");
        return;
    }
    if (has_convention && deviation->kind == DEVIATION_CORRUPTS_MEMORY) {
        add_convention(naming);
    } else {
        add_abi(naming);
        add_construct(naming);
    }
    if (deviation->kind == DEVIATION_OTHER && deviation->fault->value >= 0)
        add_position(naming, deviation->value);
    if (deviation->fault->kind == FAULT_EXTENSION && deviation->expected.kind == PLACE_STACK)
        add_word(naming, "stack");
    add_word(naming, deviation_name(naming->arena, deviation));
}

static void name_violation(struct naming *naming)
{
    const struct deviation *deviation = naming->deviation;

    switch (deviation->kind) {
    case DEVIATION_COMPILER_FAILS:
        add_construct(naming);
        add_word(naming, fault_kind_name(deviation->fault->kind));
        naming->hashed = deviation->detail;
        break;
    case DEVIATION_MISCOMPILED:
        add_construct(naming);
        add_word(naming, deviation->detail);
        break;
    case DEVIATION_LAYOUT:
        name_layout(naming);
        break;
    case DEVIATION_TAIL_CALL:
        name_tail_call(naming);
        break;
    case DEVIATION_CORRUPTS_MEMORY:
    case DEVIATION_CALL_CRASHES:
    case DEVIATION_OTHER:
        name_broken_call(naming);
        break;
    default:
        name_wrong_value(naming);
    }
}

static const char *finish(const struct naming *naming)
{
    g_autoptr(GRegex) odd = g_regex_new("[^a-z0-9_]+", 0, 0, NULL);
    g_autofree char *lower = g_ascii_strdown(texts_join(naming->arena, naming->words, " "), -1);
    g_autofree char *name = g_regex_replace_literal(odd, lower, -1, 0, "-", 0, NULL);
    g_autofree char *hash = g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, arena_printf(naming->arena, "%s|%s", lower, naming->hashed), -1);
    bool needs_hash = *naming->hashed || strlen(name) > LONGEST_NAME;
    int length = (int)MIN(strlen(name), needs_hash ? LONGEST_NAME - HASH_DIGITS - 1 : LONGEST_NAME);

    length -= name[length - 1] == '-';
    return arena_printf(naming->arena, "%.*s%s%.*s", length, name, needs_hash ? "-" : "",
                        needs_hash ? HASH_DIGITS : 0, hash);
}

/* NULL if no such rule is at work. A call's fault can show in any value after the one that has it.
 */
static const struct rule *rule_with_one_cause(const struct deviation *deviation)
{
    if (deviation->kind == DEVIATION_COMPILER_FAILS)
        return NULL;
    if (deviation->kind == DEVIATION_LAYOUT)
        return deviation->fact->rule->is_one_cause ? deviation->fact->rule : NULL;
    for (const struct arg *arg = deviation->call->args; arg <= deviation->call->result; arg++)
        for (unsigned i = arg->trail.count; i--;)
            if (arg->trail.rules[i]->is_one_cause)
                return arg->trail.rules[i];
    return NULL;
}

const char *cause_name(struct arena *arena, const struct examination *examination,
                       const struct deviation *deviation)
{
    struct naming naming = {arena, examination->batch->bench, deviation, deviation->call,
                            .hashed = ""};
    const struct rule *rule = rule_with_one_cause(deviation);

    if (deviation->fault->needs_neighbours) {
        /* Such a case is not reduced, so its types say nothing. */
        add_families(&naming, deviation->parties | deviation->others);
        add_manner(&naming);
        add_word(&naming, fault_kind_name(deviation->fault->kind));
        add_word(&naming, "beside-another-function");
        naming.hashed = deviation->detail;
    } else if (rule) {
        if (deviation->others)
            add_word(&naming, "differ");
        else
            add_families(&naming, deviation->parties);
        add_word(&naming, rule->id);
    } else if (is_about_alignment(deviation)) {
        name_alignment(&naming);
    } else if (deviation->others) {
        name_disagreement(&naming);
    } else {
        add_families(&naming, deviation->parties);
        name_violation(&naming);
    }
    return finish(&naming);
}
