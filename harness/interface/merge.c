#include "harness/interface/merge.h"

/* One declaration of a file, as each party has it. */
struct row {
    struct declared *entry;
    struct one_reading readings[MAX_TOOLCHAINS];
    party_set parties; /* those that have it, and can test it */
};

struct merger merger_new(struct arena *arena, struct interface *interface)
{
    return (struct merger){arena, interface, g_hash_table_new(g_str_hash, g_str_equal),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

void merger_clear(struct merger *merger)
{
    g_hash_table_unref(merger->entries);
    g_hash_table_unref(merger->seen);
}

unsigned count_parties(const struct interface *interface)
{
    return interface->bench ? interface->bench->n_toolchains : 1;
}

const char *party_phrase(struct arena *arena, const struct interface *interface, party_set parties)
{
    struct texts labels = {0};

    for (unsigned i = 0; interface->bench && i < count_parties(interface); i++)
        if (parties & PARTY(i))
            texts_add(arena, &labels,
                      arena_printf(arena, "'%s'", interface->bench->toolchains[i].label));
    return interface->bench ? texts_join(arena, labels, ", ") : "libclang";
}

/* An external function is one thing in a whole program. Other names can recur in another file. */
static struct declared *entry_for(struct merger *merger, const struct imported *declaration)
{
    struct interface *interface = merger->interface;
    bool is_global = !declaration->is_private &&
                     (declaration->kind == DECLARED_FUNCTION || declaration->is_system);
    g_autofree char *path = g_canonicalize_filename(declaration->file, NULL);
    g_autofree char *key =
        g_strdup_printf("%d %u %s%s\n%s", declaration->kind, is_global ? 0 : declaration->line,
                        declaration->name, declaration->overload, is_global ? "" : path);
    struct declared *entry = g_hash_table_lookup(merger->entries, key);

    if (entry)
        return entry;
    entry = ARENA_NEW(merger->arena, struct declared, 1);
    *entry = (struct declared){.kind = declaration->kind,
                               .name = arena_strdup(merger->arena, declaration->name),
                               .file = arena_strdup(merger->arena, declaration->file),
                               .line = declaration->line,
                               .number = interface->n_entries,
                               .key = arena_strdup(merger->arena, key),
                               .is_excluded = true};
    *ARENA_PUSH(merger->arena, interface->entries, interface->n_entries) = entry;
    g_hash_table_insert(merger->entries, (void *)entry->key, entry);
    return entry;
}

/* Why a test of the model would not be a test of the declaration, or NULL. */
static const char *reason_to_skip(struct arena *arena, const struct merger *merger,
                                  const struct reading *reading, unsigned party, unsigned index)
{
    const struct imported *declaration = &reading->unit.items[index];
    struct numbers types = declaration->type ? (struct numbers){&index, 1} : declaration->holds;

    for (unsigned i = 0; !declaration->skip_reason && i < types.count; i++) {
        const struct query *question = reading->measurements[types.items[i]].unmodelled;
        const char *unlike = reading->measurements[types.items[i]].code.unlike_model;

        if (unlike && !question)
            return arena_printf(arena, "%s compiles %s and abide's copy of it differently: %s",
                                party_phrase(arena, merger->interface, PARTY(party)),
                                reading->unit.items[types.items[i]].name, unlike);
        if (question)
            return arena_printf(arena,
                                "%s lays out %s by a pragma, an attribute or a flag that abide "
                                "does not model (%s: %s)",
                                party_phrase(arena, merger->interface, PARTY(party)),
                                reading->unit.items[types.items[i]].name,
                                question_text(arena, question),
                                answer_text(arena, question, question->answer));
    }
    return declaration->skip_reason;
}

static const char *deviation_in(struct arena *arena, const struct measurement *measurement)
{
    for (const struct query *each = measurement->questions;
         measurement->fidelity && each < measurement->questions + measurement->count; each++)
        if (each->answer != each->documented)
            return arena_printf(arena, "%s: %s, where the document has %s",
                                question_text(arena, each), answer_text(arena, each, each->answer),
                                answer_text(arena, each, each->documented));
    return NULL;
}

/* Such a toolchain has answered no question about the header's types. */
static bool has_other_language(const struct merger *merger, party_set parties)
{
    const struct bench *bench = merger->interface->bench;

    for (unsigned i = 0; bench && i < bench->n_toolchains; i++)
        if (parties & PARTY(i) && bench->toolchains[i].driver->dialect)
            return true;
    return false;
}

static void add_variant(struct merger *merger, struct declared *entry, struct one_reading reading,
                        party_set parties, bool is_in_source)
{
    const struct imported *declaration = reading.declaration;
    struct arena *arena = merger->arena;
    struct variant *variant = entry->variants, *end = variant + entry->n_variants;

    while (variant < end &&
           !(declaration->type ? type_equal(variant->type, declaration->type)
                               : signature_equal(variant->signature, declaration->signature)))
        variant++;
    if (variant == end) {
        variant = ARENA_PUSH(arena, entry->variants, entry->n_variants);
        variant->type = declaration->type ? type_clone(arena, declaration->type) : NULL;
        variant->signature =
            declaration->type ? NULL : signature_clone(arena, declaration->signature);
        variant->values = namings_clone(arena, declaration->values);
        variant->is_in_source = true;
    }
    variant->parties |= parties;
    variant->is_in_source &= is_in_source;
    variant->is_in_doubt |= declaration->type && (reading.measurement->fidelity != AS_DOCUMENTED ||
                                                  has_other_language(merger, parties));
    if (!variant->deviation)
        variant->deviation = deviation_in(arena, reading.measurement);
}

static void add_difference(struct merger *merger, struct difference difference)
{
    struct unlikeness *words = &difference.unlikeness;

    if (!g_hash_table_add(merger->seen, g_strdup_printf("%u %u %s", difference.entry->number,
                                                        difference.parties[1], words->subject)))
        return;
    *words = (struct unlikeness){arena_strdup(merger->arena, words->subject),
                                 arena_strdup(merger->arena, words->member),
                                 {arena_strdup(merger->arena, words->reads[0]),
                                  arena_strdup(merger->arena, words->reads[1])}};
    *ARENA_PUSH(merger->arena, merger->interface->differences, merger->interface->n_differences) =
        difference;
}

/* A library under test reads no header, nor does another language: a compiler does that for it. */
static bool is_compared(const struct merger *merger, const struct row *row, unsigned party)
{
    const struct imported *declaration = row->readings[party].declaration;
    const struct bench *bench = merger->interface->bench;

    return declaration && !declaration->skip_reason && !declaration->is_private && bench &&
           !bench->toolchains[party].driver->is_library_for &&
           !bench->toolchains[party].driver->dialect;
}

/* Returns the parties that are like the first. */
static party_set compare_row(struct arena *arena, struct merger *merger, const struct row *row)
{
    struct unlikeness found[MAX_TOOLCHAINS] = {0};
    party_set alike = 0;

    for (unsigned i = 0; i < count_parties(merger->interface); i++) {
        if (!is_compared(merger, row, i))
            continue;
        if (alike)
            found[i] = compare_readings(arena, merger->interface->target,
                                        row->readings[g_bit_nth_lsf(alike, -1)], row->readings[i]);
        alike |= found[i].subject ? 0 : PARTY(i);
    }
    for (unsigned i = 0; i < MAX_TOOLCHAINS; i++)
        if (found[i].subject)
            add_difference(merger, (struct difference){row->entry, found[i], {alike, PARTY(i)}});
    return alike;
}

/* Toolchains that spell a signature with other names for the same types must still meet in it. */
static void merge_row(struct merger *merger, const struct row *row, const struct unit *unit,
                      party_set followers)
{
    g_autoptr(Arena) arena = arena_new();
    party_set alike = compare_row(arena, merger, row) & row->parties;

    for (unsigned i = 0; i < count_parties(merger->interface); i++) {
        struct one_reading own = row->readings[i];

        if (!(row->parties & PARTY(i)))
            continue;

        bool meets = alike & PARTY(i) && own.declaration->signature;

        add_variant(merger, row->entry, own, (meets ? alike : PARTY(i)) | followers,
                    unit->is_source);
    }
}

static void add_user(struct merger *merger, struct declared *const *entries, unsigned user,
                     struct numbers used)
{
    for (unsigned i = 0; i < used.count; i++) {
        struct declared *entry = entries[used.items[i]];

        if (g_hash_table_add(merger->seen,
                             g_strdup_printf("%u>%u", entries[user]->number, entry->number)))
            *ARENA_PUSH(merger->arena, entry->users.items, entry->users.count) =
                entries[user]->number;
    }
}

/* The rows of one file. */
struct table {
    struct arena *arena;
    GHashTable *by_name;
    struct row **rows;
    unsigned count;
};

/* One toolchain may have a declaration on another line or in another file, so names are matched. */
static struct row *row_for(struct merger *merger, struct table *table,
                           const struct imported *declaration, unsigned party)
{
    const char *key = arena_printf(table->arena, "%d %u %s%s", declaration->kind,
                                   declaration->is_private ? declaration->line : 0,
                                   declaration->name, declaration->overload);
    struct row *row;

    while ((row = g_hash_table_lookup(table->by_name, key)) && row->readings[party].declaration)
        key = arena_printf(table->arena, "%s %u", key, declaration->offset);
    if (!row) {
        row = ARENA_NEW(table->arena, struct row, 1);
        row->entry = entry_for(merger, declaration);
        *ARENA_PUSH(table->arena, table->rows, table->count) = row;
        g_hash_table_insert(table->by_name, (void *)key, row);
    }
    return row;
}

static void enter_reading(struct merger *merger, struct table *table, const struct reading *reading,
                          unsigned party)
{
    const struct imported_unit *unit = &reading->unit;
    struct declared **entries = ARENA_NEW(table->arena, struct declared *, unit->count);

    for (unsigned i = 0; i < unit->count; i++) {
        const struct imported *declaration = &unit->items[i];
        struct row *row = row_for(merger, table, declaration, party);
        const char *reason = reason_to_skip(table->arena, merger, reading, party, i);

        entries[i] = row->entry;
        /* What abide cannot model behind a typedef matters only to those that hold it by value. */
        if (declaration->is_excluded ||
            (declaration->skip_reason && declaration->kind == DECLARED_TYPEDEF))
            continue;
        row->entry->is_excluded = false;
        row->readings[party] = (struct one_reading){declaration, &reading->measurements[i]};
        row->parties |= reason ? 0 : PARTY(party);
        if (reason && !row->entry->skip_reason)
            row->entry->skip_reason = arena_strdup(merger->arena, reason);
    }
    for (unsigned i = 0; i < unit->count; i++) {
        add_user(merger, entries, i, unit->items[i].holds);
        add_user(merger, entries, i, unit->items[i].reaches);
    }
}

void merge_readings(struct merger *merger, const struct unit *unit, const struct reading *readings,
                    party_set followers)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    struct table table = {.arena = arena, .by_name = by_name};

    for (unsigned party = 0; party < count_parties(merger->interface); party++)
        if (!readings[party].refusal)
            enter_reading(merger, &table, &readings[party], party);
    for (unsigned i = 0; i < table.count; i++)
        merge_row(merger, table.rows[i], unit, followers);
}
