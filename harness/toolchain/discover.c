#include "harness/toolchain/discover.h"

#include "base/cache.h"
#include "base/machine_fault.h"
#include "base/words.h"
#include "targets/registry.h"

#include <elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>

enum { OLDEST_LLVM = 11, NEWEST_LLVM = 60, VERSION_TIMEOUT = 20 };

char *program_real_path(const char *word)
{
    g_autofree char *found = g_find_program_in_path(word);
    const char *path = found ? found : word; /* the script in `sh script` need not be executable */

    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? realpath(path, NULL) : NULL;
}

/* The time of the last change, because a copy or an archive can keep the time of modification. */
char *program_stamp(char *const *command)
{
    GString *stamp = g_string_new(NULL);

    for (; *command; command++) {
        g_autofree char *path = program_real_path(*command);
        struct stat status;

        if (path && !stat(path, &status))
            g_string_append_printf(stamp, "%s %jd %jd.%ld\n", path, (intmax_t)status.st_size,
                                   (intmax_t)status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
    }
    return g_string_free(stamp, false);
}

bool program_is_direct(const char *word)
{
    g_autofree char *path = program_real_path(word);
    FILE *file = path ? fopen(path, "re") : NULL;
    char magic[SELFMAG];

    if (!file)
        return false;

    bool binary = fread(magic, sizeof magic, 1, file) == 1 && !memcmp(magic, ELFMAG, SELFMAG);
    const char *name = strrchr(path, '/');

    (void)fclose(file);
    /* ccache and its like are binaries too, reached by links with a compiler's name. */
    return binary && (strstr(name, "gcc") || strstr(name, "clang") || strstr(name, "lld"));
}

static char *first_line(const struct finished *finished)
{
    const GString *printed = finished->output->len ? finished->output : finished->messages;
    const char *start = printed->str + strspn(printed->str, " \r\n");

    return g_utf8_make_valid(start, (gssize)MIN(strcspn(start, "\r\n"), 200));
}

char *program_version_with(char *const *command, char *const *arguments, const char *stamp,
                           GError **error)
{
    char *const *ways[] = {arguments ? arguments : (char *[]){"--version", NULL},
                           arguments ? NULL : (char *[]){"-v", NULL}, NULL};
    bool is_cacheable = !arguments && !command[1] && program_is_direct(*command);
    g_autofree char *key = cache_key(is_cacheable ? stamp : NULL, command, "version");
    g_autoptr(GBytes) cached = cache_get(key);

    if (cached)
        return g_strdup(g_bytes_get_data(cached, NULL));
    for (unsigned i = 0; ways[i]; i++) {
        g_auto(GStrv) argv = words_join(command, ways[i]);
        g_auto(Finished) finished = {0};
        struct command run = {.argv = WORDS(argv),
                              .environment = (const char *const[]){"LC_ALL=C", NULL},
                              .timeout = VERSION_TIMEOUT,
                              .account = CPU_OTHER};

        if (!process_run(&run, &finished, error) || !check_machine(run.argv, &finished, error))
            return NULL;

        g_autofree char *line = first_line(&finished);

        if (finished_well(&finished) && *line) {
            cache_put(key, line, strlen(line));
            return g_steal_pointer(&line);
        }
    }
    return g_strdup("unknown version");
}

char *program_answer(char *const *command, char *const *question)
{
    g_auto(GStrv) argv = words_join(command, question);
    g_auto(Finished) finished = {0};
    struct command run = {.argv = WORDS(argv), .timeout = VERSION_TIMEOUT, .account = CPU_OTHER};

    if (!process_run(&run, &finished, NULL) || !finished_well(&finished))
        return NULL;
    return g_strndup(finished.output->str, strcspn(finished.output->str, "\r\n"));
}

char *program_version(const char *name)
{
    g_assert(name);

    char *command[] = {(char *)name, NULL};
    g_autofree char *stamp = program_stamp(command);

    return program_version_with(command, NULL, stamp, NULL);
}

bool program_is_installed(const char *name)
{
    g_autofree char *path = g_find_program_in_path(name);

    return path != NULL;
}

static long major_version(const char *name)
{
    g_autofree char *line = program_version(name);

    return line ? strtol(line + strcspn(line, "0123456789"), NULL, 10) : 0;
}

bool program_is_found_from_here(const char *name)
{
    const char *search = g_getenv("PATH"); /* without one, GLib tries "." last */
    g_auto(GStrv) folders = g_strsplit(search && *search ? search : "/bin:/usr/bin:.", ":", -1);

    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path = g_build_filename(*folder, name, NULL);

        if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) && !g_file_test(path, G_FILE_TEST_IS_DIR))
            return !g_path_is_absolute(path);
    }
    return false;
}

/* Debian names each release NAME-N. A plain NAME may be one of those, or somebody's newer build. */
static void *find_newest(void *name)
{
    for (long major = NEWEST_LLVM; major >= OLDEST_LLVM; major--) {
        g_autofree char *numbered = g_strdup_printf("%s-%ld", (char *)name, major);

        if (program_is_installed(numbered) && !program_is_found_from_here(numbered))
            return program_is_installed(name) && major_version(name) > major
                       ? name
                       : (void *)g_intern_string(numbered);
    }
    return name;
}

static bool runs_natively(const struct target *target)
{
    struct utsname host;

    return !uname(&host) && !g_strcmp0(target->tools.native_host, host.machine);
}

/* A host may also run its processor's older or foreign targets. */
bool target_is_host(const struct target *target)
{
    g_autofree char *triple =
        runs_natively(target) ? g_strconcat(target->tools.native_host, "-linux-gnu", NULL) : NULL;

    return !g_strcmp0(triple, target->tools.triple);
}

const struct target *host_target(void)
{
    const struct target *const *target = all_targets;

    while (*target && !target_is_host(*target))
        target++;
    return *target;
}

struct tool tool_find(const struct target *target, enum tool_role role)
{
    static GOnce clang = G_ONCE_INIT, lld = G_ONCE_INIT;
    const struct tools *tools = &target->tools;
    struct tool tool = {.purpose = "is a default compiler"};

    if (role == TOOL_BUILDER) {
        tool = (struct tool){.package = "clang", .purpose = "builds the guest runtime"};
        tool.name = g_once(&clang, find_newest, "clang");
        /* There the toolchain's own driver builds and links, and clang is only a second party. */
        if (target->is_pairs_only && !program_is_installed(tool.name))
            tool.name = NULL;
    } else if (role == TOOL_LINKER) {
        tool = (struct tool){.package = "lld", .purpose = "links the tests"};
        tool.name = target->is_pairs_only ? NULL : g_once(&lld, find_newest, "ld.lld");
    } else if (role == TOOL_RUNNER) {
        tool = (struct tool){.package = tools->board ? tools->qemu_package : "qemu-user",
                             .purpose = "runs the tests"};
        tool.name = runs_natively(target) ? NULL : tools->qemu;
    } else {
        tool.name = tools->gcc;
        tool.package = target_is_host(target) ? "gcc" : tools->gcc_package;
    }
    tool.found = tool.name && program_is_installed(tool.name);
    return tool;
}

bool tool_require(const struct target *target, enum tool_role role, const char **name,
                  GError **error)
{
    struct tool tool = tool_find(target, role);

    *name = tool.name;
    if (!tool.name || tool.found)
        return true;

    /* Any triple passes for a target without a classifier, even a misspelt one. */
    g_autofree char *nearest = target->is_pairs_only ? targets_nearest(target->name) : NULL;

    return fail(error, ERROR_ABSENT,
                "%s, which %s for %s, is not in PATH; install the Debian package %s%s%s%s",
                tool.name, tool.purpose, target->name, tool.package,
                role == TOOL_GCC ? ", or name the compilers with --cc" : "",
                nearest ? ". If the triple is misspelt, the nearest targets with a classifier are "
                        : "",
                nearest ? nearest : "");
}

char **default_compilers(const struct target *target)
{
    struct tool compilers[] = {tool_find(target, TOOL_GCC), tool_find(target, TOOL_BUILDER)};
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();

    for (unsigned i = 0; i < G_N_ELEMENTS(compilers); i++) {
        for (unsigned level = 0; compilers[i].found && level <= 2; level += 2) {
            g_autofree char *label = g_strjoin(" ", compilers[i].name, level ? "-O2" : "-O0",
                                               target->tools.default_flags, NULL);

            g_strv_builder_add(labels, label);
        }
    }
    return g_strv_builder_end(labels);
}
