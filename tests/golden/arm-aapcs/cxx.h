/* The C++ ABI for Arm: constructors and destructors return `this`, but a deleting one does not. */
struct empty {};

void constructor(void *, struct empty, int);
// marks: C++; constructor
// marks 1: this
// marks 2: empty class
// 1-3: r0; r1; r2
// result: - = cppabi32/returns-this
// returns: 1 in r0 returns-this

void destructor(void *);
// marks: C++; destructor
// marks 1: this
// 1: r0
// returns: 1 in r0 returns-this

void deleting(struct empty);
// marks: C++; destructor; deleting
// marks 1: this; empty class
// bytes 1: *r0 align 1
// object 1: pinned
// result: - = deleting-destructor
// returns: -
