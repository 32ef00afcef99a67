/* Recognising a named set in an expression of the index, as 1+2*k is `odd` and k*(k+1)/2 is `triangular`. */
#pragma once

#include "rule/tree_store.h"

/* Makes the item that set, if it is such a sequence. Its term has been shown never to fall. */
void name_sequence(TreeStore *store, Item *item);
