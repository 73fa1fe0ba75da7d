/* What a C++ class declares beside its members, as the marks of model/classes.h. */
#include "gen/import/reader.h"

#include "model/cxx.h"

#include <string.h>

/* It comes from a template, and libclang gives it no children. */
bool is_instantiated(struct reader *reader, CXCursor class)
{
    struct cursors children = children_of(reader, class);

    if (clang_Cursor_isNull(clang_getSpecializedCursorTemplate(class)))
        return false;
    for (unsigned i = 0; i < children.count; i++)
        if (clang_isDeclaration(children.items[i].kind) ||
            children.items[i].kind == CXCursor_CXXBaseSpecifier)
            return false;
    return true;
}

/* The class as it is written: itself, or the template that it comes from. */
CXCursor written_class(struct reader *reader, CXCursor class)
{
    if (!is_instantiated(reader, class))
        return class;

    CXCursor pattern = clang_getSpecializedCursorTemplate(class);
    CXCursor definition = clang_getCursorDefinition(pattern);

    return clang_Cursor_isNull(definition) ? pattern : definition;
}

/* An implicit member has the place of its class. */
struct cursors methods_of(struct reader *reader, CXCursor class)
{
    struct cursors all = parts_of(reader, class, false), declared = {0};

    for (unsigned i = 0; i < all.count; i++)
        if (!clang_equalLocations(clang_getCursorLocation(all.items[i]),
                                  clang_getCursorLocation(class)))
            *ARENA_PUSH(reader->arena, declared.items, declared.count) = all.items[i];
    return declared;
}

enum slot { COPY, MOVE, DESTRUCTOR, ASSIGNMENT, MOVING_ASSIGNMENT, CONSTRUCTOR, SLOT_COUNT };
/* Of several declarations for one slot, the latest in this list decides. */
enum provision { IMPLICIT, DELETED, DEFAULTED, PROVIDED };

static const mark_set slot_marks[SLOT_COUNT][PROVIDED + 1] = {
    [COPY] = {0, MARKED(DELETED_COPY), MARKED(DEFAULTED_COPY), MARKED(COPY_CONSTRUCTOR)},
    [MOVE] = {0, MARKED(DELETED_MOVE), MARKED(DEFAULTED_MOVE), MARKED(MOVE_CONSTRUCTOR)},
    [DESTRUCTOR] = {0, MARKED(DEFAULTED_DESTRUCTOR), MARKED(DEFAULTED_DESTRUCTOR),
                    MARKED(USER_DESTRUCTOR)},
    [ASSIGNMENT] = {0, MARKED(DEFAULTED_ASSIGNMENT), MARKED(DEFAULTED_ASSIGNMENT),
                    MARKED(COPY_ASSIGNMENT)},
    [MOVING_ASSIGNMENT] = {0, MARKED(MOVE_ASSIGNMENT), MARKED(MOVE_ASSIGNMENT),
                           MARKED(MOVE_ASSIGNMENT)},
    [CONSTRUCTOR] = {0, MARKED(DEFAULTED_CONSTRUCTOR), MARKED(DEFAULTED_CONSTRUCTOR),
                     MARKED(USER_CONSTRUCTOR)},
};

/* SLOT_COUNT for an ordinary method. */
static enum slot slot_of(CXCursor method)
{
    if (method.kind == CXCursor_Destructor)
        return DESTRUCTOR;
    if (method.kind == CXCursor_Constructor)
        return clang_CXXConstructor_isCopyConstructor(method)   ? COPY
               : clang_CXXConstructor_isMoveConstructor(method) ? MOVE
                                                                : CONSTRUCTOR;
    return clang_CXXMethod_isCopyAssignmentOperator(method)   ? ASSIGNMENT
           : clang_CXXMethod_isMoveAssignmentOperator(method) ? MOVING_ASSIGNMENT
                                                              : SLOT_COUNT;
}

static enum provision provision_of(CXCursor method)
{
    if (method.kind == CXCursor_Destructor && clang_CXXMethod_isVirtual(method))
        return PROVIDED;
    if (clang_CXXMethod_isDefaulted(method))
        return DEFAULTED;
    return clang_getCursorAvailability(method) == CXAvailability_NotAvailable ? DELETED : PROVIDED;
}

/*
 * libclang does not say which of several constrained members is chosen, so the language's own
 * traits are asked. A probe gives an alignment, and that carries the answer.
 */
static enum provision chosen_provision(struct reader *reader, CXCursor class, enum slot slot)
{
    const char *name = class_spelling(reader, class), *type = name ? name : "void";
    const char *operands = slot == DESTRUCTOR ? type
                           : slot == COPY
                               ? arena_printf(reader->arena, "%s, const %s &", type, type)
                               : arena_printf(reader->arena, "%s, %s &&", type, type);
    const char *verb = slot == DESTRUCTOR ? "destructible" : "constructible";
    unsigned answer = 0;

    if (!name ||
        !probe_alignment(reader,
                         arena_printf(reader->arena,
                                      "alignas(__is_trivially_%s(%s) ? 4 : __is_%s(%s) ? 2 : 1)",
                                      verb, operands, verb, operands),
                         &answer))
        refuse(reader, class, "cannot tell which of its constrained special members is chosen");
    return answer == 4 ? DEFAULTED : answer == 2 ? PROVIDED : DELETED;
}

static bool copies_const(CXCursor constructor)
{
    CXType type = clang_getCanonicalType(clang_getArgType(clang_getCursorType(constructor), 0));

    return clang_isConstQualifiedType(clang_getPointeeType(type));
}

static bool has_constructor_template(struct reader *reader, CXCursor class)
{
    struct cursors children = children_of(reader, written_class(reader, class));

    for (unsigned i = 0; i < children.count; i++)
        if (children.items[i].kind == CXCursor_FunctionTemplate &&
            clang_getTemplateCursorKind(children.items[i]) == CXCursor_Constructor)
            return true;
    return false;
}

static mark_set read_special_members(struct reader *reader, CXCursor class)
{
    struct cursors methods = methods_of(reader, class);
    enum provision provisions[SLOT_COUNT] = {0};
    bool is_constrained[SLOT_COUNT] = {0}, has_const_copy = false;
    mark_set marks = 0;

    for (const CXCursor *each = methods.items; each < methods.items + methods.count; each++) {
        enum slot slot = slot_of(*each);

        marks |= clang_CXXMethod_isVirtual(*each) ? MARKED(VIRTUAL_FUNCTION) : 0;
        if (slot == SLOT_COUNT)
            continue;
        provisions[slot] = MAX(provisions[slot], provision_of(*each));
        is_constrained[slot] |=
            slot <= DESTRUCTOR && strstr(print_declaration(reader, *each, false), " requires ");
        has_const_copy |= slot == COPY && copies_const(*each);
    }
    if (has_constructor_template(reader, class))
        provisions[CONSTRUCTOR] = PROVIDED;
    for (enum slot slot = 0; slot < SLOT_COUNT; slot++)
        marks |= slot_marks[slot][is_constrained[slot] ? chosen_provision(reader, class, slot)
                                                       : provisions[slot]];
    return marks | (provisions[COPY] && !has_const_copy ? MARKED(NON_CONST_COPY) : 0);
}

/* A template's initialisers are instantiated only when they are used, so its own text is read. */
static bool has_initialiser(struct reader *reader, CXCursor class, CXCursor field)
{
    struct cursors written = children_of(reader, written_class(reader, class));

    for (const CXCursor *each = written.items; each < written.items + written.count; each++)
        if (each->kind == CXCursor_FieldDecl &&
            g_str_equal(name_of(reader, *each), name_of(reader, field)))
            return prints_initialiser(reader, *each);
    return false;
}

static void mark_member(struct reader *reader, CXCursor class, CXCursor field, struct type *record,
                        struct member *member)
{
    const struct layout *layout =
        member->width ? layout_of(reader->arena, reader->request->target->model, member->type, NULL)
                      : NULL;
    bool is_private = clang_getCXXAccessSpecifier(field) != CX_CXXPublic;
    bool is_anonymous = clang_Cursor_isAnonymousRecordDecl(class);

    if (layout && member->width > 8 * layout->size)
        member->marks |= MARKED(OVERSIZED);
    if (has_attribute(reader, field, "no_unique_address") && record->kind == TYPE_STRUCT)
        member->marks |= MARKED(NO_UNIQUE_ADDRESS);
    if (is_anonymous || member->kind == MEMBER_UNNAMED)
        return;
    if (is_private && member->kind != MEMBER_ANONYMOUS)
        member->marks |= MARKED(PRIVATE);

    bool is_initialised = has_initialiser(reader, class, field);

    /* Where the model has no place for it, a constructor keeps the class from being a POD as well.
     */
    if (is_initialised && member->kind == MEMBER_PLAIN && record->kind == TYPE_STRUCT &&
        !member->type->element && !type_is_record(member->type))
        member->marks |= MARKED(INITIALISER);
    else if (is_initialised || (is_private && member->kind == MEMBER_ANONYMOUS))
        record->marks = (record->marks & ~CONSTRUCTOR_MARKS) | MARKED(USER_CONSTRUCTOR);
}

static struct member read_base(struct reader *reader, CXCursor class, CXCursor specifier,
                               const struct member *earlier, unsigned n_earlier)
{
    struct type base =
        *read_type(reader, clang_getCanonicalType(clang_getCursorType(specifier)), class);

    if (clang_isVirtualBase(specifier))
        refuse(reader, class, "a virtual base class is not supported");
    for (unsigned i = 0; i < n_earlier; i++)
        if (type_equal(earlier[i].type, &base))
            base.twin++;
    return (struct member){.type = type_new(reader->arena, base), .marks = MARKED(BASE)};
}

/* Two empty classes may share an address unless they are the same class, so they must stay apart.
 */
static const struct type *told_apart(struct reader *reader, struct type class)
{
    const struct type *plain = record_in_cxx(reader->arena, type_new(reader->arena, class));

    if (!class_is_empty(plain))
        return plain;
    class = *plain;
    for (unsigned i = 0; i < reader->n_empties; i++)
        class.twin += type_equal(reader->empties[i], plain);
    *ARENA_PUSH(reader->arena, reader->empties, reader->n_empties) = plain;
    return type_new(reader->arena, class);
}

const struct type *complete_class(struct reader *reader, CXCursor definition, struct type record)
{
    struct cursors bases = parts_of(reader, definition, true);
    struct cursors fields = fields_of(reader, clang_getCursorType(definition));
    struct member *members = ARENA_NEW(reader->arena, struct member, bases.count + fields.count);

    record.marks = read_special_members(reader, definition);
    if (has_attribute(reader, definition, "trivial_abi"))
        record.marks |= MARKED(TRIVIAL_ABI);
    for (unsigned i = 0; i < bases.count; i++)
        members[i] = read_base(reader, definition, bases.items[i], members, i);
    for (unsigned i = 0; i < fields.count; i++) {
        members[bases.count + i] = record.members[i];
        mark_member(reader, definition, fields.items[i], &record, &members[bases.count + i]);
    }
    record.members = members;
    record.n_members += bases.count;
    /* The attribute changes nothing for a class that is trivial anyway. */
    if (record.marks & MARKED(TRIVIAL_ABI) && !class_is_non_trivial(&record))
        record.marks &= ~MARKED(TRIVIAL_ABI);
    return told_apart(reader, record);
}
