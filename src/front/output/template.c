#include "front/output/template.h"

#include <stdlib.h>

static void note_slot(Template *template, const Slot *slot) {
    template->slots |= slot->kind == SLOT_NONE ? 0 : 1U << slot->kind;
    template->numbers_piles = template->numbers_piles || slot->pile;
}

static void note_parameter(Template *template, const Slot *slot, unsigned allowed, size_t offset) {
    if (slot->kind != SLOT_PARAMETER && (slot->kind != SLOT_N || allowed >> SLOT_PILE & 1))
        return;
    const size_t size = template->parameter_count * sizeof(NameInText);
    template->parameters = resize(template->parameters, size, size + sizeof(NameInText));
    memcpy(template->parameters[template->parameter_count].name, slot->name, sizeof slot->name);
    template->parameters[template->parameter_count++].offset = offset;
}

static Piece *end_piece(Template *template, const Slot *slot) {
    template->pieces =
        resize(template->pieces, template->count * sizeof(Piece), (template->count + 1) * sizeof(Piece));
    template->pieces[template->count] = (Piece){template->literal.length, .slot = *slot};
    note_slot(template, slot);
    return &template->pieces[template->count++];
}

static const char *add_expression(Template *template, const char *text, const TextPiece *piece,
                                  unsigned allowed, size_t *offset) {
    SlotExpression *const expression = &end_piece(template, &piece->slot)->expression;
    if (!template->evaluator)
        template->evaluator = takeaway_context_new();
    size_t place = 0;
    const char *const cause = template->evaluator
                                  ? slot_expression_parse(expression, template->evaluator,
                                                          text + piece->start, piece->length, allowed, &place)
                                  : out_of_memory_cause;
    *offset = cause ? piece->start + place : *offset;
    for (size_t i = 0; !cause && i < expression->operands->count; i++) {
        const Slot *const slot = &expression->operands->slots[i];
        note_slot(template, slot);
        note_parameter(template, slot, allowed, piece->start + expression->operands->offsets[i]);
        template->operands |= 1U << slot->kind;
    }
    return cause;
}

const char *template_parse(Template *template, const char *text, unsigned allowed, size_t *offset) {
    buffer_room(&template->literal, 0);
    for (*offset = 0; text[*offset];) {
        TextPiece piece;
        const char *cause = read_piece(text, offset, allowed, &piece);
        if (!cause && piece.kind == PIECE_EXPRESSION)
            cause = add_expression(template, text, &piece, allowed, offset);
        if (cause)
            return cause;
        if (piece.kind == PIECE_BYTE)
            put_char(&template->literal, piece.byte);
        else if (piece.kind == PIECE_SLOT)
            note_parameter(template, &end_piece(template, &piece.slot)->slot, allowed, piece.start);
    }
    end_piece(template, &(Slot){.kind = SLOT_NONE});
    return NULL;
}

void template_free(Template *template) {
    buffer_free(&template->literal);
    for (size_t i = 0; i < template->count; i++)
        slot_expression_free(&template->pieces[i].expression);
    free(template->pieces);
    free(template->parameters);
    takeaway_context_free(template->evaluator);
}

/* Each operand is written at the buffer's end, and read back from there. */
static const char *write_expression(const Template *template, const SlotExpression *expression,
                                    PlaceholderWriter *write_slot, void *data, Buffer *buffer) {
    const size_t end = buffer->length;
    takeaway_status status = TAKEAWAY_OK;
    bool is_number = true;
    BIG_NUMBER(number);
    for (size_t i = 0; status == TAKEAWAY_OK && is_number && i < expression->operands->count; i++) {
        const char *const cause = write_slot(data, expression->operands->slots[i], buffer);
        if (cause)
            return cause;
        is_number = mpz_set_str(number, buffer_text(buffer) + end, 10) == 0;
        status = takeaway_bind(template->evaluator, operand_name(i).text, number);
        buffer->length = end;
    }
    if (status == TAKEAWAY_OK && is_number)
        status = takeaway_evaluate(template->evaluator, expression->text.bytes, number);
    if (status == TAKEAWAY_NO_MEMORY)
        return out_of_memory_cause;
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
        else if (piece->expression.operands)
            cause = write_expression(template, &piece->expression, write_slot, data, buffer);
    }
    return cause;
}
