/* Wythoff's game and Euclid's, whose losing pairs follow a ratio. */

//@ part moves_to_come
//@ need move_list

static void list_moves(List game);

//@ part over_ratio

/* x / r, rounded down, where r = a + 1 / r; for a = 1 that is the golden ratio. Write x greedily in the places
 * 1, a, a * a + 1, ..., which grow by nearly r, and move each digit down one. The last digit gives the error's sign. */
static long long over_ratio(long long x, long long a) {
    long long places[100] = {0, 1}, result = 0;
    int top = 1;
    for (; places[top] <= (x - places[top - 1]) / a; top++)
        places[top + 1] = a * places[top] + places[top - 1];
    for (;; top--) {
        result += x / places[top] * places[top - 1];
        x %= places[top];
        if (x == 0)
            return top % 2 ? result : result - 1;
    }
}

//@ part add_pair
//@ need move_list

static void add_pair(long long x, long long y) {
    append(&moves, 2);
    append(&moves, x);
    append(&moves, y);
}

//@ part wythoff_score
//@ need list least as_pile over_ratio

/* The amounts that are taken from both piles must differ by less than this. */
static long long leeway(void) {
    return as_pile($constant);
}

/* Of the losing pair with this number, from 0: how far apart its piles are, and the smaller one. */
static long long gap_of_pair(long long pair) {
//@ if misere
    return leeway() * pair + (leeway() > 1);
//@ else
    return leeway() * pair;
//@ end
}

static long long smaller_of_pair(long long pair) {
//@ if misere
    const long long gap = gap_of_pair(pair);
    if (leeway() > 1)
        return (gap + over_ratio(gap, leeway()) + leeway() - 2) / leeway();
    if (pair < 2)
        return pair ? 0 : 2;
//@ end
    return pair + over_ratio(pair, leeway());
}
//@ include open_score
    const long long gap = llabs(game.at[0] - game.at[1]), pair = gap / leeway();
    return gap != gap_of_pair(pair) || least(game.at[0], game.at[1]) != smaller_of_pair(pair);
}

//@ part wythoff_moves
//@ need add_pair greatest

static void add_if_legal(List game, long long x, long long y) {
    const long long first = game.at[0] - x, second = game.at[1] - y;
    if (first >= 0 && second >= 0 && (first && second ? llabs(first - second) < leeway() : first || second))
        add_pair(x, y);
}

static void add_pairs_near(List game, long long middle) {
    const long long last_pair = least(middle + 1, greatest(game.at[0], game.at[1]) / leeway());
    for (long long pair = greatest(middle - 1, 0); pair <= last_pair; pair++) {
        const long long smaller = smaller_of_pair(pair), larger = smaller + gap_of_pair(pair);
        add_if_legal(game, smaller, larger);
        add_if_legal(game, larger, smaller);
    }
}

/* A winning move keeps one pile, as the larger or the smaller of a losing pair, or nearly keeps their gap. */
static void list_moves(List game) {
    moves.count = 0;
    for (int kept = 0; kept < 2; kept++) {
        const long long pile = game.at[kept], as_larger = (pile - over_ratio(pile, leeway())) / leeway();
        add_pairs_near(game, as_larger);
        add_pairs_near(game, pile - as_larger);
    }
    add_pairs_near(game, llabs(game.at[0] - game.at[1]) / leeway());
}

//@ part euclid_score
//@ need list least greatest over_ratio
//@ include open_score
    const long long smaller = least(game.at[0], game.at[1]), larger = greatest(game.at[0], game.at[1]);
    if (smaller == 0 || smaller == larger)
//@ if misere
        return smaller == 0;
//@ else
        return smaller != 0;
//@ end
    return over_ratio(larger, 1) >= smaller; /* their ratio exceeds the golden one */
}

//@ part euclid_moves
//@ need add_pair

/* To leave twice the other pile or more never wins. */
static void list_moves(List game) {
    const long long x = game.at[0], y = game.at[1];
    moves.count = 0;
    for (int times = 0; x && y && times < 2; times++) {
        if (times < x / y)
            add_pair(x % y + times * y, y);
//@ if is_named
        if (times < y / x && x != y)
//@ else
        if (times < y / x)
//@ end
            add_pair(x, y % x + times * x);
    }
}
