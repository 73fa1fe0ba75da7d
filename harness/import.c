/* Runs abide-import, as gen/import/protocol.h describes. */
#include "harness/import.h"

#include "base/installation.h"
#include "base/machine_fault.h"
#include "base/process.h"
#include "base/scratch.h"
#include "base/words.h"
#include "model/json.h"
#include "targets/registry.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define HELPER "abide-import"

enum {
    LIMIT_HEADER_MIB = 32,
    LIMIT_ANSWER_MIB = 256,
    LIMIT_SECONDS = 60,
};

static bool read_stream(FILE *stream, const char *name, GString *text, GError **error)
{
    char chunk[16384];

    while (!feof(stream) && !ferror(stream)) {
        size_t size = fread(chunk, 1, sizeof chunk, stream);

        if (memchr(chunk, 0, size))
            return fail(error, ERROR_INPUT,
                        "%s has zero bytes, so it is UTF-16 or not text; save it as UTF-8", name);
        if (text->len + size > (size_t)LIMIT_HEADER_MIB << 20)
            return fail(error, ERROR_INPUT,
                        "%s passes the limit of %d MiB for a header or a source", name,
                        LIMIT_HEADER_MIB);
        g_string_append_len(text, chunk, (gssize)size);
    }
    return !ferror(stream) ||
           fail(error, ERROR_INPUT, "cannot read %s: %s", name, g_strerror(errno));
}

char *import_read_text(const char *path, GError **error)
{
    FILE *stream = path ? fopen(path, "rb") : stdin;

    if (!stream) {
        g_set_error(error, ABIDE_ERROR, ERROR_INPUT, "cannot read %s: %s", path, g_strerror(errno));
        return NULL;
    }

    GString *text = g_string_new(NULL);
    bool read = read_stream(stream, path ? path : "standard input", text, error);

    if (path)
        fclose(stream);
    return g_string_free(text, !read);
}

const char *import_varargs_text(struct arena *arena, const char *varargs)
{
    if (!varargs || !varargs[strspn(varargs, " \t")])
        return "";
    return arena_printf(arena,
                        "\n\n#if !__INCLUDE_LEVEL__\nvoid " VARARGS_FUNCTION
                        "(int,\n#line 1 \"" VARARGS_FILE "\"\n%s\n#line 1\n);\n#endif\n",
                        varargs);
}

const char *path_as_argument(struct arena *arena, const char *path)
{
    return strchr("-@", path[0]) ? arena_printf(arena, "./%s", path) : path;
}

static void add_options(GStrvBuilder *builder, const char *option, const char *const *values)
{
    for (; values && *values; values++)
        words_add_all(builder, (char *[]){(char *)option, (char *)*values, NULL});
}

static char **helper_arguments(struct arena *arena, const struct import_request *request)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_add(builder, target_to_text(arena, request->target));
    g_strv_builder_add(builder, path_as_argument(arena, request->path));
    add_options(builder, "--function", request->functions);
    add_options(builder, "--exclude", request->excluded);
    add_options(builder, "--folder", (const char *[]){request->folder, NULL});
    words_add(builder, request->is_preprocessed ? "--is preprocessed" : NULL);
    words_add(builder, request->is_source ? "--is source" : NULL);
    words_add(builder, request->is_measured ? "--is measured" : NULL);
    words_add(builder, request->is_cxx ? "--is c++" : NULL);
    g_strv_builder_add(builder, "--");
    if (request->flags)
        words_add_all(builder, (char *const *)request->flags);
    return g_strv_builder_end(builder);
}

static bool check_ending(const struct command *command, const struct finished *finished,
                         const char *path, GError **error)
{
    if (finished->ending == ENDED_TIMEOUT || finished->ending == ENDED_WAITING)
        return fail(error, ERROR_INPUT, "reading %s passed the limit of %d seconds", path,
                    LIMIT_SECONDS);
    if (finished->ending == ENDED_FLOOD)
        return fail(error, ERROR_INPUT,
                    "the declarations of %s pass the limit of %d MiB; choose some with --function",
                    path, LIMIT_ANSWER_MIB);
    if (!check_machine(command->argv, finished, error))
        return false;
    if (finished->ending == ENDED_SIGNAL)
        return fail(error, ERROR_MACHINE, "libclang crashed on %s (%s)", path,
                    g_strsignal(finished->status));
    return finished->status == 0 || fail(error, ERROR_MACHINE, HELPER " failed on %s: %s", path,
                                         g_strchomp(finished->messages->str));
}

/* The answer, which has a list under `key`. Messages call the input `path`. */
static json_t *ask_helper(struct arena *arena, char *const *arguments, const char *path,
                          const char *text, const char *key, GError **error)
{
    const char *helper = helper_path(arena, HELPER);
    g_autoptr(Scratch) folder = helper ? scratch_new(error) : NULL;
    g_auto(Finished) finished = {0};

    if (!helper)
        return fail_null(error, ERROR_MACHINE,
                         HELPER
                         ", which reads headers, is neither in abide's folder nor in "
                         "../libexec/abide; it is built with abide and must be copied with it");
    if (!folder || !scratch_write(folder, "text", text, strlen(text), error))
        return NULL;

    g_auto(GStrv) argv = words_join((char *[]){(char *)helper, NULL}, arguments);
    struct command command = {
        .argv = WORDS(argv),
        .input = arena_printf(arena, "%s/text", folder->path),
        .timeout = LIMIT_SECONDS,
        .patience = LIMIT_SECONDS,
        .output_limit = (size_t)LIMIT_ANSWER_MIB << 20,
        .account = CPU_OTHER,
    };

    if (!process_run(&command, &finished, error) || !check_ending(&command, &finished, path, error))
        return NULL;

    json_auto_t *answer = json_loadb(finished.output->str, finished.output->len, 0, NULL);

    if (*text_in(answer, "error"))
        return fail_null(error, ERROR_INPUT, "%s", text_in(answer, "error"));
    if (!json_is_array(json_object_get(answer, key)))
        return fail_null(error, ERROR_MACHINE,
                         "cannot read the answer of " HELPER
                         "; after --, give preprocessor flags only");
    return json_incref(answer);
}

static const char *copy_string(struct arena *arena, json_t *json, const char *key)
{
    return arena_strdup(arena, json_string_value(json_object_get(json, key)));
}

static struct namings read_namings(struct arena *arena, json_t *list)
{
    struct namings namings = {.items = ARENA_NEW(arena, struct naming, json_array_size(list))};

    FOR_EACH_ITEM (json, list)
        namings.items[namings.count++] =
            (struct naming){copy_string(arena, json, "name"), copy_string(arena, json, "type"),
                            copy_string(arena, json, "declaration"),
                            read_namings(arena, json_object_get(json, "members"))};
    return namings;
}

struct namings namings_clone(struct arena *arena, struct namings namings)
{
    struct namings copy = {ARENA_NEW(arena, struct naming, namings.count), namings.count};

    for (unsigned i = 0; i < namings.count; i++) {
        const struct naming *each = &namings.items[i];

        copy.items[i] = (struct naming){
            arena_strdup(arena, each->name), arena_strdup(arena, each->type),
            arena_strdup(arena, each->declaration), namings_clone(arena, each->members)};
    }
    return copy;
}

static struct numbers read_numbers(struct arena *arena, json_t *list)
{
    struct numbers numbers = {0};

    FOR_EACH_ITEM (json, list)
        *ARENA_PUSH(arena, numbers.items, numbers.count) = (unsigned)json_integer_value(json);
    return numbers;
}

static bool read_declaration(struct arena *arena, json_t *json, struct imported *declaration,
                             GError **error)
{
    json_t *type = json_object_get(json, "type");

    *declaration = (struct imported){
        .kind = (enum declaration_kind)number_in(json, "kind"),
        .name = copy_string(arena, json, "name"),
        .file = copy_string(arena, json, "file"),
        .overload = arena_strdup(arena, text_in(json, "overload")),
        .line = (unsigned)number_in(json, "line"),
        .offset = (unsigned)number_in(json, "offset"),
        .is_system = json_is_true(json_object_get(json, "system")),
        .is_private = json_is_true(json_object_get(json, "private")),
        .is_excluded = json_is_true(json_object_get(json, "excluded")),
        .skip_reason = copy_string(arena, json, "skipped"),
        .spelling = copy_string(arena, json, "spelling"),
        .values = read_namings(arena, json_object_get(json, "values")),
        .holds = read_numbers(arena, json_object_get(json, "holds")),
        .reaches = read_numbers(arena, json_object_get(json, "reaches")),
    };
    if (type)
        declaration->type = stored_type_from_json(arena, type, error);
    else if (!declaration->skip_reason)
        declaration->signature =
            signature_from_json(arena, json_object_get(json, "signature"), error);
    return declaration->skip_reason || declaration->type || declaration->signature;
}

bool import_unit(struct arena *arena, const struct import_request *request,
                 struct imported_unit *unit, GError **error)
{
    g_auto(GStrv) arguments = helper_arguments(arena, request);
    json_auto_t *answer =
        ask_helper(arena, arguments, request->path, request->text, "declarations", error);

    *unit = (struct imported_unit){
        .files = texts_from_json(arena, json_object_get(answer, "files")),
        .errors_at = read_numbers(arena, json_object_get(answer, "errors_at")),
        .n_templates = (unsigned)number_in(answer, "templates"),
        .bad_varargs = copy_string(arena, answer, "bad_varargs")};
    FOR_EACH_ITEM (json, json_object_get(answer, "declarations"))
        if (!read_declaration(arena, json, ARENA_PUSH(arena, unit->items, unit->count), error))
            return false;
    return answer != NULL;
}

json_t *import_database(const char *folder, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    json_auto_t *answer = ask_helper(arena, (char *[]){"--database", (char *)folder, NULL},
                                     "the database", "", "commands", error);

    return json_incref(json_object_get(answer, "commands"));
}
