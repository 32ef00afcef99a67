#include "rule/syntax.h"

#include "base/memory.h"
#include "rule/arrows/arrows.h"

void result_free(Context *context, Result *result) {
    for (size_t i = 0; i < result->place_count; i++)
        expr_free(context, result->places[i]);
    for (size_t i = 0; i < result->loop_count; i++)
        items_free(context, result->loops[i].sources, result->loops[i].source_count);
    release(context, result->places);
    release(context, result->loops);
    expr_free(context, result->condition);
}

void items_free(Context *context, Item *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        expr_free(context, items[i].first);
        expr_free(context, items[i].second);
        expr_free(context, items[i].condition);
        items_free(context, items[i].sources, items[i].source_count);
        if (items[i].nest)
            result_free(context, items[i].nest);
        release(context, items[i].nest);
    }
    release(context, items);
}

void arrow_free(Context *context, Arrow *arrow) {
    for (size_t i = 0; i < arrow->result_count; i++)
        result_free(context, &arrow->results[i]);
    release(context, arrow->results);
}

static void arrow_rule_free(Context *context, ArrowRule *rule) {
    if (!rule)
        return;
    for (size_t i = 0; i < rule->arrow_count; i++)
        arrow_free(context, &rule->arrows[i]);
    release(context, rule->arrows);
    expr_free(context, rule->until);
    expr_free(context, rule->constant);
    release(context, rule);
}

void syntax_free(Context *context, Syntax *syntax) {
    for (size_t c = 0; c < syntax->clause_count; c++) {
        const ClauseSyntax *const clause = &syntax->clauses[c];
        expr_free(context, clause->condition);
        items_free(context, clause->items, clause->count);
    }
    release(context, syntax->clauses);
    release(context, syntax->digits);
    arrow_rule_free(context, syntax->arrows);
    *syntax = (Syntax){0};
}

unsigned loop_uses(const Loop *loop) {
    unsigned uses = 0;
    for (const Item *source = loop->sources; source && source < loop->sources + loop->source_count; source++)
        uses |= expr_uses(source->first) | expr_uses(source->second);
    return uses;
}

unsigned result_uses(const Result *result) {
    unsigned uses = expr_uses(result->condition);
    for (size_t i = 0; i < result->place_count; i++)
        uses |= result->places[i]->uses;
    for (size_t i = 0; i < result->loop_count; i++)
        uses |= loop_uses(&result->loops[i]);
    return uses;
}

uint64_t loop_variables(const Loop *loop) {
    uint64_t variables = 0;
    for (const Item *source = loop->sources; source && source < loop->sources + loop->source_count; source++)
        variables |= expr_variables(source->first) | expr_variables(source->second);
    return variables;
}

uint64_t result_variables(const Result *result, uint64_t skipped_places) {
    uint64_t variables = expr_variables(result->condition);
    for (size_t i = 0; i < result->place_count; i++)
        variables |= skipped_places >> i & 1 ? 0 : expr_variables(result->places[i]);
    for (size_t i = 0; i < result->loop_count; i++)
        variables |= loop_variables(&result->loops[i]);
    return variables;
}

bool nest_is_finite(const Result *nest) {
    for (const Loop *loop = nest->loops; loop && loop < nest->loops + nest->loop_count; loop++)
        for (size_t i = 0; i < loop->source_count; i++)
            if (item_is_endless(&loop->sources[i]))
                return false;
    return true;
}
