/* Links the units' objects with the guest runtime into one image, and runs it. */
#ifndef ABIDE_HARNESS_IMAGE_IMAGE_H
#define ABIDE_HARNESS_IMAGE_IMAGE_H

#include "harness/image/platform.h"
#include "harness/toolchain/compile.h"

/*
 * Links unit0.o to unit<N-1>.o, where unit K defines abide_unit_K, with the guest runtime. The
 * outcome is BUILD_REJECTED if they refer to symbols that the runtime lacks. The messages then
 * have a line "unitK.o:(FUNCTION) refers to SYMBOL" for each function that does.
 *
 * `libraries` are archives in which to look for such symbols, or NULL.
 */
bool image_link(struct platform *platform, const struct scratch *folder, unsigned n_units,
                char *const *libraries, struct build *build, GError **error);

/*
 * Runs what image_link() made, with the folder's file `plan` as its input. With `is_emulated`, a
 * board's image runs on the target's emulator, whatever the profile and the exchange say.
 */
bool image_execute(struct platform *platform, const struct scratch *folder, const char *plan,
                   bool is_emulated, unsigned vector_length, unsigned timeout, size_t output_limit,
                   struct finished *finished, GError **error);

#endif
