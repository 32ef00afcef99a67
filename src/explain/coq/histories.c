/* The method of coq/histories.v: a table with an outcome for each pile, in each state of `last` and `turn`.
 */
#include <math.h>

#include "explain/coq/coverage.h"
#include "explain/coq/solution.h"
#include "rule/state_graph.h"

/* Each is in the steps of MOST_COQ_STEPS. */
static const double steps_per_entry = 30, steps_per_move = 10, steps_per_node = 4;

static void choose_table(Solution *solution, const States *states) {
    const Certificate *const certificate = solution->claim->certificate;
    const double largest = (double)states->largest;
    const double bound = bound_on_amounts(solution->allowed, largest);
    StandIns stand_ins;
    if (!states->count || isinf(bound) ||
        !find_stand_ins(solution->allowed, fmax(bound, largest), &stand_ins) || stand_ins.counts_base)
        return;
    const StandIn pile = stand_ins.of[COQ_PILE];
    const StandIn turn = stand_ins.turn;
    /* The certificate's window, which is as long as the largest move, ends at its constant. */
    const double start = fmax(mpz_get_d(certificate->constant) - largest, pile.start);
    const double period = common_period((double)certificate->state_period, pile.period);
    const double amounts = (double)states->amount_count;
    const double piles = start + largest + period;
    const double classes = pile.start + pile.period;
    const double steps_per_state = piles * (steps_per_entry + amounts * steps_per_move) +
                                   classes * bound * steps_per_node * (double)solution->allowed->size;
    if (classes * piles + (amounts + 1) * (turn.start + turn.period) * steps_per_state > MOST_COQ_STEPS)
        return;
    solution->part = "by_histories";
    solution->start = start;
    solution->period = period;
    text_add(emptied_hole(solution->filler, "pile_stand_in"), "%.0f %.0f", pile.start, pile.period);
    text_add(emptied_hole(solution->filler, "turn_stand_in"), "%.0f %.0f", turn.start, turn.period);
    set_word(solution->filler, "largest", states->largest);
}

Status solve_by_histories(Solution *solution) {
    States states = {.context = solution->context, .game = rule_definition(solution->rule)};
    const Status status = states_find(&states, OPENING);
    if (status == OK)
        choose_table(solution, &states);
    states_clear(&states);
    return status;
}
