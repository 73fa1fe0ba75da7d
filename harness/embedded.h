/* The guest's sources, built into the program by cmake/embed.cmake. */
#ifndef ABIDE_HARNESS_EMBEDDED_H
#define ABIDE_HARNESS_EMBEDDED_H

struct embedded_file {
    const char *path; /* in the source tree */
    const char *text;
};

/* Ends in an empty one. */
extern const struct embedded_file embedded_files[];

#endif
