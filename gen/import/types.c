/* clang's types as the model's. The walk follows typedefs, since they may carry an alignment. */
#include "gen/import/reader.h"
#include "model/forms.h"

#include "model/cxx.h"
#include "model/validate.h"

#include <string.h>

struct known_record {
    CXCursor definition;
    const struct type *type;
    const char *problem;
};

static const struct type *stand_in(void)
{
    return type_scalar(SCALAR_INT);
}

static const struct type *refuse_type(struct reader *reader, CXType type, CXCursor user,
                                      const char *why)
{
    refuse(reader, user, "the type '%s' %s", spelling_of(reader, type), why);
    return stand_in();
}

/*
 * Caps a huge number at one that is still over every limit, so that signature_problem() reports it.
 */
static unsigned clamp(long long number)
{
    return number < 0 || number > 1 << 30 ? 1 << 30 : (unsigned)number;
}

static const struct type *derive(struct reader *reader, enum type_kind kind,
                                 const struct type *element, long long count)
{
    return type_new(reader->arena,
                    (struct type){.kind = kind, .element = element, .count = clamp(count)});
}

static const struct type *aligned_as(struct reader *reader, const struct type *element, CXType type)
{
    return type_new(reader->arena, (struct type){.kind = TYPE_ALIGNED,
                                                 .element = element,
                                                 .align = clamp(clang_Type_getAlignOf(type))});
}

/* In C these are typedefs of plain integers, and they are passed as those. */
static const struct type *read_character(struct reader *reader, CXType type)
{
    bool is_signed = type.kind == CXType_WChar &&
                     reader->request->target->standard_types->definitions[STANDARD_WCHAR].is_signed;

    if (clang_Type_getSizeOf(type) == 4)
        return type_scalar(is_signed ? SCALAR_INT : SCALAR_UINT);
    return type_scalar(clang_Type_getSizeOf(type) == 2 ? SCALAR_USHORT : SCALAR_UCHAR);
}

/* libclang has no kind for some scalars, but their names are the model's. */
static const struct type *read_scalar(struct reader *reader, CXType type, CXCursor user)
{
    const char *name = spelling_of(reader, clang_getUnqualifiedType(clang_getCanonicalType(type)));
    const char *bitint = name + (g_str_has_prefix(name, "unsigned ") ? strlen("unsigned ") : 0);

    if (type.kind == CXType_Void)
        return type_void();
    if (type.kind == CXType_Bool || type.kind == CXType_UInt)
        return type_scalar(type.kind == CXType_Bool ? SCALAR_BOOL : SCALAR_UINT);
    if (type.kind == CXType_WChar || type.kind == CXType_Char16 || type.kind == CXType_Char32 ||
        g_str_equal(name, "char8_t"))
        return read_character(reader, type);
    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (g_str_equal(name, scalar_name(scalar)))
            return type_scalar(scalar);
    if (!g_str_has_prefix(bitint, "_BitInt(")) {
        const struct type *scalable = scalable_named(reader->arena, name);

        return scalable ? scalable : refuse_type(reader, type, user, "is not supported");
    }
    return type_new(reader->arena,
                    (struct type){
                        .kind = TYPE_BITINT,
                        .count = clamp(g_ascii_strtoll(bitint + strlen("_BitInt("), NULL, 10)),
                        .is_unsigned = bitint != name,
                    });
}

static const struct type *read_vector(struct reader *reader, CXType type, CXCursor user)
{
    const struct type *element = type_bare(read_type(reader, clang_getElementType(type), user));
    bool long_is_wide = reader->request->target->model->scalars[SCALAR_LONG].size == 8;

    /* The model's vectors have the same size on every target. */
    if (element == type_scalar(SCALAR_LONG))
        element = type_scalar(long_is_wide ? SCALAR_LLONG : SCALAR_INT);
    else if (element == type_scalar(SCALAR_ULONG))
        element = type_scalar(long_is_wide ? SCALAR_ULLONG : SCALAR_UINT);

    struct type vector = {.kind = TYPE_VECTOR,
                          .element = element,
                          .count = clamp(clang_getNumElements(type)),
                          .form = type.kind == CXType_ExtVector ? FORM_EXT_VECTOR : FORM_USUAL};
    const char *spelling = spelling_of(reader, clang_getCanonicalType(type));

    if (strstr(spelling, "rvv_vector_bits"))
        return refuse_type(reader, type, user, "is not supported");
    /* clang makes both a vector and a predicate of bytes, but aligns only the first to 16. */
    if (strstr(spelling, "arm_sve_vector_bits")) {
        bool is_predicate = clang_Type_getAlignOf(clang_getCanonicalType(type)) < 16;

        vector.element = is_predicate ? type_scalar(SCALAR_BOOL) : element;
        vector.length = clamp(clang_Type_getSizeOf(type) * (is_predicate ? 64 : 8));
        vector.count = 1;
        vector.form = FORM_SVE_FIXED;
    }
    return type_new(reader->arena, vector);
}

/* Its values do not matter. In C++, and for a rare integer type, that type stands for it. */
static const struct type *read_fixed_enum(struct reader *reader, CXCursor definition,
                                          unsigned align)
{
    const struct type *integer = read_type(
        reader, clang_getCanonicalType(clang_getEnumDeclIntegerType(definition)), definition);
    struct type type = {.kind = TYPE_ENUM,
                        .form = FORM_FIXED_ENUM,
                        .scalar = integer->scalar,
                        .max = 1,
                        .align = align};

    if (!reader->request->is_cxx && integer->kind == TYPE_SCALAR && !form_problem(&type))
        return type_new(reader->arena, type);
    if (align)
        refuse(reader, definition, "such an enum with an alignment of its own is not supported");
    return integer;
}

static const struct type *read_enum(struct reader *reader, CXCursor definition)
{
    CXType underlying = clang_getCanonicalType(clang_getEnumDeclIntegerType(definition));
    bool is_unsigned = underlying.kind >= CXType_Bool && underlying.kind <= CXType_UInt128;
    struct attributes attributes = read_attributes(reader, definition);
    struct cursors children = children_of(reader, definition);
    struct type type = {.kind = TYPE_ENUM,
                        .min = INT64_MAX,
                        .max = INT64_MIN,
                        .packed = attributes.packed,
                        .align = attributes.align};

    if (has_attribute(reader, definition, "mode")) /* compilers differ on its sign */
        refuse(reader, definition, "the attribute mode is not supported on an enum");
    if (strstr(print_declaration(reader, definition, false), " : "))
        return read_fixed_enum(reader, definition, type.align);
    for (unsigned i = 0; i < children.count; i++) {
        if (children.items[i].kind != CXCursor_EnumConstantDecl)
            continue;

        int64_t value = is_unsigned
                            ? (int64_t)clang_getEnumConstantDeclUnsignedValue(children.items[i])
                            : clang_getEnumConstantDeclValue(children.items[i]);

        if (is_unsigned && value < 0) /* above INT64_MAX, where only one type is left */
            return read_type(reader, underlying, definition);
        type.min = MIN(type.min, value);
        type.max = MAX(type.max, value);
    }
    if (type.min > type.max) /* C++ allows an enum without enumerators */
        type.min = type.max = 0;
    return type_new(reader->arena, type);
}

static struct member read_member(struct reader *reader, CXCursor field)
{
    struct attributes attributes = read_attributes(reader, field);
    CXType type = clang_getCursorType(field);
    bool is_bitfield = clang_Cursor_isBitField(field);
    /* libclang makes up a spelling for an anonymous member. */
    const char *name = name_of(reader, field);
    bool is_named = *name && !strpbrk(name, "( ");
    /* What a lambda captures has no name either. */
    bool is_anonymous =
        !is_named && (!reader->request->is_cxx ||
                      clang_Cursor_isAnonymousRecordDecl(clang_getTypeDeclaration(type)));

    return (struct member){
        .kind = is_bitfield ? (is_named ? MEMBER_BITFIELD : MEMBER_UNNAMED)
                            : (is_anonymous ? MEMBER_ANONYMOUS : MEMBER_PLAIN),
        .type = read_type(reader, type, field),
        .width = is_bitfield ? clamp(clang_getFieldDeclBitWidth(field)) : 0,
        .align = attributes.align,
        .by_alignas = attributes.by_alignas,
        .packed = attributes.packed,
    };
}

/* A pragma leaves an attribute on the record that has neither a name nor a place. */
static unsigned count_pragmas(struct reader *reader, CXCursor definition)
{
    struct cursors children = children_of(reader, definition);
    unsigned count = 0;

    for (unsigned i = 0; !is_built_in(definition) && i < children.count; i++)
        count += children.items[i].kind == CXCursor_UnexposedAttr &&
                 !point_of(clang_getCursorLocation(children.items[i])).file;
    return count;
}

/* clang gives such attributes to classes of the standard library too, for its warnings. */
static unsigned read_class_pack(struct reader *reader, CXCursor definition)
{
    unsigned pack = 0;

    while (clang_Cursor_isAnonymousRecordDecl(definition)) /* which can hold no probe */
        definition = clang_getCursorSemanticParent(definition);

    bool is_standard = file_at(reader, clang_getCursorLocation(definition))->is_system &&
                       g_regex_match_simple("^(std|__\\w+)::",
                                            full_spelling(reader, clang_getCursorType(definition)),
                                            G_REGEX_RAW, 0);

    if (!count_pragmas(reader, definition) || is_standard)
        return 0;
    if (is_instantiated(reader, definition) || !probe_pack(reader, definition, &pack))
        refuse(reader, definition, "cannot tell which #pragma pack is in force");
    return pack;
}

static unsigned read_pack(struct reader *reader, CXCursor definition)
{
    if (reader->request->is_cxx)
        return read_class_pack(reader, definition);

    unsigned n_pragmas = count_pragmas(reader, definition), pack = 0;

    if (n_pragmas && !probe_pack(reader, definition, &pack))
        refuse(reader, definition, "cannot tell which #pragma pack is in force");
    if (n_pragmas > (pack != 0))
        refuse(reader, definition, "a layout pragma other than #pragma pack is not supported");
    return pack;
}

static const struct type *convert_record(struct reader *reader, CXCursor definition)
{
    struct attributes attributes = read_attributes(reader, definition);
    struct cursors fields = fields_of(reader, clang_getCursorType(definition));
    struct member *members = ARENA_NEW(reader->arena, struct member, fields.count);

    if (fields.count > LIMIT_TYPE_NODES) {
        refuse(reader, definition, "a record passes the limit of %d members", LIMIT_TYPE_NODES);
        return stand_in();
    }
    for (unsigned i = 0; i < fields.count; i++)
        members[i] = read_member(reader, fields.items[i]);

    struct type record = {
        .kind = definition.kind == CXCursor_UnionDecl ? TYPE_UNION : TYPE_STRUCT,
        .members = members,
        .n_members = fields.count,
        .packed = attributes.packed,
        .pack = read_pack(reader, definition),
        .align = attributes.align,
    };

    if (record.kind == TYPE_STRUCT && has_attribute(reader, definition, "ms_struct"))
        record.form = FORM_MS_STRUCT;
    else if (has_attribute(reader, definition, "ms_struct"))
        refuse(reader, definition, "the attribute ms_struct is supported on a struct");
    return reader->request->is_cxx ? complete_class(reader, definition, record)
                                   : type_new(reader->arena, record);
}

static guint hash_record(gconstpointer record)
{
    return clang_hashCursor(((const struct known_record *)record)->definition);
}

static gboolean same_record(gconstpointer a, gconstpointer b)
{
    return clang_equalCursors(((const struct known_record *)a)->definition,
                              ((const struct known_record *)b)->definition) != 0;
}

/* Each record is converted once, or a few lines of nested pairs would take for ever. */
static const struct type *read_record(struct reader *reader, CXCursor definition)
{
    struct known_record fresh = {.definition = definition};
    const char *earlier = reader->problem;

    if (!reader->records)
        reader->records = g_hash_table_new(hash_record, same_record);

    const struct known_record *known = g_hash_table_lookup(reader->records, &fresh);

    if (!known) {
        reader->problem = NULL;
        fresh.type = convert_record(reader, definition);
        fresh.problem = reader->problem;
        known = &fresh;
        if (!reader->too_deep)
            g_hash_table_add(reader->records, arena_copy(reader->arena, &fresh, sizeof fresh));
    }
    reader->problem = earlier ? earlier : known->problem;
    return known->type;
}

static const struct type *read_tagged(struct reader *reader, CXType type, CXCursor user)
{
    CXCursor declaration = clang_getTypeDeclaration(type);
    CXCursor definition = clang_getCursorDefinition(declaration);

    /* A declaration does not need the classes that it passes to be complete, but a call would. */
    if (clang_Cursor_isNull(definition) &&
        !clang_Cursor_isNull(clang_getSpecializedCursorTemplate(declaration)))
        texts_add_once(reader->arena, &reader->wanted, full_spelling(reader, type));
    if (clang_Cursor_isNull(definition) && type.kind == CXType_Enum && reader->request->is_cxx)
        definition = declaration; /* it has a fixed type */
    if (clang_Cursor_isNull(definition))
        return refuse_type(reader, type, user, "is incomplete");
    return type.kind == CXType_Enum ? read_enum(reader, definition)
                                    : read_record(reader, definition);
}

/* typeof and its like hide their typedefs, but not the alignment that those give. */
static const struct type *read_unexposed(struct reader *reader, CXType type, CXCursor user)
{
    CXType canonical = clang_getCanonicalType(type);
    const struct type *read = canonical.kind == CXType_Unexposed
                                  ? read_scalar(reader, canonical, user)
                                  : read_type(reader, canonical, user);
    const struct type *innermost = read;

    while (innermost->element)
        innermost = innermost->element;
    /* No decimal type is complex, and the others have the format of their stand-ins. */
    if (reader->stand_ins && type_is_floating(innermost) && read->kind != TYPE_COMPLEX &&
        canonical.kind != CXType_Unexposed && canonical.kind != CXType_BFloat16)
        return refuse_type(reader, type, user, "could be one of GCC's own floating types");
    if (reader->lacks_bf16 && innermost == type_scalar(SCALAR_FP16))
        return refuse_type(reader, type, user, "could be of __fp16 or of __bf16");
    if (clang_Type_getAlignOf(type) == clang_Type_getAlignOf(canonical))
        return read;
    return aligned_as(reader, read, type);
}

static const struct type *read_kind(struct reader *reader, CXType type, CXCursor user)
{
    switch (type.kind) {
    case CXType_Pointer:
        if (clang_Type_getSizeOf(type) != target_pointer_size(reader->request->target))
            return refuse_type(reader, type, user, "is not of the target's pointer size");
        return type_scalar(SCALAR_POINTER);
    case CXType_NullPtr:
        return type_scalar(SCALAR_POINTER);
    case CXType_LValueReference:
    case CXType_RValueReference:
        return type_reference();
    case CXType_MemberPointer:
        return type_member_pointer(
            clang_getResultType(clang_getPointeeType(clang_getCanonicalType(type))).kind !=
            CXType_Invalid);
    case CXType_Record:
    case CXType_Enum:
        return read_tagged(reader, type, user);
    case CXType_Complex:
        return derive(reader, TYPE_COMPLEX, read_type(reader, clang_getElementType(type), user), 0);
    case CXType_Atomic:
        return derive(reader, TYPE_ATOMIC, read_type(reader, clang_Type_getValueType(type), user),
                      0);
    case CXType_Vector:
    case CXType_ExtVector:
        return read_vector(reader, type, user);
    case CXType_ConstantArray:
        return derive(reader, TYPE_ARRAY, read_type(reader, clang_getElementType(type), user),
                      clang_getNumElements(type));
    case CXType_IncompleteArray:
        return type_new(reader->arena, (struct type){.kind = TYPE_ARRAY,
                                                     .element = read_type(
                                                         reader, clang_getElementType(type), user),
                                                     .flexible = true});
    case CXType_Unexposed:
    case CXType_Auto:
        return read_unexposed(reader, type, user);
    default:
        return read_scalar(reader, type, user);
    }
}

bool step_through_typedef(CXType *type, CXCursor *declaration)
{
    while (type->kind == CXType_Elaborated)
        *type = clang_Type_getNamedType(*type);
    if (type->kind != CXType_Typedef)
        return false;
    *declaration = clang_getTypeDeclaration(*type);
    *type = clang_getTypedefDeclUnderlyingType(*declaration);
    return true;
}

static const struct type *read_through_typedefs(struct reader *reader, CXType type, CXCursor user)
{
    CXCursor name;

    while (step_through_typedef(&type, &name)) {
        if (reader->lacks_bf16 && g_str_equal(name_of(reader, name), BF16_STAND_IN))
            return type_scalar(SCALAR_BF16);
        if (reader->stand_ins && type_stood_for(name_of(reader, name)))
            return type_stood_for(name_of(reader, name));
        /* An attribute in a pointer's typedef is about what it points to. */
        if (clang_getPointeeType(clang_getCanonicalType(type)).kind == CXType_Invalid)
            check_attributes(reader, name);
        if (count_children(reader, name, CXCursor_AlignedAttr))
            return aligned_as(reader, read_type(reader, type, user), clang_getCursorType(name));
    }
    return read_kind(reader, type, user);
}

const struct type *read_type(struct reader *reader, CXType type, CXCursor user)
{
    /*
     * This only bounds the recursion. Not every step here is a level of nesting, so the limit is
     * generous; signature_problem() applies the real one.
     */
    if (reader->depth > 2 * LIMIT_NESTING) {
        refuse(reader, user, "types nest deeper than the limit of %d", LIMIT_NESTING);
        reader->too_deep = true;
    }
    if (reader->too_deep)
        return stand_in();
    reader->depth++;

    const struct type *read = read_through_typedefs(reader, type, user);

    reader->depth--;
    return read;
}

const struct type *read_parameter_type(struct reader *reader, CXType type, CXCursor user)
{
    CXType canonical = clang_getCanonicalType(type);

    if (clang_getArrayElementType(canonical).kind != CXType_Invalid ||
        canonical.kind == CXType_FunctionProto || canonical.kind == CXType_FunctionNoProto)
        return type_scalar(SCALAR_POINTER);

    const struct type *read = read_type(reader, type, user);

    /* The attribute bears on parameters alone. */
    if (canonical.kind != CXType_Record ||
        !has_attribute(reader, clang_getTypeDeclaration(canonical), "transparent_union"))
        return read;

    struct type transparent = *read;

    transparent.form = FORM_TRANSPARENT_UNION;
    return type_new(reader->arena, transparent);
}
