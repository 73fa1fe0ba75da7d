#include "harness/ipo/recipe.h"

/* The proof goes by the names of parameters. */
#define PRINT_IR "-S -emit-llvm -fno-discard-value-names"
#define NO_PASSES "-Xclang -disable-llvm-passes"

struct cook {
    struct arena *arena;
    const struct ipo_order *order;
    struct ipo_recipe recipe;
};

static const char *path(const struct cook *cook, const char *ending)
{
    return arena_printf(cook->arena, "%s%s", cook->order->stem, ending);
}

/* `other_input` may be NULL. The step is valid until the next is added. */
static struct ipo_step *add_step(struct cook *cook, const char *flags, const char *input,
                                 const char *other_input, const char *output)
{
    g_auto(GStrv) split = g_strsplit(flags, " ", -1);
    char **words = ARENA_NEW(cook->arena, char *, g_strv_length(split) + 5), **next = words;
    const char *rest[] = {input, other_input, "-o", output};
    struct ipo_step *step = ARENA_PUSH(cook->arena, cook->recipe.steps, cook->recipe.n_steps);

    for (char **flag = split; *flag; flag++)
        *next++ = arena_strdup(cook->arena, *flag);
    for (unsigned i = 0; i < G_N_ELEMENTS(rest); i++)
        if (rest[i])
            *next++ = arena_strdup(cook->arena, rest[i]);
    *step = (struct ipo_step){.words = words, .output = output};
    return step;
}

/*
 * A relocatable link must keep every function public, so it rewrites none. This is the compiler's
 * own last step of a link, in which it is told that it sees the whole program.
 */
static void add_gcc_lto(struct cook *cook)
{
    const char *first = path(cook, ".callers.o"), *second = path(cook, ".callees.o");

    add_step(cook, "-flto -c", cook->order->source, NULL, first);
    add_step(cook, "-flto -c", cook->order->callees, NULL, second);
    add_step(cook, "-fwhole-program -c -x lto", first, second, cook->recipe.object);
}

/* The object is made from the optimised IR, so that the proof is of the code that runs. */
static void add_clang_alone(struct cook *cook)
{
    add_step(cook, PRINT_IR, cook->order->source, NULL, cook->recipe.after)->is_unverified = true;
    add_step(cook, "-c " NO_PASSES, cook->recipe.after, NULL, cook->recipe.object);
}

/*
 * Links a program that exports only the unit's table, and takes the object that lld made on the
 * way. lld verifies the IR by itself. It optimises unless told not to, which not every driver does.
 */
static void add_clang_lto(struct cook *cook)
{
    static const struct {
        const char *flags, *entry, *unoptimised, *object;
    } linkers[] = {
        [IMAGE_ELF] = {"-static -Wl,--save-temps,--unresolved-symbols=ignore-all,--noinhibit-exec",
                       "-e,", ",--lto-O0", ".exe.lto.o"},
        [IMAGE_PE] = {"-Wl,-lldsavetemps,-force:unresolved,-subsystem:console",
                      "-entry:", ",-opt:lldlto=0", ".exe.lto.obj"},
        [IMAGE_MACH_O] = {"-Wl,-save-temps,-undefined,dynamic_lookup", "-e,_", ",--lto-O0",
                          ".exe.lto.o"},
    };
    const struct ipo_order *order = cook->order;
    const char *flags = arena_printf(
        cook->arena,
        "-flto=full -fno-discard-value-names -fuse-ld=lld -nostdlib %s,%sabide_unit_%u%s",
        linkers[order->format].flags, linkers[order->format].entry, order->unit,
        order->optimises ? "" : linkers[order->format].unoptimised);

    cook->recipe.object = path(cook, linkers[order->format].object);
    add_step(cook, flags, order->source, order->callees, path(cook, ".exe"))->output =
        cook->recipe.object;
    add_step(cook, PRINT_IR " " NO_PASSES, path(cook, ".exe.0.5.precodegen.bc"), NULL,
             cook->recipe.after);
}

struct ipo_recipe ipo_recipe(struct arena *arena, const struct ipo_order *order)
{
    struct cook cook = {arena, order, {0}};

    cook.recipe.object = path(&cook, ".built.o");
    if (order->is_clang) {
        cook.recipe.before = path(&cook, ".before.ll");
        cook.recipe.after = path(&cook, ".after.ll");
        (order->callees ? add_clang_lto : add_clang_alone)(&cook);
        add_step(&cook, PRINT_IR " " NO_PASSES, order->callees ? order->callees : order->source,
                 NULL, cook.recipe.before)
            ->is_for_proof = true;
    } else if (order->callees) {
        add_gcc_lto(&cook);
    } else {
        add_step(&cook, "-c", order->source, NULL, cook.recipe.object);
    }
    return cook.recipe;
}
