/* A plain enumerator: reads rows "x y W" or "x y L", lists every term by its price, with takeaway's
 * operations and prices, and tries every comparison of two terms, and then every two of those joined, each as
 * far as its first wrong row. It prints the price of the first that fits. */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_ROWS = 1 << 16, MOST_TERMS = 1 << 24, DEAREST = 32, LARGEST_CONSTANT = 10 };

typedef enum {
    NUMBER,
    PILE,
    ADD,
    SUBTRACT,
    TIMES,
    OVER,
    MODULO,
    DISTANCE,
    MIN,
    MAX,
    XOR,
    AND,
    OR,
    GCD,
    POWER,
    ZEROS,
    ONES,
    LENGTH,
    DIGITS,
    GOLDEN,
    ROOT
} Kind;

typedef struct {
    Kind kind;
    int left, right;
} Term;

/* `price` is with a constant as one operand, and `full_price` with none; 0 if there is no such form. */
static const struct {
    Kind kind;
    int price, full_price;
    bool is_commutative;
} operations[] = {
    {MODULO, 1, 3, false}, {ADD, 1, 1, true},      {SUBTRACT, 1, 1, false}, {TIMES, 1, 6, true},
    {OVER, 2, 4, false},   {DISTANCE, 0, 2, true}, {MIN, 4, 2, true},       {MAX, 4, 2, true},
    {XOR, 6, 3, true},     {AND, 0, 6, true},      {OR, 0, 6, true},        {GCD, 0, 6, true},
    {POWER, 4, 0, false},  {ZEROS, 0, 3, false},   {ONES, 0, 3, false},     {LENGTH, 0, 3, false},
    {DIGITS, 0, 5, false}, {GOLDEN, 0, 3, false},  {ROOT, 0, 5, false}};

static Term terms[MOST_TERMS];
static int term_count, starts[DEAREST + 2];
static long piles[MOST_ROWS][2];
static bool loses[MOST_ROWS], is_at_fault;
static int row_count;

static long apply_to_one(Kind kind, long x) {
    long sum = 0;
    is_at_fault |= x < 0;
    for (long rest = x; kind == DIGITS && rest > 0; rest /= 10)
        sum += rest % 10;
    const unsigned long bits = (unsigned long)x;
    return x <= 0           ? 0
           : kind == ZEROS  ? __builtin_ctzl(bits)
           : kind == ONES   ? __builtin_popcountl(bits)
           : kind == LENGTH ? 64 - __builtin_clzl(bits)
           : kind == DIGITS ? sum
           : kind == GOLDEN ? (long)((double)x * (1 + sqrt(5)) / 2)
                            : (long)sqrt((double)x);
}

static long gcd(long x, long y) {
    return y ? gcd(y, x % y) : labs(x);
}

static long value(int index, int row) {
    const Term term = terms[index];
    if (term.kind <= PILE)
        return term.kind == PILE ? piles[row][term.left] : term.left;
    const long x = value(term.left, row);
    if (term.kind >= ZEROS)
        return apply_to_one(term.kind, x);
    const long y = value(term.right, row);
    if (term.kind == OVER || term.kind == MODULO) {
        is_at_fault |= y <= 0;
        const long rest = y > 0 ? (x % y + y) % y : 0;
        return term.kind == MODULO || y <= 0 ? rest : (x - rest) / y;
    }
    is_at_fault |= term.kind == POWER && (x != 2 || y < 0 || y > 31);
    return term.kind == ADD        ? x + y
           : term.kind == SUBTRACT ? x - y
           : term.kind == TIMES    ? x * y
           : term.kind == DISTANCE ? labs(x - y)
           : term.kind == MIN      ? (x < y ? x : y)
           : term.kind == MAX      ? (x > y ? x : y)
           : term.kind == XOR      ? x ^ y
           : term.kind == AND      ? x & y
           : term.kind == OR       ? x | y
           : term.kind == GCD      ? gcd(x, y)
                                   : 1L << (y & 31);
}

static void add(Kind kind, int left, int right) {
    if (term_count == MOST_TERMS)
        exit(3);
    terms[term_count++] = (Term){kind, left, right};
}

static void add_pairs(size_t operation, int left, int rest, bool with_constant) {
    for (int right = starts[rest]; right < starts[rest + 1]; right++)
        if ((terms[left].kind == NUMBER) + (terms[right].kind == NUMBER) == with_constant &&
            (!operations[operation].is_commutative || right > left))
            add(operations[operation].kind, left, right);
}

static void list_terms(int price) {
    for (int constant = 0; constant <= LARGEST_CONSTANT; constant++)
        if (price == (constant <= 2 ? 1 : constant <= 4 ? 2 : 3))
            add(NUMBER, constant, 0);
    for (int pile = 0; price == 2 && pile < 2; pile++)
        add(PILE, pile, 0);
    for (size_t i = 0; i < sizeof operations / sizeof *operations; i++)
        for (int first = 1; first < price; first++)
            for (int left = starts[first]; left < starts[first + 1]; left++) {
                const int rest = price - first - operations[i].price;
                const int full_rest = price - first - operations[i].full_price;
                if (operations[i].kind >= ZEROS && !full_rest && terms[left].kind != NUMBER)
                    add(operations[i].kind, left, 0);
                if (operations[i].kind < ZEROS && operations[i].full_price && full_rest > 0)
                    add_pairs(i, left, full_rest, false);
                if (operations[i].price && rest > 0)
                    add_pairs(i, left, rest, true);
            }
    starts[price + 1] = term_count;
}

typedef struct {
    int left, right;
    enum { EQUAL, UNEQUAL, LESS, AT_MOST } relation;
} Test;

static bool holds(Test test, int row) {
    const long x = value(test.left, row);
    const long y = value(test.right, row);
    return test.relation == EQUAL     ? x == y
           : test.relation == UNEQUAL ? x != y
           : test.relation == LESS    ? x < y
                                      : x <= y;
}

static bool fits(const Test *tests, int count, bool is_either) {
    is_at_fault = false;
    for (int row = 0; row < row_count; row++) {
        const bool first = holds(tests[0], row);
        if ((count == 1 || first == is_either ? first : holds(tests[1], row)) != loses[row] || is_at_fault)
            return false;
    }
    return true;
}

/* Tries each test of this price in `tests[place]`; and after the first, each second test of the price `more`.
 */
static bool try_tests(Test *tests, int place, int price, int more) {
    for (int first = 1; first < price - 1; first++)
        for (int left = starts[first]; left < starts[first + 1]; left++)
            for (int right = starts[price - 1 - first]; right < starts[price - first]; right++)
                for (int relation = left < right ? EQUAL : LESS; relation <= AT_MOST; relation++) {
                    tests[place] = (Test){left, right, relation};
                    if (more ? try_tests(tests, 1, more, 0)
                             : fits(tests, place + 1, false) || (place && fits(tests, 2, true)))
                        return true;
                }
    return false;
}

int main(void) {
    char line[64];
    Test tests[2];
    for (char *rest; row_count < MOST_ROWS && fgets(line, sizeof line, stdin); row_count++) {
        piles[row_count][0] = strtol(line, &rest, 10);
        piles[row_count][1] = strtol(rest, &rest, 10);
        loses[row_count] = rest[1] == 'L';
    }
    for (int price = 3; price <= DEAREST; price++) {
        list_terms(price - 2);
        bool is_found = try_tests(tests, 0, price, 0);
        for (int first = 4; !is_found && 2 * first < price; first++)
            is_found = try_tests(tests, 0, first, price - 1 - first);
        if (is_found)
            return printf("%d\n", price) < 0;
    }
    return 3;
}
