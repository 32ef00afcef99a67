/* The methods that have Coq compute a table. */
#include "explain/coq/solution.h"

#include <math.h>

#include "base/memory.h"
#include "explain/coq/coverage.h"
#include "proof/automata/induction.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/subsets.h"

/* Longer lists are slow to read, and then overflow Coq's stack. */
enum { LONGEST_EMBEDDED_LIST = 4096 };

/* Each is in the steps of MOST_COQ_STEPS. */
static const double steps_per_entry = 100, steps_per_move = 2, steps_per_node = 0.5,
                    steps_per_comparison = 0.03;

double steps_per_pile(const Solution *solution, double moves, double values) {
    const bool depends = solution->allowed && solution->allowed->uses & USES_PILE;
    return steps_per_entry +
           moves * (steps_per_move + (depends ? steps_per_node * (double)solution->allowed->size : 0) +
                    (solution->has_values ? steps_per_comparison * values : 0));
}

static double real(mpz_srcptr integer) {
    return (double)clamp_to_word(integer, UINT64_MAX);
}

Status solve_by_period(Solution *solution) {
    const Pattern *const pattern = &solution->claim->certificate->pattern;
    ListedAmounts amounts;
    StandIns stand_ins;
    if (!pattern_is_periodic(pattern) || !list_amounts_of(solution->allowed, &amounts) ||
        !find_stand_ins(solution->allowed, amounts.largest, &stand_ins) || stand_ins.counts_base)
        return OK;
    solution->start = fmax(real(pattern->preperiod), stand_ins.of[COQ_PILE].start);
    solution->period = common_period(real(pattern->period), stand_ins.of[COQ_PILE].period);
    const double piles = solution->start + amounts.largest + solution->period;
    if (piles * steps_per_pile(solution, amounts.count + 4, amounts.count) <= MOST_COQ_STEPS)
        solution->part = "by_period";
    return OK;
}

static double octal_steps(const Solution *solution, double piles) {
    return piles * steps_per_pile(solution, piles / 4 * (double)solution->rule->syntax->digit_count, 16);
}

Status solve_by_guy_smith(Solution *solution) {
    const Pattern *const pattern = &solution->claim->certificate->pattern;
    solution->start = fmax(real(pattern->preperiod), 1);
    solution->period = real(pattern->period);
    const double piles =
        2 * (solution->start + solution->period) + (double)solution->rule->syntax->digit_count;
    if (pattern_is_periodic(pattern) && octal_steps(solution, piles) <= MOST_COQ_STEPS)
        solution->part = "by_guy_smith";
    return OK;
}

Status require_reach(const Solution *solution, double steps_for_each) {
    if ((real(solution->claim->counterexample) + 1) * steps_for_each <= MOST_COQ_STEPS)
        return OK;
    return UNDECIDED(solution->context,
                     "the claim is false, but Coq would take too long to reach its counterexample, pile %s",
                     SHOWN(solution->claim->counterexample));
}

Status solve_first_piles(Solution *solution) {
    const double piles = real(solution->claim->counterexample) + 1;
    solution->part = "by_first_piles";
    return require_reach(solution, solution->allowed ? steps_per_pile(solution, piles / 2, piles / 2)
                                                     : octal_steps(solution, piles) / piles);
}

/* Without the brackets round it. */
static void write_list(Text *text, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        text_add(text, i ? "; %u" : "%u", words[i]);
}

static void write_rows(Text *text, const Automaton *automaton) {
    for (uint32_t state = 0; state < automaton->count; state++) {
        text_add_string(text, state ? "; [" : "[");
        write_list(text, automaton->next + (size_t)state * automaton->letters, automaton->letters);
        text_add_string(text, "]");
    }
}

void set_coq_automaton(Filler *filler, const Automaton *automaton) {
    set_word(filler, "base", automaton->numeration.digits);
    write_rows(emptied_hole(filler, "rows"), automaton);
    write_list(emptied_hole(filler, "labels"), automaton->labels, automaton->count);
}

Status set_first_values(Solution *solution) {
    const Certificate *const certificate = solution->claim->certificate;
    const uint64_t length = pattern_length(&certificate->pattern);
    uint32_t *values = NULL;
    TRY(ALLOCATE(solution->context, values, length));
    const Status status = certificate_values(solution->context, certificate, length, values);
    write_list(emptied_hole(solution->filler, "values"), values, length);
    solution->start = real(certificate->pattern.preperiod);
    solution->period = real(certificate->pattern.period);
    solution->rise = real(certificate->pattern.rise);
    release(solution->context, values);
    return status;
}

static void set_moves(Filler *filler, const Automaton *moves) {
    set_word(filler, "base", moves->numeration.digits);
    set_word(filler, "stuck", stuck_state(moves));
    write_rows(emptied_hole(filler, "move_rows"), moves);
    Text *const accepting = emptied_hole(filler, "accepting");
    for (uint32_t state = 0; state < moves->count; state++)
        if (moves->labels[state])
            text_add(accepting, accepting->length ? "; %u" : "%u", state);
}

static Status solve_in_base(Solution *solution, uint32_t base) {
    const Pattern *const pattern = &solution->claim->certificate->pattern;
    const double cases = count_cases(solution->allowed, base);
    if (isinf(cases))
        return OK;
    POOL(pool, solution->context, IN_BASE(base));
    const Automaton *const moves =
        automaton_from_first_digit(&pool, automaton_of_moves(&pool, rule_definition(solution->rule)));
    if (!moves)
        return pool.is_refused ? OK : pool.status;
    /* The states that Coq meets aren't minimised, so this is only a rough bound. */
    const double states =
        pattern_is_periodic(pattern) ? (double)pattern_length(pattern) : pattern->automaton->count;
    if (moves->count > LONGEST_EMBEDDED_LIST / moves->letters * 8 ||
        4.0 * moves->letters * moves->count * (cases * (moves->count + cases) + 8 * states) > MOST_COQ_STEPS)
        return OK;
    solution->part = "by_automata";
    set_moves(solution->filler, moves);
    if (pattern_is_periodic(pattern))
        return set_first_values(solution);
    set_coq_automaton(solution->filler, solution->automaton = pattern->automaton);
    return OK;
}

/* A period is an automaton in any base. */
Status solve_by_automata(Solution *solution) {
    const Pattern *const pattern = &solution->claim->certificate->pattern;
    const bool is_periodic = pattern_is_periodic(pattern);
    if (is_periodic && pattern_length(pattern) > LONGEST_EMBEDDED_LIST)
        return OK;
    if (pattern->automaton && !pattern->automaton->numeration.is_quadratic)
        TRY(solve_in_base(solution, pattern->automaton->numeration.digits));
    for (uint32_t base = 2; is_periodic && !solution->part && base <= 10; base++)
        TRY(solve_in_base(solution, base));
    return OK;
}
