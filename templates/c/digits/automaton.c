/* Runs the game's automaton over the pile's digits, and for the move a second one. */

//@ part automaton

/* An automaton reads the pile's digits in base BASE. Start in state 0, and let each digit lead to
 * NEXT[state][digit]. The last state says whether the pile wins. */
#define BASE $base
static const short NEXT[][BASE] = {$next};
static const bool WINS[] = {$wins};
//@ if with_move
//@ include best_left
//@ end
//@ include open_solver
//@ if is_decimal
    const char *digits = pile;
//@ else
//@ need convert
    const char *digits = convert(pile, 10, BASE, $block_width, $block_size);
//@ end
    int state = 0;
    for (const char *digit = digits; *digit; digit++)
        state = NEXT[state][*digit - '0'];
//@ if not with_move
    return WINS[state];
//@ else
//@ need minus
    if (!WINS[state])
        return NULL;
    const char *left = best_left(digits);
//@ if is_decimal
    return left ? minus(pile, left) : "0";
//@ else
    return left ? minus(pile, convert(left, BASE, 10, 9, 1000000000)) : "0";
//@ end
//@ end
}

//@ part best_left
//@ need new_number trimmed

/* The least winning move leaves the greatest losing pile, which a second automaton finds. It reads a
 * pile and a smaller one side by side, by PAIR_NEXT[state][the pile's digit][the other's]. It accepts
 * if the move is legal, and leaves a loss. */
#define PAIR_STATES $pair_states
static const short PAIR_NEXT[][BASE][BASE] = {$pair_next};

/* The states from which some last digits can end in a winning move. Each such set is worked out once. */
typedef struct Good {
    bool has[PAIR_STATES];
    struct Good *before[BASE], *later; /* with one more digit in front; and the next one that was made */
} Good;

static Good at_end = {{$is_winning_move}, {NULL}, NULL};

static Good *good_before(Good *good, int digit) {
    if (good->before[digit])
        return good->before[digit];
    Good made = {{false}, {NULL}, NULL}, *same = &at_end;
    for (int state = 0; state < PAIR_STATES; state++)
        for (int other = 0; other < BASE; other++)
            made.has[state] |= good->has[PAIR_NEXT[state][digit][other]];
    for (; memcmp(same->has, made.has, sizeof made.has) != 0; same = same->later)
        if (!same->later)
            same->later = (Good *)memcpy(malloc(sizeof made), &made, sizeof made);
    return good->before[digit] = same;
}

/* The greatest losing pile that a move can leave, or NULL. */
static const char *best_left(const char *digits) {
    size_t length = strlen(digits);
    Good **good = (Good **)malloc((length + 1) * sizeof *good);
    good[length] = &at_end;
    for (size_t i = length; i-- > 0;)
        good[i] = good_before(good[i + 1], digits[i] - '0');
    /* Forwards: always the greatest digit that keeps to those. */
    char *left = good[0]->has[0] ? new_number(length) : NULL;
    int state = 0;
    for (size_t i = 0; left && i < length; i++) {
        const short *next = PAIR_NEXT[state][digits[i] - '0'];
        int digit = BASE - 1;
        while (!good[i + 1]->has[next[digit]])
            digit--;
        left[i] = (char)('0' + digit);
        state = next[digit];
    }
    free(good);
    return left ? trimmed(left) : NULL;
}
