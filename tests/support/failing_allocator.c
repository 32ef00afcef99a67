/* Preloaded into the command: fails the allocation whose number is FAIL_ALLOCATION, and then makes the file
 * FAILED. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* glibc's own allocator, under names that aren't replaced. */
void *system_malloc(size_t size) __asm__("__libc_malloc");
void *system_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *system_realloc(void *block, size_t size) __asm__("__libc_realloc");

static bool fails(void) {
    static atomic_long count;
    const char *const chosen = getenv("FAIL_ALLOCATION");
    const char *const marker = getenv("FAILED");
    if (!chosen || !marker || ++count != strtol(chosen, NULL, 10))
        return false;
    close(creat(marker, 0600));
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's names are reserved. */
void *malloc(size_t size) {
    return fails() ? NULL : system_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return fails() ? NULL : system_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    return fails() ? NULL : system_realloc(block, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
