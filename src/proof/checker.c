#include "proof/checker.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"
#include "expr/match.h"
#include "proof/arguments.h"
#include "proof/brute_force.h"
#include "proof/claim.h"
#include "proof/reductions.h"
#include "proof/replay.h"
#include "rule/arrows/arrows.h"
#include "rule/least_amount.h"

/* So many piles of a theorem that is trusted are replayed. */
enum { FEW_PILES = 256 };

/* Anything else that the pattern says must follow from its values, or from the derivation. */
static Status check_form(Check *check, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t length = pattern_length(pattern);
    if (is_misere(certificate->question) && asks_values(certificate->question))
        return REJECT(check->context, "%s", "misère play has no nim-values");
    if (pattern->values &&
        (mpz_sgn(pattern->period) <= 0 || mpz_sgn(pattern->rise) || mpz_sgn(pattern->preperiod) < 0 ||
         length > block_bytes(pattern->values) / sizeof *pattern->values))
        return REJECT(check->context, "%s", "its values don't fill its period");
    const bool has_inner = certificate->argument == ARGUMENT_SCALING ||
                           certificate->argument == ARGUMENT_MISERE_SHIFT ||
                           certificate->argument == ARGUMENT_ZERO_VALUES;
    if ((!certificate_is_derived(certificate) && pattern->formula && !pattern->values) ||
        (certificate->inner && !has_inner) ||
        (!mpz_sgn(pattern->period) && (mpz_sgn(pattern->preperiod) || mpz_sgn(pattern->rise))) ||
        (pattern->automaton && certificate->argument != ARGUMENT_AUTOMATON && !certificate->histories) ||
        (certificate->histories && certificate->argument != ARGUMENT_THEOREM) ||
        (pattern->rising_values && certificate->argument != ARGUMENT_SALTUS) ||
        (pattern->zones.jump_count && certificate->argument != ARGUMENT_ZONES))
        return REJECT(check->context, "%s", "it says more than its argument shows");
    if (!pattern->values || !is_endless(pattern->limit))
        return OK;
    const uint64_t preperiod = mpz_get_ui(pattern->preperiod);
    if (least_block_period(pattern->values + preperiod, sizeof *pattern->values, length - preperiod) <
            length - preperiod ||
        (preperiod && pattern->values[preperiod - 1] == pattern->values[length - 1]))
        return REJECT(check->context, "%s", "its period or preperiod is not the least");
    return OK;
}

static Status compare_values(Check *check, const Certificate *stored, const Certificate *derived) {
    INTEGER(value);
    for (uint64_t pile = 0, length = pattern_length(&stored->pattern); pile < length; pile++) {
        TRY(certificate_value(check->context, derived, WORD(pile), value));
        if (!equals_word(value, stored->pattern.values[pile]))
            return REJECT(check->context, "its argument gives pile %lu another value", pile);
        TRY(budget_spend(check->context, 32, pile, length));
    }
    return OK;
}

static Status compare_with_derived(Check *check, const Certificate *certificate, const Certificate *derived) {
    const Pattern *const given = &certificate->pattern;
    const Pattern *const right = &derived->pattern;
    if (mpz_cmp(given->preperiod, right->preperiod) != 0 || mpz_cmp(given->period, right->period) != 0 ||
        mpz_cmp(given->rise, right->rise) != 0 || mpz_cmp(given->limit, right->limit) != 0)
        return REJECT(check->context, "%s", "its argument gives another period");
    if (given->values) /* and any formula is then checked against those */
        return compare_values(check, certificate, derived);
    return expr_equal(given->formula, right->formula)
               ? OK
               : REJECT(check->context, "%s", "its argument gives another formula");
}

/* The pattern must be the one that the reduction gives. */
static Status check_derivation(Check *check, const Certificate *certificate) {
    TRY(check_form(check, certificate->inner));
    Certificate derived;
    certificate_init(&derived, certificate->question);
    derived.argument = certificate->argument;

    derived.inner = certificate->inner;
    mpz_set(derived.constant, certificate->constant);
    Status status = derive_pattern(check->context, &derived);
    if (status == OK)
        status = compare_with_derived(check, certificate, &derived);
    derived.inner = NULL;
    certificate_free(check->context, &derived);
    return status;
}

static bool has_inner_for(const Certificate *certificate, Question question) {
    return certificate->inner && question_index(certificate->inner->question) == question_index(question);
}

/* It is undecided unless the formula shows each move to be a multiple of the factor. */
static Status check_scaling(Check *check, PileClasses *game, const Certificate *certificate) {
    Definition divided = game->game;
    divided.unit = certificate->constant;
    if (!has_inner_for(certificate, certificate->question) || mpz_cmp_ui(divided.unit, 1) <= 0 ||
        game->game.unit)
        return REJECT(check->context, "%s", "it has no factor, or no smaller game");
    TRY(check_derivation(check, certificate));
    if (!classes_are_one(game))
        return UNDECIDED(check->context, "the moves aren't seen to be a fixed set");
    return check_certificate(check, divided, certificate->inner);
}

static Status check_misere_shift(Check *check, PileClasses *game, const Certificate *certificate) {
    INTEGER(least);
    Finding finding = MEMBER_UNKNOWN;
    mpz_set_ui(least, 1);
    if (classes_are_one(game))
        TRY(least_amount(check->context, game->cases->moves, &(Scope){.arguments = game->game.arguments},
                         true, 1, least, &finding));
    if (!is_misere(certificate->question) || !has_inner_for(certificate, NORMAL_OUTCOMES) ||
        finding == MEMBER_NONE || (finding == MEMBER_FOUND && mpz_cmp(least, certificate->constant) != 0))
        return REJECT(check->context, "%s", "the shift is not the least move");
    TRY(check_derivation(check, certificate));
    if (finding == MEMBER_UNKNOWN)
        return UNDECIDED(check->context, "the moves aren't seen to be a fixed set");
    return check_certificate(check, game->game, certificate->inner);
}

/* Both repeat with the nim-values' period, so one such period past both preperiods decides. */
static Status check_zero_values(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (!asks_normal_outcomes(certificate->question) || !has_inner_for(certificate, NIM_VALUES) ||
        !pattern_is_periodic(pattern) || !pattern_is_periodic(&certificate->inner->pattern) ||
        !mpz_divisible_p(certificate->inner->pattern.period, pattern->period))
        return REJECT(check->context, "%s", "the outcomes don't repeat with the nim-values");
    TRY(check_certificate(check, game->game, certificate->inner));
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
            return REJECT(check->context, "pile %lu has another outcome", pile);
        TRY(budget_spend(check->context, 32, pile, count));
    }
    return OK;
}

/* `*is_proved` stays false if the argument doesn't reach, or needs more than `steps`. */
static Status attempt(ArgumentCheck *argument, uint64_t steps, Check *check, PileClasses *game,
                      const Certificate *certificate, bool *is_proved) {
    Check trial = *check;
    const Attempt begun = attempt_begin(check->context, steps);
    TRY(attempt_end(check->context, begun, argument(&trial, game, certificate), is_proved));
    if (*is_proved)
        *check = trial;
    return OK;
}

typedef struct {
    Context *context;
    const Certificate *certificate;
} TheoremValues;

static Status theorem_value(void *data, mpz_srcptr pile, mpz_ptr value) {
    const TheoremValues *const values = data;
    return certificate_value(values->context, values->certificate, pile, value);
}

/* Even a theorem must be right at the first piles. */
static Status trust_theorem(Check *check, PileClasses *game, const Certificate *certificate) {
    const Syntax *const syntax = game->game.syntax;
    const bool is_small_tree = syntax->kind == GAME_HISTORY || piles_needed(syntax);
    if (!certificate->theorem || !certificate_is_complete(certificate) ||
        !(is_small_tree ? certificate->first_values || certificate->pattern.values
                        : certificate_has_values(certificate)))
        return REJECT(check->context, "%s", "it names no theorem about every pile");
    TRY(game->formula ? replay_from_0(check, game, certificate, FEW_PILES, MOST_ENGINE_STEPS)
                      : compare_whole_sample(check->context, game->game, certificate->question, theorem_value,
                                             &(TheoremValues){check->context, certificate},
                                             is_small_tree ? THEOREM_SAMPLE : FEW_PILES));
    check->trust = TRUSTS_THEOREM;
    return OK;
}

/* These arguments need the formula to show some fact, such as a bound on the moves, that a method saw in its
 * own way. Where it doesn't, the pattern is given to each engine, as a named theorem's always is. */
static Status check_by_any_engine(ArgumentCheck *own, Check *check, PileClasses *game,
                                  const Certificate *certificate) {
    static ArgumentCheck *const engines[] = {prove_by_window, prove_by_residues, prove_by_arithmetic,
                                             prove_by_automata};
    bool is_proved = false;
    if (own)
        TRY(attempt(own, NO_STEP_LIMIT, check, game, certificate, &is_proved));
    for (size_t i = 0; !is_proved && game->formula && i < COUNT_OF(engines); i++)
        if (engines[i] != own)
            TRY(attempt(engines[i], (uint64_t)2 * MOST_ENGINE_STEPS, check, game, certificate, &is_proved));
    return is_proved ? OK
           : own     ? REJECT(check->context, "%s", "neither its argument nor any other shows its pattern")
                     : trust_theorem(check, game, certificate);
}

static Status check_argument(Check *check, PileClasses *game, const Certificate *certificate) {
    switch (certificate->argument) {
    case ARGUMENT_WINDOW: return check_by_any_engine(prove_by_window, check, game, certificate);
    case ARGUMENT_RESIDUES: return check_by_any_engine(prove_by_residues, check, game, certificate);
    case ARGUMENT_SCALING: return check_by_any_engine(check_scaling, check, game, certificate);
    case ARGUMENT_MISERE_SHIFT: return check_by_any_engine(check_misere_shift, check, game, certificate);
    case ARGUMENT_THEOREM:
        return certificate->histories ? check_histories(check, game, certificate)
                                      : check_by_any_engine(NULL, check, game, certificate);
    case ARGUMENT_GUY_SMITH: return check_guy_smith(check, game, certificate);
    case ARGUMENT_ZERO_VALUES: return check_zero_values(check, game, certificate);
    case ARGUMENT_AUTOMATON: return check_automaton(check, game, certificate);
    case ARGUMENT_FEW_LOSSES: return check_few_losses(check, game, certificate);
    case ARGUMENT_SALTUS: return check_saltus(check, game, certificate);
    case ARGUMENT_ZONES: return check_zones(check, game, certificate);
    case ARGUMENT_LINEAR: return prove_by_arithmetic(check, game, certificate);
    case ARGUMENT_STATES: return check_states(check, game, certificate);
    case ARGUMENT_NONE: break;
    }
    return REJECT(check->context, "%s", "it has no argument");
}

/* Whether the value one period after the pile is higher by the rise. */
static Status repeats_at(Context *context, const Certificate *certificate, mpz_srcptr pile, bool *repeats) {
    INTEGER(later_pile);
    INTEGER(value);
    INTEGER(later);
    mpz_add(later_pile, pile, certificate->pattern.period);
    TRY(certificate_value(context, certificate, pile, value));
    TRY(certificate_value(context, certificate, later_pile, later));
    mpz_add(value, value, certificate->pattern.rise);
    *repeats = compare(value, later) == 0;
    return OK;
}

/* A formula must start to repeat just at the preperiod. */
static Status check_start(Context *context, const Certificate *certificate) {
    INTEGER(before);
    bool starts;
    bool starts_sooner = false;
    TRY(repeats_at(context, certificate, certificate->pattern.preperiod, &starts));
    mpz_sub_ui(before, certificate->pattern.preperiod, 1);
    if (mpz_sgn(before) >= 0)
        TRY(repeats_at(context, certificate, before, &starts_sooner));
    return starts && !starts_sooner ? OK
                                    : REJECT(context, "%s", "its formula has another period or preperiod");
}

static Status check_formula(Check *check, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (!pattern->formula || !pattern->values)
        return pattern->formula && is_endless(pattern->limit) ? check_start(check->context, certificate) : OK;
    FormulaClaim room;
    CLAIM_PROOF(check->context, proof);
    const ClaimSearch search = {
        check->context, .claim = formula_claim(certificate->question, certificate->pattern.formula, &room)};
    TRY(decide_claim_by_period(&search, certificate, &proof));
    return proof.verdict == TAKEAWAY_PROVED
               ? OK
               : REJECT(check->context, "%s", "its formula doesn't give its values");
}

Status check_certificate(Check *check, Definition game, const Certificate *certificate) {
    PILE_CLASSES(classes, check->context);
    TRY(check_form(check, certificate));
    TRY(check_formula(check, certificate));
    if (is_misere(certificate->question) && splits_piles(game.syntax))
        return REJECT(check->context, "%s", "no argument is for misère play of a game that splits piles");
    TRY(classes_open(&classes, game));
    Check whole = *check;
    TRY(check_argument(&whole, &classes, certificate));
    *check = whole;
    check->accepted = certificate;
    return OK;
}
