#include "campaign/shard.h"

#include "campaign/report.h"
#include "campaign/results.h"
#include "campaign/text_file.h"
#include "model/json.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { MOST_MEGABYTES = 64, MOST_NESTING = 4, MOST_NAMED = 10 };

/* So that no sum of counts can overflow. */
static const json_int_t largest_count = (json_int_t)1 << 42;

/* Links are refused, since they can lead out of the folder. */
static bool inspect(const char *path, bool *is_folder, GError **error)
{
    GStatBuf status;

    if (g_lstat(path, &status) != 0)
        return fail(error, ERROR_INPUT, "%s: %s; copy the shard's whole folder", path,
                    g_strerror(errno));
    if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode))
        return fail(error, ERROR_INPUT, "%s is a link or a special file, which abide never writes",
                    path);
    if (status.st_size > MOST_MEGABYTES << 20)
        return fail(error, ERROR_INPUT, "%s has more than %d MiB", path, MOST_MEGABYTES);
    *is_folder = S_ISDIR(status.st_mode);
    return true;
}

/* Leaves `json` NULL if there is no such file. */
static bool load(const struct shard *shard, const char *name, json_t **json, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *path = g_build_filename(shard->path, name, NULL);
    json_error_t problem;
    const char *text;
    bool is_folder;

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    if (!inspect(path, &is_folder, error) ||
        !(text = read_text_file(arena, path, MOST_MEGABYTES, error)))
        return false;
    if (!(*json = json_loads(text, 0, &problem)))
        return fail(error, ERROR_INPUT, "%s:%d:%d: %s; copy it again, or run that shard again",
                    path, problem.line, problem.column, text_excerpt(arena, problem.text));
    return number_in(*json, "format") == REPORT_FORMAT ||
           fail(error, ERROR_INPUT, "%s is damaged, or from a newer abide", path);
}

json_t *shard_read_state(const struct shard *shard, const char *name)
{
    g_autofree char *path = g_build_filename(shard->path, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    bool is_folder;

    return inspect(parent, &is_folder, NULL) && inspect(path, &is_folder, NULL)
               ? json_load_file(path, 0, NULL)
               : NULL;
}

static bool is_printable(const char *text)
{
    while (*text && !g_ascii_iscntrl(*text))
        text++;
    return !*text;
}

static bool is_plain_name(const char *name)
{
    return g_regex_match_simple("\\A[A-Za-z0-9_][A-Za-z0-9._+-]{0,199}\\z", name, 0, 0);
}

static bool are_counts_sound(json_t *tally)
{
    const char *key;
    json_t *value;

    json_object_foreach (tally, key, value)
        if (json_integer_value(value) < 0 || json_integer_value(value) > largest_count ||
            !are_counts_sound(value))
            return false;
    return true;
}

/* Reports print these keys as they are, since abide's own words are all that they should hold. */
static bool is_case_sound(json_t *described)
{
    static const char *const words[] = {"kind", "headline", "rule", "rule_text"};

    for (unsigned i = 0; i < G_N_ELEMENTS(words); i++)
        if (!is_printable(text_in(described, words[i])))
            return false;
    return json_array_size(json_object_get(described, "toolchains")) && are_counts_sound(described);
}

static bool is_finding_sound(json_t *finding, json_t *targets)
{
    json_t *variant;
    size_t i;

    json_array_foreach (json_object_get(finding, "variants"), i, variant)
        if (!is_case_sound(variant))
            return false;
    return is_plain_name(text_in(finding, "id")) && is_case_sound(finding) &&
           json_object_get(targets, text_in(finding, "target")) &&
           g_str_has_prefix(text_in(finding, "id"), text_in(finding, "target"));
}

/* The key of the report that abide cannot have written so, or NULL. */
static const char *damaged_key(const struct shard *shard)
{
    json_t *planned = json_object_get(shard->plan, "toolchains"), *item;
    json_t *targets = json_object_get(shard->report, "targets");
    json_t *findings = json_object_get(shard->report, "findings");
    json_auto_t *seen = json_object();
    size_t i;

    if (!json_equal(json_object_get(shard->report, "campaign"), shard->plan))
        return "campaign";
    json_array_foreach (targets, i, item) {
        const char *name = text_in(item, "name");

        if (!json_object_get(planned, name) || !is_plain_name(name) ||
            !is_printable(text_in(item, "caveat")) || !are_counts_sound(item))
            return "targets";
        json_object_set(seen, name, item);
    }
    /* A run that ends early may not have opened every target. */
    if (json_object_size(seen) != json_array_size(targets) ||
        (json_object_size(seen) != json_object_size(planned) &&
         !g_str_equal(text_in(shard->report, "ended"), "early")))
        return "targets";
    json_array_foreach (findings, i, item)
        if (!is_finding_sound(item, seen))
            return "findings";
    if (!json_is_array(findings))
        return "findings";
    return are_counts_sound(shard->report) ? NULL : "signatures";
}

static bool shard_read(struct shard *shard, GError **error)
{
    if (!g_file_test(shard->path, G_FILE_TEST_IS_DIR))
        return fail(error, ERROR_INPUT, "%s is not a folder; name each shard's results folder",
                    shard->path);
    if (!load(shard, "campaign.json", &shard->plan, error) ||
        !load(shard, "report.json", &shard->report, error))
        return false;
    if (!shard->plan)
        return fail(error, ERROR_INPUT,
                    "%s has no campaign.json; name each folder that `abide fuzz --shard` wrote",
                    shard->path);

    json_int_t number = number_in(shard->plan, "shard"), of = number_in(shard->plan, "shards");
    const char *key = shard->report ? damaged_key(shard) : NULL;

    if (number < 1 || number > of || of > INT32_MAX ||
        !g_ascii_string_to_unsigned(text_in(shard->plan, "seed"), 10, 0, UINT64_MAX, NULL, NULL))
        return fail(error, ERROR_INPUT, "%s/campaign.json is damaged", shard->path);
    if (key)
        return fail(error, ERROR_INPUT,
                    "%s/report.json is damaged in \"%s\", or belongs to another run", shard->path,
                    key);
    shard->number = (unsigned)number;
    shard->of = (unsigned)of;
    json_object_del(shard->plan, "shard");
    return true;
}

static void shard_free(void *data)
{
    struct shard *shard = data;

    json_decref(shard->plan);
    json_decref(shard->report);
    g_free(shard);
}

static const char *differing_key(json_t *a, json_t *b)
{
    const char *key;
    json_t *value;

    json_object_foreach (a, key, value)
        if (!json_equal(value, json_object_get(b, key)))
            return key;
    json_object_foreach (b, key, value)
        if (!json_object_get(a, key))
            return key;
    return NULL;
}

static bool check_same_campaign(const struct shard *first, const struct shard *other,
                                GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    const char *key = differing_key(first->plan, other->plan);

    if (!key)
        return true;

    json_t *a = json_object_get(first->plan, key), *b = json_object_get(other->plan, key);
    const char *inner = json_is_object(a) && json_is_object(b) ? differing_key(a, b) : NULL;
    g_autofree char *ours = json_dumps(inner ? json_object_get(a, inner) : a, JSON_ENCODE_ANY);
    g_autofree char *theirs = json_dumps(inner ? json_object_get(b, inner) : b, JSON_ENCODE_ANY);

    return fail(error, ERROR_INPUT,
                "%s and %s are shards of different campaigns: they differ in %s%s%s, %s against "
                "%s; give every shard the same options, compilers and abide",
                first->path, other->path, text_excerpt(arena, key), inner ? " of " : "",
                inner ? text_excerpt(arena, inner) : "", ours ? ours : "unset",
                theirs ? theirs : "unset");
}

static int by_number(const void *a, const void *b)
{
    return (int)(*(struct shard *const *)a)->number - (int)(*(struct shard *const *)b)->number;
}

GPtrArray *shards_read(const char *const *paths, GError **error)
{
    g_autoptr(GPtrArray) shards = g_ptr_array_new_with_free_func(shard_free);

    for (; *paths; paths++) {
        struct shard *shard = g_new0(struct shard, 1);

        shard->path = *paths;
        g_ptr_array_add(shards, shard);
        if (!shard_read(shard, error) || !check_same_campaign(shards->pdata[0], shard, error))
            return NULL;
    }
    g_ptr_array_sort(shards, by_number);
    for (unsigned i = 1; i < shards->len; i++) {
        const struct shard *before = shards->pdata[i - 1], *shard = shards->pdata[i];

        if (before->number == shard->number) {
            g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                        "shard %u/%u is repeated, as %s and as %s; name it once", shard->number,
                        shard->of, before->path, shard->path);
            return NULL;
        }
    }
    return g_steal_pointer(&shards);
}

/* NULL if the shard has done its share. */
static const char *why_unfinished(const struct shard *shard)
{
    const char *ended = text_in(shard->report, "ended");
    json_t *target;
    size_t i;

    if (!shard->report)
        return "it has no report.json";
    if (!g_str_equal(ended, "count") && !g_str_equal(ended, "time"))
        return "it was stopped early";
    if (!g_str_equal(ended, "count") && number_in(shard->plan, "count"))
        return "its time ran out before its share of --count";
    json_array_foreach (json_object_get(shard->report, "targets"), i, target)
        if (number_in(target, "untriaged"))
            return "its time ran out before its failures were reduced";
    return NULL;
}

static void name_missing(GPtrArray *notes, unsigned first, unsigned last, unsigned of)
{
    if (last >= first + MOST_NAMED)
        g_ptr_array_add(notes,
                        g_strdup_printf("shards %u/%u to %u/%u are missing", first, of, last, of));
    else
        for (unsigned number = first; number <= last; number++)
            g_ptr_array_add(notes, g_strdup_printf("shard %u/%u is missing", number, of));
}

char *shards_gap(const GPtrArray *shards)
{
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    unsigned next = 1, of = ((const struct shard *)shards->pdata[0])->of;

    for (unsigned i = 0; i < shards->len; i++) {
        const struct shard *shard = shards->pdata[i];
        const char *why = why_unfinished(shard);

        name_missing(notes, next, shard->number - 1, of);
        next = shard->number + 1;
        if (why)
            g_ptr_array_add(notes,
                            g_strdup_printf("shard %u/%u in %s is unfinished (%s), so --resume it",
                                            shard->number, of, shard->path, why));
    }
    name_missing(notes, next, of, of);
    g_ptr_array_add(notes, NULL);
    return notes->len > 1 ? g_strjoinv("; ", (char **)notes->pdata) : NULL;
}

static bool copy_file(const char *from, const char *to, GError **error)
{
    g_autofree char *bytes = NULL;
    size_t size;

    /* Archives of CI artifacts drop a file's mode. */
    return g_file_get_contents(from, &bytes, &size, error) &&
           g_file_set_contents_full(to, bytes, (gssize)size, G_FILE_SET_CONTENTS_CONSISTENT,
                                    g_str_has_suffix(to, "/run.sh") ? 0777 : 0666, error);
}

static bool copy_tree(const char *from, const char *to, unsigned depth, GError **error)
{
    g_autoptr(GDir) folder = NULL;
    bool is_folder;

    if (!inspect(from, &is_folder, error))
        return false;
    if (!is_folder && depth)
        return copy_file(from, to, error);
    if (!is_folder || depth > MOST_NESTING)
        return fail(error, ERROR_INPUT, "%s is no part of a finding as abide saves it", from);
    if (!(folder = g_dir_open(from, 0, error)))
        return false;
    if (g_mkdir_with_parents(to, 0777) != 0)
        return fail(error, ERROR_MACHINE, "cannot create %s: %s", to, g_strerror(errno));
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *copy = g_build_filename(to, name, NULL);

        if (!g_str_has_prefix(name, "variant-") && !copy_tree(source, copy, depth + 1, error))
            return false;
    }
    return true;
}

bool shard_copy_case(const struct shard *shard, const char *id, unsigned variant, const char *to,
                     GError **error)
{
    g_autofree char *findings = g_build_filename(shard->path, "findings", NULL);
    g_autofree char *finding = g_build_filename(findings, id, NULL);
    g_autofree char *inner = g_strdup_printf("%s/variant-%u", finding, variant);
    bool is_folder;

    return inspect(findings, &is_folder, error) && inspect(finding, &is_folder, error) &&
           copy_tree(variant ? inner : finding, to, 0, error);
}
