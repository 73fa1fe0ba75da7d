#include "campaign/pace.h"

#include <glib.h>

enum { SECOND = G_TIME_SPAN_SECOND };

/* A thousand signatures are through, and took ten seconds to run. */
static struct pace steady(void)
{
    struct pace pace = {.started = 1000, .done = 1000};

    for (unsigned i = 0; i < 100; i++)
        pace_note_run(&pace, SECOND / 10);
    return pace;
}

static void test_waits_for_the_first_batch(void)
{
    g_assert_false(pace_allows(&(struct pace){.started = 32}, 64, 0, 0, 8, 1000 * SECOND));
}

static void test_leaves_time_for_triage(void)
{
    struct pace pace = steady();

    g_assert_true(pace_allows(&pace, 256, 0, 0, 1, 3 * SECOND));
    g_assert_false(pace_allows(&pace, 256, 0, 0, 1, 2 * SECOND));
    g_assert_false(pace_allows(&pace, 256, 0, SECOND, 1, 3 * SECOND));
    pace_note_step(&pace, 10 * SECOND);
    g_assert_false(pace_allows(&pace, 256, 0, 0, 1, 3 * SECOND));
}

static void test_jobs_share_only_other_targets(void)
{
    struct pace pace = steady();

    g_assert_false(pace_allows(&pace, 256, 10 * SECOND, 0, 1, 3 * SECOND));
    g_assert_true(pace_allows(&pace, 256, 10 * SECOND, 0, 8, 3 * SECOND));
    pace.started += 256;
    g_assert_false(pace_allows(&pace, 256, 0, 0, 8, 3 * SECOND));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pace/waits-for-the-first-batch", test_waits_for_the_first_batch);
    g_test_add_func("/pace/leaves-time-for-triage", test_leaves_time_for_triage);
    g_test_add_func("/pace/jobs-share-only-other-targets", test_jobs_share_only_other_targets);
    return g_test_run();
}
