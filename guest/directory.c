/* Leads the driver to the memory and to each unit. Built with -DUNIT_COUNT=N. */
#include "guest/guest.h"

_Static_assert(UNIT_COUNT <= 80, "the table below is too short");

/* clang-format off */
#define TEN(tens)                                                                   \
    UNIT(tens##0) UNIT(tens##1) UNIT(tens##2) UNIT(tens##3) UNIT(tens##4)           \
    UNIT(tens##5) UNIT(tens##6) UNIT(tens##7) UNIT(tens##8) UNIT(tens##9)
#define UNITS TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) TEN(6) TEN(7)
/* clang-format on */

#define UNIT(n) extern const void *const abide_unit_##n[];
UNITS
#undef UNIT

/* The branch that is not taken leaves no reference for the linker. */
#define UNIT(n) (n) < UNIT_COUNT ? abide_unit_##n : 0,
static const guest_unit units[] = {UNITS};

extern unsigned char abide_memory[];

const struct guest_directory abide_directory = {abide_memory, units};
