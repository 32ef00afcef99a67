/* What the command needs of the system: signals, threads, a clock and write(2). */
#pragma once

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

/* An interrupt is SIGINT or SIGTERM. The first calls `on_interrupt`, which must end in die_of(), at once or
 * soon. */
void install_signal_handlers(void (*on_interrupt)(int signal_number));

/* Blocks interrupts in this thread and in those that it starts. Gives the mask to restore. */
sigset_t block_interrupts(void);

/* Ends the command as if the signal had no handler. */
void die_of(int signal_number);

/* The deepest rule needs 640 KiB, and several times that under a sanitizer. */
enum { STACK_BYTES = 4 << 20 };

/* False if the system refuses. The thread blocks interrupts, which the main thread handles, and nothing else:
 * with SIGTTIN blocked, reading the terminal from the background would fail, where it should stop the command
 * until `fg`. */
bool try_thread(void *(*run)(void *data), void *data, size_t stack_bytes, pthread_t *thread);

/* From an arbitrary start. */
double seconds_now(void);

/* For which the calling thread has run. */
double thread_seconds(void);

/* False, with errno, if a write failed. It allocates nothing, and is safe in a signal handler. */
bool write_all(int file, const char *bytes, size_t count);
