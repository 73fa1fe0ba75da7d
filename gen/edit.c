#include "gen/edit.h"

#include "model/validate.h"

const struct type *struct_around(struct arena *arena, const struct type *member)
{
    return type_new(arena, (struct type){.kind = TYPE_STRUCT,
                                         .members = &(struct member){.type = member},
                                         .n_members = 1});
}

const struct type *array_of(struct arena *arena, const struct type *element, unsigned count)
{
    return type_new(arena, (struct type){.kind = TYPE_ARRAY, .element = element, .count = count});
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
