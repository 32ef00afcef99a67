/* Rules of many clauses: a pile's clause is the first that holds, and finding it takes few steps. */
#include "base/memory.h"
#include "proof/replay.h"
#include "rule/clause_index.h"
#include "suites.h"

enum { MANY = 4096 };

/* Clause i has the conditions in turn, where # is i * stride % count, and the moves 1,2 or 1,3. */
static const char *write_rule(Buffer *text, const char *const *conditions, size_t kinds, size_t count,
                              size_t stride) {
    for (size_t i = 0; i < count; i++) {
        for (const char *at = conditions[i % kinds]; *at; at++)
            if (*at == '#')
                put_word(text, i * stride % count);
            else
                put_char(text, *at);
        put(text, i % 3 ? ": 1,2;" : ": 1,3;");
    }
    put(text, "else: 1");
    return buffer_text(text);
}

static size_t clause_at(Context *context, const Rule *rule, mpz_srcptr pile) {
    size_t clause;
    REQUIRE_OK(context, rule_clause_at(context, rule, pile, &clause));
    return clause;
}

/* Each clause is the first to hold at the pile # * scale + offset. */
static const struct {
    const char *conditions[3];
    size_t stride;
    const char *scale, *offset;
} shapes[] = {
    {{"n%4096==#"}, 1, "1", "4096"},
    {{"#==n%4096"}, 1237, "1", "2^200"},
    {{"n%8192 in {#,#+4096}"}, 1237, "1", "4096"},
    {{"n%4096<#+1"}, 1, "1", "4096"},
    {{"n<#+2"}, 1, "1", "1"},
    {{"n<=(#+1)*10^30"}, 1, "10^30", "10^30"},
    {{"n>=5000-#"}, 1, "-1", "5000"},
    {{"n in {10*#..10*#+9}"}, 1237, "10", "9"},
    {{"n/100==#"}, 1237, "100", "99"},
    {{"10*#<=n and n<10*#+10"}, 1237, "10", "1"},
    {{"not (n<10*# or n>10*#+9)"}, 1237, "10", "1"},
    {{"n>5 and (3*n+1)%4096==(3*#+1)%4096"}, 1237, "1", "4096"},
    {{"n%2==#%2 and n<#+4097"}, 1, "1", "4096"},
    {{"n%4096==# and 1/n==0"}, 1237, "1", "4096"},
    {{"n%4096==#", "n==#+4096 or n<9", "(n-4096)/1 in {#}"}, 1237, "1", "4096"},
};

START_TEST(finds_each_clause_in_few_steps) {
    enum { STEPS_PER_PILE = 1000 }; /* trying each clause would take over 6000 */
    Buffer text = {0};
    const size_t kinds = shapes[_i].conditions[1] ? COUNT_OF(shapes[_i].conditions) : 1;
    Subject subject =
        open_rule(write_rule(&text, shapes[_i].conditions, kinds, MANY, shapes[_i].stride), false);
    INTEGER(scale);
    INTEGER(offset);
    INTEGER(pile);
    ck_assert_int_eq(takeaway_evaluate(subject.owner, shapes[_i].scale, scale), OK);
    ck_assert_int_eq(takeaway_evaluate(subject.owner, shapes[_i].offset, offset), OK);
    for (size_t i = 0; i < MANY; i++) {
        mpz_set(pile, offset);
        mpz_addmul_ui(pile, scale, i * shapes[_i].stride % MANY);
        REQUIRE(clause_at(subject.context, subject.rule, pile) == i, "at %Zd", pile);
    }
    ck_assert_uint_lt(clause_index_steps(subject.rule->store.index), (uint64_t)MANY * STEPS_PER_PILE);
    ck_assert_uint_eq(clause_at(subject.context, subject.rule, WORD(0)), MANY);
    subject_close(&subject);
    buffer_free(&text);
}
END_TEST

START_TEST(keeps_the_place_of_an_unrelated_clause) {
    enum { EVERY = 1000 };
    const char *conditions[EVERY];
    for (size_t i = 0; i < EVERY; i++)
        conditions[i] = i == EVERY - 1 ? "fib(1/(n-3500))==7 or n==#+2" : "n==#+1";
    Buffer text = {0};
    Subject subject = open_rule(write_rule(&text, conditions, EVERY, MANY, 1), false);
    for (size_t pile = 1; pile < 3500; pile++) {
        size_t clause;
        const Status status = rule_clause_at(subject.context, subject.rule, WORD(pile), &clause);
        REQUIRE(pile < EVERY ? status == OK && clause == pile - 1
                             : status == TAKEAWAY_BAD_INPUT && clause == EVERY - 1,
                "at %zu", pile);
    }
    for (size_t pile = 3501; pile < 4000; pile++)
        ck_assert_uint_eq(clause_at(subject.context, subject.rule, WORD(pile)), pile - 1);
    ck_assert_uint_eq(clause_at(subject.context, subject.rule, WORD(4001)), 3999);
    ck_assert_uint_lt(clause_index_steps(subject.rule->store.index), (uint64_t)MANY * EVERY);
    subject_close(&subject);
    buffer_free(&text);
}
END_TEST

START_TEST(forgets_its_guards_when_bound_again) {
    enum { COUNT = 200 };
    Buffer text = {0};
    takeaway_context *const owner = takeaway_context_new();
    takeaway_game *game;
    ck_assert_int_eq(takeaway_bind(owner, "m", WORD(1)), OK);
    write_rule(&text, (const char *[]){"n==#+m"}, 1, COUNT, 1);
    ck_assert_int_eq(takeaway_game_new(owner, text.bytes, TAKEAWAY_NORMAL, &game), OK);
    Rule rule;
    rule_init(&rule);
    for (uint64_t m = 1; m < 200; m += 50) {
        ck_assert_int_eq(takeaway_bind(owner, "m", WORD(m)), OK);
        ck_assert_int_eq(rule_bind(&owner->base, &rule, &game->syntax, owner->parameters.values), OK);
        for (size_t i = 0; i <= COUNT; i++)
            ck_assert_uint_eq(clause_at(&owner->base, &rule, WORD(m + i)), i);
    }
    rule_free(&owner->base, &rule);
    takeaway_game_free(game);
    takeaway_context_free(owner);
    buffer_free(&text);
}
END_TEST

/* A guard that is cut short must not pass for one of all its block. */
START_TEST(finds_the_same_within_any_limit) {
    enum { COUNT = 600 };
    Buffer text = {0};
    Subject subject = open_rule(write_rule(&text, (const char *[]){"n%600==#"}, 1, COUNT, 7), false);
    Context *const context = subject.context;
    const bool limits_steps = _i % 2;
    if (!limits_steps)
        context->max_memory = context->memory + 1500 * (size_t)_i;
    size_t stops = 0;
    for (size_t i = COUNT; i-- > 0;) {
        size_t clause;
        if (limits_steps) {
            budget_limit_steps(context, 1);
            context->clock.steps = STEPS_PER_INNER_READING - 4000 - 100 * (uint64_t)_i;
        }
        const Status status = rule_clause_at(context, subject.rule, WORD(COUNT + 7 * i), &clause);
        ck_assert(status == OK ? clause == i : limits_steps && status == TAKEAWAY_UNDECIDED);
        stops += status != OK;
        budget_limit_steps(context, NO_STEP_LIMIT);
        if (status != OK)
            ck_assert_uint_eq(clause_at(context, subject.rule, WORD(COUNT + 7 * i)), i);
    }
    ck_assert_int_eq(stops > 0, limits_steps);
    ck_assert_uint_le(context->memory, context->max_memory);
    subject_close(&subject);
    buffer_free(&text);
}
END_TEST

START_TEST(spends_nothing_on_few_clauses_or_few_piles) {
    Buffer text = {0};
    const size_t count = _i ? MANY : FEW_CLAUSES - 1;
    Subject subject = open_rule(write_rule(&text, (const char *[]){"n==#"}, 1, count, 1), false);
    const size_t memory = subject.context->memory;
    for (size_t i = 0; i < (_i ? VISITS_BEFORE_GUARD - 1 : MANY); i++)
        ck_assert_uint_eq(clause_at(subject.context, subject.rule, WORD(count + i)), count);
    ck_assert_uint_eq(subject.context->memory, memory);
    ck_assert_int_eq(subject.rule->store.index != NULL, _i);
    subject_close(&subject);
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *condition;
    size_t count;
    Argument argument;
} proved[] = {{"n%16384==#", 16384, ARGUMENT_WINDOW},
              {"n<2*#", 16384, ARGUMENT_WINDOW},
              {"n<#*10^9", 1000, ARGUMENT_ZONES}};

START_TEST(proves_in_full_within_a_limit_on_steps) {
    enum { STEPS_PER_CLAUSE = 1 << 14, STEPS_PER_ZONE = 1 << 17 };
    Buffer text = {0};
    Subject subject = open_rule(write_rule(&text, &proved[_i].condition, 1, proved[_i].count, 1), false);
    const Question question = {CONVENTION_NORMAL, QUANTITY_NIM_VALUE};
    Check check;
    budget_limit_steps(subject.context,
                       proved[_i].count *
                           (proved[_i].argument == ARGUMENT_ZONES ? STEPS_PER_ZONE : STEPS_PER_CLAUSE));
    ck_assert_int_eq(solver_proof(game_solver(subject.game), question, &check), OK);
    const Certificate *const certificate = check.accepted;
    ck_assert(certificate && certificate->argument == proved[_i].argument && check.trust == TRUSTS_NOTHING);
    subject_close(&subject);
    buffer_free(&text);
}
END_TEST

START_TEST(finds_the_jump_that_a_pile_lies_in) {
    enum { JUMPS = 11, APART = 100, LENGTH = 90, PERIOD = 3 };
    Subject subject = open_rule("1", false);
    ZoneTable table = {0};
    for (uint64_t i = 1; i <= JUMPS; i++)
        ck_assert_int_eq(zone_table_add_jump(subject.context, &table, WORD(i * APART), WORD(LENGTH),
                                             APART + (i - 1) * (APART - LENGTH), PERIOD),
                         OK);
    for (uint64_t pile = 0, index = 0; pile / APART <= JUMPS; pile++) {
        const bool is_jumped = pile >= APART && pile % APART < LENGTH;
        const uint64_t expected = is_jumped ? index - PERIOD + pile % APART % PERIOD : index++;
        ck_assert_uint_eq(zone_table_index(&table, WORD(pile)), expected);
    }
    zone_table_clear(subject.context, &table);
    subject_close(&subject);
}
END_TEST

/* No two of these conditions compare the same number, so each is tried. */
START_TEST(says_so_when_choosing_clauses_cuts_a_replay_short) {
    enum { COUNT = 1000, MOST_STEPS = 1 << 20 };
    Buffer text = {0};
    Subject subject = open_rule(write_rule(&text, (const char *[]){"(n+#)%1000==0"}, 1, COUNT, 1), false);
    const Question question = {CONVENTION_NORMAL, QUANTITY_NIM_VALUE};
    Check check;

    ck_assert_int_eq(solver_proof(game_solver(subject.game), question, &check), OK);
    const Certificate *const certificate = check.accepted;
    ck_assert_int_eq(check.trust, TRUSTS_NOTHING);
    {
        PILE_CLASSES(classes, subject.context);
        ck_assert_int_eq(classes_open(&classes, rule_definition(subject.rule)), OK);
        ck_assert_int_eq(replay_from_0(&check, &classes, certificate, (uint64_t)2 * COUNT, MOST_STEPS), OK);
    }
    ck_assert(check.trust == TRUSTS_METHOD && check.replayed > 0 && check.replayed < COUNT);
    subject_close(&subject);
    buffer_free(&text);
}
END_TEST

void add_clauses_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, finds_each_clause_in_few_steps, shapes);
    tcase_add_test(tests, keeps_the_place_of_an_unrelated_clause);
    tcase_add_test(tests, forgets_its_guards_when_bound_again);
    tcase_add_loop_test(tests, finds_the_same_within_any_limit, 0, 8);
    tcase_add_loop_test(tests, spends_nothing_on_few_clauses_or_few_piles, 0, 2);
    ADD_TABLE_TEST(tests, proves_in_full_within_a_limit_on_steps, proved);
    tcase_add_test(tests, finds_the_jump_that_a_pile_lies_in);
    tcase_add_test(tests, says_so_when_choosing_clauses_cuts_a_replay_short);
}
