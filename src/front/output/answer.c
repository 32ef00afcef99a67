#include "front/output/answer.h"

#include "front/exit.h"
#include "front/output/json.h"

/* A list of moves is charged for its memory in steps of this size. */
enum { CHARGING_STEP = 1 << 20 };

void answer_style_free(AnswerStyle *style) {
    template_free(&style->win);
    template_free(&style->lose);
    template_free(&style->move);
    template_free(&style->move_join);
    buffer_free(&style->obstacle);
    for (size_t slot = 0; slot < SLOT_NONE; slot++)
        buffer_free(&style->slots[slot]);
}

bool answer_needs_whole_piles(const AnswerStyle *style) {
    return style->all || style->win.slots & (NEEDS_PILE_SIZE | NEEDS_ALL_MOVES) ||
           (style->win.slots | style->lose.slots) & (1U << SLOT_POSITION | 1U << SLOT_LENGTH);
}

void put_move(Buffer *buffer, const takeaway_move *move, size_t pile_count) {
    put(buffer, "take ");
    put_integer(buffer, takeaway_move_take(move));
    if (pile_count > 1 && takeaway_move_pile(move) == TAKEAWAY_BOTH_PILES) {
        put(buffer, " from both piles");
    } else if (pile_count > 1) {
        put(buffer, " from pile ");
        put_word(buffer, takeaway_move_pile(move) + 1);
    }
    if (mpz_sgn(takeaway_move_split(move))) {
        put(buffer, ", splitting off ");
        put_integer(buffer, takeaway_move_split(move));
    }
}

/* An answer is held until it is whole, so a long list of moves counts against --max-memory. This lowers the
 * library's limit by the list's size, and fails if the library already holds more than that leaves. */
static takeaway_status charge_memory(AnswerStyle *style, size_t bytes) {
    if (bytes < style->charged + CHARGING_STEP)
        return TAKEAWAY_OK;
    style->charged = bytes;
    takeaway_set_max_memory(style->context, bytes < style->max_memory ? style->max_memory - bytes : 0);
    /* The smallest request shows whether the library is within what it has left. */
    BIG_NUMBER(zero);
    const takeaway_status status = takeaway_evaluate(style->context, "0", zero);
    if (status == TAKEAWAY_UNDECIDED && takeaway_error_remedy(style->context) == TAKEAWAY_RAISE_MAX_MEMORY)
        put(&style->obstacle, "the list of moves is too long for --max-memory; try a lower --max-moves");
    return status;
}

static takeaway_status put_winning_moves(Buffer *buffer, AnswerStyle *style, takeaway_position *position) {
    const takeaway_move *move;
    CHECK(takeaway_next_move(position, &move));
    if (!move)
        put(buffer, "no move to make");
    for (uint64_t count = 0; move; count++) {
        if (count)
            put(buffer, "; ");
        if (count == style->max_moves) {
            put(buffer, "and more");
            break;
        }
        put_move(buffer, move, takeaway_position_size(position));
        if (!style->all)
            break;
        CHECK(charge_memory(style, buffer->length));
        CHECK(takeaway_next_move(position, &move));
    }
    return TAKEAWAY_OK;
}

static void put_json_move(Json *json, const char *key, const takeaway_move *move) {
    if (!move) {
        json_string(json, key, NULL);
        return;
    }
    const bool both = takeaway_move_pile(move) == TAKEAWAY_BOTH_PILES;
    json_open(json, key, '{');
    json_open(json, "piles", '[');
    if (both)
        json_small_number(json, NULL, 1);
    json_small_number(json, NULL, both ? 2 : takeaway_move_pile(move) + 1);
    json_close(json, ']');
    json_integer(json, "take", takeaway_move_take(move));
    if (mpz_sgn(takeaway_move_split(move)))
        json_integer(json, "split", takeaway_move_split(move));
    json_close(json, '}');
}

static takeaway_status put_json(Buffer *buffer, AnswerStyle *style, takeaway_position *position,
                                bool first_wins) {
    const takeaway_move *move;
    const char *text;
    CHECK(takeaway_next_move(position, &move));
    Json json = json_start(buffer);
    json_string(&json, "winner", first_wins ? "first" : "second");
    put_json_move(&json, "move", move);
    if (style->all) {
        json_open(&json, "moves", '[');
        for (uint64_t count = 0; move && count < style->max_moves; count++) {
            put_json_move(&json, NULL, move);
            CHECK(charge_memory(style, buffer->length));
            CHECK(takeaway_next_move(position, &move));
        }
        json_close(&json, ']');
        json_bool(&json, "more", move != NULL);
    }
    CHECK(takeaway_method(position, &text));
    json_string(&json, "method", text);
    if (style->explain) {
        CHECK(takeaway_explain(position, &text));
        json_string(&json, "reason", text);
    }
    json_close(&json, '}');
    return TAKEAWAY_OK;
}

/* What the placeholders of a template are filled from. */
typedef struct {
    takeaway_position *position;
    uint64_t case_number;
    const takeaway_move *move;
    const Buffer *slots;
} SlotSource;

/* The pile as `move` leaves it, or with NULL as it is. False if there is no such pile. */
static bool put_pile(const SlotSource *source, const takeaway_move *move, size_t index, Buffer *buffer) {
    BIG_NUMBER(pile);
    const bool exists = move ? takeaway_move_leaves(move, index, pile)
                             : index < takeaway_position_size(source->position) &&
                                   takeaway_position_pile(source->position, index, pile) == TAKEAWAY_OK;
    if (exists)
        put_integer(buffer, pile);
    return exists;
}

/* After the move, if there is one. */
static void put_position(const SlotSource *source, Buffer *buffer) {
    size_t count = 0;
    for (; put_pile(source, source->move, count, buffer); count++)
        put_char(buffer, ' ');
    buffer->length -= count > 0;
}

static void put_move_slot(void *data, Placeholder slot, Buffer *buffer) {
    const SlotSource *const source = data;
    const takeaway_move *const move = source->move;
    const size_t pile =
        move && takeaway_move_pile(move) != TAKEAWAY_BOTH_PILES ? takeaway_move_pile(move) : 0;
    if (slot == SLOT_CASE && source->case_number == ANY_CASE)
        put_char(buffer, '\0');
    else if (slot == SLOT_CASE)
        put_word(buffer, source->case_number);
    else if (slot == SLOT_POSITION)
        put_position(source, buffer);
    else if (slot == SLOT_PILE && move && takeaway_move_pile(move) == TAKEAWAY_BOTH_PILES)
        put(buffer, "both");
    else if (!move || slot == SLOT_PILE)
        put_word(buffer, move ? pile + 1 : 0);
    else if (slot == SLOT_TAKE || slot == SLOT_SPLIT)
        put_integer(buffer, slot == SLOT_TAKE ? takeaway_move_take(move) : takeaway_move_split(move));
    else
        put_pile(source, slot == SLOT_AFTER ? move : NULL, pile, buffer);
}

static void put_filled_slot(void *data, Placeholder slot, Buffer *buffer) {
    const Buffer *const filled = &((const SlotSource *)data)->slots[slot];
    put_bytes(buffer, filled->bytes, filled->length);
}

static takeaway_status fill_template(AnswerStyle *style, const Template *template,
                                     PlaceholderWriter *write_slot, SlotSource *source, Buffer *buffer) {
    const char *const cause = template_write(template, write_slot, source, buffer);
    if (cause)
        put_format(&style->obstacle, "in a placeholder, %s", cause);
    return cause ? TAKEAWAY_BAD_INPUT : TAKEAWAY_OK;
}

static takeaway_status fill_all_moves(AnswerStyle *style, SlotSource *source, bool listed) {
    uint64_t count = 0;
    for (; source->move; count++) {
        if (count == style->max_moves) {
            put(&style->obstacle, "there are more winning moves than --max-moves allows");
            return TAKEAWAY_UNDECIDED;
        }
        if (listed) {
            put_bytes(&style->slots[SLOT_MOVES], style->move_join.literal.bytes,
                      count ? style->move_join.literal.length : 0);
            CHECK(fill_template(style, &style->move, put_move_slot, source, &style->slots[SLOT_MOVES]));
            CHECK(
                charge_memory(style, 2 * style->slots[SLOT_MOVES].length)); /* it is copied into the answer */
        }
        CHECK(takeaway_next_move(source->position, &source->move));
    }
    put_word(&style->slots[SLOT_COUNT], count);
    return TAKEAWAY_OK;
}

static takeaway_status fill_number(takeaway_status (*ask)(takeaway_position *, mpz_ptr),
                                   takeaway_position *position, Buffer *buffer) {
    BIG_NUMBER(value);
    const takeaway_status status = ask(position, value);
    put_integer(buffer, value);
    return status;
}

/* The moves come one at a time, so each slot is filled first, whatever its place in the text. */
static takeaway_status fill_slots(AnswerStyle *style, unsigned slots, SlotSource *source) {
    if (slots & (NEEDS_FIRST_MOVE | NEEDS_ALL_MOVES))
        CHECK(takeaway_next_move(source->position, &source->move));
    for (unsigned slot = 0; slots >> slot; slot++) {
        style->slots[slot].length = 0;
        if ((slots & SLOTS_OF_MOVE) >> slot & 1)
            put_move_slot(source, (Placeholder)slot, &style->slots[slot]);
    }
    if (slots & NEEDS_ALL_MOVES)
        CHECK(fill_all_moves(style, source, slots >> SLOT_MOVES & 1));
    if (slots >> SLOT_LENGTH & 1)
        CHECK(fill_number(takeaway_length, source->position, &style->slots[SLOT_LENGTH]));
    return slots >> SLOT_VALUE & 1
               ? fill_number(takeaway_nim_value, source->position, &style->slots[SLOT_VALUE])
               : TAKEAWAY_OK;
}

takeaway_status put_answer(Buffer *buffer, AnswerStyle *style, takeaway_position *position,
                           uint64_t case_number) {
    bool first_wins;
    if (style->charged)
        takeaway_set_max_memory(style->context, style->max_memory);
    style->charged = style->obstacle.length = 0;
    CHECK(takeaway_solve(position, &first_wins));
    if (style->json)
        return put_json(buffer, style, position, first_wins);
    const Template *const template = first_wins ? &style->win : &style->lose;
    if (template->count) {
        SlotSource source = {position, case_number, NULL, style->slots};
        CHECK(fill_slots(style, template->slots, &source));
        CHECK(fill_template(style, template, put_filled_slot, &source, buffer));
    } else if (first_wins) {
        put(buffer, "first player wins: ");
        CHECK(put_winning_moves(buffer, style, position));
    } else {
        put(buffer, "second player wins");
    }
    if (style->explain) {
        const char *reason;
        CHECK(takeaway_explain(position, &reason));
        put_char(buffer, '\n');
        put_wrapped(buffer, reason, 2);
        buffer->length--;
    }
    return TAKEAWAY_OK;
}
