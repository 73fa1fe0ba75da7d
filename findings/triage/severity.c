#include "findings/triage/severity.h"

#include "model/iso.h"

static bool fails_to_call_itself(const struct examination *examination)
{
    const struct batch *batch = examination->batch;

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; i < batch->bench->n_toolchains; i++)
            if (examination->affected & test->judgement.judged & PARTY(i) &&
                test->judgement.failed[i] & PARTY(i))
                return true;
    return false;
}

enum severity severity_of(const struct examination *examination)
{
    if (examination->fault->verdict == DISAGREEMENT)
        return SEVERITY_DISAGREEMENT;
    if (examination->fault->verdict != VIOLATION)
        return SEVERITY_CRASH;
    if (!signature_is_iso(examination->test->signature, ANY_EDITION))
        return SEVERITY_EXTENSION;
    return fails_to_call_itself(examination) ? SEVERITY_OWN_CODE : SEVERITY_ISO_C;
}
