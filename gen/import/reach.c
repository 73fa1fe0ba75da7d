/*
 * From a function to all that a caller and the library must agree on: its records and enums, those
 * behind their pointers, and every function type on the way. Each becomes an item of the answer,
 * with the numbers of the items that it holds by value or reaches through a pointer.
 */
#include "gen/import/reader.h"
#include "model/forms.h"

#include "base/words.h"

#include <string.h>

/* Where a type is written. */
struct site {
    CXCursor owner;
    const char *name;       /* for a type that has none: "ops.on_event", "start(done)" */
    const char *expression; /* C for an object of the type, at the end of the file; or NULL */
    bool is_result;         /* so the owner's parameters are not those of a function type here */
};

struct pending {
    enum declaration_kind kind;
    json_t *item;
    struct site site;
    struct callee callee; /* of a type, only `type` and `owner` are set */
    bool is_read;
};

static bool is_excluded(const struct request *request, const char *name, const char *file)
{
    return words_have_pattern_for_name(WORDS(request->excluded), name) ||
           words_have_pattern_for(WORDS(request->excluded), file);
}

static bool is_at_file_scope(CXCursor declaration)
{
    do
        declaration = clang_getCursorLexicalParent(declaration);
    while (is_class(declaration) || is_namespace(declaration));
    return declaration.kind == CXCursor_TranslationUnit;
}

/* Its name means nothing in another file, so no other compiler has to agree on it. */
static bool is_private(CXCursor cursor)
{
    if (is_function(cursor))
        return clang_getCursorLinkage(cursor) != CXLinkage_External;
    while (cursor.kind == CXCursor_ParmDecl || cursor.kind == CXCursor_FieldDecl)
        cursor = clang_getCursorSemanticParent(cursor);
    return cursor.kind == CXCursor_CallExpr ||
           (cursor.kind != CXCursor_TranslationUnit && !is_at_file_scope(cursor));
}

static json_t *new_item(struct interface *interface, enum declaration_kind kind, const char *name,
                        CXSourceLocation location)
{
    struct reader *reader = interface->reader;
    struct place place = place_of(reader, location);
    json_t *item =
        json_pack("{si so so sI sI sb sb s[] s[]}", "kind", kind, "name", as_written(name), "file",
                  json_text(place.file), "line", (json_int_t)place.line, "offset",
                  (json_int_t)offset_in_text(reader, location), "system",
                  file_at(reader, location)->is_system, "excluded",
                  is_excluded(reader->request, name, place.file), "holds", "reaches");

    json_array_append_new(interface->items, item);
    return item;
}

/* Returns the item's number. `shown` is the declaration whose place is reported. */
static unsigned add(struct interface *interface, CXCursor shown, struct pending pending)
{
    struct reader *reader = interface->reader;
    CXSourceLocation location = clang_getCursorLocation(shown);
    CXCursor first = clang_getCanonicalCursor(shown);
    struct span point = point_of(clang_getCursorLocation(first));
    const char *key = arena_printf(reader->arena, "%d %p %u %u %s", pending.kind, point.file,
                                   point.start, clang_hashCursor(first),
                                   pending.kind == DECLARED_TYPE ? "" : pending.site.name);
    void *known;

    if (g_hash_table_lookup_extended(interface->places, key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    g_hash_table_insert(interface->places, (void *)key, GUINT_TO_POINTER(interface->n_pending));
    pending.item = new_item(interface, pending.kind, pending.site.name, location);
    if (pending.kind == DECLARED_FUNCTION)
        json_object_set_new(pending.item, "overload", json_text(overload_of(reader, shown)));
    json_object_set_new(pending.item, "private", json_boolean(is_private(shown)));
    *ARENA_PUSH(reader->arena, interface->pending, interface->n_pending) = pending;
    return interface->n_pending - 1;
}

static void link_to(json_t *from, bool is_by_value, unsigned number)
{
    if (from)
        json_array_append_new(json_object_get(from, is_by_value ? "holds" : "reaches"),
                              json_integer(number));
}

static const char *object_of(struct reader *reader, CXCursor declaration, const char *type)
{
    return is_at_file_scope(declaration) ? arena_printf(reader->arena, "(*(%s *)0)", type) : NULL;
}

static struct site site_of_typedef(struct reader *reader, CXCursor declaration)
{
    const char *name = qualified_name(reader, declaration);

    return (struct site){declaration, name, object_of(reader, declaration, name), false};
}

static const char *derived(struct reader *reader, const char *object, const char *before,
                           const char *after)
{
    return object ? arena_printf(reader->arena, "%s%s%s", before, object, after) : NULL;
}

static bool has_tag(struct reader *reader, CXCursor definition)
{
    const char *spelling = spelling_of(reader, clang_getCursorType(definition));

    if (reader->request->is_cxx)
        return class_has_tag(definition);
    return strchr(spelling, ' ') && !strchr(spelling, '(');
}

/* `written` is the type at the site. Without a tag, the attributes of its typedef belong to it. */
static unsigned add_tagged(struct interface *interface, CXCursor definition, CXType written,
                           struct site site)
{
    struct reader *reader = interface->reader;

    if (has_tag(reader, definition) && reader->request->is_cxx) {
        written = clang_getCursorType(definition);
        site.name = full_spelling(reader, written);
        site.expression = derived(reader, class_spelling(reader, definition), "(*(", " *)0)");
    } else if (has_tag(reader, definition)) {
        written = clang_getCursorType(definition);
        site.name = spelling_of(reader, written);
        site.expression = object_of(reader, definition, site.name);
    }
    return add(interface, definition,
               (struct pending){DECLARED_TYPE, .site = site,
                                .callee = {.type = written, .owner = definition}});
}

static unsigned add_callback(struct interface *interface, CXType type, struct site site,
                             bool has_this)
{
    struct reader *reader = interface->reader;
    struct cursors children = children_of(reader, site.owner);
    struct callee callee = {.type = type, .owner = site.owner, .has_this = has_this};

    for (unsigned i = 0; i < children.count; i++)
        if (children.items[i].kind == CXCursor_ParmDecl)
            *ARENA_PUSH(reader->arena, callee.parameters.items, callee.parameters.count) =
                children.items[i];
    if (site.is_result || (int)callee.parameters.count != clang_getNumArgTypes(type))
        callee.parameters.count = 0;
    return add(interface, site.owner,
               (struct pending){DECLARED_CALLBACK, .site = site, .callee = callee});
}

/* Whether a compiler could give it another size than that of the type which libclang sees. */
static bool is_worth_measuring(struct reader *reader, CXCursor name)
{
    CXType type = clang_getCanonicalType(clang_getCursorType(name));

    /* A class's typedefs are the means of its templates more than parts of an interface. */
    if (is_class(clang_getCursorSemanticParent(name)) ||
        is_template(clang_getCursorSemanticParent(name)))
        return false;
    if (is_built_in(name) || !is_at_file_scope(name) || clang_Type_getSizeOf(type) < 0 ||
        clang_getResultType(type).kind != CXType_Invalid ||
        scalable_named(reader->arena, spelling_of(reader, clang_getUnqualifiedType(type))))
        return false;
    return count_children(reader, name, CXCursor_AlignedAttr) ||
           (type.kind != CXType_Record && type.kind != CXType_Enum &&
            clang_getPointeeType(type).kind == CXType_Invalid);
}

static void reach(struct interface *interface, json_t *from, CXType type, struct site site)
{
    struct reader *reader = interface->reader;
    bool is_by_value = true, is_named = false, is_member = false;

    for (CXType written = type;;) {
        CXCursor name;

        if (step_through_typedef(&type, &name)) {
            written = clang_getCursorType(name);
            site = site_of_typedef(reader, name);
            /* Only the name that is used counts. Those behind it are the compiler's own affair. */
            if (!is_named && is_worth_measuring(reader, name))
                link_to(from, is_by_value,
                        add(interface, name,
                            (struct pending){DECLARED_TYPEDEF, .site = site,
                                             .callee = {.type = written, .owner = name}}));
            is_named = true;
            continue;
        }

        CXType canonical = clang_getCanonicalType(type);
        CXCursor definition = clang_getCursorDefinition(clang_getTypeDeclaration(type));

        if (type.kind == CXType_Pointer || type.kind == CXType_LValueReference ||
            type.kind == CXType_RValueReference || type.kind == CXType_MemberPointer) {
            is_member = type.kind == CXType_MemberPointer;
            site.expression =
                type.kind == CXType_Pointer ? derived(reader, site.expression, "(*", ")") : NULL;
            type = clang_getPointeeType(type);
            is_by_value = is_named = false;
        } else if (clang_getArrayElementType(type).kind != CXType_Invalid) {
            type = clang_getArrayElementType(type);
            site.expression = derived(reader, site.expression, "", "[0]");
        } else if (type.kind == CXType_Atomic) {
            type = clang_Type_getValueType(type);
            site.expression = NULL;
        } else if (type.kind == CXType_FunctionProto || type.kind == CXType_FunctionNoProto) {
            link_to(from, false, add_callback(interface, type, site, is_member));
            return;
        } else if (type.kind == CXType_Record || type.kind == CXType_Enum) {
            if (!clang_Cursor_isNull(definition) && !is_built_in(definition))
                link_to(from, is_by_value, add_tagged(interface, definition, written, site));
            return;
        } else if (canonical.kind != type.kind) {
            type = canonical;
            continue;
        } else {
            return;
        }
        written = type;
    }
}

static void reach_members(struct interface *interface, json_t *from, CXType record,
                          struct site site)
{
    struct reader *reader = interface->reader;
    struct cursors fields = fields_of(reader, record);
    const char *tag = strrchr(site.name, ' ') ? strrchr(site.name, ' ') + 1 : site.name;

    CXCursor class = clang_getTypeDeclaration(record);
    struct cursors bases = parts_of(reader, class, true);

    /* What a system's class holds is in its model. What that points to is the system's own affair.
     */
    if (reader->request->is_cxx && file_at(reader, clang_getCursorLocation(class))->is_system &&
        strstr(site.name, "::"))
        return;
    for (unsigned i = 0; i < bases.count; i++)
        reach(interface, from, clang_getCursorType(bases.items[i]),
              (struct site){.owner = class, .name = site.name});
    for (unsigned i = 0; i < fields.count; i++) {
        CXType type = clang_getCursorType(fields.items[i]);
        const char *name = name_of(reader, fields.items[i]);

        if (clang_Cursor_isAnonymousRecordDecl(clang_getTypeDeclaration(type)))
            reach_members(interface, from, type, site);
        else
            reach(interface, from, type,
                  (struct site){fields.items[i], arena_printf(reader->arena, "%s.%s", tag, name),
                                derived(reader, site.expression, "",
                                        arena_printf(reader->arena, ".%s", name)),
                                false});
    }
}

static void reach_values(struct interface *interface, const struct pending *pending)
{
    struct reader *reader = interface->reader;
    const struct callee *callee = &pending->callee;
    int n_named = MAX(clang_getNumArgTypes(callee->type), 0);

    for (int i = 0; i < n_named + (int)callee->arguments.count; i++) {
        bool is_declared = i < (int)callee->parameters.count;
        CXCursor owner = is_declared ? callee->parameters.items[i] : callee->owner;
        const char *name = is_declared ? name_of(reader, owner) : "";

        reach(interface, pending->item,
              i < n_named ? clang_getArgType(callee->type, (unsigned)i)
                          : clang_getCursorType(callee->arguments.items[i - n_named]),
              (struct site){
                  .owner = owner,
                  .name = *name ? arena_printf(reader->arena, "%s(%s)", pending->site.name, name)
                                : arena_printf(reader->arena, "%s(parameter %d)",
                                               pending->site.name, i + 1),
                  .is_result = !is_declared});
    }
    for (unsigned i = 0; reader->request->is_cxx && !callee->is_called &&
                         clang_isFunctionTypeVariadic(callee->type) && i < interface->varargs.count;
         i++)
        reach(interface, pending->item, interface->varargs.items[i].type,
              (struct site){.owner = callee->owner, .name = VARARGS_FILE, .is_result = true});
    reach(interface, pending->item, clang_getResultType(callee->type),
          (struct site){.owner = callee->owner,
                        .name = arena_printf(reader->arena, "%s(result)", pending->site.name),
                        .is_result = true});
}

/* "(*(T *)0)" is an object of the type T. Any other needs an extension to name its type. */
static const char *type_of_object(struct reader *reader, const char *object)
{
    int length = (int)(strlen(object) - strlen("(*( *)0)"));

    if (g_str_has_prefix(object, "(*(") && g_str_has_suffix(object, " *)0)"))
        return arena_printf(reader->arena, "%.*s", length, object + strlen("(*("));
    return derived(reader, object, "__typeof__(", ")");
}

static void read_pending(struct interface *interface, struct pending pending)
{
    struct reader *reader = interface->reader;
    CXType canonical = clang_getCanonicalType(pending.callee.type);

    begin_value(reader);
    if (pending.kind == DECLARED_TYPE || pending.kind == DECLARED_TYPEDEF) {
        describe_type(reader, pending.item, pending.callee.type, pending.callee.owner);
        if (pending.site.expression)
            json_object_set_new(pending.item, "spelling",
                                as_written(type_of_object(reader, pending.site.expression)));
    } else {
        /* An earlier declaration of a function may have the attribute that the latest lacks. */
        if (pending.kind == DECLARED_FUNCTION)
            check_attributes(reader, pending.site.owner);
        describe_signature(reader, pending.item, &pending.callee, interface->varargs);
    }
    if (reader->problem)
        json_object_set_new(pending.item, "skipped", json_text(reader->problem));
    if (pending.kind == DECLARED_TYPE && canonical.kind == CXType_Record)
        reach_members(interface, pending.item, canonical, pending.site);
    else if (pending.kind != DECLARED_TYPE && pending.kind != DECLARED_TYPEDEF)
        reach_values(interface, &pending);
}

/* What only an excluded item leads to is excluded with it. So those are read last. */
void interface_complete(struct interface *interface)
{
    for (unsigned is_last = 0; is_last < 2; is_last++) {
        unsigned n_before = interface->n_pending;

        for (unsigned i = 0; i < MIN(interface->n_pending, LIMIT_DECLARATIONS); i++) {
            struct pending *pending = &interface->pending[i];

            if (is_last && i >= n_before)
                json_object_set_new(pending->item, "excluded", json_true());
            if (pending->is_read ||
                (!is_last && json_is_true(json_object_get(pending->item, "excluded"))))
                continue;
            pending->is_read = true;
            read_pending(interface, *pending);
        }
    }
}

void interface_add_function(struct interface *interface, CXCursor first, CXCursor latest)
{
    struct reader *reader = interface->reader;

    add(interface, first,
        (struct pending){DECLARED_FUNCTION,
                         .site = {.owner = first, .name = qualified_name(reader, first)},
                         .callee = callee_of_function(reader, latest)});
}

void interface_add_call(struct interface *interface, const char *name, struct callee callee)
{
    add(interface, callee.owner,
        (struct pending){DECLARED_CALL, .site = {.owner = callee.owner, .name = name},
                         .callee = callee});
}

void interface_add_types(struct interface *interface, CXCursor declaration)
{
    struct reader *reader = interface->reader;
    const char *name = qualified_name(reader, declaration);
    bool is_variable = declaration.kind == CXCursor_VarDecl;

    /* A record without a tag comes with the typedef or the variable that names it. */
    if (is_variable || declaration.kind == CXCursor_TypedefDecl ||
        declaration.kind == CXCursor_TypeAliasDecl || has_tag(reader, declaration))
        reach(interface, NULL, clang_getCursorType(declaration),
              (struct site){declaration, name, is_variable ? name : NULL, false});
}

void interface_add_error(struct interface *interface, const struct flaw *flaw)
{
    struct place place = place_of(interface->reader, flaw->location);
    const char *name = arena_printf(interface->reader->arena, "%s:%u", place.file, place.line);

    json_object_set_new(new_item(interface, DECLARED_TEXT, name, flaw->location), "skipped",
                        json_text(flaw->reason));
}
