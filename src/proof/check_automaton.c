/* The arguments that read the moves as an automaton. */
#include "base/budget.h"
#include "base/memory.h"
#include "proof/arguments.h"
#include "proof/automata/claims.h"
#include "proof/automata/induction.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/translate.h"
#include "proof/replay.h"
#include "proof/tuple_checker.h"

/* Every move lowers the pile, so play ends. */
static Status check_by_induction(Pool *pool, Definition game, const Automaton *claimed, Question question) {
    const Automaton *const automaton = automaton_from_first_digit(pool, automaton_of_moves(pool, game));
    if (!automaton)
        return pool->status;
    Automaton view = *automaton;
    const MoveAutomata moves = {pool->numeration, 1, .groups = &(MoveGroup){1, &view}, .count = 1};
    WITNESS(wrong);
    return find_wrong_position(pool, &moves, claimed, question, &wrong)
               ? REJECT(pool->context, "it is wrong at pile %s", SHOWN(wrong.numbers[TRACK_PILE]))
               : pool->status;
}

static Status check_period(Pool *pool, const Pattern *pattern) {
    if (!pattern->values)
        return OK;
    const WordPattern words = pattern_in_words(pattern);
    const bool agree = automata_agree(pool, pattern->automaton, automaton_of_period(pool, &words));
    return agree || pool->status != OK ? pool->status
                                       : REJECT(pool->context, "%s", "its period is not its automaton's");
}

/* The pattern must be what the automaton for every history gives at the opening. */
Status check_histories(Check *check, PileClasses *game, const Certificate *certificate) {
    const TupleCertificate *const histories = certificate->histories;
    const Pattern *const pattern = &certificate->pattern;
    if (!pattern->automaton || !is_game_automaton(pattern->automaton, 1) || histories->piles != 1 ||
        !strip_is_whole(&histories->strip) ||
        question_index(histories->question) != question_index(certificate->question) ||
        (!pattern->values && (pattern->formula || mpz_sgn(pattern->period))) || !is_endless(pattern->limit))
        return REJECT(check->context, "%s", "its automata are malformed");
    TRY(check_tuple_certificate(check->context, game->game, histories));
    POOL(pool, check->context, histories->automaton->numeration);
    const Automaton *const openings = automaton_of_openings(&pool, histories);
    const bool agree = same_numeration(pool.numeration, pattern->automaton->numeration) &&
                       automata_agree(&pool, openings, pattern->automaton);
    if (!agree && pool.status == OK)
        return REJECT(check->context, "%s", "its pattern is not that of the opening");
    return pool.status == OK ? check_period(&pool, pattern) : pool.status;
}

Status check_automaton(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const Automaton *const claimed = pattern->automaton;
    if (!claimed || !is_game_automaton(claimed, 1) || !game->formula || !is_endless(pattern->limit) ||
        (!pattern->values && mpz_sgn(pattern->period)))
        return REJECT(check->context, "%s", "its automaton is malformed");
    POOL(pool, check->context, claimed->numeration);
    const Status status = check_by_induction(&pool, game->game, claimed, certificate->question);
    if (pool.is_refused)
        return REJECT(check->context, "%s", "the moves have no automaton in its numeration");
    return status == OK ? check_period(&pool, pattern) : status;
}

/* The pattern's stored period, or else its formula, is turned into an automaton in base 2. */
Status prove_by_automata(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    POOL(pool, check->context, IN_BASE(2));
    const bool says_no_more = pattern->values || !mpz_sgn(pattern->period);
    const Automaton *const claimed = game->formula && is_endless(pattern->limit) && says_no_more
                                         ? automaton_of_pattern(&pool, certificate)
                                         : NULL;
    if (!claimed || !is_game_automaton(claimed, 1))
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
    POOL(pool, check->context, IN_BASE(2));
    const bool is_proved = pool_accepts(&pool, find_losing_piles(check->context, pattern, &losing)) &&
                           always_reaches(&pool, game->game, &losing, WORD(count));
    spans_free(check->context, &losing);
    return is_proved || (pool.status != OK && !pool.is_refused)
               ? pool.status
               : REJECT(check->context, "%s", "some later pile may have no move to a losing one");
}
