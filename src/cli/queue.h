/* The queue for standard output, which keeps lines whole through an interrupt. For the main thread alone. */
#pragma once

#include "front/output/buffer.h"

/* Queues the buffer's text, which an interruption won't cut short, and empties the buffer. */
void output_send(Buffer *buffer);
void output_flush(void);

/* Flushes, and ends an unfinished line. It allocates nothing. */
void output_end(void);

/* Shows a line on standard error until the next output or message. */
void output_show_status(const char *text);

/* For a signal handler: the command dies of the signal as soon as the output stands at the end of a line. */
void output_interrupt(int signal_number);
