/* Every fuzz harness, on seeded bytes. TAKEAWAY_SEED picks other bytes, and TAKEAWAY_ROUNDS says how many.
 * TAKEAWAY_HARNESS names the only one to run. */
#include "suites.h"

#ifdef SLOWED
enum { USUAL_ROUNDS = 200 };
#else
enum { USUAL_ROUNDS = 2000 };
#endif

enum { BYTES_PER_ROUND = 400, ROUNDS_PER_SKIP = 8 };

/* A counted check must be made at least once in so many tries. */
enum { TRIES_PER_CHECK = 10 };

#define LIST_HARNESS(name) {#name, fuzz_##name},
static const struct {
    const char *name;
    void (*run)(Input *input);
} harnesses[] = {HARNESSES(LIST_HARNESS)};

/* About how many usual rounds one of the harness's takes. */
static uint64_t round_length(void (*run)(Input *input)) {
    if (run == fuzz_found_formulas || run == fuzz_linear_formulas || run == fuzz_guesses)
        return 20;
    if (run == fuzz_far || run == fuzz_families || run == fuzz_tuple_automata ||
        run == fuzz_tuple_certificates || run == fuzz_tuple_claims || run == fuzz_shortlists)
        return 8;
    return run == fuzz_conditions || run == fuzz_relations || run == fuzz_statements ? 4 : 1;
}

static void assert_checks_were_made(const char *harness) {
    for (const CheckCount *count = check_counts; count->check; count++)
        printf("%s: %s: %zu of %zu\n", harness, count->check, count->made, count->tried);
    for (const CheckCount *count = check_counts; count->check; count++)
        ck_assert_msg(count->made >= count->tried / TRIES_PER_CHECK, "%s: only %zu of %zu", count->check,
                      count->made, count->tried);
}

/* Random bytes are no text, so the parsers get random runs of their own tokens. */
static void draw_tokens(gmp_randstate_t random, Buffer *bytes) {
    static const char *const tokens[] = {
        "1", "2",        "3",      "12",     "n",        "m",    "s",     "k", ",",  ",", "..",
        "+", "-",        "*",      "/",      "%",        "^",    "(",     ")", "==", "<", ":",
        ";", " except ", " upto ", "primes", "divisors", " or ", "value", "[", "]"};
    for (uint64_t count = 1 + gmp_urandomm_ui(random, 4); count--;) {
        put(bytes, tokens[gmp_urandomm_ui(random, 8)]);
        put(bytes, count ? tokens[gmp_urandomm_ui(random, COUNT_OF(tokens))] : "");
    }
}

/* A rule of several piles, with a few characters dropped, or replaced by those of another. */
static void draw_garbled_arrows(gmp_randstate_t random, Buffer *bytes) {
    static const char *const rules[] = {"(k,0),(0,1..3),(primes,y) where x>1",
                                        "x>y: (1,m); else: (2,s) until x<2",
                                        "{x,y,...} -> {x-i,y-j,...} for i in 1..x for j in 0..y",
                                        "(x,...) -> (x-k,...); (...,x,y,...) -> (...,x+k,y-k,...)",
                                        "(x,y) -> (max(piles)-1,sum(p%2 for p in piles where p>1))",
                                        "n -> n+1,2*n until n>=30",
                                        "n -> [a,n-a] for a in 1..n-1, [n/d]*d for d in divisors(n), []",
                                        "a*b for a in 1..3 for b in a..4",
                                        "0.3F(17)",
                                        "moore(2)"};
    const char *const other = rules[gmp_urandomm_ui(random, COUNT_OF(rules))];
    for (const char *at = rules[gmp_urandomm_ui(random, COUNT_OF(rules))]; *at; at++) {
        const uint64_t fate = gmp_urandomm_ui(random, 60);
        if (fate)
            put_char(bytes, *(fate > 1 ? at : &other[gmp_urandomm_ui(random, strlen(other))]));
    }
}

/* A harness aborts, with its reason, on the first property that fails. */
START_TEST(harness_holds) {
    const char *const only = getenv("TAKEAWAY_HARNESS");
    if (only && strcmp(only, harnesses[_i].name) != 0)
        return;
    const uint64_t seed = setting("TAKEAWAY_SEED", 1);
    printf("%s: seed %lu\n", harnesses[_i].name, seed);
    ck_assert_int_eq(fflush(stdout), 0);
    gmp_randstate_t random;
    gmp_randinit_default(random);
    gmp_randseed_ui(random, seed);
    Buffer bytes = {0};
    const uint64_t rounds = setting("TAKEAWAY_ROUNDS", USUAL_ROUNDS) / round_length(harnesses[_i].run);
    for (uint64_t round = rounds; round--; bytes.length = 0) {
        if (harnesses[_i].run == fuzz_parsers)
            (round % 2 ? draw_tokens : draw_garbled_arrows)(random, &bytes);
        while (harnesses[_i].run != fuzz_parsers && bytes.length < BYTES_PER_ROUND)
            put_char(&bytes, (char)gmp_urandomb_ui(random, 8));
        harnesses[_i].run(&(Input){(const uint8_t *)bytes.bytes, bytes.length});
    }
    printf("%s: %zu checks skipped in %lu rounds\n", harnesses[_i].name, skip_count, rounds);
    ck_assert_msg(skip_count <= 1 + rounds / ROUNDS_PER_SKIP, "%zu checks were skipped; the last because %s",
                  skip_count, last_skip);
    assert_checks_were_made(harnesses[_i].name);
    buffer_free(&bytes);
    gmp_randclear(random);
}
END_TEST

void add_properties_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, harness_holds, harnesses);
}
