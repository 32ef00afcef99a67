/* What the checks in coq/ will accept, foreseen from a sentence's form. Coq makes each check itself, so a
 * fault here can give a file that it rejects, but never a false theorem. */
#pragma once

#include "explain/coq/sentence.h"

/* Under these, `stable` of formulas.v holds: each variable may give way to its stand-in. They are real
 * numbers only so that they can't overflow. */
typedef struct {
    double start[COQ_VARIABLE_COUNT], period[COQ_VARIABLE_COUNT];
} StandIns;

/* `largest` bounds the amount taken, or the value. False if there are none. */
bool find_stand_ins(const Sentence *condition, double largest, StandIns *stand_ins);

double common_period(double a, double b);

/* What `amounts_of` of tables.v lists. */
typedef struct {
    double count, largest;
} ListedAmounts;

bool list_amounts_of(const Sentence *rule, ListedAmounts *amounts);

/* Whether it is built of linear terms, and divides only by numbers. It gives how many cases those make. */
bool is_linear_condition(const Sentence *condition, double *cases);

/* The same for `condition_of` of conditions.v, which also takes some atoms that suit the base. */
bool is_automatic_condition(const Sentence *condition, uint32_t base, double *cases);

/* Whether it divides nothing, or only the pile by this period for its remainder. */
bool divides_only_by(const Sentence *sentence, mpz_srcptr period);
