// varargs: float, __int128, struct two, char
/* Variadic arguments follow the integer convention, with aligned pairs. */
struct two { double a, b; };

/* Named reals keep their registers. */
void even_already(double, long, ...);
// 1-2: fa0; a0
// 3: a1 = fp.variadic int.one-register
// 4: a2 a3 = int.variadic-pair int.register-pair
// 5: a4 a5 = fp.variadic int.register-pair
// 6: a6 = int.one-register int.widening

/* a3 is passed over. */
void odd(long, long, ...);
// 1-6: a0; a1; a2; a4 a5; a6 a7; sp+0

/* a7 stays unused, and all that follows is on the stack. */
void last_register(long, long, long, long, long, long, ...);
// 1-7: a0; a1; a2; a3; a4; a5; a6
// 8: sp+0 = int.variadic-pair int.stack
// 9-10: sp+16; sp+32
