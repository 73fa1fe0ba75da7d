/* The part of a bug report that says what was expected, what was observed, and how. */
#include "findings/reproducer/bug_report.h"
#include "findings/triage/evidence.h"

#include <signal.h>
#include <string.h>

#define FORMAT(...) arena_printf(report->arena, __VA_ARGS__)

enum { MOST_MESSAGE_LINES = 14 };

/* Lines of a compiler's last words that tell a maintainer nothing. */
#define REQUESTS "^(\\s*$|PLEASE submit|Please (submit|include)|See <|with preprocessed|Stack dump)"
#define REPETITIONS                                                                \
    "^(Target|Thread model|InstalledDir|Build config):|clang version \\d|Program " \
    "arguments:|SIGSEGV to learn"
#define IDLE_FRAMES \
    "llvm::sys::|__libc_|^\\t.*/(sysdeps|csu)/|0x[.0-9a-f]+( \\?\\?\\?|\\])?$|^ *#\\d+ 0x\\S+ \\("

/* A driver outlives the compiler proper, so the signal may be only in its words. NULL if none. */
static const char *signal_in(const char *messages, int ended_by)
{
    static const struct {
        int number;
        const char *name, *pattern;
    } signals[] = {
        {SIGSEGV, "SIGSEGV", "Segmentation fault|exit code 139"},
        {SIGABRT, "SIGABRT", "\\bAborted\\b|exit code 134"},
        {SIGILL, "SIGILL", "Illegal instruction|exit code 132"},
        {SIGTRAP, "SIGTRAP", "Trace/breakpoint trap|exit code 133"},
        {SIGBUS, "SIGBUS", "Bus error|exit code 135"},
        {SIGFPE, "SIGFPE", "Floating point exception|exit code 136"},
    };

    for (unsigned i = 0; i < G_N_ELEMENTS(signals); i++)
        if (ended_by ? ended_by == signals[i].number
                     : g_regex_match_simple(signals[i].pattern, messages, G_REGEX_RAW, 0))
            return signals[i].name;
    return NULL;
}

/* A frame of LLVM's backtrace, with only its number and its function. */
static char *short_frame(const char *line)
{
    g_autoptr(GRegex) frame = g_regex_new("^(\\d+ +)\\S+ +0x\\S+ ([^(]+).*", 0, 0, NULL);

    return g_regex_replace(frame, line, -1, 0, "\\1\\2", 0, NULL);
}

static const char *gist_of(const struct bug_report *report, const char *messages)
{
    g_auto(GStrv) lines = g_strsplit(without_paths(report->arena, messages), "\n", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    unsigned count = 0;

    for (char **line = lines; *line && count < MOST_MESSAGE_LINES; line++)
        if (!g_regex_match_simple(REQUESTS "|" REPETITIONS "|" IDLE_FRAMES, *line, 0, 0)) {
            g_autofree char *shorter = short_frame(*line);

            PRINT(text, "%s\n", shorter);
            count++;
        }
    return arena_strdup(report->arena, text->str);
}

static const char *failure_of(const struct bug_report *report, const struct fault *fault)
{
    const struct minimal *minimal = report->minimal;
    const char *signal = signal_in(fault->messages, minimal->signal);
    unsigned timeout = report->reproduction->bench->timeout;

    switch (fault->kind) {
    case FAULT_TIMEOUT:
        return FORMAT("the compiler does not finish within %u s of CPU time and %d MiB of memory",
                      minimal->shown ? MIN(timeout, MINIMAL_TIMEOUT) : timeout,
                      COMPILER_MEMORY >> 20);
    case FAULT_CRASH:
        return signal ? FORMAT("the compiler crashes with %s", signal)
                      : "the compiler stops with an internal error, and names no signal";
    default:
        return fault_kind_headline(fault->kind);
    }
}

static void print_failure(struct bug_report *report, const struct fault *fault)
{
    const char *gist = gist_of(report, fault->messages);
    g_autoptr(GString) rows = g_string_new(NULL);

    append_row(rows, "Expected:", "the file compiles");
    append_row(rows, "Observed:", failure_of(report, fault));
    page_listing(&report->page, "text", rows->str);
    if (!*gist)
        return;
    page_paragraph(&report->page,
                   fault->kind == FAULT_TIMEOUT
                       ? "When it was stopped with SIGSEGV, to learn where it was, it said:"
                       : "It says:");
    page_listing(&report->page, "text", gist);
}

static const char *party_name(const struct bug_report *report, unsigned party)
{
    return party_invocation(report, party)->name;
}

static void append_layout(GString *rows, const struct bug_report *report, const struct fault *fault,
                          const struct evidence *evidence)
{
    append_row(rows, "Subject:", evidence->member);
    if (fault->other_run) {
        append_row(
            rows, "Answers:",
            FORMAT("%s from %s", evidence->observed, party_name(report, fault->run->callee)));
        append_row(
            rows, "",
            FORMAT("%s from %s", evidence->expected, party_name(report, fault->other_run->callee)));
    } else {
        append_row(rows, "Expected:", evidence->expected);
        append_row(rows, "Observed:", evidence->observed);
    }
}

/* "in xmm0" or "at sp+8", of a place as the evidence names it. */
static const char *at_place(const struct bug_report *report, const char *place)
{
    if (!*place || g_str_has_prefix(place, "in "))
        return place;
    if (*place == '*')
        return FORMAT("in memory, at the address %s", at_place(report, place + 1));
    return FORMAT("%s %s", g_str_has_prefix(place, "sp+") ? "at" : "in", place);
}

static const char *reads_it(const struct bug_report *report, const char *who, const char *place)
{
    if (g_str_equal(place, "nowhere"))
        return FORMAT("%s takes it from no register or stack slot", who);
    return *place ? FORMAT("%s looks for it %s", who, at_place(report, place)) : "";
}

static void append_pair(GString *rows, const struct bug_report *report, const struct run *run,
                        const struct evidence *evidence)
{
    append_row(rows, "Expected:", "it arrives unchanged");
    append_row(rows, "Observed:", "other bytes arrive");
    if (g_str_equal(evidence->caller_uses, evidence->callee_uses))
        return;
    append_row(rows, "", reads_it(report, party_name(report, run->caller), evidence->caller_uses));
    append_row(rows, "", reads_it(report, party_name(report, run->callee), evidence->callee_uses));
}

/* A trace shows where the compiler reads a value. Without one, its first bytes were searched for.
 */
static const char *misplacement(const struct bug_report *report, const struct fault *fault,
                                const struct evidence *evidence)
{
    const struct script *script = fault->run->script;
    bool is_result = fault->expectation->value == (int)script->trial->signature->n_params;
    bool is_traced =
        g_str_equal(evidence->traced_in, is_result ? "caller" : "callee") && !script->sp_note;
    const char *plain = fault->expectation->cell ? "other bytes arrive" : "other bytes are there";
    const char *first = FORMAT("%.*s", (int)strcspn(evidence->observed, " "), evidence->observed);

    if (!*evidence->observed || g_str_equal(evidence->observed, evidence->expected))
        return plain;
    if (is_traced)
        return reads_it(report, "the compiler", evidence->observed);
    if (g_str_has_prefix(evidence->observed, "in ") || g_str_has_prefix(evidence->expected, first))
        return plain;
    return FORMAT("%s, and its own are %s", plain, at_place(report, evidence->observed));
}

static void append_places(GString *rows, const struct bug_report *report, const struct fault *fault,
                          const struct evidence *evidence)
{
    const char *place = at_place(report, evidence->expected);

    if (fault->run->script->check == CHECK_PAIR) {
        append_pair(rows, report, fault->run, evidence);
    } else if (fault->expectation->fault == FAULT_EXTENSION && fault->expectation->cell) {
        append_row(rows, "Expected:", "the receiver ignores the bits that the ABI leaves open");
        append_row(rows, "Observed:", "they show in the value when it is widened");
    } else if (fault->expectation->fault == FAULT_EXTENSION) {
        append_row(rows, "Expected:", FORMAT("%s%sextended", place, *place ? ", and " : ""));
        append_row(rows, "Observed:", "the upper bits are no extension of the value");
    } else {
        append_row(rows, "Expected:", *place ? place : "it arrives unchanged");
        append_row(rows, "Observed:", misplacement(report, fault, evidence));
    }
}

/* Where all of the value belongs and where the accused has it, if that adds anything. */
static void append_whole_value(GString *rows, const struct bug_report *report, int value)
{
    const struct finding *finding = report->finding;
    const char *label =
        report->reproduction->bench->toolchains[report->reproduction->accused].label;

    if (value < 0 || (unsigned)value >= finding->expected.n_values)
        return;
    for (unsigned i = 0; i < finding->n_placements; i++) {
        struct texts right = finding->expected.values[value],
                     own = finding->placements[i].values[value];

        if (texts_have(finding->placements[i].toolchains, label) && own.count &&
            MAX(right.count, own.count) > 1 && !texts_equal(right, own))
            append_row(
                rows, "In all:",
                FORMAT("the ABI has %s in %s; the compiler looks in %s",
                       value_name(report->arena, report->reproduction->test->signature, value),
                       texts_join(report->arena, right, ", "),
                       texts_join(report->arena, own, ", ")));
    }
}

/* A value that is put together from several globals depends on all their bytes. */
static void append_given(GString *rows, const struct bug_report *report,
                         const struct script *script)
{
    const struct sketch *sketch = report->minimal->shown->setup.sketch;
    const char *name = "Given:";

    for (const struct binding *at = sketch->bindings; at < sketch->bindings + sketch->n_bindings;
         at++) {
        if (!at->is_sent || !at->cell->leaf)
            continue;

        g_autoptr(GString) bytes = g_string_new(NULL);

        for (unsigned i = 0; i < at->size; i++)
            PRINT(bytes, " %02x", script->trial->sent_bytes[script->set][at->cell->offset + i]);
        append_row(rows, name, FORMAT("%s holds%s", at->name, bytes->str));
        name = "";
    }
}

static void append_call(GString *rows, const struct bug_report *report, const struct fault *fault,
                        const struct evidence *evidence)
{
    const struct expectation *unmet = fault->expectation;

    if (!unmet) {
        append_row(rows, "Expected:", "the call returns");
        append_row(rows, "Observed:", evidence->note);
        return;
    }
    append_row(rows, unmet->value == NO_VALUE ? "Subject:" : "Value:",
               unmet->value == LIVE_VALUE ? "one that is kept across the call"
                                          : FORMAT("%s%s", evidence->member,
                                                   fault->run->script->sp_note && unmet->value >= 0
                                                       ? ", as it is passed on"
                                                       : ""));
    if (unmet->value >= 0 && (unmet->fault == FAULT_VALUE || unmet->fault == FAULT_EXTENSION)) {
        append_places(rows, report, fault, evidence);
        if (!fault->run->script->sp_note &&
            (!*evidence->observed || fault->run->script->trial->values[unmet->value].n_leaves > 1))
            append_whole_value(rows, report, unmet->value);
    } else {
        append_row(rows, "Fault:", fault_kind_headline(fault->kind));
        append_row(rows, "Expected:", evidence->expected);
        append_row(rows, "Observed:", evidence->observed);
    }
    if (*evidence->sent) {
        append_row(rows, "Bytes:", FORMAT("%s expected", evidence->sent));
        append_row(rows, "", FORMAT("%s found", evidence->received));
    }
    append_row(rows, "Note:", evidence->note);
}

/* What stood on the other side of the code, in the run that the rows describe. */
static const char *other_side(const struct bug_report *report, const struct fault *fault)
{
    const struct run *run = fault->run;
    const struct candidate *shown = report->minimal->shown;
    const char *callee = shown ? "f" : "the callee", *caller = shown ? "caller()" : "the caller";

    if (run->script->check == CHECK_PAIR && run->caller != run->callee)
        return FORMAT("%s was built by %s, and %s by %s.",
                      shown && !(shown->setup.sketch->plan.entries & ENTRY_BIT(ENTRY_CALLER))
                          ? "A caller of f"
                          : "The caller",
                      party_name(report, run->caller), callee, party_name(report, run->callee));
    if (run->script->check == CHECK_PAIR)
        return shown && shown->setup.partner != NO_PARTNER
                   ? "The other side of the call was built by the same compiler. It is among the "
                     "sources of run.sh."
                   : "Both sides of the call were built by the same compiler.";
    if (run->script->check == CHECK_CALLER)
        return FORMAT(
            "The test ran %s against assembly that stands in for %s as the ABI describes it.",
            caller, callee);
    return FORMAT("The test called %s from assembly that places the arguments as the ABI says%s.",
                  callee,
                  run->script->forwarder ? ", and recorded the call that it makes in turn" : "");
}

/* A dry run may have shown that no place is to blame, and then the finding says so. */
static struct evidence evidence_for(const struct bug_report *report, const struct fault *fault)
{
    const struct reproduction *reproduction = report->reproduction;
    const struct examination *examination = reproduction->examination;
    struct evidence evidence =
        evidence_of(report->arena, reproduction->bench, fault, examination->traces);

    if (!(examination->miscompiled.parties & fault->parties))
        return evidence;
    for (unsigned i = 0; i < report->finding->n_evidence; i++)
        if (texts_have(report->finding->evidence[i].toolchains,
                       reproduction->bench->toolchains[reproduction->accused].label))
            return report->finding->evidence[i];
    return evidence;
}

void print_outcome(struct bug_report *report)
{
    const struct reproduction *reproduction = report->reproduction;
    const struct fault *fault =
        report->minimal->shown ? &report->minimal->fault : reproduction->fault;
    const char *caveat = reproduction->bench->target->caveat, *poison = FORMAT("%02x", POISON);
    g_autoptr(GString) rows = g_string_new(NULL);

    page_heading(&report->page, "Expected and observed");
    if (!fault->run) {
        print_failure(report, fault);
        return;
    }

    struct evidence evidence = evidence_for(report, fault);

    if (fault->kind == FAULT_LAYOUT) {
        append_layout(rows, report, fault, &evidence);
        append_row(rows, "Note:", evidence.note);
        page_listing(&report->page, "text", rows->str);
        return;
    }
    if (report->minimal->shown)
        append_given(rows, report, fault->run->script);
    append_call(rows, report, fault, &evidence);
    page_listing(&report->page, "text", rows->str);
    page_paragraph(
        &report->page, "%s%s%s%s", other_side(report, fault),
        strstr(rows->str, "sp+") ? " Stack offsets count from sp at the call instruction." : "",
        *evidence.sent ? " Bytes are in memory order." : "",
        strstr(evidence.received, poison) ? FORMAT(" Unused registers and memory held %s.", poison)
                                          : "");
    if (caveat)
        page_paragraph(&report->page, "Note that %s.", caveat);
}
