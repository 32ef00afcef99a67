/* What the tactic `by_cases` of coq/cases.v can do, and how long it takes. */
#pragma once

#include "explain/coq/sentence.h"
#include "rule/question.h"

/* Gives the sentence back; but it is a refusal unless the tactic reads all of it. */
const Sentence *linear_sentence(TreeStore *store, const Sentence *sentence);

/* How many ways lead through its `if`s and `or`s. */
double count_branches(const Sentence *sentence);

/* About how many the induction's step has. `move_branches` are those of the winning move. */
double count_step_cases(const Sentence *rule, const Sentence *solution, double move_branches);

/* Undecided if Coq might take over about a minute. */
Status require_few_cases(Context *context, Question question, double cases);
