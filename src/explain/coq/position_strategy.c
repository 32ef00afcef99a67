#include "explain/coq/position_strategy.h"

#include <string.h>

#include "base/bits.h"
#include "explain/coq/cases.h"
#include "proof/linear_strategy.h"

/* The variable for the value that a move is to reach. */
enum { WANTED = MAX_VARIABLES - 1 };

typedef struct {
    TreeStore *store;
    Filler *filler;
    VariableNames names;
    const Relation *relation;
    uint64_t unknowns; /* what a move leaves, and the variables of the rule's loops */
    const Expr *plays; /* the rule allows the move that the unknowns describe */
} PositionStrategy;

#define PLACE(place) build_variable(builder, place_variable(place))
#define NEXT(place) build_variable(builder, next_variable(place))

/* A copy in which each "for some k" has become an unknown k. */
static Expr *with_unknowns(PositionStrategy *self, const Expr *tree) {
    ExprBuilder *const builder = &self->store->builder;
    if (tree->kind == EXPR_SOME) {
        self->unknowns |= (uint64_t)1 << tree->parameter;
        return with_unknowns(self, tree->left);
    }
    if (tree->kind == EXPR_AND && bound_variables(tree->left) & bound_variables(tree->right))
        compose_refusal(self->store,
                        "a 'for' over a set with a 'for' of its own"); /* one letter, two values */
    return tree->kind == EXPR_AND || tree->kind == EXPR_OR
               ? build_node(builder, tree->kind, with_unknowns(self, tree->left),
                            with_unknowns(self, tree->right))
               : COPY(tree);
}

static Expr *some_case(PositionStrategy *self) {
    ExprBuilder *const builder = &self->store->builder;
    const Relation *const relation = self->relation;
    Expr *any = NULL;
    for (const MoveCase *move = relation->cases; move < relation->cases + relation->count; move++) {
        Expr *holds = with_unknowns(self, move->condition);
        for (size_t place = 0; place < relation->places; place++)
            if (!(move->changed >> place & 1))
                holds = NODE(AND, holds, NODE(EQUAL, NEXT(place), PLACE(place)));
        any = any ? NODE(OR, any, holds) : holds;
    }
    any = any ? any : NODE(LESS, NUMBER(0), NUMBER(0));
    return relation->has_ended ? NODE(AND, NODE(NOT, COPY(relation->has_ended), NULL), any) : any;
}

/* That the rule allows the move, and that it leaves another position. */
static Expr *legal_move(const PositionStrategy *self) {
    ExprBuilder *const builder = &self->store->builder;
    Expr *legal = COPY(self->plays);
    Expr *differs = NODE(LESS, NUMBER(0), NUMBER(0));
    for (size_t place = 0; place < self->relation->places; place++) {
        legal = NODE(AND, legal, NODE(LESS_EQUAL, NUMBER(0), NEXT(place)));
        differs = NODE(OR, differs, NODE(UNEQUAL, NEXT(place), PLACE(place)));
    }
    return NODE(AND, legal, differs);
}

static Expr *has_move(const PositionStrategy *self) {
    ExprBuilder *const builder = &self->store->builder;
    Expr *some = legal_move(self);
    for (uint64_t rest = self->unknowns; rest; rest &= rest - 1)
        if ((some = NODE(SOME, some, NULL)))
            some->parameter = lowest_bit(rest);
    return some;
}

/* Sets a hole to definitions of the unknowns that solve the problem, and adds their branches to the count. It
 * takes over both trees. */
static Status name_move(PositionStrategy *self, const char *name, Expr *needed, Expr *solved,
                        double *branches) {
    TreeStore *const store = self->store;
    ExprBuilder *const builder = &store->builder;
    for (size_t place = 0; place < self->relation->places; place++)
        needed = NODE(AND, NODE(LESS_EQUAL, NUMBER(0), PLACE(place)), needed);
    const LinearProblem problem = {store_keep(store, needed), store_keep(store, solved), self->unknowns};
    const Expr *solution[MAX_VARIABLES];
    TRY(builder->status);
    TRY(solve_linear_problem(store, &problem, solution));
    for (uint64_t rest = self->unknowns; rest; rest &= rest - 1) {
        const Sentence *const term = sentence_of(store, solution[lowest_bit(rest)]);
        set_named_sentence(self->filler, "case", term, &self->names, "", false);
        text_add(hole(self->filler, name), "let %s := %s in\n", self->names.of[lowest_bit(rest)],
                 text_string(hole(self->filler, "case")));
        *branches += count_branches(term);
    }
    return builder->status;
}

/* The value that the claim gives a position; an outcome is 0 for a loss and 1 for a win. */
static const Expr *claimed_value(TreeStore *store, const Expr *claim) {
    ExprBuilder *const builder = &store->builder;
    const bool is_turned = claim->right->uses & (USES_VALUE | USES_OUTCOME);
    const Expr *const subject = is_turned ? claim->right : claim->left;
    const Expr *const formula = is_turned ? claim->left : claim->right;
    const bool says_losing = subject->kind == EXPR_LOSING;
    return subject->kind == EXPR_VALUE
               ? formula
               : store_keep(store, NODE(IF, COPY(formula),
                                        NODE(BRANCHES, NUMBER(!says_losing), NUMBER(says_losing))));
}

static Expr *after_move(const PositionStrategy *self, const Expr *tree) {
    ExprBuilder *const builder = &self->store->builder;
    const Expr *by_variable[MAX_VARIABLES] = {0};
    for (size_t place = 0; place < self->relation->places; place++)
        by_variable[place_variable(place)] = store_keep(self->store, NEXT(place));
    return build_filled_in(builder, tree, by_variable);
}

static Status name_moves(PositionStrategy *self, Question question, const Expr *value, double *branches) {
    ExprBuilder *const builder = &self->store->builder;
    const Expr variable = {EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = WANTED};
    const Expr *const wanted = asks_values(question) ? &variable : store_keep(self->store, NUMBER(0));
    Expr *needed =
        NODE(AND, NODE(LESS_EQUAL, NUMBER(0), COPY(wanted)), NODE(LESS, COPY(wanted), COPY(value)));
    if (is_misere(question))
        needed = NODE(AND, needed, has_move(self));
    TRY(name_move(self, "winning_move", needed,
                  NODE(AND, legal_move(self), NODE(EQUAL, after_move(self, value), COPY(wanted))), branches));
    /* Only in misère play must a losing position have a move. */
    return name_move(self, "any_move",
                     is_misere(question) ? NODE(EQUAL, COPY(value), NUMBER(0))
                                         : NODE(LESS, NUMBER(0), NUMBER(0)),
                     legal_move(self), branches);
}

Status prove_by_strategy(TreeStore *store, Filler *filler, const VariableNames *names,
                         const PositionProof *proof) {
    PositionStrategy self = {store, filler, *names, proof->relation, .unknowns = 0};
    strcpy(self.names.of[WANTED], "value");
    for (size_t place = 0; place < proof->relation->places; place++)
        self.unknowns |= (uint64_t)1 << next_variable(place);
    self.plays = store_keep(store, some_case(&self));
    const Expr *const claim = about_places(store, proof->stated->claim, proof->relation->piles);
    linear_sentence(store, proof->rule);
    linear_sentence(store, proof->claim);
    TRY(store->builder.status);
    const Expr *const value = claimed_value(store, claim);
    double branches = 0;
    TRY(name_moves(&self, proof->stated->certificate.question, value, &branches));
    for (uint64_t rest = self.unknowns; rest; rest &= rest - 1)
        text_add(hole(filler, "unknowns"), "%s%s", names->of[lowest_bit(rest)], rest & (rest - 1) ? " " : "");
    const Sentence *const solution = sentence_of(store, value);
    set_named_sentence(filler, "solution", solution, names, "", false);
    set_named_sentence(filler, "size", proof->size, names, "", false);
    set_named_sentence(filler, "plays", sentence_of(store, self.plays), names, "", true);
    TRY(store->builder.status);
    TRY(require_few_cases(store->builder.context, proof->stated->certificate.question,
                          count_step_cases(proof->rule, solution, branches)));
    fill(filler, "strategy_of_piles", hole(filler, "modules"));
    return OK;
}
