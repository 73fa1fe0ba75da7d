#include "findings/reproducer/rig.h"

#include "base/cache.h"
#include "base/embedded.h"
#include "findings/reproducer/parts.h"
#include "harness/image/board.h"
#include "harness/image/image.h"
#include "harness/toolchain/discover.h"
#include "oracle/checks.h"

#include <string.h>

/* A run has two parties, whose numbers are those of `enum side`. */
enum { GLUE_PARTY, PARTNER_PARTY };
/* The glue's table has the three functions, and then these. */
enum { ITEM_IMPORT_ADDRESS = ENTRY_FACTS, ITEM_GLOBALS };
/* Room for a pointer in abide_memory, between the slots and the first buffer. */
enum { SLOT_SPARE = SLOT_READER + 8 };

struct rig {
    struct bench *bench;
    struct arena *arena;
    struct scratch *folder;
    /* What the folder's objects were made from, so that they are made only once. */
    const char *glue;
    const struct party *partner;
};

struct rig *rig_new(struct bench *bench, struct arena *arena, GError **error)
{
    g_autoptr(Scratch) folder = scratch_new(error);

    if (!folder || !board_write_script(&bench->platform, folder, bench_exchange_mode(bench), error))
        return NULL;

    struct rig *rig = ARENA_NEW(arena, struct rig, 1);

    *rig = (struct rig){.bench = bench, .arena = arena, .folder = g_steal_pointer(&folder)};
    return rig;
}

void rig_free(struct rig *rig)
{
    scratch_free(rig->folder);
}

static void add_step(struct arena *arena, struct script *script, struct step step)
{
    *ARENA_PUSH(arena, script->steps, script->n_steps) = step;
}

static void point_at_item(struct arena *arena, struct script *script, unsigned item)
{
    add_step(arena, script,
             (struct step){STEP_ENTRY, SLOT_SPARE, PARTY_ENTRY(GLUE_PARTY, item), 0, NULL});
}

/* The cells that receive a value start as poison, and so then do their globals. */
static void load_globals(struct arena *arena, struct script *script, const struct sketch *sketch)
{
    for (unsigned i = 0; i < sketch->n_bindings; i++) {
        point_at_item(arena, script, ITEM_GLOBALS + i);
        add_step(arena, script,
                 (struct step){STEP_WRITE, SLOT_SPARE, sketch->bindings[i].address,
                               sketch->bindings[i].size, NULL});
    }
    if (!sketch->import)
        return;
    point_at_item(arena, script, ITEM_IMPORT_ADDRESS);
    add_step(arena, script,
             (struct step){STEP_WRITE, SLOT_SPARE, sketch->import_slot,
                           target_pointer_size(script->trial->target), NULL});
}

static struct script *without_steps(struct arena *arena, const struct script *script)
{
    struct script *copy = arena_copy(arena, script, sizeof *script);

    copy->steps = NULL;
    copy->n_steps = 0;
    return copy;
}

struct script *script_for_call(struct arena *arena, const struct sketch *sketch,
                               const struct run *run, int *partner)
{
    struct script *script = without_steps(arena, run->script);
    bool is_loaded = false;

    *partner = NO_PARTNER;
    for (unsigned i = 0; i < run->script->n_steps; i++) {
        struct step step = run->script->steps[i];
        unsigned entry = step.from >> 1;

        if (step.code == STEP_INJECT && !is_loaded) {
            load_globals(arena, script, sketch);
            is_loaded = true;
        } else if (step.code == STEP_ENTRY && sketch->plan.entries & ENTRY_BIT(entry)) {
            step.from = PARTY_ENTRY(GLUE_PARTY, entry);
        } else if (step.code == STEP_ENTRY) {
            /* One party has all that the sketch lacks, even a reader that was the other's. */
            if (*partner == NO_PARTNER)
                *partner = (int)(step.from & 1 ? run->callee : run->caller);
            step.from = PARTY_ENTRY(PARTNER_PARTY, entry);
        }
        add_step(arena, script, step);
    }
    for (unsigned i = 0; i < sketch->n_bindings; i++) {
        const struct binding *binding = &sketch->bindings[i];

        if (binding->is_sent)
            continue;
        point_at_item(arena, script, ITEM_GLOBALS + i);
        add_step(arena, script,
                 (struct step){STEP_READ, binding->address, SLOT_SPARE, binding->size, NULL});
    }
    return script;
}

struct script *script_for_fact(struct arena *arena, const struct script *layout,
                               const struct expectation *expectation)
{
    struct script *script = without_steps(arena, layout);

    add_step(arena, script,
             (struct step){STEP_POISON, script->report, 0, script->report_size, NULL});
    point_at_item(arena, script, ITEM_GLOBALS);
    add_step(arena, script, (struct step){STEP_ADVANCE, SLOT_SPARE, 0, expectation->start, NULL});
    add_step(arena, script,
             (struct step){STEP_READ, expectation->address, SLOT_SPARE, expectation->size, NULL});
    return script;
}

struct script *script_for_program(const struct sketch *sketch, const struct call *call)
{
    const struct trial *trial = sketch->plan.trial;
    struct script *script = script_new(trial, call, CHECK_PAIR, 0);
    struct frame frame = frame_new(script);
    unsigned status = script_note_word(script);

    script->must_finish = true;
    script_begin(script, trial->target->conventions[0]->stack_align, 0);
    enter_caller(script, &frame, PROBE_RETURNED);
    script_step(script, STEP_ENTRY, SLOT_SPARE, PARTY_ENTRY(GLUE_PARTY, ENTRY_CALLEE), 0);
    script_step(script, STEP_READ, status, SLOT_SPARE, 4);
    expect_address(script, (struct expectation){.address = status, .value = NO_VALUE}, 0);
    return script;
}

/* The machine's abide_forward, under another name. */
static void print_import(GString *text, const struct machine *machine, const char *name)
{
    g_autoptr(GString) source = g_string_new(embedded_text(machine->forward));

    g_string_replace(source, "#include \"guest/forward.h\"", embedded_text("guest/forward.h"), 1);
    g_string_replace(source, "abide_forward", name, 0);
    g_string_append(text, source->str);
}

static void print_table(GString *text, const struct sketch *sketch)
{
    g_autoptr(GString) items = g_string_new(NULL);

    for (enum entry entry = ENTRY_CALLER; entry < ENTRY_FACTS; entry++) {
        bool is_defined = sketch->plan.entries & ENTRY_BIT(entry);

        if (is_defined)
            PRINT(text, "void %s(void);\n", sketch_function_name(entry));
        PRINT(items, "(void *)%s, ", is_defined ? sketch_function_name(entry) : "0");
    }
    if (sketch->import)
        PRINT(items, "&%s_to, ", sketch->import);
    else
        g_string_append(items, "0, ");
    for (unsigned i = 0; i < sketch->n_bindings; i++) {
        if (sketch->imports_globals)
            PRINT(text, "_Alignas(%u) char %s[%u];\n", sketch->bindings[i].align,
                  sketch->bindings[i].name, MAX(sketch->bindings[i].size, 1));
        else
            PRINT(text, "extern char %s[];\n", sketch->bindings[i].name);
        PRINT(items, "%s, ", sketch->bindings[i].name);
    }
    PRINT(text, "const void *const abide_unit_%d[] = {%s};\n", GLUE_UNIT, items->str);
}

static const char *glue_of(const struct rig *rig, const struct sketch *sketch)
{
    g_autoptr(GString) text = g_string_new(NULL);

    /* The image has a table for each object, and the sketch brings none. */
    PRINT(text, "const void *const abide_unit_%d[1] = {0};\n", SKETCH_UNIT);
    if (sketch->import)
        print_import(text, rig->bench->target->machine, sketch->import);
    if (sketch->plan.is_program)
        PRINT(text,
              "int main(void);\nstatic int status;\nstatic void start(void) { status = main(); }\n"
              "void __main(void) {} /* MinGW's main() calls it */\n"
              "const void *const abide_unit_%d[] = {(void *)start, &status};\n",
              GLUE_UNIT);
    else
        print_table(text, sketch);
    return arena_strdup(rig->arena, text->str);
}

static bool write_object(const struct rig *rig, unsigned unit, GBytes *object, GError **error)
{
    size_t size = g_bytes_get_size(object);
    g_autofree void *data = g_memdup2(g_bytes_get_data(object, NULL), size);

    object_neutralise(data, size, rig->bench->platform.kind.flags);
    return scratch_write(rig->folder, arena_printf(rig->arena, "unit%u.o", unit), data, size,
                         error);
}

/* Most sketches have the same few names, so the glue is usually in the cache. */
static bool build_glue(struct rig *rig, const struct sketch *sketch, GError **error)
{
    const struct platform *platform = &rig->bench->platform;
    const char *glue = glue_of(rig, sketch);

    if (!g_strcmp0(glue, rig->glue))
        return true;

    g_autofree char *stamp = program_is_direct(*platform->builder)
                                 ? program_stamp((char *[]){*platform->builder, NULL})
                                 : NULL;
    g_autofree char *key = cache_key(stamp, platform->builder, glue);
    g_auto(Compilation) made = {.object = cache_get(key)};

    if (!made.object) {
        if (!compile_text(platform->builder, platform->timeout, "glue.c", glue, &made, error))
            return false;
        if (!made.object)
            return fail(error, ERROR_MACHINE, "cannot build the glue for %s\n  %s", sketch->file,
                        made.description);
        cache_put(key, g_bytes_get_data(made.object, NULL), g_bytes_get_size(made.object));
    }
    rig->glue = glue;
    return write_object(rig, GLUE_UNIT, made.object, error);
}

/* Afterwards, the rig's `partner` says whether it was built. */
static bool build_partner(struct rig *rig, const struct setup *setup, GError **error)
{
    const struct party *party = &setup->test->parties[setup->partner];
    struct unit_order order = {.dialect = party->source->dialect,
                               .sources = &party->source,
                               .n_sources = 1,
                               .number = PARTNER_UNIT};
    struct build build;

    if (rig->partner == party)
        return true;
    if (!toolchain_build(&rig->bench->toolchains[setup->partner], rig->folder, &order, &build,
                         error))
        return false;
    g_free(build.messages);
    rig->partner = build.outcome == BUILT ? party : NULL;
    return true;
}

static bool translate(struct rig *rig, const struct sketch *sketch,
                      const struct invocation *invocation, enum product product, unsigned timeout,
                      struct compilation *compilation, GError **error)
{
    const struct dialect *dialect = sketch->plan.dialect;
    g_autofree char *header = dialect->header ? dialect->header(rig->bench->target) : NULL;
    g_autofree char *input = scratch_path(rig->folder, sketch->file);
    g_autofree char *output = scratch_path(rig->folder, product ? "listing" : "sketch.o");
    g_auto(GStrv) argv = invocation_argv(invocation);
    g_auto(GStrv) words = driver_words(invocation->driver, argv, product, input, output);
    size_t size = strlen(sketch->built_text);

    return scratch_write(rig->folder, sketch->file, sketch->built_text, size, error) &&
           (!header ||
            scratch_write(rig->folder, dialect->header_name, header, strlen(header), error)) &&
           compile_command(argv, words, timeout, COMPILER_MEMORY, size, rig->folder, output,
                           compilation, error);
}

bool rig_compile(struct rig *rig, const struct sketch *sketch, const struct invocation *invocation,
                 unsigned timeout, struct compilation *compilation, GError **error)
{
    return translate(rig, sketch, invocation, PRODUCT_OBJECT, timeout, compilation, error);
}

/* Without abide's flags, code may need what the guest lacks. So a link that fails is an answer. */
static bool link_image(struct rig *rig, unsigned n_units, char *library, bool *is_linked,
                       GError **error)
{
    g_autoptr(GError) problem = NULL;
    struct build build = {0};

    *is_linked = image_link(&rig->bench->platform, rig->folder, n_units, (char *[]){library, NULL},
                            &build, &problem) &&
                 build.outcome == BUILT;
    g_free(build.messages);
    if (!problem || !process_stopped())
        return true;
    g_propagate_error(error, g_steal_pointer(&problem));
    return false;
}

static bool link_with_helpers(struct rig *rig, unsigned n_units, const struct toolchain *toolchain,
                              bool *is_linked, GError **error)
{
    if (!link_image(rig, n_units, NULL, is_linked, error))
        return false;

    g_autofree char *library = *is_linked ? NULL : toolchain_helper_library(toolchain);

    return !library || link_image(rig, n_units, library, is_linked, error);
}

static bool is_for_target(const struct rig *rig, GBytes *object)
{
    return object && object_kinds_match(
                         object_kind_of(g_bytes_get_data(object, NULL), g_bytes_get_size(object)),
                         rig->bench->platform.kind);
}

static bool build_image(struct rig *rig, const struct setup *setup,
                        const struct invocation *invocation, bool *is_built, GError **error)
{
    bool has_partner = setup->partner != NO_PARTNER;
    g_auto(Compilation) made = {0};

    *is_built = false;
    /* A function that the file calls by name is a jump in assembly. */
    if (setup->sketch->import && !rig->bench->target->machine->forward)
        return true;
    if (!rig_compile(rig, setup->sketch, invocation, rig->bench->timeout, &made, error))
        return false;
    if (!is_for_target(rig, made.object))
        return true;
    if (!write_object(rig, SKETCH_UNIT, made.object, error) ||
        !build_glue(rig, setup->sketch, error) ||
        (has_partner && !build_partner(rig, setup, error)))
        return false;
    return (has_partner && !rig->partner) ||
           link_with_helpers(rig, has_partner ? PARTNER_UNIT + 1 : PARTNER_UNIT,
                             invocation->toolchain, is_built, error);
}

bool rig_run(struct rig *rig, const struct setup *setup, const struct invocation *invocation,
             struct record records[VALUE_SETS], GError **error)
{
    struct party parties[] = {
        [GLUE_PARTY] = {.unit = GLUE_UNIT},
        [PARTNER_PARTY] = {.unit = setup->partner == NO_PARTNER ? GLUE_UNIT : PARTNER_UNIT}};
    struct run runs[VALUE_SETS];
    struct test test = {.parties = parties, .runs = runs, .n_runs = setup->n_scripts};
    struct batch batch = {.bench = rig->bench,
                          .arena = rig->arena,
                          .tests = &test,
                          .n_tests = 1,
                          .is_diagnosis = true};
    bool is_built;

    for (unsigned i = 0; i < setup->n_scripts; i++)
        runs[i] =
            (struct run){setup->scripts[i], GLUE_PARTY, PARTNER_PARTY, {STOPPED_NOT_RUN, NULL}};
    if (!build_image(rig, setup, invocation, &is_built, error) ||
        (is_built && !batch_execute(&batch, rig->folder, error)))
        return false;
    for (unsigned i = 0; i < setup->n_scripts; i++)
        records[i] = runs[i].record;
    return true;
}

bool rig_translate(struct rig *rig, const struct sketch *sketch,
                   const struct invocation *invocation, enum product product, const char **text,
                   GError **error)
{
    g_auto(Compilation) made = {0};

    if (!translate(rig, sketch, invocation, product, rig->bench->timeout, &made, error))
        return false;
    *text = made.object ? text_valid(rig->arena, g_bytes_get_data(made.object, NULL)) : NULL;
    return true;
}
