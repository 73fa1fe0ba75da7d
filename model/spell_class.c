#include "model/spell_class.h"

/* Each @ stands for the class, and # for `const ` unless it copies from what is not const. */
static const struct {
    enum mark mark;
    const char *text;
} declarations[] = {
    {MARK_COPY_CONSTRUCTOR, "@(#@ &); "},
    {MARK_DEFAULTED_COPY, "@(#@ &) = default; "},
    {MARK_DELETED_COPY, "@(#@ &) = delete; "},
    {MARK_MOVE_CONSTRUCTOR, "@(@ &&); "},
    {MARK_DEFAULTED_MOVE, "@(@ &&) = default; "},
    {MARK_DELETED_MOVE, "@(@ &&) = delete; "},
    {MARK_COPY_ASSIGNMENT, "@ &operator=(const @ &); "},
    {MARK_DEFAULTED_ASSIGNMENT, "@ &operator=(const @ &) = default; "},
    {MARK_MOVE_ASSIGNMENT, "@ &operator=(@ &&) = default; "},
    {MARK_USER_DESTRUCTOR, "~@(); "},
    {MARK_DEFAULTED_DESTRUCTOR, "~@() = default; "},
    {MARK_VIRTUAL_FUNCTION, "virtual void v() {} "},
};

/*
 * A test cannot copy a non-trivial object from memory, so such a class gets a constructor that
 * builds it from bytes and notes its address. That constructor names no base or member, so every
 * class that declares a constructor keeps a default one.
 */
void spell_member_functions(GString *text, const struct type *record, const char *tag)
{
    if (!(type_traits(record) & CLASS_BEHAVIOUR))
        return;

    g_autoptr(GString) own = g_string_new(NULL);
    bool is_built = class_is_non_trivial(record);
    bool has_own = record->marks & MARKED(USER_CONSTRUCTOR);

    if (has_own && record->kind == TYPE_UNION)
        g_string_append(own, "@() {} ");
    else if (is_built || record->marks & (CONSTRUCTOR_MARKS | COPY_MARKS | MOVE_MARKS))
        g_string_append(own, has_own ? "@() = default; @(int); " : "@() = default; ");
    if (is_built)
        g_string_append(own, "@(const void *, void **); ");
    for (unsigned i = 0; i < G_N_ELEMENTS(declarations); i++)
        if (record->marks & MARK_BIT(declarations[i].mark))
            g_string_append(own, declarations[i].text);
    g_string_replace(own, "#", record->marks & MARKED(NON_CONST_COPY) ? "" : "const ", 0);
    g_string_replace(own, "@", tag, 0);
    g_string_append(text, own->str);
}

const char *spell_cxx_function(struct speller *speller, const struct signature *signature,
                               const char *name)
{
    g_autoptr(GString) text = g_string_new(NULL);
    unsigned first = signature_has_this(signature);

    if (signature->convention != CONVENTION_DEFAULT)
        g_string_printf(text, "__attribute__((%s)) ", convention_name(signature->convention));
    g_string_append_printf(text, "%s(",
                           signature->marks & CONSTRUCTOR_OR_DESTRUCTOR
                               ? name
                               : spell_declaration(speller, signature->result, name));
    for (unsigned i = first; i < signature->n_named; i++)
        g_string_append_printf(text, "%s%s", i > first ? ", " : "",
                               spell_declaration(speller, signature->params[i].type,
                                                 arena_printf(speller->arena, "p%u", i)));
    return arena_printf(speller->arena, "%s%s)", text->str, signature->variadic ? ", ..." : "");
}

const char *spell_member_name(struct arena *arena, const struct signature *signature,
                              const char *class, const char *method)
{
    if (signature->marks & MARKED(DESTRUCTOR))
        return arena_printf(arena, "~%s", class);
    return signature->marks & MARKED(CONSTRUCTOR) ? class : method;
}

const char *spell_cxx_prototype(struct speller *speller, const struct signature *signature,
                                const char *name)
{
    struct arena *arena = speller->arena;
    const char *class = arena_printf(arena, "C%s", speller->suffix ? speller->suffix : "");
    bool is_deleting = signature->marks & MARKED(DELETING);

    speller->is_cxx = true;
    if (!signature_has_this(signature))
        return arena_printf(arena, "extern \"C++\" %s",
                            spell_cxx_function(speller, signature, name));
    return arena_printf(
        arena, "struct %s { %s%s%s; }", class, is_deleting ? "virtual " : "",
        spell_cxx_function(speller, signature, spell_member_name(arena, signature, class, name)),
        is_deleting                              ? " /* deleting */"
        : signature->marks & MARKED(BASE_OBJECT) ? " /* of a base object */"
                                                 : "");
}
