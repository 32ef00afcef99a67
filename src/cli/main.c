#include <sys/resource.h>

#include "cli/options.h"
#include "cli/system.h"

typedef struct {
    int count;
    char **words;
    sigset_t signal_mask;
} Invocation;

static _Noreturn void run_command(int count, char **words) {
    output_start();
    const Arguments arguments = parse_arguments(count, words);
    if (!has(&arguments, OPTION_HELP) && !has(&arguments, OPTION_VERSION))
        finish(commands[arguments.command].run(&arguments));
    if (has(&arguments, OPTION_HELP))
        print_help(arguments.command);
    else
        output_print("takeaway %s\n", takeaway_version());
    finish(EXIT_ANSWERED);
}

static void *run_on_thread(void *data) {
    const Invocation *const invocation = data;
    pthread_sigmask(SIG_SETMASK, &invocation->signal_mask, NULL);
    run_command(invocation->count, invocation->words);
}

int main(int count, char **words) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= STACK_BYTES)
        run_command(count, words);
    Invocation invocation = {count, words, block_interrupts()};
    pthread_t thread;
    if (!try_thread(run_on_thread, &invocation, STACK_BYTES, &thread))
        fail(EXIT_SYSTEM,
             "the stack is too small, and no thread can be started; raise it with 'ulimit -s %d'",
             STACK_BYTES >> 10);
    return pthread_join(thread, NULL);
}
