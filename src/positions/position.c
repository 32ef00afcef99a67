#include "positions/position.h"

#include "base/budget.h"
#include "intent/opening.h"

/* In the order in which they are tried. */
static const PositionMethod *const position_methods[] = {
    &pair_theorem_method, /* Wythoff, Euclid */
    &one_pile_method,     /* outcomes are enough */
    &sum_method,          /* Sprague and Grundy */
    &misere_sum_method,   /* Ferguson */
    &search_method,       /* the game tree */
};

void position_init(Position *position, Context *context, Convention convention) {
    *position = (Position){context, .convention = convention};
    mpz_inits(position->board.last, position->one_pile.value, position->sum.nim_sum, position->sum.pile_value,
              position->pair_note, NULL);
}

void position_free(Position *position) {
    piles_free(position->context, &position->board.piles);
    next_state_free(position->context, &position->next);
    parts_clear(position->context, &position->parts);
    mpz_clears(position->board.last, position->one_pile.value, position->sum.nim_sum,
               position->sum.pile_value, position->pair_note, NULL);
}

/* Those of all its rules. In normal play each part's is as good as another's. */
static Status find_shapes(Position *position, unsigned *shapes) {
    const Parts *const parts = &position->parts;
    *shapes = SHAPES(position->solver->rule.shape.kind);
    for (uint32_t i = 1; position_is_misere(position) && i < parts->count; i++) {
        TRY(parts->solver_of(&parts->items[i], &position->solver));
        *shapes |= SHAPES(position->solver->rule.shape.kind);
    }
    return OK;
}

Status position_solve(Position *position) {
    const Rule *const rule = &position->solver->rule;
    TRY(board_check_size(position->context, rule, &position->board));
    if (rule_has_history(rule) && !mpz_sgn(position->board.last))
        TRY(require_opening(position->context, rule));
    unsigned shapes;
    TRY(find_shapes(position, &shapes));
    bool applies = false;
    for (size_t i = 0; !applies && i < COUNT_OF(position_methods); i++) {
        const PositionMethod *const method = position->method = position_methods[i];
        applies = !(shapes & ~method->shapes) && method->conventions >> position->convention & 1;
        if (applies)
            TRY(method->solve(position, &applies));
    }
    assert(applies);
    return OK;
}

Basis position_basis(const Position *position) {
    switch (position->method->kind) {
    case ANSWER_ONE_PILE:
    case ANSWER_SUM:
        return position_is_mixed(position) ? position->sum.basis : strategy_basis(position->strategy);
    case ANSWER_PAIR_THEOREM: return BASIS_CLOSED_FORM;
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
        TRY(budget_spend(position->context, STEPS_PER_PILE_LIMB * (1 + mpz_size(PILE(&board->piles, index))),
                         index, board->piles.count));
        if (*found)
            break;
        move->pile = next_pile_choice(board, move->pile);
        move_rewind(&move->move);
    }
    return OK;
}

Status position_play(Position *position, BoardMove *move) {
    Parts *const parts = &position->parts;
    if (parts->count)
        TRY(parts_reserve(position->context, parts));
    TRY(position_turn_to(position, move->pile));
    TRY(board_check_move(position->context, &position->solver->rule, &position->board, move));
    TRY(position_look_ahead(position, move));
    const Status status = board_enter(position->context, &position->board, &position->next);
    if (parts->count && position->board.piles.count > parts->pile_count)
        parts_split(parts, move->pile);
    return status;
}
