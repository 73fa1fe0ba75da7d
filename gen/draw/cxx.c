/* Turns a C signature into a C++ one: a member function or not, with classes for some values. */
#include "model/cxx.h"
#include "gen/draw/draw.h"
#include "model/validate.h"

static const struct type *mark_empty(const struct rewrite *rewrite, const struct type *type)
{
    return type_is_record(type) ? record_in_cxx(rewrite->arena, type) : type;
}

/* The type as C++ reads its declaration, or int if that is no valid C++. */
static const struct type *type_in_cxx(struct drawing *drawing, const struct type *type)
{
    type = type_rewrite(&(struct rewrite){drawing->arena, drawing->target, mark_empty, NULL}, type);
    return is_cxx_value(drawing, type) ? type : type_scalar(SCALAR_INT);
}

/* The subject lies at an edge, or after `...`, so it is the value that most often becomes a class.
 */
static const struct signature *draw_classes(struct drawing *drawing, struct signature plain)
{
    struct arena *arena = drawing->arena;
    unsigned count = plain.n_params + 1;
    unsigned sure = dice_percent(drawing->dice, P_SUBJECT_CLASS) ? drawing->subject
                                                                 : dice_below(drawing->dice, count);
    const struct signature *signature = signature_new(arena, plain);

    for (unsigned i = 0; i < count; i++) {
        const struct type *type = type_in_cxx(drawing, signature_value(signature, i));
        bool is_promoted = i >= plain.n_named && i < plain.n_params && has_open_promotion(type);

        signature =
            signature_with_value(arena, signature, i, is_promoted ? type_scalar(SCALAR_INT) : type);
    }
    for (unsigned i = 0; i < count; i++) {
        const struct type *type = signature_value(signature, i);
        bool is_variadic = i >= plain.n_named && i < plain.n_params;

        if (i != sure &&
            !dice_percent(drawing->dice, is_variadic || type_is_record(type) ? P_RECORD_TO_CLASS
                                                                             : P_SCALAR_TO_CLASS))
            continue;

        const struct signature *with =
            signature_with_value(arena, signature, i, draw_class(drawing, type, is_variadic));

        signature = signature_problem(with) ? signature : with;
    }
    return signature;
}

/* `this` takes the place of a first integer, so that the arguments still end at the same edge. */
static const struct signature *with_this(struct arena *arena, struct signature signature,
                                         const struct type *type)
{
    bool replaces =
        signature.n_named > signature.variadic && type_is_integer(signature.params[0].type);

    return signature_splice(arena, &signature, 0, replaces,
                            &(struct param){.type = type, .marks = MARKED(THIS)}, 1);
}

static const struct signature *draw_constructor(struct drawing *drawing, struct signature signature)
{
    signature.marks |= MARKED(CONSTRUCTOR);
    signature.marks |= dice_percent(drawing->dice, P_BASE_CONSTRUCTOR) ? MARKED(BASE_OBJECT) : 0;
    signature.result = type_void();

    const struct signature *made =
        with_this(drawing->arena, signature, type_scalar(SCALAR_POINTER));

    for (unsigned i = 1; i < made->n_params; i++)
        if (!is_mangled_alike(made->params[i].type))
            made = signature_with_value(drawing->arena, made, i,
                                        struct_around(drawing->arena, made->params[i].type));
    return made;
}

static const struct signature *draw_destructor(struct drawing *drawing)
{
    static const mark_set variants[] = {0, MARKED(BASE_OBJECT), MARKED(DELETING)};
    mark_set variant = DICE_PICK(drawing->dice, variants);
    struct signature bare = {.result = type_void(),
                             .marks = MARKED(CXX) | MARKED(DESTRUCTOR) | variant};

    return with_this(drawing->arena, bare,
                     variant == MARKED(DELETING) ? type_empty_class()
                                                 : type_scalar(SCALAR_POINTER));
}

const struct signature *draw_cxx(struct drawing *drawing, const struct signature *plain)
{
    struct signature signature = *plain;

    signature.marks |= MARKED(CXX);
    signature = *draw_classes(drawing, signature);
    if (signature.convention != CONVENTION_DEFAULT)
        return signature_new(drawing->arena, signature);
    switch (DICE_WEIGH(drawing->dice, W_CXX_FUNCTION(!signature.variadic))) {
    case 0:
        return signature_new(drawing->arena, signature);
    case 1:
        return with_this(drawing->arena, signature, type_scalar(SCALAR_POINTER));
    case 2:
        return draw_constructor(drawing, signature);
    default:
        return draw_destructor(drawing);
    }
}
