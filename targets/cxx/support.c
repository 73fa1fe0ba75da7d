/*
 * A constructor cannot be called through a pointer, so compiled code calls it by a name that stands
 * for abide_forward. That jumps on to abide_forward_to, and changes no register that a linker's
 * veneer could not.
 */
void *abide_forward_to;

#if defined __x86_64__
#define FORWARD "jmp *abide_forward_to(%rip)"
#elif defined __i386__
#define FORWARD "jmp *abide_forward_to"
#elif defined __aarch64__ && defined __APPLE__
#define FORWARD \
    "adrp x16, _abide_forward_to@PAGE\nldr x16, [x16, _abide_forward_to@PAGEOFF]\nbr x16"
#elif defined __aarch64__
#define FORWARD "adrp x16, abide_forward_to\nldr x16, [x16, :lo12:abide_forward_to]\nbr x16"
#elif defined __arm__
/* The smallest Thumb cores load only low registers. */
#define FORWARD                                                                               \
    ".syntax unified\n.type abide_forward, %function\npush {r0}\nldr r0, =abide_forward_to\n" \
    "ldr r0, [r0]\nmov r12, r0\npop {r0}\nbx r12\n.ltorg"
#elif defined __riscv && __riscv_xlen == 64
#define FORWARD "ld t1, abide_forward_to\njr t1"
#elif defined __riscv
#define FORWARD "lw t1, abide_forward_to\njr t1"
#elif defined __loongarch__
#define FORWARD "la.pcrel $t0, abide_forward_to\nld.d $t0, $t0, 0\njr $t0"
#elif defined __powerpc64__
/* The local entry of 1 has the linker restore the caller's TOC pointer. */
#define FORWARD                                                                                   \
    ".type abide_forward, @function\n.localentry abide_forward, 1\nlis 12, abide_forward_to@ha\n" \
    "ld 12, abide_forward_to@l(12)\nmtctr 12\nbctr"
#elif defined __s390x__
#define FORWARD "lgrl %r1, abide_forward_to\nbr %r1"
#endif

#ifdef __APPLE__
__asm__(".text\n.balign 4\n.globl _abide_forward\n_abide_forward:\n" FORWARD);
#elif defined FORWARD
__asm__(".text\n.balign 4\n.globl abide_forward\nabide_forward:\n" FORWARD);
#endif
