#include "strategy/position/position.h"

#include "base/budget.h"

const PositionMethod *const position_methods[] = {
    &wythoff_method,    &fibonacci_nim_method, &one_pile_method, /* outcomes are enough */
    &sum_method,                                                 /* Sprague and Grundy */
    &misere_sum_method,                                          /* Ferguson */
    &search_method,
};

const size_t position_method_count = COUNT_OF(position_methods);

void position_init(Position *position, bool misere) {
    *position = (Position){.misere = misere};
    mpz_inits(position->last, position->total, position->scratch, NULL);
}

void position_free(Context *context, Position *position) {
    piles_free(context, &position->piles);
    mpz_clears(position->last, position->total, position->scratch, NULL);
}

Status position_check_size(const Position *position) {
    const GameKind kind = position->solver->rule.kind;
    if (kind == GAME_WYTHOFF && position->piles.count != 2)
        return BAD_INPUT(position->solver->context, "Wythoff's game has two piles, not %zu",
                         position->piles.count);
    if (kind == GAME_FIBONACCI_NIM && position->piles.count != 1)
        return BAD_INPUT(position->solver->context, "Fibonacci Nim has one pile, not %zu",
                         position->piles.count);
    return OK;
}

Status position_solve(Position *position) {
    TRY(position_check_size(position));
    bool applies = false;
    for (size_t i = 0; !applies && i < position_method_count; i++) {
        position->method = position_methods[i];
        TRY(position->method->solve(position, &applies));
    }
    return OK;
}

Status position_next_move(Position *position, PositionMove *move, bool *found) {
    const size_t choices = position->piles.count + (position->solver->rule.kind == GAME_WYTHOFF);
    for (*found = false; position->first_wins && move->pile < choices; move->pile++) {
        TRY(position->method->next_move(position, move->pile, &move->move, found));
        budget_count(position->solver->context,
                     STEPS_PER_PILE_LIMB *
                         mpz_size(PILE(&position->piles, min_word(move->pile, position->piles.count - 1))));
        if (*found)
            break;
        mpz_set_ui(move->move.take, 0);
        mpz_set_ui(move->move.split, 0);
        TRY(budget_spend(position->solver->context, 16, move->pile, choices));
    }
    return OK;
}

void position_step_past(const Position *position, PositionMove *move) {
    const Rule *const rule = &position->solver->rule;
    const bool may_split =
        rule_splits(rule) && rule_digit(rule, clamp_to_word(move->move.take, UINT64_MAX)) & LEAVES_TWO_PILES;
    mpz_ptr next = may_split ? move->move.split : move->move.take;
    mpz_add_ui(next, next, 1);
}
