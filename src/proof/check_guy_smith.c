/* Periods of octal games, by the Guy-Smith theorem: the reference works out the piles that it needs. */
#include "base/budget.h"
#include "proof/arguments.h"
#include "rule/reference.h"

/* A pile has half its size in splits, for each amount that may split it. Under any other kind of rule it is
 * taken to have as many moves as counters. */
static uint64_t affordable_piles(const Syntax *syntax, uint64_t count, uint64_t steps) {
    uint64_t splitting_amounts = syntax->kind == GAME_OCTAL ? 0 : 2;
    for (size_t amount = 0; amount < syntax->digit_count; amount++)
        splitting_amounts += (syntax->digits[amount] & LEAVES_TWO_PILES) != 0;
    uint64_t piles = 0;
    for (uint64_t spent = 0; piles < count && spent < steps; piles++)
        spent += 32 + 2 * syntax->digit_count + splitting_amounts * piles / 2;
    return piles;
}

static Status compare_piles(const Certificate *certificate, Reference *reference, uint64_t count) {
    INTEGER(value);
    for (uint64_t pile = 0; pile < count; pile++) {
        TRY(reference_step(reference));
        TRY(certificate_value(reference->context, certificate, WORD(pile), value));
        const uint32_t defined = reference->values[pile];
        if (!equals_word(value, asks_values(certificate->question) ? defined : defined != 0))
            return REJECT(reference->context, "by the definition, pile %lu has another value", pile);
        TRY(budget_spend(reference->context, 16, pile, count));
    }
    return OK;
}

Status compare_with_reference(Context *context, Definition game, const Certificate *certificate,
                              uint64_t steps, uint64_t *count) {
    *count = affordable_piles(game.syntax, *count, steps);
    Reference reference = {context, game.syntax, game.arguments,
                           .convention = certificate->question.convention};
    const Status status = compare_piles(certificate, &reference, *count);
    reference_free(&reference);
    return status;
}

Status check_guy_smith(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const Syntax *const syntax = game->game.syntax;
    if (syntax->kind != GAME_OCTAL || !asks_values(certificate->question) || !pattern_is_periodic(pattern) ||
        pattern_length(pattern) > UINT32_MAX)
        return REJECT(check->context, "%s", "the Guy-Smith theorem doesn't apply");
    const uint64_t needed =
        guy_smith_piles(syntax, mpz_get_ui(pattern->preperiod), mpz_get_ui(pattern->period));
    const bool is_whole = pattern->values && affordable_piles(syntax, needed, MOST_REPLAY_STEPS) == needed;
    uint64_t count = is_whole ? needed : min_word(needed, FIRST_STORED);
    TRY(compare_with_reference(check->context, game->game, certificate,
                               is_whole ? MOST_REPLAY_STEPS : FIRST_PILES_STEPS, &count));
    if (!is_whole)
        trust_method(check, count);
    return OK;
}
