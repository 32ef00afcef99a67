#include "front/output/template.h"

#include <ctype.h>
#include <stdlib.h>

static const char *const slot_names[SLOT_NONE] = {"case",  "take",  "split",  "pile",  "before",  "after",
                                                  "value", "count", "length", "moves", "position"};

static const char no_such_placeholder[] =
    "the placeholders are {case} {take} {split} {pile} {before} {after} {value} {count} {length} {moves} "
    "{position}, {take1} {before1} {after1} for one pile, and expressions such as {pile-1}; write {{ or }} "
    "for a brace";
static const char not_of_a_move[] = "this placeholder is the position's, not one move's";

enum { MOST_OPERANDS = 60, MOST_PILE_DIGITS = 9 };

static void note_slot(Template *template, Slot slot) {
    template->slots |= 1U << slot.kind & ALL_SLOTS;
    template->numbers_piles = template->numbers_piles || slot.pile;
}

static Piece *end_piece(Template *template, Slot slot) {
    template->pieces =
        resize(template->pieces, template->count * sizeof(Piece), (template->count + 1) * sizeof(Piece));
    template->pieces[template->count] = (Piece){template->literal.length, .slot = slot};
    note_slot(template, slot);
    return &template->pieces[template->count++];
}

static Slot slot_named(const char *word, size_t length) {
    for (unsigned kind = 0; kind < SLOT_NONE; kind++) {
        const size_t letters = strlen(slot_names[kind]);
        if (letters > length || memcmp(word, slot_names[kind], letters) != 0)
            continue;
        const size_t digits = length - letters;
        const bool may_have_pile = kind == SLOT_TAKE || kind == SLOT_BEFORE || kind == SLOT_AFTER;
        if (!digits || (may_have_pile && digits <= MOST_PILE_DIGITS && word[letters] != '0' &&
                        strspn(word + letters, "0123456789") == digits))
            return (Slot){(Placeholder)kind, digits ? strtoul(word + letters, NULL, 10) : 0};
    }
    return (Slot){SLOT_NONE, 0};
}

/* It is shorter than any slot's. */
typedef struct {
    char text[4];
} OperandName;

static OperandName operand_name(size_t index) {
    return (OperandName){{'z', (char)('0' + index / 10), (char)('0' + index % 10), '\0'}};
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]))
        length++;
    return length;
}

/* Each slot's name becomes a parameter's, padded so that a fault keeps its place. */
static const char *name_operands(Template *template, Piece *piece, unsigned allowed, size_t *offset) {
    char *const text = piece->expression.bytes;
    for (*offset = 0; text[*offset];) {
        char *const word = text + *offset;
        const size_t length = word_length(word);
        const Slot slot = slot_named(word, length);
        if (isalpha((unsigned char)*word) && strspn(word + 1, "0123456789") + 1 == length)
            return no_such_placeholder;
        if (slot.kind != SLOT_NONE && !((allowed & ~(unsigned)SLOTS_OF_LISTS) >> slot.kind & 1))
            return SLOTS_OF_LISTS >> slot.kind & 1 ? "this placeholder is a list, and not a number"
                                                   : not_of_a_move;
        size_t index = 0;
        while (index < piece->operand_count &&
               (piece->operands[index].kind != slot.kind || piece->operands[index].pile != slot.pile))
            index++;
        if (slot.kind != SLOT_NONE && index == MOST_OPERANDS)
            return "an expression may read at most 60 placeholders";
        if (slot.kind != SLOT_NONE) {
            memset(word, ' ', length);
            memcpy(word, operand_name(index).text, sizeof(OperandName) - 1);
            piece->operands = resize(piece->operands, piece->operand_count * sizeof slot,
                                     (piece->operand_count + 1) * sizeof slot);
            piece->operands[index] = slot;
            piece->operand_count += index == piece->operand_count;
            note_slot(template, slot);
            template->operands |= 1U << slot.kind;
        }
        *offset += length ? length : 1;
    }
    *offset = 0;
    return piece->operand_count ? NULL : no_such_placeholder;
}

/* It is read as a branch that isn't taken, since its values aren't known yet. */
static const char *check_expression(Template *template, Piece *piece, size_t *offset) {
    static const char untaken[] = "if(0==1,";
    if (!template->evaluator)
        template->evaluator = takeaway_context_new();
    if (!template->evaluator)
        return "out of memory";
    BUFFER(text);
    BIG_NUMBER(number);
    takeaway_status status = TAKEAWAY_OK;
    for (size_t i = 0; status == TAKEAWAY_OK && i < piece->operand_count; i++)
        status = takeaway_bind(template->evaluator, operand_name(i).text, number);
    put_format(&text, "%s%s,0)", untaken, piece->expression.bytes);
    if (status == TAKEAWAY_OK)
        status = takeaway_evaluate(template->evaluator, buffer_text(&text), number);
    if (status == TAKEAWAY_OK)
        return NULL;
    const char *const cause = takeaway_error(template->evaluator, offset);
    *offset = *offset < strlen(untaken) || *offset == SIZE_MAX ? 0 : *offset - strlen(untaken);
    if (*offset < piece->expression.length)
        return cause;
    *offset = piece->expression.length;
    return "the expression ends too soon";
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

static const char *parse_placeholder(Template *template, const char *text, unsigned allowed, size_t *offset) {
    const char *const inside = text + *offset + 1;
    const size_t length = braced_length(text + *offset);
    if (!length)
        return no_such_placeholder;
    Piece *const piece = end_piece(template, slot_named(inside, length - 2));
    if (piece->slot.kind != SLOT_NONE && !(allowed >> piece->slot.kind & 1))
        return not_of_a_move;
    size_t place = 0;
    const char *cause = NULL;
    if (piece->slot.kind == SLOT_NONE) {
        put_bytes(&piece->expression, inside, length - 2);
        buffer_text(&piece->expression);
        cause = name_operands(template, piece, allowed, &place);
        cause = cause ? cause : check_expression(template, piece, &place);
    }
    *offset += !cause ? length : place + (piece->operand_count || place);
    return cause;
}

const char *template_parse(Template *template, const char *text, unsigned allowed, size_t *offset) {
    buffer_room(&template->literal, 0);
    for (*offset = 0; text[*offset];) {
        const char *const at = text + *offset;
        const bool is_brace = allowed && (*at == '{' || *at == '}');
        if (*at == '\\') {
            if (at[1] != 'n' && at[1] != 't' && at[1] != '\\')
                return "the escapes are \\n, \\t and \\\\";
            put(&template->literal, at[1] == 'n' ? "\n" : at[1] == 't' ? "\t" : "\\");
            *offset += 2;
        } else if (!is_brace || at[1] == *at) {
            put_char(&template->literal, *at);
            *offset += is_brace ? 2 : 1;
        } else {
            const char *const cause = parse_placeholder(template, text, allowed, offset);
            if (cause)
                return cause;
        }
    }
    end_piece(template, (Slot){SLOT_NONE, 0});
    return NULL;
}

void template_free(Template *template) {
    buffer_free(&template->literal);
    for (size_t i = 0; i < template->count; i++) {
        buffer_free(&template->pieces[i].expression);
        free(template->pieces[i].operands);
    }
    free(template->pieces);
    takeaway_context_free(template->evaluator);
}

/* Each operand is written at the buffer's end, and read back from there. */
static const char *write_expression(const Template *template, const Piece *piece,
                                    PlaceholderWriter *write_slot, void *data, Buffer *buffer) {
    const size_t end = buffer->length;
    takeaway_status status = TAKEAWAY_OK;
    bool is_number = true;
    BIG_NUMBER(number);
    for (size_t i = 0; status == TAKEAWAY_OK && is_number && i < piece->operand_count; i++) {
        const char *const cause = write_slot(data, piece->operands[i], buffer);
        if (cause)
            return cause;
        is_number = mpz_set_str(number, buffer_text(buffer) + end, 10) == 0;
        status = takeaway_bind(template->evaluator, operand_name(i).text, number);
        buffer->length = end;
    }
    if (status == TAKEAWAY_OK && is_number)
        status = takeaway_evaluate(template->evaluator, piece->expression.bytes, number);
    put_integer(buffer, number);
    return !is_number              ? "the move takes from both piles, so its pile is no number"
           : status == TAKEAWAY_OK ? NULL
                                   : takeaway_error(template->evaluator, NULL);
}

const char *template_write(const Template *template, PlaceholderWriter *write_slot, void *data,
                           Buffer *buffer) {
    size_t start = 0;
    const char *cause = NULL;
    for (const Piece *piece = template->pieces; !cause && piece < template->pieces + template->count;
         start = piece++->end) {
        put_bytes(buffer, template->literal.bytes + start, piece->end - start);
        if (piece->slot.kind != SLOT_NONE)
            cause = write_slot(data, piece->slot, buffer);
        else if (piece->operand_count)
            cause = write_expression(template, piece, write_slot, data, buffer);
    }
    return cause;
}
