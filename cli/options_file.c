/* A new key for an option is a row in the table below. */
#include "cli/options_file.h"

#include "campaign/config/config.h"
#include "cli/options.h"

enum key_kind { KEY_OWN, KEY_VALUE, KEY_WORDS, KEY_SWITCH, KEY_PATH, KEY_EXISTING_PATH };

/* All but the file's own keys are named after their options. */
static const struct key {
    const char *name;
    enum key_kind kind;
} keys[] = {
    {"format", KEY_OWN},        {"targets", KEY_OWN},         {"toolchains", KEY_OWN},
    {"cases", KEY_OWN},         {"known", KEY_EXISTING_PATH}, {"features", KEY_WORDS},
    {"time", KEY_VALUE},        {"count", KEY_VALUE},         {"seed", KEY_VALUE},
    {"strict", KEY_SWITCH},     {"timeout", KEY_VALUE},       {"jobs", KEY_VALUE},
    {"reduce-all", KEY_SWITCH}, {"engine", KEY_VALUE},        {"corpus", KEY_PATH},
};

static const char *read_word(const struct yaml *item, const char *key, GError **error)
{
    (void)key, (void)error;
    return item->text;
}

/* The value as the command line would have it; NULL for a switch that is off. */
static bool read_value(const struct yaml *root, const struct key *key, const char **text,
                       GError **error)
{
    const struct yaml *node = yaml_get(root, key->name);
    const char *const *words = NULL;

    if (key->kind == KEY_WORDS) {
        if (!config_read_list(root, key->name, read_word, &words, error))
            return false;

        g_autofree char *joined = g_strjoinv(",", (char **)words);

        *text = arena_strdup(root->file->arena, joined);
        return true;
    }
    if (!yaml_get_text(root, key->name, text, error))
        return false;
    if (key->kind == KEY_EXISTING_PATH)
        return (*text = config_existing_path(node, key->name, error)) != NULL;
    if (key->kind == KEY_PATH && **text)
        *text = config_path(node, *text);
    if (key->kind != KEY_SWITCH || !g_ascii_strcasecmp(*text, "true"))
        return true;
    *text = NULL;
    return !g_ascii_strcasecmp(node->text, "false") ||
           yaml_fail(node, error, "%s: choose true or false", key->name);
}

bool options_read_file(struct arena *arena, const struct cli_command *command, const char *path,
                       struct options *options, GError **error)
{
    const char *names[G_N_ELEMENTS(keys) + 1] = {0};

    for (unsigned i = 0; i < G_N_ELEMENTS(keys); i++)
        names[i] = keys[i].name;

    const struct yaml *root = config_load(arena, path, names, error);

    if (!root || !config_read_selection(root, &options->selection, error) ||
        !config_read_list(root, "cases", config_existing_path, &options->cases, error))
        return false;
    for (const struct key *key = keys; key < keys + G_N_ELEMENTS(keys); key++) {
        g_autoptr(GError) problem = NULL;
        const char *text = NULL;

        if (key->kind == KEY_OWN || !yaml_get(root, key->name))
            continue;
        if (!read_value(root, key, &text, error))
            return false;
        if (text && !option_set(arena, command, key->name, text, options, &problem))
            return yaml_fail_with(yaml_get(root, key->name), key->name, problem, error);
    }
    return true;
}
