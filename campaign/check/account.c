#include "campaign/check/account.h"

#include "base/markup.h"
#include "findings/report/gaps.h"
#include "findings/report/tally.h"

/* Of a declaration's fates on several targets, the latest in this list is the run's. */
enum fate { NOT_RUN, EXCLUDED, TESTED, TESTED_IN_PART, SKIPPED, FATE_COUNT };

struct account {
    struct arena *arena;
    GHashTable *fates[DECLARED_KIND_COUNT]; /* by the entries' keys */
    json_t *skipped, *notes, *passed_over;
    unsigned n_refusals;
};

json_t *skipped_to_json(const struct target *target, const struct declared *entry)
{
    return json_pack("{so ss ss so si so}", "name", json_text(entry->name), "kind",
                     declaration_kind_name(entry->kind), "target", target->name, "file",
                     json_text(entry->file), "line", entry->line, "reason",
                     json_text(entry->skip_reason));
}

/* A test that every toolchain skipped leaves its declarations as untested as unread ones. */
static enum fate fate_of_test(struct arena *arena, json_t *tally, const char **reason)
{
    struct texts reasons = {0};

    FOR_EACH_MEMBER (label, why, json_object_get(tally, "skipped"))
        texts_add(arena, &reasons, arena_printf(arena, "'%s' %s", label, json_string_value(why)));
    *reason = texts_join(arena, reasons, ", ");
    if (number_in(tally, "judged"))
        return reasons.count ? TESTED_IN_PART : TESTED;
    return reasons.count ? SKIPPED : NOT_RUN;
}

/* The campaign counted by the tests' numbers. The report gives the same by name. */
static enum fate *fates_by_tests(struct arena *arena, const struct work *work, json_t *target)
{
    const struct interface *interface = work->interface;
    enum fate *fates = ARENA_NEW(arena, enum fate, interface->n_entries);
    json_t *by_name = json_object();

    for (unsigned i = 0; i < interface->n_entries; i++)
        fates[i] = interface->entries[i]->is_excluded ? EXCLUDED : TESTED;
    for (const struct shared_test *test = work->tests; test < work->tests + work->count; test++) {
        json_t *tally = json_object_get(json_object_get(target, "functions"), test->supplied.name);
        const char *reason;
        enum fate fate = fate_of_test(arena, tally, &reason);

        for (unsigned i = 0; i < test->n_sharers; i++) {
            struct declared *entry = test->sharers[i].entry;
            enum fate *own = &fates[entry->number];

            if (tally && !test->is_of_layout)
                tally_add(object_in(by_name, text_valid(arena, entry->name)), tally);
            if (fate == SKIPPED && !entry->skip_reason)
                entry->skip_reason = reason;
            *own = fate == NOT_RUN || *own == NOT_RUN ? NOT_RUN : MAX(*own, fate);
        }
    }
    json_object_set_new(target, "functions", by_name);
    return fates;
}

static void add_note(const struct account *account, const char *target, const char *text)
{
    json_array_append_new(account->notes,
                          json_pack("{ss so}", "target", target, "text", json_text(text)));
}

static void add_notes(struct account *account, const struct interface *interface, json_t *gaps)
{
    const char *target = interface->target->name;
    struct texts files = interface->without_library;

    for (unsigned i = 0; i < interface->refusals.count; i++, account->n_refusals++)
        gap_add(gaps, GAP_INPUT, "%s", interface->refusals.items[i]);
    for (unsigned i = 0; i < interface->notes.count; i++)
        add_note(account, target, interface->notes.items[i]);
    if (!files.count)
        return;
    json_array_append_new(account->passed_over, json_string(target));
    add_note(
        account, target,
        arena_printf(
            account->arena,
            "passed over for %s%s: no toolchain has a C library with the headers that it includes",
            files.items[0],
            files.count > 1 ? arena_printf(account->arena, " and %u more", files.count - 1) : ""));
}

static void add_entries(const struct account *account, const struct work *work, json_t *target)
{
    const struct interface *interface = work->interface;
    const enum fate *fates = fates_by_tests(account->arena, work, target);

    for (unsigned i = 0; i < interface->n_entries; i++) {
        const struct declared *entry = interface->entries[i];
        GHashTable *of_kind = account->fates[entry->kind];
        unsigned fate = entry->skip_reason ? SKIPPED : fates[i];

        if (entry->skip_reason)
            json_array_append_new(account->skipped, skipped_to_json(interface->target, entry));
        if (entry->skip_reason || entry->kind != DECLARED_TYPEDEF)
            g_hash_table_insert(of_kind, (void *)entry->key,
                                GUINT_TO_POINTER(MAX(fate, GPOINTER_TO_UINT(g_hash_table_lookup(
                                                               of_kind, entry->key)))));
    }
}

static void add_files(const struct account *account, const struct units *units,
                      const struct target *target)
{
    for (unsigned i = 0; i < units->unread.count; i++) {
        const char *path = units->unread.items[i];
        struct declared file = {DECLARED_TEXT, path, path, 1,
                                .skip_reason = "abide reads neither Objective-C++ nor C++ modules"};

        json_array_append_new(account->skipped, skipped_to_json(target, &file));
        g_hash_table_insert(account->fates[DECLARED_TEXT], (void *)path, GUINT_TO_POINTER(SKIPPED));
    }
    if (units->code_flags.count)
        add_note(account, target->name,
                 arena_printf(account->arena,
                              "the project also has flags that count only if --cc has them: %s",
                              texts_join(account->arena, units->code_flags, " ")));
}

static json_t *counts_of(const struct account *account, const struct units *units)
{
    static const char *const names[] = {"functions", "callbacks", "calls", "types"};
    json_t *counts = json_object();
    json_int_t totals[FATE_COUNT] = {[EXCLUDED] = units->n_excluded};

    for (unsigned kind = 0; kind < DECLARED_KIND_COUNT; kind++) {
        g_autoptr(GList) fates = g_hash_table_get_values(account->fates[kind]);
        json_int_t before = totals[TESTED] + totals[TESTED_IN_PART];

        for (const GList *each = fates; each; each = each->next)
            totals[GPOINTER_TO_UINT(each->data)]++;
        if (kind < G_N_ELEMENTS(names))
            count_in(counts, names[kind], totals[TESTED] + totals[TESTED_IN_PART] - before);
    }
    json_object_update_new(counts,
                           json_pack("{sI sI sI sI si sO}", "skipped", totals[SKIPPED], "excluded",
                                     totals[EXCLUDED], "not_run", totals[NOT_RUN], "in_part",
                                     totals[TESTED_IN_PART], "refusals", account->n_refusals,
                                     "passed_over", account->passed_over));
    return counts;
}

void account_for(const struct units *units, const struct work *works, unsigned count,
                 struct report *report, json_t *gaps)
{
    g_autoptr(Arena) arena = arena_new();
    json_auto_t *passed_over = json_array();
    struct account account = {arena, .skipped = json_array(), json_array(), passed_over};
    json_t *targets = json_object_get(report->json, "targets");
    size_t n_run = 0;

    for (unsigned kind = 0; kind < DECLARED_KIND_COUNT; kind++)
        account.fates[kind] = g_hash_table_new(g_str_hash, g_str_equal);
    for (const struct work *work = works; work < works + count; work++) {
        add_notes(&account, work->interface, gaps);
        if (work->interface->is_passed_over)
            continue;
        if (!n_run)
            add_files(&account, units, work->interface->target);
        add_entries(&account, work, json_array_get(targets, n_run++));
    }

    json_t *counts = counts_of(&account, units);

    if (json_array_size(account.skipped))
        gap_add(gaps, GAP_INPUT,
                "abide cannot test %lld of the declarations, such as %s; leave them out with "
                "--exclude",
                number_in(counts, "skipped"), text_in(json_array_get(account.skipped, 0), "name"));
    json_object_update_new(report->json, json_pack("{so so so}", "interface", counts, "skipped",
                                                   account.skipped, "notes", account.notes));
    for (unsigned kind = 0; kind < DECLARED_KIND_COUNT; kind++)
        g_hash_table_unref(account.fates[kind]);
}
