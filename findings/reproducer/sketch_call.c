/* The few lines that make a call, or receive it. */
#include "findings/reproducer/sketch_writer.h"
#include "model/forms.h"

#include <string.h>

enum { LINE_WIDTH = 80 };

static bool defines(const struct writer *writer, enum entry entry)
{
    return writer->plan->entries & ENTRY_BIT(entry);
}

static bool is_in_focus(const struct writer *writer, unsigned value)
{
    return writer->plan->focus.value == EVERY_VALUE || writer->plan->focus.value == (int)value;
}

static bool is_error(const struct writer *writer, unsigned value)
{
    return signature_marks(writer->signature, value) & MARKED(SWIFT_ERROR);
}

static const char *variable(const struct writer *writer, unsigned value)
{
    return value_name(writer->arena, writer->signature, (int)value);
}

/* The name of the global for half of a cell. The value in focus gets a short one. */
static const char *global(struct writer *writer, const struct cell *cell, const struct leaf *leaf,
                          bool is_sent)
{
    const struct trial *trial = writer->trial;
    const struct focus *focus = &writer->plan->focus;
    const struct layout *layout = leaf ? leaf->layout : is_sent ? cell->sent : cell->seen;
    bool is_alone =
        !cell->is_echo && (!cell->leaf || !*cell->leaf->path || (!is_sent && focus->cell));
    struct binding binding = {
        .name = cell->value == focus->value && is_alone ? is_sent ? "sent" : "seen"
                : cell->value == LIVE_VALUE             ? is_sent ? "before" : "after"
                                            : cell_symbol(writer->arena, trial, cell, is_sent).name,
        .type = layout->type,
        .cell = cell,
        .leaf = leaf,
        .is_sent = is_sent,
        .address = (is_sent ? trial->sent : trial->seen) + cell->offset +
                   (leaf ? leaf->span.offset / 8 : 0),
        .size = layout->size,
        .align = MAX(layout->align, 64),
    };

    *ARENA_PUSH(writer->arena, writer->sketch->bindings, writer->sketch->n_bindings) = binding;
    return type_is_sizeless(binding.type)
               ? FORMAT(writer, "*(%s *)%s", spell_type(&writer->speller, binding.type),
                        binding.name)
               : binding.name;
}

/* An expression for a value to send, after any statements that build it. */
static const char *send(struct writer *writer, unsigned value)
{
    const struct trial *trial = writer->trial;
    const struct type *type = trial->values[value].source->type;
    const struct type *passed = trial->values[value].passed->type;
    const char *name = variable(writer, value), *built = NULL;
    bool is_variadic = value >= writer->signature->n_named && value < writer->signature->n_params;

    if (!is_in_focus(writer, value) && type->kind == TYPE_SCALAR && !type->marks)
        return SPELL(writer, zero, passed, is_variadic);
    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++) {
        if (cell->value != (int)value || cell->is_echo)
            continue;

        const char *from = global(writer, cell, NULL, true);

        if (cell->leaf && cell->sent != cell->leaf->layout)
            from =
                SPELL(writer, convert, from, cell->sent->type, cell->leaf->layout->type, NARROWING);
        if (!cell->leaf || !*cell->leaf->path)
            return is_variadic
                       ? SPELL(writer, convert, spell_from_cell(&writer->speller, type, from), type,
                               passed, PROMOTION)
                       : spell_from_cell(&writer->speller, type, from);
        if (!built)
            STATEMENT(writer, "%s;", SPELL(writer, local, type, built = name, NULL, LOCAL_CHANGED));
        STATEMENT(writer, "%s = %s;", SPELL(writer, member, type, name, cell->leaf->path), from);
    }
    return name;
}

static bool is_stored(const struct writer *writer, const struct cell *cell, unsigned value)
{
    const struct cell *only = writer->plan->focus.cell;

    return cell->value == (int)value && !cell->is_echo && is_in_focus(writer, value) &&
           (!only || only == cell);
}

/* What the cell's global gets of a value that was received. */
static const char *part_for(struct writer *writer, const struct cell *cell, const char *received)
{
    const struct leaf *leaf = cell->leaf ? cell->leaf : writer->plan->focus.leaf;
    const struct type *type = writer->trial->values[cell->value].passed->type;
    const char *part = leaf ? SPELL(writer, member, type, received, leaf->path) : received;

    return cell->leaf ? SPELL(writer, convert, part, leaf->layout->type, cell->seen->type, WIDENING)
                      : part;
}

/* Stores what is in focus of a value that was received. Returns false if that is nothing. */
static bool store(struct writer *writer, unsigned value, const char *expression)
{
    const struct trial *trial = writer->trial;
    const struct cell *end = trial->cells + trial->n_cells;
    const struct leaf *only = writer->plan->focus.leaf;
    const char *name = variable(writer, value);
    const struct layout *passed = trial->values[value].passed;
    bool is_object = passed->traits & CLASS_BEHAVIOUR && !(only && *only->path);
    unsigned count = 0;

    for (const struct cell *cell = trial->cells; cell < end; cell++)
        count += is_stored(writer, cell, value);
    if (count > !is_object && !g_str_equal(expression, name)) {
        STATEMENT(writer, "%s;", SPELL(writer, local, passed->type, name, expression, LOCAL_READ));
        expression = name;
    }
    for (const struct cell *cell = trial->cells; cell < end; cell++)
        if (is_stored(writer, cell, value) && is_object)
            STATEMENT(writer, "%s;",
                      spell_into_cell(writer->arena, passed->type,
                                      global(writer, cell, NULL, false), name));
        else if (is_stored(writer, cell, value))
            STATEMENT(writer, "%s = %s;", global(writer, cell, only, false),
                      part_for(writer, cell, expression));
    return count;
}

/* Marks that have no spelling in C come as comments, which the code makes plain anyway. */
static const char *prototype(struct writer *writer, struct view view, enum entry entry)
{
    g_autoptr(GRegex) comment = g_regex_new(" /\\*.*?\\*/", 0, 0, NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    bool is_defined = defines(writer, entry);

    for (unsigned i = 0; i < writer->body->len; i++)
        g_string_append(body, writer->body->pdata[i]);

    g_autofree char *plain = g_regex_replace_literal(
        comment,
        SPELL(writer, function, view, sketch_function_name(entry),
              is_defined ? FUNCTION_EXPORTED : FUNCTION_IMPORTED, is_defined ? body->str : NULL),
        -1, 0, "", 0, NULL);

    return arena_strdup(writer->arena, plain);
}

static void finish_function(struct writer *writer, const char *heading)
{
    GPtrArray *body = writer->body;
    const char *first = body->len ? body->pdata[0] : "";

    if (!body->len)
        PRINT(writer->code, "%s {}\n", heading);
    else if (body->len == 1 && strlen(heading) + strlen(first) + strlen(" {  }") <= LINE_WIDTH)
        PRINT(writer->code, "%s { %s }\n", heading, first);
    else {
        PRINT(writer->code, "%s {\n", heading);
        for (unsigned i = 0; i < body->len; i++)
            PRINT(writer->code, "  %s\n", (const char *)body->pdata[i]);
        g_string_append(writer->code, "}\n");
    }
    g_ptr_array_set_size(body, 0);
}

/* What to call. A function of the same file is hidden behind a pointer, or it would be inlined. */
static const char *declare(struct writer *writer, enum entry entry, const char *heading)
{
    const char *name = sketch_function_name(entry);

    if (!defines(writer, entry)) {
        PRINT(writer->code, "%s\n", heading);
        writer->sketch->import = name;
        writer->sketch->import_slot = entry == ENTRY_CALLEE ? SLOT_CALLEE : SLOT_READER;
        if (!writer->plan->calls_by_pointer)
            return name;
    }
    PRINT(writer->code, "__typeof__(%s) *volatile call_%s = %s;%s\n", name, name, name,
          defines(writer, entry) ? " /* no inlining */" : "");
    return FORMAT(writer, "call_%s", name);
}

static const char *va_prefix(const struct writer *writer)
{
    const char *own =
        target_convention(writer->trial->target, writer->signature->convention)->va_prefix;

    return own ? own : sketch_built_in(writer);
}

/* The variadic arguments after the one in focus are never read. */
static unsigned end_of_varargs(const struct writer *writer)
{
    unsigned end = writer->signature->n_params;

    while (end > writer->signature->n_named && !is_in_focus(writer, end - 1))
        end--;
    return end;
}

static void read_varargs(struct writer *writer, const char *list)
{
    for (unsigned i = writer->signature->n_named; i < end_of_varargs(writer); i++) {
        const char *next =
            FORMAT(writer, "%sva_arg(%s, %s)", sketch_built_in(writer), list,
                   spell_type(&writer->speller, writer->trial->values[i].passed->type));

        if (!store(writer, i, next))
            STATEMENT(writer, "%s;", next);
    }
}

static void receive_varargs(struct writer *writer, const char *reader)
{
    const char *va = va_prefix(writer);
    bool copies = writer->trial->style == STYLE_VA_COPY;

    if (!reader && end_of_varargs(writer) == writer->signature->n_named)
        return;
    STATEMENT(writer, "%sva_list ap%s;", va, copies ? ", copy" : "");
    STATEMENT(writer, "%sva_start(ap, p%u);", va, writer->signature->n_named - 1);
    if (copies)
        STATEMENT(writer, "%sva_copy(copy, ap);", va);
    if (reader)
        STATEMENT(writer, "%s(ap);", reader);
    else
        read_varargs(writer, copies ? "copy" : "ap");
    if (copies)
        STATEMENT(writer, "%sva_end(copy);", va);
    STATEMENT(writer, "%sva_end(ap);", va);
}

static void receive_parameter(struct writer *writer, unsigned value)
{
    const char *name = variable(writer, value);

    store(writer, value, is_error(writer, value) ? FORMAT(writer, "*%s", name) : name);
    if (is_in_focus(writer, value) && signature_marks(writer->signature, value) & MARKED(ERROR_SET))
        STATEMENT(writer, "*%s = (void *)~(__UINTPTR_TYPE__)*%s;", name, name);
}

static void return_result(struct writer *writer)
{
    if (writer->signature->result->kind != TYPE_VOID) {
        const char *result = send(writer, writer->signature->n_params);

        STATEMENT(writer, "return %s;", result);
    }
}

static const char *call(struct writer *writer, const char *function, struct view view,
                        const char *(*argument)(struct writer *, unsigned))
{
    g_autoptr(GString) list = g_string_new(NULL);

    for (unsigned i = 0; i < view.signature->n_params; i++)
        PRINT(list, "%s%s", i ? ", " : "", argument(writer, (unsigned)view.values[i]));
    return FORMAT(writer, "%s(%s)", function, list->str);
}

static const char *reader_heading(struct writer *writer)
{
    if (writer->trial->style == STYLE_VA_LIST)
        return FORMAT(writer, "void next(%sva_list ap)%s", va_prefix(writer),
                      defines(writer, ENTRY_READER) ? "" : ";");
    return prototype(writer, view_onward(writer->arena, writer->signature), ENTRY_READER);
}

static void write_reader(struct writer *writer)
{
    struct view onward = view_onward(writer->arena, writer->signature);

    if (writer->trial->style == STYLE_VA_LIST) {
        read_varargs(writer, "ap");
    } else {
        for (unsigned i = 0; i < onward.signature->n_params; i++)
            receive_parameter(writer, (unsigned)onward.values[i]);
        return_result(writer);
    }
    finish_function(writer, reader_heading(writer));
}

static const char *onward_argument(struct writer *writer, unsigned value)
{
    return signature_marks(writer->signature, value) & MARKED(ADDED) ? send(writer, value)
                                                                     : variable(writer, value);
}

static void call_onward(struct writer *writer, const char *reader)
{
    const struct signature *signature = writer->signature;
    const char *onward =
        call(writer, reader, view_onward(writer->arena, signature), onward_argument);
    bool must = signature->marks & MARKED(MUSTTAIL);
    /* ISO C has no `return f();` for a void f, but that is how clang is asked for a tail call. */
    bool returns = must || signature->result->kind != TYPE_VOID ||
                   signature->convention == CONVENTION_SWIFT_ASYNC;

    STATEMENT(writer, "%s%s%s;", must ? "__attribute__((musttail)) " : "", returns ? "return " : "",
              onward);
}

/* A list of clobbers has the compiler save the registers, and a variable changes the first. */
static void strain_registers(struct writer *writer)
{
    const char *const *registers = writer->plan->registers;
    g_autoptr(GString) others = g_string_new(NULL);

    for (const char *const *name = registers + 1; *name; name++)
        PRINT(others, "%s\"%s\"", others->len ? ", " : " : ", *name);
    STATEMENT(writer, "register long busy __asm__(\"%s\") = 0;", *registers);
    STATEMENT(writer, "__asm__ volatile(\"\" : : \"r\"(busy)%s);", others->str);
}

static void write_callee(struct writer *writer)
{
    const struct signature *signature = writer->signature;
    struct view defined = view_defined(writer->arena, signature);
    const char *reader =
        writer->trial->has_reader ? declare(writer, ENTRY_READER, reader_heading(writer)) : NULL;
    bool hands_list = writer->trial->style == STYLE_VA_LIST;

    if (writer->plan->strain == STRAIN_REGISTERS)
        strain_registers(writer);
    for (unsigned i = 0; i < defined.signature->n_named; i++)
        if (!(signature->marks & MARKED(TAIL_CALL)) ||
            signature->params[defined.values[i]].marks & MARKED(DROPPED))
            receive_parameter(writer, (unsigned)defined.values[i]);
    receive_varargs(writer, hands_list ? reader : NULL);
    if (reader && !hands_list)
        call_onward(writer, reader);
    else
        return_result(writer);
    finish_function(writer, prototype(writer, defined, ENTRY_CALLEE));
}

static const char *caller_argument(struct writer *writer, unsigned value)
{
    const struct trial *trial = writer->trial;

    if (is_error(writer, value)) {
        STATEMENT(writer, "void *error = %s;", send(writer, value));
        return "&error";
    }
    if ((int)value != trial->sharer)
        return send(writer, value);

    const char *first = trial->style == STYLE_SELF ? send(writer, value) : NULL;

    STATEMENT(writer, "%s;",
              SPELL(writer, local, writer->signature->result, "x", first, LOCAL_CHANGED));
    return first ? "x"
                 : FORMAT(writer, "%sx%s", SYNTAX(writer)->address_of, SYNTAX(writer)->as_pointer);
}

/* The first of the values that the caller keeps alive, if the plan asks for one. */
static const struct cell *kept_cell(const struct writer *writer)
{
    const struct trial *trial = writer->trial;

    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++)
        if (writer->plan->strain == STRAIN_FRAME && cell->value == LIVE_VALUE &&
            cell->receiver == SIDE_CALLER)
            return cell;
    return NULL;
}

static void write_caller(struct writer *writer)
{
    const struct trial *trial = writer->trial;
    struct view called = view_called(writer->arena, writer->signature);
    const char *callee = declare(writer, ENTRY_CALLEE, prototype(writer, called, ENTRY_CALLEE));
    const struct cell *kept = kept_cell(writer);

    if (kept)
        STATEMENT(writer, "void *volatile kept = %s;", global(writer, kept, NULL, true));

    const char *result = call(writer, callee, called, caller_argument);

    if (trial->sharer != NO_SHARER) {
        STATEMENT(writer, "x = %s;", result);
        store(writer, writer->signature->n_params, "x");
    } else if (!store(writer, writer->signature->n_params, result)) {
        STATEMENT(writer, "%s%s;",
                  writer->signature->result->kind == TYPE_VOID ? "" : SYNTAX(writer)->discard,
                  result);
    }
    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++)
        if (cell->is_echo && is_in_focus(writer, (unsigned)cell->value))
            STATEMENT(writer, "%s = error;", global(writer, cell, NULL, false));
    if (kept)
        STATEMENT(writer, "%s = kept;", global(writer, kept, NULL, false));
    if (!writer->plan->is_program) {
        struct signature own = signature_of_caller(writer->signature);

        finish_function(writer, prototype(writer, (struct view){&own, NULL}, ENTRY_CALLER));
        return;
    }

    g_autoptr(GPtrArray) whole = g_ptr_array_new(), after = g_ptr_array_new();
    GPtrArray *middle = writer->body;

    program_statements(writer->arena, writer->sketch, whole, after);
    g_ptr_array_extend(whole, middle, NULL, NULL);
    g_ptr_array_extend(whole, after, NULL, NULL);
    writer->body = whole;
    finish_function(writer, "int main(void)");
    writer->body = middle;
}

/* C has one line for each type. Another language might need a first value, so it defines none. */
static void print_globals(GString *text, struct writer *writer)
{
    const struct binding *first = writer->sketch->bindings;

    writer->sketch->imports_globals = SYNTAX(writer)->import;
    for (unsigned i = 0; i < writer->sketch->n_bindings; i++) {
        if (writer->sketch->imports_globals) {
            PRINT(text, "%s\n", SPELL(writer, import, first[i].type, first[i].name));
            continue;
        }

        if (type_is_sizeless(first[i].type)) {
            PRINT(text, "_Alignas(16) char %s[%u];\n", first[i].name, first[i].size);
            continue;
        }

        const char *type = spell_type(&writer->speller, first[i].type);
        unsigned earlier = 0;

        while (!type_equal(first[earlier].type, first[i].type))
            earlier++;
        if (earlier < i)
            continue;
        g_string_append(text, spell_declaration(&writer->speller, first[i].type, first[i].name));
        for (unsigned k = i + 1; k < writer->sketch->n_bindings; k++)
            if (type_equal(first[k].type, first[i].type))
                PRINT(text, ", %s%s", g_str_has_suffix(type, "*") ? "*" : "", first[k].name);
        g_string_append(text, ";\n");
    }
}

/* Only C is asked to hide a callee from the optimiser, to name registers, or to take a `...`. */
static bool needs_c(const struct sketch_plan *plan)
{
    return plan->strain || plan->calls_by_pointer || plan->is_program ||
           (plan->entries != ENTRY_BIT(ENTRY_CALLER) &&
            (plan->entries != ENTRY_BIT(ENTRY_CALLEE) || plan->trial->signature->variadic));
}

struct sketch *sketch_call(struct arena *arena, struct sketch_plan plan)
{
    if (plan.dialect->repertoire && needs_c(&plan))
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL), code = g_string_new(NULL);
    g_autoptr(GPtrArray) body = g_ptr_array_new();
    struct writer writer = sketch_begin(arena, plan, text);

    writer.code = code;
    writer.body = body;
    sketch_define_types(&writer);
    if (defines(&writer, ENTRY_READER))
        write_reader(&writer);
    if (defines(&writer, ENTRY_CALLEE))
        write_callee(&writer);
    if (defines(&writer, ENTRY_CALLER))
        write_caller(&writer);
    print_globals(text, &writer);
    g_string_append(text, code->str);
    return sketch_finish(&writer, text);
}
