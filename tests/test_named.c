/* The programs that rest on a named theorem, compiled and run against solve itself. TAKEAWAY_ROUNDS adds more
 * compilers. */
#include <unistd.h>

#include "base/bits.h"
#include "suites.h"

enum { LARGE_POSITIONS = 120, SMALL_CONSTANTS = 4 };

typedef struct {
    const char *theorem; /* words of the program's opening comment */
    const char *rule;
    const char *options[5];
    /* The numbers of a line: n is a pile or a last move, k is a constant from 1 on, and a digit is itself. */
    const char *line;
    uint64_t small;     /* each n takes all values below this */
    uint64_t pile_bits; /* of the large positions */
    uint64_t constant_bits;
    const char *line_after; /* the text for the line that a winning move leaves, or NULL */
} NamedCase;

#define ALL_MOVES "--win={count}: {moves}"

static const NamedCase cases[] = {
    {"Levine", "1..n/k", {"--layout=n k", "--win={value} {take}"}, "nk", 200, 30, 30, "{after} {k}"},
    {"Levine", "1..(n+k-1)/k", {"--layout=k n", "--misere"}, "kn", 200, 60, 5, "{k} {after}"},
    {"Levine",
     "any upto n/k",
     {"--layout=c (n k)[c]", "--sum", "--win={value} {moves}", "--move={pile}:{take}"},
     "2nknk",
     12,
     40,
     8,
     NULL},
    {"Levine", "1..(n-1)/2", {"--layout=n n", ALL_MOVES}, "nn", 40, 60, 0, "{position}"},
    {"greedy sum", "fibonacci-nim(c)", {"--layout=n c"}, "nk", 200, 27, 17, "{after} {c}"},
    {"greedy sum", "fibonacci-nim", {"--layout=n last", ALL_MOVES}, "nn", 40, 60, 0, "{after} {take}"},
    {"greedy sum", "last==0: 1..p; else: 1..last+1", {"--layout=n p", "--misere"}, "nk", 100, 60, 60, NULL},
    {"greedy sum",
     "turn>1: any upto min(2*last,c+2); n%2==0: 1..n/2; else: 1..n-1",
     {"--layout=c n", ALL_MOVES},
     "kn",
     100,
     10,
     6,
     NULL},
    {"greedy sum",
     "1..last*last/c+2",
     {"--layout=c n last", "--misere"},
     "knn",
     20,
     30,
     4,
     "{c} {after} {take}"},
    {"Wythoff", "(k,0),(0,k),(k,k)", {"--layout=n n", "--win={position}"}, "nn", 40, 60, 0, "{position}"},
    {"Wythoff", "wythoff(a)", {"--layout=n n a", ALL_MOVES}, "nnk", 30, 60, 60, "{position} {a}"},
    {"Wythoff", "wythoff(a)", {"--layout=a n n", "--misere", ALL_MOVES}, "knn", 30, 60, 8, "{a} {position}"},
    {"Cole and Davie", "euclid", {ALL_MOVES}, "nn", 40, 60, 0, "{position}"},
    {"Cole and Davie", "(k*y,0),(0,k*x)", {"--misere", ALL_MOVES}, "nn", 40, 60, 0, "{position}"},
    {"Moore", "moore(k)", {"--layout=k c n[c]"}, "k4nnnn", 5, 60, 3, "{k} 4 {position}"},
    {"Moore", "moore(k)", {"--layout=k n[5]", "--misere"}, "knnnnn", 4, 60, 2, "{k} {position}"},
    {"staircase", "staircase", {"--layout=c n[c]"}, "5nnnnn", 4, 58, 0, "5 {position}"},
    {"staircase",
     "staircase",
     {"--layout=c (n n n n)[c]", "--sum", "--win={value} {moves}"},
     "2nnnn2nn1",
     3,
     58,
     0,
     NULL},
};

/* False if there are fewer small positions than `index`. */
static bool put_small_position(Buffer *input, const NamedCase *named, uint64_t index) {
    uint64_t count = 1;
    for (const char *kind = named->line; *kind; kind++)
        count *= *kind == 'n' ? named->small : *kind == 'k' ? SMALL_CONSTANTS : 1;
    if (index >= count)
        return false;
    for (const char *kind = named->line; *kind; kind++) {
        const uint64_t choices = *kind == 'n' ? named->small : *kind == 'k' ? SMALL_CONSTANTS : 1;
        const uint64_t least = *kind == 'n' ? 0 : *kind == 'k' ? 1 : (uint64_t)(*kind - '0');
        put_format(input, "%lu%c", least + index % choices, kind[1] ? ' ' : '\n');
        index /= choices;
    }
    return true;
}

/* Half of the piles have the full size. None exceeds 10^18, as C asks. */
static void put_large_position(Buffer *input, const NamedCase *named, gmp_randstate_t random) {
    const uint64_t largest = 1000000000000000000;
    for (const char *kind = named->line; *kind; kind++) {
        const uint64_t most_bits = *kind == 'n' ? named->pile_bits : named->constant_bits;
        const bool is_full = *kind == 'n' && gmp_urandomb_ui(random, 1);
        const uint64_t bits = is_full ? most_bits : gmp_urandomm_ui(random, most_bits + 1);
        const uint64_t number = min_word(gmp_urandomb_ui(random, bits) + 1, largest);
        put_format(input, "%lu%c", *kind > '9' ? number : (uint64_t)(*kind - '0'), kind[1] ? ' ' : '\n');
    }
}

/* Neighbouring Fibonacci numbers are as near to the golden ratio as piles can be. */
static void put_fibonacci_positions(Buffer *input, const NamedCase *named) {
    for (uint64_t term = 1, next = 2; term + next < (uint64_t)1 << min_word(named->pile_bits, 59);
         term = next - term) {
        bool is_later = false;
        for (const char *kind = named->line; *kind; kind++) {
            const uint64_t constant = *kind == 'k' ? 1 : (uint64_t)(*kind - '0');
            put_format(input, "%lu%c",
                       *kind != 'n' ? constant
                       : is_later   ? next
                                    : term,
                       kind[1] ? ' ' : '\n');
            is_later = is_later != (*kind == 'n');
        }
        next += term;
    }
}

static void set_file(const char *variable, char *path, Buffer *text) {
    const int file = mkstemp(path);
    const size_t length = strlen(buffer_text(text));
    ck_assert(file >= 0 && write(file, buffer_text(text), length) == (ssize_t)length && close(file) == 0);
    setenv(variable, path, 1);
    buffer_free(text);
}

/* Large positions that lose are too rare to draw, so solve's own moves lead to them. Under a rule with
 * history it takes several: each leaves a new opening with one term less. */
static const char script[] =
    "set -e; mapfile -d $'\\001' -t words < <(printf %s \"$WORDS\")\n"
    "for language in c python; do\n"
    "    takeaway solve \"${words[@]}\" --emit $language | tr -s '\\n*# ' ' ' | grep -c \"$THEOREM\"\n"
    "done\n"
    "mapfile -t game < <(printf '%s\\n' \"${words[@]}\" | grep -v '^--win')\n"
    "lines=$(<\"$LARGE\")\n"
    "while [[ $lines ]]; do\n"
    "    echo \"$lines\" >>\"$PILES\"\n"
    "    lines=${AFTER:+$(takeaway solve \"${game[@]}\" --win \"$AFTER\" --lose - <<<\"$lines\" | sed /-/d "
    "|\n"
    "                     grep -vxFf \"$PILES\" || true)}\n"
    "done\n"
    "[[ ! $AFTER ]] || (($(tail -n 200 \"$PILES\" | takeaway solve \"${game[@]}\" | grep -c second) > 20))\n"
    "bash '" TESTS_DIRECTORY "/support/compare-programs.sh'";

START_TEST(named_programs_agree) {
    const NamedCase *const named = &cases[_i];
    char small_path[] = "/tmp/takeaway-piles-XXXXXX";
    char large_path[] = "/tmp/takeaway-piles-XXXXXX";
    Buffer text = {0};
    for (uint64_t index = 0; put_small_position(&text, named, index);)
        index++;
    put_fibonacci_positions(&text, named);
    set_file("PILES", small_path, &text);
    gmp_randstate_t random;
    gmp_randinit_default(random);
    gmp_randseed_ui(random, setting("TAKEAWAY_SEED", 1));
    text = (Buffer){0};
    for (int i = 0; i < LARGE_POSITIONS; i++)
        put_large_position(&text, named, random);
    gmp_randclear(random);
    set_file("LARGE", large_path, &text);
    text = (Buffer){0};
    put_format(&text, "%s\001", named->rule);
    for (size_t i = 0; i < COUNT_OF(named->options) && named->options[i]; i++)
        put_format(&text, "%s\001", named->options[i]);
    setenv("WORDS", buffer_text(&text), 1);
    setenv("THEOREM", named->theorem, 1);
    setenv("AFTER", named->line_after ? named->line_after : "", 1);
    setenv("WIDE", getenv("TAKEAWAY_ROUNDS") ? "yes" : "", 1);
    setenv("MAY_DECLINE", "", 1);
    expect_output(script, "1\n1\n");
    unlink(small_path);
    unlink(large_path);
    buffer_free(&text);
}
END_TEST

/* Each looks like one of those, but is another game, or asks for more than the theorem gives. */
static const char *const near_misses[] = {
    "'k..n/3' --layout 'n k'",
    "'1..(n+3)/3' --layout 'n n'",
    "'1..n/k except 2' --layout 'n k'",
    "'1..n/k' --layout 'k n n' --misere",
    "'1..n/k' --layout 'n k' --win '{length}'",
    "'last==0: 1..c; else: 1..c-last' --layout 'n c'",
    "'last<c: 1..3; else: 1..2*last' --layout 'n c'",
    "'turn==2: 1; else: 1..c*last+1' --layout 'n c'",
    "'last==0: 2..c; else: 1..last' --layout 'n c'",
    "'fibonacci-nim(c)' --layout 'c n n'",
    "'wythoff(a)' --layout 'a n n' --win '{value}'",
    "staircase --layout 'c n[c]' --misere",
};

START_TEST(other_games_get_no_theorem) {
    Buffer command = {0};
    put_format(&command, "takeaway solve %s --emit python | grep -c '^# No pattern is used'",
               near_misses[_i]);
    expect_output(buffer_text(&command), "1\n");
    buffer_free(&command);
}
END_TEST

/* In misère play it would be won, though its total is 0. */
START_TEST(a_game_without_piles_is_refused) {
    expect_output(
        "python3 <(takeaway solve 'moore(2)' --misere --layout 'c n[c]' --emit python) <<<0 2>&1 || echo $?",
        "the game has another number of piles\n1\n");
}
END_TEST

void add_named_tests(TCase *tests) {
#ifndef EMULATED /* it starts the command hundreds of times, and the programs would be this machine's anyway \
                  */
    ADD_TABLE_TEST(tests, named_programs_agree, cases);
#else
    (void)named_programs_agree;
#endif
    ADD_TABLE_TEST(tests, other_games_get_no_theorem, near_misses);
    tcase_add_test(tests, a_game_without_piles_is_refused);
}
