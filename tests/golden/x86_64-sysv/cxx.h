/* The Itanium C++ ABI, 3.1.2 and 3.1.3. */
struct word { int a; };
struct empty {};
struct derived { struct empty base; float a; };
struct large { long a[3]; };

/* The hidden pointer comes before `this`. The caller destroys an object that it passes. */
struct word method(void *, struct word, struct word, struct word);
// marks: C++
// marks 1: this
// marks 2: has a copy constructor
// marks 3: has a destructor; trivial_abi
// marks result: has a destructor
// bytes 1: 0-7 rsi = class.integer pass.integer !itanium/this
// bytes 2: *rdx align 4 = class.integer pass.integer !non-trivial-parameter
// bytes 3: 0-3 rcx = class.integer pass.integer !trivial_abi
// 4: r8 = class.integer !pass.integer
// bytes result: *rdi align 4 = aggregate.1.size return.memory !non-trivial-result
// object 1-4: -; pinned; callee destroys; -
// object result: pinned
// returns: address in rax return.memory

struct word trivial_for_calls(struct empty, struct derived);
// marks: C++
// marks 1: empty class
// marks 2.1: empty class; base class
// marks result: has a destructor; trivial_abi
// 1: - = class.no-class !itanium/empty
// 2: xmm0 = class.no-class class.sse !pass.sse trivial-class
// 2: 4/4
// offsets 2: 0 0
// result: rax
// object result: -

void constructor(void *);
// marks: C++; constructor
// marks 1: this
// 1: rdi
// result: - = no-result
// returns: -

/* An empty class has a byte, unless it may overlap. */
struct last { int a; struct empty b; };
void sizes(struct empty, struct last, struct last);
// marks: C++
// marks 1: empty class
// marks 2.2: empty class
// marks 3.2: empty class; no_unique_address
// 1-3: 1/1; 8/4; 4/4
// offsets 2-3: 0 4; 0 0
// layout 1: layout
