/*
 * Reducing a failure costs as much as testing some fifty signatures, so only one failure of each
 * kind is reduced. What becomes of a failure must still not depend on how a run is split.
 *
 * 1. Each hit is narrowed, which gives it a key (hits.h, narrow.h).
 * 2. If a precedent has that key, the hit counts for that one's finding (precedents.h).
 * 3. Otherwise its key and toolchains name a bucket. The hit of the lowest rank in a bucket is
 *    reduced, and the others count for what comes of that. On its way a reduction may reach the key
 *    of a precedent, or the bucket of a lower hit, and then ends there.
 * 4. A share of the hits, chosen by their hash, is reduced from the start as well. That shows how
 *    often a key misleads, and finds the bugs that it hid.
 *
 * Say that hits 7 and 31 have one bucket. A whole run reduces hit 7 alone. Of two shards, each
 * reduces its own, and they may end in different ids. So every finding keeps its claims: the rank
 * of the hit that it came from, and the buckets on the way. Hit 7 has the lower claim to the
 * bucket, and a merge leaves out a finding that has only the claim of hit 31 (findings/claims.h).
 */
#include "findings/triage/triage.h"

#include "findings/claims.h"
#include "findings/triage/ahead.h"
#include "findings/triage/alone.h"
#include "findings/triage/reduce.h"

struct bucket {
    int64_t rank;
    struct findings findings;
};

/* The search for the findings behind one lead. */
struct search {
    struct triage *triage;
    struct hit_queue *queue;
    const struct hit *hit;
    struct arena *arena;
    party_set eligible;
    GHashTable *followed; /* the cases whose side effects have been searched */
    GError **error;
};

/* One reduction's way, and its end. */
struct descent {
    party_set parties;  /* of the whole lead */
    bool trusts_keys;   /* it ends at the key of a precedent or a bucket */
    struct claim claim; /* with the buckets so far */
    struct findings findings;
    const struct reduced_case *reduced; /* NULL if it ended in a bucket */
};

static void add_once(struct arena *arena, struct findings *findings, struct finding *finding)
{
    if (finding && !findings_find(*findings, finding->id))
        findings_add(arena, findings, finding);
}

/* True if a lower hit has the failure's bucket, whose findings are then the descent's. */
static bool joins_bucket(const struct search *search, struct descent *descent,
                         const struct failure *failure)
{
    const char *name =
        bucket_name(search->arena, search->triage->tester.bench, descent->parties, failure);
    const struct bucket *bucket = g_hash_table_lookup(search->triage->buckets, name);

    if (!g_str_equal(name, descent->claim.bucket))
        texts_add_once(search->arena, &descent->claim.passed, name);
    if (!bucket || bucket->rank >= descent->claim.rank)
        return false;
    for (unsigned i = 0; i < bucket->findings.count; i++)
        add_once(search->arena, &descent->findings, bucket->findings.items[i]);
    return true;
}

static bool end_in(const struct search *search, struct descent *descent,
                   const struct reduced_case *reduced, const struct symptom *symptom)
{
    /* The case may well fail in other toolchains. That does not explain this one's failure. */
    if (reduced && case_explains(reduced, symptom)) {
        descent->reduced = reduced;
        add_once(search->arena, &descent->findings, reduced->finding);
    }
    return reduced != NULL;
}

/* Leaves the descent without findings if the reduced case does not fail again. */
static bool descend(const struct search *search, struct outcomes *outcomes, struct descent *descent,
                    struct failure failure)
{
    struct triage *triage = search->triage;

    for (bool is_minimal = false; !is_minimal;) {
        if (!precedents_try(&triage->precedents, search->queue, &failure, descent->trusts_keys,
                            search->error))
            return false;

        const struct precedent *precedent = precedent_for(&triage->precedents, &failure);

        /* A precedent's own case has been through the last round, which is the longest. */
        if (precedent &&
            (descent->trusts_keys || signature_equal(precedent->signature, failure.signature)))
            return end_in(
                search, descent,
                case_of_precedent(&triage->cases, precedent, search->eligible, search->error),
                &failure.symptom);
        if (descent->trusts_keys && joins_bucket(search, descent, &failure))
            return true;
        if (!reduce_once(outcomes, search->arena, triage->tester.bench, &failure, &is_minimal,
                         search->error))
            return false;
    }
    return end_in(search, descent,
                  case_of_failure(&triage->cases, &failure, search->eligible, search->error),
                  &failure.symptom);
}

static void credit(const struct search *search, struct origin *origin, struct finding *finding)
{
    struct triage *triage = search->triage;

    if (findings_find(origin->credited, finding->id))
        return;
    findings_add(search->queue->arena, &origin->credited, finding);
    /* The calls of one variadic function can lie in two batches. */
    if (texts_have(finding->found_in, origin->name))
        return;
    if (++finding->hits <= MOST_ORIGINS_LISTED || triage->names_all)
        texts_add(triage->cases.arena, &finding->found_in, origin->name);
}

/* With the key that led to them, a later run can count such a hit for them at once. */
static void stake_claim(const struct search *search, const struct descent *descent,
                        const struct failure *start, struct origin *origin)
{
    struct arena *arena = search->triage->cases.arena;

    for (unsigned i = 0; i < descent->findings.count; i++) {
        struct finding *finding = descent->findings.items[i];

        finding_add_claim(arena, finding, descent->claim);
        if (start)
            texts_add_once(
                arena, &finding->keys,
                key_to_text(search->arena, failure_key(search->triage->tester.bench, start)));
        credit(search, origin, finding);
    }
}

static struct descent branch_of(const struct search *search, const struct descent *from,
                                party_set parties)
{
    struct descent branch = {.parties = parties,
                             .trusts_keys = !search->triage->reduces_all,
                             .claim = {.rank = from->claim.rank, .bucket = ""}};

    if (*from->claim.bucket)
        texts_add(search->arena, &branch.claim.passed, from->claim.bucket);
    for (unsigned i = 0; i < from->claim.passed.count; i++)
        texts_add(search->arena, &branch.claim.passed, from->claim.passed.items[i]);
    return branch;
}

/* A reduced case can show other faults too. Each is reduced in turn, under the same claim. */
static bool follow_side_effects(const struct search *search, const struct descent *from)
{
    const struct reduced_case *reduced = from->reduced;

    if (!reduced || search->triage->keeps_to_origins ||
        !g_hash_table_add(search->followed, (void *)reduced))
        return true;

    struct origin origin = {
        .name = arena_printf(search->arena, "the case of %s", reduced->finding->id)};

    for (const struct side_effect *effect = reduced->side_effects;
         effect < reduced->side_effects + reduced->n_side_effects; effect++) {
        const struct reduced_case *last = NULL;

        for (const struct failure *each = effect->failures; each < effect->failures + effect->count;
             each++) {
            struct descent descent = branch_of(search, from, effect->parties);

            if (last && case_explains(last, &each->symptom))
                continue;
            if (!descend(search, search->triage->outcomes, &descent, *each))
                return false;
            stake_claim(search, &descent, descent.trusts_keys ? each : NULL, &origin);
            if (!follow_side_effects(search, &descent))
                return false;
            last = descent.reduced;
        }
    }
    return true;
}

/* Ends the descent if the hit passes alone, and fails beside some tests of its batch. */
static bool blame_neighbours(const struct search *search, struct descent *descent,
                             const struct failure *failure)
{
    const struct hit *hit = search->hit;
    struct triage *triage = search->triage;
    struct batch settings = tester_batch(&triage->tester, search->arena);
    struct test test = {.signature = failure->signature,
                        .style = failure->style,
                        .wanted = failure->symptom.parties};
    enum verdict_kind verdict = failure->symptom.verdict;

    if (hit->batch.count < 2 || (verdict != VIOLATION && verdict != DISAGREEMENT))
        return true;
    for (unsigned i = 0; i < hit->batch.count; i++)
        if (i != hit->place)
            *ARENA_PUSH(search->arena, test.neighbours.items, test.neighbours.count) =
                (struct neighbour){hit->batch.items[i].signature, hit->batch.items[i].style,
                                   i < hit->place};
    if (!neighbours_narrow(triage->tester.run, &settings, &test, search->error))
        return false;
    if (!test.neighbours.count)
        return true;

    const struct reduced_case *blamed =
        case_of_neighbours(&triage->cases, test, search->eligible, search->error);

    if (blamed && blamed->finding) {
        /* Nothing in its signature is to blame, so its key says nothing. */
        descent->claim = (struct claim){.rank = descent->claim.rank, .bucket = ""};
        add_once(search->arena, &descent->findings, blamed->finding);
    }
    return blamed != NULL;
}

/*
 * A failure that narrowing has kept has shown again, in other company. Any other may be due to its
 * neighbours. And if a reduced case does not fail again, its candidates may have misled each other.
 */
static bool investigate(const struct search *search, struct descent *descent,
                        const struct narrowing *narrowing)
{
    struct triage *triage = search->triage;
    const struct failure *original = &narrowing->original;
    bool starts_narrowed = descent->trusts_keys && !triage->keeps_to_origins &&
                           narrowing->narrowed.signature != original->signature;

    if (starts_narrowed && !descend(search, triage->outcomes, descent, narrowing->narrowed))
        return false;
    if (!descent->findings.count && !blame_neighbours(search, descent, original))
        return false;
    if (!descent->findings.count && !starts_narrowed &&
        !descend(search, triage->outcomes, descent, *original))
        return false;
    if (descent->findings.count || original->symptom.kind == FAULT_TIMEOUT)
        return true;

    g_autoptr(Outcomes) apart = outcomes_new(triage->tester, true);

    return descend(search, apart, descent, *original);
}

/* Reduces the lead's first symptom, and any other that this does not explain. */
static bool reduce_lead(const struct search *search, const struct lead *lead, const char *bucket,
                        struct findings *findings)
{
    struct origin *origin = lead->hit->origin;
    const struct reduced_case *last = NULL;

    for (unsigned i = 0; i < lead->count; i++) {
        const struct narrowing *narrowing = lead->narrowings[i];
        struct descent descent = {.parties = lead->parties,
                                  .trusts_keys = *bucket,
                                  .claim = {.rank = origin->rank, .bucket = bucket}};

        if (last && case_explains(last, &narrowing->narrowed.symptom))
            continue;
        if (!investigate(search, &descent, narrowing))
            return false;
        /* A repair was never supplied, so nothing is left open if that passes by itself. */
        search->queue->unconfirmed += !descent.findings.count && !lead->hit->n_repairs;
        stake_claim(search, &descent, *descent.claim.bucket ? &narrowing->narrowed : NULL, origin);
        if (!follow_side_effects(search, &descent))
            return false;
        for (unsigned k = 0; k < descent.findings.count; k++)
            add_once(search->arena, findings, descent.findings.items[k]);
        last = descent.reduced;
    }
    return true;
}

static void note_buckets(struct triage *triage, struct finding *finding)
{
    struct arena *arena = triage->cases.arena;

    for (const struct claim *claim = finding->claims; claim < finding->claims + finding->n_claims;
         claim++) {
        if (!*claim->bucket)
            continue;

        struct bucket *bucket = g_hash_table_lookup(triage->buckets, claim->bucket);

        if (!bucket) {
            bucket = ARENA_NEW(arena, struct bucket, 1);
            bucket->rank = claim->rank;
            g_hash_table_insert(triage->buckets, (void *)claim->bucket, bucket);
        }
        add_once(arena, &bucket->findings, finding);
    }
}

/* Sets `findings` to those that the lead's key stands for. */
static bool settle_by_key(const struct search *search, const struct lead *lead,
                          struct findings *findings)
{
    struct triage *triage = search->triage;
    const struct narrowing *first = *lead->narrowings;
    struct origin *origin = lead->hit->origin;

    if (first->precedent) {
        struct descent descent = {.claim = {.rank = origin->rank, .bucket = ""}};

        if (!end_in(search, &descent,
                    case_of_precedent(&triage->cases, first->precedent, search->eligible,
                                      search->error),
                    &first->narrowed.symptom))
            return false;
        stake_claim(search, &descent, NULL, origin);
        *findings = descent.findings;
        if (findings->count)
            return follow_side_effects(search, &descent);
    }

    const char *name = first->precedent ? ""
                                        : bucket_name(search->arena, search->triage->tester.bench,
                                                      lead->parties, &first->narrowed);
    const struct bucket *bucket = g_hash_table_lookup(triage->buckets, name);

    if (bucket)
        *findings = bucket->findings;
    else if (!reduce_lead(search, lead, name, findings))
        return false;
    for (unsigned i = 0; i < findings->count; i++) {
        credit(search, origin, findings->items[i]);
        if (!bucket)
            note_buckets(triage, findings->items[i]);
    }
    return true;
}

/*
 * Narrowing may take a disagreement on an open type to another convention, and so to another key.
 * With the key as it was met, a later run need not narrow such a hit.
 */
static void keep_key_as_met(const struct search *search, const struct narrowing *narrowing,
                            struct findings findings)
{
    const struct bench *bench = search->triage->tester.bench;
    const struct signature *met = narrowing->original.signature;
    struct key key = failure_key(bench, &narrowing->original);
    const struct rule *rule = target_find_rule(bench->target, key.rule);

    if (findings.count != 1 || narrowing->original.symptom.verdict != DISAGREEMENT || !rule ||
        !rule->unspecified || narrowing->narrowed.signature->convention == met->convention ||
        !(narrowing->needs & ~features_plain()))
        return;
    key.needs = narrowing->needs | convention_traits(met->convention);
    texts_add_once(search->triage->cases.arena, &findings.items[0]->keys,
                   key_to_text(search->arena, key));
}

/* A hang is left out, as each step of its reduction costs a whole time limit. */
static bool is_audited(const struct search *search, const struct lead *lead, struct findings by_key)
{
    const struct failure *failure = &(*lead->narrowings)->original;
    bool is_known = by_key.count > 0;
    g_autofree char *digest = g_compute_checksum_for_string(
        G_CHECKSUM_SHA1, signature_spell(search->arena, failure->signature, "f"), -1);

    for (unsigned i = 0; i < by_key.count; i++)
        is_known &= by_key.items[i]->known;

    unsigned share = is_known ? search->triage->audit_share_of_known : search->triage->audit_share;

    digest[8] = '\0';
    return failure->symptom.kind != FAULT_TIMEOUT &&
           g_ascii_strtoull(digest, NULL, 16) % share == 0;
}

static bool have_cause_of(struct findings findings, const struct finding *finding)
{
    for (unsigned i = 0; i < findings.count; i++)
        if (g_str_equal(findings.items[i]->cause, finding->cause))
            return true;
    return false;
}

static bool settle(const struct search *search, const struct lead *lead)
{
    struct triage *triage = search->triage;
    struct findings by_key = {0}, own = {0};
    bool is_elsewhere = false;

    if (triage->reduces_all)
        return reduce_lead(search, lead, "", &own);
    if (!settle_by_key(search, lead, &by_key))
        return false;
    if (!triage->audit_share)
        return true;
    keep_key_as_met(search, *lead->narrowings, by_key);
    triage->audit.absorbed++;
    if (!is_audited(search, lead, by_key))
        return true;
    g_hash_table_remove_all(search->followed);
    if (!reduce_lead(search, lead, "", &own))
        return false;
    for (unsigned i = 0; i < own.count; i++)
        is_elsewhere |= !have_cause_of(by_key, own.items[i]);
    triage->audit.audited++;
    triage->audit.elsewhere += is_elsewhere;
    return true;
}

bool triage_sort(struct triage *triage, struct hit_queue *queue, GError **error)
{
    return hit_queue_sort(queue, &triage->precedents, triage->keeps_to_origins, error);
}

static bool take_step(struct triage *triage, struct hit_queue *queue, GError **error)
{
    /* The other two start each reduction from the signature as it was supplied. */
    if (!queue->is_reduced_ahead && !triage->reduces_all && !triage->keeps_to_origins)
        return reduce_ahead(queue, &triage->precedents, triage->buckets, triage->outcomes, error);

    const struct lead *lead = &queue->leads[queue->next_lead];
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GHashTable) followed = g_hash_table_new(NULL, NULL);
    struct search search = {.triage = triage,
                            .queue = queue,
                            .hit = lead->hit,
                            .arena = arena,
                            .eligible = triage->keeps_to_origins
                                            ? lead->hit->origin->failing
                                            : bench_everyone(triage->tester.bench),
                            .followed = followed,
                            .error = error};

    if (!settle(&search, lead))
        return false;
    queue->next_lead++;
    return true;
}

bool triage_step(struct triage *triage, struct hit_queue *queue, GError **error)
{
    if (!triage_sort(triage, queue, error) ||
        (!hit_queue_is_done(queue) && !take_step(triage, queue, error)))
        return false;
    if (hit_queue_is_done(queue)) {
        outcomes_trim(triage->outcomes);
        precedents_release(&triage->precedents, queue);
    }
    return true;
}

struct unsettled triage_unsettled(const struct hit_queue *queue)
{
    return (struct unsettled){queue->unconfirmed,
                              queue->is_sorted ? queue->n_leads - queue->next_lead : queue->n_hits};
}

static bool compare_with_stored(void *data, struct arena *arena, struct examination *const *items,
                                unsigned count, bool *is_as_stored, GError **error)
{
    const struct recorder *recorder = data;

    if (!recorder->trace(arena, items, count, error))
        return false;
    for (unsigned i = 0; i < count; i++) {
        const struct finding *finding = recorder->describe(recorder->data, arena, items[i]);

        is_as_stored[i] = finding->known || *finding->catalog.name;
    }
    return true;
}

void triage_open(struct triage *triage)
{
    triage->precedents = (struct precedents){.tester = triage->tester,
                                             .compare = compare_with_stored,
                                             .data = &triage->recorder,
                                             .tries_accepted_together = !triage->keeps_to_origins,
                                             .arena = arena_new()};
    g_mutex_init(&triage->precedents.lock);
    triage->cases = cases_new(triage->tester, triage->recorder);
    triage->outcomes = outcomes_new(triage->tester, false);
    triage->buckets = g_hash_table_new(g_str_hash, g_str_equal);
}

void triage_resume(struct triage *triage, struct findings findings)
{
    triage->cases.findings = findings;
    for (unsigned i = 0; i < findings.count; i++)
        note_buckets(triage, findings.items[i]);
}

void triage_close(struct triage *triage)
{
    g_hash_table_unref(triage->buckets);
    outcomes_free(triage->outcomes);
    cases_clear(&triage->cases);
    precedents_clear(&triage->precedents);
}
