/* Take 1, 2 or k: a count, then n and k for each case. */
#include <stdio.h>

int main(void) {
    int count = 0;
    if (scanf("%d", &count) != 1)
        return 2;
    for (int n, k; count-- && scanf("%d %d", &n, &k) == 2;) {
        const int rest = k % 3 ? n % 3 : n % (k + 1);
        puts(rest % 3 || rest == k ? "W" : "L");
    }
    return 0;
}
