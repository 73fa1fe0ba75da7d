#include "findings/triage/precedents.h"

#include "model/json.h"

#include <string.h>

/* One batch of precedents. It lies in its own arena. */
struct round {
    struct arena *arena;
    const void *owner; /* NULL if it is kept to the end */
    struct precedent **tried;
    unsigned count;
};

void precedents_add(struct precedents *precedents, const struct finding *stored, bool is_accepted)
{
    struct arena *arena = precedents->arena;
    json_auto_t *json = json_loads(stored->signature, 0, NULL);
    struct precedent precedent = {.id = arena_strdup(arena, stored->id),
                                  .signature = json ? signature_from_json(arena, json, NULL) : NULL,
                                  .is_accepted = is_accepted};
    g_autoptr(Arena) scratch = arena_new();
    struct key key;

    if (!precedent.signature ||
        !classify(scratch, precedents->tester.bench->target, 0, precedent.signature, NULL))
        return;
    for (unsigned style = 0; style < STYLE_COUNT; style++)
        if (texts_have(stored->styles, style_name(style)) &&
            style_applies(style, precedent.signature))
            precedent.styles |= STYLE_BIT(style);
    for (unsigned i = 0; i < stored->keys.count; i++)
        if (key_from_text(stored->keys.items[i], &key))
            *ARENA_PUSH(arena, precedent.keys, precedent.n_keys) = key;
    if (precedent.styles)
        *ARENA_PUSH(arena, precedents->items, precedents->count) = precedent;
}

void finding_keep_case(struct arena *arena, struct finding *finding,
                       const struct examination *examination)
{
    const struct batch *batch = examination->batch;
    json_auto_t *json = signature_to_json(examination->test->signature);
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    party_set shown = 0;

    /* Its signature alone would pass. */
    if (examination->fault->needs_neighbours)
        return;
    finding->signature = arena_strdup(arena, text);
    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (const struct fault *fault = test->judgement.faults;
             fault < test->judgement.faults + test->judgement.n_faults; fault++) {
            struct failure failure = {test->signature, test->style, symptom_of(fault)};

            if (fault->parties & ~examination->affected ||
                !g_str_equal(fault_id(batch, test, fault), examination->id))
                continue;
            texts_add_once(arena, &finding->keys,
                           key_to_text(batch->arena, failure_key(batch->bench, &failure)));
            if (fault->parties & ~shown)
                texts_add_once(arena, &finding->styles, style_name(test->style));
            shown |= fault->parties;
        }
}

static bool may_fit(const struct precedents *precedents, const struct precedent *precedent,
                    const struct failure *failure, struct key own)
{
    const struct bench *bench = precedents->tester.bench;
    unsigned culprit;

    for (unsigned i = 0; i < precedent->n_keys; i++) {
        struct key key = precedent->keys[i];

        if (key_may_fit(key, bench, failure, &culprit) || keys_equal(key, own))
            return true;
    }
    return false;
}

/* A compiler that crashes or hangs on one signature makes a whole batch slow. */
static bool is_cheap(const struct precedent *precedent)
{
    return precedent->n_keys &&
           (g_str_equal(precedent->keys->verdict, verdict_kind_name(VIOLATION)) ||
            g_str_equal(precedent->keys->verdict, verdict_kind_name(DISAGREEMENT)));
}

static bool is_needed(const struct precedents *precedents, const struct precedent *precedent,
                      const struct failure *failures, const struct key *keys, unsigned count)
{
    if (precedents->tries_accepted_together && precedent->is_accepted && is_cheap(precedent))
        return true;
    for (unsigned i = 0; i < count; i++)
        if (may_fit(precedents, precedent, &failures[i], keys[i]))
            return true;
    return false;
}

static void keep_outcome(struct precedent *precedent, const struct examination *examination,
                         bool is_as_stored)
{
    precedent->fails = true;
    precedent->verdict = examination->fault->verdict;
    precedent->kind = examination->fault->kind;
    precedent->affected = examination->affected;
    memcpy(precedent->against, examination->against, sizeof precedent->against);
    precedent->is_as_stored = is_as_stored;
    precedent->examination = examination;
}

/* Each gets its own stretch of the batch's tests. */
static bool read_outcomes(struct precedents *precedents, const struct batch *batch,
                          const struct round *round, GError **error)
{
    struct arena *arena = round->arena;
    struct examination *all = ARENA_NEW(arena, struct examination, round->count);
    struct examination **failing = ARENA_NEW(arena, struct examination *, round->count);
    bool *is_as_stored = ARENA_NEW(arena, bool, round->count);
    struct test *next = batch->tests;
    unsigned n_failing = 0;

    for (unsigned i = 0; i < round->count; i++) {
        struct batch *own = arena_copy(arena, batch, sizeof *batch);

        own->tests = next;
        own->n_tests = (unsigned)__builtin_popcount(round->tried[i]->styles);
        next += own->n_tests;
        if (examination_gather(&all[i], own, round->tried[i]->id, bench_everyone(batch->bench)))
            failing[n_failing++] = &all[i];
    }
    if (n_failing &&
        !precedents->compare(precedents->data, arena, failing, n_failing, is_as_stored, error))
        return false;
    for (unsigned i = 0; i < n_failing; i++)
        keep_outcome(round->tried[failing[i] - all], failing[i], is_as_stored[i]);
    for (unsigned i = 0; i < round->count; i++)
        round->tried[i]->is_tried = true;
    return true;
}

bool precedents_try(struct precedents *precedents, const void *owner,
                    const struct failure *failures, unsigned count, GError **error)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&precedents->lock);
    g_autoptr(Arena) arena = arena_new();
    struct batch batch = tester_batch(&precedents->tester, arena);
    struct round round = {.arena = arena, .owner = owner};
    g_autofree struct key *keys = g_new(struct key, count);

    for (unsigned i = 0; i < count; i++)
        keys[i] = failure_key(batch.bench, &failures[i]);
    batch.limits_memory = true;
    for (struct precedent *each = precedents->items;
         count && each < precedents->items + precedents->count; each++) {
        if (each->is_tried || !is_needed(precedents, each, failures, keys, count))
            continue;
        *ARENA_PUSH(arena, round.tried, round.count) = each;
        round.owner = each->is_accepted ? NULL : round.owner;
        for (unsigned style = 0; style < STYLE_COUNT; style++)
            if (each->styles & STYLE_BIT(style))
                *ARENA_PUSH(arena, batch.tests, batch.n_tests) =
                    (struct test){.signature = each->signature,
                                  .style = style,
                                  .wanted = bench_everyone(batch.bench)};
    }
    if (!round.count)
        return true;
    precedents->rounds = g_slist_prepend(precedents->rounds,
                                         arena_copy(g_steal_pointer(&arena), &round, sizeof round));
    return precedents->tester.run(&batch, error) &&
           read_outcomes(precedents, &batch, &round, error);
}

static void round_free(void *data)
{
    struct round *round = data;

    for (unsigned i = 0; i < round->count; i++)
        round->tried[i]->examination = NULL;
    arena_free(round->arena);
}

void precedents_release(struct precedents *precedents, const void *owner)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&precedents->lock);

    for (GSList *link = precedents->rounds; link; link = link->next)
        if (((const struct round *)link->data)->owner == owner)
            round_free(g_steal_pointer(&link->data));
    precedents->rounds = g_slist_remove_all(precedents->rounds, NULL);
}

void precedents_clear(struct precedents *precedents)
{
    g_slist_free_full(precedents->rounds, round_free);
    g_mutex_clear(&precedents->lock);
    arena_free(precedents->arena);
}

/*
 * An accepted case that now fails in another way is news, and still the best case for its keys. A
 * case of the catalog that does so has met some other bug, and says nothing of that one's keys.
 */
static bool explains(const struct precedent *precedent, const struct symptom *symptom)
{
    return precedent->fails && (precedent->is_as_stored || precedent->is_accepted) &&
           parties_explained(precedent->verdict, precedent->against, symptom);
}

const struct precedent *precedent_for(struct precedents *precedents, const struct failure *failure)
{
    struct key key = failure_key(precedents->tester.bench, failure);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&precedents->lock);

    for (const struct precedent *each = precedents->items;
         each < precedents->items + precedents->count; each++)
        for (unsigned i = 0; i < each->n_keys; i++)
            if (keys_equal(each->keys[i], key) && explains(each, &failure->symptom))
                return each;
    return NULL;
}

struct guess precedent_guess(struct precedents *precedents, const struct failure *failure,
                             const struct precedent *but)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&precedents->lock);
    struct guess best = {0};
    unsigned culprit;

    for (const struct precedent *each = precedents->items;
         each < precedents->items + precedents->count; each++)
        for (unsigned i = 0; explains(each, &failure->symptom) && i < each->n_keys; i++)
            if (each != but &&
                (!best.precedent ||
                 traits_count(each->keys[i].needs) > traits_count(best.key.needs)) &&
                key_may_fit(each->keys[i], precedents->tester.bench, failure, &culprit))
                best = (struct guess){each, each->keys[i], culprit};
    return best;
}
