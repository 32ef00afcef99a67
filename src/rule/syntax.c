#include "rule/syntax.h"

#include "base/memory.h"

static void items_free(Context *context, Item *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        expr_free(context, items[i].first);
        expr_free(context, items[i].second);
        expr_free(context, items[i].condition);
        items_free(context, items[i].sources, items[i].source_count);
    }
    release(context, items);
}

void syntax_free(Context *context, Syntax *syntax) {
    for (size_t c = 0; c < syntax->clause_count; c++) {
        const ClauseSyntax *const clause = &syntax->clauses[c];
        expr_free(context, clause->condition);
        items_free(context, clause->items, clause->count);
    }
    release(context, syntax->clauses);
    release(context, syntax->digits);
    *syntax = (Syntax){0};
}
