/* A last check on every proof: the definition of the game on the first piles, and a plain table after those.
 */
#include "api/claim.h"
#include "game/reference.h"

enum { DEFINED_PILES = 100, SHORT_TABLE = 1 << 16 };

typedef struct {
    PileStrategy *strategy;
    Sense sense;
    uint64_t agreed;
    bool differs;
    mpz_t value;
} Audit;

static Status audit_pile(Audit *audit, uint64_t pile, mpz_srcptr expected) {
    PileStrategy *const strategy = audit->strategy;
    TRY(strategy->method->value(strategy, WORD(pile), audit->value));
    audit->differs = audit->sense == SENSE_VALUES ? mpz_cmp(audit->value, expected) != 0
                                                  : !mpz_sgn(audit->value) != !mpz_sgn(expected);
    if (audit->differs)
        return UNDECIDED(
            strategy->context,
            "brute force disagrees with the method '%s' at pile %lu, which is a fault in takeaway",
            strategy->method->name, pile);
    audit->agreed = max_word(audit->agreed, pile + 1);
    return OK;
}

static Status against_reference(Audit *audit, uint64_t last) {
    Context *const context = audit->strategy->context;
    uint32_t *values = NULL;
    TRY(ALLOCATE(context, values, last + 1));
    Status status = reference_table(context, audit->strategy->rule, audit->sense, (uint32_t)last + 1, values);
    for (uint32_t pile = 0; status == OK && pile <= last; pile++)
        status = audit_pile(audit, pile, WORD(values[pile]));
    release(context, values);
    return status;
}

/* If the end is beyond any table, a short one does. */
static Status against_table(Audit *audit, PileStrategy *plain, mpz_srcptr last) {
    const Rule *const rule = audit->strategy->rule;
    TRY(against_reference(audit, clamp_to_word(last, DEFINED_PILES)));
    TRY(strategy_open(plain, rule_splits(rule) ? &plain_octal_method : &plain_table_method, rule,
                      audit->sense));
    if (!plain->method)
        return against_reference(audit, clamp_to_word(last, SHORT_TABLE));
    const uint64_t end =
        1 + (strategy_expect(plain, last) == OK ? mpz_get_ui(last) : clamp_to_word(last, SHORT_TABLE));
    INTEGER(expected);
    for (uint64_t pile = 0; pile < end; pile++) {
        TRY(plain->method->value(plain, WORD(pile), expected));
        TRY(audit_pile(audit, pile, expected));
        TRY(budget_spend(plain->context, 32, pile, end));
    }
    return OK;
}

Status check_against_brute_force(PileStrategy *strategy, mpz_srcptr last, uint64_t *agreed) {
    if (strategy_basis(strategy) == BASIS_SEARCH)
        return UNDECIDED(strategy->context,
                         "this game is solved by search alone, so there is no strategy to verify");
    Audit audit = {strategy, .sense = strategy->has_values ? SENSE_VALUES : strategy->sense};
    PileStrategy plain;
    mpz_init(audit.value);
    strategy_init(strategy->context, &plain);
    const Status status = against_table(&audit, &plain, last);
    strategy_free(&plain);
    mpz_clear(audit.value);
    *agreed = audit.agreed;
    return status == TAKEAWAY_UNDECIDED && !audit.differs ? OK : status;
}
