/* A number becomes a linear form. Each part of it that isn't linear gets a track of its own, with an
 * automaton that defines it; a comparison then holds where some numbers on those tracks satisfy both. */
#include "proof/automata/translate.h"

#include "base/bits.h"
#include "proof/automata/digitwise.h"

enum {
    GAME_TRACKS = 1 << TRACK_PILE | 1 << TRACK_LEFT,
    VARIABLES = USES_PILE | USES_TAKE | USES_INDEX | USES_MEMBER
};

/* One comparison while it is translated. For n / 3 < 5, it has a track q, defined by 0 <= n - 3q <= 2. */
typedef struct {
    Translator *translator;
    Pool *pool;
    const Automaton *domain, *definitions;
    unsigned defined; /* its own tracks */
} Atom;

static const Precision exactly = {0, 0};

static const Form *translate_number(Atom *atom, const Expr *tree, Precision precision);

unsigned translator_track(Translator *translator) {
    const unsigned track = lowest_bit(~(uint64_t)(translator->busy | GAME_TRACKS));
    if (track == MAX_TRACKS) {
        pool_refuse(translator->pool);
        return TRACK_PILE;
    }
    translator->busy |= 1U << track;
    return track;
}

const Form *form_of_take(Pool *pool) {
    return form_minus(pool, form_of_track(pool, TRACK_PILE), form_of_track(pool, TRACK_LEFT));
}

/* False if the tree isn't constant. A fault in it is a refusal. */
static bool is_constant(const Translator *translator, const Expr *tree, mpz_ptr value) {
    Pool *const pool = translator->pool;
    if (tree->uses & VARIABLES || pool->status != OK)
        return false;
    const Status status = expr_evaluate(pool->context, tree, &translator->constants, value);
    if (status == TAKEAWAY_BAD_INPUT)
        pool_refuse(pool);
    return pool_accepts(pool, status);
}

static unsigned new_track(Atom *atom) {
    const unsigned track = translator_track(atom->translator);
    atom->defined |= 1U << track;
    return track;
}

static void define(Atom *atom, const Automaton *definition) {
    atom->definitions = automaton_and(atom->pool, atom->definitions, definition);
}

static unsigned track_for(Atom *atom, const Form *form) {
    const unsigned tracks = form ? form_tracks(form) : 0;
    if (tracks && count_bits(tracks) == 1 && form->coefficients[lowest_bit(tracks)] == 1 &&
        !mpz_sgn(form->constant))
        return lowest_bit(tracks);
    const unsigned track = new_track(atom);
    define(atom, automaton_equal(atom->pool, form_of_track(atom->pool, track), form));
    return track;
}

static const Form *scaled(Pool *pool, mpz_srcptr factor, const Form *form) {
    return form_add(pool, pool_form(pool), factor, form);
}

/* A number on a new track, which may be as low as `least`, or 0 if that is lower. */
static const Form *new_number(Atom *atom, mpz_srcptr least) {
    Pool *const pool = atom->pool;
    return form_add(pool, form_of_track(pool, new_track(atom)), WORD(mpz_sgn(least) < 0),
                    form_of_number(pool, least));
}

static const Form *translate_division(Atom *atom, const Expr *tree, Precision precision) {
    Pool *const pool = atom->pool;
    INTEGER(divisor);
    INTEGER(bound);
    if (!is_constant(atom->translator, tree->right, divisor) || mpz_sgn(divisor) <= 0)
        return pool_refuse(pool);
    mpz_mul_ui(bound, divisor, tree->kind == EXPR_MODULO ? 1 : precision.modulus);
    const Form *const dividend =
        translate_number(atom, tree->left, (Precision){.modulus = clamp_to_word(bound, UINT32_MAX)});
    if (!dividend)
        return NULL;
    mpz_fdiv_q(bound, dividend->constant, divisor);
    const Form *const quotient = new_number(atom, bound);
    const Form *const remainder = form_minus(pool, dividend, scaled(pool, divisor, quotient));
    mpz_sub_ui(bound, divisor, 1);
    define(atom, automaton_and(pool, automaton_at_most(pool, pool_form(pool), remainder),
                               automaton_at_most(pool, remainder, form_of_number(pool, bound))));
    return tree->kind == EXPR_MODULO ? remainder : quotient;
}

static const Form *choose(Atom *atom, const Automaton *condition, const Form *then, const Form *otherwise) {
    Pool *const pool = atom->pool;
    if (pool->status != OK)
        return NULL;
    const Form *const chosen = new_number(
        atom, mpz_cmp(then->constant, otherwise->constant) < 0 ? then->constant : otherwise->constant);
    define(atom, automaton_or(pool, automaton_and(pool, automaton_equal(pool, chosen, then), condition),
                              automaton_and_not(pool, automaton_equal(pool, chosen, otherwise), condition)));
    return chosen;
}

static const Form *translate_choice(Atom *atom, const Expr *tree, Precision precision) {
    Pool *const pool = atom->pool;
    if (tree->kind == EXPR_IF) {
        const Automaton *const condition = translate_condition(atom->translator, atom->domain, tree->left);
        const Form *const then = translate_number(atom, tree->right->left, precision);
        return choose(atom, condition, then, translate_number(atom, tree->right->right, precision));
    }
    const Form *const a = translate_number(atom, tree->left, exactly);
    const Form *const b =
        tree->right ? translate_number(atom, tree->right, exactly) : form_minus(pool, pool_form(pool), a);
    return choose(
        atom, tree->kind == EXPR_MIN ? automaton_at_most(pool, a, b) : automaton_at_most(pool, b, a), a, b);
}

static const Form *translate_product(Atom *atom, const Expr *tree, Precision precision) {
    INTEGER(factor);
    const Expr *const other = is_constant(atom->translator, tree->left, factor)    ? tree->right
                              : is_constant(atom->translator, tree->right, factor) ? tree->left
                                                                                   : NULL;
    return other ? scaled(atom->pool, factor, translate_number(atom, other, precision))
                 : pool_refuse(atom->pool);
}

/* B^k and B^(k+C), with one B throughout the sequence. */
static const Form *translate_power(const Atom *atom, const Expr *tree) {
    Translator *const translator = atom->translator;
    const Expr *const exponent = tree->right;
    INTEGER(base);
    INTEGER(first_base);
    INTEGER(factor);
    const bool is_shifted = exponent->kind == EXPR_ADD && is_constant(translator, exponent->right, factor) &&
                            mpz_sgn(factor) >= 0;
    translator->power = translator->power ? translator->power : tree;
    if ((is_shifted ? exponent->left : exponent)->kind != EXPR_INDEX ||
        !is_constant(translator, tree->left, base) ||
        !is_constant(translator, translator->power->left, first_base) || mpz_cmp(base, first_base) != 0 ||
        mpz_cmp_ui(base, 2) < 0 || mpz_cmp_ui(factor, 64) > 0)
        return pool_refuse(atom->pool);
    mpz_pow_ui(factor, base, mpz_get_ui(factor));
    return scaled(atom->pool, factor, translator->index);
}

static const Form *translate_digitwise(Atom *atom, const Expr *tree, Precision precision) {
    const unsigned left =
        tree->left ? track_for(atom, translate_number(atom, tree->left, exactly)) : TRACK_PILE;
    const unsigned right = tree->right ? track_for(atom, translate_number(atom, tree->right, exactly)) : left;
    const unsigned result = new_track(atom);
    define(atom, tree->right ? automaton_of_bits(atom->pool, tree->kind, left, right, result)
                             : automaton_of_count(atom->pool, tree->kind, precision, left, result));
    return form_of_track(atom->pool, result);
}

static const Form *translate_sum(Atom *atom, const Expr *tree, Precision precision) {
    Pool *const pool = atom->pool;
    const Form *const a = tree->right ? translate_number(atom, tree->left, precision) : pool_form(pool);
    const Form *const b = translate_number(atom, tree->right ? tree->right : tree->left, precision);
    return tree->kind == EXPR_ADD ? form_add(pool, a, WORD(1), b) : form_minus(pool, a, b);
}

/* If only the whole's remainder matters, the same goes for the parts of a sum or a product. A cap doesn't
 * pass down like that: popcount(n) - 9 < 2 needs counts beyond 2. */
static const Form *translate_number(Atom *atom, const Expr *tree, Precision precision) {
    const ExprKind kind = tree->kind;
    const Precision of_parts = {.modulus = precision.modulus};
    INTEGER(constant);
    if (is_constant(atom->translator, tree, constant) || atom->pool->status != OK)
        return form_of_number(atom->pool, constant);
    atom->translator->has_bare_index |= kind == EXPR_INDEX;
    if (kind == EXPR_INDEX || kind == EXPR_MEMBER)
        return kind == EXPR_INDEX ? atom->translator->index : atom->translator->member;
    if (kind == EXPR_PILE || kind == EXPR_TAKE)
        return kind == EXPR_PILE ? form_of_track(atom->pool, TRACK_PILE) : form_of_take(atom->pool);
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_NEGATE)
        return translate_sum(atom, tree, of_parts);
    if (kind == EXPR_DIVIDE || kind == EXPR_MODULO)
        return translate_division(atom, tree, of_parts);
    if (kind == EXPR_IF || kind == EXPR_MIN || kind == EXPR_MAX || kind == EXPR_ABS)
        return translate_choice(atom, tree, precision);
    if (kind == EXPR_XOR || kind == EXPR_BITAND || kind == EXPR_BITOR || expr_counts_digits(kind) ||
        kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT)
        return translate_digitwise(atom, tree, precision);
    return kind == EXPR_MULTIPLY ? translate_product(atom, tree, of_parts)
           : kind == EXPR_POWER  ? translate_power(atom, tree)
                                 : pool_refuse(atom->pool);
}

static Atom open_atom(Translator *translator, const Automaton *domain) {
    return (Atom){translator, translator->pool, domain, automaton_constant(translator->pool, true), 0};
}

/* A track holds no negative number, so a definition may have no solution. Then the result would be wrong. */
static const Automaton *close_atom(const Atom *atom, const Automaton *holds) {
    Pool *const pool = atom->pool;
    atom->translator->busy &= ~atom->defined;
    if (!atom->defined)
        return holds;
    const Automaton *const undefined =
        automaton_and_not(pool, atom->domain, automaton_exists(pool, atom->definitions, atom->defined));
    if (undefined && !automaton_accepts_nothing(undefined))
        return pool_refuse(pool);
    return automaton_exists(pool, automaton_and(pool, atom->definitions, holds), atom->defined);
}

static const Automaton *compare_forms(Pool *pool, ExprKind comparison, const Form *left, const Form *right) {
    return comparison == EXPR_EQUAL ? automaton_equal(pool, left, right)
                                    : automaton_at_most(pool, left, right);
}

const Automaton *translate_bound(Translator *translator, const Automaton *domain, ExprKind comparison,
                                 const Expr *tree, const Form *left, const Form *right) {
    Atom atom = open_atom(translator, domain);
    const Form *const number = translate_number(&atom, tree, exactly);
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
    INTEGER(base);
    if (translator->power && is_constant(translator, translator->power->left, base))
        is_term = translator->has_bare_index
                      ? pool_refuse(pool)
                      : automaton_and(pool, is_term, automaton_of_powers(pool, base, track));
    return automaton_exists(pool, is_term, 1U << track);
}

/* To compare a count with the constant 3, all counts from 4 on are alike. */
static Precision precision_beside(const Translator *translator, const Expr *other) {
    INTEGER(constant);
    return is_constant(translator, other, constant)
               ? (Precision){.cap = clamp_to_word(constant, UINT32_MAX) + 1}
               : exactly;
}

/* `x % m == r` needs no track, and so m may be of any size. */
static bool translate_congruence(Atom *atom, const Expr *left, const Expr *right, const Automaton **holds) {
    INTEGER(modulus);
    INTEGER(residue);
    if (left->kind != EXPR_MODULO || !is_constant(atom->translator, left->right, modulus) ||
        !is_constant(atom->translator, right, residue) || mpz_sgn(residue) < 0 ||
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
    const Automaton *holds;
    if (comparison == EXPR_EQUAL && (translate_congruence(&atom, left, right, &holds) ||
                                     translate_congruence(&atom, right, left, &holds)))
        return close_atom(&atom, holds);
    const Form *const a = translate_number(&atom, left, precision_beside(translator, right));
    const Form *const b = translate_number(&atom, right, precision_beside(translator, left));
    return close_atom(&atom, compare_forms(atom.pool, comparison, a, b));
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
    if (kind != EXPR_IFF)
        domain = (kind == EXPR_OR ? automaton_and_not : automaton_and)(pool, domain, left);
    const Automaton *const right = translate_condition(translator, domain, tree->right);
    return kind == EXPR_IFF   ? automaton_agreement(pool, left, right)
           : kind == EXPR_AND ? automaton_and(pool, left, right)
           : kind == EXPR_OR  ? automaton_or(pool, left, right)
                              : automaton_not(pool, automaton_and_not(pool, left, right));
}

const Automaton *translate_condition(Translator *translator, const Automaton *domain, const Expr *condition) {
    Pool *const pool = translator->pool;
    const ExprKind kind = condition->kind;
    INTEGER(truth);
    if (!domain || automaton_accepts_nothing(domain) || is_constant(translator, condition, truth) ||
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
    return kind == EXPR_IN ? translate_membership(translator, domain, condition) : pool_refuse(pool);
}
