#include "rule/relation.h"

#include "base/bits.h"
#include "base/memory.h"
#include "expr/match.h"
#include "rule/arrows/forms.h"
#include "rule/lower.h"
#include "rule/places.h"

/* Nothing longer would be proved in time, and the trees stay shallow enough to recurse on. */
enum { MOST_PARTS = 1 << 10 };

static const char too_long[] = "the rule is too long for the provers";

typedef struct {
    TreeStore *store;
    ExprBuilder *builder;
    Renaming names;
    unsigned unused; /* the first variable that nothing binds */
    size_t first;    /* of the piles that the forms are for */
} Lowering;

/* NULL is no part. */
static Expr *joined(ExprBuilder *builder, ExprKind connective, Expr *one, Expr *other) {
    return one && other ? build_node(builder, connective, one, other) : one ? one : other;
}

#define BOTH(one, other) joined(builder, EXPR_AND, one, other)
#define EITHER(one, other) joined(builder, EXPR_OR, one, other)
#define RENAMED(tree) renamed(&self->names, tree)

static Expr *truth(ExprBuilder *builder, bool holds) {
    return NODE(EQUAL, NUMBER(0), NUMBER(!holds));
}

static unsigned bind_variable(Lowering *self) {
    if (self->unused == FIRST_SPARE_VARIABLE - 1)
        refuse_tree(self->builder, too_long);
    return self->builder->status == OK ? self->unused++ : self->unused;
}

/* It frees the variable that was bound last. */
static Expr *for_some(Lowering *self, unsigned variable, Expr *body) {
    Expr *const some = build_node(self->builder, EXPR_SOME, body, NULL);
    if (some)
        some->parameter = variable;
    self->unused = variable;
    return some;
}

/* The set's member at the index. */
static Expr *term_of_set(Lowering *self, const Formula *set) {
    ExprBuilder *const builder = self->builder;
    const Expr index = {EXPR_INDEX, USES_INDEX, .size = 1};
    if (set->named == SET_POWERS)
        return NODE(POWER, RENAMED(set->first), COPY(&index));
    if (set->named == SET_POLYNOMIAL)
        return NODE(POWER, NODE(ADD, COPY(&index), NUMBER(1)), RENAMED(set->first));
    if (set->named == SET_TRIANGULAR)
        return NODE(DIVIDE,
                    NODE(MULTIPLY, NODE(ADD, COPY(&index), NUMBER(1)), NODE(ADD, COPY(&index), NUMBER(2))),
                    NUMBER(2));
    return set->named == SET_FACTORIALS ? NODE(FACTORIAL, COPY(&index), NULL)
                                        : refuse_tree(builder, "the rule names a set that no prover reads");
}

static Expr *of_named_set(Lowering *self, const Formula *set, const Expr *subject) {
    ExprBuilder *const builder = self->builder;
    if (set->named != SET_LINEAR && set->named != SET_FIBONACCI && set->named != SET_PRIMES)
        return NODE(TERM_OF, COPY(subject), term_of_set(self, set));
    Expr *const is_positive = NODE(LESS_EQUAL, NUMBER(1), COPY(subject));
    if (set->named != SET_LINEAR)
        return BOTH(is_positive,
                    build_node(builder, set->named == SET_PRIMES ? EXPR_ISPRIME : EXPR_IS_FIBONACCI,
                               COPY(subject), NULL));
    Expr *const beyond = set->last ? NODE(SUBTRACT, COPY(subject), RENAMED(set->last)) : COPY(subject);
    Expr *const is_late =
        BOTH(is_positive, set->last ? NODE(LESS_EQUAL, RENAMED(set->last), COPY(subject)) : NULL);
    return BOTH(is_late, NODE(EQUAL, NODE(MODULO, beyond, RENAMED(set->first)), NUMBER(0)));
}

static Expr *of_divisors(Lowering *self, const Formula *divisors, const Expr *subject) {
    ExprBuilder *const builder = self->builder;
    const Expr *const number = divisors->first ? divisors->first : &(Expr){.kind = EXPR_PILE};
    Expr *const is_within =
        BOTH(NODE(LESS_EQUAL, NUMBER(1), COPY(subject)), NODE(LESS_EQUAL, COPY(subject), RENAMED(number)));
    return BOTH(is_within, NODE(EQUAL, NODE(MODULO, RENAMED(number), COPY(subject)), NUMBER(0)));
}

/* Where the subject, which it borrows, is among the formula's numbers. */
static Expr *of_numbers(Lowering *self, const Formula *numbers, const Expr *subject) {
    ExprBuilder *const builder = self->builder;
    if (!numbers || numbers->count > MOST_PARTS)
        return refuse_tree(builder, too_long);
    if (numbers->kind == FORMULA_EQUAL || numbers->kind == FORMULA_TERM)
        return build_node(builder, numbers->kind == FORMULA_EQUAL ? EXPR_EQUAL : EXPR_TERM_OF, COPY(subject),
                          RENAMED(numbers->first));
    if (numbers->kind == FORMULA_BETWEEN)
        return BOTH(numbers->first ? NODE(LESS_EQUAL, RENAMED(numbers->first), COPY(subject)) : NULL,
                    numbers->last ? NODE(LESS_EQUAL, COPY(subject), RENAMED(numbers->last)) : NULL);
    if (numbers->kind == FORMULA_NAMED || numbers->kind == FORMULA_DIVISOR)
        return (numbers->kind == FORMULA_NAMED ? of_named_set : of_divisors)(self, numbers, subject);
    if (numbers->kind != FORMULA_ANY)
        return refuse_tree(builder, "no prover of whole positions reads a pile's digits as moves");
    Expr *any = NULL;
    for (size_t i = 0; i < numbers->count; i++)
        any = EITHER(any, of_numbers(self, numbers->parts[i], subject));
    return any ? any : truth(builder, false);
}

/* Whether the tree reads the variable only within copies of one power or Fibonacci number, which reads no
 * other. That is then `*term`. */
static bool reads_only_term(const Expr *tree, uint32_t variable, const Expr **term) {
    const uint64_t read = expr_variables(tree);
    if (!(read >> variable & 1))
        return true;
    if (((tree->kind == EXPR_POWER && expr_is_constant(tree->left)) || tree->kind == EXPR_FIBONACCI) &&
        read == (uint64_t)1 << variable && !(tree->uses & ~(unsigned)(USES_VARIABLE | USES_PARAMETER))) {
        *term = *term ? *term : tree;
        return expr_equal(*term, tree);
    }
    return tree->left && !tree->member_count && reads_only_term(tree->left, variable, term) &&
           reads_only_term(tree->right, variable, term);
}

/* In (2^k, 0) the move is linear in 2^k, though not in k. So the loop may as well run over the powers. */
static const Expr *term_of_loop(const Result *result, const Loop *loop) {
    const Item *const source = loop->sources;
    const Expr *term = NULL;
    bool is_all = loop->source_count == 1 && source->kind == ITEM_RANGE && !source->second &&
                  source->first->kind == EXPR_NUMBER &&
                  reads_only_term(result->condition, loop->variable, &term);
    for (size_t i = 0; is_all && i < result->place_count; i++)
        is_all = reads_only_term(result->places[i], loop->variable, &term);
    for (size_t i = 0; is_all && i < result->loop_count; i++)
        is_all = !(loop_variables(&result->loops[i]) >> loop->variable & 1);
    return is_all ? term : NULL;
}

static Expr *of_loop(Lowering *self, const Result *result, const Loop *loop) {
    ExprBuilder *const builder = self->builder;
    const Expr *const term = term_of_loop(result, loop);
    const Expr member = {EXPR_VARIABLE, USES_VARIABLE, .size = 1,
                         .parameter = self->names.variables[loop->variable]};
    Expr *any = NULL;
    if (term) {
        Expr *const index = build_leaf(builder, EXPR_INDEX);
        Expr *const shifted =
            mpz_sgn(loop->sources->first->number) ? NODE(ADD, index, COPY(loop->sources->first)) : index;
        self->names.index = shifted;
        any = NODE(TERM_OF, COPY(&member), RENAMED(term));
        self->names.index = NULL;
        expr_free(builder->context, shifted);
    }
    for (size_t i = 0; !term && i < loop->source_count; i++)
        any = EITHER(
            any, of_numbers(self, formula_of_numbers(self->store, &loop->sources[i], OF_MEMBER), &member));
    self->names.terms[loop->variable] = term;
    return any;
}

/* What a form's changes say of the next position; or with no form, that the result's one place is taken. */
static Expr *of_places(Lowering *self, const Result *result, const MoveForm *form) {
    ExprBuilder *const builder = self->builder;
    if (!form)
        return NODE(EQUAL, RENAMED(&(Expr){.kind = EXPR_TAKE}), RENAMED(result->places[0]));
    Expr *all = NULL;
    for (size_t i = 0; i < form->change_count; i++) {
        const FormChange change = form->changes[i];
        all = BOTH(all, NODE(EQUAL, build_variable(builder, next_variable(self->first + change.pile)),
                             change.is_carried ? build_variable(builder, place_variable(change.from))
                                               : RENAMED(result->places[change.from])));
    }
    return all;
}

/* The result from one of its loops inwards. */
static Expr *of_result(Lowering *self, const Result *result, const MoveForm *form, size_t loop) {
    ExprBuilder *const builder = self->builder;
    if (loop == result->loop_count) {
        Expr *const condition = RENAMED(result->condition);
        return BOTH(condition, of_places(self, result, form));
    }
    const unsigned variable = self->names.variables[result->loops[loop].variable] = bind_variable(self);
    Expr *const is_member = of_loop(self, result, &result->loops[loop]);
    Expr *const body = BOTH(is_member, of_result(self, result, form, loop + 1));
    self->names.terms[result->loops[loop].variable] = NULL;
    return for_some(self, variable, body);
}

static Expr *of_formula(Lowering *self, const Formula *formula);

static Expr *of_some_member(Lowering *self, const Formula *some) {
    ExprBuilder *const builder = self->builder;
    const unsigned variable = self->names.member = bind_variable(self);
    Expr *const is_member = of_formula(self, some->parts[0]);
    return for_some(self, variable, BOTH(is_member, of_formula(self, some->parts[1])));
}

static Expr *of_cases(Lowering *self, const Formula *cases, size_t first) {
    ExprBuilder *const builder = self->builder;
    const Expr *const condition = cases->conditions[first];
    Expr *const moves = of_formula(self, cases->parts[first]);
    if (!condition)
        return moves;
    Expr *const others = of_cases(self, cases, first + 1);
    return EITHER(BOTH(RENAMED(condition), moves), BOTH(NODE(NOT, RENAMED(condition), NULL), others));
}

static Expr *of_formula(Lowering *self, const Formula *formula) {
    ExprBuilder *const builder = self->builder;
    const FormulaKind kind = formula->kind;
    if (formula->count > MOST_PARTS)
        return refuse_tree(builder, too_long);
    if (kind == FORMULA_NESTED)
        return of_result(self, formula->nest, NULL, 0);
    if (formula_has_subject(formula)) {
        Expr *const subject =
            formula->subject == OF_LEFT
                ? build_variable(builder, next_variable(self->names.pile))
                : RENAMED(&(Expr){.kind = formula->subject == OF_TAKE ? EXPR_TAKE : EXPR_MEMBER});
        Expr *const is_among = of_numbers(self, formula, subject);
        expr_free(builder->context, subject);
        return is_among;
    }
    if (kind == FORMULA_TEST || kind == FORMULA_NOT)
        return kind == FORMULA_TEST ? RENAMED(formula->first)
                                    : NODE(NOT, of_formula(self, formula->parts[0]), NULL);
    if (kind == FORMULA_CASES || kind == FORMULA_SOME_MEMBER)
        return kind == FORMULA_CASES ? of_cases(self, formula, 0) : of_some_member(self, formula);
    Expr *whole = NULL;
    for (size_t i = 0; i < formula->count; i++)
        whole = joined(builder, kind == FORMULA_ALL ? EXPR_AND : EXPR_OR, whole,
                       of_formula(self, formula->parts[i]));
    return whole ? whole : truth(builder, kind == FORMULA_ALL);
}

static Status make_room(TreeStore *store, size_t count, Relation *relation) {
    if (count > MOST_PARTS)
        return UNDECIDED(store->builder.context, too_long);
    TRY(ALLOCATE(store->builder.context, relation->cases, count));
    relation->cases = store_keep_block(store, relation->cases);
    return store->builder.status;
}

static Status relate_sum(Lowering *self, Definition game, Relation *relation) {
    ExprBuilder *const builder = self->builder;
    const Syntax *const syntax = game.syntax;
    const Formula *const moves =
        syntax->kind == GAME_HISTORY ? lower_family(self->store, syntax) : lower_rule(self->store, game);
    const size_t last = self->names.last = relation->piles;
    const size_t turn = self->names.turn = last + syntax->reads_last;
    TRY(make_room(self->store, relation->piles, relation));
    for (size_t pile = 0; builder->status == OK && pile < relation->piles; pile++) {
        self->names.pile = pile;
        Expr *takes = NODE(LESS, build_variable(builder, next_variable(pile)),
                           build_variable(builder, place_variable(pile)));
        takes = BOTH(takes, of_formula(self, moves));
        if (syntax->reads_last)
            takes = BOTH(takes, NODE(EQUAL, build_variable(builder, next_variable(last)),
                                     RENAMED(&(Expr){.kind = EXPR_TAKE})));
        if (syntax->reads_turn)
            takes = BOTH(takes, NODE(EQUAL, build_variable(builder, next_variable(turn)),
                                     NODE(ADD, build_variable(builder, place_variable(turn)), NUMBER(1))));
        const unsigned history = (unsigned)(low_bits(relation->places) & ~low_bits(relation->piles));
        relation->cases[relation->count++] = (MoveCase){1U << pile | history, store_keep(self->store, takes)};
    }
    return builder->status;
}

static void name_piles(Lowering *self, const MoveForm *form) {
    for (size_t name = 0; name < form->name_count; name++)
        self->names.variables[name] = place_variable(self->first + form->piles_named[name]);
}

static Expr *of_endings(Lowering *self, const MoveForms *forms) {
    ExprBuilder *const builder = self->builder;
    Expr *has_ended = NULL;
    for (size_t i = 0; i < forms->ending_count; i++) {
        name_piles(self, &forms->endings[i]);
        has_ended = EITHER(has_ended, RENAMED(forms->rule->until));
    }
    return has_ended;
}

/* Under a rule for one pile, several are a sum, and each ends by itself. */
static Status relate_forms(Lowering *self, const MoveForms *forms, Relation *relation) {
    ExprBuilder *const builder = self->builder;
    const size_t games = relation->piles / forms->pile_count;
    TRY(make_room(self->store, games * max_word(forms->count, forms->ending_count), relation));
    if (games == 1 && forms->ending_count)
        relation->has_ended = store_keep(self->store, of_endings(self, forms));
    for (size_t i = 0; builder->status == OK && i < games * forms->count; i++) {
        const MoveForm *const form = &forms->items[i % forms->count];
        unsigned changed = 0;
        self->first = i / forms->count;
        for (size_t j = 0; j < form->change_count; j++)
            changed |= 1U << (self->first + form->changes[j].pile);
        if (!changed)
            continue;
        Expr *const goes_on =
            games > 1 && forms->ending_count ? NODE(NOT, of_endings(self, forms), NULL) : NULL;
        name_piles(self, form);
        relation->cases[relation->count++] = (MoveCase){
            changed, store_keep(self->store, BOTH(goes_on, of_result(self, form->result, form, 0)))};
    }
    return builder->status;
}

static bool is_for_piles(const Syntax *syntax, size_t piles) {
    if (!piles || !is_of_tuples(syntax))
        return piles != 0;
    return syntax->arrows->piles ? piles == syntax->arrows->piles : piles >= syntax->arrows->least_piles;
}

Status relation_of(TreeStore *store, Definition game, size_t piles, Relation *relation) {
    Context *const context = store->builder.context;
    const Syntax *const syntax = game.syntax;
    Lowering self = {store,
                     &store->builder,
                     {&store->builder, game.arguments, .piles = piles},
                     .unused = FIRST_BOUND_VARIABLE};
    *relation = (Relation){piles, .places = piles + syntax->reads_last + syntax->reads_turn};
    if (splits_piles(syntax) || (syntax->kind == GAME_ARROWS && syntax->arrows->splits))
        return UNDECIDED(context, "no prover of whole positions reads moves that split a pile");
    if (!is_for_piles(syntax, piles))
        return UNDECIDED(context, "the rule is for another number of piles");
    if (piles > MOST_PLACES || relation->places > MOST_PLACES)
        return UNDECIDED(context, "the provers read at most %d piles", MOST_PLACES);
    if (syntax->kind != GAME_ARROWS)
        return relate_sum(&self, game, relation);
    MoveForms *forms = NULL;
    Status status =
        forms_new(context, syntax->arrows, game.arguments, is_of_tuples(syntax) ? piles : 1, &forms);
    if (status == OK)
        status = relate_forms(&self, forms, relation);
    forms_free(forms);
    return status;
}

const Expr *about_places(TreeStore *store, const Expr *tree, size_t piles) {
    Renaming names = {&store->builder, store->arguments, .piles = piles};
    for (size_t pile = 0; pile < piles && pile < MOST_PLACES; pile++)
        names.variables[pile] = place_variable(pile);
    return store_keep(store, renamed(&names, tree));
}
