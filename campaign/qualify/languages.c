/*
 * A team that writes ISO C is not hurt by a deviation in an extension, so the verdict is also given
 * for each of three languages apart. This file also says what the compiler lacks, and which of the
 * features that were asked for did not run.
 */
#include "campaign/qualify/parts.h"
#include "model/cxx.h"

static const char *const names[LANGUAGE_COUNT] = {"ISO C", "Extensions", "C++"};

enum source_language language_needed(const struct signature *signature)
{
    /* An optimiser makes these of any C code. */
    trait_set optimisations = HAS(TAIL_CALL) | (feature_of(TRAIT_IPO) & ~HAS(IPO_METHOD));
    trait_set traits = signature_traits(signature);

    if (traits & (feature_of(TRAIT_CXX) | HAS(IPO_METHOD)))
        return LANGUAGE_CXX;
    for (unsigned i = 0; i <= signature->n_params; i++)
        if (!type_is_iso(signature_value(signature, i), ANY_EDITION))
            return LANGUAGE_EXTENSIONS;
    return traits & ~optimisations & ~edition_traits(ANY_EDITION) ? LANGUAGE_EXTENSIONS
                                                                  : LANGUAGE_ISO_C;
}

/* A case with an extension can reduce to ISO C, and then the deviation is one of both. */
static unsigned languages_of_finding(const struct qualification *qualification,
                                     const struct finding *finding)
{
    json_auto_t *json = json_loads(finding->signature, 0, NULL);
    const struct signature *reduced = signature_from_json(qualification->arena, json, NULL);
    unsigned languages = reduced ? LANGUAGE_BIT(language_needed(reduced)) : 0;

    for (unsigned i = 0; i < qualification->n_exercises; i++)
        if (texts_have(finding->found_in, qualification->exercises[i].id))
            languages |= LANGUAGE_BIT(language_needed(qualification->exercises[i].what.signature));
    return languages ? languages : ALL_LANGUAGES;
}

static json_t *describe(const struct qualification *qualification, enum source_language language)
{
    struct findings findings = qualification->report->findings;
    json_t *deviations = json_array();
    unsigned counts[STATUS_UNKNOWN] = {0}, n_open = 0;

    for (unsigned i = 0; i < qualification->n_exercises; i++)
        if (language_needed(qualification->exercises[i].what.signature) == language)
            counts[exercise_result(&qualification->exercises[i])]++;
    for (unsigned i = 0; i < findings.count; i++)
        if (languages_of_finding(qualification, findings.items[i]) & LANGUAGE_BIT(language)) {
            json_array_append_new(deviations, json_string(findings.items[i]->id));
            n_open += !findings.items[i]->known;
        }

    bool has_run = counts[STATUS_PASSED] || counts[STATUS_FAILED] || json_array_size(deviations);
    enum status verdict =
        has_run ? verdict_of(n_open, json_array_size(deviations),
                             qualification->languages_with_gaps & LANGUAGE_BIT(language))
                : STATUS_NOT_TESTED;

    return json_pack("{ss ss si si si so}", "name", names[language], "verdict",
                     status_name(verdict), "passed", counts[STATUS_PASSED], "failed",
                     counts[STATUS_FAILED], "skipped", counts[STATUS_SKIPPED], "deviations",
                     deviations);
}

void add_languages(struct qualification *qualification)
{
    for (unsigned language = 0; language < LANGUAGE_COUNT; language++)
        json_array_append_new(json_object_get(qualification->evidence, "languages"),
                              describe(qualification, language));
}

/* Each plain trait stands for itself, since `plain` would count as run without any floats. */
static trait_set group_of(enum trait trait)
{
    return TRAIT_BIT(trait) & features_plain() ? TRAIT_BIT(trait) : feature_of(trait);
}

static void add_missed(struct qualification *qualification, trait_set missed)
{
    struct arena *arena = qualification->arena;
    struct texts all = {0}, removable = {0};
    unsigned languages = 0;

    for (trait_set left = missed; left; left &= left - 1) {
        enum trait trait = traits_rarest(left);
        bool is_plain = TRAIT_BIT(trait) & features_plain();

        texts_add_once(arena, &all, is_plain ? trait_name(trait) : feature_name(trait));
        if (!is_plain)
            texts_add_once(arena, &removable, feature_name(trait));
        languages |= LANGUAGE_BIT(TRAIT_BIT(trait) & edition_traits(ANY_EDITION) ? LANGUAGE_ISO_C
                                  : TRAIT_BIT(trait) & feature_of(TRAIT_CXX)     ? LANGUAGE_CXX
                                                                             : LANGUAGE_EXTENSIONS);
    }
    add_gap(qualification, languages, "no case was run of what --features asks for: %s%s",
            texts_join(arena, all, ", "),
            removable.count ? arena_printf(arena,
                                           "; to leave out what the compiler or the target lacks, "
                                           "give --features %s,-%s",
                                           qualification->order->feature_list,
                                           texts_join(arena, removable, ",-"))
                            : "");
}

/* A compiler may have a type in C and not in C++, or in some sizes only. */
static const char *what_is_lacked(struct arena *arena, struct skip skip, trait_set run)
{
    bool is_partly = skip.trait != TRAIT_COUNT && run & TRAIT_BIT(skip.trait) &&
                     g_str_equal(skip.lacked, trait_name(skip.trait));

    return is_partly ? arena_printf(arena, "some uses of %s", skip.lacked) : skip.lacked;
}

void add_lacks(struct qualification *qualification)
{
    const struct order *order = qualification->order;
    json_t *lacks = json_object_get(qualification->evidence, "lacks");
    trait_set run = 0, asked = 0;

    if (order->feature_list)
        asked = features_asked(order->feature_list, target_lacks(order->bench->target));
    for (unsigned i = 0; i < qualification->n_exercises; i++)
        if (exercise_result(&qualification->exercises[i]) != STATUS_SKIPPED)
            run |= signature_traits(qualification->exercises[i].what.signature);
    for (unsigned i = 0; i < qualification->n_exercises; i++) {
        const struct exercise *exercise = &qualification->exercises[i];

        if (exercise_result(exercise) == STATUS_SKIPPED && exercise->skip.reason == SKIP_LACKS)
            count_in(lacks, what_is_lacked(qualification->arena, exercise->skip, run), 1);
    }
    for (; asked; asked &= asked - 1)
        if (!(run & group_of(traits_rarest(asked))))
            qualification->missed |= TRAIT_BIT(traits_rarest(asked));
    if (qualification->missed)
        add_missed(qualification, qualification->missed);
}
