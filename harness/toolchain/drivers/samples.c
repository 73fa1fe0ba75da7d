#include "harness/toolchain/drivers/samples.h"

#include "base/cache.h"
#include "base/words.h"
#include "model/spell.h"

#include <string.h>

/* The optimisation level does not change the language, so all levels share their answers. */
static char *key_for(const struct toolchain *toolchain, const char *source)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (char **word = toolchain->argv; *word; word++)
        if (!g_str_has_prefix(*word, "-O"))
            g_strv_builder_add(builder, *word);

    g_auto(GStrv) argv = g_strv_builder_end(builder);

    return cache_key(toolchain_cache_stamp(toolchain), argv, source);
}

/* Any other failure is a finding, which the real test will make. So only a refusal is a lack. */
static enum build_outcome compile_sample(struct inquiry *inquiry, const char *file,
                                         const char *flags, const char *source,
                                         const char *question)
{
    const struct toolchain *toolchain = inquiry->toolchain;
    g_autofree char *key = key_for(toolchain, question);
    g_autoptr(GBytes) cached = cache_get(key);
    g_auto(Compilation) run = {0};

    if (cached)
        return g_bytes_get_size(cached) ? BUILD_REJECTED : BUILT;

    g_auto(GStrv) words = WORDS_OF(flags);
    g_auto(GStrv) argv = words_join(toolchain->argv, words);
    bool ran = compile_text(argv, toolchain->timeout, file, source, &run, &inquiry->error);

    /* This GCC has no C++ compiler. One may yet be installed, so the answer is not kept. */
    if (g_str_has_suffix(file, ".cpp") &&
        (ran ? run.outcome == BUILT && !run.object
             : run.messages && lacks_cxx_compiler(run.messages))) {
        g_clear_error(&inquiry->error);
        return BUILD_REJECTED;
    }
    if (!ran || !toolchain_vouch(toolchain, &run, &inquiry->error))
        return BUILD_REJECTED;
    if (!g_str_has_suffix(file, ".ll") &&
        !blame_back_end(argv, toolchain->driver->front_end_flag, toolchain->timeout, file, source,
                        &run, &inquiry->error))
        return BUILD_REJECTED;
    if (run.outcome == BUILD_NO_TAIL_CALL)
        run.outcome = BUILD_REJECTED;
    if (run.outcome == BUILT || run.outcome == BUILD_REJECTED)
        cache_put(key, "refused", run.outcome == BUILT ? 0 : strlen("refused"));
    return run.outcome;
}

enum build_outcome sample_try_file(struct inquiry *inquiry, const char *file, const char *flags,
                                   const char *source)
{
    g_autofree char *question = g_strjoin("\n", file, flags ? flags : "", source, NULL);
    GHashTable *answers = inquiry->toolchain->capabilities.outcomes;
    void *answer;

    if (inquiry->error)
        return BUILD_REJECTED;
    if (g_hash_table_lookup_extended(answers, question, NULL, &answer))
        return (enum build_outcome)GPOINTER_TO_INT(answer);

    enum build_outcome outcome = compile_sample(inquiry, file, flags, source, question);

    if (!inquiry->error)
        g_hash_table_insert(answers, g_steal_pointer(&question), GINT_TO_POINTER(outcome));
    return outcome;
}

enum build_outcome sample_try(struct inquiry *inquiry, const char *source)
{
    return sample_try_file(inquiry, inquiry->is_in_cxx ? CXX_SAMPLE : C_SAMPLE, NULL, source);
}

void sample_append_uses(GString *source, const char *sample, bool alone, unsigned n)
{
    g_string_append_printf(source,
                           "#define T T%u\n#define U U%u\n%s\n"
                           "typedef struct { T m; } R%u;\n"
                           "R%u relay%u(R%u);\nR%u member%u(R%u p) { return relay%u(p); }\n",
                           n, n, sample, n, n, n, n, n, n, n, n);
    if (alone)
        g_string_append_printf(source, "T pass%u(T);\nT alone%u(T p) { return pass%u(p); }\n", n, n,
                               n);
    g_string_append(source, "#undef T\n#undef U\n");
}

static bool accepts(struct inquiry *inquiry, const char *sample, bool alone)
{
    g_autoptr(GString) source = g_string_new(NULL);

    sample_append_uses(source, sample, alone, 0);
    return sample_try(inquiry, source->str) != BUILD_REJECTED;
}

bool sample_accepts_type(struct inquiry *inquiry, const char *sample, bool alone)
{
    return accepts(inquiry, sample, true) || (!alone && accepts(inquiry, sample, false));
}

bool sample_accepts_exactly(struct inquiry *inquiry, const struct type *type, const char *use)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) source = g_string_new(NULL);
    struct speller speller = {.arena = arena, .definitions = source, .is_cxx = inquiry->is_in_cxx};
    const char *declared = spell_declaration(&speller, type, "T");

    g_string_append_printf(source, "typedef %s;\n%s\n", declared, use);
    return sample_try(inquiry, source->str) != BUILD_REJECTED;
}
