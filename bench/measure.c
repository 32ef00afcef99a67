/* measure RUNS INPUT COMMAND...: prints the best time in seconds and the peak memory in MiB. Output is
 * discarded. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

int main(int count, char **words) {
    double best = 1e9;
    struct rusage usage = {0};
    for (int run = 0; count > 3 && run < atoi(words[1]); run++) {
        const double start = now();
        const pid_t child = fork();
        if (child == 0) {
            if (freopen(words[2], "r", stdin) && freopen("/dev/null", "w", stdout))
                execvp(words[3], words + 3);
            _exit(127);
        }
        int status;
        /* Exit 1 is a refutation, which is an answer. */
        if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
            return 1;
        const double elapsed = now() - start;
        best = elapsed < best ? elapsed : best;
    }
    printf("%.4f %.1f\n", best, (double)usage.ru_maxrss / 1024);
    return 0;
}
