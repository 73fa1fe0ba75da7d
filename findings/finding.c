#include "findings/finding.h"
#include "targets/registry.h"

/* Beyond so many, a case is kept only for a further toolchain. */
enum { MOST_UNLIKE_VARIANTS = 16 };

/* A member of a record and its key in JSON. An optional one is left out when it is empty. */
struct member_key {
    const char *key;
    size_t offset;
    enum { TEXT, OPTIONAL_TEXT, TEXTS, OPTIONAL_TEXTS, TRUTH } form;
};

/* clang-format off */
#define OF_FINDING(member, form) {#member, offsetof(struct finding, member), form}
#define OF_EVIDENCE(member) {#member, offsetof(struct evidence, member), OPTIONAL_TEXT}
#define OF_PLACE(member, form) {#member, offsetof(struct affected, member), form}
#define OF_MATCH(member) {#member, offsetof(struct catalog_match, member), TEXT}
#define OF_DOCUMENT(member) {#member, offsetof(struct document, member), TEXT}

static const struct member_key finding_keys[] = {
    OF_FINDING(id, TEXT), OF_FINDING(target, TEXT),
    {"kind", offsetof(struct finding, kind_name), TEXT},
    {"fault", offsetof(struct finding, fault_name), TEXT},
    OF_FINDING(headline, TEXT), OF_FINDING(toolchains, TEXTS), OF_FINDING(conforming, TEXTS),
    OF_FINDING(declaration, TEXT), OF_FINDING(known, TRUTH), OF_FINDING(unanimous, TRUTH),
    OF_FINDING(style, TEXT), OF_FINDING(traits, TEXTS), OF_FINDING(caveat, OPTIONAL_TEXT),
    OF_FINDING(rule, OPTIONAL_TEXT), OF_FINDING(rule_text, OPTIONAL_TEXT),
    OF_FINDING(section, OPTIONAL_TEXT), OF_FINDING(trail, TEXTS), OF_FINDING(found_in, TEXTS),
    OF_FINDING(folder, OPTIONAL_TEXT), OF_FINDING(new_toolchains, OPTIONAL_TEXTS),
    OF_FINDING(note, OPTIONAL_TEXT), OF_FINDING(link, OPTIONAL_TEXT),
    OF_FINDING(avoid, OPTIONAL_TEXT), OF_FINDING(neighbours, OPTIONAL_TEXTS),
    OF_FINDING(minimal, OPTIONAL_TEXT), OF_FINDING(program, OPTIONAL_TEXT),
    OF_FINDING(no_minimal, OPTIONAL_TEXT),
    OF_FINDING(cause, TEXT), OF_FINDING(title, TEXT), OF_FINDING(how, OPTIONAL_TEXT),
    OF_FINDING(old, TRUTH), OF_FINDING(old_toolchains, OPTIONAL_TEXTS),
    OF_FINDING(unshared_toolchains, OPTIONAL_TEXTS), OF_FINDING(baseline, OPTIONAL_TEXT),
    OF_FINDING(compilers, TEXTS), OF_FINDING(styles, OPTIONAL_TEXTS),
    OF_FINDING(keys, OPTIONAL_TEXTS), OF_FINDING(own_cause, OPTIONAL_TEXT),
    OF_FINDING(culprit, OPTIONAL_TEXT), OF_FINDING(construct, OPTIONAL_TEXT), {0}};

static const struct member_key evidence_keys[] = {
    {"toolchains", offsetof(struct evidence, toolchains), TEXTS},
    OF_EVIDENCE(side), OF_EVIDENCE(caller), OF_EVIDENCE(callee), OF_EVIDENCE(expected_by),
    OF_EVIDENCE(observed_in), OF_EVIDENCE(member), OF_EVIDENCE(expected), OF_EVIDENCE(observed),
    OF_EVIDENCE(caller_uses), OF_EVIDENCE(callee_uses), OF_EVIDENCE(sent), OF_EVIDENCE(received),
    OF_EVIDENCE(rule), OF_EVIDENCE(traced_in), OF_EVIDENCE(note), OF_EVIDENCE(messages), {0}};

static const struct member_key affected_keys[] = {
    OF_PLACE(kind, TEXT), OF_PLACE(name, TEXT), OF_PLACE(file, TEXT),
    OF_PLACE(member, OPTIONAL_TEXT), OF_PLACE(through, OPTIONAL_TEXT), {0}};

static const struct member_key document_keys[] = {
    OF_DOCUMENT(title), OF_DOCUMENT(revision), OF_DOCUMENT(url), {0}};

static const struct member_key match_keys[] = {
    OF_MATCH(name), OF_MATCH(link), OF_MATCH(status), {0}};
/* clang-format on */

const char *severity_name(enum severity severity)
{
    static const char *const names[SEVERITY_COUNT] = {"own-code", "iso-c", "crash", "extension",
                                                      "disagreement"};

    return names[severity];
}

const char *diff_change_name(enum diff_change change)
{
    static const char *const names[DIFF_CHANGE_COUNT] = {"", "regression", "fix", "moved"};

    return names[change];
}

#define MEMBER(type, record, key) (*(type *)((char *)(record) + (key)->offset))

static json_t *write_members(const void *record, const struct member_key *keys)
{
    json_t *json = json_object();

    for (const struct member_key *key = keys; key->key; key++)
        if (key->form == TRUTH)
            json_object_set_new(json, key->key, json_boolean(MEMBER(bool, record, key)));
        else if (key->form == TEXTS ||
                 (key->form == OPTIONAL_TEXTS && MEMBER(struct texts, record, key).count))
            json_object_set_new(json, key->key, texts_to_json(MEMBER(struct texts, record, key)));
        else if (key->form == TEXT ||
                 (key->form == OPTIONAL_TEXT && *MEMBER(const char *, record, key)))
            json_object_set_new(json, key->key, json_text(MEMBER(const char *, record, key)));
    return json;
}

static void read_members(struct arena *arena, json_t *json, void *record,
                         const struct member_key *keys)
{
    for (const struct member_key *key = keys; key->key; key++) {
        json_t *value = json_object_get(json, key->key);

        if (key->form == TRUTH)
            MEMBER(bool, record, key) = json_is_true(value);
        else if (key->form >= TEXTS)
            MEMBER(struct texts, record, key) = texts_from_json(arena, value);
        else
            MEMBER(const char *, record, key) =
                json_is_string(value) ? arena_strdup(arena, json_string_value(value)) : "";
    }
}

static json_t *locations_to_json(const struct call_map *map)
{
    json_t *values = json_array();

    for (unsigned i = 0; i < map->n_values; i++)
        json_array_append_new(values, texts_to_json(map->values[i]));
    return values;
}

/* A trace shows where code reads, so the callee shows the arguments and the caller the result. */
static json_t *readers_to_json(const struct call_map *map)
{
    json_t *sides = json_array();

    for (unsigned i = 0; i < map->n_values; i++)
        json_array_append_new(sides, json_string(i + 1 < map->n_values ? "callee" : "caller"));
    return sides;
}

static struct call_map call_map_from_json(struct arena *arena, json_t *locations, json_t *labels)
{
    struct call_map map = {.toolchains = texts_from_json(arena, labels)};

    for (size_t i = 0; i < json_array_size(locations); i++)
        *ARENA_PUSH(arena, map.values, map.n_values) =
            texts_from_json(arena, json_array_get(locations, i));
    return map;
}

static json_t *observed_to_json(const struct finding *finding)
{
    json_t *json = json_object();

    for (unsigned i = 0; i < finding->n_observed; i++) {
        json_auto_t *label = json_text(finding->observed[i].toolchain);

        json_object_set_new(json, json_string_value(label),
                            texts_to_json(finding->observed[i].faults));
    }
    return json;
}

/* A finding that 0.2.0 stored has no cause, so it stands for itself. */
static void read_cause(struct arena *arena, json_t *json, struct finding *finding)
{
    while (finding->severity < SEVERITY_COUNT &&
           !g_str_equal(text_in(json, "severity"), severity_name(finding->severity)))
        finding->severity++;
    if (finding->severity == SEVERITY_COUNT)
        finding->severity = finding->kind == VIOLATION      ? SEVERITY_EXTENSION
                            : finding->kind == DISAGREEMENT ? SEVERITY_DISAGREEMENT
                                                            : SEVERITY_CRASH;
    finding->cause = *finding->cause ? finding->cause : finding->id;
    finding->title = *finding->title ? finding->title : finding->headline;
    read_members(arena, json_object_get(json, "catalog"), &finding->catalog, match_keys);
    FOR_EACH_MEMBER (label, faults, json_object_get(json, "observed"))
        *ARENA_PUSH(arena, finding->observed, finding->n_observed) =
            (struct observed){arena_strdup(arena, label), texts_from_json(arena, faults)};
}

static json_t *claims_to_json(const struct finding *finding)
{
    json_t *list = finding->n_claims ? json_array() : NULL;

    for (const struct claim *claim = finding->claims; claim < finding->claims + finding->n_claims;
         claim++)
        json_array_append_new(list, json_pack("{sI so so}", "rank", (json_int_t)claim->rank,
                                              "bucket", json_text(claim->bucket), "passed",
                                              texts_to_json(claim->passed)));
    return list;
}

static void read_triage(struct arena *arena, json_t *json, struct finding *finding)
{
    g_autofree char *signature = json_dumps(json_object_get(json, "signature"), JSON_COMPACT);

    finding->signature = text_valid(arena, signature);
    FOR_EACH_ITEM (item, json_object_get(json, "claims"))
        *ARENA_PUSH(arena, finding->claims, finding->n_claims) =
            (struct claim){number_in(item, "rank"), arena_strdup(arena, text_in(item, "bucket")),
                           texts_from_json(arena, json_object_get(item, "passed"))};
}

static json_t *affects_to_json(const struct finding *finding)
{
    json_t *list = finding->n_affects ? json_array() : NULL;

    for (unsigned i = 0; i < finding->n_affects; i++) {
        json_t *item = write_members(&finding->affects[i], affected_keys);

        count_in(item, "line", finding->affects[i].line);
        json_array_append_new(list, item);
    }
    return list;
}

static void read_affects(struct arena *arena, json_t *json, struct finding *finding)
{
    FOR_EACH_ITEM (item, json_object_get(json, "affects")) {
        struct affected *affected = ARENA_PUSH(arena, finding->affects, finding->n_affects);

        read_members(arena, item, affected, affected_keys);
        affected->line = (unsigned)number_in(item, "line");
    }
}

json_t *finding_to_json(const struct finding *finding)
{
    json_t *json = write_members(finding, finding_keys);
    json_t *evidence = json_array(), *placements = json_array();
    json_t *trials[] = {NULL, json_null(), json_true(), json_false()};

    for (unsigned i = 0; i < finding->n_evidence; i++)
        json_array_append_new(evidence, write_members(&finding->evidence[i], evidence_keys));
    for (unsigned i = 0; i < finding->n_placements; i++)
        json_array_append_new(placements,
                              json_pack("{so so so}", "locations",
                                        locations_to_json(&finding->placements[i]), "traced_in",
                                        readers_to_json(&finding->placements[i]), "toolchains",
                                        texts_to_json(finding->placements[i].toolchains)));
    json_object_update_new(
        json, *finding->rule ? json_pack("{sb so}", "unspecified", finding->unspecified, "document",
                                         write_members(&finding->document, document_keys))
                             : json_pack("{sn}", "rule"));
    json_object_update_new(
        json, json_pack("{sI so so* so so* so*}", "hits", (json_int_t)finding->hits, "evidence",
                        evidence, "expected",
                        finding->expected.n_values ? locations_to_json(&finding->expected) : NULL,
                        "placements", placements, "reproduces", trials[finding->script], "variants",
                        finding->variants.count ? findings_to_json(finding->variants) : NULL));
    json_object_update_new(
        json, json_pack("{ss so so}", "severity", severity_name(finding->severity), "catalog",
                        *finding->catalog.name ? write_members(&finding->catalog, match_keys)
                                               : json_null(),
                        "observed", observed_to_json(finding)));
    if (finding->change)
        json_object_set_new(json, "change", json_string(diff_change_name(finding->change)));
    json_object_update_new(
        json, json_pack("{so* so* so*}", "signature", json_loads(finding->signature, 0, NULL),
                        "claims", claims_to_json(finding), "affects", affects_to_json(finding)));
    if (finding->first_hit_seconds >= 0)
        json_object_set_new(json, "first_hit",
                            json_pack("{sf so*}", "cpu_seconds", finding->first_hit_seconds,
                                      "signature",
                                      finding->first_hit_signature < 0
                                          ? NULL
                                          : json_integer(finding->first_hit_signature)));
    return json;
}

struct finding *finding_from_json(struct arena *arena, json_t *json)
{
    struct finding *finding = ARENA_NEW(arena, struct finding, 1);
    json_t *first = json_object_get(json, "first_hit");
    json_t *seconds = json_object_get(first, "cpu_seconds");
    json_t *signature = json_object_get(first, "signature");
    json_t *reproduces = json_object_get(json, "reproduces");

    read_members(arena, json, finding, finding_keys);
    read_members(arena, json_object_get(json, "document"), &finding->document, document_keys);
    while (finding->kind <= COMPILER_TIMEOUT &&
           !g_str_equal(finding->kind_name, verdict_kind_name(finding->kind)))
        finding->kind++;
    while (finding->fault < FAULT_KIND_COUNT &&
           !g_str_equal(finding->fault_name, fault_kind_name(finding->fault)))
        finding->fault++;
    for (unsigned change = 0; change < DIFF_CHANGE_COUNT; change++)
        if (g_str_equal(text_in(json, "change"), diff_change_name(change)))
            finding->change = change;
    read_cause(arena, json, finding);
    read_triage(arena, json, finding);
    read_affects(arena, json, finding);
    FOR_EACH_ITEM (item, json_object_get(json, "evidence"))
        read_members(arena, item, ARENA_PUSH(arena, finding->evidence, finding->n_evidence),
                     evidence_keys);
    FOR_EACH_ITEM (item, json_object_get(json, "placements"))
        *ARENA_PUSH(arena, finding->placements, finding->n_placements) = call_map_from_json(
            arena, json_object_get(item, "locations"), json_object_get(item, "toolchains"));
    finding->expected = call_map_from_json(arena, json_object_get(json, "expected"), NULL);
    finding->variants = findings_from_json(arena, json_object_get(json, "variants"));
    finding->unspecified = json_is_true(json_object_get(json, "unspecified"));
    finding->hits = number_in(json, "hits");
    finding->first_hit_seconds = json_is_number(seconds) ? json_number_value(seconds) : -1;
    finding->first_hit_signature = json_is_integer(signature) ? json_integer_value(signature) : -1;
    if (reproduces)
        finding->script = json_is_true(reproduces)    ? SCRIPT_SHOWS_FAULT
                          : json_is_false(reproduces) ? SCRIPT_SHOWS_NOTHING
                                                      : SCRIPT_NOT_TRIED;
    return finding;
}

json_t *findings_to_json(struct findings findings)
{
    json_t *list = json_array();

    for (unsigned i = 0; i < findings.count; i++)
        json_array_append_new(list, finding_to_json(findings.items[i]));
    return list;
}

struct findings findings_from_json(struct arena *arena, json_t *list)
{
    struct findings findings = {0};

    for (size_t i = 0; i < json_array_size(list); i++)
        findings_add(arena, &findings, finding_from_json(arena, json_array_get(list, i)));
    return findings;
}

struct finding *finding_new(struct arena *arena)
{
    return finding_from_json(arena, NULL);
}

struct evidence evidence_new(void)
{
    struct evidence evidence;

    read_members(NULL, NULL, &evidence, evidence_keys);
    return evidence;
}

struct finding *finding_copy(struct arena *arena, const struct finding *finding)
{
    json_auto_t *json = finding_to_json(finding);

    return finding_from_json(arena, json);
}

bool evidence_equal(const struct evidence *a, const struct evidence *b)
{
    for (const struct member_key *key = evidence_keys; key->key; key++)
        if (key->form != TEXTS &&
            !g_str_equal(MEMBER(const char *, a, key), MEMBER(const char *, b, key)))
            return false;
    return true;
}

const char *evidence_traced_in(const struct evidence *evidence)
{
    if (g_str_equal(evidence->traced_in, "caller"))
        return *evidence->caller ? "the caller that each compiles" : "the caller";
    if (g_str_equal(evidence->traced_in, "callee"))
        return *evidence->caller ? "the callee that each compiles" : "the callee";
    return "";
}

bool call_maps_equal(const struct call_map *a, const struct call_map *b)
{
    for (unsigned i = 0; a->n_values == b->n_values && i < a->n_values; i++)
        if (!texts_equal(a->values[i], b->values[i]))
            return false;
    return a->n_values == b->n_values;
}

bool finding_is_fix(const struct finding *finding)
{
    bool is_fix = finding->change == DIFF_FIX;

    /* A merge of shards can leave a regression as the variant of a fix that has its id. */
    for (unsigned i = 0; i < finding->variants.count; i++)
        is_fix &= finding->variants.items[i]->change == DIFF_FIX;
    return is_fix;
}

bool finding_fails_run(const struct finding *finding)
{
    return !finding->known && !finding->old && !finding_is_fix(finding);
}

struct texts finding_unknown_toolchains(const struct finding *finding)
{
    if (finding->known)
        return (struct texts){0};
    return finding->new_toolchains.count ? finding->new_toolchains : finding->toolchains;
}

static bool is_unshared_in(const struct finding *finding, const char *label)
{
    for (unsigned i = 0; i < finding->variants.count; i++)
        if (is_unshared_in(finding->variants.items[i], label))
            return true;
    return texts_have(finding->unshared_toolchains, label);
}

void finding_sum_up_baseline(struct arena *arena, struct finding *finding)
{
    struct texts old = {0}, unshared = {0}, unknown = finding_unknown_toolchains(finding);

    for (unsigned t = 0; t < finding->toolchains.count; t++) {
        const char *label = finding->toolchains.items[t];
        bool is_old = texts_have(finding->old_toolchains, label);

        for (unsigned i = 0; i < finding->variants.count; i++)
            is_old |= texts_have(finding->variants.items[i]->old_toolchains, label);
        if (is_unshared_in(finding, label))
            texts_add(arena, &unshared, label);
        else if (is_old)
            texts_add(arena, &old, label);
    }
    for (unsigned i = 0; i < finding->variants.count; i++)
        if (!*finding->baseline && *finding->variants.items[i]->baseline)
            finding->baseline = arena_printf(arena, "see variant %u: %s", i + 1,
                                             finding->variants.items[i]->baseline);
    finding->old_toolchains = old;
    finding->unshared_toolchains = unshared;
    finding->old = unknown.count != 0;
    for (unsigned i = 0; i < unknown.count; i++)
        finding->old &= texts_have(old, unknown.items[i]);
}

bool finding_adds_unshared(const struct finding *more, const struct finding *finding)
{
    for (unsigned i = 0; i < more->unshared_toolchains.count; i++)
        if (!finding || !is_unshared_in(finding, more->unshared_toolchains.items[i]))
            return true;
    return false;
}

bool finding_gains_from(const struct finding *finding, const struct finding *shown)
{
    bool is_alike = false, has_news = false;

    for (unsigned i = 0; i <= finding->variants.count; i++) {
        const struct finding *each = i ? finding->variants.items[i - 1] : finding;

        is_alike |= g_str_equal(each->cause, shown->cause) || g_str_equal(each->how, shown->how) ||
                    !*each->how;
        has_news |= !each->known;
    }
    /* A fix would put the old build among the toolchains of a regression. */
    if (shown->change == DIFF_FIX && finding->change != DIFF_FIX)
        return false;
    return !texts_include(finding->toolchains, shown->toolchains) || (!has_news && !shown->known) ||
           finding_adds_unshared(shown, finding) ||
           (!is_alike && finding->variants.count < MOST_UNLIKE_VARIANTS);
}

void finding_add_variant(struct arena *arena, struct finding *finding, struct finding *variant,
                         struct texts labels)
{
    struct texts affected = {0}, conforming = {0};

    for (unsigned i = 0; i < labels.count; i++)
        if (texts_have(finding->toolchains, labels.items[i]) ||
            texts_have(variant->toolchains, labels.items[i]))
            texts_add(arena, &affected, labels.items[i]);
        else if (texts_have(finding->conforming, labels.items[i]))
            texts_add(arena, &conforming, labels.items[i]);
    finding->toolchains = affected;
    finding->conforming = conforming;
    for (unsigned i = 0; i < variant->compilers.count; i++)
        texts_add_once(arena, &finding->compilers, variant->compilers.items[i]);
    findings_add(arena, &finding->variants, variant);
}

void findings_add(struct arena *arena, struct findings *findings, struct finding *finding)
{
    *ARENA_PUSH(arena, findings->items, findings->count) = finding;
}

struct findings findings_of_one(const struct finding **finding)
{
    return (struct findings){(struct finding **)finding, 1};
}

struct finding *findings_find(struct findings findings, const char *id)
{
    for (unsigned i = 0; i < findings.count; i++)
        if (g_str_equal(findings.items[i]->id, id))
            return findings.items[i];
    return NULL;
}

bool finding_has_document(const struct finding *finding)
{
    const struct target *target = target_find(finding->target, NULL);

    return !target || !target->is_pairs_only;
}
