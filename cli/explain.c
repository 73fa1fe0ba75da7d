#include "base/words.h"
#include "campaign/check/account.h"
#include "cli/cli.h"
#include "harness/trace.h"
#include "model/json.h"

#include <stdio.h>
#include <string.h>

/* A call's placement by the document and, with --cc, by each toolchain. */
struct explanation {
    const struct declared *function;
    struct namings values;
    const struct call *call;
    const struct toolchain *toolchains;
    const struct trace *traces;
    unsigned n_traces;
};

static const char *const extension_names[] = {
    [EXTEND_ZERO] = "zero-extended",
    [EXTEND_SIGN] = "sign-extended",
    [EXTEND_ONES] = "padded with ones",
};

static const char *join(struct arena *arena, const char *const *locations)
{
    g_autofree char *text = g_strjoinv(", ", (char **)locations);

    return *text ? arena_strdup(arena, text) : "nowhere";
}

static const char *locate(const struct call *call, struct location at)
{
    return location_name(call->arena, call->target, at);
}

/* The silence that leaves a value's place open: its own, or one that takes it along. */
static const struct rule *silence_of(const struct call *call, unsigned value)
{
    if (call->args[value].unspecified)
        return call->args[value].unspecified;
    return call_specifies(call, value) ? NULL : call_silence(call);
}

/* Where a toolchain really puts a value, or NULL if that was not seen. */
static const char *const *observed(const struct trace *trace, unsigned value)
{
    return trace->values ? trace_locations(trace, value, NULL) : NULL;
}

static void print_rule(const struct rule *rule)
{
    printf("      [%s] %s\n", rule->id, rule->text);
}

static void print_piece(const struct arg *arg, const struct piece *piece)
{
    const struct extension *extension = &piece->extension;

    if (arg->n_pieces == 1 && piece->size == arg->layout->size && !extension->kind &&
        !piece->held_as)
        return;
    printf("      bytes %u-%u %sin %s", piece->start, piece->start + piece->size - 1,
           piece->duplicate ? "also " : "", locate(arg->call, piece->at));
    if (piece->at.reg != ON_STACK && piece->at.offset)
        printf(" from its byte %u", piece->at.offset);
    if (piece->held_as)
        printf(", converted to a wider format");
    if (extension->kind)
        printf(", %s to %u bits%s", extension_names[extension->kind], 8 * extension->size,
               extension->rule ? "" : " by custom, not by rule");
    putchar('\n');
}

static void print_heading(const struct explanation *explanation, unsigned value)
{
    const struct call *call = explanation->call;
    const struct arg *arg = &call->args[value];
    const struct type *type = arg->layout->type;

    if (arg == call->result)
        printf("  result: ");
    else
        printf("  %s %u: ", arg->is_variadic ? "variadic argument" : "parameter", value + 1);
    fputs(explanation->values.items[value].declaration, stdout);
    if (type->kind == TYPE_SCALAR &&
        !type_equal(type, type_bare(signature_value(call->signature, value))))
        printf(", promoted to %s", scalar_name(type->scalar));
    if (type->kind != TYPE_VOID)
        printf(" (size %u, alignment %u)", arg->declared->size, arg->declared->align);
    putchar('\n');
}

/* A trace shows where code reads a value. */
static const char *reader_of(const struct call *call, unsigned value)
{
    return value < call->n_params ? "callee" : "caller";
}

static void print_value(const struct explanation *explanation, unsigned value)
{
    const struct call *call = explanation->call;
    const struct arg *arg = &call->args[value];
    const struct rule *silence = silence_of(call, value);

    print_heading(explanation, value);
    /* Some ABIs have a constructor return `this`. */
    for (unsigned i = 0; type_void() == arg->layout->type && i < arg->trail.count; i++)
        print_rule(arg->trail.rules[i]);
    if (arg->layout->type->kind == TYPE_VOID)
        return;
    printf("    -> %s", join(call->arena, arg_locations(arg)));
    if (silence)
        printf("    unspecified, so only a guess: %s%s", arg->unspecified ? "" : "it depends on ",
               silence->id);
    putchar('\n');
    for (unsigned i = 0; i < explanation->n_traces; i++) {
        const char *const *locations = observed(&explanation->traces[i], value);

        if (locations)
            printf("    in the %s, observed %s with %s\n", reader_of(call, value),
                   join(call->arena, locations), explanation->toolchains[i].label);
    }
    if (arg->indirect)
        printf("      %s points to %s, aligned to %u\n", locate(call, arg->pointer),
               arg == call->result  ? "the caller's buffer"
               : arg->keeps_address ? "the object itself"
                                    : "a copy",
               arg->pointee_align);
    for (unsigned i = 0; i < arg->n_pieces; i++)
        print_piece(arg, &arg->pieces[i]);
    for (unsigned i = 0; i < arg->trail.count; i++)
        print_rule(arg->trail.rules[i]);
}

static void print_duties(const struct call *call)
{
    for (unsigned i = 0; i < call->n_duties; i++) {
        const struct duty *duty = &call->duties[i];
        bool is_state = duty->at.reg != ON_STACK &&
                        call->target->machine->regs[duty->at.reg].class == REG_CONTROL;

        if (is_state && !duty->max) /* as it is at rest, in nearly every call */
            continue;
        printf("  the %s sets %s%s to %u", duty->on_return ? "callee" : "caller",
               is_state ? "" : "the low byte of ", locate(call, duty->at), duty->min);
        if (duty->max != duty->min)
            printf(" or more, up to %u", duty->max);
        putchar('\n');
        print_rule(duty->rule);
    }
    if (call->returns_pointer) {
        printf("  the callee returns the result's address in %s\n",
               locate(call, call->returned_pointer));
        print_rule(call->returns_pointer);
    }
    printf("  stack: %u bytes, aligned to %u at the call", call->stack_size, call->stack_align);
    if (call->callee_pops)
        printf("; the callee pops %u", call->callee_pops);
    putchar('\n');
}

static void explanation_print(const struct explanation *explanation)
{
    const struct declared *function = explanation->function;
    const struct call *call = explanation->call;
    const struct signature *signature = call->signature;

    printf("%s (%s:%u) on %s", function->name, function->file, function->line, call->target->name);
    if (signature->convention != CONVENTION_DEFAULT)
        printf(", %s", convention_name(signature->convention));
    putchar('\n');
    for (unsigned i = 0; i < call->n_params; i++)
        print_value(explanation, i);
    if (signature->variadic && signature->n_named == signature->n_params)
        puts("  ...: no arguments; name their types with --varargs");
    print_value(explanation, call->n_params);
    print_duties(call);
}

static const char *id_of(const struct rule *rule)
{
    return rule ? rule->id : NULL;
}

static json_t *piece_to_json(const struct call *call, const struct piece *piece)
{
    const struct extension *extension = &piece->extension;

    return json_pack("{si si ss so?}", "start", piece->start, "size", piece->size, "location",
                     locate(call, piece->at), "extension",
                     extension->kind
                         ? json_pack("{ss si ss?}", "kind", extension_names[extension->kind],
                                     "bits", 8 * extension->size, "rule", id_of(extension->rule))
                         : NULL);
}

static json_t *value_to_json(const struct explanation *explanation, unsigned value)
{
    const struct call *call = explanation->call;
    const struct arg *arg = &call->args[value];
    json_t *rules = json_array(), *pieces = json_array();
    json_t *seen = explanation->n_traces ? json_array() : NULL;

    for (unsigned i = 0; i < arg->trail.count; i++)
        json_array_append_new(rules, json_string(arg->trail.rules[i]->id));
    for (unsigned i = 0; i < arg->n_pieces; i++)
        json_array_append_new(pieces, piece_to_json(call, &arg->pieces[i]));
    for (unsigned i = 0; i < explanation->n_traces; i++) {
        const char *const *locations = observed(&explanation->traces[i], value);

        if (locations)
            json_array_append_new(seen, json_pack("{ss so so}", "traced_in", reader_of(call, value),
                                                  "toolchain",
                                                  json_text(explanation->toolchains[i].label),
                                                  "locations", list_of_texts(locations)));
    }
    return json_pack("{so si si so so ss? so so*}", "declaration",
                     json_text(explanation->values.items[value].declaration), "size",
                     arg->declared->size, "align", arg->declared->align, "locations",
                     list_of_texts(arg_locations(arg)), "rules", rules, "unspecified",
                     id_of(silence_of(call, value)), "pieces", pieces, "observed", seen);
}

static json_t *explanation_to_json(const struct explanation *explanation)
{
    const struct declared *function = explanation->function;
    const struct call *call = explanation->call;
    json_t *parameters = json_array(), *duties = json_array();

    for (unsigned i = 0; i < call->n_params; i++)
        json_array_append_new(parameters, value_to_json(explanation, i));
    for (unsigned i = 0; i < call->n_duties; i++) {
        const struct duty *duty = &call->duties[i];

        json_array_append_new(duties, json_pack("{ss ss si si ss}", "side",
                                                duty->on_return ? "callee" : "caller", "location",
                                                locate(call, duty->at), "min", duty->min, "max",
                                                duty->max, "rule", duty->rule->id));
    }
    return json_pack(
        "{so ss so si so so so ss? si si si so}", "name", json_text(function->name), "target",
        call->target->name, "file", json_text(function->file), "line", function->line, "parameters",
        parameters, "result", value_to_json(explanation, call->n_params), "duties", duties,
        "returned_pointer", call->returns_pointer ? locate(call, call->returned_pointer) : NULL,
        "stack_size", call->stack_size, "stack_align", call->stack_align, "callee_pops",
        call->callee_pops, "signature", signature_to_json(call->signature));
}

struct listing {
    json_t *functions, *skipped; /* NULL if it is printed as text */
    unsigned n_explained, n_skipped;
    const char *first_skip;
};

static void skip(struct arena *arena, struct listing *listing, const struct target *target,
                 const struct declared *function)
{
    const char *line =
        arena_printf(arena, "%s:%u: skipped %s on %s: %s", function->file, function->line,
                     function->name, target->name, function->skip_reason);

    if (!listing->n_skipped++)
        listing->first_skip = line;
    if (listing->skipped)
        json_array_append_new(listing->skipped, skipped_to_json(target, function));
    else
        printf("%s%s\n", listing->n_skipped == 1 && listing->n_explained ? "\n" : "", line);
}

/* Toolchains that read a function differently each get their own explanation of it. */
static bool explain_variant(struct listing *listing, const struct interface *interface,
                            const struct declared *function, const struct variant *variant,
                            GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct bench *bench = interface->bench;
    unsigned options = bench ? bench->toolchains[g_bit_nth_lsf(variant->parties, -1)].options : 0;
    struct explanation explanation = {
        .function = function,
        .values = variant->values,
        .call = classify(arena, interface->target, options, variant->signature, NULL),
        .toolchains = bench ? bench->toolchains : NULL,
        .n_traces = bench ? bench->n_toolchains : 0,
    };

    if (bench && !(explanation.traces =
                       trace_signature(bench, arena, variant->signature, variant->parties, error)))
        return false;
    if (listing->functions) {
        json_array_append_new(listing->functions, explanation_to_json(&explanation));
    } else {
        if (listing->n_explained)
            putchar('\n');
        explanation_print(&explanation);
    }
    listing->n_explained++;
    return true;
}

/* A callback is explained only if it is asked for by name. */
static bool is_wanted(const struct scope *scope, const struct declared *entry)
{
    if (entry->kind == DECLARED_CALLBACK)
        return words_have_pattern_for_name(scope->functions, entry->name) &&
               !strchr(entry->name, '(');
    return entry->kind == DECLARED_FUNCTION || entry->kind == DECLARED_CALL ||
           entry->kind == DECLARED_TEXT;
}

/* Toolchains that only spell its types differently have variants with the same parties. */
static bool repeats_earlier(const struct declared *entry, unsigned index)
{
    for (unsigned i = 0; entry->kind != DECLARED_CALL && i < index; i++)
        if (entry->variants[i].parties == entry->variants[index].parties)
            return true;
    return false;
}

static bool explain_interface(struct listing *listing, const struct scope *scope,
                              const struct interface *interface, GError **error)
{
    for (unsigned i = 0; i < interface->n_entries; i++) {
        const struct declared *entry = interface->entries[i];

        for (unsigned k = 0; is_wanted(scope, entry) && k < entry->n_variants; k++)
            if (!repeats_earlier(entry, k) &&
                !explain_variant(listing, interface, entry, &entry->variants[k], error))
                return false;
    }
    return true;
}

static int explain_all(const struct options *options, const struct interface *interfaces,
                       unsigned count, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    json_auto_t *json = json_pack("{si s[] s[]}", "format", 1, "functions", "skipped");
    struct listing listing = {.functions =
                                  options->json ? json_object_get(json, "functions") : NULL,
                              .skipped = options->json ? json_object_get(json, "skipped") : NULL};
    const char *refusal = NULL;

    for (const struct interface *each = interfaces; each < interfaces + count; each++)
        if (!explain_interface(&listing, &options->scope, each, error))
            return EXIT_INCOMPLETE;
    for (const struct interface *each = interfaces; each < interfaces + count; each++) {
        for (unsigned i = 0; i < each->n_entries; i++)
            if (each->entries[i]->skip_reason && is_wanted(&options->scope, each->entries[i]))
                skip(arena, &listing, each->target, each->entries[i]);
        if (!refusal && each->refusals.count)
            refusal = each->refusals.items[0];
    }
    if (options->json)
        print_json(json);
    if (refusal)
        return refuse(error, "%s", refusal);
    if (listing.n_explained)
        return EXIT_CLEAN;
    return listing.n_skipped
               ? refuse(error, "no function could be explained; %s", listing.first_skip)
               : refuse(error, "the input declares no function; --function can name a callback");
}

static int explain(const struct options *options, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    g_autoptr(GPtrArray) benches = NULL;
    struct selection selection = options->selection;
    struct interface *interfaces;
    struct units units;

    if (!units_gather(arena, &options->scope, &units, error) ||
        !selection_for_units(arena, &units, &selection, error) ||
        (selection.compilers ? !(benches = benches_open(&selection, error))
                             : !choose_targets(&selection, targets, error)) ||
        !(interfaces = read_interfaces(arena, options, &units, benches, targets, error)))
        return EXIT_USAGE;
    return explain_all(options, interfaces, benches ? benches->len : targets->len, error);
}

const struct cli_command explain_command = {
    .name = "explain",
    .summary = "Show where a header's functions take their arguments, and by which rules",
    .description =
        "Shows where the ABI document puts each argument and result, and cites its rules.\n"
        "Without --target it explains for this machine. It needs no compiler, but with\n"
        "--cc it also shows where each one really puts the values.\n"
        "\n"
        "  echo 'double f(int a, long long b);' | abide explain - --target arm-aapcs\n"
        "  abide explain /usr/include/stdio.h --function printf --varargs 'float, char'",
    .takes = TAKES_TARGET | TAKES_CC | TAKES_HEADER,
    .run = explain,
};
