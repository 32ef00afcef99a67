#include "strategy/position/position.h"

#include "base/budget.h"

/* In the order in which they are tried. */
static const PositionMethod *const position_methods[] = {
    &wythoff_method,       /* the golden ratio */
    &fibonacci_nim_method, /* greedy sums */
    &one_pile_method,      /* outcomes are enough */
    &sum_method,           /* Sprague and Grundy */
    &misere_sum_method,    /* Ferguson */
    &search_method,        /* the game tree */
};

void position_init(Position *position, Convention convention) {
    *position = (Position){.convention = convention};
    mpz_inits(position->board.last, position->one_pile.value, position->sum.nim_sum, position->sum.pile_value,
              position->wythoff.excess, position->fibonacci.least_win, position->fibonacci.limit, NULL);
}

void position_free(Context *context, Position *position) {
    piles_free(context, &position->board.piles);
    mpz_clears(position->board.last, position->one_pile.value, position->sum.nim_sum,
               position->sum.pile_value, position->wythoff.excess, position->fibonacci.least_win,
               position->fibonacci.limit, NULL);
}

Status position_solve(Position *position) {
    const Rule *const rule = &position->solver->rule;
    TRY(board_check_size(position->solver->context, rule, &position->board));
    bool applies = false;
    for (size_t i = 0; !applies && i < COUNT_OF(position_methods); i++) {
        const PositionMethod *const method = position->method = position_methods[i];
        applies = rule_is_among(rule, method->shapes) && method->conventions >> position->convention & 1;
        if (applies)
            TRY(method->solve(position, &applies));
    }
    assert(applies);
    return OK;
}

Basis position_basis(const Position *position) {
    switch (position->method->kind) {
    case ANSWER_ONE_PILE:
    case ANSWER_SUM: return strategy_basis(position->strategy);
    case ANSWER_WYTHOFF:
    case ANSWER_FIBONACCI: return BASIS_CLOSED_FORM;
    case ANSWER_SEARCH: break;
    }
    return BASIS_SEARCH;
}

Status position_next_move(Position *position, BoardMove *move, bool *found) {
    const Board *const board = &position->board;
    *found = false;
    while (position->first_wins && is_pile_choice(&position->solver->rule, board, move->pile)) {
        TRY(position->method->next_move(position, move->pile, &move->move, found));
        const size_t index = move->pile == BOTH_PILES ? 0 : move->pile;
        TRY(budget_spend(position->solver->context,
                         STEPS_PER_PILE_LIMB * (1 + mpz_size(PILE(&board->piles, index))), index,
                         board->piles.count));
        if (*found)
            break;
        move->pile = next_pile_choice(board, move->pile);
        move_rewind(&move->move);
    }
    return OK;
}
