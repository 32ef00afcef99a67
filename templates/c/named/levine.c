/* Levine's recurrence, for the moves 1 to $shifted / $divisor. */

//@ part levine_value

/* The pile's nim-value. At a multiple of the divisor it is the most that may be taken. Any other pile has the
 * value of the one that is just out of reach, and steps of one size are taken together. */
static long long value(long long n) {
    const long long divisor = $divisor;
    long long pile = $shifted;
    while (pile >= divisor && pile % divisor) {
        const long long step = pile / divisor + 1, excess = pile % divisor;
        pile -= excess <= step ? step : (excess + step - 1) / step * step;
    }
    return pile / divisor;
}

//@ part levine_take
//@ need least

/* The amount above `after` that leaves the nim-value `target`, or 0. Just one pile in reach has that value, and
 * the same steps lead up to it. */
static long long next_take(long long n, long long target, long long after) {
    const long long divisor = $divisor, pile = $shifted;
    const long long lowest = pile - pile / divisor;
    if (target > pile / divisor || after)
        return 0;
    long long rest = target * divisor;
    while (rest < lowest) {
        const long long step = rest / (divisor - 1) + 1, gap = least(lowest, step * (divisor - 1)) - rest;
        rest += gap <= step ? step : (gap + step - 1) / step * step;
    }
    return pile - rest;
}
