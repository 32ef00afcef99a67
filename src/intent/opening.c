#include "intent/opening.h"

#include "analysis/moves_at.h"
#include "base/bits.h"
#include "intent/trial.h"

enum { MOST_TRIES = 1 << 12 };

/* The subtraction game that a rule with history is, under the trial's arguments. */
typedef struct {
    Trial *trial;
    Syntax syntax;
    Rule rule;
    Integers arguments[ARGUMENT_COUNT]; /* borrowed, from the trial or from the rule */
} TriedRule;

static bool bind_history(TriedRule *tried, mpz_srcptr last, mpz_srcptr turn) {
    Trial *const trial = tried->trial;
    trial_bind(trial, ARGUMENT_LAST, last);
    trial_bind(trial, ARGUMENT_TURN, turn);
    for (size_t i = ARGUMENT_LAST; i < ARGUMENT_COUNT; i++)
        tried->arguments[i] = trial->arguments[i];
    return !trial->lacked_memory &&
           trial_passes(trial, rule_bind(&trial->context, &tried->rule, &tried->syntax, tried->arguments));
}

static Finding find_move(TriedRule *tried, mpz_srcptr pile) {
    MOVE_LIST(list, &tried->trial->context, &tried->rule);
    if (!trial_passes(tried->trial, list_moves_at(&list, pile, MOST_TRIES)))
        return MEMBER_UNKNOWN;
    return list.moves.count ? MEMBER_FOUND : MEMBER_NONE;
}

/* Whether the opener may have a move at some sample pile. If a pile's moves can't be listed, it may; but that
 * counts only near the rule's numerals, since at the huge samples listing usually fails. */
static bool may_open(TriedRule *tried) {
    if (!trial_pile_count(tried->trial) || !bind_history(tried, WORD(0), WORD(1)))
        return true;
    INTEGER(pile);
    for (size_t i = 1; i < trial_pile_count(tried->trial); i++) { /* pile 1 is often a case apart */
        trial_pile(tried->trial, i, pile);
        const Finding finding = find_move(tried, pile);
        if (finding == MEMBER_FOUND || (finding == MEMBER_UNKNOWN && i < trial_near_count(tried->trial)))
            return true;
    }
    return false;
}

/* So `last==0: 1..m; else: 1..last` is no fault where m is 0. */
static bool may_open_with_other_arguments(TriedRule *tried, const Rule *rule) {
    Trial *const trial = tried->trial;
    INTEGER(value);
    bool opens = false;
    for (uint64_t rest = rule->syntax->parameters; !opens && rest; rest &= rest - 1) {
        const size_t parameter = lowest_bit(rest);
        trial_large_argument(trial, value);
        for (int round = 0; !opens && round < 2; round++, mpz_set_ui(value, 1)) {
            trial_bind(trial, parameter, value);
            tried->arguments[parameter] = trial->arguments[parameter];
            opens = may_open(tried);
        }
        tried->arguments[parameter] = rule->arguments[parameter];
    }
    return opens;
}

static bool has_later_move(TriedRule *tried) {
    INTEGER(pile);
    for (size_t i = 1; i < trial_pile_count(tried->trial); i++) {
        trial_pile(tried->trial, i, pile);
        if ((bind_history(tried, WORD(1), WORD(2)) && find_move(tried, pile) == MEMBER_FOUND) ||
            (bind_history(tried, pile, pile) && find_move(tried, pile) == MEMBER_FOUND))
            return true;
    }
    return false;
}

static void note_numerals(Trial *trial, const Rule *rule) {
    for (size_t i = 0; i < rule->syntax->clause_count; i++) {
        const ClauseSyntax *const clause = &rule->syntax->clauses[i];
        trial_note_tree(trial, clause->condition);
        for (size_t j = 0; j < clause->count; j++)
            trial_note_item(trial, &clause->items[j]);
    }
    for (uint64_t rest = rule->syntax->parameters; rest; rest &= rest - 1)
        for (size_t i = 0; i < rule->arguments[lowest_bit(rest)].count; i++)
            trial_note_number(trial, rule->arguments[lowest_bit(rest)].items[i]);
}

Status require_opening(Context *context, const Rule *rule) {
    if (!rule_has_history(rule) || rule->history->has_opening ||
        (rule->shape.greedy && rule->shape.greedy->spares_pile))
        return OK;
    TRIAL(trial);
    note_numerals(&trial, rule);
    TriedRule tried = {.trial = &trial, .syntax = rule->history->syntax};
    for (uint64_t rest = rule->syntax->parameters; rest; rest &= rest - 1)
        tried.arguments[lowest_bit(rest)] = rule->arguments[lowest_bit(rest)];
    rule_init(&tried.rule);
    const bool is_forgotten =
        !may_open(&tried) && !may_open_with_other_arguments(&tried, rule) && has_later_move(&tried);
    rule_free(&trial.context, &tried.rule);
    TRY(trial_status(context, &trial));
    rule->history->has_opening = !is_forgotten;
    if (!is_forgotten)
        return OK;
    return rule->syntax->reads_last
               ? with_remedy(
                     context, TAKEAWAY_SET_LAST,
                     BAD_INPUT(context,
                               "the opener has no move, as last is 0 at the opening; start the rule with a "
                               "clause such as 'last==0: 1..n-1; else: '"))
               : BAD_INPUT(context,
                           "the opener has no move, as turn is 1 at the opening; start the rule with a "
                           "clause such as 'turn==1: 1; else: '");
}
