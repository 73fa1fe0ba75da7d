/* Commands, their options, and what they all use. */
#ifndef ABIDE_CLI_CLI_H
#define ABIDE_CLI_CLI_H

#include "campaign/fuzz/engine.h"
#include "campaign/qualify/qualify.h"
#include "harness/bench.h"
#include "harness/interface/interface.h"

#include <jansson.h>

enum exit_status { EXIT_CLEAN, EXIT_FINDINGS, EXIT_USAGE, EXIT_INCOMPLETE };

/* Sets the error of bad usage, for `return refuse(...)` in a command. */
#define refuse(error, ...) (g_set_error(error, ABIDE_ERROR, ERROR_INPUT, __VA_ARGS__), EXIT_USAGE)

/* Groups of options. A command names those that it takes, and others are refused. */
enum option_group {
    TAKES_TARGET = 1 << 0,    /* --target, --config */
    TAKES_CC = 1 << 1,        /* --cc, --timeout */
    TAKES_GENERATE = 1 << 2,  /* --seed, --count, --features, --engine */
    TAKES_CAMPAIGN = 1 << 3,  /* --time, --shard, --resume, --corpus, --start-from */
    TAKES_JUDGE = 1 << 4,     /* --out, --known, --write-known, --strict, --jobs */
    TAKES_HEADER = 1 << 5,    /* PATH..., -p, --function, --exclude, --varargs, -- FLAGS */
    TAKES_PATHS = 1 << 6,     /* PATH... */
    TAKES_CASES = 1 << 7,     /* with TAKES_PATHS: the campaign file's cases stand in for them */
    TAKES_QUALIFY = 1 << 8,   /* --reference, and those of the others that suit a fixed suite */
    TAKES_CATALOG = 1 << 9,   /* --no-catalog */
    TAKES_BASELINE = 1 << 10, /* --no-baseline */
    TAKES_NAME = 1 << 13,     /* [NAME] */
    /* --old, --new, --timeout. With headers the command is like check, and otherwise like fuzz. */
    TAKES_BUILDS = 1 << 14,
    TAKES_RENDERING = 1 << 15, /* --format html, junit and markdown */
};

enum rendering { RENDER_TEXT, RENDER_HTML, RENDER_JUNIT, RENDER_MARKDOWN, RENDER_COUNT };
extern const char *const rendering_names[RENDER_COUNT];

/* Checked and converted. Lists end in NULL, and are NULL if nothing was given. */
struct options {
    struct selection selection;
    const char *const *references;
    const char *const *old_build, *const *new_build; /* already reflected in `selection` */
    bool json;                                       /* --format json */
    bool can_render;
    enum rendering rendering; /* any other --format */

    bool has_seed, has_engine;
    const char *feature_list; /* as it was given, or NULL */
    uint64_t seed;
    uint64_t count; /* 0 if not given */
    trait_set features;
    enum engine engine;

    unsigned seconds;       /* --time; 0 if not given */
    unsigned shard, shards; /* 1 and 1 if not given */
    bool resume, reduce_all, no_catalog;
    const char *corpus;
    const char *const *start_from;

    const char *out, *known, *write_known;
    const char *export_to, *import_from;
    bool strict;
    unsigned jobs; /* all cores if not given */

    struct scope scope; /* its `paths` are NULL unless the command is to read declarations */

    const char *const *paths;
    bool bundled; /* already reflected in `paths` and `known` */

    const char *name;

    const char *config;
    /* Of the campaign file. */
    const char *const *cases;
    struct title_block title_block;
};

struct cli_command {
    const char *name;
    const char *summary;     /* one line */
    const char *description; /* for its --help, with an example */
    unsigned takes;
    /* Returns the exit status. If it sets the error, main prints that and derives the status. */
    int (*run)(const struct options *options, GError **error);
};

/* In the order of --help. Ends in NULL. */
extern const struct cli_command *const cli_commands[];

/* To standard output. main notices if that could not be written. */
void print_json(json_t *json);

/* Appends each target that --target names, once, or else the one native to this machine. */
bool choose_targets(const struct selection *selection, GPtrArray *targets, GError **error);

/*
 * The options' selection, for a command that reads these units. A project's sources are for one
 * target, so with no --target or --cc that is the one of the project's own compilers.
 */
bool selection_for_units(struct arena *arena, const struct units *units,
                         struct selection *selection, GError **error);

/* An interface for each bench, or without benches for each target. */
struct interface *read_interfaces(struct arena *arena, const struct options *options,
                                  const struct units *units, const GPtrArray *benches,
                                  const GPtrArray *targets, GError **error);

#endif
