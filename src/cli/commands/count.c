#include "cli/ranges.h"
#include "front/output/json.h"

typedef struct {
    const Arguments *arguments;
    Template format; /* it may be absent */
    uint64_t cases;
    Buffer obstacle; /* why it couldn't be written */
} CountCommand;

/* What the placeholders of --format are filled from. */
typedef struct {
    mpz_srcptr losing, winning;
    uint64_t case_number;
    const NamedValues *values;
} CountSlots;

static const char *put_count_slot(void *data, Slot slot, Buffer *buffer) {
    const CountSlots *const slots = data;
    if (slot.kind == SLOT_CASE)
        put_word(buffer, slots->case_number);
    else
        put_integer(buffer, slot.kind == SLOT_LOSING    ? slots->losing
                            : slot.kind == SLOT_WINNING ? slots->winning
                                                        : named_value(slots->values, slot.name));
    return NULL;
}

/* Each text is checked by itself first, so that an error has its place. */
static takeaway_status count_box(const Arguments *arguments, const RangeQuestion *question, mpz_ptr losing,
                                 mpz_ptr winning) {
    const char *const where = arguments->values[OPTION_WHERE];
    const char *const total = arguments->values[OPTION_TOTAL];
    if (where)
        check(takeaway_count_box(question->game, &question->box, where, NULL, NULL, NULL), question->context,
              "--where", where);
    if (total)
        check(takeaway_count_box(question->game, &question->box, NULL, total, NULL, NULL), question->context,
              "--total", total);
    return takeaway_count_box(question->game, &question->box, where, total, losing, winning);
}

static takeaway_status count_range(void *data, RangeQuestion *question) {
    CountCommand *const command = data;
    const Arguments *const arguments = command->arguments;
    const Template *const format = &command->format;
    const takeaway_box *const box = &question->box;
    const bool shows_losing =
        format->count ? format->slots >> SLOT_LOSING & 1 : !has(arguments, OPTION_WINNING);
    const bool shows_winning =
        format->count ? format->slots >> SLOT_WINNING & 1 : !has(arguments, OPTION_LOSING);
    BIG_NUMBER(losing);
    BIG_NUMBER(winning);
    BUFFER(text);
    if (has(arguments, OPTION_UNORDERED) && box->piles == 1 && !has(arguments, OPTION_PILES))
        fail(EXIT_BAD_INPUT, "--unordered needs --piles");
    if (!question->is_empty)
        CHECK(has(arguments, OPTION_UNORDERED)
                  ? takeaway_count_positions(question->game, *box->first, *box->last, box->piles, true,
                                             losing, winning)
                  : count_box(arguments, question, shows_losing ? losing : NULL,
                              shows_winning ? winning : NULL));
    if (format->count) {
        CountSlots slots = {losing, winning, ++command->cases, &question->values};
        const char *const cause = template_write(format, put_count_slot, &slots, &text);
        if (cause) {
            put_format(&command->obstacle, "in a placeholder, %s", cause);
            question->cause = buffer_text(&command->obstacle);
            return status_for_cause(cause);
        }
        put_char(&text, '\n');
    } else if (has(arguments, OPTION_JSON)) {
        Json json = json_start(&text);
        if (shows_losing)
            json_integer(&json, "losing", losing);
        if (shows_winning)
            json_integer(&json, "winning", winning);
        json_end_line(&json);
    } else if (shows_losing && shows_winning) {
        put_format(&text, "%Zd losing, %Zd winning\n", losing, winning);
    } else {
        put_format(&text, "%Zd\n", shows_losing ? losing : winning);
    }
    output_send(&text);
    return TAKEAWAY_OK;
}

Exit run_count(const Arguments *arguments) {
    if (has(arguments, OPTION_UNORDERED) && arguments->operand_count > 2)
        fail(EXIT_BAD_INPUT, "--unordered needs one RANGE for all the piles");
    CountCommand command = {.arguments = arguments};
    read_template(arguments, OPTION_FORMAT, NULL, SLOTS_OF_COUNT, &command.format);
    answer_ranges(arguments, (const Template *const[]){&command.format, NULL}, count_range, &command);
    template_free(&command.format);
    return EXIT_ANSWERED;
}
