#include "explain/history.h"

#include "methods/chooser.h"
#include "rule/state_graph.h"

/* Past these sizes a reader would not check the table. */
enum { MOST_STATES_SHOWN = 24, MOST_PILES_SHOWN = 200, MOST_CELLS_SHOWN = 1500, LINE_WIDTH = 80 };

const char *history_name(const Rule *rule) {
    return !rule->syntax->reads_turn ? "last move" : rule->syntax->reads_last ? "last move and turn" : "turn";
}

/* `room` holds the last move. */
static History history_of(const States *states, uint32_t state, mpz_ptr room) {
    const Key key = interner_key(&states->keys, state);
    return (History){view_as_integer(room, key.words + 1, key.length - 1), key.words[0]};
}

static Brief state_name(const Syntax *syntax, uint32_t state, History history) {
    Brief name = {"the opening"};
    const uint64_t last = mpz_get_ui(history.last), turn = history.moves_made + 1;
    if (state != OPENING_STATE && syntax->reads_last && syntax->reads_turn)
        gmp_snprintf(name.text, sizeof name.text, "last = %lu, turn %lu", last, turn);
    else if (state != OPENING_STATE)
        gmp_snprintf(name.text, sizeof name.text, syntax->reads_last ? "last = %lu" : "turn %lu",
                     syntax->reads_last ? last : turn);
    return name;
}

/* A row for each state, and a column for each pile below `end`, in blocks that fit a line. */
static Status write_columns(Text *text, PileStrategy *strategy, const States *states, uint64_t end) {
    const Syntax *const syntax = strategy->rule->syntax;
    const int name_width = syntax->reads_last && syntax->reads_turn ? 20 : 12, width = end > 100 ? 4 : 3;
    const uint64_t columns = (uint64_t)((LINE_WIDTH - name_width) / width) / 5 * 5;
    INTEGER(wins);
    for (uint64_t first = 0; first < end; first += columns) {
        const uint64_t past = min_word(first + columns, end);
        text_add(text, "\n\n    %-*s", name_width, "pile");
        for (uint64_t pile = first; pile < past; pile++)
            text_add(text, "%*lu", width, pile);
        for (uint32_t state = 0; state < states->count; state++) {
            mpz_t last;
            const History history = history_of(states, state, last);
            text_add(text, "\n    %-*s", name_width, state_name(syntax, state, history).text);
            for (uint64_t pile = first; pile < past; pile++) {
                TRY(strategy->method->value_after(strategy, history, WORD(pile), wins));
                text_add(text, "%*s", width, mpz_sgn(wins) ? "W" : "L");
            }
        }
    }
    return OK;
}

static Status write_state_table(Text *text, PileStrategy *strategy, const States *states, uint64_t end) {
    const Rule *const rule = strategy->rule;
    start_paragraph(text);
    if (rule->syntax->reads_turn && states->turns.cycle)
        text_add(text, "From turn %lu on, the rule is the same %lu turn%s later. ", states->turns.floor + 1,
                 states->turns.cycle, states->turns.cycle == 1 ? "" : "s");
    if (states->count > MOST_STATES_SHOWN || end > MOST_PILES_SHOWN ||
        end * states->count > MOST_CELLS_SHOWN) {
        text_add(text,
                 "The proof needs the outcomes of piles 0 to %lu for each %s that play can reach, which are "
                 "too many to print here.",
                 end - 1, history_name(rule));
        return OK;
    }
    text_add(text,
             "By the definition, piles 0 to %lu lose (L) or win (W) as follows, with a row for each %s that "
             "play can reach.",
             end - 1, history_name(rule));
    return write_columns(text, strategy, states, end);
}

static Status write_states_proof(Text *text, PileStrategy *strategy, States *states, const Rule *rule,
                                 const Certificate *certificate) {
    const uint64_t start = mpz_get_ui(certificate->constant), end = start + certificate->state_period;
    TRY(states_find(states, OPENING));
    TRY(strategy_open(strategy, &states_method, rule, certificate->question));
    assert(strategy->method); /* it made the certificate */
    TRY(write_state_table(text, strategy, states, end));
    start_paragraph(text);
    text_add(text, "No move exceeds %lu, and in every row what holds for ", states->largest);
    write_stretch(text, start, states->largest);
    text_add_string(text, " holds again for ");
    write_stretch(text, end, states->largest);
    text_add(
        text,
        ". So in each row piles %lu and %lu have the same moves, to positions with the same outcomes. They "
        "agree too, and then so do the next two, and so on. The opening's row repeats every %s from pile %s "
        "on.",
        start, end, SHOWN(certificate->pattern.period), SHOWN(certificate->pattern.preperiod));
    return OK;
}

Status write_states_argument(Context *context, Text *text, const Rule *rule, const Certificate *certificate,
                             bool in_full) {
    text_add(
        text,
        "The moves are bounded, so a pile's outcome, for each %s, depends only on those of the piles within "
        "a move of it. What holds for the piles just below %s holds again %lu piles later, and so for ever.",
        history_name(rule), SHOWN(certificate->constant), certificate->state_period);
    if (!in_full)
        return OK;
    States states = {context, .game = rule_definition(rule)};
    PileStrategy strategy;
    strategy_init(context, &strategy);
    const Status status = write_states_proof(text, &strategy, &states, rule, certificate);
    strategy_free(&strategy);
    states_clear(&states);
    return status;
}
