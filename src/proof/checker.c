#include "proof/checker.h"

#include "analysis/quotient.h"
#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"
#include "expr/match.h"
#include "proof/claim.h"
#include "proof/general.h"
#include "proof/guy_smith.h"
#include "proof/residues.h"
#include "proof/theorems.h"
#include "proof/window.h"

/* A closed form has its theorem to rest on, so it is checked pile by pile only where that is quick. */
enum { MOST_THEOREM_STEPS = 1 << 24, MOST_THEOREM_RESIDUES = 256 };

/* How many piles round each constant are compared with the method, where the values aren't stored. */
enum { SAMPLES = 8 };

static Status check_by_residues(Check *check, const Rule *rule, const Certificate *certificate,
                                bool *is_sure) {
    const Pattern *const pattern = &certificate->pattern;
    const WordPattern words = pattern_in_words(pattern);
    ResidueVerdict verdict;
    INTEGER(limit);
    TRY(check_residues(check->context, rule, certificate->question, &words, &verdict, limit));
    *is_sure = verdict == RESIDUES_HOLD || !ends_before(limit, pattern->limit);
    return *is_sure || verdict == RESIDUES_UNSURE
               ? OK
               : REJECT(check, "the pattern fails at pile %s", brief(limit).text);
}

static Status check_residue_argument(Check *check, const Rule *rule, const Certificate *certificate) {
    bool is_sure = false;
    if (certificate->pattern.values)
        TRY(check_by_residues(check, rule, certificate, &is_sure));
    return is_sure ? OK : REJECT(check, "%s", "the remainders of the moves don't decide it");
}

static Status check_window_argument(Check *check, const Rule *rule, const Certificate *certificate) {
    Window window;
    TRY(window_of(check->context, rule, &certificate->pattern, &window));
    return window.exists ? check_window(check, rule, certificate, &window, MOST_REPLAY_STEPS)
                         : REJECT(check, "%s", "no window decides this rule's piles");
}

static Status compare_values(Check *check, const Certificate *stored, const Certificate *derived) {
    INTEGER(value);
    for (uint64_t pile = 0, length = pattern_length(&stored->pattern); pile < length; pile++) {
        TRY(certificate_value(check->context, derived, WORD(pile), value));
        if (!equals_word(value, stored->pattern.values[pile]))
            return REJECT(check, "its argument gives pile %lu another value", pile);
        TRY(budget_spend(check->context, 32, pile, length));
    }
    return OK;
}

static Status compare_samples(Check *check, const Certificate *certificate) {
    const Shape *const shape = &certificate->theorem;
    const mpz_srcptr constants[] = {
        WORD(0),      certificate->constant,
        shape->least, shape->greatest,
        shape->base,  shape->kind == SHAPE_GENERAL ? NULL : certificate->pattern.period};
    INTEGER(pile);
    INTEGER(value);
    INTEGER(given);
    for (size_t i = 0; i < COUNT_OF(constants) * SAMPLES; i++) {
        if (!constants[i / SAMPLES])
            continue;
        mpz_add_ui(pile, constants[i / SAMPLES], i % SAMPLES);
        mpz_sub_ui(pile, pile, clamp_to_word(constants[i / SAMPLES], SAMPLES / 2));
        if (!ends_before(pile, certificate->pattern.limit))
            continue;
        TRY(certificate_value(check->context, certificate, pile, value));
        TRY(certificate_method_value(certificate, pile, given));
        if (mpz_cmp(value, given) != 0)
            return REJECT(check, "its argument gives pile %s another value", brief(pile).text);
    }
    return OK;
}

static Status compare_with_derived(Check *check, const Certificate *certificate, const Certificate *derived) {
    const Pattern *const given = &certificate->pattern;
    const Pattern *const right = &derived->pattern;
    if (mpz_cmp(given->preperiod, right->preperiod) != 0 || mpz_cmp(given->period, right->period) != 0 ||
        mpz_cmp(given->rise, right->rise) != 0 || mpz_cmp(given->limit, right->limit) != 0 ||
        given->aperiodicity != right->aperiodicity)
        return REJECT(check, "%s", "its argument gives another period");
    if (given->values) /* and any formula is then checked against those */
        return compare_values(check, certificate, derived);
    if (!expr_equal(given->formula, right->formula))
        return REJECT(check, "%s", "its argument gives another formula");
    return compare_samples(check, certificate);
}

/* The pattern must be the one that the theorem or the reduction gives. */
static Status check_derivation(Check *check, const Certificate *certificate) {
    Certificate derived;
    certificate_init(&derived, certificate->question);
    derived.argument = certificate->argument;
    derived.theorem = certificate->theorem;
    derived.inner = certificate->inner;
    mpz_set(derived.constant, certificate->constant);
    Status status = derive_pattern(check->context, &derived);
    if (status == OK)
        status = compare_with_derived(check, certificate, &derived);
    derived.inner = NULL;
    certificate_free(check->context, &derived);
    return status;
}

static bool same_constant(mpz_srcptr a, mpz_srcptr b) {
    return a && b ? mpz_cmp(a, b) == 0 : a == b;
}

static Status check_theorem(Check *check, const Rule *rule, const Certificate *certificate) {
    const Shape *const shape = &certificate->theorem;
    const Pattern *const pattern = &certificate->pattern;
    if (is_misere(certificate->question) || !rule_is_among(rule, THEOREM_SHAPES) ||
        shape->kind != rule->shape.kind || !same_constant(shape->least, rule->shape.least) ||
        !same_constant(shape->greatest, rule->shape.greatest) ||
        !same_constant(shape->base, rule->shape.base))
        return REJECT(check, "%s", "the theorem is about another game");
    TRY(check_derivation(check, certificate));
    Window window;
    TRY(window_of(check->context, rule, pattern, &window));
    bool is_sure = pattern->values && window.exists;
    if (is_sure)
        TRY(check_window(check, rule, certificate, &window, MOST_THEOREM_STEPS));
    is_sure = is_sure && check->trust == TRUSTS_NOTHING;
    if (!is_sure && pattern->values && pattern_length(pattern) <= MOST_THEOREM_RESIDUES)
        TRY(check_by_residues(check, rule, certificate, &is_sure));
    check->trust = is_sure ? TRUSTS_NOTHING : TRUSTS_THEOREM;
    return OK;
}

static bool has_inner_for(const Certificate *certificate, Question question) {
    return certificate->inner && question_index(certificate->inner->question) == question_index(question);
}

static Status check_scaling(Check *check, const Rule *rule, const Certificate *certificate) {
    INTEGER(factor);
    rule_common_factor(rule, factor);
    if (!has_inner_for(certificate, certificate->question) || mpz_cmp_ui(factor, 1) <= 0 ||
        mpz_cmp(factor, certificate->constant) != 0)
        return REJECT(check, "%s", "that is not the moves' common factor");
    Rule quotient;
    rule_init(&quotient);
    Status status = rule_divide(check->context, rule, factor, &quotient);
    if (status == OK)
        status = check_certificate(check, &quotient, certificate->inner);
    rule_free(check->context, &quotient);
    return status == OK ? check_derivation(check, certificate) : status;
}

static Status check_misere_shift(Check *check, const Rule *rule, const Certificate *certificate) {
    INTEGER(least);
    Finding finding = MEMBER_NONE;
    if (rule_fixed_moves(rule))
        TRY(moves_next(check->context, rule_fixed_moves(rule), WORD(1), least, &finding));
    if (!is_misere(certificate->question) || !has_inner_for(certificate, NORMAL_OUTCOMES) ||
        finding != MEMBER_FOUND || mpz_cmp(least, certificate->constant) != 0)
        return REJECT(check, "%s", "the shift is not the least move of a fixed set");
    TRY(check_certificate(check, rule, certificate->inner));
    return check_derivation(check, certificate);
}

/* Both repeat with the nim-values' period, so one such period past both preperiods decides. */
static Status check_zero_values(Check *check, const Rule *rule, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (!asks_normal_outcomes(certificate->question) || !has_inner_for(certificate, NIM_VALUES) ||
        !pattern_is_periodic(pattern) || !pattern_is_periodic(&certificate->inner->pattern) ||
        !mpz_divisible_p(certificate->inner->pattern.period, pattern->period))
        return REJECT(check, "%s", "the outcomes don't repeat with the nim-values");
    TRY(check_certificate(check, rule, certificate->inner));
    const uint64_t count = check->trust == TRUSTS_METHOD
                               ? check->replayed
                               : pattern_length(pattern) + pattern_length(&certificate->inner->pattern);
    INTEGER(first);
    INTEGER(outcome);
    INTEGER(value);
    for (uint64_t pile = 0; pile < count; pile++) {
        pattern_first_like(pattern, WORD(pile), first);
        TRY(certificate_value(check->context, certificate, first, outcome));
        TRY(certificate_value(check->context, certificate->inner, WORD(pile), value));
        if (!equals_word(outcome, mpz_sgn(value) != 0))
            return REJECT(check, "pile %lu has another outcome", pile);
        TRY(budget_spend(check->context, 32, pile, count));
    }
    return OK;
}

static Status check_argument(Check *check, const Rule *rule, const Certificate *certificate) {
    if (rule_has_memory(rule) !=
        (certificate->argument == ARGUMENT_STATES || certificate->argument == ARGUMENT_GREEDY))
        return REJECT(check, "%s", "its argument is for another kind of game");
    switch (certificate->argument) {
    case ARGUMENT_WINDOW: return check_window_argument(check, rule, certificate);
    case ARGUMENT_RESIDUES: return check_residue_argument(check, rule, certificate);
    case ARGUMENT_GUY_SMITH: return check_guy_smith(check, rule, certificate);
    case ARGUMENT_THEOREM: return check_theorem(check, rule, certificate);
    case ARGUMENT_SCALING: return check_scaling(check, rule, certificate);
    case ARGUMENT_MISERE_SHIFT: return check_misere_shift(check, rule, certificate);
    case ARGUMENT_ZERO_VALUES: return check_zero_values(check, rule, certificate);
    case ARGUMENT_AUTOMATON: return check_automaton(check, rule, certificate);
    case ARGUMENT_FEW_LOSSES: return check_few_losses(check, rule, certificate);
    case ARGUMENT_SALTUS: return check_saltus(check, rule, certificate);
    case ARGUMENT_ZONES: return check_zones(check, rule, certificate);
    case ARGUMENT_STATES: return check_states(check, rule, certificate);
    case ARGUMENT_GREEDY: return check_greedy(check, rule, certificate);
    case ARGUMENT_NONE: break;
    }
    return REJECT(check, "%s", "it has no argument");
}

/* Anything else that the pattern says must follow from its values, or from the derivation. */
static Status check_form(Check *check, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t length = pattern_length(pattern);
    if (is_misere(certificate->question) && asks_values(certificate->question))
        return REJECT(check, "%s", "misère play has no nim-values");
    if (pattern->values &&
        (mpz_sgn(pattern->period) <= 0 || mpz_sgn(pattern->rise) || mpz_sgn(pattern->preperiod) < 0 ||
         length > block_bytes(pattern->values) / sizeof *pattern->values))
        return REJECT(check, "%s", "its values don't fill its period");
    if ((!certificate_is_derived(certificate) &&
         (pattern->aperiodicity != APERIODIC_UNKNOWN || (pattern->formula && !pattern->values))) ||
        (pattern->automaton && certificate->argument != ARGUMENT_AUTOMATON) ||
        (pattern->rising_values && certificate->argument != ARGUMENT_SALTUS) ||
        (pattern->zones.jump_count && certificate->argument != ARGUMENT_ZONES))
        return REJECT(check, "%s", "it says more than its argument shows");
    if (!pattern->values || !is_endless(pattern->limit))
        return OK;
    const uint64_t preperiod = mpz_get_ui(pattern->preperiod);
    if (least_block_period(pattern->values + preperiod, sizeof *pattern->values, length - preperiod) <
            length - preperiod ||
        (preperiod && pattern->values[preperiod - 1] == pattern->values[length - 1]))
        return REJECT(check, "%s", "its period or preperiod is not the least");
    return OK;
}

static Status check_formula(Check *check, const Certificate *certificate) {
    if (!certificate->pattern.formula || !certificate->pattern.values)
        return OK;
    FormulaClaim room;
    CLAIM_PROOF(check->context, proof);
    TRY(decide_claim_by_period(formula_claim(certificate->question, certificate->pattern.formula, &room),
                               NULL, certificate, &proof));
    return proof.verdict == CLAIM_PROVED ? OK : REJECT(check, "%s", "its formula doesn't give its values");
}

Status check_certificate(Check *check, const Rule *rule, const Certificate *certificate) {
    TRY(check_form(check, certificate));
    TRY(check_argument(check, rule, certificate));
    return check_formula(check, certificate);
}
