/* Has every toolchain read every file, and decides what a refusal means for the run. */
#include "harness/interface/merge.h"

#include "base/words.h"

#include <string.h>

/* Readings are large, so they are made and merged about this many at a time. */
enum { READINGS_AT_ONCE = 32 };

struct job {
    const struct scope *scope;
    const struct unit *unit;
    struct reader reader;
    struct arena *arena;
    struct reading *reading;
    GError *error;
};

struct gathering {
    struct arena *arena;
    const struct interface_request *request;
    struct merger *mergers;
    unsigned count, n_readers; /* of interfaces, and of all their parties */
    GHashTable *covered;       /* the files that are part of a header which every party read */
    const char *first_refusal;
    bool has_read, has_variadic;
};

const char *declaration_kind_name(enum declaration_kind kind)
{
    static const char *const names[DECLARED_KIND_COUNT] = {"function", "callback", "call",
                                                           "type",     "typedef",  "text"};

    return names[kind];
}

static void run_job(void *data, G_GNUC_UNUSED void *unused)
{
    struct job *job = data;

    unit_read(job->arena, job->scope, job->unit, job->reader, job->reading, &job->error);
}

static bool wants_library(const struct gathering *run, const struct reading *reading)
{
    return run->request->may_pass_over && reading->want && reading->want < WANTS_CXX;
}

/* Whether a toolchain finds fault with the text, as with a part that cannot be included alone. */
static bool is_faulted(const struct gathering *run, const struct reading *readings)
{
    bool is_read = false;

    for (const struct reading *each = readings; each < readings + run->n_readers; each++) {
        if (each->refusal ? !wants_library(run, each) && each->want < WANTS_CXX
                          : each->unit.errors_at.count > 0)
            return true;
        is_read |= !each->refusal;
    }
    return !is_read;
}

static void add_refusal(struct gathering *run, struct interface *interface, const struct unit *unit,
                        party_set parties, const struct reading *reading)
{
    const char *package = interface->target->tools.libc_package;
    const char *advice = "";

    if (reading->want == WANTS_HEADER)
        advice = "\nName the folder of a missing header with '-- -I FOLDER'.";
    else if (!reading->want && !unit->is_cxx && !unit->is_source)
        advice = "\nIf it is C++, add '-x c++'.";
    else if (reading->want == WANTS_C_LIBRARY && package)
        advice = arena_printf(run->arena, "\nThe target's C library is in the package %s", package);

    const char *text = interface->bench
                           ? arena_printf(run->arena, "%s cannot read %s for %s:\n  %s%s",
                                          party_phrase(run->arena, interface, parties), unit->path,
                                          interface->target->name, reading->refusal, advice)
                           : arena_strdup(run->arena, reading->refusal);

    texts_add(run->arena, &interface->refusals, text);
    run->first_refusal = run->first_refusal ? run->first_refusal : text;
}

static void add_notes(struct gathering *run, struct interface *interface, const struct unit *unit,
                      unsigned party, const struct reading *reading)
{
    struct arena *arena = run->arena;

    if (reading->borrowed)
        texts_add_once(arena, &interface->notes,
                       arena_printf(arena, "%s has no C library, so it borrowed the headers in %s",
                                    party_phrase(arena, interface, PARTY(party)),
                                    reading->borrowed));
    if (reading->unit.n_templates)
        texts_add_once(
            arena, &interface->notes,
            "a template has no ABI by itself, so only the instances that are used were tested");
    if (reading->objection)
        texts_add(arena, &interface->notes,
                  arena_printf(arena, "%s rejects a part of %s, and read the rest: %s",
                               party_phrase(arena, interface, PARTY(party)), unit->path,
                               reading->objection));
}

/*
 * A target is passed over only for a file that another target reads, and only if none of its own
 * toolchains has what the file includes. `readings` has one for each of its parties.
 */
static void take_readings(struct gathering *run, struct merger *merger, const struct unit *unit,
                          const struct reading *readings, bool is_read_elsewhere)
{
    struct interface *interface = merger->interface;
    unsigned count = count_parties(interface), n_wanting = 0;
    party_set read = 0, followers = 0, of_other_language = 0, told = 0;

    for (unsigned i = 0; i < count; i++) {
        read |= readings[i].refusal ? 0 : PARTY(i);
        n_wanting += wants_library(run, &readings[i]) || readings[i].want == WANTS_C;
    }
    if (n_wanting == count && is_read_elsewhere) {
        texts_add(run->arena, &interface->without_library, unit->path);
        return;
    }
    for (unsigned i = 0; i < count; i++) {
        party_set same = 0;

        if (!readings[i].refusal)
            add_notes(run, interface, unit, i, &readings[i]);
        else if (read && wants_library(run, &readings[i]) && readings[i].want == WANTS_C_LIBRARY)
            followers |= PARTY(i);
        else if ((read && readings[i].want == WANTS_CXX) || readings[i].want == WANTS_C)
            of_other_language |= PARTY(i); /* each test then counts what it lacks */
        for (unsigned k = i; readings[i].refusal && k < count; k++)
            same |= g_strcmp0(readings[i].refusal, readings[k].refusal) ? 0 : PARTY(k);
        if (same && !((told | followers | of_other_language) & PARTY(i)))
            add_refusal(run, interface, unit, same, &readings[i]);
        told |= same;
    }
    if (followers)
        texts_add_once(run->arena, &interface->notes,
                       arena_printf(run->arena, "no C library for %s: tested on what %s read",
                                    party_phrase(run->arena, interface, followers),
                                    party_phrase(run->arena, interface, read)));
    merge_readings(merger, unit, readings, followers | of_other_language);
}

/* Among several files, one without a variadic function need not know the types. */
static bool check_varargs(struct gathering *run, const struct imported_unit *unit, GError **error)
{
    for (const struct imported *each = unit->items; each < unit->items + unit->count; each++) {
        if (!each->signature ||
            !(each->signature->variadic || each->signature->convention == CONVENTION_UNPROTOTYPED))
            continue;
        run->has_variadic = true;
        if (unit->bad_varargs)
            return fail(error, ERROR_INPUT, "%s", unit->bad_varargs);
    }
    return true;
}

static bool take_unit(struct gathering *run, const struct unit *unit,
                      const struct reading *readings, GError **error)
{
    bool is_read = false, covers = !unit->is_source && !is_faulted(run, readings);

    for (const struct reading *each = readings; each < readings + run->n_readers; each++) {
        if (!check_varargs(run, &each->unit, error))
            return false;
        is_read |= !each->refusal;
        for (unsigned i = 0; covers && i < each->unit.files.count; i++)
            g_hash_table_add(run->covered, g_strdup(each->unit.files.items[i]));
    }
    run->has_read |= is_read;
    for (struct merger *merger = run->mergers; merger < run->mergers + run->count; merger++) {
        take_readings(run, merger, unit, readings, is_read);
        readings += count_parties(merger->interface);
        if (merger->interface->n_entries > LIMIT_DECLARATIONS)
            return fail(error, ERROR_INPUT,
                        "the files pass the limit of %d declarations; name a part of them",
                        LIMIT_DECLARATIONS);
    }
    return true;
}

static void start_jobs(const struct gathering *run, GThreadPool *pool, const struct unit *unit,
                       struct job *jobs, struct reading *readings)
{
    for (unsigned i = 0; i < run->count; i++) {
        const struct interface *interface = run->mergers[i].interface;

        for (unsigned party = 0; party < count_parties(interface); party++) {
            *jobs = (struct job){run->request->scope,
                                 unit,
                                 (struct reader){interface->target, interface->bench, party},
                                 arena_new(),
                                 readings++,
                                 NULL};
            g_thread_pool_push(pool, jobs++, NULL);
        }
    }
}

/* If `faulted` is given, it gets the headers of a folder that may prove to be parts of others. */
static bool read_together(struct gathering *run, const struct unit *const *units, unsigned count,
                          GPtrArray *faulted, GError **error)
{
    size_t n_jobs = (size_t)count * run->n_readers;
    g_autofree struct job *jobs = g_new0(struct job, n_jobs);
    g_autofree struct reading *readings = g_new0(struct reading, n_jobs);
    GThreadPool *pool = g_thread_pool_new(run_job, NULL, (int)run->request->jobs, false, NULL);
    bool is_sound = true;

    for (size_t i = 0; i < count; i++)
        start_jobs(run, pool, units[i], jobs + i * run->n_readers, readings + i * run->n_readers);
    g_thread_pool_free(pool, false, true);
    for (size_t i = 0; is_sound && i < n_jobs; i++)
        if (jobs[i].error) {
            g_propagate_error(error, g_steal_pointer(&jobs[i].error));
            is_sound = false;
        }
    for (size_t i = 0; is_sound && i < count; i++) {
        const struct reading *own = readings + i * run->n_readers;

        if (faulted && units[i]->folder && !units[i]->is_source && is_faulted(run, own))
            g_ptr_array_add(faulted, (void *)units[i]);
        else
            is_sound = take_unit(run, units[i], own, error);
    }
    for (size_t i = 0; i < n_jobs; i++) {
        g_clear_error(&jobs[i].error);
        g_clear_pointer(&jobs[i].arena, arena_free);
    }
    return is_sound;
}

static bool read_all(struct gathering *run, const GPtrArray *units, GPtrArray *faulted,
                     GError **error)
{
    unsigned step = 1 + MAX(READINGS_AT_ONCE, 4 * run->request->jobs) / MAX(run->n_readers, 1);

    for (unsigned first = 0; first < units->len; first += step)
        if (!read_together(run, (const struct unit *const *)units->pdata + first,
                           MIN(step, units->len - first), faulted, error))
            return false;
    return true;
}

static bool read_units(struct gathering *run, GError **error)
{
    const struct units *units = run->request->units;
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_autoptr(GPtrArray) faulted = g_ptr_array_new();
    g_autoptr(GPtrArray) alone = g_ptr_array_new();

    for (unsigned i = 0; i < units->count; i++)
        g_ptr_array_add(all, &units->items[i]);
    if (!read_all(run, all, faulted, error))
        return false;
    for (unsigned i = 0; i < faulted->len; i++) {
        g_autofree char *path =
            g_canonicalize_filename(((const struct unit *)faulted->pdata[i])->path, NULL);

        if (!g_hash_table_contains(run->covered, path))
            g_ptr_array_add(alone, faulted->pdata[i]);
    }
    return read_all(run, alone, NULL, error);
}

static bool has_match(const struct interface *interface, const char *pattern)
{
    for (unsigned i = 0; i < interface->n_entries; i++)
        if (interface->entries[i]->kind <= DECLARED_CALL &&
            pattern_fits_name(pattern, interface->entries[i]->name))
            return true;
    return false;
}

static bool check_selection(const struct gathering *run, const struct interface *interface,
                            GError **error)
{
    const struct units *units = run->request->units;
    const char *files = units->count == 1 ? units->items->path : "the input";

    if (interface->refusals.count || interface->without_library.count)
        return true;
    for (const char *const *name = run->request->scope->functions; name && *name; name++)
        if (!has_match(interface, *name))
            return fail(error, ERROR_INPUT,
                        "%s declares no function '%s' for %s; leave out --function to take all",
                        files, *name, interface->target->name);
    return interface->n_entries ||
           fail(error, ERROR_INPUT,
                "%s declares no function for %s; if a macro hides them, add '-- -D NAME'", files,
                interface->target->name);
}

static bool check_outcome(const struct gathering *run, GError **error)
{
    if (!run->has_read)
        return fail(error, ERROR_INPUT, "%s", run->first_refusal);
    for (unsigned i = 0; i < run->count; i++) {
        struct interface *interface = run->mergers[i].interface;

        interface->is_passed_over =
            interface->without_library.count && !interface->n_entries && !interface->refusals.count;
        if (!check_selection(run, interface, error))
            return false;
    }
    return run->has_variadic || !*import_varargs_text(run->arena, run->request->scope->varargs) ||
           fail(error, ERROR_INPUT,
                "--varargs is given, but no selected function ends in '...' or lacks a prototype");
}

bool interfaces_read(struct arena *arena, const struct interface_request *request,
                     struct interface *interfaces, unsigned count, GError **error)
{
    g_autoptr(GHashTable) covered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct gathering run = {arena, request, ARENA_NEW(arena, struct merger, count), count,
                            .covered = covered};

    for (unsigned i = 0; i < count; i++) {
        run.mergers[i] = merger_new(arena, &interfaces[i]);
        run.n_readers += count_parties(&interfaces[i]);
    }

    bool is_read = read_units(&run, error) && check_outcome(&run, error);

    for (unsigned i = 0; i < count; i++)
        merger_clear(&run.mergers[i]);
    return is_read;
}
