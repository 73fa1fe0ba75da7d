#include "cli/choose_targets.h"

#include "targets/registry.h"

#include <sys/utsname.h>

static const struct target *host_target(GError **error)
{
    struct utsname host;

    uname(&host);
    for (const struct target *const *target = all_targets; *target; target++)
        if (!g_strcmp0((*target)->tools.native_host, host.machine))
            return *target;
    g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                "no target is native to this %s machine; name one with --target", host.machine);
    return NULL;
}

bool choose_targets(const struct options *options, GPtrArray *targets, GError **error)
{
    const char *const *names = options->selection.targets;

    for (unsigned i = 0; names ? names[i] != NULL : i == 0; i++) {
        const struct target *target = names ? target_find(names[i], error) : host_target(error);

        if (!target)
            return false;
        if (!g_ptr_array_find(targets, target, NULL))
            g_ptr_array_add(targets, (void *)target);
    }
    return true;
}
