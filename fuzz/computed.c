/* Computed fields, and placeholders that read the pile and a parameter, against the harness's own arithmetic.
 */
#include "front/output/answer.h"
#include "support/terms.h"
#include "support/transcript.h"

/* A term's "value" stands for the parameter. */
static void put_formula(Buffer *text, const Term *term, const char *parameter) {
    BUFFER(written);
    put_term(&written, term);
    for (const char *at = buffer_text(&written); *at;) {
        const bool is_parameter = strncmp(at, "value", strlen("value")) == 0;
        put_bytes(text, is_parameter ? parameter : at, is_parameter ? strlen(parameter) : 1);
        at += is_parameter ? strlen("value") : 1;
    }
}

static void draw_operand(Input *input, mpz_ptr number) {
    mpz_set_ui(number, draw(input, 0, 9));
    if (chance(input, 2))
        draw_integer(input, number);
}

/* Each reads the pile and a parameter, and adds so many piles with the formula's value. */
static const struct {
    const char *before, *after;
    unsigned copies;
} layouts[] = {{"n %s n=", "", 1},        {"n,%s,n = ", ",c=1", 1}, {"n %s a=", " b=2*a n=b / 2", 1},
               {"c=3 n %s n=", "[c]", 3}, {"n %s n[2] =", "", 2},   {"n %s a=", " (b=a)[2] n=a", 1}};

static void hold_fields(Input *input, const Term *term, const char *parameter) {
    const uint32_t choice = draw(input, 0, COUNT_OF(layouts) - 1);
    BUFFER(layout);
    BUFFER(saved);
    BUFFER(expected);
    BUFFER(read);
    INTEGER(pile);
    INTEGER(value);
    INTEGER(result);
    put_format(&layout, layouts[choice].before, parameter);
    put_formula(&layout, term, parameter);
    put(&layout, layouts[choice].after);
    const Reading reading = {buffer_text(&layout), COMMAS_PILES, .until_zero = chance(input, 2),
                             .block = draw(input, 1, 99)};
    bool is_at_fault = false;
    for (uint32_t line = 1; line <= 3 && !is_at_fault; line++) {
        draw_operand(input, pile);
        draw_operand(input, value);
        mpz_add_ui(value, value, !mpz_sgn(pile));
        put_format(&saved, "%Zd%s%Zd\n", pile, chance(input, 2) ? " " : ",", value);
        is_at_fault = !term_value(term, pile, value, result) || mpz_sgn(result) < 0;
        if (is_at_fault) {
            put_format(&expected, "%u:1: in ", line);
            break;
        }
        put_integer(&expected, pile);
        for (unsigned i = 0; i < layouts[choice].copies; i++)
            put_format(&expected, " %Zd", result);
        put(&expected, "\n");
    }
    put(&saved, reading.until_zero ? "0 0\n1 1" : "");
    transcribe(&reading, saved.bytes, saved.length, &read);
    REQUIRE(strncmp(buffer_text(&read), buffer_text(&expected), is_at_fault ? expected.length : SIZE_MAX) ==
                0,
            "'%s' of:\n%s\nshould be:\n%s\nnot:\n%s", layout.bytes, buffer_text(&saved), expected.bytes,
            read.bytes);
}

static void hold_placeholders(Input *input, const Term *term, const char *parameter) {
    Subject subject = subject_open(input, "1..3", false);
    NamedValues values = {.given = {1, 1, .names = {parameter}}};
    AnswerStyle style = {.values = &values, .context = subject.owner};
    takeaway_position *position;
    BUFFER(text);
    BUFFER(written);
    BUFFER(expected);
    INTEGER(pile);
    INTEGER(result);
    put_format(&text, "{n} {%s} {0*n+(", parameter);
    put_formula(&text, term, parameter);
    put(&text, ")}");
    for (size_t i = 0; i < 2; i++)
        REQUIRE(
            !template_parse(i ? &style.win : &style.lose, buffer_text(&text), SLOTS_OF_ANSWER, &(size_t){0}),
            "%s is refused", text.bytes);
    mpz_init(values.given.values[0]);
    draw_operand(input, values.given.values[0]);
    draw_operand(input, pile);
    REQUIRE(answer_needs_whole_piles(&style), "%s needs the pile", text.bytes);
    REQUIRE_OK(subject.context, takeaway_position_new(subject.game, TAKEAWAY_KEEP_WHOLE, &position));
    REQUIRE_OK(subject.context, takeaway_position_add(position, pile));
    const bool has_value = term_value(term, pile, values.given.values[0], result);
    put_format(&expected, "%Zd %Zd %Zd", pile, values.given.values[0], result);
    const Status status = put_answer(&written, &style, position, 1);
    REQUIRE(has_value ? status == OK && strcmp(buffer_text(&written), buffer_text(&expected)) == 0
                      : status == TAKEAWAY_BAD_INPUT,
            "%s should give %s, not %s", text.bytes, buffer_text(&expected), buffer_text(&written));
    mpz_clear(values.given.values[0]);
    takeaway_position_free(position);
    answer_style_free(&style);
    subject_close(&subject);
}

void fuzz_computed(Input *input) {
    static const char *const parameters[] = {"m", "N", "z00", "z01", "x1234567"};
    TermPool pool = {0};
    const Term *const term = draw_number_term(input, &pool, draw(input, 0, 3));
    const char *const parameter = PICK(input, parameters);
    (chance(input, 3) ? hold_placeholders : hold_fields)(input, term, parameter);
    term_pool_free(&pool);
}
