#include "model/spell.h"

#include "model/forms.h"
#include "model/ir.h"
#include "model/spell_class.h"

#include <inttypes.h>
#include <string.h>

static void append_attributes(GString *text, bool packed, unsigned align)
{
    if (packed && align)
        g_string_append_printf(text, " __attribute__((packed, aligned(%u)))", align);
    else if (align)
        g_string_append_printf(text, " __attribute__((aligned(%u)))", align);
    else if (packed)
        g_string_append(text, " __attribute__((packed))");
}

static void append_marks(GString *text, mark_set marks)
{
    for (unsigned m = 0; marks && m < MARK_COUNT; m++)
        if (marks & MARK_BIT(m) && g_strcmp0(mark_spelling(m), "") != 0)
            g_string_append_printf(text, mark_spelling(m) ? " %s" : " /* %s */",
                                   mark_spelling(m) ? mark_spelling(m) : mark_name(m));
}

static void append_record(struct speller *speller, GString *text, const struct type *record,
                          const char *tag, unsigned first_name);

static void append_member(struct speller *speller, GString *text, const struct member *member,
                          unsigned name)
{
    char declarator[16] = "";

    if (member->marks & MARKED(NO_UNIQUE_ADDRESS))
        g_string_append(text, "[[no_unique_address]] ");
    if (member->by_alignas)
        g_string_append_printf(text, speller->is_cxx ? "alignas(%u) " : "_Alignas(%u) ",
                               member->align);
    if (member->kind == MEMBER_ANONYMOUS) {
        append_record(speller, text, member->type, NULL, name);
        return;
    }
    if (member->kind != MEMBER_UNNAMED)
        g_snprintf(declarator, sizeof declarator, "m%u", name);
    /* C++ would read `enum E0 : 3` as an enum with a fixed type. */
    g_string_append(text, speller->is_cxx && !*declarator && member->type->kind == TYPE_ENUM
                              ? spell_tag(speller, member->type)
                              : spell_declaration(speller, member->type, declarator));
    if (member_is_bitfield(member))
        g_string_append_printf(text, " : %u", member->width);
    append_attributes(text, member->packed, member->by_alignas ? 0 : member->align);
    append_marks(text, member->marks);
    /* So that the class keeps its default constructor. */
    if (member->type->kind == TYPE_REFERENCE)
        g_string_append(text, " = *(char *)this");
}

static void append_record(struct speller *speller, GString *text, const struct type *record,
                          const char *tag, unsigned first_name)
{
    g_string_append(text, record->kind == TYPE_UNION ? "union" : "struct");
    append_marks(text, record->marks);
    if (record->form)
        g_string_append_printf(text, " __attribute__((%s))", form_name(record->form));
    /* GCC before 13 refuses a class that has attributes in both syntaxes. */
    if (!(record->marks & MARKED(TRIVIAL_ABI)))
        append_attributes(text, record->packed, record->align);
    else if (record->packed || record->align)
        g_string_append_printf(text,
                               !record->align   ? " [[gnu::packed]]"
                               : record->packed ? " [[gnu::packed, gnu::aligned(%u)]]"
                                                : " [[gnu::aligned(%u)]]",
                               record->align);
    if (tag)
        g_string_append(g_string_append_c(text, ' '), tag);
    for (unsigned i = 0; i < record->n_members && member_is_base(&record->members[i]); i++)
        g_string_append_printf(text, i ? ", %s" : " : %s",
                               spell_tag(speller, record->members[i].type));
    g_string_append(text, " { ");
    for (unsigned i = 0; i < record->n_members; i++) {
        bool is_private = record->members[i].marks & MARKED(PRIVATE);

        if (!member_is_base(&record->members[i])) {
            g_string_append(text, is_private ? "private: " : "");
            append_member(speller, text, &record->members[i], first_name);
            g_string_append(text, is_private ? "; public: " : "; ");
        }
        first_name += member_name_count(&record->members[i]);
    }
    if (tag)
        spell_member_functions(text, record, tag);
    g_string_append_c(text, '}');
}

static void append_enumerator(GString *text, const char *tag, const char *which, int64_t value)
{
    if (value == INT64_MIN) /* its magnitude is no valid constant */
        g_string_append_printf(text, "%s_%s = %" PRId64 " - 1", tag, which, value + 1);
    else
        g_string_append_printf(text, "%s_%s = %" PRId64, tag, which, value);
}

static void append_enum(GString *text, const struct type *type, const char *tag)
{
    g_string_append(text, "enum");
    append_marks(text, type->marks);
    append_attributes(text, type->packed, type->align);
    g_string_append_printf(text, " %s", tag);
    if (type->form == FORM_FIXED_ENUM)
        g_string_append_printf(text, " : %s", scalar_name(type->scalar));
    g_string_append(text, " { ");
    append_enumerator(text, tag, "min", type->min);
    g_string_append(text, ", ");
    append_enumerator(text, tag, "max", type->max);
    g_string_append(text, " }");
}

static void append_scalable(struct speller *speller, GString *text, const struct type *type,
                            const char *tag)
{
    /* Tuples of SVE have no built-in name that compilers share. */
    g_string_append_printf(text, "%stypedef %s %s",
                           type->form == FORM_SVE && type->count > 1 ? "#include <arm_sve.h>\n"
                                                                     : "",
                           scalable_name(speller->arena, type), tag);
    g_string_append_printf(text,
                           type->form == FORM_SVE_FIXED
                               ? " __attribute__((arm_sve_vector_bits(%u)))"
                               : " /* at a vector length of %u */",
                           type->length);
}

static const char *define(struct speller *speller, const struct type *type)
{
    static const char *const keywords[] = {
        [TYPE_ENUM] = "enum E",   [TYPE_VECTOR] = "V",  [TYPE_STRUCT] = "struct S",
        [TYPE_UNION] = "union U", [TYPE_ALIGNED] = "A", [TYPE_MEMBER_POINTER] = "M",
        [TYPE_SCALAR] = "T",
    };
    g_autoptr(GString) text = g_string_new(NULL);
    const char *name = arena_printf(speller->arena, "%s%u%s", keywords[type->kind],
                                    speller->n_named, speller->suffix ? speller->suffix : "");
    const char *tag = strchr(name, ' ') ? strchr(name, ' ') + 1 : name;

    *ARENA_PUSH(speller->arena, speller->named, speller->n_named) = (struct named_type){type, name};
    if (speller->define) {
        speller->define(speller, text, type, tag);
        g_string_append_printf(speller->definitions, "%s\n", text->str);
        return name;
    }
    if (type_is_record(type)) {
        append_record(speller, text, type, tag, 0);
    } else if (type->kind == TYPE_ENUM) {
        append_enum(text, type, tag);
    } else if (type_is_scalable(type)) {
        append_scalable(speller, text, type, tag);
    } else if (type->kind == TYPE_MEMBER_POINTER) {
        g_string_append_printf(text,
                               type_is_record(type->element)
                                   ? "struct Of%s; typedef void (Of%s::*%s)()"
                                   : "struct Of%s; typedef int Of%s::*%s",
                               tag, tag, tag);
    } else {
        g_string_append_printf(
            text, "typedef %s",
            spell_declaration(speller, type->element ? type->element : type_scalar(type->scalar),
                              tag));
        if (type->form == FORM_EXT_VECTOR)
            g_string_append_printf(text, " __attribute__((ext_vector_type(%u)))", type->count);
        else if (type->kind == TYPE_VECTOR)
            g_string_append_printf(text, " __attribute__((vector_size(%u)))", vector_size(type));
        append_attributes(text, false, type->align);
        append_marks(text, type->marks);
    }
    if (type->pack)
        g_string_append_printf(speller->definitions,
                               "#pragma pack(push, %u)\n%s;\n#pragma pack(pop)\n", type->pack,
                               text->str);
    else
        g_string_append(g_string_append(speller->definitions, text->str), ";\n");
    return name;
}

static const char *defined_name(struct speller *speller, const struct type *type)
{
    for (unsigned i = 0; i < speller->n_named; i++)
        if (type_equal(speller->named[i].type, type))
            return speller->named[i].name;
    return define(speller, type);
}

static const char *specifier(struct speller *speller, const struct type *type)
{
    switch (type->kind) {
    case TYPE_VOID:
        return "void";
    case TYPE_SCALAR:
        if (type->marks)
            return defined_name(speller, type);
        return speller->is_cxx && type->scalar == SCALAR_BOOL ? "bool" : scalar_name(type->scalar);
    case TYPE_BITINT:
        return arena_printf(speller->arena, "%s_BitInt(%u)", type->is_unsigned ? "unsigned " : "",
                            type->count);
    case TYPE_COMPLEX:
        /* GCC takes __float128 for a typedef, which cannot stand beside _Complex. */
        if (type->element->scalar == SCALAR_FLOAT128)
            return "__typeof__((__float128)0 * (float _Complex)0)";
        return arena_printf(speller->arena, "%s _Complex", specifier(speller, type->element));
    case TYPE_REFERENCE:
        return "char &";
    case TYPE_ATOMIC:
        return arena_printf(speller->arena, "_Atomic(%s)", specifier(speller, type->element));
    default:
        return defined_name(speller, type);
    }
}

const char *spell_declaration(struct speller *speller, const struct type *type,
                              const char *declarator)
{
    for (; type->kind == TYPE_ARRAY; type = type->element)
        declarator = type->flexible
                         ? arena_printf(speller->arena, "%s[]", declarator)
                         : arena_printf(speller->arena, "%s[%u]", declarator, type->count);

    const char *name = specifier(speller, type);

    if (!*declarator)
        return name;
    return arena_printf(speller->arena, strchr("*&", name[strlen(name) - 1]) ? "%s%s" : "%s %s",
                        name, declarator);
}

const char *spell_type(struct speller *speller, const struct type *type)
{
    return spell_declaration(speller, type, "");
}

const char *spell_tag(struct speller *speller, const struct type *type)
{
    const char *name = defined_name(speller, type);

    return strchr(name, ' ') ? strchr(name, ' ') + 1 : name;
}

const char *spell_prototype(struct speller *speller, const struct signature *signature,
                            const char *name)
{
    if (signature->marks & MARKED(CXX))
        return spell_cxx_prototype(speller, signature, name);
    return spell_view(speller, (struct view){signature, NULL}, name);
}

const char *spell_view(struct speller *speller, struct view view, const char *name)
{
    const struct signature *signature = view.signature;
    g_autoptr(GString) text = g_string_new(NULL);

    if (signature->convention != CONVENTION_DEFAULT &&
        signature->convention != CONVENTION_UNPROTOTYPED)
        g_string_printf(text, "__attribute__((%s)) ", convention_name(signature->convention));
    g_string_append(text, spell_declaration(speller, signature->result, name));
    g_string_append(text, signature->n_named ? "(" : "(void");
    for (unsigned i = 0; i < signature->n_named; i++) {
        char declarator[16];

        g_snprintf(declarator, sizeof declarator, "%sp%u",
                   signature->params[i].marks & MARKED(SWIFT_ERROR) ? "*" : "",
                   view.values ? (unsigned)view.values[i] : i);
        g_string_append(text, i ? ", " : "");
        g_string_append(text, spell_declaration(speller, signature->params[i].type, declarator));
        append_marks(text, signature->params[i].marks);
    }
    g_string_append(text, signature->variadic ? ", ...)" : ")");
    append_marks(text, signature->marks | signature->result_marks);
    if (signature->convention == CONVENTION_UNPROTOTYPED)
        g_string_append(text, " /* called without a prototype */");
    return arena_strdup(speller->arena, text->str);
}

const char *spell_varargs(struct speller *speller, const struct signature *signature)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (unsigned i = signature->n_named; i < signature->n_params; i++)
        g_string_append_printf(text, "%s%s", text->len ? ", " : "",
                               spell_type(speller, signature->params[i].type));
    return arena_strdup(speller->arena, text->str);
}

const char *signature_spell(struct arena *arena, const struct signature *signature,
                            const char *name)
{
    return signature_spell_apart(arena, signature, name, NULL);
}

const char *signature_spell_apart(struct arena *arena, const struct signature *signature,
                                  const char *name, const char *suffix)
{
    g_autoptr(GString) text = g_string_new(NULL);
    struct speller speller = {.arena = arena, .definitions = text, .suffix = suffix};
    const char *prototype = spell_prototype(&speller, signature, name);
    const char *varargs = spell_varargs(&speller, signature);

    g_string_append_printf(text, "%s;", prototype);
    if (*varargs)
        g_string_append_printf(text, " /* ... receives: %s */", varargs);
    for (unsigned t = 0; t < STANDARD_TYPE_COUNT; t++)
        if (signature->uses & STANDARD_BIT(t))
            g_string_append_printf(text, " /* uses %s */", standard_type_name(t));
    if (signature_is_ir(signature))
        g_string_append_printf(text, "\n/* %s */", ir_declaration(arena, signature, name));
    return arena_strdup(arena, text->str);
}
