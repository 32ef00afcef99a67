/* Take a or more, which for a = 1 is Nim: the nim-value is n / a. */
#include "strategy/pile/closed/closed.h"

static Status open(PileStrategy *self, bool *applies) {
    const Spans *const spans = fixed_spans(self);
    *applies = spans && spans->count == 1 && spans_are_endless(spans);
    if (*applies)
        self->a = spans->items[0].first;
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    if (equals_word(self->a, 1))
        mpz_set(result, pile);
    else
        mpz_tdiv_q(result, pile, self->a);
    return OK;
}

static Status last_with_value(PileStrategy *self, mpz_srcptr least, mpz_srcptr target, mpz_ptr pile,
                              bool *found) {
    INTEGER(edge);
    mpz_mul(edge, target, self->a);
    *found = mpz_cmp(pile, edge) >= 0;
    mpz_add(edge, edge, self->a);
    mpz_sub_ui(edge, edge, 1);
    lower_to(pile, edge);
    *found = *found && mpz_cmp(pile, least) >= 0;
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    mpz_set(count, end);
    lower_to(count, self->a);
    return OK;
}

static Status prove(PileStrategy *self, Sense sense, Facts *facts) {
    if (sense != SENSE_VALUES) {
        facts_set_period(facts, self->a, WORD(1));
        return OK;
    }
    facts_set_period(facts, WORD(0), self->a);
    mpz_set_ui(facts->rise, 1);
    facts->aperiodic = "The nim-values grow without bound.";
    return OK;
}

static void formula(const PileStrategy *self, Sense sense, const char *n, Text *text) {
    if (equals_word(self->a, 1))
        text_add(text, sense == SENSE_VALUES ? "%s" : "%s == 0", n);
    else
        text_add(text, sense == SENSE_VALUES ? "%s / %Zd" : "%s < %Zd", n, self->a);
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    if (equals_word(self->a, 1))
        text_add(text, "Any amount may be taken, so a pile's nim-value is its size.");
    else
        text_add(text, "Any amount from a = %s up may be taken, so the nim-value is n / a.",
                 brief(self->a).text);
    if (in_full && sense == SENSE_VALUES)
        text_add(text,
                 " The moves leave each pile from 0 to n minus the least move, and those have every smaller "
                 "value and no other.");
    else if (in_full)
        text_add(text, " A pile below the least move has no move, and loses. Any other can be taken whole.");
}

const PileMethod endless_range_method = {
    .name = "endless range",
    .open = open,
    .value = value,
    .next_move = walk_moves,
    .last_with_value = last_with_value,
    .count_losing = count_losing,
    .prove = prove,
    .formula = formula,
    .explain = explain,
};
