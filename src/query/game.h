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

/* Enters the game for a question about its openings. */
Status game_enter_opening(takeaway_game *game, Solver **solver);

/* Bad input if the rule is written for a number of piles. */
static inline Status require_rule_for_single_piles(const takeaway_game *game) {
    return piles_needed(&game->syntax) ? refuse_single_piles(&game->context->base) : OK;
}

/* Both of those, and it gives the game's strategy for single piles. */
Status game_strategy(takeaway_game *game, Question question, PileStrategy **strategy);

Status no_misere_values(Context *context);
