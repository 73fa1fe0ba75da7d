/* From the text of --cc to a command line, for the compiler of another language than C. */
#include "harness/toolchain/drivers/language.h"

#include "base/machine_fault.h"
#include "base/words.h"
#include "harness/toolchain/discover.h"
#include "targets/registry.h"

#include <string.h>

static bool matches(const char *pattern, const char *word)
{
    return g_regex_match_simple(pattern, word, G_REGEX_RAW, 0);
}

bool label_runs(const char *label, const char *name_pattern, const char *unless_pattern)
{
    g_auto(GStrv) words = NULL;

    if (!g_shell_parse_argv(label, NULL, &words, NULL))
        return false;
    for (char **word = words; *word && **word != '-'; word++) {
        g_autofree char *name = g_path_get_basename(*word);

        if (matches(name_pattern, name))
            return !unless_pattern || !word[1] || !matches(unless_pattern, word[1]);
    }
    return false;
}

/* The triple among the user's flags, or NULL. */
static const char *users_triple(char *const *flags)
{
    const char *triple = NULL;

    for (; *flags; flags++)
        if (matches("^--?target(=|$)", *flags))
            triple = strchr(*flags, '=') ? strchr(*flags, '=') + 1 : flags[1];
    return triple;
}

/* The C library is no part of these ABIs. */
static const struct target *target_of_triple(const struct language_compiler *language,
                                             const char *triple)
{
    g_autoptr(GString) with_gnu = g_string_new(triple);

    g_string_replace(with_gnu, "-musl", "-gnu", 1);
    for (const struct language_target *row = language->targets; row->name; row++)
        if (g_str_equal(row->triple, with_gnu->str))
            return target_find(row->name, NULL);
    return NULL;
}

const struct language_target *language_row(const struct toolchain *toolchain)
{
    for (const struct language_target *row = toolchain->driver->language->targets; row->name; row++)
        if (g_str_equal(row->name, toolchain->target->name))
            return row;
    return NULL;
}

/* The command behind its environment, and then these words. */
static char **command_with(const struct toolchain *toolchain, char *const *rest)
{
    const char *environment = toolchain->driver->environment;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    words_add(builder, environment ? "env" : NULL);
    words_add(builder, environment);
    words_add_all(builder, toolchain->command);
    words_add_all(builder, rest);

    g_auto(GStrv) words = g_strv_builder_end(builder);

    return profile_command(toolchain->profile, WORDS(words));
}

static bool check_flags(struct compiler *compiler, GError **error)
{
    const struct toolchain *toolchain = &compiler->toolchain;
    const char *triple = users_triple(toolchain->flags);
    const struct target *own =
        triple ? target_of_triple(toolchain->driver->language, triple) : host_target();

    if (toolchain->profile && toolchain->profile->compile)
        return fail(error, ERROR_INPUT, "abide knows its arguments; leave out the key 'compile'");
    if (triple && !own)
        return fail(error, ERROR_INPUT,
                    "abide does not know which ABI '%s' follows; leave it out, and choose one from "
                    "`abide targets` with --target",
                    triple);
    for (char **flag = toolchain->flags; *flag; flag++)
        if (matches("\\+soft[-_]float|soft-float(=y|$)", *flag))
            return fail(error, ERROR_INPUT,
                        "'%s' chooses another ABI; leave it out, and choose one from `abide "
                        "targets` with --target",
                        *flag);
    compiler->identity = identity_for(own);
    compiler->retargetable = !triple;
    return true;
}

/* The user may have typed the subcommand, but abide adds its own. */
static void drop_subcommand(struct toolchain *toolchain)
{
    char **last = toolchain->command + g_strv_length(toolchain->command) - 1;

    if (last > toolchain->command && !g_strcmp0(*last, toolchain->driver->language->subcommand))
        g_clear_pointer(last, g_free);
}

static bool examine(struct compiler *compiler, GError **error)
{
    struct toolchain *toolchain = &compiler->toolchain;
    const struct driver *driver = toolchain->driver;

    drop_subcommand(toolchain);
    /* A manager of toolchains may stand behind any of these names. */
    toolchain->cacheable = false;
    toolchain->timeout = compiler->timeout;

    g_auto(GStrv) subcommand = WORDS_OF(driver->language->subcommand);
    g_auto(GStrv) bare = command_with(toolchain, (char *[]){NULL});
    g_auto(GStrv) argv = command_with(toolchain, subcommand);
    g_auto(GStrv) behind = programs_behind(toolchain, argv, compiler->timeout, error);

    if (!behind)
        return false;
    compiler_stamp(compiler, behind);

    g_autofree char *line = program_version_with(
        bare, (char *[]){(char *)driver->language->version_argument, NULL}, NULL, error);

    if (line)
        toolchain->version =
            g_ascii_isdigit(*line) ? g_strjoin(" ", driver->name, line, NULL) : g_strdup(line);
    return line != NULL;
}

struct compiler *language_find(const struct driver *driver, const char *label,
                               const struct profile *profile, unsigned timeout, GError **error)
{
    g_autoptr(Compiler) compiler = compiler_from_label(label, profile, timeout, error);

    if (compiler)
        compiler->toolchain.driver = driver;
    if (compiler && check_flags(compiler, error) && examine(compiler, error))
        return g_steal_pointer(&compiler);
    g_prefix_error(error, "cannot use the compiler '%s': ", label);
    return NULL;
}

char **language_target_words(const struct toolchain *toolchain)
{
    g_autofree char *choice = g_strconcat(toolchain->driver->language->target_flag,
                                          language_row(toolchain)->triple, NULL);

    return WORDS_OF(choice);
}

static char **flags_for_code(const struct toolchain *toolchain)
{
    const struct language_compiler *language = toolchain->driver->language;

    return WORDS_OF(language_row(toolchain)->flags, language->fixed_flags,
                    toolchain->driver->guest_flags,
                    toolchain->kind.format == IMAGE_ELF ? language->elf_flags : NULL);
}

char **language_own_words(const struct toolchain *toolchain)
{
    const struct language_compiler *language = toolchain->driver->language;
    g_auto(GStrv) first = WORDS_OF(language->subcommand, language->message_flags);
    g_auto(GStrv) flags = flags_for_code(toolchain);

    return words_join(first, flags);
}

static void compose(struct toolchain *toolchain)
{
    const struct language_compiler *language = toolchain->driver->language;
    g_auto(GStrv) target =
        users_triple(toolchain->flags) ? WORDS_OF(NULL) : language_target_words(toolchain);
    g_auto(GStrv) flags = flags_for_code(toolchain);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    toolchain->added_flags = words_join(target, flags);
    words_add(builder, language->subcommand);
    words_add(builder, language->message_flags);
    words_add_all(builder, toolchain->added_flags);
    words_add_all(builder, toolchain->flags);

    g_auto(GStrv) rest = g_strv_builder_end(builder);

    toolchain->argv = command_with(toolchain, rest);
}

bool language_build_sample(struct toolchain *toolchain, const struct signature *signature,
                           enum style style, struct build *build, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Scratch) folder = scratch_new(error);
    const struct call *call = classify(arena, toolchain->target, 0, signature, NULL);
    const struct trial_source *source =
        emit_trial(toolchain->dialect, trial_new(arena, call, style, NULL), 0);
    struct unit_order order = {.dialect = source->dialect, .sources = &source, .n_sources = 1};

    return folder && toolchain_build(toolchain, folder, &order, build, error);
}

static bool refuse_version(const struct toolchain *toolchain, const char *what,
                           const char *messages, GError **error)
{
    return fail(error, ERROR_INPUT,
                "%s cannot build %s; check its flags, or use one of the versions that are known to "
                "work: %s. It says:\n%.1000s",
                toolchain->version, what, toolchain->driver->language->known_versions, messages);
}

/*
 * A unit leans on parts of the language that change between versions. A compiler that cannot build
 * the plainest one says nothing about any ABI, even if it crashes.
 */
static bool check_builds_units(struct toolchain *toolchain, GError **error)
{
    g_auto(Compilation) trivial = {0};
    struct param param = {.type = type_scalar(SCALAR_INT)};
    struct signature plainest = {.result = param.type, &param, .n_params = 1, .n_named = 1};
    struct build build;

    if (!compile_trivial(toolchain, toolchain->argv, &trivial, error))
        return false;
    if (!trivial.object)
        return refuse_version(toolchain, "an object of a trivial file", trivial.description, error);
    if (!toolchain_check_kind(toolchain,
                              object_kind_of(g_bytes_get_data(trivial.object, NULL),
                                             g_bytes_get_size(trivial.object)),
                              ERROR_INPUT, error) ||
        !language_build_sample(toolchain, &plainest, STYLE_COPY, &build, error))
        return false;

    g_autofree char *messages = build.messages;

    return build.outcome == BUILT || refuse_version(toolchain, "abide's tests", messages, error);
}

/* Some of the processor's features change where values go, and the user's flags may choose those.
 */
static bool find_options(struct toolchain *toolchain, GError **error)
{
    const struct language_compiler *language = toolchain->driver->language;
    const struct abi_option *options = toolchain->target->options;
    g_auto(GStrv) flags = WORDS_OF(language->feature_flags);
    g_auto(GStrv) argv = words_join(toolchain->argv, flags);
    g_auto(Finished) finished = {0};
    struct command command = {
        .argv = WORDS(argv), .timeout = toolchain->timeout, .account = CPU_OTHER};

    if (!options)
        return true;
    if (!process_run(&command, &finished, error) || !check_machine(command.argv, &finished, error))
        return false;
    if (!finished_well(&finished))
        return refuse_version(toolchain, "a list of the processor's features",
                              finished.messages->str, error);

    g_auto(GStrv) features = words_matching(language->feature_pattern, finished.output->str);

    for (unsigned i = 0; options[i].name; i++) {
        const char *feature = options[i].feature;
        bool is_lack = feature && *feature == '-';

        if (feature && g_strv_contains(WORDS(features), feature + is_lack) != is_lack)
            toolchain->options |= 1U << i;
    }
    return true;
}

bool language_open(struct toolchain *toolchain, G_GNUC_UNUSED const struct compiler *compiler,
                   GError **error)
{
    if (!language_row(toolchain))
        return fail(error, ERROR_INPUT, "%s has no such target; leave one of them out",
                    toolchain->driver->name);
    toolchain->dialect = toolchain->driver->dialect;
    compose(toolchain);
    return check_builds_units(toolchain, error) && find_options(toolchain, error);
}
