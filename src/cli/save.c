#include "cli/save.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/errors.h"
#include "cli/system.h"

enum {
    MOST_LINKS = 40, /* as many as the kernel follows */
    NOT_REPLACEABLE = -1,
};

/* Changes the last part of a path. */
static const char *set_file_name(Buffer *path, const char *name) {
    while (path->length && path->bytes[path->length - 1] != '/')
        path->length--;
    put(path, name);
    return buffer_text(path);
}

/* Whether it is on the file system of /dev/fd, to which /dev/stdout leads. */
static bool stands_for_descriptor(const char *path) {
    BUFFER(directory);
    put(&directory, path);
    struct stat own;
    struct stat descriptors;
    return stat(set_file_name(&directory, "."), &own) == 0 && stat("/dev/fd", &descriptors) == 0 &&
           own.st_dev == descriptors.st_dev;
}

/* Follows symbolic links to a name, which needn't exist. False if they lead to an open descriptor instead. */
static bool follow_links(Buffer *path) {
    for (int links = 0; links < MOST_LINKS; links++) {
        char destination[PATH_MAX] = "";
        if (stands_for_descriptor(buffer_text(path)))
            return false;
        if (readlink(buffer_text(path), destination, sizeof destination - 1) <= 0)
            break;
        if (destination[0] == '/')
            path->length = 0;
        set_file_name(path, destination);
    }
    return true;
}

/* Closes the file. Gives the first error, or 0. */
static int close_after(int file, bool succeeded) {
    const int error = succeeded ? 0 : errno;
    return close(file) != 0 && !error ? errno : error;
}

static int write_in_place(const char *path, const Buffer *text) {
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, DEFFILEMODE);
    return file < 0 ? errno : close_after(file, write_all(file, text->bytes, text->length));
}

/* What a file would be like if open() made it. An owner of -1 leaves the owner alone. */
static struct stat new_file_status(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return (struct stat){
        .st_mode = S_IFREG | (DEFFILEMODE & ~mask), .st_nlink = 1, .st_uid = (uid_t)-1, .st_gid = (gid_t)-1};
}

/* Gives 0, an error, or NOT_REPLACEABLE. The text is written even where the temporary can't take the old
 * file's place, since that finds a lack of room while the old file is still whole. */
static int replace(const char *target, const struct stat *old, char *temporary, const Buffer *text) {
    const int file = mkstemp(temporary);
    if (file < 0)
        return errno == EACCES || errno == EPERM || errno == EROFS ? NOT_REPLACEABLE : errno;
    const bool is_alike = old->st_nlink == 1 && fchown(file, old->st_uid, old->st_gid) == 0 &&
                          fchmod(file, old->st_mode & ALLPERMS) == 0;
    const int error = close_after(file, write_all(file, text->bytes, text->length) && fsync(file) == 0);
    if (!error && is_alike && rename(temporary, target) == 0)
        return 0;
    unlink(temporary);
    return error ? error : NOT_REPLACEABLE;
}

static int write_by_renaming(const char *path, const Buffer *text) {
    BUFFER(target);
    BUFFER(temporary);
    put(&target, path);
    const bool has_name = follow_links(&target);
    put(&temporary, buffer_text(&target));
    set_file_name(&temporary, ".takeaway-XXXXXX");
    struct stat old;
    if (lstat(target.bytes, &old) != 0)
        old = new_file_status();
    const sigset_t mask = block_interrupts(); /* one would leave the temporary behind */
    const int error = has_name && S_ISREG(old.st_mode) ? replace(target.bytes, &old, temporary.bytes, text)
                                                       : NOT_REPLACEABLE;
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return error;
}

void save_file(const char *path, const Buffer *text) {
    /* A rename asks only the directory, and would get round a file that is read-only. */
    const bool is_allowed = faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0 || errno == ENOENT;
    int error = is_allowed ? write_by_renaming(path, text) : NOT_REPLACEABLE;
    if (error == NOT_REPLACEABLE)
        error = write_in_place(path, text);
    if (error)
        fail(EXIT_SYSTEM, "can't write %s: %s", path, strerror(error));
}
