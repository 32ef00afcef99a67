#include "proof/automata/translate.h"

#include "proof/automata/variables.h"

/* Of the choices in one comparison. */
enum { MOST_TAKEN_BY_CASES = 3 };

static const Automaton *compare_forms(Pool *pool, ExprKind comparison, const Form *left, const Form *right) {
    return comparison == EXPR_EQUAL ? automaton_equal(pool, left, right)
                                    : automaton_at_most(pool, left, right);
}

const Automaton *translate_bound(Translator *translator, const Automaton *domain, ExprKind comparison,
                                 const Expr *tree, const Form *left, const Form *right) {
    Atom atom = open_atom(translator, domain);
    const Form *const number = translate_number(&atom, tree, EXACTLY);
    return close_atom(&atom,
                      compare_forms(atom.pool, comparison, left ? left : number, right ? right : number));
}

const Automaton *translate_sequence(Translator *translator, const Automaton *domain, const Expr *term,
                                    const Form *number) {
    Pool *const pool = translator->pool;
    const unsigned track = translator_track(translator);
    translator->index = form_of_track(pool, track);
    translator->power = NULL;
    translator->has_bare_index = false;
    const Automaton *is_term = translate_bound(translator, domain, EXPR_EQUAL, term, number, NULL);
    translator->busy &= ~(1U << track);
    if (translator->power)
        is_term = translator->has_bare_index
                      ? pool_refuse(pool)
                      : automaton_and(pool, is_term, automaton_of_power(translator, track));
    return automaton_exists(pool, is_term, 1U << track);
}

const Automaton *translate_fibonacci(Translator *translator, const Form *number) {
    Pool *const pool = translator->pool;
    const unsigned track = translator_track(translator);
    translator->busy &= ~(1U << track);
    const Automaton *const terms = automaton_of_fibonacci(pool, 2, 1, track);
    return automaton_exists(
        pool, automaton_and(pool, terms, automaton_equal(pool, form_of_track(pool, track), number)),
        1U << track);
}

static const Automaton *translate_term_of(Translator *translator, const Automaton *domain, const Expr *tree) {
    INTEGER(constant);
    INTEGER(term);
    if (tree->right && translate_constant(translator, tree->left, constant) &&
        first_term_from(translator, tree->right, constant, term))
        return automaton_constant(translator->pool, compare(constant, term) == 0);
    Atom atom = open_atom(translator, domain);
    const Form *const number = translate_number(&atom, tree->left, EXACTLY);
    return close_atom(&atom, tree->right ? translate_sequence(translator, domain, tree->right, number)
                                         : translate_fibonacci(translator, number));
}

/* To compare a count with the constant 3, all counts from 4 on are alike. */
static Precision precision_beside(const Translator *translator, const Expr *other) {
    INTEGER(constant);
    return translate_constant(translator, other, constant)
               ? (Precision){.cap = clamp_to_word(constant, UINT32_MAX) + 1}
               : EXACTLY;
}

/* `x % m == r` needs no track, and so m may be of any size. */
static bool translate_congruence(Atom *atom, const Expr *left, const Expr *right, const Automaton **holds) {
    INTEGER(modulus);
    INTEGER(residue);
    if (left->kind != EXPR_MODULO || !translate_constant(atom->translator, left->right, modulus) ||
        !translate_constant(atom->translator, right, residue) || mpz_sgn(residue) < 0 ||
        mpz_cmp(residue, modulus) >= 0)
        return false;
    const Form *const dividend =
        translate_number(atom, left->left, (Precision){.modulus = clamp_to_word(modulus, UINT32_MAX)});
    *holds = automaton_congruent(atom->pool, dividend, form_of_number(atom->pool, residue), modulus);
    return true;
}

static const Automaton *translate_comparison(Translator *translator, const Automaton *domain,
                                             ExprKind comparison, const Expr *left, const Expr *right) {
    Atom atom = open_atom(translator, domain);
    const Automaton *holds = NULL;
    if (comparison == EXPR_EQUAL && (translate_congruence(&atom, left, right, &holds) ||
                                     translate_congruence(&atom, right, left, &holds)))
        return close_atom(&atom, holds);
    const bool by_cases = is_linear_by_cases(translator, left) && is_linear_by_cases(translator, right);
    for (unsigned sides = 0;; atom = open_atom(translator, domain)) {
        atom.most_cases = by_cases ? MOST_TAKEN_BY_CASES : 0;
        atom.sides = sides;
        const Form *const a = translate_number(&atom, left, precision_beside(translator, right));
        const Form *const b = translate_number(&atom, right, precision_beside(translator, left));
        const Automaton *const compared = compare_forms(atom.pool, comparison, a, b);
        const Automaton *const in_case =
            close_atom(&atom, atom.case_count ? automaton_and(atom.pool, atom.in_case, compared) : compared);
        holds = sides ? automaton_or(atom.pool, holds, in_case) : in_case;
        if (++sides >= 1U << atom.case_count || !holds)
            return holds;
    }
}

static const Automaton *translate_membership(Translator *translator, const Automaton *domain,
                                             const Expr *set) {
    Pool *const pool = translator->pool;
    const Automaton *inside = automaton_constant(pool, false);
    for (size_t i = 0; inside && i < set->member_count; i++) {
        const Member member = set->members[i];
        const Automaton *is_it = translate_comparison(
            translator, domain, member.last ? EXPR_LESS_EQUAL : EXPR_EQUAL, member.first, set->left);
        if (member.last)
            is_it = automaton_and(
                pool, is_it,
                translate_comparison(translator, domain, EXPR_LESS_EQUAL, set->left, member.last));
        inside = automaton_or(pool, inside, is_it);
    }
    return inside;
}

/* The right side is evaluated only where the left doesn't decide. */
static const Automaton *translate_logic(Translator *translator, const Automaton *domain, const Expr *tree) {
    Pool *const pool = translator->pool;
    const ExprKind kind = tree->kind;
    const Automaton *const left = translate_condition(translator, domain, tree->left);
    if (kind == EXPR_NOT)
        return automaton_not(pool, left);
    if (kind != EXPR_IFF && !is_linear_tree(translator, tree->right))
        domain = (kind == EXPR_OR ? automaton_and_not : automaton_and)(pool, domain, left);
    const Automaton *const right = translate_condition(translator, domain, tree->right);
    return kind == EXPR_IFF   ? automaton_agreement(pool, left, right)
           : kind == EXPR_AND ? automaton_and(pool, left, right)
           : kind == EXPR_OR  ? automaton_or(pool, left, right)
                              : automaton_not(pool, automaton_and_not(pool, left, right));
}

static const Automaton *translate_test(Translator *translator, const Automaton *domain, const Expr *test) {
    Pool *const pool = translator->pool;
    const ExprKind kind = test->kind;
    if (kind == EXPR_EQUAL || kind == EXPR_LESS_EQUAL)
        return translate_comparison(translator, domain, kind, test->left, test->right);
    if (kind == EXPR_UNEQUAL || kind == EXPR_LESS)
        return automaton_not(pool, translate_comparison(translator, domain,
                                                        kind == EXPR_LESS ? EXPR_LESS_EQUAL : EXPR_EQUAL,
                                                        test->right, test->left));
    if (kind == EXPR_TERM_OF || kind == EXPR_IS_FIBONACCI)
        return translate_term_of(translator, domain, test);
    return kind == EXPR_IN ? translate_membership(translator, domain, test) : pool_refuse(pool);
}

const Automaton *translate_condition(Translator *translator, const Automaton *domain, const Expr *condition) {
    Pool *const pool = translator->pool;
    INTEGER(truth);
    if (!domain || automaton_accepts_nothing(domain) || translate_constant(translator, condition, truth) ||
        pool->status != OK)
        return automaton_constant(pool, mpz_sgn(truth));
    if (expr_sort(condition->kind) == SORT_LOGIC)
        return translate_logic(translator, domain, condition);
    if (condition->kind == EXPR_SOME)
        return translate_some(translator, domain, condition);
    const unsigned busy = translator->busy;
    const Automaton *const holds = translate_test(translator, domain, condition);
    if (!translator->of_refused || !pool_forgets_refusal(pool))
        return holds;
    translator->busy = busy;
    return translator->of_refused(translator, domain, condition);
}

const Automaton *automaton_of_condition(Pool *pool, const Expr *condition, Scope constants) {
    Translator translator = translator_for(pool, constants);
    return automaton_from_first_digit(
        pool, translate_condition(&translator, automaton_constant(pool, true), condition));
}
