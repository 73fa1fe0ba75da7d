/* Format 1 is released: whatever changes here, its files must still open and mean the same. */
#include "findings/store/case.h"

#include "base/files.h"
#include "findings/triage/alone.h"
#include "model/json.h"
#include "targets/portable/portable.h"
#include "targets/registry.h"

#include <string.h>

_Static_assert(VALUE_SETS == 3, "a case in format 1 has three sets of values");

enum { LONGEST_ID = 200 };

static json_t *hex_to_json(const uint8_t *bytes, unsigned size)
{
    g_autoptr(GString) hex = g_string_new(NULL);

    for (unsigned i = 0; i < size; i++)
        g_string_append_printf(hex, "%02x", bytes[i]);
    return json_string(hex->str);
}

static json_t *values_to_json(const struct trial *trial)
{
    json_t *values = json_array();

    for (unsigned i = 0; i <= trial->signature->n_params; i++) {
        const struct value *value = &trial->values[i];
        json_t *sets = json_array();

        for (unsigned set = 0; set < VALUE_SETS; set++)
            json_array_append_new(sets, hex_to_json(value->source_bytes[set], value->source->size));
        json_array_append_new(values, sets);
    }
    return values;
}

static json_t *neighbours_to_json(struct neighbours neighbours)
{
    json_t *list = json_array();

    for (const struct neighbour *at = neighbours.items; at < neighbours.items + neighbours.count;
         at++)
        json_array_append_new(list,
                              json_pack("{so ss sb}", "signature", signature_to_json(at->signature),
                                        "style", style_name(at->style), "before", at->is_before));
    return list;
}

static json_t *toolchains_to_json(const struct bench *bench, party_set chosen)
{
    json_t *list = json_array();

    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (chosen & PARTY(i))
            json_array_append_new(
                list, json_pack("{so so so* so*}", "cc", json_text(bench->toolchains[i].label),
                                "version", json_text(bench->toolchains[i].version), "as_given",
                                bench->toolchains[i].is_as_given ? json_true() : NULL, "exact",
                                bench->toolchains[i].is_exact ? json_true() : NULL));
    return list;
}

static int format_needed(const struct bench *bench, const struct test *test)
{
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (bench->toolchains[i].is_as_given || bench->toolchains[i].is_exact)
            return 2;
    return test->neighbours.count ? 2 : 1;
}

static json_t *incidental_ids(const struct examination *examination)
{
    const struct batch *batch = examination->batch;
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    json_t *ids = json_array();

    g_hash_table_add(listed, (void *)fault_id(batch, examination->test, examination->fault));
    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; i < test->judgement.n_faults; i++) {
            const char *id = fault_id(batch, test, &test->judgement.faults[i]);

            if (g_hash_table_add(listed, (void *)id))
                json_array_append_new(ids, json_string(id));
        }
    return ids;
}

json_t *case_to_json(const struct examination *examination, const struct finding *finding)
{
    const struct bench *bench = examination->batch->bench;
    const struct test *test = examination->test;
    json_t *json =
        json_pack("{si ss ss ss ss ss? ss sb ss}", "format", format_needed(bench, test), "id",
                  examination->id, "target", bench->target->name, "kind",
                  verdict_kind_name(examination->fault->verdict), "fault",
                  fault_kind_name(examination->fault->kind), "rule",
                  *finding->rule ? finding->rule : NULL, "style", style_name(test->style), "strict",
                  examination->batch->strict, "declaration", finding->declaration);

    if (bench->target->is_pairs_only)
        json_object_set_new(json, "model", portable_model(bench->target));
    json_object_set_new(json, "signature", signature_to_json(test->signature));
    json_object_set_new(json, "values", values_to_json(test->trial));
    if (test->neighbours.count)
        json_object_set_new(json, "neighbours", neighbours_to_json(test->neighbours));
    json_object_set_new(json, "toolchains", toolchains_to_json(bench, examination->affected));
    json_object_set_new(json, "others", toolchains_to_json(bench, ~examination->affected));
    json_object_set_new(json, "incidental", incidental_ids(examination));
    return json;
}

struct reader {
    struct arena *arena;
    json_t *json;
    struct saved_case *saved;
    GError **error;
};

static bool read_format(const struct reader *reader)
{
    json_int_t format = json_integer_value(json_object_get(reader->json, "format"));

    if (format > CASE_FORMAT)
        return fail(reader->error, ERROR_INPUT,
                    "format %lld is newer than this abide, which reads format %d; upgrade abide",
                    format, CASE_FORMAT);
    return format >= 1 ||
           fail(reader->error, ERROR_INPUT, "not a case: 'format' must be the number 1 or 2");
}

static bool check_keys(const struct reader *reader)
{
    static const char *const keys[] = {"format", "id",         "target", "kind",        "fault",
                                       "rule",   "style",      "strict", "declaration", "signature",
                                       "values", "toolchains", "others", NULL};
    g_autofree char *choices = g_strjoinv(", ", (char **)keys);

    FOR_EACH_MEMBER (key, value, reader->json)
        if (!g_strv_contains(keys, key) && !g_str_equal(key, "incidental") &&
            !((g_str_equal(key, "neighbours") || g_str_equal(key, "model")) &&
              number_in(reader->json, "format") > 1))
            return fail(reader->error, ERROR_INPUT, "unknown key '%s'; a case has %s", key,
                        choices);
    for (const char *const *wanted = keys; *wanted; wanted++)
        if (!json_object_get(reader->json, *wanted))
            return fail(reader->error, ERROR_INPUT, "'%s' is missing", *wanted);
    return true;
}

static bool read_text(const struct reader *reader, const char *key, const char **text)
{
    *text = arena_strdup(reader->arena, json_string_value(json_object_get(reader->json, key)));
    return *text || fail(reader->error, ERROR_INPUT, "%s: expected a string", key);
}

static bool read_choice(const struct reader *reader, const char *key, const char *const *names,
                        unsigned count, unsigned *index)
{
    g_autoptr(GString) choices = g_string_new(NULL);
    const char *name;

    if (!read_text(reader, key, &name))
        return false;
    for (*index = 0; *index < count; ++*index) {
        if (g_str_equal(name, names[*index]))
            return true;
        g_string_append_printf(choices, "%s%s", *index ? ", " : "", names[*index]);
    }
    return fail(reader->error, ERROR_INPUT, "%s: '%s' is not one of %s", key, name, choices->str);
}

bool id_is_plain(const char *id)
{
    return g_ascii_isalnum(*id) && strlen(id) <= LONGEST_ID &&
           !id[strspn(id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._+-")];
}

static bool read_id(const struct reader *reader)
{
    const char *id;

    if (!read_text(reader, "id", &id))
        return false;
    reader->saved->id = id;
    return id_is_plain(id) ||
           fail(reader->error, ERROR_INPUT,
                "id: give at most %d letters, digits and . _ + -, starting with a letter or digit, "
                "not '%s'",
                LONGEST_ID, id);
}

static bool read_target(const struct reader *reader)
{
    const char *name;

    if (!read_text(reader, "target", &name))
        return false;
    reader->saved->target = target_find(name, reader->error);
    if (!reader->saved->target || !reader->saved->target->is_pairs_only)
        return reader->saved->target != NULL;
    return portable_learn(reader->saved->target, json_object_get(reader->json, "model"),
                          reader->error);
}

static bool read_fault(const struct reader *reader)
{
    const char *verdicts[COMPILER_TIMEOUT + 1], *faults[FAULT_KIND_COUNT], *text;
    json_t *strict = json_object_get(reader->json, "strict");
    unsigned verdict, fault;

    for (unsigned i = 0; i < G_N_ELEMENTS(verdicts); i++)
        verdicts[i] = verdict_kind_name(i);
    for (unsigned i = 0; i < FAULT_KIND_COUNT; i++)
        faults[i] = fault_kind_name(i);

    if (!read_choice(reader, "kind", verdicts, G_N_ELEMENTS(verdicts), &verdict) ||
        !read_choice(reader, "fault", faults, FAULT_KIND_COUNT, &fault) ||

        !read_text(reader, "declaration", &reader->saved->declaration) ||
        (!json_is_null(json_object_get(reader->json, "rule")) && !read_text(reader, "rule", &text)))
        return false;
    reader->saved->rule = target_find_rule(reader->saved->target, text_in(reader->json, "rule"));
    reader->saved->verdict = verdict;
    reader->saved->fault = fault;

    reader->saved->strict = json_is_true(strict);
    return json_is_boolean(strict) ||
           fail(reader->error, ERROR_INPUT, "strict: expected true or false");
}

/* With its style, which must suit it. */
static bool read_signature(const struct reader *reader)
{
    struct saved_case *saved = reader->saved;
    const char *problem, *styles[STYLE_COUNT];
    unsigned style;

    for (unsigned i = 0; i < STYLE_COUNT; i++)
        styles[i] = style_name(i);
    if (!read_choice(reader, "style", styles, STYLE_COUNT, &style))
        return false;
    saved->style = style;

    saved->signature = signature_from_json(
        reader->arena, json_object_get(reader->json, "signature"), reader->error);
    if (!saved->signature)
        return false;
    if (!classify(reader->arena, saved->target, 0, saved->signature, &problem))
        return fail(reader->error, ERROR_INPUT, "signature: not valid on %s: %s",
                    saved->target->name, problem);
    return saved->style < STYLE_VA_COPY || style_applies(saved->style, saved->signature) ||
           fail(reader->error, ERROR_INPUT, "style: %s needs a variadic argument",
                style_name(saved->style));
}

/* NULL unless it is exactly `size` bytes in hexadecimal. */
static const uint8_t *bytes_from_json(struct arena *arena, json_t *json, size_t size)
{
    const char *hex = json_string_value(json);

    if (!hex || strlen(hex) != 2 * size || hex[strspn(hex, "0123456789abcdefABCDEF")])
        return NULL;

    uint8_t *bytes = arena_alloc(arena, size);

    for (size_t i = 0; i < size; i++)
        bytes[i] =
            (uint8_t)(16 * g_ascii_xdigit_value(hex[2 * i]) + g_ascii_xdigit_value(hex[2 * i + 1]));
    return bytes;
}

static bool read_value(const struct reader *reader, unsigned value, json_t *sets,
                       const uint8_t **bytes)
{
    const struct saved_case *saved = reader->saved;
    const struct type *type = signature_value(saved->signature, value);
    unsigned size = layout_of(reader->arena, saved->target->model, type, NULL)->size;

    if (json_array_size(sets) != VALUE_SETS)
        return fail(reader->error, ERROR_INPUT, "values[%u]: expected a list of %d strings", value,
                    VALUE_SETS);
    for (unsigned set = 0; set < VALUE_SETS; set++) {
        bytes[set] = bytes_from_json(reader->arena, json_array_get(sets, set), size);
        if (!bytes[set])
            return fail(reader->error, ERROR_INPUT,
                        "values[%u][%u]: expected %u hexadecimal digits, for the %u bytes of %s",
                        value, set, 2 * size, size,
                        value_name(reader->arena, saved->signature, (int)value));
    }
    return true;
}

static bool read_values(const struct reader *reader)
{
    json_t *values = json_object_get(reader->json, "values");
    size_t count = reader->saved->signature->n_params + 1;
    const uint8_t **bytes = ARENA_NEW(reader->arena, const uint8_t *, count *VALUE_SETS);

    /* An earlier case was found with a compiler that has other sizes, so new values are drawn. */
    if (reader->saved->target->is_pairs_only &&
        !portable_follows(reader->saved->target, json_object_get(reader->json, "model")))
        return true;
    if (json_array_size(values) != count)
        return fail(reader->error, ERROR_INPUT,
                    "values: expected a list of %zu, one for each argument and the result", count);
    reader->saved->values = bytes;
    for (size_t i = 0; i < count; i++)
        if (!read_value(reader, (unsigned)i, json_array_get(values, i), bytes + i * VALUE_SETS))
            return false;
    return true;
}

static bool read_toolchains(const struct reader *reader, const char *key, bool affected)
{
    struct saved_case *saved = reader->saved;
    json_t *list = json_object_get(reader->json, key), *item;
    size_t i;

    if (!json_is_array(list) || (affected && !json_array_size(list)))
        return fail(reader->error, ERROR_INPUT, "%s: expected a list of toolchains", key);
    if (saved->n_toolchains + json_array_size(list) > MAX_TOOLCHAINS)
        return fail(reader->error, ERROR_INPUT, "%s: more toolchains than the limit of %d", key,
                    MAX_TOOLCHAINS);
    json_array_foreach (list, i, item) {
        const char *label, *version;
        int is_as_given = false, is_exact = false;
        json_error_t problem;

        if (json_unpack_ex(item, &problem, JSON_STRICT, "{ss ss s?b s?b}", "cc", &label, "version",
                           &version, "as_given", &is_as_given, "exact", &is_exact))
            return fail(reader->error, ERROR_INPUT, "%s[%zu]: %s", key, i, problem.text);
        *ARENA_PUSH(reader->arena, saved->toolchains, saved->n_toolchains) =
            (struct recorded_toolchain){arena_strdup(reader->arena, label),
                                        text_excerpt(reader->arena, version), affected, is_as_given,
                                        is_exact};
    }
    return true;
}

static bool read_incidental(const struct reader *reader)
{
    json_t *list = json_object_get(reader->json, "incidental"), *id;
    const char **ids = ARENA_NEW(reader->arena, const char *, json_array_size(list) + 1);
    bool valid = !list || json_is_array(list);
    size_t i;

    reader->saved->incidental = ids;
    json_array_foreach (list, i, id)
        valid &= (ids[i] = arena_strdup(reader->arena, json_string_value(id))) != NULL;
    return valid || fail(reader->error, ERROR_INPUT, "incidental: expected a list of ids");
}

static bool read_neighbours(const struct reader *reader)
{
    struct neighbours *all = &reader->saved->neighbours;
    json_t *list = json_object_get(reader->json, "neighbours");

    if (list && (!json_is_array(list) || json_array_size(list) > MOST_NEIGHBOURS))
        return fail(reader->error, ERROR_INPUT, "neighbours: expected a list of at most %d",
                    MOST_NEIGHBOURS);
    FOR_EACH_ITEM (item, list) {
        struct saved_case read = {.target = reader->saved->target};
        bool is_before = json_is_true(json_object_get(item, "before"));

        if (!read_signature(&(struct reader){reader->arena, item, &read, reader->error})) {
            g_prefix_error(reader->error, "neighbours[%u]: ", all->count);
            return false;
        }
        if (is_before && all->count && !all->items[all->count - 1].is_before)
            return fail(reader->error, ERROR_INPUT, "neighbours: list those before the case first");
        *ARENA_PUSH(reader->arena, all->items, all->count) =
            (struct neighbour){read.signature, read.style, is_before};
    }
    return true;
}

const struct saved_case *case_parse(struct arena *arena, const char *path, const char *text,
                                    GError **error)
{
    if (!check_json_values(path, text, CASE_MOST_MEGABYTES, error))
        return NULL;

    g_autoptr(GError) problem = NULL;
    json_error_t syntax;
    json_auto_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &syntax);
    struct reader reader = {arena, json, ARENA_NEW(arena, struct saved_case, 1), &problem};

    if (!json)
        return fail_null(error, ERROR_INPUT, "%s:%d:%d: %s: %s", path, syntax.line, syntax.column,
                         json_error_code(&syntax) == json_error_premature_end_of_input
                             ? "the file is cut short"
                             : "not JSON",
                         text_excerpt(arena, syntax.text));
    reader.saved->path = arena_strdup(arena, path);
    if (read_format(&reader) && check_keys(&reader) && read_id(&reader) && read_target(&reader) &&
        read_fault(&reader) && read_signature(&reader) && read_values(&reader) &&
        read_toolchains(&reader, "toolchains", true) && read_toolchains(&reader, "others", false) &&
        read_incidental(&reader) && read_neighbours(&reader))
        return reader.saved;
    return fail_null(error, ERROR_INPUT, "%s: %s", path, text_excerpt(arena, problem->message));
}

const struct saved_case *case_read(struct arena *arena, const char *path, GError **error)
{
    const char *text = read_text_file(arena, path, CASE_MOST_MEGABYTES, error);

    return text ? case_parse(arena, path, text, error) : NULL;
}
