/*
 * Under -flto, `-c` leaves code generation to the link step. Even a fat object's code is not what
 * a user's program gets. So such a compiler is given the flags of a relocatable link in place of
 * `-c`, and each of its objects is then what its own link step made.
 */
#ifndef ABIDE_HARNESS_TOOLCHAIN_LTO_H
#define ABIDE_HARNESS_TOOLCHAIN_LTO_H

#include <glib.h>
#include <stdbool.h>

/* If the object is for LTO, the choices of those flags, to be tried in turn. Otherwise NULL. */
const char *const *lto_link_flags(GBytes *object);
/* Whether the command has them. */
bool argv_links(char *const *argv);
/* What asks it for an object: "-c", or "" if it has them. */
const char *object_flag(char *const *argv);

#endif
