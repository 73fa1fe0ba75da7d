#include "campaign/fuzz/feed.h"
#include "cli/cli.h"
#include "model/features.h"
#include "model/json.h"
#include "model/spell.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    DEFAULT_COUNT = 10,
    MAX_JSON_COUNT = 20000, /* JSON is built in memory; a header is written as it goes */
};

static void print_heading(const struct options *options, const struct target *target, bool first)
{
    g_autofree char *features = features_describe(options->features);

    printf("%s/* abide gen --target %s --seed %" PRIu64 " --features %s%s%s */\n",
           first ? "" : "\n", target->name, options->seed, features,
           options->has_engine ? " --engine " : "",
           options->has_engine ? engine_name(options->engine) : "");
}

static int gen(const struct options *options, GError **error)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    uint64_t count = options->count ? options->count : DEFAULT_COUNT, number = 0;

    if (!choose_targets(&options->selection, targets, error))
        return EXIT_USAGE;
    if (options->json && count > MAX_JSON_COUNT / targets->len)
        return refuse(error,
                      "--format json lists at most %d signatures; lower --count, or use text",
                      MAX_JSON_COUNT);

    json_auto_t *functions = options->json ? json_array() : NULL;
    struct plan plan = {.seed = options->seed,
                        .features = options->features,
                        .shard = 1,
                        .shards = 1,
                        .engine = options->has_engine ? options->engine : ENGINE_RANDOM};

    for (unsigned t = 0; t < targets->len; t++) {
        const struct target *target = targets->pdata[t];
        g_autoptr(Feed) feed = feed_open(&plan, target, NULL, &(struct sources){0}, NULL, error);

        if (!functions)
            print_heading(options, target, t == 0);
        for (uint64_t index = 0; index < count && !ferror(stdout) && !process_stopped();
             index++, number++) {
            g_autoptr(Arena) arena = arena_new();
            struct supplied next = feed_take(feed, arena, index);
            const struct signature *signature = next.signature;

            if (!signature) {
                g_propagate_error(error, next.error);
                return EXIT_INCOMPLETE;
            }

            /* Every name ends in `number`, so that any of the declarations can share a file. */
            const char *name = arena_printf(arena, "f%" PRIu64, number);
            const char *declaration = signature_spell_apart(
                arena, signature, name, arena_printf(arena, "_%" PRIu64, number));

            if (functions)
                json_array_append_new(
                    functions, json_pack("{ss ss sI ss so}", "name", name, "target", target->name,
                                         "index", (json_int_t)index, "declaration", declaration,
                                         "signature", signature_to_json(signature)));
            else if (signature->marks & MARKED(CXX))
                printf("\n#ifdef __cplusplus\n%s\n#endif\n", declaration);
            else
                printf("\n%s\n", declaration);
        }
    }
    if (functions) {
        g_autofree char *seed = g_strdup_printf("%" PRIu64, options->seed);
        json_auto_t *json =
            json_pack("{si ss sO}", "format", 1, "seed", seed, "functions", functions);

        print_json(json);
    }
    return EXIT_CLEAN;
}

const struct cli_command gen_command = {
    .name = "gen",
    .summary = "Print random signatures as a C header",
    .description = "Prints random signatures: ten from seed 0 for this machine, unless told\n"
                   "otherwise. It needs no compiler.\n"
                   "\n"
                   "  abide gen --target arm-aapcs-vfp --features plain,bitfields --count 3\n"
                   "  abide gen --seed 7 | abide explain -",
    .takes = TAKES_TARGET | TAKES_GENERATE,
    .run = gen,
};
