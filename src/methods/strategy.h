/* A pile strategy: one way to know the values of single piles, and the moves between them. */
#pragma once

#include "analysis/history.h"
#include "analysis/moves_at.h"
#include "base/budget.h"
#include "digits/stream.h"
#include "games/theorems.h"
#include "methods/sequence.h"
#include "proof/certificate.h"

typedef struct PileStrategy PileStrategy;

typedef enum { EFFORT_NONE, EFFORT_BRIEF, EFFORT_FULL } Effort;

/* What the answers come from. */
typedef enum {
    BASIS_CLOSED_FORM,
    BASIS_PERIOD,
    BASIS_TABLE,
    BASIS_SEARCH, /* of a game tree */
    BASIS_AUTOMATON,
    BASIS_FEW_LOSSES,
    BASIS_RUNS,
    BASIS_RECURRENCE,
    BASIS_SPARSE,
    BASIS_FORMULA, /* that a search found */
} Basis;

/* A sum is said to rest on the method that reaches least far. */
static inline Basis plainer_basis(Basis one, Basis other) {
    static const uint8_t plainness[] = {
        [BASIS_CLOSED_FORM] = 0, [BASIS_RECURRENCE] = 0, [BASIS_PERIOD] = 1, [BASIS_FEW_LOSSES] = 1,
        [BASIS_AUTOMATON] = 2,   [BASIS_RUNS] = 3,       [BASIS_TABLE] = 3,  [BASIS_SPARSE] = 4,
        [BASIS_SEARCH] = 4,      [BASIS_FORMULA] = 1};
    return plainness[other] > plainness[one] ? other : one;
}

/* Sets of conventions. */
enum { IN_NORMAL_PLAY = 1 << CONVENTION_NORMAL, IN_MISERE_PLAY = 1 << CONVENTION_MISERE };

/* A pile's nim-value; where only outcomes are asked for, any positive number for a win. */
typedef Status PileValue(PileStrategy *self, mpz_srcptr pile, mpz_ptr value);

/* Members marked "optional" may be NULL. Outputs never alias inputs. */
typedef struct {
    const char *name;
    /* It is offered no other rule or question. */
    unsigned shapes, conventions;
    Basis basis;       /* at first */
    size_t state_size; /* so many zeroed bytes are at the strategy's `state` while it is open */
    /* Optional: prepares, with no long work. It may clear `applies`. */
    Status (*open)(PileStrategy *self, bool *applies);
    /* Optional: frees what the state holds, even after a failed open. */
    void (*close)(PileStrategy *self);
    PileValue *value;
    /* Raises `move` to the first legal move, itself or later, that leaves `target`. */
    Status (*next_move)(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);
    /* For a rule with history: the same two in mid-game, where the target is a loss. */
    Status (*value_after)(PileStrategy *self, History history, mpz_srcptr pile, mpz_ptr value);
    Status (*next_move_after)(PileStrategy *self, History history, mpz_srcptr pile, Move *move, bool *found);
    /* How many piles below `end` lose. Optional for a far method. */
    Status (*count_losing)(PileStrategy *self, mpz_srcptr end, mpz_ptr count);
    /* Optional: all piles up to `last` will be asked for. Undecided at once if that is hopeless. */
    Status (*expect)(PileStrategy *self, mpz_srcptr last);
    /* Optional: fills in an empty certificate, searching as hard as the budget allows. Finding nothing is no
     * failure, but running out of budget is. It may leave the pattern's values and a short formula to its
     * caller. */
    Status (*certify)(PileStrategy *self, Certificate *certificate);
    /* Optional: leaves the modulus 0 if it knows of no cycle. */
    Status (*cycle)(PileStrategy *self, Effort effort, Cycle *cycle);
    /* Optional: leaves `*classes` NULL if it finds none. They last as long as the strategy is open. */
    Status (*classify)(PileStrategy *self, const DigitClasses **classes);

    /* The rest is for stages.c. A table that guesses its period has the first two: whether the pile needs no
       more work; and to look for a period that covers the pile, where that is quick. */
    bool (*knows)(const PileStrategy *self, mpz_srcptr pile);
    Status (*guess)(PileStrategy *self, mpz_srcptr pile);
    /* A far method is asked about piles past a table, and may give up. If it has a `search`, that must
       succeed before anything is asked of it, and gets `most_steps`. Otherwise each question gets so many. */
    Status (*search)(PileStrategy *self);
    uint64_t most_steps;
    bool (*is_quick)(const PileStrategy *self); /* optional: whether it outruns any table under this rule */
    bool sees_past_tables;   /* so a period that breaks far out doesn't mislead its guesses */
    bool explains_giving_up; /* its reason is worth telling the user */
} PileMethod;

/* The numbers of walk_moves, which are kept so that a move allocates nothing. */
typedef struct {
    mpz_t first, last; /* a range of amounts */
    mpz_t left, value;
} MoveWalk;

typedef enum { SEARCH_PENDING, SEARCH_SUCCEEDED, SEARCH_FAILED } SearchState;

struct PileStrategy {
    const PileMethod *method; /* NULL until one is chosen */
    Context *context;
    const Rule *rule;
    Question question;
    Basis basis;
    SearchState search;
    Sequence sequence;    /* of a method that stores values from pile 0 on */
    PileStrategy *inner;  /* one that it works from, and owns; or NULL */
    PileStrategy *source; /* one whose answers it passes on; or NULL */
    ClosedForm form;      /* of that method */
    MoveWalk walk;
    void *state;
};

void strategy_init(Context *context, PileStrategy *self);
void strategy_free(PileStrategy *self);

/* Drops the method, and keeps the storage. */
void strategy_close(PileStrategy *self);

/* It leaves `method` NULL if the method doesn't apply. */
Status strategy_open(PileStrategy *self, const PileMethod *method, const Rule *rule, Question question);

/* Gives it an `inner` strategy with no method, unless it has one. That closes whenever it does. */
Status strategy_add_inner(PileStrategy *self);

static inline Status gives_up(const PileStrategy *self) {
    return UNDECIDED(self->context, "the method '%s' gave up", self->method->name);
}

/* Runs a search unless it has ended; undecided if it has failed. It looks past the piles that were asked
 * about, so a fault that it meets in the rule, such as a division by zero, only makes it fail. */
Status search_once(PileStrategy *self, SearchState *state, Status (*search)(PileStrategy *self),
                   uint64_t steps);

/* The same for the method's own search, if it has one. */
static inline Status strategy_search(PileStrategy *self) {
    const PileMethod *const method = self->method;
    return method->search ? search_once(self, &self->search, method->search, method->most_steps) : OK;
}

/* A ValueAt. */
Status strategy_value(void *strategy, mpz_srcptr pile, mpz_ptr value);

Status strategy_expect(PileStrategy *self, mpz_srcptr last);
Status strategy_cycle(PileStrategy *self, Effort effort, Cycle *cycle);

static inline Basis strategy_basis(const PileStrategy *self) {
    return self->source ? strategy_basis(self->source) : self->basis;
}

/* Whether it has a pattern that goes past any table. */
static inline bool strategy_has_theorem(const PileStrategy *self) {
    const Basis basis = strategy_basis(self);
    return basis == BASIS_CLOSED_FORM || basis == BASIS_PERIOD || basis == BASIS_AUTOMATON ||
           basis == BASIS_FEW_LOSSES || basis == BASIS_FORMULA;
}

/* Whether it counts losing piles without going through them. */
static inline bool strategy_counts_quickly(const PileStrategy *self) {
    return strategy_has_theorem(self) || strategy_basis(self) == BASIS_RUNS;
}

/* A `count_losing` that asks for each pile. */
Status count_one_by_one(PileStrategy *self, mpz_srcptr end, mpz_ptr count);

/* A `value` and a `next_move`, from the two in mid-game. */
Status value_at_opening(PileStrategy *self, mpz_srcptr pile, mpz_ptr value);
Status next_move_at_opening(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);

/* Lowers `pile` to the last one with the value, if there is one. */
typedef Status LastWithValue(PileStrategy *self, mpz_srcptr target, mpz_ptr pile, bool *found);

/* For a `next_move` over a constant set, which it goes through in order. With `last_with_value`, which may be
 * NULL, each range of moves takes one step. After `most_runs` steps, or at an amount that may or may not be a
 * move, it stops with `*finished` false and `move` at the next one. */
Status walk_moves(PileStrategy *self, LastWithValue *last_with_value, mpz_srcptr pile, mpz_srcptr target,
                  uint64_t most_runs, Move *move, bool *found, bool *finished);

/* For a `next_move` under any subtraction game: lists the pile's moves, and is undecided if they are more
 * than `most`. */
Status walk_listed_moves(PileStrategy *self, MoveList *list, PileValue *value_of, mpz_srcptr pile,
                         mpz_srcptr target, uint64_t most, Move *move, bool *found);
