#include "targets/portable/portable.h"

#include "targets/common/common.h"
#include "targets/portable/model.h"
#include "targets/portable/triple.h"

struct portable {
    struct target target; /* first, so that a pointer to it leads here */
    struct data_model model;
    json_t *numbers;
    struct rule rules[2];
    struct convention convention;
    const struct convention *conventions[2];
    struct rule_set rule_sets[2];
};

enum { RULE_LAYOUT, RULE_CALL };

static const struct document no_document = {"No ABI document was consulted",
                                            "the compilers were only compared with each other", ""};

/*
 * The generator aims at the point where the registers run out, which it asks the classifier for.
 * So there is a guess at that: eight registers of each kind. It judges nothing, and is not shown.
 */
enum { GUESSED_REGISTERS = 8, WORD = 8 };

#define GUESS(n, class, first) {"a register", class, PROBE_REGS + WORD * ((first) + (n)), WORD}

static const struct machine machine = {
    .regs = (const struct reg[]){ROWS_0_TO_7(GUESS, REG_INTEGER, 0),
                                 ROWS_0_TO_7(GUESS, REG_FLOAT, GUESSED_REGISTERS)},
    .n_regs = 2 * GUESSED_REGISTERS,
    .block_size = PROBE_REGS + 2 * GUESSED_REGISTERS * WORD,
    .integer_pressure = 32,
    .float_pressure = 32,
};

static void guess_places(struct call *call)
{
    unsigned taken[2] = {0};

    call->is_unplaced = true;
    for (struct arg *arg = call->args; arg <= call->result; arg++) {
        bool is_floating = arg->layout->format;
        unsigned start = 0;

        cite(arg, call->convention->rules.stack);
        leave_unspecified(arg, arg->rule);
        if (arg == call->result)
            break;
        for (; start < arg->layout->size && taken[is_floating] < GUESSED_REGISTERS; start += WORD)
            place(arg, start, WORD,
                  in_reg((int)(is_floating * GUESSED_REGISTERS + taken[is_floating]++)));
        if (start < arg->layout->size) {
            place(arg, start, arg->layout->size, on_stack(call->stack_size));
            call->stack_size += round_up(arg->layout->size - start, WORD);
        }
    }
}

static struct tools tools_for(struct arena *arena, const char *triple)
{
    return (struct tools){
        .triple = triple,
        .gcc = arena_printf(arena, "%s-gcc", triple),
        .gcc_package = g_strdelimit(arena_printf(arena, "gcc-%s", triple), "_", '-'),
        .qemu = triple_emulator(arena, triple),
        .native_host = triple_architecture(arena, triple),
        .only_by_name = true,
    };
}

/* A cause's name starts with its rule's, so each architecture has rules of its own. */
static struct rule silence_for(struct arena *arena, const char *triple, const char *name,
                               const char *text)
{
    return (struct rule){.id =
                             arena_printf(arena, "%s/%s", triple_architecture(arena, triple), name),
                         .document = &no_document,
                         .section = "none",
                         .text = text,
                         .unspecified = true};
}

static struct portable *portable_new(struct arena *arena, const char *triple)
{
    static const struct kept_register none_kept[] = {{0}};
    static const struct state_model state = {.kept = none_kept};
    static const struct standard_types standard_types;
    static const struct mechanism *const no_mechanisms[] = {NULL};
    static const char *const untested[] = {
        "Whether any compiler follows the architecture's ABI document",
        "Saved registers, the stack and the state of a call, beyond what compiled code relies on",
        "C++, other languages, and conventions other than the default", NULL};
    struct portable *it = ARENA_NEW(arena, struct portable, 1);
    const struct rule *layout = &it->rules[RULE_LAYOUT], *call = &it->rules[RULE_CALL];

    it->numbers = json_object();
    it->rules[RULE_LAYOUT] =
        silence_for(arena, triple, "layout", "Compilers must lay a type out alike to share it");
    it->rules[RULE_CALL] = silence_for(
        arena, triple, "call", "Each value must arrive, whichever compiler built either side");
    it->model = (struct data_model){.rules = {layout, layout, layout, layout, layout, layout}};
    it->convention =
        (struct convention){.classify = guess_places, .stack_align = WORD, .rules = {call, call}};
    it->conventions[0] = &it->convention;
    it->rule_sets[0] = (struct rule_set){it->rules, G_N_ELEMENTS(it->rules), 0};
    it->target = (struct target){
        .name = triple,
        .aliases = "",
        .summary = "an architecture without a classifier, tested in pairs",
        .caveat = "no ABI document was consulted, so the compilers were only compared with each "
                  "other and with themselves",
        .is_pairs_only = true,
        .model = &it->model,
        .standard_types = &standard_types,
        .machine = &machine,
        .state = &state,
        .untested = untested,
        .conventions = it->conventions,
        .mechanisms = no_mechanisms,
        .rule_sets = it->rule_sets,
        .tools = tools_for(arena, triple),
    };
    return it;
}

static GMutex mutex;
static struct arena *home;
static struct portable **made;
static unsigned n_made;

const struct target *portable_target(const char *triple)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);
    g_autoptr(Arena) scratch = arena_new();

    triple = triple_shortened(scratch, triple);
    for (unsigned i = 0; i < n_made; i++)
        if (g_str_equal(made[i]->target.name, triple))
            return &made[i]->target;
    home = home ? home : arena_new();

    struct portable *it = portable_new(home, arena_strdup(home, triple));

    *ARENA_PUSH(home, made, n_made) = it;
    return &it->target;
}

void portable_list(GPtrArray *targets)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mutex);

    for (unsigned i = 0; i < n_made; i++)
        g_ptr_array_add(targets, &made[i]->target);
}

static struct portable *portable_of(const struct target *target)
{
    g_assert(target->is_pairs_only);
    return (struct portable *)target;
}

bool portable_learn(const struct target *target, json_t *model, GError **error)
{
    struct portable *it = portable_of(target);
    json_auto_t *all = json_copy(it->numbers);

    if (json_object_update_missing(all, model))
        return fail(error, ERROR_INPUT, "%s has no classifier, so its 'model' must be given",
                    target->name);
    if (json_object_size(it->numbers) &&
        (number_in(model, "big-endian") != target->model->big_endian ||
         number_in(model, "void *") != target_pointer_size(target)))
        return fail(error, ERROR_INPUT,
                    "its pointers or its byte order are not those that %s had before",
                    target->name);
    if (json_equal(all, it->numbers) && json_object_size(all))
        return true;
    return model_from_json(&it->model, all, error) && !json_object_update(it->numbers, all);
}

json_t *portable_model(const struct target *target)
{
    return json_deep_copy(portable_of(target)->numbers);
}

bool portable_follows(const struct target *target, json_t *model)
{
    FOR_EACH_MEMBER (name, number, model)
        if (!json_equal(number, json_object_get(portable_of(target)->numbers, name)))
            return false;
    return true;
}
