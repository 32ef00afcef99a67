#include "rule/formula.h"

#include "base/memory.h"

Formula *formula_new(TreeStore *store, FormulaKind kind, size_t most_parts) {
    Formula *formula = NULL;
    if (store->builder.status == OK)
        store->builder.status = block_reserve(store->builder.context, &formula,
                                              sizeof *formula + most_parts * sizeof(Formula *), 1, false);
    formula = store_keep_block(store, formula);
    if (formula)
        formula->kind = kind;
    return formula;
}

void formula_add(Formula *whole, const Formula *part) {
    if (!whole || !part)
        return;
    whole->parts[whole->count++] = part;
    whole->reads_pile = whole->reads_pile || part->reads_pile;
}

Formula *formula_of_trees(TreeStore *store, FormulaKind kind, FormulaSubject subject, const Expr *first,
                          const Expr *last) {
    Formula *const formula = formula_new(store, kind, 0);
    if (!formula)
        return NULL;
    formula->subject = subject;
    formula->first = first;
    formula->last = last;
    formula->reads_pile = subject == OF_LEFT || kind == FORMULA_DIVISOR || kind == FORMULA_DIGIT ||
                          (expr_uses(first) | expr_uses(last)) & USES_PILE;
    return formula;
}

const Formula *formula_not(TreeStore *store, const Formula *part) {
    Formula *const opposite = formula_new(store, FORMULA_NOT, 1);
    formula_add(opposite, part);
    return opposite;
}

static const Formula *of_list(TreeStore *store, const Integers *list, FormulaSubject subject) {
    Formula *const any = formula_new(store, FORMULA_ANY, list->count);
    for (size_t i = 0; store->builder.status == OK && i < list->count; i++)
        formula_add(
            any, formula_of_trees(store, FORMULA_EQUAL, subject, store_number(store, list->items[i]), NULL));
    return formula_unwrapped(any);
}

static const Formula *of_unknown_list(TreeStore *store, size_t parameter, FormulaSubject subject) {
    Expr *const list = store_keep(store, build_leaf(&store->builder, EXPR_PARAMETER));
    if (list)
        list->parameter = (uint32_t)parameter;
    return formula_of_trees(store, FORMULA_EQUAL, subject, list, NULL);
}

static const Expr *one_more(TreeStore *store, const Expr *tree) {
    ExprBuilder *const builder = &store->builder;
    return store_keep(store, NODE(ADD, COPY(tree), NUMBER(1)));
}

static const Formula *of_nest(TreeStore *store, const Item *item) {
    Formula *const amounts = formula_of_trees(store, FORMULA_NESTED, OF_TAKE, NULL, NULL);
    if (amounts) {
        amounts->nest = item->nest;
        amounts->reads_pile = item_depends_on_pile(item);
    }
    return amounts;
}

const Formula *formula_of_numbers(TreeStore *store, const Item *item, FormulaSubject subject) {
    if (item->kind == ITEM_LIST && store->varying >> item->parameter & 1)
        return of_unknown_list(store, item->parameter, subject);
    if (item->kind == ITEM_LIST)
        return of_list(store, &store->arguments[item->parameter], subject);
    if (item->kind == ITEM_NESTED)
        return of_nest(store, item);
    if (item->role == ROLE_UPTO)
        return formula_of_trees(store, FORMULA_BETWEEN, subject, one_more(store, item->first), NULL);
    static const FormulaKind kinds[] = {
        [ITEM_AMOUNT] = FORMULA_EQUAL,  [ITEM_RANGE] = FORMULA_BETWEEN,    [ITEM_NAMED_SET] = FORMULA_NAMED,
        [ITEM_SEQUENCE] = FORMULA_TERM, [ITEM_DIVISORS] = FORMULA_DIVISOR, [ITEM_DIGITS] = FORMULA_DIGIT};
    Formula *const numbers = formula_of_trees(store, kinds[item->kind], subject, item->first, item->second);
    if (numbers)
        numbers->named = item->named;
    return numbers;
}

/* A test of the pile is set apart from one of the amount, as in "n % 2 == 0 and take < 5". Until `*numbers`
 * has been added, the tests guard it: they may keep it from dividing by zero. */
static void add_tests(TreeStore *store, Formula *all, const Expr *condition, const Formula **numbers) {
    const bool reads_take = condition->uses & USES_TAKE;
    if (condition->kind == EXPR_AND && reads_take &&
        (condition->uses & USES_PILE || (*numbers && leading_guard(condition)))) {
        add_tests(store, all, condition->left, numbers);
        add_tests(store, all, condition->right, numbers);
        return;
    }
    if (reads_take) {
        formula_add(all, *numbers);
        *numbers = NULL;
    }
    const bool is_prime = condition->kind == EXPR_ISPRIME && condition->left->kind == EXPR_TAKE;
    formula_add(all, is_prime
                         ? formula_of_numbers(store, &(Item){ITEM_NAMED_SET, .named = SET_PRIMES}, OF_TAKE)
                         : formula_of_trees(store, FORMULA_TEST, OF_TAKE, condition, NULL));
}

static const Formula *with_tests(TreeStore *store, const Formula *numbers, const Expr *condition) {
    if (!condition)
        return numbers;
    Formula *const all = formula_new(store, FORMULA_ALL, condition->size + 1);
    add_tests(store, all, condition, &numbers);
    formula_add(all, numbers);
    return all;
}

const Formula *formula_of_item(TreeStore *store, const Item *item) {
    const Formula *const numbers = formula_of_numbers(store, item, item->names_left ? OF_LEFT : OF_TAKE);
    const Formula *const for_one = with_tests(store, numbers, item->condition);
    if (!item->sources)
        return for_one;
    Formula *const any = formula_new(store, FORMULA_ANY, item->source_count);
    for (const Item *source = item->sources; source < item->sources + item->source_count; source++) {
        const Formula *const members = formula_of_numbers(store, source, OF_MEMBER);
        Formula *const some = formula_new(store, FORMULA_SOME_MEMBER, 2);
        if (!some)
            return NULL;
        formula_add(some, members);
        formula_add(some, for_one);
        some->numbers = numbers;
        some->drift = item_is_in_order(source) ? item->drift : DRIFT_UNKNOWN;
        some->tests_member = expr_uses(item->condition) & USES_MEMBER;
        formula_add(any, some);
    }
    return formula_unwrapped(any);
}

Status formula_case_at(Context *context, const Formula *cases, const Scope *scope, size_t *part) {
    if (cases->index)
        return clause_index_find(context, cases->index, scope, part);
    bool holds = false;
    for (*part = 0; !holds && cases->conditions[*part]; *part += !holds)
        TRY(expr_holds(context, cases->conditions[*part], scope, &holds));
    return OK;
}

Status formula_named_set(Context *context, const Formula *formula, const Scope *scope, NamedSet *set) {
    set->kind = formula->named;
    if (!formula->first)
        return OK;
    TRY(expr_value(context, formula->first, scope, set->size));
    if (formula->last)
        TRY(expr_value(context, formula->last, scope, set->first));
    return named_set_check_constants(context, set, formula->first->offset);
}

Status formula_each_tree(const Formula *formula, TreeVisitor *visit, void *data) {
    if (formula->first)
        TRY(visit(data, formula->first));
    if (formula->last)
        TRY(visit(data, formula->last));
    for (size_t i = 0; i < formula->count; i++) {
        if (formula->conditions && formula->conditions[i])
            TRY(visit(data, formula->conditions[i]));
        TRY(formula_each_tree(formula->parts[i], visit, data));
    }
    return OK;
}
