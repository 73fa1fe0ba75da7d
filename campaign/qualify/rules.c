/* The matrix from each rule to its cases, and the reason for each rule that was not tested. */
#include "base/markup.h"
#include "campaign/qualify/parts.h"
#include "model/features.h"

/* What the suite could show of a rule, if the subject took all of its cases. */
struct reach {
    unsigned sides;
    bool has_passed;          /* one of those cases */
    const char *skipped;      /* why the first of those cases was not judged */
    bool is_lacked;           /* the subject lacks something in one of those cases */
    bool has_hole;            /* one was skipped for another reason */
    trait_set traits;         /* of those cases */
    unsigned languages;       /* likewise */
    bool by_extensions;       /* a case reaches it that the chosen edition of C does not have */
    bool by_other_options;    /* a case with the chosen features reaches it under them */
    trait_set other_features; /* of the plainest case that reaches it only with those */
};

/* What the cases did show. */
struct showing {
    unsigned passed[2], at_boundary;
    unsigned failed;    /* with a fault that is about this rule */
    unsigned set_aside; /* they failed through another rule, and say nothing of this one */
    unsigned sides;     /* in cases that passed */
};

struct matrix {
    struct qualification *qualification;
    GPtrArray *rules;
    struct reach *reaches;
    unsigned languages_missed;
};

static struct reach *reach_of(const struct matrix *matrix, const struct rule *rule)
{
    unsigned index;

    return g_ptr_array_find(matrix->rules, rule, &index) ? &matrix->reaches[index] : NULL;
}

static trait_set features_with(trait_set traits)
{
    trait_set features = 0;

    for (unsigned trait = 0; trait < TRAIT_COUNT; trait++)
        if (traits & ~features_plain() & TRAIT_BIT(trait))
            features |= feature_of(trait);
    return features;
}

/* Of features other than plain, which features_describe() puts first. */
static const char *names_of(struct arena *arena, trait_set features)
{
    g_autofree char *list = features_describe(features);
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    g_autofree char *joined = g_strjoinv(", ", names + 1);

    return arena_strdup(arena, joined);
}

static void note_reach(const struct matrix *matrix, const struct signature *signature,
                       const struct exercise *exercise, unsigned options)
{
    const struct order *order = matrix->qualification->order;
    g_autoptr(Arena) arena = arena_new();
    const struct call *call = classify(arena, order->bench->target, options, signature, NULL);
    struct trail rules = call ? rules_in_reach(call) : (struct trail){0};
    trait_set traits = signature_traits(signature);

    for (unsigned i = 0; i < rules.count; i++) {
        struct reach *reach = reach_of(matrix, rules.rules[i]);

        if (!reach)
            continue;
        if (!exercise) {
            trait_set others = features_with(traits & ~order->features);

            reach->by_extensions |= !others;
            if (others && (!reach->other_features || !(others & ~reach->other_features)))
                reach->other_features = others;
        } else if (options != order->bench->toolchains[SUBJECT].options) {
            reach->by_other_options = true;
        } else {
            reach->sides |= call_silence(call) ? SIDE_BIT(SIDE_CALLER) : BOTH_SIDES;
            reach->has_passed |=
                exercise->is_judged && !exercise->skip.reason && !exercise->has_failed;
            reach->skipped = reach->skipped ? reach->skipped : skip_text(exercise->skip);
            reach->is_lacked |= exercise->skip.reason == SKIP_LACKS;
            reach->has_hole |= exercise->skip.reason && exercise->skip.reason != SKIP_LACKS;
            reach->traits |= traits;
            reach->languages |= LANGUAGE_BIT(language_needed(signature));
        }
    }
}

static void survey_suite(const struct matrix *matrix)
{
    const struct qualification *qualification = matrix->qualification;
    const struct bench *bench = qualification->order->bench;
    const struct exercise *next = qualification->exercises;
    unsigned sets[MOST_OPTION_SETS + 1], n_sets = option_sets(bench->target, sets);

    sets[n_sets++] = bench->toolchains[SUBJECT].options;
    for (unsigned i = 0; i < qualification->suite.count; i++) {
        const struct signature *signature = qualification->suite.cases[i].signature;
        bool is_chosen = features_allow(qualification->order->features, signature);

        for (unsigned k = 0; k < n_sets; k++)
            note_reach(matrix, signature, is_chosen ? next : NULL, sets[k]);
        next += is_chosen;
    }
}

static struct showing list_cases(const struct qualification *qualification, const struct rule *rule,
                                 json_t *ids)
{
    struct showing showing = {0};

    for (unsigned i = 0; i < qualification->n_exercises; i++) {
        const struct exercise *exercise = &qualification->exercises[i];

        if (!trail_has(&exercise->rules, rule) || (exercise->skip.reason && !exercise->has_failed))
            continue;
        if (exercise->has_failed && !trail_has(&exercise->broken, rule)) {
            showing.set_aside++;
            continue;
        }
        json_array_append_new(ids, json_string(exercise->id));
        showing.failed += exercise->has_failed;
        if (exercise->has_failed)
            continue;
        showing.sides |= exercise->sides;
        showing.at_boundary += exercise->what.boundary != NULL;
        for (unsigned side = SIDE_CALLER; side <= SIDE_CALLEE; side++)
            showing.passed[side] += exercise->sides >> side & 1;
    }
    return showing;
}

struct standing_of_rule {
    enum status status;
    const char *reason;
};

#define STANDING(status, ...) ((struct standing_of_rule){status, arena_printf(arena, __VA_ARGS__)})

/* For a rule that no case of the suite reaches with these features and options. */
static struct standing_of_rule unreached(struct arena *arena, const struct order *order,
                                         const struct rule *rule, const struct reach *reach)
{
    if (reach->by_other_options)
        return STANDING(STATUS_OTHER_OPTIONS, "only code built with other options comes under it");
    if (reach->other_features)
        return STANDING(STATUS_OTHER_FEATURES, "not chosen: %s",
                        names_of(arena, reach->other_features));
    if (reach->by_extensions)
        return STANDING(STATUS_OTHER_FEATURES, "not chosen: extensions of ISO C");
    if (rule->needs && !(rule->needs & ~target_lacks(order->bench->target)))
        return STANDING(STATUS_OTHER_TARGETS,
                        "this target has no type or call that comes under it");
    return STANDING(rule->unspecified ? STATUS_UNSPECIFIED : STATUS_NOT_EXERCISED,
                    "the suite has no case for it");
}

static struct standing_of_rule silent(struct arena *arena, const struct order *order,
                                      const struct reach *reach, const struct showing *showing)
{
    if (showing->sides)
        return STANDING(STATUS_UNSPECIFIED,
                        "the document is silent, so the compiler was only tried against itself%s",
                        order->bench->n_toolchains > 1 ? " and the references" : "");
    if (reach->skipped)
        return STANDING(STATUS_UNSPECIFIED,
                        "the document is silent, and its cases were skipped: %s", reach->skipped);
    return STANDING(STATUS_UNSPECIFIED, "the document is silent, and no case that passed shows it");
}

static bool depends_on_optimiser(const struct rule *rule)
{
    return rule->proof || rule->needs & HAS(TAIL_CALL);
}

static struct standing_of_rule standing_of(const struct qualification *qualification,
                                           const struct rule *rule, const struct reach *reach,
                                           const struct showing *showing)
{
    struct arena *arena = qualification->arena;
    unsigned wanted = reach->sides ? reach->sides : BOTH_SIDES;
    struct findings findings = qualification->report->findings;
    bool is_cited = false, is_open = false;

    for (unsigned i = 0; i < findings.count; i++)
        if (g_str_equal(findings.items[i]->rule, rule->id)) {
            is_cited = true;
            is_open |= !findings.items[i]->known;
        }
    if (is_cited)
        return (struct standing_of_rule){is_open ? STATUS_DEVIATES : STATUS_ACCEPTED, NULL};
    if (!rule->unspecified && !(wanted & ~showing->sides))
        return (struct standing_of_rule){showing->failed ? STATUS_PASSED_IN_PART : STATUS_PASSED,
                                         NULL};
    if (!reach->sides && !showing->sides)
        return unreached(arena, qualification->order, rule, reach);
    if (rule->unspecified)
        return silent(arena, qualification->order, reach, showing);
    if (showing->failed || showing->set_aside)
        return STANDING(STATUS_HIDDEN, "its cases fail through deviations from other rules");
    if (reach->has_passed && depends_on_optimiser(rule))
        return STANDING(STATUS_OTHER_OPTIONS,
                        "with these options the compiler did not make the optimisation that it "
                        "is about");
    if (reach->has_passed && rule->variants == WHERE_CITED)
        return STANDING(STATUS_OTHER_OPTIONS, "with these options the compiler has no such type");
    if (reach->is_lacked && !reach->has_hole && !(reach->traits & qualification->missed))
        return STANDING(STATUS_LACKED, "the compiler %s", reach->skipped);
    if (reach->skipped)
        return STANDING(STATUS_NOT_EXERCISED, "its cases were skipped: %s", reach->skipped);
    return STANDING(STATUS_NOT_EXERCISED, "none of its cases passed on both sides of the call");
}

static void add_rule(struct matrix *matrix, const struct rule *rule)
{
    struct qualification *qualification = matrix->qualification;
    const struct reach *reach = reach_of(matrix, rule);
    json_t *ids = json_array();
    struct showing showing = list_cases(qualification, rule, ids);
    struct standing_of_rule standing = standing_of(qualification, rule, reach, &showing);

    if (standing.status == STATUS_NOT_EXERCISED)
        matrix->languages_missed |= reach->languages ? reach->languages : ALL_LANGUAGES;
    json_array_append_new(
        json_object_get(qualification->evidence, "rules"),
        json_pack("{ss ss ss ss ss ss* si si si si si so}", "id", rule->id, "document",
                  rule->document->title, "section", rule->section, "text", rule->text, "status",
                  status_name(standing.status), "reason", standing.reason, "caller",
                  showing.passed[SIDE_CALLER], "callee", showing.passed[SIDE_CALLEE], "boundary",
                  showing.at_boundary, "failed", showing.failed, "set_aside", showing.set_aside,
                  "cases", ids));

    json_t *documents = json_object_get(qualification->evidence, "documents");

    if ((reach->sides || reach->by_other_options || json_array_size(ids) || !standing.reason) &&
        !list_find(documents, "title", rule->document->title))
        json_array_append_new(documents,
                              json_pack("{ss ss ss}", "title", rule->document->title, "revision",
                                        rule->document->revision, "url", rule->document->url));
}

void add_rules(struct qualification *qualification)
{
    const struct order *order = qualification->order;
    g_autoptr(GPtrArray) rules = target_rules(order->bench->target);
    struct matrix matrix = {qualification, rules,
                            ARENA_NEW(qualification->arena, struct reach, rules->len), 0};

    survey_suite(&matrix);
    for (unsigned i = 0; i < rules->len; i++)
        add_rule(&matrix, rules->pdata[i]);

    unsigned missed = status_count(json_object_get(qualification->evidence, "rules"), "status",
                                   STATUS_NOT_EXERCISED);

    if (missed)
        add_gap(qualification, matrix.languages_missed,
                "%s that the chosen features reach could not be exercised",
                text_count(qualification->arena, missed, "rule"));
}
