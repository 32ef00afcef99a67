#include "cli/progress.h"

#include <unistd.h>

#include "cli/output.h"
#include "cli/system.h"

/* The first report comes this long after the work began. */
static const double first_report = 0.2;

static double work_began, phase_began;
static uint64_t phase_done, phase_total, last_done;

static void put_quantity(Buffer *line, double quantity) {
    static const char *const prefixes[] = {"", "k", "M", "G", "T", "P", "E"};
    size_t prefix = 0;
    for (; quantity >= 999.5 && prefix + 1 < sizeof prefixes / sizeof *prefixes; prefix++)
        quantity /= 1000;
    put_format(line, "%.3g%s", quantity, prefixes[prefix]);
}

static void put_duration(Buffer *line, double seconds) {
    if (seconds < 100)
        put_format(line, "%.0f s", seconds);
    else
        put_format(line, seconds < 6000 ? "%.0f min" : "%.3g h", seconds / (seconds < 6000 ? 60 : 3600));
}

bool progress_report(void *unit, uint64_t done, uint64_t total) {
    output_flush();
    const double time = seconds_now();
    if (work_began <= 0 || total != phase_total || done < last_done) {
        phase_began = time;
        phase_done = done;
        phase_total = total;
    }
    last_done = done;
    work_began = work_began > 0 ? work_began : time - first_report;
    if (time - work_began < 1 || !takes_escapes(STDERR_FILENO))
        return true;
    BUFFER(line);
    put(&line, "working for ");
    put_duration(&line, time - work_began);
    if (done) {
        put(&line, ": ");
        put_quantity(&line, (double)done);
        put_format(&line, " %s", unit ? (const char *)unit : "piles");
    }
    if (done > phase_done) {
        const double rate = (double)(done - phase_done) / (time - phase_began);
        put(&line, ", ");
        put_quantity(&line, rate);
        put(&line, " a second");
        if (total > done) {
            put(&line, ", about ");
            put_duration(&line, (double)(total - done) / rate);
            put(&line, " left");
        }
    }
    show_status_line(buffer_text(&line));
    return true;
}

void progress_pause(void) {
    work_began = 0;
}
