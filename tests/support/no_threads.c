/* Preloaded into the command: a system that starts no threads. */
#include <errno.h>

int refuse_thread(void) __asm__("pthread_create");

int refuse_thread(void) {
    return EAGAIN;
}
