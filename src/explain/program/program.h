/* A certificate as the part of a program that solves one pile. */
#pragma once

#include "base/text.h"
#include "proof/certificate.h"

/* What a program is written from. The checker has accepted the certificate and the automaton. */
typedef struct {
    const Rule *rule;
    const Certificate *certificate; /* of the outcomes, and complete */
    const Automaton *automaton;     /* of the outcomes, where the certificate has none; or NULL */
} SolvedGame;

/* It writes nothing if no short program is known. */
Status write_program(Context *context, Text *source, const SolvedGame *game, takeaway_language language,
                     bool with_move, bool *is_written);
