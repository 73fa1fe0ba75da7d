/* Runs the plan on standard input, and writes what it saw. protocol.h has both formats. */
#include "guest/steps.h"

enum { STEP_WORDS = 4, RUN_WORDS = 4, OUTPUT_SIZE = 64 * 1024 };

struct script_header {
    unsigned n_words, n_runs, report, report_size;
};

static const struct guest_directory *payload;
static _Alignas(8) unsigned words[GUEST_SCRIPT_LIMIT / 4];
static _Alignas(8) unsigned char output[OUTPUT_SIZE];
static unsigned output_used;

static void flush(void)
{
    guest_write(output, output_used);
    output_used = 0;
}

static void report(const void *data, unsigned size)
{
    if (output_used + size > OUTPUT_SIZE)
        flush();
    if (size > OUTPUT_SIZE) {
        guest_write(data, size);
        return;
    }
    copy_bytes(output + output_used, data, size);
    output_used += size;
}

static unsigned char *at(unsigned address)
{
    return address & IN_BLOCK ? abide_block + (address & ~IN_BLOCK) : payload->memory + address;
}

static const void *entry(const unsigned *run, unsigned party_entry)
{
    const unsigned *party = party_entry & 1 ? run + 2 : run;

    return payload->units[party[0]][party[1] + (party_entry >> 1)];
}

static void move_data(const unsigned *step, const unsigned *run)
{
    unsigned char *to = at(step[1]);
    unsigned from = step[2], size = step[3], found;

    switch (step[0]) {
    case STEP_PUT:
        copy_bytes(to, step + STEP_WORDS, size);
        break;
    case STEP_POISON:
        poison(to, size);
        break;
    case STEP_COPY:
        copy_bytes(to, at(from), size);
        break;
    case STEP_POINT:
        set_pointer(to, at(from));
        break;
    case STEP_ADVANCE:
        set_pointer(to, pointer_at(to) + size);
        break;
    case STEP_LOCATE:
        found = locate(payload->memory, at(from), 0);
        copy_bytes(to, &found, sizeof found);
        break;
    case STEP_FETCH:
        if (locate(payload->memory, at(from), size) != NOWHERE)
            copy_bytes(to, pointer_at(at(from)), size);
        break;
    case STEP_STORE:
        if (locate(payload->memory, to, size) != NOWHERE)
            copy_bytes(pointer_at(to), at(from), size);
        break;
    case STEP_ENTRY:
        set_pointer(to, entry(run, from));
        break;
    case STEP_RECORDER:
        set_pointer(to, (const void *)abide_recorder);
        break;
    default:
        copy_bytes(to, pointer_at(at(from)), size);
    }
}

/* Returns the first word of the run's record. */
static unsigned run_script(const unsigned *step, const unsigned *end, const unsigned *run)
{
    unsigned transfers = 0;

    for (; step < end; step += STEP_WORDS + (step[0] == STEP_PUT ? (step[3] + 7) / 8 * 2 : 0)) {
        if (step[0] < STEP_INJECT) {
            move_data(step, run);
            continue;
        }

        unsigned outcome = (unsigned)(step[0] == STEP_INJECT ? abide_inject() : abide_resume());

        transfers++;
        if (outcome != step[2])
            return STOPPED_AT(transfers, outcome);
    }
    return 0;
}

int guest_main(const struct guest_directory *directory)
{
    static const _Alignas(8) unsigned hello[2] = {GUEST_HELLO, 0};
    struct script_header script;
    unsigned flush_each_run;

    payload = directory;
    guest_write(hello, sizeof hello);
    if (!guest_read(&flush_each_run, sizeof flush_each_run))
        return 0;
    while (guest_read(&script, sizeof script)) {
        const unsigned *runs = words + script.n_words;

        guest_read(words, 4 * (script.n_words + RUN_WORDS * script.n_runs));
        for (const unsigned *run = runs; script.n_runs--; run += RUN_WORDS) {
            _Alignas(8) unsigned ending[2] = {run_script(words, runs, run), 0};

            report(ending, sizeof ending);
            report(at(script.report), script.report_size);
            if (flush_each_run)
                flush();
        }
    }
    flush();
    return 0;
}
