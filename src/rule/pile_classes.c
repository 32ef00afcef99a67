#include "rule/pile_classes.h"

#include "base/budget.h"
#include "rule/amounts.h"
#include "rule/least_amount.h"
#include "rule/lower.h"

/* Two cases are compared only if they have so few ranges. Most differ among their first amounts. */
enum { MOST_COMPARED = 1 << 12, FIRST_COMPARED = 64 };

static const uint64_t out_of_reach = (uint64_t)1 << 40;

/* Gathers the tests of the pile alone, and clears `*is_constant` if anything else reads the pile. */
static Status gather_tests(PileClasses *classes, const Formula *formula, bool *is_constant) {
    if (!formula->reads_pile)
        return OK;
    *is_constant = *is_constant && (formula->count || formula_tests_pile(formula));
    if (formula_tests_pile(formula)) {
        TRY(RESERVE(classes->context, classes->tests, classes->test_count + 1));
        classes->tests[classes->test_count++] = formula->first;
    }
    for (size_t i = 0; *is_constant && i < formula->count; i++)
        TRY(gather_tests(classes, formula->parts[i], is_constant));
    return OK;
}

static Status have_same_amounts(PileClasses *classes, const Formula *a, const Formula *b, bool *are_same) {
    const Scope scope = {.arguments = classes->game.arguments};
    Spans others = {0};
    *are_same = !a->reads_pile && !b->reads_pile;
    const mpz_srcptr ends[] = {WORD(FIRST_COMPARED), NULL};
    Status status = OK;
    for (size_t i = 0; *are_same && i < COUNT_OF(ends); i++) {
        status = list_if_few(classes->context, a, &scope, ends[i], MOST_COMPARED, &classes->listed, are_same);
        if (*are_same)
            status = list_if_few(classes->context, b, &scope, ends[i], MOST_COMPARED, &others, are_same);
        *are_same = *are_same && spans_equal(&classes->listed, &others);
    }
    spans_free(classes->context, &others);
    return status == TAKEAWAY_BAD_INPUT ? OK : status;
}

Status classes_open(PileClasses *classes, Definition game) {
    classes->game = game;
    classes->store = (TreeStore){{.context = classes->context}, .arguments = game.arguments};
    if (game.syntax->kind != GAME_SUBTRACTION)
        return OK;
    classes->formula = lower_rule(&classes->store, game);
    TRY(classes->store.builder.status);
    const bool has_cases = classes->formula->kind == FORMULA_CASES;
    const Formula *const *const cases = has_cases ? classes->formula->parts : &classes->formula;
    size_t count = has_cases ? classes->formula->count : 1;
    for (bool repeats = true; repeats && count > 1; count -= repeats)
        TRY(have_same_amounts(classes, cases[count - 2], cases[count - 1], &repeats));
    TRY(ALLOCATE(classes->context, classes->cases, count));
    for (; classes->case_count < count; classes->case_count++) {
        PileCase *const one = &classes->cases[classes->case_count];
        *one = (PileCase){cases[classes->case_count], true, .first_test = classes->test_count};
        TRY(gather_tests(classes, one->moves, &one->is_constant));
        classes->test_count = one->is_constant ? classes->test_count : one->first_test;
        one->test_count = classes->test_count - one->first_test;
    }
    return OK;
}

void classes_free(PileClasses *classes) {
    Context *const context = classes->context;
    for (uint32_t i = 0; i < classes->count; i++) {
        mpz_clear(classes->items[i].pile);
        release(context, classes->items[i].amounts.items);
    }
    release(context, classes->items);
    release(context, classes->cases);
    release(context, classes->tests);
    release(context, classes->key.words);
    interner_free(context, &classes->keys);
    spans_free(context, &classes->listed);
    store_empty(&classes->store);
}

/* The key has 0 or 1 for each test, or 2 if it can't be evaluated, as where another test guards a division.
 */
static Status write_key(PileClasses *classes, const PileCase *one, const Scope *scope) {
    classes->key.length = 0;
    TRY(key_push(classes->context, &classes->key, (uint64_t)(one - classes->cases)));
    for (size_t i = one->first_test; i < one->first_test + one->test_count; i++) {
        bool holds = false;
        const Status status = expr_holds(classes->context, classes->tests[i], scope, &holds);
        TRY(status == TAKEAWAY_BAD_INPUT ? OK : status);
        TRY(key_push(classes->context, &classes->key, status == OK ? holds : 2));
        budget_count(classes->context, classes->tests[i]->size);
    }
    return OK;
}

static Status find_class(PileClasses *classes, PileCase *one, const Scope *scope, uint32_t *number) {
    TRY(write_key(classes, one, scope));
    TRY(RESERVE(classes->context, classes->items, (size_t)classes->count + 1));
    TRY(interner_add(classes->context, &classes->keys, key_of(&classes->key), number));
    if (*number < classes->count)
        return OK;
    PileClass *const added = &classes->items[classes->count++];
    *added = (PileClass){one->moves, .is_constant = one->is_constant, .largest = NO_LARGEST_AMOUNT};
    mpz_init_set(added->pile, scope->pile);
    one->only_class = one->test_count ? 0 : classes->count;
    return one->is_constant
               ? largest_amount(classes->context, one->moves, scope, NO_LARGEST_AMOUNT - 1, &added->largest)
               : OK;
}

Status class_of(PileClasses *classes, mpz_srcptr pile, PileClass **found) {
    const Scope scope = {.arguments = classes->game.arguments, .pile = mpz_sgn(pile) ? pile : WORD(1)};
    size_t part = 0;
    if (classes->case_count > 1)
        TRY(formula_case_at(classes->context, classes->formula, &scope, &part));
    PileCase *const one = &classes->cases[min_word(part, classes->case_count - 1)];
    uint32_t number = one->only_class - 1;
    if (!one->only_class)
        TRY(find_class(classes, one, &scope, &number));
    *found = &classes->items[number];
    return OK;
}

/* Constant amounts are listed ahead, so that they seldom have to be listed again. */
Status class_amounts(PileClasses *classes, PileClass *piles, uint64_t most, Runs *amounts) {
    most = min_word(most, piles->largest);
    if (most && (!piles->is_constant || piles->listed_to < most)) {
        const uint64_t last = piles->is_constant ? min_word(2 * most, piles->largest) : most;
        const Scope scope = {.arguments = classes->game.arguments,
                             .pile = piles->is_constant ? piles->pile : WORD(most)};
        const Spans *const listed = &classes->listed;
        piles->amounts.count = piles->listed_to = 0;
        TRY(list_amounts(classes->context, piles->moves, &scope, WORD(1), WORD(last), &(uint64_t){UINT64_MAX},
                         &classes->listed));
        for (size_t i = 0; i < listed->count; i++)
            TRY(runs_add(classes->context, &piles->amounts, mpz_get_ui(listed->items[i].first),
                         mpz_get_ui(listed->items[i].last)));
        piles->listed_to = last;
    }
    *amounts = runs_starting_within(&piles->amounts, most);
    return OK;
}

Status classes_regularity(const PileClasses *classes, Regularity *regularity) {
    assert(classes->formula);
    for (size_t i = 0; i + 1 < classes->case_count; i++)
        TRY(regularity_add(regularity, classes->formula->conditions[i], classes->game.arguments, NULL));
    for (size_t i = 0; i < classes->test_count; i++)
        TRY(regularity_add(regularity, classes->tests[i], classes->game.arguments, NULL));
    regularity_finish(regularity);
    return OK;
}

/* Pile 0 has no class of its own, so the threshold is at least 1. */
Schedule schedule_of(const Regularity *regularity) {
    const Spans *const zones = &regularity->zones;
    const uint64_t threshold =
        1 + (zones->count ? clamp_to_word(zones->items[zones->count - 1].last, out_of_reach) : 0);
    const uint64_t cycle = clamp_to_word(regularity->period, out_of_reach);
    return (Schedule){regularity->known && threshold < out_of_reach && cycle < out_of_reach, threshold,
                      cycle};
}

Status classes_schedule(const PileClasses *classes, Schedule *schedule) {
    *schedule = (Schedule){.known = classes->formula != NULL, .cycle = 1};
    for (size_t i = 0; i < classes->case_count; i++)
        schedule->known = schedule->known && classes->cases[i].is_constant;
    if (!schedule->known || classes_are_one(classes))
        return OK;
    REGULARITY(classes->context, regularity);
    TRY(classes_regularity(classes, &regularity));
    *schedule = schedule_of(&regularity);
    return OK;
}
