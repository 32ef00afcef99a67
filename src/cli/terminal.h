/* What only a terminal is sent: escape sequences, and a status line on standard error. */
#pragma once

#include <stdbool.h>

/* Whether the descriptor is a terminal that understands escape sequences. */
bool takes_escapes(int descriptor);

void show_status_line(const char *text);

/* Safe in a signal handler. */
void clear_status_line(void);
