/* The longer arguments, as prose. With `in_full`, each gives its proof too. */
#pragma once

#include "analysis/rule.h"
#include "explain/wording.h"
#include "proof/certificate.h"

void write_automaton_argument(Text *text, const Certificate *certificate, bool in_full);
Status write_few_losses_argument(Context *context, Text *text, const Certificate *certificate, bool in_full);
Status write_saltus_argument(Context *context, Text *text, const Rule *rule, const Certificate *certificate,
                             bool in_full);
void write_zones_argument(Text *text, const Certificate *certificate, bool in_full);

/* The proof alone, from the remainders of the moves; and within it, a sentence for each infinite set of moves
 * that misses some remainder mod `modulus`. */
Status write_residue_proof(Context *context, Text *text, const Rule *rule, const Certificate *certificate);
Status write_missed_remainders(Context *context, Text *text, const MoveSet *set, uint64_t modulus);

/* That an automaton gives the pattern, and what it reads. */
void write_automaton_source(Text *text, const Certificate *certificate, bool with_table);
