#include "cli/allocator.h"

#include <stdlib.h>

#include "cli/queue.h"
#include "cli/write_all.h"
#include "front/exit.h"

static _Thread_local bool is_main_thread;

static void *checked(void *block) {
    static const char message[] = "takeaway: out of memory\n";
    if (block)
        return block;
    if (is_main_thread)
        output_end();
    write_all(STDERR_FILENO, message, sizeof message - 1);
    _exit(EXIT_SYSTEM);
}

static void *allocate(size_t size) {
    return checked(malloc(size ? size : 1));
}

static void *reallocate(void *block, size_t old_size, size_t new_size) {
    (void)old_size;
    return checked(realloc(block, new_size ? new_size : 1));
}

void install_allocator(void) {
    is_main_thread = true;
    mp_set_memory_functions(allocate, reallocate, NULL);
}
