/* "Structures" ignores an empty structure of C++, and does not name an empty union. */
struct empty {};
union nothing {};
struct beside_struct { float a; empty b; };
struct beside_union { float a; nothing b; };

void ignored(beside_struct);
// 1: fa0

void open(beside_union);
// 1: ?
