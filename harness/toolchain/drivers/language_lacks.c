/*
 * What such a compiler lacks. The dialect says what its language has no words for. Of the rest,
 * some types came only with later versions or need a feature of the processor, so a sample of each
 * is compiled.
 */
#include "gen/edit/edit.h"
#include "harness/toolchain/drivers/language.h"
#include "model/spellings.h"

/* Any other failure is a finding, which the real test will make. So only a refusal is a lack. */
static void require(struct inquiry *inquiry, struct signature sample, struct skip skip)
{
    g_autoptr(Arena) arena = arena_new();
    GHashTable *answers = inquiry->toolchain->capabilities.outcomes;
    const char *question = signature_spell(arena, &sample, "f");
    void *answer;

    if (inquiry->skip.reason || inquiry->error)
        return;
    if (!g_hash_table_lookup_extended(answers, question, NULL, &answer)) {
        struct build build;

        if (!language_build_sample(inquiry->toolchain, &sample, STYLE_COPY, &build,
                                   &inquiry->error))
            return;
        g_free(build.messages);
        answer = GINT_TO_POINTER(build.outcome);
        g_hash_table_insert(answers, g_strdup(question), answer);
    }
    if (GPOINTER_TO_INT(answer) == BUILD_REJECTED)
        inquiry->skip = skip;
}

/* One that takes an int, and then the type. */
static void require_passing(struct inquiry *inquiry, const struct type *type,
                            enum convention_id convention, bool is_variadic, struct skip skip)
{
    struct param params[] = {{.type = type_scalar(SCALAR_INT)}, {.type = type}};

    require(inquiry,
            (struct signature){.convention = convention,
                               .result = type_void(),
                               .params = params,
                               .n_params = 2,
                               .n_named = 2 - is_variadic,
                               .variadic = is_variadic},
            skip);
}

static void check_type(struct inquiry *inquiry, struct arena *arena, const struct type *type)
{
    const struct toolchain *toolchain = inquiry->toolchain;
    struct lack lack = toolchain->dialect->repertoire->lack_of(toolchain->target, type);
    trait_set late = HAS(INT128) | HAS(FLOAT16) | HAS(FLOAT128);

    if (lack.what && !inquiry->skip.reason)
        inquiry->skip = skip_lacking(lack.what, lack.trait);
    if (type->element)
        check_type(inquiry, arena, type->element);
    for (unsigned i = 0; i < type->n_members; i++)
        check_type(inquiry, arena, type->members[i].type);
    if (type_own_traits(type) & late)
        require_passing(inquiry, type_scalar(type->scalar), CONVENTION_DEFAULT, false,
                        skip_lacking_trait(traits_rarest(type_own_traits(type) & late)));
    if (type->kind == TYPE_VECTOR)
        require_passing(
            inquiry, vector_of(arena, SCALAR_SCHAR, vector_size(type)), CONVENTION_DEFAULT, false,
            skip_lacking_trait(vector_size(type) > 16 ? TRAIT_VECTOR_WIDE : TRAIT_VECTOR));
}

static void check_convention(struct inquiry *inquiry, const struct signature *signature)
{
    const struct type *word = type_scalar(SCALAR_INT);
    enum convention_id convention = signature->convention;
    struct skip skip = skip_lacking(convention_name(convention), TRAIT_CONVENTION);

    if (!inquiry->toolchain->dialect->repertoire->conventions[convention])
        inquiry->skip = skip;
    require_passing(inquiry, word, convention, false, skip);
    if (signature->variadic)
        require_passing(inquiry, word, convention, true,
                        skip_lacking("`...` under a convention attribute", TRAIT_CONVENTION));
}

void language_lacks(struct inquiry *inquiry, const struct signature *signature)
{
    struct toolchain *toolchain = inquiry->toolchain;
    trait_set known = (toolchain->dialect->repertoire->traits | SPELLING_TRAITS) &
                      ~language_row(toolchain)->lacks;
    trait_set lacked = signature_traits(signature) & ~known;
    g_autoptr(Arena) arena = arena_new();

    if (lacked) {
        enum trait trait = TRAIT_COUNT;

        /* The most general first, so that the answer is "C++" or "bit-field". */
        while (!(lacked & TRAIT_BIT(--trait)))
            continue;
        inquiry->skip = skip_lacking_trait(trait);
        return;
    }
    for (unsigned i = signature->n_named; i < signature->n_params; i++) {
        trait_set promoted =
            type_own_traits(signature->params[i].type) & toolchain->dialect->repertoire->promoted;

        if (promoted)
            inquiry->skip = skip_lacking("such a scalar in a `...`", traits_rarest(promoted));
    }
    g_mutex_lock(&toolchain->capabilities.mutex);
    if (signature->convention != CONVENTION_DEFAULT)
        check_convention(inquiry, signature);
    for (unsigned i = 0; i <= signature->n_params; i++)
        check_type(inquiry, arena, signature_value(signature, i));
    g_mutex_unlock(&toolchain->capabilities.mutex);
}
