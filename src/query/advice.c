#include "query/advice.h"

#include "explain/advice.h"
#include "explain/automaton.h"
#include "explain/wording.h"
#include "formulas/tabulate.h"
#include "methods/automatic/search.h"
#include "proof/advice.h"
#include "proof/own_induction.h"
#include "query/advice_rows.h"
#include "query/members.h"

enum { PILES_ADVISED = 260, POSITIONS_ADVISED = 900, MEMBERS_ADVISED = 24, CHOICES = 6 };

/* A longer account of the gaps would explain nothing. */
enum { DEAREST_GAPS = 30, BRIEF_STEPS = 1 << 25, FULL_STEPS = 1 << 28 };

typedef struct {
    takeaway_game *game;
    takeaway_family *family; /* NULL for one rule */
    const Expr *claim, *domain;
    Numeration numeration;
    SearchPlan plan;
    TreeStore store;
    Rows moves, gaps;
    AdviceRows rows;
    Fits found_moves, found_gaps;
} Adviser;

static void adviser_clear(Adviser *self) {
    interner_free(self->moves.context, &self->rows.known_gaps);
    fits_empty(&self->found_moves);
    fits_empty(&self->found_gaps);
    rows_free(&self->moves);
    rows_free(&self->gaps);
    store_empty(&self->store);
}

/* The word, or with a number after it if a pile or a parameter has that name. */
static Status add_fresh_column(const Adviser *self, Rows *rows, ColumnRole role, const char *start,
                               const char *end) {
    const Parameters *const parameters = &self->game->context->parameters;
    TEXT(name);
    text_add(&name, "%s%s", start, end);
    for (size_t i = 0; !name.failed && i <= self->moves.column_count; i++)
        if (i < self->moves.column_count
                ? strcmp(name.characters, text_string(&self->moves.columns[i].name)) == 0
                : parameters_find(parameters, name.characters, name.length) != NO_PARAMETER)
            text_add_string(&name, "0");
    TRY(text_status(rows->context, &name));
    return rows_add_column(rows, role, name.characters, PRICE_OF_NAME);
}

static Status add_member(void *data, const int64_t *values) {
    Adviser *const self = data;
    return add_advice_rows(&self->rows, piles_for_member(self->family, values, 1), values);
}

static Status tabulate(Adviser *self) {
    const size_t piles = game_piles(self->game);
    const PlaceNames names = place_names(&self->game->syntax, piles);
    for (size_t i = 0; i < piles; i++)
        TRY(rows_add_column(&self->moves, COLUMN_PILE, names.names[i], PRICE_OF_NAME));
    for (size_t i = 0; i < piles; i++)
        TRY(add_fresh_column(self, &self->gaps, COLUMN_PILE, "d", piles > 1 ? names.names[i] : ""));
    if (self->family) {
        TRY(add_parameter_columns(self->family, &self->moves));
        TRY(add_parameter_columns(self->family, &self->gaps));
    }
    if (piles > 1)
        TRY(add_fresh_column(self, &self->gaps, COLUMN_DERIVED, "changed", ""));
    if (!expr_is_condition(self->rows.formula))
        TRY(add_fresh_column(self, &self->moves, COLUMN_DERIVED, "v", ""));
    return self->family
               ? visit_members(self->family, (uint64_t)MEMBERS_ADVISED * self->family->count, add_member,
                               self)
               : add_advice_rows(&self->rows,
                                 side_of_box(piles, piles > 1 ? POSITIONS_ADVISED : PILES_ADVISED), NULL);
}

/* What the checker calls a pile, what is left of it, a parameter, and the value to be left. */
static Expr *leaf_for(const Adviser *self, ExprBuilder *builder, size_t column) {
    if (!self->family)
        return build_variable(builder, place_variable(column));
    Expr *const leaf = build_leaf(builder, !column                         ? EXPR_PILE
                                           : column <= self->family->count ? EXPR_PARAMETER
                                                                           : EXPR_VALUE);
    if (leaf && leaf->kind == EXPR_PARAMETER)
        leaf->parameter = (uint32_t)self->family->parameters[column - 1].index;
    return leaf;
}

static Expr *taken_from(const Adviser *self, ExprBuilder *builder, size_t pile) {
    return self->family
               ? build_leaf(builder, EXPR_TAKE)
               : NODE(SUBTRACT, leaf_for(self, builder, pile), build_variable(builder, next_variable(pile)));
}

static Expr *count_changed(ExprBuilder *builder, const Expr *const *differences, size_t piles) {
    Expr *count = NUMBER(0);
    for (size_t i = 0; i < piles; i++)
        count = NODE(
            ADD, count,
            NODE(IF, NODE(EQUAL, COPY(differences[i]), NUMBER(0)), NODE(BRANCHES, NUMBER(0), NUMBER(1))));
    return count;
}

/* The advice, as a condition on a move. */
static const Expr *condition_of(Adviser *self, AdviceKind kind, const Cases *cases) {
    ExprBuilder *const builder = &self->store.builder;
    const size_t piles = game_piles(self->game);
    const Expr *leaves[MAX_VARIABLES] = {0};
    for (size_t i = 0; i < self->moves.column_count; i++)
        leaves[i] = store_keep(&self->store, kind == ADVICE_GAPS && i < piles ? taken_from(self, builder, i)
                                                                              : leaf_for(self, builder, i));
    if (kind == ADVICE_GAPS && piles > 1)
        leaves[piles] = store_keep(&self->store, count_changed(builder, leaves, piles));
    Expr *whole = NULL;
    for (size_t i = cases->count; i-- > 0;) {
        Expr *own = kind == ADVICE_GAPS ? build_filled_in(builder, cases->parts[i][0], leaves) : NULL;
        for (size_t pile = 0; kind == ADVICE_MOVES && pile < piles; pile++) {
            Expr *const leaves_it =
                NODE(EQUAL, NODE(SUBTRACT, COPY(leaves[pile]), taken_from(self, builder, pile)),
                     build_filled_in(builder, cases->parts[i][pile], leaves));
            own = pile ? NODE(AND, own, leaves_it) : leaves_it;
        }
        Expr *const guard = build_filled_in(builder, cases->conditions[i], leaves);
        Expr *const is_other = cases->conditions[i] ? NODE(NOT, COPY(guard), NULL) : NULL;
        whole = cases->conditions[i] ? NODE(OR, NODE(AND, guard, own), NODE(AND, is_other, whole)) : own;
    }
    return store_keep(&self->store, whole);
}

static Status check(Adviser *self, AdviceKind kind, const Cases *cases, bool *holds) {
    takeaway_game *const game = self->game;
    Context *const context = self->moves.context;
    const Integers *const arguments = game->context->parameters.values;
    const Expr *const condition = condition_of(self, kind, cases);
    TRY(self->store.builder.status);
    if (self->family) {
        const LinearClaim linear = {context,
                                    {&game->syntax, arguments, NULL},
                                    claim_question(self->claim, game->convention),
                                    self->claim,
                                    arguments,
                                    points_varying(self->family),
                                    .domain = self->domain};
        return check_linear_advice(&linear, kind, condition, holds);
    }
    const Expr *const formula = about_places(&self->store, self->rows.formula, game_piles(game));
    TRY(self->store.builder.status);
    return check_advice(&(ProvedFormula){context, rule_definition(&game_solver(game)->rule), game_piles(game),
                                         formula, self->numeration},
                        kind, condition, holds);
}

/* The formula's remainders and quotients, such as n % (m + 1), are likely to be the strategy's too. */
static Status borrow_terms(Adviser *self, const Expr *tree) {
    if (!tree || !(tree->uses & (USES_PILE | USES_VARIABLE)) || tree->kind == EXPR_OVER_PILES)
        return OK;
    TRY(borrow_terms(self, tree->left));
    TRY(borrow_terms(self, tree->right));
    if (tree->kind != EXPR_MODULO || tree->uses & USES_PILES)
        return OK;
    ExprBuilder builder = {.context = self->moves.context};
    Expr *own =
        build_substitution(&builder, tree, EXPR_PILE, &(Expr){EXPR_VARIABLE, USES_VARIABLE, .size = 1});
    for (size_t i = 0; self->family && i < self->family->count; i++) {
        Expr *const next = build_replacing(
            &builder, own, &(Expr){EXPR_PARAMETER, .parameter = (uint32_t)self->family->parameters[i].index},
            &(Expr){EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = (uint32_t)(1 + i)});
        expr_free(builder.context, own);
        own = next;
    }
    if (builder.status == OK && !(own->uses & USES_PARAMETER))
        return rows_derive(&self->moves, own, PRICE_OF_NAME + 2);
    expr_free(builder.context, own);
    return builder.status;
}

/* Gives the simplest fit that the checker accepts, or NULL. */
static Status find_advice(Adviser *self, AdviceKind kind, const Cases **accepted) {
    Context *const context = self->moves.context;
    Fits *const fits = kind == ADVICE_MOVES ? &self->found_moves : &self->found_gaps;
    SearchPlan plan = self->plan;
    plan.dearest = kind == ADVICE_GAPS ? DEAREST_GAPS : 0;
    plan.levels -= kind == ADVICE_GAPS;
    TRY(search_formula(kind == ADVICE_MOVES ? &self->moves : &self->gaps, plan, fits));
    for (size_t i = 0; !*accepted && i < fits->count; i++) {
        bool holds = false;
        bool has_ended;
        const Attempt attempt = attempt_begin(context, plan.steps);
        TRY(attempt_end(context, attempt, check(self, kind, &fits->formulas[i], &holds), &has_ended));
        *accepted = holds ? &fits->formulas[i] : NULL;
    }
    return OK;
}

static Status advise(Adviser *self, Text *text) {
    takeaway_game *const game = self->game;
    Context *const context = self->moves.context;
    const size_t piles = game_piles(game);
    Advice advice = {claim_question(self->claim, game->convention), piles, &self->moves, &self->gaps,
                     .moves = NULL};
    Descent descent;
    self->rows = (AdviceRows){game, claimed_formula(&self->store, self->claim),
                              self->family ? self->family->count : 0, &self->moves, .gaps = &self->gaps};
    TRY(self->store.builder.status);
    TRY(tabulate(self));
    const size_t columns = self->moves.column_count;
    TRY(borrow_terms(self, self->rows.formula));
    TRY(find_advice(self, ADVICE_MOVES, &advice.moves));
    rows_keep_columns(&self->moves, columns);
    if (!advice.moves)
        return OK;
    if (!self->rows.has_clash)
        TRY(find_advice(self, ADVICE_GAPS, &advice.gaps));
    if (!self->family && game_is_of_positions(game)) {
        const PlaceNames names = place_names(&game->syntax, piles);
        TRY(find_descent_of(&(AutomatonRequest){context, rule_definition(&game_solver(game)->rule), piles,
                                                .question = advice.question},
                            &descent));
        start_sentence(text);
        write_descent(text, &descent, &names, piles);
    }
    write_advice(text, &advice);
    return OK;
}

/* Whatever stops it, the proof stands without it. */
static Status advise_within(Adviser *self, Effort effort, unsigned operations, Text *text) {
    Context *const context = &self->game->context->base;
    const uint64_t steps = effort == EFFORT_FULL ? FULL_STEPS : BRIEF_STEPS;
    const size_t piles = game_piles(self->game);
    bool has_ended;
    if (piles >= MOST_PARTS || self->game->syntax.kind == GAME_HISTORY || splits_piles(&self->game->syntax))
        return OK;
    self->plan =
        (SearchPlan){operations, effort == EFFORT_FULL ? SEARCH_LEVELS : SEARCH_LEVELS - 1, steps, 0, false};
    self->store = (TreeStore){{.context = context}, .arguments = self->game->context->parameters.values};
    self->moves = (Rows){context, WANTS_MOVE, .parts = piles, .choices = CHOICES};
    self->gaps = (Rows){context, WANTS_CONDITION, .parts = 1, .choices = 1};
    self->found_moves.context = self->found_gaps.context = context;
    const Attempt attempt = attempt_begin(context, 8 * steps);
    const Status status = advise(self, text);
    attempt_end(context, attempt, status, &has_ended);
    adviser_clear(self);
    return status == TAKEAWAY_UNDECIDED || status == TAKEAWAY_BAD_INPUT ? OK : status;
}

Status write_game_advice(takeaway_game *game, const Expr *claim, const Automaton *proved, Effort effort,
                         Text *text) {
    const unsigned operations = operations_of(claim);
    Adviser self = {game, .claim = claim,
                    .numeration = proved ? proved->numeration : numeration_for(operations)};
    return advise_within(&self, effort, operations, text);
}

Status show_strategy(takeaway_game *game, const Expr *claim, takeaway_report *verdict) {
    Text *const reason = &verdict->fields[TAKEAWAY_REASON];
    TEXT(better);
    if (verdict->induction_length && claim && gives_every_value(claim))
        TRY(write_game_advice(game, claim, NULL, EFFORT_BRIEF, &better));
    if (better.length) {
        const Text old = *reason;
        text_add_string(&better, old.characters + verdict->induction_length);
        *reason = better;
        better = old;
    }
    return OK;
}

Status write_family_advice(takeaway_family *family, takeaway_game *game, const Expr *claim,
                           const Expr *domain, Effort effort, Text *text) {
    Adviser self = {game, family, claim, .domain = domain};
    return game_piles(game) == 1 && family->count <= MOST_SAMPLED_PARAMETERS
               ? advise_within(&self, effort, LINEAR_OPERATIONS, text)
               : OK;
}
