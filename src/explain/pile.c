/* One pile: the pattern, where the pile stands in it, and what its moves leave. */
#include "base/budget.h"
#include "explain/automaton.h"
#include "explain/certificate.h"
#include "explain/general.h"
#include "explain/position.h"
#include "expr/print.h"

enum { MOST_LISTED = 12, MOST_MOVES_SHOWN = 6, LONGEST_FORMULA = 200 };

/* Listing a pile's moves is only an illustration, and gets few steps. */
enum { LISTING_STEPS = 1 << 18 };

/* The losing remainders of a stored period, in order; more than MOST_LISTED if they are too many. */
static size_t losing_remainders(const Pattern *pattern, uint64_t *remainders) {
    if (!pattern->values)
        return MOST_LISTED + 1;
    const WordPattern words = pattern_in_words(pattern);
    size_t count = 0;
    for (uint64_t remainder = 0; remainder < words.period && count <= MOST_LISTED; remainder++)
        if (!word_pattern_value(&words, remainder + words.period * words.preperiod))
            remainders[count++] = remainder;
    return count;
}

static void write_formula(Text *text, Expr *formula) {
    TEXT(printed);
    expr_print(formula, &printed);
    text->failed |= printed.failed;
    if (printed.length > LONGEST_FORMULA)
        return;
    start_sentence(text);
    text_add(text, "A pile loses just when %s.", text_string(&printed));
}

static void write_losing_remainders(Text *text, const Pattern *pattern, const uint64_t *remainders,
                                    size_t count) {
    start_sentence(text);
    if (!is_endless(pattern->limit))
        text_add(text, "From pile %s to just below %s, ", SHOWN(pattern->preperiod), SHOWN(pattern->limit));
    else if (mpz_sgn(pattern->preperiod))
        text_add(text, "From pile %s on, ", SHOWN(pattern->preperiod));
    const bool is_first_word = is_endless(pattern->limit) && !mpz_sgn(pattern->preperiod);
    if (equals_word(pattern->period, 1)) {
        text_add(text, "%s pile %s.", is_first_word ? "Every" : "every", wins_or_loses(!count));
        return;
    }
    text_add(text, "%s pile loses just when n mod %s is ", is_first_word ? "A" : "a", SHOWN(pattern->period));
    write_words(text, remainders, count, "or");
    text_add_string(text, ".");
}

/* It ends in mid-sentence, unless there is no arithmetic to show. */
static bool write_pattern(Text *text, const Account *account, mpz_srcptr pile) {
    const Certificate *const certificate = account->certificate;
    const Pattern *const pattern = &certificate->pattern;
    const Brief name = account->has_stand_ins ? (Brief){"This pile"} : brief(pile);
    uint64_t remainders[MOST_LISTED + 1];
    const size_t count = losing_remainders(pattern, remainders);
    const bool is_in_period = mpz_sgn(pattern->period) && mpz_cmp(pile, pattern->preperiod) >= 0;
    const bool is_listed = is_in_period && count <= MOST_LISTED;
    if (certificate->argument == ARGUMENT_THEOREM)
        write_theorem(account->position->context, text, &account->position->solver->rule, false);
    if (is_listed)
        write_losing_remainders(text, pattern, remainders, count);
    else if (pattern->formula)
        write_formula(text, pattern->formula);
    if (!is_in_period || equals_word(pattern->period, 1))
        return false;
    INTEGER(place);
    start_sentence(text);
    if (is_listed || pattern->formula) {
        mpz_fdiv_r(place, pile, pattern->period);
        text_add(text, "%s mod %s = %s", name.text, SHOWN(pattern->period), SHOWN(place));
    } else {
        pattern_first_like(pattern, pile, place);
        text_add(text,
                 "The outcomes repeat every %s from pile %s on. %s has the outcome of pile %s, which %s in a "
                 "table",
                 SHOWN(pattern->period), SHOWN(pattern->preperiod), name.text, SHOWN(place),
                 wins_or_loses(account->position->first_wins));
    }
    return true;
}

static void write_reading(Text *text, const Account *account, mpz_srcptr pile) {
    write_automaton_source(text, account->certificate, true);
    start_sentence(text);
    if (account->has_stand_ins || !write_numeral_path(text, account->certificate->pattern.automaton, pile))
        text_add(text, "The digits of %s lead to a state",
                 account->has_stand_ins ? "this pile" : SHOWN(pile));
    text_add(text, " that %s.", wins_or_loses(account->position->first_wins));
}

/* For the methods that leave no certificate; NULL for the others. */
static const char *how_it_was_found(Basis basis) {
    switch (basis) {
    case BASIS_SEARCH:
        return "No method here covers misère play of this game, so its game tree was searched.";
    case BASIS_RUNS:
        return "No move's reach falls back as the pile grows, so the losing piles come in runs, and each "
               "run's ends follow from the runs before it.";
    case BASIS_RECURRENCE:
        return "The most that may be taken never falls, and rises by at most 1 a pile. So a pile at which it "
               "rises wins, and any other has the outcome of the pile just out of its reach (Levine).";
    case BASIS_SPARSE:
        return "The piles that this one leads to were searched. Where small moves would go on too long, the "
               "search started some way below, with every outcome unknown, and kept only what became "
               "certain.";
    case BASIS_CLOSED_FORM:
    case BASIS_PERIOD:
    case BASIS_TABLE:
    case BASIS_AUTOMATON:
    case BASIS_FORMULA:
    case BASIS_FEW_LOSSES: break;
    }
    return NULL;
}

/* The losing piles up to this one, or the last few of them. */
static Status write_table(Text *text, PileStrategy *strategy, mpz_srcptr pile) {
    const Basis basis = strategy_basis(strategy);
    if (how_it_was_found(basis) && (basis == BASIS_SEARCH || mpz_cmp_ui(pile, LARGEST_SURVEYED_PILE) > 0)) {
        text_add_string(text, how_it_was_found(basis));
        return OK;
    }
    if (!mpz_sgn(pile))
        return OK;
    text_add(text, "Each pile up to %s follows from the smaller ones.", SHOWN(pile));
    uint64_t losing[MOST_LISTED];
    size_t count = 0;
    INTEGER(value);
    uint64_t end = mpz_cmp_ui(pile, LARGEST_SURVEYED_PILE) <= 0 ? mpz_get_ui(pile) + 1 : 0;
    for (; end && count < MOST_LISTED; end--) {
        TRY(strategy_value(strategy, WORD(end - 1), value));
        if (!mpz_sgn(value))
            losing[MOST_LISTED - ++count] = end - 1;
    }
    if (count) {
        text_add_string(text, end          ? " The last that lose are "
                              : count == 1 ? " The only one that loses is "
                                           : " Those that lose are ");
        write_words(text, losing + MOST_LISTED - count, count, "and");
        text_add_string(text, ".");
    }
    return OK;
}

static void write_one_move(Text *text, const Account *account, mpz_srcptr pile, const Move *move) {
    if (!account->has_stand_ins) {
        write_move(text, pile, move);
        return;
    }
    INTEGER(left);
    mpz_srcptr period = account->certificate && !account->certificate->pattern.automaton
                            ? account->certificate->pattern.period
                            : WORD(1);
    pile_after(pile, move, left);
    mpz_fdiv_r(left, left, period);
    text_add(text, "%s leaves a pile", SHOWN(move->take));
    if (!equals_word(period, 1))
        text_add(text, " that is %s mod %s", SHOWN(left), SHOWN(period));
    if (mpz_sgn(move->split))
        text_add(text, " and one of %s", SHOWN(move->split));
}

static Status write_winning_move(Text *text, const Account *account, mpz_srcptr pile) {
    const Move *const move = &account->move->move;
    write_one_move(text, account, pile, move);
    if (!mpz_sgn(move->split) || position_is_misere(account->position)) {
        text_add(text, mpz_sgn(move->split) ? ", which together lose." : ", which loses.");
        return OK;
    }
    INTEGER(value);
    TRY(strategy_value(account->position->strategy, move->split, value));
    text_add(text, ". Both parts have the nim-value %s, so together they lose.", SHOWN(value));
    return OK;
}

/* `*count` is how many it listed, and more than MOST_MOVES_SHOWN if there are others. */
static Status list_moves(Text *list, const Account *account, mpz_srcptr pile, size_t *count) {
    const Solver *const solver = account->position->solver;
    MOVE(move);
    for (bool found = true; *count <= MOST_MOVES_SHOWN; move_step_past(&solver->rule, &move)) {
        TRY(pile_next_move(solver->context, &solver->rule, pile, &move, &found));
        if (!found || ++*count > MOST_MOVES_SHOWN)
            break;
        text_add_string(list, *count > 1 ? "; " : "");
        write_one_move(list, account, pile, &move);
    }
    return OK;
}

static Status write_losing_moves(Text *text, const Account *account, mpz_srcptr pile) {
    Context *const context = account->position->solver->context;
    TEXT(list);
    size_t count = 0;
    const uint64_t outer_limit = budget_limit_part(context, LISTING_STEPS);
    const Status status =
        account->has_stand_ins ? TAKEAWAY_UNDECIDED : list_moves(&list, account, pile, &count);
    budget_limit_steps(context, outer_limit);
    if (status == TAKEAWAY_NO_MEMORY)
        return status;
    if (status == OK && !count)
        text_add_string(text, "There is no move, and the player with no move loses.");
    else if (!count)
        text_add_string(text, "Every move lets the other player win.");
    else
        text_add(text, "Every move lets the other player win: taking %s%s.", text_string(&list),
                 status != OK || count > MOST_MOVES_SHOWN ? "; and so on" : "");
    return text_status(context, &list);
}

Status write_pile_account(Text *text, const Account *account) {
    const Position *const position = account->position;
    const Certificate *const certificate = account->certificate;
    mpz_srcptr pile = PILE(&position->board.piles, position->one_pile.index);
    bool is_in_sentence = false;
    const bool is_large = mpz_cmp_ui(pile, LARGEST_SURVEYED_PILE) > 0;
    const bool has_period = certificate && mpz_sgn(certificate->pattern.period);
    if (certificate && certificate->pattern.automaton &&
        (!has_period || (is_large && account->has_stand_ins)))
        write_reading(text, account, pile);
    else if (certificate && certificate->argument == ARGUMENT_ZONES && is_large &&
             mpz_cmp(pile, certificate->pattern.preperiod) < 0)
        write_zones_argument(text, certificate, false);
    else if (certificate && ends_before(pile, certificate->pattern.limit) &&
             (certificate->argument == ARGUMENT_THEOREM ||
              (has_period && mpz_cmp(pile, certificate->pattern.preperiod) >= 0) ||
              (certificate->pattern.formula && is_large)))
        is_in_sentence = write_pattern(text, account, pile);
    else if (certificate && mpz_cmp(pile, certificate->pattern.limit) == 0)
        text_add(text,
                 "The outcomes repeat every %s from pile %s up to this pile, which is the first to break "
                 "that period.",
                 SHOWN(certificate->pattern.period), SHOWN(certificate->pattern.preperiod));
    else
        TRY(write_table(text, position->strategy, pile));
    if (account->move && is_in_sentence) {
        text_add_string(text, "; taking ");
        return write_winning_move(text, account, pile);
    }
    if (is_in_sentence)
        text_add(text, ", so it %s.", wins_or_loses(position->first_wins));
    start_sentence(text);
    if (account->move) {
        text_add(text, "From %s, taking ", account->has_stand_ins ? "this pile" : SHOWN(pile));
        return write_winning_move(text, account, pile);
    }
    if (!position->first_wins)
        return write_losing_moves(text, account, pile);
    text_add_string(text, position_is_misere(position)
                              ? "The player to move has no move to make, and in misère play that wins."
                              : "The player to move wins.");
    return OK;
}
