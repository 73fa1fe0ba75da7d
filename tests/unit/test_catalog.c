#include "findings/store/catalog.h"

#include <string.h>

#define UNREPORTED "title: t, status: no report found"

static const struct catalog *parse(struct arena *arena, const char *entries, GError **error)
{
    return catalog_parse(arena, "test", arena_printf(arena, "format: 1\ncauses: [%s]", entries),
                         error);
}

static void test_a_case_may_show_a_bug_in_each_compiler(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct catalog *catalog =
        parse(arena,
              "{name: a, " UNREPORTED ", compilers: gcc, cases: [x, y]},"
              "{name: b, title: t, status: fixed, link: l, compilers: clang, cases: x}",
              NULL);

    g_assert_nonnull(catalog);
    g_assert_cmpuint(catalog->count, ==, 2);
    g_assert_cmpuint(catalog->entries[0].cases.count, ==, 2);
    g_assert_cmpstr(catalog->entries[0].link, ==, "");
    g_assert_cmpstr(catalog->entries[1].link, ==, "l");
}

static void test_bad_entries_are_refused(void)
{
    static const char *const rows[][2] = {
        {"{name: a, " UNREPORTED ", compilers: gcc}", "'cases' is missing"},
        {"{name: a, " UNREPORTED ", link: l, compilers: gcc, cases: x}", "contradicts"},
        {"{name: a, title: t, status: fixed, compilers: gcc, cases: x}", "needs a link"},
        {"{name: a, title: t, status: gone, link: l, compilers: gcc, cases: x}", "choose"},
        {"{name: a, " UNREPORTED ", compilers: gcc, cases: x},"
         "{name: a, " UNREPORTED ", compilers: gcc, cases: y}",
         "named a too"},
        {"{name: a, " UNREPORTED ", compilers: gcc, cases: x},"
         "{name: b, " UNREPORTED ", compilers: [clang, gcc], cases: x}",
         "a already has x for gcc"},
    };

    for (unsigned i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Arena) arena = arena_new();
        g_autoptr(GError) error = NULL;

        g_assert_null(parse(arena, rows[i][0], &error));
        g_assert_true(g_str_has_prefix(error->message, "test:2: "));
        g_assert_nonnull(strstr(error->message, rows[i][1]));
    }
}

static void test_each_case_leads_to_its_entry(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct catalog *catalog = catalog_builtin();

    g_assert_cmpuint(catalog->count, >, 0);
    for (unsigned i = 0; i < catalog->count; i++) {
        const struct catalog_entry *entry = &catalog->entries[i];

        for (unsigned n = 0; n < entry->cases.count; n++) {
            const char *id = entry->cases.items[n];
            const struct saved_case *saved = catalog_case(arena, entry, id);

            g_assert_nonnull(saved);
            g_assert_cmpstr(saved->id, ==, id);
            g_assert_true(catalog_find(id, entry->compilers.items[0]) == entry);
            g_assert_null(catalog_find(id, "other"));
        }
    }
    g_assert_null(catalog_find("x86_64-sysv-00000000", "gcc"));
    g_assert_null(catalog_case(arena, catalog->entries, "x86_64-sysv-00000000"));
    g_assert_null(catalog_case(arena, catalog->entries, "nothing"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/catalog/a-case-may-show-a-bug-in-each-compiler",
                    test_a_case_may_show_a_bug_in_each_compiler);
    g_test_add_func("/catalog/bad-entries-are-refused", test_bad_entries_are_refused);
    g_test_add_func("/catalog/each-case-leads-to-its-entry", test_each_case_leads_to_its_entry);
    return g_test_run();
}
