#include "base/context.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/budget.h"

static bool has_avx2(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void context_init(Context *context) {
    const char *const kernel = getenv("TAKEAWAY_KERNEL");
    *context = (Context){
        .max_memory = (size_t)2 << 30,
        .portable = !has_avx2() || (kernel && strcmp(kernel, "portable") == 0),
        .offset = NO_OFFSET,
    };
    budget_init(&context->clock);
}

unsigned context_threads(const Context *context) {
    if (context->threads)
        return context->threads;
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (unsigned)cores : 1;
}
