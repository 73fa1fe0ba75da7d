/* A function type as a signature, and any other type as the model's, with the user's names. */
#include "gen/import/reader.h"
#include "model/forms.h"

#include "model/json.h"
#include "model/swift.h"
#include "model/validate.h"

#include <string.h>

static unsigned count_text(const char *text, const char *part)
{
    unsigned count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

/* Whether an attribute in the type's spelling is its own, and not a function pointer's in it. */
static bool has_own(struct reader *reader, CXType type, const char *attribute)
{
    unsigned count = count_text(spelling_of(reader, type), attribute);

    if (!count)
        return false;

    unsigned inner = count_text(spelling_of(reader, clang_getResultType(type)), attribute);

    for (int i = 0; i < clang_getNumArgTypes(type); i++)
        inner += count_text(spelling_of(reader, clang_getArgType(type, (unsigned)i)), attribute);
    return count > inner;
}

static enum convention_id read_regparm(struct reader *reader, CXType type, CXCursor function)
{
    static const char *const spellings[] = {"((regparm (1)))", "((regparm (2)))",
                                            "((regparm (3)))"};

    if (!has_own(reader, type, "((regparm ("))
        return CONVENTION_DEFAULT;
    for (unsigned i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (has_own(reader, type, spellings[i]))
            return CONVENTION_REGPARM1 + i;
    refuse(reader, function, "regparm takes at most 3 registers");
    return CONVENTION_DEFAULT;
}

/* clang reports an attribute that names the target's default as CXCallingConv_C. */
static enum convention_id read_convention(struct reader *reader, CXType type, CXCursor function)
{
    enum convention_id regparm = read_regparm(reader, type, function), others[2];
    bool is_c = clang_getFunctionTypeCallingConv(type) == CXCallingConv_C;
    unsigned n_others = 0;

    if (has_own(reader, type, "((no_caller_saved_registers))"))
        others[n_others++] = CONVENTION_NO_CALLER_SAVED;
    if (has_attribute(reader, function, "target"))
        others[n_others++] = CONVENTION_TARGET_AVX;
    if (n_others + (regparm || !is_c) > 1)
        refuse(reader, function, "its attributes are supported only one at a time");
    if (is_c)
        return n_others ? others[0] : regparm;
    for (unsigned id = 0; !regparm && id < CONVENTION_COUNT; id++)
        if (has_own(reader, type, arena_printf(reader->arena, "((%s))", convention_name(id))))
            return id;
    refuse(reader, function, "the calling convention of '%s' is not supported",
           spelling_of(reader, type));
    return CONVENTION_DEFAULT;
}

/* The function's type without its typedefs, whose attributes are checked on the way. */
static CXType function_type(struct reader *reader, CXType type)
{
    CXCursor name;

    while (step_through_typedef(&type, &name))
        check_attributes(reader, name);
    return type;
}

/*
 * Each of these attributes has a mark of the same name. An error parameter is also marked as set by
 * the callee, since that is what tests it.
 */
static mark_set read_swift_role(struct reader *reader, CXCursor parameter)
{
    mark_set marks = 0;

    for (unsigned m = 0; m < MARK_COUNT; m++)
        if (SWIFT_ROLES & MARK_BIT(m) && has_attribute(reader, parameter, mark_name(m)))
            marks |= MARK_BIT(m);
    return marks & MARKED(SWIFT_ERROR) ? marks | MARKED(ERROR_SET) : marks;
}

/* A declaration through a typedef has the attributes in its type, but not on its parameters. */
static void check_swift_roles(struct reader *reader, const struct callee *callee,
                              const struct signature *signature)
{
    CXType type = clang_getCanonicalType(callee->type);

    for (unsigned m = 0; m < MARK_COUNT; m++)
        if (SWIFT_ROLES & MARK_BIT(m) &&
            signature_find(signature, MARK_BIT(m)) == signature->n_params &&
            has_own(reader, type, mark_spelling(m)))
            refuse(reader, callee->owner, "%s is read only from a declaration's own parameters",
                   mark_name(m));
}

static void add_parameters(struct reader *reader, const struct callee *callee, unsigned first,
                           struct written_values *values)
{
    for (int i = (int)first; i < clang_getNumArgTypes(callee->type); i++) {
        struct written_value *value = ARENA_PUSH(reader->arena, values->items, values->count);
        CXCursor user = callee->parameters.count ? callee->parameters.items[i] : callee->owner;

        value->type = clang_getArgType(callee->type, (unsigned)i);
        if (callee->parameters.count) {
            check_attributes(reader, user);
            value->name = name_of(reader, user);
            value->declaration = print_declaration(reader, user, false);
            value->param.marks = read_swift_role(reader, user);
        }
        value->param.type = read_parameter_type(reader, value->type, user);
    }
}

struct callee callee_of_function(struct reader *reader, CXCursor function)
{
    struct callee callee = {.type = clang_getCursorType(function), .owner = function};
    int count = clang_Cursor_getNumArguments(function);

    callee.has_this = is_function(function) && function.kind != CXCursor_FunctionDecl &&
                      !clang_CXXMethod_isStatic(function);
    for (int i = 0; count == clang_getNumArgTypes(callee.type) && i < count; i++)
        *ARENA_PUSH(reader->arena, callee.parameters.items, callee.parameters.count) =
            clang_Cursor_getArgument(function, (unsigned)i);
    return callee;
}

bool read_varargs(struct reader *reader, CXCursor list, struct written_values *values,
                  GError **error)
{
    if (reader->varargs_error)
        return fail(error, ERROR_INPUT,
                    "--varargs takes types that the header knows, as in 'int, struct S': %s",
                    reader->varargs_error);

    struct callee callee = callee_of_function(reader, list);

    if (clang_isFunctionTypeVariadic(callee.type))
        return fail(error, ERROR_INPUT, "--varargs takes types, not '...'");
    begin_value(reader);
    add_parameters(reader, &callee, 1, values);
    for (unsigned i = 0; i < values->count; i++)
        if (*values->items[i].name)
            return fail(error, ERROR_INPUT,
                        "--varargs: '%s' is no type; give types only, as in 'int, struct S'",
                        values->items[i].name);
    return !reader->problem || fail(error, ERROR_INPUT, "--varargs: %s", reader->problem);
}

static CXType under_arrays(CXType type)
{
    type = clang_getCanonicalType(type);
    while (clang_getArrayElementType(type).kind != CXType_Invalid)
        type = clang_getArrayElementType(type);
    return type;
}

/* It follows the model's type, which is valid and so of a bounded size. */
static json_t *naming_of(struct reader *reader, const char *name, CXType type,
                         const struct type *model)
{
    json_t *members = NULL;
    CXType record = under_arrays(type);

    while (model->kind == TYPE_ARRAY || model->kind == TYPE_ALIGNED)
        model = model->element;
    if (type_is_record(model) && !is_built_in(clang_getTypeDeclaration(record))) {
        struct cursors bases = parts_of(reader, clang_getTypeDeclaration(record), true);
        struct cursors fields = fields_of(reader, record);

        members = json_array();
        /* A base has no name but that of its class, and its own members are not named here. */
        for (unsigned i = 0; i < bases.count; i++) {
            json_t *spelling =
                json_text(full_spelling(reader, clang_getCursorType(bases.items[i])));

            json_array_append_new(members,
                                  json_pack("{sO so}", "name", spelling, "type", spelling));
        }
        for (unsigned i = 0; i < MIN(fields.count, model->n_members - bases.count); i++) {
            const struct member *member = &model->members[bases.count + i];
            bool is_named = member->kind == MEMBER_PLAIN || member->kind == MEMBER_BITFIELD;

            json_array_append_new(
                members, naming_of(reader, is_named ? name_of(reader, fields.items[i]) : "",
                                   clang_getCursorType(fields.items[i]), member->type));
        }
    }
    while (type.kind == CXType_ConstantArray || type.kind == CXType_IncompleteArray)
        type = clang_getArrayElementType(type);
    return json_pack("{so so so*}", "name", json_text(name ? name : ""), "type",
                     as_written(spelling_of(reader, clang_getUnqualifiedType(type))), "members",
                     members);
}

static json_t *value_to_json(struct reader *reader, const struct written_value *value)
{
    if (value->param.marks & MARKED(THIS))
        return json_pack("{ss ss ss}", "name", "this", "type", "void *", "declaration", "this");

    json_t *json = naming_of(reader, value->name, value->type, value->param.type);

    json_object_set_new(
        json, "declaration",
        as_written(value->declaration ? value->declaration : spelling_of(reader, value->type)));
    return json;
}

static void check_signature(struct reader *reader, const struct signature *signature)
{
    g_autoptr(Arena) scratch = arena_new();
    const char *problem = signature_problem(signature);

    if (problem || !classify(scratch, reader->request->target, 0, signature, &problem))
        reader->problem = arena_strdup(reader->arena, problem);
}

/* Without a prototype, only a call, a definition or --varargs says what the parameters are. */
static void check_prototype(struct reader *reader, const struct callee *callee, bool has_varargs)
{
    bool has_name = callee->owner.kind == CXCursor_FunctionDecl;

    if (has_prototype(callee->type) || callee->is_called || has_varargs ||
        (has_name && clang_isCursorDefinition(callee->owner)))
        return;
    refuse(
        reader, callee->owner,
        "it has no prototype; write %s(void) if it takes no arguments, or name them with --varargs",
        has_name ? name_of(reader, callee->owner) : "");
}

static void drop_prototype(struct reader *reader, struct signature *signature, struct param *params)
{
    const struct data_model *model = reader->request->target->model;

    signature->convention = CONVENTION_UNPROTOTYPED;
    for (unsigned i = 0; i < signature->n_params && !signature_problem(signature); i++) {
        const struct layout *layout = layout_of(reader->arena, model, params[i].type, NULL);

        params[i].type =
            layout ? layout_promoted(reader->arena, model, layout)->type : params[i].type;
    }
}

/* Sizeless types come at the least length, and give way to any type that fixes one. */
static void fit_vector_lengths(struct reader *reader, struct signature *signature)
{
    unsigned length = 0;

    /* A value is looked into only once it is known to be within the limits. */
    for (unsigned i = 0; i <= signature->n_params && !reader->problem; i++) {
        struct signature alone = {.result = signature_value(signature, i)};

        if (signature_problem(&alone))
            return;
        length = MAX(length, signature_vector_length(&alone));
    }
    if (length > LEAST_VECTOR_LENGTH)
        *signature = *signature_at_length(reader->arena, signature, length);
}

void describe_signature(struct reader *reader, json_t *item, const struct callee *callee,
                        struct written_values varargs)
{
    CXType type = function_type(reader, callee->type);
    struct signature signature = {.variadic =
                                      has_prototype(type) && clang_isFunctionTypeVariadic(type)};
    struct written_value result = {.type = clang_getResultType(type)};
    struct written_values values = {0};
    bool is_unprototyped =
        !has_prototype(type) && (callee->is_called || !clang_isCursorDefinition(callee->owner));

    check_prototype(reader, callee, varargs.count);
    check_attributes(reader, callee->owner);
    signature.convention = read_convention(
        reader, type.kind == CXType_FunctionProto ? type : clang_getCanonicalType(type),
        callee->owner);
    signature.result = result.param.type = read_type(reader, result.type, callee->owner);
    if (reader->request->is_cxx)
        signature.marks = MARKED(CXX) |
                          (callee->owner.kind == CXCursor_Constructor ? MARKED(CONSTRUCTOR) : 0) |
                          (callee->owner.kind == CXCursor_Destructor ? MARKED(DESTRUCTOR) : 0);
    if (callee->has_this)
        ARENA_PUSH(reader->arena, values.items, values.count)->param =
            (struct param){type_scalar(SCALAR_POINTER), MARKED(THIS)};
    add_parameters(reader, callee, 0, &values);
    signature.n_named = values.count;
    for (unsigned i = 0; i < callee->arguments.count; i++) {
        CXType passed = clang_getCursorType(callee->arguments.items[i]);

        *ARENA_PUSH(reader->arena, values.items, values.count) = (struct written_value){
            .param.type = read_parameter_type(reader, passed, callee->owner), .type = passed};
    }
    for (unsigned i = 0;
         (signature.variadic || is_unprototyped) && !callee->is_called && i < varargs.count; i++)
        *ARENA_PUSH(reader->arena, values.items, values.count) = varargs.items[i];
    signature.n_params = values.count;
    signature.n_named = signature.variadic ? signature.n_named : values.count;

    struct param *params = ARENA_NEW(reader->arena, struct param, values.count);

    for (unsigned i = 0; i < values.count; i++)
        params[i] = values.items[i].param;
    signature.params = params;
    if (is_unprototyped && !signature.convention && !reader->problem)
        drop_prototype(reader, &signature, params);
    fit_vector_lengths(reader, &signature);
    check_swift_roles(reader, callee, &signature);
    if (!reader->problem) {
        signature.uses = signature.marks ? 0 : read_standard_types(reader, callee->type);
        check_signature(reader, &signature);
    }
    if (reader->problem)
        return;

    json_t *names = json_array();

    for (unsigned i = 0; i <= values.count; i++)
        json_array_append_new(names,
                              value_to_json(reader, i < values.count ? &values.items[i] : &result));
    json_object_set_new(item, "values", names);
    json_object_set_new(item, "signature", signature_to_json(&signature));
}

void describe_type(struct reader *reader, json_t *item, CXType type, CXCursor owner)
{
    g_autoptr(Arena) scratch = arena_new();
    struct written_value value = {.param.type = read_type(reader, type, owner), .type = type};
    const char *problem = reader->problem ? reader->problem : stored_type_problem(value.param.type);

    if (problem ||
        !layout_of_stored(scratch, reader->request->target->model, value.param.type, &problem)) {
        reader->problem = arena_strdup(reader->arena, problem);
        return;
    }
    json_object_set_new(item, "values", json_pack("[o]", value_to_json(reader, &value)));
    json_object_set_new(item, "type", type_to_json(value.param.type));
}
