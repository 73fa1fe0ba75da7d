#include "model/cxx.h"

bool signature_has_this(const struct signature *signature)
{
    return signature->n_params && signature->params[0].marks & MARKED(THIS);
}

const struct type *type_empty_class(void)
{
    static const struct type type = {.kind = TYPE_STRUCT, .marks = MARKED(EMPTY_CLASS)};

    return &type;
}

static const struct type pointer = {.kind = TYPE_SCALAR, .scalar = SCALAR_POINTER};

const struct type *type_reference(void)
{
    static const struct type type = {.kind = TYPE_REFERENCE, .element = &pointer};

    return &type;
}

/* Itanium C++ ABI, 2.3. ptrdiff_t is as wide as long on every target that follows it. */
const struct type *type_member_pointer(bool to_function)
{
    static const struct type offset = {.kind = TYPE_SCALAR, .scalar = SCALAR_LONG};
    static const struct member members[] = {{.type = &pointer}, {.type = &offset}};
    static const struct type pair = {.kind = TYPE_STRUCT, .members = members, .n_members = 2};
    static const struct type types[] = {{.kind = TYPE_MEMBER_POINTER, .element = &offset},
                                        {.kind = TYPE_MEMBER_POINTER, .element = &pair}};

    return &types[to_function];
}

static bool declares_nothing(const struct type *record)
{
    for (unsigned i = 0; i < record->n_members; i++)
        if (record->members[i].kind != MEMBER_UNNAMED || record->members[i].width)
            return false;
    return true;
}

const struct type *record_in_cxx(struct arena *arena, const struct type *record)
{
    struct type copy = *record;

    copy.marks &= ~MARKED(EMPTY_CLASS);
    copy.marks |= declares_nothing(record) ? MARKED(EMPTY_CLASS) : 0;
    return copy.marks == record->marks ? record : type_new(arena, copy);
}

static const char *base_problem(const struct type *record, unsigned index)
{
    const struct member *base = &record->members[index];

    if (record->kind != TYPE_STRUCT || base->type->kind != TYPE_STRUCT ||
        (index && !member_is_base(base - 1)))
        return "a base class must be a struct, and come before the members of a struct";
    if (base->kind != MEMBER_PLAIN || base->marks != MARKED(BASE) || base->align || base->packed)
        return "a base class takes no attribute";
    for (unsigned i = 0; i < index; i++)
        if (type_equal(record->members[i].type, base->type))
            return "a class cannot be a direct base twice";
    return NULL;
}

/* An anonymous member has no name to declare anything with. In a struct, GCC wants it as in C. */
static const char *anonymous_problem(const struct member *member)
{
    const struct type *type = member->type;
    trait_set own = type_own_traits(type), inner = type_traits(type);

    if (member->marks || member->by_alignas || own & CXX_TRAITS & ~HAS(OVERSIZED))
        return "an anonymous member can have no attribute, base or function of its own";
    return inner & (type->kind == TYPE_STRUCT ? CLASS_BEHAVIOUR : HAS(REFERENCE))
               ? "an anonymous member cannot hold such a class"
               : NULL;
}

static const char *member_problem(const struct type *record, unsigned index)
{
    const struct member *member = &record->members[index];
    bool is_plain = member->kind == MEMBER_PLAIN, in_union = record->kind == TYPE_UNION;
    trait_set traits = type_traits(member->type);

    if (traits & HAS(TRIVIAL_ABI))
        return "trivial_abi is supported only on a parameter or a result";
    if (member->kind == MEMBER_ANONYMOUS)
        return anonymous_problem(member);
    if (class_specials(member->type).destroy == SPECIAL_DELETED)
        return "a member's destructor is deleted";
    if (traits & HAS(FLEXIBLE_ARRAY) && type_traits(record) & CXX_TRAITS)
        return "a class with a flexible array must be a C struct";
    if (member_is_base(member))
        return base_problem(record, index);
    if (member->marks & MARKED(NO_UNIQUE_ADDRESS) && (!is_plain || in_union))
        return "[[no_unique_address]] is supported on a plain member of a struct";
    if (member->marks & MARKED(INITIALISER) &&
        (!is_plain || in_union || member->type->element || type_is_record(member->type)))
        return "an initialiser is supported on a scalar member of a struct";
    if (member->marks & MARKED(OVERSIZED) && (!member->width || traits & HAS(BITINT)))
        return "only a bit-field of a standard integer type can be over-sized";
    if (member->marks & MARKED(PRIVATE) && member->kind == MEMBER_UNNAMED)
        return "an unnamed bit-field is not private";
    return member->type->kind == TYPE_REFERENCE && in_union ? "a union cannot hold a reference"
                                                            : NULL;
}

static const char *special_members_problem(const struct type *record)
{
    static const mark_set exclusive[] = {COPY_MARKS, MOVE_MARKS, DESTRUCTOR_MARKS, ASSIGNMENT_MARKS,
                                         CONSTRUCTOR_MARKS};
    mark_set marks = record->marks;
    struct type implicit = *record;

    implicit.marks &= MARKED(VIRTUAL_FUNCTION);
    for (unsigned i = 0; i < G_N_ELEMENTS(exclusive); i++)
        if (__builtin_popcountll(marks & exclusive[i]) > 1)
            return "a special member is declared twice";
    if (marks & MARKED(NON_CONST_COPY) && !(marks & COPY_MARKS))
        return "only a declared copy constructor can be non-const";
    if (marks & MARKED(DEFAULTED_COPY) && !(marks & MARKED(NON_CONST_COPY)) &&
        class_specials(&implicit).copies_non_const)
        return "a defaulted copy constructor must be non-const if that of a member is";
    if (marks & MARKED(VIRTUAL_FUNCTION) && record->kind == TYPE_UNION)
        return "a union has no virtual function";
    if (!(marks & MARKED(TRIVIAL_ABI)))
        return NULL;

    struct specials own = class_specials(record);

    return record->kind == TYPE_STRUCT && type_has_data(record) && class_is_non_trivial(record) &&
                   !class_is_dynamic(record) && !class_has_non_trivial_part(record) &&
                   (own.copy <= SPECIAL_NON_TRIVIAL || own.move <= SPECIAL_NON_TRIVIAL)
               ? NULL
               : "trivial_abi needs a struct with data, that can be copied or moved, and that only "
                 "its own special members make non-trivial";
}

static const char *record_problem(const struct type *record)
{
    const char *problem = NULL;

    if (declares_nothing(record) != ((record->marks & MARKED(EMPTY_CLASS)) != 0))
        return "in C++ a record is marked as an empty class if, and only if, it has no members";
    for (unsigned i = 0; !problem && i < record->n_members; i++) {
        const struct type *type = record->members[i].type;

        if (!(problem = cxx_type_problem(type)))
            problem = member_problem(record, i);
        /* Such a class would have no bytes at all, which C++ does not foresee. */
        if (!problem && type_traits(type) & HAS(ZERO_ARRAY) && !type_has_data(record))
            problem = "a class with a zero-length array needs a member with a value";
    }
    return problem ? problem : special_members_problem(record);
}

const char *cxx_type_problem(const struct type *type)
{
    if (type->kind == TYPE_REFERENCE || type->kind == TYPE_MEMBER_POINTER)
        return type_equal(type, type_reference()) || type_equal(type, type_member_pointer(false)) ||
                       type_equal(type, type_member_pointer(true))
                   ? NULL
                   : "a reference or a pointer to a member has a fixed representation";
    if (!type->element)
        return type_is_record(type) ? record_problem(type) : NULL;
    if (type->element->kind == TYPE_REFERENCE)
        return "no type can be made of a reference";
    if (type->kind == TYPE_ATOMIC && type_is_record(type_bare(type)))
        return "C++ cannot copy an _Atomic record";
    if (type_traits(type->element) & (type->kind == TYPE_ATOMIC    ? CXX_TRAITS
                                      : type->kind == TYPE_ALIGNED ? CLASS_BEHAVIOUR
                                                                   : 0))
        return "_Atomic or an aligned typedef is not supported on such a class";
    return cxx_type_problem(type->element);
}

bool has_open_promotion(const struct type *type)
{
    type = type_bare(type);
    return type->kind == TYPE_ENUM || type_own_traits(type) & (HAS(FLOAT16) | HAS(BF16));
}

/* abide builds a non-trivial object with a constructor of its own, which names no member. */
static const char *value_problem(const struct signature *signature, unsigned value)
{
    const struct type *type = signature_value(signature, value);
    const char *problem = cxx_type_problem(type);
    bool is_non_trivial = !problem && class_is_non_trivial(type);

    if (problem)
        return problem;
    if (class_specials(type).destroy == SPECIAL_DELETED)
        return "a class whose destructor is deleted cannot be passed";
    for (unsigned i = 0; is_non_trivial && type->kind == TYPE_STRUCT && i < type->n_members; i++) {
        const struct member *member = &type->members[i];

        if (member->kind != MEMBER_ANONYMOUS &&
            class_specials(member->type).construct == SPECIAL_DELETED)
            return "a member of a non-trivial class needs a default constructor";
    }
    if (value >= signature->n_named && value < signature->n_params && has_open_promotion(type))
        return "in C++ an enum or a 16-bit real is not passed for `...` as its own type";
    /* C++ lets a compiler refuse these, and va_start is undefined after them. */
    if (signature->variadic && value + 1 >= signature->n_named && value < signature->n_params &&
        (type->kind == TYPE_REFERENCE || signature->params[value].marks ||
         type_traits(type) & CLASS_BEHAVIOUR &
             ~(HAS(DEFAULTED) | HAS(INITIALISER) | HAS(NON_POD) | HAS(REFERENCE))))
        return "`this`, a reference or a class with its own way to copy cannot stand at `...`";
    return NULL;
}

bool is_mangled_alike(const struct type *type)
{
    trait_set usual = (features_plain() & ~HAS(LONG_DOUBLE)) | HAS(REFERENCE);

    return type_is_record(type) || type->kind == TYPE_ENUM || !(type_own_traits(type) & ~usual);
}

static const char *special_function_problem(const struct signature *signature)
{
    mark_set marks = signature->marks;

    if ((marks & CONSTRUCTOR_OR_DESTRUCTOR) == CONSTRUCTOR_OR_DESTRUCTOR)
        return "a function cannot be both a constructor and a destructor";
    if (!signature_has_this(signature) || signature->result->kind != TYPE_VOID)
        return "a constructor or destructor has `this`, and no result";
    if (marks & MARKED(DESTRUCTOR) && signature->n_params > 1)
        return "a destructor has no parameters";
    if (signature->variadic)
        return "a variadic constructor is not supported";
    for (unsigned i = 0; i < signature->n_params; i++)
        if (!is_mangled_alike(signature->params[i].type))
            return "a constructor can take long double, a pointer to a member or an extended type "
                   "only inside a struct";
    return NULL;
}

static const char *function_problem(const struct signature *signature)
{
    mark_set marks = signature->marks;
    /* A deleting destructor is virtual and writes to its object, so `this` must lead to one. */
    const struct type *this_type =
        marks & MARKED(DELETING) ? type_empty_class() : type_scalar(SCALAR_POINTER);

    for (unsigned i = 0; i < signature->n_params; i++)
        if (signature->params[i].marks & MARKED(THIS) &&
            (i || !type_equal(signature->params[i].type, this_type)))
            return "`this` comes first, as a pointer, or as the object of a deleting destructor";
    if (marks & MARKED(DELETING) && (!(marks & MARKED(DESTRUCTOR)) || marks & MARKED(BASE_OBJECT)))
        return "only a destructor of a whole object can be a deleting one";
    if (marks & CONSTRUCTOR_OR_DESTRUCTOR)
        return special_function_problem(signature);
    return marks & MARKED(BASE_OBJECT) ? "only constructors and destructors have variants" : NULL;
}

const char *cxx_problem(const struct signature *signature)
{
    trait_set traits = signature_traits(signature);
    const char *problem = NULL;

    if (!(traits & CXX_TRAITS))
        return NULL;
    if (!(signature->marks & MARKED(CXX)))
        return "classes and member functions need a C++ function";
    if (traits & MECHANISM_TRAITS & ~CXX_TRAITS)
        return "a C++ function can have no other mechanism";
    if (traits & HAS(CONVENTION) && traits & HAS(MEMBER_FUNCTION))
        return "a convention attribute is not supported on a member function";
    for (unsigned i = 0; !problem && i <= signature->n_params; i++)
        problem = value_problem(signature, i);
    return problem ? problem : function_problem(signature);
}
