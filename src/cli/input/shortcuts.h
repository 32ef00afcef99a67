/* What the rule, the layout and the texts let the bulk reader leave out. */
#pragma once

#include "cli/answerer.h"

typedef struct {
    bool has_parameters;      /* each case gives the rule its own */
    bool reads_outer_fields;  /* what is known of one group of cases doesn't hold for the next */
    bool copies_answers;      /* equal cases have equal answers, but for their numbers */
    bool copying_needs_cycle; /* JSON names the method, which may change until there is one */
    bool shares_cycle;        /* piles may be replaced by their stand-ins, under one cycle for all cases */
    bool keeps_cycles;        /* they may be under a cycle for the case's own parameters */
    takeaway_listing subject; /* of either kind of cycle */
} Shortcuts;

Shortcuts shortcuts_for(const Answerer *answerer);

/* The cycle that serves all cases. Lines are taken for single piles until a fair share of them are sums. */
typedef struct {
    bool is_wanted;
    takeaway_listing subject;
    takeaway_cycle *cycle;  /* NULL until one is known */
    uint64_t further_piles; /* of each line after its first, as the caller counts them */
    bool has_sums;
} CommonCycle;

static inline CommonCycle common_cycle_for(const Shortcuts *shortcuts) {
    return (CommonCycle){shortcuts->shares_cycle, .subject = shortcuts->subject};
}

/* NULL if there is none yet. It may drop the one that it gave before. `searches` is as in
 * takeaway_cycle_new(). */
const takeaway_cycle *common_cycle_find(CommonCycle *common, const Answerer *answerer, bool searches);

void common_cycle_drop(CommonCycle *common);
