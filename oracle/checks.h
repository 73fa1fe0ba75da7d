/* The four checks, as scripts. */
#ifndef ABIDE_ORACLE_CHECKS_H
#define ABIDE_ORACLE_CHECKS_H

#include "oracle/frame.h"

/* Reads back the compiler's sizes, alignments, offsets and bit-field positions. */
struct script *layout_script(const struct trial *trial, const struct call *call);

/*
 * The compiled caller calls the recorder, which returns a result placed by the classifier.
 * `is_strict` also poisons the bits that compilers set by custom alone.
 */
struct script *caller_script(const struct trial *trial, const struct call *call, unsigned set,
                             bool is_strict);

/*
 * Repeats the caller check for one set of values, with a recorder that also overwrites the memory
 * that a callee owns. If this fails where the plain one passes, the caller relies on that memory.
 */
struct script *overwriting_script(const struct trial *trial, const struct call *call);

/* The injector calls the compiled callee with nothing but what the classifier places. */
struct script *callee_script(const struct trial *trial, const struct call *call, unsigned set,
                             bool is_strict);

/* Where the places of the values are open, this calls with any values, for the saved registers. */
struct script *blind_callee_script(const struct trial *trial, const struct call *call);
bool call_is_checked_blindly(const struct call *call);

/* Repeats the caller or the callee check, only to find stores below the stack pointer. */
struct script *watched_script(const struct trial *trial, const struct call *call, enum check check);

/*
 * For a callee that ends in another call. The first script checks the arguments of that call, and
 * the second the way back from it.
 */
struct script *forward_script(const struct trial *trial, const struct call *call, unsigned set);
struct script *forward_return_script(const struct trial *trial, const struct call *call,
                                     unsigned set);

/* The injector calls a variadic callee, and the recorder gets its va_list. May be NULL. */
struct script *va_list_script(const struct trial *trial, const struct call *call, unsigned set);
/* The rule that this puts to the test in STYLE_VA_LIST, or NULL. */
const struct rule *va_list_rule(const struct call *call);

/*
 * Wherever the script expects a value with a _BitInt, it now also expects the bits above that to be
 * an extension, if the document asks for one in memory. Returns the script.
 */
struct script *with_unused_bits(struct script *script);
/* Those bits, as a mask of the whole value. NULL if it has none. */
const uint8_t *unused_bits_of(const struct trial *trial, unsigned value);

/* One compiler's caller calls another's callee. It makes no use of the placement. */
struct script *pair_script(const struct trial *trial, const struct call *call, unsigned set);

/* Parts of those, for other scripts too. */

/* All the steps and expectations of those two checks, for a new script. */
void add_caller_check(struct script *script);
void add_callee_check(struct script *script);
/* Expects what one side's compiled code received. The placement must be known, or not needed. */
void expect_cells(struct script *script, enum side receiver);
/* Enters the compiled caller with the frame's registers; `outcome` is how that must end. */
void enter_caller(struct script *script, const struct frame *frame, unsigned outcome);
/* Enters the compiled callee with the frame's registers and stack. Pointers are set in between. */
void load_frame(struct script *script, const struct frame *frame);
void enter_callee(struct script *script);
/* From the recorder: sets every register that a callee may change from the frame. */
void load_scratch_registers(struct script *script, const struct frame *frame);
/* Calls the compiled callee as far as its own call, which goes to the recorder. */
void enter_forwarder(struct script *script);

/*
 * Places all arguments for the injector, and returns the frame. Those passed by address go from
 * `copies` on, the result to `result`, and `pointees` receives the address of each.
 */
struct frame load_arguments(struct script *script, unsigned copies, unsigned result,
                            unsigned *pointees);
unsigned room_for_copies(const struct script *script);
/* Expects the word to be this address. */
void expect_address(struct script *script, struct expectation expectation, unsigned address);

/* Where the notes on a call of the recorder go, beside the script's own on the block and stack. */
struct recording {
    unsigned sp;
    struct pointee_notes {
        unsigned address, bytes;
    } *pointees;
};

struct recording recording_new(struct script *script);
void record_call(struct script *script, const struct recording *recording);
void expect_call(struct script *script, const struct recording *recording);
/* Returns from the recorder. `staging` has room for the result; `alias` is 0 or alias_note(). */
void return_result(struct script *script, unsigned staging, unsigned alias);

/*
 * Expects the state model's registers in the note `block`. `returning` is NULL at a call, and
 * otherwise the convention of the function that has returned.
 */
void expect_state(struct script *script, unsigned block, const struct convention *returning);
/* From the recorder: overwrites all that a callee may, but for the result. */
void use_owned_memory(struct script *script);
/* What a script overwrites in that way, such as "the memory below sp, sp+0 to sp+31". */
const char *owned_memory_text(const struct script *script);

/* For x = f(x) and x = f(&x): once the result is in memory, the argument must be as it was. */
unsigned alias_note(struct script *script);
void expect_no_alias(struct script *script, unsigned note);

#endif
