/* protocol.h describes the command line and the answer. */
#include "gen/import/reader.h"

#include "targets/registry.h"

#include <stdio.h>
#include <stdlib.h>

static void read_option(struct request *request, const char *option, char *value)
{
    if (g_str_equal(option, "--function"))
        request->functions[g_strv_length(request->functions)] = value;
    else if (g_str_equal(option, "--exclude"))
        request->excluded[g_strv_length(request->excluded)] = value;
    else if (g_str_equal(option, "--folder"))
        request->folder = value;
    else if (g_str_equal(value, "preprocessed"))
        request->is_preprocessed = true;
    else if (g_str_equal(value, "source"))
        request->is_source = true;
    else if (g_str_equal(value, "measured"))
        request->is_measured = true;
    else if (g_str_equal(value, "c++"))
        request->is_cxx = true;
}

static bool read_request(struct arena *arena, char **argv, struct request *request, GError **error)
{
    unsigned count = g_strv_length(argv), next = 3;
    g_autofree char *text = NULL;

    request->functions = ARENA_NEW(arena, char *, count);
    request->excluded = ARENA_NEW(arena, char *, count);
    for (; next + 1 < count && !g_str_equal(argv[next], "--"); next += 2)
        read_option(request, argv[next], argv[next + 1]);
    if (next >= count || !g_str_equal(argv[next], "--"))
        return fail(error, ERROR_INPUT, "abide-import is a part of abide; try 'abide explain'");
    request->target = target_from_text(argv[1], error);
    request->path = argv[2];
    request->flags = &argv[next + 1];
    if (!request->target || !g_file_get_contents("/dev/stdin", &text, NULL, error))
        return false;
    request->text = arena_strdup(arena, text);
    return true;
}

/* If the text is worth reading again with more instances of templates, `longer` gets that text. */
static json_t *read_text(struct arena *arena, const struct request *request, const char **longer,
                         GError **error)
{
    struct reader reader = {.arena = arena, .request = request, .index = clang_createIndex(0, 0)};
    json_t *answer = NULL;

    probes_open(&reader);
    if (parse_unit(&reader, error)) {
        files_open(&reader);
        answer = read_interface(&reader, error);
        if (longer && reader.wanted.count) {
            *longer = probes_instantiate(&reader);
        } else if (parse_with_probes(&reader)) {
            json_decref(answer);
            g_clear_error(error);
            answer = read_interface(&reader, error);
        }
        files_close(&reader);
    }
    probes_close(&reader);
    parse_forget(&reader);
    clang_disposeIndex(reader.index);
    return answer;
}

static json_t *import(struct arena *arena, char **argv, GError **error)
{
    struct request request = {0};
    const char *longer = NULL;

    if (!read_request(arena, argv, &request, error))
        return NULL;

    json_t *answer = read_text(arena, &request, &longer, error);

    if (!longer)
        return answer;
    json_decref(answer);
    g_clear_error(error);
    request.text = longer;
    return read_text(arena, &request, NULL, error);
}

int main(int argc, char **argv)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) error = NULL;
    json_auto_t *answer = argc == 3 && g_str_equal(argv[1], "--database")
                              ? read_database(argv[2], &error)
                              : import(arena, argv, &error);

    if (!answer)
        answer = json_pack("{so}", "error", json_text(error->message));
    return json_dumpf(answer, stdout, JSON_COMPACT) == 0 && fflush(stdout) == 0 ? EXIT_SUCCESS
                                                                                : EXIT_FAILURE;
}
