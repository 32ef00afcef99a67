#include "games/tuple_theorem.h"

Status find_tuple_theorem(Context *context, const ArrowRule *written, const Rule *rule, size_t pile_count,
                          const TupleTheorem **found) {
    static const TupleTheorem *const theorems[] = {TUPLE_THEOREMS};
    MoveForms *forms = NULL;
    *found = NULL;
    if (rule && !written->name && !written->until && pile_count > 1 && rule_has_arrows(rule))
        TRY(rule_forms(context, rule, pile_count, &forms));
    for (size_t i = 0; !*found && i < COUNT_OF(theorems); i++)
        if (theorems[i]->game == written->name || (forms && theorems[i]->fits && theorems[i]->fits(forms)))
            *found = theorems[i];
    return OK;
}
