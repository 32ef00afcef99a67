/* The move in an octal game, from its nim-values. */

//@ part octal
//@ need numeral

/* For each amount from 0, what taking it may leave: nothing (1), one pile (2), two (4). */
static const char CODE[] = $octal_code;

/* The nim-values of the preperiod, and of one period. */
#define PREPERIOD $preperiod
static const int VALUES[] = {$nim_values};
//@ include stand_in

static int value(long long n) {
    return VALUES[n < PREPERIOD ? n : PREPERIOD + (n - PREPERIOD) % PERIOD];
}
//@ include open_solver
    long long n = stand_in(pile);
    *split = "0";
    /* A winning move leaves one pile of value 0, or two of equal value. */
    for (int take = 0; value(n) && take <= n && CODE[take]; take++) {
        int digit = CODE[take] - '0';
        long long left = n - take;
        if ((digit & (left ? 2 : 1)) && value(left) == 0)
            return numeral(take);
        for (long long part = 1; (digit & 4) && part <= left / 2; part++)
            if (value(part) == value(left - part)) {
                *split = numeral(part);
                return numeral(take);
            }
    }
    return NULL;
}
