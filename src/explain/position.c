#include "explain/position.h"

static Status write_pair_account(Text *text, const Account *account) {
    Position *const position = account->position;
    const PairPosition pair = as_pair(position);
    INTEGER(first);
    INTEGER(second);
    if (account->move) {
        TRY(position_look_ahead(position, account->move));
        next_state_pile(&position->board, &position->next, 0, first);
        next_state_pile(&position->board, &position->next, 1, second);
    }
    pair_theorem_of(pair.rule->syntax)
        ->explain(text, &pair, position->first_wins, account->move ? (mpz_srcptr[]){first, second} : NULL);
    return OK;
}

static void write_search_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    text_add(text, "%s, so its game tree was searched. ",
             rule_has_history(&position->solver->rule) ? "What the game remembers ties its piles together"
                                                       : "No method here covers this misère position");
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
    case ANSWER_ONE_PILE:
        return (rule_has_history(&account->position->solver->rule) ? write_history_account
                                                                   : write_pile_account)(text, account);
    case ANSWER_SUM: return write_sum_account(text, account);
    case ANSWER_PAIR_THEOREM: return write_pair_account(text, account);
    case ANSWER_SEARCH: write_search_account(text, account); break;
    }
    return OK;
}
