/* From "Padding and Alignment of Structure Members" in Microsoft's C language reference. */
#include "oracle/ms_bitfields.h"

/* As GCC's manual describes it for -mms-bitfields: it counts only where it closes a unit. */
static unsigned place_zero_width(struct ms_unit *unit, unsigned align, unsigned *bit)
{
    if (!unit->size)
        return 1;
    *unit = (struct ms_unit){0};
    *bit = round_up(*bit, 8 * align);
    return align;
}

unsigned ms_place_bitfield(struct ms_unit *unit, const struct field *field, unsigned align,
                           unsigned *bit)
{
    unsigned width = field->member->width, size = field->layout->size;

    if (!width)
        return place_zero_width(unit, align, bit);
    if (size != unit->size || unit->next + width > unit->end) {
        unsigned start = round_up(*bit, 8 * align);

        *unit = (struct ms_unit){size, start, start + 8 * size};
    }
    *bit = unit->next;
    unit->next += width;
    return align;
}
