/* A certificate as a program in C or Python. The code itself is in templates/. */
#pragma once

#include "analysis/rule.h"
#include "base/text.h"
#include "proof/certificate.h"

/* Gives an automaton for a rule's outcomes that the checker has accepted, which the caller frees; or leaves
 * `*automaton` NULL. It may take long, so it is called only when nothing else gives a program. */
typedef Status AutomatonFinder(Context *context, const Rule *rule, Question question, Automaton **automaton);

/* What a program is written from. */
typedef struct {
    const Rule *rule;
    const Certificate *certificate; /* of the outcomes, complete, and accepted by the checker */
    AutomatonFinder *find_automaton;
} SolvedGame;

typedef struct {
    takeaway_language language;
    bool with_move;
    const takeaway_program *whole; /* NULL for the function that solves one pile, and nothing else */
} ProgramRequest;

/* It writes nothing if no short program is known. */
Status write_program(Context *context, const SolvedGame *game, ProgramRequest request, Text *source,
                     bool *is_written);

/* Refuses texts that a whole program can't print, and says whether they need the first winning move. */
Status check_answer_texts(Context *context, const takeaway_program *whole, bool *needs_move);
