/* Where a computation says why it failed. */
#include <string.h>

#include "base/context.h"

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
