#include "campaign/reproducer.h"

bool reproducer_write(G_GNUC_UNUSED const struct finding *finding, G_GNUC_UNUSED json_t *described,
                      G_GNUC_UNUSED const char *folder, G_GNUC_UNUSED GError **error)
{
    return true;
}
