/* One pile under a rule with memory. */
#include "explain/memory.h"
#include "explain/position.h"
#include "methods/memory/terms.h"

enum { MOST_TERMS = 12 };

static Status find_least_term(const Solver *solver, mpz_srcptr number, mpz_ptr term) {
    mpz_set(term, number);
    return lower_to_winning_amount(solver->context, &solver->rule, WORD(1), term);
}

/* The terms are found from the least up, and written from the greatest down. */
static Status write_greedy_sum(Text *text, const Solver *solver, mpz_srcptr number, size_t most_terms) {
    INTEGER(term);
    INTEGER(rest);
    TRY(find_least_term(solver, number, term));
    mpz_sub(rest, number, term);
    if (mpz_sgn(rest) && most_terms > 1)
        TRY(write_greedy_sum(text, solver, rest, most_terms - 1));
    text_add(text, "%s%s", !mpz_sgn(rest) ? "" : most_terms > 1 ? " + " : "... + ", SHOWN(term));
    return OK;
}

static Status write_greedy_account(Text *text, const Account *account, mpz_srcptr pile) {
    const Position *const position = account->position;
    const Solver *const solver = position->solver;
    const GreedyShape *const shape = solver->rule.shape.greedy;
    const bool misere = position_is_misere(position);
    INTEGER(number);
    INTEGER(least);
    mpz_sub_ui(number, pile, misere);
    if (!mpz_sgn(number)) {
        text_add_string(text, "The only move takes the last counter, which loses.");
        return OK;
    }
    text_add(text, "Write the pile%s greedily as a sum of %s: %s = ", misere ? " less 1" : "",
             shape->factor && equals_word(shape->factor, 2)
                 ? "Fibonacci numbers"
                 : "the piles that lose when all but the whole may be taken",
             SHOWN(number));
    TRY(write_greedy_sum(text, solver, number, MOST_TERMS));
    TRY(find_least_term(solver, number, least));
    text_add(text, ". The least term is the least move that can win. Here that is %s", SHOWN(least));
    bool has_limit;
    TRY(greedy_limit(solver->context, &solver->rule, pile, board_memory(&position->board), number,
                     &has_limit));
    if (has_limit)
        text_add(text, ", and at most %s may be taken.", SHOWN(number));
    else if (account->move && mpz_cmp(account->move->move.take, least) != 0)
        text_add(text,
                 ", which may not be taken. But %s is the sum of the last few terms, and the term before "
                 "those is out of reach after it.",
                 SHOWN(account->move->move.take));
    else
        text_add_string(text, position->first_wins ? "." : "; no amount that wins may be taken.");
    return OK;
}

static void write_source(Text *text, const Account *account, Basis basis) {
    const Rule *const rule = &account->position->solver->rule;
    if (basis == BASIS_PERIOD && account->certificate)
        write_states_argument(text, rule, account->certificate, false);
    else
        text_add(text, "Each pile's outcome, for each %s, follows from those of the smaller ones.",
                 memory_name(rule));
}

Status write_memory_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    const Rule *const rule = &position->solver->rule;
    const Basis basis = strategy_basis(position->strategy);
    mpz_srcptr pile = PILE(&position->board.piles, position->one_pile.index);
    MOVE(first);
    bool can_move;
    TRY(state_next_move(position->context, rule, pile, board_memory(&position->board), &first, &can_move));
    if (!can_move) {
        text_add(text, "There is no move, and the player with no move %s.",
                 wins_or_loses(position->first_wins));
        return OK;
    }
    if (basis == BASIS_CLOSED_FORM)
        return write_greedy_account(text, account, pile);
    write_source(text, account, basis);
    if (position->first_wins && !account->move)
        return OK;
    text_add(text,
             position->first_wins ? " From %s, taking "
                                  : " From %s every move lets the other player win; for one, taking ",
             SHOWN(pile));
    write_move(text, pile, account->move ? &account->move->move : &first);
    text_add(text, ", which %s after that move.", wins_or_loses(!position->first_wins));
    return OK;
}
