#include "explain/graph.h"

#include <math.h>

#include "base/memory.h"
#include "explain/automaton.h"
#include "explain/wording.h"

enum {
    MOST_PILES = 240,
    MOST_STATES = 60,
    MOST_ARROWS = 250,
    TAIL_COLUMNS = 8,
    LETTERS_PER_LINE = 4,
    LETTERS = 'Z' - 'A' + 1
};

/* Between neighbours, in inches. */
static const double spacing = 1.05;

static void open_graph(Text *text, Question question, const char *caption, const char *subject) {
    text_add(text,
             "digraph game {\n"
             "    graph [label=\"\\n%s\\n%sDark %s lose.\", fontname=Helvetica, pad=0.2]\n"
             "    node [shape=circle, style=filled, fillcolor=white, fixedsize=true, width=0.72, "
             "fontname=Helvetica, fontsize=12]\n"
             "    edge [arrowsize=0.7, fontname=Helvetica, fontsize=12]\n",
             caption, asks_values(question) ? "Below each name is its nim-value. " : "", subject);
}

/* It leaves the list of attributes open. */
static void open_node(Text *text, Question question, const char *name, const char *label, uint32_t value) {
    text_add(text, "    %s [label=", name);
    if (asks_values(question))
        text_add(text, "<%s<br/><b>%u</b>>", label, value);
    else
        text_add(text, "\"%s\"", label);
    if (!value)
        text_add_string(text, ", fillcolor=\"#24476b\", fontcolor=white");
}

typedef struct {
    double x, y;
} Spot;

/* The cycle runs clockwise from its left end. The tail comes to that from the left, in rows that wind down.
 */
static Spot spot_of(uint64_t pile, uint64_t preperiod, uint64_t period) {
    const double radius = period > 1 ? fmax(spacing / 2 / sin(M_PI / (double)period), spacing) : 0;
    if (pile >= preperiod) {
        const double angle = 2 * M_PI * (double)(pile - preperiod) / (double)period;
        return (Spot){-radius * cos(angle), radius * sin(angle)};
    }
    const uint64_t row = (preperiod - 1 - pile) / TAIL_COLUMNS;
    const uint64_t place = (preperiod - 1 - pile) % TAIL_COLUMNS;
    return (Spot){-radius - spacing * (double)(row % 2 ? TAIL_COLUMNS - place : place + 1),
                  spacing * (double)row};
}

static void write_pile(Text *text, const Certificate *certificate, uint64_t pile, uint32_t value) {
    const uint64_t preperiod = mpz_get_ui(certificate->pattern.preperiod);
    const uint64_t period = mpz_get_ui(certificate->pattern.period);
    assert(period);
    const Spot spot = spot_of(pile, preperiod, period);
    const bool is_last = pile + 1 == preperiod + period;
    Brief label;
    if (pile < preperiod || period == 1)
        gmp_snprintf(label.text, sizeof label.text, pile < preperiod ? "%lu" : "%lu+", pile);
    else
        gmp_snprintf(label.text, sizeof label.text, "r=%lu", pile % period);
    open_node(text, certificate->question, SHOWN(WORD(pile)), label.text, value);
    /* In hundredths, so that no locale can change the decimal point. */
    text_add(text, "%s, pos=\"%lde-2,%lde-2!\"]\n", pile < preperiod ? ", shape=square, width=0.6" : "",
             lround(100 * spot.x), lround(100 * spot.y));
    text_add(text, "    %lu -> %lu\n", pile, is_last ? preperiod : pile + 1);
}

static Status write_cycle(Context *context, Text *text, const Certificate *certificate) {
    const uint64_t length = pattern_length(&certificate->pattern);
    const uint64_t preperiod = mpz_get_ui(certificate->pattern.preperiod);
    const uint64_t period = length - preperiod;
    uint32_t values[MOST_PILES];
    TRY(certificate_values(context, certificate, length, values));
    TEXT(caption);
    text_add_string(&caption, "Each arrow adds 1 to the pile n.");
    if (period > 1 && preperiod)
        text_add(&caption, " From pile %lu on, r = n mod %lu.", preperiod, period);
    else if (period > 1)
        text_add(&caption, " r = n mod %lu.", period);
    open_graph(text, certificate->question, text_string(&caption), "piles");
    text_add_string(text, "    layout=neato\n");
    for (uint64_t pile = 0; pile < length; pile++)
        write_pile(text, certificate, pile, values[pile]);
    text_add_string(text, "}\n");
    return text_status(context, &caption);
}

/* As analyze names them, where they are few. */
static Brief state_name(const Automaton *automaton, uint32_t state) {
    Brief name;
    gmp_snprintf(name.text, sizeof name.text, automaton->count <= LETTERS ? "%c" : "S%u",
                 automaton->count <= LETTERS ? 'A' + state : state);
    return name;
}

/* What is drawn of an automaton. With several piles, most letters lead to a state that wins whatever follows;
 * that one is left out. */
typedef struct {
    const Automaton *automaton;
    uint8_t *is_drawn; /* by state, then letter */
    uint32_t left_out; /* or UINT32_MAX */
} Drawing;

static bool is_drawn(const Drawing *drawing, uint32_t state, uint32_t letter, uint32_t target) {
    const Automaton *const automaton = drawing->automaton;
    return letter < automaton->letters && drawing->is_drawn[(size_t)state * automaton->letters + letter] &&
           automaton_step(automaton, state, letter) == target && target != drawing->left_out;
}

/* All the letters that lead from one state to another share an arrow, which is the first one's. */
static bool starts_arrow(const Drawing *drawing, uint32_t state, uint32_t letter) {
    const uint32_t target = automaton_step(drawing->automaton, state, letter);
    for (uint32_t earlier = 0; earlier < letter; earlier++)
        if (is_drawn(drawing, state, earlier, target))
            return false;
    return is_drawn(drawing, state, letter, target);
}

static void write_arrow(Text *text, const Drawing *drawing, uint32_t state, uint32_t first) {
    const Automaton *const automaton = drawing->automaton;
    const uint32_t target = automaton_step(automaton, state, first);
    text_add(text, "    %s -> %s [label=\"", state_name(automaton, state).text,
             state_name(automaton, target).text);
    for (uint32_t letter = first, count = 0; letter < automaton->letters; letter++) {
        if (!is_drawn(drawing, state, letter, target))
            continue;
        const uint32_t start = letter;
        while (count_bits(automaton->tracks) == 1 && is_drawn(drawing, state, letter + 1, target))
            letter++;
        text_add(text, "%s%s",
                 start == first             ? ""
                 : count % LETTERS_PER_LINE ? ","
                                            : ",\\n",
                 letter_name(automaton, start).text);
        if (letter > start)
            text_add(text, letter == start + 1 ? ",%u" : "..%u", letter);
        count += count_bits(automaton->tracks) > 1 || !count;
    }
    text_add_string(text, "\"]\n");
}

static uint32_t state_that_always_wins(const Automaton *automaton) {
    for (uint32_t state = 1; state < automaton->count; state++) {
        uint32_t letter = 0;
        while (letter < automaton->letters && automaton_step(automaton, state, letter) == state)
            letter++;
        if (letter == automaton->letters && automaton->labels[state])
            return state;
    }
    return UINT32_MAX;
}

static Status draw_automaton(Context *context, Text *text, Question question, const Drawing *drawing) {
    const Automaton *const automaton = drawing->automaton;
    const bool is_one_pile = count_bits(automaton->tracks) == 1;
    size_t arrows = 0;
    for (uint32_t state = 0; state < automaton->count; state++)
        for (uint32_t letter = 0; letter < automaton->letters; letter++)
            arrows += starts_arrow(drawing, state, letter);
    if (arrows > MOST_ARROWS)
        return UNDECIDED(context, "the automaton has %zu arrows, and a graph holds at most %d", arrows,
                         MOST_ARROWS);
    TEXT(caption);
    text_add(&caption, "Follow the %s digits in %s, from the first.%s%s", is_one_pile ? "pile's" : "piles'",
             numeration_name(automaton->numeration).text,
             is_one_pile ? "" : "\\nAn arrow has a digit of each pile.",
             drawing->left_out == UINT32_MAX ? "" : " Where there is no arrow, the position wins.");
    open_graph(text, question, text_string(&caption), is_one_pile ? "piles" : "positions");
    text_add(text, "    rankdir=LR\n    start [shape=plaintext, style=\"\", width=0.5]\n    start -> %s\n",
             state_name(automaton, 0).text);
    for (uint32_t state = 0; state < automaton->count; state++) {
        const Brief name = state_name(automaton, state);
        if (state == drawing->left_out || !drawing->is_drawn[(size_t)state * automaton->letters])
            continue;
        open_node(text, question, name.text, name.text, automaton->labels[state]);
        text_add_string(text, "]\n");
        for (uint32_t letter = 0; letter < automaton->letters; letter++)
            if (starts_arrow(drawing, state, letter))
                write_arrow(text, drawing, state, letter);
    }
    text_add_string(text, "}\n");
    return text_status(context, &caption);
}

Status write_automaton_graph(Context *context, Text *source, Question question, const Automaton *automaton) {
    if (automaton->count > MOST_STATES)
        return UNDECIDED(context, "the automaton has %u states, and a graph holds at most %d",
                         automaton->count, MOST_STATES);
    const bool is_whole = count_bits(automaton->tracks) == 1 || asks_values(question);
    Drawing drawing = {automaton, NULL, is_whole ? UINT32_MAX : state_that_always_wins(automaton)};
    TRY(ALLOCATE(context, drawing.is_drawn, (size_t)automaton->count * automaton->letters));
    find_numeral_steps(automaton, drawing.is_drawn);
    const Status status = draw_automaton(context, source, question, &drawing);
    release(context, drawing.is_drawn);
    return status;
}

Status write_graph(Context *context, Text *source, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (pattern_is_periodic(pattern) && pattern_length(pattern) <= MOST_PILES)
        return write_cycle(context, source, certificate);
    if (pattern->automaton)
        return write_automaton_graph(context, source, certificate->question, pattern->automaton);
    if (pattern_is_periodic(pattern))
        return UNDECIDED(context, "the period is %s and the preperiod %s, and a graph holds at most %d piles",
                         SHOWN(pattern->period), SHOWN(pattern->preperiod), MOST_PILES);
    return UNDECIDED(context, "there is no period or automaton to draw");
}
