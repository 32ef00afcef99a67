/* The formulas that a Coq file gets from isl, against the definition of each game. */
#include "parse/expression_parser.h"
#include "proof/claim.h"
#include "proof/linear_strategy.h"
#include "suites.h"

enum { PILES = 70, LARGEST_PARAMETER = 7 };

/* Each family has the parameters a and b. */
static const struct {
    const char *rule, *claim, *domain;
    bool is_misere;
    unsigned parts;
} families[] = {
    {"a..b", "losing iff n % (a+b) < a", "1 <= a and a <= b", false, 1},
    {"a..b", "losing iff n % (a+b) in {a..2*a-1}", "1 <= a and a <= b", true, 1},
    {"a..b", "value == n % (a+b) / a", "1 <= a and a <= b and b <= 3*a", false, 1},
    {"a..b", "value == n % (a+b) / a", "a in {1,2,5} and a <= b", false, 3},
    {"a", "value == n / a % 2", "a >= 1 and b == 1", false, 1},
    {"1,a", "a % 2 == 1 and n > 0 implies value == n % 2", "a >= 1 and b == 1", false, 1},
    {"1,a,a+1", "value == n % (2*a + a%2) % 2 + if(n % (2*a + a%2) < a + a%2, 0, 2)", "a >= 2 and b == 1",
     false, 1},
};

static Subject open_member(int family, uint32_t a, uint32_t b) {
    takeaway_context *const owner = takeaway_context_new();
    takeaway_set_timeout(owner, 600); /* or a slow machine would give up */
    REQUIRE_OK(&owner->base, takeaway_bind(owner, "a", WORD(a)));
    REQUIRE_OK(&owner->base, takeaway_bind(owner, "b", WORD(b)));
    return subject_open_in(owner, &(Input){0}, families[family].rule, families[family].is_misere);
}

static uint32_t value_at(const Subject *member, const Expr *tree, uint32_t pile, uint32_t value) {
    INTEGER(result);
    const Scope scope = {member->owner->parameters.values, WORD(pile), .value = WORD(value)};
    REQUIRE_OK(member->context, expr_evaluate(member->context, tree, &scope, result));
    ck_assert(mpz_fits_uint_p(result));
    return (uint32_t)mpz_get_ui(result);
}

static bool has_move(const Subject *member, uint32_t pile) {
    uint32_t take = pile;
    while (take && !is_defined_move(member, pile, take, 0))
        take--;
    return take > 0;
}

/* Gives what the move leaves. */
static uint32_t play(const Subject *member, const Expr *take, uint32_t pile, uint32_t wanted) {
    const uint32_t taken = value_at(member, take, pile, wanted);
    ck_assert_msg(0 < taken && taken <= pile && is_defined_move(member, pile, taken, 0), "%u from %u", taken,
                  pile);
    return pile - taken;
}

static void assert_strategy_wins(const Subject *member, Question question, const LinearStrategy *strategy) {
    uint32_t *const truth = defined_table(member, question, PILES);
    for (uint32_t pile = 0; pile < PILES; pile++) {
        const uint32_t value = asks_values(question) ? truth[pile] : truth[pile] > 0;
        ck_assert_uint_eq(value_at(member, strategy->value, pile, 0), value);
        for (uint32_t wanted = 0; wanted < value && has_move(member, pile); wanted++)
            ck_assert_uint_eq(truth[play(member, strategy->take, pile, wanted)], wanted);
        if (is_misere(question) && has_move(member, pile))
            play(member, strategy->any_take, pile, 0);
    }
    free(truth);
}

/* Gives at how many of the first points the claim says anything. */
static unsigned check_members(int family, const LinearClaim *claim, const LinearStrategy *strategy) {
    unsigned checked = 0;
    for (uint32_t a = 1; a <= LARGEST_PARAMETER; a++)
        for (uint32_t b = 1; b <= LARGEST_PARAMETER; b++) {
            Subject member = open_member(family, a, b);
            if (value_at(&member, claim->domain, 0, 0) && value_at(&member, strategy->says, 0, 0)) {
                assert_strategy_wins(&member, claim->question, strategy);
                checked++;
            }
            subject_close(&member);
        }
    return checked;
}

START_TEST(names_each_value_and_move) {
    Subject first = open_member(_i, 1, 1);
    const Parameters *const parameters = &first.owner->parameters;
    TreeStore store = {{.context = first.context}, .arguments = parameters->values};
    Expr *tree;
    Expr *domain;
    REQUIRE_OK(first.context, parse_claim(first.context, parameters, families[_i].claim, &tree));
    REQUIRE_OK(first.context, parse_domain(first.context, parameters, families[_i].domain, &domain));
    const LinearClaim claim = {first.context,
                               {&first.game->syntax, parameters->values, NULL},
                               claim_question(tree, first.game->convention),
                               tree,
                               parameters->values,
                               .varying = 3,
                               .domain = domain};
    LinearStrategy strategy;
    ck_assert_int_eq(find_linear_strategy(&store, &claim, NULL, &strategy),
                     HAS_ISL ? OK : TAKEAWAY_UNDECIDED);
    if (HAS_ISL) {
        ck_assert_uint_eq(strategy.parts, families[_i].parts);
        ck_assert_uint_ge(check_members(_i, &claim, &strategy), 4);
    }
    store_empty(&store);
    expr_free(first.context, domain);
    expr_free(first.context, tree);
    subject_close(&first);
}
END_TEST

void add_strategies_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, names_each_value_and_move, families);
}
