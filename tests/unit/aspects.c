#include "tests/unit/aspects.h"

#include <string.h>

#include "oracle/target.h"

#define SAY(...) g_string_append_printf(text, __VA_ARGS__)

const char *short_id(const struct rule *rule)
{
    return rule ? strchr(rule->id, '/') + 1 : "custom";
}

static const char *name_of(const struct call *call, struct location at)
{
    return location_name(call->arena, call->target, at);
}

static void say_piece(GString *text, const struct call *call, const struct piece *piece)
{
    static const char *const extensions[] = {"", "zero", "sign", "ones"};
    static const char *const formats[] = {"", "half", "brain", "single", "double", "extended"};

    SAY("%u-%u %s", piece->start, piece->start + piece->size - 1, name_of(call, piece->at));
    if (piece->at.reg != ON_STACK && piece->at.offset)
        SAY("+%u", piece->at.offset);
    if (piece->extension.kind)
        SAY(" %s %u %s", extensions[piece->extension.kind], piece->extension.size,
            short_id(piece->extension.rule));
    if (piece->held_as)
        SAY(" %s as %s", formats[piece->format], formats[piece->held_as]);
    SAY("%s", piece->duplicate ? " again" : "");
}

static void say_bytes(GString *text, const struct arg *arg)
{
    SAY("%s%s", call_specifies(arg->call, (unsigned)(arg - arg->call->args)) ? "" : "? ",
        arg->is_absent ? "absent" : "");
    if (arg->indirect)
        SAY("*%s align %u", name_of(arg->call, arg->pointer), arg->pointee_align);
    if (arg->strict_align)
        SAY(" strictly %u", arg->strict_align);
    for (unsigned i = 0; i < arg->n_pieces; i++) {
        SAY("%s", i ? ", " : "");
        say_piece(text, arg->call, &arg->pieces[i]);
    }
}

static void say_offsets(GString *text, const struct layout *layout)
{
    for (unsigned i = 0; i < layout->type->n_members; i++) {
        unsigned bit = layout->fields[i].bit_offset;

        SAY(bit % 8 ? " %u.%u" : " %u", bit / 8, bit % 8);
    }
}

static bool say_of_value(GString *text, const char *aspect, const struct arg *arg)
{
    if (g_str_equal(aspect, "bytes"))
        say_bytes(text, arg);
    else if (g_str_equal(aspect, "offsets"))
        say_offsets(text, arg->layout);
    else if (g_str_equal(aspect, "trail"))
        for (unsigned i = 0; i < arg->trail.count; i++)
            SAY(" %s", short_id(arg->trail.rules[i]));
    else if (g_str_equal(aspect, "layout"))
        SAY("%s", short_id(arg->declared->rule));
    else if (g_str_equal(aspect, "object"))
        SAY("%s%s", arg->keeps_address ? "pinned" : "",
            arg->callee_destroys ? " callee destroys" : "");
    else
        return false;
    return true;
}

static void say_duties(GString *text, const struct call *call, bool on_return)
{
    for (unsigned i = 0; i < call->n_duties; i++) {
        const struct duty *duty = &call->duties[i];

        if (duty->on_return == on_return)
            SAY("%s%s %u-%u %s", text->len ? ", " : "", name_of(call, duty->at), duty->min,
                duty->max, short_id(duty->rule));
    }
}

static void say_handed_back(GString *text, const struct call *call)
{
    if (call->returns_pointer)
        SAY("address in %s %s", name_of(call, call->returned_pointer),
            short_id(call->returns_pointer));
    for (unsigned i = 0; i < call->n_echoes; i++)
        SAY(" %u %sin %s %s", call->echoes[i].value + 1, call->echoes[i].inverted ? "changed " : "",
            name_of(call, call->echoes[i].at), short_id(call->echoes[i].rule));
}

static void say_stack(GString *text, const struct call *call)
{
    SAY("%u/%u", call->stack_size, call->stack_align);
    if (call->callee_pops)
        SAY(" pops %u", call->callee_pops);
    if (call->pops_unspecified)
        SAY(" pops ?");
    if (call->convention->back_chain)
        SAY(" back chain %u", call->convention->back_chain);
}

static bool say_of_call(GString *text, const char *aspect, const struct call *call)
{
    if (g_str_equal(aspect, "stack"))
        say_stack(text, call);
    else if (g_str_equal(aspect, "caller") || g_str_equal(aspect, "callee"))
        say_duties(text, call, g_str_equal(aspect, "callee"));
    else if (g_str_equal(aspect, "returns"))
        say_handed_back(text, call);
    else if (g_str_equal(aspect, "reuse"))
        SAY("%s", short_id(call->frame_reuse));
    else
        return false;
    return true;
}

char *describe_aspect(const char *aspect, const struct call *call, const struct arg *arg)
{
    GString *text = g_string_new(NULL);

    if (!(arg ? say_of_value(text, aspect, arg) : say_of_call(text, aspect, call)))
        g_error("'%s' is not an aspect of a %s", aspect, arg ? "value" : "call");
    return g_strstrip(g_string_free(text, false));
}
