/*
 * What abide and abide-import agree on.
 *
 *     abide-import TARGET PATH [--OPTION VALUE]... -- [FLAG]... < TEXT
 *     abide-import --database FOLDER
 *
 * PATH names the text and anchors its includes. The options are the members of struct
 * import_request. The answer, on standard output, is {"declarations": [...], "files": [...],
 * "errors_at": [...], "templates": N}, or {"commands": [...]}, or for bad input {"error": "..."}.
 */
#ifndef ABIDE_GEN_IMPORT_PROTOCOL_H
#define ABIDE_GEN_IMPORT_PROTOCOL_H

/* --varargs is read in the scope of the header, as the parameters of a function that follows it. */
#define VARARGS_FUNCTION "__abide_varargs"
#define VARARGS_FILE "--varargs"

enum { LIMIT_DECLARATIONS = 200000 }; /* of one file, and of a run on one target */

enum declaration_kind {
    DECLARED_FUNCTION,
    DECLARED_CALLBACK, /* a function type that a pointer leads to, or that a typedef names */
    DECLARED_CALL,     /* one whose signature no function's declaration gives */
    DECLARED_TYPE,     /* a record or an enum */
    DECLARED_TYPEDEF,  /* of any other type with a size. It is measured, but not counted. */
    DECLARED_TEXT,     /* what could not be read as any of them */
    DECLARED_KIND_COUNT
};

#endif
