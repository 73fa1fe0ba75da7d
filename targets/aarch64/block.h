/* Offsets in the register block of probe.S. */
#define A64_X 16  /* x0 to x29 */
#define A64_V 256 /* v0 to v31 */
#define A64_FPCR 768
#define A64_TPIDR 776
#define A64_LENGTH 784 /* of the scalable registers, in units of 16 bytes */
#define A64_BLOCK_SIZE 800
/* With a length, z0 to z31 follow, and then p0 to p15. The room for v0 to v31 is then unused. */
#define A64_Z A64_BLOCK_SIZE
