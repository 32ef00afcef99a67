#include "proof/automata/variables.h"

#include "expr/bounds.h"

/* A variable that has so few values is given each in turn, if that is the only way. */
enum { MOST_VALUES_TRIED = 256 };

/* In bits. */
enum { LONGEST_BOUND = 1 << 10 };

/* What the parts of a condition that must all hold say of a variable. */
typedef struct {
    Translator *translator;
    uint32_t variable;
    unsigned track;       /* that it is on for now */
    const Form *solution; /* NULL, or what an equation makes it */
    const Form *least;    /* NULL, or a constant that it is at least */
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
    INTEGER(first);
    if (tree->kind == EXPR_TERM_OF && expr_is_variable(tree->left, clues->variable) && !clues->least &&
        first_term_from(clues->translator, tree->right, NULL, first))
        clues->least = form_of_number(pool, first);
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
    else if (factor < 0 && rest && !form_tracks(rest) && !clues->least)
        clues->least = rest;
}

static const Automaton *with_variable(const Clues *clues, const Automaton *domain, const Expr *body,
                                      const Form *form) {
    clues->translator->variables[clues->variable] = form;
    return form ? clues->translator->of_condition(clues->translator, domain, body) : NULL;
}

/* A track holds no negative number, so a variable that may be one has a second try, with the other sign. */
static const Automaton *for_some_on_track(const Clues *clues, const Automaton *domain, const Expr *body) {
    Pool *const pool = clues->translator->pool;
    const Form *const own = form_of_track(pool, clues->track);
    const Automaton *holds = with_variable(clues, domain, body, own);
    if (holds && (!clues->least || mpz_sgn(clues->least->constant) < 0))
        holds = automaton_or(pool, holds,
                             with_variable(clues, domain, body, form_minus(pool, pool_form(pool), own)));
    return automaton_exists(pool, holds, 1U << clues->track);
}

/* Whether bounds show that some comparison that must hold fails, while the variable is at least `from`. */
static bool fails_from(const Clues *clues, const Expr *tree, mpz_srcptr from) {
    const Translator *const translator = clues->translator;
    if (tree->kind == EXPR_AND || tree->kind == EXPR_SOME)
        return fails_from(clues, tree->left, from) || (tree->right && fails_from(clues, tree->right, from));
    if (tree->kind < EXPR_EQUAL || tree->kind > EXPR_LESS_EQUAL || tree->uses != USES_VARIABLE)
        return false;
    Bounds ranges[MAX_VARIABLES];
    mpz_srcptr variables[MAX_VARIABLES] = {0};
    for (uint64_t rest = expr_variables(tree); rest; rest &= rest - 1) {
        const unsigned variable = lowest_bit(rest);
        const Form *const form = translator->variables[variable];
        variables[variable] =
            variable != clues->variable && form && !form_tracks(form) ? form->constant : NULL;
        bounds_init(&ranges[variable]);
        bounds_set(&ranges[variable],
                   variable == clues->variable     ? from
                   : variable < FIRST_HELPER_TRACK ? WORD(0)
                                                   : NULL,
                   NULL);
    }
    BOUNDS(truth);
    bounds_of(&(BoundsScope){translator->pool->context, &(Scope){.variables = variables}, ranges, NULL,
                             LONGEST_BOUND},
              tree, &truth);
    for (uint64_t rest = expr_variables(tree); rest; rest &= rest - 1)
        bounds_clear(&ranges[lowest_bit(rest)]);
    return bound_sign(&truth.most) <= 0;
}

/* With y = 7, only three values of k can give y' == y - k*k. */
static const Automaton *for_each_value(const Clues *clues, const Automaton *domain, const Expr *body) {
    Pool *const pool = clues->translator->pool;
    INTEGER(value);
    if (!clues->least)
        return pool_refuse(pool);
    mpz_add_ui(value, clues->least->constant, MOST_VALUES_TRIED);
    if (!fails_from(clues, body, value))
        return pool_refuse(pool);
    const Automaton *holds = automaton_constant(pool, false);
    mpz_set(value, clues->least->constant);
    for (size_t i = 0; holds && i < MOST_VALUES_TRIED && !fails_from(clues, body, value);
         i++, mpz_add_ui(value, value, 1))
        holds = automaton_or(pool, holds, with_variable(clues, domain, body, form_of_number(pool, value)));
    return holds;
}

/* In "x' == x - k and k > 0", k can only be x - x', and so needs no track. */
const Automaton *translate_some(Translator *translator, const Automaton *domain, const Expr *some) {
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
