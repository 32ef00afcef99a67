#include "explain/position.h"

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

static void write_euclid_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    mpz_srcptr first = PILE(&position->board.piles, 0);
    mpz_srcptr second = PILE(&position->board.piles, 1);
    const char *const outcome = wins_or_loses(position->first_wins);
    if (!mpz_sgn(first) || !mpz_sgn(second)) {
        text_add(text, "A pile is empty, so there is no move, and the player with no move %s.", outcome);
        return;
    }
    if (mpz_cmp(first, second) == 0) {
        text_add(text, "The piles are equal, so the only move ends the game, which %s.", outcome);
        return;
    }
    text_add_string(text,
                    "Unequal piles win just when the larger exceeds the smaller times the golden ratio. In ");
    write_pair(text, first, second);
    text_add_string(text, position->first_wins
                              ? " it does."
                              : " it doesn't, and the one move leaves piles in which it does.");
    if (!account->move)
        return;
    INTEGER(left);
    const bool is_first = account->move->pile == 0;
    pile_after(is_first ? first : second, &account->move->move, left);
    text_add_string(text, " The move leaves ");
    write_pair(text, is_first ? left : first, is_first ? second : left);
    text_add_string(text, ", which loses.");
}

static void write_search_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    text_add(text, "%s, so its game tree was searched. ",
             rule_has_memory(&position->solver->rule) ? "What the game remembers ties its piles together"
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
        return (rule_has_memory(&account->position->solver->rule) ? write_memory_account
                                                                  : write_pile_account)(text, account);
    case ANSWER_SUM: return write_sum_account(text, account);
    case ANSWER_EUCLID: write_euclid_account(text, account); break;
    case ANSWER_WYTHOFF: write_wythoff_account(text, account); break;
    case ANSWER_SEARCH: write_search_account(text, account); break;
    }
    return OK;
}
