#include "base/rank.h"

#include "base/budget.h"

void bracket_init(RankBracket *bracket) {
    mpz_inits(bracket->low, bracket->high, bracket->below_low, bracket->below_high, NULL);
}

void bracket_clear(RankBracket *bracket) {
    mpz_clears(bracket->low, bracket->high, bracket->below_low, bracket->below_high, NULL);
}

/* Every other probe goes where the member would be if all were evenly spread, which under a period gets there
 * in a few steps. The rest halve the bracket, so no set takes more than twice as long as by bisection. */
Status narrow_to_rank(Context *context, MemberCount *count_below, void *data, mpz_srcptr rank,
                      RankBracket *bracket) {
    INTEGER(probe);
    INTEGER(count);
    INTEGER(share);
    for (bool interpolates = true;; interpolates = !interpolates) {
        mpz_sub(probe, bracket->high, bracket->low);
        if (equals_word(probe, 1))
            return OK;
        mpz_sub(count, bracket->below_high, bracket->below_low);
        if (interpolates && !equals_word(count, 1)) { /* the width, times (rank + 1/2) / count */
            mpz_sub(share, rank, bracket->below_low);
            mpz_mul_2exp(share, share, 1);
            mpz_setbit(share, 0);
            mpz_mul(probe, probe, share);
            mpz_tdiv_q(probe, probe, count);
        }
        mpz_tdiv_q_2exp(probe, probe, 1);
        raise_to(probe, WORD(1));
        mpz_add(probe, probe, bracket->low);
        TRY(count_below(data, probe, count));
        const bool is_past = compare(count, rank) > 0;
        mpz_swap(is_past ? bracket->high : bracket->low, probe);
        mpz_swap(is_past ? bracket->below_high : bracket->below_low, count);
        TRY(budget_spend_inner(context, 32 + 4 * mpz_size(bracket->high)));
    }
}
