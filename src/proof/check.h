/* The state of a check, which each kind of argument shares. */
#pragma once

#include "proof/certificate.h"

/* What an accepted certificate still rests on. */
typedef enum {
    TRUSTS_NOTHING,
    TRUSTS_THEOREM, /* a closed form that is too large to check pile by pile */
    TRUSTS_METHOD,  /* a period too long to replay, of which only the first piles were checked */
} Trust;

/* Starts as (Check){context}. */
typedef struct {
    Context *context;
    Trust trust;
    uint64_t replayed; /* how many piles, where it trusts the method */
    bool is_rejected;
} Check;

/* A rejection is undecided, like running out of time, but `is_rejected` tells them apart. */
#define REJECT(check, why, ...)                                                                 \
    ((check)->is_rejected = true,                                                               \
     UNDECIDED((check)->context,                                                                \
               "the checker rejects what the solver found, which is a fault in takeaway: " why, \
               __VA_ARGS__))

/* A replay may take this many steps, of about a nanosecond. One that needs more only looks at the first
 * piles. */
enum { MOST_REPLAY_STEPS = 1 << 28, FIRST_PILES_STEPS = 1 << 20 };

static inline void trust_method(Check *check, uint64_t replayed) {
    check->trust = TRUSTS_METHOD;
    check->replayed = replayed;
}
