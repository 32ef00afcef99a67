/* The two arguments that read the moves as an automaton. */
#include "analysis/lister.h"
#include "base/budget.h"
#include "base/memory.h"
#include "proof/automata/induction.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "proof/general.h"

static bool is_well_formed(const Automaton *game) {
    bool is_sound = game->tracks == 1U << TRACK_PILE && game->base >= 2 && game->base <= UINT8_MAX &&
                    game->letters == game->base && game->count && !game->next[0];
    for (size_t i = 0; is_sound && i < (size_t)game->count * game->letters; i++)
        is_sound = game->next[i] < game->count && game->labels[i / game->letters] <= LARGEST_LABEL;
    return is_sound;
}

Status check_automaton(Check *check, const Rule *rule, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const Automaton *const game = pattern->automaton;
    if (!game || !is_well_formed(game) || !rule_is_among(rule, SUBTRACTION_SHAPES) ||
        !is_endless(pattern->limit) || mpz_sgn(pattern->rise) ||
        (!pattern->values && (mpz_sgn(pattern->period) || mpz_sgn(pattern->preperiod))))
        return REJECT(check, "%s", "its automaton is malformed");
    POOL(pool, check->context, game->base);
    INTEGER(pile);
    if (find_wrong_pile(&pool, automaton_reversed(&pool, automaton_of_moves(&pool, rule)), game,
                        certificate->question, pile))
        return REJECT(check, "its automaton is wrong at pile %s", brief(pile).text);
    if (pool.is_refused)
        return REJECT(check, "%s", "the moves have no automaton in its base");
    if (!pattern->values)
        return pool.status;
    const WordPattern words = pattern_in_words(pattern);
    const bool agree = automata_agree(&pool, game, automaton_of_period(&pool, &words));
    return agree || pool.status != OK ? pool.status
                                      : REJECT(check, "%s", "its period is not its automaton's");
}

/* Gives the losing piles below `count`, by the definition. */
static Status replay_outcomes(Check *check, Lister *lister, const Certificate *certificate, uint64_t count,
                              Spans *losing) {
    const WordPattern pattern = pattern_in_words(&certificate->pattern);
    for (uint64_t pile = 0; pile < count; pile++) {
        size_t clause;
        Runs moves;
        bool reaches_loss = false;
        TRY(lister_moves(lister, pile, &clause, &moves));
        for (size_t i = 0; !reaches_loss && i < losing->count; i++)
            reaches_loss = runs_next(&moves, pile - mpz_get_ui(losing->items[i].last)) <=
                           pile - mpz_get_ui(losing->items[i].first);
        const uint32_t outcome = value_from_mex(certificate->question, reaches_loss, moves.count > 0);
        if (outcome != word_pattern_value(&pattern, pile))
            return REJECT(check, "a replay gives pile %lu another outcome", pile);
        if (!outcome) {
            TRY(spans_add(check->context, losing, WORD(pile), WORD(pile)));
            spans_tidy(losing);
        }
        TRY(budget_spend(check->context, 16 * (1 + losing->count), pile, count));
    }
    return OK;
}

Status check_few_losses(Check *check, const Rule *rule, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t count = clamp_to_word(certificate->constant, UINT32_MAX);
    if (asks_values(certificate->question) || !rule_is_among(rule, SUBTRACTION_SHAPES) || !pattern->values ||
        !pattern_is_periodic(pattern) || !equals_word(pattern->period, 1) ||
        pattern_length(pattern) > count || pattern->values[pattern_length(pattern) - 1] != 1)
        return REJECT(check, "%s", "its losing piles don't end");
    Lister lister = {.context = check->context, .rule = rule};
    Spans losing = {0};
    POOL(pool, check->context, 2);
    const bool is_proved =
        pool_accepts(&pool, replay_outcomes(check, &lister, certificate, count, &losing)) &&
        always_reaches(&pool, rule, &losing, WORD(count));
    spans_free(check->context, &losing);
    lister_free(&lister);
    return is_proved || (pool.status != OK && !pool.is_refused)
               ? pool.status
               : REJECT(check, "%s", "some later pile may have no move to a losing one");
}
