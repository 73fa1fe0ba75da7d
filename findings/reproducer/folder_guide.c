/* The end of README.md, on the folder itself. Text from users and compilers is always code in it.
 */
#include "base/markup.h"
#include "findings/reproducer/bug_report.h"

static const char *code(const struct bug_report *report, const char *text)
{
    g_autoptr(GString) out = g_string_new(NULL);

    markdown_span(out, text);
    return arena_strdup(report->arena, out->str);
}

static void print_roles(GString *text, const struct bug_report *report)
{
    const struct reproduction *reproduction = report->reproduction;

    PRINT(text, "`CC_UNDER_TEST` names a compiler and its flags. It replaces %s",
          code(report, party_invocation(report, reproduction->accused)->name));
    if (reproduction->fault->verdict == DISAGREEMENT)
        g_string_append(text, reproduction->departs
                                  ? ", the side that departs from abide's guess"
                                  : ", though abide's guess favours neither side");
    g_string_append(text, ". The script adds the target's flags.");
    for (const struct unit *unit = reproduction->units;
         unit < reproduction->units + reproduction->n_units; unit++) {
        const char *command =
            code(report, invocation_command(party_invocation(report, unit->party)));

        if (unit->prebuilt)
            PRINT(text,
                  " The other side is the object `%s`, so that you need no second compiler. %s "
                  "built it "
                  "from `%s`, with %s.",
                  unit->prebuilt, code(report, party_invocation(report, unit->party)->name),
                  unit->file, command);
        else if (unit->party != reproduction->accused)
            PRINT(text, " The other side is built by %s, which must be installed.", command);
    }
    if (reproduction->run && reproduction->n_units == 1 &&
        reproduction->run->script->check != CHECK_LAYOUT &&
        reproduction->run->script->check != CHECK_PAIR)
        g_string_append(text, " The other side is assembly, driven by `main.c`, which puts and "
                              "looks for each value where the document says.");
    g_string_append(text, "\n\n");
}

static void print_bisection(GString *text, const struct bug_report *report)
{
    const struct invocation *accused = party_invocation(report, report->reproduction->accused);
    const char *built = accused->driver->built_command;
    g_autofree char *quoted =
        g_shell_quote(arena_printf(report->arena, "%s%s", built ? built : "path/to/compiler",
                                   invocation_users_flags(accused)));

    g_string_append(text, "To bisect, with your own build command for `make`:\n\n");
    markdown_block(text, "sh",
                   arena_printf(report->arena,
                                "export CC_UNDER_TEST=%s\n"
                                "git bisect run sh -c 'make || exit 125; path/to/run.sh'",
                                quoted));
}

void print_folder_guide(struct bug_report *report)
{
    const struct reproduction *reproduction = report->reproduction;
    const struct demonstration *demonstration = report->demonstration;
    const struct driver *driver = reproduction->bench->toolchains[reproduction->accused].driver;
    GString *text = report->page.markdown;
    struct page markdown_only = {g_string_new(NULL), text};

    g_string_append(text, "## This folder\n\n`report.txt` is all of the above as plain text. "
                          "`./run.sh` tests this declaration:\n\n");
    page_listing(&markdown_only, "c", report->finding->declaration);
    g_string_append(
        text, "It exits 1 while the fault shows, 0 if it does not, and 125 if it cannot tell.");
    if (reproduction->run && reproduction->bench->target->is_pairs_only)
        PRINT(text,
              " Besides the accused compiler it needs a GCC with the target's C library, and %s; "
              "`TRUSTED_CC` and `QEMU` name others.",
              code(report, reproduction->bench->target->tools.qemu));
    else if (reproduction->run)
        PRINT(
            text,
            " Besides the accused compiler it needs a clang, an lld and, on another processor, %s; "
            "`TRUSTED_CLANG`, `LLD` and `QEMU` name other versions.",
            code(report, reproduction->bench->target->tools.qemu));
    if (!demonstration->is_skipped && !demonstration->reproduces)
        g_string_append(text, " **It did not reproduce this finding when it was written.**");
    if (reproduction->run && !demonstration->is_skipped) {
        g_string_append(text, " It printed:\n\n");
        page_listing(&markdown_only, "text", without_paths(report->arena, demonstration->output));
    } else {
        g_string_append(text, "\n\n");
    }
    g_string_free(markdown_only.plain, true);
    if (driver->usage) {
        g_string_append(text, driver->usage);
        return;
    }
    print_roles(text, report);
    print_bisection(text, report);
}
