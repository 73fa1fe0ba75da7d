/* What surrounds the trials' functions in GNU C, which C++ shares, and in ISO C99. */
#include "gen/emit/parts.h"
#include "guest/guest.h"
#include "model/forms.h"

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

/* No global can have a sizeless type, so it is bytes. */
static struct global sizeless_global(struct emitter *emitter, const struct cell *cell,
                                     struct symbol symbol)
{
    return (struct global){FORMAT(emitter, "static _Alignas(16) char %s[%u][%u];\n", symbol.name,
                                  MAX(symbol.count, 1), cell->sent->size),
                           FORMAT(emitter, "*(%s %s*)%s[%td]",
                                  spell_type(&emitter->speller, cell->sent->type),
                                  symbol.count ? "volatile " : "", symbol.name, cell - symbol.cell),
                           {.name = symbol.name, .kind = ITEM_OBJECT}};
}

static struct global cell_global(struct emitter *emitter, const struct cell *cell,
                                 struct symbol symbol)
{
    if (type_is_sizeless(cell->sent->type))
        return sizeless_global(emitter, cell, symbol);

    const char *declarator =
        symbol.count ? FORMAT(emitter, "volatile %s[%u]", symbol.name, symbol.count) : symbol.name;
    const struct type *type = (symbol.is_sent ? cell->sent : cell->seen)->type;

    return (struct global){
        FORMAT(emitter, "static %s;\n", spell_declaration(&emitter->speller, type, declarator)),
        symbol.count ? FORMAT(emitter, "%s[%td]", symbol.name, cell - symbol.cell) : symbol.name,
        {.name = symbol.name, .kind = ITEM_OBJECT}};
}

static struct global slot_global(struct emitter *emitter, const char *name, const char *type)
{
    return (struct global){FORMAT(emitter, "static void (*%s)(void);\n", name),
                           FORMAT(emitter, "((%s *)%s)", type, name),
                           {.name = name, .kind = ITEM_OBJECT}};
}

static void open_table(GString *text, const struct unit_table *table, const char *type)
{
    if (table->comment)
        g_string_append_printf(text, "/* %s */\n", table->comment);
    else
        g_string_append(text, "#line 1 \"table\"\n");
    g_string_append_printf(text, "const %s abide_unit_%u[] = {\n", type, table->number);
}

/* A batch has a line for each trial. A reproducer has one for each item, and some are volatile. */
static void gnu_table(GString *text, const struct unit_table *table)
{
    static const char *const address_of[] = {
        [ITEM_FUNCTION] = "(void *)", [ITEM_ARRAY] = "", [ITEM_OBJECT] = "&"};

    open_table(text, table, "void *const");
    for (const struct table_item *item = table->items; item < table->items + table->count; item++)
        if (table->comment)
            g_string_append_printf(text, "    (const void *)&%s,\n", item->name);
        else
            g_string_append_printf(text, "%s%s,%c", address_of[item->kind],
                                   item->name ? item->name : "0", item->ends_trial ? '\n' : ' ');
    g_string_append(text, table->comment ? "};\n" : "0};\n");
}

/* ISO C has no conversion from a function's address to an object's, so a union holds either. */
static void c99_table(GString *text, const struct unit_table *table)
{
    static const char *const address_of[] = {[ITEM_FUNCTION] = "function = (void (*)(void))",
                                             [ITEM_ARRAY] = "object = ",
                                             [ITEM_OBJECT] = "object = &"};

    open_table(text, table, "union { void (*function)(void); const volatile void *object; }");
    for (const struct table_item *item = table->items; item < table->items + table->count; item++)
        g_string_append_printf(
            text, "    {.%s%s},\n",
            item->name ? address_of[item->kind] : "object = ", item->name ? item->name : "0");
    g_string_append(text, table->comment ? "};\n" : "    {.object = 0},\n};\n");
}

#define C_LANGUAGE(attributes, write_table)                            \
    {.is_c = true,                                                     \
     .syntax = &c_syntax,                                              \
     .memory = "extern unsigned char abide_memory[]" attributes ";\n", \
     .cell = cell_in_memory,                                           \
     .slot = slot_in_memory,                                           \
     .cell_global = cell_global,                                       \
     .slot_global = slot_global,                                       \
     .table = (write_table)}

/* Without the alignment, a compiler for a strict machine goes through the cells by bytes. */
const struct language gnu_c_language =
    C_LANGUAGE(" __attribute__((aligned(" G_STRINGIFY(GUEST_MEMORY_ALIGN) ")))", gnu_table);
const struct language c99_language = C_LANGUAGE("", c99_table);
