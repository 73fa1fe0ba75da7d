/* "Pure Scalable Types", rule C.7, and the registers that a function with such values keeps. */
#include "model/forms.h"
#include "targets/aarch64/aapcs64.h"

#define R AAPCS64_RULE

enum { ARG_VECTORS = 8, ARG_PREDICATES = 4 };

/* The scalable vectors and predicates of a value, as far as registers could hold them. */
struct parts {
    struct part {
        unsigned start, size;
        bool is_predicate;
    } items[ARG_VECTORS + ARG_PREDICATES];
    unsigned vectors, predicates;
};

/* False if it is not pure. What has no size is no member. */
static bool collect(const struct layout *layout, unsigned start, struct parts *parts)
{
    const struct type *type = (layout = layout_bare(layout))->type;

    if (type_is_scalable(type)) {
        for (unsigned i = 0, size = layout->size / type->count; i < type->count; i++) {
            if (parts->vectors + parts->predicates < G_N_ELEMENTS(parts->items))
                parts->items[parts->vectors + parts->predicates] =
                    (struct part){start + i * size, size, type_is_mask(type)};
            ++*(type_is_mask(type) ? &parts->predicates : &parts->vectors);
        }
        return true;
    }
    for (unsigned at = 0; type->kind == TYPE_ARRAY && at < layout->size;
         at += layout->element->size)
        if (!collect(layout->element, start + at, parts))
            return false;
    for (unsigned i = 0; type->kind == TYPE_STRUCT && i < type->n_members; i++) {
        const struct field *field = &layout->fields[i];

        if (member_is_bitfield(field->member)
                ? field->member->width > 0
                : !collect(field->layout, start + field->bit_offset / 8, parts))
            return false;
    }
    return !layout->size || type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

enum sve_outcome sve_place(struct arg *arg, unsigned *nsrn, unsigned *nprn)
{
    const struct layout *layout = arg->layout;
    struct parts parts = {0};

    if (!(layout->traits & SCALABLE_TRAITS))
        return SVE_OTHER;
    if (layout->traits & HAS(FLEXIBLE_ARRAY))
        leave_unspecified(arg, R(SVE_MIXED));
    if (!collect(layout, 0, &parts) || !layout->size) {
        if (layout->size <= 16)
            leave_unspecified(arg, R(SVE_MIXED));
        return SVE_OTHER;
    }
    mention(arg, R(B1));
    if (arg->is_variadic || *nsrn + parts.vectors > ARG_VECTORS ||
        *nprn + parts.predicates > ARG_PREDICATES) {
        cite(arg, R(C8));
        return SVE_BY_REFERENCE;
    }
    cite(arg, R(C7));
    for (const struct part *part = parts.items;
         part < parts.items + parts.vectors + parts.predicates; part++)
        place(arg, part->start, part->size,
              in_reg(part->is_predicate ? P0 + (int)(*nprn)++ : Z0 + (int)(*nsrn)++));
    return SVE_PLACED;
}

void sve_save_registers(struct call *call)
{
    static const int saved[] = {
        X19_TO_X29, EIGHT_FROM(Z0 + 8), EIGHT_FROM(Z0 + 16), P0 + 4, P0 + 5, P0 + 6,
        P0 + 7,     EIGHT_FROM(P0 + 8)};

    for (const struct arg *arg = call->args; arg <= call->result; arg++)
        if (trail_has(&arg->trail, R(C7))) {
            call_saves(call, saved, G_N_ELEMENTS(saved), R(SVE_SAVED));
            return;
        }
}
