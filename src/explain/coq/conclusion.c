#include "explain/coq/conclusion.h"

#include <math.h>

#include "explain/coq/coverage.h"
#include "proof/claim.h"

/* In the steps of MOST_COQ_STEPS, for each summary and digit. */
static const double steps_per_summary = 60;

/* The piles of which a lemma speaks. */
static void write_piles(Text *text, const CoqClaim *claim) {
    text_add_string(text, "0 <= n");
    if (claim->counterexample)
        text_add(text, " <= %lu", mpz_get_ui(claim->counterexample));
}

/* Ties the statement's `Losing`, or its `Value`, to `g`. */
static void write_meaning(const Solution *solution, const CoqClaim *claim, bool of_values) {
    Text *const text = solution->text;
    const char *const solved = claim->counterexample ? "solved" : "(solved n)";
    const char *const rules = of_values ? "value_rules" : "outcome_rules";
    text_add(text, "Lemma %s n : ", of_values ? "value_iff" : "losing_iff");
    write_piles(text, claim);
    text_add(text, of_values ? " -> forall v, Value %s v <-> v = g n.\n" : " -> Losing %s <-> g n = 0.\n",
             solution->allowed ? "n" : "[n]");
    if (!solution->allowed)
        text_add(text, "Proof. intro. apply (octal_%s code g _ %s (conj eq_refl eq_refl) %s)",
                 of_values ? "value" : "loses", solved, rules);
    else if (!of_values && solution->has_values)
        text_add(text, "Proof. intro. apply (pile_loses allowed g _ %s (solves_outcomes _ _ _ %s))", rules,
                 solved);
    else
        text_add(text, "Proof. intro. apply (pile_%s allowed g _ %s %s)", of_values ? "value" : "loses",
                 rules, solved);
    text_add_string(text, ". lia. Qed.\n");
}

/* Takes `NAME n` to a statement about `g`. */
static void write_unfolding(Text *text, const char *name, const CoqClaim *claim) {
    text_add(text, "unfold %s. ", name);
    if (asks_values(claim->question))
        text_add_string(text, "rewrite (the_value _ _ _ (value_iff n ltac:(lia))). ");
    if (!asks_values(claim->question) || expr_uses(claim->claim) & USES_OUTCOME)
        text_add_string(text, "rewrite ?losing_iff by lia. ");
}

static void write_arithmetic_form(Text *text, const char *name, const CoqClaim *claim,
                                  const Sentence *sentence) {
    text_add_string(text, "Definition in_numbers (n value : Z) := ");
    write_sentence(text, sentence, "value = 0", false);
    text_add_string(text, ".\nLemma same_claim n : ");
    write_piles(text, claim);
    text_add(text, " -> %s n <-> in_numbers n (g n).\nProof. intro. ", name);
    write_unfolding(text, name, claim);
    text_add_string(text, "reflexivity. Qed.\n");
}

static void write_refutation(Solution *solution, const char *name, uint64_t pile) {
    solution->lemmas |= LEMMAS(REFUTATIONS);
    text_add(
        solution->text,
        "Definition claim : formula := ltac:(tree_of in_numbers).\n"
        "Lemma holds : (forall n, 0 <= n < %lu -> %s n) /\\ ~ %s %lu.\nProof.\n"
        "  destruct (fails_first_spec claim g %lu) as [before there]; [run_check|].\n"
        "  split; [intros n N | ]; rewrite same_claim by lia; [exact (before n N) | exact there].\nQed.\n",
        pile, name, name, pile, pile);
}

static void write_assignment(Text *text, const Sentence *sentence, const double *numbers,
                             unsigned otherwise) {
    static const char *const names[] = {[COQ_PILE] = "Pile",
                                        [COQ_DIGIT_SUM] = "DigitSum",
                                        [COQ_POPCOUNT] = "PopCount",
                                        [COQ_BIT_LENGTH] = "BitLength",
                                        [COQ_TRAILING_ZEROS] = "TrailingZeros"};
    text_add(text, " (assign %u [", otherwise);
    for (unsigned i = 0; i < COUNT_OF(names); i++)
        if (i == COQ_PILE || sentence->reads >> i & 1)
            text_add(text, "%s(%s, %.0f)", i ? "; " : "", names[i], numbers[i]);
    text_add_string(text, "])");
}

/* The one base in which both the game and the claim's counts of digits can be read, or 0. */
static uint32_t base_for(const Solution *solution, const Sentence *sentence) {
    const bool is_decimal = sentence->reads >> COQ_DIGIT_SUM & 1;
    const bool is_binary =
        sentence->reads & (1U << COQ_POPCOUNT | 1U << COQ_BIT_LENGTH | 1U << COQ_TRAILING_ZEROS);
    const uint32_t base = solution->automaton ? solution->automaton->base : is_decimal ? 10 : 2;
    return (is_decimal && base != 10) || (is_binary && base != 2) ? 0 : base;
}

static Status find_largest_value(const Solution *solution, double *largest) {
    const Automaton *const automaton = solution->automaton;
    INTEGER(value);
    *largest = 0;
    for (uint64_t i = 0; automaton ? i < automaton->count : (double)i < solution->start + solution->period;
         i++) {
        if (!automaton)
            TRY(certificate_value(solution->context, solution->certificate, WORD(i), value));
        *largest = fmax(*largest, automaton ? automaton->labels[i] : mpz_get_d(value));
    }
    return OK;
}

static Status write_by_summaries(Solution *solution, const Sentence *sentence, bool *applies) {
    const uint32_t base = base_for(solution, sentence);
    const double most_summaries = MOST_COQ_STEPS / (steps_per_summary * base + (double)sentence->size);
    *applies = base && (solution->automaton ||
                        (solution->period > 0 && solution->start + solution->period <= most_summaries));
    double largest = 0;
    if (*applies)
        TRY(find_largest_value(solution, &largest));
    StandIns stand_ins;
    *applies = *applies && find_stand_ins(sentence, largest, &stand_ins);
    if (!*applies)
        return OK;
    stand_ins.start[COQ_PILE] = fmax(stand_ins.start[COQ_PILE], 1);
    double summaries = solution->automaton ? solution->automaton->count *
                                                 (stand_ins.start[COQ_PILE] + stand_ins.period[COQ_PILE])
                                           : fmax(solution->start, stand_ins.start[COQ_PILE]) +
                                                 common_period(solution->period, stand_ins.period[COQ_PILE]);
    for (unsigned i = COQ_DIGIT_SUM; i <= COQ_TRAILING_ZEROS; i++)
        summaries *= stand_ins.start[i] + stand_ins.period[i];
    *applies = summaries <= most_summaries;
    if (!*applies)
        return OK;
    solution->lemmas |= LEMMAS(SEARCH) | LEMMAS(CLAIMS);
    text_add(solution->text, "  refine (claim_holds %u _ _", base);
    write_assignment(solution->text, sentence, stand_ins.start, 0);
    write_assignment(solution->text, sentence, stand_ins.period, 1);
    text_add(solution->text,
             solution->automaton
                 ? " ltac:(tree_of_claim in_numbers) g reads _ n N).\n"
                 : " ltac:(tree_of_claim in_numbers) g (reads_period %u repeats eq_refl) _ n N).\n",
             base);
    text_add_string(solution->text, "  run_check.\n");
    return OK;
}

/* `lia` may fail on other claims about remainders. */
static Status write_by_arithmetic(Solution *solution, const CoqClaim *claim, const Sentence *sentence,
                                  bool *applies) {
    double cases = 0;
    TRY(claim_is_formula(solution->context, claim->claim, solution->rule->arguments, claim->certificate,
                         applies));
    *applies = solution->is_closed_form && is_linear_condition(sentence, &cases) &&
               (*applies || divides_only_by(sentence, claim->certificate->pattern.period));
    text_add_string(solution->text, "  unfold in_numbers, g, nim_value, by_remainder. arithmetic.\n");
    return OK;
}

static void write_pattern_proof(Solution *solution, const char *name, const CoqClaim *claim, bool *applies) {
    const Pattern *const pattern = claim->pattern;
    Text *const text = solution->text;
    write_unfolding(text, name, claim);
    *applies = !pattern_is_periodic(pattern) || solution->period > 0;
    if (!pattern_is_periodic(pattern)) {
        text_add_string(text, "reflexivity.\n");
        return;
    }
    const bool of_values = asks_values(claim->question);
    text_add(text,
             "intro late.\n  assert (same := repeats_too %.0f %.0f ltac:(lia) ltac:(lia) g %s %lu %lu "
             "repeats ltac:(run_check) n late).\n"
             "  %s\n",
             solution->start, solution->period, of_values ? "(fun v => v)" : "(fun v => Z.abs (Z.sgn v))",
             mpz_get_ui(pattern->preperiod), mpz_get_ui(pattern->period),
             of_values ? "apply value_iff; [lia | now symmetry]." : "cbv beta in same. lia.");
}

Status write_conclusion(Solution *solution, const char *name, const CoqClaim *claim, const Sentence *sentence,
                        bool *applies) {
    Text *const text = solution->text;
    if (asks_values(claim->question))
        write_meaning(solution, claim, true);
    if (!asks_values(claim->question) || expr_uses(claim->claim) & USES_OUTCOME)
        write_meaning(solution, claim, false);
    if (sentence)
        write_arithmetic_form(text, name, claim, sentence);
    *applies = true;
    if (claim->counterexample) {
        write_refutation(solution, name, mpz_get_ui(claim->counterexample));
        return OK;
    }
    text_add(text, "Lemma holds : forall n, 0 <= n -> %s n.\nProof.\n  intros n N. %s", name,
             sentence ? "apply (same_claim n N).\n" : "");
    if (sentence)
        TRY(write_by_summaries(solution, sentence, applies));
    else
        write_pattern_proof(solution, name, claim, applies);
    if (sentence && !*applies)
        TRY(write_by_arithmetic(solution, claim, sentence, applies));
    text_add_string(text, "Qed.\n");
    return OK;
}
