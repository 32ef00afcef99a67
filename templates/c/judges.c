/* Functions that give a pile, or a game, its nim-value or its outcome. */

//@ part open_judge

//@ if finds_values
/* The pile's nim-value. */
static long long value(long long n) {
//@ else
static bool wins(long long n) {
//@ end

//@ part open_score

//@ if finds_values
/* The game's nim-value. */
//@ else
/* 1 if the player to move wins, and else 0. */
//@ end
static long long score(List game) {

//@ part pile_formula
//@ include open_judge
//@ if ignores_pile
    (void)n;
//@ end
//@ if finds_values
    return $formula;
//@ else
    return !($formula);
//@ end
}

//@ part game_formula
//@ need list
//@ include open_score
//@ if ignores_pile
    (void)game;
//@ end
//@ if statements
    $statements
//@ end
//@ if finds_values
    return $formula;
//@ else
    return !($formula);
//@ end
}

//@ part score_of_pile
//@ need list
//@ include open_score
    return $judge(game.at[0]);
}

//@ part listed_period

/* For the first $preperiod piles, and then for one period. */
static const int VALUES[] = {$values};
//@ include open_judge
    const long long past = n - $preperiod;
//@ if rises
//@ need add multiply
    return past < 0 ? VALUES[n] : add(VALUES[$preperiod + past % $period], multiply(past / $period, $rise));
//@ else
    return VALUES[past < 0 ? n : $preperiod + past % $period];
//@ end
}

//@ part read_digits_in_step

/* An automaton reads the piles' digits side by side, from the first. Each pile's digit times its weight adds up
 * to a letter, which leads to the next state. It starts in state 0, and the last state gives the answer. */
#define LETTERS $letters
static const int WEIGHTS[] = {$weights};
static const int NEXT[] = {$next};
static const int ANSWERS[] = {$values};

static long long read_in_step(const long long *piles) {
    enum { COUNT = sizeof WEIGHTS / sizeof *WEIGHTS };
    long long places[100] = {1, 1}, rest[COUNT];
    int top = 1, state = 0;
    for (int i = 0; i < COUNT; i++)
//@ if is_quadratic
        for (rest[i] = piles[i]; places[top] <= (rest[i] - places[top - 1]) / $base; top++)
            places[top + 1] = $base * places[top] + places[top - 1];
//@ else
        for (rest[i] = piles[i]; places[top] <= rest[i] / $base; top++)
            places[top + 1] = $base * places[top];
//@ end
    for (; top > 0; top--) {
        long long letter = 0;
        for (int i = 0; i < COUNT; i++) {
            letter += WEIGHTS[i] * (rest[i] / places[top]);
            rest[i] %= places[top];
        }
        state = NEXT[state * LETTERS + letter];
    }
    return ANSWERS[state];
}

//@ part pile_by_automaton
//@ include open_judge
    return read_in_step(&n);
}

//@ part game_by_automaton
//@ need list
//@ include open_score
    return read_in_step(game.at);
}

//@ part pile_table: its limit is MOST_TABULATED in plan.h
//@ need refuse

//@ if finds_values
static int *table;
//@ else
static bool *table;
//@ end
//@ if finds_lengths
static List lengths; /* of each pile's game, when the winner hurries and the loser stalls */
//@ end
static long long known, room;

static void work_out(long long n) {
//@ if has_splits
//@ need mex
    static List reached;
    const List game = {&n, 1, 0};
    list_moves(game);
    reached.count = 0;
    for (long long *move = moves.at; moves.count && move < moves.at + moves.count; move += 1 + *move)
        append(&reached, table[move[1]] ^ (*move == 2 ? table[move[2]] : 0));
    table[n] = (int)mex(reached);
//@ else
//@ if not has_fixed_takes
    list_takes(n, n);
//@ end
//@ if finds_values
//@ need mex
    static List reached;
    for (reached.count = 0; reached.count < takes.count && takes.at[reached.count] <= n;)
        append(&reached, table[n - takes.at[reached.count]]);
    table[n] = (int)mex(reached);
//@ else
//@ if misere
    bool is_won = !takes.count || takes.at[0] > n;
//@ else
    bool is_won = false;
//@ end
    for (long long i = 0; !is_won && i < takes.count && takes.at[i] <= n; i++)
        is_won = !table[n - takes.at[i]];
    table[n] = is_won;
//@ end
//@ end
//@ if finds_lengths
    long long length = 0;
    for (long long i = 0; i < takes.count && takes.at[i] <= n; i++) {
        const long long rest = n - takes.at[i], moves = lengths.at[rest] + 1;
        if (table[n] ? !table[rest] && (!length || moves < length) : moves > length)
            length = moves;
    }
    lengths.count = n;
    append(&lengths, length);
//@ end
}
//@ include open_judge
//@ if has_period
    if (n > $preperiod)
        n = $preperiod + (n - $preperiod) % $period;
//@ end
    if (n >= room) {
        room = n + n / 2 + 1;
//@ if finds_values
        if (n > 100000000 || !(table = (int *)realloc(table, (size_t)room * sizeof *table)))
//@ else
        if (n > 100000000 || !(table = (bool *)realloc(table, (size_t)room * sizeof *table)))
//@ end
            refuse("the pile is too large for a table");
    }
//@ if has_fixed_takes
    list_takes(n);
//@ end
    while (known <= n)
        work_out(known++);
    return table[n];
}

//@ part forget_takes
//@ if has_fixed_takes
listed = takes.count = 0;
//@ end

//@ part forget: what was worked out under the parameters before
//@ include forget_takes
//@ if has_terms
starts.count = 0;
//@ end
//@ if has_table
known = 0;
//@ end
//@ if has_search
states.count = slots.count = state_count = 0;
//@ end
