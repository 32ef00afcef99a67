#include "proof/claim.h"

#include "base/budget.h"
#include "expr/column.h"
#include "expr/match.h"
#include "proof/automata/claims.h"
#include "proof/least_failure.h"
#include "proof/sparse_sets.h"
#include "proof/statement.h"

/* For each numeration: under a second. */
enum { MOST_AUTOMATON_STEPS = 1 << 28, LARGEST_BASE_TRIED = 16 };

/* A claim about a sparse set is tried as it stands below this, where its exceptions tend to be. */
enum { FIRST_WIDENED = 1 << 12 };

/* A longer stretch of piles is not worth starting on. */
static const uint64_t longest_stretch = (uint64_t)1 << 31;

Status claim_holds_with(const ClaimSearch *search, mpz_srcptr pile, mpz_srcptr value, bool *holds) {
    const Scope scope = {
        search->arguments, pile, value, .losing = mpz_sgn(value) == 0,
        .elsewhere = &(PositionValues){value_of_one_pile, &(PileValues){search->value_at, search->data}}};
    return expr_holds(search->context, search->claim, &scope, holds);
}

Status claim_search(ClaimSearch *search, mpz_srcptr last, uint64_t total) {
    INTEGER(value);
    while (!search->is_refuted && compare(search->next, last) <= 0) {
        bool holds;
        TRY(search->value_at(search->data, search->next, value));
        TRY(claim_holds_with(search, search->next, value, &holds));
        search->is_refuted = !holds;
        mpz_add_ui(search->next, search->next, holds);
        TRY(budget_spend(search->context, 32 * mpz_size(search->next),
                         clamp_to_word(search->next, UINT64_MAX), total));
    }
    return OK;
}

void claim_proof_init(Context *context, ClaimProof *proof) {
    *proof = (ClaimProof){.context = context};
    mpz_inits(proof->holds_below, proof->period, NULL);
}

void claim_proof_clear(ClaimProof *proof) {
    mpz_clears(proof->holds_below, proof->period, NULL);
    spans_free(proof->context, &proof->tried);
}

typedef struct {
    const ClaimSearch *method;
    const Certificate *certificate;
} CertifiedValues;

static Status certified_value(void *data, mpz_srcptr pile, mpz_ptr value) {
    const CertifiedValues *const values = data;
    const ClaimSearch *const method = values->method;
    if (certificate_has_values(values->certificate))
        return certificate_value(method->context, values->certificate, pile, value);
    TRY(method->value_at(method->data, pile, value));
    if (!asks_values(values->certificate->question))
        mpz_set_ui(value, mpz_sgn(value) != 0);
    return OK;
}

/* Where the values are stored, steps over whole columns of piles at which the claim holds, as far
 * as `last`. */
static Status pass_columns(ClaimSearch *search, mpz_srcptr last) {
    const Pattern *const pattern = &((const CertifiedValues *)search->data)->certificate->pattern;
    if (!pattern->values || mpz_cmp_ui(last, INT64_MAX) >= 0)
        return OK;
    const WordPattern words = pattern_in_words(pattern);
    for (uint64_t first = mpz_get_ui(search->next), end = mpz_get_ui(last) + 1; first < end;
         mpz_set_ui(search->next, first)) {
        const size_t count = min_word(end - first, COLUMN_SIZE);
        uint32_t values[COLUMN_SIZE];
        int64_t truths[COLUMN_SIZE];
        for (size_t i = 0; i < count; i++)
            values[i] = word_pattern_value(&words, first + i);
        const Columns columns = {search->arguments, count, (int64_t)first, .values = values};
        bool holds = !expr_evaluate_column(search->claim, &columns, truths);
        for (size_t i = 0; holds && i < count; i++)
            holds = truths[i] != 0;
        if (!holds)
            break;
        first += count;
        TRY(budget_spend(search->context, count * search->claim->size, first, NO_KNOWN_END));
    }
    return OK;
}

/* Carries the claim from the search's next pile to before `end`, which may be endless, where it repeats with
 * `period` (NULL if it doesn't). It gets no further if that takes too many piles. */
static Status cross_stretch(ClaimSearch *search, mpz_srcptr end, mpz_srcptr period, Spans *tried,
                            bool *crossed) {
    INTEGER(last);
    INTEGER(length);
    set_endless(last);
    if (period)
        mpz_add(last, search->next, period);
    lower_end(last, end);
    mpz_sub(length, last, search->next);
    mpz_sub_ui(last, last, 1);
    *crossed = mpz_cmp_ui(length, longest_stretch) <= 0;
    if (*crossed && mpz_sgn(length) > 0) {
        TRY(spans_add(search->context, tried, search->next, last));
        TRY(pass_columns(search, last));
        TRY(claim_search(search, last, NO_KNOWN_END));
    }
    *crossed = *crossed && !search->is_refuted;
    if (*crossed && !is_endless(end))
        raise_to(search->next, end);
    return OK;
}

/* Goes through the stretches and the zones between them, in order, as far as `limit`. */
static Status cross_all(ClaimSearch *search, const Regularity *regularity, mpz_srcptr limit, Spans *tried,
                        bool *crossed) {
    const Spans *const zones = &regularity->zones;
    INTEGER(end);
    *crossed = true;
    for (size_t i = 0; *crossed && i <= 2 * zones->count; i++) {
        const bool is_zone = i % 2;
        if (i / 2 == zones->count)
            set_endless(end);
        else
            mpz_add_ui(end, is_zone ? zones->items[i / 2].last : zones->items[i / 2].first, is_zone);
        lower_end(end, limit);
        TRY(cross_stretch(search, end, is_zone ? NULL : regularity->period, tried, crossed));
    }
    spans_tidy(tried);
    return OK;
}

/* The piles that no jump covers are zones, and between them the game repeats with each jump's period. */
static Status add_game_zones(const ZoneTable *table, Regularity *regularity, mpz_ptr period) {
    INTEGER(first);
    INTEGER(last);
    for (const Jump *jump = table->jumps; jump <= last_jump(table); jump++) {
        mpz_sub_ui(last, jump->pile, 1);
        TRY(spans_add(regularity->context, &regularity->zones, first, last));
        mpz_add(first, jump->pile, jump->length);
        mpz_lcm_ui(period, period, jump->period);
    }
    return OK;
}

static Status find_regularity(const ClaimSearch *search, const Pattern *pattern, Regularity *regularity) {
    TREND(trend);
    INTEGER(start);
    if (expr_is_constant(search->claim))
        return OK;
    mpz_set(trend.period, pattern->period);
    mpz_set(trend.rise, pattern->rise);
    mpz_set(start, pattern->preperiod);
    if (mpz_sgn(pattern->rise) &&
        search->claim->uses & USES_OUTCOME) /* rising values lose only in their first period */
        mpz_add(start, start, pattern->period);
    const bool is_piecewise = pattern->zones.jump_count && mpz_cmp_ui(start, longest_stretch) > 0;
    if (search->claim->uses & USES_ELSEWHERE && (is_piecewise || !is_endless(pattern->limit))) {
        regularity->known = false; /* the piles that it asks about may lie in another stretch */
        return OK;
    }
    if (is_piecewise) {
        mpz_set_ui(start, 0);
        TRY(add_game_zones(&pattern->zones, regularity, trend.period));
    }
    TRY(regularity_add(regularity, search->claim, search->arguments,
                       &(ValueLaw){start, &trend, search->value_at, search->data, is_piecewise}));
    regularity_finish(regularity);
    return OK;
}

Status decide_claim_by_period(const ClaimSearch *of, const Certificate *certificate, ClaimProof *proof) {
    const Pattern *const pattern = &certificate->pattern;
    assert(asks_values(certificate->question) || !(of->claim->uses & USES_VALUE));
    if (mpz_sgn(pattern->period) == 0)
        return OK;
    CertifiedValues values = {of, certificate};
    ClaimSearch search = {proof->context,  of->claim, of->arguments,
                          certified_value, &values,   .is_refuted = false};
    REGULARITY(proof->context, regularity);
    TRY(find_regularity(&search, pattern, &regularity));
    if (!regularity.known)
        return OK;
    bool crossed;
    mpz_init(search.next);
    const Status status = cross_all(&search, &regularity, pattern->limit, &proof->tried, &crossed);
    mpz_swap(proof->holds_below, search.next);
    mpz_clear(search.next);
    mpz_swap(proof->period, regularity.period);
    TRY(status);
    proof->verdict = search.is_refuted                       ? TAKEAWAY_REFUTED
                     : crossed && is_endless(pattern->limit) ? TAKEAWAY_PROVED
                                                             : TAKEAWAY_OPEN;
    return OK;
}

/* The wider claim may fail where the claim doesn't, so this can only prove. */
static Status decide_by_remainders(const ClaimSearch *of, const Certificate *certificate, ClaimProof *proof) {
    TREE_STORE(store, proof->context, of->arguments);
    ExprBuilder *const builder = &store.builder;
    const Expr *const wider = mpz_sgn(certificate->pattern.period)
                                  ? without_sparse_sets(&store, of->claim, certificate->pattern.period)
                                  : NULL;
    if (!wider)
        return builder->status == TAKEAWAY_BAD_INPUT ? OK : builder->status;
    const Expr *const later =
        store_keep(&store, NODE(OR, NODE(LESS, PILE_LEAF, NUMBER(FIRST_WIDENED)), COPY(wider)));
    TRY(builder->status);
    CLAIM_PROOF(proof->context, rest);
    Status status = decide_claim_by_period(
        &(ClaimSearch){proof->context, later, of->arguments, of->value_at, of->data, .is_refuted = false},
        certificate, &rest);
    if (status != OK || rest.verdict != TAKEAWAY_PROVED)
        return status == TAKEAWAY_BAD_INPUT ? OK : status;
    ClaimSearch first = {
        proof->context,     of->claim, of->arguments, certified_value, &(CertifiedValues){of, certificate},
        .is_refuted = false};
    mpz_init(first.next);
    status = claim_search(&first, WORD(FIRST_WIDENED - 1), FIRST_WIDENED);
    mpz_swap(proof->holds_below, first.next);
    mpz_clear(first.next);
    TRY(status);
    proof->verdict = first.is_refuted ? TAKEAWAY_REFUTED : TAKEAWAY_PROVED;
    proof->way = WAY_REMAINDERS;
    mpz_swap(proof->period, rest.period);
    return OK;
}

Status claim_is_formula(Context *context, const Expr *claim, const Integers *arguments,
                        const Certificate *certificate, bool *is_formula) {
    FormulaClaim room;
    *is_formula = false;
    if (!certificate->pattern.formula || !certificate_is_complete(certificate))
        return OK;
    return expr_same_condition(context, claim,
                               formula_claim(certificate->question, certificate->pattern.formula, &room),
                               arguments, is_formula);
}

/* The base of the first sequence of powers in the tree, if it is small; else 0. */
static uint32_t base_of_powers(const Expr *tree) {
    if (!(expr_uses(tree) & USES_INDEX))
        return 0;
    if (tree->kind == EXPR_POWER && tree->left->kind == EXPR_NUMBER &&
        mpz_cmp_ui(tree->left->number, 2) >= 0 && mpz_cmp_ui(tree->left->number, LARGEST_BASE_TRIED) <= 0)
        return (uint32_t)mpz_get_ui(tree->left->number);
    const uint32_t base = base_of_powers(tree->left);
    return base ? base : base_of_powers(tree->right);
}

/* The claim and the formula are over the variable of the pile. */
static Status try_numeration(const Expr *claim, const Expr *formula, const Certificate *certificate,
                             Numeration numeration, ClaimProof *proof) {
    POOL(pool, proof->context, numeration);
    Integers least = {0};
    bool is_decided;
    const Attempt attempt =
        attempt_begin(proof->context, numeration.digits ? MOST_AUTOMATON_STEPS : NO_STEP_LIMIT);
    const KnownValues known = {
        formula, certificate && numeration.digits ? automaton_of_pattern(&pool, certificate) : NULL};
    pool_forgets_refusal(&pool);
    const Status status = attempt_end(
        proof->context, attempt,
        pool.status == OK ? find_least_failure(&pool, claim, 1, known, &least) : pool.status, &is_decided);
    if (status == OK && is_decided) {
        proof->verdict = least.count ? TAKEAWAY_REFUTED : TAKEAWAY_PROVED;
        proof->way = known.automaton ? WAY_AUTOMATA : WAY_SUBSTITUTION;
        proof->numeration = numeration;
        if (least.count)
            mpz_set(proof->holds_below, least.items[0]);
    }
    integers_free(proof->context, &least);
    return status;
}

/* By isl, or else by automata in each likely numeration. Either of the formula and the certificate may be
 * NULL. */
static Status decide_as_statement(const ClaimSearch *of, const Expr *formula, const Certificate *certificate,
                                  bool by_isl, ClaimProof *proof) {
    TREE_STORE(store, proof->context, of->arguments);
    const Automaton *const own = certificate ? certificate->pattern.automaton : NULL;
    const Expr *const claim = about_places(&store, of->claim, 1);
    formula = formula ? about_places(&store, formula, 1) : NULL;
    TRY(store.builder.status);
    if (by_isl)
        return formula && proof->verdict == TAKEAWAY_OPEN
                   ? try_numeration(claim, formula, NULL, IN_BASE(0), proof)
                   : OK;
    const Numeration likeliest = own ? own->numeration : IN_BASE(base_of_powers(claim));
    const Numeration numerations[] = {likeliest, IN_BASE(2), IN_BASE(10), IN_BASE(3), FIBONACCI};
    for (size_t i = 0; proof->verdict == TAKEAWAY_OPEN && i < COUNT_OF(numerations); i++)
        if (numerations[i].digits && (!i || !same_numeration(numerations[i], likeliest)))
            TRY(try_numeration(claim, formula, certificate, numerations[i], proof));
    return OK;
}

Status decide_claim_by_formula(const ClaimSearch *of, const Expr *formula, ClaimProof *proof) {
    TRY(decide_as_statement(of, formula, NULL, false, proof));
    return decide_as_statement(of, formula, NULL, true, proof);
}

Status decide_claim(const ClaimSearch *of, const Certificate *certificate, ClaimProof *proof) {
    TREE_STORE(store, proof->context, NULL);
    const bool is_complete = certificate_is_complete(certificate);
    const bool is_long = pattern_length(&certificate->pattern) > LONGEST_QUICK_PERIOD;
    bool is_formula;
    TRY(claim_is_formula(proof->context, of->claim, of->arguments, certificate, &is_formula));
    if (is_formula) {
        proof->verdict = TAKEAWAY_PROVED;
        proof->way = WAY_SAME_FORMULA;
        return OK;
    }
    const Expr *const formula = formula_of_pattern(&store, &certificate->pattern);
    TRY(store.builder.status);
    if (is_complete && is_long)
        TRY(decide_as_statement(of, formula, NULL, true, proof));
    if (proof->verdict == TAKEAWAY_OPEN)
        TRY(decide_claim_by_period(of, certificate, proof));
    if (proof->verdict != TAKEAWAY_OPEN || !is_complete)
        return OK;
    TRY(decide_by_remainders(of, certificate, proof));
    TRY(decide_as_statement(of, formula, certificate, false, proof));
    return is_long ? OK : decide_as_statement(of, formula, NULL, true, proof);
}

static Expr *fill_in_period(ExprBuilder *builder, const Expr *tree, const void *data) {
    const Pattern *const pattern = data;
    return tree->kind == EXPR_PERIOD      ? BIG(pattern->period)
           : tree->kind == EXPR_PREPERIOD ? BIG(pattern->preperiod)
                                          : NULL;
}

Status claim_with_period(const Check *outcomes, const Expr *claim, Expr **filled) {
    const Certificate *const certificate = outcomes->accepted;
    ExprBuilder builder = {.context = outcomes->context};
    if (!certificate || asks_values(certificate->question) || !pattern_is_periodic(&certificate->pattern))
        return UNDECIDED(outcomes->context, "no period is proved for the outcomes");
    *filled = build_rewritten(&builder, claim, fill_in_period, &certificate->pattern);
    return builder.status;
}
