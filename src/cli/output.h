/* Standard output, in whole answers even through an interrupt, and the status line on standard error. For the
 * main thread alone. */
#pragma once

#include "front/output/buffer.h"

/* Installs the handler for Ctrl-C, and an allocator for GMP and for buffers that ends the command if it
 * fails.
 */
void output_start(void);

/* Queues the buffer's text, which an interruption won't cut short, and empties the buffer. */
void output_send(Buffer *buffer);
void output_print(const char *format, ...); /* the same, in gmp_printf's format */
void output_flush(void);

/* Flushes, and ends an unfinished line. It allocates nothing. */
void output_end(void);

/* Whether the descriptor is a terminal that understands escape sequences. */
bool takes_escapes(int descriptor);

/* The status line lasts until the next output or message. Clearing it is safe in a signal handler. */
void show_status_line(const char *text);
void clear_status_line(void);
