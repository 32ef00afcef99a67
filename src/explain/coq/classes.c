/* The method of coq/classes.v: periodic values, checked for each class of piles and of moves. */
#include <math.h>

#include "base/budget.h"
#include "explain/coq/coverage.h"
#include "explain/coq/slopes.h"
#include "explain/coq/solution.h"

/* A set of values, or of nonzero digits, is the bits of a word. */
enum { MOST_VALUES = 64, DIGIT_SETS = 1 << 9, LONGEST_PERIOD = 512 };

typedef struct {
    const Sentence *allowed;
    Question question;
    WordPattern pattern;
    uint64_t start, period; /* of the classes */
    bool reads_digits;
} ClassCheck;

static bool reads_digits(const Sentence *sentence) {
    return sentence && (sentence->kind == COQ_DIGIT_OF || sentence->kind == EXPR_LEAST_DIGIT ||
                        sentence->kind == EXPR_GREATEST_DIGIT || reads_digits(sentence->left) ||
                        reads_digits(sentence->right) || reads_digits(sentence->test));
}

static SeenTruth is_move(const ClassCheck *classes, unsigned digits, uint64_t left, uint64_t left_step,
                         uint64_t take, uint64_t take_step) {
    const Points points = {{(double)(left + take), (double)left_step, (double)take_step},
                           {(double)take, 0, (double)take_step},
                           .digits = digits};
    return truth_at(classes->allowed, &points);
}

/* For a class that isn't a single pile. */
static bool value_fits(const ClassCheck *classes, uint64_t pile, unsigned digits) {
    const uint64_t start = classes->start;
    const uint64_t period = classes->period;
    uint64_t sure = 0;
    uint64_t possible = 0;
    for (uint64_t left = 0; left < start + period; left++) {
        const uint64_t value = (uint64_t)1 << word_pattern_value(&classes->pattern, left);
        if (left < pile && (is_move(classes, digits, left, 0, pile - left, period) == ALWAYS_HOLDS ||
                            (left >= classes->pattern.preperiod &&
                             is_move(classes, digits, left, period, pile - left, 0) == ALWAYS_HOLDS)))
            sure |= value;
        for (uint64_t take = (pile + period - left % period) % period; take < start + period; take += period)
            if (take && left + take >= start &&
                is_move(classes, digits, left, left < start ? 0 : period, take, take < start ? 0 : period) !=
                    NEVER_HOLDS)
                possible |= value;
    }
    const uint64_t own = (uint64_t)1 << word_pattern_value(&classes->pattern, pile);
    if (asks_values(classes->question))
        return !(possible & own) && (sure & (own - 1)) == own - 1;
    const bool misere = is_misere(classes->question);
    return own == 1 ? !(possible & 1) && (sure || !misere) : sure & 1 || (misere && !possible);
}

static Status all_classes_fit(Context *context, const ClassCheck *classes, bool *all_fit) {
    const uint64_t end = classes->start + classes->period;
    *all_fit = true;
    for (uint64_t pile = classes->start; *all_fit && pile < end; pile++) {
        const unsigned last_digit = classes->period % 10 || pile % 10 == 0 ? 0 : 1U << pile % 10;
        if (!classes->reads_digits)
            *all_fit = value_fits(classes, pile, 0);
        for (unsigned digits = 2; *all_fit && classes->reads_digits && digits < 2 * DIGIT_SETS; digits += 2)
            *all_fit = (digits & last_digit) != last_digit || value_fits(classes, pile, digits);
        TRY(budget_spend_inner(context,
                               end * classes->allowed->size * (classes->reads_digits ? DIGIT_SETS : 1)));
    }
    return OK;
}

/* Coq goes through each pair of classes for each class of piles, and judges those that add up to it. */
static double steps_of_classes(const ClassCheck *classes) {
    const double count = (double)(classes->start + classes->period);
    const double sets = classes->reads_digits ? DIGIT_SETS : 1;
    return count * count *
           (count +
            (sets * (1 + 2 * (double)classes->period / count) + 2) * steps_of_truth(classes->allowed));
}

Status solve_by_classes(Solution *solution) {
    const Certificate *const certificate = solution->claim->certificate;
    const Pattern *const pattern = &certificate->pattern;
    if (!pattern_is_periodic(pattern) || pattern_length(pattern) > LONGEST_PERIOD)
        return OK;
    uint32_t values[LONGEST_PERIOD];
    TRY(certificate_values(solution->context, certificate, pattern_length(pattern), values));
    for (uint64_t pile = 0; pile < pattern_length(pattern); pile++)
        if (values[pile] >= MOST_VALUES)
            return OK;
    ClassCheck classes = {solution->allowed,
                          solution->claim->question,
                          {mpz_get_ui(pattern->preperiod), mpz_get_ui(pattern->period), values},
                          .reads_digits = reads_digits(solution->allowed)};
    const double own = common_period((double)classes.pattern.period, classes.reads_digits ? 10 : 1);
    const double whole = common_period(own, period_of_sentence(solution->allowed));
    classes.period = (uint64_t)(whole <= LONGEST_PERIOD ? whole : own);
    for (classes.start = classes.pattern.preperiod + 1; steps_of_classes(&classes) <= MOST_COQ_STEPS;
         classes.start += 1 + classes.start / 4) {
        bool all_fit;
        TRY(all_classes_fit(solution->context, &classes, &all_fit));
        if (all_fit) {
            solution->part = "by_classes";
            set_string(solution->filler, "reads_digits", classes.reads_digits ? "true" : "false");
            set_word(solution->filler, "late", classes.start);
            set_word(solution->filler, "times", classes.period / classes.pattern.period);
            return set_first_values(solution);
        }
    }
    return OK;
}
