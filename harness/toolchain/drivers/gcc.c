/* GCC, native or for another target. */
#include "harness/toolchain/drivers/c_compiler.h"
#include "harness/toolchain/lto.h"

struct added_flags gcc_flags(const struct target *target)
{
    /* Windows's unwind tables limit how a frame may be built, so without them the code differs. */
    bool keeps_tables = target->tools.image.format == IMAGE_PE;

    return (struct added_flags){.c_mode = "-x none",
                                .target = target->tools.gcc_flags,
                                .guest = keeps_tables ? GUEST_FLAGS_WITH("") : GUEST_FLAGS,
                                .types = target->tools.gcc_type_flags,
                                .messages = "-Wno-psabi"};
}

/* Many compilers define __GNUC__ for the sake of headers, and know none of GCC's flags. */
static bool open_gcc(struct toolchain *toolchain, const struct compiler *compiler, GError **error)
{
    struct added_flags flags = gcc_flags(toolchain->target);
    bool may_pose =
        !toolchain->cacheable && (identity_meets(&compiler->identity, toolchain->target) ||
                                  toolchain->target->is_pairs_only);
    bool is_gcc = true;

    if (may_pose && !c_try_flags(toolchain, compiler, flags, &is_gcc, error))
        return false;
    if (is_gcc)
        return c_open(toolchain, compiler, flags, error);
    toolchain->driver = &other_c_driver;
    return other_c_driver.open(toolchain, compiler, error);
}

static void lacks(struct inquiry *inquiry, const struct signature *signature)
{
    /* It would take a file of LLVM IR for the linker's, and succeed without compiling it. */
    inquire_types(inquiry, signature, false);
    inquire_internal(inquiry, signature, NULL);
}

/*
 * A relocatable link must keep every function public, so it rewrites none. This is the compiler's
 * own last step of a link, in which it is told that it sees the whole program.
 */
static void add_lto(struct recipe *recipe)
{
    const char *first = recipe_path(recipe, ".callers.o"),
               *second = recipe_path(recipe, ".callees.o");

    recipe_add(recipe, "-flto -c", recipe->files.source, NULL, first);
    recipe_add(recipe, "-flto -c", recipe->files.callees, NULL, second);
    recipe_add(recipe, "-fwhole-program -c -x lto", first, second, recipe->object);
}

static void add_steps(struct recipe *recipe, const struct toolchain *toolchain)
{
    if (!recipe->files.is_internal) {
        recipe_add_compile(recipe, toolchain);
        return;
    }
    recipe_choose_standard(recipe, toolchain);
    recipe->object = recipe_path(recipe, ".built.o");
    if (recipe->files.callees)
        add_lto(recipe);
    else
        recipe_add(recipe, object_flag(toolchain->argv), recipe->files.source, NULL,
                   recipe->object);
}

const struct driver gcc_driver = {
    .name = "gcc",
    .product = "GCC",
    .commands = "(gcc|g\\+\\+)" RELEASE_PATTERN "|cc|c\\+\\+",
    .open = open_gcc,
    .lacks = lacks,
    .recipe = add_steps,
    .build = build_by_recipe,
    .programs = programs_watch,
    .front_end_flag = FRONT_END_FLAG,
    .helper_library_flag = HELPER_LIBRARY_FLAG,
    .prints_assembly = true,
};
