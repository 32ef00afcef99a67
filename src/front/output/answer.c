#include "front/output/answer.h"

#include "front/exit.h"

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
           (style->names_results && !style->win.count) || style->win.numbers_piles ||
           style->lose.numbers_piles ||
           (style->win.slots | style->lose.slots) & (1U << SLOT_POSITION | 1U << SLOT_LENGTH | 1U << SLOT_N);
}

size_t put_leaves(Buffer *buffer, const takeaway_move *move, const char *between) {
    BIG_NUMBER(pile);
    size_t count = 0;
    for (; takeaway_move_leaves(move, count, pile); count++) {
        put(buffer, count ? between : "");
        put_integer(buffer, pile);
    }
    return count;
}

void put_move(Buffer *buffer, const takeaway_move *move, size_t pile_count) {
    const takeaway_move_form form = takeaway_move_form_of(move);
    if (form != TAKEAWAY_AS_AMOUNT) {
        put(buffer, form == TAKEAWAY_AS_PARTS ? "move to [" : pile_count > 1 ? "move to (" : "move to ");
        put_leaves(buffer, move, ", ");
        put(buffer, form == TAKEAWAY_AS_PARTS ? "]" : pile_count > 1 ? ")" : "");
        return;
    }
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

static void put_json_leaves(Json *json, const takeaway_move *move) {
    BIG_NUMBER(pile);
    json_open(json, "to", '[');
    for (size_t i = 0; takeaway_move_leaves(move, i, pile); i++)
        json_integer(json, NULL, pile);
    json_close(json, ']');
}

static void put_json_amount(Json *json, const takeaway_move *move) {
    const bool both = takeaway_move_pile(move) == TAKEAWAY_BOTH_PILES;
    json_open(json, "piles", '[');
    if (both)
        json_small_number(json, NULL, 1);
    json_small_number(json, NULL, both ? 2 : takeaway_move_pile(move) + 1);
    json_close(json, ']');
    json_integer(json, "take", takeaway_move_take(move));
    if (mpz_sgn(takeaway_move_split(move)))
        json_integer(json, "split", takeaway_move_split(move));
}

void put_json_move(Json *json, const char *key, const takeaway_move *move) {
    if (!move) {
        json_string(json, key, NULL);
        return;
    }
    json_open(json, key, '{');
    (takeaway_move_form_of(move) == TAKEAWAY_AS_AMOUNT ? put_json_amount : put_json_leaves)(json, move);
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
    const NamedValues *values;
} SlotSource;

/* The pile as `move` leaves it, or with NULL as it is. False if there is no such pile. */
static bool find_pile(const SlotSource *source, const takeaway_move *move, size_t index, mpz_ptr pile) {
    return move ? takeaway_move_leaves(move, index, pile)
                : index < takeaway_position_size(source->position) &&
                      takeaway_position_pile(source->position, index, pile) == TAKEAWAY_OK;
}

/* After the move, if there is one. */
static void put_position(const SlotSource *source, Buffer *buffer) {
    BIG_NUMBER(pile);
    for (size_t i = 0; find_pile(source, source->move, i, pile); i++) {
        put(buffer, i ? " " : "");
        put_integer(buffer, pile);
    }
}

/* {take2}, {before2} or {after2}. With no move, the pile stays as it is. */
static const char *put_numbered_slot(const SlotSource *source, Slot slot, Buffer *buffer) {
    const size_t count = takeaway_position_size(source->position);
    BIG_NUMBER(before);
    BIG_NUMBER(after);
    if (slot.kind == SLOT_TAKE && source->move &&
        (takeaway_move_leaves(source->move, count, after) ||
         !takeaway_move_leaves(source->move, count - 1, after)))
        return "the move splits a pile, so the piles after it aren't those before; use {position}";
    if ((slot.kind != SLOT_AFTER && !find_pile(source, NULL, slot.pile - 1, before)) ||
        (slot.kind != SLOT_BEFORE && !find_pile(source, source->move, slot.pile - 1, after)))
        return "there is no pile with that number";
    if (slot.kind == SLOT_TAKE)
        mpz_sub(after, before, after);
    put_integer(buffer, slot.kind == SLOT_BEFORE ? before : after);
    return NULL;
}

/* {pile}, {take}, {split}, {before} or {after}, where there is a move. */
static const char *put_move_slot(const SlotSource *source, Placeholder kind, Buffer *buffer) {
    const takeaway_move *const move = source->move;
    const bool both = takeaway_move_pile(move) == TAKEAWAY_BOTH_PILES;
    const size_t pile = both ? 0 : takeaway_move_pile(move);
    BIG_NUMBER(size);
    if (both && takeaway_move_form_of(move) != TAKEAWAY_AS_AMOUNT)
        return "the move changes several piles; use {position}, or name one, as in {take1}";
    if (kind == SLOT_PILE && both)
        put(buffer, "both");
    else if (kind == SLOT_PILE)
        put_word(buffer, pile + 1);
    else if (kind == SLOT_TAKE || kind == SLOT_SPLIT)
        put_integer(buffer, kind == SLOT_TAKE ? takeaway_move_take(move) : takeaway_move_split(move));
    else if (kind == SLOT_AFTER && takeaway_move_form_of(move) == TAKEAWAY_AS_PARTS)
        return "the move may leave any number of parts; use {position}";
    else if (find_pile(source, kind == SLOT_AFTER ? move : NULL, pile, size))
        put_integer(buffer, size);
    return NULL;
}

static const char *put_slot(void *data, Slot slot, Buffer *buffer) {
    const SlotSource *const source = data;
    if (slot.pile)
        return put_numbered_slot(source, slot, buffer);
    if (slot.kind == SLOT_N && takeaway_position_size(source->position) != 1)
        return "n is the pile of a position that has just one; of several, name one, as in {before1}";
    if (slot.kind == SLOT_N)
        return put_numbered_slot(source, (Slot){SLOT_BEFORE, .pile = 1}, buffer);
    if (slot.kind == SLOT_PARAMETER)
        put_integer(buffer, named_value(source->values, slot.name));
    else if (!(SLOTS_OF_MOVE >> slot.kind & 1))
        put_bytes(buffer, source->slots[slot.kind].bytes, source->slots[slot.kind].length);
    else if (slot.kind == SLOT_CASE && source->case_number == ANY_CASE)
        put_char(buffer, '\0');
    else if (slot.kind == SLOT_CASE)
        put_word(buffer, source->case_number);
    else if (slot.kind == SLOT_POSITION)
        put_position(source, buffer);
    else if (source->move)
        return put_move_slot(source, slot.kind, buffer);
    else
        put_char(buffer, '0');
    return NULL;
}

static takeaway_status fill_template(AnswerStyle *style, const Template *template, SlotSource *source,
                                     Buffer *buffer) {
    const char *const cause = template_write(template, put_slot, source, buffer);
    if (cause)
        put_format(&style->obstacle, "in a placeholder, %s", cause);
    return cause ? status_for_cause(cause) : TAKEAWAY_OK;
}

static takeaway_status fill_all_moves(AnswerStyle *style, SlotSource *source, bool listed) {
    uint64_t count = 0;
    style->slots[SLOT_MOVES].length = style->slots[SLOT_COUNT].length = 0;
    CHECK(takeaway_next_move(source->position, &source->move));
    for (; source->move; count++) {
        if (count == style->max_moves) {
            put(&style->obstacle, "there are more winning moves than --max-moves allows");
            return TAKEAWAY_UNDECIDED;
        }
        if (listed) {
            put_bytes(&style->slots[SLOT_MOVES], style->move_join.literal.bytes,
                      count ? style->move_join.literal.length : 0);
            CHECK(fill_template(style, &style->move, source, &style->slots[SLOT_MOVES]));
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
    buffer->length = 0;
    put_integer(buffer, value);
    return status;
}

/* The moves come one at a time, so the slots that aren't of the first are filled before that is asked for. */
static takeaway_status fill_slots(AnswerStyle *style, unsigned slots, SlotSource *source) {
    if (slots & NEEDS_ALL_MOVES)
        CHECK(fill_all_moves(style, source, slots >> SLOT_MOVES & 1));
    if (slots >> SLOT_LENGTH & 1)
        CHECK(fill_number(takeaway_length, source->position, &style->slots[SLOT_LENGTH]));
    if (slots >> SLOT_VALUE & 1)
        CHECK(fill_number(takeaway_nim_value, source->position, &style->slots[SLOT_VALUE]));
    if (slots & NEEDS_ALL_MOVES && slots & NEEDS_FIRST_MOVE)
        CHECK(takeaway_solve(source->position, &(bool){false}));
    return slots & NEEDS_FIRST_MOVE ? takeaway_next_move(source->position, &source->move) : TAKEAWAY_OK;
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
        SlotSource source = {position, case_number, NULL, style->slots, style->values};
        CHECK(fill_slots(style, template->slots, &source));
        CHECK(fill_template(style, template, &source, buffer));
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
