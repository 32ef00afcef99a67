#include "explain/position.h"

#include "explain/automaton.h"
#include "positions/automatic_sum.h"

enum { MOST_SHOWN = 12 };

/* The first piles that the move leaves, which are enough for a message. */
static Status find_left(const Account *account, Integers *left) {
    Position *const position = account->position;
    INTEGER(pile);
    if (!account->move)
        return OK;
    TRY(position_turn_to(position, account->move->pile));
    TRY(position_look_ahead(position, account->move));
    while (left->count < sizeof(BriefPiles) &&
           next_state_pile(&position->board, &position->next, left->count, pile))
        TRY(integers_push(position->context, left, pile));
    return OK;
}

static void write_ending(Text *text, const Account *account, const Integers *left) {
    if (account->move)
        text_add(text, "The move leaves %s, and from there every move loses.",
                 left->count ? brief_piles(left).text : "nothing");
    else
        text_add_string(text, account->position->first_wins ? "The player to move wins."
                                                            : "Every move lets the other player win.");
}

static void write_automaton_account(Text *text, const TupleCertificate *certificate,
                                    const PlaceNames *names) {
    bool is_first = true;
    for (size_t pile = 0; pile < certificate->piles; pile++)
        if (certificate->strip.ends[pile]) {
            text_add(text, "%s %s <= %lu", is_first ? "Where" : " and", names->names[pile],
                     certificate->strip.ends[pile] - 1);
            is_first = false;
        }
    text_add(text, "%s outcomes are given by ", is_first ? "The" : ", which no move leads out of, the");
    write_automaton_size(text, certificate->automaton);
    text_add_string(text, ". It is proved by induction, for piles of any size. ");
}

static Status write_game_account(Text *text, const Account *account, const Integers *left) {
    Position *const position = account->position;
    TupleSolver *tuples;
    const TupleTheorem *theorem;
    size_t end;
    TRY(position_enter_game(position, 0, &end));
    TRY(position_tuples(position, &tuples));
    TRY(tuples_theorem_for(tuples, MEASURE_OUTCOME, end, &theorem));
    if (theorem) {
        const TuplePosition whole = tuples_position(tuples, &position->game_piles);
        theorem->explain(text, &whole, position->first_wins, account->move ? left : NULL);
        return OK;
    }
    const ProvedAutomaton *const automaton =
        tuples_known_automaton(tuples, MEASURE_OUTCOME, &position->game_piles);
    if (automaton && position_basis(position) == BASIS_AUTOMATON) {
        const PlaceNames names = place_names(position->solver->rule.written, end);
        write_automaton_account(text, &automaton->certificate, &names);
        write_ending(text, account, left);
        return OK;
    }
    if (position_basis(position) == BASIS_FORMULA) {
        text_add_string(text,
                        "A formula that is proved for this game gives the outcome; an analysis shows it. ");
        write_ending(text, account, left);
        return OK;
    }
    text_add(
        text, "%s A position loses just when none of its moves leads to one that loses. ",
        tuples->separate
            ? "Each move changes one pile, so each pile is a game, and their nim-values are added by XOR."
        : position_basis(position) == BASIS_TABLE ? "A table was worked out, up to this position."
                                                  : "The positions that this one leads to were searched.");
    write_ending(text, account, left);
    return OK;
}

static Status write_games_account(Text *text, const Account *account, const Integers *left) {
    Position *const position = account->position;
    size_t count = 0;
    text_add_string(text, "The games of this sum have the nim-values ");
    for (size_t pile = 0; pile < position->board.piles.count && count < MOST_SHOWN; count++) {
        TRY(value_of_game(position, pile, &pile));
        text_add(text, "%s%s%s", count ? ", " : "", SHOWN(position->sum.pile_value),
                 count + 1 == MOST_SHOWN && pile < position->board.piles.count ? ", ..." : "");
    }
    text_add(text, "%s. Their XOR is %s, and a sum loses just when that is 0. ", count ? "" : "of no pile",
             SHOWN(position->sum.nim_sum));
    write_ending(text, account, left);
    return OK;
}

static void write_sum_ending(Text *text, const Account *account, const Integers *left) {
    const Position *const position = account->position;
    if (!account->move || position_has_arrows(position)) {
        write_ending(text, account, left);
        return;
    }
    text_add(text, "In pile %zu, taking ", account->move->pile + 1);
    write_move(text, PILE(&position->board.piles, account->move->pile), &account->move->move);
    text_add_string(text, ", and from there every move loses.");
}

static Status write_automatic_sum_account(Text *text, const Account *account, const Integers *left) {
    Position *const position = account->position;
    ProvedAutomaton *automaton;
    TRY(automaton_of_solved_sum(position, &automaton));
    const PlaceNames names = place_names(position->solver->rule.written, position->board.piles.count);
    write_automaton_account(text, &automaton->certificate, &names);
    write_sum_ending(text, account, left);
    return OK;
}

static void write_search_account(Text *text, const Account *account, const Integers *left) {
    const Position *const position = account->position;
    text_add(text, "%s, so its game tree was searched. ",
             rule_has_history(&position->solver->rule) ? "What the game remembers ties its piles together"
             : position_is_misere(position)            ? "No method here covers this misère position"
                                            : "Some game of this sum has no nim-value, as play may not end");
    write_sum_ending(text, account, left);
}

static Status write_with_left(Text *text, const Account *account, Integers *left) {
    const Position *const position = account->position;
    if (position_has_arrows(position))
        TRY(find_left(account, left));
    switch (position->method->kind) {
    case ANSWER_ONE_PILE:
        return (rule_has_history(&position->solver->rule) ? write_history_account
                                                          : write_pile_account)(text, account);
    case ANSWER_SUM:
        return position_has_arrows(position) ? write_games_account(text, account, left)
                                             : write_sum_account(text, account);
    case ANSWER_ONE_GAME: return write_game_account(text, account, left);
    case ANSWER_AUTOMATON: return write_automatic_sum_account(text, account, left);
    case ANSWER_SEARCH: write_search_account(text, account, left); break;
    }
    return OK;
}

Status write_account(Text *text, const Account *account) {
    Integers left = {0};
    const Status status = write_with_left(text, account, &left);
    integers_free(account->position->context, &left);
    return status;
}
