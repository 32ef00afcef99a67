#include "game/syntax.h"

#include "base/memory.h"

void syntax_free(Context *context, Syntax *syntax) {
    for (size_t c = 0; c < syntax->clause_count; c++) {
        const ClauseSyntax *const clause = &syntax->clauses[c];
        expr_free(context, clause->condition);
        for (size_t i = 0; i < clause->count; i++) {
            expr_free(context, clause->items[i].first);
            expr_free(context, clause->items[i].second);
        }
        release(context, clause->items);
    }
    release(context, syntax->clauses);
    release(context, syntax->digits);
    expr_free(context, syntax->factor);
    *syntax = (Syntax){0};
}
