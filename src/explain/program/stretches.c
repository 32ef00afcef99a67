#include "explain/program/stretches.h"

#include "analysis/schedule.h"
#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"
#include "explain/program/methods.h"
#include "explain/program/steady.h"

/* Before they are shortened, stretches may have so many times as many answers as are wanted. */
enum { SLACK = 4, FIRST_MARGIN = 16 };

typedef struct {
    Context *context;
    const Certificate *certificate;
    bool with_move;
    uint64_t most; /* before they are shortened */
    PileStretches *stretches;
} Stretching;

void stretches_free(Context *context, PileStretches *stretches) {
    for (size_t i = 0; i < stretches->count; i++) {
        mpz_clear(stretches->items[i].start);
        release(context, stretches->items[i].answers);
    }
    *stretches = (PileStretches){0};
}

/* A move fits a word: the pile does, or it lies past a zone's jump, where no move is large. */
static Status find_answer(const Stretching *work, mpz_srcptr pile, uint64_t *answer) {
    PileStrategy *const strategy = strategy_of(work->certificate);
    INTEGER(value);
    MOVE(move);
    bool found = false;
    TRY(certificate_value(work->context, work->certificate, pile, value));
    if (work->with_move && mpz_sgn(value))
        TRY(strategy->method->next_move(strategy, pile, WORD(0), &move, &found));
    assert(!found || is_word(move.take));
    *answer = !mpz_sgn(value) ? ANSWER_LOSES : found ? mpz_get_ui(move.take) : 0;
    return budget_spend(work->context, 64, 0, END_UNCOUNTED);
}

static Status add_stretch(const Stretching *work, mpz_srcptr start, uint64_t period) {
    PileStretch *const stretch = &work->stretches->items[work->stretches->count++];
    mpz_init_set(stretch->start, start);
    stretch->period = period;
    TRY(ALLOCATE(work->context, stretch->answers, period + 1));
    INTEGER(pile);
    for (uint64_t i = 0; i < period; i++) {
        mpz_add_ui(pile, start, i);
        TRY(find_answer(work, pile, &stretch->answers[i]));
    }
    return OK;
}

/* Stretches come in pairs: one that lists its piles, and one that goes on. */
static Status add_pair(const Stretching *work, mpz_srcptr start, uint64_t listed, uint64_t period) {
    INTEGER(next);
    mpz_add_ui(next, start, listed);
    TRY(add_stretch(work, start, listed));
    return add_stretch(work, next, period);
}

/* In a jump the window before a pile repeats with its clause, and so the first move does too. */
static Status follow_zones(const Stretching *work) {
    const ZoneTable *const table = &work->certificate->pattern.zones;
    uint64_t answers = last_jump(table)->index;
    for (size_t i = 0; i < table->jump_count; i++)
        answers += table->jumps[i].period;
    if (table->jump_count > MOST_STRETCHES / 2 || answers > work->most)
        return OK;
    INTEGER(start);
    uint64_t index = 0;
    for (const Jump *jump = table->jumps; jump <= last_jump(table); index = jump++->index) {
        TRY(add_pair(work, start, jump->index - index, jump->period));
        mpz_add(start, jump->pile, jump->length);
    }
    return OK;
}

/* Tries later and later starts, until the moves are proved to repeat from one. */
static Status follow_period(const Stretching *work, uint64_t floor, uint64_t period) {
    for (uint64_t margin = FIRST_MARGIN; floor + margin + period <= work->most; margin *= 4) {
        bool are_steady = true;
        TRY(add_pair(work, WORD(0), floor + margin, period));
        if (work->with_move)
            TRY(moves_are_steady(work->certificate, &work->stretches->items[1], &are_steady));
        if (are_steady)
            break;
        stretches_free(work->context, work->stretches);
    }
    return OK;
}

/* The last losing pile is the nearest, so a move to it comes first wherever there is one. */
static Status follow_last_loss(const Stretching *work, uint64_t left) {
    PileStretches *const stretches = work->stretches;
    for (uint64_t floor = left + FIRST_MARGIN; floor <= work->most; floor *= 4) {
        TRY(always_leaves(work->certificate, floor, left, &stretches->ends_in_leaving));
        stretches->left = left;
        if (stretches->ends_in_leaving)
            return add_pair(work, WORD(0), floor, 0);
    }
    return OK;
}

static Status follow_pattern(const Stretching *work) {
    const Pattern *const pattern = &work->certificate->pattern;
    if (pattern->zones.jump_count)
        TRY(follow_zones(work));
    if (work->stretches->count || !pattern_is_periodic(pattern) || pattern_length(pattern) > work->most)
        return OK;
    const uint64_t preperiod = mpz_get_ui(pattern->preperiod);
    const uint64_t period = mpz_get_ui(pattern->period);
    if (!work->with_move)
        return follow_period(work, preperiod, period);
    uint64_t lasting;
    TRY(find_answer(work, pattern->preperiod, &lasting));
    if (period == 1 && preperiod && lasting != ANSWER_LOSES)
        TRY(follow_last_loss(work, preperiod - 1));
    Schedule schedule;
    TRY(rule_schedule(work->context, strategy_of(work->certificate)->rule, &schedule));
    if (work->stretches->count || (!schedule.known && !pattern->automaton))
        return OK;
    return schedule.known ? follow_period(work, max_word(preperiod, schedule.threshold),
                                          lcm_word(period, schedule.cycle))
                          : follow_period(work, preperiod, period);
}

/* Gives the second of a pair its least period, and all the piles of the first that follow it too. */
static void shorten_pair(const PileStretches *stretches, PileStretch *listing, PileStretch *going_on) {
    uint64_t *const answers = going_on->answers;
    if (going_on->period)
        going_on->period = least_block_period(answers, sizeof *answers, going_on->period);
    const uint64_t period = going_on->period;
    for (; listing->period; listing->period--) {
        const uint64_t last = listing->period - 1;
        const uint64_t answer = listing->answers[last];
        if (period ? answer != answers[period - 1]
                   : last <= stretches->left || answer != last - stretches->left)
            break;
        memmove(answers + 1, answers, period * sizeof *answers);
        answers[0] = answer;
        mpz_sub_ui(going_on->start, going_on->start, 1);
    }
}

Status find_stretches(const Certificate *certificate, bool with_move, uint64_t most,
                      PileStretches *stretches) {
    Context *const context = strategy_of(certificate)->context;
    TRY(follow_pattern(&(Stretching){context, certificate, with_move, SLACK * most, stretches}));
    uint64_t answers = 0;
    for (PileStretch *pair = stretches->items; pair < stretches->items + stretches->count; pair += 2) {
        shorten_pair(stretches, pair, pair + 1);
        answers += pair[0].period + pair[1].period;
    }
    if (answers > most)
        stretches_free(context, stretches);
    return OK;
}
