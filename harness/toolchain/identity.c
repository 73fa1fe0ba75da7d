#include "harness/toolchain/identity.h"

#include "base/cache.h"
#include "base/words.h"
#include "harness/toolchain/compile.h"
#include "harness/toolchain/lto.h"
#include "harness/toolchain/profile.h"
#include "targets/registry.h"

#include <string.h>

/* The marks stand in one string between these. Reading them from the object, and not from the
 * preprocessor's output, asks nothing of a compiler but -c and -o. */
#define OPENING "abide-identity{"
#define CLOSING '}'
/* A further array has this, and then a byte with the size of the smallest enum. */
#define ENUM_MARK "abide-e"

/* Seconds of CPU time for a trivial file. */
enum { LEAST_TIMEOUT = 5, MOST_TIMEOUT = 30 };

static void add_mark(GString *text, const char *condition, const struct target *target,
                     const char *table, unsigned row)
{
    if (condition)
        g_string_append_printf(text, "#if %s\n\"%s/%s%u \"\n#endif\n", condition, target->name,
                               table, row);
}

static char *identity_source(void)
{
    GString *text = g_string_new("enum smallest { only };\n"
                                 "extern const char abide_identity[], abide_enum[];\n"
                                 "const char abide_enum[] = {'a', 'b', 'i', 'd', 'e', '-', 'e',\n"
                                 "                           sizeof(enum smallest)};\n"
                                 "const char abide_identity[] = \"" OPENING " \"\n"
                                 "#ifdef __cplusplus\n\"c++ \"\n#endif\n"
                                 "#if defined __clang__\n\"clang \"\n"
                                 "#elif defined __GNUC__ && !defined __PCC__\n\"gcc \"\n#endif\n");

    for (const struct target *const *each = all_targets; *each; each++) {
        const struct target *target = *each;
        const struct tools *tools = &target->tools;

        g_string_append_printf(text, "#if %s\n\"%s \"\n#endif\n", target->tools.condition,
                               target->name);
        add_mark(text, tools->open_condition, target, "open", 0);
        for (unsigned i = 0; target->options && target->options[i].name; i++)
            add_mark(text, target->options[i].condition, target, "", i);
        for (unsigned i = 0; tools->processors && tools->processors[i].condition; i++)
            add_mark(text, tools->processors[i].condition, target, "p", i);
        for (unsigned i = 0; tools->variants && tools->variants[i].name; i++)
            add_mark(text, tools->variants[i].condition, target, "v", i);
    }
    g_string_append_printf(text, "\"%c\";\n", CLOSING);
    return g_string_free(text, false);
}

static bool has_mark(const struct identity *identity, const char *mark)
{
    g_autofree char *word = g_strdup_printf(" %s ", mark);

    return strstr(identity->marks, word);
}

static bool read_identity(GBytes *object, struct identity *identity)
{
    size_t size = 0;
    const char *data = object ? g_bytes_get_data(object, &size) : NULL;
    const char *start = size ? memmem(data, size, OPENING, strlen(OPENING)) : NULL;
    const char *end = start ? memchr(start, CLOSING, size - (size_t)(start - data)) : NULL;

    const char *of_enum = end ? memmem(data, size - 1, ENUM_MARK, strlen(ENUM_MARK)) : NULL;

    if (!of_enum)
        return false;

    g_autofree char *marks = g_strndup(start, (size_t)(end - start));

    *identity = (struct identity){.family = FAMILY_OTHER,
                                  .kind = object_kind_of(data, size),
                                  .marks = g_intern_string(marks),
                                  .has_small_enums = of_enum[strlen(ENUM_MARK)] == 1};
    if (has_mark(identity, "clang"))
        identity->family = FAMILY_CLANG;
    else if (has_mark(identity, "gcc"))
        identity->family = FAMILY_GCC;
    return true;
}

static GBytes *compile_identity(char *const *argv, const char *stamp, unsigned timeout,
                                GError **error)
{
    g_autofree char *source = identity_source();
    g_autofree char *key = cache_key(stamp, argv, source);
    GBytes *cached = cache_get(key);
    g_auto(Compilation) run = {0};
    struct identity unused;

    if (cached)
        return cached;
    if (!compile_text(argv, CLAMP(timeout, LEAST_TIMEOUT, MOST_TIMEOUT), C_SAMPLE, source, &run,
                      error))
        return NULL;
    if (run.outcome == BUILD_TIMED_OUT)
        return fail_null(error, ERROR_MACHINE,
                         "it hangs on a trivial file; check the command and its flags\n  %s",
                         run.description);
    if (run.outcome == BUILD_EXHAUSTED)
        return fail_null(error, ERROR_MACHINE,
                         "it has no memory for a trivial file; check the installation\n  %s",
                         run.description);
    if (run.outcome != BUILT)
        return fail_null(error, ERROR_INPUT,
                         "it cannot compile a trivial file; check the command and its flags\n  %s",
                         run.description);
    if (!lto_link_flags(run.object) && !read_identity(run.object, &unused))
        return fail_null(error, ERROR_INPUT,
                         "it wrote no object code; name a C compiler, without flags such as -E or "
                         "-fsyntax-only\n  %s",
                         run.description);
    cache_put(key, g_bytes_get_data(run.object, NULL), g_bytes_get_size(run.object));
    return g_steal_pointer(&run.object);
}

static bool identify_linked(char *const *argv, const char *const *ways, const char *stamp,
                            unsigned timeout, struct identity *identity, GError **error)
{
    g_autoptr(GError) problem = NULL;

    if (template_mentions(WORDS(argv), "{source}") || argv_links(argv))
        return fail(error, ERROR_INPUT,
                    "it leaves code generation to a link step that abide cannot run; leave out "
                    "-flto, or have the command link the object too");
    for (; *ways && (!problem || problem->code == ERROR_INPUT); ways++) {
        g_auto(GStrv) flags = WORDS_OF(*ways);
        g_auto(GStrv) linking = words_join(argv, flags);

        g_clear_error(&problem);
        if (identify(linking, stamp, timeout, identity, &problem)) {
            identity->link_flags = *ways;
            return true;
        }
    }
    g_propagate_prefixed_error(error, g_steal_pointer(&problem), "with its link step for LTO, ");
    return false;
}

bool identify(char *const *argv, const char *stamp, unsigned timeout, struct identity *identity,
              GError **error)
{
    g_autoptr(GBytes) object = compile_identity(argv, stamp, timeout, error);

    if (!object)
        return false;
    if (lto_link_flags(object))
        return identify_linked(argv, lto_link_flags(object), stamp, timeout, identity, error);
    if (!read_identity(object, identity))
        return fail(error, ERROR_MACHINE, "abide's cache is damaged; remove it and run again");
    identity->names_processor = flags_name_processor(argv);
    return true;
}

bool flags_name_processor(char *const *flags)
{
    while (*flags && !g_regex_match_simple(NAMES_PROCESSOR, *flags, G_REGEX_RAW, 0))
        flags++;
    return *flags != NULL;
}

struct identity identity_for(const struct target *target)
{
    g_autofree char *marks = g_strdup_printf(" %s ", target ? target->name : "");

    return (struct identity){.family = FAMILY_OTHER,
                             .marks = g_intern_string(marks),
                             .has_small_enums = target && target->model->enums == ENUM_SMALLEST};
}

bool identity_is_cxx(const struct identity *identity)
{
    return has_mark(identity, "c++");
}

static bool is_open_to(const struct identity *identity, const struct target *target)
{
    g_autofree char *mark = g_strconcat(target->name, "/open0", NULL);

    return !identity->names_processor && has_mark(identity, mark);
}

bool identity_is_set_for(const struct identity *identity, const struct target *target)
{
    return has_mark(identity, target->name);
}

bool identity_meets(const struct identity *identity, const struct target *target)
{
    return identity_is_set_for(identity, target) || is_open_to(identity, target);
}

static bool has_its_enums(const struct identity *identity, const struct target *target)
{
    return identity->has_small_enums == (target->model->enums == ENUM_SMALLEST);
}

/* A compiler that has not been told its processor gets one of those that run by default. */
static unsigned fit_of(const struct identity *identity, const struct target *target)
{
    if (!identity_meets(identity, target))
        return 0;
    return 1 + 2 * has_its_enums(identity, target) +
           (is_open_to(identity, target) && !target->tools.only_by_name);
}

const struct target *identity_target(const struct identity *identity)
{
    const struct target *best = NULL;

    for (const struct target *const *target = all_targets; *target; target++)
        if (fit_of(identity, *target) > (best ? fit_of(identity, best) : 0))
            best = *target;
    return best;
}

const struct target *identity_contradicts(const struct identity *identity,
                                          const struct target *target)
{
    const struct target *own = identity_target(identity);

    if (!identity_meets(identity, target))
        return own;
    return has_its_enums(identity, own) && !has_its_enums(identity, target) ? own : NULL;
}

static unsigned rows_marked(const struct identity *identity, const struct target *target,
                            const char *table)
{
    unsigned rows = 0;

    for (unsigned i = 0; i < 8 * sizeof rows; i++) {
        g_autofree char *mark = g_strdup_printf("%s/%s%u", target->name, table, i);

        rows |= (unsigned)has_mark(identity, mark) << i;
    }
    return rows;
}

static bool has_flag(char *const *flags, const char *pattern)
{
    g_autofree char *whole = g_strdup_printf("^(%s)$", pattern);

    while (*flags && !g_regex_match_simple(whole, *flags, G_REGEX_RAW, 0))
        flags++;
    return *flags != NULL;
}

unsigned identity_processors(const struct identity *identity, char *const *flags,
                             const struct target *target)
{
    const struct processor *processors = target->tools.processors;
    unsigned rows = rows_marked(identity, target, "p");

    for (unsigned i = 0; processors && processors[i].condition; i++)
        rows |= (unsigned)(processors[i].flag && has_flag(flags, processors[i].flag)) << i;
    return rows;
}

unsigned identity_options(const struct identity *identity, char *const *flags,
                          const struct target *target)
{
    const struct abi_option *options = target->options;
    unsigned rows = rows_marked(identity, target, "");

    for (unsigned i = 0; options && options[i].name; i++)
        rows |= (unsigned)(options[i].flag && has_flag(flags, options[i].flag)) << i;
    return rows;
}

/* The conditions use the macros of GCC and clang, which another compiler need not define. */
unsigned identity_variants(const struct identity *identity, char *const *flags,
                           const struct target *target)
{
    const struct abi_variant *variants = target->tools.variants;
    unsigned rows = rows_marked(identity, target, "v"),
             options = identity_options(identity, flags, target);

    for (unsigned i = 0; variants && variants[i].name; i++) {
        rows |= (unsigned)(variants[i].flag && has_flag(flags, variants[i].flag)) << i;
        rows &= ~((unsigned)((variants[i].unless & options) != 0) << i);
    }
    return identity->family == FAMILY_OTHER ? 0 : rows;
}

/* A target states its machine's number only for ELF. The bench checks the others later. */
bool identity_has_machine(const struct identity *identity, const struct target *target)
{
    return identity->kind.format == target->tools.image.format &&
           (identity->kind.format != IMAGE_ELF ||
            identity->kind.machine == target->machine->elf_machine);
}

bool identity_check_abi(const struct identity *identity, char *const *flags,
                        const struct target *target, GError **error)
{
    unsigned rows =
        identity_has_machine(identity, target) ? identity_variants(identity, flags, target) : 0;

    for (unsigned i = 0; rows >> i; i++)
        if (rows >> i & 1 && !target->tools.variants[i].lacks)
            return fail(error, ERROR_INPUT,
                        "it builds for %s, which abide has no rules for; leave out the flag that "
                        "chooses it, or choose an ABI from `abide targets`",
                        target->tools.variants[i].name);
    return true;
}
