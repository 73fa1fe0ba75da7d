/* The steps of guest/protocol.h, with pointers of the target's size and byte order. */
#include "tests/unit/simulator.h"

#include "guest/guest.h"

/* Pointers to memory start at BASE, and those to code at CODE. */
enum { BASE = 0x10000000, CODE = 0x20000000, RECORDER = CODE - 1, HEADROOM = 1024 };

static void write_number(const struct guest *guest, uint8_t *to, unsigned size, uint64_t number)
{
    for (unsigned i = 0; i < size; i++)
        to[guest->trial->target->model->big_endian ? size - 1 - i : i] = (uint8_t)(number >> 8 * i);
}

static uint64_t read_pointer(const struct guest *guest, const uint8_t *from)
{
    unsigned size = target_pointer_size(guest->trial->target);
    uint64_t number = 0;

    for (unsigned i = 0; i < size; i++)
        number = number << 8 | from[guest->trial->target->model->big_endian ? i : size - 1 - i];
    return number;
}

static void write_pointer(const struct guest *guest, uint8_t *to, uint64_t pointer)
{
    write_number(guest, to, target_pointer_size(guest->trial->target), pointer);
}

uint8_t *guest_at(struct guest *guest, unsigned address, unsigned size)
{
    uint64_t offset = address & ~IN_BLOCK;

    g_assert_cmpuint(offset + size, <=,
                     address & IN_BLOCK ? guest->trial->target->machine->block_size
                                        : guest->memory_size);
    return (address & IN_BLOCK ? guest->block : guest->memory) + offset;
}

unsigned guest_pointer(struct guest *guest, const uint8_t *place)
{
    uint64_t offset = read_pointer(guest, place) - BASE;

    return offset < guest->memory_size ? (unsigned)offset : NOWHERE;
}

void guest_point(struct guest *guest, uint8_t *place, unsigned address)
{
    write_pointer(guest, place, (uint64_t)BASE + address);
}

bool guest_is_recorder(struct guest *guest, unsigned slot, enum side party, enum entry entry)
{
    uint64_t pointer = read_pointer(guest, guest->memory + slot);

    g_assert_true(pointer == RECORDER || pointer == (uint64_t)CODE + PARTY_ENTRY(party, entry));
    return pointer == RECORDER;
}

bool guest_breaks(struct guest *guest, struct promise promise)
{
    if (++guest->n_promises != guest->compiler->breaks)
        return false;
    g_assert_nonnull(promise.rule);
    /* A watched run judges nothing but its stores, and an overwriting one has a single fault. */
    if (guest->script->depth_note)
        promise.binds = promise.kind == FAULT_BELOW_STACK;
    if (guest->script->overwrites)
        promise = (struct promise){FAULT_OWNED, NO_VALUE, call_state(guest->call)->rules.owned,
                                   promise.binds && promise.kind != FAULT_UNUSED_BITS};
    guest->broken = promise;
    return true;
}

void guest_promise_bit(struct guest *guest, uint8_t *bytes, unsigned position,
                       struct promise promise)
{
    bytes[position / 8] ^= (uint8_t)(guest_breaks(guest, promise) << position % 8);
}

void guest_promise(struct guest *guest, uint8_t *bytes, const uint8_t *mask, unsigned size,
                   struct promise promise)
{
    unsigned first = 0, end = 8 * size;

    while (mask && first < end && !(mask[first / 8] >> first % 8 & 1))
        first++;
    while (mask && first < end && !(mask[(end - 1) / 8] >> (end - 1) % 8 & 1))
        end--;
    if (first == end)
        return;
    guest_promise_bit(guest, bytes, first, promise);
    guest_promise_bit(guest, bytes, end - 1, promise);
}

static struct promise promise_of(const struct fact *fact)
{
    return (struct promise){FAULT_LAYOUT, fact->owner ? (int)fact->value : NO_VALUE, fact->rule,
                            !fact->rule->unspecified};
}

static void write_pattern(struct guest *guest, const struct fact *fact, uint8_t *to)
{
    unsigned flip = guest->trial->target->model->big_endian ? 7 : 0,
             end = fact->answer + fact->width;

    memset(to, 0, fact->room);
    for (unsigned bit = fact->answer; bit < end; bit++)
        to[bit / 8] |= (uint8_t)(1 << (bit % 8 ^ flip));
    /* A stray bit counts in the 32 bytes before the field, and as far after it. */
    guest_promise_bit(guest, to, (fact->answer - MIN(fact->answer, 8 * 32)) ^ flip,
                      promise_of(fact));
    guest_promise_bit(guest, to, (MIN(end + 8 * 31, 8 * fact->owner->size) - 1) ^ flip,
                      promise_of(fact));
    guest_promise_bit(guest, to, MIN(end, 8 * fact->owner->size - 1) ^ flip, promise_of(fact));
}

/* Makes a unit's table of numbers, or one of its patterns, at the very end of memory. */
static unsigned unit_data(struct guest *guest, unsigned entry)
{
    const struct facts *facts = &guest->trial->facts;
    unsigned start = guest->memory_size, pattern = ENTRY_PATTERNS;

    for (unsigned i = 0; i < facts->count; i++) {
        const struct fact *fact = &facts->items[entry == ENTRY_FACTS ? facts->count - 1 - i : i];

        if (fact->kind == FACT_BITS && pattern++ == entry) {
            start -= fact->room;
            write_pattern(guest, fact, guest->memory + start);
        } else if (fact->kind != FACT_BITS && entry == ENTRY_FACTS) {
            start -= 4;
            write_number(guest, guest->memory + start, 4, fact->answer);
            guest_promise(guest, guest->memory + start, NULL, 4, promise_of(fact));
        }
    }
    return start;
}

static void move_data(struct guest *guest, const struct step *step)
{
    unsigned size = step->size, pointer_size = target_pointer_size(guest->trial->target), far;
    uint8_t *to = guest_at(guest, step->to, 0);

    switch (step->code) {
    case STEP_PUT:
        g_assert_cmpuint(size, >, 0);
        memcpy(guest_at(guest, step->to, size), step->bytes, size);
        break;
    case STEP_POISON:
        /* Byte by byte, a long run would take an emulator several times as long. */
        g_assert_true(size < 256 || step->to % pointer_size == 0);
        memset(guest_at(guest, step->to, size), POISON, size);
        break;
    case STEP_COPY:
        memmove(guest_at(guest, step->to, size), guest_at(guest, step->from, size), size);
        break;
    case STEP_POINT:
        guest_point(guest, to, step->from);
        break;
    case STEP_ADVANCE:
        write_pointer(guest, to, read_pointer(guest, to) + (uint64_t)(int)size);
        break;
    case STEP_LOCATE:
        write_number(guest, to, 4, guest_pointer(guest, guest_at(guest, step->from, pointer_size)));
        break;
    case STEP_STORE:
        if ((far = guest_pointer(guest, to)) != NOWHERE)
            memmove(guest_at(guest, far, size), guest_at(guest, step->from, size), size);
        break;
    case STEP_SPOIL:
        if ((far = guest_pointer(guest, to)) != NOWHERE)
            memset(guest_at(guest, far + step->from, size), POISON, size);
        break;
    case STEP_ENTRY:
        write_pointer(guest, to,
                      step->from / 2 >= ENTRY_FACTS ? BASE + unit_data(guest, step->from / 2)
                                                    : CODE + step->from);
        break;
    case STEP_RECORDER:
        write_pointer(guest, to, RECORDER);
        break;
    default:
        if ((far = guest_pointer(guest, guest_at(guest, step->from, pointer_size))) != NOWHERE)
            memmove(guest_at(guest, step->to, size), guest_at(guest, far, size), size);
    }
}

/* Returns at the next step that transfers control, which is then the one before guest->step. */
static void run_to_transfer(struct guest *guest, enum step_code transfer)
{
    for (; guest->step < guest->script->steps + guest->script->n_steps; guest->step++) {
        if (guest->step->code >= STEP_INJECT) {
            g_assert_cmpint(guest->step++->code, ==, transfer);
            return;
        }
        move_data(guest, guest->step);
    }
    longjmp(guest->end, 1);
}

void guest_call_recorder(struct guest *guest)
{
    g_assert_cmpuint(guest->step[-1].from, ==, PROBE_RECORDED);
    write_pointer(guest, guest->block + PROBE_PC, 0);
    run_to_transfer(guest, STEP_RESUME);
}

void guest_store_below(struct guest *guest, unsigned depth)
{
    const struct step *transfer = guest->step - 1;

    if (!transfer->to)
        return;
    g_assert_cmpuint(transfer->size, ==, guest->script->sp);
    if (!guest->trial->target->tools.board)
        g_assert_cmpuint(transfer->size - WATCH_ROOM, >=,
                         guest->script->report + guest->script->report_size);
    /* The guest only ever raises this word, so the script must have cleared it. */
    if (!guest->depth)
        g_assert_cmpmem(guest_at(guest, transfer->to, 4), 4, "\0\0\0", 4);
    guest->depth = MAX(guest->depth, depth);
    write_number(guest, guest_at(guest, transfer->to, 4), 4, guest->depth);
}

void guest_crash(struct guest *guest)
{
    guest->stopped = STOPPED_AT(1, PROBE_FAULTED);
    longjmp(guest->end, 1);
}

static void run_script(struct guest *guest)
{
    if (setjmp(guest->end))
        return;
    for (;;) {
        run_to_transfer(guest, STEP_INJECT);

        uint64_t entry = read_pointer(guest, guest->block + PROBE_PC) - CODE;

        if (entry == PARTY_ENTRY(SIDE_CALLER, ENTRY_CALLER)) {
            (guest->compiler->caller ? guest->compiler->caller : simulated_caller)(guest);
        } else {
            g_assert_cmpuint(entry, ==, PARTY_ENTRY(SIDE_CALLEE, ENTRY_CALLEE));
            if (guest->script->reads_va_list)
                simulated_va_start(guest);
            (guest->compiler->callee ? guest->compiler->callee : simulated_callee)(guest);
        }
        g_assert_cmpuint(guest->step[-1].from, ==, PROBE_RETURNED);
    }
}

struct promise simulate(struct run *run, const struct call *call, const struct compiler *compiler)
{
    const struct script *script = run->script;
    const struct trial *trial = script->trial;
    unsigned size = MAX(script->sp + call->stack_size, script->report + script->report_size) +
                    trial->total_size + HEADROOM;
    g_autofree uint8_t *memory = memset(g_malloc(size), JUNK, size);
    struct guest guest = {.script = script,
                          .trial = trial,
                          .call = call,
                          .compiler = compiler,
                          .step = script->steps,
                          .memory = memory,
                          .memory_size = size,
                          .passed = ARENA_NEW(trial->arena, uint8_t *, call->n_params + 1)};

    memset(guest.block, JUNK, sizeof guest.block);
    run_script(&guest);
    g_assert_cmpuint(script->report_size % 8, ==, 0);
    run->record = (struct record){
        guest.stopped, arena_copy(trial->arena, memory + script->report, script->report_size)};
    return guest.broken;
}
