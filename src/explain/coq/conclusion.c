/* How a Coq file goes from the game's solution to a claim. */
#include <math.h>

#include "base/budget.h"
#include "explain/coq/coverage.h"
#include "explain/coq/slopes.h"
#include "explain/coq/solution.h"
#include "proof/claim.h"

/* In the steps of MOST_COQ_STEPS, for each summary and digit. coq/claims.v says what a summary is. */
static const double steps_per_summary = 60;

static Status find_largest_value(const Solution *solution, double *largest) {
    const Automaton *const automaton = solution->automaton;
    INTEGER(value);
    *largest = 0;
    for (uint64_t i = 0; automaton ? i < automaton->count : (double)i < solution->start + solution->period;
         i++) {
        if (!automaton)
            TRY(certificate_value(solution->context, solution->claim->certificate, WORD(i), value));
        *largest = fmax(*largest, automaton ? automaton->labels[i] : mpz_get_d(value));
    }
    return OK;
}

/* A bound on Coq's steps. If c has k digits, then a count of n + c follows from the last k digits of n, and
 * from the counts of the number h before them and of h + 1; of h - 1, if c is negative. With both signs, one
 * more digit tells which neighbour matters. A summary has about 2k more entries for each sign. */
static double steps_of_summaries(const Solution *solution, const StandIns *stand_ins, double base,
                                 double size) {
    const StandIn pile = stand_ins->of[COQ_PILE];
    const double signs = (stand_ins->least_shift < 0) + (stand_ins->most_shift > 0);
    const double farthest = fmax(fmax(-stand_ins->least_shift, stand_ins->most_shift), 1);
    const double places = ceil(log(farthest) / log(base)) + (signs > 1);
    double summaries = solution->automaton
                           ? solution->automaton->count * (pile.start + pile.period)
                           : fmax(solution->start, pile.start) + common_period(solution->period, pile.period);
    for (unsigned i = COQ_DIGIT_SUM; i < COQ_VARIABLE_COUNT; i++)
        summaries *= pow(stand_ins->of[i].start + stand_ins->of[i].period, signs > 0 ? 2 : 1);
    return summaries * pow(base, places) * (steps_per_summary * base + size) * (1 + signs * places);
}

static Status try_summaries(const Solution *solution, const Sentence *sentence, const char **part) {
    double largest;
    StandIns stand_ins;
    if (!solution->automaton &&
        (solution->period <= 0 || solution->rise > 0 ||
         (solution->start + solution->period) * 2 * steps_per_summary > MOST_COQ_STEPS))
        return OK;
    TRY(find_largest_value(solution, &largest));
    if (!find_stand_ins(sentence, largest, &stand_ins))
        return OK;
    /* The game and the claim's counts of digits must be read in one base. */
    const uint32_t base = solution->automaton                  ? solution->automaton->numeration.digits
                          : stand_ins.counts_base & IN_DECIMAL ? 10
                                                               : 2;
    /* The pile's stand-in must show the sign of each n + c. */
    stand_ins.of[COQ_PILE].start =
        fmax(stand_ins.of[COQ_PILE].start, 1 + ceil(-stand_ins.least_shift / base));
    if ((stand_ins.counts_base & IN_DECIMAL && base != 10) ||
        (stand_ins.counts_base & IN_BINARY && base != 2) ||
        steps_of_summaries(solution, &stand_ins, base, (double)sentence->size) > MOST_COQ_STEPS)
        return OK;
    set_word(solution->filler, "claim_base", base);
    Text *const starts = emptied_hole(solution->filler, "starts");
    Text *const periods = emptied_hole(solution->filler, "periods");
    for (unsigned i = 0; i < COQ_VARIABLE_COUNT; i++) {
        text_add(starts, i ? "; %.0f" : "%.0f", stand_ins.of[i].start);
        text_add(periods, i ? "; %.0f" : "%.0f", stand_ins.of[i].period);
    }
    *part = "by_summaries";
    return OK;
}

/* Whether the claim is `value == formula`, either way round. */
static bool gives_formula(const Sentence *claim, const Sentence *formula) {
    return claim->kind == EXPR_EQUAL &&
           ((claim->left->kind == EXPR_VALUE && same_sentence(claim->right, formula)) ||
            (claim->right->kind == EXPR_VALUE && same_sentence(claim->left, formula)));
}

static Status try_arithmetic(const Solution *solution, const Sentence *sentence, const char **part) {
    const CoqClaim *const claim = solution->claim;
    if (!solution->is_closed_form)
        return OK;
    /* `lia` may fail on other claims about remainders. */
    bool is_formula;
    TRY(claim_is_formula(solution->context, claim->claim, solution->rule->arguments, claim->certificate,
                         &is_formula));
    *part = is_formula || (!isinf(count_cases(sentence, 0)) &&
                           divides_only_by(sentence, claim->certificate->pattern.period))
                ? "by_arithmetic"
                : NULL;
    return OK;
}

/* Looks for a pile from which the claim is seen to hold in each class of piles, as coq/rises.v checks. */
static Status try_slopes(const Solution *solution, const Sentence *sentence, const char **part) {
    if (solution->period <= 0)
        return OK;
    const double own = period_of_sentence(sentence);
    const double period = solution->rise > 0 ? solution->period * own : common_period(solution->period, own);
    const double times = period / solution->period;
    const double most_piles = MOST_COQ_STEPS / (steps_per_summary + steps_of_truth(sentence));
    uint64_t late = (uint64_t)solution->start;
    INTEGER(value);
    for (uint64_t pile = late; (double)pile < (double)late + period; pile++) {
        if ((double)late + period > most_piles)
            return OK;
        TRY(certificate_value(solution->context, solution->claim->certificate, WORD(pile), value));
        const Points points = {{(double)pile, period, 0},
                               .other = {mpz_get_d(value), times * solution->rise, 0}};
        if (truth_at(sentence, &points) != ALWAYS_HOLDS)
            late = pile + 1;
        TRY(budget_spend_inner(solution->context, sentence->size));
    }
    set_word(solution->filler, "claim_times", (uint64_t)times);
    set_word(solution->filler, "claim_late", late);
    *part = "by_slopes";
    return OK;
}

Status choose_conclusion(const Solution *solution, const Sentence *sentence, const char **part) {
    const CoqClaim *const claim = solution->claim;
    *part = NULL;
    if (claim->counterexample) {
        *part = "refuted";
        return require_reach(solution, steps_per_summary + steps_of_truth(sentence));
    }
    if (!sentence) {
        const bool has_period = pattern_is_periodic(claim->pattern) || pattern_rises(claim->pattern);
        *part = !has_period                     ? "same_automaton"
                : solution->period <= 0         ? NULL
                : pattern_rises(claim->pattern) ? "same_rise"
                                                : "same_period";
        return OK;
    }
    if (solution->formula) {
        *part = gives_formula(sentence, solution->formula) ? "by_formula" : NULL;
        return OK;
    }
    TRY(try_summaries(solution, sentence, part));
    if (!*part)
        TRY(try_arithmetic(solution, sentence, part));
    return *part ? OK : try_slopes(solution, sentence, part);
}
