/* What the checks in coq/ will accept, foreseen from a sentence's form. Coq makes each check itself, so a
 * fault here can give a file that it rejects, but never a false theorem. */
#pragma once

#include "explain/coq/sentence.h"

/* A number from `start` on may give way to the least such number with its remainder mod `period`. These are
 * doubles only so that they can't overflow. */
typedef struct {
    double start, period;
} StandIn;

/* In the order of `assign` in coq/claims.v. The counts of digits come last, and there are four of them. */
enum { COQ_PILE, COQ_DIGIT_SUM = 2, COQ_VARIABLE_COUNT = 6 };
enum { IN_DECIMAL = 1, IN_BINARY = 2 };

typedef struct {
    StandIn of[COQ_VARIABLE_COUNT];
    StandIn turn;
    unsigned counts_base; /* in which the condition counts digits: either bit, both or none */
    double least_shift,
        most_shift; /* it counts those of n + c for c between these, which have 0 between them */
} StandIns;

/* Finds stand-ins that the condition can't tell from the numbers, as `stable` of formulas.v checks. For
 * `n > 4 and n % 3 == 0`, the pile's start at 5 with the period 3. `largest` bounds the amount taken, the
 * last move, or the value. False if there are none. */
bool find_stand_ins(const Sentence *condition, double largest, StandIns *stand_ins);

double common_period(double a, double b);

/* What `amounts_of` of tables.v lists. */
typedef struct {
    double count, largest;
} ListedAmounts;

bool list_amounts_of(const Sentence *rule, ListedAmounts *amounts);

/* A bound on what `most` of histories.v gives, where no last move is above `largest`; infinite if it gives
 * nothing. */
double bound_on_amounts(const Sentence *rule, double largest);

/* How many linear cases the condition makes; infinite unless it is built of linear terms, and divides only
 * by numbers. With a base other than 0, it may also have the atoms that conditions.v takes in that base. */
double count_cases(const Sentence *condition, uint32_t base);

/* Whether it divides nothing, or only the pile by this period for its remainder. */
bool divides_only_by(const Sentence *sentence, mpz_srcptr period);
