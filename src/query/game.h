/* Contexts and games, as the library sees them. */
#pragma once

#include "base/budget.h"
#include "digits/word_cycle.h"
#include "parse/parameters.h"
#include "positions/parts.h"

struct takeaway_context {
    Context base;
    Parameters parameters;
    uint64_t version; /* counts the changes to the parameters */
};

enum { KEPT_RULES = 8 };

/* The rule under one set of parameter values. */
typedef struct {
    Integers arguments[MAX_PARAMETERS];
    Solver solver;
    uint64_t serial; /* different for each rule that the game has bound; 0 for none */
} Instance;

struct takeaway_game {
    takeaway_context *context;
    Syntax syntax;
    Convention convention;
    size_t piles;                    /* as takeaway_game_set_piles() gave it, or 0 */
    Instance *instances[KEPT_RULES]; /* the current one first, then by last use */
    uint64_t version;                /* the context's, when the current one was chosen; 0 for none */
    uint64_t serials;
};

struct takeaway_cycle {
    Context *context;
    WordCycle words;
};

Status game_open(takeaway_context *context, const char *rule, Convention convention, takeaway_game **game);
void game_close(takeaway_game *game);

/* As takeaway_game_uses(). */
bool game_reads(const takeaway_game *game, const char *name);

Status game_refresh(takeaway_game *game);

/* A PartSolver. The game is then entered, though perhaps not under the context's parameters. */
Status solver_of_part(const Part *part, Solver **solver);

/* Starts a public call, with the rule as the parameters now make it. */
static inline Status game_enter(takeaway_game *game, Instance **instance) {
    budget_resume(&game->context->base);
    if (game->version != game->context->version)
        TRY(game_refresh(game));
    *instance = game->instances[0];
    return OK;
}

static inline Question outcome_question(const takeaway_game *game) {
    return outcomes_under(game->convention);
}

/* Of a game that has been entered. */
static inline Solver *game_solver(const takeaway_game *game) {
    return &game->instances[0]->solver;
}

/* How many piles the positions have that analyses and claims speak of. */
static inline size_t game_piles(const takeaway_game *game) {
    return game->piles ? game->piles : max_word(piles_needed(&game->syntax), 1);
}

/* Of a game that has been entered: whether those are for the provers of whole positions, and not of single
 * piles. */
static inline bool game_is_of_positions(const takeaway_game *game) {
    const Rule *const rule = &game_solver(game)->rule;
    return game_piles(game) > 1 || (rule_has_arrows(rule) && !rule->written->arrows->splits);
}

/* Enters the game for an analysis or a claim. It is bad input if the rule needs to be told its number of
 * piles, or has no answer to the question. */
Status game_enter_for_proof(takeaway_game *game, Question question);

/* Enters the game for a question about its openings. */
Status game_enter_opening(takeaway_game *game, Solver **solver);

/* Bad input if the rule is written for a number of piles. */
static inline Status require_rule_for_single_piles(const takeaway_game *game) {
    return piles_needed(&game->syntax) ? refuse_single_piles(&game->context->base) : OK;
}

/* Both of those, and it gives the game's strategy for single piles. */
Status game_strategy(takeaway_game *game, Question question, PileStrategy **strategy);

Status no_misere_values(Context *context);
