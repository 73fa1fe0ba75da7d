#include "gen/emit/objects.h"

/* A trivial class has a trivial copy or move constructor, and the cast selects that one. */
const char *spell_from_cell(struct speller *speller, const struct type *type, const char *cell)
{
    if (!(type_traits(type) & CLASS_BEHAVIOUR))
        return cell;
    if (type->kind == TYPE_REFERENCE)
        return arena_printf(speller->arena, "*(char *)%s", cell);

    struct specials specials = class_specials(type);
    bool copies = specials.copy == SPECIAL_TRIVIAL;

    return arena_printf(speller->arena, "(%s%s %s)%s",
                        copies && !specials.copies_non_const ? "const " : "",
                        spell_tag(speller, type), copies ? "&" : "&&", cell);
}

const char *spell_into_cell(struct arena *arena, const struct type *type, const char *cell,
                            const char *variable)
{
    if (type->kind == TYPE_REFERENCE)
        return arena_printf(arena, "%s = &%s", cell, variable);
    return arena_printf(arena, "__builtin_memcpy(&%s, &%s, sizeof %s)", cell, variable, variable);
}

/* A cast leaves a null pointer as it is, so the object is taken to lie at another address. */
const char *spell_base_offset(struct arena *arena, const char *derived, const char *base)
{
    return arena_printf(arena, "(unsigned)((decltype(sizeof 0))(%s *)(%s *)4096 - 4096)", base,
                        derived);
}
