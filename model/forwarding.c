#include "model/forwarding.h"

#include "model/swift.h"

#define PARAM_MARKS (MARKED(ADDED) | MARKED(DROPPED) | MARKED(MOVED))
#define FUNCTION_MARKS (MARKED(TAIL_CALL) | MARKED(MUSTTAIL))

static unsigned list_without(const struct signature *signature, mark_set left_out, int *values)
{
    unsigned count = 0;

    for (unsigned i = 0; i < signature->n_params; i++)
        if (!(signature->params[i].marks & left_out))
            values[count++] = (int)i;
    return count;
}

static struct view view_of(struct arena *arena, const struct signature *signature, int *values,
                           unsigned count)
{
    struct signature *view = arena_copy(arena, signature, sizeof *signature);
    struct param *params = ARENA_NEW(arena, struct param, count);

    for (unsigned i = 0; i < count; i++) {
        params[i] = signature->params[values[i]];
        params[i].marks &= ~PARAM_MARKS;
    }
    values[count] = (int)signature->n_params;
    view->params = params;
    view->n_params = count;
    view->variadic &= count == signature->n_params;
    view->n_named = view->variadic ? signature->n_named : count;
    view->marks &= ~FUNCTION_MARKS;
    return (struct view){view, values};
}

static struct view view_without(struct arena *arena, const struct signature *signature,
                                mark_set left_out)
{
    int *values = ARENA_NEW(arena, int, signature->n_params + 1);

    return view_of(arena, signature, values, list_without(signature, left_out, values));
}

struct view view_called(struct arena *arena, const struct signature *signature)
{
    return view_without(arena, signature, MARKED(ADDED));
}

struct view view_defined(struct arena *arena, const struct signature *signature)
{
    return view_without(arena, signature, MARKED(ADDED) | MARKED(UNDECLARED));
}

struct view view_onward(struct arena *arena, const struct signature *signature)
{
    int *values = ARENA_NEW(arena, int, signature->n_params + 1), *previous = NULL;
    unsigned count =
        signature->marks & MARKED(TAIL_CALL) ? list_without(signature, MARKED(DROPPED), values) : 0;

    for (int *value = values; value < values + count; value++) {
        int moved = *value;

        if (!(signature->params[moved].marks & MARKED(MOVED)))
            continue;
        if (previous) {
            *value = *previous;
            *previous = moved;
        }
        previous = value;
    }
    return view_of(arena, signature, values, count);
}

const char *tail_call_problem(const struct signature *signature)
{
    if (!(signature->marks & MARKED(TAIL_CALL)))
        return signature->marks & FUNCTION_MARKS ||
                       signature_find(signature, PARAM_MARKS) < signature->n_params
                   ? "these marks need a tail call"
                   : NULL;
    if (signature->variadic || signature->marks & ~FUNCTION_MARKS)
        return "a tail call goes with neither `...` nor another mechanism";
    for (unsigned i = 0; i < signature->n_params; i++) {
        mark_set marks = signature->params[i].marks;

        if (marks & MARKED(DROPPED) && marks & (MARKED(ADDED) | MARKED(MOVED)))
            return "a parameter that is not passed on is neither added nor moved";
        if (marks & PARAM_MARKS && marks & (MARKED(SWIFT_ERROR) | MARKED(SWIFT_INDIRECT)))
            return "a Swift error or indirect result is passed on as it is";
    }

    g_autoptr(Arena) arena = arena_new();
    const struct signature *called = view_called(arena, signature).signature;
    const struct signature *onward = view_onward(arena, signature).signature;

    if (signature->marks & MARKED(MUSTTAIL) && !signature_equal(called, onward))
        return "musttail needs two functions of the same type";
    return swift_problem(called) ? swift_problem(called) : swift_problem(onward);
}
