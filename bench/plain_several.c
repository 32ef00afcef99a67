/* plain_several GAME LAST: a contestant's program for one of a few games of several piles. It counts the
 * losing positions in which no pile exceeds LAST. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 1 << 14 };

static int last;
static bool (*loses)[MOST];

/* Project Euler 260, which asks for the sum of the sorted positions. Each loss marks its seven lines. */
static long euler(void) {
    static bool one[1001][1001];
    static bool two[1001][1001];
    static bool three[1001][1001];
    long total = 0;
    for (int x = 0; x <= last; x++)
        for (int y = x; y <= last; y++)
            for (int z = y; z <= last && !one[x][y]; z++) {
                if (one[y][z] || one[x][z] || two[y - x][z] || two[z - y][x] || two[z - x][y] ||
                    three[y - x][z - x])
                    continue;
                total += x + y + z;
                one[x][y] = one[y][z] = one[x][z] = true;
                two[y - x][z] = two[z - y][x] = two[z - x][y] = three[y - x][z - x] = true;
            }
    return total;
}

static long wythoff(void) {
    static bool rows[MOST];
    static bool columns[MOST];
    static bool diagonals[2 * MOST];
    long count = 0;
    for (int x = 0; x <= last; x++)
        for (int y = 0; y <= last; y++)
            if (!rows[x] && !columns[y] && !diagonals[x - y + last])
                count += rows[x] = columns[y] = diagonals[x - y + last] = true;
    return count;
}

/* Wythoff's game as a textbook tabulates it: each position tries its moves until one reaches a loss. */
static long textbook(void) {
    static bool lost[1001][1001];
    long count = 0;
    for (int x = 0; x <= last; x++)
        for (int y = 0; y <= last; y++) {
            bool wins = false;
            for (int k = 1; !wins && k <= x; k++)
                wins = lost[x - k][y];
            for (int k = 1; !wins && k <= y; k++)
                wins = lost[x][y - k];
            for (int k = 1; !wins && k <= x && k <= y; k++)
                wins = lost[x - k][y - k];
            count += lost[x][y] = !wins;
        }
    return count;
}

static long knight(void) {
    long count = 0;
    for (int x = 0; x <= last; x++)
        for (int y = 0; y <= last; y++)
            count += loses[x][y] =
                !((x >= 1 && y >= 2 && loses[x - 1][y - 2]) || (x >= 2 && y >= 3 && loses[x - 2][y - 3]) ||
                  (x >= 3 && y >= 1 && loses[x - 3][y - 1]));
    return count;
}

static long halves(void) {
    long count = 0;
    for (int x = 0; x <= last; x++)
        for (int y = 0; y <= last; y++)
            count += loses[x][y] =
                !((x && loses[x - 1][y]) || (y && loses[x][y - 1]) || (x + y && loses[x / 2][y / 2]));
    return count;
}

static long handing(void) {
    long count = 0;
    for (int sum = 0; sum <= 2 * last; sum++)
        for (int x = 0, y = sum; x <= sum; x++, y--) {
            bool wins = false;
            for (int k = 1; !wins && 2 * k <= x; k++)
                wins = loses[x - 2 * k][y + k];
            for (int k = 1; !wins && 2 * k <= y; k++)
                wins = loses[x + k][y - 2 * k];
            loses[x][y] = !wins;
            count += !wins && x <= last && y <= last;
        }
    return count;
}

static bool race_is_lost(int x, int y) {
    return x + y >= last || loses[x][y];
}

static long race(void) {
    long count = 0;
    for (int x = last; x >= 0; x--)
        for (int y = last; y >= 0; y--)
            count += loses[x][y] =
                x + y >= last || !(race_is_lost(x + 1, y) || race_is_lost(x, y + 1) ||
                                   (x && race_is_lost(2 * x, y)) || (y && race_is_lost(x, 2 * y)));
    return count;
}

static long common_divisors(void) {
    long count = 0;
    for (int x = 0; x <= last; x++)
        for (int y = 0; y <= last; y++) {
            bool wins = false;
            for (int i = 1; !wins && i <= x && i <= y; i++)
                wins = (x % i == 0 && loses[x][y - i]) || (y % i == 0 && loses[x - i][y]);
            count += loses[x][y] = !wins;
        }
    return count;
}

static long other_digits(void) {
    long count = 0;
    for (int x = 0; x <= last; x++)
        for (int y = 0; y <= last; y++) {
            bool wins = false;
            for (int rest = y; !wins && rest; rest /= 10)
                wins = rest % 10 && rest % 10 <= x && loses[x - rest % 10][y];
            for (int rest = x; !wins && rest; rest /= 10)
                wins = rest % 10 && rest % 10 <= y && loses[x][y - rest % 10];
            count += loses[x][y] = !wins;
        }
    return count;
}

static int reached[MOST];
static int stamp;

static short mex(void) {
    short value = 0;
    while (reached[value] == stamp)
        value++;
    return value;
}

/* It lists the nim-values, as the next one does. */
static long queen_values(void) {
    static short values[1001][1001];
    for (int x = 0; x <= last; x++)
        for (int y = 0; y <= last; y++) {
            stamp++;
            for (int k = 1; k <= x; k++)
                reached[values[x - k][y]] = stamp;
            for (int k = 1; k <= y; k++)
                reached[values[x][y - k]] = stamp;
            for (int k = 1; k <= x && k <= y; k++)
                reached[values[x - k][y - k]] = stamp;
            printf("%d %d %d\n", x, y, values[x][y] = mex());
        }
    return -1;
}

static long thirds_values(void) {
    static short values[MOST];
    for (int n = 0; n <= last; n++) {
        stamp++;
        for (int a = 1; 3 * a <= n; a++)
            for (int b = a; a + 2 * b <= n; b++)
                reached[values[a] ^ values[b] ^ values[n - a - b]] = stamp;
        printf("%d %d\n", n, values[n] = mex());
    }
    return -1;
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        long (*run)(void);
    } games[] = {{"euler", euler},         {"wythoff", wythoff},
                 {"textbook", textbook},   {"knight", knight},
                 {"halves", halves},       {"handing", handing},
                 {"race", race},           {"divisors", common_divisors},
                 {"digits", other_digits}, {"queen", queen_values},
                 {"thirds", thirds_values}};
    last = count > 2 ? (int)strtol(words[2], NULL, 10) : 0;
    loses = calloc(MOST, sizeof *loses);
    for (size_t i = 0; loses && count > 2 && i < sizeof games / sizeof *games; i++) {
        const long result = strcmp(words[1], games[i].name) == 0 ? games[i].run() : -1;
        if (result >= 0)
            printf("%ld\n", result);
    }
    free(loses);
    return 0;
}
