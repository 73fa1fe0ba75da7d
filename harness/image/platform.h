/* The tools that link and run what is compiled for one target. They are trusted, not tested. */
#ifndef ABIDE_HARNESS_IMAGE_PLATFORM_H
#define ABIDE_HARNESS_IMAGE_PLATFORM_H

#include "harness/image/exchange.h"
#include "harness/object/object.h"
#include "harness/toolchain/profile.h"

/* What a link writes, and the linker script that it reads if the target has a board. */
#define IMAGE_FILE "image"
#define BOARD_SCRIPT "board.ld"

/* Of the drivers that could build and link where there is no trusted one, the last is the best. */
enum driver_rank { DRIVER_ANY, DRIVER_USUAL_GCC, DRIVER_OWN_GCC };

struct platform {
    const struct target *target;
    unsigned timeout;        /* seconds for one run of the builder or the linker */
    struct object_kind kind; /* of the builder's objects */

    char **builder; /* the trusted compiler of the guest runtime and the probe, with its flags */
    char **linker;  /* with its flags; objects and `-o FILE` complete it */
    enum driver_rank driver_rank; /* of those two, on a target without a classifier: see hosted.h */
    /* Both NULL if the payload is ELF, and so needs no loader. See guest/guest.h. */
    char **loader_builder; /* stands in for the builder outside the payload */
    char **payload_linker; /* objects complete it; it writes PAYLOAD_FILE */
    char **runner;         /* what stands before an image to run it; empty if it runs natively */
    const struct board *board;     /* the emulator's, or NULL if programs run on Linux */
    unsigned processors;           /* the rows of the target's that its toolchains need */
    const struct profile *profile; /* the one that says how to link and run, or NULL */
    struct exchange *exchange;     /* or NULL */
    struct runtime *runtime;       /* private */
};

/* Fails if the builder, the linker or the runner is missing. Clear it even then. */
bool platform_init(struct platform *platform, const struct target *target, unsigned timeout,
                   struct exchange *exchange, GError **error);
void platform_clear(struct platform *platform);

/* Takes on what the profile of the toolchain `label` says of linking and running, if anything. */
bool platform_adopt(struct platform *platform, const struct profile *profile, const char *label,
                    GError **error);

/* Chooses a runner that also has these rows of the target's `processors`, for that toolchain. */
bool platform_require(struct platform *platform, unsigned processors, const char *label,
                      GError **error);
/* In these functions, `vector_length` is that of the tests in bits, or 0 if any will do. */

/* The words between QEMU and an image, even if this host needs none. The caller frees the list. */
char **platform_qemu_flags(const struct platform *platform, unsigned vector_length);
/* What a host's /proc/cpuinfo must name for it to need no QEMU; NULL if none will do. Likewise. */
char **platform_host_features(const struct platform *platform);

/* What to do if the builder or the linker fails. `usual` is the advice where those are trusted. */
const char *platform_remedy(const struct platform *platform, const char *usual);

/* The profile's link command, which must exist, for these objects. */
char **platform_link_command(const struct platform *platform, const char *const *objects);
/* The command that runs an image: the profile's if `by_profile` and there is one. */
char **platform_run_command(const struct platform *platform, bool by_profile, const char *image,
                            unsigned vector_length);

/* For a target with a board: the memory of the user's board, or else that of the emulator. */
const struct memory_map *platform_memory(const struct platform *platform, bool is_emulated);
/* How many bytes the board has for abide_memory, and for the plan of one image. */
unsigned platform_memory_size(const struct platform *platform);
unsigned platform_plan_room(const struct platform *platform);

#endif
