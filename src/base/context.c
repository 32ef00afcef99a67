#include "base/context.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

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

double clock_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void context_init(Context *context) {
    const char *const kernel = getenv("TAKEAWAY_KERNEL");
    *context = (Context){
        .clock = {.timeout = -1,
                  .last_reading = clock_now(),
                  .steps_left = NO_STEP_LIMIT,
                  .total = END_UNCOUNTED},
        .max_memory = (size_t)2 << 30,
        .portable = !runs_tuned_kernels() || (kernel && strcmp(kernel, "portable") == 0),
        .offset = NO_OFFSET,
    };
}

unsigned context_threads(const Context *context) {
    return context->threads ? context->threads : usable_cores();
}

void context_report(Context *context, size_t offset, const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    gmp_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!strstr(message, context->message))
        context->remedy = TAKEAWAY_NO_REMEDY;
    memcpy(context->message, message, strlen(message) + 1);
    context->offset = offset;
}
