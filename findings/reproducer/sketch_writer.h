/* What the sketch of a call and that of a fact of layout have in common. */
#ifndef ABIDE_FINDINGS_REPRODUCER_SKETCH_WRITER_H
#define ABIDE_FINDINGS_REPRODUCER_SKETCH_WRITER_H

#include "findings/reproducer/parts.h"
#include "findings/reproducer/sketch.h"
#include "gen/emit/objects.h"

struct writer {
    struct arena *arena;
    struct sketch *sketch;
    const struct sketch_plan *plan;
    const struct trial *trial;
    const struct signature *signature;
    struct speller speller;
    GString *code;
    GPtrArray *body; /* the statements of the function that is being written */
};

#define FORMAT(writer, ...) arena_printf((writer)->arena, __VA_ARGS__)
#define SYNTAX(writer) ((writer)->plan->dialect->language->syntax)
#define SPELL(writer, what, ...) SYNTAX(writer)->what(&(writer)->speller, __VA_ARGS__)
#define STATEMENT(writer, ...) g_ptr_array_add((writer)->body, FORMAT(writer, __VA_ARGS__))

/* The definitions of types will go to `types`. */
struct writer sketch_begin(struct arena *arena, struct sketch_plan plan, GString *types);
void sketch_define_types(struct writer *writer);
struct sketch *sketch_finish(struct writer *writer, GString *text);

/* What stands before `va_list` or `offsetof` in this dialect. */
const char *sketch_built_in(const struct writer *writer);

#endif
