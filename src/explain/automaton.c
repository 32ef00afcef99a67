#include "explain/automaton.h"

#include <stdlib.h>
#include <string.h>

#include "explain/wording.h"
#include "rule/arrows/arrows.h"

enum {
    MOST_STATES_SHOWN = 'Z' - 'A' + 1,
    MOST_LETTERS_SHOWN = 16,
    PLACE_VALUES_SHOWN = 5,
    MOST_DIGITS_SHOWN = 20
};

PlaceNames place_names(const Syntax *written, size_t piles) {
    static const char *const usual[MOST_PLACES] = {"x",        "y",        "z",        "w",
                                                   "piles[5]", "piles[6]", "piles[7]", "piles[8]"};
    const ArrowRule *const arrows = written->arrows;
    const bool has_names = arrows && arrows->is_as_typed && arrows->piles == piles && arrows->names[0][0];
    PlaceNames names = {{NULL}};
    size_t place = 0;
    for (; place < piles && place < MOST_PLACES; place++)
        names.names[place] = piles == 1 ? "n" : has_names ? arrows->names[place] : usual[place];
    if (written->reads_last && place < MOST_PLACES)
        names.names[place++] = "last";
    if (written->reads_turn && place < MOST_PLACES)
        names.names[place] = "turn";
    return names;
}

void write_automaton_size(Text *text, const Automaton *automaton) {
    const bool is_one_pile = count_bits(automaton->tracks) == 1;
    text_add(text, "an automaton with %u state%s, which reads the %s digits in %s%s from the first",
             automaton->count, automaton->count == 1 ? "" : "s", is_one_pile ? "pile's" : "piles'",
             numeration_name(automaton->numeration).text, is_one_pile ? "" : ", side by side and");
}

Brief letter_name(const Automaton *automaton, uint32_t letter) {
    const uint32_t digits = automaton->numeration.digits;
    Brief name = {""};
    size_t length = 0;
    for (unsigned rest = automaton->tracks; rest; rest &= rest - 1, letter /= digits)
        length += (size_t)gmp_snprintf(name.text + length, sizeof name.text - length,
                                       length && digits > 10 ? ":%u" : "%u", letter % digits);
    return name;
}

/* The places in which the letter has the greatest digit; or with `any`, any but 0. */
static unsigned places_with_digit(const Automaton *automaton, uint32_t letter, bool any) {
    const uint32_t digits = automaton->numeration.digits;
    unsigned places = 0;
    for (unsigned place = 0; letter; place++, letter /= digits)
        places |=
            (unsigned)(any ? letter % digits != 0 : needs_zero_after(automaton->numeration, letter % digits))
            << place;
    return places;
}

/* Every state is reached by some numeral, but perhaps one that only other digits lead to. A letter may follow
 * unless each letter that leads to the state rules it out. */
void find_numeral_steps(const Automaton *automaton, uint8_t *may_follow) {
    const size_t cells = (size_t)automaton->count * automaton->letters;
    memset(may_follow, false, cells);
    memset(may_follow, true, automaton->numeration.is_quadratic ? automaton->letters : cells);
    for (bool grew = automaton->numeration.is_quadratic; grew;) {
        grew = false;
        for (size_t way = 0; way < cells; way++) {
            const unsigned need_zero =
                places_with_digit(automaton, (uint32_t)(way % automaton->letters), false);
            uint8_t *const row = may_follow + (size_t)automaton->next[way] * automaton->letters;
            for (uint32_t letter = 0; may_follow[way] && letter < automaton->letters; letter++)
                if (!row[letter] && !(need_zero & places_with_digit(automaton, letter, true)))
                    row[letter] = grew = true;
        }
    }
}

static void write_place_values(Text *text, Numeration numeration) {
    Prefix worth = {1, 1};
    start_sentence(text);
    text_add_string(text, "From the last, the places are worth");
    for (size_t i = 0; i < PLACE_VALUES_SHOWN; i++, worth = prefix_with_digit(numeration, worth, 0))
        text_add(text, " %lu,", worth.value);
    text_add_string(text, " and so on, and each digit is as great as it can be.");
}

static bool has_table(const Automaton *automaton) {
    return automaton->count <= MOST_STATES_SHOWN && automaton->letters <= MOST_LETTERS_SHOWN;
}

void write_automaton_table(Text *text, const Automaton *automaton, Question question) {
    const bool of_values = asks_values(question);
    const int width = (int)max_word(2, strlen(letter_name(automaton, automaton->letters - 1).text));
    if (automaton->numeration.is_quadratic)
        write_place_values(text, automaton->numeration);
    if (!has_table(automaton))
        return;
    uint8_t may_follow[MOST_STATES_SHOWN * MOST_LETTERS_SHOWN];
    find_numeral_steps(automaton, may_follow);
    start_sentence(text);
    text_add(text,
             "Start in state A, and let each %s lead to the next state; the last gives the %s.\n\n    state  "
             "%-7s |",
             count_bits(automaton->tracks) == 1 ? "digit" : "column of digits", quantity_name(question),
             of_values ? "value" : "outcome");
    for (uint32_t letter = 0; letter < automaton->letters; letter++)
        text_add(text, " %*s", width, letter_name(automaton, letter).text);
    for (uint32_t state = 0; state < automaton->count; state++) {
        const uint8_t *const row = may_follow + (size_t)state * automaton->letters;
        text_add(text, "\n    %-5c  ", 'A' + state);
        if (!row[0]) {
            text_add_string(text, "(no numeral leads here)");
            continue;
        }
        if (of_values)
            text_add(text, "%-7u |", automaton->labels[state]);
        else
            text_add(text, "%-7s |", wins_or_loses(automaton->labels[state]));
        for (uint32_t letter = 0; letter < automaton->letters; letter++)
            text_add(text, " %*c", width, row[letter] ? 'A' + automaton_step(automaton, state, letter) : '-');
    }
}

bool write_numeral_path(Text *text, const Automaton *automaton, mpz_srcptr pile) {
    uint64_t worths[MOST_DIGITS_SHOWN], rest = clamp_to_word(pile, UINT32_MAX);
    size_t length = 0;
    Prefix worth = {1, 1};
    for (; length < MOST_DIGITS_SHOWN && (!length || worth.value <= rest);
         worth = prefix_with_digit(automaton->numeration, worth, 0))
        worths[length++] = worth.value;
    if (!has_table(automaton) || rest == UINT32_MAX || worth.value <= rest)
        return false;
    char states[2 * MOST_DIGITS_SHOWN + 1] = "";
    text_add(text, "%lu has the digits ", rest);
    for (uint32_t state = 0, i = 0; i < length; i++) {
        assert(worths[length - 1 - i]);
        const uint32_t digit = (uint32_t)(rest / worths[length - 1 - i]);
        rest %= worths[length - 1 - i];
        state = automaton_step(automaton, state, digit);
        text_add(text, i && automaton->letters > 10 ? " %u" : "%u", digit);
        gmp_snprintf(states + 2 * (size_t)i, 3, " %c", 'A' + state);
    }
    text_add(text, ", which lead in turn to%s. The last is a state", states);
    return true;
}

void write_descent(Text *text, const Descent *descent, const PlaceNames *names, size_t places) {
    bool is_first = true;
    start_sentence(text);
    text_add_string(text, "Every move lowers ");
    for (size_t place = 0; place < places; place++) {
        const int64_t weight = descent->weights[place];
        if (!weight)
            continue;
        text_add_string(text, weight < 0 ? (is_first ? "-" : " - ") : is_first ? "" : " + ");
        if (llabs(weight) > 1)
            text_add(text, "%lld*", llabs(weight));
        text_add_string(text, names->names[place]);
        is_first = false;
    }
    if (descent->floor)
        text_add(text, ", which is at least %ld wherever there is a move", descent->floor);
    text_add_string(text, ", so play ends.");
}

void write_tuple_argument(Text *text, const TupleCertificate *certificate, const PlaceNames *names,
                          bool in_full) {
    const char *const quantity = quantity_name(certificate->question);
    start_sentence(text);
    text_add(text, "The %ss are given by ", quantity);
    write_automaton_size(text, certificate->automaton);
    text_add_string(text, ".");
    if (!in_full)
        return;
    write_automaton_table(text, certificate->automaton, certificate->question);
    start_paragraph(text);
    write_descent(text, &certificate->descent, names, count_bits(certificate->automaton->tracks));
    text_add(
        text,
        " The moves are automata too, which read the digits of a position beside those of what is left. So "
        "after any first "
        "digits of a position, all that matters is its own state, and the states that the same digits of "
        "what is left can "
        "lead to. There are only finitely many such cases. The checker has gone through all that can be "
        "reached, and in each "
        "the position's %s is the one that its moves give it. By induction, the automaton is right for all.",
        quantity);
}
