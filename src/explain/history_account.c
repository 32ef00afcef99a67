/* One pile under a rule with history. */
#include "explain/history.h"
#include "explain/position.h"
#include "games/greedy_sums.h"

static Status write_source(Text *text, const Account *account, Basis basis, mpz_srcptr pile) {
    const Rule *const rule = &account->position->solver->rule;
    const Certificate *const certificate = account->certificate;
    if (basis != BASIS_PERIOD || !certificate) {
        text_add(text, "Each pile's outcome, for each %s, follows from those of the smaller ones.",
                 history_name(rule));
        return OK;
    }
    TRY(write_states_argument(account->position->context, text, rule, certificate, false));
    const History history = board_history(&account->position->board);
    INTEGER(first);
    pattern_first_like(&certificate->pattern, pile, first);
    if (!mpz_sgn(history.last) && !history.moves_made && mpz_cmp(first, pile) != 0)
        text_add(
            text,
            " At the opening the outcomes repeat every %s from pile %s on, so this pile %s, as pile %s does.",
            SHOWN(certificate->pattern.period), SHOWN(certificate->pattern.preperiod),
            wins_or_loses(account->position->first_wins), SHOWN(first));
    return OK;
}

Status write_history_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    const Rule *const rule = &position->solver->rule;
    const Basis basis = strategy_basis(position->strategy);
    mpz_srcptr pile = PILE(&position->board.piles, position->one_pile.index);
    MOVE(first);
    bool can_move;
    TRY(state_next_move(position->context, rule, pile, board_history(&position->board), &first, &can_move));
    if (!can_move) {
        text_add(text, "There is no move, and the player with no move %s.",
                 wins_or_loses(position->first_wins));
        return OK;
    }
    if (basis == BASIS_CLOSED_FORM)
        return write_greedy_account(position->context, text, rule, pile, board_history(&position->board),
                                    position_is_misere(position),
                                    account->move ? account->move->move.take : NULL);
    TRY(write_source(text, account, basis, pile));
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
