#include "cli/input/file.h"

#include <errno.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/errors.h"
#include "cli/progress.h"

static uint64_t file_size(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0;
}

InputFile input_file(int descriptor, const char *name) {
    return (InputFile){descriptor, name, .size = file_size(descriptor)};
}

ssize_t read_file(void *file, char *bytes, size_t count) {
    InputFile *const self = file;
    struct pollfd waiting = {self->descriptor, POLLIN, 0};
    if (self->flushes && poll(&waiting, 1, 0) <= 0) {
        output_flush();
        progress_pause();
    }
    ssize_t result;
    while ((result = read(self->descriptor, bytes, count)) < 0 && errno == EAGAIN)
        poll(&waiting, 1, -1);
    self->has_shrunk = result == 0 && self->size && file_size(self->descriptor) < self->size;
    if (self->has_shrunk)
        errno = EIO;
    return self->has_shrunk ? -1 : result;
}

void fail_in_file(const InputFile *file, const Fault *fault) {
    if (!fault->place.line)
        fail(fault->exit, "can't read %s: %s", file->name,
             file->has_shrunk ? "it shrank while it was being read" : fault->cause);
    fail(fault->exit, "%s:%lu:%lu: %s%s%s", file->name, fault->place.line, fault->place.column,
         cause_prefix(fault->exit), fault->cause, way_out(fault->remedy));
}
