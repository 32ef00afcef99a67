#include "proof/sparse_sets.h"

#include "base/bits.h"
#include "expr/trend.h"

/* Each set doubles the claim. */
enum { MOST_SETS = 3, LARGEST_MODULUS = 1 << 11, MOST_TERMS = 1 << 16 };

/* The first from the outside, or NULL. */
static const Expr *find_sparse_set(const Expr *tree) {
    if (!tree || tree->kind == EXPR_ISPRIME || tree->kind == EXPR_TERM_OF)
        return tree;
    const Expr *const set = find_sparse_set(tree->left);
    return set ? set : find_sparse_set(tree->right);
}

/* Any modulus is sound, and one that the claim's own divide is likely to be enough. */
static void add_moduli(const Expr *tree, mpz_ptr modulus) {
    if (!tree)
        return;
    if (tree->kind == EXPR_MODULO && tree->right->kind == EXPR_NUMBER && mpz_sgn(tree->right->number) > 0 &&
        mpz_cmp_ui(modulus, LARGEST_MODULUS) <= 0)
        mpz_lcm(modulus, modulus, tree->right->number);
    add_moduli(tree->left, modulus);
    add_moduli(tree->right, modulus);
}

/* Marks the remainders of all terms; false unless they are seen to repeat. */
static bool find_remainders(TreeStore *store, const Expr *term, uint64_t modulus, uint64_t *marks) {
    ExprBuilder *const builder = &store->builder;
    const Expr *const remainder = store_keep(
        store, NODE(MODULO, build_substitution(builder, term, EXPR_INDEX, &(Expr){.kind = EXPR_PILE}),
                    NUMBER(modulus)));
    TREND(trend);
    INTEGER(value);
    if (!remainder || !trend_of(&(TrendScope){builder->context, store->arguments, NULL}, remainder, &trend) ||
        mpz_cmp_ui(trend.period, MOST_TERMS) > 0)
        return false;
    for (uint64_t index = 0; index < mpz_get_ui(trend.period); index++) {
        if (!store_accepts(store, expr_value(builder->context, remainder,
                                             &(Scope){store->arguments, .pile = WORD(index)}, value)))
            return false;
        bit_set(marks, mpz_get_ui(value));
    }
    return true;
}

/* A condition that holds wherever the set's does; or NULL. */
static const Expr *by_remainders(TreeStore *store, const Expr *set, uint64_t modulus) {
    ExprBuilder *const builder = &store->builder;
    uint64_t marks[LARGEST_MODULUS / 64] = {0};
    const bool is_primes = set->kind == EXPR_ISPRIME;
    if (!is_primes && !find_remainders(store, set->right, modulus, marks))
        return NULL;
    Expr *const test = NODE(IN, NODE(MODULO, COPY(set->left), NUMBER(modulus)), NULL);
    for (uint64_t remainder = 0; remainder < modulus; remainder++)
        if (is_primes ? gcd_word(remainder, modulus) == 1 : bit_get(marks, remainder))
            build_member(builder, test, remainder, remainder);
    return store_keep(store,
                      is_primes ? NODE(OR, test, NODE(LESS_EQUAL, COPY(set->left), NUMBER(modulus))) : test);
}

const Expr *without_sparse_sets(TreeStore *store, const Expr *claim, mpz_srcptr period) {
    ExprBuilder *const builder = &store->builder;
    const Expr *const never = store_keep(store, NODE(EQUAL, NUMBER(0), NUMBER(1)));
    INTEGER(modulus);
    mpz_set(modulus, period);
    add_moduli(claim, modulus);
    if (!find_sparse_set(claim) || mpz_cmp_ui(modulus, LARGEST_MODULUS) > 0)
        return NULL;
    const Expr *set;
    for (size_t count = 0; (set = find_sparse_set(claim)); count++) {
        const Expr *const wider = count < MOST_SETS ? by_remainders(store, set, mpz_get_ui(modulus)) : NULL;
        if (!wider)
            return NULL;
        claim = store_keep(store, NODE(AND, build_replacing(builder, claim, set, never),
                                       build_replacing(builder, claim, set, wider)));
    }
    return claim;
}
