/* write(2), carried on until it is done. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <unistd.h>

/* False, with errno, if a write failed. It allocates nothing, and is safe in a signal handler. */
static inline bool write_all(int file, const char *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        const ssize_t written = write(file, bytes + done, count - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}
