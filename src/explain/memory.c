#include "explain/memory.h"

const char *memory_name(const Rule *rule) {
    return !rule->syntax->reads_turn ? "last move" : rule->syntax->reads_last ? "last move and turn" : "turn";
}

void write_states_argument(Text *text, const Rule *rule, const Certificate *certificate, bool in_full) {
    const uint64_t start = mpz_get_ui(certificate->constant);
    text_add(
        text,
        "The moves are bounded, so a pile's outcome, for each %s, depends only on those of the piles within "
        "a move of it. What holds for the piles just below %lu holds again %lu piles later, and so for ever.",
        memory_name(rule), start, certificate->state_period);
    if (!in_full)
        return;
    start_paragraph(text);
    text_add(
        text,
        "With any %s that play can reach, piles %lu and %lu have the same moves, to positions with the same "
        "outcomes. So they agree too, and then so do the next two, and so on. At the opening, the outcomes "
        "in "
        "that stretch repeat every %s.",
        memory_name(rule), start, start + certificate->state_period, SHOWN(certificate->pattern.period));
}

void write_greedy_argument(Text *text, const Rule *rule, const Certificate *certificate, bool in_full) {
    const bool misere = is_misere(certificate->question);
    text_add(
        text,
        "After the opening a move takes at most f(last), and f never falls. Let the terms start at 1, each "
        "next one adding the least term H with f(H) >= the newest term. Write the pile%s greedily as a sum "
        "of "
        "terms: "
        "its least term is the least amount that wins.",
        misere ? " less 1" : "");
    if (rule->shape.greedy->spares_pile)
        text_add_string(text, misere ? " The opener may take that much, and so always wins."
                                     : " So the opener loses just at 0 and at the terms.");
    if (!in_full)
        return;
    start_paragraph(text);
    text_add_string(
        text,
        "In a greedy sum each term exceeds f of the next smaller, and no other sum of terms is like that. "
        "So taking the least term leaves 0, or a least term that is out of reach, which loses. If a smaller "
        "amount t won, what it left would have a least term above f(t). Its sum and that of t would then "
        "together be the pile's, with a term of at most t, which is false.");
    if (misere)
        text_add_string(text, " In misère play the last counter is never offered, so it may be left out.");
}
