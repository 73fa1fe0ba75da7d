#include "cli/cli.h"
#include "base/words.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/toolchain.h"
#include "targets/registry.h"

#include <stdio.h>
#include <sys/utsname.h>

#define COMMAND(name) extern const struct cli_command name##_command;
#include "cli/commands.def"
#undef COMMAND

const struct cli_command *const cli_commands[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.def"
#undef COMMAND
    NULL,
};

const char *const rendering_names[RENDER_COUNT] = {"text", "html", "junit", "markdown"};

void print_json(json_t *json)
{
    json_dumpf(json, stdout, JSON_INDENT(2));
    putchar('\n');
}

bool choose_targets(const struct selection *selection, GPtrArray *targets, GError **error)
{
    struct utsname host;

    if (!targets_find(selection->targets, targets, error))
        return false;
    for (unsigned i = 0; i < targets->len; i++)
        if (((const struct target *)targets->pdata[i])->is_pairs_only)
            return fail(error, ERROR_INPUT,
                        "%s has no classifier, so abide knows its types only from a compiler; use "
                        "fuzz or check, or choose a target from `abide targets`",
                        ((const struct target *)targets->pdata[i])->name);
    if (targets->len)
        return true;
    if (host_target()) {
        g_ptr_array_add(targets, (void *)host_target());
        return true;
    }
    uname(&host);
    return fail(error, ERROR_INPUT,
                "no target is native to this %s machine; name one with --target", host.machine);
}

bool selection_for_units(struct arena *arena, const struct units *units,
                         struct selection *selection, GError **error)
{
    struct texts names = {0};

    if (selection->targets || selection->compilers || !units->compilers.count)
        return true;
    for (unsigned i = 0; i < units->compilers.count; i++) {
        g_auto(GStrv) triples =
            words_matching("([^/-]+-[^/]+)-(?:gcc|cc|clang)[^/]*$", units->compilers.items[i]);
        const struct target *target = *triples ? target_find(*triples, NULL) : host_target();

        if (!target)
            return fail(error, ERROR_INPUT,
                        "the project is built by %s; say what to test with --target or --cc",
                        units->compilers.items[i]);
        texts_add_once(arena, &names, target->name);
    }
    *ARENA_PUSH(arena, names.items, names.count) = NULL;
    selection->targets = names.items;
    return true;
}

struct interface *read_interfaces(struct arena *arena, const struct options *options,
                                  const struct units *units, const GPtrArray *benches,
                                  const GPtrArray *targets, GError **error)
{
    unsigned count = benches ? benches->len : targets->len;
    struct interface *interfaces = ARENA_NEW(arena, struct interface, count);
    struct interface_request request = {&options->scope, units,
                                        .may_pass_over = !options->selection.targets,
                                        .jobs = options->jobs};

    for (unsigned i = 0; i < count; i++) {
        interfaces[i].bench = benches ? benches->pdata[i] : NULL;
        interfaces[i].target = benches ? interfaces[i].bench->target : targets->pdata[i];
    }
    return interfaces_read(arena, &request, interfaces, count, error) ? interfaces : NULL;
}
