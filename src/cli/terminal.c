#include "cli/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/write_all.h"

#define ERASE_TO_LINE_END "\033[K"

static volatile sig_atomic_t status_is_shown;

bool takes_escapes(int descriptor) {
    const char *const kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

void show_status_line(const char *text) {
    status_is_shown = 1;
    (void)fprintf(stderr, "\r%s" ERASE_TO_LINE_END, text);
}

void clear_status_line(void) {
    static const char erase[] = "\r" ERASE_TO_LINE_END;
    if (status_is_shown)
        write_all(STDERR_FILENO, erase, sizeof erase - 1);
    status_is_shown = 0;
}
