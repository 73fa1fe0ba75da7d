/* Leads the driver to the memory and to each unit. Built with -DUNIT_COUNT=N. */
#include "guest/guest.h"

/* clang-format off */
#define TEN(n) UNIT(n##0) UNIT(n##1) UNIT(n##2) UNIT(n##3) UNIT(n##4) \
               UNIT(n##5) UNIT(n##6) UNIT(n##7) UNIT(n##8) UNIT(n##9)
#define HUNDRED(n) TEN(n##0) TEN(n##1) TEN(n##2) TEN(n##3) TEN(n##4) \
                   TEN(n##5) TEN(n##6) TEN(n##7) TEN(n##8) TEN(n##9)
#define THOUSAND(n) HUNDRED(n##0) HUNDRED(n##1) HUNDRED(n##2) HUNDRED(n##3) HUNDRED(n##4) \
                    HUNDRED(n##5) HUNDRED(n##6) HUNDRED(n##7) HUNDRED(n##8) HUNDRED(n##9)
#define NINE(each) each(1) each(2) each(3) each(4) each(5) each(6) each(7) each(8) each(9)

/* A batch falls into many units when a compiler crashes on many of its tests. */
#if UNIT_COUNT <= 100
#define UNITS TEN() NINE(TEN)
#elif UNIT_COUNT <= 10000
#define UNITS TEN() NINE(TEN) NINE(HUNDRED) NINE(THOUSAND)
#else
#error too many units
#endif
/* clang-format on */

#define UNIT(n) extern const void *const abide_unit_##n[];
UNITS
#undef UNIT

/* The branch that is not taken leaves no reference for the linker. */
#define UNIT(n) (n) < UNIT_COUNT ? abide_unit_##n : 0,
static const guest_unit units[] = {UNITS};

extern unsigned char abide_memory[];

const struct guest_directory abide_directory = {abide_memory, units};

const struct guest_directory *guest_load(void)
{
    return &abide_directory;
}
