/* A count and then small piles, for one who knows that just the multiples of 3 lose. */
#include <unistd.h>

static char input[1 << 16], output[1 << 16];

int main(void) {
    unsigned long pile = 0;
    long piles = 0;
    int in_pile = 0;
    for (ssize_t count; (count = read(STDIN_FILENO, input, sizeof input)) > 0;) {
        size_t length = 0;
        for (ssize_t i = 0; i < count; i++) {
            if (input[i] >= '0') {
                pile = 10 * pile + (unsigned long)(input[i] - '0');
                in_pile = 1;
            } else if (in_pile) {
                if (piles++)
                    output[length++] = pile % 3 ? '1' : '2';
                pile = in_pile = 0;
            }
        }
        if (write(STDOUT_FILENO, output, length) < 0)
            return 1;
    }
    return write(STDOUT_FILENO, "\n", 1) < 0;
}
