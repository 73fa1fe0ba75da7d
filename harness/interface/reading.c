#include "harness/interface/reading.h"

#include "base/words.h"
#include "harness/interface/class_code.h"
#include "harness/interface/database.h"
#include "harness/interface/preprocessed.h"

#include <string.h>

/* A preprocessor passes these on, which shows that it ran and whose pragmas count. */
#define END_MARK "#pragma abide_end"
#define CLANG_MARK END_MARK "_of_clang"
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { LIMIT_PREPROCESSED_MIB = 128 };

struct task {
    struct arena *arena;
    const struct scope *scope;
    const struct unit *unit;
    struct reader reader;
    struct toolchain *toolchain; /* or NULL */
    char **argv;                 /* its command, as for the user's own code */
    char **flags;                /* the unit's and the user's */
    struct reading *reading;
    GError **error;
};

static char **joined(struct arena *arena, char *const *words, char *const *more)
{
    g_auto(GStrv) whole = words_join(words, more ? more : (char *[]){NULL});

    return (char **)words_keep(arena, whole);
}

/* abide's tests are freestanding, but the user's code is not. The questions are not pedantic C. */
static char **hosted_command(struct arena *arena, const struct toolchain *toolchain,
                             const struct unit *unit)
{
    char *standard = unit->is_cxx ? (char *)cxx_standard_flag(toolchain->argv) : NULL;
    char **argv = joined(arena, toolchain->argv, (char *[]){standard, NULL}), **kept = argv;
    bool is_added =
        toolchain->added_flags && g_strv_contains(WORDS(toolchain->added_flags), "-ffreestanding");

    for (char **word = argv; *word; word++)
        if (is_added && g_str_equal(*word, "-ffreestanding"))
            is_added = false;
        else if (!g_str_equal(*word, "-pedantic-errors"))
            *kept++ = *word;
    *kept = NULL;
    return argv;
}

/* A pipe's text, under its name. */
static const char *text_in_place(const struct task *task)
{
    const char *text = task->unit->text;
    g_autofree char *name = g_strescape(task->unit->path, NULL);

    return arena_printf(task->arena, "#line 1 \"%s\"\n%s\n", name,
                        text + (g_str_has_prefix(text, BYTE_ORDER_MARK) ? 3 : 0));
}

/* Runs the preprocessor on `text`, with `words` after the command. `output` is NULL if it fails. */
static bool preprocess(const struct task *task, char *const *argv, char *const *words,
                       const char *text, char **output, const char **refusal)
{
    g_autoptr(Scratch) folder = scratch_new(task->error);
    g_auto(Compilation) run = {0};

    const char *input = task->unit->is_cxx ? "input.cpp" : "input.c";

    if (!folder || !scratch_write(folder, input, text, strlen(text), task->error))
        return false;

    g_autofree char *from = scratch_path(folder, input), *to = scratch_path(folder, "input.i");
    g_auto(GStrv) all = words_join(words, (char *[]){"-E", from, "-o", to, NULL});
    size_t size = 0;

    if (!compile_command(argv, all, task->toolchain->timeout, COMPILER_MEMORY, 0, folder, to, &run,
                         task->error))
        return false;

    const char *data = run.object ? g_bytes_get_data(run.object, &size) : NULL;

    if (size > (size_t)LIMIT_PREPROCESSED_MIB << 20)
        return fail(task->error, ERROR_INPUT, "with its includes, %s passes the limit of %d MiB",
                    task->unit->path, LIMIT_PREPROCESSED_MIB);

    g_autoptr(GString) whole = g_string_new_len(data, (gssize)size);
    g_autofree char *prefix = g_strconcat(folder->path, "/", NULL);

    /* Some preprocessors put the folder of the input before each name that #line gives. */
    g_string_replace(whole, prefix, "", 0);
    *output = data ? arena_strdup(task->arena, whole->str) : NULL;
    if (refusal)
        *refusal = refusal_of(task->arena, &run);
    return true;
}

/* It fails under a flag of the user's that chooses another target. */
static const char *ending(const struct task *task)
{
    return arena_printf(task->arena,
                        "\n#if defined __SIZEOF_POINTER__ && __SIZEOF_POINTER__ != %u\n#error\n"
                        "#elif defined __clang__\n" CLANG_MARK "\n#else\n" END_MARK "\n#endif\n",
                        target_pointer_size(task->reader.target));
}

static bool preprocess_unit(const struct task *task, char *const *more, char **output,
                            const char **refusal)
{
    const struct unit *unit = task->unit;
    g_autofree char *folder = g_path_get_dirname(unit->path);
    char *by_name[] = {"-include", (char *)path_as_argument(task->arena, unit->path), NULL};
    char *beside[] = {task->toolchain->may_lack_extensions ? "-I" : "-iquote",
                      (char *)path_as_argument(task->arena, folder), NULL};
    char **words = joined(task->arena, task->flags, more);

    return preprocess(task, task->argv, joined(task->arena, words, unit->text ? beside : by_name),
                      arena_printf(task->arena, "%s%s%s", unit->text ? text_in_place(task) : "",
                                   ending(task),
                                   import_varargs_text(task->arena, task->scope->varargs)),
                      output, refusal);
}

/* Sets `folder` to where the toolchain has its C library, or to NULL. */
static bool find_c_library(const struct task *task, const struct toolchain *toolchain,
                           const char **folder)
{
    char *text = NULL;

    if (!(toolchain->profile && toolchain->profile->compile) &&
        !preprocess(task, hosted_command(task->arena, toolchain, task->unit), (char *[]){NULL},
                    "#include <stdlib.h>\n", &text, NULL))
        return false;

    g_auto(GStrv) found = words_matching("# *[0-9]+ \"(.*)/stdlib\\.h\"", text ? text : "");

    *folder = arena_strdup(task->arena, found[0]);
    return true;
}

/* Without a C library it still has <stdint.h> and its like, or may use another toolchain's. */
static bool preprocess_without_library(const struct task *task, char **text)
{
    const struct bench *bench = task->reader.bench;
    const char *folder = NULL;

    if (!preprocess_unit(task, (char *[]){"-ffreestanding", NULL}, text, NULL))
        return false;
    for (unsigned i = 0; !*text && !folder && i < bench->n_toolchains; i++)
        if (!find_c_library(task, &bench->toolchains[i], &folder))
            return false;
    task->reading->borrowed = folder;
    return !folder ||
           preprocess_unit(task, (char *[]){"-idirafter", (char *)folder, NULL}, text, NULL);
}

/* Leaves `text` NULL and the reading without a refusal if abide cannot use its preprocessor. */
static bool preprocess_somehow(const struct task *task, char **text)
{
    struct reading *reading = task->reading;
    const char *refusal, *library;
    char *other;

    if (!preprocess_unit(task, NULL, text, &refusal))
        return false;
    if (*text && strstr(*text, END_MARK))
        return true;
    *text = NULL;
    if (!preprocess(task, task->argv, task->flags, ending(task), &other, NULL))
        return false;
    if (!other || !strstr(other, END_MARK))
        return true;
    if (!find_c_library(task, task->toolchain, &library) ||
        !(library || preprocess_without_library(task, text)))
        return false;
    if (*text)
        return true;
    /* With these flags it takes a missing header for one that is still to be generated. */
    if (library && !preprocess_unit(task, (char *[]){"-M", "-MG", NULL}, &other, NULL))
        return false;
    reading->want = !library ? WANTS_C_LIBRARY : other ? WANTS_HEADER : WANTS_NOTHING;
    reading->refusal = refusal;
    return true;
}

/* libclang evaluates sizeof and wide literals, so it needs those of the flags that change them. */
static char **flags_for_libclang(const struct task *task)
{
    char **all = joined(task->arena, task->argv, task->flags);
    char **chosen = language_choices(task->arena, all);

    /* Only the last -std counts, but libclang would refuse an earlier one of the other language. */
    char **kept = chosen;

    for (char **word = chosen; *word; word++)
        if (!g_str_has_prefix(*word, "-std=") ||
            (strstr(*word, "++") != NULL) == task->unit->is_cxx)
            *kept++ = *word;
    *kept = NULL;
    for (char **word = all; *word; word++)
        if (g_regex_match_simple("^-f(no-)?(short-(wchar|enums)|(un)?signed-char)$", *word,
                                 G_REGEX_RAW, 0))
            chosen = joined(task->arena, chosen, (char *[]){*word, NULL});
    /* Scalable types exist only for a processor that has them. */
    for (char **word = all; *word && task->toolchain && toolchain_scalables(task->toolchain).traits;
         word++)
        if (g_regex_match_simple("^-m(arch|cpu|\\w+-vector-bits)=", *word, G_REGEX_RAW, 0))
            chosen = joined(task->arena, chosen, (char *[]){*word, NULL});
    return chosen;
}

/* `preprocessed` is NULL for the file as it is. */
static bool import(const struct task *task, const char *preprocessed)
{
    const struct unit *unit = task->unit;
    g_autofree char *content =
        preprocessed || unit->text ? NULL : import_read_text(unit->path, task->error);
    const char *raw = unit->text ? unit->text : content;
    g_autoptr(GError) problem = NULL;

    if (!preprocessed && !raw)
        return false;

    struct import_request request = {
        .target = task->reader.target,
        .path = unit->path,
        .text = preprocessed ? preprocessed
                             : arena_printf(task->arena, "%s%s", raw,
                                            import_varargs_text(task->arena, task->scope->varargs)),
        .functions = task->scope->functions,
        .excluded = task->scope->excluded,
        .flags = WORDS(preprocessed ? flags_for_libclang(task) : task->flags),
        .folder = unit->folder,
        .is_preprocessed = preprocessed,
        .is_source = unit->is_source,
        .is_measured = task->toolchain,
        .is_cxx = unit->is_cxx,
    };

    if (import_unit(task->arena, &request, &task->reading->unit, &problem))
        return true;
    task->reading->refusal = arena_strdup(task->arena, problem->message);
    return refusal_is_answer(g_steal_pointer(&problem), task->error);
}

static bool is_lacked(const struct task *task, const struct imported *declaration, bool *lacks)
{
    struct member member = {.type = declaration->type};
    struct type record = {.kind = TYPE_STRUCT, .members = &member, .n_members = 1};
    struct signature of_type = {.result = &record, .marks = task->unit->is_cxx ? MARKED(CXX) : 0};
    struct skip skip = {0};

    if (!toolchain_lacks(task->toolchain, declaration->type ? &of_type : declaration->signature,
                         &skip, task->error))
        return false;
    *lacks = skip.reason != NOT_SKIPPED;
    return true;
}

/*
 * A compiler refuses a whole file for one type that it lacks. So it gets a second try, without the
 * declarations that have such a type, or that libclang could not read either.
 */
static bool measure_the_rest(const struct task *task, const struct declaring *declaring, char *text)
{
    struct reading *reading = task->reading;
    const struct imported_unit *unit = &reading->unit;
    bool *left_out = ARENA_NEW(task->arena, bool, unit->count);
    struct numbers dropped = unit->errors_at;
    bool has_rest = false;
    const char *refusal;

    for (unsigned i = 0; i < unit->count; i++) {
        const struct imported *declaration = &unit->items[i];

        if (!declaration->skip_reason && !is_lacked(task, declaration, &left_out[i]))
            return false;
        has_rest |= !declaration->skip_reason;
        /* A skipped function's own text may be what is refused. A type's is needed by others. */
        if (left_out[i] || (declaration->skip_reason && declaration->kind == DECLARED_FUNCTION))
            *ARENA_PUSH(task->arena, dropped.items, dropped.count) = declaration->offset;
    }
    if (!dropped.count || !has_rest)
        return true;
    preprocessed_outline(text, dropped);
    if (!measure_types(task->arena, declaring, unit, left_out, reading->measurements, &refusal,
                       task->error))
        return false;
    if (!refusal)
        reading->objection = g_steal_pointer(&reading->refusal);
    return true;
}

static bool measure(const struct task *task, char *preprocessed)
{
    struct reading *reading = task->reading;
    bool is_cxx = task->unit->is_cxx;
    struct declaring declaring = {task->toolchain,
                                  .name = is_cxx ? "declarations.ii" : "declarations.i",
                                  .text = preprocessed, .is_cxx = is_cxx};
    g_autofree char *path = g_canonicalize_filename(task->unit->path, NULL);

    if (preprocessed) {
        /* A type of C++ can depend on what a function's body returns. */
        if (!is_cxx)
            preprocessed_outline(preprocessed, (struct numbers){0});
        declaring.argv =
            joined(task->arena, task->argv, language_choices(task->arena, task->flags));
    } else {
        declaring.name = "declarations.c";
        declaring.text = task->unit->text ? text_in_place(task)
                                          : arena_printf(task->arena, "#include \"%s\"\n", path);
        declaring.argv =
            joined(task->arena, task->argv, reading_flags(task->arena, task->flags, NULL));
    }
    if (!measure_types(task->arena, &declaring, &reading->unit,
                       ARENA_NEW(task->arena, bool, reading->unit.count), reading->measurements,
                       &reading->refusal, task->error))
        return false;
    if (reading->refusal && preprocessed && !is_cxx &&
        !measure_the_rest(task, &declaring, preprocessed))
        return false;
    for (unsigned i = 0; i < reading->unit.count; i++)
        if (reading->measurements[i].fidelity == AS_MODELLED &&
            !is_lacked(task, &reading->unit.items[i], &reading->measurements[i].is_lacked))
            return false;
    return !is_cxx || reading->refusal ||
           compare_class_code(task->arena, &declaring, &reading->unit, reading->measurements,
                              task->error);
}

/* That pragma gives a function other registers, as the attribute target does. */
static void skip_retargeted(struct imported_unit *unit, struct numbers bounds)
{
    for (struct imported *each = unit->items; each < unit->items + unit->count; each++)
        if (each->kind == DECLARED_FUNCTION && each->signature && is_within(bounds, each->offset)) {
            each->signature = NULL;
            each->skip_reason = "#pragma GCC target is not supported";
        }
}

static bool check_has_cxx(const struct task *task)
{
    struct signature bare = {.result = type_void(), .marks = MARKED(CXX)};
    struct skip skip = {0};

    if (!toolchain_lacks(task->toolchain, &bare, &skip, task->error))
        return false;
    if (skip.reason) {
        task->reading->refusal = arena_printf(task->arena, "it %s", skip_text(skip));
        task->reading->want = WANTS_CXX;
    }
    return true;
}

bool unit_read(struct arena *arena, const struct scope *scope, const struct unit *unit,
               struct reader reader, struct reading *reading, GError **error)
{
    struct toolchain *toolchain = reader.bench ? &reader.bench->toolchains[reader.party] : NULL;

    /* A compiler of another language goes by what the C compilers read, or else by libclang. */
    if (toolchain && toolchain->driver->dialect) {
        if (bench_has_c(reader.bench)) {
            *reading = (struct reading){.refusal = "it reads no C", .want = WANTS_C};
            return true;
        }
        toolchain = NULL;
    }

    struct task task = {arena,
                        scope,
                        unit,
                        reader,
                        toolchain,
                        toolchain ? hosted_command(arena, toolchain, unit) : NULL,
                        unit_flags(arena, scope, unit),
                        reading,
                        error};
    char *text = NULL;

    *reading = (struct reading){0};
    if (toolchain && unit->is_cxx && !check_has_cxx(&task))
        return false;
    if (reading->refusal)
        return true;
    /* A profile's own command line says how to compile, and not how to preprocess. */
    if (toolchain && !(toolchain->profile && toolchain->profile->compile) &&
        !preprocess_somehow(&task, &text))
        return false;
    if (toolchain && unit->is_cxx && !text && !reading->refusal)
        reading->refusal = "abide cannot use it to preprocess C++";
    if (reading->refusal)
        return true;

    struct numbers retargeted =
        text ? preprocessed_clean(arena, text, strstr(text, CLANG_MARK)) : (struct numbers){0};

    if (!import(&task, text))
        return false;
    skip_retargeted(&reading->unit, retargeted);
    reading->measurements = ARENA_NEW(arena, struct measurement, reading->unit.count);
    if (!toolchain || reading->refusal)
        return true;
    /* The bad types of --varargs are no part of the header. */
    if (reading->unit.bad_varargs && !text)
        return true;
    if (!measure(&task, text))
        return false;
    /* A borrowed library may be in a dialect that the toolchain lacks, as MinGW's is for MSVC's. */
    if (reading->refusal && reading->borrowed &&
        g_str_has_prefix(reading->refusal, reading->borrowed))
        *reading = (struct reading){.refusal = reading->refusal, .want = WANTS_C_LIBRARY};
    return true;
}
