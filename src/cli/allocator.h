/* GMP's allocator, which the command's own buffers use too. A failure ends the command, on any thread. */
#pragma once

/* On the main thread. */
void install_allocator(void);
