/* A rule whose parameters have values. */
#pragma once

#include "game/moves.h"

/* What a table or a proof is about. An outcome is written as a value too: 0 loses and 1 wins. */
typedef enum { SENSE_OUTCOMES, SENSE_MISERE, SENSE_VALUES, SENSE_COUNT } Sense;

typedef struct {
    const Expr *condition; /* NULL where it always holds */
    MoveSet moves;
} Clause;

/* A subtraction game's last clause always holds. */
typedef struct {
    const Syntax *syntax;
    const Integers *arguments;
    GameKind kind;
    Clause *clauses;
    size_t clause_count, clauses_initialised;
    mpz_t factor; /* of Fibonacci Nim */
} Rule;

/* A move in one pile. `split` is the smaller part, or 0. */
typedef struct {
    mpz_t take, split;
} Move;

void rule_init(Rule *rule);
void rule_free(Context *context, Rule *rule);

/* The rule borrows the syntax and the arguments. It may be bound again, and then reuses its storage. */
Status rule_bind(Context *context, Rule *rule, const Syntax *syntax, const Integers *arguments);

/* Appends a clause with no moves. */
Status rule_add_clause(Context *context, Rule *rule, const Expr *condition, MoveSet **moves);

Status rule_clause_at(Context *context, const Rule *rule, mpz_srcptr pile, size_t *clause);

/* The moves, if they are the same set at every pile; else NULL. */
static inline const MoveSet *rule_fixed_moves(const Rule *rule) {
    const bool fixed = rule->kind == GAME_SUBTRACTION && rule->clause_count == 1 &&
                       moves_are_constant(&rule->clauses[0].moves);
    return fixed ? &rule->clauses[0].moves : NULL;
}

static inline bool rule_splits(const Rule *rule) {
    return rule->kind == GAME_OCTAL || rule->kind == GAME_GRUNDY || rule->kind == GAME_LASKER;
}

/* For a rule that splits piles: what a move of this amount may leave, as an octal digit. */
static inline unsigned rule_digit(const Rule *rule, uint64_t amount) {
    if (rule->kind == GAME_OCTAL)
        return amount < rule->syntax->digit_count ? rule->syntax->digits[amount] : 0;
    if (amount == 0)
        return LEAVES_TWO_PILES;
    return rule->kind == GAME_LASKER ? LEAVES_NOTHING | LEAVES_ONE_PILE : 0;
}

/* For an octal game or Grundy's game. */
static inline uint64_t rule_largest_amount(const Rule *rule) {
    return rule->kind == GAME_OCTAL ? rule->syntax->digit_count - 1 : 0;
}

/* The largest smaller part when `total` is split in two. */
static inline uint64_t rule_largest_split(const Rule *rule, uint64_t total) {
    return rule->kind == GAME_GRUNDY && total ? (total - 1) / 2 : total / 2;
}
