/* Several piles: each one's nim-value, their XOR, and what the move makes of it. */
#include "explain/certificate.h"
#include "explain/general.h"
#include "explain/position.h"
#include "explain/values.h"

enum { MOST_PILES_SHOWN = 12 };

/* Of any number, under the rule of the pile at `index`. */
static Status value_under(const Account *account, size_t index, mpz_srcptr pile, mpz_ptr value) {
    PileStrategy *strategy;
    TRY(position_values_at(account->position, index, &strategy));
    return strategy_value(strategy, pile, value);
}

static Status write_source(Text *text, const Account *account) {
    const Solver *const solver = account->position->solver;
    const Certificate *const certificate = account->certificate;
    const Piles *const piles = &account->position->board.piles;
    bool uses_pattern = false;
    for (size_t i = 0;
         certificate && certificate_is_complete(certificate) && !uses_pattern && i < piles->count; i++)
        uses_pattern = certificate_is_derived(certificate) ||
                       mpz_cmp(PILE(piles, i), certificate->pattern.preperiod) >= 0;
    if (!uses_pattern) {
        text_add_string(
            text,
            "A pile's nim-value is the least number that is not the value of what one of its moves leaves.");
        if (position_is_mixed(account->position))
            text_add_string(text, " Each pile has its own rule.");
        return OK;
    }
    if (certificate->argument != ARGUMENT_THEOREM)
        write_block(text, certificate);
    if (!text->length && certificate->argument == ARGUMENT_AUTOMATON)
        write_automaton_source(text, certificate, true);
    return text->length ? OK : write_summary(solver->context, text, &solver->rule, certificate);
}

static Status write_each_value(Text *text, const Account *account) {
    const Piles *const piles = &account->position->board.piles;
    const Pattern *const pattern = account->certificate ? &account->certificate->pattern : NULL;
    INTEGER(value);
    INTEGER(first);
    start_sentence(text);
    for (size_t i = 0; i < piles->count; i++) {
        mpz_srcptr pile = PILE(piles, i);
        TRY(value_under(account, i, pile, value));
        text_add(text, i ? "; pile %zu" : "Pile %zu", i + 1);
        if (!account->has_stand_ins)
            text_add(text, ", of %s,", SHOWN(pile));
        if (pattern && pattern_is_periodic(pattern) && !equals_word(pattern->period, 1) &&
            !(pattern->automaton && account->has_stand_ins)) {
            pattern_first_like(pattern, pile, first);
            if (mpz_cmp(first, pile) != 0)
                text_add(text, " matches %s under the period, and", SHOWN(first));
        }
        text_add(text, " has nim-value %s", SHOWN(value));
    }
    text_add_string(text, ".");
    return OK;
}

/* "1 xor 6", where the pile at `changed` has the value `instead`. */
static Status write_xor(Text *text, const Account *account, size_t changed, mpz_srcptr instead) {
    const Position *const position = account->position;
    INTEGER(value);
    for (size_t i = 0; i < position->board.piles.count; i++) {
        TRY(value_under(account, i, PILE(&position->board.piles, i), value));
        text_add(text, "%s%s", i ? " xor " : "", SHOWN(i == changed ? instead : value));
    }
    return OK;
}

/* Bouton solved misère Nim, and Ferguson carried that over to any fixed moves. */
static const char *misere_credit(const Position *position) {
    const Spans *const ranges = position_is_mixed(position) ? NULL : rule_ranges(&position->solver->rule);
    const bool is_nim =
        ranges && ranges->count == 1 && spans_are_endless(ranges) && equals_word(ranges->items[0].first, 1);
    return is_nim ? "Bouton" : "Ferguson, after Bouton";
}

static void write_rule_of_sums(Text *text, const Position *position) {
    if (!position_is_misere(position))
        text_add_string(text, "a position loses just when that is 0.");
    else
        text_add(text, "as %s value exceeds 1, a misère position loses just when that is %d (%s).",
                 position->sum.large_values ? "some" : "no", !position->sum.large_values,
                 misere_credit(position));
}

static const char *why_every_move_loses(const Position *position) {
    if (!position_is_misere(position))
        return " Any move changes one pile's value, and so the XOR.";
    return position->sum.large_values
               ? " An XOR of 0 needs two such values, so after any move one remains, and the XOR is not 0."
               : " Any move changes one value: either to 0 or 1, which makes the XOR 0, or to one above 1, "
                 "which no other value can cancel.";
}

static Status write_winning_move(Text *text, const Account *account, bool shows_each) {
    const Position *const position = account->position;
    const BoardMove *const move = account->move;
    mpz_srcptr pile = PILE(&position->board.piles, move->pile);
    INTEGER(left);
    INTEGER(before);
    INTEGER(after);
    INTEGER(split_value);
    pile_after(pile, &move->move, left);
    TRY(value_under(account, move->pile, pile, before));
    TRY(value_under(account, move->pile, left, after));
    TRY(value_under(account, move->pile, move->move.split, split_value));
    text_add(text, " In pile %zu, taking ", move->pile + 1);
    if (account->has_stand_ins)
        text_add(text, "%s leaves a rest", SHOWN(move->move.take));
    else
        write_move(text, pile, &move->move);
    text_add_string(text, ", of nim-value ");
    if (mpz_sgn(move->move.split))
        text_add(text, "%s xor %s = ", SHOWN(after), SHOWN(split_value));
    mpz_xor(after, after, split_value);
    text_add(text, "%s in place of %s. Then ", SHOWN(after), SHOWN(before));
    if (shows_each)
        TRY(write_xor(text, account, move->pile, after));
    mpz_xor(before, before, position->sum.nim_sum);
    mpz_xor(after, after, before);
    text_add(text, "%s %s%s, which loses.", shows_each ? " =" : "the XOR is", SHOWN(after),
             mpz_sgn(after) ? " with no value above 1" : "");
    return OK;
}

Status write_sum_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    const size_t count = position->board.piles.count;
    const bool shows_each = count <= MOST_PILES_SHOWN;
    if (!count) {
        text_add(text, "There is no pile, and the player with no move %s.",
                 wins_or_loses(position->first_wins));
        return OK;
    }
    TRY(write_source(text, account));
    if (shows_each) {
        TRY(write_each_value(text, account));
        text_add_string(text, " Their XOR is ");
        TRY(write_xor(text, account, count, NULL));
        text_add(text, " = %s, and ", SHOWN(position->sum.nim_sum));
    } else {
        text_add(text, " The XOR of the %zu piles' nim-values is %s, and ", count,
                 SHOWN(position->sum.nim_sum));
    }
    write_rule_of_sums(text, position);
    if (account->move)
        return write_winning_move(text, account, shows_each);
    if (!position->first_wins)
        text_add_string(text, why_every_move_loses(position));
    return OK;
}
