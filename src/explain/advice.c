#include "explain/advice.h"

#include "explain/wording.h"

static const char *name_of(const Rows *rows, size_t column) {
    return text_string(&rows->columns[column].name);
}

static bool is_taken(const Expr *left, size_t pile) {
    return left->kind == EXPR_SUBTRACT && expr_is_variable(left->left, pile);
}

/* "take n % 10", "take 1 from y", or "move to (x - 2, y + 1)" */
static void write_case(Text *text, const Advice *advice, Expr *const *left) {
    size_t changed = 0;
    size_t last = 0;
    for (size_t pile = 0; pile < advice->piles; pile++)
        if (!expr_is_variable(left[pile], pile)) {
            changed++;
            last = pile;
        }
    if (changed == 1 && is_taken(left[last], last)) {
        text_add_string(text, "take ");
        rows_print(advice->move_rows, left[last]->right, text);
        if (advice->piles > 1)
            text_add(text, " from %s", name_of(advice->move_rows, last));
        return;
    }
    text_add_string(text, advice->piles > 1 ? "move to (" : "move to ");
    for (size_t pile = 0; pile < advice->piles; pile++) {
        text_add_string(text, pile ? ", " : "");
        rows_print(advice->move_rows, left[pile], text);
    }
    text_add_string(text, advice->piles > 1 ? ")" : "");
}

static void write_moves(Text *text, const Advice *advice, const char *subject) {
    const Cases *const cases = advice->moves;
    if (asks_values(advice->question))
        text_add(text, "Each smaller value %s can be left",
                 name_of(advice->move_rows, advice->move_rows->column_count - 1));
    else
        text_add(text, "From any other %s%s, one move leaves a losing one", subject,
                 is_misere(advice->question) ? " that has a move" : "");
    text_add_string(text, ":\n");
    for (size_t i = 0; i < cases->count; i++) {
        text_add_string(text, cases->conditions[i] ? i ? "\n    else if " : "\n    if "
                              : i                  ? "\n    else "
                                                   : "\n    ");
        if (cases->conditions[i]) {
            rows_print(advice->move_rows, cases->conditions[i], text);
            text_add_string(text, ", ");
        }
        write_case(text, advice, cases->parts[i]);
    }
}

static void write_gaps(Text *text, const Advice *advice, const char *subject) {
    const bool of_values = asks_values(advice->question);
    text_add(text, of_values ? "No move keeps a %s's value" : "No move joins two losing %ss", subject);
    bool has_moves = false;
    for (size_t row = 0; row < advice->gap_rows->count; row++)
        has_moves = has_moves || advice->gap_rows->answers[row];
    if (!advice->gaps || !has_moves) {
        text_add_string(text, ".");
        return;
    }
    if (advice->piles > 1)
        text_add_string(text, of_values ? ". If one position less another of the same value is "
                                        : ". If one losing position less another is ");
    else
        text_add_string(text, of_values ? ". If two piles of one value differ by "
                                        : ". If two losing piles differ by ");
    for (size_t pile = 0; pile < advice->piles; pile++)
        text_add(text, "%s%s", pile ? ", " : advice->piles > 1 ? "(" : "", name_of(advice->gap_rows, pile));
    text_add_string(text, advice->piles > 1 ? ")" : "");
    if (advice->piles > 1 && expr_variables(advice->gaps->parts[0][0]) >> advice->piles & 1)
        text_add(text, ", and '%s' counts the piles that differ", name_of(advice->gap_rows, advice->piles));
    text_add_string(text, ", then\n\n    ");
    rows_print(advice->gap_rows, advice->gaps->parts[0][0], text);
    start_paragraph(text);
    text_add(text, "But that is never so of what a move%s takes.", of_values ? "" : " from one of them");
}

void write_advice(Text *text, const Advice *advice) {
    const char *const subject = advice->piles > 1 ? "position" : "pile";
    start_sentence(text);
    if (asks_values(advice->question))
        text_add(text, "Give each %s the value that the formula says. ", subject);
    else
        text_add(text, "Call a %s losing if the formula says so. ", subject);
    write_moves(text, advice, subject);
    start_paragraph(text);
    write_gaps(text, advice, subject);
    if (asks_values(advice->question))
        text_add(text,
                 " So each %s has the least value that none of its moves leaves, which is its nim-value.",
                 subject);
    else
        text_add(
            text,
            "%s So whoever leaves a losing %s can do so again after any reply, until the other player %s.",
            is_misere(advice->question) ? " Each of them has a move." : "", subject,
            is_misere(advice->question) ? "has made the last move" : "has no move");
    text_add(text, " The checker has proved each of these steps for every %s.", subject);
}
