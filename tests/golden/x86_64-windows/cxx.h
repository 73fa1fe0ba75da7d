/* "Return values": only what C++03 calls a POD comes back in rax. */
struct word { int a; };
struct derived { struct word base; };
struct holder { struct derived a; };

struct word pod(struct word);
// marks: C++
// 1: rcx = pass.small-aggregate
// result: rax = return.integer

struct word with_destructor(int);
// marks: C++
// marks result: has a destructor
// 1: rdx
// bytes result: *rcx align 4 = pass.integer !win64/return.class
// object result: pinned
// returns: address in rax return.class

struct holder member_with_base(void);
// marks: C++
// marks result.1.1: base class
// result: *rcx
// object result: -

struct word method(void *, int);
// marks: C++
// marks 1: this
// 1-2: ? rcx; ? r8
// result: ? *rdx = unspecified.method-result

int scalar_method(void *);
// marks: C++
// marks 1: this
// 1: rcx = pass.integer !msvc/this
// result: rax

struct word trivial_abi(void);
// marks: C++
// marks result: has a destructor; trivial_abi
// result: ? *rcx = unspecified.class

/* The language itself keeps an object behind its copy constructor in its place. */
void classes(struct word, struct word, struct word);
// marks: C++
// marks 1: has a copy constructor
// marks 2: has a destructor
// marks 3: has a copy constructor; trivial_abi
// 1-3: ? *rcx; ? rdx; ? r8 = unspecified.class
// object 1-3: pinned callee destroys; callee destroys; callee destroys

void constructor(void *);
// marks: C++; constructor
// marks 1: this
// 1: rcx
// returns: 1 in rax returns-this

void destructor(void *);
// marks: C++; destructor
// marks 1: this
// 1: rcx
// result: - = msvc/returns-this
// returns: -
