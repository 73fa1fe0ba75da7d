/*
 * How often the generator takes each of its choices. A name that starts with P_ is a chance in
 * percent. One that starts with W_ lists the relative weights of some alternatives. The comment
 * above each row explains its entries from left to right.
 *
 * To tune the generator, change a number here and measure with `scripts/bench discovery`. Any
 * change gives every seed other signatures. Choices that are not here are even: they pick from a
 * range, or from a list of types beside the code, which may name a common type twice.
 */
#ifndef ABIDE_GEN_DRAW_WEIGHTS_H
#define ABIDE_GEN_DRAW_WEIGHTS_H

/* clang-format off */
enum {
/* ---- The signature (gen/generate.c). Its theme is the few rare traits that it draws on. A subject
 * is a value with the theme, and a filler is a scalar that only uses up a register. */

/* The theme has 0, 1, ... 5 traits. */
#define W_THEME_SIZE 7, 40, 36, 13, 3, 1
/* The result is void, a subject, or a plain value. */
#define W_RESULT 20, 50, 30
/* A convention attribute; `...`; a parameter of the result's type; a subject has only one trait. */
P_CONVENTION = 25, P_VARIADIC = 20, P_PARAM_AS_RESULT = 10, P_ONE_TRAIT = 15,
/* The `...` follows the first parameter, comes just before the subject, or stands anywhere. */
#define W_ELLIPSIS 4, 3, 3

/* An edge signature puts its subject where the registers run out. That takes more fillers on a
 * target with more argument registers, so the chance is this number over their count, or over 12.
 * A versatile trait (see draw.h) weighs this much where any other trait weighs 1. */
EDGE_BUDGET = 480, VERSATILE_WEIGHT = 3,
/* How many more fillers there are than free registers: one of these. */
#define EDGE_OVERSHOOTS -1, -1, -1, 0, 0, 1, 1, 1, -2, -2, -3, -4, 2, 3
/* Ahead of the fillers comes a plain leaf, or else a subject. The fillers take the kind of register
 * that the subject does not; they take both kinds. */
P_LEAF_FIRST = 20, P_SUBJECT_FIRST = 15, P_FILL_OTHER_KIND = 15, P_FILL_BOTH = 12,
/* The fillers are floats, not doubles; only the last is, if it has a register; if it has none. */
P_FLOAT_FILLERS = 15, P_LAST_FLOAT_IN_REGISTER = 25, P_LAST_FLOAT_ON_STACK = 65,
/* A second subject follows; a scalar lies between the two; the second has a type of its own. */
P_SECOND_SUBJECT = 30, P_SCALAR_BETWEEN = 60, P_SECOND_DIFFERS = 50,

/* A signature with a theme is a tour, which has one subject at each spot (gen/coverage.h). */
P_TOUR = 25,

/* Any other signature has 0, 1, ... 8 parameters, or 9 to 24. */
#define W_PARAM_COUNT 2, 7, 11, 14, 16, 15, 13, 9, 7, 6
/* One is a subject, and so is each other with this chance; two scalars follow, to show a shift. */
P_FURTHER_SUBJECT = 30, P_TRAILING_SCALARS = 40,

/* ---- A value (shapes.c). */

/* It is a leaf, a homogeneous struct, a nearly homogeneous one, a pair, a mixed struct or a buffer.
 * The rows are for a plain value, one with rare leaves, and one that will be twisted. */
#define W_SHAPES {50, 14, 5, 13, 13, 5}, {32, 28, 5, 24, 9, 2}, {18, 34, 3, 33, 10, 2}
/* It may exceed 64 bytes. A pair or a homogeneous struct starts from a floating leaf; the odd
 * member of a nearly homogeneous one is floating; a __float128 is paired with a vector. */
P_LARGE = 25, P_FLOATING_BASE = 75, P_ODD_FLOATING = 50, P_VECTOR_PARTNER = 15,
/* A homogeneous struct has 1, 2, ... 5 leaves. */
#define W_HOMOGENEOUS_COUNT 10, 16, 6, 6, 2
/* Each of its members is a leaf, an array, or an inner struct. */
#define W_HOMOGENEOUS_PART(may_nest) 8, 2, (may_nest) ? 1 : 0
/* A member of a mixed struct is a struct; is an array. A buffer is long; has narrow integers. */
P_INNER_STRUCT = 15, P_ARRAY_MEMBER = 15, P_LONG_BUFFER = 8, P_NARROW_BUFFER = 75,
/* A twisted value goes inside a further struct; as an array. A twist is applied once more after it
 * has fitted; after it has not. */
P_NEST = 15, P_NEST_AS_ARRAY = 40, P_TWIST_AGAIN = 12, P_TWIST_RETRY = 70,
/* That array has 1, 2 or 3 elements. */
#define W_NEST_LENGTH 2, 5, 1

/* ---- A leaf: a type without members (leaves.c). */

/* A plain one is an integer, floating, or a pointer. */
#define W_PLAIN_LEAF 55, 39, 6
/* A floating one is a float, a double or a long double. */
#define W_FLOATING 9, 8, 2
/* A further member takes the theme's rare leaf. An integer is an enum. These two are unsigned. */
P_RARE_LEAF = 35, P_ENUM = 6, P_UNSIGNED_INT128 = 30, P_UNSIGNED_BITINT = 50,
/* A _BitInt's width is near an integer's size. The theme's 16-bit floating type is used for the
 * elements of a vector; for the parts of a _Complex. */
P_BITINT_AT_EDGE = 50, P_HALF_ELEMENTS = 70, P_HALF_COMPLEX = 70,
/* Such a width is one bit less than that size, equal to it, or one bit more. */
#define W_BITINT_EDGE 1, 2, 1
/* A tiny vector has 2 bytes, not 4; a usual one 8, not 16; a wide one 64, not 32. */
P_VECTOR_OF_2 = 35, P_VECTOR_OF_8 = 40, P_VECTOR_OF_64 = 30,

/* ---- A twist: a small change that gives a type one rare trait (twists.c). */

/* It goes to an inner record. An aligned typedef goes around a whole leaf; a whole record. */
P_TWIST_INSIDE = 50, P_TYPEDEF_OF_LEAF = 80, P_TYPEDEF_OF_RECORD = 30,
/* A leaf becomes an empty record; a packed enum. All members are atomic. _Alignas is used. */
P_LEAF_TO_EMPTY = 75, P_LEAF_TO_PACKED_ENUM = 10, P_ALL_ATOMIC = 30, P_ALIGNAS = 40,
/* The whole record is made atomic, inside a further struct. */
P_ATOMIC_RECORD = 25,
/* An empty member is a union, if the theme has unions; if not. It is in a struct; in an array. */
P_EMPTY_UNION_IN_THEME = 50, P_EMPTY_UNION = 10, P_EMPTY_NESTED = 15, P_EMPTY_ARRAY = 30,
/* An array without elements has a type of its own; is the only member. A bit-field has another type
 * than its neighbour. A union's new member is an array. */
P_HOLLOW_NEW_TYPE = 55, P_HOLLOW_ALONE = 5, P_BITFIELD_NEW_TYPE = 40, P_OVERLAY_ARRAY = 50,
/* aligned(1), (2), (4), ... (64). */
#define W_ALIGNMENT 2, 2, 3, 6, 10, 4, 1
/* #pragma pack(1), (2), ... (16). */
#define W_PRAGMA_PACK 4, 4, 4, 3, 1
/* What is packed: the record, a member, or an enum. */
#define W_PACKED 16, 3, 1
/* A bit-field's width is any, at most 8, whole bytes, or all of its type. */
#define W_BITFIELD_WIDTH 5, 2, 2, 2
/* It is added, replaces a member, starts a run that replaces one, or a run that replaces all. The
 * first row is for a zero-width one. */
#define W_BITFIELD_FORMS {12, 2, 1, 1}, {3, 5, 2, 2}
/* The record becomes a union, some of its members do, or a new member overlays it. */
#define W_UNION 5, 2, 3

/* ---- Scalable vectors, and what few programs use (forms.c). */

/* A signature may have an uncommon type; has an uncommon convention. The second two are for a run
 * with few other features, which has asked for these. */
P_UNCOMMON_TYPE = 12, P_UNCOMMON_CONVENTION = 4, P_ASKED_TYPE = 100, P_ASKED_CONVENTION = 60,
/* Under vectorcall, its theme is vectors. Under preserve_none, it has only small scalars, since
 * only then can the registers that it keeps be checked. */
P_VECTORCALL_VECTORS = 40, P_ONLY_WORDS = 30,
/* Its theme has scalable types, if they are allowed; then a subject is sizeless; a further
 * parameter is a subject. The vector length is 128, 256 or 512 bits. */
P_SCALABLE = 50, P_SIZELESS = 80, P_FURTHER_SCALABLE = 65,
#define W_VECTOR_LENGTH 2, 2, 1
/* A vector is a predicate, a mask or of _Bool; is a tuple. LMUL is 1/8, 1/4, ... 8. */
P_MASK = 30, P_TUPLE = 35,
#define W_REGISTER_GROUP 1, 1, 2, 8, 5, 4, 3
/* A vector has 1, 2 or 4 __int128s. */
#define W_INT128_LANES 4, 2, 1
/* A transparent union starts with a pointer. An ms_struct gets bit-fields. */
P_TRANSPARENT_POINTER = 20, P_MS_BITFIELDS = 80,

/* ---- Another language's own spellings (spellings.c). */

/* A signature has some. Then each type gets one; each value becomes the field of an enum. */
P_SPELLINGS = 30, P_RESPELL = 30, P_VARIANTS = 12,

/* ---- Mechanisms beyond a C call (mechanisms.c, and a file for each). */

/* A signature has one. Most bugs are in rare types, so the share is small unless those are off,
 * or the features name only one mechanism. */
P_MECHANISM = 30, P_MECHANISM_ASKED_FOR = 90,
/* Which one it has. */
W_SWIFT = 3, W_TAIL_CALL = 3, W_IPO = 4, W_RETURNED = 1, W_MULTIVALUE = 1, W_CXX = 8,

/* Swift: async; async in a tail call; with an async context; all its results are indirect. */
P_ASYNC = 20, P_ASYNC_TAIL_CALL = 60, P_ASYNC_CONTEXT = 60, P_ONLY_INDIRECT = 50,
/* With a context parameter; which the callee does not declare; and which no error follows. */
P_CONTEXT = 50, P_CONTEXT_UNDECLARED = 20, P_NO_ERROR = 35,
/* With 0, 1 or 2 indirect results. */
#define W_INDIRECT_RESULTS 15, 4, 1

/* A tail call is a Swift one; is musttail; under musttail, a further parameter changes places. */
P_SWIFT_TAIL_CALL = 40, P_MUSTTAIL = 30, P_MUSTTAIL_MOVED = 30,
/* Otherwise each argument is kept, moved, added, dropped, or added and moved, by one of these rows.
 * The argument area then stays as it is, grows, shrinks, or does any of these. */
#define W_FORWARDING {3, 7, 0, 0, 0}, {3, 2, 4, 0, 1}, {3, 3, 0, 4, 0}, {3, 3, 2, 2, 1}

/* An internal callee is under LTO; is a method; as a method, is put under LTO anyway; escapes. */
P_LTO = 40, P_METHOD = 15, P_METHOD_LTO = 50, P_ESCAPES = 15,
/* A parameter becomes a pointer to a pair; to its own record; to its own scalar. It is unused. */
P_PAIR_POINTER = 8, P_RECORD_POINTER = 30, P_SCALAR_POINTER = 8, P_UNUSED = 18,
/* One is handed back; is unused but for that; the caller ignores it; ignores any other result. */
P_HAND_BACK = 30, P_ONLY_HANDED_BACK = 40, P_HANDED_BACK_IGNORED = 60, P_RESULT_IGNORED = 25,

/* LLVM IR: any argument is the returned one, rather than a first word. A narrow parameter is
 * extended. The result is one narrow scalar; which is extended. */
P_RETURN_ANY = 60, P_EXTENDED_PARAM = 40, P_NARROW_RESULT = 30, P_EXTENDED_RESULT = 80,
/* Otherwise it has 1, 2, ... 9 values, or more. */
#define W_IR_VALUE_COUNT 4, 26, 16, 12, 10, 4, 4, 8, 8, 8
/* They are words, narrow integers, reals, or a mix. */
#define W_IR_VALUE_KIND 2, 3, 2, 4
/* One of a mix is a word, a narrow integer, or a real. */
#define W_IR_SCALAR 4, 4, 2
/* The narrow ones carry an attribute. */
P_EXTENDED_MEMBERS = 4,

/* C++: a free function, a method, a constructor or a destructor. */
#define W_CXX_FUNCTION(may_construct) 65, 18, (may_construct) ? 14 : 0, (may_construct) ? 3 : 0
/* One value is sure to become a class, and that is the subject; each record or variadic argument
 * does; each scalar does. A constructor is C2. */
P_SUBJECT_CLASS = 70, P_RECORD_TO_CLASS = 30, P_SCALAR_TO_CLASS = 4, P_BASE_CONSTRUCTOR = 40,

/* ---- A class (classes.c). */

/* It is built in steps; is empty; holds only an array of empty ones; holds one real and an empty
 * part; or is instead a reference or a pointer to a member. */
#define W_CLASS(is_variadic) 74, (is_variadic) ? 90 : 18, 5, 16, 5
/*
 * It starts as reals, as a real and an integer, as one or two integers, or as the value it
 * replaces.
 */
#define W_CLASS_START 35, 12, 18, 35
/* There are 1, 2, 3 or 4 reals. It takes 1, 2 or 3 steps. */
#define W_CLASS_REALS 7, 3, 1, 1
#define W_CLASS_STEPS 6, 3, 1
/* The reals are vectors. The integers are aligned; by their class; which is then made a base. */
P_CLASS_OF_VECTORS = 35, P_ALIGNED_WORDS = 55, P_ALIGNED_CLASS = 30, P_ALIGNED_BASE = 60,
/* Those vectors have 8, 16 or 32 bytes. */
#define W_CLASS_VECTOR 1, 2, 3
/* A step adds an empty part; splits off a base; fills tail padding; adds special members; adds what
 * bears on being a POD; adds an over-sized bit-field; adds a reference or a pointer to a member;
 * adds a virtual function; or puts the class inside another. The first two matter most beside
 * one or two reals. */
#define W_CLASS_STEP(few_reals) (few_reals) ? 70 : 16, (few_reals) ? 26 : 16, 24, 20, 3, 6, 4, 3, 6
/* A part is a base, a member, or a no_unique_address one. */
#define W_PART_ROLE(may_overlap) 5, 2, (may_overlap) ? 3 : 0
/* An empty part is one class, an array, or shares a union with the rest. */
#define W_EMPTY_PART 6, 2, 2
/* That one class is there a second time, as the first member. */
P_EMPTY_TWICE = 25,
/* An empty union holds an empty class instead. */
P_UNION_OF_EMPTY = 50,
/* An empty class is the usual one, another, aligned, derived, a union, or has special members. */
#define W_EMPTY_CLASS 45, 8, 28, 8, 8, 6
/* That alignment is 2, 4, 8, 16 or 32. */
#define W_EMPTY_ALIGNMENT 1, 1, 2, 5, 1
/* A base comes from the members after the bases; is the whole class, with its attributes. */
P_SECOND_BASE = 50, P_WHOLE_BASE = 60,
/* A padded base is a new one; has something that bears on being a POD. The member after it has the
 * type of its last; is a bit-field. */
P_FRESH_BASE = 70, P_UNSETTLED_BASE = 85, P_NEXT_AS_TAIL = 60, P_BITFIELD_IN_PADDING = 20,
/* That thing is a constructor, a defaulted one, a private member, an initialiser, an assignment; a
 * defaulted copy constructor, destructor or assignment; or a virtual function. */
#define W_POD_MARK 4, 6, 2, 2, 1, 1, 1, 1, 1
/* The copy constructor is implicit, the user's, defaulted or deleted; or it takes a non-const
 * reference, and is defaulted or the user's. */
#define W_COPY 7, 3, 4, 2, 5, 1
/* The move constructor is implicit, the user's, defaulted or deleted. */
#define W_MOVE 14, 3, 2, 1
/* The destructor is implicit, the user's or defaulted. */
#define W_DESTRUCTOR 12, 4, 1
/* No assignment is declared; the user's own copies; a defaulted one copies; moves. */
#define W_ASSIGNMENT 17, 1, 1, 1
/*
 * A class with special members moves, and lies in one that only copies. Otherwise it is
 * trivial_abi; lies in another; which has special members too.
 */
P_COPIED_PART = 10, P_TRIVIAL_ABI = 10, P_SPECIAL_PART = 30, P_OUTER_SPECIAL = 50,
/* An over-sized bit-field is the only member; has no name. A nested class lies beside a real. */
P_OVERSIZED_ALONE = 50, P_OVERSIZED_UNNAMED = 15, P_REAL_BESIDE = 50,

/* ---- Edits, for the engines that search (gen/mutate.c). */

/* The edit is about one value. This is how much one weighs that is rare, or a struct; others, 1. */
W_EDIT_RARE = 24, W_EDIT_STRUCT = 8,
/* Change its type, shift it, push it to an edge, repeat it; drop any value, move the `...`, or
 * change the convention. */
#define W_EDITS 16, 4, 7, 10, 3, 4, 1
/* The new type is drawn afresh, edited, twisted, wrapped in a struct, or another signature's. */
#define W_NEW_TYPE(may_twist) 6, 8, (may_twist) ? 4 : 0, 2, 2
/* Editing a type resizes an array; keeps a leaf rare; edits the list of members rather than one
 * member's type. Wrapping makes an array first. */
P_RESIZE = 35, P_STAY_RARE = 70, P_EDIT_MEMBERS = 55, P_WRAP_ARRAY = 50,
/* A member is removed, repeated, added, exchanged with another, or made an array. */
#define W_MEMBER_EDITS 4, 2, 2, 2, 2
/* A shift removes a parameter rather than adds one. A floating value is pushed with doubles. A
 * repeat has a changed type; is the result. */
P_SHIFT_BACK = 40, P_PUSH_DOUBLES = 65, P_REPEAT_CHANGED = 60, P_REPEAT_AS_RESULT = 50,
/* A push takes one stack slot too, all registers, all but one, or all but two. */
#define W_PUSH 4, 3, 3, 1
/* A variadic function stays so; its `...` comes just before the value. */
P_STAY_VARIADIC = 50, P_ELLIPSIS_AT_SUBJECT = 60,

/* ---- The engines (gen/input.c, gen/directed.c and gen/guide.c). */

/* A fuzzer's mutator draws a new input. A search starts from a finding, not the corpus. Each
 * directed signature is the best of so many candidates and as many mutants; with plain types. */
P_FRESH_INPUT = 20, P_START_AT_FINDING = 50, CANDIDATES = 24, PLAIN_CANDIDATES = 8,
/* Otherwise that mutator makes 1, 2 or 3 edits. */
#define W_EDIT_COUNT 5, 3, 1
/* What a value is worth by its oddness() from 0 up. Every signature has plain types anyway. */
#define W_BY_ODDNESS 16, 256, 256, 256, 160, 64, 24, 4, 1
/* And what each of its views is worth: see gen/guide.h. */
#define W_VIEWS 8, 4, 3, 1, 16, 48
/* What it adds if one of its rare types is at that spot for the first time. */
W_FIRST_MEETING = 256 * 128,
};
/* clang-format on */

#endif
