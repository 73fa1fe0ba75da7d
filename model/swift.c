/* What clang's attribute reference asks of a function with the Swift attributes. */
#include "model/swift.h"

#include "model/traits.h"

static const char *param_problem(const struct signature *signature, unsigned i)
{
    mark_set marks = signature->params[i].marks, role = marks & SWIFT_ROLES;
    mark_set before = i ? signature->params[i - 1].marks : MARKED(SWIFT_INDIRECT);
    mark_set after = i + 1 < signature->n_params ? signature->params[i + 1].marks : 0;
    bool is_last = i + 1 == signature->n_params;

    if (role & (role - 1))
        return "a parameter takes one Swift attribute at most";
    if (role && !type_equal(signature->params[i].type, type_scalar(SCALAR_POINTER)))
        return "a parameter with a Swift attribute must be a pointer";
    if (role == MARKED(SWIFT_INDIRECT) && !(before & MARKED(SWIFT_INDIRECT)))
        return "swift_indirect_result parameters come first";
    if (role == MARKED(SWIFT_CONTEXT) && !is_last && !(after & MARKED(SWIFT_ERROR)))
        return "only swift_error_result may follow swift_context";
    if (role == MARKED(SWIFT_ERROR) && (!is_last || !(before & MARKED(SWIFT_CONTEXT))))
        return "swift_error_result comes last, after swift_context";
    if (role == MARKED(SWIFT_ERROR) && signature->convention == CONVENTION_SWIFT_ASYNC)
        return "a swiftasynccall function has no swift_error_result";
    if (role == MARKED(SWIFT_ASYNC_CONTEXT) && signature_find(signature, role) != i)
        return "a function has one swift_async_context at most";
    if (marks & MARKED(ERROR_SET) && (role != MARKED(SWIFT_ERROR) || marks & MARKED(UNDECLARED)))
        return "a callee can set only a swift_error_result that it declares";
    /* A swiftasynccall callee pops its arguments, so it has to know of them all. */
    if (marks & MARKED(UNDECLARED) &&
        (!(role & (MARKED(SWIFT_CONTEXT) | MARKED(SWIFT_ERROR))) || signature->marks ||
         signature->convention != CONVENTION_SWIFT || !(is_last || after & MARKED(UNDECLARED))))
        return "only the trailing context and error of swiftcall may be unknown to the callee";
    return NULL;
}

const char *swift_problem(const struct signature *signature)
{
    bool is_swift = convention_traits(signature->convention) & HAS(SWIFT);
    const char *problem = NULL;

    if (!is_swift && signature_find(signature, SWIFT_ROLES) < signature->n_params)
        return "the Swift parameter attributes need swiftcall or swiftasynccall";
    if (signature->convention == CONVENTION_SWIFT_ASYNC && signature->result->kind != TYPE_VOID)
        return "a swiftasynccall function returns void";
    if (is_swift && signature->marks & ~(MARKED(TAIL_CALL) | MARKED(MUSTTAIL)))
        return "a Swift function goes with no other mechanism but a tail call";
    for (unsigned i = 0; !problem && i < signature->n_params; i++)
        problem = param_problem(signature, i);
    return problem;
}
