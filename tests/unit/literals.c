#include "tests/unit/literals.h"

#include "model/validate.h"
#include "targets/registry.h"

struct call *call_on(struct arena *arena, const char *target, const struct signature *signature)
{
    const char *problem = signature_problem(signature);
    struct call *call =
        problem ? NULL : classify(arena, target_find(target, NULL), 0, signature, &problem);

    g_assert_cmpstr(problem, ==, NULL);
    return call;
}
