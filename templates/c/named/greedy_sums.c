/* The theorem of greedy sums, for one pile whose moves after the opening are 1 to $reach. */

//@ part greedy_sums
//@ need list least greatest is_few

/* The most that may be taken after a move of this amount. */
static long long reach(long long amount) {
//@ if ignores_amount
    (void)amount;
//@ end
//@ if statements
    $statements
//@ end
    return $reach;
}

static long long most_at_opening(long long n) {
    return n ? least(n, $first_reach) : 0;
}

/* The first term is 1. After a term T comes T + H, where H is the least term with reach(H) >= T; if there is none,
 * the terms end. They are kept in runs that have one step H. */
static List starts, steps;

static void extend_terms(long long n) {
    static long long step, run; /* the term H, and the run that it lies in */
    if (!starts.count) {
        append(&starts, step = 1);
        steps.count = run = 0;
    }
    for (long long turns = 0; starts.at[steps.count] <= n && is_few(turns); turns++) {
        const long long top = starts.at[steps.count], most = least(reach(step), 4000000000000000000);
        if (most >= top) {
            append(&starts, top + ((most - top) / step + 1) * step);
            append(&steps, step);
        } else if (step < top) {
            step += steps.at[run];
            run += step == starts.at[run + 1];
        } else {
            return;
        }
    }
}

static long long greatest_term(long long most) {
    long long run = 0;
    for (long long end = starts.count; run + 1 < end;) {
        const long long middle = (run + end) / 2;
        *(starts.at[middle] <= most ? &run : &end) = middle;
    }
    return run == steps.count ? starts.at[run] : most - (most - starts.at[run]) % steps.at[run];
}

/* The least amount above `after` that wins, or 0. Take terms from the pile greedily: the amounts that win are the
 * whole, and each rest that was left by a term beyond its reach. */
static long long winning_take(long long n, long long after) {
//@ if misere
    long long rest = n - 1, take = rest;
//@ else
    long long rest = n, take = rest;
//@ end
    extend_terms(rest);
    while (rest > after) {
        const long long term = greatest_term(rest);
        rest -= greatest((rest - after - 1) / term, 1) * term; /* the last of all the terms may be repeated */
        if (rest > after && reach(rest) < term)
            take = rest;
    }
    return after < take && take <= most_at_opening(n) ? take : 0;
}

static bool wins(long long n) {
//@ if misere
    return most_at_opening(n) < 1 || winning_take(n, 0) != 0;
//@ else
    return winning_take(n, 0) != 0;
//@ end
}

//@ part greedy_take

static long long next_take(long long n, long long target, long long after) {
    return target ? 0 : winning_take(n, after);
}
