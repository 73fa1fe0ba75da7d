#include "harness/toolchain.h"

#include "harness/compile.h"
#include "harness/discover.h"
#include "harness/extensions.h"
#include "harness/libffi.h"
#include "harness/programs.h"
#include "harness/words.h"
#include "targets/registry.h"

#include <string.h>

static const char *cache_stamp(const struct toolchain *toolchain)
{
    return toolchain->cacheable ? toolchain->stamp : NULL;
}

/* The package that brings a compiler of this name, or NULL. */
static const char *package_of(const char *name)
{
    for (const struct target *const *target = all_targets; *target; target++)
        if (!g_strcmp0(name, (*target)->tools.gcc))
            return tool_find(*target, TOOL_GCC).package;
    return g_regex_match_simple("^((gcc|clang)(-[0-9]+)?|tcc|pcc)$", name, 0, 0) ? name : NULL;
}

static bool check_installed(const char *name, GError **error)
{
    g_autofree char *path = g_find_program_in_path(name);

    if (path)
        return true;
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

/* The words inside the profile's environment and arguments. */
static char **dress(const struct profile *profile, char *const *words)
{
    g_auto(GStrv) command = profile_command(profile, WORDS(words));

    return profile && profile->compile ? words_join(command, (char *const *)profile->compile)
                                       : g_steal_pointer(&command);
}

static bool identify_as_given(const struct compiler *compiler, struct identity *identity,
                              GError **error)
{
    const struct toolchain *toolchain = &compiler->toolchain;
    g_auto(GStrv) words = words_join(toolchain->command, toolchain->flags);
    g_auto(GStrv) argv = dress(toolchain->profile, words);

    return identify(argv, cache_stamp(toolchain), compiler->timeout, identity, error);
}

/* A clang's flags may only make sense once it has a target, so the first look is without them. */
static bool examine(struct compiler *compiler, GError **error)
{
    const struct toolchain *toolchain = &compiler->toolchain;
    g_auto(GStrv) bare = dress(toolchain->profile, toolchain->command);
    g_autoptr(GError) problem = NULL;

    /* Whatever it is inside, a compiler with arguments of its own knows none of abide's flags. */
    if (toolchain->profile && toolchain->profile->compile) {
        bool works = identify_as_given(compiler, &compiler->identity, error);

        compiler->identity.family = FAMILY_OTHER;
        return works;
    }
    if (names_a_target(toolchain->flags))
        return identify_as_given(compiler, &compiler->identity, error);
    if (identify(bare, cache_stamp(toolchain), compiler->timeout, &compiler->identity, &problem)) {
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

struct compiler *compiler_new(const char *label, unsigned timeout, GError **error)
{
    return compiler_with_profile(label, NULL, timeout, error);
}

static char *ask_version(const struct toolchain *toolchain, GError **error)
{
    const struct profile *profile = toolchain->profile;
    g_auto(GStrv) command = profile_command(profile, WORDS(toolchain->command));

    return program_version_with(command, profile ? (char *const *)profile->version : NULL,
                                toolchain->stamp, error);
}

/* A driver or a wrapper can stay as it is while the compiler behind it is replaced. */
static bool stamp_parts(struct toolchain *toolchain, unsigned timeout, GError **error)
{
    g_auto(GStrv) words = words_join(toolchain->command, toolchain->flags);
    g_auto(GStrv) argv = dress(toolchain->profile, words);
    g_auto(GStrv) behind = programs_behind(argv, cache_stamp(toolchain), timeout, error);

    if (!behind)
        return false;
    toolchain->parts = words_join(toolchain->command, behind);
    g_free(toolchain->stamp);
    toolchain->stamp = program_stamp(toolchain->parts);
    return true;
}

struct compiler *compiler_with_profile(const char *label, const struct profile *profile,
                                       unsigned timeout, GError **error)
{
    if (libffi_is_named(label))
        return libffi_compiler_new(label, profile, timeout, error);

    g_autoptr(Compiler) compiler = g_new0(struct compiler, 1);
    struct toolchain *toolchain = &compiler->toolchain;

    compiler->timeout = profile && profile->compile_timeout ? profile->compile_timeout : timeout;
    toolchain->profile = profile;
    toolchain->label = g_strdup(label);
    if (read_label(toolchain, error) && examine(compiler, error) &&
        stamp_parts(toolchain, compiler->timeout, error))
        toolchain->version = ask_version(toolchain, error);
    if (toolchain->version)
        return g_steal_pointer(&compiler);
    g_prefix_error(error, "cannot use the compiler '%s': ", label);
    return NULL;
}

void compiler_free(struct compiler *compiler)
{
    toolchain_clear(&compiler->toolchain);
    g_free(compiler);
}

/* Takes the problem, if any. A compiler's refusal is an answer, and a fault of the machine is not.
 */
static bool is_answer(GError *problem, GError **error)
{
    if (problem && !g_error_matches(problem, ABIDE_ERROR, ERROR_INPUT)) {
        g_propagate_error(error, problem);
        return false;
    }
    g_clear_error(&problem);
    return true;
}

bool compiler_own_target(const struct compiler *compiler, const struct target **target,
                         GError **error)
{
    struct identity with_flags;
    GError *problem = NULL;
    bool is_known = compiler->retargetable && identify_as_given(compiler, &with_flags, &problem);

    *target = identity_target(is_known ? &with_flags : &compiler->identity);
    return is_answer(problem, error);
}

void add_target_flags(GStrvBuilder *flags, const struct target *target, enum family family,
                      bool retarget)
{
    g_autofree char *triple = g_strconcat("--target=", target->tools.triple, NULL);

    if (family == FAMILY_OTHER)
        return;
    words_add(flags, retarget ? triple : NULL);
    words_add(flags, family == FAMILY_CLANG ? target->tools.clang_flags : target->tools.gcc_flags);
    words_add(flags, GUEST_FLAGS);
}

char **flags_before(const struct target *target, enum family family, bool retarget,
                    const char *type_flags)
{
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();

    add_target_flags(flags, target, family, retarget);
    words_add(flags, type_flags);
    words_add(flags, family == FAMILY_CLANG ? "-fno-crash-diagnostics" : NULL);
    return g_strv_builder_end(flags);
}

char **flags_after(enum family family)
{
    return g_strsplit(family == FAMILY_OTHER ? "" : "-w -Wno-psabi -fno-stack-protector", " ", -1);
}

const char *c_driver_flags(enum family family)
{
    return family == FAMILY_CLANG ? "--driver-mode=gcc" : family == FAMILY_GCC ? "-x none" : NULL;
}

static void compose(struct toolchain *toolchain, const struct compiler *compiler,
                    const struct target *target, enum family family, const char *type_flags)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    /* -w would let through what this flag is meant to refuse. */
    bool is_pedantic = g_strv_contains(WORDS(toolchain->flags), "-pedantic-errors");

    g_strfreev(toolchain->before);
    g_strfreev(toolchain->after);
    g_strfreev(toolchain->argv);
    toolchain->before = flags_before(target, family, compiler->retargetable, type_flags);
    toolchain->after = flags_after(family);
    if (is_pedantic && *toolchain->after) {
        g_free(*toolchain->after);
        *toolchain->after = g_strdup("-Wno-error");
    }
    words_add_all(builder, toolchain->command);
    words_add(builder, identity_is_cxx(&compiler->identity) ? c_driver_flags(family) : NULL);
    words_add_all(builder, toolchain->before);
    words_add_all(builder, toolchain->flags);
    words_add_all(builder, toolchain->after);

    g_auto(GStrv) words = g_strv_builder_end(builder);

    toolchain->argv = dress(toolchain->profile, words);
}

/* With all the flags that suit its family, or else with those that it takes. */
static bool choose_flags(struct toolchain *toolchain, const struct compiler *compiler,
                         const struct target *target, GError **error)
{
    enum family family = compiler->identity.family;
    const char *type_flags = family == FAMILY_CLANG ? target->tools.clang_type_flags : NULL;
    /* Many compilers define __GNUC__ for the sake of headers, and know none of GCC's flags. */
    bool may_pose = family == FAMILY_GCC && !toolchain->cacheable &&
                    identity_meets(&compiler->identity, target);
    GError *problem = NULL;
    struct identity identity;

    compose(toolchain, compiler, target, family, type_flags);
    if ((type_flags || may_pose) &&
        !identify(toolchain->argv, cache_stamp(toolchain), toolchain->timeout, &identity, &problem))
        compose(toolchain, compiler, target, may_pose ? FAMILY_OTHER : family, NULL);
    return is_answer(problem, error);
}

static bool check_kind(struct object_kind kind, const struct bench *bench, int code, GError **error)
{
    const char *format = object_format_name(bench->kind.format);

    if (!kind.bits)
        return fail(error, code,
                    "what it wrote is not a whole %s object; leave out flags such as -flto or -S, "
                    "and check the room in TMPDIR",
                    format);
    if (kind.format != bench->kind.format)
        return fail(error, code, "it writes %s objects, and %s needs %s; change it or --target",
                    object_format_name(kind.format), bench->target->name, format);
    return object_kinds_match(kind, bench->kind) ||
           fail(error, code,
                "it builds %u-bit %s-endian code for %s machine %u, and %s needs %u-bit %s-endian "
                "code for machine %u; change its flags or --target",
                kind.bits, kind.big_endian ? "big" : "little", format, kind.machine,
                bench->target->name, bench->kind.bits, bench->kind.big_endian ? "big" : "little",
                bench->kind.machine);
}

static bool check_language(const struct identity *identity, GError **error)
{
    return !identity_is_cxx(identity) ||
           fail(error, ERROR_INPUT,
                "it compiles C files as C++; leave out any -x flag, or name its C driver");
}

bool toolchain_init(struct toolchain *toolchain, const struct compiler *compiler,
                    const struct bench *bench, GError **error)
{
    const struct toolchain *given = &compiler->toolchain;
    struct identity identity;

    *toolchain = (struct toolchain){
        .label = g_strdup(given->label),
        .program = g_strdup(given->program),
        .version = g_strdup(given->version),
        .is_clang = compiler->identity.family == FAMILY_CLANG,
        .is_libffi = given->is_libffi,
        .command = g_strdupv(given->command),
        .flags = g_strdupv(given->flags),
        .parts = g_strdupv(given->parts),
        .stamp = g_strdup(given->stamp),
        .cacheable = given->cacheable,
        .probed = capabilities_new(),
        .profile = given->profile,
        .timeout = compiler->timeout,
    };
    if (choose_flags(toolchain, compiler, bench->target, error) &&
        identify(toolchain->argv, cache_stamp(toolchain), toolchain->timeout, &identity, error) &&
        check_kind(identity.kind, bench, ERROR_INPUT, error) && check_language(&identity, error) &&
        toolchain_choose_spelling(toolchain, error)) {
        toolchain->options = identity_options(&identity, bench->target);
        return true;
    }
    g_prefix_error(error, "cannot use the compiler '%s' for %s: ", given->label,
                   bench->target->name);
    toolchain_clear(toolchain);
    return false;
}

void toolchain_clear(struct toolchain *toolchain)
{
    g_free(toolchain->label);
    g_free(toolchain->program);
    g_free(toolchain->version);
    g_free(toolchain->stamp);
    g_strfreev(toolchain->parts);
    g_strfreev(toolchain->command);
    g_strfreev(toolchain->flags);
    g_strfreev(toolchain->before);
    g_strfreev(toolchain->after);
    g_strfreev(toolchain->argv);
    g_clear_pointer(&toolchain->probed, capabilities_free);
    *toolchain = (struct toolchain){0};
}

bool toolchain_is_unchanged(const struct toolchain *toolchain, GError **error)
{
    g_autofree char *stamp = program_stamp(toolchain->parts);

    return g_str_equal(stamp, toolchain->stamp) ||
           fail(error, ERROR_MACHINE,
                "the compiler '%s', or a file that it uses, was replaced or removed during the "
                "run; run again once it is no longer changing",
                toolchain->label);
}

static bool check_result(const struct toolchain *toolchain, const struct bench *bench,
                         const struct compilation *compilation, GError **error)
{
    GBytes *object = compilation->object;
    struct identity identity;

    if (object) {
        g_autoptr(GError) problem = NULL;

        return check_kind(object_kind_of(g_bytes_get_data(object, NULL), g_bytes_get_size(object)),
                          bench, ERROR_MACHINE, &problem) ||
               fail(error, ERROR_MACHINE, "%s\n  %s", problem->message, compilation->description);
    }
    if (compilation->outcome == BUILT)
        return fail(error, ERROR_MACHINE, "it wrote no object\n  %s", compilation->description);
    if (compilation->outcome != BUILD_CRASHED &&
        g_regex_match_simple("(?<![/\\w-])licen[cs]", compilation->messages, G_REGEX_CASELESS, 0))
        return fail(error, ERROR_MACHINE, "see to its licence\n  %s", compilation->description);
    /* A message about a line of the source shows that the compiler got as far as reading it. */
    return g_regex_match_simple("\\.(c|cpp|ll):[0-9]+", compilation->messages, 0, 0) ||
           identify(toolchain->argv, NULL, toolchain->timeout, &identity, error);
}

bool toolchain_vouch(const struct toolchain *toolchain, const struct bench *bench,
                     const struct compilation *compilation, GError **error)
{
    if (!toolchain_is_unchanged(toolchain, error))
        return false;
    if (check_result(toolchain, bench, compilation, error))
        return true;
    if (error && g_error_matches(*error, ABIDE_ERROR, ERROR_INPUT))
        (*error)->code = ERROR_MACHINE;
    g_prefix_error(error, "the compiler '%s' stopped working during the run: ", toolchain->label);
    return false;
}
