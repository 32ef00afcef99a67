/* A last check on every proof: the definition of the game on the first piles, and a plain table after those.
 */
#include "api/claim.h"
#include "game/reference.h"

enum { DEFINED_PILES = 100 };

static Status require_value(PileStrategy *strategy, uint64_t pile, mpz_srcptr expected, mpz_ptr value) {
    TRY(strategy->method->value(strategy, WORD(pile), value));
    if (strategy->has_values ? mpz_cmp(value, expected) == 0 : !mpz_sgn(value) == !mpz_sgn(expected))
        return OK;
    return UNDECIDED(strategy->context,
                     "brute force disagrees with the method '%s' at pile %lu, which is a fault in takeaway",
                     strategy->method->name, pile);
}

static Sense sense_of(const PileStrategy *strategy) {
    return strategy->has_values ? SENSE_VALUES : strategy->sense;
}

static Status against_reference(PileStrategy *strategy, uint32_t count) {
    INTEGER(value);
    uint32_t *values = NULL;
    TRY(ALLOCATE(strategy->context, values, count));
    Status status = reference_table(strategy->context, strategy->rule, sense_of(strategy), count, values);
    for (uint32_t pile = 0; status == OK && pile < count; pile++)
        status = require_value(strategy, pile, WORD(values[pile]), value);
    release(strategy->context, values);
    return status;
}

static Status against_table(PileStrategy *strategy, PileStrategy *plain, mpz_srcptr last) {
    const bool splits = rule_splits(strategy->rule);
    TRY(strategy_open(plain, splits ? &plain_octal_method : &plain_table_method, strategy->rule,
                      sense_of(strategy)));
    if (!plain->method)
        return against_reference(strategy, (uint32_t)clamp_to_word(last, UINT32_MAX - 1) + 1);
    TRY(against_reference(strategy, (uint32_t)clamp_to_word(last, DEFINED_PILES) + 1));
    TRY(strategy_expect(plain, last));
    INTEGER(expected);
    INTEGER(value);
    for (uint64_t pile = 0; mpz_cmp_ui(last, pile) >= 0; pile++) {
        TRY(plain->method->value(plain, WORD(pile), expected));
        TRY(require_value(strategy, pile, expected, value));
        TRY(budget_spend(strategy->context, 32, pile, mpz_get_ui(last) + 1));
    }
    return OK;
}

Status check_against_brute_force(PileStrategy *strategy, mpz_srcptr last) {
    if (strategy_basis(strategy) == BASIS_SEARCH)
        return UNDECIDED(strategy->context, "this game is solved by search alone");
    PileStrategy plain;
    strategy_init(strategy->context, &plain);
    const Status status = against_table(strategy, &plain, last);
    strategy_free(&plain);
    return status;
}
