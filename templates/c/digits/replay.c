/* Works out one period from finitely many constant moves: by a sieve if they are few, and else by ranges. */

//@ part sieve

/* The pattern is long, so the program works it out from these moves. */
static const int MOVES[] = {$moves};
#define COUNT $count
#define LARGEST $largest

//@ if misere
/* Piles below the least move have none, and so win. */
//@ else
/* Pile 0 has no move, and so loses. */
//@ end
#define FIRST_LOSS $first_loss
//@ include stand_in

/* Whether pile n wins. Each loss marks the piles that can move to it. */
static bool is_won(long long n) {
    static bool marked[FLOOR + PERIOD + LARGEST];
    static long long known = FIRST_LOSS;
    for (; known < n; known++)
        if (!marked[known])
            for (int i = 0; i < COUNT; i++)
                marked[known + MOVES[i]] = true;
    return n < FIRST_LOSS || marked[n];
}
//@ include open_solver
//@ if with_move
//@ need numeral
    long long n = stand_in(pile);
    for (int i = 0; i < COUNT && MOVES[i] <= n; i++)
        if (!is_won(n - MOVES[i]))
            return numeral(MOVES[i]);
    return n < FIRST_LOSS ? "0" : NULL;
//@ else
    return is_won(stand_in(pile));
//@ end
}

//@ part ranges

/* The pattern is long, so the program works it out from these ranges of moves. Those of clause c run
 * from STARTS[c] to just before STARTS[c + 1]. */
static const int MOVES[][2] = {$moves};
static const int STARTS[] = {$starts};

/* A pile with no move $stuck. */
//@ if misere
#define STUCK 0
//@ else
#define STUCK (-1)
//@ end

/* Which clause applies. Each row is the pile from which it holds, then the clause for each remainder
 * mod CYCLE. */
#define CYCLE $cycle
static const int CHOICES[] = {$choices};

static int clause_at(int n) {
    const int *row = CHOICES + sizeof CHOICES / sizeof *CHOICES - (1 + CYCLE);
    while (row > CHOICES && row[0] > n)
        row -= 1 + CYCLE;
    return row[1 + n % CYCLE];
}
//@ include stand_in

/* For each pile, the greatest losing one up to it, or -1. */
static int last_loss[FLOOR + PERIOD];

/* The first winning move, or -1. It needs last_loss for the smaller piles. */
static int move_at(int n) {
    int first = STARTS[clause_at(n)], i = first;
    for (; i < STARTS[clause_at(n) + 1] && MOVES[i][0] <= n; i++) {
        int left = last_loss[n - MOVES[i][0]];
        if (left >= 0 && n - left <= MOVES[i][1])
            return n - left;
    }
    return i == first ? STUCK : -1;
}

static int work_up_to(int n) {
    static int known, last = -1;
    for (; known < n; known++)
        last_loss[known] = last = move_at(known) < 0 ? known : last;
    return move_at(n);
}
//@ include open_solver
//@ if with_move
//@ need numeral
    int take = work_up_to((int)stand_in(pile));
    return take < 0 ? NULL : numeral(take);
//@ else
    return work_up_to((int)stand_in(pile)) >= 0;
//@ end
}
