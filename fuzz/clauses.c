/* A pile's clause among many, or its fault, against trying each clause in turn. */
#include "rule/clause_index.h"
#include "support/harness.h"

enum { MOST_CLAUSES = 700, PILES = 48, REPEATED_PILES = 3, POOL = 3 };

/* In these patterns B is the base, round which the piles lie, W is how far they spread, and z is 0. */
typedef struct {
    const char *pattern;
    bool is_near_base; /* and else near 0 */
} Compared;

static const Compared subjects[] = {
    {"n", true},          {"n", true},
    {"n%W", false},       {"n%W", false},
    {"n%7", false},       {"n%(B+W)", true},
    {"n-B", false},       {"n-B-W/2", false},
    {"B+W-n", false},     {"(n-B)/3", false},
    {"n*n%W", false},     {"n%(0-W)+W", false},
    {"n%(0-W)", false},   {"n*1/(z+1)", true},
    {"xor(n,5)", true},   {"digitsum(n)", false},
    {"W/(n%9)", false},   {"isqrt(n-B-4)", false},
    {"max(n,B+9)", true}, {"if(n%2==0,n,1/z)", true},
};

/* S and T are subjects, a < b are near the values of S, and c is near those of T. Most seldom hold. */
static const char *const forms[] = {
    "S==a",
    "a==S",
    "S<a",
    "S<=a",
    "S>a",
    "S>=a",
    "S in {a,b}",
    "S in {a..b}",
    "S in {b..a,0-1}",
    "a<=S and S<b",
    "S>a and S<=b and S!=b",
    "not S!=a",
    "not (S<a or S>b)",
    "not (S!=a and T!=c)",
    "not S not in {a..b}",
    "S==a or T==c",
    "S==a and T<c",
    "T>=c and S==a",
    "T%2==1 and S<a",
    "(S==a or S==b) and T!=c",
    "n>0 and n%2==0 and n%3!=1 and S==a",
    "not (S==a implies T<c)",
    "S==a iff n>0",
    "n>0 and not (S!=a and S!=b)",
    "S==T+a",
    "S==0-1",
    "S<z",
};

/* Some are at fault, at a few piles or at all that reach them. */
static const char *const rare_forms[] = {
    "1/(S-a)==2",
    "1/(S-a)==2 and T==c",
    "T==c and 1/(S-a)==2",
    "S==a or 1/(T-c)==2",
    "S==a and 1/z==n",
    "n%z==1 and S==a",
    "n/z==1 and S==a",
    "S==1/z",
    "S in {a,1/z}",
    "S in {0..b,1/z} and T==c",
    "isqrt(a-S)<0 and T==c",
    "2^min(S-a,1)==0 and T==c",
    "n+1/z<0 and S==a",
    "n%z==n and S==a",
    "isqrt(a-S)>n and T==c",
    "S!=a",
    "isprime(n%99) and S==a",
};

typedef struct {
    Input *input;
    uint64_t random; /* the input is too short to choose each constant */
    mpz_srcptr base;
    uint32_t width;
    Buffer text;
} RuleDraft;

static uint32_t random_below(RuleDraft *draft, size_t bound) {
    draft->random = draft->random * 6364136223846793005 + 1442695040888963407;
    return (uint32_t)((draft->random >> 33) % bound);
}

static void put_constant(RuleDraft *draft, bool is_near_base, uint32_t offset) {
    INTEGER(constant);
    mpz_add_ui(constant, is_near_base ? draft->base : WORD(0), offset);
    put_integer(&draft->text, constant);
}

static void put_subject(RuleDraft *draft, const Compared *subject) {
    put(&draft->text, "(");
    for (const char *at = subject->pattern; *at; at++)
        if (*at == 'B' || *at == 'W')
            put_constant(draft, *at == 'B', *at == 'W' ? draft->width : 0);
        else
            put_char(&draft->text, *at);
    put(&draft->text, ")");
}

static void put_condition(RuleDraft *draft, const char *form, const Compared *s, const Compared *t,
                          uint32_t a) {
    const uint32_t b = a + 1 + random_below(draft, 3);
    const uint32_t c = random_below(draft, draft->width);
    for (const char *at = form; *at; at++)
        if (*at == 'S' || *at == 'T')
            put_subject(draft, *at == 'S' ? s : t);
        else if (*at == 'c' || *at == 'b' || (*at == 'a' && at[1] != 'n'))
            put_constant(draft, (*at == 'c' ? t : s)->is_near_base, *at == 'a' ? a : *at == 'b' ? b : c);
        else
            put_char(&draft->text, *at);
}

static void draw_rule(RuleDraft *draft, uint32_t count) {
    Input *const input = draft->input;
    const Compared *some_subjects[POOL];
    const char *some_forms[POOL];
    for (size_t i = 0; i < POOL; i++) {
        some_subjects[i] = &PICK(input, subjects);
        some_forms[i] = PICK(input, forms);
    }
    const uint32_t subject_count = draw(input, 1, POOL);
    const uint32_t form_count = draw(input, 1, POOL);
    const uint32_t order = draw(input, 0, 2);
    const uint32_t rarity = draw(input, 1, 2 * count);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t place = order == 0 ? i : order == 1 ? count - 1 - i : random_below(draft, count);
        const char *const form = random_below(draft, rarity) ? some_forms[random_below(draft, form_count)]
                                                             : PICK(input, rare_forms);
        const Compared *const s = some_subjects[random_below(draft, subject_count)];
        const Compared *const t = some_subjects[random_below(draft, POOL)];
        put_condition(draft, form, s, t, place * draft->width / count);
        put(&draft->text, i % 2 ? ": 1;" : ": 2;");
    }
    put(&draft->text, "else: 3");
}

static Status first_that_holds(const Subject *subject, mpz_srcptr pile, size_t *clause) {
    const Scope scope = {.arguments = subject->rule->arguments, .pile = pile};
    for (*clause = 0; subject->rule->clauses[*clause].condition; ++*clause) {
        bool holds;
        TRY(expr_holds(subject->context, subject->rule->clauses[*clause].condition, &scope, &holds));
        if (holds)
            break;
    }
    return OK;
}

static void assert_clause(const Subject *subject, mpz_srcptr pile, unsigned times) {
    size_t expected;
    const Status status = first_that_holds(subject, pile, &expected);
    const Context after = *subject->context;
    while (times--) {
        size_t clause;
        REQUIRE(rule_clause_at(subject->context, subject->rule, pile, &clause) == status &&
                    clause == expected && (status == OK || !strcmp(after.message, subject->context->message)),
                "at %Zd, clause %zu has status %d in %s", pile, expected, status, subject->text);
    }
}

void fuzz_clauses(Input *input) {
    INTEGER(base);
    INTEGER(pile);
    if (chance(input, 2))
        draw_integer(input, base);
    const uint32_t count = FEW_CLAUSES + draw_size(input, MOST_CLAUSES);
    RuleDraft draft = {input, draw(input, 0, 0xFFFF), base, count * draw(input, 1, 3), {0}};
    draw_rule(&draft, count);
    Subject subject = {buffer_text(&draft.text), takeaway_context_new()};
    Context *const context = subject.context = &subject.owner->base;
    REQUIRE_OK(context, takeaway_bind(subject.owner, "z", WORD(0)));
    const size_t memory = context->memory;
    REQUIRE_OK(context, game_open(subject.owner, subject.text, CONVENTION_NORMAL, &subject.game));
    Instance *instance;
    REQUIRE_OK(context, game_enter(subject.game, &instance));
    subject.rule = &instance->solver.rule;
    for (unsigned i = 0; i < PILES; i++) {
        if (i % 16 == 15)
            draw_integer(input, pile);
        else
            mpz_add_ui(pile, base, 1 + random_below(&draft, draft.width + 4));
        assert_clause(&subject, pile, i < REPEATED_PILES ? VISITS_BEFORE_GUARD : 1);
    }
    takeaway_game_free(subject.game);
    REQUIRE(context->memory == memory, "memory is still charged for %s", subject.text);
    takeaway_context_free(subject.owner);
    buffer_free(&draft.text);
}
