/* A script as straight-line C, in the words of guest/expect.h. */
#include "campaign/reproducer_parts.h"
#include "oracle/frame.h"

#include <string.h>

enum { BYTES_PER_LINE = 24, STACK_CHUNK = 8 };

struct printer {
    struct reproduction *reproduction;
    struct arena *arena;
    const struct script *script;
    const struct machine *machine;
    GString *body;
    bool *is_named; /* for each register, whether the body uses it */
};

#define FORMAT(printer, ...) arena_printf((printer)->arena, __VA_ARGS__)
#define LINE(printer, ...) PRINT((printer)->body, "    %s\n", FORMAT(printer, __VA_ARGS__))

static const char *hex(const struct printer *printer, const uint8_t *bytes, unsigned size)
{
    g_autoptr(GString) text = g_string_new(size > BYTES_PER_LINE / 2 ? "\n        \"" : " \"");

    for (unsigned i = 0; i < size; i++)
        PRINT(text, "%s%02x", !i ? "" : i % BYTES_PER_LINE ? " " : " \"\n        \"", bytes[i]);
    return FORMAT(printer, "%s\"", text->str);
}

static bool all_are(const uint8_t *bytes, unsigned size, uint8_t byte)
{
    return !size || (*bytes == byte && !memcmp(bytes, bytes + 1, size - 1));
}

static bool within(unsigned address, unsigned start, unsigned size)
{
    return address >= start && address - start < size;
}

/* The smallest register that holds all of the bytes, or NULL. */
static const struct reg *register_at(const struct machine *machine, unsigned offset, unsigned size)
{
    const struct reg *best = NULL;

    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        if (reg->name && offset >= reg->offset && offset + size <= reg->offset + reg->size &&
            (!best || reg->size < best->size))
            best = reg;
    return best;
}

static const char *register_constant(const struct printer *printer, const struct reg *reg)
{
    char *name = FORMAT(printer, "%s", reg->name + (g_str_has_prefix(reg->name, "the ") ? 4 : 0));

    for (char *letter = name; *letter; letter++)
        *letter = g_ascii_isalnum(*letter) ? g_ascii_toupper(*letter) : '_';
    return name;
}

static const char *plus(const struct printer *printer, const char *base, long offset)
{
    return offset ? FORMAT(printer, "%s %c %ld", base, offset < 0 ? '-' : '+', ABS(offset)) : base;
}

static const char *in_block(struct printer *printer, const char *block, unsigned offset,
                            unsigned size)
{
    const struct reg *reg = register_at(printer->machine, offset, MAX(size, 1));

    if (offset < PROBE_REGS && size <= PROBE_SP)
        return FORMAT(printer, "%s + %s", block, offset == PROBE_PC ? "PROBE_PC" : "PROBE_SP");
    if (!reg)
        return plus(printer, block, offset);
    printer->is_named[reg - printer->machine->regs] = true;
    return plus(printer, FORMAT(printer, "%s + %s", block, register_constant(printer, reg)),
                offset - reg->offset);
}

static bool in_block_note(const struct printer *printer, unsigned address)
{
    return printer->script->block_note &&
           within(address, printer->script->block_note, printer->machine->block_size);
}

/* An expression for an address of the script. */
static const char *place_of(struct printer *printer, unsigned address, unsigned size)
{
    const struct script *script = printer->script;
    unsigned notes_end = script->report + script->report_size;

    if (address & IN_BLOCK)
        return in_block(printer, "registers", address & ~IN_BLOCK, size);
    if (in_block_note(printer, address))
        return in_block(printer, "registers_seen", address - script->block_note, size);
    if (within(address, script->stack_note, script->stack_note_size))
        return plus(printer, "stack_seen", address - script->stack_note);
    /* The first step poisons all of the stack that the script mentions. */
    if (address >= script->steps[0].to)
        return plus(printer, "stack", (long)address - (long)script->sp);
    if (address < notes_end)
        return plus(printer, "notes", address - script->report);
    return plus(printer, "memory", address);
}

/* The same as a reader knows it, if it is a register or on the stack; otherwise NULL. */
static const char *location_of(const struct printer *printer, unsigned address, unsigned size)
{
    const struct script *script = printer->script;

    if (within(address, script->stack_note, script->stack_note_size))
        return FORMAT(printer, "sp+%u", address - script->stack_note);
    if (!in_block_note(printer, address))
        return NULL;

    const struct reg *reg = register_at(printer->machine, address - script->block_note, size);

    return reg ? reg->name : NULL;
}

/* A unit's entry with this name, or for this half of a cell. NULL if no unit has it. */
static const char *symbol_of(const struct printer *printer, struct symbol wanted)
{
    const struct reproduction *reproduction = printer->reproduction;

    for (unsigned i = 0; i < reproduction->n_units; i++) {
        const struct unit *unit = &reproduction->units[i];

        for (const struct symbol *at = unit->symbols; at < unit->symbols + unit->n_symbols; at++)
            if (wanted.name ? g_str_equal(at->name, wanted.name)
                            : at->cell == wanted.cell && at->is_sent == wanted.is_sent)
                return FORMAT(printer, "%s->%s", unit->name, at->name);
    }
    return NULL;
}

static const char *pointer_place(struct printer *printer, unsigned address)
{
    if (address == SLOT_CALLEE || address == SLOT_READER)
        return symbol_of(printer, (struct symbol){.name = slot_name(address)});
    return place_of(printer, address, target_pointer_size(printer->script->trial->target));
}

/* A comment that names the values that the script itself places in these bytes. */
static const char *occupants(const struct printer *printer, unsigned address, unsigned size)
{
    const struct script *script = printer->script;
    const struct call *call = script->call;
    g_autoptr(GString) names = g_string_new(NULL);

    for (unsigned value = 0; script->check != CHECK_PAIR && value <= call->n_params; value++) {
        const struct arg *arg = &call->args[value];
        bool is_there = false;

        if ((arg == call->result) != (script->check == CHECK_CALLER))
            continue;
        for (const struct piece *at = arg->pieces; at < arg->pieces + arg->n_pieces; at++) {
            unsigned start = location_address(call, at->at, IN_BLOCK, script->sp);

            is_there |= start < address + size && address < start + at->size;
        }
        if (is_there)
            PRINT(names, "%s%s", names->len ? ", " : "",
                  value_name(printer->arena, call->signature, (int)value));
    }
    return names->len ? FORMAT(printer, " /* %s */", names->str) : "";
}

static void print_poison(struct printer *printer, unsigned address, unsigned size)
{
    if (size)
        LINE(printer, "poison(%s, %u);", place_of(printer, address, size), size);
}

/* Where the register or stack slot that holds an address ends. */
static unsigned chunk_end(const struct printer *printer, unsigned address)
{
    const struct machine *machine = printer->machine;

    if (!(address & IN_BLOCK))
        return round_up(address + 1, STACK_CHUNK);
    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        if (reg->class != REG_VIEW && within(address & ~IN_BLOCK, reg->offset, reg->size))
            return IN_BLOCK | (reg->offset + reg->size);
    return address + 1;
}

/* Registers and stack arguments: poison, and then a line for each one that holds anything else. */
static void print_frame(struct printer *printer, const struct step *step)
{
    if (memchr(step->bytes, POISON, step->size))
        print_poison(printer, step->to, step->size);
    for (unsigned start = 0, next; start < step->size; start = next) {
        unsigned end = next = MIN(chunk_end(printer, step->to + start) - step->to, step->size);

        while (start < end && step->bytes[start] == POISON)
            start++;
        while (start < end && step->bytes[end - 1] == POISON)
            end--;
        if (start < end)
            LINE(printer, "put(%s,%s);%s", place_of(printer, step->to + start, end - start),
                 hex(printer, step->bytes + start, end - start),
                 occupants(printer, step->to + start, end - start));
    }
}

static void print_cells(struct printer *printer, const uint8_t *sent)
{
    const struct trial *trial = printer->script->trial;

    LINE(printer, "/* What the compiled code sends, and poison where it stores what it gets. */");
    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++) {
        const char *from = symbol_of(printer, (struct symbol){.cell = cell, .is_sent = true});
        const char *to = symbol_of(printer, (struct symbol){.cell = cell});

        if (from && cell->sent->size)
            LINE(printer, "put(%s,%s);", from, hex(printer, sent + cell->offset, cell->sent->size));
        if (to)
            LINE(printer, "poison(%s, %u);", to, cell->seen->size);
    }
    g_string_append_c(printer->body, '\n');
}

static void print_put(struct printer *printer, const struct step *step)
{
    if (step->to == printer->script->trial->sent)
        print_cells(printer, step->bytes);
    else if (step->to & IN_BLOCK || step->to == printer->script->sp)
        print_frame(printer, step);
    else
        LINE(printer, "put(%s,%s);", place_of(printer, step->to, step->size),
             hex(printer, step->bytes, step->size));
}

static void print_transfer(struct printer *printer, const struct step *step)
{
    bool is_recorded = step->from == PROBE_RECORDED;
    const char *comment =
        step->code == STEP_RESUME ? "Return to the compiled caller with these registers."
        : is_recorded ? "Run the compiled caller as far as its call, and store every register."
                      : "Load every register, make the call, and store them all again.";

    PRINT(printer->body, "\n    /* %s */\n", comment);
    LINE(printer, "if ((outcome = %s()) != %s)\n        return stopped(outcome, %s);\n",
         step->code == STEP_RESUME ? "abide_resume" : "abide_inject",
         is_recorded ? "PROBE_RECORDED" : "PROBE_RETURNED",
         printer->script->must_finish ? "FAULT_SHOWS" : "CANNOT_TELL");
}

static void print_indirect_copy(struct printer *printer, const struct step *step)
{
    bool is_fetch = step->code == STEP_FETCH;
    const char *pointer = pointer_place(printer, is_fetch ? step->from : step->to);
    const char *pointee = FORMAT(printer, "pointer_at(%s)", pointer);
    const char *direct = place_of(printer, is_fetch ? step->to : step->from, step->size);

    LINE(printer, "if (locate(memory, %s, %u) != NOWHERE)\n        copy_bytes(%s, %s, %u);",
         pointer, step->size, is_fetch ? direct : pointee, is_fetch ? pointee : direct, step->size);
}

static void print_step(struct printer *printer, const struct step *step)
{
    switch (step->code) {
    case STEP_PUT:
        print_put(printer, step);
        break;
    case STEP_POISON:
        print_poison(printer, step->to, step->size);
        break;
    case STEP_COPY:
        LINE(printer, "copy_bytes(%s, %s, %u);", place_of(printer, step->to, step->size),
             place_of(printer, step->from, step->size), step->size);
        break;
    case STEP_POINT:
        LINE(printer, "set_pointer(%s, %s);", pointer_place(printer, step->to),
             place_of(printer, step->from, 0));
        break;
    case STEP_ADVANCE:
        LINE(printer, "set_pointer(%s, pointer_at(%s) + %u);", pointer_place(printer, step->to),
             pointer_place(printer, step->to), step->size);
        break;
    case STEP_LOCATE:
        LINE(printer, "note_address(%s, memory, %s);", place_of(printer, step->to, 4),
             pointer_place(printer, step->from));
        break;
    case STEP_FETCH:
    case STEP_STORE:
        print_indirect_copy(printer, step);
        break;
    case STEP_ENTRY:
        LINE(printer, "set_pointer(%s, %s);", pointer_place(printer, step->to),
             symbol_of(printer, (struct symbol){.name = entry_name(step->from >> 1)}));
        break;
    case STEP_RECORDER:
        LINE(printer, "set_pointer(%s, (const void *)abide_recorder);",
             pointer_place(printer, step->to));
        break;
    case STEP_INJECT:
    case STEP_RESUME:
        print_transfer(printer, step);
        break;
    case STEP_READ: /* print_fact() does without the layout check's steps */
        g_assert_not_reached();
    }
}

static const char *subject_of(const struct printer *printer, const struct expectation *expectation)
{
    const struct cell *cell = expectation->cell;

    if (expectation->subject)
        return expectation->subject;
    if (expectation->value == NO_VALUE)
        return "the caller's frame";

    const char *name =
        value_name(printer->arena, printer->script->trial->signature, expectation->value);
    const char *location = location_of(printer, expectation->address, expectation->size);

    if (cell)
        return FORMAT(printer, "%s%s%s, as the %s has it", name,
                      cell->value == LIVE_VALUE ? " value" : "", cell->leaf ? cell->leaf->path : "",
                      cell->receiver == SIDE_CALLER ? "caller" : "callee");
    if (expectation->fault == FAULT_OVERRUN)
        return "the bytes next to the result";
    if (expectation->form == EXPECT_WORD_IN)
        return FORMAT(printer, "the address of %s", name);
    return FORMAT(printer, "%s in %s", name, location ? location : "memory");
}

static void print_bytes_expected(struct printer *printer, const char *what, const char *at,
                                 const struct expectation *expectation)
{
    const uint8_t *mask = expectation->mask;
    unsigned size = expectation->size;

    if (!size || (mask && all_are(mask, size, 0)))
        return;
    if (!mask || all_are(mask, size, 0xff))
        LINE(printer, "expect(\"%s\", %s,%s);", what, at, hex(printer, expectation->bytes, size));
    else
        LINE(printer, "expect_bits(\"%s\", %s,%s,%s);", what, at,
             hex(printer, expectation->bytes, size), hex(printer, mask, size));
}

static void print_expectation(struct printer *printer, const struct expectation *expectation)
{
    const char *what = subject_of(printer, expectation);
    const char *at = expectation->cell
                         ? symbol_of(printer, (struct symbol){.cell = expectation->cell})
                         : place_of(printer, expectation->address, expectation->size);
    bool is_word = expectation->form == EXPECT_WORD_IN;
    const char *number = FORMAT(printer, is_word ? "noted_address(%s)" : "*(%s)", at);

    if (expectation->form == EXPECT_BYTES)
        print_bytes_expected(printer, what, at, expectation);
    else if (expectation->min == expectation->max)
        LINE(printer, "expect_number(\"%s\", %s, %u);", what, number, expectation->min);
    else
        LINE(printer, "expect_range(\"%s\", %s, %u, %s, %u);", what, number, expectation->min,
             expectation->max == NOWHERE - 1 ? "NOWHERE - 1"
                                             : FORMAT(printer, "%u", expectation->max),
             is_word ? expectation->align : 1);
}

/* Against the document, only faults of the finding's kind count: another bug must not mislead a
 * bisection. Between compiled sides, a fault may show in any value. */
static void print_call(struct printer *printer)
{
    const struct script *script = printer->script;
    const struct expectation *unmet = printer->reproduction->fault->expectation;

    for (unsigned i = 0; i < script->n_steps; i++)
        print_step(printer, &script->steps[i]);
    if (script->check != CHECK_PAIR && !g_str_has_suffix(printer->body->str, "\n\n"))
        g_string_append_c(printer->body, '\n');
    for (unsigned i = 0; i < script->n_expectations; i++)
        if (script->check == CHECK_PAIR || !unmet || script->expectations[i].fault == unmet->fault)
            print_expectation(printer, &script->expectations[i]);
}

static const char *fact_subject(struct printer *printer, const struct fact *fact)
{
    const char *type = spell_type(&printer->reproduction->units[0].speller, fact->owner->type);

    if (fact->kind == FACT_BITS)
        return FORMAT(printer, "%s with only m%u set", type, fact->member);
    if (fact->kind == FACT_OFFSET)
        return FORMAT(printer, "the offset of m%u in %s", fact->member, type);
    return FORMAT(printer, "the %s of %s", fact->kind == FACT_SIZE ? "size" : "alignment", type);
}

static const char *fact_in(struct printer *printer, const char *unit,
                           const struct expectation *expectation)
{
    const struct trial *trial = printer->script->trial;
    unsigned index = 0;

    if (expectation->fact->kind == FACT_BITS)
        return plus(
            printer,
            FORMAT(printer, "%s->%s", unit, pattern_name(printer->arena, trial, expectation->fact)),
            expectation->start);
    for (const struct fact *fact = trial->facts.items; fact < expectation->fact; fact++)
        index += fact->kind != FACT_BITS;
    return FORMAT(printer, "%s->facts[%u]", unit, index);
}

static void print_fact(struct printer *printer, const struct expectation *expectation)
{
    const char *what = fact_subject(printer, expectation->fact);
    const char *own = fact_in(printer, "layout", expectation);
    const char *other =
        printer->reproduction->n_units > 1 ? fact_in(printer, "other", expectation) : NULL;

    if (expectation->fact->kind != FACT_BITS)
        LINE(printer, "expect_number(\"%s\", %s, %s);", what, own,
             other ? other : FORMAT(printer, "%u", expectation->min));
    else if (other)
        LINE(printer, "expect_same(\"%s\", %s, %s, %u);", what, own, other, expectation->size);
    else
        print_bytes_expected(printer, what, own, expectation);
}

static void print_layout(struct printer *printer)
{
    const struct script *script = printer->script;
    const struct fault *fault = printer->reproduction->fault;

    for (unsigned i = 0; i < script->n_expectations; i++) {
        const struct expectation *expectation = &script->expectations[i];

        if (fault->other_run ? expectation == fault->expectation : !expectation->rule->unspecified)
            print_fact(printer, expectation);
    }
}

static void print_declarations(GString *text, const struct printer *printer)
{
    const struct reproduction *reproduction = printer->reproduction;
    const char *opening = "/* Where each register is kept. */\nenum {\n";

    for (unsigned i = 0; i < printer->machine->n_regs; i++)
        if (printer->is_named[i]) {
            PRINT(text, "%s    %s = %u,\n", opening,
                  register_constant(printer, &printer->machine->regs[i]),
                  printer->machine->regs[i].offset);
            opening = "";
        }
    g_string_append(text, *opening ? "" : "};\n\n");
    for (unsigned i = 0; i < reproduction->n_units && reproduction->units[i].text; i++) {
        const struct unit *unit = &reproduction->units[i];

        PRINT(text, "/* The table at the end of %s.c. */\nstruct %s {\n", unit->name, unit->name);
        for (const struct symbol *at = unit->symbols; at < unit->symbols + unit->n_symbols; at++)
            PRINT(text, "    unsigned %s*%s;\n",
                  g_str_equal(at->name, entry_name(ENTRY_FACTS)) ? "" : "char ", at->name);
        g_string_append(text, "};\n\n");
    }
}

static void print_locals(GString *text, const struct printer *printer)
{
    const struct reproduction *reproduction = printer->reproduction;
    const struct script *script = printer->script;

    for (unsigned i = 0; i < reproduction->n_units; i++) {
        const struct unit *unit = &reproduction->units[i];

        PRINT(text, "    const struct %s *%s = (const void *)directory->units[%u];\n", unit->name,
              unit->text ? unit->name : "other", i);
    }
    if (script->check == CHECK_LAYOUT)
        return;
    PRINT(text,
          "    unsigned char *registers = abide_block, *memory = directory->memory;\n"
          "    unsigned char *stack = memory + %u, *notes = memory + %u;\n",
          script->sp, script->report);
    if (script->block_note)
        PRINT(text, "    unsigned char *registers_seen = memory + %u;\n", script->block_note);
    if (script->stack_note_size)
        PRINT(text, "    unsigned char *stack_seen = memory + %u;\n", script->stack_note);
    g_string_append(text, "    int outcome;\n");
}

void print_main(GString *text, struct reproduction *reproduction)
{
    static const char *const purposes[] = {
        [CHECK_LAYOUT] = "Checks the layouts in layout.c.",
        [CHECK_CALLER] = "Stands in for the function that caller.c calls, as the ABI describes it.",
        [CHECK_CALLEE] = "Calls callee.c with nothing but what the ABI says a caller provides.",
        [CHECK_PAIR] = "Has caller.c call callee.c, and checks what each of them receives.",
    };
    const struct script *script = reproduction->run->script;
    const struct machine *machine = script->trial->target->machine;
    g_autoptr(GString) body = g_string_new(NULL);
    struct printer printer = {
        .reproduction = reproduction,
        .arena = reproduction->arena,
        .script = script,
        .machine = machine,
        .body = body,
        .is_named = ARENA_NEW(reproduction->arena, bool, machine->n_regs),
    };

    if (script->check == CHECK_LAYOUT)
        print_layout(&printer);
    else
        print_call(&printer);
    PRINT(text,
          "/*\n * %s\n"
          " * This file is not under test. Bytes are in memory order, and poison is %02x.\n */\n"
          "#include \"guest/expect.h\"\n\n",
          purposes[script->check], POISON);
    print_declarations(text, &printer);
    g_string_append(text, "int guest_main(const struct guest_directory *directory)\n{\n");
    print_locals(text, &printer);
    PRINT(text, "\n    say(\"Running the %s check.\\n\");\n%s    return verdict;\n}\n",
          check_name(script->check), body->str);
}
