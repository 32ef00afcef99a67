/* The state of a check, which each kind of argument shares. */
#pragma once

#include "proof/certificate.h"
#include "rule/pile_classes.h"

/* What an accepted certificate still rests on. */
typedef enum {
    TRUSTS_NOTHING,
    TRUSTS_THEOREM, /* a named one, which none of the engines could prove for this rule */
    TRUSTS_METHOD,  /* a period too long to replay, of which only the first piles were checked */
} Trust;

/* Starts as (Check){context}. */
typedef struct {
    Context *context;
    const Certificate *accepted; /* NULL until the check has ended well */
    Trust trust;
    uint64_t replayed; /* how many piles, where it trusts the method */
} Check;

/* A status of its own, so that no code which goes on after an undecided attempt can pass over it. Only the
 * public functions turn it into TAKEAWAY_UNDECIDED. */
#define REJECTED ((Status)(TAKEAWAY_NO_MEMORY + 1))

#define REJECT(context, why, ...)                                                                    \
    (context_report(context, NO_OFFSET,                                                              \
                    "the checker rejects what the solver found, which is a fault in takeaway: " why, \
                    __VA_ARGS__),                                                                    \
     REJECTED)

/* A replay may take this many steps, of about a nanosecond. One that needs more only looks at the first
 * piles. */
enum { MOST_REPLAY_STEPS = 1 << 28, FIRST_PILES_STEPS = 1 << 20 };

/* An engine that is tried on a named theorem gets this many. */
enum { MOST_ENGINE_STEPS = 1 << 24 };

static inline void trust_method(Check *check, uint64_t replayed) {
    check->trust = TRUSTS_METHOD;
    check->replayed = replayed;
}
