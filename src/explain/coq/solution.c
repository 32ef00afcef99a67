/* The methods that have Coq compute a table. */
#include "explain/coq/solution.h"

#include <math.h>

#include "base/memory.h"
#include "explain/coq/coverage.h"
#include "proof/automata/induction.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"

/* Longer lists are slow to read, and then overflow Coq's stack. */
enum { LONGEST_EMBEDDED_LIST = 4096 };

/* Each is in the steps of MOST_COQ_STEPS. */
static const double steps_per_entry = 100, steps_per_move = 2, steps_per_node = 0.5,
                    steps_per_comparison = 0.03;

static const char *question_name(Question question) {
    return asks_values(question) ? "Values" : is_misere(question) ? "(Outcomes true)" : "(Outcomes false)";
}

/* Of finding a pile's value twice, from so many moves, of which some must be tested first. */
static double steps_per_pile(const Solution *solution, double moves, double values) {
    const bool depends = solution->allowed && solution->allowed->reads & ~(1U << COQ_TAKE | 1U << COQ_INDEX);
    return steps_per_entry +
           moves * (steps_per_move + (depends ? steps_per_node * (double)solution->allowed->size : 0) +
                    (solution->has_values ? steps_per_comparison * values : 0));
}

static void write_rule_tree(Solution *solution) {
    solution->lemmas |= LEMMAS(PILES) | LEMMAS(TABLES);
    solution->has_values = asks_values(solution->question);
    text_add_string(solution->text, "Definition rule : formula := ltac:(tree_of allowed).\n");
}

static void write_period(Solution *solution, double start, double period) {
    solution->start = start;
    solution->period = period;
    text_add(solution->text,
             "Lemma repeats : Repeats %.0f %.0f g.\nProof. unfold g. apply repeats_by_stand_in; lia. Qed.\n",
             start, period);
}

static double real(mpz_srcptr integer) {
    return (double)clamp_to_word(integer, UINT64_MAX);
}

Status solve_by_period(Solution *solution, bool *applies) {
    const Pattern *const pattern = &solution->certificate->pattern;
    ListedAmounts amounts;
    StandIns stand_ins;
    *applies = solution->allowed && pattern_is_periodic(pattern) &&
               list_amounts_of(solution->allowed, &amounts) &&
               !(solution->allowed->reads & ~(1U << COQ_PILE | 1U << COQ_TAKE | 1U << COQ_INDEX)) &&
               find_stand_ins(solution->allowed, amounts.largest, &stand_ins);
    if (!*applies)
        return OK;
    const double start = fmax(real(pattern->preperiod), stand_ins.start[COQ_PILE]);
    const double period = common_period(real(pattern->period), stand_ins.period[COQ_PILE]);
    solution->has_values = asks_values(solution->question);
    *applies =
        (start + amounts.largest + period) * steps_per_pile(solution, amounts.count + 4, amounts.count) <=
        MOST_COQ_STEPS;
    if (!*applies)
        return OK;
    const char *const asked = question_name(solution->question);
    write_rule_tree(solution);
    text_add(solution->text, "Definition g := periodic_table rule %s %.0f %.0f.\n", asked, start, period);
    write_period(solution, start, period);
    text_add(solution->text,
             "Lemma solved : forall last, Solves allowed %s g last.\n"
             "Proof. refine (solves_by_period rule %s _ _ g _ (fun _ => repeats)). run_check. Qed.\n",
             asked, asked);
    return OK;
}

static double octal_steps(Solution *solution, double piles) {
    solution->has_values = true;
    return piles * steps_per_pile(solution, piles / 4 * (double)solution->rule->syntax->digit_count, 16);
}

Status solve_by_guy_smith(Solution *solution, bool *applies) {
    const Pattern *const pattern = &solution->certificate->pattern;
    const double start = fmax(real(pattern->preperiod), 1);
    const double period = real(pattern->period);
    *applies = !solution->allowed && pattern_is_periodic(pattern) &&
               octal_steps(solution, 2 * (start + period) + (double)solution->rule->syntax->digit_count) <=
                   MOST_COQ_STEPS;
    if (!*applies)
        return OK;
    solution->lemmas |= LEMMAS(OCTAL);
    text_add(solution->text, "Definition g := periodic_octal_table code %.0f %.0f.\n", start, period);
    write_period(solution, start, period);
    text_add(
        solution->text,
        "Lemma solved : forall last, SolvesOctal code g last.\n"
        "Proof. refine (solves_by_guy_smith code g %.0f %.0f eq_refl eq_refl repeats _). run_check. Qed.\n",
        start, period);
    return OK;
}

Status solve_first_piles(Solution *solution, mpz_srcptr last) {
    const double piles = real(last) + 1;
    solution->has_values = asks_values(solution->question);
    if ((solution->allowed ? piles * steps_per_pile(solution, piles / 2, piles / 2)
                           : octal_steps(solution, piles)) > MOST_COQ_STEPS)
        return UNDECIDED(
            solution->context,
            "the claim is false, but Coq would take too long to reach its counterexample, pile %s",
            brief(last).text);
    const uint64_t pile = mpz_get_ui(last);
    const char *const asked = question_name(solution->question);
    if (solution->allowed) {
        write_rule_tree(solution);
        text_add(solution->text,
                 "Definition g := first_piles rule %s %lu.\nLemma solved : Solves allowed %s g %lu.\n"
                 "Proof. refine (solves_first_piles rule %s g _ _). run_check. Qed.\n",
                 asked, pile, asked, pile, asked);
    } else {
        solution->lemmas |= LEMMAS(OCTAL);
        text_add(solution->text,
                 "Definition g := lookup (octal_table code %lu).\nLemma solved : SolvesOctal code g %lu.\n"
                 "Proof. refine (solves_first_cuts code g _ _). run_check. Qed.\n",
                 pile + 1, pile);
    }
    return OK;
}

static void write_list(Text *text, const uint32_t *words, size_t count) {
    text_add_string(text, "[");
    for (size_t i = 0; i < count; i++)
        text_add(text, i ? "; %u" : "%u", words[i]);
    text_add_string(text, "]");
}

static void write_rows(Text *text, const Automaton *automaton) {
    for (uint32_t state = 0; state < automaton->count; state++) {
        text_add_string(text, state ? "; " : "[");
        write_list(text, automaton->next + (size_t)state * automaton->letters, automaton->letters);
    }
    text_add_string(text, "]");
}

void write_coq_automaton(Text *text, const Automaton *automaton) {
    text_add(text, "run %u ", automaton->base);
    write_rows(text, automaton);
    text_add_string(text, " ");
    write_list(text, automaton->labels, automaton->count);
}

static void write_game_automaton(Solution *solution, const Automaton *game) {
    Text *const text = solution->text;
    solution->automaton = game;
    text_add_string(text, "Definition rows := ");
    write_rows(text, game);
    text_add_string(text, ".\nDefinition labels := ");
    write_list(text, game->labels, game->count);
    text_add(text,
             ".\nDefinition g := run %u rows labels.\nDefinition reads := reads_automaton %u rows labels "
             "eq_refl.\n",
             game->base, game->base);
}

static Status write_game_period(Solution *solution, uint32_t base) {
    const Pattern *const pattern = &solution->certificate->pattern;
    const uint64_t length = pattern_length(pattern);
    uint32_t *values = NULL;
    TRY(ALLOCATE(solution->context, values, length));
    const Status status = certificate_values(solution->context, solution->certificate, length, values);
    text_add_string(solution->text, "Definition values := table_of ");
    write_list(solution->text, values, length);
    text_add(solution->text, ".\nDefinition g n := lookup values (stand_in %.0f %.0f n).\n",
             real(pattern->preperiod), real(pattern->period));
    write_period(solution, real(pattern->preperiod), real(pattern->period));
    text_add(solution->text, "Definition reads := reads_period %u repeats eq_refl.\n", base);
    release(solution->context, values);
    return status;
}

static void write_induction(Solution *solution, const Automaton *moves) {
    Text *const text = solution->text;
    text_add_string(text, "Definition move_rows := ");
    write_rows(text, moves);
    text_add_string(text, ".\nDefinition accepting := [");
    for (uint32_t state = 0, written = 0; state < moves->count; state++)
        if (moves->labels[state])
            text_add(text, written++ ? "; %u" : "%u", state);
    const char *const asked = question_name(solution->question);
    text_add(text,
             "] : list Z.\nLemma solved : forall last, Solves allowed %s g last.\n"
             "Proof. refine (solves_by_automata %u rule %s move_rows accepting %u _ _ g reads _ _); "
             "run_check. Qed.\n",
             asked, moves->base, asked, stuck_state(moves));
}

static Status solve_in_base(Solution *solution, uint32_t base, bool *applies) {
    const Pattern *const pattern = &solution->certificate->pattern;
    double cases = 0;
    if (!is_automatic_condition(solution->allowed, base, &cases))
        return OK;
    POOL(pool, solution->context, base);
    const Automaton *const moves =
        automaton_reversed(&pool, automaton_of_moves(&pool, rule_definition(solution->rule)));
    if (!moves)
        return pool.is_refused ? OK : pool.status;
    /* The states that Coq meets aren't minimised, so this is only a rough bound. */
    const double states =
        pattern_is_periodic(pattern) ? (double)pattern_length(pattern) : pattern->automaton->count;
    *applies =
        moves->count <= LONGEST_EMBEDDED_LIST / moves->letters * 8 &&
        4.0 * moves->letters * moves->count * (cases * (moves->count + cases) + 8 * states) <= MOST_COQ_STEPS;
    if (!*applies)
        return OK;
    write_rule_tree(solution);
    solution->lemmas |= LEMMAS(SEARCH) | LEMMAS(CLAIMS) | LEMMAS(CONDITIONS) | LEMMAS(AUTOMATA);
    if (pattern_is_periodic(pattern))
        TRY(write_game_period(solution, base));
    else
        write_game_automaton(solution, pattern->automaton);
    write_induction(solution, moves);
    return OK;
}

/* A period is an automaton in any base. */
Status solve_by_automata(Solution *solution, bool *applies) {
    const Pattern *const pattern = &solution->certificate->pattern;
    const bool is_periodic = pattern_is_periodic(pattern);
    *applies = false;
    if (!solution->allowed ||
        (is_periodic ? pattern_length(pattern) > LONGEST_EMBEDDED_LIST : !pattern->automaton))
        return OK;
    if (!is_periodic)
        return solve_in_base(solution, pattern->automaton->base, applies);
    if (pattern->automaton)
        TRY(solve_in_base(solution, pattern->automaton->base, applies));
    for (uint32_t base = 2; !*applies && base <= 10; base++)
        TRY(solve_in_base(solution, base, applies));
    return OK;
}
