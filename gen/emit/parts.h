/* What the dialects share: above all, the statements that move a trial's values. */
#ifndef ABIDE_GEN_EMIT_PARTS_H
#define ABIDE_GEN_EMIT_PARTS_H

#include "gen/emit/emit.h"

#define PRINT(emitter, ...) g_string_append_printf((emitter)->code, __VA_ARGS__)
#define FORMAT(emitter, ...) arena_printf((emitter)->trial->arena, __VA_ARGS__)
/* Calls one of the functions of the dialect's syntax. */
#define SPELL(emitter, what, ...) \
    (emitter)->dialect->language->syntax->what(&(emitter)->speller, __VA_ARGS__)

/* What follows the name of each of the trial's functions and objects. */
const char *emit_suffix(const struct emitter *emitter);
/* Returns an expression for a value to send, after any statements that build it. */
const char *emit_build_value(struct emitter *emitter, unsigned value);
/* Stores a value that was received. `expression` is evaluated once. */
void emit_store_value(struct emitter *emitter, unsigned value, const char *expression);
/* Loads the values that one side keeps alive, or stores them again. */
void emit_live_values(struct emitter *emitter, enum side side, bool is_load);

/* The statements that receive the arguments for `...`, and the typedef that must come before. */
void emit_varargs(struct emitter *emitter);
void emit_reader_type(struct emitter *emitter);

/* The entries that define `caller`, `callee` and `reader`, in any language that has a syntax. */
void emit_caller(struct emitter *emitter);
void emit_callee(struct emitter *emitter);
void emit_reader(struct emitter *emitter);
/* For a language other than C, the items of `facts`, a line each. There is at least one. */
const char *emit_fact_list(struct emitter *emitter);
/* C's entry, which defines `facts` and each `bits_N`. */
void emit_facts(struct emitter *emitter);
/* What stands before va_list, offsetof and their like in the dialect. */
const char *emit_built_in(const struct emitter *emitter);
/* An expression for the alignment of a type, not through a struct if the dialect can help it. */
const char *emit_alignment_of(const struct emitter *emitter, const char *type);
/* Appends a fact about a standard type to the initialisers of `facts`. */
void emit_standard_fact(struct emitter *emitter, const struct fact *fact, GString *numbers);

extern const struct language gnu_c_language, c99_language;

#endif
