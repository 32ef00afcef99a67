#include "cli/input/file.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "cli/progress.h"

ssize_t read_file(void *file, char *bytes, size_t count) {
    const InputFile *const self = file;
    struct pollfd waiting = {self->descriptor, POLLIN, 0};
    if (self->flushes && poll(&waiting, 1, 0) <= 0) {
        output_flush();
        progress_pause();
    }
    ssize_t result;
    while ((result = read(self->descriptor, bytes, count)) < 0 && errno == EAGAIN)
        poll(&waiting, 1, -1);
    return result;
}

void fail_in_file(const InputFile *file, const Fault *fault) {
    if (!fault->place.line)
        fail(fault->exit, "can't read %s: %s", file->name, fault->cause);
    fail(fault->exit, "%s:%lu:%lu: %s%s", file->name, fault->place.line, fault->place.column,
         fault->exit == EXIT_UNDECIDED ? "undecided: " : "", fault->cause);
}
