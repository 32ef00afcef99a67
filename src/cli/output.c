#include "cli/output.h"

#include "cli/allocator.h"
#include "cli/signals.h"

void output_start(void) {
    install_allocator();
    install_signal_handlers(output_interrupt);
}
