#include "explain/theorems.h"

#include "proof/theorems.h"

/* The shape's constants and period, as text. */
typedef struct {
    const Shape *shape;
    Brief least, greatest, base, period;
    uint64_t short_period; /* UINT64_MAX if it is larger */
} Constants;

typedef struct {
    const char *name;
    void (*state)(Text *text, const Constants *constants);
    void (*prove)(Text *text, const Constants *constants);
} TheoremText;

static void state_range(Text *text, const Constants *c) {
    if (mpz_cmp(c->shape->least, c->shape->greatest) == 0)
        text_add(text, "The only move is %s, ", c->least.text);
    else
        text_add(text, "The moves are %s to %s, ", c->least.text, c->greatest.text);
    if (equals_word(c->shape->least, 1))
        text_add(text, "so the nim-value is n mod %s.", c->period.text);
    else
        text_add(text, "so with r = n mod %s the nim-value is r / %s, rounded down.", c->period.text,
                 c->least.text);
}

static void prove_range(Text *text, const Constants *c) {
    if (equals_word(c->shape->least, 1))
        text_add(text,
                 "No move is a multiple of %s, so every move changes the remainder r. For each v below r, r "
                 "- v is a move, and it leaves the remainder v.",
                 c->period.text);
    else
        text_add(text,
                 "Write a = %s and b = %s, and set the remainders mod a + b round a circle. Those of one "
                 "value form a block at most a wide. "
                 "A move goes back by at least a, so it leaves its block; and by at most b, so it can't come "
                 "round to that block again. "
                 "For each v below the pile's value, taking r - v * a lands on the first remainder of block "
                 "v. If that is more than b, taking b "
                 "leaves a remainder below a, which is in block 0.",
                 c->least.text, c->greatest.text);
}

static void state_endless_range(Text *text, const Constants *c) {
    if (equals_word(c->shape->least, 1))
        text_add_string(text, "Any amount may be taken, so a pile's nim-value is its size.");
    else
        text_add(text, "Any amount from %s up may be taken, so the nim-value is n / %s, rounded down.",
                 c->least.text, c->least.text);
}

static void prove_endless_range(Text *text, const Constants *c) {
    text_add(text,
             "The moves from n leave just the piles 0 to n - %s. The last of those has a value one less than "
             "that of n, so they have every smaller value, and no other.",
             c->least.text);
}

static bool acts_as_one_move(const Constants *c) {
    INTEGER(period);
    theorem_period(c->shape, period);
    return mpz_cmp(period, c->shape->greatest) < 0;
}

static void state_pair(Text *text, const Constants *c) {
    text_add(text, "The moves are a = %s and b = %s. ", c->least.text, c->greatest.text);
    if (acts_as_one_move(c))
        text_add_string(
            text,
            "As b is an odd multiple of a, the nim-value is 0 or 1 as n / a, rounded down, is even or odd.");
    else
        text_add(text,
                 "With r = n mod %s and q = r / a, rounded down, the nim-value is 1 if q is odd. If q is "
                 "even, it is 0 for r < b and 2 for r >= b.",
                 c->period.text);
}

static void prove_pair(Text *text, const Constants *c) {
    if (acts_as_one_move(c)) {
        text_add_string(text, "Either move lowers n / a by an odd number, and so changes the value. A pile "
                              "of value 1 is at least a, and taking a leaves value 0.");
        return;
    }
    text_add_string(text,
                    "Mod a + b, taking a is adding b, and taking b is adding a. There are three cases.\n\n"
                    "If r < a, the value is 0. The moves lead to r + b, which is at least b, and to r + a, "
                    "where q is 1. Neither has value 0.\n\n"
                    "If a <= r < b, the value is 0 or 1. Taking a lowers q by 1, which gives the other of "
                    "those two. Taking b leads to r + a, and so "
                    "raises q by 1, which changes the value too.\n\n"
                    "If r >= b, taking b leads to a remainder below a, of value 0. Taking a leads to one "
                    "below b with q lower by 1. If q was odd, "
                    "that has value 0, and the pile has value 1. If q was even, it has value 1, and the pile "
                    "has value 2.");
}

static void state_one_two_k(Text *text, const Constants *c) {
    if (c->short_period == 3)
        text_add(text, "None of the moves 1, 2 and %s is a multiple of 3, so the nim-value is n mod 3.",
                 c->greatest.text);
    else
        text_add(text,
                 "The moves are 1, 2 and k = %s, a multiple of 3. With r = n mod %s, the nim-value is r mod "
                 "3, but 3 if r = k.",
                 c->greatest.text, c->period.text);
}

static void prove_one_two_k(Text *text, const Constants *c) {
    if (c->short_period == 3)
        text_add_string(text,
                        "Every move changes that remainder, and taking 1 or 2 reaches each smaller one.");
    else
        text_add_string(text, "Round the circle of remainders mod k + 1, the values run 0, 1, 2, 0, 1, 2, "
                              "..., 0, 1, 2, 3. Taking 1 or 2 goes one or two "
                              "places back, and taking k goes one place on. Values so near each other always "
                              "differ. If r < k, taking 1 or 2 reaches each "
                              "smaller value. From r = k, the three moves reach the values 2, 1 and 0.");
}

static void state_powers(Text *text, const Constants *c) {
    if (c->short_period == 3)
        text_add_string(
            text,
            "Powers of two are 1 or 2 mod 3, so the nim-value is n mod 3, which is the digit sum mod 3.");
    else if (c->short_period == 2)
        text_add(text, "Powers of %s are odd, so the nim-value is n mod 2.", c->base.text);
    else
        text_add(text,
                 "Powers of B = %s are 1 or -1 mod %s. With r = n mod %s, the nim-value is r mod 2, but 2 if "
                 "r = B.",
                 c->base.text, c->period.text, c->period.text);
}

static void prove_powers(Text *text, const Constants *c) {
    if (c->short_period == 3)
        text_add_string(text,
                        "No power of two is a multiple of 3, so every move changes that remainder. Taking 1 "
                        "or 2 reaches each smaller one. "
                        "So whoever leaves a multiple of 3 can always do so again, and in the end leaves 0.");
    else if (c->short_period == 2)
        text_add_string(text, "Every move changes the parity, and from an odd pile one can always take 1.");
    else
        text_add_string(
            text, "B is -1 mod B + 1, so its powers are 1 and -1 in turn. Round the circle of remainders the "
                  "values run 0, 1, 0, 1, ..., 0, 1, 2, and every "
                  "move goes to a neighbour, whose value differs. From odd r, taking 1 reaches "
                  "value 0. From r = B, taking 1 reaches value 1, "
                  "and taking B reaches 0.");
}

static void state_halves(Text *text, const Constants *c) {
    (void)c;
    text_add_string(text, "At most half may be taken. If n + 1 is a power of two times the odd number 2t + "
                          "1, the nim-value is t; so the losing piles are one below a power of two.");
}

static void prove_halves(Text *text, const Constants *c) {
    (void)c;
    text_add_string(text, "Write m = n + 1, and call 2t + 1 its odd part. The moves turn m into each whole "
                          "number above m / 2 and below m. Any odd number "
                          "up to m, doubled often enough, lands above m / 2 and at most at m, and it does so "
                          "just once. So m and the numbers that it moves to "
                          "have each odd part up to m exactly once: no move keeps that of m, and some move "
                          "reaches each smaller one.");
}

static void state_proper_divisors(Text *text, const Constants *c) {
    (void)c;
    text_add_string(text, "A proper divisor is taken, so the nim-value is the number of times that 2 divides "
                          "the pile, and 0 for the empty pile.");
}

static void prove_proper_divisors(Text *text, const Constants *c) {
    (void)c;
    text_add_string(text, "Say that 2 divides n just v times, and a divisor d just t times. If t < v, it "
                          "divides n - d just t times; and d = 2^t is such a "
                          "move for each t < v. If t = v, then n - d is 2^v times the difference of two odd "
                          "numbers, which is even and not 0, so its value is above v.");
}

static void state_lasker(Text *text, const Constants *c) {
    (void)c;
    text_add_string(text, "In Lasker's Nim the nim-value is the pile, but that piles 3 and 4 swap values, as "
                          "do 7 and 8, and each 4j + 3 and 4j + 4.");
}

static void prove_lasker(Text *text, const Constants *c) {
    (void)c;
    text_add_string(text,
                    "Taking reaches the values of all smaller piles, which differ from this one's. They "
                    "include every smaller value, but for one: pile "
                    "4j + 3, of value 4j + 4, lacks 4j + 3, which splitting it into 1 and 4j + 2 gives.\n\n"
                    "No split keeps the value. A pile that is 1, 2, 3 or 0 mod 4 has a value that is 1, 2, 0 "
                    "or 3 mod 4, and those two bits of the parts "
                    "decide the same two bits of their XOR:\n\n"
                    "    n mod 4   its value mod 4   the parts mod 4       their XOR mod 4\n"
                    "    0         3                 0+0, 1+3 or 2+2       0, 1 or 0\n"
                    "    1         1                 0+1 or 2+3            2 or 2\n"
                    "    2         2                 0+2, 1+1 or 3+3       1, 0 or 0\n"
                    "    3         0                 0+3 or 1+2            3 or 3");
}

static const TheoremText theorems[] = {
    [SHAPE_RANGE] = {"range", state_range, prove_range},
    [SHAPE_ENDLESS_RANGE] = {"endless range", state_endless_range, prove_endless_range},
    [SHAPE_PAIR] = {"two moves", state_pair, prove_pair},
    [SHAPE_ONE_TWO_K] = {"one, two or k", state_one_two_k, prove_one_two_k},
    [SHAPE_POWERS] = {"powers", state_powers, prove_powers},
    [SHAPE_HALVES] = {"at most half", state_halves, prove_halves},
    [SHAPE_PROPER_DIVISORS] = {"proper divisors", state_proper_divisors, prove_proper_divisors},
    [SHAPE_LASKER] = {"Lasker's Nim", state_lasker, prove_lasker},
};

const char *theorem_name(ShapeKind kind) {
    assert(THEOREM_SHAPES & SHAPES(kind));
    return theorems[kind].name;
}

static Brief brief_if_any(mpz_srcptr constant) {
    return brief(constant ? constant : WORD(0));
}

static Constants constants_of(const Shape *shape) {
    INTEGER(period);
    theorem_period(shape, period);
    return (Constants){shape,
                       brief_if_any(shape->least),
                       brief_if_any(shape->greatest),
                       brief_if_any(shape->base),
                       brief(period),
                       clamp_to_word(period, UINT64_MAX)};
}

void write_theorem(Text *text, const Shape *shape) {
    const Constants constants = constants_of(shape);
    start_sentence(text);
    theorems[shape->kind].state(text, &constants);
}

void write_theorem_proof(Text *text, const Shape *shape) {
    const Constants constants = constants_of(shape);
    start_paragraph(text);
    text_add_string(
        text, "It is enough to show that no move keeps this value, and that each smaller value is reached. ");
    theorems[shape->kind].prove(text, &constants);
}
