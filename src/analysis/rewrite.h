/* Rewritings of `to`, `for`, `where` and index expressions that keep an item's moves. They give the plain
 * items that it stands for, where there are such, so that methods don't depend on a rule's spelling. */
#pragma once

#include "rule/tree_store.h"

/* The result lasts as long as the store's trees. Bad input if an endless item isn't shown to rise. */
Status rewrite_clause(TreeStore *store, const ClauseSyntax *written, ClauseSyntax *result);
