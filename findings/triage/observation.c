#include "findings/triage/observation.h"

#include "base/words.h"
#include "findings/triage/evidence.h"

#include <stdlib.h>

enum { LONGEST_SIGNATURE = 160 };

static const char *replace(struct arena *arena, const char *text, const char *pattern,
                           const char *with)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *changed = g_regex_replace_literal(regex, text, -1, 0, with, 0, NULL);

    return arena_strdup(arena, changed);
}

static const char *first_match(struct arena *arena, const char *pattern, const char *messages)
{
    g_auto(GStrv) found = words_matching(pattern, messages);

    return *found ? text_valid(arena, *found) : NULL;
}

/* Stack dumps have a function's name mangled or not, as the tools at hand allow. */
static const char *unmangled(struct arena *arena, const char *text)
{
    struct texts scopes = {0};
    char *rest;

    if (!g_str_has_prefix(text, "_ZN"))
        return text;
    for (const char *at = text + strspn(text, "_ZNK"); g_ascii_isdigit(*at);) {
        size_t length = strtoul(at, &rest, 10);

        length = MIN(length, strlen(rest));
        texts_add(arena, &scopes, arena_printf(arena, "%.*s", (int)length, rest));
        at = rest + length;
    }
    return scopes.count ? texts_join(arena, scopes, "::") : text;
}

const char *crash_signature(struct arena *arena, const char *messages)
{
    /* The most telling first. */
    static const char *const patterns[] = {
        "(Assertion .* failed)",
        "(?m)^(.*)\\nUNREACHABLE executed",
        "(?:error in backend|LLVM ERROR): ([^:\\n]+)",
        "(?:panicked at \\S+:\\n|thread \\d+ panic: )(.+)",
        "internal compiler error: (.*?)(?:, at .*)?\\n",
        "(?s).*Running pass ('[^'\\n]+') on function",
        /* A stack dump begins with the frames that print it. */
        "(?m)^ *#?\\d+ .*?0x\\S* (?!llvm::sys::|llvm::report_)(\\w+(?:::\\w+)+)\\(",
        "\\((_ZN(?!4llvm3sys|4llvm18report)\\w{1,80})",
        "(?i)error: *(.+)",
        "(?s).*\\n(.*signal[^\\n]*)",
        "(?m)^(.*\\S.*)$",
    };
    const char *said = NULL, *pass = first_match(arena, "during (\\w+ pass: \\w+)", messages);

    for (unsigned i = 0; !said && i < G_N_ELEMENTS(patterns); i++)
        said = first_match(arena, patterns[i], messages);
    if (!said)
        return "";
    said = replace(arena, unmangled(arena, said),
                   "\\bunit\\d+\\.[A-Z]\\w*|_t\\d+\\b|\\S*/\\S*[:/]\\S*|[[:cntrl:]]", "");
    said = replace(arena, said, "\\b(0x[0-9a-f.]+|\\d+)|(?<=\\bunit)\\d+", "N");
    return text_valid(arena, arena_printf(arena, "%.*s%s%s", LONGEST_SIGNATURE, said,
                                          pass ? ", during " : "", pass ? pass : ""));
}

/* The judge names only the first register that is wrong, and that must not hide a second. */
static struct texts wrong_registers(struct arena *arena, const struct fault *fault)
{
    const struct script *script = fault->run->script;
    struct texts names = {0};

    for (const struct expectation *each = script->expectations;
         each < script->expectations + script->n_expectations; each++)
        if (each->subject && each->fault == fault->expectation->fault &&
            !expectation_met(script, each, &fault->run->record))
            texts_add_once(arena, &names, each->subject);
    return names;
}

static struct texts details_of(struct arena *arena, const struct fault *fault)
{
    struct texts details = {0};

    if (!fault->run && fault->verdict == COMPILER_CRASH)
        texts_add(arena, &details, crash_signature(arena, fault->messages));
    else if (fault->expectation && fault->expectation->fact)
        texts_add(arena, &details, fact_kind_name(fault->expectation->fact->kind));
    else if (fault->run && fault->expectation && fault->expectation->subject)
        return wrong_registers(arena, fault);
    return details;
}

const char *fault_detail(const struct fault *fault)
{
    g_autoptr(Arena) arena = arena_new();

    return g_intern_string(texts_join(arena, details_of(arena, fault), ", "));
}

struct observer {
    struct arena *arena;
    const struct examination *examination;
    unsigned party;
    struct texts seen;
};

#define OBSERVE(observer, ...)                           \
    texts_add_once((observer)->arena, &(observer)->seen, \
                   arena_printf((observer)->arena, __VA_ARGS__))

/* A toolchain that disagrees is described by itself, as its partners differ from run to run. */
static void observe_layout(struct observer *observer, const struct fault *fault)
{
    struct evidence evidence =
        evidence_of(observer->arena, observer->examination->batch->bench, fault, NULL);

    OBSERVE(observer, "%s is %s", evidence.member,
            fault->run->callee == observer->party ? evidence.observed : evidence.expected);
}

static void observe_violation(struct observer *observer, const struct fault *fault)
{
    const struct examination *examination = observer->examination;
    struct evidence evidence =
        evidence_of(observer->arena, examination->batch->bench, fault, examination->traces);
    struct texts details = details_of(observer->arena, fault);
    bool is_written = fault->kind == FAULT_VALUE &&
                      g_str_equal(evidence.traced_in, evidence.side) && fault->expectation &&
                      !fault->expectation->cell;

    for (unsigned i = 0; i < details.count; i++)
        OBSERVE(observer, "%s: %s", evidence.side, details.items[i]);
    if (fault->kind == FAULT_STACK_POINTER && *evidence.observed)
        OBSERVE(observer, "%s: returns with %s", evidence.side, evidence.observed);
    /* Copies on the stack come and go with the compiler's spills. */
    else if (is_written && *evidence.observed && !strstr(evidence.observed, "sp+"))
        OBSERVE(observer, "%s: %s is %s%s", evidence.side, evidence.member,
                g_str_has_prefix(evidence.observed, "in ") ? "" : "in ", evidence.observed);
    else if (!details.count)
        OBSERVE(observer, "%s: fails", evidence.side);
}

static void observe_fault(struct observer *observer, const struct test *test,
                          const struct fault *fault)
{
    const struct test *showing = test_showing(test, fault);

    if (fault->kind == FAULT_LAYOUT) {
        observe_layout(observer, fault);
        return;
    }
    if (fault->verdict == DISAGREEMENT) {
        OBSERVE(observer, "disagrees");
        return;
    }
    observe_violation(observer, fault);
    for (unsigned check = CHECK_CALLER; fault->run && check <= CHECK_CALLEE; check++) {
        struct fault other = *fault;

        if (fault_on_side(&other, showing->runs, showing->n_runs, check))
            observe_violation(observer, &other);
    }
}

/* Where the document puts a value, there is nothing to tell. */
static void observe_places(struct observer *observer, const struct trace *trace)
{
    struct arena *arena = observer->arena;
    const struct examination *examination = observer->examination;
    const struct signature *signature = examination->test->signature;
    const struct bench *bench = examination->batch->bench;
    const struct call *call =
        classify(arena, bench->target, bench->toolchains[observer->party].options, signature, NULL);

    for (unsigned i = 0; i <= call->n_params; i++) {
        g_autofree char *read = g_strjoinv(",", (char **)trace_locations(trace, i, NULL));
        g_autofree char *expected = g_strjoinv(",", (char **)arg_locations(&call->args[i]));

        if (!g_str_equal(read, expected))
            OBSERVE(observer, "reads %s from %s", value_name(arena, signature, (int)i),
                    *read ? read : "nowhere");
    }
}

struct texts observed_faults(struct arena *arena, const struct examination *examination,
                             unsigned party)
{
    const struct batch *batch = examination->batch;
    struct observer observer = {.arena = arena, .examination = examination, .party = party};

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (const struct fault *fault = test->judgement.faults;
             fault < test->judgement.faults + test->judgement.n_faults; fault++)
            if (fault->parties & PARTY(party) &&
                g_str_equal(fault_id(batch, test, fault), examination->id))
                observe_fault(&observer, test, fault);
    if (examination->traces && examination->traces[party].values)
        observe_places(&observer, &examination->traces[party]);
    if (observer.seen.count)
        qsort((void *)observer.seen.items, observer.seen.count, sizeof(char *), words_compare);
    return observer.seen;
}
