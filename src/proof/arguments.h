/* The check of each kind of argument. docs/proofs.md gives their mathematics. */
#pragma once

#include "proof/check.h"

/* OK if the argument shows the pattern, with what it took on trust in `check`. */
typedef Status ArgumentCheck(Check *check, PileClasses *game, const Certificate *certificate);

ArgumentCheck check_automaton, check_few_losses, check_guy_smith, check_histories, check_saltus, check_states,
    check_zones;

/* A way to prove a pattern that needs no more of the certificate. It is undecided where it doesn't reach. */
ArgumentCheck prove_by_window, prove_by_residues, prove_by_arithmetic, prove_by_automata;

/* If an octal game's nim-values follow the period on this many piles from 0, they do so for ever. The theorem
 * needs value(n + p) = value(n) for e <= n < 2e + p + t, with e >= 1 and t the largest amount. */
static inline uint64_t guy_smith_piles(const Syntax *syntax, uint64_t preperiod, uint64_t period) {
    return 2 * max_word(preperiod, 1) + 2 * period + (syntax->digit_count - 1);
}

/* Where every amount above the greatest exception is a move, so many values before a pile decide its own. */
static inline uint64_t saltus_window(uint64_t greatest_exception) {
    return 2 * greatest_exception + 1;
}

enum { GREATEST_EXCEPTION = 1 << 22 };
