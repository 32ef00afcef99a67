#include "explain/position.h"

enum { MOST_TERMS = 12 };

static void write_pair(Text *text, mpz_srcptr first, mpz_srcptr second) {
    text_add(text, "(%s, %s)", SHOWN(first), SHOWN(second));
}

static void write_wythoff_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    INTEGER(first);
    INTEGER(second);
    INTEGER(difference);
    mpz_sub(first, PILE(&position->board.piles, 0), position->wythoff.excess);
    mpz_sub(second, PILE(&position->board.piles, 1), position->wythoff.excess);
    mpz_sub(difference, first, second);
    mpz_abs(difference, difference);
    text_add(text,
             "A position loses just when its smaller pile is the difference times the golden ratio, rounded "
             "down%s. With the difference %s, that is ",
             position_is_misere(position)
                 ? "; but in misère play (0, 1) and (2, 2) lose in place of (0, 0) and (1, 2)"
                 : "",
             SHOWN(difference));
    write_pair(text, first, second);
    text_add_string(text, position->first_wins ? ", so this one wins." : ", so this one loses.");
    if (!account->move)
        return;
    const size_t pile = account->move->pile;
    mpz_srcptr take = account->move->move.take;
    mpz_sub(first, PILE(&position->board.piles, 0), pile == 1 ? WORD(0) : take);
    mpz_sub(second, PILE(&position->board.piles, 1), pile == 0 ? WORD(0) : take);
    mpz_sub(difference, first, second);
    mpz_abs(difference, difference);
    text_add_string(text, " The move leaves ");
    write_pair(text, first, second);
    text_add(text, ", the losing pair with the difference %s.", SHOWN(difference));
}

/* The terms are found from the least up, and written from the greatest down. */
static Status write_greedy_sum(Text *text, const Solver *solver, mpz_srcptr number, size_t most_terms) {
    INTEGER(term);
    INTEGER(rest);
    TRY(fibonacci_least_term(solver, number, term));
    mpz_sub(rest, number, term);
    if (mpz_sgn(rest) && most_terms > 1)
        TRY(write_greedy_sum(text, solver, rest, most_terms - 1));
    text_add(text, "%s%s", !mpz_sgn(rest) ? "" : most_terms > 1 ? " + " : "... + ", SHOWN(term));
    return OK;
}

static Status write_fibonacci_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    const FibonacciAnswer *const answer = &position->fibonacci;
    const bool misere = position_is_misere(position);
    INTEGER(number);
    mpz_sub_ui(number, PILE(&position->board.piles, 0), misere);
    if (!mpz_sgn(answer->limit) || mpz_sgn(number) <= 0) {
        text_add(text,
                 mpz_sgn(answer->limit) ? "The only move takes the last counter, which %s."
                                        : "There is no move, and the player with no move %s.",
                 wins_or_loses(position->first_wins));
        return OK;
    }
    text_add(text, "Write the pile%s greedily as a sum of %s: %s = ", misere ? " less 1" : "",
             equals_word(position->solver->rule.factor, 2) ? "Fibonacci numbers"
                                                           : "the opening piles that lose",
             SHOWN(number));
    TRY(write_greedy_sum(text, position->solver, number, MOST_TERMS));
    text_add(text,
             ". The least term is the least move that can win. Here that is %s, and at most %s may be taken.",
             SHOWN(answer->least_win), SHOWN(answer->limit));
    return OK;
}

static void write_search_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    text_add_string(text, "No method here covers this misère position, so its game tree was searched. ");
    if (account->move) {
        text_add(text, "In pile %zu, taking ", account->move->pile + 1);
        write_move(text, PILE(&position->board.piles, account->move->pile), &account->move->move);
        text_add_string(text, ", and from there every move loses.");
    } else {
        text_add_string(text, position->first_wins ? "The player to move wins."
                                                   : "Every move lets the other player win.");
    }
}

Status write_account(Text *text, const Account *account) {
    switch (account->position->method->kind) {
    case ANSWER_ONE_PILE: return write_pile_account(text, account);
    case ANSWER_SUM: return write_sum_account(text, account);
    case ANSWER_FIBONACCI: return write_fibonacci_account(text, account);
    case ANSWER_WYTHOFF: write_wythoff_account(text, account); break;
    case ANSWER_SEARCH: write_search_account(text, account); break;
    }
    return OK;
}
