/* What every Coq file has, whether its game is on one pile or on several. */
#pragma once

#include "explain/filler.h"
#include "expr/expression.h"
#include "rule/question.h"

/* Each sets flags and holes of templates/coq/statement.v: for the whole file, from its first claim; and for
 * one claim. Two claims are of the outcomes and then of the nim-values. `claim` may be NULL. */
void describe_questions(Filler *filler, Question first, const Expr *claim, bool has_two_claims);
void describe_question(Filler *filler, Question question, const Expr *claim, bool has_two_claims);

/* Adds the lemmas and the hole "modules" to the statement. */
Status finish_coq_file(Context *context, Filler *filler, Text *text);
