#include "gen/engines/setting.h"

#include "model/features.h"
#include "targets/registry.h"

#include <stdlib.h>

struct domain domain_from_environment(void)
{
    const char *name = g_getenv("ABIDE_FUZZ_TARGET"), *features = g_getenv("ABIDE_FUZZ_FEATURES");
    g_autoptr(GError) error = NULL;
    struct domain domain = {.target = target_from_text(name ? name : all_targets[0]->name, &error)};

    if (domain.target && features_parse(features ? features : "all", &domain.allowed, &error))
        return domain;
    g_printerr("abide: ABIDE_FUZZ_%s: %s\n", domain.target ? "FEATURES" : "TARGET", error->message);
    /* There is no main of ours to return to. */
    exit(2);
}
