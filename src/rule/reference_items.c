#include "rule/reference_items.h"

#include "base/budget.h"
#include "rule/arrows/result_walk.h"

/* Whether `amount` is a power of `base`. */
static bool is_power(uint64_t amount, uint64_t base) {
    while (base > 1 && amount % base == 0)
        amount /= base;
    return amount == 1;
}

static uint64_t least_divisor(uint64_t amount) {
    for (uint64_t divisor = 2; divisor * divisor <= amount; divisor++)
        if (amount % divisor == 0)
            return divisor;
    return amount;
}

static uint64_t reversed(uint64_t amount) {
    uint64_t result = 0;
    for (; amount; amount /= 10)
        result = 10 * result + amount % 10;
    return result;
}

static bool in_named_set(NamedSetKind named, mpz_srcptr size, mpz_srcptr offset, uint64_t amount) {
    INTEGER(root);
    uint64_t member = 1;
    switch (named) {
    case SET_POWERS: return is_power(amount, clamp_to_word(size, UINT64_MAX));
    case SET_POLYNOMIAL: return mpz_root(root, WORD(amount), clamp_to_word(size, 64)) != 0;
    case SET_LINEAR: return mpz_cmp_ui(offset, amount) <= 0 && mpz_congruent_p(WORD(amount), offset, size);
    case SET_PRIMES: return amount > 1 && least_divisor(amount) == amount;
    case SET_PRIME_POWERS: return amount > 1 && is_power(amount, least_divisor(amount));
    case SET_PALINDROMES: return reversed(amount) == amount;
    case SET_DESCRIBED: assert(false && "only the normal form has these"); break;
    case SET_FACTORIALS:
        for (uint64_t k = 2; member < amount; k++)
            member *= k;
        break;
    case SET_TRIANGULAR:
        for (uint64_t k = 2; member < amount; k++)
            member += k;
        break;
    case SET_FIBONACCI:
        for (uint64_t before = 1; member < amount; before = member - before)
            member += before;
        break;
    }
    return member == amount;
}

static bool is_digit(uint64_t pile, uint64_t amount) {
    return pile && (pile % 10 == amount || is_digit(pile / 10, amount));
}

/* One pass through the numbers that an item lists. */
typedef struct ItemPass ItemPass;
struct ItemPass {
    Context *context;
    const Item *item; /* the whole item, also in a pass through one of its sources */
    const Stretch *stretch;
    Scope scope;
    mpz_srcptr least, most; /* the numbers that matter; NULL for no bound */
    /* It may set `is_done`, if no greater number matters. */
    Status (*use)(ItemPass *pass, mpz_srcptr number);
    bool is_done;
};

static bool goes_on(const ItemPass *pass, mpz_srcptr number) {
    return !pass->is_done && (!pass->most || compare(number, pass->most) <= 0);
}

static Status offer(ItemPass *pass, mpz_srcptr number) {
    TRY(budget_spend_inner(pass->context, 4));
    return (!pass->least || compare(number, pass->least) >= 0) && goes_on(pass, number)
               ? pass->use(pass, number)
               : OK;
}

static bool in_set(const Item *item, mpz_srcptr first, mpz_srcptr second, uint32_t pile, uint64_t number) {
    return item->kind == ITEM_NAMED_SET  ? in_named_set(item->named, first, second, number)
           : item->kind == ITEM_DIVISORS ? pile % number == 0
                                         : is_digit(pile, number);
}

static Status pass_set(ItemPass *pass, const Item *item, mpz_srcptr first, mpz_srcptr second) {
    const uint64_t last = item->kind == ITEM_NAMED_SET ? UINT64_MAX : pass->stretch->pile;
    for (uint64_t number = pass->least ? max_word(clamp_to_word(pass->least, UINT32_MAX), 1) : 1;
         number <= last && goes_on(pass, WORD(number)); number++) {
        if (in_set(item, first, second, pass->stretch->pile, number))
            TRY(offer(pass, WORD(number)));
        TRY(budget_spend_inner(pass->context, item->kind == ITEM_NAMED_SET ? 64 : 4));
    }
    return OK;
}

/* A NULL `last` is endless. It overwrites `number`. */
static Status pass_range(ItemPass *pass, mpz_ptr number, mpz_srcptr last) {
    if (pass->least)
        raise_to(number, pass->least);
    for (; (!last || compare(number, last) <= 0) && goes_on(pass, number); mpz_add_ui(number, number, 1))
        TRY(offer(pass, number));
    return OK;
}

static Status pass_sequence(ItemPass *pass, const Expr *term) {
    INTEGER(index);
    INTEGER(number);
    Scope scope = pass->scope;
    for (scope.index = index;; mpz_add_ui(index, index, 1)) {
        TRY(expr_evaluate(pass->context, term, &scope, number));
        if (!goes_on(pass, number))
            return OK;
        TRY(offer(pass, number));
    }
}

static bool may_matter(ResultWalk *walk) {
    const ItemPass *const pass = walk->data;
    return bound_compare(&walk->place_bounds->most, pass->least) >= 0 &&
           bound_compare(&walk->place_bounds->least, pass->most) <= 0;
}

static Status offer_place(ResultWalk *walk, bool *is_wanted) {
    ItemPass *const pass = walk->data;
    *is_wanted = compare(walk->places[0], pass->least) >= 0 && goes_on(pass, walk->places[0]);
    return offer(pass, walk->places[0]);
}

/* Several loops have one definition, which is their walk. */
static Status pass_nest(ItemPass *pass, const Result *nest) {
    RESULT_WALK(walk, pass->context, pass->scope.arguments);
    walk.scope.pile = pass->scope.pile;
    walk.may_want = may_matter;
    walk.visit = offer_place;
    walk.data = pass;
    return walk_result(&walk, nest);
}

static Status pass_numbers(ItemPass *pass, const Item *item) {
    INTEGER(first);
    INTEGER(second);
    if (item->first && item->kind != ITEM_SEQUENCE)
        TRY(expr_evaluate(pass->context, item->first, &pass->scope, first));
    if (item->second)
        TRY(expr_evaluate(pass->context, item->second, &pass->scope, second));
    switch (item->kind) {
    case ITEM_AMOUNT:
        mpz_add_ui(first, first, item->role == ROLE_UPTO);
        return item->role == ROLE_UPTO ? pass_range(pass, first, NULL) : offer(pass, first);
    case ITEM_RANGE: return pass_range(pass, first, item->second ? second : NULL);
    case ITEM_SEQUENCE: return pass_sequence(pass, item->first);
    case ITEM_NAMED_SET:
    case ITEM_DIVISORS:
    case ITEM_DIGITS: return pass_set(pass, item, first, second);
    case ITEM_NESTED: return pass_nest(pass, item->nest);
    case ITEM_LIST:
        for (size_t i = 0; i < pass->scope.arguments[item->parameter].count; i++)
            TRY(offer(pass, pass->scope.arguments[item->parameter].items[i]));
        break;
    }
    return OK;
}

static Status test(const ItemPass *pass, const Expr *condition, bool *holds) {
    INTEGER(truth);
    if (condition)
        TRY(expr_evaluate(pass->context, condition, &pass->scope, truth));
    *holds = !condition || mpz_sgn(truth);
    return OK;
}

static Status mark_number(ItemPass *pass, mpz_srcptr number) {
    const Item *const item = pass->item;
    const uint64_t take = item->names_left ? pass->stretch->pile - mpz_get_ui(number) : mpz_get_ui(number);
    bool holds = true;
    WordView view;
    pass->scope.take = view_word(&view, take);
    const Status status = item->condition ? test(pass, item->condition, &holds) : OK;
    pass->scope.take = NULL;
    if (status == OK && holds)
        pass->stretch->is_named[take] = item->role == ROLE_INCLUDE;
    return status;
}

static Status mark_numbers(ItemPass *outer, mpz_srcptr member) {
    const Item *const item = outer->item;
    const Stretch *const stretch = outer->stretch;
    ItemPass pass = {outer->context,
                     item,
                     stretch,
                     outer->scope,
                     WORD(item->names_left ? stretch->pile - stretch->last : stretch->first),
                     WORD(item->names_left ? stretch->pile - stretch->first : stretch->last),
                     mark_number,
                     false};
    bool holds;
    pass.scope.member = member;
    TRY(test(&pass, leading_guard(item->condition), &holds));
    return holds ? pass_numbers(&pass, item) : OK;
}

/* Over an endless set the first number never falls, so it ends the pass once it is too large. */
static Status mark_for_rising_member(ItemPass *pass, mpz_srcptr member) {
    INTEGER(first);
    Scope scope = pass->scope;
    scope.member = member;
    TRY(expr_evaluate(pass->context, pass->item->first, &scope, first));
    pass->is_done = mpz_cmp_ui(first, pass->stretch->last) > 0;
    return mark_numbers(pass, member);
}

Status mark_item(Context *context, const Item *item, const Integers *arguments, const Stretch *stretch) {
    ItemPass pass = {context, item, stretch, .scope = {.arguments = arguments, .pile = WORD(stretch->pile)}};
    for (size_t i = 0; i < item->source_count; i++) {
        pass.use = item_is_endless(&item->sources[i]) ? mark_for_rising_member : mark_numbers;
        pass.is_done = false;
        TRY(pass_numbers(&pass, &item->sources[i]));
    }
    TRY(budget_spend_inner(context, 64));
    return item->sources ? OK : mark_numbers(&pass, NULL);
}
