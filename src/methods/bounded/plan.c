/* Chooses a bounded rule's kernel, and prepares what it reads. */
#include "methods/bounded/tape.h"

/* Sliding a window over a range costs about as much as looking at this many single moves. */
enum { WIDE_RANGE = 12 };

/* A nim-value is at most the number of moves, so with no more than this it fits a byte. */
enum { MOST_BYTE_MOVES = 250 };

enum { LONGEST_LISTED_CYCLE = 1 << 16 };

static Status plan_bits(Context *context, Plan *plan) {
    uint64_t near[NEAR_WORDS + 1] = {0};
    const Runs *const moves = &plan->moves[0];
    for (size_t i = 0; i < moves->count; i++) {
        const Run run = moves->items[i];
        if (run.first < NEAR_MOVES)
            bits_fill(near, run.first, min_word(run.last, NEAR_MOVES - 1), true);
        TRY(runs_add(context, &plan->far, max_word(run.first, NEAR_MOVES), run.last));
    }
    plan->here = near[0] | 1;
    for (uint64_t place = 0; place < 64; place++)
        for (uint64_t word = 0; word < NEAR_WORDS; word++)
            plan->ahead[place][word] = bits_at(near, 64 * (word + 1) - place);
    plan->width = BIT_CELLS;
    plan->window = max_word(plan->window, NEAR_MOVES);
    return OK;
}

static Status list_amounts(Context *context, Plan *plan) {
    TRY(ALLOCATE(context, plan->amounts, plan->rule->clause_count));
    for (size_t clause = 0; clause < plan->rule->clause_count; clause++) {
        const Runs *const runs = &plan->moves[clause];
        TRY(ALLOCATE(context, plan->amounts[clause], runs_size(runs) + 1));
        uint32_t *next = plan->amounts[clause];
        for (size_t i = 0; i < runs->count; i++)
            for (uint64_t amount = runs->items[i].first; amount <= runs->items[i].last; amount++)
                *next++ = (uint32_t)amount;
    }
    return OK;
}

Status plan_make(Context *context, Plan *plan, const Rule *rule, Question question,
                 const Schedule *schedule) {
    plan->rule = rule;
    plan->question = question;
    plan->schedule = *schedule;
    TRY(ALLOCATE(context, plan->moves, rule->clause_count));
    uint64_t most = 0;
    bool has_wide_ranges = false;
    for (size_t clause = 0; clause < rule->clause_count; clause++) {
        Runs *const runs = &plan->moves[clause];
        TRY(runs_of_moves(context, &rule->clauses[clause].moves, UINT32_MAX, runs));
        plan->largest = max_word(plan->largest, runs->count ? runs->items[runs->count - 1].last : 0);
        most = max_word(most, runs_size(runs));
        has_wide_ranges = has_wide_ranges || runs_size(runs) > WIDE_RANGE * runs->count;
    }
    plan->window = round_up(max_word(plan->largest, 1), 64) + 64;
    plan->spacing = max_word(TAPE_STRETCH, 8 * plan->window);
    if (asks_normal_outcomes(question) && rule->clause_count == 1)
        return plan_bits(context, plan);
    plan->width = most <= MOST_BYTE_MOVES || !asks_values(question) ? BYTE_CELLS : WIDE_CELLS;
    if (most <= MOST_BYTE_MOVES && !has_wide_ranges)
        TRY(list_amounts(context, plan));
    return schedule->cycle <= LONGEST_LISTED_CYCLE ? ALLOCATE(context, plan->clause_cycle, schedule->cycle)
                                                   : OK;
}

void plan_free(Context *context, Plan *plan) {
    for (size_t clause = 0; plan->moves && clause < plan->rule->clause_count; clause++) {
        release(context, plan->moves[clause].items);
        release(context, plan->amounts ? plan->amounts[clause] : NULL);
    }
    release(context, plan->moves);
    release(context, plan->amounts);
    release(context, plan->far.items);
    release(context, plan->clause_cycle);
    release(context, plan->saved);
}
