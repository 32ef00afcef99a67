#include "formats/placeholders.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PILE_DIGITS = 9, OPERAND_NAME_LENGTH = sizeof(OperandName) - 1 };

static const char *const slot_names[SLOT_N] = {"case",     "take",   "split",  "pile",   "before",
                                               "after",    "value",  "count",  "length", "moves",
                                               "position", "losing", "winning"};

static const char *no_such_placeholder(unsigned allowed) {
    return allowed >> SLOT_LOSING & 1 ? "the placeholders are {losing} {winning} {case}, a parameter such as "
                                        "{m}, and expressions such "
                                        "as {winning % 1000}; write {{ or }} for a brace"
                                      : "the placeholders are {case} {take} {split} {pile} {before} {after} "
                                        "{value} {count} {length} "
                                        "{moves} {position}, {take1} {before1} {after1} for one pile, {n}, a "
                                        "parameter such as {m}, and "
                                        "expressions such as {pile-1}; write {{ or }} for a brace";
}

static const char not_of_a_move[] = "this placeholder is the position's, not one move's";

static bool is_numeral(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (!isdigit((unsigned char)text[i]))
            return false;
    return true;
}

static bool names_parameter(const char *word, size_t length) {
    return (length == strlen("last") && memcmp(word, "last", length) == 0) ||
           (length && isalpha((unsigned char)*word) && is_numeral(word + 1, length - 1));
}

/* A move's template knows all the names of an answer's, so that it can say why it refuses one. */
static Slot slot_named(const char *word, size_t length, unsigned allowed) {
    const unsigned known = allowed >> SLOT_TAKE & 1 ? allowed | SLOTS_OF_ANSWER : allowed;
    Slot slot = {.kind = SLOT_NONE};
    if (names_parameter(word, length) && length < FIELD_NAME_SIZE) {
        slot.kind = length == 1 && *word == 'n' ? SLOT_N : SLOT_PARAMETER;
        memcpy(slot.name, word, length);
    }
    for (unsigned kind = 0; kind < SLOT_N; kind++) {
        const size_t letters = strlen(slot_names[kind]);
        if (!(known >> kind & 1) || letters > length || memcmp(word, slot_names[kind], letters) != 0)
            continue;
        const size_t digits = length - letters;
        const bool may_have_pile = kind == SLOT_TAKE || kind == SLOT_BEFORE || kind == SLOT_AFTER;
        if (!digits || (may_have_pile && digits <= MOST_PILE_DIGITS && word[letters] != '0' &&
                        is_numeral(word + letters, digits)))
            return (Slot){(Placeholder)kind, .pile = digits ? strtoul(word + letters, NULL, 10) : 0};
    }
    return slot;
}

OperandName operand_name(size_t index) {
    return (OperandName){{'z', (char)('0' + index / 10), (char)('0' + index % 10), '\0'}};
}

/* A run of letters and digits, or else one byte. */
static size_t word_length(const char *text, size_t most) {
    size_t length = 0;
    while (length < most && isalnum((unsigned char)text[length]))
        length++;
    return length ? length : 1;
}

/* The slot's index, after adding it if it is new; MOST_OPERANDS if there is no room. */
static size_t list_operand(OperandList *operands, const Slot *slot, size_t offset) {
    for (size_t i = 0; i < operands->count; i++) {
        const Slot *const known = &operands->slots[i];
        if (known->kind == slot->kind && known->pile == slot->pile && strcmp(known->name, slot->name) == 0)
            return i;
    }
    if (operands->count == MOST_OPERANDS)
        return MOST_OPERANDS;
    operands->slots[operands->count] = *slot;
    operands->offsets[operands->count] = offset;
    return operands->count++;
}

const char *name_operands(const char *expression, size_t length, unsigned allowed, char *renamed,
                          OperandList *operands, size_t *offset) {
    size_t written = 0;
    operands->count = 0;
    for (size_t at = 0, size; at < length; at += size) {
        const char *const word = expression + at;
        size = word_length(word, length - at);
        const Slot slot = slot_named(word, size, allowed);
        const bool is_operand = slot.kind != SLOT_NONE;
        const size_t index = is_operand ? list_operand(operands, &slot, at) : 0;
        const char *const cause = !is_operand ? (names_parameter(word, size) ? "this name is too long" : NULL)
                                  : SLOTS_OF_LISTS >> slot.kind & 1
                                      ? "this placeholder is a list, and not a number"
                                  : !(allowed >> slot.kind & 1) ? not_of_a_move
                                  : index == MOST_OPERANDS      ? "an expression may read at most 60 names"
                                                                : NULL;
        if (cause) {
            *offset = at;
            return cause;
        }
        const OperandName name = operand_name(index);
        const size_t new_size = is_operand ? OPERAND_NAME_LENGTH : size;
        if (renamed)
            memcpy(renamed + written, is_operand ? name.text : word, new_size);
        written += new_size;
    }
    if (renamed)
        renamed[written] = '\0';
    return NULL;
}

size_t original_offset(const char *expression, size_t length, unsigned allowed, size_t renamed_offset) {
    for (size_t at = 0, size; at < length; at += size) {
        size = word_length(expression + at, length - at);
        const bool is_operand = slot_named(expression + at, size, allowed).kind != SLOT_NONE;
        const size_t new_size = is_operand ? OPERAND_NAME_LENGTH : size;
        if (renamed_offset < new_size)
            return is_operand ? at : at + renamed_offset;
        renamed_offset -= new_size;
    }
    return length;
}

/* From an opening brace to its match, with both; 0 if there is none. */
static size_t braced_length(const char *text) {
    size_t length = 0;
    for (size_t depth = 0; text[length] && (depth || !length); length++) {
        depth += text[length] == '{';
        if (text[length] == '}' && (!depth || !--depth))
            return length ? length + 1 : 0;
    }
    return 0;
}

static const char *read_placeholder(const char *text, size_t *offset, unsigned allowed, TextPiece *piece) {
    const size_t length = braced_length(text + *offset);
    if (!length)
        return no_such_placeholder(allowed);
    const char *const inside = text + *offset + 1;
    *piece = (TextPiece){PIECE_SLOT, '\0', slot_named(inside, length - 2, allowed), *offset + 1, length - 2};
    if (piece->slot.kind == SLOT_NONE) {
        OperandList operands;
        size_t place;
        const char *const cause = name_operands(inside, piece->length, allowed, NULL, &operands, &place);
        *offset = cause ? piece->start + place : *offset;
        if (cause || !operands.count)
            return cause ? cause : no_such_placeholder(allowed);
        piece->kind = PIECE_EXPRESSION;
    } else if (!(allowed >> piece->slot.kind & 1)) {
        return not_of_a_move;
    }
    *offset += length;
    return NULL;
}

const char *read_piece(const char *text, size_t *offset, unsigned allowed, TextPiece *piece) {
    const char *const at = text + *offset;
    const bool is_brace = allowed && (*at == '{' || *at == '}');
    if (is_brace && at[1] != *at)
        return read_placeholder(text, offset, allowed, piece);
    *piece = (TextPiece){PIECE_BYTE, *at, .slot.kind = SLOT_NONE};
    if (*at == '\\' && at[1] != '\\') {
        if (at[1] != 'n' && at[1] != 't')
            return "the escapes are \\n, \\t and \\\\";
        piece->byte = at[1] == 'n' ? '\n' : '\t';
    }
    *offset += is_brace || *at == '\\' ? 2 : 1;
    return NULL;
}
