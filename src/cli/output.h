/* Standard output, in whole answers, and the ways in which the command ends. For the main thread alone. */
#pragma once

#include "cli/errors.h"
#include "cli/queue.h"

/* Installs the handlers for Ctrl-C and for a failed allocation. */
void output_start(void);
