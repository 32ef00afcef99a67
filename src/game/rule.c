#include "game/rule.h"

#include "base/budget.h"
#include "base/memory.h"

/* 2 to any higher power has too many digits. */
enum { MAX_EXPONENT = 332192809 };

void rule_init(Rule *rule) {
    *rule = (Rule){0};
    mpz_init(rule->factor);
}

void rule_free(Context *context, Rule *rule) {
    for (size_t i = 0; i < rule->clauses_initialised; i++)
        moves_free(context, &rule->clauses[i].moves);
    release(context, rule->clauses);
    mpz_clear(rule->factor);
}

Status rule_add_clause(Context *context, Rule *rule, const Expr *condition, MoveSet **moves) {
    if (rule->clause_count == rule->clauses_initialised) {
        TRY(RESERVE(context, rule->clauses, rule->clause_count + 1));
        moves_init(&rule->clauses[rule->clauses_initialised++].moves);
    }
    Clause *const clause = &rule->clauses[rule->clause_count++];
    clause->condition = condition;
    moves_empty(&clause->moves);
    *moves = &clause->moves;
    return OK;
}

/* Numerals and parameters are read where they lie; anything else is computed in `scratch`. */
static Status constant(Context *context, const Rule *rule, const Expr *expr, mpz_ptr scratch,
                       mpz_srcptr *value) {
    if (expr->kind == EXPR_NUMBER || expr->kind == EXPR_PARAMETER) {
        *value = expr->kind == EXPR_NUMBER ? expr->number : rule->arguments[expr->parameter].items[0];
        return OK;
    }
    *value = scratch;
    return expr_evaluate(context, expr, &(Scope){.arguments = rule->arguments}, scratch);
}

/* Amounts below 1 are no moves. */
static Status add_amount(Context *context, Terms *terms, mpz_srcptr amount) {
    return mpz_sgn(amount) > 0 ? spans_add(context, &terms->spans, amount, amount) : OK;
}

static Status add_range(Context *context, Terms *terms, mpz_srcptr first, mpz_srcptr last) {
    if (last && (mpz_sgn(last) <= 0 || compare(first, last) > 0))
        return OK;
    return spans_add(context, &terms->spans, mpz_sgn(first) > 0 ? first : WORD(1), last);
}

static Status add_family(Context *context, Terms *terms, const Item *item, mpz_srcptr size,
                         mpz_srcptr offset) {

    if (mpz_sgn(size) <= 0)
        return BAD_INPUT_AT(context, item->first->offset,
                            "a base, exponent or step must be at least 1, not %s", brief(size).text);
    if (item->family == FAMILY_POLYNOMIAL && mpz_cmp_ui(size, MAX_EXPONENT) > 0)
        return BAD_INPUT_AT(context, item->first->offset,
                            "with this exponent, moves have more than 10^8 digits");
    INTEGER(first);
    if (item->family == FAMILY_LINEAR) {
        if (offset)
            mpz_set(first, offset);
        if (mpz_sgn(first) <= 0) {
            mpz_cdiv_r(first, first, size);
            mpz_add(first, first, size);
        }
    }
    if (!equals_word(size, 1))
        return terms_add_family(context, terms, item->family, size, first);
    return add_range(context, terms, first, item->family == FAMILY_POWERS ? size : NULL);
}

static Status add_item(Context *context, const Rule *rule, MoveSet *set, const Item *item, mpz_t scratch[2]) {
    TRY(budget_spend_inner(context, 32));
    if (item_depends_on_pile(item)) {
        TRY(RESERVE(context, set->variable_items, set->variable_count + 1));
        set->variable_items[set->variable_count++] = *item;
        return OK;
    }
    Terms *const terms = item->role == ROLE_EXCEPT ? &set->excluded : &set->included;
    if (item->kind == ITEM_LIST) {
        const Integers *const list = &rule->arguments[item->parameter];
        for (size_t i = 0; i < list->count; i++)
            TRY(add_amount(context, terms, list->items[i]));
        return OK;
    }
    if (!item->first) /* a named family */
        return terms_add_family(context, terms, item->family, WORD(0), WORD(0));
    mpz_srcptr first;
    mpz_srcptr second = NULL;
    TRY(constant(context, rule, item->first, scratch[0], &first));
    if (item->second)
        TRY(constant(context, rule, item->second, scratch[1], &second));
    if (item->kind == ITEM_FAMILY)
        return add_family(context, terms, item, first, second);
    if (item->kind == ITEM_RANGE)
        return add_range(context, terms, first, second);
    if (item->role != ROLE_UPTO)
        return add_amount(context, terms, first);
    lower_end(set->upto, mpz_sgn(first) > 0 ? first : WORD(0));
    return OK;
}

static Status add_clause(Context *context, Rule *rule, const ClauseSyntax *clause, const Expr *condition) {
    MoveSet *set;
    TRY(rule_add_clause(context, rule, condition, &set));
    mpz_t scratch[2];
    mpz_init(scratch[0]);
    mpz_init(scratch[1]);
    Status status = OK;
    for (size_t i = 0; status == OK && i < clause->count; i++)
        status = add_item(context, rule, set, &clause->items[i], scratch);
    mpz_clear(scratch[0]);
    mpz_clear(scratch[1]);
    return status == OK ? moves_normalise(context, set, rule->arguments) : status;
}

/* Clauses before the last that give the same moves as it does make no difference. */
static void merge_last_clauses(Rule *rule) {
    for (; rule->clause_count > 1; rule->clause_count--) {
        Clause *const before = &rule->clauses[rule->clause_count - 2];
        const MoveSet *const last = &before[1].moves;
        if (!moves_are_spans(&before->moves) || !moves_are_spans(last) ||
            !spans_equal(&before->moves.included.spans, &last->included.spans))
            return;
        before->condition = NULL;
    }
}

static Status add_clauses(Context *context, Rule *rule) {
    for (size_t i = 0; i < rule->syntax->clause_count; i++) {
        const ClauseSyntax *const clause = &rule->syntax->clauses[i];
        const Expr *condition = clause->condition;
        if (condition && expr_is_constant(condition)) {
            bool holds;
            TRY(expr_holds(context, condition, &(Scope){.arguments = rule->arguments}, &holds));
            if (!holds)
                continue;
            condition = NULL;
        }
        TRY(add_clause(context, rule, clause, condition));
        if (!condition)
            return OK;
    }
    return add_clause(context, rule, &(ClauseSyntax){0}, NULL);
}

Status rule_bind(Context *context, Rule *rule, const Syntax *syntax, const Integers *arguments) {
    rule->syntax = syntax;
    rule->arguments = arguments;
    rule->kind = syntax->kind;
    rule->clause_count = 0;
    if (syntax->kind == GAME_SUBTRACTION) {
        TRY(add_clauses(context, rule));
        merge_last_clauses(rule);
        assert(!rule->clauses[rule->clause_count - 1].condition);
    } else if (syntax->kind == GAME_FIBONACCI_NIM) {
        TRY(expr_evaluate(context, syntax->factor, &(Scope){.arguments = arguments}, rule->factor));
        if (mpz_sgn(rule->factor) <= 0)
            return BAD_INPUT_AT(context, syntax->factor->offset, "the factor must be at least 1, not %s",
                                brief(rule->factor).text);
    }
    return OK;
}

Status rule_clause_at(Context *context, const Rule *rule, mpz_srcptr pile, size_t *clause) {
    const Scope scope = {.arguments = rule->arguments, .pile = pile};
    /* The empty pile has no move under any clause, so a condition may divide by n. */
    *clause = mpz_sgn(pile) ? 0 : rule->clause_count - 1;
    for (bool holds = false; rule->clauses[*clause].condition; ++*clause) {
        TRY(expr_holds(context, rule->clauses[*clause].condition, &scope, &holds));
        if (holds)
            break;
    }
    return OK;
}
