#include "support/harness.h"

#include "base/bits.h"

size_t skip_count;
const char *last_skip;

bool skip(const char *why) {
    skip_count++;
    last_skip = why;
    return false;
}

CheckCount check_counts[64];

bool counted(const char *check, bool is_made) {
    CheckCount *count = check_counts;
    while (count->check && strcmp(count->check, check) != 0)
        count++;
    REQUIRE(count + 1 < check_counts + COUNT_OF(check_counts), "there are too many checks to count");
    *count = (CheckCount){check, count->tried + 1, count->made + is_made};
    return is_made;
}

uint32_t draw(Input *input, uint32_t least, uint32_t most) {
    uint64_t number = 0;
    for (uint64_t span = most - least; span && input->size; span /= 256, input->size--)
        number = number * 256 + *input->bytes++;
    return least + (uint32_t)(number % ((uint64_t)most - least + 1));
}

uint32_t draw_size(Input *input, uint32_t most) {
    return draw(input, 1, (uint32_t)min_word(most, (uint64_t)2 << draw(input, 0, highest_bit(most))));
}

void draw_integer(Input *input, mpz_ptr number) {
    static const uint32_t bits[] = {30, 32, 62, 63, 64, 65, 128, 500};
    static const uint32_t digits[] = {9, 17, 18, 18, 19, 20, 38, 150};
    const uint32_t shape = draw(input, 0, 5);
    mpz_set_ui(number, draw_size(input, shape ? 9000 : 12));
    if (shape == 2 || shape == 3) {
        mpz_ui_pow_ui(number, shape == 2 ? 2 : 10, shape == 2 ? PICK(input, bits) : PICK(input, digits));
        mpz_mul_ui(number, number, draw_size(input, shape == 2 ? 2 : 9));
        mpz_add_ui(number, number, draw(input, 0, 4));
        mpz_sub_ui(number, number, 2);
    } else if (shape > 3) {
        mpz_pow_ui(number, number, draw_size(input, 20));
    }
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

/* The rule is taken as it is written: a drawn item that is no move tests the solver, though users can't give
 * it. */
Subject subject_open(Input *input, const char *rule, bool misere) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_set_timeout(context, 0); /* so that a slow machine runs the same checks */
    return subject_open_in(context, input, rule, misere);
}

Subject subject_open_in(takeaway_context *owner, Input *input, const char *rule, bool misere) {
    Subject subject = {.text = rule, .owner = owner};
    subject.context = &subject.owner->base;
    subject.context->portable = chance(input, 3) || subject.context->portable;
    REQUIRE(game_open(subject.owner, rule, misere ? CONVENTION_MISERE : CONVENTION_NORMAL, &subject.game) ==
                OK,
            "%s: %s", rule, subject.context->message);
    Instance *instance;
    REQUIRE_OK(subject.context, game_enter(subject.game, &instance));
    subject.rule = &instance->solver.rule;
    subject.definition = resize(NULL, 0, sizeof *subject.definition);
    *subject.definition = reference_for(subject.context, subject.rule, CONVENTION_NORMAL);
    return subject;
}

void subject_close(Subject *subject) {
    reference_free(subject->definition);
    free(subject->definition);
    takeaway_game_free(subject->game);
    parameters_free(subject->context, &subject->owner->parameters);
    REQUIRE(subject->context->memory == 0, "%s: %zu bytes are still charged", subject->text,
            subject->context->memory);
    takeaway_context_free(subject->owner);
}
