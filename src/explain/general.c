#include "explain/general.h"

#include "analysis/exceptions.h"
#include "explain/automaton.h"
#include "explain/values.h"
#include "proof/arguments.h"

enum { MOST_JUMPS_SHOWN = 6, LONGEST_WINDOW_SHOWN = 30 };

void write_automaton_source(Text *text, const Certificate *certificate, bool with_table) {
    text_add(text, "The %ss are given by ", quantity_name(certificate->question));
    write_automaton_size(text, certificate->pattern.automaton);
    text_add_string(text, ".");
    if (with_table)
        write_automaton_table(text, certificate->pattern.automaton, certificate->question);
}

void write_automaton_argument(Text *text, const Certificate *certificate, bool in_full) {
    write_automaton_source(text, certificate, in_full);
    if (!in_full)
        return;
    start_paragraph(text);
    text_add(
        text,
        "The moves are an automaton too, which reads the digits of a pile and of what is left, side by side. "
        "So after any first digits of a pile, all that matters is its own state, and the pairs of states "
        "that the same digits of a smaller pile can lead the two automata to. There are only finitely many "
        "such cases. The checker has gone through all that can be reached, and in each the pile's %s is the "
        "one that its moves give it. By induction on the pile, the automaton is right for all.",
        quantity_name(certificate->question));
}

Status write_few_losses_argument(Context *context, Text *text, const Certificate *certificate, bool in_full) {
    text_add(text, "Every pile from %s on has a move to a losing pile below that, so the losing piles end.",
             SHOWN(certificate->pattern.preperiod));
    if (!in_full)
        return OK;
    TRY(write_value_table(context, text, certificate, mpz_get_ui(certificate->constant)));
    start_paragraph(text);
    text_add_string(text, "For later piles, having one of those moves is a condition on the binary digits, "
                          "which the checker has turned into an automaton. It accepts them all.");
    return OK;
}

Status write_saltus_argument(Context *context, Text *text, const Rule *rule, const Certificate *certificate,
                             bool in_full) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t greatest = greatest_exception(rule);
    const uint64_t window = saltus_window(greatest);
    text_add(text, "Every amount above %lu is a move", greatest);
    if (in_full)
        text_add(text,
                 ", so a pile can move to any smaller one, except perhaps the last %lu. Call a value recent "
                 "if it first occurred among those. A pile's nim-value is then either recent, or "
                 "new: one above all before it. After %lu piles with no new value none is recent, so a new "
                 "one comes at least once in every %lu piles. Hence the "
                 "last %lu piles show both the greatest value so far, and which values are recent. So",
                 greatest, greatest, greatest + 1, window);
    text_add(text,
             "%s the %lu nim-values before a pile decide its own, and raising them all raises it alike.",
             in_full ? "" : ", so", window);
    if (in_full)
        TRY(write_value_table(context, text, certificate, pattern_length(pattern) + window));
    start_sentence(text);
    text_add(
        text,
        "The %lu nim-values from pile %s on are each %s higher %s piles later, so that goes on for ever.",
        window, SHOWN(pattern->preperiod), SHOWN(pattern->rise), SHOWN(pattern->period));
    return OK;
}

/* The piles just before each stretch, in which the repeat can be seen. */
static void write_zone_windows(Text *text, const ZoneTable *table, Question question) {
    bool is_first = true;
    for (size_t i = 0; i < min_word(table->jump_count, MOST_JUMPS_SHOWN); i++) {
        const Jump *const jump = &table->jumps[i];
        const uint64_t length = jump->period + table->largest;
        if (length > LONGEST_WINDOW_SHOWN || length > jump->index)
            continue;
        text_add(text, "%s\n    the %lu piles before %s: ", is_first ? "\n" : "", length, SHOWN(jump->pile));
        is_first = false;
        for (uint64_t index = jump->index - length; index < jump->index; index++)
            if (asks_values(question))
                text_add(text, " %u", table->values[index]);
            else
                text_add_string(text, table->values[index] ? " W" : " L");
    }
}

void write_zones_argument(Text *text, const Certificate *certificate, bool in_full) {
    const ZoneTable *const table = &certificate->pattern.zones;
    text_add(text, "Between the piles at which the clauses change, the %ss come to repeat",
             quantity_name(certificate->question));
    INTEGER(end);
    for (size_t i = 0; i < table->jump_count; i++) {
        const Jump *const jump = &table->jumps[i];
        const bool is_last = jump == last_jump(table);
        if (!is_last && i >= MOST_JUMPS_SHOWN)
            continue;
        mpz_add(end, jump->pile, jump->length);
        text_add(text, "%s every %lu from pile %s",
                 !i                                ? ":"
                 : is_last && i > MOST_JUMPS_SHOWN ? "; and so on, and"
                                                   : ";",
                 jump->period, SHOWN(jump->pile));
        text_add(text, is_last ? " on." : " to just below %s", SHOWN(end));
    }
    if (!in_full)
        return;
    start_paragraph(text);
    text_add(text,
             "In those stretches no move exceeds %lu, and the clauses repeat in step with the period. Before "
             "each, the last %lu piles match those one period earlier, so every pile in it does. The other "
             "%lu piles were worked out by the definition.",
             table->largest, table->largest, last_jump(table)->index);
    write_zone_windows(text, table, certificate->question);
}
