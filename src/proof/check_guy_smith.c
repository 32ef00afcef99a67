/* Periods of octal games, by the Guy-Smith theorem: the reference works out the piles that it needs. */
#include "proof/arguments.h"
#include "proof/replay.h"

/* How many of the first `count` piles the steps pay for. A pile has half its size in splits, for each amount
 * that may split it. */
static uint64_t affordable_piles(const Syntax *syntax, uint64_t count, uint64_t steps) {
    uint64_t splitting_amounts = 0;
    for (size_t amount = 0; amount < syntax->digit_count; amount++)
        splitting_amounts += (syntax->digits[amount] & LEAVES_TWO_PILES) != 0;
    uint64_t piles = 0;
    for (uint64_t spent = 0; piles < count && spent < steps; piles++)
        spent += 32 + 2 * syntax->digit_count + splitting_amounts * piles / 2;
    return piles;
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
    const uint64_t count =
        is_whole ? needed : affordable_piles(syntax, min_word(needed, FIRST_STORED), FIRST_PILES_STEPS);
    TRY(compare_with_reference(check->context, game->game, certificate, count));
    if (!is_whole)
        trust_method(check, count);
    return OK;
}
