#include "oracle/objects.h"

#include "model/cxx.h"
#include "oracle/frame.h"

bool object_goes_whole(const struct signature *signature, const struct type *type)
{
    /*
     * A base's constructor is called from a member initializer, where no statement can build a
     * record leaf by leaf.
     */
    return type_traits(type) & (CLASS_BEHAVIOUR | HAS(BASE_CLASS) | HAS(MEMBER_POINTER)) ||
           (type_is_record(type_bare(type)) && signature->marks & MARKED(BASE_OBJECT));
}

const struct layout *object_cell_layout(struct arena *arena, const struct data_model *model,
                                        const struct layout *layout)
{
    if (!(layout->traits & CLASS_BEHAVIOUR))
        return layout;
    if (layout->type->kind == TYPE_REFERENCE)
        return layout->element;

    struct type bytes = {
        .kind = TYPE_ARRAY, .element = type_scalar(SCALAR_UCHAR), .count = layout->size};
    struct type record = {.kind = TYPE_STRUCT,
                          .members = &(struct member){.type = type_new(arena, bytes)},
                          .n_members = 1,
                          .align = layout->align};

    return layout_of(arena, model, type_new(arena, record), NULL);
}

const struct type *counted_class(const struct type *type)
{
    const struct type *found = type->marks & MARKED(USER_DESTRUCTOR) ? type : NULL;

    if (type->element)
        return type->count ? counted_class(type->element) : NULL;
    for (unsigned i = 0; !found && type->kind == TYPE_STRUCT && i < type->n_members; i++)
        found = counted_class(type->members[i].type);
    return found;
}

unsigned value_counting(const struct signature *signature, const struct type *class)
{
    unsigned value = 0;

    for (; value <= signature->n_params; value++) {
        const struct type *counted = counted_class(signature_value(signature, value));

        if (counted && type_equal(counted, class))
            break;
    }
    return value;
}

unsigned count_within(const struct type *type, const struct type *class)
{
    unsigned count = type_equal(type, class);

    if (type->element)
        return type->count * count_within(type->element, class);
    for (unsigned i = 0; type->kind == TYPE_STRUCT && i < type->n_members; i++)
        count += count_within(type->members[i].type, class);
    return count;
}

bool object_has_cell(const struct signature *signature, unsigned value, enum cell_role role)
{
    const struct type *type = signature_value(signature, value);
    bool is_this = signature_marks(signature, value) & MARKED(THIS);

    if (!(signature->marks & MARKED(CXX)))
        return false;
    if (role == ROLE_BUILT_AT || role == ROLE_FOUND_AT)
        return class_is_non_trivial(type) || (is_this && signature->marks & MARKED(DELETING));
    if (role == ROLE_USED_AFTER)
        return is_this && signature->marks & CONSTRUCTOR_OR_DESTRUCTOR;
    return counted_class(type) && value_counting(signature, counted_class(type)) == value;
}

const struct cell *object_cell(const struct trial *trial, unsigned value, enum cell_role role)
{
    const struct cell *cell = trial->cells;

    for (; cell->value != (int)value || cell->role != role; cell++)
        g_assert(cell + 1 < trial->cells + trial->n_cells);
    return cell;
}

const char *cell_role_suffix(enum cell_role role)
{
    static const char *const suffixes[ROLE_COUNT] = {"",
                                                     "_built_at",
                                                     "_found_at",
                                                     "_after_call",
                                                     "_destroyed_by_caller",
                                                     "_destroyed_by_callee"};

    return suffixes[role];
}

static struct expectation about(const struct script *script, const struct cell *cell,
                                enum expectation_form form, enum fault_kind fault)
{
    return (struct expectation){.form = form,
                                .address = script->trial->seen + cell->offset,
                                .size = cell->seen->size,
                                .fault = fault,
                                .rule = script->call->args[cell->value].rule,
                                .value = cell->value,
                                .cell = cell};
}

static void relate(const struct script *script, struct expectation *expectation,
                   const struct cell *other)
{
    expectation->other = script->trial->seen + other->offset;
    expectation->other_cell = other;
}

/*
 * An object that must not be moved has one address throughout. The pair check compares where it was
 * built with where it was found. The caller and callee checks run only one of those sides, so they
 * compare its address with the pointer that was passed.
 */
static void expect_unmoved(struct script *script, unsigned value, unsigned note,
                           const unsigned *pointees)
{
    const struct cell *built = object_cell(script->trial, value, ROLE_BUILT_AT);
    const struct cell *found = object_cell(script->trial, value, ROLE_FOUND_AT);
    bool is_sender = (script->check == CHECK_CALLER) == (value < script->call->n_params);
    struct expectation same =
        about(script, script->check != CHECK_PAIR && is_sender ? built : found, EXPECT_SAME,
              FAULT_OBJECT_ADDRESS);

    if (script->check == CHECK_PAIR) {
        relate(script, &same, built);
    } else if (script->check == CHECK_CALLER) {
        same.other = location_address(script->call, script->call->args[value].pointer,
                                      script->block_note, script->stack_note);
    } else {
        same.other = note + 8 * value;
        script_step(script, STEP_POINT, same.other, pointees[value], 0);
    }
    script_expect(script, same);
}

/*
 * Some ABIs do not promise that a constructor or destructor returns `this`. A caller that takes it
 * from the result register all the same gets a wrong pointer, so check the one it uses afterwards.
 */
static void expect_this_kept(struct script *script)
{
    const struct trial *trial = script->trial;
    bool is_real = object_has_cell(trial->signature, 0, ROLE_BUILT_AT);
    struct expectation kept = about(script, object_cell(trial, 0, ROLE_USED_AFTER),
                                    is_real ? EXPECT_SAME : EXPECT_BYTES, FAULT_LIVE);

    kept.rule = script->call->result->rule;
    if (is_real)
        relate(script, &kept, object_cell(trial, 0, ROLE_BUILT_AT));
    else
        kept.bytes = trial->values[0].bytes[script->set];
    script_expect(script, kept);
}

/*
 * Each object must be destroyed exactly once. The pair check adds up what both sides did. The
 * caller and callee checks expect each side to do just what the document gives it.
 */
static void expect_destructions(struct script *script, unsigned first)
{
    const struct call *call = script->call;
    bool is_callee = script->check == CHECK_CALLEE, is_pair = script->check == CHECK_PAIR;
    struct expectation count =
        about(script,
              object_cell(script->trial, first,
                          is_callee ? ROLE_CALLEE_DESTROYED : ROLE_CALLER_DESTROYED),
              EXPECT_COUNT, FAULT_DESTRUCTION);

    for (unsigned i = 0; i <= call->n_params; i++)
        if (is_pair || call->args[i].callee_destroys == is_callee)
            count.min += count_within(signature_value(call->signature, i),
                                      counted_class(signature_value(call->signature, first)));
    count.min %= 256; /* a cell is one byte */
    if (is_pair)
        relate(script, &count, object_cell(script->trial, first, ROLE_CALLEE_DESTROYED));
    script_expect(script, count);
}

unsigned objects_note(struct script *script)
{
    const struct signature *signature = script->trial->signature;

    return script_note(script, signature->marks & MARKED(CXX) ? 8 * (signature->n_params + 1) : 0,
                       0);
}

void expect_objects(struct script *script, unsigned note, const unsigned *pointees)
{
    const struct call *call = script->call;

    for (unsigned i = 0; i <= call->n_params; i++) {
        if (call->args[i].keeps_address)
            expect_unmoved(script, i, note, pointees);
        if (script->check != CHECK_CALLEE && object_has_cell(call->signature, i, ROLE_USED_AFTER))
            expect_this_kept(script);
        if (object_has_cell(call->signature, i, ROLE_CALLER_DESTROYED))
            expect_destructions(script, i);
    }
}
