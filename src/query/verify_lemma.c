#include "query/verify_lemma.h"

#include "formulas/search.h"
#include "formulas/tabulate.h"
#include "proof/own_induction.h"

/* A claim may leave out any of the piles below this. */
enum { FIRST_PILES = 16, LARGEST_CLAIM = 256 };

/* For the search for a formula. */
enum { MOST_ROWS = 2500, MOST_PILES = 4, LEVELS = 2, SEARCH_STEPS = 1 << 27 };

static bool speaks_of_game(const Expr *tree) {
    return tree->uses & (USES_VALUE | USES_OUTCOME);
}

/* A condition is chosen by logic, and a number by `if`. It takes over all three trees. */
static Expr *chosen(ExprBuilder *builder, Expr *guard, Expr *then, Expr *otherwise) {
    if (!then || !expr_is_condition(then))
        return NODE(IF, guard, NODE(BRANCHES, then, otherwise));
    Expr *const is_other = NODE(NOT, COPY(guard), NULL);
    return NODE(OR, NODE(AND, guard, then), NODE(AND, is_other, otherwise));
}

typedef struct {
    TreeStore *store;
    bool of_values;
    const Expr *formula; /* for the piles in `covered`; NULL until some part of the claim gives one */
    const Expr *covered;
} ClaimCases;

/* Adds what a part of the claim says of the piles that satisfy the guard. */
static void add_cases(ClaimCases *cases, const Expr *part, const Expr *guard) {
    TreeStore *const store = cases->store;
    ExprBuilder *const builder = &store->builder;
    if (part->kind == EXPR_AND) {
        add_cases(cases, part->left, guard);
        add_cases(cases, part->right, guard);
    } else if (part->kind == EXPR_IMPLIES && !speaks_of_game(part->left)) {
        add_cases(cases, part->right, store_keep(store, NODE(AND, COPY(guard), COPY(part->left))));
    } else if (part->kind == EXPR_OR && speaks_of_game(part->left) != speaks_of_game(part->right)) {
        const bool is_left = speaks_of_game(part->left);
        Expr *const applies = NODE(NOT, COPY(is_left ? part->right : part->left), NULL);
        add_cases(cases, is_left ? part->left : part->right,
                  store_keep(store, NODE(AND, COPY(guard), applies)));
    } else if (gives_every_value(part) && (part->kind == EXPR_EQUAL) == cases->of_values) {
        const Expr *const own = claimed_formula(store, part);
        const bool is_first = !cases->formula;
        cases->formula =
            is_first ? own : store_keep(store, chosen(builder, COPY(guard), COPY(own), COPY(cases->formula)));
        cases->covered = is_first ? guard : store_keep(store, NODE(OR, COPY(cases->covered), COPY(guard)));
    }
}

static Status add_first_piles(ClaimCases *cases, const ClaimSearch *search) {
    ExprBuilder *const builder = &cases->store->builder;
    INTEGER(value);
    for (uint64_t pile = 0; builder->status == OK && pile < FIRST_PILES; pile++) {
        bool is_covered;
        TRY(expr_holds(search->context, cases->covered, &(Scope){search->arguments, .pile = WORD(pile)},
                       &is_covered));
        if (is_covered)
            continue;
        TRY(search->value_at(search->data, WORD(pile), value));
        Expr *const own = cases->of_values ? BIG(value) : NODE(EQUAL, BIG(value), NUMBER(0));
        cases->formula = store_keep(
            cases->store, chosen(builder, NODE(EQUAL, PILE_LEAF, NUMBER(pile)), own, COPY(cases->formula)));
    }
    return builder->status;
}

/* It takes over the formula. */
static const Expr *as_lemma(TreeStore *store, bool of_values, Expr *formula) {
    ExprBuilder *const builder = &store->builder;
    return store_keep(store, build_node(builder, of_values ? EXPR_EQUAL : EXPR_IFF,
                                        build_leaf(builder, of_values ? EXPR_VALUE : EXPR_LOSING), formula));
}

Status lemma_from_claim(TreeStore *store, const ClaimSearch *search, const Expr **lemma) {
    ExprBuilder *const builder = &store->builder;
    const Expr *const claim = search->claim;
    ClaimCases cases = {store, .of_values = claim->uses & USES_VALUE};
    *lemma = gives_every_value(claim) ? claim : NULL;
    if (*lemma || claim->size > LARGEST_CLAIM)
        return OK;
    add_cases(&cases, claim, store_keep(store, NODE(EQUAL, NUMBER(0), NUMBER(0))));
    if (!cases.formula || builder->status != OK)
        return builder->status;
    const Status status = add_first_piles(&cases, search);
    if (status != OK) /* a guard may be at fault where the claim doesn't evaluate it */
        return status == TAKEAWAY_BAD_INPUT ? OK : status;
    *lemma = as_lemma(store, cases.of_values, COPY(cases.formula));
    return builder->status;
}

/* The positions with the least totals. */
static Status tabulate(const LemmaRequest *request, Rows *rows) {
    for (size_t pile = 0; pile < request->piles; pile++)
        TRY(rows_add_column(rows, COLUMN_PILE, request->names[pile], PRICE_OF_NAME));
    return tabulate_box(&(Tabulator){rows, request->piles, request->values.at, request->values.data, NULL},
                        side_of_box(request->piles, MOST_ROWS));
}

Status lemma_from_values(TreeStore *store, const LemmaRequest *request, const Expr **lemma, Text *text) {
    Context *const context = store->builder.context;
    const bool of_values = asks_values(request->question);
    ROWS(rows, context, answer_for(request->question));
    FITS(fits, context);
    Relation relation;
    *lemma = NULL;
    TRY(relation_of(store, request->game, request->piles, &relation));
    if (relation.places != relation.piles || request->piles > MOST_PILES)
        return OK;
    TRY(tabulate(request, &rows));
    TRY(search_formula(&rows, (SearchPlan){BINARY_OPERATIONS, LEVELS, SEARCH_STEPS, 0, false}, &fits));
    if (!fits.count)
        return OK;
    *lemma = as_lemma(store, of_values, cases_tree(&store->builder, fits.formulas));
    TRY(store->builder.status);
    return print_as_claim(&rows, fits.formulas, text);
}
