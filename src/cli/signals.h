/* What signals do to the command. An interrupt is SIGINT or SIGTERM. */
#pragma once

#include <signal.h>

/* The first interrupt calls `on_interrupt`, which must end in die_of(), at once or soon. */
void install_signal_handlers(void (*on_interrupt)(int signal_number));

/* Blocks interrupts in this thread and in those that it starts. Gives the mask to restore. */
sigset_t block_interrupts(void);

/* Ends the command as if the signal had no handler. */
void die_of(int signal_number);
