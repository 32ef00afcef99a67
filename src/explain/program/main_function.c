/* What makes a solver a whole program: the loop that reads each pile, and prints the user's text for it. */
#include <string.h>

#include "explain/program/writer.h"

/* An answer's text is made of these. A set of them has a bit for each. */
typedef enum { PIECE_CASE, PIECE_TAKE, PIECE_SPLIT, PIECE_BYTE } TextPiece;

enum { ALL_PLACEHOLDERS = (1 << PIECE_BYTE) - 1, OF_THE_MOVE = 1 << PIECE_TAKE | 1 << PIECE_SPLIT };

static const struct {
    const char *spelling, *variable, *c_format;
} placeholders[PIECE_BYTE] = {
    [PIECE_CASE] = {"{case}", "number", "%lld"},
    [PIECE_TAKE] = {"{take}", "take", "%s"},
    [PIECE_SPLIT] = {"{split}", "split", "%s"},
};

/* Reads one piece, and moves `*at` past it. Without placeholders, braces are plain text. */
static Status read_piece(Context *context, const char **at, bool has_placeholders, TextPiece *piece,
                         char *byte) {
    const char *const text = *at;
    const bool is_brace = has_placeholders && (*text == '{' || *text == '}');
    *piece = PIECE_BYTE;
    *byte = *text;
    if (*text == '\\') {
        if (text[1] != 'n' && text[1] != 't' && text[1] != '\\')
            return BAD_INPUT(context, "the escapes are \\n, \\t and \\\\");
        *byte = (char)(text[1] == 'n' ? '\n' : text[1] == 't' ? '\t' : '\\');
        *at += 2;
        return OK;
    }
    if (!is_brace || text[1] == *text) {
        *at += is_brace ? 2 : 1;
        return OK;
    }
    for (*piece = PIECE_CASE; *piece < PIECE_BYTE; ++*piece)
        if (strncmp(text, placeholders[*piece].spelling, strlen(placeholders[*piece].spelling)) == 0) {
            *at += strlen(placeholders[*piece].spelling);
            return OK;
        }
    return *text == '{' && strchr(text, '}')
               ? UNDECIDED(context, "a program can fill in only {case}, {take} and {split}")
               : BAD_INPUT(context, "a brace has no partner; write {{ or }} for one that is text");
}

/* Adds the kinds of piece that the text has to a set. The text may be NULL. */
static Status find_pieces(Context *context, const char *text, bool has_placeholders, unsigned *pieces) {
    for (const char *at = text; at && *at;) {
        TextPiece piece;
        char byte;
        TRY(read_piece(context, &at, has_placeholders, &piece, &byte));
        *pieces |= 1U << piece;
    }
    return OK;
}

Status check_answer_texts(Context *context, const takeaway_program *whole, bool *needs_move) {
    unsigned pieces = 0;
    TRY(find_pieces(context, whole->win, true, &pieces));
    *needs_move = !whole->win || pieces & OF_THE_MOVE;
    TRY(find_pieces(context, whole->lose, true, &pieces));
    return find_pieces(context, whole->join, false, &pieces);
}

/* One byte of a string in C, or of a bytes literal in Python, in ASCII. */
static void write_escaped(const Program *program, Text *literal, unsigned char byte, bool is_format) {
    const bool may_start_trigraph = !program->is_python && byte == '?' && literal->length &&
                                    literal->characters[literal->length - 1] == '?';
    if (byte == '\n' || byte == '\t')
        text_add_string(literal, byte == '\n' ? "\\n" : "\\t");
    else if (byte < ' ' || byte > '~')
        text_add(literal, "\\%03o", byte);
    else if (byte == '"' || byte == '\\' || may_start_trigraph)
        text_add(literal, "\\%c", byte);
    else
        text_add(literal, byte == '%' && is_format ? "%%%c" : "%c", byte);
}

/* Sets a hole to a statement that prints the text, or empties it if the text is NULL. `variables` are the
 * placeholders that the program has a value for; the others are 0. With no variables, braces are plain text.
 */
static Status set_printing(Program *program, const char *name, const char *text, unsigned variables,
                           bool ends_line) {
    Filler *const filler = &program->filler;
    Text *const statement = emptied_hole(filler, name);
    Text *const literal = emptied_hole(filler, "text");
    Text *const values = emptied_hole(filler, "values");
    unsigned pieces = 0;
    size_t count = 0;
    TRY(find_pieces(program->context, text, variables != 0, &pieces));
    if (!text)
        return OK;
    for (const char *at = text; *at;) {
        TextPiece piece;
        char byte;
        TRY(read_piece(program->context, &at, variables != 0, &piece, &byte));
        if (piece == PIECE_BYTE) {
            write_escaped(program, literal, (unsigned char)byte, pieces & variables);
        } else if (variables >> piece & 1) {
            text_add_string(literal, program->is_python ? "%d" : placeholders[piece].c_format);
            text_add(values, count++ ? ", %s" : "%s", placeholders[piece].variable);
        } else {
            text_add_string(literal, "0");
        }
    }
    text_add_string(literal, ends_line ? "\\n" : "");
    set_flag(filler, "several_values", count > 1);
    fill(filler, "print", statement);
    return OK;
}

/* The usual text for a win has other forms for a move that splits the pile, and for having no move. */
static Status set_answers(Program *program, const takeaway_program *whole, bool splits, bool misere) {
    const unsigned of_win = splits ? ALL_PLACEHOLDERS : ALL_PLACEHOLDERS & ~(1 << PIECE_SPLIT);
    const bool ends_line = !whole->join;
    const char *const loss = whole->lose ? whole->lose : "second player wins";
    const char *const win = whole->win ? whole->win : "first player wins: take {take}";
    const char *const split =
        !whole->win && splits ? "first player wins: take {take}, splitting off {split}" : NULL;
    const char *const no_move = !whole->win && misere ? "first player wins: no move to make" : NULL;
    TRY(set_printing(program, "print_loss", loss, 1 << PIECE_CASE, ends_line));
    TRY(set_printing(program, "print_win", win, of_win, ends_line));
    TRY(set_printing(program, "print_split", split, of_win, ends_line));
    TRY(set_printing(program, "print_no_move", no_move, of_win, ends_line));
    return set_printing(program, "print_join", whole->join && *whole->join ? whole->join : NULL, 0, false);
}

Status write_main_function(Program *program, const Rule *rule, Question question,
                           const takeaway_program *whole, Text *text) {
    Filler *const filler = &program->filler;
    unsigned pieces = 0;
    TRY(find_pieces(program->context, whole->win, true, &pieces));
    TRY(find_pieces(program->context, whole->lose, true, &pieces));
    set_flag(filler, "numbers_cases", whole->join || pieces >> PIECE_CASE & 1);
    set_flag(filler, "joins", whole->join != NULL);
    set_flag(filler, "by_lines", whole->cases == TAKEAWAY_CASE_PER_LINE);
    set_flag(filler, "counted", whole->cases == TAKEAWAY_CASES_COUNTED);
    TRY(set_answers(program, whole, rule_splits(rule), is_misere(question)));
    fill(filler, "main", text);
    return OK;
}
