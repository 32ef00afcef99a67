/* Formulas that are proved for a whole family of miniatures, as for 1,a,a+1 where a % 12 == 4. The context
 * keeps them, so each later rule of the family costs no search and no proof. */
#pragma once

#include "methods/linear/miniatures.h"

/* Texts in which `a` is the family's parameter. The last two are guesses, and may be empty. */
typedef struct {
    Text claim, period, preperiod;
} FamilyFormula;

void family_formula_free(FamilyFormula *formula);

/* It fills in an empty formula, or leaves it so. */
Status recall_family_formula(Context *context, const RuleFamily *family, FamilyFormula *formula);

/* Has the context keep the formula, if isl proves its claim for every rule of the family. */
Status prove_for_family(Context *context, const RuleFamily *family, const FamilyFormula *formula,
                        bool *is_proved);

/* Appends the text with the rule's own number in place of `a`. */
void write_for_rule(const RuleFamily *family, const Text *text, Text *own);
