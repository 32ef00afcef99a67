/* For each set of piles in turn, isl gives the least codes of their changes. Those stand where the places
 * would. */
#include "methods/linear/moves.h"

#include "base/bits.h"
#include "proof/linear_claims.h"
#include "rule/relation.h"

typedef struct {
    TreeStore store;
    Relation relation;
    const Expr *landing; /* what must hold of the position that is left */
    const Integers *piles;
    Integers codes;
} MoveSearch;

static void search_clear(MoveSearch *self) {
    integers_free(self->store.builder.context, &self->codes);
    store_empty(&self->store);
}

static Expr *left_by_code(ExprBuilder *builder, mpz_srcptr pile, size_t change) {
    const Expr code = {EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = place_variable(change)};
    Expr *const taken = NODE(SUBTRACT, BIG(pile), NODE(DIVIDE, NODE(ADD, COPY(&code), NUMBER(1)), NUMBER(2)));
    Expr *const added = NODE(ADD, BIG(pile), NODE(DIVIDE, COPY(&code), NUMBER(2)));
    return NODE(IF, NODE(EQUAL, NODE(MODULO, COPY(&code), NUMBER(2)), NUMBER(1)),
                NODE(BRANCHES, taken, added));
}

/* The key may stop short of its last codes, and then comes before all that go on. */
static Expr *codes_come_after(ExprBuilder *builder, const MoveKey *key) {
    const size_t width = key_width(key);
    Expr *later = NODE(EQUAL, NUMBER(0), NUMBER(key->count == 1 + 2 * width));
    for (size_t change = key->count - 1 - width; change-- > 0;) {
        mpz_srcptr code = key->items[1 + width + change];
        later =
            NODE(OR, NODE(LESS, BIG(code), build_variable(builder, place_variable(change))),
                 NODE(AND, NODE(EQUAL, BIG(code), build_variable(builder, place_variable(change))), later));
    }
    return later;
}

/* `after` is NULL, or a key that changes the same piles. It leaves no codes if there is no such move. */
static Status find_codes(MoveSearch *self, unsigned changed, const MoveKey *after) {
    ExprBuilder *const builder = &self->store.builder;
    const Expr *in_move[MAX_VARIABLES] = {0};
    const Expr *in_landing[MAX_VARIABLES] = {0};
    Expr *any = NULL;
    Expr *bounds = after ? codes_come_after(builder, after) : NODE(EQUAL, NUMBER(0), NUMBER(0));
    for (size_t pile = 0, change = 0; pile < self->piles->count; pile++) {
        const Expr *left = in_move[place_variable(pile)] =
            store_number(&self->store, self->piles->items[pile]);
        if (changed >> pile & 1) {
            left = store_keep(&self->store, left_by_code(builder, self->piles->items[pile], change));
            bounds = NODE(AND, NODE(AND, bounds, NODE(LESS_EQUAL, NUMBER(0), COPY(left))),
                          NODE(LESS, NUMBER(0), build_variable(builder, place_variable(change++))));
        }
        in_move[next_variable(pile)] = in_landing[place_variable(pile)] = left;
    }
    for (const MoveCase *move = self->relation.cases; move < self->relation.cases + self->relation.count;
         move++)
        if (!(changed & ~move->changed))
            any = any ? NODE(OR, any, build_filled_in(builder, move->condition, in_move))
                      : build_filled_in(builder, move->condition, in_move);
    if (self->relation.has_ended)
        bounds =
            NODE(AND, bounds, NODE(NOT, build_filled_in(builder, self->relation.has_ended, in_move), NULL));
    const bool has_cases = any != NULL;
    const Expr *const whole = store_keep(
        &self->store, NODE(AND, NODE(AND, bounds, any), build_filled_in(builder, self->landing, in_landing)));
    TRY(builder->status);
    self->codes.count = 0;
    return has_cases ? least_linear_solution(builder->context, whole, count_bits(changed), BY_EACH_PILE,
                                             &self->codes)
                     : OK;
}

/* Sets of piles are in the order of their sizes, and then of their first piles. */
static unsigned rank_of(unsigned changed) {
    unsigned rank = count_bits(changed);
    for (size_t pile = 0; pile < MOST_PLACES; pile++)
        rank = 2 * rank + !(changed >> pile & 1);
    return rank;
}

/* The next set after this one; 0 after the last. */
static unsigned next_set(unsigned changed, size_t piles) {
    unsigned next = 0;
    for (unsigned other = 1; other < 1U << piles; other++)
        if (rank_of(other) > rank_of(changed) && (!next || rank_of(other) < rank_of(next)))
            next = other;
    return next;
}

/* How a set's keys start, beside a key: before it, after it, or with 0, alike as far as the codes. */
static int compare_start(unsigned changed, const MoveKey *key) {
    uint64_t own = count_bits(changed);
    for (size_t i = 0; i < key->count; i++, changed &= changed - 1) {
        if (!equals_word(key->items[i], own))
            return own < mpz_get_ui(key->items[i]) ? -1 : 1;
        if (!changed)
            return 0;
        own = lowest_bit(changed);
    }
    return 1;
}

static Status write_key(const MoveSearch *self, unsigned changed, MoveKey *key) {
    Context *const context = self->store.builder.context;
    key->count = 0;
    TRY(integers_push(context, key, WORD(self->codes.count)));
    for (; changed; changed &= changed - 1)
        TRY(integers_push(context, key, WORD(lowest_bit(changed))));
    for (size_t i = 0; i < self->codes.count; i++)
        TRY(integers_push(context, key, self->codes.items[i]));
    return OK;
}

Status next_linear_move(const LinearValues *values, const Integers *piles, mpz_srcptr target, MoveKey *key,
                        bool *found) {
    __attribute__((cleanup(search_clear)))
    MoveSearch self = {{{.context = values->context}, .arguments = values->game.arguments}, .piles = piles};
    ExprBuilder *const builder = &self.store.builder;
    unsigned changed = 0;
    TRY(relation_of(&self.store, values->game, piles->count, &self.relation));
    const Expr *const formula = about_places(&self.store, values->claim->right, piles->count);
    TRY(builder->status);
    self.landing = expr_is_condition(formula)
                       ? formula
                       : store_keep(&self.store, NODE(EQUAL, COPY(formula), BIG(target)));
    while (!self.codes.count && (changed = next_set(changed, piles->count))) {
        const int order = compare_start(changed, key);
        if (order >= 0)
            TRY(find_codes(&self, changed, order ? NULL : key));
    }
    *found = self.codes.count;
    return *found ? write_key(&self, changed, key) : OK;
}
