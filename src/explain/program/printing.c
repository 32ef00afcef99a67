/* The statements that print an answer, from the user's texts. */
#include <math.h>
#include <string.h>

#include "explain/program/notation.h"
#include "explain/program/plan.h"
#include "explain/program/ranges.h"

/* The slots that a text may have while a program holds one pile. */
enum { SLOTS_OF_FIRST_MOVE = NEEDS_FIRST_MOVE & ~(1 << SLOT_POSITION) };

/* One statement that prints, while it is put together. */
typedef struct {
    Program *program;
    const ProgramPlan *plan;
    bool is_win;
    bool is_at_first_move; /* the variables of the move are those of the first winning one */
    Text bytes;            /* the literal text */
    Text format, values;
    size_t value_count;
} PrintStatement;

static const char *text_of_move(const ProgramPlan *plan) {
    return plan->texts->move ? plan->texts->move : plan->form == TAKEAWAY_AS_AMOUNT ? "{take}" : "{position}";
}

static void note_slot(ProgramPlan *plan, Slot slot, unsigned *slots) {
    *slots |= 1U << slot.kind;
    plan->numbers_piles = plan->numbers_piles || slot.pile;
}

/* The text may be NULL. */
static unsigned scan_text(Program *program, ProgramPlan *plan, const char *text, unsigned allowed) {
    unsigned slots = 0;
    for (size_t offset = 0; text && text[offset] && program->status == OK;) {
        TextPiece piece;
        OperandList operands = {0};
        const char *cause = read_piece(text, &offset, allowed, &piece);
        if (!cause && piece.kind == PIECE_EXPRESSION)
            cause = name_operands(text + piece.start, piece.length, allowed, NULL, &operands, &offset);
        if (cause)
            program->status = BAD_INPUT(program->context, "%s", cause);
        else if (piece.kind == PIECE_SLOT)
            note_slot(plan, piece.slot, &slots);
        for (size_t i = 0; !cause && i < operands.count; i++)
            note_slot(plan, operands.slots[i], &slots);
    }
    return slots;
}

void scan_texts(Program *program, ProgramPlan *plan) {
    const takeaway_program *const texts = plan->texts;
    plan->win_slots = scan_text(program, plan, texts->win, SLOTS_OF_ANSWER);
    plan->slots = plan->win_slots | scan_text(program, plan, texts->lose, SLOTS_OF_ANSWER);
    if (plan->slots >> SLOT_MOVES & 1)
        plan->slots |= scan_text(program, plan, text_of_move(plan), SLOTS_OF_MOVE);
    if (!texts->win)
        plan->slots |= plan->form == TAKEAWAY_AS_AMOUNT ? 1 << SLOT_TAKE : 1 << SLOT_AFTER;
    scan_text(program, plan, texts->join, 0);
    scan_text(program, plan, texts->move_join, 0);
}

/* One byte of a string in C, or of a bytes literal in Python, in ASCII. */
static void write_escaped(const Program *program, Text *literal, unsigned char byte) {
    const bool may_start_trigraph = !program->is_python && byte == '?' && literal->length &&
                                    literal->characters[literal->length - 1] == '?';
    if (byte == '\n' || byte == '\t')
        text_add_string(literal, byte == '\n' ? "\\n" : "\\t");
    else if (byte < ' ' || byte > '~')
        text_add(literal, "\\%03o", byte);
    else
        text_add(literal, byte == '"' || byte == '\\' || may_start_trigraph ? "\\%c" : "%c", byte);
}

static void put_byte(PrintStatement *printer, char byte) {
    write_escaped(printer->program, &printer->bytes, (unsigned char)byte);
    write_escaped(printer->program, &printer->format, (unsigned char)byte);
    text_add_string(&printer->format, byte == '%' ? "%" : "");
}

static void put_value(PrintStatement *printer, const char *code, bool is_digits) {
    text_add_string(&printer->format, printer->program->is_python ? "%d" : is_digits ? "%s" : "%lld");
    text_add(&printer->values, printer->value_count++ ? ", %s" : "%s", code);
}

static void flush(PrintStatement *printer) {
    Program *const program = printer->program;
    const char *const bytes = kept(program, &printer->bytes);
    const char *const format = kept(program, &printer->format);
    const char *const values = kept(program, &printer->values);
    if (printer->value_count)
        SAY(program, printer->value_count > 1 ? "print_values" : "print_value", format, values);
    else if (*bytes)
        SAY(program, "print_text", bytes);
    printer->value_count = 0;
}

static NamedValue as_number(const Program *program, const char *code) {
    return (NamedValue){.operand = {code, natural_range(program)}};
}

static NamedValue zero(void) {
    static const mpz_t number = MPZ_ROINIT_N(NULL, 0);
    return (NamedValue){.fixed = number};
}

static NamedValue value_of_parameter(const PrintStatement *printer, const char *name) {
    Program *const program = printer->program;
    const Layout *const layout = printer->plan->layout;
    size_t field = NO_FIELD;
    const char *const cause = layout ? layout_placeholder(layout, name, &field) : NULL;
    if (cause && program->status == OK)
        program->status = BAD_INPUT(program->context, "in a placeholder, %s", cause);
    return field == NO_FIELD ? fixed_parameter(program, name)
                             : as_number(program, layout->fields[field].name);
}

/* {take2}, {before2} or {after2}. */
static NamedValue value_of_numbered(const PrintStatement *printer, Slot slot) {
    Program *const program = printer->program;
    const char *const number = formatted(program, "%zu", slot.pile);
    const char *const before = SPELL(program, "numbered_pile", "piles", number);
    const char *const after = printer->is_win && slot.kind != SLOT_BEFORE
                                  ? SPELL(program, "numbered_pile", "after", number)
                                  : before;
    if (slot.kind != SLOT_TAKE)
        return as_number(program, after);
    if (printer->is_win)
        SAY(program, "require_same_piles");
    const double most = natural_range(program).most;
    return (NamedValue){.operand = {formatted(program, "(%s - %s)", before, after), {-most, most}}};
}

/* Of the move in hand, where the program holds a list. */
static NamedValue value_of_move(const PrintStatement *printer, Placeholder kind) {
    Program *const program = printer->program;
    const bool has_games = printer->plan->holding == HOLDS_GAMES;
    if (has_games)
        SAY(program, kind == SLOT_AFTER ? "require_one_part" : "require_one_pile");
    if (kind == SLOT_TAKE)
        return (NamedValue){
            .operand = {"take",
                        {has_games ? -INFINITY : 0, has_games ? INFINITY : natural_range(program).most}}};
    if (kind == SLOT_SPLIT)
        return has_games ? as_number(program, "split") : zero();
    if (kind == SLOT_AFTER && !has_games)
        return as_number(program, formatted(program, "(%s - take)", SPELL(program, "moved_pile", "piles")));
    return as_number(program, kind == SLOT_PILE
                                  ? SPELL(program, "pile_number")
                                  : SPELL(program, "moved_pile", kind == SLOT_BEFORE ? "piles" : "after"));
}

/* The same for one pile. In C, a program that holds digits gives those. */
static NamedValue value_of_pile(const PrintStatement *printer, Placeholder kind) {
    Program *const program = printer->program;
    const bool is_digits = printer->plan->holding == HOLDS_DIGITS;
    const bool splits = splits_piles(printer->plan->syntax);
    const char *const pile = is_digits ? SPELL(program, "pile_of_digits") : "n";
    if (kind == SLOT_N)
        return as_number(program, pile);
    if (kind == SLOT_TAKE || kind == SLOT_SPLIT)
        return kind == SLOT_TAKE ? as_number(program, "take") : splits ? as_number(program, "split") : zero();
    const char *code = pile;
    if (kind == SLOT_PILE)
        code = SPELL(program, is_digits ? "digits_of" : "widened", "1");
    if (kind == SLOT_AFTER)
        code = is_digits ? SPELL(program, "less_digits", code, "take") : "(n - take)";
    if (kind == SLOT_AFTER && splits)
        code = SPELL(program, "less_digits", code, "split");
    if (program->game->convention == CONVENTION_MISERE) /* a pile may win by having no move */
        code = SPELL(program, "choice", SPELL(program, "has_move"), code,
                     SPELL(program, is_digits ? "digits_of" : "widened", "0"));
    return as_number(program, code);
}

static bool is_held_as_digits(const PrintStatement *printer, Slot slot) {
    return printer->plan->holding == HOLDS_DIGITS && (SLOTS_OF_FIRST_MOVE | 1 << SLOT_N) >> slot.kind & 1;
}

static NamedValue value_of_slot(const PrintStatement *printer, Slot slot) {
    Program *const program = printer->program;
    const bool has_list = printer->plan->holding >= HOLDS_PILES;
    if (slot.pile)
        return value_of_numbered(printer, slot);
    if (slot.kind == SLOT_PARAMETER)
        return value_of_parameter(printer, slot.name);
    if (slot.kind == SLOT_CASE)
        return as_number(program, "case_number");
    if (slot.kind == SLOT_LENGTH)
        return as_number(program, SPELL(program, "position_length"));
    if (slot.kind == SLOT_N)
        return has_list ? as_number(program, SPELL(program, "only_pile")) : value_of_pile(printer, slot.kind);
    if (!printer->is_win)
        return zero();
    if (slot.kind == SLOT_VALUE)
        return (NamedValue){.operand = {has_list ? "total" : "value(n)", {0, INFINITY}}};
    if (slot.kind == SLOT_COUNT)
        return as_number(program, "move_count");
    return has_list ? value_of_move(printer, slot.kind) : value_of_pile(printer, slot.kind);
}

static NamedValue find_operand(Program *program, Slot slot, const void *data) {
    const PrintStatement *const printer = data;
    NamedValue value = value_of_slot(printer, slot);
    if (!value.fixed && is_held_as_digits(printer, slot))
        value.operand.code = SPELL(program, "number_of_digits", value.operand.code);
    if (slot.kind == SLOT_PILE && printer->is_win && printer->plan->holding == HOLDS_GAMES)
        SAY(program, "require_numbered_pile");
    return value;
}

static void put_text(PrintStatement *printer, const char *text, unsigned allowed);

static void put_moves(PrintStatement *printer) {
    Program *const program = printer->program;
    const ProgramPlan *const plan = printer->plan;
    const unsigned outer = program->depth;
    flush(printer);
    const char *const is_later = declare(program, "is_later", (Operand){.code = "0"}).code;
    SAY(program, "for_moves");
    SAY(program, "open_if", is_later);
    write_plain_text(program, plan->texts->move_join                                  ? plan->texts->move_join
                              : plan->form == TAKEAWAY_AS_AMOUNT || plan->texts->move ? " "
                                                                                      : ", ");
    close_blocks(program, outer + 1);
    SAY(program, "assign", is_later, "1");
    printer->is_at_first_move = true;
    put_text(printer, text_of_move(plan), SLOTS_OF_MOVE);
    flush(printer);
    close_blocks(program, outer);
    printer->is_at_first_move = false;
}

static void put_number(PrintStatement *printer, mpz_srcptr number) {
    Text digits = {0};
    text_add_integer(&digits, number);
    put_text(printer, kept(printer->program, &digits), 0);
}

static void put_slot(PrintStatement *printer, Slot slot) {
    Program *const program = printer->program;
    if (slot.kind == SLOT_MOVES) {
        if (printer->is_win)
            put_moves(printer);
    } else if (slot.kind == SLOT_POSITION) {
        flush(printer);
        SAY(program, "print_piles", printer->is_win ? "after" : "piles");
    } else if (slot.kind == SLOT_PILE && printer->is_win && printer->plan->holding == HOLDS_GAMES) {
        flush(printer);
        SAY(program, "print_pile_number");
    } else {
        const NamedValue value = value_of_slot(printer, slot);
        if (value.fixed)
            put_number(printer, value.fixed);
        else
            put_value(printer, value.operand.code, is_held_as_digits(printer, slot));
    }
}

/* Before a piece that may read the first move. */
static void find_first_move(PrintStatement *printer) {
    const ProgramPlan *const plan = printer->plan;
    if (printer->is_at_first_move || !printer->is_win || !plan ||
        (plan->texts->win && !(plan->win_slots & NEEDS_FIRST_MOVE)))
        return;
    printer->is_at_first_move = true;
    if (plan->holding == HOLDS_PILE && !plan_reads_take(printer->program, plan))
        return;
    if (plan->holding == HOLDS_PILE && plan->winning_take)
        SAY(printer->program, "declare", "take", code_of(printer->program, plan->winning_take));
    else if (plan->holding != HOLDS_DIGITS)
        SAY(printer->program, "first_move");
}

/* The text has been scanned. */
static void put_text(PrintStatement *printer, const char *text, unsigned allowed) {
    Program *const program = printer->program;
    for (size_t offset = 0; text[offset] && program->status == OK;) {
        TextPiece piece;
        read_piece(text, &offset, allowed, &piece);
        if (piece.kind == PIECE_BYTE) {
            put_byte(printer, piece.byte);
            continue;
        }
        if (piece.kind != PIECE_SLOT || piece.slot.kind != SLOT_MOVES)
            find_first_move(printer);
        if (piece.kind == PIECE_SLOT) {
            put_slot(printer, piece.slot);
            continue;
        }
        const char *const code =
            expression_over_slots(program, text + piece.start, piece.length, allowed, find_operand, printer)
                .code;
        if (code[strspn(code, "0123456789")])
            put_value(printer, *code == '(' && code[1] == '-' ? SPELL(program, "widened", code) : code,
                      false);
        else
            put_text(printer, code, 0);
    }
}

void write_plain_text(Program *program, const char *text) {
    PrintStatement printer = {.program = program};
    put_text(&printer, text, 0);
    flush(&printer);
}

static void end_answer(PrintStatement *printer) {
    if (!printer->plan->texts->join)
        put_byte(printer, '\n');
    flush(printer);
}

static void write_text(PrintStatement *printer, const char *text) {
    put_text(printer, text, SLOTS_OF_ANSWER);
    end_answer(printer);
}

static void write_usual_win(PrintStatement *printer) {
    Program *const program = printer->program;
    const ProgramPlan *const plan = printer->plan;
    const unsigned outer = program->depth;
    const bool is_misere = program->game->convention == CONVENTION_MISERE;
    const bool may_split = plan->holding == HOLDS_DIGITS && splits_piles(plan->syntax);
    find_first_move(printer);
    if (plan->holding >= HOLDS_PILES) {
        put_text(printer, "first player wins: ", 0);
        flush(printer);
        SAY(program, "print_move");
        end_answer(printer);
        return;
    }
    if (is_misere || may_split) {
        SAY(program, "open_if", SPELL(program, may_split ? "has_split" : "has_no_move"));
        write_text(printer, may_split ? "first player wins: take {take}, splitting off {split}"
                                      : "first player wins: no move to make");
        close_blocks(program, outer);
        SAY(program, "open_else");
    }
    write_text(printer, plan->form == TAKEAWAY_AS_AMOUNT ? "first player wins: take {take}"
                                                         : "first player wins: move to {after}");
    close_blocks(program, outer);
}

void write_printing(Program *program, const ProgramPlan *plan) {
    const unsigned outer = program->depth;
    PrintStatement printer = {program, plan, .is_win = true};
    SAY(program, "if_wins");
    if (plan->holding == HOLDS_GAMES && plan_needs_move(plan))
        SAY(program, "find_moves");
    if (plan->win_slots >> SLOT_COUNT & 1)
        SAY(program, "count_moves");
    if (plan->texts->win)
        write_text(&printer, plan->texts->win);
    else
        write_usual_win(&printer);
    close_blocks(program, outer);
    SAY(program, "open_else");
    printer.is_win = false;
    write_text(&printer, plan->texts->lose ? plan->texts->lose : "second player wins");
    close_blocks(program, outer);
}
