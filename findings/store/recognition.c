#include "findings/store/recognition.h"

#include "base/embedded.h"
#include "findings/store/catalog.h"
#include "findings/store/known.h"
#include "harness/toolchain/driver.h"

struct findings catalog_records(const char *corpus)
{
    static GMutex mutex;
    static GData *parsed;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    struct known *known = g_datalist_get_data(&parsed, corpus);

    if (!known) {
        g_autofree char *path = g_strconcat(corpus, "/known.yaml", NULL);
        g_autoptr(GError) error = NULL;

        known = known_parse(path, embedded_text(path), &error);
        g_assert_no_error(error);
        g_datalist_set_data(&parsed, corpus, known);
    }
    return known_entries(known);
}

/* An id is shared by any bug at the same place, so the compiler must also do the same there. */
static bool is_same_fault(const struct finding *record, const struct finding *finding,
                          const char *toolchain)
{
    const struct observed *is = observed_in(finding, toolchain);

    if (!g_str_equal(record->id, finding->id))
        return false;
    if (g_str_equal(record->how, finding->how) || g_str_equal(record->cause, finding->cause))
        return true;
    for (unsigned i = 0; is && i < record->n_observed; i++)
        if (g_str_equal(record->declaration, finding->declaration) &&
            texts_include(record->observed[i].faults, is->faults))
            return true;
    return false;
}

/* A further id of a cause matches too, unless the catalog has several bugs under that cause. */
static const struct catalog_entry *entry_for(const struct finding *finding,
                                             const struct toolchain *toolchain)
{
    struct corpora corpora = corpora_of(toolchain->driver->name);
    const struct catalog_entry *by_cause = NULL;
    bool is_ambiguous = false;

    for (unsigned folder = 0; folder < corpora.count; folder++) {
        struct findings records = catalog_records(corpora.folders[folder]);

        for (unsigned i = 0; i < records.count; i++) {
            const struct finding *record = records.items[i];
            bool is_same = is_same_fault(record, finding, toolchain->label);
            const struct catalog_entry *entry =
                is_same || g_str_equal(record->cause, finding->cause)
                    ? catalog_find(record->id, toolchain->driver->name)
                    : NULL;

            if (entry && is_same)
                return entry;
            is_ambiguous |= entry && by_cause && entry != by_cause;
            by_cause = entry ? entry : by_cause;
        }
    }
    return is_ambiguous ? NULL : by_cause;
}

void catalog_mark(const struct examination *examination, struct finding *finding)
{
    const struct bench *bench = examination->batch->bench;
    const struct catalog_entry *first = NULL;

    /* A violation in a compiler that the catalog lacks is news. A disagreement may be one's bug. */
    for (unsigned party = 0; party < bench->n_toolchains; party++) {
        if (!(examination->affected & PARTY(party)))
            continue;

        const struct catalog_entry *entry = entry_for(finding, &bench->toolchains[party]);

        if (!entry && finding->kind != DISAGREEMENT)
            return;
        first = first ? first : entry;
    }
    if (first) {
        finding->catalog = (struct catalog_match){first->name, first->link, first->status};
        finding->own_cause = finding->cause;
        finding->cause = first->name;
    }
}
