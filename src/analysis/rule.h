/* A rule whose parameters have values. */
#pragma once

#include "analysis/moves.h"
#include "analysis/shape.h"
#include "rule/arrows/forms.h"
#include "rule/pile_classes.h"
#include "rule/question.h"

typedef struct {
    const Expr *condition; /* NULL where it always holds */
    MoveSet moves;
} Clause;

typedef struct Rule Rule;
typedef struct RuleWithHistory RuleWithHistory;
typedef struct RuleWithArrows RuleWithArrows;

struct Rule {
    const Syntax *syntax;  /* where an arrow rule says what a plain one does, that plain one */
    const Syntax *written; /* as it was parsed */
    const Integers *arguments;
    mpz_srcptr unit; /* as in a Definition */
    Shape shape;
    Clause *clauses; /* of a subtraction game, whose last clause always holds */
    size_t clause_count, clauses_initialised;
    TreeStore store;          /* its index is of the clauses, where they are many */
    RuleWithHistory *history; /* NULL without `last` or `turn` */
    RuleWithArrows *arrows;   /* NULL unless it is written with them */
    bool may_add;
};

struct RuleWithArrows {
    Syntax plain;
    TreeStore store;   /* of that */
    MoveForms **forms; /* for each number of piles that has been met; it is only a cache */
    size_t form_count;
};

struct RuleWithHistory {
    GreedyShape greedy;
    mpz_t factor;
    mpz_t limit; /* of a greedy rule's move; it is only scratch */
    /* The subtraction game that the last and the turn in `arguments` make. It is only a cache. */
    Syntax syntax;
    Integers arguments[ARGUMENT_COUNT]; /* all but those two are borrowed */
    Rule in_force;
    bool is_in_force;
    bool has_opening; /* once that has been seen */
};

/* A move in one pile. `split` is the smaller part, or 0. */
typedef struct {
    mpz_t take, split;
} Move;

static inline void move_init(Move *move) {
    mpz_init(move->take);
    mpz_init(move->split);
}

static inline void move_clear(Move *move) {
    mpz_clear(move->take);
    mpz_clear(move->split);
}

/* Makes it the one that comes before all legal moves. */
static inline void move_rewind(Move *move) {
    assign_word(move->take, 0);
    assign_word(move->split, 0);
}

#define MOVE(name)                                  \
    __attribute__((cleanup(move_clear))) Move name; \
    move_init(&name)

void rule_init(Rule *rule);
void rule_free(Context *context, Rule *rule);

/* The rule borrows the syntax and the arguments. It may be bound again, and then reuses its storage. */
Status rule_bind(Context *context, Rule *rule, const Syntax *syntax, const Integers *arguments);

/* Of a rule that is written with arrows, for so many piles. They last until it is bound again. */
Status rule_forms(Context *context, const Rule *rule, size_t pile_count, MoveForms **forms);

/* Appends a clause with no moves. */
Status rule_add_clause(Context *context, Rule *rule, const Expr *condition, MoveSet **moves);

Status rule_clause_at(Context *context, const Rule *rule, mpz_srcptr pile, size_t *clause);

/* Where the choice of clause changes, and how it repeats in between; and when it starts to repeat for ever.
 */
Status clause_regularity(const Rule *rule, Regularity *regularity);
Status rule_schedule(Context *context, const Rule *rule, Schedule *schedule);

static inline Definition rule_definition(const Rule *rule) {
    return (Definition){rule->syntax, rule->arguments, rule->unit};
}

static inline bool rule_is_among(const Rule *rule, unsigned shapes) {
    return shapes & SHAPES(rule->shape.kind);
}

/* The moves, if they are the same set at every pile; else NULL. */
static inline const MoveSet *rule_fixed_moves(const Rule *rule) {
    return rule_is_among(rule, FIXED_SHAPES) ? &rule->clauses[0].moves : NULL;
}

static inline bool rule_has_history(const Rule *rule) {
    return rule_is_among(rule, HISTORY_SHAPES);
}

static inline bool rule_splits(const Rule *rule) {
    return rule_is_among(rule, SPLITTING_SHAPES);
}

static inline bool rule_has_arrows(const Rule *rule) {
    return rule_is_among(rule, ARROW_SHAPES);
}
