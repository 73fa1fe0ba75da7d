#include "harness/toolchain/compile.h"

#include "base/machine_fault.h"
#include "base/words.h"
#include "harness/toolchain/lto.h"
#include "harness/toolchain/profile.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { MEMORY_FOR_A_BYTE = 512 }; /* of source, beyond what a small file may take */

/* How compilers say that the target cannot make this tail call. The first looks like a crash. */
static const char *const tail_call_refusals[] = {
    "failed to perform tail call elimination", "attribute for this call is impossible",
    "cannot tail-call", "tail call skipping over cleanups", NULL};

const char *const crash_phrases[] = {
    "internal compiler error",
    "PLEASE submit a bug report",
    "Please submit a full bug report",
    "error in backend",
    "LLVM ERROR",
    "failed due to signal",
    "signal terminated program",
    "Segmentation fault",
    "compiler error:",
    "confused by earlier errors",
    "unexpectedly panicked",
    " panicked at ",
    NULL,
};

static bool is_own_fault(int signal)
{
    return signal == SIGSEGV || signal == SIGBUS || signal == SIGILL || signal == SIGFPE ||
           signal == SIGABRT || signal == SIGTRAP;
}

/* Fails if the ending says nothing of what the compiler makes of the source. */
static bool read_ending(const char *const *argv, const struct finished *finished,
                        struct compilation *compilation, GError **error)
{
    const char *messages = compilation->messages;
    int signal = finished_signal(finished);

    if (finished->ending == ENDED_FLOOD)
        return fail(error, ERROR_MACHINE,
                    "a compiler printed too much; leave out the flags that make it verbose\n  %s",
                    compilation->description);
    if (finished->ending != ENDED_TIMEOUT && met_own_limit(finished)) {
        compilation->outcome = BUILD_EXHAUSTED;
        return true;
    }
    if (!check_machine(argv, finished, error))
        return false;
    if (finished_well(finished))
        compilation->outcome = BUILT;
    else if (finished->ending == ENDED_TIMEOUT || signal == SIGXCPU ||
             strstr(messages, "CPU time limit exceeded"))
        compilation->outcome = BUILD_TIMED_OUT;
    else if (signal && !is_own_fault(signal))
        return fail(error, ERROR_MACHINE,
                    "a compiler was stopped from outside; find out what sent the signal\n  %s",
                    compilation->description);
    else if (text_mentions(messages, tail_call_refusals))
        compilation->outcome = BUILD_NO_TAIL_CALL;
    else if (signal || text_mentions(messages, crash_phrases))
        compilation->outcome = BUILD_CRASHED;
    else if (g_regex_match_simple(INVALID_ASSEMBLY_PATTERN, messages, 0, 0))
        compilation->outcome = BUILD_INVALID_ASSEMBLY;
    else
        compilation->outcome = BUILD_REJECTED;
    return true;
}

/* The folder, and the randomised addresses of a backtrace, differ from run to run. */
static char *repeatable(const char *text, const struct scratch *folder)
{
    g_autofree char *prefix = g_strconcat(folder->path, "/", NULL);
    g_autoptr(GString) result = g_string_new(text);
    g_autoptr(GRegex) address = g_regex_new("\\b0x(0000)?[5-9a-f][0-9a-f]{11}\\b", 0, 0, NULL);

    g_string_replace(result, prefix, "", 0);

    g_autofree char *valid = g_utf8_make_valid(result->str, -1);

    return g_regex_replace_literal(address, valid, -1, 0, "0x...", 0, NULL);
}

static bool run_compiler(char *const *words, unsigned timeout, size_t memory, size_t source_size,
                         const struct scratch *folder, const char *output,
                         struct compilation *compilation, GError **error)
{
    static const char *const environment[] = {"LC_ALL=C", "LLVM_DISABLE_SYMBOLIZATION=1", NULL};
    g_auto(Finished) finished = {0};
    struct command command = {.argv = WORDS(words),
                              .directory = folder->path,
                              .stay = true,
                              .environment = environment,
                              .timeout = timeout,
                              .memory_limit = memory + MEMORY_FOR_A_BYTE * source_size,
                              .last_signal = SIGSEGV, /* GCC and clang then name the function */
                              .account = CPU_COMPILE};

    *compilation = (struct compilation){0};
    unlink(output); /* an earlier object must not pass for this run's */
    if (!process_run(&command, &finished, error))
        return false;

    g_autofree char *printed = g_strconcat(finished.messages->str, finished.output->str, NULL);
    g_autofree char *description = finished_describe(command.argv, &finished);

    compilation->peak_memory = finished.peak_memory;
    compilation->signal = finished_signal(&finished);
    compilation->messages = repeatable(printed, folder);
    compilation->description = repeatable(description, folder);
    if (finished.ending == ENDED_TIMEOUT) {
        g_autofree char *last_words = compilation->messages;

        compilation->messages = g_strconcat(
            "It passed the limit on time or memory, and was sent SIGSEGV to learn where it was.\n",
            last_words, NULL);
    }
    return read_ending(command.argv, &finished, compilation, error);
}

/* A want of memory, or a refusal that names no line, may be a passing fault of the machine, so it
 * is tried again. */
static bool is_unexplained(const struct compilation *compilation)
{
    return compilation->outcome == BUILD_EXHAUSTED ||
           (compilation->outcome == BUILD_REJECTED &&
            !g_regex_match_simple("\\.\\w+:[0-9]+", compilation->messages, 0, 0));
}

static char **whole_command(char *const *argv, char *const *words)
{
    g_auto(GStrv) whole = words_join(argv, words);

    if (!template_mentions(WORDS(argv), "{source}"))
        return g_steal_pointer(&whole);

    /* The blanks stand in for the last four words. */
    char **last = whole + g_strv_length(whole) - 4;
    g_auto(GStrv) ending = g_strdupv(last);

    for (char **word = last; *word; word++)
        g_clear_pointer(word, g_free);
    return template_fill(
        WORDS(whole),
        (struct blank[]){BLANK("source", ending[1]), BLANK("object", ending[3]), {0}});
}

bool compile_command(char *const *argv, char *const *words, unsigned timeout, size_t memory,
                     size_t source_size, const struct scratch *folder, const char *output,
                     struct compilation *compilation, GError **error)
{
    g_auto(GStrv) whole = whole_command(argv, words);
    char *data;
    size_t size;

    if (!run_compiler(whole, timeout, memory, source_size, folder, output, compilation, error))
        return false;
    if (is_unexplained(compilation)) {
        compilation_clear(compilation);
        if (!run_compiler(whole, timeout, memory, source_size, folder, output, compilation, error))
            return false;
    }
    if (compilation->outcome != BUILT || !g_file_test(output, G_FILE_TEST_IS_REGULAR))
        return true;
    if (!g_file_get_contents(output, &data, &size, error))
        return false;
    compilation->object = g_bytes_new_take(data, size);
    return true;
}

bool lacks_cxx_compiler(const char *messages)
{
    return g_regex_match_simple("(?m)'cc1plus'(.*No such file|$)", messages, G_REGEX_RAW, 0);
}

/* The last of the words that matches, or else `otherwise`. */
static const char *last_choice(char *const *words, const char *pattern, const char *otherwise)
{
    for (; *words; words++)
        if (g_regex_match_simple(pattern, *words, G_REGEX_RAW, 0))
            otherwise = *words;
    return otherwise;
}

#define CXX_STANDARD "^--?std=(c|gnu)\\+\\+\\w+$"

const char *cxx_standard_flag(char *const *argv)
{
    return last_choice(argv, CXX_STANDARD, "-std=gnu++17");
}

const char *c_standard_after_cxx(char *const *flags)
{
    return last_choice(flags, CXX_STANDARD, NULL)
               ? last_choice(flags, "^--?std=[a-z]+[0-9]", "-std=gnu17")
               : NULL;
}

static bool has_guest_flags(char *const *argv)
{
    g_autofree char *line = g_strjoinv(" ", (char **)argv);

    return strstr(line, GUEST_FLAGS_START);
}

/*
 * C++17 says where objects are built, and the layout check takes the offsets of private members
 * too. Code that has the guest's flags also goes without exceptions and type information. These
 * flags must come last, to outweigh a -std for C, so each gives way to the user's choice by
 * repeating it.
 */
char **language_flags(char *const *argv, const char *source)
{
    if (!g_str_has_suffix(source, ".cpp"))
        return WORDS_OF(NULL);

    bool is_lean = has_guest_flags(argv);

    return WORDS_OF(cxx_standard_flag(argv),
                    is_lean ? last_choice(argv, "^-f(no-)?exceptions$", "-fno-exceptions") : NULL,
                    is_lean ? last_choice(argv, "^-f(no-)?rtti$", "-fno-rtti") : NULL,
                    "-fno-access-control");
}

bool compile_file(char *const *argv, unsigned timeout, size_t memory, const struct scratch *folder,
                  const char *source, const char *object, struct compilation *compilation,
                  GError **error)
{
    g_autofree char *input = scratch_path(folder, source);
    g_autofree char *output = scratch_path(folder, object);
    g_auto(GStrv) language = language_flags(argv, source);
    char *rest[] = {"-c", input, "-o", output, NULL};
    g_auto(GStrv) words = words_join(language, rest + argv_links(argv));
    GStatBuf status = {0};

    g_stat(input, &status);
    return compile_command(argv, words, timeout, memory, (size_t)status.st_size, folder, output,
                           compilation, error);
}

bool compile_text(char *const *argv, unsigned timeout, const char *source, const char *text,
                  struct compilation *compilation, GError **error)
{
    g_autoptr(Scratch) folder = scratch_new(error);
    g_autofree char *object = g_strdup_printf("%.*s.o", (int)strcspn(source, "."), source);

    return folder && scratch_write(folder, source, text, strlen(text), error) &&
           compile_file(argv, timeout, COMPILER_MEMORY, folder, source, object, compilation, error);
}

bool blame_back_end(char *const *argv, const char *flag, unsigned timeout, const char *source,
                    const char *text, struct compilation *compilation, GError **error)
{
    if (!flag || compilation->outcome != BUILD_REJECTED ||
        g_regex_match_simple(DELIBERATE_PATTERN, compilation->messages, 0, 0))
        return true;

    g_autoptr(Scratch) folder = scratch_new(error);

    if (!folder || !scratch_write(folder, source, text, strlen(text), error))
        return false;

    g_autofree char *input = scratch_path(folder, source);
    g_autofree char *no_output = scratch_path(folder, "none");
    g_auto(GStrv) language = language_flags(argv, source);
    g_auto(GStrv) words = words_join(language, (char *[]){(char *)flag, input, NULL});
    g_auto(Compilation) front = {0};

    if (!compile_command(argv, words, timeout, COMPILER_MEMORY, strlen(text), folder, no_output,
                         &front, error))
        return false;
    if (front.outcome == BUILT)
        compilation->outcome = BUILD_BACK_END_FAILED;
    return true;
}

void compilation_clear(struct compilation *compilation)
{
    g_clear_pointer(&compilation->object, g_bytes_unref);
    g_clear_pointer(&compilation->messages, g_free);
    g_clear_pointer(&compilation->description, g_free);
}
