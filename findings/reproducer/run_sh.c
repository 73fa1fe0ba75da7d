/*
 * Fills in the template run.sh, and prints the drivers' recipes for it and for the README. A user's
 * words reach the script only quoted, and never in a comment.
 */
#include "base/machine_fault.h"
#include "base/shell_template.h"
#include "findings/reproducer/parts.h"
#include "harness/image/runtime.h"
#include "harness/toolchain/drivers/c_compiler.h"
#include "harness/toolchain/drivers/language.h"
#include "harness/toolchain/lto.h"

#include <elf.h>
#include <stddef.h>
#include <string.h>

#define NUMBER(number) arena_printf(arena, "%zu", (size_t)(number))
#define IF(condition) ((condition) ? "" : NULL)

/* Takes them. The template has the first line's indentation, and the last line's end. */
static const char *finish_lines(struct arena *arena, GString *lines)
{
    g_autofree char *text = g_string_free(lines, false);

    return arena_strdup(arena, g_strstrip(text));
}

/* Takes them. */
static const char *finish_words(struct arena *arena, char **words)
{
    g_auto(GStrv) owned = words;

    return shell_words(arena, owned);
}

/* The words after the program, if there is a command at all. */
static const char *flags_of(struct arena *arena, char *const *command)
{
    return command ? shell_words(arena, command + (*command != NULL)) : NULL;
}

/* The paths of its sources start with `here`, and those of all that it writes with `stem`. */
static struct recipe recipe_for(const struct reproduction *reproduction, const struct unit *unit,
                                const struct driver *driver, const char *here, const char *stem)
{
    struct arena *arena = reproduction->arena;
    struct recipe recipe = {
        .arena = arena,
        .files = {.source = arena_printf(arena, "%s%s", here, unit->file),
                  .callees =
                      unit->apart_text ? arena_printf(arena, "%s%s", here, unit->apart_file) : NULL,
                  .stem = stem,
                  .is_internal = reproduction->is_internal},
    };

    driver->recipe(&recipe, &reproduction->bench->toolchains[unit->party]);
    return recipe;
}

/* None of a recipe's words is the user's, so only those with a variable need quotes. */
static void print_steps(GString *text, const struct recipe *recipe, const char *indent,
                        const char *command, const char *end)
{
    for (const struct recipe_step *step = recipe->steps; step < recipe->steps + recipe->n_steps;
         step++) {
        if (step->is_for_proof)
            continue;
        PRINT(text, "%s%s", indent, command);
        for (char **word = step->words; *word; word++)
            PRINT(text, strchr(*word, '$') ? " \"%s\"" : " %s", *word);
        PRINT(text, "%s\n", end);
        if (step->is_unverified)
            PRINT(text,
                  "%s# This makes every version of clang verify the IR when it loads it.\n"
                  "%sgrep -q '" VERIFIER_FLAG "' \"%s\" || printf '%%s' '" VERIFIER_REQUEST
                  "' >>\"%s\"\n",
                  indent, indent, step->output, step->output);
    }
}

void print_unit_commands(GString *text, const struct reproduction *reproduction,
                         const struct unit *unit, const char *command)
{
    const struct toolchain *toolchain = &reproduction->bench->toolchains[unit->party];
    struct recipe recipe = recipe_for(reproduction, unit, toolchain->driver, "", unit->name);
    char **words = recipe.steps->words;

    /* An ordinary object gets its source's name without being told. */
    if (!toolchain->driver->dialect && !toolchain->link_flags &&
        g_str_equal(recipe.steps->output, recipe_path(&recipe, ".o")))
        words[g_strv_length(words) - 2] = NULL;
    print_steps(text, &recipe, "", command, "");
}

/* A command that a recipe's words complete, even if the compiler has arguments of its own. */
static const char *compiler_command(struct arena *arena, char *const *argv)
{
    if (!template_mentions(WORDS(argv), "{source}"))
        return shell_words(arena, argv);

    g_autoptr(GString) adapter = g_string_new("exec");

    append_shell_words(adapter, argv);
    g_string_replace(adapter, "{source}", "'\"$2\"'", 0);
    g_string_replace(adapter, "{object}", "'\"$4\"'", 0);
    return shell_words(arena, (char *[]){"sh", "-c", adapter->str, "sh", NULL});
}

/* Two pairs of bytes in an object's header that tell its processor. */
struct header_marks {
    size_t offsets[2];
    unsigned bytes[4];
};

static struct header_marks header_marks(struct object_kind kind)
{
    unsigned low = kind.machine & 0xff, high = kind.machine >> 8 & 0xff;

    if (kind.format == IMAGE_PE) /* the machine, and the size of a header that objects lack */
        return (struct header_marks){{0, 16}, {low, high, 0, 0}};
    if (kind.format == IMAGE_MACH_O)
        return (struct header_marks){{4, 6},
                                     {low, high, kind.machine >> 16 & 0xff, kind.machine >> 24}};
    return (struct header_marks){{EI_CLASS, offsetof(Elf64_Ehdr, e_machine)},
                                 {kind.bits == 64 ? ELFCLASS64 : ELFCLASS32,
                                  kind.big_endian ? ELFDATA2MSB : ELFDATA2LSB,
                                  kind.big_endian ? high : low, kind.big_endian ? low : high}};
}

/* The body of a shell function that builds the first unit, and is given the compiler's command. */
static const char *function_body(const struct reproduction *reproduction,
                                 const struct recipe *recipe)
{
    GString *lines = g_string_new(NULL);

    print_steps(lines, recipe, "    ", "\"$@\"", " || return");
    if (reproduction->is_internal)
        PRINT(lines, "    mv \"%s\" \"$work/%s.o\"", recipe->object, reproduction->units->name);
    return finish_lines(recipe->arena, lines);
}

static const char *grep_patterns(struct arena *arena, const char *const *phrases)
{
    GString *lines = g_string_new(NULL);

    for (; *phrases; phrases++)
        PRINT(lines, "-e %s%s", shell_words(arena, (char *[]){(char *)*phrases, NULL}),
              phrases[1] ? " \\\n    " : "");
    return finish_lines(arena, lines);
}

static const char *object_stem(const struct unit *unit)
{
    return unit->text ? unit->name : "other";
}

/* A folder of nothing but text survives a patch or a mail. */
static const char *as_base64(struct arena *arena, GBytes *bytes)
{
    enum { LINE_LENGTH = 76 };
    g_autofree char *whole =
        g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(GString) lines = g_string_new(NULL);

    for (size_t at = 0, length = strlen(whole); at < length; at += LINE_LENGTH)
        PRINT(lines, "%.*s\n", LINE_LENGTH, whole + at);
    return arena_strdup(arena, lines->str);
}

bool prebuild_unit(const struct reproduction *reproduction, struct unit *unit, GError **error)
{
    struct arena *arena = reproduction->arena;
    struct toolchain *toolchain = &reproduction->bench->toolchains[unit->party];
    const struct dialect *dialect = party_dialect(reproduction, unit->party);
    g_autofree char *header = dialect->header ? dialect->header(reproduction->bench->target) : NULL;
    g_autoptr(GString) source = g_string_new(unit->text ? unit->text : reproduction->units->text);
    g_autoptr(Scratch) scratch = scratch_new(error);
    g_auto(Compilation) made = {0};

    if (!unit->text)
        g_string_replace(source, "abide_unit_0", "abide_unit_1", 0);
    if (!scratch || !scratch_write(scratch, unit->file, source->str, source->len, error) ||
        (header && !scratch_write(scratch, dialect->header_name, header, strlen(header), error)))
        return false;

    const char *here = arena_printf(arena, "%s/", scratch->path);
    struct recipe recipe = recipe_for(reproduction, unit, toolchain->driver, here,
                                      arena_printf(arena, "%s%s", here, object_stem(unit)));

    if (!recipe_run(&recipe, toolchain, scratch, false, &made, error))
        return false;
    if (!made.object)
        return true;
    unit->prebuilt = arena_printf(arena, "%s.o.base64", object_stem(unit));
    unit->prebuilt_text = as_base64(arena, made.object);
    return true;
}

static const char *unit_builds(const struct reproduction *reproduction)
{
    struct arena *arena = reproduction->arena;
    GString *lines = g_string_new(NULL);

    for (const struct unit *unit = reproduction->units;
         unit < reproduction->units + reproduction->n_units; unit++) {
        const struct toolchain *toolchain = &reproduction->bench->toolchains[unit->party];
        const char *command = unit->party == reproduction->accused
                                  ? "\"$@\""
                                  : compiler_command(arena, toolchain->argv);
        struct recipe recipe =
            recipe_for(reproduction, unit, toolchain->driver, unit->text ? "$here/" : "$work/",
                       arena_printf(arena, "$work/%s", object_stem(unit)));

        if (unit->prebuilt) {
            PRINT(lines,
                  "# The other side was built beforehand from %s, so that it needs no compiler.\n"
                  "base64 -d <\"$here/%s\" >\"$work/%s.o\" || skip 'cannot read %s'\n",
                  unit->file, unit->prebuilt, object_stem(unit), unit->prebuilt);
            continue;
        }
        if (!unit->text)
            PRINT(lines, "sed s/abide_unit_0/abide_unit_1/ \"$here/%s\" >\"$work/%s\"\n",
                  unit->file, unit->file);
        print_steps(lines, &recipe, "", arena_printf(arena, "build %s", command), "");
    }
    return finish_lines(arena, lines);
}

/* Starting a compiler costs more than these files do, so an image's C is one translation unit. */
static const char *includes(struct arena *arena, const struct target *target, unsigned parts)
{
    g_auto(GStrv) sources = guest_sources(target, parts);
    GString *lines = g_string_new(NULL);

    for (char **source = sources; *source; source++)
        if (g_str_has_suffix(*source, ".c"))
            PRINT(lines, "%s-include \"$here/" RUNTIME_FOLDER "/%s\"",
                  lines->len ? " \\\n    " : "", *source);
    return finish_lines(arena, lines);
}

static const char *users_link(const struct reproduction *reproduction)
{
    const struct platform *platform = &reproduction->bench->platform;
    const char *objects[G_N_ELEMENTS(reproduction->units) + 3] = {"main.o", "probe.o"};
    unsigned count = platform->target->machine->probe ? 2 : 1;

    if (!platform->profile || !platform->profile->link)
        return NULL;
    for (unsigned i = 0; i < reproduction->n_units; i++)
        objects[count++] =
            arena_printf(reproduction->arena, "%s.o", object_stem(&reproduction->units[i]));
    objects[count] = NULL;
    return finish_words(reproduction->arena, platform_link_command(platform, objects));
}

/* A reader may have no such board, so a board's finding is always shown on the emulator. */
static const char *users_run(struct arena *arena, const struct platform *platform)
{
    if (!platform->profile || !platform->profile->run || platform->target->tools.board)
        return NULL;
    return finish_words(arena, platform_run_command(platform, true, "./" IMAGE_FILE, 0));
}

static const char *front_end_flags(struct arena *arena, const struct toolchain *toolchain,
                                   const struct unit *unit)
{
    g_auto(GStrv) language = language_flags(toolchain->argv, unit->file);

    return finish_words(
        arena, words_join(language, (char *[]){(char *)toolchain->driver->front_end_flag, NULL}));
}

/* A compiler that fails on the simplest file is broken in some other way than the one in question.
 */
static const char *trivial_build(struct arena *arena, const struct toolchain *toolchain)
{
    const struct dialect *dialect = toolchain->driver->dialect;
    char *text = (char *)(dialect ? toolchain->driver->trivial_source : "int anything;");
    struct recipe recipe = {.arena = arena, .files = {.stem = "$work/anything"}};
    GString *lines = g_string_new(NULL);

    recipe.files.source =
        arena_printf(arena, "%s.%s", recipe.files.stem, dialect ? dialect->extension : "c");
    toolchain->driver->recipe(&recipe, toolchain);
    PRINT(lines, "echo %s >\"%s\"\n", shell_words(arena, (char *[]){text, NULL}),
          recipe.files.source);
    print_steps(lines, &recipe, "", "build \"$@\"", "");
    return finish_lines(arena, lines);
}

/* The flag that only default compilers get, unless the accused got it. */
static const char *flag_left_out(const struct target *target, const struct toolchain *accused)
{
    const char *flag = target->tools.default_only;

    return flag && accused->added_flags && g_strv_contains(WORDS(accused->added_flags), flag)
               ? NULL
               : flag;
}

/* A compiler that stands in for one with exactly the user's options gets no more than that did. */
static struct added_flags flags_like(const struct toolchain *accused, struct added_flags flags)
{
    bool has_target_flags = accused->added_flags && g_strv_length(accused->added_flags) > 1;

    if (!accused->is_exact)
        return flags;
    return (struct added_flags){.c_mode = flags.c_mode,
                                .target = has_target_flags ? flags.target : NULL,
                                .messages = flags.messages};
}

/* Those that a script needs to link and run a call or a layout. The list ends in a row of zeros. */
static const struct shell_blank *blanks_for_running(const struct reproduction *reproduction)
{
    struct arena *arena = reproduction->arena;
    const struct platform *platform = &reproduction->bench->platform;
    const struct target *target = platform->target;
    const struct driver *driver = reproduction->bench->toolchains[reproduction->accused].driver;
    unsigned length =
        reproduction->run ? reproduction->run->script->trial->target->machine->vector_length : 0;
    char **host_features = length ? NULL : platform_host_features(platform);
    const struct shell_blank blanks[] = {
        {"unit_builds", unit_builds(reproduction)},
        {"unit_count", NUMBER(reproduction->n_units)},
        {"hosted_driver", target->is_pairs_only ? shell_words(arena, platform->linker) : NULL},
        {"has_probe", IF(reproduction->run && target->machine->probe)},
        {"helper_library_flag", platform->payload_linker ? NULL : driver->helper_library_flag},
        {"clang", platform->builder[0]},
        {"builder_flags", flags_of(arena, platform->builder)},
        {"loader_builder_flags", flags_of(arena, platform->loader_builder)},
        {"includes", includes(arena, target, GUEST_SYSTEM | GUEST_PAYLOAD)},
        {"payload_includes", includes(arena, target, GUEST_PAYLOAD)},
        {"loader_includes", includes(arena, target, GUEST_SYSTEM)},
        {"probe", target->machine->probe},
        {"elf_flags", NUMBER(platform->kind.bits == 64 ? offsetof(Elf64_Ehdr, e_flags)
                                                       : offsetof(Elf32_Ehdr, e_flags))},
        {"lld", platform->linker[0]},
        {"linker_flags", flags_of(arena, platform->linker)},
        {"payload_linker_flags", flags_of(arena, platform->payload_linker)},
        {"users_link", users_link(reproduction)},
        {"is_board", IF(target->tools.board)},
        {"users_run", users_run(arena, platform)},
        {"qemu", target->tools.qemu},
        {"runner_flags", finish_words(arena, platform_qemu_flags(platform, length))},
        {"native_host", host_features ? target->tools.native_host : NULL},
        {"host_features", host_features ? finish_words(arena, host_features) : NULL},
        {0},
    };

    return arena_copy(arena, blanks, sizeof blanks);
}

const char *run_script(const struct reproduction *reproduction)
{
    struct arena *arena = reproduction->arena;
    const struct platform *platform = &reproduction->bench->platform;
    const struct target *target = platform->target;
    const struct toolchain *accused = &reproduction->bench->toolchains[reproduction->accused];
    const struct driver *driver = accused->driver;
    const struct unit *unit = reproduction->units;
    const char *stem = arena_printf(arena, "$work/steps/%s", unit->name);
    struct recipe input = recipe_for(reproduction, unit, driver, "$here/", "$work/input");
    struct recipe by_clang = recipe_for(reproduction, unit, &clang_driver, "$here/", stem);
    struct recipe by_gcc = recipe_for(reproduction, unit, &gcc_driver, "$here/", stem);
    struct added_flags clang = flags_like(accused, clang_flags(target)),
                       gcc = flags_like(accused, gcc_flags(target));
    const char *left_out = flag_left_out(target, accused);
    enum fault_kind kind = reproduction->examination->fault->kind;
    struct header_marks marks = header_marks(platform->kind);
    const struct shell_blank blanks[] = {
        {"target", target->name},
        {"seconds", NUMBER(platform->timeout)},
        {"first_mark", NUMBER(marks.offsets[0])},
        {"second_mark", NUMBER(marks.offsets[1])},
        {"marks", arena_printf(arena, " %02x %02x %02x %02x", marks.bytes[0], marks.bytes[1],
                               marks.bytes[2], marks.bytes[3])},
        {"is_call", IF(reproduction->run)},

        /* The accused, and what CC_UNDER_TEST gets in its place if it is clang or GCC. */
        {"driver_script",
         driver->script ? driver->script(arena, accused, platform->builder) : NULL},
        {"accused", compiler_command(arena, accused->argv)},
        {"family", driver->name},
        {"triple", target->tools.triple},
        {"clang_c_mode", clang.c_mode},
        {"clang_before", finish_words(arena, flags_without(clang.target, left_out))},
        {"clang_without_processor", finish_words(arena, without_processor(clang.target, left_out))},
        {"clang_always", finish_words(arena, WORDS_OF(clang.guest, clang.messages))},
        {"clang_types", clang.types},
        {"gcc_c_mode", gcc.c_mode},
        {"gcc_before", finish_words(arena, flags_without(gcc.target, left_out))},
        {"gcc_without_processor", finish_words(arena, without_processor(gcc.target, left_out))},
        {"gcc_always", finish_words(arena, WORDS_OF(gcc.guest, gcc.types, gcc.messages))},
        {"names_processor", NAMES_PROCESSOR},
        {"link_flags", accused->link_flags},

        /* What it gets if the accused compiles another language. */
        {"language_environment", driver->environment},
        {"language_flags",
         driver->dialect ? finish_words(arena, language_own_words(accused)) : NULL},
        {"language_target",
         driver->dialect ? finish_words(arena, language_target_words(accused)) : NULL},

        {"is_internal", IF(reproduction->is_internal)},
        {"is_lto", IF(unit->apart_text)},
        {"lld_version_flags", LLD_VERSION_FLAGS},
        {"clang_steps", function_body(reproduction, &by_clang)},
        {"gcc_steps", function_body(reproduction, &by_gcc)},

        /* For a compiler that crashes, hangs or fails. */
        {"trivial_build", trivial_build(arena, accused)},
        {"input_steps", function_body(reproduction, &input)},
        {"verify_flag", input.verify_flag},
        {"hangs", IF(kind == FAULT_TIMEOUT)},
        {"rejects", IF(kind == FAULT_REJECTED)},
        {"invalid_assembly", kind == FAULT_INVALID_ASSEMBLY ? INVALID_ASSEMBLY_PATTERN : NULL},
        {"front_end_flags", kind == FAULT_BACK_END ? front_end_flags(arena, accused, unit) : NULL},
        {"source", unit->file},
        {"timeout", NUMBER(reproduction->bench->timeout)},
        {"memory_kilobytes", NUMBER(COMPILER_MEMORY / 1024)},
        {"invalid_ir", INVALID_IR_PATTERN},
        {"machine_phrases", grep_patterns(arena, machine_phrases)},
        {"memory_phrases", grep_patterns(arena, memory_phrases)},
        {"crash_phrases", grep_patterns(arena, crash_phrases)},
    };
    struct shell_blank *all = NULL;
    unsigned count = 0;

    for (unsigned i = 0; i < G_N_ELEMENTS(blanks); i++)
        *ARENA_PUSH(arena, all, count) = blanks[i];
    for (const struct shell_blank *each = blanks_for_running(reproduction); each->name; each++)
        *ARENA_PUSH(arena, all, count) = *each;
    *ARENA_PUSH(arena, all, count) = (struct shell_blank){0};
    return arena_printf(arena, "%s\n", shell_template(arena, "findings/reproducer/run.sh", all));
}
