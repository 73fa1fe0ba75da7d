/* Exactly what was tested, and with what. */
#include "base/words.h"
#include "campaign/qualify/parts.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/driver.h"

#include <sys/utsname.h>

static json_t *file_to_json(struct arena *arena, const char *role, const char *path)
{
    return json_pack("{ss so ss?}", "role", role, "path", json_text(path), "sha256",
                     path ? file_sha256(arena, path) : NULL);
}

static json_t *describe_toolchain(const struct qualification *qualification, unsigned index,
                                  GError **error)
{
    const struct bench *bench = qualification->order->bench;
    const struct toolchain *toolchain = &bench->toolchains[index];
    bool with_cxx = qualification->order->features & HAS(CXX);
    struct programs programs = {.arena = qualification->arena};

    if (!toolchain->driver->programs(toolchain, with_cxx, &programs, error))
        return NULL;

    g_autofree char *helpers = toolchain_helper_library(toolchain);

    if (helpers)
        programs_add(&programs, "helper library", helpers);

    json_t *files = json_array(), *options = json_array();

    for (unsigned i = 0; i < programs.count; i++)
        json_array_append_new(
            files, file_to_json(programs.arena, programs.items[i].role, programs.items[i].path));
    for (unsigned i = 0; bench->target->options && bench->target->options[i].name; i++)
        if (toolchain->options >> i & 1)
            json_array_append_new(options, json_string(bench->target->options[i].name));
    return json_pack(
        "{so so so so ss* so so so sb ss}", "cc", json_text(toolchain->label), "version",
        json_text(toolchain->version), "flags", list_of_texts(WORDS(toolchain->flags)),
        "added_flags", list_of_texts(WORDS(toolchain->added_flags)), "link_flags",
        toolchain->link_flags, "command", list_of_texts(WORDS(toolchain->argv)), "abi_options",
        options, "files", files, "traced", programs.is_traced, "files_note", programs.note);
}

/* A user's own command is not asked for its version: it may flash a board whatever it is given. */
static void add_tool(const struct qualification *qualification, const char *role,
                     char *const *command, bool is_users)
{
    if (!command || !*command)
        return;

    g_autofree char *path = program_real_path(*command);
    g_autofree char *version = is_users ? NULL : program_version(*command);
    json_t *tool = file_to_json(qualification->arena, role, path);

    json_object_set_new(tool, "version", json_text(version));
    json_object_set_new(tool, "command", list_of_texts(WORDS(command)));
    json_array_append_new(json_object_get(qualification->evidence, "tools"), tool);
}

static void add_tools(const struct qualification *qualification)
{
    const struct order *order = qualification->order;
    const struct bench *bench = order->bench;
    const struct profile *profile = bench->platform.profile;
    json_t *tools = json_object_get(qualification->evidence, "tools");
    g_autofree char *own_path = g_file_read_link("/proc/self/exe", NULL);
    json_t *own = file_to_json(qualification->arena, "tester", own_path);
    bool links = profile && profile->link, runs = profile && profile->run;

    json_object_set_new(own, "version", json_string("abide " ABIDE_VERSION));
    json_array_append_new(tools, own);
    add_tool(qualification, "probe builder", bench->platform.builder, false);
    add_tool(qualification, "linker", links ? (char *const *)profile->link : bench->platform.linker,
             links);
    if (bench_exchange_mode(bench) != EXCHANGE_IMPORT)
        add_tool(qualification, "runner",
                 runs ? (char *const *)profile->run : bench->platform.runner, runs);
    if (order->config)
        json_array_append_new(tools,
                              file_to_json(qualification->arena, "campaign file", order->config));
    if (order->accepted_path)
        json_array_append_new(
            tools, file_to_json(qualification->arena, "acceptances", order->accepted_path));
}

static json_t *describe_runner(const struct qualification *qualification)
{
    json_t *runner = list_find(json_object_get(qualification->evidence, "tools"), "role", "runner");

    if (bench_exchange_mode(qualification->order->bench) == EXCHANGE_IMPORT)
        return json_string("the images were run elsewhere, and their output was imported");
    if (!runner)
        return json_string("the host's own processor");
    if (!*text_in(runner, "version"))
        return json_string("the run command of the campaign file");

    const struct platform *platform = &qualification->order->bench->platform;
    g_autofree char *flags = g_strjoinv(" ", platform->runner + 1);

    if (platform->board)
        return json_sprintf("%s, emulated by %s", platform->board->name,
                            text_in(runner, "version"));
    return json_sprintf("%s%s%s", text_in(runner, "version"), *flags ? ", with " : "", flags);
}

bool add_provenance(struct qualification *qualification, GError **error)
{
    json_t *evidence = qualification->evidence;
    struct utsname host;

    for (unsigned i = 0; i < qualification->order->bench->n_toolchains; i++) {
        json_t *toolchain = describe_toolchain(qualification, i, error);

        if (!toolchain)
            return false;
        if (i == SUBJECT)
            json_object_set_new(evidence, "subject", toolchain);
        else
            json_array_append_new(json_object_get(evidence, "references"), toolchain);
    }
    add_tools(qualification);
    json_object_set_new(evidence, "runner", describe_runner(qualification));
    if (!uname(&host))
        json_object_set_new(evidence, "host",
                            json_text(arena_printf(qualification->arena, "%s %s %s", host.sysname,
                                                   host.release, host.machine)));
    return true;
}
