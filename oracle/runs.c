/* Which scripts run between which parties. */
#include "model/ipo.h"
#include "oracle/checks.h"
#include "oracle/ir.h"
#include "oracle/judge.h"

struct plan {
    const struct trial *trial;
    const struct call *const *calls;
    unsigned n_parties;
    struct run *runs;
    unsigned n_runs;
};

static void add_run(struct plan *plan, const struct script *script, unsigned caller,
                    unsigned callee)
{
    *ARENA_PUSH(plan->trial->arena, plan->runs, plan->n_runs) =
        (struct run){script, caller, callee, {STOPPED_NOT_RUN, NULL}};
}

/* For each party with this placement, or for all if it is NULL. */
static void add_solo_runs(struct plan *plan, const struct script *script, const struct call *call)
{
    for (unsigned i = 0; (script->n_expectations || script->observes) && i < plan->n_parties; i++)
        if (plan->calls[i] && (!call || plan->calls[i] == call))
            add_run(plan, script, i, i);
}

static void add_oracle_runs(struct plan *plan, const struct call *call, bool is_strict)
{
    for (unsigned set = 0; set < VALUE_SETS; set++) {
        /* The recorder cannot stand in for a function that is called by name. */
        if (!ipo_is_internal(call->signature))
            add_solo_runs(plan, with_unused_bits(caller_script(plan->trial, call, set, is_strict)),
                          call);
        if (call->onward && !call_silence(call) && !is_strict) {
            add_solo_runs(plan, with_unused_bits(forward_script(plan->trial, call, set)), call);
            if (!call->pops_unspecified)
                add_solo_runs(plan, forward_return_script(plan->trial, call, set), call);
        }
        /* The callee check places every argument, so the document must cover them all. */
        if (!call_silence(call))
            add_solo_runs(plan, with_unused_bits(callee_script(plan->trial, call, set, is_strict)),
                          call);

        const struct script *list = is_strict ? NULL : va_list_script(plan->trial, call, set);

        if (list)
            add_solo_runs(plan, list, call);
    }
}

static void add_state_runs(struct plan *plan, const struct call *call)
{
    bool has_caller = !ipo_is_internal(call->signature);

    if (call_is_checked_blindly(call))
        add_solo_runs(plan, blind_callee_script(plan->trial, call), call);
    if (call_silence(call))
        return;
    if (has_caller && !call->pops_unspecified)
        add_solo_runs(plan, overwriting_script(plan->trial, call), call);
    if (!call_is_watched(call, plan->trial->style == STYLE_PRESSURE))
        return;
    if (has_caller)
        add_solo_runs(plan, watched_script(plan->trial, call, CHECK_CALLER), call);
    add_solo_runs(plan, watched_script(plan->trial, call, CHECK_CALLEE), call);
}

static void add_observations(struct plan *plan, const struct call *any)
{
    for (unsigned round = 0; round < OBSERVATION_ROUNDS; round++) {
        const struct script *script = observation_script(plan->trial, any, round);

        if (script)
            add_solo_runs(plan, script, NULL);
    }
}

/* Parties whose options give different placements were told to differ, so they are kept apart. */
static void add_pair_runs(struct plan *plan, const struct call *any, bool of_equals)
{
    for (unsigned set = 0; set < VALUE_SETS; set++) {
        const struct script *script = pair_script(plan->trial, any, set);

        for (unsigned caller = 0; caller < plan->n_parties; caller++)
            for (unsigned callee = 0; callee < plan->n_parties; callee++)
                if (plan->calls[caller] && plan->calls[callee] &&
                    !(plan->calls[caller]->ignored && plan->calls[callee]->ignored) &&
                    (caller == callee || !ipo_is_internal(any->signature)) &&
                    call_equal(plan->calls[caller], plan->calls[callee]) == of_equals)
                    add_run(plan, script, caller, callee);
    }
}

static bool is_first_with_its_call(const struct plan *plan, unsigned party)
{
    for (unsigned i = 0; i < party; i++)
        if (plan->calls[i] == plan->calls[party])
            return false;
    return plan->calls[party] != NULL;
}

struct run *plan_runs(const struct trial *trial, const struct call *const *calls,
                      unsigned n_parties, bool strict, unsigned *n_runs)
{
    struct plan plan = {trial, calls, n_parties, NULL, 0};
    const struct call *any = NULL;

    for (unsigned i = 0; i < n_parties; i++) {
        if (!is_first_with_its_call(&plan, i))
            continue;
        if (!any) {
            any = calls[i];
            add_solo_runs(&plan, layout_script(trial, any), NULL);
        }
        if (calls[i]->ignored || calls[i]->is_unplaced)
            continue;
        add_oracle_runs(&plan, calls[i], false);
        add_state_runs(&plan, calls[i]);
        /* In IR an attribute asks for the bits, so relying on them is no fault. */
        if (strict && !signature_is_ir(trial->signature) && call_has_customs(calls[i]))
            add_oracle_runs(&plan, calls[i], true);
    }
    if (any) {
        add_pair_runs(&plan, any, true);
        add_observations(&plan, any);
    }
    *n_runs = plan.n_runs;
    /*
     * Callers add an offset to this pointer. Adding even zero to NULL is undefined, so never return
     * that.
     */
    return plan.runs ? plan.runs : ARENA_NEW(trial->arena, struct run, 0);
}

void plan_unequal_pairs(const struct trial *trial, const struct call *const *calls,
                        unsigned n_parties, struct run **runs, unsigned *n_runs)
{
    struct plan plan = {trial, calls, n_parties, *runs, *n_runs};
    const struct call *any = NULL;
    bool are_equal = true;

    for (unsigned i = 0; i < n_parties; i++) {
        any = any ? any : calls[i];
        are_equal &= !calls[i] || call_equal(any, calls[i]);
    }
    if (!are_equal)
        add_pair_runs(&plan, any, false);
    *runs = plan.runs;
    *n_runs = plan.n_runs;
}
