/* plain_moves GAME LAST [values]: under a rule that reads the pile, counts the losing piles up to LAST, or
 * lists the nim-values of the last hundred. Each game has the loop that a contestant would write for it. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIVISORS = 768, MOST_PRIMES = 1 << 20 };

static int last;
static unsigned char *values; /* for outcomes, 0 or 1 */

static uint64_t bit(int pile) {
    return (uint64_t)1 << values[pile];
}

static void settle(int pile, uint64_t reached, int wants_values) {
    values[pile] = (unsigned char)(wants_values ? __builtin_ctzll(~reached) : (int)(reached & 1));
}

/* The least prime factor of each number, by the linear sieve. */
static int *least_factors(void) {
    static int primes[MOST_PRIMES];
    int *const least = calloc((size_t)last + 1, sizeof *least);
    int count = 0;
    for (int number = 2; number <= last; number++) {
        if (!least[number])
            least[number] = primes[count++] = number;
        for (int i = 0; i < count && primes[i] <= least[number] && (long)primes[i] * number <= last; i++)
            least[(long)primes[i] * number] = primes[i];
    }
    return least;
}

/* divisors except 1,n. A pile's divisors come from its factors, and an outcome needs only one good one. */
static void divisors(int wants_values) {
    int *const least = least_factors();
    for (int pile = 2; pile <= last; pile++) {
        int list[MOST_DIVISORS] = {1};
        int count = 1;
        uint64_t reached = 0;
        for (int rest = pile; rest > 1 && (wants_values || !(reached & 1));)
            for (int prime = least[rest], coprime = count; rest > 1 && least[rest] == prime; rest /= prime)
                for (int i = 0; i < coprime; i++, count++) {
                    list[count] = list[count - coprime] * prime;
                    reached |= list[count] < pile ? bit(pile - list[count]) : 0;
                }
        settle(pile, reached, wants_values);
    }
    free(least);
}

/* divisors where isprime(take) */
static void factors(int wants_values) {
    int *const least = least_factors();
    for (int pile = 2; pile <= last; pile++) {
        uint64_t reached = 0;
        for (int rest = pile; rest > 1; rest /= least[rest])
            reached |= bit(pile - least[rest]);
        settle(pile, reached, wants_values);
    }
    free(least);
}

/* digits */
static void digits(int wants_values) {
    for (int pile = 1; pile <= last; pile++) {
        uint64_t reached = 0;
        for (int rest = pile; rest; rest /= 10)
            reached |= rest % 10 ? bit(pile - rest % 10) : 0;
        settle(pile, reached, wants_values);
    }
}

/* 1,to n/d for d in 2..6 */
static void quotients(int wants_values) {
    for (int pile = 1; pile <= last; pile++) {
        uint64_t reached = bit(pile - 1);
        for (int d = 2; d <= 6; d++)
            reached |= bit(pile / d);
        settle(pile, reached, wants_values);
    }
}

/* n%3==0: 1,isqrt(n); else: 2,to n/3 */
static void clauses(int wants_values) {
    for (int pile = 1, root = 0; pile <= last; pile++) {
        root += (root + 1) * (root + 1) <= pile;
        settle(pile,
               pile % 3 == 0 ? bit(pile - 1) | bit(pile - root)
                             : (pile > 1 ? bit(pile - 2) : 0) | bit(pile / 3),
               wants_values);
    }
}

/* 1..20 where n%take==1 */
static void tested(int wants_values) {
    for (int pile = 1; pile <= last; pile++) {
        uint64_t reached = 0;
        for (int take = 1; take <= 20 && take <= pile; take++)
            if (pile % take == 1)
                reached |= bit(pile - take);
        settle(pile, reached, wants_values);
    }
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        void (*solve)(int wants_values);
    } games[] = {{"divisors", divisors},   {"factors", factors}, {"digits", digits},
                 {"quotients", quotients}, {"clauses", clauses}, {"tested", tested}};
    if (count < 3)
        return 2;
    last = atoi(words[2]);
    values = calloc((size_t)last + 1, 1);
    for (size_t i = 0; i < sizeof games / sizeof *games; i++)
        if (strcmp(words[1], games[i].name) == 0)
            games[i].solve(count > 3);
    int losing = 0;
    for (int pile = 0; pile <= last; pile++)
        losing += !values[pile];
    for (int pile = last - 99; count > 3 && pile <= last; pile++)
        printf("%d %d\n", pile, values[pile]);
    if (count == 3)
        printf("%d losing, %d winning\n", losing, last + 1 - losing);
    free(values);
    return 0;
}
