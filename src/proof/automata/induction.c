#include "proof/automata/induction.h"

#include <stdlib.h>

#include "base/bits.h"
#include "base/budget.h"
#include "proof/automata/linear.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"

/* A key is the game's state after some digits of the pile; and then, in order, each pair of states that as
 * many digits of a pile that is left can lead to: that of the moves, and that of the game. */
typedef struct {
    Context *context;
    const Automaton *moves, *game;
    uint32_t stuck;
    Question question;
} Induction;

uint32_t stuck_state(const Automaton *moves) {
    for (uint32_t state = 0; state < moves->count; state++) {
        bool is_stuck = !moves->labels[state];
        for (uint32_t letter = 0; is_stuck && letter < moves->letters; letter++)
            is_stuck = automaton_step(moves, state, letter) == state;
        if (is_stuck)
            return state;
    }
    return UINT32_MAX;
}

static int compare_words(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

static Status step_induction(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const Induction *const proof = data;
    const uint32_t base = proof->game->base;
    TRY(key_push(proof->context, next,
                 automaton_step(proof->game, (uint32_t)state.words[0], digits[TRACK_PILE])));
    for (size_t i = 1; i < state.length; i++)
        for (uint32_t left = 0; left < base; left++) {
            const uint64_t move = automaton_step(proof->moves, (uint32_t)(state.words[i] >> 32),
                                                 digits[TRACK_PILE] + base * left);
            if (move != proof->stuck)
                TRY(key_push(proof->context, next,
                             move << 32 | automaton_step(proof->game, (uint32_t)state.words[i], left)));
        }
    budget_count(proof->context, base * state.length + 16 * next->length);
    qsort(next->words + 1, next->length - 1, sizeof *next->words, compare_words);
    size_t kept = 1;
    for (size_t i = 1; i < next->length; i++)
        if (kept == 1 || next->words[i] != next->words[kept - 1])
            next->words[kept++] = next->words[i];
    next->length = kept;
    return OK;
}

static uint32_t is_wrong(void *data, Key state) {
    const Induction *const proof = data;
    uint64_t reached = 0;
    for (size_t i = 1; i < state.length; i++)
        if (proof->moves->labels[state.words[i] >> 32])
            reached |= (uint64_t)1 << proof->game->labels[(uint32_t)state.words[i]];
    return proof->game->labels[state.words[0]] !=
           value_from_mex(proof->question, lowest_bit(~reached), reached != 0);
}

bool find_wrong_pile(Pool *pool, const Automaton *moves, const Automaton *game, Question question,
                     mpz_ptr pile) {
    if (!moves || !game)
        return false;
    assert(moves->tracks == (1U << TRACK_PILE | 1U << TRACK_LEFT) && moves->base == game->base &&
           !game->next[0]);
    Induction proof = {pool->context, moves, game, stuck_state(moves), question};
    return find_labelled_pile(
        pool,
        &(AutomatonSpec){1U << TRACK_PILE, {(const uint64_t[]){0, 0}, 2}, step_induction, is_wrong, &proof},
        pile);
}

/* A key is the least pile that the period makes equal to the digits so far: with period 3, 1 for 10. */
typedef struct {
    Pool *pool;
    const WordPattern *pattern;
} PeriodReader;

static Status step_place(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const PeriodReader *const reader = data;
    const uint64_t start = reader->pattern->preperiod;
    const uint64_t pile = state.words[0] * reader->pool->base + digits[TRACK_PILE];
    return key_push(reader->pool->context, next,
                    pile < start ? pile : start + (pile - start) % reader->pattern->period);
}

static uint32_t value_of_place(void *data, Key state) {
    return ((const PeriodReader *)data)->pattern->values[state.words[0]];
}

const Automaton *automaton_of_period(Pool *pool, const WordPattern *pattern) {
    return build_automaton(pool, &(AutomatonSpec){1U << TRACK_PILE,
                                                  {&(uint64_t){0}, 1},
                                                  step_place,
                                                  value_of_place,
                                                  &(PeriodReader){pool, pattern}});
}

bool automata_agree(Pool *pool, const Automaton *a, const Automaton *b) {
    const Automaton *const differ = automaton_not(pool, automaton_agreement(pool, a, b));
    return differ && automaton_accepts_nothing(differ);
}

bool always_reaches(Pool *pool, Definition game, const Spans *losing, mpz_srcptr start) {
    const Form *const left = form_of_track(pool, TRACK_LEFT);
    const Automaton *loses = automaton_constant(pool, false);
    for (size_t i = 0; loses && i < losing->count; i++)
        loses = automaton_or(
            pool, loses,
            automaton_and(pool, automaton_at_most(pool, form_of_number(pool, losing->items[i].first), left),
                          automaton_at_most(pool, left, form_of_number(pool, losing->items[i].last))));
    const Automaton *const wins = automaton_exists(
        pool, automaton_and(pool, automaton_of_some_moves(pool, game), loses), 1U << TRACK_LEFT);
    const Automaton *const is_late =
        automaton_at_most(pool, form_of_number(pool, start), form_of_track(pool, TRACK_PILE));
    const Automaton *const is_open = automaton_and_not(pool, is_late, wins);
    return is_open && automaton_accepts_nothing(is_open);
}
