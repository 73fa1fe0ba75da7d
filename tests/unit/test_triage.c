/* Triage against compilers that are only a table of bugs, so that the true causes are known. */
#include "findings/claims.h"
#include "findings/triage/triage.h"
#include "gen/generate.h"
#include "targets/registry.h"

enum { N_TOOLCHAINS = 3, N_SIGNATURES = 60 };

/* The toolchains get the first value with this trait wrong. */
struct fake_bug {
    party_set parties;
    enum trait trait;
};

static const struct fake_bug bugs[] = {
    {PARTY(0), TRAIT_UNION},
    /* A toolchain shows only its first bug in a call, so the one above can hide this. */
    {PARTY(0), TRAIT_COMPLEX},
    {PARTY(1) | PARTY(2), TRAIT_INT128},
};

static struct {
    unsigned n_batches;
    bool are_bugs_gone, is_broken;
    bool has_new_bug; /* toolchain 0 also gets a _Bool wrong, if the call has no other fault */
    bool
        mixes_up; /* toolchain 2 gets a call with an enum wrong if its file has a _Bool elsewhere */
} compilers;

static void add_fault(struct arena *arena, struct test *test, unsigned party, unsigned value)
{
    struct run run = {.caller = party, .callee = party};

    *ARENA_PUSH(arena, test->judgement.faults, test->judgement.n_faults) =
        (struct fault){.verdict = VIOLATION,
                       .kind = FAULT_VALUE,
                       .parties = PARTY(party),
                       .value = (int)value,
                       .run = arena_copy(arena, &run, sizeof run)};
}

static void add_first_bug(struct arena *arena, struct test *test, unsigned party)
{
    for (const struct fake_bug *bug = bugs; bug < bugs + G_N_ELEMENTS(bugs); bug++)
        for (unsigned i = 0; bug->parties & PARTY(party) && i <= test->signature->n_params; i++)
            if (type_traits(signature_value(test->signature, i)) & TRAIT_BIT(bug->trait)) {
                add_fault(arena, test, party, i);
                return;
            }
}

static bool has_bool_beside(const struct batch *batch, const struct test *test)
{
    trait_set others = 0;

    for (unsigned i = 0; !batch->isolates && i < batch->n_tests; i++)
        others |= &batch->tests[i] == test ? 0 : signature_traits(batch->tests[i].signature);
    for (unsigned i = 0; i < test->neighbours.count; i++)
        others |= signature_traits(test->neighbours.items[i].signature);
    return others & HAS(BOOL);
}

static bool run_fakes(struct batch *batch, GError **error)
{
    compilers.n_batches++;
    for (struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++) {
        test->judgement = (struct judgement){
            .judged = test->wanted, .failed = ARENA_NEW(batch->arena, party_set, N_TOOLCHAINS)};
        for (unsigned party = 0; party < N_TOOLCHAINS; party++)
            if (test->wanted & PARTY(party) && !compilers.are_bugs_gone)
                add_first_bug(batch->arena, test, party);
        for (unsigned i = 0; compilers.has_new_bug && test->wanted & PARTY(0) &&
                             !test->judgement.n_faults && i <= test->signature->n_params;
             i++)
            if (type_traits(signature_value(test->signature, i)) & HAS(BOOL))
                add_fault(batch->arena, test, 0, i);
        if (compilers.mixes_up && test->wanted & PARTY(2) &&
            signature_traits(test->signature) & HAS(ENUM) && has_bool_beside(batch, test))
            add_fault(batch->arena, test, 2, 0);
    }
    return !compilers.is_broken || fail(error, ERROR_MACHINE, "the disk is full");
}

static bool trace(G_GNUC_UNUSED struct arena *arena, G_GNUC_UNUSED struct examination *const *items,
                  G_GNUC_UNUSED unsigned count, G_GNUC_UNUSED GError **error)
{
    return true;
}

/* `data` has the findings that are known. */
static struct finding *describe(void *data, struct arena *arena,
                                const struct examination *examination)
{
    const struct signature *signature = examination->test->signature;
    json_auto_t *traits = traits_to_json(signature_traits(signature));
    struct finding *finding = finding_new(arena);
    const struct finding *known = findings_find(*(const struct findings *)data, examination->id);

    finding->id = arena_strdup(arena, examination->id);
    finding->target = examination->batch->bench->target->name;
    finding->declaration = signature_spell(arena, signature, "f");
    finding->toolchains = party_labels(arena, examination->batch->bench, examination->affected);
    finding->traits = texts_from_json(arena, traits);
    finding->cause = finding->how = trait_name(traits_rarest(signature_traits(signature)));
    finding->known = known && texts_include(known->toolchains, finding->toolchains);
    for (unsigned i = 0; i < examination->test->neighbours.count; i++)
        texts_add(arena, &finding->neighbours,
                  signature_spell(arena, examination->test->neighbours.items[i].signature, "g"));
    return finding;
}

static bool save(G_GNUC_UNUSED void *data, G_GNUC_UNUSED const struct examination *examination,
                 G_GNUC_UNUSED unsigned variant, G_GNUC_UNUSED struct finding *finding,
                 G_GNUC_UNUSED GError **error)
{
    return true;
}

struct fixture {
    struct arena *arena;
    struct toolchain toolchains[N_TOOLCHAINS];
    struct bench bench;
    struct triage triage;
    struct findings known;
};

static void set_up(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    *fixture = (struct fixture){.arena = arena_new(),
                                .toolchains = {{.label = "a"}, {.label = "b"}, {.label = "c"}},
                                .bench = {.target = all_targets[0],
                                          .toolchains = fixture->toolchains,
                                          .n_toolchains = N_TOOLCHAINS},
                                .triage = {.tester = {.bench = &fixture->bench, .run = run_fakes},
                                           .recorder = {trace, describe, save, &fixture->known}}};
    triage_open(&fixture->triage);
    memset(&compilers, 0, sizeof compilers);
}

static void tear_down(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    triage_close(&fixture->triage);
    arena_free(fixture->arena);
}

/* Of the first `count` generated signatures that have all of `traits`, those of one shard. */
static struct hit_queue *shard_of_hits(struct fixture *fixture, trait_set traits, unsigned count,
                                       unsigned shard, unsigned shards)
{
    struct batch batch = {.bench = &fixture->bench, .arena = fixture->arena};
    struct origin *origins = ARENA_NEW(fixture->arena, struct origin, count);
    trait_set features = features_plain() | HAS(UNION) | HAS(COMPLEX) | HAS(INT128);

    for (unsigned index = 0; count; index++) {
        const struct signature *signature =
            generate_signature(batch.arena, fixture->bench.target, features, 1, index);

        if (traits & ~signature_traits(signature) || --count % shards != shard)
            continue;
        origins[batch.n_tests] =
            (struct origin){.name = arena_printf(batch.arena, "%u", index), .rank = index};
        *ARENA_PUSH(batch.arena, batch.tests, batch.n_tests) =
            (struct test){.signature = signature, .wanted = bench_everyone(batch.bench)};
    }
    run_fakes(&batch, NULL);
    return hit_queue_new(&batch, origins);
}

static struct hit_queue *hits_with(struct fixture *fixture, trait_set traits, unsigned count)
{
    return shard_of_hits(fixture, traits, count, 0, 1);
}

/* Starts triage anew, and returns what it had found, as a report or a state file would have it. */
static struct findings start_again(struct fixture *fixture)
{
    json_auto_t *saved = findings_to_json(fixture->triage.cases.findings);

    triage_close(&fixture->triage);
    triage_open(&fixture->triage);
    compilers.n_batches = 0;
    return findings_from_json(fixture->arena, saved);
}

static void accept_findings(struct fixture *fixture)
{
    fixture->known = start_again(fixture);
    for (unsigned i = 0; i < fixture->known.count; i++)
        precedents_add(&fixture->triage.precedents, fixture->known.items[i], true);
}

static struct unsettled settle_all(struct fixture *fixture, struct hit_queue *queue, GError **error)
{
    while (!hit_queue_is_done(queue) && triage_step(&fixture->triage, queue, error))
        continue;

    struct unsettled unsettled = triage_unsettled(queue);

    hit_queue_free(queue);
    return unsettled;
}

static unsigned count_findings_of(const struct fixture *fixture, const struct fake_bug *bug)
{
    struct texts labels = party_labels(fixture->arena, &fixture->bench, bug->parties);
    unsigned count = 0;

    for (unsigned i = 0; i < fixture->triage.cases.findings.count; i++) {
        const struct finding *finding = fixture->triage.cases.findings.items[i];

        count += texts_have(finding->traits, trait_name(bug->trait)) &&
                 texts_equal(finding->toolchains, labels);
    }
    return count;
}

static void test_each_bug_is_found(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    struct unsettled unsettled = settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    unsigned explained = 0;

    g_assert_cmpuint(unsettled.unconfirmed + unsettled.untriaged, ==, 0);
    for (unsigned i = 0; i < G_N_ELEMENTS(bugs); i++) {
        g_assert_cmpuint(count_findings_of(fixture, &bugs[i]), >, 0);
        explained += count_findings_of(fixture, &bugs[i]);
    }
    /* Reduction has left no finding with the traits of two bugs, or with the wrong toolchains. */
    g_assert_cmpuint(explained, ==, fixture->triage.cases.findings.count);
}

static void test_a_bug_hides_no_other(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    settle_all(fixture, hits_with(fixture, HAS(UNION) | HAS(COMPLEX), 1), NULL);
    g_assert_cmpuint(count_findings_of(fixture, &bugs[0]), >, 0);
    g_assert_cmpuint(count_findings_of(fixture, &bugs[1]), >, 0);
}

static void test_a_hit_that_does_not_recur(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    struct hit_queue *queue = hits_with(fixture, HAS(UNION), 1);

    compilers.are_bugs_gone = true;
    g_assert_cmpuint(settle_all(fixture, queue, NULL).unconfirmed, >, 0);
    g_assert_cmpuint(fixture->triage.cases.findings.count, ==, 0);
}

static void test_an_error_loses_no_hit(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    struct hit_queue *queue = hits_with(fixture, HAS(UNION), 5);
    g_autoptr(GError) error = NULL;

    compilers.is_broken = true;
    g_assert_cmpuint(settle_all(fixture, queue, &error).untriaged, ==, 5);
    g_assert_error(error, ABIDE_ERROR, ERROR_MACHINE);
}

static unsigned count_examinations(const struct precedents *precedents)
{
    unsigned count = 0;

    for (unsigned i = 0; i < precedents->count; i++)
        count += precedents->items[i].examination != NULL;
    return count;
}

/* The first queue tries all precedents but settles one lead, so the second must run some again. */
static void test_the_catalog_is_not_kept_in_memory(struct fixture *fixture,
                                                   G_GNUC_UNUSED const void *data)
{
    struct precedents *precedents = &fixture->triage.precedents;

    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    fixture->known = start_again(fixture);
    for (unsigned i = 0; i < fixture->known.count; i++)
        precedents_add(precedents, fixture->known.items[i], false);

    struct hit_queue *first = hits_with(fixture, 0, N_SIGNATURES);

    g_assert_true(triage_sort(&fixture->triage, first, NULL));
    g_assert_cmpuint(count_examinations(precedents), >, 0);
    first->n_leads = 1;
    settle_all(fixture, first, NULL);
    g_assert_cmpuint(count_examinations(precedents), ==, 0);
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    for (unsigned i = 0; i < G_N_ELEMENTS(bugs); i++)
        g_assert_cmpuint(count_findings_of(fixture, &bugs[i]), >, 0);
    g_assert_cmpuint(count_examinations(precedents), ==, 0);
}

/* As after --resume. */
static void test_saved_findings_spare_work(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);

    unsigned first_time = compilers.n_batches;
    struct findings saved = start_again(fixture);

    triage_resume(&fixture->triage, saved);
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    g_assert_cmpuint(fixture->triage.cases.findings.count, ==, saved.count);
    g_assert_cmpuint(compilers.n_batches, <, first_time / 2);
}

static void test_known_findings_are_not_reduced(struct fixture *fixture,
                                                G_GNUC_UNUSED const void *data)
{
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);

    unsigned first_time = compilers.n_batches;

    accept_findings(fixture);
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    /* Every hit is still narrowed. But each reduction would have left a bucket. */
    g_assert_cmpuint(compilers.n_batches, <, first_time);
    g_assert_cmpuint(g_hash_table_size(fixture->triage.buckets), ==, 0);
    g_assert_cmpuint(fixture->triage.cases.findings.count, >=, G_N_ELEMENTS(bugs));
    for (unsigned i = 0; i < fixture->triage.cases.findings.count; i++)
        g_assert_true(fixture->triage.cases.findings.items[i]->known);
}

static void test_a_known_bug_hides_no_other(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    accept_findings(fixture);
    compilers.has_new_bug = true;
    settle_all(fixture, hits_with(fixture, HAS(UNION) | HAS(BOOL), 1), NULL);
    g_assert_cmpuint(count_findings_of(fixture, &(struct fake_bug){PARTY(0), TRAIT_BOOL}), >, 0);
}

static void test_a_fixed_finding_absorbs_nothing(struct fixture *fixture,
                                                 G_GNUC_UNUSED const void *data)
{
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    accept_findings(fixture);

    struct hit_queue *queue = hits_with(fixture, HAS(UNION), 1);

    compilers.are_bugs_gone = true;
    g_assert_cmpuint(settle_all(fixture, queue, NULL).unconfirmed, >, 0);
    g_assert_cmpuint(fixture->triage.cases.findings.count, ==, 0);
}

static bool has_a_claim(const struct claim_table *table, const struct finding *finding)
{
    for (unsigned i = 0; i < finding->n_claims; i++)
        if (!claim_beaten_by(table, &finding->claims[i]))
            return true;
    return false;
}

static void test_shards_equal_the_whole(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    enum { COUNT = 3 * N_SIGNATURES };

    fixture->triage.audit_share = 16;
    settle_all(fixture, hits_with(fixture, 0, COUNT), NULL);

    struct findings whole = start_again(fixture);

    for (unsigned shards = 2; shards <= 7; shards += 5) {
        g_autoptr(ClaimTable) table = claim_table_new();
        struct findings all = {0}, kept = {0};

        for (unsigned shard = 0; shard < shards; shard++) {
            settle_all(fixture, shard_of_hits(fixture, 0, COUNT, shard, shards), NULL);

            struct findings own = start_again(fixture);

            for (unsigned i = 0; i < own.count; i++) {
                claim_table_add(table, own.items[i]);
                findings_add(fixture->arena, &all, own.items[i]);
            }
        }
        for (unsigned i = 0; i < all.count; i++)
            if (has_a_claim(table, all.items[i]) && !findings_find(kept, all.items[i]->id)) {
                g_assert_nonnull(findings_find(whole, all.items[i]->id));
                findings_add(fixture->arena, &kept, all.items[i]);
            }
        g_assert_cmpuint(kept.count, ==, whole.count);
    }
}

static void test_known_failures_have_their_own_audit(struct fixture *fixture,
                                                     G_GNUC_UNUSED const void *data)
{
    fixture->triage.audit_share = 1;
    fixture->triage.audit_share_of_known = 8;
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    accept_findings(fixture);
    fixture->triage.audit.audited = fixture->triage.audit.absorbed = 0;
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    g_assert_cmpuint(fixture->triage.audit.audited, >, 0);
    g_assert_cmpuint(fixture->triage.audit.audited, <, fixture->triage.audit.absorbed / 3);
}

static void test_the_audit_sees_a_wrong_key(struct fixture *fixture, G_GNUC_UNUSED const void *data)
{
    fixture->triage.audit_share = fixture->triage.audit_share_of_known = 1;
    settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL);
    g_assert_cmpuint(fixture->triage.audit.audited, ==, fixture->triage.audit.absorbed);

    /* Every key of toolchain 0 is now said to lead to its bug with _Complex. */
    struct findings found = start_again(fixture);
    struct finding *greedy = NULL;

    for (unsigned i = 0; i < found.count; i++)
        greedy = g_str_equal(found.items[i]->cause, "_Complex") ? found.items[i] : greedy;
    g_assert_nonnull(greedy);
    for (unsigned i = 0; i < found.count; i++)
        for (unsigned k = 0; k < found.items[i]->keys.count; k++)
            texts_add_once(fixture->arena, &greedy->keys, found.items[i]->keys.items[k]);
    findings_add(fixture->arena, &fixture->known, greedy);
    precedents_add(&fixture->triage.precedents, greedy, true);
    fixture->triage.audit = (struct audit){0};
    settle_all(fixture, hits_with(fixture, HAS(UNION), 5), NULL);
    g_assert_cmpuint(fixture->triage.audit.elsewhere, >, 0);
    g_assert_cmpuint(count_findings_of(fixture, &bugs[0]), >, 0);
}

static void test_a_bug_that_needs_a_neighbour(struct fixture *fixture,
                                              G_GNUC_UNUSED const void *data)
{
    compilers.are_bugs_gone = compilers.mixes_up = true;
    g_assert_cmpuint(settle_all(fixture, hits_with(fixture, 0, N_SIGNATURES), NULL).unconfirmed, ==,
                     0);
    g_assert_cmpuint(fixture->triage.cases.findings.count, ==, 1);

    const struct finding *finding = fixture->triage.cases.findings.items[0];

    g_assert_cmpint(finding->hits, >, 1);
    g_assert_cmpuint(finding->neighbours.count, ==, 1);
    g_assert_nonnull(strstr(finding->neighbours.items[0], "_Bool"));
}

#define ADD(name, test) g_test_add("/triage/" name, struct fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD("each-bug-is-found", test_each_bug_is_found);
    ADD("a-bug-hides-no-other", test_a_bug_hides_no_other);
    ADD("a-hit-that-does-not-recur", test_a_hit_that_does_not_recur);
    ADD("an-error-loses-no-hit", test_an_error_loses_no_hit);
    ADD("saved-findings-spare-work", test_saved_findings_spare_work);
    ADD("known-findings-are-not-reduced", test_known_findings_are_not_reduced);
    ADD("known-failures-have-their-own-audit", test_known_failures_have_their_own_audit);
    ADD("the-catalog-is-not-kept-in-memory", test_the_catalog_is_not_kept_in_memory);
    ADD("a-known-bug-hides-no-other", test_a_known_bug_hides_no_other);
    ADD("a-fixed-finding-absorbs-nothing", test_a_fixed_finding_absorbs_nothing);
    ADD("shards-equal-the-whole", test_shards_equal_the_whole);
    ADD("the-audit-sees-a-wrong-key", test_the_audit_sees_a_wrong_key);
    ADD("a-bug-that-needs-a-neighbour", test_a_bug_that_needs_a_neighbour);
    return g_test_run();
}
