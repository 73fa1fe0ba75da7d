/* The Itanium C++ ABI, 1.1 "non-trivial for the purposes of calls", 3.1.2 and 3.1.3. */

struct defaulted { long a; defaulted(const defaulted &) = default; ~defaulted() = default; };
struct non_const { long a; non_const(non_const &) = default; };
struct move_only { long a; move_only(move_only &&) = default; };
struct copy_only { long a; copy_only(const copy_only &) = default; copy_only(copy_only &&) = delete; };
struct assigned { long a; assigned(long); assigned &operator=(const assigned &); };
void trivial(defaulted, non_const, move_only, copy_only, assigned);
// 1-5: rdi; rsi; rdx; rcx; r8 = class.integer pass.integer !trivial-members

struct moves { long a; moves(const moves &) = default; moves(moves &&); };
struct pinned { long a; pinned(const pinned &) = delete; };
struct move_assigned { long a; move_assigned &operator=(move_assigned &&) = default; };
struct holds_pinned { pinned a; };
struct destroyed { long a; ~destroyed(); };
struct inherits : destroyed {};
struct dynamic { virtual void f(); };
void non_trivial(moves, pinned, move_assigned, holds_pinned, inherits, dynamic);
// 1: *rdi = class.integer pass.integer non-trivial.move !non-trivial-parameter
// 2-4: *rsi; *rdx; *rcx = class.integer pass.integer non-trivial.deleted !non-trivial-parameter
// 5-6: *r8; *r9 = class.integer pass.integer non-trivial.inherited !non-trivial-parameter

/* A destructor that is defaulted after its first declaration is provided by the user. */
struct late { long a; ~late(); };
inline late::~late() = default;
/* A union's copy constructor is deleted if that of a member is not trivial. */
struct copies { long a; copies(const copies &); };
union either { copies a; long b; };
void subtle(late, either);
// 1: *rdi
// 2: *rsi = class.integer pass.integer non-trivial.deleted !non-trivial-parameter

/* The implicit move constructor calls the member's. A declared copy constructor leaves none. */
struct moves_part { moves a; };
struct copies_part { moves a; copies_part(const copies_part &) = default; };
void parts(moves_part, copies_part);
// 1: *rdi = class.integer pass.integer non-trivial.inherited !non-trivial-parameter
// 2: ? rsi = unspecified.non-trivial-part

int &pointers(int &, int &&, long defaulted::*, void (defaulted::*)(), long, void (defaulted::*)());
// 1-2: rdi; rsi = class.integer !pass.integer reference
// 3-4: rdx; rcx r8 = class.integer !pass.integer member-pointer
// 5: r9
// 6: sp+0
// result: rax

struct tag {};
struct real { float a; };
struct mixed : tag, real { float b; int c; };
struct many { tag a[17]; };
struct alignas(32) large_tag {};
large_tag empty_parts(mixed, tag, long, many);
// 1: xmm0 rdi
// 2: -
// 3: rsi
// 4: ? sp+0 = unspecified.no-data
// result: rax = class.integer return.integer !empty-result

struct padded { char a : 72; };
void over_sized(padded);
// 1: ? rdi rsi = unspecified.bit-field-padding
