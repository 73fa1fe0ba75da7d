#include "tests/fuzz/no_tools.h"

#include "harness/image/image.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

/* NOLINTBEGIN(misc-unused-parameters) */
__typeof__(toolchain_lacks) __wrap_toolchain_lacks;
__typeof__(toolchain_build) __wrap_toolchain_build;
__typeof__(image_link) __wrap_image_link;
__typeof__(image_execute) __wrap_image_execute;
__typeof__(batch_execute) __wrap_batch_execute, __real_batch_execute;

static const struct batch *executing;

bool __wrap_toolchain_lacks(struct toolchain *toolchain, const struct signature *signature,
                            struct skip *skip, GError **error)
{
    *skip = (struct skip){0};
    return true;
}

bool __wrap_toolchain_build(struct toolchain *toolchain, const struct scratch *folder,
                            const struct unit_order *order, struct build *build, GError **error)
{
    *build = (struct build){.outcome = BUILT};
    return true;
}

bool __wrap_image_link(struct platform *platform, const struct scratch *folder, unsigned n_units,
                       char *const *libraries, struct build *build, GError **error)
{
    *build = (struct build){.outcome = BUILT};
    return true;
}

bool __wrap_image_execute(struct platform *platform, const struct scratch *folder, const char *plan,
                          bool is_emulated, unsigned vector_length, unsigned timeout,
                          size_t output_limit, struct finished *finished, GError **error)
{
    *finished = (struct finished){.output = g_string_new(NULL), .messages = g_string_new(NULL)};
    play_guest(executing, finished);
    return true;
}

bool __wrap_batch_execute(struct batch *batch, const struct scratch *folder, GError **error)
{
    executing = batch;
    return __real_batch_execute(batch, folder, error);
}
/* NOLINTEND(misc-unused-parameters) */
