// varargs: _Float16, _Float16
/* A _Float16 is not promoted, and still takes a whole slot. */
void halves(int, ...);
// 1-3: x0; sp+0; sp+8
