#include "harness/image/image.h"

#include "base/machine_fault.h"
#include "base/words.h"
#include "harness/image/board.h"
#include "harness/image/runtime.h"

#include <string.h>

#define UNDEFINED_SYMBOL "undefined (?|symbol: (.+)|reference to `([^']+))"

/* lld names only the first three references to a symbol, whatever its error limit. */
static char *list_referrers(const struct scratch *folder, unsigned n_units, char *const *symbols)
{
    GString *lines = g_string_new(NULL);

    for (unsigned i = 0; i < n_units; i++) {
        g_autofree char *name = g_strdup_printf("unit%u.o", i);
        g_autofree char *path = scratch_path(folder, name);
        g_autofree char *data = NULL;
        size_t size;

        if (g_file_get_contents(path, &data, &size, NULL))
            object_list_referrers(data, size, WORDS(symbols), name, lines);
    }
    return g_string_free(lines, false);
}

/* GNU ld names every function, also in objects whose relocations abide cannot read. */
static char *list_named_referrers(const char *messages)
{
    g_autoptr(GRegex) pattern = g_regex_new(
        "(unit[0-9]+\\.o): in function `\\.?(\\w+)':\n.*undefined reference to `([^']+)", 0, 0,
        NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *lines = g_string_new(NULL);

    for (g_regex_match(pattern, messages, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *line =
            g_match_info_expand_references(match, "\\1:(\\2) refers to \\3\n", NULL);

        g_string_append(lines, line);
    }
    return g_string_free(lines, false);
}

static char **link_command(struct platform *platform, unsigned parts, unsigned n_units,
                           char *const *libraries, GError **error)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    if (!runtime_objects(platform, parts, n_units, words, error))
        return NULL;
    for (unsigned i = 0; parts & GUEST_PAYLOAD && i < n_units; i++) {
        g_autofree char *name = g_strdup_printf("unit%u.o", i);

        g_strv_builder_add(words, name);
    }

    if (libraries && parts & GUEST_PAYLOAD)
        words_add_all(words, libraries);

    g_auto(GStrv) objects = g_strv_builder_end(words);

    if (platform->profile && platform->profile->link)
        return platform_link_command(platform, WORDS(objects));
    words_add_all(words, parts & GUEST_SYSTEM ? platform->linker : platform->payload_linker);
    words_add_all(words, objects);
    words_add(words, platform->target->tools.board ? "-T " BOARD_SCRIPT : NULL);
    words_add(words, parts & GUEST_SYSTEM ? "-o " IMAGE_FILE : NULL);
    return g_strv_builder_end(words);
}

static bool fail_to_link(const struct platform *platform, char *const *argv,
                         const struct finished *finished, GError **error)
{
    bool is_users = platform->profile && platform->profile->link;
    g_autofree char *description = finished_describe(
        is_users ? platform->profile->link : (const char *[]){*argv, NULL}, finished);
    bool is_full = platform->target->tools.board &&
                   g_regex_match_simple("will not fit|overflow|no space in|too large", description,
                                        G_REGEX_CASELESS | G_REGEX_RAW, 0);

    return fail(
        error, is_full ? ERROR_NO_ROOM : ERROR_MACHINE, "cannot link the tests for %s; %s\n  %s",
        platform->target->name,
        is_full ? "they do not fit the board's memory"
        : is_users
            ? "the link command must write {image}"
            : platform_remedy(platform,
                              "check the compilers' flags, the package lld and the room in TMPDIR"),
        description);
}

static bool link_parts(struct platform *platform, const struct scratch *folder, unsigned parts,
                       unsigned n_units, char *const *libraries, struct build *build,
                       GError **error)
{
    g_auto(GStrv) argv = link_command(platform, parts, n_units, libraries, error);
    g_auto(Finished) finished = {0};
    struct command command = {.argv = WORDS(argv),
                              .directory = folder->path,
                              .timeout = platform->timeout,
                              .account = CPU_LINK};
    g_autofree char *image = scratch_path(folder, IMAGE_FILE);

    if (platform->profile && platform->profile->link_timeout)
        command.timeout = command.patience = platform->profile->link_timeout;
    *build = (struct build){0};
    if (!argv || !process_run(&command, &finished, error) ||
        !check_machine(command.argv, &finished, error))
        return false;

    g_autofree char *messages = g_utf8_make_valid(finished.messages->str, -1);
    g_auto(GStrv) symbols = words_matching(UNDEFINED_SYMBOL, messages);

    if (finished_well(&finished) &&
        (!(parts & GUEST_SYSTEM) || g_file_test(image, G_FILE_TEST_EXISTS))) {
        *build = (struct build){BUILT, g_steal_pointer(&messages)};
        return true;
    }
    if (finished.ending == ENDED_EXIT && *symbols) {
        g_autofree char *referrers = list_referrers(folder, n_units, symbols);
        g_autofree char *named = list_named_referrers(messages);

        *build = (struct build){BUILD_REJECTED, g_strconcat(messages, referrers, named, NULL)};
        return true;
    }
    return fail_to_link(platform, argv, &finished, error);
}

bool image_link(struct platform *platform, const struct scratch *folder, unsigned n_units,
                char *const *libraries, struct build *build, GError **error)
{
    unsigned parts = GUEST_DRIVER | GUEST_SYSTEM;

    if (!platform->payload_linker)
        return link_parts(platform, folder, parts | GUEST_PAYLOAD, n_units, libraries, build,
                          error);
    if (!link_parts(platform, folder, GUEST_PAYLOAD, n_units, libraries, build, error))
        return false;
    if (build->outcome != BUILT)
        return true;
    g_free(build->messages);
    return link_parts(platform, folder, parts, n_units, NULL, build, error);
}

/* A guest writes only to standard output, so a failure with nothing but messages is the runner's.
 */
static bool runner_failed(const char *const *argv, const struct finished *finished)
{
    if (!check_machine(argv, finished, NULL))
        return true;
    return finished->ending == ENDED_EXIT && finished->status && !finished->output->len &&
           finished->messages->len;
}

bool image_execute(struct platform *platform, const struct scratch *folder, const char *plan,
                   bool is_emulated, unsigned vector_length, unsigned timeout, size_t output_limit,
                   struct finished *finished, GError **error)
{
    if (platform->target->tools.board)
        return board_execute(platform, folder, plan, is_emulated, timeout, finished, error);

    g_autofree char *input = scratch_path(folder, plan);
    g_auto(GStrv) argv = platform_run_command(platform, true, "./" IMAGE_FILE, vector_length);
    bool is_users = platform->profile && platform->profile->run;
    struct command command = {.argv = WORDS(argv),
                              .directory = folder->path,
                              .input = input,
                              .timeout = timeout,
                              .output_limit = output_limit,
                              .account = CPU_RUN};

    if (platform->profile && platform->profile->run_timeout)
        command.timeout = command.patience = platform->profile->run_timeout;
    if (!process_run(&command, finished, error)) {
        if (!*platform->runner && !is_users && !process_stopped())
            g_prefix_error(error, "TMPDIR must be a folder that programs may run from: ");
        return false;
    }
    if (!runner_failed(command.argv, finished))
        return true;

    g_string_truncate(finished->output, 0);

    g_autofree char *description = finished_describe(command.argv, finished);

    return fail(error, ERROR_MACHINE, "cannot run the tests for %s; check the free memory%s\n  %s",
                platform->target->name,
                is_users            ? " and the run command"
                : *platform->runner ? " and the package qemu-user"
                                    : "",
                description);
}
