/* plain_table LAST MOVE...: the textbook table of outcomes, a byte a pile. With no moves, they are the
 * squares. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    static long moves[1 << 16];
    const long last = count > 1 ? atol(words[1]) : 0;
    long move_count = 0;
    for (; move_count + 2 < count; move_count++)
        moves[move_count] = atol(words[move_count + 2]);
    for (; count == 2 && (move_count + 1) * (move_count + 1) <= last; move_count++)
        moves[move_count] = (move_count + 1) * (move_count + 1);
    bool *const wins = calloc((size_t)last + 1, sizeof *wins);
    long losing = 0;
    for (long pile = 0; wins && pile <= last; losing += !wins[pile++])
        for (long i = 0; i < move_count && moves[i] <= pile; i++)
            if (!wins[pile - moves[i]]) {
                wins[pile] = true;
                break;
            }
    printf("%ld losing, %ld winning\n", losing, last + 1 - losing);
    free(wins);
    return 0;
}
