/*
 * Recognises the catalog's causes in a run's findings. A corpus's known.yaml says what each of its
 * cases did, and the catalog says to which cause it belongs.
 */
#ifndef ABIDE_FINDINGS_STORE_RECOGNITION_H
#define ABIDE_FINDINGS_STORE_RECOGNITION_H

#include "findings/triage/examination.h"

/* The known.yaml of one of corpora_of(). Parsed at the first call, from any thread, and never
 * freed. */
struct findings catalog_records(const char *corpus);

/* If the finding matches an entry, it gets that as its `catalog`, and its name as its cause. */
void catalog_mark(const struct examination *examination, struct finding *finding);

#endif
