#include "findings/triage/title.h"

#include "base/words.h"
#include "findings/triage/construct.h"
#include "findings/triage/evidence.h"
#include "findings/triage/names.h"
#include "model/cxx.h"
#include "oracle/c_rules.h"

#include <string.h>

enum { GOOD_LENGTH = 100, LONGEST_QUOTE = 48, MOST_REGISTERS = 4 };

struct writer {
    struct arena *arena;
    const struct examination *examination;
    const struct deviation *deviation;
    const struct call *call;
    bool is_brief;
    trait_set omitted; /* those of a member that has been named already */
};

#define TEXT(...) arena_printf(writer->arena, __VA_ARGS__)

static const char *who(const struct writer *writer, party_set parties)
{
    return compilers_phrase(writer->arena, writer->examination->batch->bench, parties);
}

/* "clang 22 passes" or "clang 14 and 22 pass". The verb is the first word of the predicate. */
static const char *does(const struct writer *writer, party_set parties, const char *predicate)
{
    const struct bench *bench = writer->examination->batch->bench;
    int length = (int)strcspn(predicate, " ");
    const char *verb = TEXT("%.*s", length, predicate), *ending = "s";

    if (compiler_names(writer->arena, bench, parties).count > 1 || g_str_equal(verb, "cannot"))
        ending = "";
    else if (g_regex_match_simple("(s|sh|o)$", verb, 0, 0))
        ending = "es";
    return TEXT("%s %s%s%s", who(writer, parties), verb, ending, predicate + length);
}

static bool is_result(const struct writer *writer, unsigned value)
{
    return value == writer->call->n_params;
}

static bool is_void(const struct writer *writer, unsigned value)
{
    return signature_value(writer->call->signature, value)->kind == TYPE_VOID;
}

static const char *type_of(const struct writer *writer, unsigned value)
{
    const struct call *call = writer->call;
    const struct type *type = signature_value(call->signature, value);

    return construct_phrase(writer->arena,
                            layout_of(writer->arena, call->target->model, type, NULL),
                            writer->is_brief, writer->omitted);
}

/* With a space before it; or "". */
static const char *mechanism(const struct writer *writer)
{
    static const struct {
        enum trait trait;
        const char *phrase;
    } mechanisms[] = {
        {TRAIT_MUSTTAIL, " in a musttail call"},
        {TRAIT_TAIL_CALL, " in a tail call"},
        {TRAIT_IPO_LTO, " under LTO"},
        {TRAIT_IPO, " in an internal call"},
        {TRAIT_RETURNED, " with `returned`"},
        {TRAIT_MULTIVALUE, " in LLVM IR"},
        {TRAIT_MEMBER_FUNCTION, " in a member function"},
        {TRAIT_CXX, " in C++"},
    };
    const struct signature *signature = writer->call->signature;
    trait_set traits = signature_traits(signature);
    const char *text = "";

    if (traits & CXX_TRAITS & ~(HAS(EMPTY_CLASS) | HAS(MEMBER_FUNCTION) | HAS(CXX)))
        traits &= ~HAS(CXX);
    for (unsigned i = 0; i <= signature->n_params; i++)
        if (!type_has_data(signature_value(signature, i)) &&
            type_is_record(signature_value(signature, i)))
            traits &= ~HAS(CXX); /* the title calls it a class */
    for (unsigned i = 0; !*text && i < G_N_ELEMENTS(mechanisms); i++)
        if (traits & TRAIT_BIT(mechanisms[i].trait))
            text = mechanisms[i].phrase;
    if (signature->convention == CONVENTION_UNPROTOTYPED)
        text = TEXT("%s without a prototype", text);
    else if (signature->convention != CONVENTION_DEFAULT)
        text = TEXT("%s under %s", text, convention_name(signature->convention));
    return text;
}

/* How the function is called, likewise. */
static const char *manner(const struct writer *writer)
{
    return TEXT("%s%s", writer->call->signature->variadic ? " in a variadic call" : "",
                mechanism(writer));
}

/* The value at which the fault shows, by way of the value that brings it about. */
static const char *subject(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;
    const char *type = type_of(writer, deviation->culprit);

    if (deviation->value == deviation->culprit || is_void(writer, deviation->culprit))
        return type_of(writer, deviation->value);
    if (is_result(writer, deviation->value))
        return TEXT("the result of a function that takes %s", type);
    if (is_result(writer, deviation->culprit))
        return TEXT("the argument of a call that returns %s", type);
    return TEXT("the argument %s %s", deviation->value > deviation->culprit ? "after" : "before",
                type);
}

static bool is_plain_scalar(const struct writer *writer, unsigned value)
{
    const struct type *type = signature_value(writer->call->signature, value);

    return !type_is_record(type) && !(type_traits(type) & ~features_plain());
}

/* Reduction leaves several plain arguments only to use up the registers. */
static bool is_about_count(const struct writer *writer)
{
    return writer->call->signature->n_named > 1 &&
           is_plain_scalar(writer, writer->deviation->culprit);
}

/* " in a function that takes a union", after `lead`; or "" if any function would do. */
static const char *function(const struct writer *writer, const char *lead)
{
    unsigned culprit = writer->deviation->culprit;

    if (is_about_count(writer))
        return TEXT("%sa function of %u arguments", lead, writer->call->n_params);
    if (is_plain_scalar(writer, culprit))
        return "";
    return TEXT("%sa function that %s %s", lead, is_result(writer, culprit) ? "returns" : "takes",
                type_of(writer, culprit));
}

/* "a union" or "returning a union", for what a compiler or a call fails on. */
static const char *input(const struct writer *writer)
{
    unsigned culprit = writer->deviation->culprit;

    if (is_about_count(writer))
        return TEXT("%s%s", function(writer, ""), manner(writer));
    if (is_void(writer, culprit))
        return TEXT("a function without arguments%s", manner(writer));
    return TEXT("%s%s%s", is_result(writer, culprit) ? "returning " : "", type_of(writer, culprit),
                manner(writer));
}

static const char *verb_of(const struct writer *writer)
{
    return is_result(writer, writer->deviation->value) ? "return" : "pass";
}

static const char *participle_of(const struct writer *writer)
{
    return is_result(writer, writer->deviation->value) ? "returned" : "passed";
}

/* "in rdi", "on the stack" or "by address"; if `is_exact`, "at sp+8" and "through rdi". */
static const char *where(const struct writer *writer, struct place place, bool is_exact)
{
    struct texts names = place.names;
    const char *rest = place.is_split ? " and on the stack" : "";

    if (place.kind == PLACE_NONE)
        return "nowhere";
    if (place.kind == PLACE_ADDRESS && is_exact)
        return TEXT("through %s", names.items[0] + 1);
    if (place.kind == PLACE_ADDRESS)
        return is_result(writer, writer->deviation->value) ? "in memory" : "by address";
    if (place.kind == PLACE_STACK)
        return is_exact ? TEXT("at %s", names.items[0]) : "on the stack";
    names.count -= place.is_split;
    if (names.count > MOST_REGISTERS)
        return TEXT("in %s to %s%s", names.items[0], names.items[names.count - 1], rest);
    return TEXT("in %s%s", list_phrase(writer->arena, names), rest);
}

/* "the last float of a union", or without a leaf that stands out just "a union". */
static const char *part_of_subject(const struct writer *writer, const struct leaf *leaf)
{
    const struct value *value = &writer->deviation->test->trial->values[writer->deviation->value];
    struct writer rest = *writer;
    unsigned before = 0, after = 0;

    if (!leaf || !*leaf->path || writer->deviation->value != writer->deviation->culprit)
        return subject(writer);
    for (const struct leaf *other = value->leaves; other < value->leaves + value->n_leaves; other++)
        if (other->is_active && type_equal(other->layout->type, leaf->layout->type)) {
            before += other->span.offset < leaf->span.offset;
            after += other->span.offset > leaf->span.offset;
        }
    rest.omitted = leaf->is_bitfield ? HAS(BITFIELD) : construct_traits(leaf->layout);
    return TEXT("%s %s of %s",
                before && after ? "one"
                : before        ? "the last"
                : after         ? "the first"
                                : "the",
                leaf->is_bitfield ? "bit-field" : construct_noun(writer->arena, leaf->layout),
                subject(&rest));
}

/* The first leaf stands for the whole value. */
static const char *what_moves(const struct writer *writer)
{
    const struct leaf *leaf = writer->deviation->leaf;

    return part_of_subject(writer, leaf->span.offset ? leaf : NULL);
}

static const char *own_call_fails(const struct writer *writer)
{
    const struct bench *bench = writer->examination->batch->bench;
    bool are_several = compiler_names(writer->arena, bench, writer->deviation->parties).count > 1;

    return TEXT("cannot pass %s to %s own %sfunction%s", subject(writer),
                are_several ? "their" : "its", writer->call->signature->variadic ? "variadic " : "",
                mechanism(writer));
}

static bool is_receivers_fault(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;

    return fails_only_in(deviation,
                         is_result(writer, deviation->value) ? CHECK_CALLER : CHECK_CALLEE);
}

static const char *misplaces(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;
    bool is_exact = deviation->kind == DEVIATION_SHIFTED;
    const char *observed = where(writer, deviation->observed, is_exact);
    const char *expected = where(writer, deviation->expected, is_exact);
    struct texts names = deviation->observed.names;

    /* The document does not say where it belongs, and a trace shows only where it is read. */
    if (!call_specifies(writer->call, deviation->value))
        return is_result(writer, deviation->value)
                   ? TEXT("lose %s that is returned%s", subject(writer), manner(writer))
                   : own_call_fails(writer);
    /* Both places may start alike, and part only further on. */
    if (g_str_equal(observed, expected) && names.count > 1) {
        observed = TEXT("partly in %s", names.items[names.count - 1]);
        expected = TEXT("wholly %s", where(writer, deviation->expected, false));
    }
    if (deviation->observed.is_split && deviation->expected.kind == PLACE_STACK)
        expected = "wholly on the stack";
    return TEXT("%s %s %s, not %s%s%s", is_receivers_fault(writer) ? "expect" : verb_of(writer),
                what_moves(writer), observed, expected, *manner(writer) ? "," : "", manner(writer));
}

static const char *loses_bytes(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;
    const char *verb = deviation->kind == DEVIATION_WRONG_BYTES ? "garble"
                       : deviation->observed.names.count        ? "drop part of"
                                                                : "drop";

    if (!call_specifies(writer->call, deviation->value) &&
        (!deviation->leaf || deviation->value != deviation->culprit) &&
        !is_result(writer, deviation->value))
        return own_call_fails(writer);
    if (!call_specifies(writer->call, deviation->value))
        return TEXT("%s %s when it is %s%s", verb, part_of_subject(writer, deviation->leaf),
                    participle_of(writer), manner(writer));
    return TEXT("%s %s %s %s%s", verb, part_of_subject(writer, deviation->leaf),
                participle_of(writer), where(writer, deviation->expected, false), manner(writer));
}

static const char *answer(const struct writer *writer, unsigned number)
{
    if (writer->deviation->fact->kind == FACT_SIGNED)
        return number ? "signed" : "unsigned";
    return number == NO_BIT ? "none" : TEXT("%u", number);
}

/* Up to the answer: "align a _BitInt(65) to". */
static const char *lays_out(const struct writer *writer)
{
    static const char *const forms[][2] = {
        [FACT_SIZE] = {"give", "a size of"},
        [FACT_ALIGN] = {"align", "to"},
        [FACT_OFFSET] = {"put a member of", "at offset"},
        [FACT_SIGNED] = {"make", ""},
    };
    const struct fact *fact = writer->deviation->fact;
    const char *type = fact->owner ? construct_phrase(writer->arena, fact->owner, writer->is_brief,
                                                      writer->omitted)
                                   : standard_type_name(fact->standard);

    if (fact->kind == FACT_BITS)
        return TEXT("start %s at bit", bit_field_phrase(writer->arena, fact->owner));
    return TEXT("%s %s%s%s", forms[fact->kind][0], type, *forms[fact->kind][1] ? " " : "",
                forms[fact->kind][1]);
}

static const char *shortened(const struct writer *writer, const char *text)
{
    if (g_utf8_strlen(text, -1) <= LONGEST_QUOTE)
        return text;
    return TEXT("%.*s...", (int)(g_utf8_offset_to_pointer(text, LONGEST_QUOTE - 3) - text), text);
}

static const char *fails_to_compile(const struct writer *writer)
{
    enum fault_kind kind = writer->deviation->fault->kind;
    const char *detail = writer->deviation->detail;
    const char *verb = kind == FAULT_TIMEOUT            ? "hang"
                       : kind == FAULT_INVALID_IR       ? "produce invalid IR"
                       : kind == FAULT_INVALID_ASSEMBLY ? "write invalid assembly"
                       : kind == FAULT_BACK_END         ? "fail in the back end"
                                                        : "crash";
    /* A function, or else a pass. */
    g_auto(GStrv) routine = words_matching("^(?:in |(?:\\w+::)+)(\\w+)(?:,|$)", detail);
    g_auto(GStrv) pass = words_matching("(?|pass: (\\w+)$|^'(.*)'$)", detail);

    if (kind == FAULT_REJECTED)
        return TEXT("refuse to compile %s", input(writer));
    if (*routine)
        return TEXT("%s in %s on %s", verb, *routine, input(writer));
    if (*pass)
        return TEXT("%s in the %s%s on %s", verb, shortened(writer, *pass),
                    g_str_has_suffix(*pass, " pass") ? "" : " pass", input(writer));
    return TEXT("%s on %s%s%s", verb, input(writer), *detail ? ": " : "",
                shortened(writer, detail));
}

static const char *breaks_other_duty(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;
    const char *detail = shortened(writer, deviation->detail), *how = manner(writer);
    const char *to = function(writer, " to "), *in = function(writer, " in ");

    switch (deviation->fault->kind) {
    case FAULT_EXTENSION:
        return TEXT(
            "%s %s %s %s%s",
            is_receivers_fault(writer) ? "count on the unspecified bits above" : "do not extend",
            subject(writer), participle_of(writer), where(writer, deviation->expected, false), how);
    case FAULT_UNUSED_BITS:
        return TEXT("do not extend %s in memory%s", subject(writer), how);
    case FAULT_POINTEE_ALIGN:
        return TEXT("misalign the memory in which %s is %s%s", subject(writer),
                    participle_of(writer), how);
    case FAULT_SAVED:
    case FAULT_CALLER_SAVED:
        return TEXT("do not preserve %s%s%s", *detail ? detail : "a register", in, how);
    case FAULT_LIVE:
        return TEXT("lose a live value across a call%s%s", to, how);
    case FAULT_STACK_POINTER:
        return TEXT("return with the wrong stack pointer%s%s", in, how);
    case FAULT_STACK_ALIGN:
        return TEXT("misalign the stack for a call%s%s", to, how);
    case FAULT_FRAME:
        return TEXT("write to the caller's frame%s%s", in, how);
    case FAULT_OVERRUN:
        return TEXT("write outside the result%s%s", in, how);
    case FAULT_RETURNED_POINTER:
        return TEXT("do not hand back the result's address%s%s", in, how);
    case FAULT_RELIANCE:
        return TEXT("count on unspecified bits of %s%s", subject(writer), how);
    case FAULT_VA_LIST:
        return TEXT("fill in the va_list wrongly%s%s", in, mechanism(writer));
    case FAULT_ALIAS:
        return TEXT("share memory that must be the callee's own%s%s", in, how);
    case FAULT_OBJECT_ADDRESS:
        return TEXT("move %s away from where it was built%s", subject(writer), how);
    case FAULT_DESTRUCTION:
        return TEXT("do not destroy %s once and on the right side%s", subject(writer), how);
    case FAULT_BELOW_STACK:
        return TEXT("store too far below the stack pointer%s%s", in, how);
    case FAULT_OWNED:
        return TEXT("count on memory that the callee may overwrite%s%s", in, how);
    case FAULT_TRAP:
        return TEXT("emit a trap for %s", input(writer));
    case FAULT_DUTY:
    case FAULT_RETURNED_ARGUMENT:
        return TEXT("leave the wrong value in %s%s%s", *detail ? detail : "a register", in, how);
    case FAULT_STATE:
        return TEXT("leave the machine in the wrong state%s%s: %s", in, how, detail);
    default:
        return TEXT("miscompile %s: %s", input(writer),
                    fault_kind_headline(deviation->fault->kind));
    }
}

static const char *breaks_tail_call(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;
    const struct fault *fault = deviation->fault;
    const char *type = type_of(writer, deviation->culprit);
    const char *place = deviation_arg(deviation)->indirect ? "by address" : "on the stack";

    if (fault->kind == FAULT_VALUE && fault->value == (int)deviation->culprit)
        return TEXT("lose %s passed %s%s", type, place, manner(writer));
    return TEXT("miscompile passing %s %s%s", type, place, manner(writer));
}

/* What the toolchains do, in the plural. */
static const char *violation(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;

    if (deviation->fault->needs_neighbours && deviation->fault->run)
        return TEXT("miscompile a function%s only if another is in the same file", manner(writer));
    switch (deviation->kind) {
    case DEVIATION_TAIL_CALL:
        return breaks_tail_call(writer);
    case DEVIATION_COMPILER_FAILS:
        return fails_to_compile(writer);
    case DEVIATION_MISCOMPILED:
        return TEXT("miscompile %s %s",
                    writer->examination->miscompiled.rule == &c_rules[C_INITIALISER]
                        ? "the initialiser of"
                        : "an integer cast for",
                    subject(writer));
    case DEVIATION_LAYOUT:
        return TEXT("%s %s, not %s", lays_out(writer), answer(writer, deviation->observed_answer),
                    answer(writer, deviation->expected_answer));
    case DEVIATION_MOVED:
    case DEVIATION_SHIFTED:
        return misplaces(writer);
    case DEVIATION_CORRUPTS_MEMORY:
        return TEXT("corrupt memory on receiving %s", input(writer));
    case DEVIATION_CALL_CRASHES:
        return TEXT("emit crashing code for %s", input(writer));
    case DEVIATION_OTHER:
        return breaks_other_duty(writer);
    default:
        return loses_bytes(writer);
    }
}

/* Those of `parties` whose release is not also among `others`. */
static party_set apart_from(const struct writer *writer, party_set parties, party_set others)
{
    const struct bench *bench = writer->examination->batch->bench;

    for (unsigned a = 0; a < bench->n_toolchains; a++)
        for (unsigned b = 0; others & PARTY(a) && b < bench->n_toolchains; b++)
            if (!compiler_order(&bench->toolchains[a], &bench->toolchains[b]))
                parties &= ~PARTY(b);
    return parties;
}

/* Its flags can put one release on both sides. It is then named once. */
static const char *contrast(const struct writer *writer, const char *predicate, const char *instead)
{
    party_set first = writer->deviation->parties, second = writer->deviation->others;

    if (apart_from(writer, second, first))
        second = apart_from(writer, second, first);
    else if (apart_from(writer, first, second))
        first = apart_from(writer, first, second);
    else
        second = 0;
    return TEXT("%s, %s %s", does(writer, first, predicate),
                second ? who(writer, second) : "with other flags", instead);
}

static const char *layouts_differ(const struct writer *writer)
{
    static const char *const leads[] = {
        [FACT_SIZE] = "a size of ", [FACT_ALIGN] = "to ", [FACT_OFFSET] = "at ",
        [FACT_BITS] = "at bit ",    [FACT_SIGNED] = "",
    };
    const struct deviation *deviation = writer->deviation;

    return contrast(
        writer, TEXT("%s %s", lays_out(writer), answer(writer, deviation->observed_answer)),
        TEXT("%s%s", leads[deviation->fact->kind], answer(writer, deviation->expected_answer)));
}

static const char *places_differ(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;
    bool is_exact = deviation->observed.kind == deviation->expected.kind;

    return contrast(writer,
                    TEXT("%s %s%s %s", verb_of(writer), what_moves(writer), manner(writer),
                         where(writer, deviation->observed, is_exact)),
                    where(writer, deviation->expected, is_exact));
}

static const char *pair_fails(const struct writer *writer)
{
    const struct run *run = writer->deviation->fault->run;
    const char *caller = who(writer, PARTY(run->caller)), *callee = who(writer, PARTY(run->callee));

    return TEXT("a call from %s to %s %s on %s", caller,
                g_str_equal(caller, callee) ? "itself with other flags" : callee,
                run->record.stopped ? "crashes" : "fails", input(writer));
}

static const char *write_title(const struct writer *writer)
{
    const struct deviation *deviation = writer->deviation;

    if (!deviation->others)
        return does(writer, deviation->parties, violation(writer));
    if (deviation->kind == DEVIATION_LAYOUT)
        return layouts_differ(writer);
    return deviation->leaf ? places_differ(writer) : pair_fails(writer);
}

const char *title_of(struct arena *arena, const struct examination *examination,
                     const struct deviation *deviation)
{
    struct writer writer = {arena, examination, deviation, .call = deviation->call};
    const char *title = write_title(&writer);

    writer.is_brief = true;
    return strlen(title) <= GOOD_LENGTH ? title : write_title(&writer);
}
