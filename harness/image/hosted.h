/* The part of a platform that a target without a classifier takes from its own toolchains. */
#ifndef ABIDE_HARNESS_IMAGE_HOSTED_H
#define ABIDE_HARNESS_IMAGE_HOSTED_H

#include "harness/image/platform.h"
#include "harness/toolchain/toolchain.h"

/*
 * Has the target learn the toolchain's data model, and makes the toolchain's driver the builder
 * and the linker, unless the platform has a better one.
 */
bool hosted_learn(struct platform *platform, const struct toolchain *toolchain, GError **error);

#endif
