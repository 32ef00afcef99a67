#include "explain/graph.h"

#include <math.h>

#include "explain/wording.h"

enum { MOST_PILES = 240, MOST_STATES = 60, MOST_ARROWS = 250, TAIL_COLUMNS = 8, LETTERS = 'Z' - 'A' + 1 };

/* Between neighbours, in inches. */
static const double spacing = 1.05;

static void open_graph(Text *text, const Certificate *certificate, const char *caption) {
    text_add(text,
             "digraph game {\n"
             "    graph [label=\"\\n%s\\n%s\", fontname=Helvetica, pad=0.2]\n"
             "    node [shape=circle, style=filled, fillcolor=white, fixedsize=true, width=0.72, "
             "fontname=Helvetica, fontsize=12]\n"
             "    edge [arrowsize=0.7, fontname=Helvetica, fontsize=12]\n",
             caption,
             asks_values(certificate->question) ? "Below each name is its nim-value. Dark piles lose."
                                                : "Dark piles lose.");
}

/* It leaves the list of attributes open. */
static void open_node(Text *text, const Certificate *certificate, const char *name, const char *label,
                      uint32_t value) {
    text_add(text, "    %s [label=", name);
    if (asks_values(certificate->question))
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
    open_node(text, certificate, SHOWN(WORD(pile)), label.text, value);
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
    open_graph(text, certificate, text_string(&caption));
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

/* All the digits that lead from one state to another share an arrow, which is the first one's. */
static bool starts_arrow(const Automaton *automaton, uint32_t state, uint32_t digit) {
    for (uint32_t earlier = 0; earlier < digit; earlier++)
        if (automaton_step(automaton, state, earlier) == automaton_step(automaton, state, digit))
            return false;
    return true;
}

static void write_arrow(Text *text, const Automaton *automaton, uint32_t state, uint32_t first) {
    const uint32_t target = automaton_step(automaton, state, first);
    text_add(text, "    %s -> %s [label=\"", state_name(automaton, state).text,
             state_name(automaton, target).text);
    for (uint32_t digit = first; digit < automaton->base; digit++) {
        if (automaton_step(automaton, state, digit) != target)
            continue;
        const uint32_t start = digit;
        while (digit + 1 < automaton->base && automaton_step(automaton, state, digit + 1) == target)
            digit++;
        text_add(text, start == first ? "%u" : ",%u", start);
        if (digit > start)
            text_add(text, digit == start + 1 ? ",%u" : "..%u", digit);
    }
    text_add_string(text, "\"]\n");
}

static Status write_automaton(Context *context, Text *text, const Certificate *certificate,
                              const Automaton *automaton) {
    size_t arrows = 0;
    for (uint32_t state = 0; state < automaton->count; state++)
        for (uint32_t digit = 0; digit < automaton->base; digit++)
            arrows += starts_arrow(automaton, state, digit);
    if (automaton->count > MOST_STATES || arrows > MOST_ARROWS)
        return UNDECIDED(context,
                         "the automaton has %u states and %zu arrows, and a graph holds at most %d and %d",
                         automaton->count, arrows, MOST_STATES, MOST_ARROWS);
    TEXT(caption);
    text_add(&caption, "Follow the pile's digits in base %u, from the first.", automaton->base);
    open_graph(text, certificate, text_string(&caption));
    text_add(text, "    rankdir=LR\n    start [shape=plaintext, style=\"\", width=0.5]\n    start -> %s\n",
             state_name(automaton, 0).text);
    for (uint32_t state = 0; state < automaton->count; state++) {
        const Brief name = state_name(automaton, state);
        open_node(text, certificate, name.text, name.text, automaton->labels[state]);
        text_add_string(text, "]\n");
        for (uint32_t digit = 0; digit < automaton->base; digit++)
            if (starts_arrow(automaton, state, digit))
                write_arrow(text, automaton, state, digit);
    }
    text_add_string(text, "}\n");
    return text_status(context, &caption);
}

Status write_graph(Context *context, Text *source, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (pattern_is_periodic(pattern) && pattern_length(pattern) <= MOST_PILES)
        return write_cycle(context, source, certificate);
    if (pattern->automaton)
        return write_automaton(context, source, certificate, pattern->automaton);
    if (pattern_is_periodic(pattern))
        return UNDECIDED(context, "the period is %s and the preperiod %s, and a graph holds at most %d piles",
                         SHOWN(pattern->period), SHOWN(pattern->preperiod), MOST_PILES);
    return UNDECIDED(context, "there is no period or automaton to draw");
}
