/* Placements that were worked out from the ABI documents. tests/golden/README.md has the notation.
 */
#include <glob.h>
#include <string.h>
#include <unistd.h>

#include "base/scratch.h"
#include "harness/import.h"
#include "model/json.h"
#include "targets/registry.h"
#include "tests/unit/aspects.h"
#include "tests/unit/soundness.h"

/* "// [onward] [ASPECT] [VALUES]: TEXT" */
struct line {
    const char *source, *aspect, *values, *text;
    bool is_onward;
};

struct block {
    struct line *lines;
    unsigned count;
};

static struct arena *arena;

static char **split(const char *text, const char *separator)
{
    g_auto(GStrv) parts = g_strsplit(text, separator, -1);
    char **copy = ARENA_NEW(arena, char *, g_strv_length(parts) + 1), **end = copy;

    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part))
            *end++ = arena_strdup(arena, *part);
    return copy;
}

static struct line read_line(const char *source)
{
    const char *colon = strchr(source, ':');
    struct line line = {.source = source, .aspect = ""};

    if (!colon)
        g_error("not an expectation: %s", source);
    line.text = colon + 2;
    for (char **word = split(arena_printf(arena, "%.*s", (int)(colon - source), source), " ") + 1;
         *word; word++)
        if (g_str_equal(*word, "onward"))
            line.is_onward = true;
        else if (g_ascii_isdigit(**word) || g_str_has_prefix(*word, "result"))
            line.values = *word;
        else
            line.aspect = *word;
    return line;
}

/* libclang is slow to start, so scripts/mutants has the signatures kept between its runs. */
static json_t *read_signatures(const struct import_request *request)
{
    const char *cache = g_getenv("ABIDE_GOLDEN_CACHE");
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_MD5, request->path, -1);
    const char *kept = cache ? arena_printf(arena, "%s/%s.json", cache, key) : NULL;
    json_t *signatures = kept ? json_load_file(kept, 0, NULL) : NULL;
    struct imported_unit header;
    g_autoptr(GError) error = NULL;

    if (signatures)
        return signatures;
    import_unit(arena, request, &header, &error);
    g_assert_no_error(error);
    signatures = json_array();
    for (unsigned i = 0; i < header.count && header.items[i].kind == DECLARED_FUNCTION; i++) {
        /* A class's own functions are there only to give it its properties. */
        if (strstr(header.items[i].name, "::"))
            continue;
        g_assert_cmpstr(header.items[i].skip_reason, ==, NULL);
        json_array_append_new(signatures, signature_to_json(header.items[i].signature));
    }
    if (kept)
        json_dump_file(signatures, kept, 0);
    return signatures;
}

static void add_mark(json_t *holder, const char *key, const char *name)
{
    if (!json_object_get(holder, key))
        json_object_set_new(holder, key, json_array());
    json_array_append_new(json_object_get(holder, key), json_string(name));
}

static bool is_mark_of_record(const char *name)
{
    for (unsigned mark = 0; mark < MARK_COUNT; mark++)
        if (g_str_equal(mark_name(mark), name))
            return marks_for(ON_RECORD) & MARK_BIT(mark);
    return false;
}

static json_t *numbered(json_t *json, const char *key, const char *number)
{
    return json_array_get(json_object_get(json, key), g_ascii_strtoull(number, NULL, 10) - 1);
}

static void apply_marks(json_t *signature, const struct line *line)
{
    json_t *holder = signature, *type = NULL;

    for (char **step = split(line->values ? line->values : "", "."); *step; step++) {
        if (!g_str_equal(*step, "result"))
            holder =
                type ? numbered(type, "members", *step) : numbered(holder, "parameters", *step);
        type = json_object_get(holder, holder == signature ? "result" : "type");
        g_assert_nonnull(type);
    }
    for (char **name = split(line->text, ";"); *name; name++)
        add_mark(is_mark_of_record(*name) ? type : holder,
                 type && holder == signature && !is_mark_of_record(*name) ? "result_marks"
                                                                          : "marks",
                 *name);
}

static unsigned options_named(const struct target *target, const char *list)
{
    unsigned options = 0;

    for (char **name = split(list, ";"); *name; name++) {
        unsigned i = 0;

        while (!g_str_equal(target->options[i].name, *name))
            g_assert_nonnull(target->options[++i].name);
        options |= 1U << i;
    }
    return options;
}

static bool names_rule(const char *word, const struct rule *rule)
{
    word += *word == '!';
    return rule && (g_str_equal(word, rule->id) || g_str_equal(word, short_id(rule)));
}

/* The trail has all of the rules, and no other if `is_whole`. */
static bool cites(const struct arg *arg, char **rules, bool is_whole)
{
    for (char **word = rules; *word; word++) {
        unsigned i = 0;

        while (i < arg->trail.count && !names_rule(*word, arg->trail.rules[i]))
            i++;
        if (i == arg->trail.count || (**word == '!' && !names_rule(*word, arg->rule)))
            return false;
    }
    return !is_whole || g_strv_length(rules) == arg->trail.count;
}

static void complain(const struct line *line, const char *actual)
{
    g_test_message("%s\n    but got: %s", line->source, actual);
    g_test_fail();
}

static bool is_specified(const struct arg *arg)
{
    return call_specifies(arg->call, (unsigned)(arg - arg->call->args));
}

static void check_trail(const struct line *line, const struct arg *arg, char **rules)
{
    const char *actual = "=";

    if (cites(arg, rules, is_specified(arg)))
        return;
    for (unsigned i = 0; i < arg->trail.count; i++)
        actual = arena_printf(arena, "%s %s%s", actual, arg->trail.rules[i] == arg->rule ? "!" : "",
                              short_id(arg->trail.rules[i]));
    complain(line, actual);
}

static void check_place(const struct line *line, const struct arg *arg, const char *place)
{
    g_autofree char *locations = g_strjoinv(" ", (char **)arg_locations(arg));
    const char *actual = *locations ? locations : "-";

    if (g_ascii_isdigit(*place))
        actual = arena_printf(arena, "%u/%u", arg->declared->size, arg->declared->align);
    else if (!is_specified(arg))
        actual = place[1] ? arena_printf(arena, "? %s", actual) : "?";
    if (!g_str_equal(actual, place))
        complain(line, actual);
}

static void check_aspect(const struct line *line, const struct call *call, const struct arg *arg,
                         const char *expected)
{
    g_autofree char *actual = describe_aspect(line->aspect, call, arg);

    if (!g_str_equal(*actual ? actual : "-", expected))
        complain(line, actual);
}

/* Returns the values that it speaks of, a bit for each. */
static uint64_t check_values(const struct line *line, const struct call *call)
{
    char **sides = split(line->text, " = "), **texts = split(sides[0], ";"), *end;
    bool is_result = g_str_equal(line->values, "result");
    unsigned first = (unsigned)g_ascii_strtoull(line->values, &end, 10);
    unsigned last = *end == '-' ? (unsigned)g_ascii_strtoull(end + 1, NULL, 10) : first;
    uint64_t stated = 0;

    if (last > call->n_params || g_strv_length(texts) != last - first + 1)
        g_error("the values do not fit: %s", line->source);
    for (unsigned i = 0; texts[i]; i++) {
        unsigned value = is_result ? call->n_params : first - 1 + i;

        if (*line->aspect)
            check_aspect(line, call, &call->args[value], texts[i]);
        else
            check_place(line, &call->args[value], texts[i]);
        if (sides[1])
            check_trail(line, &call->args[value], split(sides[1], " "));
        stated |= (uint64_t)1 << value;
    }
    return stated;
}

static void check_function(const struct target *target, json_t *json, struct block block)
{
    const struct line *end = block.lines + block.count, *line = block.lines;
    g_autoptr(GError) error = NULL;
    const char *problem = NULL;
    unsigned options = 0;
    uint64_t stated = 0;

    for (; line < end && g_str_equal(line->aspect, "marks"); line++)
        apply_marks(json, line);
    if (line < end && g_str_equal(line->aspect, "with"))
        options = options_named(target, line++->text);

    const struct signature *signature = signature_from_json(arena, json, &error);

    g_assert_no_error(error);

    const struct call *call = classify(arena, target, options, signature, &problem);

    g_assert_cmpstr(problem, ==, NULL);
    check_soundness(call);
    for (; line < end; line++)
        if (line->values)
            stated |= check_values(line, line->is_onward ? call->onward : call);
        else
            check_aspect(line, line->is_onward ? call->onward : call, NULL, line->text);
    if (signature->result->kind == TYPE_VOID && !(stated >> call->n_params) && !signature->marks)
        require(!call->result->trail.count && !*arg_locations(call->result), call,
                "void has a place or a rule");
    stated |= (uint64_t)(signature->result->kind == TYPE_VOID) << call->n_params;
    require(stated + 1 == (uint64_t)2 << call->n_params, call, "a value has no line");
}

static void test_header(const void *path)
{
    g_autoptr(Arena) own = arena = arena_new();
    g_autofree char *folder = g_path_get_dirname(path), *text = import_read_text(path, NULL);
    struct import_request request = {.target = target_find(strrchr(folder, '/') + 1, NULL),
                                     .path = path,
                                     .text = text,
                                     .is_cxx = g_str_has_suffix(path, ".hpp")};
    struct block *blocks = NULL, *block = NULL;
    unsigned n_blocks = 0;

    for (char **source = split(text, "\n"); *source; source++) {
        if (g_str_has_prefix(*source, "// varargs: ")) {
            request.text =
                arena_printf(own, "%s%s", text, import_varargs_text(own, read_line(*source).text));
        } else if (g_str_has_prefix(*source, "//")) {
            block = block ? block : ARENA_PUSH(own, blocks, n_blocks);
            *ARENA_PUSH(own, block->lines, block->count) = read_line(*source);
        } else {
            block = NULL;
        }
    }

    json_auto_t *signatures = read_signatures(&request);

    g_assert_cmpuint(json_array_size(signatures), ==, n_blocks);
    g_assert_cmpuint(n_blocks, >, 0);
    for (unsigned i = 0; i < n_blocks; i++)
        check_function(request.target, json_array_get(signatures, i), blocks[i]);
}

int main(int argc, char **argv)
{

    glob_t headers;

    g_test_init(&argc, &argv, NULL);
    /* The folder of the sources, which CMakeLists.txt names. */
    g_assert_cmpint(chdir(g_test_get_dir(G_TEST_DIST)), ==, 0);
    g_assert_cmpint(glob("../golden/*/*.h*", 0, NULL, &headers), ==, 0);
    for (char **path = headers.gl_pathv; *path; path++)
        g_test_add_data_func(*path + strlen(".."), *path, test_header);

    int status = g_test_run();

    globfree(&headers);
    scratch_finish();
    return status;
}
