/* case.json: a finding's whole signature and values, independent of the generator. */
#ifndef ABIDE_CAMPAIGN_CASE_H
#define ABIDE_CAMPAIGN_CASE_H

#include "campaign/finding.h"

/* `described` came from finding_describe(). */
json_t *case_to_json(const struct finding *finding, json_t *described);

#endif
