#include "emit/template.h"

#include <stdlib.h>

static const char *const slot_names[SLOT_NONE] = {"{case}",  "{take}",  "{split}", "{pile}", "{before}",
                                                  "{after}", "{value}", "{count}", "{moves}"};

static void end_piece(Template *template, Placeholder slot) {
    template->pieces =
        resize(template->pieces, template->count * sizeof(Piece), (template->count + 1) * sizeof(Piece));
    template->pieces[template->count++] = (Piece){template->literal.length, slot};
    template->slots |= 1U << slot & ALL_SLOTS;
}

static Placeholder slot_at(const char *text) {
    unsigned slot = 0;
    while (slot < SLOT_NONE && strncmp(text, slot_names[slot], strlen(slot_names[slot])) != 0)
        slot++;
    return (Placeholder)slot;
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
            const Placeholder slot = slot_at(at);
            if (slot == SLOT_NONE)
                return "the placeholders are {case} {take} {split} {pile} {before} {after} {value} {count} "
                       "{moves}; "
                       "write {{ or }} for a brace";
            if (!(allowed >> slot & 1))
                return "this placeholder is the position's, not one move's";
            end_piece(template, slot);
            *offset += strlen(slot_names[slot]);
        }
    }
    end_piece(template, SLOT_NONE);
    return NULL;
}

void template_free(Template *template) {
    buffer_free(&template->literal);
    free(template->pieces);
}

void template_write(const Template *template, PlaceholderWriter *write_slot, void *data, Buffer *buffer) {
    size_t start = 0;
    for (const Piece *piece = template->pieces; piece < template->pieces + template->count;
         start = piece++->end) {
        put_bytes(buffer, template->literal.bytes + start, piece->end - start);
        if (piece->slot != SLOT_NONE)
            write_slot(data, piece->slot, buffer);
    }
}
