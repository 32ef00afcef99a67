#include "methods/tuples/separate.h"

#include "methods/chooser.h"
#include "rule/arrows/plain.h"

typedef struct {
    Syntax syntax;
    Rule rule;
    PileStrategy strategy;
} SeparatePile;

struct SeparatePiles {
    TreeStore store;
    size_t count;
    SeparatePile piles[];
};

void separate_piles_free(SeparatePiles *separate) {
    if (!separate)
        return;
    Context *const context = separate->store.builder.context;
    for (size_t i = 0; i < separate->count; i++) {
        strategy_free(&separate->piles[i].strategy);
        rule_free(context, &separate->piles[i].rule);
    }
    store_empty(&separate->store);
    release(context, separate);
}

static Status open_piles(SeparatePiles *self, const Rule *whole, bool *is_sum) {
    Context *const context = self->store.builder.context;
    const ArrowRule *const arrows = whole->written->arrows;
    for (*is_sum = true; *is_sum && self->count < arrows->piles;) {
        SeparatePile *const pile = &self->piles[self->count];
        strategy_init(context, &pile->strategy);
        *is_sum = as_subtraction_game(&self->store, arrows, self->count++, &pile->syntax);
        pile->syntax.parameters = whole->written->parameters;
        TRY(self->store.builder.status);
        const Status status =
            *is_sum ? rule_bind(context, &pile->rule, &pile->syntax, whole->arguments) : TAKEAWAY_BAD_INPUT;
        *is_sum = status == OK;
        TRY(*is_sum                        ? strategy_choose(&pile->strategy, &pile->rule, NIM_VALUES)
            : status == TAKEAWAY_BAD_INPUT ? OK
                                           : status);
    }
    return OK;
}

Status separate_piles_new(Context *context, const Rule *rule, SeparatePiles **separate) {
    SeparatePiles *made = NULL;
    bool is_sum;
    *separate = NULL;
    if (rule->may_add || !piles_needed(rule->written))
        return OK;
    TRY(block_reserve(context, &made, sizeof *made + piles_needed(rule->written) * sizeof *made->piles, 1,
                      false));
    made->store = (TreeStore){{.context = context}, .arguments = rule->arguments};
    const Status status = open_piles(made, rule, &is_sum);
    if (status == OK && is_sum)
        *separate = made;
    else
        separate_piles_free(made);
    return status;
}

Status separate_value(SeparatePiles *separate, const Integers *piles, mpz_ptr value, Basis *basis) {
    INTEGER(own);
    mpz_set_ui(value, 0);
    *basis = BASIS_CLOSED_FORM;
    for (size_t i = 0; i < separate->count; i++) {
        TRY(strategy_value(&separate->piles[i].strategy, piles->items[i], own));
        mpz_xor(value, value, own);
        *basis = plainer_basis(*basis, strategy_basis(&separate->piles[i].strategy));
    }
    return OK;
}

Status separate_next_move(SeparatePiles *separate, const Integers *piles, mpz_srcptr target, MoveKey *key,
                          bool *found) {
    INTEGER(change);
    INTEGER(number);
    MOVE(move);
    size_t pile = key->count > 1 ? key_pile(key, 0) : 0;
    *found = false;
    if (key->count && key_width(key) > 1)
        return OK;
    if (key->count > 1) {
        key_leaves(key, 0, piles->items[pile], number);
        mpz_sub(move.take, piles->items[pile], number);
        mpz_add_ui(move.take, move.take, 1);
    }
    TRY(separate_value(separate, piles, change, &(Basis){BASIS_TABLE}));
    mpz_xor(change, change, target);
    for (; pile < separate->count; pile++, move_rewind(&move)) {
        PileStrategy *const strategy = &separate->piles[pile].strategy;
        TRY(strategy_value(strategy, piles->items[pile], number));
        mpz_xor(number, number, change);
        TRY(strategy->method->next_move(strategy, piles->items[pile], number, &move, found));
        mpz_sub(number, piles->items[pile], move.take);
        if (*found)
            return key_of_changes(strategy->context, &(PileChange){pile, piles->items[pile], number}, 1, key);
    }
    return OK;
}
