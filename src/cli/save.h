/* Writing a file by name, so that a failure leaves the old one as it was. */
#pragma once

#include "front/output/buffer.h"

/* Writes a temporary beside the file and renames it. What can't be replaced in that way is written in place:
 * a device, a pipe, an open descriptor such as /dev/stdout, or a file whose directory, owner or hard links
 * forbid it. Fails the command if the write fails. */
void save_file(const char *path, const Buffer *text);
