/*
 * A trial as C++, with no header and no runtime library. The caller calls a member of the class
 * Called, whose symbol leads to the guest's abide_forward. The callee is a member of Callee.
 */
#include "gen/emit/mangle.h"
#include "gen/emit/objects.h"
#include "gen/emit/parts.h"
#include "model/spell_class.h"
#include "oracle/objects.h"

static const char *named(const struct emitter *emitter, const char *stem)
{
    return FORMAT(emitter, "%s%s", stem, emit_suffix(emitter));
}

static const char *seen(struct emitter *emitter, unsigned value, enum cell_role role)
{
    return emitter->cell(emitter, object_cell(emitter->trial, value, role), false);
}

static bool is_object(const struct emitter *emitter, unsigned value)
{
    return class_is_non_trivial(signature_value(emitter->trial->signature, value));
}

static bool has_objects(const struct emitter *emitter)
{
    for (unsigned i = 0; i <= emitter->trial->signature->n_params; i++)
        if (is_object(emitter, i))
            return true;
    return false;
}

/* Those of the type and of its parts, unless they are `done`. */
static void define_destructors(struct emitter *emitter, const struct type *type,
                               enum cell_role counter, GHashTable *done)
{
    const struct signature *signature = emitter->trial->signature;

    if (type->element)
        define_destructors(emitter, type->element, counter, done);
    for (unsigned i = 0; i < type->n_members; i++)
        define_destructors(emitter, type->members[i].type, counter, done);
    if (!(type->marks & MARKED(USER_DESTRUCTOR)))
        return;

    const char *tag = spell_tag(&emitter->speller, type);
    unsigned value = value_counting(signature, type);

    if (g_hash_table_add(done, (void *)FORMAT(emitter, "~%s", tag)))
        PRINT(emitter, "%s::~%s() { %s}\n", tag, tag,
              value <= signature->n_params
                  ? FORMAT(emitter, "++%s; ", seen(emitter, value, counter))
                  : "");
}

/* No copy or move is due. One that a compiler makes must link, and shows by the object's address.
 */
static void define_constructors(struct emitter *emitter, const struct type *type, GHashTable *done)
{
    const char *tag = spell_tag(&emitter->speller, type);
    const char *body = "from) { __builtin_memcpy(this, &from, sizeof from); }";

    if (!g_hash_table_add(done, (void *)tag))
        return;
    PRINT(emitter,
          "%s::%s(const void *from, void **at) { __builtin_memcpy(*at = this, from, sizeof "
          "*this); }\n",
          tag, tag);
    if (type->marks & MARKED(COPY_CONSTRUCTOR))
        PRINT(emitter, "%s::%s(%s%s &%s\n", tag, tag,
              type->marks & MARKED(NON_CONST_COPY) ? "" : "const ", tag, body);
    if (type->marks & MARKED(MOVE_CONSTRUCTOR))
        PRINT(emitter, "%s::%s(%s &&%s\n", tag, tag, tag, body);
}

static void define_special_members(struct emitter *emitter, enum cell_role counter)
{
    const struct signature *signature = emitter->trial->signature;
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);

    for (unsigned i = 0; i <= signature->n_params; i++) {
        if (!is_object(emitter, i))
            continue;
        define_constructors(emitter, signature_value(signature, i), done);
        define_destructors(emitter, signature_value(signature, i), counter, done);
    }
    if (g_hash_table_size(done))
        PRINT(emitter, "\n");
}

/* Since C++17 such an expression builds the parameter or the result itself, with no copy. */
static const char *send(struct emitter *emitter, unsigned value)
{
    if (!is_object(emitter, value))
        return emit_build_value(emitter, value);

    const char *tag =
        spell_tag(&emitter->speller, signature_value(emitter->trial->signature, value));
    const char *bytes =
        emitter->cell(emitter, object_cell(emitter->trial, value, ROLE_VALUE), true);

    return FORMAT(emitter, "%s(&%s, &%s)", tag, bytes, seen(emitter, value, ROLE_BUILT_AT));
}

static void receive(struct emitter *emitter, unsigned value, const char *expression)
{
    const struct signature *signature = emitter->trial->signature;
    const char *name = value_name(emitter->trial->arena, signature, (int)value);

    emit_store_value(emitter, value, expression);
    if (is_object(emitter, value))
        PRINT(emitter, "    %s = &%s;\n", seen(emitter, value, ROLE_FOUND_AT), name);
}

static const char *arguments(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;
    g_autoptr(GString) text = g_string_new(NULL);

    for (unsigned i = signature_has_this(signature); i < signature->n_params; i++)
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", send(emitter, i));
    return arena_strdup(emitter->trial->arena, text->str);
}

static const char *member(struct emitter *emitter, const char *class, bool is_qualified)
{
    const struct signature *signature = emitter->trial->signature;
    const char *name = spell_member_name(emitter->trial->arena, signature, class, "f");

    return spell_cxx_function(&emitter->speller, signature,
                              is_qualified ? FORMAT(emitter, "%s::%s", class, name) : name);
}

static void alias_to_forward(struct emitter *emitter, const char *symbol)
{
    const struct target *target = emitter->trial->target;

    PRINT(emitter, "/* abide_forward only jumps to abide_forward_to. */\n");
    /* A COFF object cannot define a symbol as one that it lacks. */
    if (target->tools.image.format == IMAGE_PE)
        PRINT(emitter, "#pragma comment(linker, \"/alternatename:%s=abide_forward\")\n", symbol);
    else
        PRINT(emitter, "__asm__(\".set %s, %sabide_forward\");\n", symbol, symbol_prefix(target));
}

static void declare_called(struct emitter *emitter)
{
    mark_set marks = emitter->trial->signature->marks;
    const char *class = named(emitter, "Called"), *symbol = named(emitter, "called");

    PRINT(emitter, "struct %s {\n    %s%s", class, marks & MARKED(DELETING) ? "virtual " : "",
          member(emitter, class, false));
    if (marks & CONSTRUCTOR_OR_DESTRUCTOR)
        symbol = mangle_special_function(emitter, class);
    else
        PRINT(emitter, " __asm__(\"%s\")", symbol);
    PRINT(emitter, ";\n%s};\n",
          marks & MARKED(CONSTRUCTOR)
              ? "    static void *operator new(__SIZE_TYPE__, void *at) { return at; }\n"
              : "");
    if (marks & MARKED(BASE_OBJECT)) {
        const char *derived = named(emitter, "Derived");

        PRINT(emitter, "struct %s : %s {", derived, class);
        if (marks & MARKED(CONSTRUCTOR))
            PRINT(emitter, " %s() : %s(%s) {} ", derived, class, arguments(emitter));
        PRINT(emitter, "};\n");
    }
    if (!(marks & MARKED(DELETING)))
        alias_to_forward(emitter, symbol);
}

/* The object is only a pointer to a table, whose second entry is the deleting destructor. */
static void delete_object(struct emitter *emitter)
{
    PRINT(emitter,
          "    void *table[] = {0, %s}, *table_pointer = table;\n"
          "    void *volatile opaque = &table_pointer, *object = opaque;\n",
          emitter->slot(emitter, SLOT_CALLEE, "void"));
    PRINT(emitter, "    %s = object;\n    delete (%s *)object;\n", seen(emitter, 0, ROLE_BUILT_AT),
          named(emitter, "Called"));
}

static void call_special_function(struct emitter *emitter)
{
    mark_set marks = emitter->trial->signature->marks;
    const char *class = named(emitter, marks & MARKED(BASE_OBJECT) ? "Derived" : "Called");

    if (marks & MARKED(DELETING)) {
        delete_object(emitter);
    } else {
        const char *list = marks & MARKED(BASE_OBJECT) ? "" : arguments(emitter);

        PRINT(emitter, "    void *object = %s;\n", emit_build_value(emitter, 0));
        if (marks & MARKED(CONSTRUCTOR))
            PRINT(emitter, "    new (object) %s(%s);\n", class, list);
        else
            PRINT(emitter, "    ((%s *)object)->~%s();\n", class, class);
    }
    PRINT(emitter, "    %s = object;\n", seen(emitter, 0, ROLE_USED_AFTER));
}

static void call_function(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;
    const char *function = signature_has_this(signature)
                               ? FORMAT(emitter, "((%s *)%s)->f", named(emitter, "Called"),
                                        emit_build_value(emitter, 0))
                               : emitter->slot(emitter, SLOT_CALLEE, named(emitter, "function"));
    const char *call = FORMAT(emitter, "%s(%s)", function, arguments(emitter));

    if (signature->result->kind == TYPE_VOID)
        PRINT(emitter, "    %s;\n", call);
    else
        receive(emitter, signature->n_params, call);
}

static void emit_cxx_caller(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;

    define_special_members(emitter, ROLE_CALLER_DESTROYED);
    if (signature_has_this(signature))
        declare_called(emitter);
    else
        PRINT(emitter, "typedef %s;\n",
              spell_cxx_function(&emitter->speller, signature, named(emitter, "function")));
    PRINT(emitter, "\nstatic void %s()\n{\n", named(emitter, "caller"));
    if (signature_has_this(signature) && !(signature->marks & MARKED(DELETING)))
        PRINT(emitter, "    abide_forward_to = %s;\n", emitter->slot(emitter, SLOT_CALLEE, "void"));
    emit_live_values(emitter, SIDE_CALLER, true);
    (signature->marks & CONSTRUCTOR_OR_DESTRUCTOR ? call_special_function : call_function)(emitter);
    emit_live_values(emitter, SIDE_CALLER, false);
    PRINT(emitter, "}\n");
}

static void emit_body(struct emitter *emitter, const char *heading)
{
    const struct signature *signature = emitter->trial->signature;

    PRINT(emitter, "%s\n{\n", heading);
    emit_live_values(emitter, SIDE_CALLEE, true);
    if (signature_has_this(signature) && !(signature->marks & MARKED(DELETING)))
        emit_store_value(emitter, 0, "this");
    for (unsigned i = signature_has_this(signature); i < signature->n_named; i++)
        receive(emitter, i, value_name(emitter->trial->arena, signature, (int)i));
    if (signature->n_params > signature->n_named)
        emit_varargs(emitter);
    emit_live_values(emitter, SIDE_CALLEE, false);
    if (signature->result->kind != TYPE_VOID) {
        const char *result = send(emitter, signature->n_params);

        PRINT(emitter, "    return %s;\n", result);
    }
    PRINT(emitter, "}\n");
}

/* `entry` becomes another name for the member function's symbol. */
static void define_member(struct emitter *emitter, const char *entry)
{
    mark_set marks = emitter->trial->signature->marks;
    const char *class = named(emitter, "Callee");
    const char *symbol = marks & CONSTRUCTOR_OR_DESTRUCTOR
                             ? mangle_special_function(emitter, class)
                             : FORMAT(emitter, "%s_\" UNIT \"", entry);

    PRINT(emitter, "struct %s {\n    %s%s", class, marks & MARKED(DELETING) ? "virtual " : "",
          member(emitter, class, false));
    if (!(marks & CONSTRUCTOR_OR_DESTRUCTOR))
        PRINT(emitter, " __asm__(\"%s\")", symbol);
    if (marks & MARKED(DELETING))
        PRINT(emitter, ";\n    static void operator delete(void *at) { %s = at; }\n};\n\n",
              seen(emitter, 0, ROLE_FOUND_AT));
    else
        PRINT(emitter, ";\n};\n\n");
    emit_body(emitter, member(emitter, class, true));
    PRINT(emitter, "void %s() __asm__(\"%s\");\n", entry, symbol);
}

static void emit_cxx_callee(struct emitter *emitter)
{
    const struct signature *signature = emitter->trial->signature;
    const char *entry = named(emitter, "callee");
    struct speller shared = emitter->speller;

    /* Beside its caller it needs classes of its own, so that each side counts what it destroys. */
    if (emitter->code->len && has_objects(emitter))
        emitter->speller = (struct speller){.arena = shared.arena,
                                            .definitions = shared.definitions,
                                            .suffix = named(emitter, "_own"),
                                            .is_cxx = true};
    define_special_members(emitter, ROLE_CALLEE_DESTROYED);
    emit_reader_type(emitter);
    if (signature_has_this(signature))
        define_member(emitter, entry);
    else
        emit_body(emitter, FORMAT(emitter, "static %s",
                                  spell_cxx_function(&emitter->speller, signature, entry)));
    if (emitter->speller.suffix != shared.suffix)
        emitter->speller = shared;
}

/* Several compilers' code meets in one image, so each unit's classes have a namespace. */
static char *enclose(const char *text, unsigned unit_number)
{
    g_autofree char *name = g_strdup_printf("u%0*u", UNIT_NAME_LENGTH - 1, unit_number);

    return g_strdup_printf(ALLOW_ANY_VARARGS
                           "#define UNIT \"%s\"\n"
                           "namespace %s {\n"
                           "extern \"C\" unsigned char abide_memory[];\n"
                           "extern \"C\" void *abide_forward_to;\n"
                           "extern \"C\" const void *const abide_unit_%u[];\n\n%s}\n",
                           name, name, unit_number, text);
}

const struct dialect cxx_dialect = {
    .extension = "cpp",
    .language = &gnu_c_language,
    .entries = {emit_cxx_caller, emit_cxx_callee, emit_reader, emit_facts},
    .enclose = enclose,
    .stands_alone = true,
};
