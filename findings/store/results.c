#include "findings/store/results.h"

#include "base/files.h"
#include "findings/reproducer/reproducer.h"
#include "findings/store/case.h"
#include "harness/toolchain/toolchain.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* Whatever is half written has such a name, at the top of the folder. */
#define DRAFT_PREFIX ".draft-"

static bool fail_because(const char *doing, const char *path, const char *cause, GError **error)
{
    return fail(error, ERROR_MACHINE,
                "cannot %s %s: %s; the results need a writable folder with room (see --out)", doing,
                path, cause);
}

static bool fail_on(const char *doing, const char *path, GError **error)
{
    return fail_because(doing, path, g_strerror(errno), error);
}

/* GLib's message names a draft, which is gone by now, and ends in the cause. */
static bool explain_failure(const char *path, GError *problem, GError **error)
{
    const char *cause = g_strrstr(problem->message, ": ");

    if (problem->domain == G_FILE_ERROR && cause)
        return fail_because("write", path, cause + 2, error);
    g_propagate_error(error, g_error_copy(problem));
    return false;
}

static bool write_json(const char *path, json_t *json, GError **error)
{
    g_autofree char *dumped = json_dumps(json, JSON_INDENT(2));
    g_autofree char *text = g_strconcat(dumped, "\n", NULL);

    return write_durably(path, text, 0666, error);
}

/* Named for the time. mkdir is what makes sure that no other run has it. */
static char *new_folder(GError **error)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *stem = g_date_time_format(now, "results/%Y%m%d-%H%M%S");

    g_mkdir("results", 0777);
    for (unsigned attempt = 1;; attempt++) {
        g_autofree char *path =
            attempt == 1 ? g_strdup(stem) : g_strdup_printf("%s-%u", stem, attempt);

        if (g_mkdir(path, 0777) == 0)
            return g_steal_pointer(&path);
        if (errno != EEXIST)
            return fail_null(error, ERROR_MACHINE,
                             "cannot create %s: %s; name another folder with --out", path,
                             g_strerror(errno));
    }
}

static bool has(const struct results *results, const char *name)
{
    return faccessat(results->lock, name, F_OK, 0) == 0;
}

/* Any other file is only ever replaced, by a rename. */
static bool check_stays_inside(const struct results *results, GError **error)
{
    static const char *const names[] = {"campaign.json", "state", "starts", "findings"};

    for (unsigned i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_build_filename(results->path, names[i], NULL);

        if (!check_tree_is_plain(path, error))
            return false;
    }
    return true;
}

static bool claim(struct results *results, bool resume, GError **error)
{
    if (g_mkdir_with_parents(results->path, 0777) != 0 ||
        (results->lock = open(results->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0 ||
        access(results->path, W_OK) != 0)
        return fail_on("write to the results folder", results->path, error);
    if (flock(results->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return fail(error, ERROR_INPUT, "another run is using %s; name another folder with --out",
                    results->path);
    if (has(results, "campaign.json") ? !resume
                                      : has(results, "report.json") || has(results, "findings"))
        return fail(error, ERROR_INPUT, "%s holds an earlier run; name another folder with --out%s",
                    results->path, has(results, "campaign.json") ? ", or go on with --resume" : "");
    return check_stays_inside(results, error);
}

static void remove_drafts(const struct results *results)
{
    g_autoptr(GDir) listing = g_dir_open(results->path, 0, NULL);

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(results->path, name, NULL);

        if (g_str_has_prefix(name, DRAFT_PREFIX))
            remove_tree(path);
    }
}

struct results *results_open(const char *path, bool resume, GError **error)
{
    g_autoptr(Results) results = g_new(struct results, 1);

    *results = (struct results){path ? g_strdup(path) : new_folder(error), -1};
    if (!results->path || !claim(results, resume, error))
        return NULL;
    if (resume) {
        remove_drafts(results);
        scratch_sweep();
    }
    return g_steal_pointer(&results);
}

void results_close(struct results *results)
{
    if (results->lock >= 0)
        close(results->lock);
    g_free(results->path);
    g_free(results);
}

bool results_write(const struct results *results, const char *name, json_t *json, GError **error)
{
    g_autofree char *path = g_build_filename(results->path, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *flat = g_strdelimit(g_strconcat(DRAFT_PREFIX, name, NULL), "/", '-');
    g_autofree char *draft = g_build_filename(results->path, flat, NULL);
    g_autoptr(GError) problem = NULL;

    if (g_mkdir_with_parents(folder, 0777) != 0)
        return fail_on("create", folder, error);
    if (!write_json(draft, json, &problem))
        return explain_failure(path, problem, error);
    if (g_rename(draft, path) == 0)
        return true;
    fail_on("write", path, error);
    remove_tree(draft);
    return false;
}

/* The reproducer is tried with the compilers as they are now. */
static bool check_toolchains(const struct bench *bench, GError **error)
{
    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (!toolchain_is_unchanged(&bench->toolchains[i], error))
            return false;
    return true;
}

static bool fill_folder(const char *folder, const struct examination *examination,
                        enum saving saving, struct finding *finding, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "case.json", NULL);

    if (g_mkdir(folder, 0777) != 0)
        return fail_on("create", folder, error);
    /* The script of a hang takes a whole time limit. */
    if (saving == SAVE_CASE ||
        (saving == SAVE_BRIEF_REPRODUCER && examination->fault->kind == FAULT_TIMEOUT))
        finding->script = SCRIPT_NOT_TRIED;
    if ((saving != SAVE_CASE &&
         !reproducer_write(examination, finding, folder, saving == SAVE_BRIEF_REPRODUCER, error)) ||
        !check_toolchains(examination->batch->bench, error))
        return false;

    json_auto_t *json = case_to_json(examination, finding);

    return write_json(path, json, error);
}

/* The folder is filled under another name, so that findings/ never holds half a finding. */
bool results_save_finding(const struct results *results, const struct examination *examination,
                          unsigned variant, enum saving saving, struct finding *finding,
                          GError **error)
{
    g_autofree char *name =
        variant ? g_strdup_printf("findings/%s/variant-%u", examination->id, variant)
                : g_strdup_printf("findings/%s", examination->id);
    g_autofree char *final = g_build_filename(results->path, name, NULL);
    g_autofree char *parent = g_path_get_dirname(final);
    g_autofree char *draft = g_strdup_printf("%s/" DRAFT_PREFIX "%s", results->path,
                                             examination->batch->bench->target->name);
    g_autoptr(GError) problem = NULL;

    remove_tree(draft);

    bool saved = fill_folder(draft, examination, saving, finding, &problem) ||
                 explain_failure(final, problem, error);

    if (saved && g_mkdir_with_parents(parent, 0777) != 0)
        saved = fail_on("create", parent, error);
    /* A resumed run finds the same again. What was saved before stays. */
    if (saved && g_rename(draft, final) != 0 && errno != ENOTEMPTY && errno != EEXIST)
        saved = fail_on("create", final, error);
    finding->folder = saved ? g_intern_string(name) : "";
    remove_tree(draft);
    return saved;
}

void results_remove_finding(const struct results *results, const struct finding *finding)
{
    g_autofree char *path = g_build_filename(results->path, finding->folder, NULL);

    if (*finding->folder)
        remove_tree(path);
}
