#include "explain/coq/statement.h"

#include "explain/coq/solution.h"

void write_game_definition(Text *text, const Syntax *syntax, const Sentence *allowed) {
    if (allowed) {
        text_add_string(text, "Definition allowed (n take : Z) := ");
        write_sentence(text, allowed, "", false);
        text_add_string(text, ".\nDefinition move (n m : Z) := 0 <= m < n /\\ allowed n (n - m).\n");
        return;
    }
    text_add_string(text, "Definition code := ");
    for (size_t i = 0; i < syntax->digit_count; i++)
        text_add(text, i ? "; %u" : "[%u", syntax->digits[i]);
    text_add_string(text,
                    "]. (* bit j of entry k: a move may take k, and leave j piles that aren't empty *)\n"
                    "Definition cut (n a b : Z) := 0 <= a /\\ 0 <= b /\\ a + b <= n /\\ "
                    "Z.testbit (nth (Z.to_nat (n - a - b)) code 0) (Z.sgn a + Z.sgn b) = true.\n"
                    "Definition move (p q : list Z) := exists front n a b back, p = front ++ n :: back /\\ "
                    "q = front ++ a :: b :: back /\\ cut n a b.\n");
}

static const char *position_type(bool is_octal) {
    return is_octal ? "list Z" : "Z";
}

void write_outcome_definition(Text *text, bool is_octal, Convention convention) {
    const bool is_misere = convention == CONVENTION_MISERE;
    text_add(text,
             "Inductive Losing (p : %s) : Prop := loses : %s(forall q, move p q -> Winning q) -> Losing p\n"
             "with Winning (p : %s) : Prop := wins q : move p q -> Losing q -> Winning p%s.\n",
             position_type(is_octal), is_misere ? "(exists q, move p q) -> " : "", position_type(is_octal),
             is_misere ? " | stuck : (forall q, ~ move p q) -> Winning p" : "");
}

void write_value_definition(Text *text, bool is_octal) {
    text_add(text,
             "Inductive Value (p : %s) (v : Z) : Prop := least_not_reached : 0 <= v ->\n"
             "  (forall q, move p q -> exists w, Value q w /\\ w <> v) ->\n"
             "  (forall w, 0 <= w < v -> exists q, move p q /\\ Value q w) -> Value p v.\n",
             position_type(is_octal));
}

static void write_pattern(Text *text, const CoqClaim *claim, const char *losing, bool is_octal) {
    const Pattern *const pattern = claim->pattern;
    const bool of_values = asks_values(claim->question);
    if (!pattern_is_periodic(pattern)) {
        text_add(text, of_values ? "value = " : "%s <-> ", losing);
        write_coq_automaton(text, pattern->automaton);
        text_add_string(text, of_values ? " n" : " n = 0");
        return;
    }
    text_add_string(text, of_values ? "(" : "");
    write_coq_number(text, pattern->preperiod);
    text_add(text, " <= n -> %s %sn + ", of_values ? "Value" : "(Losing", is_octal ? "[" : "(");
    write_coq_number(text, pattern->period);
    text_add(text, of_values ? "%s value)" : "%s <-> %s)", is_octal ? "]" : ")", losing);
}

void write_claim_definition(Text *text, const char *name, const CoqClaim *claim, const Sentence *sentence,
                            bool is_octal) {
    const char *const losing = is_octal ? "Losing [n]" : "Losing n";
    text_add(text, "Definition %s (n : Z) := ", name);
    if (asks_values(claim->question))
        text_add(text, "exists value, Value %s value /\\ ", is_octal ? "[n]" : "n");
    if (sentence)
        write_sentence(text, sentence, losing, asks_values(claim->question));
    else
        write_pattern(text, claim, losing, is_octal);
    text_add_string(text, ".\n");
}
