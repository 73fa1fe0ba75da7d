/* Runs clang's parser as the target sees the header, and decides which diagnostics matter. */
#include "gen/import/reader.h"

#include <string.h>

#define PRELUDE "/abide/prelude.h"

enum { MAX_QUOTED_ERRORS = 5 };

static GPtrArray *clang_arguments(const struct reader *reader)
{
    static const char *const fixed[] = {
        "-resource-dir", CLANG_RESOURCE_DIR, "-ferror-limit=0",
        /* A library function keeps the type that the header gives it. */
        "-fno-builtin",
        /* Whether the target has these types is for its data model to say. */
        "-Xclang", "-fnative-half-arguments-and-returns", "-Xclang",
        "-fexperimental-max-bitint-width=8388608", NULL};
    /* They come last, so that the user's flags cannot hide a dropped attribute. */
    static const char *const warnings[] = {"-Wno-everything",      "-Wsystem-headers",
                                           "-Wunknown-attributes", "-Wignored-attributes",
                                           "-Werror=implicit-int", NULL};
    const struct tools *tools = &reader->request->target->tools;
    const struct data_model *model = reader->request->target->model;
    g_auto(GStrv) target_flags = g_strsplit(tools->clang_flags ? tools->clang_flags : "", " ", -1);
    g_auto(GStrv) type_flags =
        g_strsplit(tools->clang_type_flags ? tools->clang_type_flags : "", " ", -1);
    static const char *const preprocessed[] = {"-undef", "-nostdinc", NULL}, *const none[] = {NULL};
    const char *const *lists[] = {fixed,
                                  reader->request->is_preprocessed ? preprocessed : none,
                                  (const char *const *)target_flags,
                                  (const char *const *)type_flags,
                                  (const char *const *)reader->request->flags,
                                  warnings};
    GPtrArray *arguments = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(arguments, g_strconcat("--target=", tools->triple, NULL));
    g_ptr_array_add(arguments, g_strdup(reader->request->is_cxx ? "-xc++-header" : "-xc-header"));
    /* The user's own choice comes later, and outweighs this. */
    if (reader->request->is_cxx)
        g_ptr_array_add(arguments, g_strdup("-std=gnu++20"));
    if (reader->freestanding)
        g_ptr_array_add(arguments, g_strdup("-ffreestanding"));
    /* GCC has two names for each of these types, and clang only the second. */
    if (reader->request->is_preprocessed && model->scalars[SCALAR_FLOAT128].size)
        g_ptr_array_add(arguments, g_strdup("-D_Float128=__float128"));
    if (reader->request->is_preprocessed && model->long_double == FLOAT_EXTENDED)
        g_ptr_array_add(arguments, g_strdup("-D__float80=long double"));
    if (reader->stand_ins)
        g_ptr_array_add(arguments, g_strdup("--include=" STAND_INS_FILE));
    if (reader->lacks_bf16)
        g_ptr_array_add(arguments, g_strdup("--include=" PRELUDE));
    for (unsigned i = 0; i < G_N_ELEMENTS(lists); i++)
        for (const char *const *word = lists[i]; *word; word++)
            if (lists[i] == warnings ||
                (!g_str_equal(*word, "-w") && !g_str_has_prefix(*word, "-Werror")))
                g_ptr_array_add(arguments, g_strdup(*word));
    return arguments;
}

void parse_forget(struct reader *reader)
{
    g_clear_pointer(&reader->unit, clang_disposeTranslationUnit);
    g_clear_pointer(&reader->records, g_hash_table_unref);
    g_clear_pointer(&reader->delimiters, g_hash_table_unref);
    reader->flaws = NULL;
    reader->n_flaws = reader->n_empties = 0;
    reader->varargs_error = NULL;
}

/* clang's own __bf16 has no size where it is missing, so no vector could be made of it. */
static void stand_in_for_bf16(struct reader *reader)
{
    static const char text[] =
        "typedef __fp16 " BF16_STAND_IN ";\n#define __bf16 " BF16_STAND_IN "\n";

    reader->lacks_bf16 = true;
    *ARENA_PUSH(reader->arena, reader->overlays, reader->n_overlays) =
        (struct CXUnsavedFile){PRELUDE, text, strlen(text)};
}

/* clang still builds such a type, so only the functions that use it need to be skipped. */
static bool is_missing_type(const char *message)
{
    return g_regex_match_simple("^(__int128|__bf16|_Float16|__float128|__ibm128) is not supported "
                                "on this target",
                                message, 0, 0);
}

static const char *quote_error(struct reader *reader, CXDiagnostic diagnostic, const char *message)
{
    struct place place = place_of(reader, clang_getDiagnosticLocation(diagnostic));

    return place.line ? arena_printf(reader->arena, "\n  %s:%u:%u: %s", place.file, place.line,
                                     place.column, message)
                      : arena_printf(reader->arena, "\n  %s", message);
}

/*
 * A toolchain's own text may use what only that compiler knows, and the compiler is asked later
 * whether it is valid. So an error there costs only its declaration. In a header that no toolchain
 * reads, that holds for an unknown type alone.
 */
static bool is_local_error(const struct reader *reader, CXDiagnostic error, const char *message)
{
    return clang_getDiagnosticSeverity(error) == CXDiagnostic_Error &&
           point_of(clang_getDiagnosticLocation(error)).file &&
           (reader->request->is_preprocessed || g_str_has_prefix(message, "unknown type name"));
}

/* False if the error keeps the whole text from being read. */
static bool take_error(struct reader *reader, CXDiagnostic error, const char *message)
{
    CXSourceLocation location = clang_getDiagnosticLocation(error);

    if (is_missing_type(message) || probes_excuse(reader, error))
        return true;
    if (g_str_equal(place_of(reader, location).file, VARARGS_FILE)) {
        /* clang reads a lone unknown word as the name of an int, which misleads here. */
        if (g_str_has_prefix(message, "type specifier missing"))
            message = arena_printf(reader->arena, "unknown type name in '%s'",
                                   name_of(reader, clang_getCursor(reader->unit, location)));
        if (!reader->varargs_error)
            reader->varargs_error = message;
        return true;
    }
    if (!is_local_error(reader, error, message))
        return false;
    /* An assertion declares nothing, and may well hold for the toolchain. */
    if (strstr(message, "' attribute"))
        note_ignored_attribute(reader, error);
    else if (!g_str_has_prefix(message, "static assertion"))
        note_error(reader, location, message);
    return true;
}

/* Returns the first errors that keep the text from being read, each on its own line; or NULL. */
static const char *read_diagnostics(struct reader *reader)
{
    g_autoptr(GString) errors = g_string_new(NULL);
    CXDiagnosticSet all = clang_getDiagnosticSetFromTU(reader->unit);
    unsigned n_errors = 0;

    for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(all); i++) {
        CXDiagnostic diagnostic = clang_getDiagnosticInSet(all, i);
        const char *message = take_string(reader, clang_getDiagnosticSpelling(diagnostic));
        const char *option = take_string(reader, clang_getDiagnosticOption(diagnostic, NULL));

        if (!reader->lacks_bf16 && g_str_has_prefix(message, "__bf16 is not supported"))
            stand_in_for_bf16(reader);
        stand_in_for_type_in(reader, message);
        if (g_str_has_suffix(option, "-attributes"))
            note_ignored_attribute(reader, diagnostic);
        else if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error &&
                 !take_error(reader, diagnostic, message) && ++n_errors <= MAX_QUOTED_ERRORS)
            g_string_append(errors, quote_error(reader, diagnostic, message));
    }
    if (n_errors > MAX_QUOTED_ERRORS)
        g_string_append_printf(errors, "\n  and %u more", n_errors - MAX_QUOTED_ERRORS);
    return n_errors ? arena_strdup(reader->arena, errors->str) : NULL;
}

static const char *parse_files(struct reader *reader, struct CXUnsavedFile *files, unsigned n_files)
{
    g_autoptr(GPtrArray) arguments = clang_arguments(reader);
    g_autoptr(GArray) all = g_array_new(false, false, sizeof *files);

    /* Of two texts for one file, the later counts. */
    g_array_append_vals(all, reader->overlays, reader->n_overlays);
    g_array_append_vals(all, files, n_files);
    parse_forget(reader);
    reader->delimiters = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);

    enum CXErrorCode status = clang_parseTranslationUnit2(
        reader->index, reader->request->path, (const char *const *)arguments->pdata,
        (int)arguments->len, (void *)all->data, all->len,
        CXTranslationUnit_VisitImplicitAttributes |
            (reader->request->is_source ? 0 : CXTranslationUnit_SkipFunctionBodies),
        &reader->unit);

    if (status == CXError_Success)
        return read_diagnostics(reader);
    return status == CXError_Crashed ? "\n  libclang crashed on it"
                                     : "\n  libclang did not start; check the flags after --";
}

/*
 * A pragma in the header may turn off the warnings that report a dropped attribute. Misspell their
 * names in the text, so that it has no effect.
 */
static bool unmute(char *text, size_t size)
{
    static const char *const names[] = {"-Wattributes", "-Wignored-attributes",
                                        "-Wunknown-attributes", "-Weverything"};
    bool changed = false;

    for (unsigned i = 0; i < G_N_ELEMENTS(names); i++)
        for (char *at; (at = memmem(text, size, names[i], strlen(names[i]))); changed = true)
            at[2] = '_';
    return changed;
}

/*
 * GCC heeds this pragma and clang drops it without a trace. If no toolchain is to measure the
 * types, it is sought in the text.
 */
static void note_storage_order(CXFile file, CXSourceLocation *includers G_GNUC_UNUSED,
                               unsigned n_includers G_GNUC_UNUSED, CXClientData data)
{
    struct reader *reader = data;
    size_t size = 0;
    const char *text = clang_getFileContents(reader->unit, file, &size);

    if (!text || !memmem(text, size, "scalar_storage_order", strlen("scalar_storage_order")))
        return;

    g_autofree char *copy = g_strndup(text, size);

    if (g_regex_match_simple("(#\\s*pragma|_Pragma\\s*\\(\\s*\")\\s*scalar_storage_order", copy,
                             G_REGEX_RAW, 0))
        reader->problem = arena_printf(
            reader->arena, "\n  %s: abide cannot test types under #pragma scalar_storage_order",
            take_string(reader, clang_getFileName(file)));
}

static void unmute_file(CXFile file, CXSourceLocation *includers G_GNUC_UNUSED,
                        unsigned n_includers, CXClientData data)
{
    struct reader *reader = data;
    size_t size = 0;
    const char *text = clang_getFileContents(reader->unit, file, &size);
    g_autofree char *copy = g_memdup2(text, size);

    if (n_includers && copy && unmute(copy, size))
        *ARENA_PUSH(reader->arena, reader->overlays, reader->n_overlays) =
            (struct CXUnsavedFile){take_string(reader, clang_getFileName(file)),
                                   arena_copy(reader->arena, copy, size), size};
}

static const char *parse_text(struct reader *reader, const char *text)
{
    char *copy = arena_strdup(reader->arena, text);
    struct CXUnsavedFile file = {reader->request->path, copy, strlen(copy)};
    unsigned n_overlays = reader->n_overlays;

    unmute(copy, file.Length);

    const char *errors = parse_files(reader, &file, 1);

    if (!errors) {
        reader->problem = NULL;
        if (!reader->request->is_measured)
            clang_getInclusions(reader->unit, note_storage_order, reader);
        clang_getInclusions(reader->unit, unmute_file, reader);
        errors = reader->problem;
    }
    return reader->n_overlays == n_overlays ? errors : parse_text(reader, text);
}

static bool has_target_pointers(const struct reader *reader)
{
    CXTargetInfo info = clang_getTranslationUnitTargetInfo(reader->unit);
    int bits = clang_TargetInfo_getPointerWidth(info);

    clang_TargetInfo_dispose(info);
    return bits == 8 * (int)target_pointer_size(reader->request->target);
}

static bool lacks_include(const char *errors)
{
    return errors && strstr(errors, "' file not found");
}

static const char *include_advice(struct reader *reader)
{
    const char *package = reader->request->target->tools.libc_package;

    return arena_printf(reader->arena,
                        "\nName the folder of a missing header with '-- -I FOLDER'.%s%s",
                        package ? " The target's C library headers are in the package " : "",
                        package ? package : "");
}

bool parse_unit(struct reader *reader, GError **error)
{
    const struct request *request = reader->request;
    const char *errors = parse_text(reader, request->text);

    /* Without the target's C library, clang's own <stdint.h> and its like still serve. */
    if (lacks_include(errors)) {
        reader->freestanding = true;
        errors = parse_text(reader, request->text);
    }
    if (errors)
        return fail(error, ERROR_INPUT, "%s is not valid %s for %s:%s%s", request->path,
                    request->is_cxx ? "C++" : "C", request->target->name, errors,
                    lacks_include(errors) ? include_advice(reader) : "");
    if (!has_target_pointers(reader))
        return fail(error, ERROR_INPUT,
                    "a flag after -- changes the size of a pointer on %s; use --target instead",
                    request->target->name);
    return true;
}

bool parse_with_probes(struct reader *reader)
{
    unsigned n_files;
    struct CXUnsavedFile *files = probes_write(reader, &n_files);

    if (!files || parse_files(reader, files, n_files))
        return false;
    probes_read(reader);
    return true;
}
