/* Offsets in the register block of probe.S. Each register starts a slot of 8 bytes. */
#define RV_X(n) (16 + 8 * ((n) - 5)) /* x5 to x31 */
#define RV_F(n) (232 + 8 * (n))
#define RV_GP 488
#define RV_TP 496
#define RV_FCSR 504
#define RV_LENGTH 508 /* of the vector registers, in units of 16 bytes */
#define RV_BLOCK_SIZE 512
#define RV_V RV_BLOCK_SIZE /* with a length, v0 to v31 follow */
