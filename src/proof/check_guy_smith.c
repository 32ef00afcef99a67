/* Periods of octal games, by the Guy-Smith theorem: the piles that it needs are replayed. */
#include "base/budget.h"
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

/* `reached` is by value: 1 + the last pile that had a move to it. It has room for the XOR of any two earlier
 * values, and one more. */
static uint32_t value_by_moves(const Syntax *syntax, const uint32_t *values, uint64_t pile,
                               uint64_t *reached) {
    for (uint64_t take = 0; take < syntax->digit_count && take <= pile; take++) {
        const uint64_t left = pile - take;
        if (syntax->digits[take] & (left ? LEAVES_ONE_PILE : LEAVES_NOTHING))
            reached[values[left]] = pile + 1;
        for (uint64_t part = 1; syntax->digits[take] & LEAVES_TWO_PILES && 2 * part <= left; part++)
            reached[values[part] ^ values[left - part]] = pile + 1;
    }
    uint32_t mex = 0;
    while (reached[mex] == pile + 1)
        mex++;
    return mex;
}

static Status replay_splits(Replay *replay, const Certificate *certificate, uint64_t count) {
    Context *const context = replay->game->context;
    TRY(ALLOCATE(context, replay->values, count));
    TRY(certificate_values(context, certificate, count, replay->values));
    for (uint64_t pile = 0, largest = 0; pile < count; largest = max_word(largest, replay->values[pile++])) {
        TRY(RESERVE(context, replay->reached, 2 * largest + 2));
        if (value_by_moves(replay->game->game.syntax, replay->values, pile, replay->reached) !=
            replay->values[pile])
            return REJECT(context, "a replay gives pile %lu another value", pile);
        TRY(budget_spend(context, 32 + pile, pile, count));
    }
    return OK;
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
    REPLAY(replay, game, certificate->question);
    TRY(replay_splits(&replay, certificate, count));
    if (!is_whole)
        trust_method(check, count);
    return OK;
}
