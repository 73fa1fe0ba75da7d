#include "findings/reproducer/bug_report.h"

#include "findings/triage/names.h"

#include <string.h>

#define FORMAT(...) arena_printf(report->arena, __VA_ARGS__)

const struct invocation *party_invocation(const struct bug_report *report, unsigned party)
{
    return invocation_new(report->arena, &report->reproduction->bench->toolchains[party]);
}

static const char *extension_of(const char *file)
{
    return strchr(file, '.') + 1;
}

static bool is_disagreement(const struct bug_report *report)
{
    return report->reproduction->fault->verdict == DISAGREEMENT;
}

static void print_opening(struct bug_report *report)
{
    const struct reproduction *reproduction = report->reproduction;
    const struct target *target = reproduction->bench->target;
    const struct invocation *accused = report->minimal->accused.invocation;
    const struct catalog_match *catalog = &report->finding->catalog;
    g_autoptr(GString) rows = g_string_new(NULL);

    page_title(&report->page, FORMAT("[%s] %s", target->tools.triple,
                                     without_paths(report->arena, report->finding->title)));
    if (report->demonstration->is_brief) {
        page_paragraph(
            &report->page,
            report->demonstration->is_skipped
                ? "To save time, no file in this folder has been checked. For checked "
                  "ones, with a minimal test case, run:"
                : "To save time, abide has not looked for a minimal test case. For one, run:");
        page_listing(&report->page, "sh", "abide replay FOLDER --out NEW");
    }
    if (!report->demonstration->is_skipped && !report->demonstration->reproduces &&
        !report->minimal->shown)
        page_paragraph(&report->page, "Warning: run.sh did not reproduce this finding when it was "
                                      "written. Look into that before you report it.");
    append_row(rows, accused->driver->is_library_for ? "Library:" : "Compiler:", accused->version);
    if (is_disagreement(report))
        append_row(rows,
                   "Other side:", party_invocation(report, other_party(reproduction))->version);
    append_row(rows, "Target:", FORMAT("%s (%s)", target->tools.triple, target->summary));
    page_listing(&report->page, "text", rows->str);
    if (!*catalog->name)
        return;

    const char *entry =
        FORMAT("abide's catalog has this bug as %s (%s)", catalog->name, catalog->status);

    if (*catalog->link)
        page_link(&report->page, FORMAT("%s:", entry), catalog->link);
    else
        page_paragraph(&report->page, "%s.", entry);
}

/* The compilers of a disagreement may have one command, so each gets its name. */
static const char *command_for(const struct bug_report *report,
                               const struct translation *translation)
{
    const struct invocation *invocation = translation->invocation;
    const char *file = translation->sketch->file;
    bool is_listed = report->minimal->accused.assembly;
    const char *rest = invocation_links(invocation)
                           ? FORMAT(" %s %s -o minimal.o", invocation->link_flags, file)
                           : FORMAT(" %s %s", is_listed ? "-S" : "-c", file);

    if (invocation->driver->dialect) {
        g_auto(GStrv) words =
            product_words(invocation->driver, is_listed ? PRODUCT_ASSEMBLY : PRODUCT_OBJECT, file,
                          is_listed ? "minimal.s" : "minimal.o");
        g_autofree char *joined = g_strjoinv(" ", words);

        rest = FORMAT(" %s", joined);
    }
    return FORMAT("%s%s%s%s\n", invocation->program, invocation_flags_for(invocation, file), rest,
                  is_disagreement(report) ? FORMAT("  # %s", invocation->name) : "");
}

static void print_flags_note(struct bug_report *report)
{
    const struct minimal *minimal = report->minimal;
    const struct invocation *accused = minimal->accused.invocation;
    const char *level = invocation_flags(accused, 1U << FLAG_LEVEL);
    const char *needed = invocation_flags(accused, 1U << FLAG_GUEST | 1U << FLAG_OTHER);
    g_autoptr(GString) note = g_string_new(NULL);

    if (*needed && minimal->are_flags_measured)
        PRINT(note, "The test needs%s. ", needed);
    if (minimal->needs_level == ANSWER_YES)
        PRINT(note, "The problem goes away without%s. ", level);
    else if (minimal->needs_level == ANSWER_NO)
        PRINT(note, "The problem also shows without%s. ", level);

    if (accused->may_hide_flags)
        g_string_append(note, "The compiler was started through a script, which may add flags.");
    if (note->len)
        page_paragraph(&report->page, "%s", g_strchomp(note->str));
}

static void print_minimal(struct bug_report *report)
{
    const struct minimal *minimal = report->minimal;
    const struct sketch *sketch = minimal->shown->setup.sketch, *control = minimal->control.sketch;

    page_heading(&report->page, FORMAT("Test case (%s)", sketch->file));
    page_listing(&report->page, extension_of(sketch->file), sketch->text);
    if (control && control != sketch) {
        page_paragraph(&report->page, "The same for %s (%s):", minimal->control.invocation->name,
                       control->file);
        page_listing(&report->page, extension_of(control->file), control->text);
    }
    page_paragraph(&report->page, "Compile it with:");
    page_listing(
        &report->page, "sh",
        FORMAT("%s%s", command_for(report, &minimal->accused),
               is_disagreement(report) && control ? command_for(report, &minimal->control) : ""));
    print_flags_note(report);
}

/* The sources that run.sh builds. */
static void print_units(struct bug_report *report)
{
    const struct reproduction *reproduction = report->reproduction;
    g_autoptr(GString) commands = g_string_new(NULL);

    page_heading(&report->page, "Test case");
    page_listing(&report->page, "c", report->finding->declaration);
    page_paragraph(&report->page,
                   "There is no minimal file: %s. The script run.sh, in the folder that goes with "
                   "this report, builds%s these:",
                   report->minimal->obstacle, reproduction->run ? " and runs" : "");
    for (const struct unit *unit = reproduction->units;
         unit < reproduction->units + reproduction->n_units; unit++)
        print_unit_commands(commands, reproduction, unit,
                            invocation_command(party_invocation(report, unit->party)));
    page_listing(&report->page, "sh", commands->str);
    for (const struct unit *unit = reproduction->units;
         unit < reproduction->units + reproduction->n_units && unit->text; unit++) {
        const char *assembly = report->demonstration->assembly[unit - reproduction->units];

        page_paragraph(&report->page, "%s:", unit->file);
        page_listing(&report->page, extension_of(unit->file), unit->text);
        if (unit->apart_text) {
            page_paragraph(&report->page, "%s:", unit->apart_file);
            page_listing(&report->page, extension_of(unit->file), unit->apart_text);
        }
        if (assembly) {
            page_paragraph(&report->page,
                           "%s makes of it:", party_invocation(report, unit->party)->name);
            page_listing(&report->page, "asm", assembly);
        }
    }
}

static void print_rule(struct bug_report *report)
{
    const struct finding *finding = report->finding;
    g_autoptr(GString) rows = g_string_new(NULL);

    if (!*finding->rule)
        return;
    if (!finding_has_document(finding)) {
        page_paragraph(
            &report->page, "%s",
            is_disagreement(report)
                ? "So abide cannot say which compiler is wrong, only that their code "
                  "cannot be mixed."
                : "Whatever the ABI says, a compiler's own caller and callee must agree.");
        return;
    }
    page_heading(&report->page,
                 finding->unspecified ? "What the document leaves open" : "The rule");
    append_row(rows, "Document:", finding->document.title);
    append_row(rows, "Revision:", finding->document.revision);
    append_row(rows, "Section:", finding->section);
    append_row(rows,
               "In short:", FORMAT("%s (abide's rule %s)", finding->rule_text, finding->rule));
    page_listing(&report->page, "text", rows->str);
    if (finding->unspecified)
        page_paragraph(
            &report->page, "%s",
            is_disagreement(report)
                ? "So neither compiler breaks a rule, but their code cannot be mixed."
                : "Whatever a compiler chooses here, its own caller and callee must agree.");
    if (finding->unanimous)
        page_paragraph(&report->page, "All the compilers tried agree with each other here, so it "
                                      "may be the document that should change.");
    if (*finding->document.url)
        page_link(&report->page, "The document:", finding->document.url);
}

/* Two builds of one release differ only in their flags. */
static const char *caption_of(const struct bug_report *report, const struct invocation *invocation,
                              const char *verdict)
{
    return FORMAT("%s%s%s", invocation->name, invocation_flags(invocation, 1U << FLAG_LEVEL),
                  is_disagreement(report) ? "" : verdict);
}

static void print_ir(struct bug_report *report, const struct translation *translation)
{
    if (!translation->invocation || !translation->ir)
        return;
    page_heading(&report->page,
                 FORMAT("LLVM IR from %s", caption_of(report, translation->invocation, "")));
    page_listing(&report->page, "llvm", translation->ir);
}

static void print_translations(struct bug_report *report)
{
    const struct translation *accused = &report->minimal->accused,
                             *control = &report->minimal->control;

    if (accused->assembly) {
        page_heading(&report->page, "Assembly");
        if (control->assembly)
            page_columns(&report->page, "text",
                         (const char *[]){caption_of(report, accused->invocation, " (wrong)"),
                                          caption_of(report, control->invocation, " (right)")},
                         (const char *[]){accused->assembly, control->assembly});
        else
            page_listing(&report->page, "asm", accused->assembly);
        if (!control->invocation)
            page_paragraph(&report->page, "No compiler at hand was seen to get this file right.");
    }
    print_ir(report, accused);
    print_ir(report, control);
}

static void print_program(struct bug_report *report)
{
    const struct minimal *minimal = report->minimal;
    const struct sketch *program = minimal->program;

    if (!program)
        return;

    const char *start = strstr(program->text, "int main(");
    bool is_repeated = minimal->shown && !strncmp(minimal->shown->setup.sketch->text, program->text,
                                                  (size_t)(start - program->text));

    page_heading(&report->page, FORMAT("For a test suite (%s)", program->file));
    page_paragraph(
        &report->page,
        "The compiler cannot call its own code. %s must exit with 0, but when it is built "
        "with the same flags it %s.",
        is_repeated ? "With this in place of caller(), the test case is a program that"
                    : "This program",
        minimal->program_crashes ? "crashes" : "exits with 1");
    page_listing(&report->page, extension_of(program->file), is_repeated ? start : program->text);
}

/* A line for each release, with the user's flags for each of its toolchains. */
static void append_releases(GString *rows, const struct bug_report *report, const char *verdict,
                            party_set parties)
{
    const struct bench *bench = report->reproduction->bench;

    while (parties) {
        unsigned first = (unsigned)g_bit_nth_lsf(parties, -1);
        struct texts variants = {0};

        for (unsigned i = first; i < bench->n_toolchains; i++)
            if (parties & PARTY(i) &&
                compiler_order(&bench->toolchains[i], &bench->toolchains[first]) < 0)
                first = i;

        const char *name = party_invocation(report, first)->name;

        for (unsigned i = 0; i < bench->n_toolchains; i++) {
            struct invocation *each = invocation_new(report->arena, &bench->toolchains[i]);

            if (!(parties & PARTY(i)) || !g_str_equal(each->name, name))
                continue;
            parties &= ~PARTY(i);
            invocation_follow(each, report->minimal->accused.invocation);

            const char *flags = invocation_users_flags(each);

            if (*flags && !texts_have(variants, flags))
                texts_add(report->arena, &variants, flags);
        }
        append_row(rows, verdict, FORMAT("%s%s", name, texts_join(report->arena, variants, ",")));
        verdict = "";
    }
}

static void print_releases(struct bug_report *report)
{
    const struct examination *examination = report->reproduction->examination;
    const struct invocation *control = report->minimal->control.invocation;
    party_set side = examination->affected, others = 0;
    g_autoptr(GString) rows = g_string_new(NULL);

    page_heading(&report->page, "Releases tried");
    if (is_disagreement(report)) {
        others = examination->against[report->reproduction->accused];
        side &= ~others;
        append_releases(rows, report, "One way:", side);
        append_releases(rows, report, "Another:", others);
    } else {
        append_releases(rows, report, "Fails:", side);
        append_releases(rows, report, "Works:", blameless_parties(examination));
        if (control && !control->toolchain)
            append_row(rows, "Works:", caption_of(report, control, ", on this file"));
        append_releases(rows, report, "Other fault:",
                        examination->test->judgement.judged & ~side &
                            ~blameless_parties(examination));
    }
    page_listing(&report->page, "text", rows->str);
}

static void print_explorer(struct bug_report *report)
{
    const struct minimal *minimal = report->minimal;
    const struct unit *unit = report->reproduction->units;
    const struct sketch *sketch = minimal->shown ? minimal->shown->setup.sketch : NULL;

    if (!sketch && unit->party != report->reproduction->accused)
        unit++;
    if (!sketch && (report->reproduction->is_internal || !unit->text))
        return;

    const char *link =
        explorer_link(report->arena, report->reproduction->bench->target,
                      sketch ? sketch->file : unit->file, sketch ? sketch->text : unit->text,
                      minimal->accused.invocation, minimal->control.invocation);

    if (link)
        page_link(&report->page, "On Compiler Explorer, with the nearest releases there:", link);
}

void print_bug_report(struct bug_report *report)
{
    print_opening(report);
    (report->minimal->shown ? print_minimal : print_units)(report);
    print_outcome(report);
    print_rule(report);
    print_translations(report);
    print_program(report);
    print_releases(report);
    print_explorer(report);
    page_paragraph(&report->page,
                   "Found by abide " ABIDE_VERSION ", an ABI conformance fuzzer, as %s.",
                   report->reproduction->examination->id);
}
