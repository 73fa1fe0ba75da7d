/* From --target and --cc to benches: which targets run, and which compilers serve each. */
#include "base/words.h"
#include "harness/named.h"
#include "harness/toolchain/discover.h"
#include "targets/portable/portable.h"
#include "targets/portable/triple.h"
#include "targets/registry.h"

static void add_once(GPtrArray *targets, const struct target *target)
{
    if (!g_ptr_array_find(targets, target, NULL))
        g_ptr_array_add(targets, (void *)target);
}

bool targets_find(const char *const *names, GPtrArray *targets, GError **error)
{
    for (; names && *names; names++) {
        const struct target *target = target_find(*names, error);

        if (!target)
            return false;
        add_once(targets, target);
    }
    return true;
}

GPtrArray *targets_named(const char *const *names, GError **error)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new();

    for (const struct target *const *target = all_targets; !names && *target; target++)
        add_once(targets, *target);
    return targets_find(names, targets, error) ? g_steal_pointer(&targets) : NULL;
}

static gboolean same_words(const void *first, const void *second)
{
    const struct compiler *a = first, *b = second;

    return a->named == b->named &&
           g_strv_equal(WORDS(a->toolchain.command), WORDS(b->toolchain.command)) &&
           g_strv_equal(WORDS(a->toolchain.flags), WORDS(b->toolchain.flags));
}

/* A report is UTF-8, and knows a toolchain by its label. */
static gboolean same_in_a_report(const void *first, const void *second)
{
    g_autofree char *a = g_utf8_make_valid(((const struct compiler *)first)->toolchain.label, -1);
    g_autofree char *b = g_utf8_make_valid(((const struct compiler *)second)->toolchain.label, -1);

    return g_str_equal(a, b);
}

/* Such a toolchain is left out of the run, so it need not even be installed. */
static bool is_for_other_targets(const struct named_toolchain *named, const GPtrArray *targets)
{
    for (unsigned i = 0; named->targets && i < targets->len; i++)
        if (g_strv_contains(named->targets, ((const struct target *)targets->pdata[i])->name))
            return false;
    return named->targets && targets->len;
}

bool compilers_find(const struct selection *selection, GPtrArray *compilers, GError **error)
{
    unsigned timeout = selection->timeout ? selection->timeout : DEFAULT_TIMEOUT;
    g_autoptr(GPtrArray) targets = g_ptr_array_new();

    if (!targets_find(selection->targets, targets, error))
        return false;
    for (const char *const *label = selection->compilers; label && *label; label++) {
        const struct named_toolchain *named = named_find(selection, *label);

        if (named && selection->is_from_file && is_for_other_targets(named, targets))
            continue;

        g_autoptr(Compiler) compiler = named ? named_compiler_new(named, *label, timeout, error)
                                             : compiler_new(*label, timeout, error);

        if (!compiler)
            return false;
        compiler->is_exact = selection->is_exact;
        if (g_ptr_array_find_with_equal_func(compilers, compiler, same_words, NULL))
            continue;
        if (g_ptr_array_find_with_equal_func(compilers, compiler, same_in_a_report, NULL))
            return fail(error, ERROR_INPUT,
                        "'%s' differs from another --cc only in bytes that are not UTF-8; put one "
                        "of them in a script",
                        *label);
        g_ptr_array_add(compilers, g_steal_pointer(&compiler));
    }
    return true;
}

static bool meets_any(const struct compiler *compiler, const GPtrArray *targets)
{
    for (unsigned i = 0; i < targets->len; i++)
        if (identity_meets(&compiler->identity, targets->pdata[i]))
            return true;
    return false;
}

/* The targets of the compilers that have their own, or else of those that could take any. */
static bool infer_targets(const GPtrArray *compilers, GPtrArray *targets, GError **error)
{
    for (unsigned retargetable = 0; retargetable < 2 && !targets->len; retargetable++) {
        for (unsigned i = 0; i < compilers->len; i++) {
            const struct compiler *compiler = compilers->pdata[i];
            const char *const *listed = compiler->named ? compiler->named->targets : NULL;

            if (!targets_find(listed, targets, error))
                return false;
            /* Compilers that differ only in the size of an enum share a target, to show that. */
            if (listed || compiler->retargetable != retargetable ||
                (!retargetable && meets_any(compiler, targets)))
                continue;

            const struct target *target;

            if (!compiler_own_target(compiler, &target, error))
                return false;
            if (!target)
                return fail(error, ERROR_INPUT,
                            "the compiler '%s' builds for no target that abide knows; choose one "
                            "from `abide targets` with --target",
                            compiler->toolchain.label);
            add_once(targets, target);
        }
    }
    return true;
}

/* A compiler set to the wrong ABI for every target is still tested, so that it can be blamed. */
bool compiler_serves(const struct compiler *compiler, const struct target *target,
                     const GPtrArray *targets)
{
    if (compiler->named && compiler->named->targets)
        return g_strv_contains(compiler->named->targets, target->name);
    if (compiler->retargetable || identity_meets(&compiler->identity, target))
        return true;
    /* Of a compiler that cannot name its triple, only its objects tell. */
    if (target->is_pairs_only)
        return compiler->triple ? triples_share_architecture(compiler->triple, target->name)
                                : !identity_target(&compiler->identity);
    /* A campaign file's toolchain gets the same targets whichever part of the campaign runs. */
    return !compiler->named && !meets_any(compiler, targets) &&
           identity_has_machine(&compiler->identity, target);
}

static bool check_compiler_is_used(const struct compiler *compiler, const GPtrArray *targets,
                                   GError **error)
{
    const struct target *own = identity_target(&compiler->identity);
    const char *name = own ? own->name : compiler->triple;

    for (unsigned i = 0; i < targets->len; i++)
        if (compiler_serves(compiler, targets->pdata[i], targets))
            return true;
    if (compiler->named)
        return fail(error, ERROR_INPUT,
                    "%s: '%s' is for none of the targets (it builds for %s); change them, or list "
                    "its own under 'targets'",
                    compiler->named->place, compiler->toolchain.label,
                    name ? name : "an unknown one");
    return fail(error, ERROR_INPUT,
                "the compiler '%s' (%s) builds for %s, not for %s; change --cc or --target",
                compiler->toolchain.label, compiler->toolchain.version,
                name ? name : "an unknown target",
                targets->len == 1 ? ((const struct target *)targets->pdata[0])->name
                                  : "any of the targets");
}

static bool add_named(struct bench *bench, const GPtrArray *compilers, const GPtrArray *targets,
                      GError **error)
{
    for (unsigned i = 0; i < compilers->len; i++)
        if (compiler_serves(compilers->pdata[i], bench->target, targets) &&
            !bench_add_compiler(bench, compilers->pdata[i], error))
            return false;
    return bench->n_toolchains ||
           fail(error, ERROR_INPUT,
                "none of the compilers builds for %s; add one with --cc, or leave the target out",
                bench->target->name);
}

static bool add_defaults(struct bench *bench, GError **error)
{
    g_auto(GStrv) labels = default_compilers(bench->target);
    const char *gcc;

    if (!tool_require(bench->target, TOOL_GCC, &gcc, error))
        return false;
    for (char **label = labels; *label; label++) {
        GError *problem = NULL;
        /* clang has no back end for some of the architectures that GCC has. */
        bool is_optional = bench->target->is_pairs_only && !g_str_has_prefix(*label, gcc);

        if (!bench_add(bench, *label, is_optional ? &problem : error) &&
            !(is_optional && refusal_is_answer(problem, error)))
            return false;
    }
    return true;
}

bool target_is_ready(const struct target *target, GError **error)
{
    g_autoptr(Bench) bench = bench_new(target, 0, NULL, error);
    const char *gcc;

    return bench && tool_require(target, TOOL_GCC, &gcc, error) && bench_can_run(bench, error);
}

/* If there are none, the error says what the host's own target lacks. */
static bool find_installed_targets(GPtrArray *targets, GError **error)
{
    const struct target *nearest = host_target() ? host_target() : all_targets[0];

    for (const struct target *const *target = all_targets; *target; target++) {
        g_autoptr(GError) problem = NULL;

        if (!(*target)->tools.only_by_name && target_is_ready(*target, &problem))
            add_once(targets, *target);
        /* Only an absent tool excuses a target. Otherwise a run could pass without it. */
        if (problem && !g_error_matches(problem, ABIDE_ERROR, ERROR_ABSENT)) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return false;
        }
    }
    if (targets->len)
        return true;
    add_once(targets, nearest);
    return target_is_ready(nearest, error);
}

GPtrArray *benches_open(const struct selection *selection, GError **error)
{
    g_autoptr(GPtrArray) benches = g_ptr_array_new_with_free_func((GDestroyNotify)bench_free);
    g_autoptr(GPtrArray) compilers = g_ptr_array_new_with_free_func((GDestroyNotify)compiler_free);
    g_autoptr(GPtrArray) targets = g_ptr_array_new();

    if (!targets_find(selection->targets, targets, error) ||
        !compilers_find(selection, compilers, error))
        return NULL;
    if (!targets->len && !(compilers->len ? infer_targets(compilers, targets, error)
                                          : find_installed_targets(targets, error)))
        return NULL;

    bool is_part = selection->is_from_file && selection->targets != selection->campaign_targets;

    for (unsigned i = 0; !is_part && i < compilers->len; i++)
        if (!check_compiler_is_used(compilers->pdata[i], targets, error))
            return NULL;
    for (unsigned i = 0; i < targets->len; i++) {
        struct bench *bench =
            bench_new(targets->pdata[i], selection->timeout, selection->exchange, error);

        if (!bench)
            return NULL;
        g_ptr_array_add(benches, bench);
        bench->vector_length = selection->vector_length;
        if (!(selection->compilers ? add_named(bench, compilers, targets, error)
                                   : add_defaults(bench, error)) ||
            !bench_can_run(bench, error))
            return NULL;
    }
    return g_steal_pointer(&benches);
}
