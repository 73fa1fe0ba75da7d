/* Many trials in one source file, with their cells at fixed places in the guest's memory. */
#include "gen/emit/parts.h"

#include "guest/guest.h"
#include "model/ipo.h"

#include <string.h>

static const char *cell_in_memory(struct emitter *emitter, const struct cell *cell, bool is_sent)
{
    const struct trial *trial = emitter->trial;

    return arena_printf(trial->arena, "*(%s %s*)(abide_memory + %u)",
                        spell_type(&emitter->speller, (is_sent ? cell->sent : cell->seen)->type),
                        cell->value == LIVE_VALUE ? "volatile " : "",
                        (is_sent ? trial->sent : trial->seen) + cell->offset);
}

/* A call through a pointer, so that a compiler cannot see the callee, even in the same file. */
static const char *slot_in_memory(struct emitter *emitter, unsigned slot, const char *type)
{
    return arena_printf(emitter->trial->arena, "(*(%s **)(abide_memory + %u))", type, slot);
}

struct trial_source c_family_trial(const struct dialect *dialect, const struct trial *trial,
                                   unsigned number)
{
    const char *suffix = arena_printf(trial->arena, "_t%u", number);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) code = g_string_new(NULL);
    g_autoptr(GString) apart = g_string_new(NULL);
    g_autoptr(GString) entries = g_string_new(NULL);
    struct emitter emitter = {
        .trial = trial,
        .speller = {.arena = trial->arena, .definitions = text, .suffix = suffix},
        .code = code,
        .apart = apart,
        .cell = cell_in_memory,
        .slot = slot_in_memory,
    };
    bool has_reader = trial->has_reader, is_private = ipo_is_private(trial->signature);
    unsigned n_entries = ENTRY_PATTERNS;

    g_string_printf(text, "#line 1 \"trial%s\"\n", suffix);
    for (enum entry entry = ENTRY_CALLER; entry < ENTRY_PATTERNS; entry++)
        if (entry != ENTRY_READER || has_reader)
            dialect->entries[entry](&emitter);
    if (apart->len)
        g_string_prepend(apart, text->str);
    g_string_append(text, code->str);

    g_string_printf(entries, "(void *)caller%s, (void *)%s%s, (void *)%s%s, facts%s,", suffix,
                    is_private ? "0" : "callee", is_private ? "" : suffix,
                    has_reader ? "reader" : "0", has_reader ? suffix : "", suffix);
    for (unsigned i = 0; i < trial->facts.count; i++)
        if (trial->facts.items[i].kind == FACT_BITS) {
            g_string_append_printf(entries, " &bits_%u%s,", i, suffix);
            n_entries++;
        }
    return (struct trial_source){arena_strdup(trial->arena, text->str),
                                 arena_strdup(trial->arena, entries->str), n_entries,
                                 apart->len ? arena_strdup(trial->arena, apart->str) : NULL};
}

char *c_family_unit(const struct dialect *dialect, const struct trial_source *const *trials,
                    unsigned count, unsigned unit_number)
{
    g_autoptr(GString) text = g_string_new(NULL);

    /* Without the alignment, a compiler for a strict machine goes through the cells by bytes. */
    g_string_printf(text, "extern unsigned char abide_memory[] __attribute__((aligned(%d)));\n",
                    GUEST_MEMORY_ALIGN);
    for (unsigned i = 0; i < count; i++)
        g_string_append(text, trials[i]->text);
    g_string_append_printf(text, "#line 1 \"table\"\nconst void *const abide_unit_%u[] = {\n",
                           unit_number);
    for (unsigned i = 0; i < count; i++)
        g_string_append(g_string_append(text, trials[i]->entries), "\n");
    g_string_append(text, "0};\n");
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
