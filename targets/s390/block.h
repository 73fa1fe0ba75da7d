/* Offsets in the register block of probe.S. */
#define S390_BLOCK_R(n) (16 + 8 * (n)) /* r0 to r13 */
#define S390_BLOCK_F(n) (128 + 8 * (n))
#define S390_BLOCK_V(n) (256 + 16 * ((n) - 16)) /* v16 to v31 */
#define S390_BLOCK_SIZE 512
