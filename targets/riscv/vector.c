/* "Standard Vector Calling Convention Variant". */
#include "model/forms.h"
#include "targets/riscv/riscv.h"

#define R(name) (&riscv_rules[RISCV_##name])

enum { FIRST_ARG_VECTOR = 8, END_OF_ARG_VECTORS = 24 };

bool rvv_place(struct arg *arg, uint32_t *taken)
{
    const struct type *type = arg->layout->type;
    bool is_mask = type_is_mask(type);
    unsigned group = is_mask ? 1 : MAX(type->eighths / WHOLE_REGISTER, 1),
             count = group * type->count;
    unsigned size = type->length / 8;

    if (is_mask && !arg->is_variadic && !(*taken & 1)) {
        cite(arg, R(V_MASK));
        place(arg, 0, size, in_reg(RISCV_V(0)));
        *taken |= 1;
        return true;
    }
    for (unsigned first = FIRST_ARG_VECTOR;
         !arg->is_variadic && first + count <= END_OF_ARG_VECTORS; first += group) {
        uint32_t wanted = ((1U << count) - 1) << first;

        if (*taken & wanted)
            continue;
        cite(arg, type->count > 1 ? R(V_TUPLE) : R(V_GROUP));
        for (unsigned i = 0; i < count; i++)
            place(arg, i * size, size, in_reg(RISCV_V((int)(first + i))));
        *taken |= wanted;
        return true;
    }
    return false;
}

void rvv_save_registers(struct call *call, bool uses_them)
{
    enum { SAVED_VECTORS = 15 };
    const struct convention *convention = call->convention;

    if (!uses_them && convention->id != CONVENTION_RVV)
        return;

    int *saved = ARENA_NEW(call->arena, int, convention->n_saved + SAVED_VECTORS);
    unsigned count = 0;

    for (; count < convention->n_saved; count++)
        saved[count] = convention->saved[count];
    for (int n = 1; n < 32; n++)
        if (n < FIRST_ARG_VECTOR || n >= END_OF_ARG_VECTORS)
            saved[count++] = RISCV_V(n);
    call_saves(call, saved, count, R(V_SAVED));
}
