/* The cases of a qualification: the suite, the corpus and the random run. */
#include "base/embedded.h"
#include "campaign/fuzz/expressible.h"
#include "campaign/qualify/parts.h"
#include "findings/store/case.h"
#include "findings/store/catalog.h"
#include "gen/generate.h"
#include "model/spellings.h"

const char *part_name(enum part part)
{
    static const char *const names[PART_COUNT] = {"suite", "corpus", "random"};

    return names[part];
}

/* Cases are numbered before --features leaves any out, so that an id always means the same. */
static void add_exercise(struct qualification *qualification, enum part part, unsigned index,
                         struct suite_case what, const struct saved_case *saved)
{
    if (!features_allow(qualification->order->features, what.signature))
        return;
    *ARENA_PUSH(qualification->arena, qualification->exercises, qualification->n_exercises) =
        (struct exercise){.id = arena_printf(qualification->arena, "%c%u",
                                             g_ascii_toupper(*part_name(part)), index + 1),
                          .part = part,
                          .what = what,
                          .saved = saved};
}

/* What went wrong under one ABI of a processor is worth trying under its others. */
static bool gather_corpus(struct qualification *qualification, GError **error)
{
    const struct target *target = qualification->order->bench->target;
    struct suite corpus = {.arena = qualification->arena, .target = target};

    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (!corpora_have_case(c_corpora(), file->path))
            continue;

        const struct saved_case *saved = case_parse(corpus.arena, file->path, file->text, error);
        unsigned index = corpus.count;

        if (!saved)
            return false;
        if (saved->target->machine->elf_machine != target->machine->elf_machine)
            continue;
        suite_add(&corpus, (struct suite_case){saved->signature, NULL,
                                               STYLE_BIT(STYLE_COPY) | STYLE_BIT(STYLE_WIDEN) |
                                                   STYLE_BIT(saved->style)});
        if (corpus.count > index)
            add_exercise(qualification, PART_CORPUS, index, corpus.cases[index], saved);
    }
    qualification->digests[PART_CORPUS] = suite_digest(&corpus);
    return true;
}

static void gather_random(struct qualification *qualification)
{
    const struct order *order = qualification->order;
    struct suite drawn = {qualification->arena, order->bench->target,
                          ARENA_NEW(qualification->arena, struct suite_case, order->count),
                          order->count};
    /* Another language's spellings mean nothing to a C compiler. */
    trait_set unspoken = SPELLING_TRAITS & ~features_drawn(order->bench, order->features);

    for (unsigned i = 0; i < drawn.count; i++) {
        const struct signature *signature = generate_signature(
            drawn.arena, drawn.target, order->features & ~unspoken, order->seed, i);

        drawn.cases[i] = (struct suite_case){signature, NULL, STYLE_BIT(style_draw(signature, i))};
        add_exercise(qualification, PART_RANDOM, i, drawn.cases[i], NULL);
    }
    qualification->digests[PART_RANDOM] = suite_digest(&drawn);
}

bool exercises_gather(struct qualification *qualification, GError **error)
{
    struct suite *suite = &qualification->suite;

    *suite = suite_for(qualification->arena, qualification->order->bench->target,
                       embedded_text(SUITE_CASES));
    qualification->digests[PART_SUITE] = suite_digest(suite);
    for (unsigned i = 0; i < suite->count; i++)
        add_exercise(qualification, PART_SUITE, i, suite->cases[i], NULL);
    if (!gather_corpus(qualification, error))
        return false;
    gather_random(qualification);
    return true;
}
