// varargs: struct floats, struct empty, struct none, __int128
/* Variadic arguments take "8-byte stack slots", which may or may not be aligned further. */
struct floats { float a; };
struct empty {};
struct none { int a[0]; };

void after_one_slot(int, ...);
// 1: x0
// bytes 2: 0-3 sp+0 = B.3 !variadic
// 3: - = empty
// 4: ? - = unspecified.no-members
// 5: ? sp+16 = unspecified.slot
