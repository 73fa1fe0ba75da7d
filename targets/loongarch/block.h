/* Offsets in the register block of probe.S. */
#define LA_BLOCK_R(n) (16 + 8 * ((n) - 4)) /* r4 to r31; the slot of r21 is unused */
#define LA_BLOCK_F(n) (240 + 8 * (n))
#define LA_BLOCK_SIZE 496
