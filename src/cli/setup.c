#include "cli/setup.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "base/cores.h"
#include "cli/progress.h"

enum { MOST_THREADS = 1024 };

takeaway_context *plain_context(void) {
    takeaway_context *const context = takeaway_context_new();
    if (!context)
        fail(EXIT_SYSTEM, "out of memory");
    return context;
}

/* A decimal that isn't negative; `rest` is what follows it. */
static bool read_decimal(const char *text, double *number, char **rest) {
    *number = strtod(text, rest);
    return *rest != text && (isdigit((unsigned char)*text) || *text == '.') && !strpbrk(text, "xX") &&
           isfinite(*number);
}

double time_limit(const Arguments *arguments) {
    const char *const text = arguments->values[OPTION_TIMEOUT];
    if (!text)
        return -1;
    double seconds;
    char *rest;
    if (!read_decimal(text, &seconds, &rest) || (*rest && strcmp(rest, "s") != 0))
        fail_in_argument("--timeout", text, 0,
                         "expected a number of seconds, such as 2.5, or 0 for no limit");
    return seconds;
}

size_t memory_limit(const Arguments *arguments) {
    static const char prefixes[] = "KMGT";
    const char *const text = has(arguments, OPTION_MAX_MEMORY) ? arguments->values[OPTION_MAX_MEMORY] : "2G";
    double bytes;
    char *rest;
    const bool is_number = read_decimal(text, &bytes, &rest);
    const char *const prefix = *rest ? strchr(prefixes, toupper((unsigned char)*rest)) : NULL;
    if (prefix) {
        bytes = ldexp(bytes, 10 * (int)(prefix - prefixes + 1));
        rest += 1 + (strcasecmp(rest + 1, "iB") == 0);
    }
    if (!is_number || (*rest && strcasecmp(rest, "B") != 0) || bytes < 1)
        fail_in_argument("--max-memory", text, 0, "expected a size, such as 512M or 8G");
    return (size_t)fmin(bytes, 0x1p62);
}

unsigned thread_count(const Arguments *arguments) {
    return (unsigned)read_count(arguments, OPTION_THREADS, MOST_THREADS, usable_cores());
}

takeaway_context *open_context(const Arguments *arguments) {
    takeaway_context *const context = plain_context();
    takeaway_set_timeout(context, time_limit(arguments));
    takeaway_set_max_memory(context, memory_limit(arguments));
    takeaway_set_threads(context, thread_count(arguments));
    takeaway_set_progress(context, progress_report, NULL);
    return context;
}

takeaway_game *open_game(takeaway_context *context, const Arguments *arguments) {
    takeaway_game *game;
    check(takeaway_game_new(context, arguments->operands[0], convention_of(arguments), &game), context,
          "RULE", arguments->operands[0]);
    return game;
}

void evaluate_natural(takeaway_context *context, const char *name, const char *text, mpz_ptr number) {
    check(takeaway_evaluate(context, text, number), context, name, text);
    if (mpz_sgn(number) < 0)
        fail_in_argument(name, text, 0, "this number can't be negative");
}

mpz_srcptr read_option(const Arguments *arguments, OptionId option, mpz_ptr number) {
    if (!has(arguments, option))
        return NULL;
    takeaway_context *const context = plain_context();
    evaluate_natural(context, options[option].name, arguments->values[option], number);
    takeaway_context_free(context);
    return number;
}

uint64_t read_count(const Arguments *arguments, OptionId option, uint64_t most, uint64_t otherwise) {
    const char *const text = arguments->values[option];
    if (!text || (!*text && options[option].value[0] == '['))
        return otherwise;
    BIG_NUMBER(number);
    read_option(arguments, option, number);
    if (mpz_sgn(number) == 0 || mpz_cmp_ui(number, most) > 0)
        fail(EXIT_BAD_INPUT, "%s must be from 1 to %lu", options[option].name, most);
    return mpz_get_ui(number);
}

InputFile open_input(const Arguments *arguments) {
    const char *const name = arguments->values[OPTION_INPUT];
    if (!name || strcmp(name, "-") == 0)
        return input_file(STDIN_FILENO, "<stdin>");
    const int descriptor = open(name, O_RDONLY);
    if (descriptor < 0)
        fail(EXIT_SYSTEM, "can't read %s: %s", name, strerror(errno));
    return input_file(descriptor, name);
}

size_t piles_to_prove(const Arguments *arguments) {
    return read_count(arguments, OPTION_PILES, 1000000, 0);
}
