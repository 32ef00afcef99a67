/* A pattern's formula, and the period that it is said to have, by linear arithmetic. */
#include "base/budget.h"
#include "proof/arguments.h"
#include "proof/linear_claims.h"
#include "rule/tree_store.h"

/* What must repeat, at a pile that it takes over: the formula, or if that rises, the step from its value to
 * the next. */
static Expr *repeating_part(ExprBuilder *builder, const Pattern *pattern, Expr *pile) {
    Expr *const next = NODE(ADD, COPY(pile), NUMBER(1));
    Expr *part = build_substitution(builder, pattern->formula, EXPR_PILE, pile);
    if (mpz_sgn(pattern->rise))
        part = NODE(SUBTRACT, build_substitution(builder, pattern->formula, EXPR_PILE, next), part);
    expr_free(builder->context, pile);
    expr_free(builder->context, next);
    return part;
}

/* The condition that this differs at two piles, which it takes over. */
static Expr *differs(ExprBuilder *builder, const Certificate *certificate, Expr *one, Expr *other) {
    const Pattern *const pattern = &certificate->pattern;
    return NODE(NOT,
                build_node(builder, asks_values(certificate->question) ? EXPR_EQUAL : EXPR_IFF,
                           repeating_part(builder, pattern, one), repeating_part(builder, pattern, other)),
                NULL);
}

#define SHIFT build_leaf(builder, EXPR_TAKE)

enum { PILES_AT_AN_END = 6 };

/* That the shift changes one of the first piles of a period, or one of the last. They are no more than half
 * of it, as the shift is, so every pile that is read lies within it. */
static Expr *shift_changes_an_end(ExprBuilder *builder, const Certificate *certificate, mpz_srcptr last,
                                  uint64_t count) {
    Expr *any = NODE(EQUAL, NUMBER(0), NUMBER(1));
    INTEGER(low);
    INTEGER(high);
    for (uint64_t i = 0; i < count; i++) {
        mpz_add_ui(low, certificate->pattern.preperiod, i);
        mpz_sub_ui(high, last, i);
        any = NODE(OR, NODE(OR, any, differs(builder, certificate, BIG(low), NODE(ADD, BIG(low), SHIFT))),
                   differs(builder, certificate, BIG(high), NODE(SUBTRACT, BIG(high), SHIFT)));
    }
    return any;
}

/* From the preperiod on, the period must change no pile, and each shift up to half of it must change some
 * pile. Often that is near an end of a period, which is much quicker to see. */
static Status check_period(const Certificate *certificate, LinearClaim claim) {
    const Pattern *const pattern = &certificate->pattern;
    TREE_STORE(store, claim.context, NULL);
    ExprBuilder *const builder = &store.builder;
    INTEGER(last);
    INTEGER(half);
    mpz_add(last, pattern->preperiod, pattern->period);
    mpz_sub_ui(last, last, 1);
    mpz_fdiv_q_2exp(half, pattern->period, 1);
    mpz_srcptr first = pattern->preperiod;
    const Expr *const by_period = store_keep(
        &store, NODE(AND, NODE(LESS_EQUAL, BIG(first), PILE_LEAF),
                     differs(builder, certificate, PILE_LEAF, NODE(ADD, PILE_LEAF, BIG(pattern->period)))));
    const Expr *const by_shift[] = {
        store_keep(&store, shift_changes_an_end(builder, certificate, last, clamp_to_word(half, 1))),
        store_keep(&store,
                   shift_changes_an_end(builder, certificate, last, clamp_to_word(half, PILES_AT_AN_END))),
        store_keep(&store, NODE(AND,
                                NODE(AND, NODE(LESS_EQUAL, BIG(first), PILE_LEAF),
                                     NODE(LESS_EQUAL, PILE_LEAF, BIG(last))),
                                differs(builder, certificate, PILE_LEAF, NODE(ADD, PILE_LEAF, SHIFT))))};
    TRY(builder->status);
    bool is_broken;
    bool is_least = false;
    claim.claim = by_period;
    TRY(each_take_has_pile(&claim, WORD(1), &is_broken));
    for (size_t i = 0; !is_broken && !is_least && i < COUNT_OF(by_shift); i++) {
        claim.claim = by_shift[i];
        TRY(each_take_has_pile(&claim, half, &is_least));
    }
    return is_least ? OK : REJECT(claim.context, "%s", "its formula has another least period");
}

/* The checker compares stored values with the formula, so their period needs nothing more. */
Status prove_by_arithmetic(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (!pattern->formula || !is_endless(pattern->limit))
        return UNDECIDED(check->context, "it has no formula for every pile");
    FormulaClaim room;
    const LinearClaim claim = {check->context,
                               game->game,
                               certificate->question,
                               formula_claim(certificate->question, pattern->formula, &room),
                               .arguments = game->game.arguments,
                               .is_brief = certificate->argument == ARGUMENT_LINEAR};
    INTEGER(pile);
    INTEGER(value);

    bool is_proved = false;
    bool has_ended = false;
    LinearClaim by_remainders = claim;
    by_remainders.modulus = pattern_is_periodic(pattern) ? pattern->period : certificate->constant;
    if (mpz_cmp_ui(by_remainders.modulus, 1) > 0 &&
        (pattern_is_periodic(pattern) || certificate->argument == ARGUMENT_LINEAR)) {
        const Attempt attempt = attempt_begin(check->context, NO_STEP_LIMIT);
        TRY(attempt_end(check->context, attempt, decide_linear_claim(&by_remainders, &is_proved, pile, value),
                        &has_ended));
    }
    if (!has_ended || !is_proved)
        TRY(decide_linear_claim(&claim, &is_proved, pile, value));
    if (!is_proved) /* a formula allows just one value, so it is right below that pile and wrong at it */
        return REJECT(check->context, "its formula is wrong at pile %s", brief(pile).text);
    return pattern->values || !mpz_sgn(pattern->period) ? OK : check_period(certificate, claim);
}
