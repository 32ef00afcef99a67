#include "base/context.h"

#include <stdlib.h>
#include <string.h>

#include "base/budget.h"
#include "base/cores.h"

static bool runs_tuned_kernels(void) {
#if defined(__x86_64__)
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#elif defined(__aarch64__)
    return true; /* they all have NEON */
#else
    return false;
#endif
}

void context_init(Context *context) {
    const char *const kernel = getenv("TAKEAWAY_KERNEL");
    *context = (Context){
        .max_memory = (size_t)2 << 30,
        .portable = !runs_tuned_kernels() || (kernel && strcmp(kernel, "portable") == 0),
        .offset = NO_OFFSET,
    };
    budget_init(&context->clock);
}

unsigned context_threads(const Context *context) {
    return context->threads ? context->threads : usable_cores();
}
