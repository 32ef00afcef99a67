/* Each allocation fails in turn. That must show as "out of memory", and never as another answer or another
 * cause. */
#include "suites.h"

#ifdef __APPLE__ /* its linker wraps no function */
void add_allocation_tests(TCase *tests) {
    (void)tests;
}
#else

/* The linker sends the library's allocations here. GMP's own don't come this way. */
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *failing_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *failing_realloc(void *block, size_t size) __asm__("__wrap_realloc");

static size_t allocations_to_failure; /* 0 for never */

static bool fails(void) {
    return allocations_to_failure && --allocations_to_failure == 0;
}

void *failing_calloc(size_t count, size_t size) {
    return fails() ? NULL : real_calloc(count, size);
}

void *failing_realloc(void *block, size_t size) {
    return fails() ? NULL : real_realloc(block, size);
}

enum { NORMAL, MISERE, EMITTED /* in every language */, MISERE_PROGRAM, WITH_LAYOUT, IN_BOXES, OF_PAIRS };

static const struct {
    const char *rule;
    size_t kind;
    const char *piles[2], *claim;
    bool is_slow; /* a formula is searched for */
} questions[] = {
    {"2^k", EMITTED, {"1000000000000000000000000000001", "7"}, "losing iff digitsum(n) % 3 == 0"},
    {"1..10^20", NORMAL, {"123456789012345678901234567890"}, "winning iff n % (10^20+1) != 0"},
    {"6,8,14", MISERE_PROGRAM, {"99999999999999999999999"}, "losing implies n > 5"},
    {"1,primes except 9", NORMAL, {"1000000000000000000000000000003", "5"}, "value == n % 4"},
    {"n%3==0: 1..30; n<9: 2; else: 1,3", NORMAL, {"100000000000000000000", "4"}, "value < 2"},
    {"squares", NORMAL, {"3000", "20"}, "value < 3", true},
    {"divisors,digits except n", MISERE, {"12", "7"}},
    {"1,to n/2", EMITTED, {"1000000000000000000000"}, "n > 0 or losing", true},
    {"1..n/d for d in {3,4} where n > 0", NORMAL, {"40"}},
    {"s,2^k-1 except 3", WITH_LAYOUT, {"40"}},
    {"(x,y) -> (x-a,y-b) for a in s for b in 0..", WITH_LAYOUT, {"4", "3"}},
    {"1..n/3", NORMAL, {"1000000000000"}},
    {"n<10^20: 1; else: 2,3 where take != 2", NORMAL, {"1000000000000000000000"}},
    {"any except 2",
     NORMAL,
     {"1000000000000000000000", "3"},
     "n in 2^k and n in 2*k+4 implies value(n-1) > 0"},
    {"1..n/2", NORMAL, {"7"}, "value(2*n+1) == value and bitlength(n) >= popcount(n)"},
    {"1,2", NORMAL, {"7"}, "n in squares implies value(n + period) != 2"},
    {"kayles", EMITTED, {"1000000000000000000000000000000", "11"}, "value <= 8"},
    {"0.137", MISERE, {"9"}, "winning", true},
    {"1..5 except last", NORMAL, {"1000000000000000000000"}, "losing implies n % 13 < 8"},
    {"turn%2==1: 2,4; else: 1..turn", MISERE, {"30"}},
    {"last==0: 1..n-1; else: 1..last+1", NORMAL, {"4", "5"}},
    {"fibonacci-nim", NORMAL, {"1000000000000000000000000000000"}},
    {"(k,0),(1,2),(primes,1)", IN_BOXES, {"9", "7"}},
    {"x>y: (1,0); else: (divisors(y),1..2)", IN_BOXES, {"9", "7"}},
    {"{x,y} -> {x+1,y},{2*x,y} until sum(piles)>20", IN_BOXES, {"2", "3"}},
    {"(1..3,0),(0,2^k)", NORMAL, {"1000000000000000000000", "7"}},
    {"(x,y) -> (x-1,y),(y,x)", NORMAL, {"1", "0"}},
    {"n -> [a,n-t-a] for t in 1..2 for a in 0..n", NORMAL, {"9", "4"}},
    {"n -> [n/d]*d for d in divisors(n)", NORMAL, {"1000000000000"}},
    {"0.3F", MISERE, {"6", "2"}},
    {"moore(2)", IN_BOXES, {"1000000000000000000000", "7"}},
    {"a*b for a in 1..2 for b in primes", NORMAL, {"50"}, NULL, true},
    {"{x,y} -> {x-2*k,y+k}",
     OF_PAIRS,
     {"1000000000000000000000", "77777777777777777777"},
     "losing iff abs(x-y) <= 1",
     true},
    {"(k,0),(0,k),(k,k)",
     OF_PAIRS,
     {"1000000000000000000000", "77777777777777777777"},
     "losing implies x < 100 or y in fibonacci",
     true},
    {"1..2", OF_PAIRS, {"7", "5"}, "value < 3 or x < 100", true},
    {"(x,y) -> (x-1,y),(x-y,y),(x,y-k^2)", NORMAL, {"1000000000000000000000", "3"}},
};

static Status transcribe_position(takeaway_position *position, Buffer *transcript) {
    bool wins;
    const takeaway_move *move;
    const char *reason;
    TRY(takeaway_solve(position, &wins));
    TRY(takeaway_next_move(position, &move));
    TRY(takeaway_explain(position, &reason));
    put_format(transcript, "%d %Zd %s\n", wins, move ? takeaway_move_take(move) : WORD(0), reason);
    return OK;
}

static Status feed_piles(takeaway_position *position, const char *const *piles) {
    for (size_t i = 0, used; i < 2 && piles[i]; i++) {
        TRY(takeaway_position_feed(position, piles[i], strlen(piles[i]), &used));
        TRY(takeaway_position_end_pile(position));
    }
    return OK;
}

static Status transcribe_report(Status status, takeaway_report *const *report, Buffer *transcript) {
    TRY(status);
    for (takeaway_field field = TAKEAWAY_PREPERIOD; field <= TAKEAWAY_AUTOMATON_NUMERATION; field++)
        put(transcript, takeaway_report_get(*report, field) ? takeaway_report_get(*report, field) : "-");
    takeaway_report_free(*report);
    return OK;
}

static bool put_length(void *transcript, mpz_srcptr pile, mpz_srcptr length) {
    put_format(transcript, " %Zd:%Zd", pile, length);
    return true;
}

static Status transcribe_sum(takeaway_position *position, takeaway_game *game, takeaway_game *other,
                             Buffer *transcript) {
    bool wins;
    TRY(takeaway_position_add(position, WORD(3)));
    TRY(takeaway_position_end_part(position, other));
    TRY(takeaway_position_add(position, WORD(5)));
    TRY(takeaway_position_end_part(position, game));
    TRY(takeaway_solve(position, &wins));
    put_word(transcript, wins);
    return OK;
}

static Status transcribe_whole_games(takeaway_game *game, Buffer *transcript) {
    INTEGER(losing);
    INTEGER(winning);
    TRY(takeaway_table(game, TAKEAWAY_LENGTHS, WORD(6), WORD(7), put_length, transcript));
    TRY(takeaway_count_positions(game, WORD(1), WORD(4), 2, true, losing, winning));
    put_integer(transcript, losing);
    if (takeaway_game_uses(game, "last"))
        return OK;
    takeaway_game *other;
    takeaway_position *position = NULL;
    TRY(takeaway_game_new(game->context, "s where n > 1",
                          game->convention == CONVENTION_MISERE ? TAKEAWAY_MISERE : TAKEAWAY_NORMAL, &other));
    Status status = takeaway_position_new(game, TAKEAWAY_KEEP_WHOLE, &position);
    if (status == OK)
        status = transcribe_sum(position, game, other, transcript);
    takeaway_position_free(position);
    takeaway_game_free(other);
    return status;
}

static bool put_row(void *transcript, const mpz_srcptr *piles, mpz_srcptr value) {
    return put_length(transcript, piles[1], value);
}

static Status transcribe_boxes(takeaway_game *game, Buffer *transcript) {
    const takeaway_box box = {2, (const mpz_srcptr[]){WORD(2), WORD(0)},
                              (const mpz_srcptr[]){WORD(3), WORD(20)}};
    INTEGER(losing);
    TRY(takeaway_table_box(game, TAKEAWAY_NIM_VALUES, &box, put_row, transcript));
    for (uint64_t count = 1; count < 99; count *= 50) /* by guessing, and by rank */
        TRY(takeaway_sample_box(game, TAKEAWAY_LOSING_PILES, &box, count, 0, put_row, transcript));
    TRY(takeaway_count_box(game, &box, "x<y", "x+y", losing, NULL));
    put_integer(transcript, losing);
    return OK;
}

static Status transcribe_pairs(takeaway_game *game, const char *claim, Buffer *transcript) {
    const takeaway_box box = {2, (const mpz_srcptr[]){WORD(2), WORD(0)},
                              (const mpz_srcptr[]){WORD(UINT64_MAX), WORD(UINT32_MAX)}};
    takeaway_report *report;
    INTEGER(losing);
    TRY(takeaway_game_set_piles(game, 2));
    TRY(takeaway_count_box(game, &box, "x<y", "x+y/2", losing, NULL));
    put_integer(transcript, losing);
    TRY(transcribe_report(takeaway_analyze(game, TAKEAWAY_OUTCOMES, true, &report), &report, transcript));
    TRY(transcribe_report(takeaway_emit(game, TAKEAWAY_DOT, false, &report), &report, transcript));
    return transcribe_report(takeaway_verify(game, claim, WORD(8), &report), &report, transcript);
}

static Status ask(takeaway_context *context, int number, takeaway_game **game, takeaway_position **position,
                  Buffer *transcript) {
    takeaway_report *report;
    INTEGER(losing);
    TRY(takeaway_bind_list(context, "s", (const mpz_srcptr[]){WORD(2), WORD(5)}, 2));
    if (!*game)
        TRY(takeaway_game_new(context, questions[number].rule,
                              questions[number].kind == MISERE || questions[number].kind == MISERE_PROGRAM
                                  ? TAKEAWAY_MISERE
                                  : TAKEAWAY_NORMAL,
                              game));
    if (!*position)
        TRY(takeaway_position_new(*game, TAKEAWAY_KEEP_NEEDED, position));
    takeaway_position_clear(*position);
    TRY(feed_piles(*position, questions[number].piles));
    TRY(transcribe_position(*position, transcript));
    if (questions[number].kind == OF_PAIRS)
        return transcribe_pairs(*game, questions[number].claim, transcript);
    if (questions[number].kind == WITH_LAYOUT)
        return transcribe_report(
            takeaway_emit_program(*game, TAKEAWAY_C,
                                  &(takeaway_program){.layout = "s[2] n n=n+1", .win = "{moves} {2*count}"},
                                  &report),
            &report, transcript);
    if (!questions[number].claim)
        return questions[number].kind == IN_BOXES ? transcribe_boxes(*game, transcript) : OK;
    TRY(takeaway_count(*game, WORD(0), WORD(14), losing));
    put_integer(transcript, losing);
    TRY(transcribe_whole_games(*game, transcript));
    TRY(transcribe_report(takeaway_analyze(*game, TAKEAWAY_OUTCOMES, true, &report), &report, transcript));
    for (takeaway_language language = TAKEAWAY_COQ;
         questions[number].kind == EMITTED && language <= TAKEAWAY_PYTHON; language++)
        TRY(transcribe_report(takeaway_emit(*game, language, true, &report), &report, transcript));
    if (questions[number].kind == MISERE_PROGRAM)
        TRY(transcribe_report(takeaway_emit_program(*game, TAKEAWAY_C,
                                                    &(takeaway_program){.name = "a game", .join = ","},
                                                    &report),
                              &report, transcript));
    return transcribe_report((questions[number].kind == EMITTED ? takeaway_emit_verdict : takeaway_verify)(
                                 *game, questions[number].claim, WORD(50), &report),
                             &report, transcript);
}

/* Gives whether the allocation was reached. The same objects must then answer, once memory is to be had. */
static bool ask_with_failure(int number, size_t allocation, Buffer *transcript) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game = NULL;
    takeaway_position *position = NULL;
    allocations_to_failure = allocation;
    const Status status = ask(context, number, &game, &position, transcript);
    const bool has_failed = allocation && !allocations_to_failure;
    allocations_to_failure = 0;
    REQUIRE(status == (has_failed ? TAKEAWAY_NO_MEMORY : OK), "%s, allocation %zu: status %d: %s",
            questions[number].rule, allocation, status, takeaway_error(context, NULL));
    if (has_failed) {
        transcript->length = 0;
        REQUIRE_OK(&context->base, ask(context, number, &game, &position, transcript));
    }
    takeaway_position_free(position);
    takeaway_game_free(game);
    parameters_free(&context->base, &context->parameters);
    REQUIRE(context->base.memory == 0, "%s, allocation %zu: memory is still charged", questions[number].rule,
            allocation);
    takeaway_context_free(context);
    return has_failed;
}

/* An explanation may go on to say more, once more is proved. */
static size_t answer_length(Buffer *transcript) {
    return strspn(buffer_text(transcript), "0123456789 ");
}

/* Past so many, ever fewer are tried: building an automaton takes thousands. */
#ifdef EMULATED
enum { EACH_TRIED = 20 };
#else
enum { EACH_TRIED = 200 };
#endif

#ifdef SLOWED
enum { SLOW_GROWTH_IN_TENTHS = 30 };
#else
enum { SLOW_GROWTH_IN_TENTHS = 5 };
#endif

static size_t next_to_fail(int number, size_t allocation) {
    return allocation + 1 +
           (questions[number].is_slow ? allocation * SLOW_GROWTH_IN_TENTHS / 10
                                      : allocation / EACH_TRIED * allocation / EACH_TRIED);
}

START_TEST(the_library_runs_out_cleanly) {
    Buffer expected = {0};
    Buffer given = {0};
    size_t allocation = 1;
    ask_with_failure(_i, 0, &expected);
    for (; ask_with_failure(_i, allocation, &given);
         allocation = next_to_fail(_i, allocation), given.length = 0)
        REQUIRE(strncmp(buffer_text(&given), buffer_text(&expected), answer_length(&expected)) == 0 &&
                    strcmp(strchr(given.bytes, '\n'), strchr(expected.bytes, '\n')) == 0,
                "allocation %zu gives\n%s\nnot\n%s", allocation, given.bytes, expected.bytes);
    ck_assert_uint_gt(allocation, 5);
    buffer_free(&expected);
    buffer_free(&given);
}
END_TEST

static Status verify_small_family(takeaway_context *context, bool with_coq, takeaway_family **family,
                                  takeaway_report **report) {
    TRY(takeaway_family_new(context, family));
    TRY(takeaway_family_add(*family, "a=1,2"));
    TRY(takeaway_family_add(*family, "b=10^9..10^9+a-1"));
    const takeaway_family_claim claim = {"a..b", .claim = with_coq ? "value == n % (a+b) / a" : NULL,
                                         .upto = WORD(9), .with_coq = with_coq};
    return takeaway_verify_family(*family, &claim, report);
}

START_TEST(a_family_runs_out_cleanly) {
    for (size_t allocation = 1, has_failed = true; has_failed;
         allocation += 1 + (size_t)_i * allocation / 32) {
        takeaway_context *const context = takeaway_context_new();
        takeaway_family *family = NULL;
        takeaway_report *report = NULL;
        allocations_to_failure = allocation;
        const Status status = verify_small_family(context, _i, &family, &report);
        has_failed = !allocations_to_failure;
        allocations_to_failure = 0;
        REQUIRE(status == (has_failed ? TAKEAWAY_NO_MEMORY : OK), "allocation %zu: status %d", allocation,
                status);
        takeaway_report_free(report);
        takeaway_family_free(family);
        parameters_free(&context->base, &context->parameters);
        REQUIRE(context->base.memory == 0, "allocation %zu: memory is still charged", allocation);
        takeaway_context_free(context);
    }
}
END_TEST

void add_allocation_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, the_library_runs_out_cleanly, questions);
    tcase_add_loop_test(tests, a_family_runs_out_cleanly, 0, 1 + HAS_ISL);
}

#endif
