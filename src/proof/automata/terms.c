#include "proof/automata/terms.h"

#include "base/gallop.h"
#include "expr/growth.h"

enum { LARGEST_EXPONENT = 1 << 10 };

unsigned translator_track(Translator *translator) {
    const unsigned track = lowest_bit(~(translator->busy | low_bits(FIRST_HELPER_TRACK)));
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

/* A variable is constant while it is bound to a form with no track. */
static bool is_fixed(const Translator *translator, const Expr *tree) {
    if (tree->uses & (USES_PILE | USES_TAKE | USES_INDEX | USES_MEMBER | USES_ELSEWHERE))
        return false;
    for (uint64_t rest = expr_variables(tree); rest; rest &= rest - 1) {
        const Form *const form = translator->variables[lowest_bit(rest)];
        if (!form || form_tracks(form))
            return false;
    }
    return true;
}

/* The index may be NULL. */
static bool evaluate(const Translator *translator, const Expr *tree, mpz_srcptr index, mpz_ptr value) {
    Pool *const pool = translator->pool;
    mpz_srcptr variables[MAX_VARIABLES];
    Scope scope = translator->constants;
    scope.variables = variables;
    scope.index = index;
    for (uint64_t rest = expr_variables(tree); rest; rest &= rest - 1)
        variables[lowest_bit(rest)] = translator->variables[lowest_bit(rest)]->constant;
    const Status status = expr_evaluate(pool->context, tree, &scope, value);
    if (status == TAKEAWAY_BAD_INPUT)
        pool_refuse(pool);
    return pool_accepts(pool, status);
}

bool translate_constant(const Translator *translator, const Expr *tree, mpz_ptr value) {
    return translator->pool->status == OK && is_fixed(translator, tree) &&
           evaluate(translator, tree, NULL, value);
}

typedef struct {
    const Translator *translator;
    const Expr *term;
} TermReader;

static Status term_at(const void *data, mpz_srcptr index, mpz_ptr value) {
    const TermReader *const reader = data;
    evaluate(reader->translator, reader->term, index, value);
    return reader->translator->pool->status;
}

bool first_term_from(const Translator *translator, const Expr *term, mpz_srcptr from, mpz_ptr first) {
    Pool *const pool = translator->pool;
    INTEGER(index);
    return pool->status == OK && (term->uses & ~(unsigned)USES_PARAMETER) == USES_INDEX &&
           rises_for_ever(&(GrowthScope){pool->context, translator->constants.arguments, USES_INDEX, 0, 0},
                          term) &&
           (!from ||
            pool_accepts(pool, gallop(term_at, &(TermReader){translator, term}, from, NULL, index))) &&
           evaluate(translator, term, index, first);
}

static bool is_linear(const Translator *translator, const Expr *tree, bool by_cases) {
    if (!tree || tree->kind < EXPR_LEAST_DIGIT || tree->kind == EXPR_VARIABLE || !tree->uses)
        return true;
    const ExprKind kind = tree->kind;
    if (by_cases && kind == EXPR_IF)
        return is_linear(translator, tree->right, true);
    const bool keeps_linear =
        kind == EXPR_ADD || kind == EXPR_SUBTRACT || kind == EXPR_NEGATE ||
        (kind >= EXPR_EQUAL && kind <= EXPR_LESS_EQUAL) || expr_sort(kind) == SORT_LOGIC ||
        (by_cases && (kind == EXPR_MIN || kind == EXPR_MAX || kind == EXPR_ABS || kind == EXPR_BRANCHES)) ||
        (kind == EXPR_MULTIPLY && (is_fixed(translator, tree->left) || is_fixed(translator, tree->right)));
    return keeps_linear
               ? is_linear(translator, tree->left, by_cases) && is_linear(translator, tree->right, by_cases)
               : is_fixed(translator, tree);
}

bool is_linear_tree(const Translator *translator, const Expr *tree) {
    return is_linear(translator, tree, false);
}

bool is_linear_by_cases(const Translator *translator, const Expr *tree) {
    return is_linear(translator, tree, true);
}

static unsigned new_track(Atom *atom) {
    const unsigned track = translator_track(atom->translator);
    atom->defined |= 1U << track;
    return track;
}

static void define(Atom *atom, const Automaton *definition) {
    atom->definitions = automaton_and(atom->pool, atom->definitions, definition);
}

unsigned track_for(Atom *atom, const Form *form) {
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

/* A number on a new track, which is never below the form. */
static const Form *new_number(Atom *atom, const Form *least) {
    return form_add(atom->pool, form_of_track(atom->pool, new_track(atom)), WORD(1), least);
}

static const Form *translate_division(Atom *atom, const Expr *tree, Precision precision) {
    Pool *const pool = atom->pool;
    INTEGER(divisor);
    INTEGER(bound);
    if (!translate_constant(atom->translator, tree->right, divisor) || mpz_sgn(divisor) <= 0)
        return pool_refuse(pool);
    mpz_mul_ui(bound, divisor, tree->kind == EXPR_MODULO ? 1 : precision.modulus);
    const Form *const dividend =
        translate_number(atom, tree->left, (Precision){.modulus = clamp_to_word(bound, UINT32_MAX)});
    if (!dividend)
        return NULL;
    const Form *const quotient = new_number(atom, form_below_quotient(pool, dividend, divisor));
    const Form *const remainder = form_minus(pool, dividend, scaled(pool, divisor, quotient));
    mpz_sub_ui(bound, divisor, 1);
    define(atom, automaton_and(pool, automaton_at_most(pool, pool_form(pool), remainder),
                               automaton_at_most(pool, remainder, form_of_number(pool, bound))));
    return tree->kind == EXPR_MODULO ? remainder : quotient;
}

static const Form *choose(Atom *atom, const Automaton *condition, const Form *then, const Form *otherwise,
                          const Form *least) {
    Pool *const pool = atom->pool;
    if (atom->case_count < atom->most_cases) {
        const bool holds = atom->sides >> atom->case_count++ & 1;
        atom->in_case = (holds ? automaton_and : automaton_and_not)(pool, atom->in_case, condition);
        return holds ? then : otherwise;
    }
    const Form *const chosen = new_number(atom, least);
    define(atom, automaton_or(pool, automaton_and(pool, automaton_equal(pool, chosen, then), condition),
                              automaton_and_not(pool, automaton_equal(pool, chosen, otherwise), condition)));
    return chosen;
}

static const Form *translate_choice(Atom *atom, const Expr *tree, Precision precision) {
    Pool *const pool = atom->pool;
    if (tree->kind == EXPR_IF) {
        const Automaton *const condition =
            atom->translator->of_condition(atom->translator, atom->domain, tree->left);
        const Form *const then = translate_number(atom, tree->right->left, precision);
        const Form *const otherwise = translate_number(atom, tree->right->right, precision);
        return choose(atom, condition, then, otherwise, form_below(pool, then, otherwise));
    }
    const Form *const a = translate_number(atom, tree->left, EXACTLY);
    const Form *const b =
        tree->right ? translate_number(atom, tree->right, EXACTLY) : form_minus(pool, pool_form(pool), a);
    if (tree->kind == EXPR_MIN)
        return choose(atom, automaton_at_most(pool, a, b), a, b, form_below(pool, a, b));
    const Form *const below_b = form_below(pool, b, b);
    return choose(atom, automaton_at_most(pool, b, a), a, b,
                  !tree->right                      ? pool_form(pool)
                  : below_b && form_tracks(below_b) ? form_below(pool, a, a)
                                                    : below_b);
}

static const Form *translate_product(Atom *atom, const Expr *tree, Precision precision) {
    INTEGER(factor);
    const Expr *const other = translate_constant(atom->translator, tree->left, factor)    ? tree->right
                              : translate_constant(atom->translator, tree->right, factor) ? tree->left
                                                                                          : NULL;
    return other ? scaled(atom->pool, factor, translate_number(atom, other, precision))
                 : pool_refuse(atom->pool);
}

/* B^(first + step * k), or fib(first + step * k), which has no base. */
typedef struct {
    uint64_t first, step;
} Exponent;

static bool read_power(const Translator *translator, const Expr *power, mpz_ptr base, Exponent *exponent) {
    const Expr *const tree = power->kind == EXPR_POWER ? power->right : power->left;
    INTEGER(first);
    INTEGER(step);
    if ((tree->uses & ~(unsigned)USES_PARAMETER) != USES_INDEX || !is_linear_tree(translator, tree) ||
        !evaluate(translator, tree, WORD(0), first) || !evaluate(translator, tree, WORD(1), step))
        return false;
    mpz_sub(step, step, first);
    *exponent = (Exponent){clamp_to_word(first, LARGEST_EXPONENT), clamp_to_word(step, LARGEST_EXPONENT)};
    return mpz_sgn(first) >= 0 && exponent->step &&
           max_word(exponent->first, exponent->step) < LARGEST_EXPONENT &&
           (power->kind != EXPR_POWER ||
            (translate_constant(translator, power->left, base) && mpz_cmp_ui(base, 2) >= 0));
}

/* The index's track holds B^(step * k), with one B and step throughout the sequence; or its one Fibonacci
 * number. */
static const Form *translate_power(const Atom *atom, const Expr *tree) {
    Translator *const translator = atom->translator;
    INTEGER(base);
    INTEGER(first_base);
    Exponent own;
    Exponent first;
    translator->power = translator->power ? translator->power : tree;
    if (!read_power(translator, tree, base, &own) ||
        !read_power(translator, translator->power, first_base, &first) || mpz_cmp(base, first_base) != 0 ||
        own.step != first.step || (!mpz_sgn(base) && own.first != first.first))
        return pool_refuse(atom->pool);
    if (!mpz_sgn(base))
        return translator->index;
    return pool_accepts(atom->pool, checked_power(atom->pool->context, first_base, base, WORD(own.first)))
               ? scaled(atom->pool, first_base, translator->index)
               : NULL;
}

const Automaton *automaton_of_power(const Translator *translator, unsigned track) {
    Pool *const pool = translator->pool;
    INTEGER(base);
    INTEGER(ratio);
    Exponent exponent;
    if (pool->status != OK || !read_power(translator, translator->power, base, &exponent))
        return pool_refuse(pool);
    if (!mpz_sgn(base))
        return automaton_of_fibonacci(pool, exponent.first, exponent.step, track);
    return pool_accepts(pool, checked_power(pool->context, ratio, base, WORD(exponent.step)))
               ? automaton_of_powers(pool, ratio, track)
               : NULL;
}

/* Where two forms are equal to two others. */
static const Automaton *both_equal(Pool *pool, const Form *const *forms, const Form *first,
                                   const Form *second) {
    return automaton_and(pool, automaton_equal(pool, forms[0], first),
                         automaton_equal(pool, forms[1], second));
}

/* With s the Fibonacci numeral of u with a 0 appended, golden(u + 1) is s + 1; and golden(-n) is -golden(n)
 * - 1. */
static const Form *translate_golden(Atom *atom, const Expr *tree) {
    Pool *const pool = atom->pool;
    const Form *const operand = translate_number(atom, tree->left, EXACTLY);
    const Form *const both[] = {operand,
                                new_number(atom, scaled(pool, WORD(2), form_below(pool, operand, operand)))};
    const unsigned before = translator_track(atom->translator);
    const unsigned shifted = translator_track(atom->translator);
    const Form *const zero = pool_form(pool);
    const Form *const one = form_of_number(pool, WORD(1));
    const Form *const number = form_add(pool, form_of_track(pool, before), WORD(1), one);
    const Form *const golden = form_add(pool, form_of_track(pool, shifted), WORD(1), one);
    const Automaton *const is_shifted = automaton_of_shift(pool, before, shifted);
    const Automaton *const of_either_sign =
        automaton_or(pool, both_equal(pool, both, number, golden),
                     both_equal(pool, both, form_minus(pool, zero, number),
                                form_minus(pool, form_minus(pool, zero, golden), one)));
    const unsigned tracks = 1U << before | 1U << shifted;
    atom->translator->busy &= ~tracks;
    define(atom,
           automaton_or(pool, both_equal(pool, both, zero, zero),
                        automaton_exists(pool, automaton_and(pool, is_shifted, of_either_sign), tracks)));
    return both[1];
}

static const Form *translate_digitwise(Atom *atom, const Expr *tree, Precision precision) {
    const unsigned left =
        tree->left ? track_for(atom, translate_number(atom, tree->left, EXACTLY)) : TRACK_PILE;
    const unsigned right = tree->right ? track_for(atom, translate_number(atom, tree->right, EXACTLY)) : left;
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
const Form *translate_number(Atom *atom, const Expr *tree, Precision precision) {
    const ExprKind kind = tree->kind;
    const Precision of_parts = {.modulus = precision.modulus};
    INTEGER(constant);
    if (translate_constant(atom->translator, tree, constant) || atom->pool->status != OK)
        return form_of_number(atom->pool, constant);
    atom->translator->has_bare_index |= kind == EXPR_INDEX;
    if (kind == EXPR_INDEX || kind == EXPR_MEMBER)
        return kind == EXPR_INDEX ? atom->translator->index : atom->translator->member;
    if (kind == EXPR_VARIABLE) {
        const Form *const bound = atom->translator->variables[tree->parameter];
        assert(bound || tree->parameter < FIRST_HELPER_TRACK);
        return bound ? bound : form_of_track(atom->pool, tree->parameter);
    }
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
    return kind == EXPR_MULTIPLY                          ? translate_product(atom, tree, of_parts)
           : kind == EXPR_GOLDEN                          ? translate_golden(atom, tree)
           : kind == EXPR_POWER || kind == EXPR_FIBONACCI ? translate_power(atom, tree)
                                                          : pool_refuse(atom->pool);
}

Atom open_atom(Translator *translator, const Automaton *domain) {
    const Automaton *const always = automaton_constant(translator->pool, true);
    return (Atom){translator, translator->pool, domain, always, .in_case = always};
}

/* A track holds no negative number, so the definition of popcount(n - 5), say, may have no solution. */
const Automaton *atom_definitions(const Atom *atom) {
    Pool *const pool = atom->pool;
    const Automaton *const undefined =
        automaton_and_not(pool, atom->domain, automaton_exists(pool, atom->definitions, atom->defined));
    return undefined && automaton_accepts_nothing(undefined) ? atom->definitions : pool_refuse(pool);
}

const Automaton *close_atom(const Atom *atom, const Automaton *holds) {
    atom->translator->busy &= ~atom->defined;
    return atom->defined
               ? automaton_exists(atom->pool, automaton_and(atom->pool, atom_definitions(atom), holds),
                                  atom->defined)
               : holds;
}
