/* What the syntaxes of languages other than C have in common. */
#include "gen/emit/syntax.h"

#include "oracle/target.h"

#include <stdlib.h>

static const struct layout *layout_for(struct speller *speller, const struct type *type)
{
    return layout_of(speller->arena, speller->target->model, type, NULL);
}

const char *sized_integer(struct speller *speller, const struct type *type)
{
    const struct layout *layout = layout_for(speller, type);

    return arena_printf(speller->arena, "%c%u", layout->is_signed ? 'i' : 'u', 8 * layout->size);
}

const char *sized_real(struct speller *speller, const struct type *type)
{
    return arena_printf(speller->arena, "f%u", 8 * layout_for(speller, type)->size);
}

/* An anonymous member may have no names of its own, so its position is part of its name. */
static const char *member_name(struct arena *arena, const struct type *record, unsigned index,
                               unsigned number)
{
    return record->members[index].kind == MEMBER_ANONYMOUS ? arena_printf(arena, "a%u", index)
                                                           : arena_printf(arena, "m%u", number);
}

static void define_from(struct speller *speller, GString *text, const struct type *record,
                        const char *tag, unsigned number, record_writer *write)
{
    struct named_member *members =
        ARENA_NEW(speller->arena, struct named_member, record->n_members);

    for (unsigned i = 0; i < record->n_members; i++) {
        const struct member *member = &record->members[i];

        members[i] =
            (struct named_member){member, member_name(speller->arena, record, i, number), NULL};
        if (member->kind == MEMBER_ANONYMOUS) {
            members[i].type = arena_printf(speller->arena, "%s_%s", tag, members[i].name);
            define_from(speller, text, member->type, members[i].type, number, write);
            g_string_append_c(text, '\n');
        }
        number += member_name_count(member);
    }
    write(speller, text, record, tag, members);
}

void define_with_names(struct speller *speller, GString *text, const struct type *record,
                       const char *tag, record_writer *write)
{
    define_from(speller, text, record, tag, 0, write);
}

/* Appends the steps to the member that C calls m`wanted`, and returns its type. */
static const struct type *step_to_member(struct arena *arena, GString *steps,
                                         const struct type *record, unsigned number,
                                         unsigned wanted)
{
    unsigned i = 0;

    while (number + member_name_count(&record->members[i]) <= wanted)
        number += member_name_count(&record->members[i++]);
    g_string_append_printf(steps, ".%s", member_name(arena, record, i, number));
    return record->members[i].kind == MEMBER_ANONYMOUS
               ? step_to_member(arena, steps, record->members[i].type, number, wanted)
               : record->members[i].type;
}

const char *path_by_names(struct arena *arena, const struct type *type, const char *path,
                          const char *inside)
{
    g_autoptr(GString) steps = g_string_new(NULL);

    while (*path) {
        char *rest;
        bool is_index = *path == '[';
        unsigned number = (unsigned)strtoul(path + (is_index ? 1 : 2), &rest, 10);

        g_string_append(steps, type->marks & MARKED(TRANSPARENT) ? inside : "");
        if (is_index)
            g_string_append_printf(steps, "[%u]", number);
        type = is_index ? type->element : step_to_member(arena, steps, type, 0, number);
        path = rest + is_index;
    }
    return arena_strdup(arena, steps->str);
}

const char *parameter_list(struct speller *speller, struct view view, const char *body,
                           const char *unused,
                           const char *(*type_name)(struct speller *, const struct type *))
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (unsigned i = 0; i < view.signature->n_named; i++) {
        const char *name =
            arena_printf(speller->arena, "p%u", view.values ? (unsigned)view.values[i] : i);

        if (body &&
            !g_regex_match_simple(arena_printf(speller->arena, "\\b%s\\b", name), body, 0, 0))
            name = unused;
        g_string_append_printf(list, "%s%s: %s", i ? ", " : "", name,
                               type_name(speller, view.signature->params[i].type));
    }
    return arena_printf(speller->arena, "%s%s", list->str, view.signature->variadic ? ", ..." : "");
}
