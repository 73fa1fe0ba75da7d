#include "cli/header.h"

bool header_read(struct arena *arena, const struct options *options, const struct target *target,
                 struct imported_header *header, GError **error)
{
    static char *text; /* a run has one header */
    bool is_stdin = g_str_equal(options->header, "-");

    if (!text)
        text = import_read_text(is_stdin ? NULL : options->header, error);

    struct import_request request = {
        .target = target,
        .path = is_stdin ? "<stdin>" : options->header,
        .text = text,
        .functions = options->functions,
        .varargs = options->varargs,
        .flags = options->preprocessor_flags,
    };

    return text && import_header(arena, &request, header, error);
}
