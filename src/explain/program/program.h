/* A certificate as a program in C or Python. The code itself is in templates/. */
#pragma once

#include "base/text.h"
#include "proof/certificate.h"

/* What a program is written from. The checker has accepted the certificate and the automaton. */
typedef struct {
    const Rule *rule;
    const Certificate *certificate; /* of the outcomes, and complete */
    const Automaton *automaton;     /* of the outcomes, where the certificate has none; or NULL */
} SolvedGame;

typedef struct {
    takeaway_language language;
    bool with_move;
    const takeaway_program *whole; /* NULL for the function that solves one pile, and nothing else */
} ProgramRequest;

/* It writes nothing if no short program is known. */
Status write_program(Context *context, const SolvedGame *game, ProgramRequest request, Text *source,
                     bool *is_written);
