#include "formulas/trials.h"

#include "base/memory.h"
#include "formulas/chance.h"
#include "formulas/lists.h"

/* A long formula that isn't proved is likelier to be false than to help. */
enum { MOST_REFUTATIONS = 5, DEAREST_CONJECTURE = 60 };

static Status add_piles_as_list(Rows *rows, size_t piles) {
    int64_t *numbers = NULL;
    size_t *starts = NULL;
    Status status = ALLOCATE(rows->context, numbers, rows->count * piles);
    if (status == OK)
        status = ALLOCATE(rows->context, starts, rows->count + 1);
    for (size_t i = 0; status == OK && i < rows->count * piles; i++) {
        numbers[i] = rows->columns[i % piles].numbers[i / piles];
        starts[i / piles + 1] = i + 1;
    }
    if (status == OK)
        status = add_list_columns(rows, (PileLists){numbers, starts}, true);
    release(rows->context, numbers);
    release(rows->context, starts);
    return status;
}

/* The fits as claims, the simplest first. */
typedef struct {
    Text claims[SEARCH_LEVELS];
    unsigned prices[SEARCH_LEVELS];
    size_t count;
} FitClaims;

static void claims_free(FitClaims *found) {
    for (size_t i = 0; i < SEARCH_LEVELS; i++)
        text_free(&found->claims[i]);
}

static Status find_claims(const FormulaTrials *trials, SearchPlan plan, FitClaims *found) {
    Rows *const rows = trials->rows;
    const size_t columns = rows->column_count;
    FITS(fits, rows->context);
    Status status = trials->listed_piles ? add_piles_as_list(rows, trials->listed_piles) : OK;
    if (status == OK)
        status = search_formula(rows, plan, &fits);
    for (; status == OK && found->count < fits.count; found->count++) {
        found->prices[found->count] = fits.formulas[found->count].price;
        status = print_as_claim(rows, &fits.formulas[found->count], &found->claims[found->count]);
    }
    rows_keep_columns(rows, columns);
    return status;
}

/* The best claim so far: a proved one, or else the simplest that is open. */
typedef struct {
    Text *claim;
    unsigned price;
    takeaway_verdict verdict;
} BestClaim;

/* The simplest fit may be beyond the judge, where a longer one isn't. */
static Status try_fits(const FormulaTrials *trials, SearchPlan plan, BestClaim *best) {
    __attribute__((cleanup(claims_free))) FitClaims found = {.count = 0};
    TRY(find_claims(trials, plan, &found));
    for (size_t i = 0; i < found.count && best->verdict != TAKEAWAY_PROVED; i++) {
        const char *const claim = found.claims[i].characters;
        takeaway_verdict verdict = TAKEAWAY_OPEN;
        if (strcmp(claim, text_string(best->claim)) != 0)
            TRY(trials->judge(trials->data, claim, &verdict));
        if (verdict == TAKEAWAY_PROVED || (verdict == TAKEAWAY_OPEN && found.prices[i] < best->price)) {
            text_shorten(best->claim, 0);
            text_add_string(best->claim, claim);
            *best = (BestClaim){best->claim, found.prices[i], verdict};
        }
    }
    return text_status(trials->rows->context, best->claim);
}

static Status try_plan(const FormulaTrials *trials, SearchPlan plan, BestClaim *best) {
    for (size_t round = 0, rows = 0;
         best->verdict != TAKEAWAY_PROVED && round <= MOST_REFUTATIONS && rows < trials->rows->count;
         round++) {
        rows = trials->rows->count;
        TRY(try_fits(trials, plan, best));
    }
    return OK;
}

Status try_formulas(const FormulaTrials *trials, Text *claim, takeaway_verdict *verdict) {
    SearchPlan plan = trials->plan;
    unsigned dearest;
    TRY(dearest_beyond_chance(trials->rows, &dearest));
    BestClaim best = {claim, (unsigned)min_word(dearest, DEAREST_CONJECTURE) + 1, TAKEAWAY_OPEN};
    text_shorten(claim, 0);
    TRY(try_plan(trials, plan, &best));
    plan.operations = trials->second_operations;
    if (plan.operations != trials->plan.operations)
        TRY(try_plan(trials, plan, &best));
    *verdict = best.verdict;
    return OK;
}
