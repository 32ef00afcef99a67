/* Where a claim fails, as an automaton, against the claim's value at small piles and at long ones. The claims
 * have what only a second try translates: counts with no bound, shifts, negative bits, and the values of
 * other piles. */
#include "proof/automata/statements.h"
#include "expr/regularity.h"
#include "parse/expression_parser.h"
#include "proof/automata/claims.h"
#include "proof/statement.h"
#include "support/harness.h"

enum {
    STEPS = 1 << 22,
    SMALL_PILES = 140,
    LONG_PILES = 60,
    LONGEST_RUN = 40,
    MOST_VALUES = 8,
    LONGEST_TEXT = 100
};

/* In a form, # is a small numeral, ~ is a comparison, and a capital letter is any form of that sort. */
static const char *const operands[] = {"n",     "n",     "n",       "(n+1)",   "(n+#)", "(n-#)",
                                       "(2*n)", "(n/2)", "(2*n+1)", "(4*n+#)", "(3*n)", "xor(n,n+1)"};
static const char *const counts[] = {"trailingzeros(A)",
                                     "bitlength(A)",
                                     "popcount(A)",
                                     "trailingzeros(A)",
                                     "bitlength(A)",
                                     "(K+#)",
                                     "(K-K)",
                                     "#*K",
                                     "(-K)",
                                     "max(K,#)",
                                     "if(n%2==0,K,#)",
                                     "abs(K-#)"};
static const char *const powers[] = {
    "2^trailingzeros(n+1)", "2^(trailingzeros(n+1)+#)", "(xor(n,n+1)+1)",         "(xor(2*n+1,2*n+2)+1)",
    "2^(bitlength(A)-1)",   "2^bitlength(A)",           "2^(trailingzeros(A)-#)", "(n%4+1)"};
static const char *const shifted[] = {"(A/P)", "(A/P)", "(A/P)", "(S/2)", "(S%3)",
                                      "(S+#)", "(#-S)", "#*S",   "(S*2)"};
static const char *const values[] = {"value", "value(A)", "value(A)",   "value(n+V)",
                                     "(V+#)", "(V*V)",    "if(n>1,V,#)"};
static const char *const tests[] = {"K ~ K",
                                    "K ~ K",
                                    "K+# ~ K",
                                    "K ~ A",
                                    "K ~ A/40",
                                    "K/2 ~ #",
                                    "P ~ A",
                                    "P ~ P",
                                    "S ~ S",
                                    "S ~ #",
                                    "S ~ A",
                                    "S ~ A/30",
                                    "A%P ~ #",
                                    "S*P ~ A",
                                    "S in {#,#..5}",
                                    "V ~ V",
                                    "losing(A)",
                                    "V in {#,V}",
                                    "V in 2^k",
                                    "bitand(A,-A) ~ A",
                                    "xor(A,#-n) ~ 0-A",
                                    "bitor(A-9,A) ~ A",
                                    "xor(A/2+n%3+n%5,A) ~ A"};
static const char *const claims[] = {
    "T", "T", "n > # implies T", "n > # implies T", "n % 4 == # and T", "n < # or T or T"};
static const char *const comparisons[] = {"==", "==", "!=", "<", "<=", ">"};

/* For the game's values. */
static const char *const formulas[] = {"n % 3", "trailingzeros(n)", "n / (xor(n,n+1)+1)", "xor(n,n/2)"};

/* Without input the first forms are drawn, and those soon end. */
static void put_form(Input *input, const char *form, Buffer *text) {
    Input none = {NULL, 0};
    for (; *form; form++) {
        input = text->length < LONGEST_TEXT ? input : &none;
        const char *const inner = *form == 'A'   ? PICK(input, operands)
                                  : *form == 'K' ? PICK(input, counts)
                                  : *form == 'P' ? PICK(input, powers)
                                  : *form == 'S' ? PICK(input, shifted)
                                  : *form == 'V' ? PICK(input, values)
                                  : *form == 'T' ? PICK(input, tests)
                                  : *form == '~' ? PICK(input, comparisons)
                                                 : NULL;
        if (inner)
            put_form(input, inner, text);
        else if (*form == '#')
            put_format(text, "%u", draw(input, 0, 3));
        else
            put_char(text, *form);
    }
}

/* Its values are the formula's, or else the pattern's. */
typedef struct {
    Context *context;
    const Expr *formula;
    WordPattern pattern;
} MadeUpGame;

static Status made_up_value(void *data, mpz_srcptr pile, mpz_ptr value) {
    const MadeUpGame *const game = data;
    if (game->formula)
        return expr_evaluate(game->context, game->formula, &(Scope){.pile = pile}, value);
    const uint64_t period = game->pattern.period;
    mpz_set_ui(value,
               word_pattern_value(&game->pattern, mpz_cmp_ui(pile, MOST_VALUES) < 0
                                                      ? mpz_get_ui(pile)
                                                      : MOST_VALUES * period + mpz_fdiv_ui(pile, period)));
    return OK;
}

/* Runs of ones and of zeros, which make the counts large. */
static void draw_long_pile(gmp_randstate_t random, mpz_ptr pile) {
    mpz_set_ui(pile, 0);
    for (uint64_t runs = 1 + gmp_urandomm_ui(random, 4); runs--;) {
        const uint64_t ones = gmp_urandomb_ui(random, 1);
        mpz_add_ui(pile, pile, ones);
        mpz_mul_2exp(pile, pile, 1 + gmp_urandomm_ui(random, LONGEST_RUN));
        mpz_sub_ui(pile, pile, ones);
    }
}

static void assert_failures(Input *input, MadeUpGame *game, const char *text, const Expr *claim,
                            const Automaton *failures) {
    Context *const context = game->context;
    const PositionValues elsewhere = {value_of_one_pile, &(PileValues){made_up_value, game}};
    INTEGER(pile);
    INTEGER(value);
    INTEGER(holds);
    gmp_randstate_t random;
    gmp_randinit_lc_2exp_size(random, 32);
    gmp_randseed_ui(random, draw(input, 0, UINT16_MAX));
    for (uint64_t i = 0; i < SMALL_PILES + LONG_PILES; i++) {
        mpz_set_ui(pile, i);
        if (i >= SMALL_PILES)
            draw_long_pile(random, pile);
        uint32_t fails;
        REQUIRE_OK(context, automaton_label_of(context, failures, &(Integers){&pile, .count = 1}, &fails));
        REQUIRE_OK(context, made_up_value(game, pile, value));
        const Status status = expr_evaluate(
            context, claim, &(Scope){NULL, pile, value, !mpz_sgn(value), .elsewhere = &elsewhere}, holds);
        REQUIRE(status == OK || strstr(context->message, "needs a guard"), "%s: it has an automaton, but %s",
                text, context->message);
        REQUIRE(fails == (status != OK || !mpz_sgn(holds)), "%s: its automaton is wrong at %s", text,
                SHOWN(pile));
    }
    gmp_randclear(random);
}

static Expr *parsed(const Subject *subject, const char *text) {
    Expr *tree = NULL;
    REQUIRE_OK(subject->context, parse_claim(subject->context, &subject->owner->parameters, text, &tree));
    return tree;
}

static void check_claim(Input *input, MadeUpGame *game, const char *text, const Expr *claim) {
    TREE_STORE(store, game->context, NULL);
    POOL(pool, game->context, IN_BASE(2));
    const Expr *const formula = game->formula ? about_places(&store, game->formula, 1) : NULL;
    const Expr *const fails = where_claim_fails(&store, about_places(&store, claim, 1), 1, formula);
    budget_limit_steps(game->context, STEPS);
    const Automaton *const failures =
        fails ? automaton_of_statement(&pool, fails, automaton_of_period(&pool, &game->pattern)) : NULL;
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    if (counted("a statement has an automaton", failures != NULL))
        assert_failures(input, game, text, claim, failures);
}

void fuzz_statements(Input *input) {
    Subject subject = subject_open(input, "1", false);
    Buffer text = {0};
    Buffer formula = {0};
    uint32_t first_values[MOST_VALUES];
    put_form(input, PICK(input, claims), &text);
    put_format(&formula, "value == %s", PICK(input, formulas));
    for (size_t pile = 0; pile < MOST_VALUES; pile++)
        first_values[pile] = draw(input, 0, 2);
    Expr *const claim = parsed(&subject, buffer_text(&text));
    Expr *const of_values = parsed(&subject, buffer_text(&formula));
    MadeUpGame game = {subject.context,
                       chance(input, 2) ? of_values->right : NULL,
                       {draw(input, 0, MOST_VALUES / 2), draw(input, 1, MOST_VALUES / 2), first_values}};
    put_format(&text, ", where %s", game.formula ? buffer_text(&formula) : "the values repeat");
    check_claim(input, &game, buffer_text(&text), claim);
    expr_free(subject.context, claim);
    expr_free(subject.context, of_values);
    buffer_free(&text);
    buffer_free(&formula);
    subject_close(&subject);
}
