/* A formula for any number of piles. A proof is for one number of them, so it stays a conjecture. */
#include "formulas/chance.h"
#include "formulas/lists.h"
#include "formulas/tabulate.h"
#include "positions/automata.h"
#include "query/formulas.h"

enum {
    MOST_TABULATED = 6,
    MOST_PROVED = 4,
    POSITIONS_PER_COUNT = 2500,
    LARGEST_SIDE = 24,
    SCATTERED_BITS = 4
};

/* The piles are small, so a longer formula is likely to fit only small piles. */
enum { DEAREST_CONJECTURE = 40 };
enum { TABLE_STEPS = 1 << 26, SEARCH_STEPS = 1 << 27, VERDICT_STEPS = 1 << 26 };

typedef struct {
    Rows *rows;
    PositionOracle *oracle;
    KeyBuffer piles;
    size_t *starts;
    size_t fewest, most; /* piles, in the rows */
} ListTable;

static void table_clear(ListTable *self) {
    release(self->rows->context, self->piles.words);
    release(self->rows->context, self->starts);
}

static Status note_position(void *data, const Integers *piles, mpz_ptr value) {
    ListTable *const self = data;
    TRY(oracle_value(self->oracle, piles, value));
    self->piles.length = self->starts[self->rows->count];
    for (size_t i = 0; i < piles->count; i++)
        TRY(key_push(self->rows->context, &self->piles, mpz_get_ui(piles->items[i])));
    TRY(RESERVE(self->rows->context, self->starts, self->rows->count + 2));
    self->starts[self->rows->count + 1] = self->piles.length;
    return OK;
}

/* Larger piles, where they are within reach. */
static Status scatter(ListTable *self, size_t piles) {
    Context *const context = self->rows->context;
    const Attempt attempt = attempt_begin(context, TABLE_STEPS / 4);
    return attempt_end(context, attempt,
                       tabulate_scattered(&(Tabulator){self->rows, piles, note_position, self, NULL},
                                          SCATTERED_BITS - 1, SCATTERED_BITS),
                       &(bool){false});
}

/* It ends with the first number of piles that is out of reach, and passes over those that the rule refuses.
 */
static Status tabulate(ListTable *self) {
    Context *const context = self->rows->context;
    TRY(ALLOCATE(context, self->starts, 1));
    for (size_t piles = 1; piles <= MOST_TABULATED; piles++) {
        const uint64_t side = min_word(side_of_box(piles, POSITIONS_PER_COUNT), LARGEST_SIDE);
        const Attempt attempt = attempt_begin(context, TABLE_STEPS);
        const Status status = tabulate_box(&(Tabulator){self->rows, piles, note_position, self, NULL}, side);
        bool is_done;
        TRY(attempt_end(context, attempt, status == TAKEAWAY_BAD_INPUT ? TAKEAWAY_UNDECIDED : status,
                        &is_done));
        if (status == TAKEAWAY_UNDECIDED)
            break;
        if (is_done && side < 1U << SCATTERED_BITS)
            TRY(scatter(self, piles));
        self->fewest = is_done && !self->fewest ? piles : self->fewest;
        self->most = is_done ? piles : self->most;
    }
    return self->rows->count
               ? add_list_columns(self->rows, (PileLists){(const int64_t *)self->piles.words, self->starts},
                                  false)
               : OK;
}

/* `*proved` gets the most piles up to which it is proved, from two on; one pile is not a list to a claim. */
static Status prove_each_count(takeaway_game *game, const char *claim, size_t fewest, size_t *proved,
                               bool *is_refuted) {
    takeaway_report verdict = {.context = &game->context->base};
    Status status = OK;
    takeaway_verdict kind = TAKEAWAY_PROVED;
    for (game->piles = max_word(fewest, 2);
         status == OK && kind != TAKEAWAY_REFUTED && game->piles <= MOST_PROVED; game->piles++) {
        status = judge_within(game, claim, VERDICT_STEPS, &verdict);
        kind = verdict.fields[TAKEAWAY_UNCHECKED].length ? TAKEAWAY_OPEN : verdict_kind(verdict.verdict);
        *proved = kind == TAKEAWAY_PROVED && max_word(*proved + 1, max_word(fewest, 2)) == game->piles
                      ? game->piles
                      : *proved;
    }
    *is_refuted = kind == TAKEAWAY_REFUTED;
    game->piles = 0;
    report_empty(&verdict);
    return status;
}

Status find_list_formula(takeaway_game *game, Question question, takeaway_report *report) {
    Text *const reason = &report->fields[TAKEAWAY_REASON];
    POSITION_ORACLE(oracle, game_solver(game), question);
    ROWS(rows, report->context, answer_for(question));
    FITS(fits, report->context);
    TEXT(claim);
    __attribute__((cleanup(table_clear))) ListTable table = {&rows, &oracle, .starts = NULL};
    unsigned dearest;
    size_t proved = 0;
    bool is_refuted = false;
    TRY(tabulate(&table));
    TRY(dearest_beyond_chance(&rows, &dearest));
    if (dearest)
        TRY(search_formula(&rows,
                           (SearchPlan){ALL_OPERATIONS, SEARCH_LEVELS, SEARCH_STEPS,
                                        (unsigned)min_word(dearest, DEAREST_CONJECTURE), false},
                           &fits));
    if (fits.count) {
        TRY(print_as_claim(&rows, &fits.formulas[0], &claim));
        TRY(prove_each_count(game, claim.characters, table.fewest, &proved, &is_refuted));
    }
    if (fits.count && !is_refuted) {
        text_add_string(&report->fields[TAKEAWAY_CONJECTURE], claim.characters);
        text_add(reason, "That fits the small positions of up to %zu piles", table.most);
        if (proved)
            text_add(reason, ", and is proved for %s%zu piles",
                     proved > max_word(table.fewest, 2) ? "2 to " : "", proved);
        text_add_string(reason, ". Nothing uses it. ");
    }
    text_add_string(reason, "This rule is for any number of piles; for a proof, fix their number.");
    return OK;
}
