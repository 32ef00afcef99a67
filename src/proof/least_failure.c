#include "proof/least_failure.h"

#include "proof/automata/claims.h"
#include "proof/automata/least.h"
#include "proof/automata/statements.h"
#include "proof/linear_claims.h"
#include "proof/statement.h"

Status find_least_solution(Pool *pool, const Expr *condition, size_t piles, Integers *least) {
    return pool->numeration.digits
               ? find_least_position(pool, automaton_of_statement(pool, condition, NULL), piles, least)
               : least_linear_solution(pool->context, condition, piles, BY_TOTAL_FIRST, least);
}

/* The quickest way comes first. */
Status find_least_failure(Pool *pool, const Expr *claim, size_t piles, KnownValues known, Integers *least) {
    TREE_STORE(store, pool->context, NULL);
    Status status = UNDECIDED(pool->context, "the game has neither a formula nor an automaton");
    if (known.automaton && !(claim->uses & USES_ELSEWHERE)) {
        status = find_least_position(pool, automaton_of_failures(pool, claim, NULL, known.automaton), piles,
                                     least);
        if (!pool_forgets_refusal(pool))
            return status;
    }
    if (known.formula) {
        const Expr *const fails = where_claim_fails(&store, claim, piles, known.formula);
        TRY(store.builder.status);
        status = find_least_solution(pool, fails, piles, least);
        if (!pool_forgets_refusal(pool))
            return status;
    }
    if (!known.automaton)
        return status;
    const Expr *const fails = where_claim_fails(&store, claim, piles, NULL);
    TRY(store.builder.status);
    return find_least_position(pool, automaton_of_statement(pool, fails, known.automaton), piles, least);
}
