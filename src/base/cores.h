/* How many cores there are to use. It stands alone, so that the command shares it. */
#pragma once

#include <sched.h>
#include <unistd.h>

/* Those that this process is allowed, where the system tells; and else those that are online. */
static inline unsigned usable_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return cores > 1 ? (unsigned)cores : 1;
}
