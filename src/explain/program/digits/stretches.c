#include "explain/program/digits/stretches.h"

#include "analysis/types/types.h"
#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"
#include "proof/automata/move_relation.h"

/* Before they are shortened, stretches may have SLACK times as many answers as are wanted. */
enum { SLACK = 4, FIRST_MARGIN = 16, MOST_PROOF_STEPS = 1 << 26 };

typedef struct {
    Context *context;
    const Rule *rule;
    const Certificate *certificate;
    bool with_move;
    uint64_t most; /* answers, before they are shortened */
    PileStretches *stretches;
} StretchSearch;

void stretches_free(Context *context, PileStretches *stretches) {
    for (size_t i = 0; i < stretches->count; i++) {
        mpz_clear(stretches->items[i].start);
        release(context, stretches->items[i].answers);
    }
    *stretches = (PileStretches){0};
}

/* What the first winning move takes, or 0. `to_loss[i]` says how far below pile i of a row the nearest loss
 * is, so that amounts which can't win are skipped. `pile` is the one at `place` in that row. */
static Status find_first_move(const StretchSearch *search, mpz_srcptr pile, const uint64_t *to_loss,
                              uint64_t place, uint64_t *take) {
    MOVE(move);
    for (*take = 1; *take <= place; *take += to_loss[place - *take]) {
        bool found;
        mpz_set_ui(move.take, *take);
        TRY(subtraction_game.next_move(search->context, search->rule, (PileState){.pile = pile}, &move,
                                       &found));
        TRY(budget_spend(search->context, 64, 0, END_UNCOUNTED));
        if (!found)
            break;
        *take = mpz_get_ui(move.take);
        assert(*take <= place);
        if (!to_loss[place - *take])
            return OK;
    }
    *take = 0;
    return OK;
}

/* Goes through a row of piles that starts `reach` before the stretch, where no move lands any lower. */
static Status find_answers(const StretchSearch *search, PileStretch *stretch, uint64_t reach,
                           uint64_t *to_loss) {
    INTEGER(pile);
    INTEGER(value);
    mpz_sub_ui(pile, stretch->start, reach);
    for (uint64_t place = 0; place < reach + stretch->period; place++, mpz_add_ui(pile, pile, 1)) {
        TRY(certificate_value(search->context, search->certificate, pile, value));
        TRY(budget_spend(search->context, 16, 0, END_UNCOUNTED));
        to_loss[place] = !mpz_sgn(value) ? 0 : place ? to_loss[place - 1] + 1 : 1;
        if (place >= reach && !mpz_sgn(value))
            stretch->answers[place - reach] = NO_WINNING_MOVE;
        else if (place >= reach && search->with_move)
            TRY(find_first_move(search, pile, to_loss, place, &stretch->answers[place - reach]));
    }
    return OK;
}

/* No move from its piles takes more than `largest`. */
static Status add_stretch(const StretchSearch *search, mpz_srcptr start, uint64_t period, uint64_t largest) {
    PileStretch *const stretch = &search->stretches->items[search->stretches->count++];
    const uint64_t reach = clamp_to_word(start, largest);
    uint64_t *to_loss = NULL;
    mpz_init_set(stretch->start, start);
    stretch->period = period;
    TRY(ALLOCATE(search->context, stretch->answers, period + 1)); /* one spare, for shorten_pair */
    TRY(ALLOCATE(search->context, to_loss, reach + period + 1));
    const Status status = find_answers(search, stretch, reach, to_loss);
    release(search->context, to_loss);
    return status;
}

static Status add_pair(const StretchSearch *search, mpz_srcptr start, uint64_t listed, uint64_t period,
                       uint64_t largest) {
    INTEGER(next);
    mpz_add_ui(next, start, listed);
    TRY(add_stretch(search, start, listed, largest));
    return add_stretch(search, next, period, largest);
}

/* A pair for each jump of a zone table. Within a jump both the clause and all the outcomes that a move can
 * reach repeat, and so the first winning move does too. */
static Status follow_zones(const StretchSearch *search) {
    const ZoneTable *const table = &search->certificate->pattern.zones;
    uint64_t answers = last_jump(table)->index;
    for (size_t i = 0; i < table->jump_count; i++)
        answers += table->jumps[i].period;
    if (table->jump_count > MOST_STRETCHES / 2 || answers > search->most)
        return OK;
    INTEGER(start);
    uint64_t index = 0;
    for (const Jump *jump = table->jumps; jump <= last_jump(table); index = jump++->index) {
        TRY(add_pair(search, start, jump->index - index, jump->period, table->largest));
        mpz_add(start, jump->pile, jump->length);
    }
    return OK;
}

static Status moves_repeat_from(const StretchSearch *search, uint64_t start, uint64_t period, bool *repeat) {
    TRY(add_stretch(search, WORD(start), period, UINT64_MAX));
    TRY(check_first_moves_repeat(search->context, rule_definition(search->rule), search->certificate, start,
                                 period, search->stretches->items[0].answers, repeat));
    stretches_free(search->context, search->stretches);
    return OK;
}

/* Tries later and later starts, until the moves are proved to repeat from one. */
static Status follow_period(const StretchSearch *search, uint64_t floor, uint64_t period) {
    for (uint64_t margin = FIRST_MARGIN; floor + margin + period <= search->most; margin *= 4) {
        bool repeat = true;
        if (search->with_move)
            TRY(moves_repeat_from(search, floor + margin, period, &repeat));
        if (repeat)
            return add_pair(search, WORD(0), floor + margin, period, UINT64_MAX);
    }
    return OK;
}

/* Whether every pile from `floor` on is proved to have a move to `left`. */
static Status always_leaves(const StretchSearch *search, uint64_t floor, uint64_t left, bool *always) {
    const Automaton *const game = search->certificate->pattern.automaton;
    POOL(pool, search->context, game ? game->numeration : IN_BASE(2));
    Spans target = {0};
    bool has_ended;
    const Attempt attempt = attempt_begin(pool.context, MOST_PROOF_STEPS);
    *always = pool_accepts(&pool, spans_add(pool.context, &target, WORD(left), WORD(left))) &&
              always_reaches(&pool, rule_definition(search->rule), &target, WORD(floor));
    spans_free(pool.context, &target);
    return attempt_end(pool.context, attempt, pool.status, &has_ended);
}

/* For a game whose last losing pile is `left`. A move to that is the smallest that can win. */
static Status follow_last_loss(const StretchSearch *search, uint64_t left) {
    PileStretches *const stretches = search->stretches;
    for (uint64_t floor = left + FIRST_MARGIN; floor <= search->most; floor *= 4) {
        TRY(always_leaves(search, floor, left, &stretches->ends_in_leaving));
        stretches->left = left;
        if (stretches->ends_in_leaving)
            return add_pair(search, WORD(0), floor, 0, UINT64_MAX);
    }
    return OK;
}

static Status follow_pattern(const StretchSearch *search) {
    const Pattern *const pattern = &search->certificate->pattern;
    if (pattern->zones.jump_count)
        TRY(follow_zones(search));
    if (search->stretches->count || !pattern_is_periodic(pattern) || pattern_length(pattern) > search->most)
        return OK;
    const uint64_t preperiod = mpz_get_ui(pattern->preperiod);
    const uint64_t period = mpz_get_ui(pattern->period);
    if (!search->with_move)
        return follow_period(search, preperiod, period);
    INTEGER(wins);
    TRY(certificate_value(search->context, search->certificate, pattern->preperiod, wins));
    if (period == 1 && preperiod && mpz_sgn(wins))
        TRY(follow_last_loss(search, preperiod - 1));
    Schedule schedule;
    TRY(rule_schedule(search->context, search->rule, &schedule));
    if (search->stretches->count || (!schedule.known && !pattern->automaton))
        return OK;
    return schedule.known ? follow_period(search, max_word(preperiod, schedule.threshold),
                                          lcm_word(period, schedule.cycle))
                          : follow_period(search, preperiod, period);
}

/* Gives the second of a pair its least period, and then starts it as early as the listed piles allow. */
static void shorten_pair(const PileStretches *stretches, PileStretch *listing, PileStretch *repeating) {
    uint64_t *const answers = repeating->answers;
    if (repeating->period)
        repeating->period = least_block_period(answers, sizeof *answers, repeating->period);
    const uint64_t period = repeating->period;
    for (; listing->period; listing->period--) {
        const uint64_t last = listing->period - 1;
        const uint64_t answer = listing->answers[last];
        if (period ? answer != answers[period - 1]
                   : last <= stretches->left || answer != last - stretches->left)
            break;
        memmove(answers + 1, answers, period * sizeof *answers);
        answers[0] = answer;
        mpz_sub_ui(repeating->start, repeating->start, 1);
    }
}

Status find_stretches(Context *context, const Rule *rule, const Certificate *certificate, bool with_move,
                      uint64_t most, PileStretches *stretches) {
    TRY(follow_pattern(&(StretchSearch){context, rule, certificate, with_move, SLACK * most, stretches}));
    uint64_t answers = 0;
    for (PileStretch *pair = stretches->items; pair < stretches->items + stretches->count; pair += 2) {
        shorten_pair(stretches, pair, pair + 1);
        answers += pair[0].period + pair[1].period;
    }
    if (answers > most)
        stretches_free(context, stretches);
    return OK;
}
