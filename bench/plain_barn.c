/* plain_barn: how many moves each pile of the input lasts, when 1 or a prime is taken, as in USACO's
 * "Circular Barn". It knows that an even pile lasts half its size, and that an odd one is best left as the
 * least multiple of 4 that it can reach. */
#include <stdio.h>

enum { LARGEST = 5000000 };

static char is_composite[LARGEST + 1];
static int lengths[LARGEST + 1];

int main(void) {
    int largest_move[4] = {0};
    for (int prime = 2; prime * prime <= LARGEST; prime++)
        for (int multiple = prime * prime; !is_composite[prime] && multiple <= LARGEST; multiple += prime)
            is_composite[multiple] = 1;
    for (int pile = 1; pile <= LARGEST; pile++) {
        if (!is_composite[pile])
            largest_move[pile % 4] = pile;
        lengths[pile] = pile % 2 ? (pile - largest_move[pile % 4]) / 2 + 1 : pile / 2;
    }
    for (int pile; scanf("%d", &pile) == 1;)
        printf("%d\n", lengths[pile]);
    return 0;
}
