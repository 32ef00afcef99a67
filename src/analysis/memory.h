/* Rules that read `last` or `turn`. Once those have values, such a rule is a plain subtraction game. */
#pragma once

#include "analysis/rule.h"

/* What the game remembers. Both are 0 at the opening, and the turn is one more than the moves made. */
typedef struct {
    mpz_srcptr last;
    uint64_t moves_made;
} Memory;

#define OPENING ((Memory){WORD(0), 0})

/* It keeps only what the rule reads. */
static inline Memory memory_after(const Rule *rule, Memory memory, mpz_srcptr take) {
    return (Memory){rule->syntax->reads_last ? take : memory.last,
                    memory.moves_made + rule->syntax->reads_turn};
}

/* The subtraction game that holds with this memory, until the next call; the rule itself, if it has none. */
Status rule_in_force(Context *context, const Rule *rule, Memory memory, const Rule **in_force);

/* f(last), of a greedy rule. The output doesn't alias the input. */
Status greedy_reach(Context *context, const Rule *rule, mpz_srcptr last, mpz_ptr reach);

/* Where a greedy rule's moves are simply 1 to `limit`, that is found sooner than the rule in force. */
Status greedy_limit(Context *context, const Rule *rule, mpz_srcptr pile, Memory memory, mpz_ptr limit,
                    bool *is_found);
