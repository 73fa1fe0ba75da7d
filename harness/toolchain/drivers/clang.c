/* clang, which builds for every target, and also reads LLVM IR. */
#include "base/machine_fault.h"
#include "base/words.h"
#include "harness/toolchain/drivers/c_compiler.h"
#include "harness/toolchain/lto.h"

#include <string.h>

/* The proof goes by the names of parameters. */
#define PRINT_IR "-S -emit-llvm -fno-discard-value-names"
#define NO_PASSES "-Xclang -disable-llvm-passes"

struct added_flags clang_flags(const struct target *target)
{
    return (struct added_flags){.c_mode = "--driver-mode=gcc",
                                .target = target->tools.clang_flags,
                                .guest = GUEST_FLAGS,
                                .types = target->tools.clang_type_flags,
                                .messages = "-fno-crash-diagnostics -Wno-psabi"};
}

static bool open_clang(struct toolchain *toolchain, const struct compiler *compiler, GError **error)
{
    struct added_flags flags = clang_flags(toolchain->target);
    bool has_types = false;
    g_autoptr(GError) problem = NULL;

    if (flags.types && !toolchain->is_exact &&
        !c_try_flags(toolchain, compiler, flags, &has_types, error))
        return false;
    if (!has_types)
        flags.types = NULL;
    if (c_open(toolchain, compiler, flags, &problem))
        return true;
    /* A front end to clang may insist on this for a system with a loader. It links all the same. */
    if (strstr(problem->message, "requires position independent code")) {
        flags.guest = GUEST_FLAGS " -fPIC";
        return c_open(toolchain, compiler, flags, error);
    }
    g_propagate_error(error, g_steal_pointer(&problem));
    return false;
}

/* "22.1.8", from a text that has it after `lead`; or NULL. The caller frees it. */
static char *version_after(const char *lead, const char *text)
{
    const char *at = strstr(text, lead);

    return at ? g_strndup(at + strlen(lead), strspn(at + strlen(lead), G_CSET_DIGITS ".")) : NULL;
}

/* Under LTO the linker's LLVM does the work, so another version's would take clang's verdict. */
static bool has_own_lld(struct inquiry *inquiry)
{
    const struct toolchain *toolchain = inquiry->toolchain;
    g_autoptr(Scratch) folder = scratch_new(&inquiry->error);
    g_auto(GStrv) flags = g_strsplit(LLD_VERSION_FLAGS, " ", -1);
    g_auto(GStrv) argv = words_join(toolchain->argv, flags);
    g_auto(Finished) finished = {0};
    struct command command = {.argv = WORDS(argv),
                              .directory = folder ? folder->path : NULL,
                              .stay = true,
                              .timeout = toolchain->timeout,
                              .account = CPU_OTHER};

    if (!folder || !process_run(&command, &finished, &inquiry->error) ||
        !check_machine(command.argv, &finished, &inquiry->error))
        return false;

    g_autofree char *own = version_after("clang version ", toolchain->version);
    g_autofree char *linker = version_after("LLD ", finished.output->str);

    return own && !g_strcmp0(own, linker);
}

static void lacks(struct inquiry *inquiry, const struct signature *signature)
{
    inquire_types(inquiry, signature, true);
    inquire_internal(inquiry, signature, has_own_lld);
}

/* The object is made from the optimised IR, so that the proof is of the code that runs. */
static void add_one_file(struct recipe *recipe, const struct toolchain *toolchain)
{
    recipe_add(recipe, PRINT_IR, recipe->files.source, NULL, recipe->after)->is_unverified = true;
    recipe_add(recipe, argv_links(toolchain->argv) ? NO_PASSES : "-c " NO_PASSES, recipe->after,
               NULL, recipe->object);
}

/*
 * Links a program that exports only the unit's table, and takes the object that lld made on the
 * way. lld verifies the IR by itself. It optimises unless told not to, which not every driver does.
 */
static void add_lto(struct recipe *recipe, const struct toolchain *toolchain)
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
    enum image_format format = toolchain->kind.format;
    const char *flags = arena_printf(
        recipe->arena,
        "-flto=full -fno-discard-value-names -fuse-ld=lld -nostdlib %s,%sabide_unit_%u%s",
        linkers[format].flags, linkers[format].entry, recipe->files.number,
        toolchain->capabilities.optimises == ANSWER_YES ? "" : linkers[format].unoptimised);

    recipe->object = recipe_path(recipe, linkers[format].object);
    recipe_add(recipe, flags, recipe->files.source, recipe->files.callees,
               recipe_path(recipe, ".exe"))
        ->output = recipe->object;
    recipe_add(recipe, PRINT_IR " " NO_PASSES, recipe_path(recipe, ".exe.0.5.precodegen.bc"), NULL,
               recipe->after);
}

static void add_steps(struct recipe *recipe, const struct toolchain *toolchain)
{
    const struct unit_files *files = &recipe->files;

    if (!files->is_internal) {
        recipe->verify_flag = g_str_has_suffix(files->source, ".ll") ? VERIFY_IR_FLAG : NULL;
        recipe_add_compile(recipe, toolchain);
        return;
    }
    recipe_choose_standard(recipe, toolchain);
    recipe->object = recipe_path(recipe, ".built.o");
    recipe->before = recipe_path(recipe, ".before.ll");
    recipe->after = recipe_path(recipe, ".after.ll");
    if (files->callees)
        add_lto(recipe, toolchain);
    else
        add_one_file(recipe, toolchain);
    recipe_add(recipe, PRINT_IR " " NO_PASSES, files->callees ? files->callees : files->source,
               NULL, recipe->before)
        ->is_for_proof = true;
}

const struct driver clang_driver = {
    .name = "clang",
    .product = "clang",
    .commands = "clang(\\+\\+)?" RELEASE_PATTERN,
    .open = open_clang,
    .lacks = lacks,
    .recipe = add_steps,
    .build = build_by_recipe,
    .programs = programs_watch,
    .front_end_flag = FRONT_END_FLAG,
    .helper_library_flag = HELPER_LIBRARY_FLAG,
    .prints_assembly = true,
    .built_command = "build/bin/clang",
};
