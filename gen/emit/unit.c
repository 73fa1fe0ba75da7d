/* Many trials in one source file, with their cells at fixed places in the guest's memory. */
#include "gen/emit/parts.h"
#include "model/ipo.h"

#include <string.h>

const char *entry_name(enum entry entry)
{
    static const char *const names[] = {"caller", "callee", "reader", "facts"};

    return names[entry];
}

struct table_item entry_item(const struct emitter *emitter, enum entry entry)
{
    const struct language *language = emitter->dialect->language;

    return (struct table_item){
        .name = FORMAT(emitter, "%s%s", entry_name(entry), emit_suffix(emitter)),
        .kind = entry == ENTRY_FACTS ? ITEM_ARRAY : ITEM_FUNCTION,
        .type = language->entry_type ? language->entry_type(emitter->trial, entry) : NULL};
}

const struct trial_source *emit_trial(const struct dialect *dialect, const struct trial *trial,
                                      unsigned number)
{
    struct arena *arena = trial->arena;
    const char *suffix = arena_printf(arena, "_t%u", number);
    struct trial_source *source = ARENA_NEW(arena, struct trial_source, 1);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) code = g_string_new(NULL);
    g_autoptr(GString) apart = g_string_new(NULL);
    struct emitter emitter = {
        .dialect = dialect,
        .trial = trial,
        .speller = dialect_speller(dialect, trial, arena, text),
        .code = code,
        .apart = apart,
        .cell = dialect->language->cell,
        .slot = dialect->language->slot,
    };

    emitter.speller.suffix = suffix;
    if (dialect->language->is_c)
        g_string_printf(text, "#line 1 \"trial%s\"\n", suffix);
    for (enum entry entry = ENTRY_CALLER; entry < ENTRY_PATTERNS; entry++) {
        struct table_item *item = ARENA_PUSH(arena, source->items, source->n_items);

        if (entry == ENTRY_READER && !trial->has_reader)
            continue;
        dialect->entries[entry](&emitter);
        if (entry != ENTRY_CALLEE || !ipo_is_private(trial->signature))
            *item = entry_item(&emitter, entry);
    }
    for (unsigned i = 0; i < trial->facts.count; i++)
        if (trial->facts.items[i].kind == FACT_BITS)
            *ARENA_PUSH(arena, source->items, source->n_items) = (struct table_item){
                .name = arena_printf(arena, "bits_%u%s", i, suffix), .kind = ITEM_OBJECT};
    if (trial_sets_patterns(trial))
        *ARENA_PUSH(arena, source->items, source->n_items) =
            (struct table_item){.name = arena_printf(arena, PATTERN_SETTER "%s", suffix)};
    source->items[source->n_items - 1].ends_trial = true;
    source->dialect = dialect;
    source->text = arena_printf(arena, "%s%s", text->str, code->str);
    source->apart = apart->len ? arena_printf(arena, "%s%s", text->str, apart->str) : NULL;
    return source;
}

const struct trial_source *source_among(struct arena *arena, const struct trial_source *own,
                                        const struct trial_source *const *others, unsigned count,
                                        unsigned n_before)
{
    struct trial_source *all = ARENA_NEW(arena, struct trial_source, 1);
    g_autoptr(GString) text = g_string_new(NULL), apart = g_string_new(NULL);

    for (unsigned i = 0; i <= count; i++) {
        const struct trial_source *in_file = i == n_before ? own : others[i - (i > n_before)];
        const struct trial_source *in_table = i ? others[i - 1] : own;

        g_string_append(text, in_file->text);
        g_string_append(apart, in_file->apart ? in_file->apart : "");
        for (unsigned k = 0; k < in_table->n_items; k++)
            *ARENA_PUSH(arena, all->items, all->n_items) = in_table->items[k];
    }
    all->dialect = own->dialect;
    all->text = arena_strdup(arena, text->str);
    all->apart = apart->len ? arena_strdup(arena, apart->str) : NULL;
    return all;
}

char *emit_unit(const struct dialect *dialect, const struct trial_source *const *trials,
                unsigned count, unsigned unit_number)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    struct unit_table table = {.number = unit_number};

    if (dialect->opening)
        dialect->opening(text, dialect, (int)unit_number);
    g_string_append(text, dialect->language->memory);
    for (unsigned i = 0; i < count; i++) {
        g_string_append(text, trials[i]->text);
        for (unsigned k = 0; k < trials[i]->n_items; k++)
            *ARENA_PUSH(arena, table.items, table.count) = trials[i]->items[k];
    }
    dialect->language->table(text, &table);
    return dialect->enclose ? dialect->enclose(text->str, unit_number)
                            : g_string_free(g_steal_pointer(&text), false);
}

bool messages_name_trial(const char *messages, unsigned number)
{
    char suffix[16];
    int length = g_snprintf(suffix, sizeof suffix, "_t%u", number);

    for (const char *found = messages; (found = strstr(found, suffix)); found += length)
        if (!g_ascii_isdigit(found[length]))
            return true;
    return false;
}
