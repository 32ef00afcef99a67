#include "support/harness.h"

uint32_t draw(Input *input, uint32_t least, uint32_t most) {
    uint64_t number = 0;
    for (uint64_t span = most - least; span && input->size; span /= 256, input->size--)
        number = number * 256 + *input->bytes++;
    return least + (uint32_t)(number % ((uint64_t)most - least + 1));
}

const char *draw_text(Input *input, Buffer *text) {
    put_bytes(text, (const char *)input->bytes, input->size);
    input->size = 0;
    return buffer_text(text);
}

/* One power or factorial of short numerals is small; anything more might not be. */
bool could_be_huge(const char *text, size_t length) {
    size_t powers = 0;
    size_t digits = 0;
    bool has_large_operand = false;
    for (size_t i = 0; i < length; i++) {
        const int next = i + 1 < length ? text[i + 1] : 0;
        powers += (text[i] == '^' && next != 'k') || (text[i] == '*' && next == '*') ||
                  (text[i] == '!' && next != '=') || ((text[i] | 0x20) == 'e' && digits);
        digits = text[i] >= '0' && text[i] <= '9' ? digits + 1 : 0;
        has_large_operand =
            has_large_operand || digits > 3 || (text[i] && strchr("(_'\\", text[i])) || text[i] & 0x80;
    }
    return powers > 1 || (powers && has_large_operand);
}

void violated(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char message[4096];
    gmp_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "%s:%d: %s\n", file, line, message);
    abort();
}

Subject subject_open(Input *input, const char *rule, bool misere) {
    Subject subject = {.text = rule, .owner = takeaway_context_new()};
    subject.context = &subject.owner->base;
    subject.context->portable = chance(input, 3) || subject.context->portable;
    REQUIRE(takeaway_game_new(subject.owner, rule, misere ? TAKEAWAY_MISERE : TAKEAWAY_NORMAL,
                              &subject.game) == OK,
            "%s: %s", rule, subject.context->message);
    subject.rule = &subject.game->instances[0]->solver.rule;
    return subject;
}

void subject_close(Subject *subject) {
    takeaway_game_free(subject->game);
    REQUIRE(subject->context->memory == 0, "%s: %zu bytes are still charged", subject->text,
            subject->context->memory);
    takeaway_context_free(subject->owner);
}
