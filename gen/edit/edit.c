#include "gen/edit/edit.h"

#include "model/validate.h"

enum { MANY_FILLERS = 17 }; /* more than any target has argument registers of one kind */

unsigned type_node_count(const struct type *type)
{
    unsigned count = 1 + (type->element ? type_node_count(type->element) : 0);

    for (unsigned i = 0; i < type->n_members; i++)
        count += type_node_count(type->members[i].type);
    return count;
}

const struct type *struct_of_copies(struct arena *arena, const struct type *member, unsigned count)
{
    struct member *members = ARENA_NEW(arena, struct member, count);
    struct type record = {.kind = TYPE_STRUCT, .members = members, .n_members = count};

    while (count--)
        members[count].type = member;
    return arena_copy(arena, &record, sizeof record);
}

const struct type *struct_around(struct arena *arena, const struct type *member)
{
    return struct_of_copies(arena, member, 1);
}

const struct type *array_of(struct arena *arena, const struct type *element, unsigned count)
{
    return type_new(arena, (struct type){.kind = TYPE_ARRAY, .element = element, .count = count});
}

const struct type *vector_of(struct arena *arena, enum scalar lane, unsigned count)
{
    return type_new(
        arena, (struct type){.kind = TYPE_VECTOR, .element = type_scalar(lane), .count = count});
}

const struct type *type_with_element(struct arena *arena, const struct type *type,
                                     const struct type *element)
{
    struct type copy = *type;

    copy.element = element;
    return type_new(arena, copy);
}

const struct type *record_splice(struct arena *arena, const struct type *record, unsigned at,
                                 unsigned n_removed, const struct member *added, unsigned n_added)
{
    struct type *copy = arena_copy(arena, record, sizeof *record);
    struct member *members = ARENA_NEW(arena, struct member, record->n_members + n_added);

    copy->members = members;
    copy->n_members = record->n_members - n_removed + n_added;
    for (unsigned i = 0; i < copy->n_members; i++)
        members[i] = i < at             ? record->members[i]
                     : i < at + n_added ? added[i - at]
                                        : record->members[i - n_added + n_removed];
    return copy;
}

const struct type *record_with_member(struct arena *arena, const struct type *record, unsigned at,
                                      struct member member)
{
    return record_splice(arena, record, at, 1, &member, 1);
}

const struct type *record_with_member_type(struct arena *arena, const struct type *record,
                                           unsigned at, const struct type *type)
{
    struct member member = record->members[at];

    member.type = type;
    if (member.kind == MEMBER_ANONYMOUS && !type_is_record(type))
        member.kind = MEMBER_PLAIN;
    return record_with_member(arena, record, at, member);
}

const struct type *record_with_pack(struct arena *arena, const struct type *record, unsigned pack)
{
    struct type *copy = arena_copy(arena, record, sizeof *record);
    struct member *members = arena_copy(arena, copy->members, copy->n_members * sizeof *members);

    copy->pack = pack;
    copy->members = members;
    for (unsigned i = 0; i < copy->n_members; i++)
        if (members[i].kind == MEMBER_ANONYMOUS)
            members[i].type = record_with_pack(arena, members[i].type, pack);
    return copy;
}

struct member member_with_type(struct arena *arena, const struct target *target,
                               struct member member, const struct type *type)
{
    const struct layout *layout =
        member.width || member.by_alignas ? layout_of(arena, target->model, type, NULL) : NULL;

    member.type = type;
    if (member.kind == MEMBER_ANONYMOUS && !type_is_record(type))
        member.kind = MEMBER_PLAIN;
    if (layout && member.width <= layout_bare(layout)->bits)
        member.marks &= ~MARKED(OVERSIZED);
    if (layout && member.width && !(member.marks & MARKED(OVERSIZED)))
        member.width =
            MIN(member.width, layout->traits & HAS(BOOL) ? 1 : layout_bare(layout)->bits);
    if (layout && member.by_alignas)
        member.align = MAX(member.align, layout->align);
    return member;
}

static const struct type *rewrite_members(const struct rewrite *rewrite, const struct type *record)
{
    struct type *copy = arena_copy(rewrite->arena, record, sizeof *record);
    struct member *members = ARENA_NEW(rewrite->arena, struct member, record->n_members);

    copy->members = members;
    copy->n_members = 0;
    for (unsigned i = 0; i < record->n_members; i++) {
        const struct type *type = type_rewrite(rewrite, record->members[i].type);

        if (type)
            members[copy->n_members++] =
                member_with_type(rewrite->arena, rewrite->target, record->members[i], type);
    }
    return copy->n_members ? copy : NULL;
}

const struct type *type_rewrite(const struct rewrite *rewrite, const struct type *type)
{
    /* The element of a reference or of a pointer to a member is fixed. */
    if (type->element && type->kind < TYPE_REFERENCE) {
        const struct type *element = type_rewrite(rewrite, type->element);

        type = element ? type_with_element(rewrite->arena, type, element) : NULL;
    } else if (type->n_members) {
        type = rewrite_members(rewrite, type);
    }
    return type ? rewrite->replace(rewrite, type) : NULL;
}

const struct signature *signature_splice(struct arena *arena, const struct signature *signature,
                                         unsigned at, unsigned n_removed, const struct param *added,
                                         unsigned n_added)
{
    struct signature *copy = arena_copy(arena, signature, sizeof *signature);
    struct param *params = ARENA_NEW(arena, struct param, signature->n_params + n_added);

    copy->params = params;
    copy->n_params = signature->n_params - n_removed + n_added;
    for (unsigned i = 0; i < copy->n_params; i++)
        params[i] = i < at             ? signature->params[i]
                    : i < at + n_added ? added[i - at]
                                       : signature->params[i - n_added + n_removed];
    if (!copy->variadic)
        copy->n_named = copy->n_params;
    else if (at < copy->n_named)
        copy->n_named = copy->n_named - MIN(n_removed, copy->n_named - at) + n_added;
    return copy;
}

const struct signature *signature_for_va_start(struct arena *arena, const struct target *target,
                                               const struct signature *signature)
{
    if (!signature->variadic || !signature->n_named)
        return signature;

    unsigned last = signature->n_named - 1;
    const struct layout *layout =
        layout_of(arena, target->model, signature->params[last].type, NULL);

    if (!layout)
        return signature;

    const struct type *promoted = layout_promoted(arena, target->model, layout)->type;

    /* An enum of any size may promote to a type that it is not compatible with. */
    if (type_bare(promoted)->kind == TYPE_ENUM)
        promoted = type_scalar(layout->size > 4 ? SCALAR_LLONG : SCALAR_INT);
    return promoted == layout->type ? signature
                                    : signature_with_value(arena, signature, last, promoted);
}

const struct call *classify_if_valid(struct arena *arena, const struct target *target,
                                     const struct signature *signature)
{
    return signature_problem(signature) ? NULL : classify(arena, target, 0, signature, NULL);
}

struct room room_after(struct arena *arena, const struct target *target,
                       const struct signature *signature, enum scalar filler)
{
    struct param fillers[MANY_FILLERS];
    struct room room = {0};

    for (unsigned i = 0; i < MANY_FILLERS; i++)
        fillers[i] = (struct param){.type = type_scalar(filler)};

    struct signature probe =
        *signature_splice(arena, signature, signature->n_params, 0, fillers, MANY_FILLERS);

    probe.n_named = probe.n_params;

    const struct call *call = classify(arena, target, 0, &probe, NULL);

    for (unsigned i = 0; call && i < MANY_FILLERS; i++) {
        const struct arg *arg = &call->args[signature->n_params + i];

        if (arg_uses_stack(arg)) {
            room.stack_offset = arg->indirect ? arg->pointer.offset : arg->pieces[0].at.offset;
            break;
        }
        room.in_registers += arg_uses_float_register(arg) == type_is_floating(type_scalar(filler));
    }
    return room;
}

bool arg_uses_stack(const struct arg *arg)
{
    for (unsigned i = 0; i < arg->n_pieces; i++)
        if (arg->pieces[i].at.reg == ON_STACK)
            return true;
    return arg->indirect && arg->pointer.reg == ON_STACK;
}

bool arg_uses_float_register(const struct arg *arg)
{
    for (unsigned i = 0; i < arg->n_pieces; i++) {
        int reg = arg->pieces[i].at.reg;

        if (reg != ON_STACK && arg->call->target->machine->regs[reg].class != REG_INTEGER)
            return true;
    }
    return false;
}
