/* A compiler may refuse musttail where its target cannot keep the promise. */
#include "harness/capabilities/inquiry.h"

static void require(struct inquiry *inquiry, const char *what, const char *result,
                    const char *params, const char *arguments)
{
    g_autofree char *source =
        g_strdup_printf("#if !__has_attribute(musttail)\n#error\n#endif\n"
                        "struct big { int m[30]; };\nextern %s (*next)(%s);\n"
                        "%s hop(%s) { __attribute__((musttail)) return next(%s); }\n",
                        result, params, result, params, arguments);

    if (!inquiry->lacking && inquiry_probe(inquiry, source) == BUILD_REJECTED)
        inquiry->lacking = what;
}

void inquire_tail_call(struct inquiry *inquiry, const struct signature *signature)
{
    if (!(signature->marks & MARKED(MUSTTAIL)))
        return;

    g_autoptr(Arena) arena = arena_new();
    const struct call *call =
        classify(arena, inquiry->bench->target, inquiry->toolchain->options, signature, NULL);

    require(inquiry, "musttail", "int", "int a, int b", "b, a");
    if (call->result->indirect)
        require(inquiry, "musttail with a result in memory", "struct big", "int a", "a");
    for (const struct arg *arg = call->args; arg < call->result; arg++) {
        bool on_stack = arg->n_pieces && arg->pieces[arg->n_pieces - 1].at.reg == ON_STACK;

        if (arg->indirect || (on_stack && type_is_record(arg->layout->type)))
            require(inquiry, "musttail with a record in memory", "int", "struct big a", "a");
        if (on_stack)
            require(inquiry, "musttail with stack arguments", "int",
                    "int a, int b, int c, int d, int e, int f, int g, int h, int i, int j",
                    "j, a, b, c, d, e, f, g, h, i");
    }
}
