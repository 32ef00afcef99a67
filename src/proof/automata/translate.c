#include "proof/automata/translate.h"

/* A variable that has so few values is given each in turn, if that is the only way. */
enum { MOST_VALUES_TRIED = 128 };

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

/* What the parts of a condition that must all hold say of a variable. */
typedef struct {
    Translator *translator;
    uint32_t variable;
    unsigned track;       /* that it is on for now */
    const Form *solution; /* NULL, or what an equation makes it */
    const Form *ends[2];  /* NULL, or a constant that it is at least; and at most */
} Clues;

/* The difference of the sides, if they are linear in variables that are bound; else NULL. */
static const Form *difference_of(Translator *translator, const Expr *comparison) {
    for (uint64_t rest = expr_variables(comparison) & ~low_bits(FIRST_HELPER_TRACK); rest; rest &= rest - 1)
        if (!translator->variables[lowest_bit(rest)])
            return NULL;
    if (!is_linear_tree(translator, comparison))
        return NULL;
    Atom atom = {translator, .pool = translator->pool};
    const Form *const left = translate_number(&atom, comparison->left, EXACTLY);
    return form_minus(atom.pool, left, translate_number(&atom, comparison->right, EXACTLY));
}

static void gather_clues(Clues *clues, const Expr *tree) {
    Pool *const pool = clues->translator->pool;
    if (tree->kind == EXPR_AND || tree->kind == EXPR_SOME) {
        gather_clues(clues, tree->left);
        if (tree->right)
            gather_clues(clues, tree->right);
    }
    const Form *const difference = (tree->kind == EXPR_EQUAL || tree->kind == EXPR_LESS_EQUAL) &&
                                           expr_variables(tree) >> clues->variable & 1
                                       ? difference_of(clues->translator, tree)
                                       : NULL;
    const int64_t factor = difference ? difference->coefficients[clues->track] : 0;
    if (factor != 1 && factor != -1)
        return;
    const Form *const own = form_of_track(pool, clues->track);
    const Form *const rest =
        factor > 0 ? form_minus(pool, own, difference) : form_add(pool, own, WORD(1), difference);
    if (tree->kind == EXPR_EQUAL)
        clues->solution = rest;
    else if (rest && !form_tracks(rest) && !clues->ends[factor > 0])
        clues->ends[factor > 0] = rest;
}

static const Automaton *with_variable(const Clues *clues, const Automaton *domain, const Expr *body,
                                      const Form *form) {
    clues->translator->variables[clues->variable] = form;
    return form ? translate_condition(clues->translator, domain, body) : NULL;
}

/* A track holds no negative number, so a variable that may be one has a second try, with the other sign. */
static const Automaton *for_some_on_track(const Clues *clues, const Automaton *domain, const Expr *body) {
    Pool *const pool = clues->translator->pool;
    const Form *const own = form_of_track(pool, clues->track);
    const Automaton *holds = with_variable(clues, domain, body, own);
    if (holds && (!clues->ends[0] || mpz_sgn(clues->ends[0]->constant) < 0))
        holds = automaton_or(pool, holds,
                             with_variable(clues, domain, body, form_minus(pool, pool_form(pool), own)));
    return automaton_exists(pool, holds, 1U << clues->track);
}

static const Automaton *for_each_value(const Clues *clues, const Automaton *domain, const Expr *body) {
    Pool *const pool = clues->translator->pool;
    const Form *const width =
        clues->ends[0] && clues->ends[1] ? form_minus(pool, clues->ends[1], clues->ends[0]) : NULL;
    if (!width || mpz_cmp_ui(width->constant, MOST_VALUES_TRIED) >= 0)
        return pool_refuse(pool);
    const Automaton *holds = automaton_constant(pool, false);
    for (uint64_t i = 0; holds && mpz_cmp_ui(width->constant, i) >= 0; i++)
        holds = automaton_or(
            pool, holds,
            with_variable(clues, domain, body,
                          form_add(pool, clues->ends[0], WORD(1), form_of_number(pool, WORD(i)))));
    return holds;
}

/* In "x' == x - k and k > 0", k can only be x - x', and so needs no track. */
static const Automaton *translate_some(Translator *translator, const Automaton *domain, const Expr *some) {
    Pool *const pool = translator->pool;
    const unsigned busy = translator->busy;
    Clues clues = {translator, some->parameter, .track = translator_track(translator)};
    translator->variables[clues.variable] = form_of_track(pool, clues.track);
    gather_clues(&clues, some->left);
    translator->busy = clues.solution ? busy : translator->busy;
    const Automaton *holds = clues.solution ? with_variable(&clues, domain, some->left, clues.solution)
                                            : for_some_on_track(&clues, domain, some->left);
    translator->busy = busy;
    if (pool_forgets_refusal(pool))
        holds = for_each_value(&clues, domain, some->left);
    translator->variables[clues.variable] = NULL;
    return holds;
}

const Automaton *translate_condition(Translator *translator, const Automaton *domain, const Expr *condition) {
    Pool *const pool = translator->pool;
    const ExprKind kind = condition->kind;
    INTEGER(truth);
    if (!domain || automaton_accepts_nothing(domain) || translate_constant(translator, condition, truth) ||
        pool->status != OK)
        return automaton_constant(pool, mpz_sgn(truth));
    if (expr_sort(kind) == SORT_LOGIC)
        return translate_logic(translator, domain, condition);
    if (kind == EXPR_EQUAL || kind == EXPR_LESS_EQUAL)
        return translate_comparison(translator, domain, kind, condition->left, condition->right);
    if (kind == EXPR_UNEQUAL || kind == EXPR_LESS)
        return automaton_not(pool, translate_comparison(translator, domain,
                                                        kind == EXPR_LESS ? EXPR_LESS_EQUAL : EXPR_EQUAL,
                                                        condition->right, condition->left));
    if (kind == EXPR_SOME || kind == EXPR_TERM_OF || kind == EXPR_IS_FIBONACCI)
        return (kind == EXPR_SOME ? translate_some : translate_term_of)(translator, domain, condition);
    return kind == EXPR_IN ? translate_membership(translator, domain, condition) : pool_refuse(pool);
}

const Automaton *automaton_of_condition(Pool *pool, const Expr *condition, Scope constants) {
    Translator translator = translator_for(pool, constants);
    return automaton_from_first_digit(
        pool, translate_condition(&translator, automaton_constant(pool, true), condition));
}
