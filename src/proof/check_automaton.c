/* The arguments that read the moves as an automaton. */
#include "base/budget.h"
#include "base/memory.h"
#include "proof/arguments.h"
#include "proof/automata/claims.h"
#include "proof/automata/induction.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "proof/replay.h"

static bool is_well_formed(const Automaton *game) {
    bool is_sound = game->tracks == 1U << TRACK_PILE && game->base >= 2 && game->base <= UINT8_MAX &&
                    game->letters == game->base && game->count && !game->next[0];
    for (size_t i = 0; is_sound && i < (size_t)game->count * game->letters; i++)
        is_sound = game->next[i] < game->count && game->labels[i / game->letters] <= LARGEST_LABEL;
    return is_sound;
}

static Status check_by_induction(Pool *pool, Definition game, const Automaton *claimed, Question question) {
    INTEGER(pile);
    return find_wrong_pile(pool, automaton_reversed(pool, automaton_of_moves(pool, game)), claimed, question,
                           pile)
               ? REJECT(pool->context, "it is wrong at pile %s", brief(pile).text)
               : pool->status;
}

Status check_automaton(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const Automaton *const claimed = pattern->automaton;
    if (!claimed || !is_well_formed(claimed) || !game->formula || !is_endless(pattern->limit) ||
        (!pattern->values && mpz_sgn(pattern->period)))
        return REJECT(check->context, "%s", "its automaton is malformed");
    POOL(pool, check->context, claimed->base);
    const Status status = check_by_induction(&pool, game->game, claimed, certificate->question);
    if (pool.is_refused)
        return REJECT(check->context, "%s", "the moves have no automaton in its base");
    if (status != OK || !pattern->values)
        return status;
    const WordPattern words = pattern_in_words(pattern);
    const bool agree = automata_agree(&pool, claimed, automaton_of_period(&pool, &words));
    return agree || pool.status != OK ? pool.status
                                      : REJECT(check->context, "%s", "its period is not its automaton's");
}

/* The pattern's stored period, or else its formula, is turned into an automaton in base 2. */
Status prove_by_automata(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    POOL(pool, check->context, 2);
    const bool says_no_more = pattern->values || !mpz_sgn(pattern->period);
    const Automaton *const claimed = game->formula && is_endless(pattern->limit) && says_no_more
                                         ? automaton_of_pattern(&pool, certificate)
                                         : NULL;
    if (!claimed || !is_well_formed(claimed))
        pool_refuse(&pool);
    return pool.status == OK ? check_by_induction(&pool, game->game, claimed, certificate->question)
                             : pool.status;
}

static Status find_losing_piles(Context *context, const Pattern *pattern, Spans *losing) {
    for (uint64_t pile = 0; pile < pattern_length(pattern); pile++)
        if (!pattern->values[pile])
            TRY(spans_add(context, losing, WORD(pile), WORD(pile)));
    spans_tidy(losing);
    return OK;
}

Status check_few_losses(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t count = clamp_to_word(certificate->constant, UINT32_MAX);
    if (asks_values(certificate->question) || !game->formula || !pattern->values ||
        !pattern_is_periodic(pattern) || !equals_word(pattern->period, 1) ||
        pattern_length(pattern) > count || pattern->values[pattern_length(pattern) - 1] != 1)
        return REJECT(check->context, "%s", "its losing piles don't end");
    TRY(replay_from_0(check, game, certificate, count, UINT64_MAX));
    Spans losing = {0};
    POOL(pool, check->context, 2);
    const bool is_proved = pool_accepts(&pool, find_losing_piles(check->context, pattern, &losing)) &&
                           always_reaches(&pool, game->game, &losing, WORD(count));
    spans_free(check->context, &losing);
    return is_proved || (pool.status != OK && !pool.is_refused)
               ? pool.status
               : REJECT(check->context, "%s", "some later pile may have no move to a losing one");
}
