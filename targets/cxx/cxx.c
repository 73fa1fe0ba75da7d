/* A C++ call is a C call in which some objects have become pointers. This says which, and why. */
#include "targets/cxx/cxx.h"

#include "oracle/homogeneous.h"

#include <elf.h>

#define R(name) (&cxx_rules[CXX_##name])

enum passing {
    AS_IN_C,
    BY_ADDRESS,   /* a pointer takes a parameter's place; a result goes as a large struct does */
    AS_PARAMETER, /* a result's address follows `this` as an ordinary argument, and is returned */
    AS_ONE_CHAR,  /* a result goes as a struct of one char does */
    NOT_PASSED,
};

/* What the C++ ABI makes of one value. */
struct decision {
    enum passing passing;
    const struct rule *rule; /* NULL if it leaves all to C */
    bool keeps_address, callee_destroys;
    const struct rule *reason; /* joins the trail, and leaves the decision to another rule */
};

static unsigned platform_of(const struct target *target)
{
    unsigned machine = target->machine->elf_machine;

    if (target->tools.image.format == IMAGE_PE)
        return machine == EM_AARCH64 ? CXX_WINARM : CXX_WIN64;
    if (target->tools.image.format == IMAGE_MACH_O)
        return CXX_APPLE;
    switch (machine) {
    case EM_X86_64:
        return CXX_X86_64;
    case EM_AARCH64:
        return CXX_AARCH64;
    case EM_ARM:
        return CXX_ARM;
    case EM_RISCV:
        return CXX_RISCV;
    case EM_LOONGARCH:
        return CXX_LOONGARCH;
    case EM_PPC64:
    case EM_S390:
        return CXX_C_ONLY;
    default:
        return CXX_GENERIC;
    }
}

/* NULL if the class itself declares a copy constructor or a destructor that makes it so. */
static const struct rule *why_non_trivial(const struct type *type)
{
    struct specials specials = class_specials(type);

    if (type->marks & (MARKED(COPY_CONSTRUCTOR) | MARKED(USER_DESTRUCTOR)))
        return NULL;
    if (type->marks & MARKED(MOVE_CONSTRUCTOR))
        return R(MOVING);
    return specials.copy >= SPECIAL_DELETED && specials.move >= SPECIAL_DELETED ? R(ALL_DELETED)
                                                                                : R(INHERITED);
}

static struct decision decide_empty(const struct arg *arg, unsigned platform)
{
    bool is_result = arg == arg->call->result;

    if (platform == CXX_APPLE)
        return (struct decision){.passing = NOT_PASSED, .rule = R(APPLE_EMPTY)};
    if (is_result && arg->layout->size > 1)
        return (struct decision){.passing = AS_ONE_CHAR, .rule = R(EMPTY_RESULT)};
    return (struct decision){.rule = R(EMPTY),
                             .reason = is_result                 ? NULL
                                       : platform == CXX_ARM     ? R(ARM_EMPTY)
                                       : platform == CXX_AARCH64 ? R(AARCH64_EMPTY)
                                                                 : NULL};
}

static struct decision decide_itanium(const struct arg *arg, unsigned platform)
{
    const struct type *type = arg->declared->type;
    trait_set traits = arg->declared->traits;
    bool is_result = arg == arg->call->result;

    if (type->kind == TYPE_REFERENCE || type->kind == TYPE_MEMBER_POINTER)
        return (struct decision){.reason = type->kind == TYPE_REFERENCE ? R(REFERENCE)
                                                                        : R(MEMBER_POINTER)};
    if (type->marks & MARKED(TRIVIAL_ABI))
        return (struct decision){AS_IN_C, R(TRIVIAL_ABI), .callee_destroys = !is_result};
    if (traits & CLASS_BEHAVIOUR && class_is_non_trivial(type))
        return (struct decision){BY_ADDRESS, is_result ? R(RESULT) : R(BY_REFERENCE),
                                 .keeps_address = true, .reason = why_non_trivial(type)};
    if (traits & CLASS_BEHAVIOUR && class_has_non_trivial_part(type))
        return (struct decision){.rule = R(OPEN_TRIVIAL)};
    if (class_is_empty(type))
        return decide_empty(arg, platform);
    /* What a compiler gets wrong here is as a rule the triviality, and not the C rule. */
    if (traits & CLASS_BEHAVIOUR & ~(HAS(REFERENCE) | HAS(INITIALISER)))
        return (struct decision){.rule = R(STILL_TRIVIAL)};
    return (struct decision){.reason = traits & CLASS_PARTS ? R(TRIVIAL) : NULL};
}

/* C++ forbids a compiler to move an object by its bytes, unless a trivial constructor would. */
static bool is_pinned(const struct type *type)
{
    struct specials specials = class_specials(type);

    return specials.copy != SPECIAL_TRIVIAL && specials.move != SPECIAL_TRIVIAL &&
           !(type->marks & MARKED(TRIVIAL_ABI));
}

/* What the page for Arm64 calls an HVA. Unlike an HFA, it need not be an aggregate of C++14. */
static bool is_vector_class(const struct layout *layout)
{
    struct homogeneous found;

    return !(layout->traits & HAS(NON_TRIVIAL)) && is_homogeneous(layout, &found) &&
           found.count <= 4 && found.base->type->kind == TYPE_VECTOR &&
           (found.base->size == 8 || found.base->size == 16);
}

static struct decision decide_microsoft_result(const struct arg *result, unsigned platform)
{
    const struct type *type = result->layout->type;
    bool is_method = signature_has_this(result->call->signature);
    trait_set own = type_own_traits(type), all = result->layout->traits;
    /* The page for x64 lists more, and looks at the members too. */
    bool is_listed = platform == CXX_WIN64 ? all & (HAS(BASE_CLASS) | HAS(NON_TRIVIAL) |
                                                    HAS(NON_POD) | HAS(VIRTUAL) | HAS(REFERENCE))
                                           : own & (HAS(BASE_CLASS) | HAS(NON_TRIVIAL));
    struct decision decision = {
        .passing = AS_PARAMETER,
        .rule = platform == CXX_WINARM ? R(WINARM_RESULT)
                : is_method            ? R(WIN64_METHOD)
                                       : R(WIN64_RESULT),
        .keeps_address = class_is_non_trivial(type),
    };

    if (!type_is_record(type) || !(is_method || is_listed || all & CLASS_BEHAVIOUR))
        return (struct decision){0};
    if (type->marks & MARKED(TRIVIAL_ABI) || !(is_method || is_listed))
        return (struct decision){.passing = AS_PARAMETER, .rule = R(MSVC_CLASS)};
    if (platform == CXX_WINARM && is_vector_class(result->layout))
        return (struct decision){.passing = is_method ? AS_PARAMETER : AS_IN_C,
                                 .rule = R(WINARM_VECTORS)};
    return decision;
}

/* No document covers this, so the placement is a guess. */
static struct decision decide_microsoft_argument(const struct arg *arg)
{
    const struct type *type = arg->layout->type;

    if (!(arg->layout->traits & CLASS_BEHAVIOUR))
        return (struct decision){0};
    return (struct decision){is_pinned(type) ? BY_ADDRESS : AS_IN_C, R(MSVC_CLASS), is_pinned(type),
                             .callee_destroys = true};
}

static struct decision decide(const struct arg *arg, unsigned platform)
{
    const struct call *call = arg->call;
    bool is_deleting = call->signature->marks & MARKED(DELETING);

    if (arg == call->args && signature_has_this(call->signature))
        return (struct decision){is_deleting ? BY_ADDRESS : AS_IN_C,
                                 platform & CXX_ITANIUM ? R(THIS) : R(MSVC_THIS),
                                 .keeps_address = is_deleting};
    if (platform & CXX_ITANIUM)
        return decide_itanium(arg, platform);
    return arg == call->result ? decide_microsoft_result(arg, platform)
                               : decide_microsoft_argument(arg);
}

/* Every convention returns a struct of this size in memory. */
enum { LARGE = 256 };

static const struct type *struct_of_chars(struct arena *arena, unsigned count)
{
    struct type bytes = {.kind = TYPE_ARRAY, .element = type_scalar(SCALAR_CHAR), .count = count};
    struct member member = {.type = type_new(arena, bytes)};

    return type_new(arena, (struct type){.kind = TYPE_STRUCT, .members = &member, .n_members = 1});
}

/* The C function that takes the same registers, and for each of its values the call's own. */
struct c_call {
    struct signature signature;
    struct param *params;
    int *values;
};

static void add_to_view(struct c_call *view, const struct type *type, unsigned value)
{
    view->values[view->signature.n_params] = (int)value;
    view->params[view->signature.n_params++] = (struct param){.type = type};
}

static struct c_call c_call_of(const struct call *call, const struct decision *decisions)
{
    const struct type *pointer = type_scalar(SCALAR_POINTER);
    enum passing result = decisions[call->n_params].passing;
    struct c_call view = {.params = ARENA_NEW(call->arena, struct param, call->n_params + 1),
                          .values = ARENA_NEW(call->arena, int, call->n_params + 2)};

    for (unsigned i = 0; i <= call->n_params; i++) {
        if (result == AS_PARAMETER && i == signature_has_this(call->signature))
            add_to_view(&view, pointer, call->n_params);
        if (i < call->n_params && decisions[i].passing != NOT_PASSED)
            add_to_view(&view,
                        decisions[i].passing == AS_IN_C ? call->signature->params[i].type : pointer,
                        i);
        if (i < call->signature->n_named || !call->signature->variadic)
            view.signature.n_named = view.signature.n_params;
    }
    view.signature.params = view.params;
    view.signature.convention = call->signature->convention;
    view.signature.variadic = call->signature->variadic;
    view.signature.result = result == AS_IN_C       ? call->signature->result
                            : result == BY_ADDRESS  ? struct_of_chars(call->arena, LARGE)
                            : result == AS_ONE_CHAR ? struct_of_chars(call->arena, 1)
                                                    : type_void();
    view.values[view.signature.n_params] =
        result == AS_PARAMETER ? HIDDEN_VALUE : (int)call->n_params;
    return view;
}

static struct location pointer_result(const struct call *call)
{
    struct signature getter = {.result = type_scalar(SCALAR_POINTER)};

    return classify(call->arena, call->target, call->options, &getter, NULL)->result->pieces[0].at;
}

static void apply(struct arg *arg, const struct decision *decision)
{
    struct call *call = arg->call;

    if (decision->passing == BY_ADDRESS || decision->passing == AS_PARAMETER) {
        place_indirect(arg, arg->indirect ? arg->pointer : arg->pieces[0].at, arg->layout->align);
        arg->n_pieces = 0;
    }
    if (decision->passing == AS_PARAMETER) {
        call->returns_pointer = decision->rule;
        call->returned_pointer = pointer_result(call);
    }
    arg->is_absent = false;
    arg->keeps_address = decision->keeps_address;
    arg->callee_destroys = decision->callee_destroys;
    mention(arg, decision->reason);
    if (!decision->rule)
        return;
    cite(arg, decision->rule);
    if (decision->rule->unspecified)
        leave_unspecified(arg, decision->rule);
}

static void classify_constructor_result(struct call *call, unsigned platform)
{
    mark_set marks = call->signature->marks;
    const struct rule *rule = marks & MARKED(DELETING)   ? R(DELETING)
                              : platform == CXX_ARM      ? R(ARM_THIS)
                              : platform == CXX_APPLE    ? R(APPLE_THIS)
                              : platform & CXX_MICROSOFT ? R(MSVC_RESULT)
                                                         : R(NO_RESULT);

    cite(call->result, rule);
    if (rule == R(ARM_THIS) || rule == R(APPLE_THIS) ||
        (rule == R(MSVC_RESULT) && marks & MARKED(CONSTRUCTOR)))
        add_echo(call, (struct echo){.value = 0, .at = pointer_result(call), .rule = rule});
}

static const char *classify_call(struct call *call)
{
    unsigned platform = platform_of(call->target);
    struct decision *decisions = ARENA_NEW(call->arena, struct decision, call->n_params + 1);
    const char *problem = NULL;

    if (call->signature->marks & MARKED(DELETING) && platform & CXX_MICROSOFT)
        return "Microsoft's deleting destructors are not supported";
    for (unsigned i = 0; i <= call->n_params; i++)
        decisions[i] = decide(&call->args[i], platform);

    struct c_call view = c_call_of(call, decisions);

    if (!classify_view(call, &view.signature, view.values, &problem))
        return problem;
    for (unsigned i = 0; i <= call->n_params; i++) {
        struct arg *arg = &call->args[i];

        apply(arg, &decisions[i]);
        if (platform & CXX_MICROSOFT)
            continue;
        if (call->signature->convention != CONVENTION_DEFAULT &&
            arg->layout->traits & CXX_TRAITS & ~HAS(MEMBER_POINTER))
            leave_unspecified(arg, R(OPEN_CONVENTION));
        else if (decisions[i].passing != BY_ADDRESS)
            leave_unspecified(arg, cxx_open_parts(arg, platform));
    }
    if (call->signature->marks & CONSTRUCTOR_OR_DESTRUCTOR)
        classify_constructor_result(call, platform);
    return NULL;
}

static trait_set offers(const struct target *target)
{
    /*
     * Microsoft's compiler, and Clang for its ABI, ignore the attribute and refuse such a
     * bit-field. There the size of a pointer to a member depends on its class, which the model
     * leaves out.
     */
    trait_set not_on_windows = HAS(NO_UNIQUE_ADDRESS) | HAS(OVERSIZED) | HAS(MEMBER_POINTER);

    return CXX_TRAITS & ~(platform_of(target) & CXX_MICROSOFT ? not_on_windows : 0);
}

static struct rule_set rules(const struct target *target)
{
    return (struct rule_set){cxx_rules, CXX_RULE_COUNT, platform_of(target)};
}

const struct mechanism cxx_mechanism = {MARKED(CXX), offers, rules, classify_call};
