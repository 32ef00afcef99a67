#include "methods/search/small_moves.h"

#include "analysis/legal.h"
#include "analysis/splits.h"
#include "base/budget.h"

enum { STEPS_PER_GENERAL_MOVE = 64 };

void small_moves_init(SmallMoves *self, Context *context, const Rule *rule) {
    *self = (SmallMoves){rule, LARGEST_SEARCHED_PILE, .lister = {.context = context, .rule = rule},
                         .graph = {context, .rule = rule}};
    move_init(&self->move);
    for (uint64_t amount = 0; rule_splits(rule) && amount <= MAX_OCTAL_DIGITS; amount++)
        if (rule_digit(rule, amount) & LEAVES_TWO_PILES)
            self->largest_pile = LARGEST_SPLITTING_PILE;
}

void small_moves_clear(SmallMoves *self) {
    lister_free(&self->lister);
    release(self->lister.context, self->liveness);
    move_clear(&self->move);
    graph_clear(&self->graph);
}

static Status next_amount(SmallMoves *self, const PileState *state, uint32_t pile, uint64_t *take) {
    if (!rule_is_among(self->rule, PILE_SHAPES)) {
        bool found;
        mpz_set_ui(self->move.take, *take);
        budget_count(self->lister.context, STEPS_PER_GENERAL_MOVE);
        TRY(state_next_move(self->lister.context, self->rule, state->pile, state->history, &self->move,
                            &found));
        *take = found ? mpz_get_ui(self->move.take) : UINT64_MAX;
        return OK;
    }
    if (self->listed_pile != pile) {
        size_t clause;
        self->listed_pile = 0;
        TRY(lister_moves(&self->lister, pile, &clause, &self->moves));
        self->listed_pile = pile;
    }
    *take = runs_next(&self->moves, *take);
    return OK;
}

static Status next_edges(PositionGraph *graph, uint32_t node, SmallMove *step, bool *found) {
    TRY(graph_list_moves(graph, node));
    const GraphNode *const from = &graph->nodes[node];
    while (step->split)
        step->split = !graph->edges[from->first_edge + step->take++].ends_move;
    *found = from->first_edge + step->take < from->edge_end;
    return OK;
}

Status next_small_move(SmallMoves *self, const PileState *state, SmallMove *step, bool *found) {
    const uint32_t pile = (uint32_t)mpz_get_ui(state->pile);
    if (rule_has_arrows(self->rule))
        return next_edges(&self->graph, pile, step, found);
    if (rule_splits(self->rule)) {
        SplitRange range = {0};
        *found = next_splits(self->rule, pile, step->take, step->split, &range);
        *step = (SmallMove){(uint32_t)range.take, (uint32_t)range.least};
        return OK;
    }
    uint64_t take = step->take + (step->split > 0);
    TRY(next_amount(self, state, pile, &take));
    *found = take <= pile;
    *step = (SmallMove){(uint32_t)take, 0};
    return OK;
}

Status may_ever_move(SmallMoves *self, uint32_t pile, bool *may_move) {
    /* To list the moves of an arrow rule is slow, and pays only where parts that can't move would pile up. */
    *may_move = pile > 0 || rule_has_arrows(self->rule);
    if (rule_has_history(self->rule) || (rule_has_arrows(self->rule) && !self->rule->written->arrows->splits))
        return OK;
    TRY(RESERVE(self->lister.context, self->liveness, (size_t)pile + 1));
    if (!self->liveness[pile]) {
        TRY(next_small_move(self, &(PileState){WORD(pile), .history = OPENING}, &(SmallMove){0}, may_move));
        self->liveness[pile] = (uint8_t)(1 + *may_move);
    }
    *may_move = self->liveness[pile] == 2;
    return OK;
}
