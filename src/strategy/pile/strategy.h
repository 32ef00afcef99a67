/* A pile strategy: one way to know the values of single piles, and the moves between them. */
#pragma once

#include "base/text.h"
#include "game/rule.h"

typedef struct PileStrategy PileStrategy;

/* What is proved for all piles, or for all up to `limit`. */
typedef struct {
    bool has_trend;
    mpz_t preperiod, period,
        rise;              /* value(n + period) = value(n) + rise from the preperiod on; both are least */
    mpz_t limit;           /* endless, or the pile at which the trend is no longer known to hold */
    const char *aperiodic; /* why there is no period, if that is proved */
} Facts;

/* Piles from `floor` on that agree mod `modulus` have the same value, and the same first move to each value.
 */
typedef struct {
    mpz_t floor, modulus; /* a modulus of 0: no such cycle is known */
} Cycle;

typedef enum { EFFORT_NONE, EFFORT_BRIEF, EFFORT_FULL } Effort;

typedef enum {
    BASIS_CLOSED_FORM,
    BASIS_PERIOD,
    BASIS_TABLE,
    BASIS_SEARCH,
    BASIS_OF_PILES, /* for a position: that of its pile strategy */
} Basis;

/* Members marked "optional" may be NULL. Outputs never alias inputs. */
typedef struct {
    const char *name;

    /* Whether the method can serve the strategy's rule and sense. It does no long work. */
    Status (*open)(PileStrategy *self, bool *applies);
    /* Optional: frees `state`, even after a failed open. */
    void (*close)(PileStrategy *self);

    Status (*value)(PileStrategy *self, mpz_srcptr pile, mpz_ptr value);

    /* Raises `move` to the first legal move, itself or later, that leaves `target`. */
    Status (*next_move)(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);

    /* For walk_moves, where moves come in ranges: lowers `pile` to the last one with the value, not below
     * `least`. */
    Status (*last_with_value)(PileStrategy *self, mpz_srcptr least, mpz_srcptr target, mpz_ptr pile,
                              bool *found);

    /* How many piles below `end` lose. */
    Status (*count_losing)(PileStrategy *self, mpz_srcptr end, mpz_ptr count);

    /* Optional: all piles up to `last` will be asked for. Undecided at once if that is hopeless. */
    Status (*expect)(PileStrategy *self, mpz_srcptr last);

    /* Searches as hard as the budget allows. Finding nothing is no failure, but running out of budget is. */
    Status (*prove)(PileStrategy *self, Sense sense, Facts *facts);

    /* Optional: without it, the cycle is `modulus` from `modulus` on. */
    Status (*cycle)(PileStrategy *self, Effort effort, Cycle *cycle);

    /* Optional: a formula, in the variable `n`: the nim-value, or the condition for losing. */
    void (*formula)(const PileStrategy *self, Sense sense, const char *n, Text *text);

    /* How the values are known: in a sentence, or `in_full` as an argument. */
    void (*explain)(const PileStrategy *self, Sense sense, bool in_full, Text *text);

    /* Optional: without it, a closed form. */
    Basis (*basis)(const PileStrategy *self);
} PileMethod;

struct PileStrategy {
    const PileMethod *method; /* NULL until one is chosen */
    Context *context;
    const Rule *rule;
    Sense sense;
    bool has_values; /* nim-values, even if only outcomes were asked for; either way 0 is losing */

    /* A closed form's constants, which lie in the rule, and its period if it has one. */
    mpz_srcptr a, b;
    mpz_t modulus;
    mpz_t scratch[4]; /* for walk_moves alone */

    void *state; /* of any other method */
};

/* The methods, in the order in which they are tried. */
extern const PileMethod *const pile_methods[];
extern const size_t pile_method_count;

void strategy_init(Context *context, PileStrategy *self);
void strategy_free(PileStrategy *self);

/* Drops the method, and keeps the storage. */
void strategy_close(PileStrategy *self);

/* Each leaves `method` NULL if it doesn't apply. */
Status strategy_open(PileStrategy *self, const PileMethod *method, const Rule *rule, Sense sense);
Status strategy_choose(PileStrategy *self, const Rule *rule, Sense sense);

Status strategy_expect(PileStrategy *self, mpz_srcptr last);
Status strategy_cycle(PileStrategy *self, Effort effort, Cycle *cycle);
Basis strategy_basis(const PileStrategy *self);

/* The shortest formula known, as for a method's `formula`: its own, or one fitted to a short period. It
 * writes nothing if there is none. It may search as `prove` does, so call that first. */
void strategy_formula(PileStrategy *self, Sense sense, const char *n, Text *text);

void facts_init(Facts *facts);
void facts_clear(Facts *facts);
void facts_set_period(Facts *facts, mpz_srcptr preperiod, mpz_srcptr period);

#define FACTS(name)                                   \
    __attribute__((cleanup(facts_clear))) Facts name; \
    facts_init(&name)

/* Whether it has answers past any table. */
static inline bool strategy_has_theorem(const PileStrategy *self) {
    return strategy_basis(self) <= BASIS_PERIOD;
}

static inline bool facts_are_periodic(const Facts *facts) {
    return facts->has_trend && mpz_sgn(facts->rise) == 0 && is_endless(facts->limit);
}

/* A `next_move` for constant move sets, which takes each range of moves in one step. */
Status walk_moves(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);

/* The same, but after `most_runs` ranges, or at an amount that may or may not be a move, it stops with
 * `*finished` false and `move` at the next one. */
Status walk_some_moves(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, uint64_t most_runs, Move *move,
                       bool *found, bool *finished);

extern const PileMethod ferguson_method, range_method, endless_range_method, pair_method, one_two_k_method,
    powers_method, halves_method, proper_divisors_method, lasker_method, scaled_method, bounded_method,
    octal_method, table_method;
