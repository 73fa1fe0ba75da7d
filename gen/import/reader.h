/*
 * abide-import turns the declarations of a header or a source into signatures and types. It is a
 * program of its own, so that abide neither loads libclang nor dies with it. harness/import.c runs
 * it.
 */
#ifndef ABIDE_GEN_IMPORT_READER_H
#define ABIDE_GEN_IMPORT_READER_H

#include "base/json_values.h"
#include "base/texts.h"
#include "gen/import/protocol.h"
#include "oracle/target.h"

#include <clang-c/Index.h>

/* Where clang lacks __bf16, the word is a macro for this typedef of __fp16. */
#define BF16_STAND_IN "__abide_bf16"

/* The file that gives clang names for other types that only GCC has. See stand_ins.c. */
#define STAND_INS_FILE "/abide/stand_ins.h"

/* The class that is planted in another to learn its #pragma pack. */
#define PROBE_CLASS "__abide_probe"

/* harness/import.h says what each member means. The lists end in NULL. */
struct request {
    const struct target *target;
    const char *path, *folder, *text;
    bool is_preprocessed, is_source, is_measured, is_cxx;
    char **functions, **excluded, **flags;
};

/* A stretch of a file, in bytes. Text from a macro lies where the macro is used. */
struct span {
    CXFile file;
    unsigned start, end;
};

/* A dropped attribute or an error. It keeps the declarations of its statement from being read. */
struct flaw {
    struct span statement;
    const char *reason;
    bool is_error;
    bool is_met;               /* a declaration was refused for it */
    CXSourceLocation location; /* of an error */
};

struct reader {
    struct arena *arena;
    const struct request *request;
    CXIndex index;
    bool freestanding;
    bool lacks_bf16;
    const char *stand_ins; /* the text of STAND_INS_FILE, or NULL */
    struct probes *probes;
    struct files *files;
    struct CXUnsavedFile *overlays; /* included files whose text is not that on disk */
    unsigned n_overlays;

    /* These belong to one parse. */
    CXTranslationUnit unit;
    struct flaw *flaws;
    unsigned n_flaws;
    const char *varargs_error;
    GHashTable *records;         /* those already converted */
    GHashTable *delimiters;      /* for statement_at(): their offsets, by file */
    const struct type **empties; /* the empty classes so far, before they were told apart */
    unsigned n_empties;
    struct texts
        wanted; /* instances of templates that are passed, but that no line has needed yet */

    /* These belong to one value. */
    const char *problem; /* the first reason why it cannot be represented */
    unsigned depth;
    bool too_deep;
};

struct cursors {
    CXCursor *items;
    unsigned count;
};

struct place {
    const char *file;
    unsigned line, column;
};

/* cursors.c: libclang's answers as plain values. */

const char *take_string(struct reader *reader, CXString string);
const char *name_of(struct reader *reader, CXCursor cursor);
const char *spelling_of(struct reader *reader, CXType type);
/* A declaration as C, with its macros expanded and without its body. */
const char *print_declaration(struct reader *reader, CXCursor cursor, bool with_attributes);
struct cursors children_of(struct reader *reader, CXCursor cursor);
struct cursors fields_of(struct reader *reader, CXType record);
/* A class's base specifiers, or its member functions. A C record has neither. */
struct cursors parts_of(struct reader *reader, CXCursor class, bool are_bases);
bool prints_initialiser(struct reader *reader, CXCursor field);
unsigned count_children(struct reader *reader, CXCursor cursor, enum CXCursorKind kind);
struct span span_of(CXSourceRange range);
struct span point_of(CXSourceLocation location);
/* The text around a point, up to the nearest `;`, `{` or `}` on each side. */
struct span statement_at(struct reader *reader, struct span point);
struct place place_of(struct reader *reader, CXSourceLocation location);
/* As the record behind va_list is. */
bool is_built_in(CXCursor declaration);
bool has_prototype(CXType function);
/* Forgets the problem of the last value. */
void begin_value(struct reader *reader);
/* Records the problem with the place of `where`, unless there is one already. */
void refuse(struct reader *reader, CXCursor where, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* scopes.c */

bool is_class(CXCursor cursor); /* or a struct or union of C */
bool is_function(CXCursor cursor);
bool is_template(CXCursor cursor);
bool is_namespace(CXCursor cursor); /* or the braces of extern "C" */
/* Those of the text, in order, and in C++ also those inside its namespaces and classes. */
struct cursors all_declarations(struct reader *reader);
/* "geometry::Shape::area", and in C just the name. */
const char *qualified_name(struct reader *reader, CXCursor cursor);
/* What tells a function from others of its name. Empty in C. */
const char *overload_of(struct reader *reader, CXCursor function);
/* These are for C++. The first gives "std::pair<int, float>". */
const char *full_spelling(struct reader *reader, CXType type);
bool class_has_tag(CXCursor definition);
/* What names a class or an enum at the end of the text, or NULL if nothing does. */
const char *class_spelling(struct reader *reader, CXCursor definition);

/* classes.c */

bool is_instantiated(struct reader *reader, CXCursor class);
CXCursor written_class(struct reader *reader, CXCursor class);
/* Those that the class declares itself. */
struct cursors methods_of(struct reader *reader, CXCursor class);
/* `record` is the class as C would read it. This adds the rest. */
const struct type *complete_class(struct reader *reader, CXCursor definition, struct type record);

/* parse.c */

bool parse_unit(struct reader *reader, GError **error);
/* Parses once more, with the probes that were asked for. False if that brought nothing. */
bool parse_with_probes(struct reader *reader);
void parse_forget(struct reader *reader);

/* probes.c: numbers that libclang does not report, and that a second parse brings out. */

void probes_open(struct reader *reader);
void probes_close(struct reader *reader);
/* Each returns false until a parse with the probes has given the answer. */
bool probe_alignment(struct reader *reader, const char *attribute, unsigned *align);
bool probe_pack(struct reader *reader, CXCursor record, unsigned *pack);
/* The files with their probes, or NULL if none was asked for. */
struct CXUnsavedFile *probes_write(struct reader *reader, unsigned *n_files);
/* The request's text, and after it lines that need each of the reader's `wanted`. */
const char *probes_instantiate(struct reader *reader);
/* Notes an error of that parse. False if it cannot be put down to one probe. */
bool probes_excuse(struct reader *reader, CXDiagnostic error);
void probes_read(struct reader *reader);
/* Where a place of the main file lies in the request's text, which has no probes. */
unsigned offset_in_text(const struct reader *reader, CXSourceLocation location);

/* files.c: which of the included files are the library's own. */

struct included {
    const char *name;
    const struct included *includer; /* the first; NULL for the main file */
    bool is_system, is_own;
};

/* After the first parse. */
void files_open(struct reader *reader);
void files_close(struct reader *reader);
const struct included *file_at(struct reader *reader, CXSourceLocation location);
/* Also takes the files that the library's own include. False if there are no more. */
bool files_widen(struct reader *reader);
/* The library's own, each as an absolute path. */
json_t *files_to_json(const struct reader *reader);
/* The name as the user would write it. */
const char *file_as_shown(const struct reader *reader, const char *name);

/* attributes.c */

struct attributes {
    bool packed;
    unsigned align;
    bool by_alignas;
};

/* Of a record or a member. Refuses those that the model has no word for. */
struct attributes read_attributes(struct reader *reader, CXCursor cursor);
bool has_attribute(struct reader *reader, CXCursor cursor, const char *name);
/* Refuses a declaration with a flaw, or an attribute that changes a call as the model cannot. */
void check_attributes(struct reader *reader, CXCursor cursor);
/* Notes a warning that clang has dropped an attribute. */
void note_ignored_attribute(struct reader *reader, CXDiagnostic warning);
void note_error(struct reader *reader, CXSourceLocation location, const char *message);

/* types.c. After a refusal they return a stand-in, so that one walk asks for every probe. */

/* Steps from a typedef's name to what it names. False if `type` is no such name. */
bool step_through_typedef(CXType *type, CXCursor *declaration);
const struct type *read_type(struct reader *reader, CXType type, CXCursor user);
/* The same, but arrays and functions decay to pointers. */
const struct type *read_parameter_type(struct reader *reader, CXType type, CXCursor user);

/* standard_types.c */
standard_type_set read_standard_types(struct reader *reader, CXType function);

/* signatures.c */

/* A function type, as it is declared or called in one place. */
struct callee {
    CXType type;
    CXCursor owner;            /* the declaration or the call */
    struct cursors parameters; /* one for each, or none if they are not declared here */
    bool has_this, is_called;
    struct cursors arguments; /* of that call, beyond the parameters */
};

struct written_value {
    struct param param;
    CXType type;
    const char *name, *declaration; /* or NULL */
};

struct written_values {
    struct written_value *items;
    unsigned count;
};

struct callee callee_of_function(struct reader *reader, CXCursor function);
/* `list` is the declaration of VARARGS_FUNCTION. */
bool read_varargs(struct reader *reader, CXCursor list, struct written_values *values,
                  GError **error);
/* These add to an item of the answer, or else leave a problem in the reader. */
void describe_signature(struct reader *reader, json_t *item, const struct callee *callee,
                        struct written_values varargs);
void describe_type(struct reader *reader, json_t *item, CXType type, CXCursor owner);

/* reach.c: the declarations of the answer, and all that their types lead to. */

struct interface {
    struct reader *reader;
    struct written_values varargs;
    json_t *items;
    GHashTable *places; /* of the items, by a key that tells them apart */
    struct pending *pending;
    unsigned n_pending;
};

void interface_add_function(struct interface *interface, CXCursor first, CXCursor latest);
void interface_add_call(struct interface *interface, const char *name, struct callee callee);
/* The types and callbacks of a typedef, a record, an enum or a variable. */
void interface_add_types(struct interface *interface, CXCursor declaration);
/* Reads each item that has been added, and what it leads to. */
void interface_complete(struct interface *interface);
/* For what is no declaration, since libclang could not read it. */
void interface_add_error(struct interface *interface, const struct flaw *flaw);

/* bodies.c: the functions that a source defines, and the calls that it makes. */
void add_definitions(struct interface *interface, struct cursors declarations);

/* selection.c */

/* Whether --function asks for this name, or is not given. */
bool is_selected(const struct request *request, const char *name, bool is_own);
json_t *read_interface(struct reader *reader, GError **error);

/* database.c */
json_t *read_database(const char *folder, GError **error);

/* ---- stand_ins.c */

/* If a diagnostic names such a type, adds an overlay that makes up for it. */
void stand_in_for_type_in(struct reader *reader, const char *message);
/* NULL unless the typedef is a stand-in. */
const struct type *type_stood_for(const char *typedef_name);
/* A spelling, with the names of the types in place of their stand-ins. */
json_t *as_written(const char *spelling);

#endif
