/* Rewritings of `to`, `for`, `where` and index expressions that keep an item's moves. They give the plain
 * items that it stands for, where there are such, so that methods don't depend on a rule's spelling. */
#pragma once

#include "analysis/rewriter.h"

/* The result lasts as long as the rewriter's trees. Bad input if an endless item isn't shown to rise. */
Status rewrite_clause(Rewriter *rewriter, const ClauseSyntax *clause, ClauseSyntax *result);
