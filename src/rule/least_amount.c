#include "rule/least_amount.h"

#include "base/budget.h"
#include "expr/regularity.h"
#include "rule/amounts.h"

/* A search gives MEMBER_UNKNOWN once it has looked at so many numbers in all. It also does after so many
 * members of one set, or so many amounts for one test, which leaves some tries for the other parts. */
enum { MOST_TRIES = 1 << 15, MOST_MEMBERS = 128, MOST_TESTED = 1 << 14 };

/* What it counts as, when the parts of a formula have all had a turn. */
enum { TRIES_PER_ROUND = 8 };

/* Testing so many amounts is quicker than finding out how the test repeats. */
enum { FIRST_TESTED = 16 };

typedef struct {
    Context *context;
    const Scope *scope;
    uint64_t residue, step;
    uint64_t *tries; /* that are left */
    size_t most_members;
} AmountSearch;

static Status search(const AmountSearch *self, const Formula *formula, bool holds, mpz_ptr amount,
                     Finding *finding);

static bool spend_tries(const AmountSearch *self, uint64_t tries) {
    *self->tries -= min_word(*self->tries, tries);
    return *self->tries > 0;
}

static void raise_in_steps(const AmountSearch *self, mpz_ptr amount, mpz_srcptr least) {
    raise_to(amount, least);
    if (self->step > 1)
        raise_to_class(amount, self->residue, self->step);
}

/* The least amount that any one part gives. */
static Status search_any_part(const AmountSearch *self, const Formula *formula, bool holds, mpz_ptr amount,
                              Finding *result) {
    INTEGER(from);
    INTEGER(candidate);
    mpz_set(from, amount);
    *result = MEMBER_NONE;
    for (size_t i = 0; i < formula->count; i++) {
        Finding finding;
        mpz_set(candidate, from);
        TRY(search(self, formula->parts[i], holds, candidate, &finding));
        const int order = *result == MEMBER_NONE ? -1 : compare(candidate, amount);
        if (finding != MEMBER_NONE && (order < 0 || (order == 0 && finding == MEMBER_FOUND))) {
            mpz_swap(amount, candidate);
            *result = finding;
        }
    }
    return OK;
}

/* The parts take turns to raise the amount, until none does. The turns are short, as another part may end
 * the search. */
static Status search_all_parts(const AmountSearch *self, const Formula *formula, bool holds, mpz_ptr amount,
                               Finding *result) {
    INTEGER(before);
    AmountSearch in_turn = *self;
    in_turn.most_members = 1;
    do {
        mpz_set(before, amount);
        *result = MEMBER_FOUND;
        for (size_t i = 0; *result != MEMBER_NONE && i < formula->count; i++) {
            Finding finding;
            TRY(search(&in_turn, formula->parts[i], holds, amount, &finding));
            *result = finding == MEMBER_FOUND ? *result : finding;
        }
        if (*result == MEMBER_NONE || compare(before, amount) == 0)
            return OK;
    } while (spend_tries(self, TRIES_PER_ROUND * mpz_size(amount)));
    *result = MEMBER_UNKNOWN;
    return OK;
}

static Status search_ends(const AmountSearch *self, const Formula *formula, bool holds, mpz_ptr amount,
                          Finding *finding) {
    INTEGER(first);
    INTEGER(last);
    const Expr *const end = formula->kind == FORMULA_EQUAL ? formula->first : formula->last;
    if (formula->first)
        TRY(expr_value(self->context, formula->first, self->scope, first));
    if (end)
        TRY(expr_value(self->context, end, self->scope, last));
    *finding = MEMBER_FOUND;
    if (holds) {
        raise_in_steps(self, amount, first);
        *finding = end && compare(amount, last) > 0 ? MEMBER_NONE : MEMBER_FOUND;
    } else if (compare(amount, first) >= 0) {
        mpz_add_ui(last, last, 1);
        raise_in_steps(self, amount, last);
        *finding = end ? MEMBER_FOUND : MEMBER_NONE;
    }
    return OK;
}

static Status search_named_set(const AmountSearch *self, const Formula *formula, bool holds, mpz_ptr amount,
                               Finding *finding) {
    NAMED_SET(set);
    INTEGER(from);
    TRY(formula_named_set(self->context, formula, self->scope, &set));
    mpz_set(from, amount);
    if (holds) {
        *finding = named_set_next_in_class(&set, from, self->residue, self->step, amount);
        if (*finding == MEMBER_UNKNOWN) /* it gave only a bound */
            raise_in_steps(self, amount, from);
        return budget_spend_inner(self->context, named_set_cost(amount, self->step));
    }
    const bool stays_in = set.kind == SET_LINEAR && mpz_divisible_p(WORD(self->step), set.size);
    Finding is_member = named_set_contains(&set, amount);
    for (size_t count = 0;
         is_member == MEMBER_FOUND && !stays_in && count < MOST_MEMBERS && spend_tries(self, 1); count++) {
        mpz_add_ui(amount, amount, self->step);
        is_member = named_set_contains(&set, amount);
    }
    *finding = is_member == MEMBER_NONE                ? MEMBER_FOUND
               : is_member == MEMBER_FOUND && stays_in ? MEMBER_NONE
                                                       : MEMBER_UNKNOWN;
    return budget_spend_inner(self->context, named_set_cost(amount, 1));
}

/* For a set of which nothing is known but how to list it. */
static Status search_members(const AmountSearch *self, const Formula *formula, bool holds, mpz_ptr amount,
                             Finding *finding) {
    INTEGER(member);
    *finding = MEMBER_UNKNOWN;
    for (size_t count = 0; *finding == MEMBER_UNKNOWN && count < self->most_members;
         count += mpz_size(amount)) {
        bool is_known;
        const Attempt attempt = attempt_begin(self->context, NO_STEP_LIMIT);
        TRY(attempt_end(self->context, attempt,
                        first_amount(self->context, formula, self->scope, amount, holds ? NULL : amount,
                                     self->tries, member),
                        &is_known));
        if (!is_known)
            break;
        if (!mpz_sgn(member)) {
            *finding = holds ? MEMBER_NONE : MEMBER_FOUND;
        } else {
            mpz_add_ui(member, member, !holds);
            raise_in_steps(self, amount, member);
            *finding = holds && compare(amount, member) == 0 ? MEMBER_FOUND : MEMBER_UNKNOWN;
        }
    }
    return OK;
}

/* Tests up to `count` amounts. `*has_ended` says whether the search ends at the last of them. A fault ends it
 * too, as it may lie at an amount that another part rules out. */
static Status test_amounts(const AmountSearch *self, const Expr *test, bool holds, uint64_t count,
                           mpz_ptr amount, Finding *finding, bool *has_ended) {
    Scope scope = *self->scope;
    scope.take = amount;
    *has_ended = false;
    for (; !*has_ended && count; count--, spend_tries(self, 1)) {
        bool truth = !holds;
        const Status status = expr_holds(self->context, test, &scope, &truth);
        TRY(status == TAKEAWAY_BAD_INPUT ? OK : status);
        *has_ended = status != OK || truth == holds;
        *finding = status == OK && truth == holds ? MEMBER_FOUND : MEMBER_UNKNOWN;
        mpz_add_ui(amount, amount, *has_ended ? 0 : self->step);
    }
    return OK;
}

/* Between the zones where it changes, a test repeats. So if it fails for a whole period there, it fails as
 * far as the next zone. */
static Status search_test(const AmountSearch *self, const Expr *test, bool holds, mpz_ptr amount,
                          Finding *finding) {
    bool has_ended;
    TRY(test_amounts(self, test, holds, FIRST_TESTED, amount, finding, &has_ended));
    if (has_ended || !*self->tries)
        return OK;
    TREE_STORE(store, self->context, self->scope->arguments);
    REGULARITY(self->context, regularity);
    const Expr *const on_pile =
        store_substitution(&store, test, EXPR_TAKE, store_keep(&store, build_pile(&store.builder)));
    TRY(store.builder.status);
    TRY(regularity_add(&regularity, on_pile, store.arguments, NULL));
    regularity_finish(&regularity);
    const uint64_t period = regularity.known ? clamp_to_word(regularity.period, MOST_TESTED) : MOST_TESTED;
    for (uint64_t tested = 0; tested < MOST_TESTED; tested += period) {
        const Span *const zone = spans_find(&regularity.zones, amount);
        TRY(test_amounts(self, test, holds, period, amount, finding, &has_ended));
        if (has_ended || period == MOST_TESTED)
            break;
        if (!zone) {
            *finding = MEMBER_NONE;
            break;
        }
        raise_in_steps(self, amount, zone->first);
    }
    return OK;
}

static Status search_pile_test(const AmountSearch *self, const Expr *test, bool holds, Finding *finding) {
    bool truth = false;
    *finding = MEMBER_UNKNOWN;
    if (!self->scope->pile && test->uses & USES_PILE)
        return OK;
    const Status status = expr_holds(self->context, test, self->scope, &truth);
    if (status == OK)
        *finding = truth == holds ? MEMBER_FOUND : MEMBER_NONE;
    return status == TAKEAWAY_BAD_INPUT ? OK : status;
}

static Status search(const AmountSearch *self, const Formula *formula, bool holds, mpz_ptr amount,
                     Finding *finding) {
    const FormulaKind kind = formula->kind;
    *finding = MEMBER_UNKNOWN;
    if (kind == FORMULA_NOT)
        return search(self, formula->parts[0], !holds, amount, finding);
    if (kind == FORMULA_ALL || kind == FORMULA_ANY)
        return ((kind == FORMULA_ALL) == holds ? search_all_parts : search_any_part)(self, formula, holds,
                                                                                     amount, finding);
    if (kind == FORMULA_CASES) { /* any of them may be the one */
        TRY(search_any_part(self, formula, holds, amount, finding));
        *finding = *finding == MEMBER_NONE ? MEMBER_NONE : MEMBER_UNKNOWN;
        return OK;
    }
    if (formula_tests_pile(formula))
        return search_pile_test(self, formula->first, holds, finding);
    if (formula->reads_pile)
        return OK;
    if (kind == FORMULA_TEST)
        return search_test(self, formula->first, holds, amount, finding);
    const Status status = (kind == FORMULA_EQUAL || kind == FORMULA_BETWEEN ? search_ends
                           : kind == FORMULA_NAMED                          ? search_named_set
                                                   : search_members)(self, formula, holds, amount, finding);
    if (status == TAKEAWAY_BAD_INPUT) /* in a constant that a test of the pile may guard */
        *finding = MEMBER_UNKNOWN;
    return status == TAKEAWAY_BAD_INPUT ? OK : status;
}

Status least_amount(Context *context, const Formula *formula, const Scope *scope, bool holds, uint64_t step,
                    mpz_ptr amount, Finding *finding) {
    assert(mpz_sgn(amount) > 0 && step && step <= UINT32_MAX);
    return search(&(AmountSearch){context, scope, remainder_by(amount, step), step, &(uint64_t){MOST_TRIES},
                                  MOST_MEMBERS},
                  formula, holds, amount, finding);
}

/* Raises `*largest` until no amount of the formula is above it. In the search, nothing is shown to lie above
 * `high`, and something may lie at `low` or above it. */
static Status raise_largest(Context *context, const Formula *formula, const Scope *scope, uint64_t most,
                            uint64_t *largest) {
    if (formula->kind == FORMULA_ANY || formula->kind == FORMULA_CASES) {
        for (size_t i = 0; i < formula->count; i++)
            TRY(raise_largest(context, formula->parts[i], scope, most, largest));
        return OK;
    }
    if (formula->kind == FORMULA_EQUAL && formula->subject == OF_TAKE &&
        formula->first->kind == EXPR_NUMBER) {
        *largest = max_word(*largest, clamp_to_word(formula->first->number, most + 1));
        return OK;
    }
    INTEGER(amount);
    uint64_t high = most + 1;
    for (uint64_t low = *largest, probes = 0; low < high; probes++) {
        /* The first two probes settle a part that adds nothing, or just one amount. */
        const uint64_t probe = probes < 2    ? low
                               : high > most ? min_word(16 * low, most)
                                             : low + (high - low) / 2;
        Finding finding;
        mpz_set_ui(amount, probe + 1);
        TRY(least_amount(context, formula, scope, true, 1, amount, &finding));
        if (finding == MEMBER_NONE)
            high = probe;
        else
            low = clamp_to_word(amount, high);
    }
    *largest = high;
    return OK;
}

Status largest_amount(Context *context, const Formula *formula, const Scope *scope, uint64_t most,
                      uint64_t *largest) {
    *largest = 0;
    return raise_largest(context, formula, scope, most, largest);
}

Status list_if_few(Context *context, const Formula *formula, const Scope *scope, mpz_srcptr last,
                   uint64_t tries, Spans *amounts, bool *is_listed) {
    const Attempt attempt = attempt_begin(context, 256 * tries);
    return attempt_end(context, attempt,
                       list_amounts(context, formula, scope, WORD(1), last, &tries, amounts), is_listed);
}
