/* Say that the first winning move from pile n takes t, and that n - t is past the outcomes' preperiod. Then
 * each amount up to t lands on the same outcome from n + period as from n. So t is the first winning move
 * from n + period too, provided that it is still a move there, and that no smaller amount which lands on a
 * loss has become one. That is plain where the amounts are constants and the same clause applies. Where they
 * depend on the pile, the automaton of the moves decides it. */
#include "proof/first_moves.h"

#include "base/budget.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/translate.h"
#include "rule/pile_classes.h"

enum { MOST_STEPS = 1 << 26 };

static bool is_empty(const Automaton *automaton) {
    return automaton && automaton_accepts_nothing(automaton);
}

/* From `pile` on, in steps of `period`: `take` is always a move, and no smaller move ever wins. */
static bool move_stays_first(Pool *pool, const Automaton *moves, const WordPattern *outcomes, uint64_t pile,
                             uint64_t period, uint64_t take) {
    const Form *const size = form_of_track(pool, TRACK_PILE);
    const Form *const first = form_of_number(pool, WORD(pile));
    const Automaton *const later = automaton_and(pool, automaton_at_most(pool, first, size),
                                                 automaton_congruent(pool, size, first, WORD(period)));
    bool stays = take || is_empty(automaton_and(pool, later, moves));
    for (uint64_t amount = 1; stays && amount <= take; amount++) {
        if (word_pattern_value(outcomes, pile - amount))
            continue;
        const Automaton *const taking = automaton_and(
            pool, later, automaton_equal(pool, form_of_take(pool), form_of_number(pool, WORD(amount))));
        stays = is_empty(amount == take ? automaton_and_not(pool, taking, moves)
                                        : automaton_and(pool, taking, moves));
    }
    return stays;
}

static Status check_by_automata(Context *context, Definition game, const Pattern *pattern, uint64_t start,
                                uint64_t period, const uint64_t *takes, bool *repeat) {
    const WordPattern outcomes = pattern_in_words(pattern);
    POOL(pool, context, pattern->automaton->numeration);
    const Attempt attempt = attempt_begin(context, MOST_STEPS);
    const Automaton *const moves = automaton_of_moves(&pool, game);
    bool all_stay = true;
    for (uint64_t i = 0; all_stay && i < period; i++)
        all_stay = takes[i] == NO_WINNING_MOVE ||
                   move_stays_first(&pool, moves, &outcomes, start + i, period, takes[i]);
    TRY(attempt_end(context, attempt, pool.status, repeat));
    *repeat = *repeat && all_stay;
    return OK;
}

Status check_first_moves_repeat(Context *context, Definition game, const Certificate *certificate,
                                uint64_t start, uint64_t period, const uint64_t *takes, bool *repeat) {
    const Pattern *const pattern = &certificate->pattern;
    *repeat = mpz_divisible_p(WORD(period), pattern->period);
    for (uint64_t i = 0; *repeat && i < period; i++)
        *repeat =
            mpz_cmp_ui(pattern->preperiod, start + i - (takes[i] == NO_WINNING_MOVE ? 0 : takes[i])) <= 0;
    Schedule schedule;
    PILE_CLASSES(classes, context);
    TRY(classes_open(&classes, game));
    TRY(classes_schedule(&classes, &schedule));
    if (*repeat && !schedule.known && pattern->automaton && pattern->values)
        return check_by_automata(context, game, pattern, start, period, takes, repeat);
    *repeat = *repeat && schedule.known && start >= schedule.threshold && period % schedule.cycle == 0;
    /* A pile with no move needs care: a later one of its class may be large enough for one. */
    for (uint64_t i = 0; *repeat && i < period; i++) {
        PileClass *piles;
        if (takes[i])
            continue;
        TRY(class_of(&classes, WORD(start + i), &piles));
        *repeat = piles->largest == 0;
    }
    return OK;
}
