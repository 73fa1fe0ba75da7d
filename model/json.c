#include "model/json.h"

#include "model/forms.h"
#include "model/validate.h"

#include <limits.h>
#include <string.h>

/* A scalar is stored as its name, unless it has a spelling. */
static const char *const kind_names[] = {
    [TYPE_SCALAR] = "scalar",       [TYPE_BITINT] = "bitint",
    [TYPE_ENUM] = "enum",           [TYPE_COMPLEX] = "complex",
    [TYPE_VECTOR] = "vector",       [TYPE_ARRAY] = "array",
    [TYPE_STRUCT] = "struct",       [TYPE_UNION] = "union",
    [TYPE_ALIGNED] = "aligned",     [TYPE_ATOMIC] = "atomic",
    [TYPE_REFERENCE] = "reference", [TYPE_MEMBER_POINTER] = "member pointer",
};

static const char *const member_kind_names[] = {
    [MEMBER_PLAIN] = "plain",
    [MEMBER_BITFIELD] = "bit-field",
    [MEMBER_UNNAMED] = "unnamed",
    [MEMBER_ANONYMOUS] = "anonymous",
};

/* Zero and false are left out. */
static void set_number(json_t *object, const char *key, json_int_t value)
{
    if (value)
        json_object_set_new(object, key, json_integer(value));
}

static void set_flag(json_t *object, const char *key, bool value)
{
    if (value)
        json_object_set_new(object, key, json_true());
}

static json_t *with_marks(json_t *object, const char *key, mark_set marks)
{
    if (marks)
        json_object_set_new(object, key, json_array());
    for (unsigned m = 0; m < MARK_COUNT; m++)
        if (marks & MARK_BIT(m))
            json_array_append_new(json_object_get(object, key), json_string(mark_name(m)));
    return object;
}

static json_t *member_to_json(const struct member *member)
{
    json_t *json = json_pack("{so}", "type", type_to_json(member->type));

    if (member->kind != MEMBER_PLAIN)
        json_object_set_new(json, "kind", json_string(member_kind_names[member->kind]));
    set_number(json, "width", member->width);
    set_number(json, "align", member->align);
    set_flag(json, "alignas", member->by_alignas);
    set_flag(json, "packed", member->packed);
    return with_marks(json, "marks", member->marks);
}

json_t *type_to_json(const struct type *type)
{
    if (type->kind == TYPE_VOID || (type->kind == TYPE_SCALAR && !type->marks))
        return json_string(type->kind == TYPE_VOID ? "void" : scalar_name(type->scalar));

    json_t *json = json_pack("{ss}", "kind", kind_names[type->kind]);

    if (type->form)
        json_object_set_new(json, "form", json_string(form_name(type->form)));
    if (type->kind == TYPE_SCALAR || type->form == FORM_FIXED_ENUM)
        json_object_set_new(json, "of", json_string(scalar_name(type->scalar)));
    if (type->element)
        json_object_set_new(json, "of", type_to_json(type->element));
    set_number(json, type->kind == TYPE_BITINT ? "bits" : "count", type->count);
    set_flag(json, "unsigned", type->is_unsigned);
    set_flag(json, "flexible", type->flexible);
    set_number(json, "min", type->min);
    set_number(json, "max", type->max);
    set_flag(json, "packed", type->packed);
    set_number(json, "pack", type->pack);
    set_number(json, "align", type->align);
    set_number(json, "twin", type->twin);
    set_number(json, "length", type->length);
    set_number(json, "eighths", type->eighths);
    if (type_is_record(type)) {
        json_t *members = json_array();

        for (unsigned i = 0; i < type->n_members; i++)
            json_array_append_new(members, member_to_json(&type->members[i]));
        json_object_set_new(json, "members", members);
    }
    return with_marks(json, "marks", type->marks);
}

json_t *signature_to_json(const struct signature *signature)
{
    json_t *named = json_array();
    json_t *unnamed = signature->variadic ? json_array() : NULL;

    for (unsigned i = 0; i < signature->n_params; i++)
        json_array_append_new(
            i < signature->n_named ? named : unnamed,
            with_marks(json_pack("{so}", "type", type_to_json(signature->params[i].type)), "marks",
                       signature->params[i].marks));

    json_t *json =
        json_pack("{ss so so so*}", "convention", convention_name(signature->convention), "result",
                  type_to_json(signature->result), "parameters", named, "varargs", unnamed);

    if (signature->uses)
        json_object_set_new(json, "uses", json_array());
    for (unsigned t = 0; t < STANDARD_TYPE_COUNT; t++)
        if (signature->uses & STANDARD_BIT(t))
            json_array_append_new(json_object_get(json, "uses"),
                                  json_string(standard_type_name(t)));
    return with_marks(with_marks(json, "marks", signature->marks), "result_marks",
                      signature->result_marks);
}

struct reader {
    struct arena *arena;
    unsigned depth;
    GError **error;
};

static bool unpack(struct reader *reader, json_t *json, const char *format, ...)
{
    json_error_t problem;
    va_list arguments;

    va_start(arguments, format);
    int status = json_vunpack_ex(json, &problem, JSON_STRICT, format, arguments);
    va_end(arguments);
    return status == 0 || fail(reader->error, ERROR_INPUT, ": %s", problem.text);
}

static bool to_unsigned(struct reader *reader, json_int_t value, unsigned *number)
{
    *number = (unsigned)value;
    return (value >= 0 && value <= INT_MAX) ||
           fail(reader->error, ERROR_INPUT, ": %lld is out of range", value);
}

static bool find_name(struct reader *reader, const char *const *names, unsigned count,
                      const char *name, unsigned *index)
{
    for (*index = 0; *index < count; ++*index)
        if (!g_strcmp0(names[*index], name))
            return true;
    return fail(reader->error, ERROR_INPUT, ": unknown kind '%s'", name);
}

static bool read_marks(struct reader *reader, json_t *list, enum mark_place place, mark_set *marks)
{
    if (list && !json_is_array(list))
        return fail(reader->error, ERROR_INPUT, ".marks: expected a list");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        unsigned m = 0;

        while (m < MARK_COUNT &&
               !(marks_for(place) & MARK_BIT(m) && !g_strcmp0(name, mark_name(m))))
            m++;
        if (m == MARK_COUNT)
            return fail(reader->error, ERROR_INPUT, ".marks: '%s' cannot stand here",
                        name ? name : "");
        *marks |= MARK_BIT(m);
    }
    return true;
}

static bool read_type(struct reader *reader, json_t *json, const struct type **type);

static bool read_member(struct reader *reader, json_t *json, struct member *member)
{
    const char *kind_name = "plain";
    json_int_t width = 0, align = 0;
    int by_alignas = 0, packed = 0;
    unsigned kind;
    json_t *type, *marks = NULL;

    if (!unpack(reader, json, "{so s?s s?I s?I s?b s?b s?o}", "type", &type, "kind", &kind_name,
                "width", &width, "align", &align, "alignas", &by_alignas, "packed", &packed,
                "marks", &marks) ||
        !find_name(reader, member_kind_names, G_N_ELEMENTS(member_kind_names), kind_name, &kind))
        return false;
    *member = (struct member){.kind = kind, .by_alignas = by_alignas, .packed = packed};
    return read_marks(reader, marks, ON_MEMBER, &member->marks) &&
           to_unsigned(reader, width, &member->width) &&
           to_unsigned(reader, align, &member->align) && read_type(reader, type, &member->type);
}

static bool read_members(struct reader *reader, json_t *list, struct type *record)
{
    if (!json_is_array(list))
        return fail(reader->error, ERROR_INPUT, ".members: expected a list");

    struct member *members = ARENA_NEW(reader->arena, struct member, json_array_size(list));

    record->members = members;
    record->n_members = (unsigned)json_array_size(list);
    for (unsigned i = 0; i < record->n_members; i++)
        if (!read_member(reader, json_array_get(list, i), &members[i])) {
            g_prefix_error(reader->error, ".members[%u]", i);
            return false;
        }
    return true;
}

static bool read_form(struct reader *reader, const char *name, enum type_form *form)
{
    while (g_strcmp0(name, form_name(*form)) != 0)
        if (++*form == FORM_COUNT)
            return fail(reader->error, ERROR_INPUT, ": unknown form '%s'", name);
    return true;
}

/* Each kind accepts its own keys only, so that fields of other kinds stay zero. */
static bool read_fields(struct reader *reader, json_t *json, struct type *type)
{
    json_int_t count = 0, pack = 0, align = 0, twin = 0, min = 0, max = 0, length = 0, eighths = 0;
    const char *form = NULL;
    int is_unsigned = 0, flexible = 0, packed = 0;
    json_t *kind, *of = NULL, *members = NULL, *marks = NULL;
    bool read;

    if (type->kind == TYPE_BITINT)
        read = unpack(reader, json, "{so sI s?b}", "kind", &kind, "bits", &count, "unsigned",
                      &is_unsigned);
    else if (type->kind == TYPE_ENUM)
        read = unpack(reader, json, "{so s?s s?o s?I s?I s?I s?b s?o}", "kind", &kind, "form",
                      &form, "of", &of, "align", &align, "min", &min, "max", &max, "packed",
                      &packed, "marks", &marks);
    else if (type->kind == TYPE_VECTOR)
        read = unpack(reader, json, "{so s?s s?I s?I so sI s?o}", "kind", &kind, "form", &form,
                      "length", &length, "eighths", &eighths, "of", &of, "count", &count, "marks",
                      &marks);
    else if (type->kind == TYPE_SCALAR)
        read = unpack(reader, json, "{so so so}", "kind", &kind, "of", &of, "marks", &marks);
    else if (type->kind == TYPE_ARRAY)
        read = unpack(reader, json, "{so so s?I s?b}", "kind", &kind, "of", &of, "count", &count,
                      "flexible", &flexible);
    else if (type->kind == TYPE_ALIGNED)
        read = unpack(reader, json, "{so so sI}", "kind", &kind, "of", &of, "align", &align);
    else if (type_is_record(type))
        read = unpack(reader, json, "{so s?s so s?b s?I s?I s?I s?o}", "kind", &kind, "form", &form,
                      "members", &members, "packed", &packed, "pack", &pack, "align", &align,
                      "twin", &twin, "marks", &marks);
    else
        read = unpack(reader, json, "{so so}", "kind", &kind, "of", &of);

    type->is_unsigned = is_unsigned;
    type->flexible = flexible;
    type->packed = packed;
    type->min = min;
    type->max = max;
    return read && read_form(reader, form, &type->form) &&
           to_unsigned(reader, length, &type->length) &&
           to_unsigned(reader, eighths, &type->eighths) &&
           read_marks(reader, marks, ON_TYPE | (type_is_record(type) ? ON_RECORD : 0),
                      &type->marks) &&
           to_unsigned(reader, count, &type->count) && to_unsigned(reader, pack, &type->pack) &&
           to_unsigned(reader, align, &type->align) && to_unsigned(reader, twin, &type->twin) &&
           (!of || read_type(reader, of, &type->element)) &&
           (!members || read_members(reader, members, type));
}

static bool read_scalar(struct reader *reader, const char *name, const struct type **type)
{
    *type = strcmp(name, "void") ? NULL : type_void();
    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (!strcmp(name, scalar_name(scalar)))
            *type = type_scalar(scalar);
    return *type || fail(reader->error, ERROR_INPUT, ": unknown type '%s'", name);
}

static bool read_type(struct reader *reader, json_t *json, const struct type **type)
{
    const char *kind_name = json_string_value(json_object_get(json, "kind"));
    unsigned kind;

    if (json_is_string(json))
        return read_scalar(reader, json_string_value(json), type);
    if (!kind_name)
        return fail(reader->error, ERROR_INPUT,
                    ": expected a type's name, or an object with 'kind'");
    if (reader->depth > LIMIT_NESTING)
        return fail(reader->error, ERROR_INPUT, ": types nest deeper than the limit of %d",
                    LIMIT_NESTING);
    if (!find_name(reader, kind_names, G_N_ELEMENTS(kind_names), kind_name, &kind))
        return false;

    struct type *made = ARENA_NEW(reader->arena, struct type, 1);

    made->kind = kind;
    *type = made;
    reader->depth++;
    bool read = read_fields(reader, json, made);
    reader->depth--;
    if (!read || (kind != TYPE_SCALAR && (kind != TYPE_ENUM || !made->element)))
        return read;
    if (kind == TYPE_ENUM && made->form != FORM_FIXED_ENUM)
        return fail(reader->error, ERROR_INPUT, ".of: only an enum with a fixed type has one");
    if (made->element->kind != TYPE_SCALAR || made->element->marks)
        return fail(reader->error, ERROR_INPUT, ".of: expected a scalar's name");
    made->scalar = made->element->scalar;
    made->element = NULL;
    return true;
}

static bool read_params(struct reader *reader, const char *key, json_t *list, struct param *params)
{
    if (list && !json_is_array(list))
        return fail(reader->error, ERROR_INPUT, ".%s: expected a list", key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *type, *marks = NULL;

        if (!unpack(reader, json_array_get(list, i), "{so s?o}", "type", &type, "marks", &marks) ||
            !read_marks(reader, marks, ON_PARAM, &params[i].marks) ||
            !read_type(reader, type, &params[i].type)) {
            g_prefix_error(reader->error, ".%s[%zu]", key, i);
            return false;
        }
    }
    return true;
}

static bool read_uses(struct reader *reader, json_t *list, standard_type_set *uses)
{
    if (list && !json_is_array(list))
        return fail(reader->error, ERROR_INPUT, ".uses: expected a list");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        unsigned t = 0;

        while (t < STANDARD_TYPE_COUNT && g_strcmp0(name, standard_type_name(t)) != 0)
            t++;
        if (t == STANDARD_TYPE_COUNT)
            return fail(reader->error, ERROR_INPUT, ".uses: '%s' is no standard type",
                        name ? name : "");
        *uses |= STANDARD_BIT(t);
    }
    return true;
}

static bool read_signature(struct reader *reader, json_t *json, struct signature *signature)
{
    json_t *result, *named, *unnamed = NULL, *marks = NULL, *result_marks = NULL, *uses = NULL;
    const char *convention = "default";

    if (!unpack(reader, json, "{s?s so so s?o s?o s?o s?o}", "convention", &convention, "result",
                &result, "parameters", &named, "varargs", &unnamed, "marks", &marks, "result_marks",
                &result_marks, "uses", &uses) ||
        !read_uses(reader, uses, &signature->uses) ||
        !read_marks(reader, marks, ON_FUNCTION, &signature->marks) ||
        !read_marks(reader, result_marks, ON_RESULT, &signature->result_marks))
        return false;
    while (strcmp(convention, convention_name(signature->convention)) != 0)
        if (++signature->convention == CONVENTION_COUNT)
            return fail(reader->error, ERROR_INPUT, ": unknown convention '%s'", convention);
    signature->variadic = unnamed != NULL;
    signature->n_named = (unsigned)json_array_size(named);
    signature->n_params = signature->n_named + (unsigned)json_array_size(unnamed);

    struct param *params = ARENA_NEW(reader->arena, struct param, signature->n_params);

    signature->params = params;
    if (!read_params(reader, "parameters", named, params) ||
        !read_params(reader, "varargs", unnamed, params + signature->n_named))
        return false;
    if (!read_type(reader, result, &signature->result)) {
        g_prefix_error(reader->error, ".result");
        return false;
    }

    const char *problem = signature_problem(signature);

    return !problem || fail(reader->error, ERROR_INPUT, ": %s", problem);
}

const struct signature *signature_from_json(struct arena *arena, json_t *json, GError **error)
{
    struct reader reader = {.arena = arena, .error = error};
    struct signature *signature = ARENA_NEW(arena, struct signature, 1);

    if (read_signature(&reader, json, signature))
        return signature;
    g_prefix_error(error, "signature");
    return NULL;
}

const struct type *stored_type_from_json(struct arena *arena, json_t *json, GError **error)
{
    struct reader reader = {.arena = arena, .error = error};
    const struct type *type = NULL;

    if (!read_type(&reader, json, &type))
        return NULL;

    const char *problem = stored_type_problem(type);

    return problem ? fail_null(error, ERROR_INPUT, "%s", problem) : type;
}
