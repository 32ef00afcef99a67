/* A contestant's XOR of the nim-values of piles that each allow 1..n/k, by Levine's recurrence. */
#include <stdio.h>
#include <stdlib.h>

static long next_number(void) {
    char word[32];
    return scanf("%31s", word) == 1 ? strtol(word, NULL, 10) : 0;
}

int main(void) {
    long sum = 0;
    for (long count = next_number(); count > 0; count--) {
        long n = next_number();
        const long k = next_number();
        if (k < 1)
            return 1;
        while (n % k) {
            const long step = n / k + 1;
            n -= (n % k + step - 1) / step * step;
        }
        sum ^= n / k;
    }
    printf("%ld\n", sum);
    return 0;
}
