/* The structure-aware mutator, as a library for AFL_CUSTOM_MUTATOR_LIBRARY. */
#include "gen/engines/setting.h"
#include "gen/input.h"

/* Few, so that a short run gets through much of the queue. */
enum { MUTANTS_PER_INPUT = 8 };

struct mutator {
    struct domain domain;
    uint64_t seed;
    GBytes *mutant; /* afl-fuzz borrows it until the next call */
};

struct mutator *afl_custom_init(void *afl, unsigned seed);
unsigned afl_custom_fuzz_count(struct mutator *mutator, const uint8_t *bytes, size_t size);
size_t afl_custom_fuzz(struct mutator *mutator, const uint8_t *bytes, size_t size,
                       const uint8_t **out, const uint8_t *other, size_t other_size,
                       size_t most_bytes);
void afl_custom_deinit(struct mutator *mutator);

struct mutator *afl_custom_init(G_GNUC_UNUSED void *afl, unsigned seed)
{
    struct mutator mutator = {.domain = domain_from_environment(), .seed = (uint64_t)seed << 32};

    return g_memdup2(&mutator, sizeof mutator);
}

unsigned afl_custom_fuzz_count(G_GNUC_UNUSED struct mutator *mutator,
                               G_GNUC_UNUSED const uint8_t *bytes, G_GNUC_UNUSED size_t size)
{
    return MUTANTS_PER_INPUT;
}

size_t afl_custom_fuzz(struct mutator *mutator, const uint8_t *bytes, size_t size,
                       const uint8_t **out, const uint8_t *other, size_t other_size,
                       size_t most_bytes)
{
    g_autoptr(GBytes) input = g_bytes_new_static(bytes, size);
    g_autoptr(GBytes) donor = other ? g_bytes_new_static(other, other_size) : NULL;

    g_clear_pointer(&mutator->mutant, g_bytes_unref);
    mutator->mutant = input_mutate(mutator->domain, mutator->seed++, input, donor, most_bytes);
    *out = g_bytes_get_data(mutator->mutant, &size);
    return size;
}

void afl_custom_deinit(struct mutator *mutator)
{
    g_clear_pointer(&mutator->mutant, g_bytes_unref);
    g_free(mutator);
}
