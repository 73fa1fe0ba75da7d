/* For a compiler that knows nothing but ISO C99. */
#ifndef ABIDE_GEN_EMIT_C99_H
#define ABIDE_GEN_EMIT_C99_H

/*
 * A unit of generated C without the GNU and C11 spellings that the emitter uses by itself. Those
 * that a signature asks for stay: a compiler that lacks them is not given it. The caller frees it.
 */
char *c99_respell(const char *unit);

#endif
