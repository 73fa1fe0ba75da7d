/* run.sh. Users' words reach it only through append_shell_words(), and never in a comment. */
#include "campaign/reproducer_parts.h"
#include "harness/board.h"
#include "harness/compile.h"
#include "harness/ipo_recipe.h"
#include "harness/runtime.h"
#include "harness/toolchain.h"
#include "harness/words.h"
#include "model/ir.h"

#include <elf.h>
#include <stddef.h>
#include <string.h>

enum { RUN_TIMEOUT = 20 };

static const char opening[] =
    "#!/bin/sh\n"
    "# Exits 1 while the fault in README.md shows, 0 if it does not, and 125 if it cannot tell.\n"
    "# shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC3045\n"
    "set -u\n"
    "export LC_ALL=C LLVM_DISABLE_SYMBOLIZATION=1\n"
    "\n"
    "skip() {\n"
    "    printf 'run.sh: %s\\n' \"$1\" >&2\n"
    "    exit 125\n"
    "}\n"
    "\n"
    "here=$(CDPATH='' cd -- \"$(dirname -- \"$0\")\" && pwd) || skip 'cannot find its folder'\n"
    "work=$(mktemp -d) || skip 'cannot make a temporary folder'\n"
    "trap 'rm -rf \"$work\"' EXIT\n"
    "trap 'exit 129' HUP\n"
    "trap 'exit 130' INT\n"
    "trap 'exit 143' TERM\n"
    "\n"
    "# limit SECONDS COMMAND...: the limit on CPU time also ends the command's children.\n"
    "limit() (\n"
    "    ulimit -c 0\n"
    "    ulimit -t $(($1 + 5)) 2>/dev/null\n"
    "    TMPDIR=$work exec timeout --foreground -k 5 \"$@\"\n"
    ")\n\n";

static const char choice_opening[] =
    "# CC_UNDER_TEST='COMPILER FLAGS' replaces the accused compiler.\n"
    "# The compiler under test becomes \"$@\". The target's flags go first, so yours prevail.\n"
    "if [ -z \"${CC_UNDER_TEST-}\" ]; then\n";

static const char choice_by_user[] =
    "else\n"
    "    printf '%s\\n' \"$CC_UNDER_TEST\" | xargs printf '%s\\n' >\"$work/words\" ||\n"
    "        skip 'the quotes in CC_UNDER_TEST do not match'\n"
    "    sed '/^[-@]/,$d' \"$work/words\" >\"$work/command\"\n"
    "    sed -n '/^[-@]/,$p' \"$work/words\" >\"$work/flags\"\n"
    "    set --\n"
    "    while IFS= read -r word; do set -- \"$@\" \"$word\"; done <\"$work/command\"\n"
    "    : >\"$work/empty.c\"\n"
    "    case $(limit \"$seconds\" \"$@\" -dM -E \"$work/empty.c\" 2>/dev/null) in\n"
    "    *__clang__*) family=clang ;;\n"
    "    *__PCC__*) family=other ;;\n"
    "    *__GNUC__*) family=gcc ;;\n"
    "    *) family=other ;;\n"
    "    esac\n";

static const char verify_if_possible[] =
    "\"$@\" " VERIFY_IR_FLAG " -E -x c /dev/null >/dev/null 2>&1 &&\n"
    "    set -- \"$@\" " VERIFY_IR_FLAG "\n";

static const char ending[] =
    "status=$?\n"
    "cat \"$work/output\"\n"
    "[ -s \"$work/output\" ] || skip 'the program did not start'\n"
    "case $status in\n"
    "0) echo 'The fault does not show.' && exit 0 ;;\n"
    "1) echo 'The fault shows.' ;;\n"
    "124) echo 'The fault shows: the call does not return.' ;;\n"
    "125 | 137 | 143) skip 'the program could not finish' ;;\n"
    "*) echo \"The fault shows: the program died with status $status.\" ;;\n"
    "esac\n"
    "exit 1\n";

void append_shell_words(GString *text, char *const *words)
{
    for (; *words; words++) {
        size_t plain = strspn(*words, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_./=+,:-");
        g_autofree char *quoted = g_shell_quote(*words);

        PRINT(text, " %s", plain && !(*words)[plain] ? *words : quoted);
    }
}

static void print_words(GString *text, const char *before, char *const *words, const char *after)
{
    g_string_append(text, before);
    append_shell_words(text, words);
    g_string_append(text, after);
}

static void print_family_flags(GString *text, const struct target *target, bool is_after)
{
    static const struct {
        enum family family;
        const char *name;
    } families[] = {{FAMILY_CLANG, "clang"}, {FAMILY_GCC, "gcc"}};

    g_string_append(text, "    case $family in\n");
    for (unsigned i = 0; i < G_N_ELEMENTS(families); i++) {
        g_auto(GStrv) flags = is_after ? flags_after(families[i].family)
                                       : flags_before(target, families[i].family, false, NULL);

        PRINT(text, "    %s) ", families[i].name);
        print_words(text, "set -- \"$@\"", flags, " ;;\n");
    }
    g_string_append(text, "    esac\n");
}

/* A command that `-c SOURCE -o OBJECT` completes, even if the compiler has other arguments. */
static void print_compiler(GString *text, char *const *argv)
{
    if (!template_mentions(WORDS(argv), "{source}")) {
        append_shell_words(text, argv);
        return;
    }

    g_autoptr(GString) adapter = g_string_new("exec");

    for (; *argv; argv++) {
        g_autoptr(GString) word = g_string_new(NULL);

        append_shell_words(word, (char *[]){*argv, NULL});
        g_string_replace(word, "{source}", "'\"$2\"'", 0);
        g_string_replace(word, "{object}", "'\"$4\"'", 0);
        g_string_append(adapter, word->str);
    }
    append_shell_words(text, (char *[]){"sh", "-c", adapter->str, "sh", NULL});
}

static void print_choice(GString *text, const struct reproduction *reproduction)
{
    const struct target *target = reproduction->bench->target;
    const char *type_flags = target->tools.clang_type_flags;

    g_string_append(text, choice_opening);
    g_string_append(text, "    set --");
    print_compiler(text, reproduction->bench->toolchains[reproduction->accused].argv);
    g_string_append_c(text, '\n');
    g_string_append(text, choice_by_user);
    PRINT(text,
          "    case $family$(limit \"$seconds\" \"$@\" -dM -E \"$work/empty.c\" 2>/dev/null) in\n"
          "    clang*__cplusplus*) set -- \"$@\" %s ;;\n"
          "    gcc*__cplusplus*) set -- \"$@\" %s ;;\n"
          "    esac\n",
          c_driver_flags(FAMILY_CLANG), c_driver_flags(FAMILY_GCC));
    PRINT(text,
          "    if [ \"$family\" = clang ] && ! grep -Eq '^--?target(=|$)' \"$work/flags\"; then\n"
          "        set -- \"$@\" --target=%s\n"
          "    fi\n",
          target->tools.triple);
    print_family_flags(text, target, false);
    if (type_flags)
        PRINT(text,
              "    if [ \"$family\" = clang ] && \"$@\" %s -E \"$work/empty.c\" >/dev/null 2>&1; "
              "then\n"
              "        set -- \"$@\" %s\n"
              "    fi\n",
              type_flags, type_flags);
    g_string_append(
        text, "    while IFS= read -r word; do set -- \"$@\" \"$word\"; done <\"$work/flags\"\n");
    print_family_flags(text, target, true);
    g_string_append(text, "fi\n\n");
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

static void print_object_check(GString *text, const struct bench *bench)
{
    struct header_marks marks = header_marks(bench->kind);

    PRINT(text,
          "# build OBJECT COMMAND...: the object must be one for the target's processor.\n"
          "build() {\n"
          "    object=$work/$1\n"
          "    shift\n"
          "    limit \"$seconds\" \"$@\" -o \"$object\" || skip \"$1 cannot build ${object##*/}\"\n"
          "    kind=$(od -An -tx1 -j%zu -N2 \"$object\")$(od -An -tx1 -j%zu -N2 \"$object\")\n"
          "    [ \"$kind\" = ' %02x %02x %02x %02x' ] || skip \"$1 does not build for %s\"\n"
          "}\n\n",
          marks.offsets[0], marks.offsets[1], marks.bytes[0], marks.bytes[1], marks.bytes[2],
          marks.bytes[3], bench->target->name);
}

static void print_compiler_failure(GString *text, const struct reproduction *reproduction)
{
    const struct unit *unit = reproduction->units;
    unsigned timeout = reproduction->bench->timeout;
    bool hangs = reproduction->finding->fault->kind == FAULT_TIMEOUT;

    PRINT(text, "echo 'int anything;' >\"$work/anything.c\"\n"
                "build anything.o \"$@\" -c \"$work/anything.c\"\n\n");
    if (*language_flags(unit->file))
        print_words(text, "set -- \"$@\"", language_flags(unit->file), "\n");
    if (hangs)
        PRINT(text,
              "# A compiler that does not finish may take all the memory that there is.\n"
              "ulimit -d %d\n",
              COMPILER_MEMORY / 1024);
    if (reproduction->is_internal)
        PRINT(text, "\"build_with_$family\" limit %u \"$@\"", timeout);
    else
        PRINT(text, "limit %u \"$@\" -c \"$here/%s\" -o \"$work/%s.o\"", timeout, unit->file,
              unit->name);
    PRINT(
        text,
        " >\"$work/output\" 2>&1\n"
        "status=$?\n"
        "cat \"$work/output\"\n"
        "%s%s"
        "case $status in\n"
        "0) echo 'The fault does not show.' && exit 0 ;;\n"
        "124 | 152) echo 'The fault shows: the compiler does not finish.' && exit 1 ;;\n"
        "13[2-6] | 139) ;;\n"
        "*) grep -qF",
        reproduction->is_internal ? "grep -qE '" INVALID_IR_PATTERN "' \"$work/output\" &&\n"
                                    "    echo 'The fault shows: the IR is not valid.' && exit 1\n"
                                  : "",
        hangs
            ? "grep -qE 'out of memory|memory exhausted|bad_alloc' \"$work/output\" && status=124\n"
            : "");
    for (const char *const *phrase = crash_phrases; *phrase; phrase++)
        print_words(text, " \\\n    -e", (char *[]){(char *)*phrase, NULL}, "");
    g_string_append(text, " \\\n    \"$work/output\" || skip 'the compiler refuses the file' ;;\n"
                          "esac\n"
                          "echo 'The fault shows: the compiler crashes.'\n"
                          "exit 1\n");
}

static void print_unit_builds(GString *text, const struct reproduction *reproduction)
{
    if (reproduction->is_internal) {
        g_string_append(text, "\"build_with_$family\" limit \"$seconds\" \"$@\" || skip \"$1 "
                              "cannot build the test\"\n");
        return;
    }
    for (unsigned i = 0; i < reproduction->n_units; i++) {
        const struct unit *unit = &reproduction->units[i];

        if (!unit->text)
            PRINT(text, "sed s/abide_unit_0/abide_unit_1/ \"$here/%s\" >\"$work/%s\"\n", unit->file,
                  unit->file);
        PRINT(text, "build %s.o", unit->text ? unit->name : "other");
        if (unit->party == reproduction->accused)
            g_string_append(text, " \"$@\"");
        else
            print_compiler(text, reproduction->bench->toolchains[unit->party].argv);
        append_shell_words(text, language_flags(unit->file));
        PRINT(text, " -c \"$%s/%s\"\n", unit->text ? "here" : "work", unit->file);
    }
}

char **reproduction_runtime(const struct reproduction *reproduction)
{
    g_auto(GStrv) sources =
        guest_sources(reproduction->bench->target, GUEST_SYSTEM | GUEST_PAYLOAD);

    return words_join(sources, (char *[]){GUEST_DIRECTORY, NULL});
}

/* Starting a compiler costs more than these files do, so an image's C is one translation unit. */
static void print_includes(GString *text, const struct target *target, unsigned parts)
{
    g_auto(GStrv) sources = guest_sources(target, parts);

    for (char **source = sources; *source; source++)
        if (g_str_has_suffix(*source, ".c"))
            PRINT(text, " \\\n    -include \"$here/" RUNTIME_FOLDER "/%s\"", *source);
}

static void print_builder(GString *text, char *const *builder)
{
    print_words(text, "set -- \"${TRUSTED_CLANG:-$clang}\"", builder + 1,
                " -O1 -I \"$here/" RUNTIME_FOLDER "\"\n");
}

static void print_link(GString *text, const struct reproduction *reproduction)
{
    const struct bench *bench = reproduction->bench;

    if (bench->target->tools.board)
        g_string_append(text, "cp \"$here/" RUNTIME_FOLDER "/" BOARD_SCRIPT "\" \"$work\"\n");
    if (!bench->profile || !bench->profile->link) {
        print_words(text, "limit \"$seconds\" \"${LLD:-$lld}\"", bench->linker + 1,
                    bench->target->tools.board ? " -T \"$work/" BOARD_SCRIPT "\"" : "");
        g_string_append(text, " \"$work\"/*.o -o \"$work/image\" ||\n    skip 'cannot link'\n\n");
        return;
    }

    const char *objects[G_N_ELEMENTS(reproduction->units) + 3] = {"probe.o", "main.o"};

    for (unsigned i = 0; i < reproduction->n_units; i++)
        objects[2 + i] =
            arena_printf(reproduction->arena, "%s.o",
                         reproduction->units[i].text ? reproduction->units[i].name : "other");

    g_auto(GStrv) argv = bench_link_command(bench, objects);

    print_words(text, "(cd \"$work\" && limit \"$seconds\"", argv,
                ") ||\n    skip 'cannot link'\n\n");
}

static void print_elf_image(GString *text, const struct reproduction *reproduction)
{
    const struct bench *bench = reproduction->bench;
    size_t flags =
        bench->kind.bits == 64 ? offsetof(Elf64_Ehdr, e_flags) : offsetof(Elf32_Ehdr, e_flags);

    PRINT(text, "build probe.o \"$@\" -c \"$here/" RUNTIME_FOLDER "/%s\"\n",
          bench->target->machine->probe);
    PRINT(text, "build main.o \"$@\" -DUNIT_COUNT=%u -c \"$here/main.c\"", reproduction->n_units);
    print_includes(text, bench->target, GUEST_SYSTEM | GUEST_PAYLOAD);
    PRINT(text,
          " \\\n    -include \"$here/" RUNTIME_FOLDER "/" GUEST_DIRECTORY "\"\n\n"
          "# A linker refuses to mix objects whose ELF flags name different ABIs.\n"
          "for object in \"$work\"/*.o; do\n"
          "    dd if=\"$work/main.o\" of=\"$object\" bs=1 skip=%zu seek=%zu count=4 conv=notrunc "
          "2>/dev/null\n"
          "done\n",
          flags, flags);
    print_link(text, reproduction);
}

/* The linker names symbols after the payload's path, so it runs in the payload's folder. */
static void print_loaded_image(GString *text, const struct reproduction *reproduction)
{
    const struct bench *bench = reproduction->bench;

    PRINT(text,
          "build directory.o \"$@\" -DUNIT_COUNT=%u -c \"$here/" RUNTIME_FOLDER "/" GUEST_DIRECTORY
          "\"",
          reproduction->n_units);
    print_includes(text, bench->target, GUEST_PAYLOAD);
    g_string_append(text,
                    "\nlld=${LLD:-$lld}\n"
                    "case $lld in [!/]*/*) lld=$PWD/$lld ;; esac\n"
                    "link_in_work() (cd \"$work\" && limit \"$seconds\" \"$lld\" \"$@\")\n"
                    "set --\n"
                    "for object in \"$work\"/*.o; do set -- \"$@\" \"${object##*/}\"; done\n");
    print_words(text, "link_in_work", bench->payload_linker + 1,
                " \"$@\" ||\n    skip 'cannot link'\n\n"
                "# A Linux program loads that image and calls into it.\n");
    print_builder(text, bench->loader_builder);
    PRINT(text,
          "limit \"$seconds\" \"$@\" -c \"$here/" RUNTIME_FOLDER "/%s\" -o \"$work/probe.o\" ||\n"
          "    skip 'cannot build probe.o'\n"
          "limit \"$seconds\" \"$@\" -c \"$here/main.c\" -o \"$work/main.o\"",
          bench->target->machine->probe);
    print_includes(text, bench->target, GUEST_SYSTEM);
    print_words(text, " || skip 'cannot build main.o'\nlink_in_work", bench->linker + 1,
                " probe.o main.o -o image ||\n    skip 'cannot link the loader'\n\n");
}

/* A board's finding is shown on the emulator, for a reader who has no such board. */
static void print_runner(GString *text, const struct bench *bench)
{
    const struct tools *tools = &bench->target->tools;

    if (bench->profile && bench->profile->run && !tools->board) {
        g_auto(GStrv) argv = bench_run_command(bench, true, "./" IMAGE_FILE);

        print_words(text, "cd \"$work\" || skip 'cannot enter its temporary folder'\nset --", argv,
                    "\n");
        return;
    }
    PRINT(text, "set -- \"${QEMU:-%s}\"", tools->qemu);
    print_words(text, "", bench->runner + (*bench->runner != NULL), " \"$work/image\"\n");
    if (!*bench->runner)
        PRINT(text, "[ -z \"${QEMU-}\" ] && [ \"$(uname -m)\" = %s ] && shift\n",
              tools->native_host);
}

static void print_link_and_run(GString *text, const struct reproduction *reproduction)
{
    const struct bench *bench = reproduction->bench;

    g_string_append(text, "\n# The rest is not under test.\n");
    print_builder(text, bench->builder);
    (bench->payload_linker ? print_loaded_image : print_elf_image)(text, reproduction);
    print_runner(text, bench);
    PRINT(text, "limit %d \"$@\" >\"$work/output\" </dev/null\n%s", RUN_TIMEOUT, ending);
}

static void print_setting(GString *text, const char *name, const char *value)
{
    g_autofree char *quoted = g_shell_quote(value);

    PRINT(text, "%s=%s\n", name, quoted);
}

void print_run_script(GString *text, const struct reproduction *reproduction)
{
    const struct bench *bench = reproduction->bench;

    g_string_append(text, opening);
    PRINT(text, "seconds=%u\n", MAX(bench->timeout, DEFAULT_TIMEOUT));
    if (reproduction->run) {
        print_setting(text, "clang", bench->builder[0]);
        print_setting(text, "lld", bench->linker[0]);
    }
    g_string_append_c(text, '\n');
    print_object_check(text, bench);
    (bench->toolchains[reproduction->accused].is_libffi ? print_libffi_choice
                                                        : print_choice)(text, reproduction);
    if (reproduction->is_internal)
        print_ipo_builder(text, reproduction);
    if (!reproduction->run) {
        if (signature_is_ir(reproduction->test->signature))
            g_string_append(text, verify_if_possible);
        print_compiler_failure(text, reproduction);
        return;
    }
    print_unit_builds(text, reproduction);
    print_link_and_run(text, reproduction);
}
