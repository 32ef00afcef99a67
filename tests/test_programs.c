/* The programs that solve writes, compiled and run against solve itself.
 * TAKEAWAY_ROUNDS adds random rules, every mode, longer piles and more compilers. */
#include <unistd.h>

#include "proof/first_moves.h"
#include "suites.h"

enum { SMALL_PILES = 700, USUAL_RANDOM_RULES = 4, ROUNDS_PER_RULE = 10, LONG_DIGITS = 100000 };

static bool is_wide(void) {
    return getenv("TAKEAWAY_ROUNDS") != NULL;
}

/* What is compared. The rule and the options reach the shell in variables, so that they need no quotes. */
typedef struct {
    const char *rule;
    const char *options[8];
    const char *far; /* a number near which the answers change, or NULL */
    bool is_long;    /* it always gets a pile of LONG_DIGITS */
    bool may_decline;
} ProgramCase;

static void compare_on(const ProgramCase *program, const char *input) {
    char path[] = "/tmp/takeaway-piles-XXXXXX";
    const int file = mkstemp(path);
    ck_assert(file >= 0 && write(file, input, strlen(input)) == (ssize_t)strlen(input) && close(file) == 0);
    Buffer words = {0};
    put_format(&words, "%s\001", program->rule);
    for (size_t i = 0; i < COUNT_OF(program->options) && program->options[i]; i++)
        put_format(&words, "%s\001", program->options[i]);
    setenv("WORDS", buffer_text(&words), 1);
    setenv("PILES", path, 1);
    setenv("WIDE", is_wide() ? "yes" : "", 1);
    setenv("MAY_DECLINE", program->may_decline ? "yes" : "", 1);
    expect_output("bash '" TESTS_DIRECTORY "/support/compare-programs.sh'", "");
    unlink(path);
    buffer_free(&words);
}

static void put_piles_near(Buffer *piles, mpz_srcptr middle, uint64_t reach) {
    INTEGER(pile);
    for (uint64_t i = 0; i <= 2 * reach; i++) {
        mpz_add_ui(pile, middle, i);
        mpz_sub_ui(pile, pile, reach);
        if (mpz_sgn(pile) >= 0)
            put_format(piles, "%Zd\n", pile);
    }
}

/* Every small pile; piles of each length up to 150 digits, with long runs of bits or without; and a long one.
 */
static void compare_program(const ProgramCase *program) {
    gmp_randstate_t random;
    gmp_randinit_default(random);
    gmp_randseed_ui(random, setting("TAKEAWAY_SEED", 1));
    Buffer piles = {0};
    INTEGER(pile);
    put_piles_near(&piles, pile, SMALL_PILES);
    for (uint64_t bits = 10; bits <= 500; bits += bits < 70 ? 1 : 10) {
        (bits % 4 ? mpz_urandomb : mpz_rrandomb)(pile, random, bits);
        put_piles_near(&piles, pile, 1);
    }
    takeaway_context *const context = takeaway_context_new();
    ck_assert(takeaway_evaluate(context, program->far ? program->far : "10^150", pile) == OK);
    takeaway_context_free(context);
    INTEGER(multiple);
    for (int times = 0; times < 8; times++) {
        mpz_add(multiple, multiple, pile);
        put_piles_near(&piles, multiple, 8);
    }
    mpz_ui_pow_ui(multiple, 10, LONG_DIGITS);
    mpz_urandomm(pile, random, multiple);
    if (program->is_long || is_wide())
        put_piles_near(&piles, pile, is_wide() && !program->may_decline);
    compare_on(program, buffer_text(&piles));
    buffer_free(&piles);
    gmp_randclear(random);
}

/* Each way of writing a program, at least once. */
static const ProgramCase usual_cases[] = {
    {"2^k", .is_long = true},
    {"5..10^100", .options = {"--misere"}, .far = "10^100", .is_long = true},
    {"30,10^9", .options = {"--misere"}, .far = "10^9+30"},
    {.rule = "lasker"},
    {.rule = "2,4,7"},
    {"1,primes", .options = {"--win=W"}},
    {"n%3==0: 1,2; n%3==1: 900", .options = {"--misere"}},
    {"n<10^30: 1; else: 2,4,7", .far = "10^30"},
    {.rule = "any except 2,3"},
    {"digits", .options = {"--misere"}},
    {.rule = "kayles"},
    {"d*(10^20-1) for d in {2,4,7}", .options = {"--misere"}, .far = "10^20"},
    {"10^20*(3*k+1)", .far = "10^20"}, /* only the smaller game has a short automaton */
    {"23,87,115,202", .options = {"--misere"}},
    {"n<2000: 1,2; n%2==0: 3..9,400; else: 1,500..520", .far = "1000"},
    {"1,to n/2", .options = {"--misere"}},
    {.rule = "n/3..n/2"},
    {.rule = "1..n/2"},
    {"1,to n/3", .options = {"--win=W"}},
    /* In these the outcomes repeat sooner, or more often, than the first winning moves do. */
    {.rule = "n%2==0: 2*k; else: 1"},
    {"n%3==1: 101; else: 1", .options = {"--misere"}},
    {.rule = "n<100: 1; n%3==0: 3; else: 1"},
    {.rule = "3,1 where popcount(n)%2==0 or n<3"},
    {.rule = "2*k+3"},
};

START_TEST(usual_programs_agree) {
    compare_program(&usual_cases[_i]);
}
END_TEST

/* In a wide run, these and the usual ones are tried with and without the move, and most in misère play too.
 */
static const char *const more_rules[] = {"1",
                                         "1..3",
                                         "3..7",
                                         "3,4,7",
                                         "3^k",
                                         "4^k",
                                         "1,2,10",
                                         "1,2,300",
                                         "7,21",
                                         "1,7^6000",
                                         "nim",
                                         "5..",
                                         "odd",
                                         "palindromes",
                                         "1,prime-powers",
                                         "2^k,5^k",
                                         "26,104,313,417",
                                         "2600,10400,31300,41700",
                                         "1..1000,5000..7000",
                                         "n<0: 1",
                                         "1,n",
                                         "1,2,n-5",
                                         "any where bitand(take,n)==0",
                                         "to n/2,to n/3",
                                         "1,to n/10",
                                         "1,to n/13",
                                         "divisors except n",
                                         "divisors",
                                         "dawsons-chess",
                                         "4.3",
                                         "0.156",
                                         "0.33"};

static const ProgramCase far_cases[] = {
    {"(10^30)^k", .far = "10^30"},
    {"1,2,3*10^40", .far = "3*10^40"},
    {"10^20,3*10^20", .far = "10^20"},
    {"10^20+1,7*10^25", .far = "10^25"},
    {"9*10^17-9..9*10^17", .far = "9*10^17"},
    {"1..8*10^17", .far = "8*10^17"},
    {"7^6000..", .far = "7^6000"},
    {"10^30..", .far = "10^30"},
    {"10^20*k", .far = "10^20"},
    {"n<100000: 1,2; else: 1,3", .far = "100000"},
};

static ProgramCase wide_case(size_t index) {
    if (index < COUNT_OF(usual_cases))
        return usual_cases[index];
    index -= COUNT_OF(usual_cases);
    return index < COUNT_OF(far_cases) ? far_cases[index]
                                       : (ProgramCase){.rule = more_rules[index - COUNT_OF(far_cases)]};
}

START_TEST(programs_agree_in_each_mode) {
    ProgramCase program = wide_case((size_t)_i);
    Subject subject = open_rule(program.rule, false);
    const bool has_misere = !rule_splits(subject.rule) && !strstr(program.rule, "divisors");
    subject_close(&subject);
    for (int mode = 0; mode < (has_misere ? 4 : 2); mode++) {
        program.options[0] = mode % 2 ? "--win=W" : "--lose=L";
        program.options[1] = mode / 2 ? "--misere" : NULL;
        program.options[2] = NULL;
        compare_program(&program);
    }
}
END_TEST

static void draw_rule(Input *input, int round, Buffer *rule) {
    static const unsigned features[] = {WITH_CLAUSES, WITH_NAMED_SETS | WITH_CLAUSES,
                                        WITH_PILE | WITH_PHRASES};
    const int kind = round % 6;
    if (kind == 0)
        put_format(rule, "%u,%u,%u,%u", draw(input, 1, 300), draw(input, 1, 300), draw(input, 1, 300),
                   draw(input, 1, 300));
    else if (kind == 1)
        draw_closed_form(input, rule);
    else if (kind == 5)
        draw_splitting_rule(input, rule);
    else
        draw_subtraction_rule(input, features[kind - 2], 40, rule);
}

/* A rule of four moves must have a program. Another may have no proof, or be too slow for solve itself. */
START_TEST(random_programs_agree) {
    uint8_t bytes[400];
    gmp_randstate_t random;
    gmp_randinit_default(random);
    gmp_randseed_ui(random, setting("TAKEAWAY_SEED", 1) << 32 | (uint64_t)_i);
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)gmp_urandomb_ui(random, 8);
    gmp_randclear(random);
    Input input = {bytes, sizeof bytes};
    Buffer rule = {0};
    draw_rule(&input, _i, &rule);
    const bool may_decline = _i % 6 != 0;
    compare_program(
        &(ProgramCase){buffer_text(&rule),
                       {may_decline ? "--timeout=0.3" : "--timeout=60",
                        chance(&input, 4) ? "--win=W" : "--lose=L", chance(&input, 3) ? "--misere" : NULL},
                       .may_decline = may_decline});
    buffer_free(&rule);
}
END_TEST

#define AWKWARD                                                                  \
    "\"'\\\\ %s %d %% */ /* ?\?/ ?\?) \"\"\" ''' \n\r\\n\\t\x7f é \xff\xc3\x02" \
    "7 # coding: x"

static const struct {
    ProgramCase program;
    const char *input;
} formats[] = {
    {{"kayles", .options = {"--win", "{case}" AWKWARD "{take}{{{split}}}", "--lose", AWKWARD "{take}",
                            "--join", "{case}" AWKWARD}},
     "0\r\n007\r\n\r\n 12 \r\n9"},
    {{"1,\n\t2", .options = {"--counted", "--win", "%{take}{split}%", "--lose", "{case}%"}},
     "04\n1 2\t3\r\n\n000005"},
    {{"1,2", .options = {"--until-zero", "--win", "", "--lose", "L", "--join", ""}}, "3 4\n6\n00\n"},
    {{"1,2", .options = {"--counted", "--join", ","}}, "0"},
};

START_TEST(formats_agree) {
    compare_on(&formats[_i].program, formats[_i].input);
}
END_TEST

/* Puts the report's source in $SOURCE, for a shell to read, and frees the report. */
static void export_source(takeaway_status status, takeaway_report **report) {
    ck_assert_int_eq(status, OK);
    setenv("SOURCE", takeaway_report_get(*report, TAKEAWAY_SOURCE), 1);
    takeaway_report_free(*report);
}

#define RUN_C                                                                                 \
    "set -e; p=$(mktemp); trap 'rm $p' EXIT; printf %s \"$SOURCE$MORE\" | cc -std=c99 -Wall " \
    "-Wextra -Werror -x c - -o $p; printf '6\\n7\\n' | $p"
#define RUN_PYTHON "printf '6\\n7\\n' | python3 -IS <(printf %s \"$SOURCE$MORE\")"

START_TEST(the_library_writes_what_the_command_prints) {
    const takeaway_program program = {"2,4,7", .cases = TAKEAWAY_CASES_COUNTED, .win = "{case}:\\t{take}",
                                      .lose = "{{L}}", .join = "}"};
    Subject subject = open_rule(program.name, true);
    takeaway_report *report;
    export_source(takeaway_emit_program(subject.game, _i ? TAKEAWAY_PYTHON : TAKEAWAY_C, &program, &report),
                  &report);
    setenv("LANGUAGE_NAME", _i ? "python" : "c", 1);
    expect_output(
        "takeaway solve 2,4,7 --misere --counted --win '{case}:\\t{take}' --lose '{{L}}' --join '}' "
        "--emit $LANGUAGE_NAME | cmp - <(printf %s \"$SOURCE\")",
        "");
    subject_close(&subject);
}
END_TEST

static const char *const names[] = {NULL, AWKWARD " *\xc3\xa8/ $code\n#error\n?\?\?/\n\\"};

START_TEST(any_name_stays_in_its_comment) {
    const char *const answers = "second player wins\nfirst player wins: take 7\n";
    const takeaway_program program = {.name = names[_i]};
    Subject subject = open_rule("2,4,7", false);
    takeaway_report *report;
    setenv("MORE", "", 1);
    export_source(takeaway_emit_program(subject.game, TAKEAWAY_C, &program, &report), &report);
    expect_output(RUN_C, answers);
    export_source(takeaway_emit_program(subject.game, TAKEAWAY_PYTHON, &program, &report), &report);
    expect_output(RUN_PYTHON, answers);
    expect_output("! LC_ALL=C grep '[^ -~]' <<<\"$SOURCE\"", "");
    subject_close(&subject);
}
END_TEST

START_TEST(a_solver_alone_can_be_called) {
    Subject subject = open_rule("2,4,7", false);
    takeaway_report *report;
    export_source(takeaway_emit(subject.game, TAKEAWAY_C, true, &report), &report);
    setenv("MORE", "int main(void) { return first_move(\"6\") || puts(first_move(\"7\")) < 0; }\n", 1);
    expect_output(RUN_C, "7\n");
    export_source(takeaway_emit(subject.game, TAKEAWAY_PYTHON, false, &report), &report);
    setenv("MORE", "print(wins(input()), wins(input()))\n", 1);
    expect_output(RUN_PYTHON, "False True\n");
    subject_close(&subject);
}
END_TEST

static const struct {
    takeaway_program program;
    takeaway_language language;
    takeaway_status status;
} refusals[] = {
    {{0}, TAKEAWAY_COQ, TAKEAWAY_BAD_INPUT},
    {{.cases = TAKEAWAY_CASES_UNTIL_ZERO + 1}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT},
    {{.win = "{take"}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT},
    {{.lose = "{case}}"}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT},
    {{.join = "\\"}, TAKEAWAY_PYTHON, TAKEAWAY_BAD_INPUT},
    {{.lose = "{m}"}, TAKEAWAY_PYTHON, TAKEAWAY_BAD_INPUT},
    {{.win = "{take+}"}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT},
    {{.layout = "n["}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT},
    {{.layout = "c n[c]"}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT}, /* c isn't bound */
    {{.is_sum = true}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT},
    {{.layout = "n[2]", .cases = TAKEAWAY_CASES_UNTIL_ZERO}, TAKEAWAY_C, TAKEAWAY_BAD_INPUT},
};

START_TEST(the_library_refuses_what_it_cannot_print) {
    Subject subject = open_rule("1,2", false);
    takeaway_report *report;
    ck_assert_int_eq(
        takeaway_emit_program(subject.game, refusals[_i].language, &refusals[_i].program, &report),
        refusals[_i].status);
    ck_assert_ptr_null(report);
    subject_close(&subject);
}
END_TEST

#define LOSES NO_WINNING_MOVE
#define LATE_CLAUSE "n<100: 1; n%3==0: 3; else: 1"

/* Each lists the true first moves of some piles in a row. */
static const struct {
    const char *rule;
    uint64_t start, period, takes[6];
    bool repeat;
} first_moves[] = {
    {"2,4,7", 11, 3, {2, LOSES, 4}, true},
    {"2,4,7", 5, 3, {4, LOSES, 7}, false}, /* those land before the outcomes repeat */
    {"2,4,7", 11, 2, {2, LOSES}, false},
    {LATE_CLAUSE, 102, 6, {LOSES, 1, LOSES, 3, LOSES, 1}, true},
    {LATE_CLAUSE, 12, 6, {LOSES, 1, LOSES, 1, LOSES, 1}, false},
    {LATE_CLAUSE, 102, 2, {LOSES, 1}, false},
};

START_TEST(first_moves_are_proved_only_where_they_repeat) {
    Subject subject = open_rule(first_moves[_i].rule, false);
    Check check;
    bool repeat;
    ck_assert_int_eq(solver_proof(game_solver(subject.game), NORMAL_OUTCOMES, &check), OK);
    const Certificate *const certificate = check.accepted;
    ck_assert_int_eq(check_first_moves_repeat(subject.context, rule_definition(subject.rule), certificate,
                                              first_moves[_i].start, first_moves[_i].period,
                                              first_moves[_i].takes, &repeat),
                     OK);
    ck_assert(repeat == first_moves[_i].repeat);
    subject_close(&subject);
}
END_TEST

void add_programs_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_library_writes_what_the_command_prints, 0, 2);
    ADD_TABLE_TEST(tests, any_name_stays_in_its_comment, names);
    tcase_add_test(tests, a_solver_alone_can_be_called);
    ADD_TABLE_TEST(tests, the_library_refuses_what_it_cannot_print, refusals);
    ADD_TABLE_TEST(tests, first_moves_are_proved_only_where_they_repeat, first_moves);
    ADD_TABLE_TEST(tests, usual_programs_agree, usual_cases);
    ADD_TABLE_TEST(tests, formats_agree, formats);
    if (is_wide())
        tcase_add_loop_test(tests, programs_agree_in_each_mode, 0,
                            (int)(COUNT_OF(usual_cases) + COUNT_OF(far_cases) + COUNT_OF(more_rules)));
    tcase_add_loop_test(
        tests, random_programs_agree, 0,
        (int)(setting("TAKEAWAY_ROUNDS", (uint64_t)USUAL_RANDOM_RULES * ROUNDS_PER_RULE) / ROUNDS_PER_RULE));
}
