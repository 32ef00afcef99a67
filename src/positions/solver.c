#include "positions/solver.h"

#include "base/budget.h"
#include "methods/certify.h"
#include "methods/chooser.h"
#include "proof/checker.h"

/* A few hundredths of a second. */
enum { BRIEF_SEARCH_STEPS = 1 << 22 };

void solver_init(Context *context, Solver *solver) {
    *solver = (Solver){.context = context};
    rule_init(&solver->rule);
    for (Inquiry *inquiry = solver->inquiries; inquiry < solver->inquiries + QUESTION_COUNT; inquiry++) {
        strategy_init(context, &inquiry->strategy);
        mpz_inits(inquiry->cycle.floor, inquiry->cycle.modulus, inquiry->by_classes.floor,
                  inquiry->by_classes.modulus, NULL);
    }
}

static void drop_certificate(Context *context, Certificate **certificate) {
    if (!*certificate)
        return;
    certificate_free(context, *certificate);
    release(context, *certificate);
    *certificate = NULL;
}

static void forget(Solver *solver) {
    for (Inquiry *inquiry = solver->inquiries; inquiry < solver->inquiries + QUESTION_COUNT; inquiry++) {
        drop_certificate(solver->context, &inquiry->certificate);
        drop_certificate(solver->context, &inquiry->by_automaton);
        strategy_close(&inquiry->strategy);
        inquiry->has_cycle = inquiry->has_searched_briefly = false;
        inquiry->check.accepted = NULL;
    }
    search_free(solver->searches[0]);
    search_free(solver->searches[1]);
    lengths_free(solver->lengths);
    tuples_free(solver->tuples);
    shelf_clear(solver->context, &solver->automata);
    solver->searches[0] = solver->searches[1] = NULL;
    solver->tuples = NULL;
    solver->lengths = NULL;
}

void solver_free(Solver *solver) {
    forget(solver);
    for (Inquiry *inquiry = solver->inquiries; inquiry < solver->inquiries + QUESTION_COUNT; inquiry++) {
        strategy_free(&inquiry->strategy);
        mpz_clears(inquiry->cycle.floor, inquiry->cycle.modulus, inquiry->by_classes.floor,
                   inquiry->by_classes.modulus, NULL);
    }
    rule_free(solver->context, &solver->rule);
}

Status solver_bind(Solver *solver, const Syntax *syntax, const Integers *arguments) {
    forget(solver);
    return rule_bind(solver->context, &solver->rule, syntax, arguments);
}

bool solver_is_costly(const Solver *solver) {
    bool costly = solver->searches[0] || solver->searches[1] || solver->lengths || solver->tuples ||
                  solver->automata.entries;
    for (size_t i = 0; i < QUESTION_COUNT; i++)
        costly = costly || (solver->inquiries[i].strategy.state &&
                            strategy_basis(&solver->inquiries[i].strategy) != BASIS_CLOSED_FORM);
    return costly;
}

Status refuse_single_piles(Context *context) {
    return with_remedy(
        context, TAKEAWAY_ASK_OF_PAIRS,
        BAD_INPUT(context, "this game's piles are played together, so one has no value by itself"));
}

static Status require_single_piles(const Solver *solver) {
    return solver->rule.shape.kind == SHAPE_TUPLE_ARROWS ? refuse_single_piles(solver->context) : OK;
}

Status solver_tuples(Solver *solver, Convention convention, TupleSolver **tuples) {
    const Status status =
        solver->tuples ? OK : tuples_new(solver->context, &solver->rule, convention, &solver->tuples);
    if (status != OK)
        tuples_free(solver->tuples);
    *tuples = solver->tuples = status == OK ? solver->tuples : NULL;
    return status;
}

Status solver_lengths(Solver *solver, Convention convention, Lengths **lengths) {
    TRY(require_single_piles(solver));
    if (!solver->lengths)
        TRY(lengths_new(solver->context, &solver->rule, convention, &solver->lengths));
    *lengths = solver->lengths;
    return OK;
}

Status solver_strategy(Solver *solver, Question question, PileStrategy **strategy) {
    /* A game that splits piles needs its nim-values even for outcomes, so one strategy serves both. */
    const Question served = !is_misere(question) && rule_splits(&solver->rule) ? NIM_VALUES : question;
    *strategy = &solver->inquiries[question_index(served)].strategy;
    if ((*strategy)->method)
        return OK;
    TRY(require_single_piles(solver));
    if (asks_values(question) && rule_has_history(&solver->rule))
        return BAD_INPUT(solver->context, "a rule with history has no nim-values, only outcomes");
    return strategy_choose(*strategy, &solver->rule, served);
}

Status solver_cycle(Solver *solver, Question question, Effort effort, const Cycle **cycle) {
    Inquiry *const inquiry = &solver->inquiries[question_index(question)];
    if (!inquiry->has_cycle && rule_is_among(&solver->rule, PILE_SHAPES)) {
        PileStrategy *strategy;
        TRY(solver_strategy(solver, question, &strategy));
        TRY(strategy_cycle(strategy, effort, &inquiry->cycle));
        inquiry->has_cycle = mpz_sgn(inquiry->cycle.modulus) != 0;
    }
    *cycle = inquiry->has_cycle ? &inquiry->cycle : NULL;
    return OK;
}

Status solver_classes(Solver *solver, Question question, const Cycle **cycle) {
    Cycle *const by_classes = &solver->inquiries[question_index(question)].by_classes;
    PileStrategy *strategy = NULL;
    by_classes->classes = NULL;
    if (rule_is_among(&solver->rule, SUBTRACTION_SHAPES))
        TRY(solver_strategy(solver, question, &strategy));
    if (strategy && strategy->method->classify)
        TRY(strategy->method->classify(strategy, &by_classes->classes));
    *cycle = by_classes->classes ? by_classes : NULL;
    return OK;
}

static Status certify(Context *context, PileStrategy *strategy, Question question, Inquiry *inquiry) {
    TRY(ALLOCATE(context, inquiry->certificate, 1));
    certificate_init(inquiry->certificate, question);
    const Status status = strategy_certify(strategy, inquiry->certificate);
    if (status != OK)
        drop_certificate(context, &inquiry->certificate);
    return status;
}

/* It is tried once, and giving up is no failure. */
static Status certify_briefly(Context *context, PileStrategy *strategy, Question question, Inquiry *inquiry) {
    if (inquiry->has_searched_briefly)
        return OK;
    const uint64_t outer_limit = budget_limit_part(context, BRIEF_SEARCH_STEPS);
    const Status status = certify(context, strategy, question, inquiry);
    budget_limit_steps(context, outer_limit);
    inquiry->has_searched_briefly = status == TAKEAWAY_UNDECIDED;
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

Status solver_certificate(Solver *solver, Question question, Effort effort, const Certificate **certificate) {
    Inquiry *const inquiry = &solver->inquiries[question_index(question)];
    PileStrategy *strategy;
    *certificate = NULL;
    TRY(solver_strategy(solver, question, &strategy));
    if (!inquiry->certificate && (effort == EFFORT_FULL || strategy_has_theorem(strategy)))
        TRY(certify(solver->context, strategy, question, inquiry));
    if (!inquiry->certificate && effort == EFFORT_BRIEF)
        TRY(certify_briefly(solver->context, strategy, question, inquiry));
    if (inquiry->certificate && inquiry->certificate->argument != ARGUMENT_NONE)
        *certificate = inquiry->certificate;
    return OK;
}

/* The checker never sees the method, which answers by arithmetic of its own. So the two are compared round
 * each constant of the pattern. */
static Status compare_with_method(PileStrategy *strategy, const Certificate *certificate) {
    enum { SAMPLES = 8 };
    const Pattern *const pattern = &certificate->pattern;
    const mpz_srcptr constants[] = {WORD(0), certificate->constant, pattern->preperiod, pattern->period};
    INTEGER(pile);
    INTEGER(value);
    INTEGER(given);
    for (size_t i = 0; certificate_is_derived(certificate) && certificate_has_values(certificate) &&
                       i < COUNT_OF(constants) * SAMPLES;
         i++) {
        mpz_add_ui(pile, constants[i / SAMPLES], i % SAMPLES);
        mpz_sub_ui(pile, pile, clamp_to_word(constants[i / SAMPLES], SAMPLES / 2));
        if (!ends_before(pile, pattern->limit))
            continue;
        TRY(certificate_value(strategy->context, certificate, pile, value));
        TRY(strategy_value(strategy, pile, given));
        if (asks_values(certificate->question) ? mpz_cmp(value, given) != 0
                                               : !mpz_sgn(value) != !mpz_sgn(given))
            return REJECT(strategy->context, "its method gives pile %s another value", brief(pile).text);
    }
    return OK;
}

Status solver_proof(Solver *solver, Question question, Check *check) {
    Inquiry *const inquiry = &solver->inquiries[question_index(question)];
    const Certificate *found;
    *check = (Check){.context = solver->context};
    TRY(solver_certificate(solver, question, EFFORT_FULL, &found));
    if (found && !inquiry->check.accepted) {
        PileStrategy *strategy;
        TRY(solver_strategy(solver, question, &strategy));
        TRY(compare_with_method(strategy, found));
        TRY(check_certificate(check, rule_definition(&solver->rule), found));
        inquiry->check = *check;
    }
    if (found)
        *check = inquiry->check;
    return OK;
}

Status solver_finite_pattern(Solver *solver, const Certificate *accepted, const Certificate **finite) {
    Certificate **const second = &solver->inquiries[question_index(accepted->question)].by_automaton;
    *finite = accepted;
    if (mpz_sgn(accepted->pattern.period) || accepted->pattern.automaton || asks_values(accepted->question))
        return OK;
    drop_certificate(solver->context, second);
    TRY(ALLOCATE(solver->context, *second, 1));
    assert(*second);
    certificate_init(*second, accepted->question);
    TRY(certify_by_automaton(solver->context, &solver->rule, *second));
    *finite = (*second)->pattern.automaton ? *second : accepted;
    return OK;
}
