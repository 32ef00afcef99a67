/* Nim: a count, then the piles. */
#include <stdio.h>

int main(void) {
    int count = 0;
    int sum = 0;
    if (scanf("%d", &count) != 1)
        return 2;
    for (int pile; count-- && scanf("%d", &pile) == 1;)
        sum ^= pile;
    puts(sum ? "W" : "L");
    return 0;
}
