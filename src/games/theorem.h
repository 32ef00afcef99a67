/* A named theorem, whole: the rules that it is about, what it says, its quick arithmetic and its words.
 * Nothing here is trusted: the checker tries to prove the formula for each rule by itself, and says so where
 * it can't. docs/architecture.md tells how to add one, and pair.c is a short model. */
#pragma once

#include "analysis/rule.h"
#include "base/text.h"
#include "expr/build.h"
#include "games/value_counts.h"
#include "proof/certificate.h"

typedef struct Theorem Theorem;

/* A theorem with the constants of one rule, such as a = 3 and b = 7 for the range 3..7. */
typedef struct {
    const Theorem *theorem; /* NULL if none fits the rule */
    mpz_srcptr a,
        b; /* each theorem says what they are; they point into the rule, so neither can be computed */
    /* The least period of the nim-values, if they and the outcomes have the same one, from pile 0 on; else 0.
     * `solve` then replaces a huge pile by the one with the same remainder between one period and two, so
     * that one must have the same first move to each value. It has, if no move is longer than the period. */
    mpz_t period;
} ClosedForm;

/* A theorem in letters, for a program that reads them from its input. Each text is in the language of claims,
 * over the pile and the letters a and b. All but `rule` and `value` are optional. */
typedef struct {
    const char *rule;
    const char *domain; /* what the letters must satisfy */
    const char *value;
    const char *period;       /* as a ClosedForm's, but it needn't be the least */
    const char *winning_take; /* as a Theorem's */
    /* The first move that leaves the nim-value `value`. If there is none, it is below 1 or above the pile. */
    const char *take_to;
    bool has_one_move; /* at most, to each value */
} GeneralForm;

/* It speaks of normal play; misère play and moves with a common factor are derived from that. Members marked
 * "optional" may be left out. Outputs never alias inputs. */
struct Theorem {
    const char *name;
    /* Rules that it fits, with small constants, and one of each case. The tests hold them to brute force. */
    const char *examples[4];
    /* Whether the rule is one of its own. If so, it sets the form's constants and its period, which starts as
     * 0. */
    bool (*fits)(Context *context, const Rule *rule, ClosedForm *form);

    /* The nim-value of pile n; or unless `of_values`, the condition under which n loses. */
    Expr *(*formula)(ExprBuilder *builder, const ClosedForm *form, bool of_values);
    /* Optional, for a form whose period is 0: sets the preperiod, period and rise that there may be. */
    void (*repeats)(const ClosedForm *form, bool of_values, Pattern *pattern);
    /* Optional: why the outcomes, or the nim-values, have no period. */
    const char *outcomes_never_repeat, *values_never_repeat;

    /* The formula's value again, quickly. */
    void (*value)(const ClosedForm *form, mpz_srcptr pile, mpz_ptr value);
    /* How many piles below `end` lose. */
    void (*count_losing)(const ClosedForm *form, mpz_srcptr end, mpz_ptr count);

    /* Optional where the moves are a fixed set, which is then gone through in order: raises `move` to the
       first legal move, itself or later, that leaves the value `target`. */
    Status (*next_move)(Context *context, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);
    /* Optional, to go through a range of moves in one step: lowers `pile` to the last one with the value, and
       says whether there is one. */
    bool (*last_with_value)(const ClosedForm *form, mpz_srcptr target, mpz_ptr pile);
    /* Optional, for an endless set: if so many moves in a row don't leave a value, none does. */
    uint64_t moves_worth_trying;

    /* Optional: adds the piles below `end` to the counts by value, each `times` times. */
    Status (*count_values)(const ClosedForm *form, ValueCounts *counts, mpz_srcptr end, mpz_srcptr times);
    /* Optional, where the moves are fixed ranges: how many moves a pile's game lasts. */
    void (*length)(const ClosedForm *form, mpz_srcptr pile, mpz_ptr length);
    /* Optional, for programs: what the first winning move from a winning pile n takes, and splits off. */
    Expr *(*winning_take)(ExprBuilder *builder, const ClosedForm *form);
    Expr *(*winning_split)(ExprBuilder *builder);
    /* Optional, for programs: the first of these that fits the rule is used. The last has no rule. */
    const GeneralForm *general;

    /* What it says of the nim-values, in a sentence or two; and why no move keeps that value, and each
       smaller value is reached. */
    void (*say)(Text *text, const ClosedForm *form);
    void (*prove)(Text *text, const ClosedForm *form);
};

/* Formulas are written with these, beside those of expr/build.h. */
#define MOD(left, right) NODE(MODULO, left, right)
#define OVER(left, right) NODE(DIVIDE, left, right)
#define IS_ZERO(tree) NODE(EQUAL, tree, NUMBER(0))
#define IF(condition, if_so, if_not) NODE(IF, condition, NODE(BRANCHES, if_so, if_not))
#define REMAINDER MOD(PILE_LEAF, BIG(form->period))

#define NO_BOUND "The nim-values have no bound."
#define WIDENING_GAPS "The losing piles never end, and the gaps between them keep growing."

/* The rule's moves, where they are the same ranges at every pile; else NULL. 1,2,5 has the ranges 1..2
 * and 5..5. */
static inline const Spans *rule_ranges(const Rule *rule) {
    const MoveSet *const set = rule_fixed_moves(rule);
    return set && moves_are_spans(set) ? &set->included.spans : NULL;
}
