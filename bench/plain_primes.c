/* plain_primes LAST [powers]: counts the losing piles when a prime is taken, or a power of one. A pile tries
 * the powers of 2 and 3. Any other move is 1 or 5 mod 6, so it then tries the losing piles of two classes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char **words) {
    if (count < 2)
        return 2;
    const long last = atol(words[1]);
    unsigned char *const is_move = malloc((size_t)last + 2);
    unsigned char *const loses = calloc((size_t)last + 1, 1);
    const long room = last / 6 + 1;
    unsigned *const losing = malloc(6 * (size_t)room * sizeof *losing);
    long found[6] = {0};
    long total = 0;
    memset(is_move, 1, (size_t)last + 2);
    is_move[0] = is_move[1] = 0;
    for (long prime = 2; prime * prime <= last; prime++)
        for (long multiple = prime * prime; is_move[prime] && multiple <= last; multiple += prime)
            is_move[multiple] = 0;
    for (long base = 2; count > 2 && base * base <= last; base++)
        for (long power = base * base; is_move[base] && power <= last; power *= base)
            is_move[power] = 1;
    for (long pile = 0; pile <= last; pile++) {
        int wins = 0;
        for (long base = 2; base <= 3; base++)
            for (long move = base; !wins && move <= pile && is_move[move]; move *= base)
                wins = loses[pile - move];
        for (long step = 1; step <= 5; step += 4)
            for (long i = 0, class = (pile + step) % 6; !wins && i < found[class]; i++)
                wins = is_move[pile - losing[class * room + i]];
        loses[pile] = !wins;
        total += !wins;
        if (!wins)
            losing[pile % 6 * room + found[pile % 6]++] = (unsigned)pile;
    }
    printf("%ld losing, %ld winning\n", total, last + 1 - total);
    free(is_move);
    free(loses);
    free(losing);
    return 0;
}
