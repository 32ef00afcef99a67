#include "explain/history.h"

const char *history_name(const Rule *rule) {
    return !rule->syntax->reads_turn ? "last move" : rule->syntax->reads_last ? "last move and turn" : "turn";
}

void write_states_argument(Text *text, const Rule *rule, const Certificate *certificate, bool in_full) {
    const uint64_t start = mpz_get_ui(certificate->constant);
    text_add(
        text,
        "The moves are bounded, so a pile's outcome, for each %s, depends only on those of the piles within "
        "a move of it. What holds for the piles just below %lu holds again %lu piles later, and so for ever.",
        history_name(rule), start, certificate->state_period);
    if (!in_full)
        return;
    start_paragraph(text);
    text_add(
        text,
        "With any %s that play can reach, piles %lu and %lu have the same moves, to positions with the same "
        "outcomes. So they agree too, and then so do the next two, and so on. At the opening, the outcomes "
        "in "
        "that stretch repeat every %s.",
        history_name(rule), start, start + certificate->state_period, SHOWN(certificate->pattern.period));
}
