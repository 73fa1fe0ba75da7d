/* Benches with the installed compilers: choosing them, their faults, and the guest that they link.
 */
#include "base/embedded.h"
#include "base/words.h"
#include "harness/batch.h"
#include "harness/image/image.h"
#include "harness/image/runtime.h"

#include <glib/gstdio.h>
#include <string.h>

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define assert_contains(text, part) \
    g_assert_cmpstr(strstr(text, part) ? (part) : (text), ==, (part))

/* Takes the interpreter's place. Its status says which check failed. */
static const char self_test[] =
    "#include \"guest/guest.h\"\n"
    "const void *const abide_unit_0[] = {0};\n"
    "static void returns(void) {}\n"
    "static void records(void) { abide_recorder(); }\n"
    "static void faults(void) { *(volatile int *)8 = 0; }\n"
    "static int inject(void (*function)(void), void *stack) {\n"
    "    *(void (**)(void))(abide_block + PROBE_PC) = function;\n"
    "    *(void **)(abide_block + PROBE_SP) = stack;\n"
    "    return abide_inject();\n"
    "}\n"
    "int __wrap_guest_main(const struct guest_directory *directory) {\n"
    "    static volatile union { float value; unsigned bits; } single = {-1.5f};\n"
    "    static volatile union { double value; unsigned long long bits; } wide;\n"
    "    static struct { long long a[200]; } from = {{[199] = 7}}, to;\n"
    "    void *stack = directory->memory + 65536;\n"
    "    if (directory->units[0] != abide_unit_0) return 1;\n"
    "    if (inject(returns, stack) != PROBE_RETURNED) return 2;\n"
    "    if (inject(faults, stack) != 11 || inject(records, (void *)4096) != 11) return 3;\n"
    "    if (inject(records, stack) != PROBE_RECORDED) return 4;\n"
    "    if (abide_resume() != PROBE_RETURNED) return 5;\n"
    "    if (*(void **)(abide_block + PROBE_SP) != stack) return 6;\n"
    "    to = from;\n"
    "    wide.value = single.value;\n"
    "    if (to.a[199] != 7 || wide.bits != 0xbff8000000000000) return 7;\n"
    "#ifdef HALF\n"
    "    static volatile union { HALF value; unsigned short bits; } half;\n"
    "    half.value = single.value;\n"
    "    single.value = half.value;\n"
    "    if (half.bits != HALF_BITS || single.bits != 0xbfc00000) return 8;\n"
    "#endif\n"
    "    return 0;\n"
    "}\n";

static bool installed(const char *const *programs)
{
    for (; *programs; programs++) {
        g_autofree char *path = g_find_program_in_path(*programs);

        if (!path) {
            g_assert_null(g_getenv("CI"));
            g_test_skip(*programs);
            return false;
        }
    }
    return true;
}

static GPtrArray *open_benches(const char *const *targets, const char *const *compilers)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *benches =
        benches_open(&(struct selection){.targets = targets, .compilers = compilers}, &error);

    g_assert_no_error(error);
    return benches;
}

static void assert_refused(const char *const *targets, const char *const *compilers,
                           const char *part)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(
        benches_open(&(struct selection){.targets = targets, .compilers = compilers}, &error));
    g_assert_error(error, ABIDE_ERROR, ERROR_INPUT);
    assert_contains(error->message, part);
}

/* Returns a --cc value that runs `body`. */
static char *script(const struct scratch *folder, const char *body)
{
    g_autofree char *text = g_strdup_printf("#!/bin/sh\n%s\n", body);
    g_autofree char *path = scratch_path(folder, "a compiler");

    g_assert_true(scratch_write(folder, "a compiler", text, strlen(text), NULL));
    g_assert_no_errno(g_chmod(path, 0700));
    return g_shell_quote(path);
}

static bool compile(struct bench *bench, const struct scratch *folder, const char *source,
                    enum build_outcome *outcome, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct recipe recipe = {.arena = arena,
                            .files = {.source = arena_printf(arena, "%s/unit0.c", folder->path),
                                      .stem = arena_printf(arena, "%s/unit0", folder->path)}};
    g_auto(Compilation) made = {0};

    g_assert_true(scratch_write(folder, "unit0.c", source, strlen(source), NULL));
    bench->toolchains->driver->recipe(&recipe, bench->toolchains);
    if (!recipe_run(&recipe, bench->toolchains, folder, false, &made, error))
        return false;
    *outcome = made.outcome;
    return !made.object || scratch_write(folder, "unit0.o", g_bytes_get_data(made.object, NULL),
                                         g_bytes_get_size(made.object), error);
}

static struct build link_source(struct bench *bench, const struct scratch *folder,
                                const char *source)
{
    g_autoptr(GError) error = NULL;
    enum build_outcome outcome = BUILD_REJECTED;
    struct build build;

    compile(bench, folder, source, &outcome, &error);
    g_assert_no_error(error);
    g_assert_cmpint(outcome, ==, BUILT);
    image_link(&bench->platform, folder, 1, NULL, &build, &error);
    g_assert_no_error(error);
    return build;
}

static void run_self_test(const char *target, const char *compiler)
{
    g_autoptr(Scratch) folder = scratch_new(NULL);
    g_autofree char *label = g_strdup_printf("%s -O0 -I'%s'", compiler, folder->path);
    g_autoptr(GPtrArray) benches = open_benches(LIST(target), LIST(label));
    struct bench *bench = benches->pdata[0];
    g_auto(GStrv) headers = guest_files((char *[]){"guest/guest.h", NULL});
    g_auto(GStrv) linker = bench->platform.linker;
    g_auto(Finished) finished = {0};

    g_test_message("%s, %s", target, compiler);
    for (char **path = headers; *path; path++)
        scratch_write(folder, *path, embedded_text(*path), strlen(embedded_text(*path)), NULL);
    bench->platform.linker = words_join(linker, (char *[]){"--wrap=guest_main", NULL});

    g_autofree char *messages = link_source(bench, folder, self_test).messages;

    g_assert_cmpstr(messages, ==, "");
    g_assert_true(
        image_execute(&bench->platform, folder, "unit0.c", false, 0, 60, 0, &finished, NULL));
    g_assert_cmpint(finished.ending, ==, ENDED_EXIT);
    g_assert_cmpint(finished.status, ==, 0);
}

#define FLOAT16 " -DHALF=_Float16 -DHALF_BITS=0xbe00"
#define FP16 " -DHALF=__fp16 -DHALF_BITS=0xbe00"
#define BF16 " -DHALF=__bf16 -DHALF_BITS=0xbfc0"

static void test_probes_and_helpers(void)
{
    static const char *const rows[][2] = {
        {"x86_64-sysv", "x86_64-linux-gnu-gcc" FLOAT16},
        {"x86_64-sysv", "clang-13" FP16},
        {"x86_64-sysv", "clang-22" BF16},
        {"aarch64-aapcs64", "aarch64-linux-gnu-gcc" FP16},
        {"arm-aapcs-vfp", "arm-linux-gnueabihf-gcc" FP16},
        {"arm-aapcs-vfp", "clang-22" BF16},
        {"arm-aapcs-vfp", "clang-13 -mfloat-abi=softfp -mthumb" FP16},
        {"arm-aapcs", "arm-linux-gnueabi-gcc" FP16},
        {"riscv64-lp64d", "clang-13" FLOAT16},
        {"riscv64-lp64d", "clang-22" BF16},
    };

    if (installed(LIST("clang-13", "clang-22")))
        for (unsigned i = 0; i < G_N_ELEMENTS(rows); i++)
            run_self_test(rows[i][0], rows[i][1]);
}

static void test_every_referrer_is_named(void)
{
    g_autoptr(GPtrArray) benches =
        open_benches(LIST("arm-aapcs-vfp", "x86_64-sysv", "x86_64-windows", "aarch64-apple"),
                     LIST("arm-linux-gnueabihf-gcc", "clang -O2"));
    g_autoptr(GString) source = g_string_new("const void *const abide_unit_0[] = {0};\n"
                                             "void absent(void); void innocent(void) {}\n");

    for (unsigned i = 0; i < 6; i++)
        g_string_append_printf(source, "void f%u(void) { absent(); }\n", i);
    for (unsigned b = 0; b < benches->len; b++) {
        g_autoptr(Scratch) folder = scratch_new(NULL);
        struct build build = link_source(benches->pdata[b], folder, source->str);
        g_autofree char *messages = build.messages;
        const char *mark =
            ((struct bench *)benches->pdata[b])->platform.kind.format == IMAGE_MACH_O ? "_" : "";

        g_assert_cmpint(build.outcome, ==, BUILD_REJECTED);
        g_assert_null(strstr(messages, "innocent"));
        for (unsigned i = 0; i < 6; i++) {
            g_autofree char *line =
                g_strdup_printf("unit0.o:(%sf%u) refers to %sabsent\n", mark, i, mark);

            assert_contains(messages, line);
        }
    }
}

static void test_many_units(void)
{
    enum { UNITS = 1234 };
    g_autoptr(GPtrArray) benches = open_benches(NULL, LIST("gcc"));
    g_autoptr(Scratch) folder = scratch_new(NULL);
    g_autoptr(GString) source = g_string_new(NULL);
    enum build_outcome outcome;
    struct build build;

    for (unsigned i = 0; i < UNITS - 1; i++) {
        g_autofree char *name = g_strdup_printf("unit%u.o", i + 1);

        g_string_append_printf(source, "const void *const abide_unit_%u[] = {0};\n", i);
        scratch_write(folder, name, "", 0, NULL); /* an empty linker script */
    }
    g_assert_true(compile(benches->pdata[0], folder, source->str, &outcome, NULL));
    g_assert_true(image_link(&((struct bench *)benches->pdata[0])->platform, folder, UNITS, NULL,
                             &build, NULL));
    assert_contains(build.messages, "undefined symbol: abide_unit_1233\n");
    g_assert_null(strstr(build.messages, "abide_unit_1234"));
    g_free(build.messages);
}

static void assert_served(const char *const *targets, const char *const *compilers,
                          const char *expected)
{
    g_autoptr(GPtrArray) benches = open_benches(targets, compilers);
    g_autoptr(GString) text = g_string_new(NULL);

    for (unsigned i = 0; i < benches->len; i++) {
        const struct bench *bench = benches->pdata[i];

        g_string_append_printf(text, "%s:%u ", bench->target->name, bench->n_toolchains);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_selection(void)
{
    const char *soft = "arm-linux-gnueabi-gcc", *hard = "arm-linux-gnueabihf-gcc";

    assert_served(NULL, LIST("clang", hard, soft, " arm-linux-gnueabi-gcc "),
                  "arm-aapcs-vfp:2 arm-aapcs:2 ");
    assert_served(LIST("arm-aapcs-vfp", "ARMHF"), LIST(soft), "arm-aapcs-vfp:1 ");
    assert_served(NULL, LIST("clang --target=riscv64-linux-gnu"), "riscv64-lp64d:1 ");
    assert_refused(LIST("aarch64"), LIST(hard), "builds for arm-aapcs-vfp");
    assert_refused(LIST("armhf", "armel"), LIST(hard),
                   "none of the compilers builds for arm-aapcs");
    assert_refused(LIST("aarch64"), LIST("aarch64-linux-gnu-gcc -mbig-endian"), "big-endian");
}

static void test_unusable_compilers(void)
{
    g_autoptr(Scratch) folder = scratch_new(NULL);
    g_autofree char *unlicensed = script(folder, "echo 'no licence for host' >&2; exit 1");

    assert_refused(NULL, LIST(unlicensed), "| no licence for host");
    assert_refused(NULL, LIST("clang-9"), "package clang-9");
    assert_refused(NULL, LIST(" "), "empty");
    assert_refused(NULL, LIST("gcc '-O2"), "quotes");
    assert_refused(NULL, LIST("true"), "no object code");
    assert_refused(NULL, LIST("gcc -fnonsense"), "unrecognized command-line option");
    assert_refused(NULL, LIST("clang -xc++"), "compiles C files as C++");
}

static void test_compiler_faults(void)
{
    enum { MACHINE = -1 };
    static const struct {
        const char *action;
        int outcome;
    } rows[] = {
        {"kill -SEGV $$", BUILD_CRASHED},
        {"exit 134", BUILD_CRASHED},
        {"echo 'unit0.c:1:1: internal compiler error: in f' >&2; exit 4", BUILD_CRASHED},
        {"echo 'unit0.c:1:1: error: no' >&2; exit 1", BUILD_REJECTED},
        {"kill -XCPU $$", BUILD_TIMED_OUT},
        {"kill -KILL $$", MACHINE},
        {"echo 'internal compiler error: Killed signal terminated cc1' >&2; exit 4", MACHINE},
        {"echo 'error in backend: No space left on device' >&2; exit 1", MACHINE},
        {"yes", MACHINE},
        {"exit 0", MACHINE},
        {"touch \"$0.expired\"; echo 'licence expired'; exit 1", MACHINE},
        {"echo >> \"$0\"; kill -SEGV $$", MACHINE},
    };
    g_autoptr(Scratch) folder = scratch_new(NULL);
    /* It runs a unit as a script, and compiles all else. */
    g_autofree char *label = script(folder, "for word; do case $word in */unit0.c) . \"$word\";; "
                                            "esac; done\n"
                                            "[ -e \"$0.expired\" ] || exec gcc \"$@\"; exit 1");
    g_autoptr(GPtrArray) benches = open_benches(NULL, LIST(label));

    for (unsigned i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *expired = scratch_path(folder, "a compiler.expired");
        g_autoptr(GError) error = NULL;
        enum build_outcome outcome;
        bool ok = compile(benches->pdata[0], folder, rows[i].action, &outcome, &error);

        g_test_message("%s", rows[i].action);
        g_assert_cmpint(ok ? (int)outcome : MACHINE, ==, rows[i].outcome);
        g_assert_true(ok || error->code == ERROR_MACHINE);
        g_unlink(expired);
    }
}

static const char *lacks(struct bench *bench, unsigned toolchain, const struct type *result,
                         enum convention_id convention)
{
    struct signature signature = {.convention = convention, .result = result};
    struct skip skip;

    g_assert_true(toolchain_lacks(&bench->toolchains[toolchain], &signature, &skip, NULL));
    return skip.lacked;
}

static void test_capabilities(void)
{
    if (!installed(LIST("clang-13", "clang-22")))
        return;

    g_autoptr(GPtrArray) benches = open_benches(LIST("x86_64"), LIST("clang-13", "clang-22 -mavx"));
    struct bench *bench = benches->pdata[0];
    const struct type *half = type_scalar(SCALAR_FP16);
    struct type bitint = {.kind = TYPE_BITINT, .count = 70};
    struct type holder = {
        .kind = TYPE_UNION, .members = &(struct member){.type = half}, .n_members = 1};
    struct type complex = {.kind = TYPE_COMPLEX, .element = type_scalar(SCALAR_BF16)};

    g_assert_cmpuint(bench->toolchains[0].options, ==, 0);
    g_assert_cmpuint(bench->toolchains[1].options, ==, 1);
    g_assert_cmpstr(lacks(bench, 0, &bitint, CONVENTION_DEFAULT), ==, "_BitInt");
    g_assert_null(lacks(bench, 1, &bitint, CONVENTION_DEFAULT));
    g_assert_cmpstr(lacks(bench, 0, half, CONVENTION_DEFAULT), ==, "__fp16");
    g_assert_null(lacks(bench, 0, &holder, CONVENTION_DEFAULT));
    g_assert_cmpstr(lacks(bench, 1, &complex, CONVENTION_DEFAULT), ==, "_Complex __bf16");
    g_assert_null(lacks(bench, 0, type_void(), CONVENTION_MS_ABI));
    g_assert_cmpstr(lacks(bench, 0, type_void(), CONVENTION_STDCALL), ==, "stdcall");
}

/* The three parties are judged together, each from the text that its driver chose. */
static void test_each_party_has_its_dialect(void)
{
    g_autoptr(GPtrArray) benches =
        open_benches(NULL, LIST("gcc", "gcc -std=c99 -pedantic-errors", "clang"));
    g_autoptr(Arena) arena = arena_new();
    struct test test = {.signature = &(struct signature){.result = type_scalar(SCALAR_INT)},
                        .wanted = bench_everyone(benches->pdata[0])};
    struct batch batch = {.bench = benches->pdata[0], .arena = arena, .tests = &test, .n_tests = 1};

    g_assert_true(batch_run(&batch, NULL));
    g_assert_cmphex(test.judgement.judged, ==, test.wanted);
    g_assert_cmpuint(test.judgement.n_faults, ==, 0);
    assert_contains(test.parties[0].source->text, "_Alignof(int)");
    g_assert_null(strstr(test.parties[1].source->text, "_Alignof"));
    g_assert_true(test.parties[2].source == test.parties[0].source);
}

int main(int argc, char **argv)
{
    g_autoptr(Scratch) cache = scratch_new(NULL);

    g_setenv("XDG_CACHE_HOME", cache->path, true);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bench/probes-and-helpers", test_probes_and_helpers);
    g_test_add_func("/bench/every-referrer-is-named", test_every_referrer_is_named);
    g_test_add_func("/bench/many-units", test_many_units);
    g_test_add_func("/bench/selection", test_selection);
    g_test_add_func("/bench/unusable-compilers", test_unusable_compilers);
    g_test_add_func("/bench/compiler-faults", test_compiler_faults);
    g_test_add_func("/bench/each-party-has-its-dialect", test_each_party_has_its_dialect);
    g_test_add_func("/bench/capabilities", test_capabilities);

    int status = g_test_run();

    scratch_finish();
    return status;
}
