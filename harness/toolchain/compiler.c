/* From the text of --cc to a compiler, before there is a target for it. */
#include "base/words.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/driver.h"
#include "targets/portable/triple.h"
#include "targets/registry.h"

#include <string.h>

/* The package that brings a compiler of this name, or NULL. */
static const char *package_of(const char *name)
{
    for (const struct target *const *target = all_targets; *target; target++)
        if (!g_strcmp0(name, (*target)->tools.gcc))
            return tool_find(*target, TOOL_GCC).package;

    g_auto(GStrv) triples = words_matching("^(.+-linux-.+)-gcc(?:-[0-9]+)?$", name);

    if (*triples) {
        g_autofree char *package = g_strconcat(name + strlen(*triples) + 1, "-", *triples, NULL);

        return g_intern_string(g_strdelimit(package, "_", '-'));
    }
    return g_regex_match_simple("^((gcc|clang)(-[0-9]+)?|tcc|pcc)$", name, 0, 0) ? name : NULL;
}

static bool check_installed(const char *name, GError **error)
{
    if (program_is_installed(name))
        return true;
    if (strstr(name, "\u00a0"))
        return fail(error, ERROR_INPUT, "it has a no-break space; type a plain one");
    if (strchr(name, '/'))
        return fail(error, ERROR_INPUT, "%s %s; check the path", name,
                    g_file_test(name, G_FILE_TEST_EXISTS) ? "is not an executable file"
                                                          : "does not exist");
    if (package_of(name))
        return fail(error, ERROR_INPUT, "%s is not in PATH; install the Debian package %s", name,
                    package_of(name));
    return fail(error, ERROR_INPUT, "%s is not in PATH; check the name, or give its path", name);
}

/* A flag that names a file or folder can change the compiler behind an unchanged command line. */
static bool names_a_file(char *const *flags)
{
    for (; *flags; flags++)
        if (strpbrk(*flags, "/@.") || g_str_has_prefix(*flags, "-B"))
            return true;
    return false;
}

static bool read_label(struct toolchain *toolchain, GError **error)
{
    g_autoptr(GError) problem = NULL;
    g_auto(GStrv) words = NULL;
    unsigned n = 1;

    if (!g_shell_parse_argv(toolchain->label, NULL, &words, &problem))
        return fail(error, ERROR_INPUT, "%s; give a command and its flags, as in 'gcc -O2'",
                    problem->code == G_SHELL_ERROR_EMPTY_STRING ? "it is empty"
                                                                : "its quotes do not match");
    if (!check_installed(words[0], error))
        return false;
    while (words[n] && *words[n] != '-' && *words[n] != '@')
        n++;
    toolchain->flags = g_strdupv(words + n);
    toolchain->command = g_new0(char *, n + 1);
    for (unsigned i = 0; i < n; i++) {
        char *real = program_real_path(words[i]);
        /* Absolute, so that a reproducer finds it from any folder. */
        bool relative = real && strchr(words[i], '/') && !g_path_is_absolute(words[i]);
        g_autofree char *here = relative ? g_get_current_dir() : NULL;

        toolchain->command[i] =
            relative ? g_build_filename(here, words[i], NULL) : g_strdup(words[i]);
        if (real) {
            g_free(toolchain->program);
            toolchain->program = real;
        }
    }
    toolchain->stamp = program_stamp(toolchain->command);
    toolchain->cacheable =
        n == 1 && program_is_direct(words[0]) && !names_a_file(toolchain->flags) &&
        !(toolchain->profile && (toolchain->profile->environment || toolchain->profile->compile));
    return true;
}

static bool names_a_target(char *const *flags)
{
    for (; *flags; flags++)
        if (g_str_has_prefix(*flags, "--target") || g_str_equal(*flags, "-target"))
            return true;
    return false;
}

static bool identify_as_given(const struct compiler *compiler, struct identity *identity,
                              GError **error)
{
    const struct toolchain *toolchain = &compiler->toolchain;
    g_auto(GStrv) words = words_join(toolchain->command, toolchain->flags);
    g_auto(GStrv) argv = profile_compile_command(toolchain->profile, words);

    return identify(argv, toolchain_cache_stamp(toolchain), compiler->timeout, identity, error);
}

/* A clang's flags may only make sense once it has a target, so the first look is without them. */
static bool find_identity(struct compiler *compiler, GError **error)
{
    const struct toolchain *toolchain = &compiler->toolchain;
    g_auto(GStrv) bare = profile_compile_command(toolchain->profile, toolchain->command);
    g_autoptr(GError) problem = NULL;

    /* Whatever it is inside, a compiler with arguments of its own knows none of abide's flags. */
    if (toolchain->profile && toolchain->profile->compile) {
        bool works = identify_as_given(compiler, &compiler->identity, error);

        compiler->identity.family = FAMILY_OTHER;
        return works;
    }
    if (names_a_target(toolchain->flags))
        return identify_as_given(compiler, &compiler->identity, error);
    if (identify(bare, toolchain_cache_stamp(toolchain), compiler->timeout, &compiler->identity,
                 &problem)) {
        const struct target *own = identity_target(&compiler->identity);

        compiler->retargetable =
            compiler->identity.family == FAMILY_CLANG && (!own || target_is_host(own));
        if (compiler->retargetable || !*toolchain->flags)
            return true;
    } else if (problem->code != ERROR_INPUT || !*toolchain->flags) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return false;
    }
    return identify_as_given(compiler, &compiler->identity, error);
}

static char *ask_version(const struct toolchain *toolchain, GError **error)
{
    const struct profile *profile = toolchain->profile;
    g_auto(GStrv) command = profile_command(profile, WORDS(toolchain->command));

    return program_version_with(command, profile ? (char *const *)profile->version : NULL,
                                toolchain->stamp, error);
}

void compiler_stamp(struct compiler *compiler, char *const *behind)
{
    struct toolchain *toolchain = &compiler->toolchain;

    toolchain->parts = programs_in_full(toolchain, behind);
    toolchain->digest = programs_digest(toolchain->parts);
    g_free(toolchain->stamp);
    toolchain->stamp = program_stamp(toolchain->parts);
}

/* A command such as gcc, or a wrapper, can stay as it is while the compiler behind it is replaced.
 */
static bool stamp_parts(struct compiler *compiler, GError **error)
{
    const struct toolchain *toolchain = &compiler->toolchain;
    g_auto(GStrv) words = words_join(toolchain->command, toolchain->flags);
    g_auto(GStrv) argv = profile_compile_command(toolchain->profile, words);
    g_auto(GStrv) behind = programs_behind(toolchain, argv, compiler->timeout, error);

    if (behind)
        compiler_stamp(compiler, behind);
    return behind != NULL;
}

struct compiler *compiler_from_label(const char *label, const struct profile *profile,
                                     unsigned timeout, GError **error)
{
    g_autoptr(Compiler) compiler = g_new0(struct compiler, 1);

    compiler->timeout = profile && profile->compile_timeout ? profile->compile_timeout : timeout;
    compiler->toolchain.profile = profile;
    compiler->toolchain.label = g_strdup(label);
    return read_label(&compiler->toolchain, error) ? g_steal_pointer(&compiler) : NULL;
}

/* Debian's GCC answers the first question by its flags, such as -m32. The second ignores them. */
static const char *ask_triple(const struct compiler *compiler)
{
    static char *const questions[] = {"-print-multiarch", "-dumpmachine"};
    const struct toolchain *toolchain = &compiler->toolchain;
    g_auto(GStrv) words = words_join(toolchain->command, toolchain->flags);
    g_auto(GStrv) command = profile_command(toolchain->profile, WORDS(words));

    if (compiler->identity.family == FAMILY_OTHER || identity_target(&compiler->identity))
        return NULL;
    for (unsigned i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autofree char *answer = program_answer(command, (char *[]){questions[i], NULL});

        if (answer && triple_is_well_formed(answer))
            return g_intern_string(answer);
    }
    return NULL;
}

struct compiler *compiler_examine(const char *label, const struct profile *profile,
                                  unsigned timeout, GError **error)
{
    g_autoptr(Compiler) compiler = compiler_from_label(label, profile, timeout, error);

    if (compiler && find_identity(compiler, error) && stamp_parts(compiler, error))
        compiler->toolchain.version = ask_version(&compiler->toolchain, error);
    if (compiler && compiler->toolchain.version) {
        compiler->triple = ask_triple(compiler);
        return g_steal_pointer(&compiler);
    }
    g_prefix_error(error, "cannot use the compiler '%s': ", label);
    return NULL;
}

void compiler_free(struct compiler *compiler)
{
    toolchain_clear(&compiler->toolchain);
    g_free(compiler);
}

bool compiler_own_target(const struct compiler *compiler, const struct target **target,
                         GError **error)
{
    struct identity with_flags;
    GError *problem = NULL;
    bool is_known = compiler->retargetable && !compiler->toolchain.driver->dialect &&
                    identify_as_given(compiler, &with_flags, &problem);

    const struct identity *identity = is_known ? &with_flags : &compiler->identity;

    if (!refusal_is_answer(problem, error))
        return false;
    const struct target *named = compiler->triple ? target_find(compiler->triple, NULL) : NULL;

    *target = named && named->is_pairs_only && !is_known ? named : identity_target(identity);
    for (const struct target *const *each = all_targets; !*target && *each; each++)
        if (!identity_check_abi(identity, compiler->toolchain.flags, *each, error)) {
            g_prefix_error(error, "cannot use the compiler '%s': ", compiler->toolchain.label);
            return false;
        }
    return true;
}
