/* A rule whose constants are too large for a table, as a member of a family. In 1,10^20,10^20+1 they are 1, a
 * and a + 1, so its *miniatures* are 1,40,41 and 1,52,53 and so on. Their a has the remainder mod 12 that
 * 10^20 has. */
#pragma once

#include "analysis/rule.h"
#include "formulas/rows.h"

/* Whether the moves are a few fixed ranges, some of whose ends are large. */
bool has_large_constants(const Rule *rule);

/* Starts zeroed, but for its number. The texts are empty unless the constants are made of just one large
 * number. */
typedef struct {
    Question question;
    Text rule, domain; /* as 1,a,a+1 and `a % 12 == 4 and a >= 4096` */
    mpz_t number;      /* the rule's own `a` */
} RuleFamily;

Status find_rule_family(Context *context, const Rule *rule, Question question, RuleFamily *family);

/* Three tables of the miniatures, with a column for each large number: it is `a` if the rule has a family,
 * and else is named by its digits. Only the first table has the pile as well. They start with no columns. */
typedef struct {
    Rows values, periods, preperiods;
} Miniatures;

/* It is undecided if the constants aren't made of two large numbers at most. */
Status tabulate_miniatures(const Rule *rule, Question question, Miniatures *miniatures);
