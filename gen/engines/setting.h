/* What a fuzz target explores. The fuzzers own the command line, so it comes from elsewhere. */
#ifndef ABIDE_GEN_ENGINES_SETTING_H
#define ABIDE_GEN_ENGINES_SETTING_H

#include "gen/mutate.h"

/* From ABIDE_FUZZ_TARGET and ABIDE_FUZZ_FEATURES. If either is wrong, says so and exits. */
struct domain domain_from_environment(void);

#endif
