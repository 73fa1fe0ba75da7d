/* Tells which signatures are worth compiling, given those that have been. */
#ifndef ABIDE_GEN_GUIDE_H
#define ABIDE_GEN_GUIDE_H

#include "gen/coverage.h"

/*
 * A view is a part of a feature (see coverage.h): its route alone, its route and state, its route
 * and shape, or all three. The coarsest view has only its rare traits and its spot, so that each
 * kind of rare type soon meets each spot. Another has only its nesting and its position, so that
 * each rare construct soon holds each other one.
 */
enum view { VIEW_ROUTE, VIEW_STATE, VIEW_SHAPE, VIEW_WHOLE, VIEW_SPOT, VIEW_NESTING, VIEW_COUNT };

uint64_t feature_view(const struct feature *feature, enum view view);
/* Whether it takes no more than about two rare traits. */
bool feature_is_simple(const struct feature *feature);

/* Counts how often each view has been tested, in a table of a fixed size. */
struct guide;

/* The caller frees it. */
struct guide *guide_new(void);

/* What the signature would add, for its cost. Whole numbers, so that all hosts choose alike. */
uint64_t guide_worth(struct guide *guide, const struct survey *survey);
void guide_record(struct guide *guide, const struct survey *survey);

#endif
