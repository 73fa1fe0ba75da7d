/*
 * libclang evaluates neither aligned(EXPRESSION) nor #pragma pack. So a second parse appends an
 * object with each such attribute, and plants in each packed record a struct whose alignment is
 * the pragma's value. No line moves, and no type changes.
 */
#include "gen/import/reader.h"

#include <string.h>

#define PROBE_FILE "<probes>"
#define INSTANCES_FILE "<instances>"
#define ALIGN_PROBE "__abide_align_"
#define PACK_PROBE "__abide_pack"

/* Above any #pragma pack, so that the probe keeps it only where none is in force. */
#define UNPACKED 32

/*
 * In Microsoft's layout, _Alignas overrides packing. The probe there is a vector, whose own
 * alignment is that of the largest #pragma pack.
 */
static void append_pack_probe(const struct reader *reader, GString *text)
{
    g_string_append_printf(text,
                           reader->request->is_cxx
                               ? "struct " PROBE_CLASS " { %s char " PACK_PROBE "; };"
                               : "_Static_assert(sizeof(struct { %s char " PACK_PROBE
                                 "; }), \"\");",
                           reader->request->target->model->microsoft_bitfields
                               ? "__attribute__((vector_size(16)))"
                               : "_Alignas(" G_STRINGIFY(UNPACKED) ")");
}

struct alignment_probe {
    const char *attribute;
    unsigned value; /* 0 until it is known */
    bool failed;
};

struct probed_file {
    const char *name;
    const char *text;
    size_t size;
    bool *has_brace; /* for each byte: a probe goes after it */
};

struct probes {
    struct alignment_probe *alignments;
    unsigned n_alignments;
    struct probed_file *files;
    unsigned n_files;
    bool written;
    GArray *insertions; /* the offset of each pack probe in the main file, as it was written */
    unsigned insertion_size;
};

void probes_open(struct reader *reader)
{
    reader->probes = ARENA_NEW(reader->arena, struct probes, 1);
    reader->probes->insertions = g_array_new(false, false, sizeof(unsigned));
}

void probes_close(struct reader *reader)
{
    g_array_unref(reader->probes->insertions);
}

unsigned offset_in_text(const struct reader *reader, CXSourceLocation location)
{
    const GArray *insertions = reader->probes->insertions;
    unsigned offset = point_of(location).start, count = 0;

    while (count < insertions->len && g_array_index(insertions, unsigned, count) < offset)
        count++;
    return offset - count * reader->probes->insertion_size;
}

bool probe_alignment(struct reader *reader, const char *attribute, unsigned *align)
{
    struct probes *probes = reader->probes;

    for (unsigned i = 0; i < probes->n_alignments; i++)
        if (g_str_equal(probes->alignments[i].attribute, attribute)) {
            *align = probes->alignments[i].value;
            return *align && !probes->alignments[i].failed;
        }
    ARENA_PUSH(reader->arena, probes->alignments, probes->n_alignments)->attribute = attribute;
    return false;
}

static struct probed_file *probed_file(struct reader *reader, CXFile file)
{
    struct probes *probes = reader->probes;
    const char *name = take_string(reader, clang_getFileName(file));

    if (clang_File_isEqual(file, clang_getFile(reader->unit, reader->request->path)))
        name = reader->request->path;
    for (unsigned i = 0; i < probes->n_files; i++)
        if (g_str_equal(probes->files[i].name, name))
            return &probes->files[i];

    struct probed_file *added = ARENA_PUSH(reader->arena, probes->files, probes->n_files);
    const char *text = clang_getFileContents(reader->unit, file, &added->size);

    added->name = name;
    added->text = arena_copy(reader->arena, text, added->size);
    added->has_brace = ARENA_NEW(reader->arena, bool, added->size);
    return added;
}

/* Marks the `{` that follows the place where a token is written, which may be in a macro. */
static bool mark_brace_after(struct reader *reader, CXSourceLocation location)
{
    CXToken *tokens;
    unsigned n_tokens;
    size_t size = 0;

    clang_tokenize(reader->unit, clang_getRange(location, location), &tokens, &n_tokens);
    if (!n_tokens)
        return false;

    struct span written = point_of(clang_getTokenLocation(reader->unit, tokens[0]));
    struct span head = statement_at(reader, written);
    const char *text = clang_getFileContents(reader->unit, written.file, &size);

    clang_disposeTokens(reader->unit, tokens, n_tokens);
    if (!text || head.end >= size || text[head.end] != '{')
        return false;
    probed_file(reader, written.file)->has_brace[head.end] = true;
    return true;
}

bool probe_pack(struct reader *reader, CXCursor record, unsigned *pack)
{
    struct cursors children = children_of(reader, record);

    for (unsigned i = 0; i < children.count; i++) {
        if (children.items[i].kind != CXCursor_StructDecl)
            continue;

        CXType type = clang_getCursorType(children.items[i]);
        struct cursors fields = fields_of(reader, type);

        if (fields.count && g_str_equal(name_of(reader, fields.items[0]), PACK_PROBE)) {
            *pack = (unsigned)clang_Type_getAlignOf(type) % UNPACKED;
            return true;
        }
    }
    if (!reader->probes->written && !mark_brace_after(reader, clang_getCursorLocation(record)))
        mark_brace_after(reader, clang_getRangeStart(clang_getCursorExtent(record)));
    return false;
}

static void append_alignment_probes(const struct probes *probes, GString *text)
{
    g_string_append(text, "\n\n#if !__INCLUDE_LEVEL__\n#line 1 \"" PROBE_FILE "\"\n");
    for (unsigned i = 0; i < probes->n_alignments; i++)
        g_string_append_printf(text,
                               "%s extern char __abide_object_%u; "
                               "enum { " ALIGN_PROBE "%u = __alignof__(__abide_object_%u) };\n",
                               probes->alignments[i].attribute, i, i, i);
    g_string_append(text, "#endif\n");
}

struct CXUnsavedFile *probes_write(struct reader *reader, unsigned *n_files)
{
    struct probes *probes = reader->probes;

    if (!probes->n_alignments && !probes->n_files)
        return NULL;

    const char *main_name =
        probed_file(reader, clang_getFile(reader->unit, reader->request->path))->name;
    struct CXUnsavedFile *files = ARENA_NEW(reader->arena, struct CXUnsavedFile, probes->n_files);

    for (unsigned i = 0; i < probes->n_files; i++) {
        const struct probed_file *file = &probes->files[i];
        g_autoptr(GString) text = g_string_new(NULL);

        for (size_t at = 0; at < file->size; at++) {
            g_string_append_c(text, file->text[at]);
            if (!file->has_brace[at])
                continue;

            unsigned start = (unsigned)text->len;

            append_pack_probe(reader, text);
            probes->insertion_size = (unsigned)text->len - start;
            if (file->name == main_name)
                g_array_append_val(probes->insertions, start);
        }
        if (file->name == main_name)
            append_alignment_probes(probes, text);
        files[i] = (struct CXUnsavedFile){
            file->name, arena_copy(reader->arena, text->str, text->len), text->len};
    }
    *n_files = probes->n_files;
    probes->written = true;
    return files;
}

const char *probes_instantiate(struct reader *reader)
{
    return arena_printf(
        reader->arena,
        "%s\n\n#if !__INCLUDE_LEVEL__\n#line 1 \"" INSTANCES_FILE "\"\n"
        "static_assert(sizeof(%s), \"\");\n#endif\n",
        reader->request->text,
        texts_join(reader->arena, reader->wanted, "), \"\");\nstatic_assert(sizeof("));
}

bool probes_excuse(struct reader *reader, CXDiagnostic error)
{
    CXString file;
    unsigned line;

    clang_getPresumedLocation(clang_getDiagnosticLocation(error), &file, &line, NULL);

    const char *name = take_string(reader, file);

    /* That instance stays incomplete, and is refused where it is used. */
    if (g_str_equal(name, INSTANCES_FILE))
        return true;
    if (!g_str_equal(name, PROBE_FILE) || line > reader->probes->n_alignments)
        return false;
    reader->probes->alignments[line - 1].failed = true;
    return true;
}

void probes_read(struct reader *reader)
{
    struct cursors declarations = children_of(reader, clang_getTranslationUnitCursor(reader->unit));

    for (unsigned i = 0; i < declarations.count; i++) {
        if (declarations.items[i].kind != CXCursor_EnumDecl)
            continue;

        struct cursors constants = children_of(reader, declarations.items[i]);
        const char *name = constants.count ? name_of(reader, constants.items[0]) : "";

        if (!g_str_has_prefix(name, ALIGN_PROBE))
            continue;

        uint64_t index = g_ascii_strtoull(name + strlen(ALIGN_PROBE), NULL, 10);

        if (index < reader->probes->n_alignments)
            reader->probes->alignments[index].value =
                (unsigned)clang_getEnumConstantDeclUnsignedValue(constants.items[0]);
    }
}
