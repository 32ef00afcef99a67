#include <stdlib.h>

#include "parse/expression_parser.h"
#include "query/game.h"

const char *takeaway_version(void) {
    return TAKEAWAY_VERSION_TEXT;
}

takeaway_context *takeaway_context_new(void) {
    takeaway_context *const context = calloc(1, sizeof *context);
    if (context) {
        context_init(&context->base);
        context->version = 1;
    }
    return context;
}

void takeaway_context_free(takeaway_context *context) {
    if (!context)
        return;
    parameters_free(&context->base, &context->parameters);
    free(context->base.proved_families);
    free(context);
}

void takeaway_set_timeout(takeaway_context *context, double seconds) {
    context->base.clock.timeout = seconds;
    budget_restart(&context->base);
}

void takeaway_set_max_memory(takeaway_context *context, size_t bytes) {
    context->base.max_memory = bytes;
    context->base.lacked_memory = false;
}

bool takeaway_lacked_memory(const takeaway_context *context) {
    return context->base.lacked_memory;
}

void takeaway_set_threads(takeaway_context *context, unsigned threads) {
    context->base.threads = threads;
}

void takeaway_set_progress(takeaway_context *context, takeaway_progress *callback, void *data) {
    context->base.clock.progress = callback;
    context->base.clock.progress_data = data;
}

const char *takeaway_error(const takeaway_context *context, size_t *offset) {
    if (offset)
        *offset = context->base.offset;
    return context->base.message;
}

takeaway_remedy takeaway_error_remedy(const takeaway_context *context) {
    return context->base.remedy;
}

takeaway_status takeaway_bind(takeaway_context *context, const char *name, mpz_srcptr value) {
    size_t index;
    TRY(parameters_declare(&context->base, &context->parameters, name, false, &index));
    Integers *const bound = &context->parameters.values[index];
    TRY(integer_keep(&context->base, bound->items[0], value, &bound->charged));
    context->version++;
    return OK;
}

takeaway_status takeaway_bind_list(takeaway_context *context, const char *name, const mpz_srcptr *values,
                                   size_t count) {
    if (count > MAX_RULE_ITEMS)
        return BAD_INPUT(&context->base, "a rule has at most 10^6 items");
    size_t index;
    TRY(parameters_declare(&context->base, &context->parameters, name, true, &index));
    Integers list = {0};
    Status status = OK;
    for (size_t i = 0; status == OK && i < count; i++)
        status = integers_push(&context->base, &list, values[i]);
    integers_free(&context->base, status == OK ? &context->parameters.values[index] : &list);
    if (status == OK)
        context->parameters.values[index] = list;
    context->version++;
    return status;
}

takeaway_status takeaway_evaluate(takeaway_context *context, const char *expression, mpz_ptr value) {
    budget_resume(&context->base);
    return parse_constant(&context->base, &context->parameters, expression, value);
}
