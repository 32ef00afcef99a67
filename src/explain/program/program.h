/* A game as a program in C or Python. The code itself is in templates/. */
#pragma once

#include "analysis/rule.h"
#include "base/text.h"
#include "formats/layout.h"
#include "parse/parameters.h"
#include "proof/certificate.h"

/* What is proved of all positions. Any of it may be missing, and it lasts until the program is written. */
typedef struct {
    const Certificate *certificate; /* for one pile; complete, and accepted by the checker */
    const Automaton *automaton;
    const Expr *formula; /* the nim-value, or the condition for losing */
    const Expr *domain;  /* the values of the parameters for which the formula is proved; NULL for all */
} ProvedPattern;

/* A search for a formula or an automaton may take long, so each is made only when it is asked for. */
typedef enum {
    SEEK_CERTIFICATE,
    SEEK_FORMULA,
    SEEK_AUTOMATON,
    SEEK_JOINED /* an automaton over all the places of a state: several games' piles, or a history */
} Sought;

typedef Status PatternFinder(void *data, Question question, size_t piles, Sought sought,
                             ProvedPattern *pattern);

/* What a program is written from. */
typedef struct {
    const Syntax *syntax;
    Convention convention;
    const Parameters *parameters;
    uint64_t varying; /* a bit for each parameter that comes from the program's input */
    const Rule *rule; /* NULL if the rule reads one of those */
    PatternFinder *find_pattern;
    void *data;
} ProgramGame;

/* The function that solves one pile from its digits. Each of these two is undecided, with the reason, if it
 * can't be written. */
Status write_pile_solver(Context *context, const ProgramGame *game, takeaway_language language,
                         bool with_move, Text *source);

/* The layout has been fitted to the game. It is NULL where each line is a position. */
Status write_whole_program(Context *context, const ProgramGame *game, takeaway_language language,
                           const takeaway_program *texts, const Layout *layout, Text *source);
