#include "campaign/replay/table.h"

#include "base/files.h"
#include "base/words.h"
#include "findings/store/known.h"
#include "findings/store/recorded.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/toolchain.h"
#include "targets/registry.h"

struct opening {
    const struct selection *selection;
    unsigned timeout;
    GPtrArray *compilers; /* those named by --cc */
    GPtrArray *targets;
};

static bool stands_for(const struct column *column, const struct recorded_toolchain *recorded)
{
    return labels_equal(column->label, recorded->label) &&
           (!column->recorded || (column->recorded->is_as_given == recorded->is_as_given &&
                                  column->recorded->is_exact == recorded->is_exact));
}

const struct recorded_toolchain *case_recorded(const struct saved_case *saved,
                                               const struct column *column)
{
    for (unsigned i = 0; i < saved->n_toolchains; i++)
        if (stands_for(column, &saved->toolchains[i]))
            return &saved->toolchains[i];
    return NULL;
}

static void table_free(void *data)
{
    struct case_table *table = data;

    if (table->bench)
        bench_free(table->bench);
    arena_free(table->arena);
}

static struct column *add_column(struct case_table *table, const char *label)
{
    struct column *column = ARENA_PUSH(table->arena, table->columns, table->n_columns);

    column->label = arena_strdup(table->arena, label);
    return column;
}

static void mark_absent(struct case_table *table, struct column *column, enum outcome absence,
                        const char *reason)
{
    column->absence = absence;
    column->reason =
        text_excerpt(table->arena, g_strdelimit(arena_strdup(table->arena, reason), "\n", ' '));
}

static void add_to_bench(struct case_table *table, struct column *column,
                         const struct compiler *compiler)
{
    g_autoptr(GError) problem = NULL;

    if (!table->bench)
        table->bench = bench_new(table->target, compiler->timeout, table->exchange, &problem);
    if (table->bench && table->bench->n_toolchains == MAX_TOOLCHAINS)
        mark_absent(
            table, column, OUTCOME_NOT_RUN,
            "the target has too many toolchains; replay fewer cases, or choose some with --cc");
    else if (table->bench && bench_add_compiler(table->bench, compiler, &problem))
        column->party = PARTY(table->bench->n_toolchains - 1);
    else
        mark_absent(table, column,
                    problem->code == ERROR_INPUT ? OUTCOME_UNSUPPORTED : OUTCOME_NOT_RUN,
                    problem->message);
}

static bool is_installed(const char *label)
{
    g_auto(GStrv) words = NULL;

    return g_shell_parse_argv(label, NULL, &words, NULL) && program_is_installed(words[0]);
}

static void add_recorded(struct case_table *table, const struct recorded_toolchain *recorded,
                         unsigned timeout)
{
    const char *label = recorded->label;
    g_autoptr(GError) problem = NULL;

    for (unsigned i = 0; i < table->n_columns; i++)
        if (stands_for(&table->columns[i], recorded))
            return;

    struct column *column = add_column(table, label);
    const char *objection = recorded_objection(table->arena, table->target, label);

    column->recorded = recorded;
    if (objection) {
        mark_absent(table, column, OUTCOME_REFUSED,
                    arena_printf(
                        table->arena,
                        "anyone can edit a case, so abide does not run '%.200s'; if you trust this "
                        "toolchain, name it with --cc",
                        objection));
        return;
    }

    g_autoptr(Compiler) compiler = compiler_new(label, timeout, &problem);

    if (!compiler) {
        mark_absent(table, column,
                    !is_installed(label)           ? OUTCOME_NOT_INSTALLED
                    : problem->code == ERROR_INPUT ? OUTCOME_UNSUPPORTED
                                                   : OUTCOME_NOT_RUN,
                    problem->message);
        return;
    }
    /* It gets the flags with which the case was found. */
    compiler->is_default = !recorded->is_as_given;
    compiler->is_exact = recorded->is_exact;
    add_to_bench(table, column, compiler);
}

static int compare_recorded(const void *a, const void *b)
{
    const struct recorded_toolchain *const *first = a, *const *second = b;
    int order = words_compare(&(*first)->label, &(*second)->label);

    order = order ? order : (*first)->is_as_given - (*second)->is_as_given;
    return order ? order : (*first)->is_exact - (*second)->is_exact;
}

static void open_recorded(struct case_table *table, unsigned timeout)
{
    g_autoptr(GPtrArray) recorded = g_ptr_array_new();

    for (unsigned i = 0; i < table->n_cases; i++)
        for (unsigned t = 0; t < table->cases[i]->n_toolchains; t++)
            g_ptr_array_add(recorded, &table->cases[i]->toolchains[t]);
    g_ptr_array_sort(recorded, compare_recorded);
    for (unsigned i = 0; i < recorded->len; i++)
        if (!i || compare_recorded(&recorded->pdata[i - 1], &recorded->pdata[i]))
            add_recorded(table, recorded->pdata[i], timeout);
}

static void open_table(void *item, void *shared)
{
    struct case_table *table = item;
    const struct opening *opening = shared;

    table->exchange = opening->selection->exchange;
    table->is_named = opening->selection->compilers != NULL;
    if (!table->is_named)
        open_recorded(table, opening->timeout);
    for (unsigned i = 0; i < opening->compilers->len; i++) {
        const struct compiler *compiler = opening->compilers->pdata[i];
        bool serves = compiler_serves(compiler, table->target, opening->targets);

        if (!serves && opening->selection->is_from_file)
            continue;

        struct column *column = add_column(table, compiler->toolchain.label);

        if (serves)
            add_to_bench(table, column, compiler);
        else
            mark_absent(table, column, OUTCOME_UNSUPPORTED, "it builds for another target");
    }
    if (table->bench && !table->bench->n_toolchains)
        g_clear_pointer(&table->bench, bench_free);
}

static struct case_table *table_new(const struct target *target,
                                    const struct saved_case *const *cases, unsigned n_cases)
{
    struct arena *arena = arena_new();
    struct case_table *table = ARENA_NEW(arena, struct case_table, 1);

    *table = (struct case_table){.arena = arena, .target = target};
    for (unsigned i = 0; i < n_cases; i++)
        if (cases[i]->target == target)
            *ARENA_PUSH(arena, table->cases, table->n_cases) = cases[i];
    return table;
}

/* The user asked for this compiler, so a run that never uses it must not look like its pass. */
static bool check_is_used(const GPtrArray *tables, unsigned index, GError **error)
{
    const struct case_table *first = tables->pdata[0];

    for (unsigned i = 0; i < tables->len; i++) {
        const struct column *column =
            &((const struct case_table *)tables->pdata[i])->columns[index];

        if (column->party || column->absence == OUTCOME_NOT_RUN)
            return true;
    }
    return fail(error, ERROR_INPUT, "the compiler '%s' fits none of the cases; on %s, %s",
                first->columns[index].label, first->target->name, first->columns[index].reason);
}

GPtrArray *case_tables_open(const struct saved_case *const *cases, unsigned n_cases,
                            const struct selection *selection, unsigned jobs, GError **error)
{
    g_autoptr(GPtrArray) tables = g_ptr_array_new_with_free_func(table_free);
    g_autoptr(GPtrArray) compilers = g_ptr_array_new_with_free_func((GDestroyNotify)compiler_free);
    g_autoptr(GPtrArray) selected = g_ptr_array_new();
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    struct opening opening = {selection, selection->timeout ? selection->timeout : DEFAULT_TIMEOUT,
                              compilers, targets};

    if (!targets_find(selection->targets, selected, error) ||
        !compilers_find(selection, compilers, error))
        return NULL;

    g_autofree const struct target **met = targets_so_far();

    for (const struct target *const *target = met; *target; target++) {
        struct case_table *table = table_new(*target, cases, n_cases);

        if (!table->n_cases || (selected->len && !g_ptr_array_find(selected, *target, NULL))) {
            table_free(table);
            continue;
        }
        g_ptr_array_add(tables, table);
        g_ptr_array_add(targets, (void *)*target);
    }

    GThreadPool *pool = g_thread_pool_new(open_table, &opening, (int)jobs, false, NULL);

    for (unsigned i = 0; i < tables->len; i++)
        g_thread_pool_push(pool, tables->pdata[i], NULL);
    g_thread_pool_free(pool, false, true); /* waits for them all */
    for (unsigned i = 0; tables->len && !selection->is_from_file && i < compilers->len; i++)
        if (!check_is_used(tables, i, error))
            return NULL;
    return g_steal_pointer(&tables);
}
