#include "harness/toolchain/toolchain.h"

#include "base/words.h"
#include "harness/toolchain/discover.h"
#include "harness/toolchain/driver.h"
#include "model/forms.h"

const char *toolchain_cache_stamp(const struct toolchain *toolchain)
{
    return toolchain->cacheable ? toolchain->stamp : NULL;
}

bool refusal_is_answer(GError *problem, GError **error)
{
    if (problem && !g_error_matches(problem, ABIDE_ERROR, ERROR_INPUT)) {
        g_propagate_error(error, problem);
        return false;
    }
    g_clear_error(&problem);
    return true;
}

bool toolchain_check_kind(const struct toolchain *toolchain, struct object_kind kind, int code,
                          GError **error)
{
    const char *format = object_format_name(toolchain->kind.format);

    if (!kind.bits)
        return fail(error, code,
                    "what it wrote is not a whole %s object; leave out flags such as -S, "
                    "and check the room in TMPDIR",
                    format);
    if (kind.format != toolchain->kind.format)
        return fail(error, code, "it writes %s objects, and %s needs %s; change it or --target",
                    object_format_name(kind.format), toolchain->target->name, format);
    return object_kinds_match(kind, toolchain->kind) ||
           fail(error, code,
                "it builds %u-bit %s-endian code for %s machine %u, and %s needs %u-bit %s-endian "
                "code for machine %u; change its flags or --target",
                kind.bits, kind.big_endian ? "big" : "little", format, kind.machine,
                toolchain->target->name, toolchain->kind.bits,
                toolchain->kind.big_endian ? "big" : "little", toolchain->kind.machine);
}

bool toolchain_init(struct toolchain *toolchain, const struct compiler *compiler,
                    const struct target *target, struct object_kind kind, GError **error)
{
    const struct toolchain *given = &compiler->toolchain;

    *toolchain = (struct toolchain){
        .driver = given->driver,
        .label = g_strdup(given->label),
        .program = g_strdup(given->program),
        .version = g_strdup(given->version),
        .profile = given->profile,
        .command = g_strdupv(given->command),
        .flags = g_strdupv(given->flags),
        .parts = g_strdupv(given->parts),
        .stamp = g_strdup(given->stamp),
        .digest = given->digest,
        .cacheable = given->cacheable,
        .target = target,
        .kind = kind,
        .is_exact = compiler->is_exact || target->is_pairs_only,
        .timeout = compiler->timeout,
        .capabilities.outcomes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    g_mutex_init(&toolchain->capabilities.mutex);
    if (target->is_pairs_only && given->driver->claims)
        g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                    "on a target without a classifier, only C compilers can be tested");
    else if (given->driver->open(toolchain, compiler, error))
        return true;
    g_prefix_error(error, "cannot use the compiler '%s' for %s: ", given->label, target->name);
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
    g_strfreev(toolchain->argv);
    g_strfreev(toolchain->added_flags);
    if (toolchain->capabilities.outcomes) {
        g_hash_table_unref(toolchain->capabilities.outcomes);
        g_mutex_clear(&toolchain->capabilities.mutex);
    }
    *toolchain = (struct toolchain){0};
}

struct skip toolchain_lacks_registers(const struct toolchain *toolchain, trait_set traits)
{
    const struct abi_variant *variants = toolchain->target->tools.variants;

    for (unsigned i = 0; toolchain->variants >> i; i++)
        if (toolchain->variants >> i & 1 && variants[i].lacks & traits)
            return skip_lacking(variants[i].name, TRAIT_COUNT);
    return skip_because(NOT_SKIPPED);
}

struct scalables toolchain_scalables(const struct toolchain *toolchain)
{
    const struct processor *rows = toolchain->target->tools.processors;
    struct scalables found = {0, ANY_VECTOR_LENGTH};

    for (unsigned i = 0; toolchain->processors >> i; i++)
        if (toolchain->processors >> i & 1) {
            found.traits |= rows[i].offers;
            found.lengths &= rows[i].lengths ? rows[i].lengths : ANY_VECTOR_LENGTH;
        }
    return found;
}

static struct skip lacked_scalables(const struct toolchain *toolchain,
                                    const struct signature *signature, trait_set traits)
{
    if (!(traits &= SCALABLE_TRAITS | HAS(RVV_CC)))
        return skip_because(NOT_SKIPPED);

    struct scalables has = toolchain_scalables(toolchain);

    if (traits & ~has.traits)
        return skip_lacking_trait(traits_rarest(traits & ~has.traits));
    return has.lengths & signature_vector_length(signature)
               ? skip_because(NOT_SKIPPED)
               : skip_lacking("that vector length", TRAIT_COUNT);
}

bool toolchain_lacks(struct toolchain *toolchain, const struct signature *signature,
                     struct skip *skip, GError **error)
{
    struct inquiry inquiry = {.toolchain = toolchain};
    trait_set traits = signature_traits(signature);

    inquiry.skip = toolchain_lacks_registers(toolchain, traits);
    if (!inquiry.skip.reason)
        inquiry.skip = lacked_scalables(toolchain, signature, traits);
    if (!inquiry.skip.reason)
        toolchain->driver->lacks(&inquiry, signature);
    *skip = inquiry.skip;
    if (inquiry.error)
        g_propagate_error(error, inquiry.error);
    return !inquiry.error;
}

const struct dialect *toolchain_dialect(const struct toolchain *toolchain,
                                        const struct signature *signature)
{
    return dialect_of(signature) == &c_dialect ? toolchain->dialect : dialect_of(signature);
}

char *toolchain_helper_library(const struct toolchain *toolchain)
{
    char *question[] = {(char *)toolchain->driver->helper_library_flag, NULL};

    if (!*question || toolchain->kind.format != IMAGE_ELF)
        return NULL;

    g_autofree char *answer = program_answer(toolchain->argv, question);

    return answer && g_path_is_absolute(answer) ? program_real_path(answer) : NULL;
}

bool toolchain_is_unchanged(const struct toolchain *toolchain, GError **error)
{
    g_autofree char *stamp = program_stamp(toolchain->parts);

    /* A new hard link, a mode or a time changes the stamp too. */
    return g_str_equal(stamp, toolchain->stamp) ||
           programs_digest(toolchain->parts) == toolchain->digest ||
           fail(error, ERROR_MACHINE,
                "the compiler '%s', or a file that it uses, was replaced or removed during the "
                "run; run again once it is no longer changing",
                toolchain->label);
}

static bool builds_anything(const struct toolchain *toolchain, GError **error)
{
    struct identity identity;
    g_auto(Compilation) trivial = {0};

    if (!toolchain->driver->dialect)
        return identify(toolchain->argv, NULL, toolchain->timeout, &identity, error);
    return compile_trivial(toolchain, toolchain->argv, &trivial, error) &&
           (trivial.object || fail(error, ERROR_MACHINE, "it cannot compile a trivial file\n  %s",
                                   trivial.description));
}

static bool check_result(const struct toolchain *toolchain, const struct compilation *compilation,
                         GError **error)
{
    GBytes *object = compilation->object;

    if (object) {
        g_autoptr(GError) problem = NULL;

        return toolchain_check_kind(
                   toolchain,
                   object_kind_of(g_bytes_get_data(object, NULL), g_bytes_get_size(object)),
                   ERROR_MACHINE, &problem) ||
               fail(error, ERROR_MACHINE, "%s\n  %s", problem->message, compilation->description);
    }
    if (compilation->outcome == BUILT)
        return fail(error, ERROR_MACHINE, "it wrote no object\n  %s", compilation->description);
    if (compilation->outcome != BUILD_CRASHED &&
        g_regex_match_simple("(?<![/\\w-])licen[cs]", compilation->messages, G_REGEX_CASELESS, 0))
        return fail(error, ERROR_MACHINE, "see to its licence\n  %s", compilation->description);

    const struct dialect *own = toolchain->driver->dialect;
    g_autofree char *line = g_strdup_printf("\\.(%s):[0-9]+", own ? own->extension : "c|cpp|ll");

    /* A message about a tail call or a line shows that the compiler got as far as the source. */
    return compilation->outcome == BUILD_NO_TAIL_CALL ||
           g_regex_match_simple(line, compilation->messages, 0, 0) ||
           builds_anything(toolchain, error);
}

bool toolchain_vouch(const struct toolchain *toolchain, const struct compilation *compilation,
                     GError **error)
{
    if (!toolchain_is_unchanged(toolchain, error))
        return false;
    if (check_result(toolchain, compilation, error))
        return true;
    if (error && g_error_matches(*error, ABIDE_ERROR, ERROR_INPUT))
        (*error)->code = ERROR_MACHINE;
    g_prefix_error(error, "the compiler '%s' stopped working during the run: ", toolchain->label);
    return false;
}
