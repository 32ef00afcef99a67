/* A program that works out one period for itself, from a rule with finitely many constant moves. */
#include "analysis/runs.h"
#include "base/budget.h"
#include "base/memory.h"
#include "explain/program/digits/solver.h"

/* What a judge's memory allows, and a few seconds of its time. A step is one move, or one range of them, from
 * one pile. */
enum { MOST_BYTES = 200 << 20, MOST_STEPS_IN_C = 1 << 30, MOST_STEPS_IN_PYTHON = 1 << 27 };

/* Up to so many moves are taken one by one. A range's step costs as much as several of theirs. */
enum { FEW_AMOUNTS = 40, STEPS_PER_RANGE = 4, MOST_RANGES = 2000, MOST_CHOICES = 4000 };

typedef struct {
    const Rule *rule;
    bool is_misere;
    Runs *moves; /* by clause */
    size_t most_ranges, all_ranges;
    uint64_t largest;
    Schedule schedule;
    uint64_t floor, period; /* of the first winning move */
} ReplayPlan;

static void write_sieve(Program *program, const ReplayPlan *plan) {
    Filler *const filler = &program->filler;
    const Runs *const moves = plan->moves;
    for (const Run *run = moves->items; run < moves->items + moves->count; run++)
        for (uint64_t amount = run->first; amount <= run->last; amount++)
            text_add_word(next_item(hole(filler, "moves")), amount);
    set_word(filler, "count", runs_size(moves));
    set_word(filler, "largest", plan->largest);
    set_word(filler, "first_loss", plan->is_misere ? moves->items[0].first : 0);
    add_functions(program, "sieve");
}

/* The choice of clause, as rows. Each is the pile from which it holds, and then a clause for each remainder.
 * A new row starts at the first pile that the last one gets wrong. It stops once they are too many. */
static Status list_choices(Context *context, const ReplayPlan *plan, KeyBuffer *choices) {
    const uint64_t cycle = plan->schedule.cycle;
    uint64_t start = 0;
    assert(cycle);
    for (uint64_t pile = 0; pile < plan->schedule.threshold + cycle || pile < start + cycle; pile++) {
        size_t clause;
        TRY(rule_clause_at(context, plan->rule, WORD(pile), &clause));
        TRY(budget_spend(context, 64, 0, END_UNCOUNTED));
        if (!pile ||
            (pile >= start + cycle && clause != choices->words[choices->length - cycle + pile % cycle])) {
            if (choices->length > MOST_CHOICES)
                break;
            start = pile;
            for (uint64_t i = 0; i <= cycle; i++)
                TRY(key_push(context, choices, start));
        }
        choices->words[choices->length - cycle + pile % cycle] = clause;
    }
    return OK;
}

static void write_ranges(Program *program, const ReplayPlan *plan, Key choices) {
    Filler *const filler = &program->filler;
    size_t count = 0;
    set_word(filler, "starts", 0);
    for (const Runs *moves = plan->moves; moves < plan->moves + plan->rule->clause_count; moves++) {
        for (size_t i = 0; i < moves->count; i++)
            text_add(next_item(hole(filler, "moves")), program->is_python ? "(%lu, %lu)" : "{%lu, %lu}",
                     moves->items[i].first, moves->items[i].last);
        count += moves->count;
        text_add_word(next_item(hole(filler, "starts")), count);
    }
    for (size_t i = 0; i < choices.length; i++)
        text_add_word(next_item(hole(filler, "choices")), choices.words[i]);
    set_word(filler, "cycle", plan->schedule.cycle);
    add_functions(program, "ranges");
}

/* Leaves the plan's period 0 if the rule has no replay. */
static Status make_plan(Context *context, const Pattern *pattern, ReplayPlan *plan) {
    const Rule *const rule = plan->rule;
    TRY(rule_schedule(context, rule, &plan->schedule));
    if (!plan->schedule.known || plan->schedule.cycle > MOST_CHOICES || !pattern_is_periodic(pattern) ||
        pattern_length(pattern) > MOST_BYTES)
        return OK;
    TRY(ALLOCATE(context, plan->moves, rule->clause_count));
    for (size_t i = 0; i < rule->clause_count; i++) {
        Runs *const moves = &plan->moves[i];
        if (!ends_before(moves_bound(&rule->clauses[i].moves), WORD(MOST_BYTES)))
            return OK;
        TRY(runs_of_moves(context, &rule->clauses[i].moves, MOST_BYTES, moves));
        plan->largest = max_word(plan->largest, moves->count ? moves->items[moves->count - 1].last : 0);
        plan->most_ranges = max_word(plan->most_ranges, moves->count);
        plan->all_ranges += moves->count;
    }
    if (!plan->all_ranges || plan->all_ranges > MOST_RANGES)
        return OK;
    /* From here on every move fits, and lands where the outcomes repeat. */
    plan->floor = max_word(mpz_get_ui(pattern->preperiod) + plan->largest, plan->schedule.threshold);
    plan->period = lcm_word(mpz_get_ui(pattern->period), plan->schedule.cycle);
    return OK;
}

static Status write_replay(Program *program, const ReplayPlan *plan, KeyBuffer *choices) {
    const bool is_sieve = rule_fixed_moves(plan->rule) && runs_size(plan->moves) <= FEW_AMOUNTS;
    const uint64_t piles = plan->floor + plan->period;
    const uint64_t steps =
        piles * (is_sieve ? runs_size(plan->moves) : STEPS_PER_RANGE * (1 + plan->most_ranges));
    if ((is_sieve ? piles + plan->largest : piles * sizeof(int)) > MOST_BYTES ||
        steps > (program->is_python ? MOST_STEPS_IN_PYTHON : MOST_STEPS_IN_C))
        return OK;
    if (!is_sieve)
        TRY(list_choices(program->context, plan, choices));
    if (choices->length > MOST_CHOICES)
        return OK;
    set_stand_in(program, plan->floor, plan->period);
    if (is_sieve)
        write_sieve(program, plan);
    else
        write_ranges(program, plan, key_of(choices));
    return OK;
}

Status write_by_replay(Program *program, const Rule *rule, const Certificate *certificate) {
    Context *const context = program->context;
    ReplayPlan plan = {.rule = rule, .is_misere = is_misere(certificate->question)};
    KeyBuffer choices = {0};
    Status status = make_plan(context, &certificate->pattern, &plan);
    if (status == OK && plan.period)
        status = write_replay(program, &plan, &choices);
    for (size_t i = 0; plan.moves && i < plan.rule->clause_count; i++)
        release(context, plan.moves[i].items);
    release(context, plan.moves);
    release(context, choices.words);
    return status;
}
