/* A beam search: of the lists with so many clauses, the few that look best each get one more. */
#include "formulas/clauses.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

/* A clause opens with one of the cheapest tests, or with one that narrows well. */
enum { BEAM = 6, CHEAP_OPENERS = 32, OPENING_NARROWERS = 8, DEEPENED = 5, SECOND_NARROWERS = 3 };
enum { MOST_CLOSING_TESTS = 6000, CHEAPEST_LITERAL = 4 };

typedef struct {
    ClauseList list;
    RowSet open[2]; /* the rows that it doesn't settle, by their answer */
    float outlook;  /* its price, and a guess at what is still to pay */
} PartialList;

typedef struct {
    const Tests *tests;
    unsigned bound;
    ClauseList *best;
    PartialList next[BEAM + 1]; /* by outlook */
    size_t next_count;
} BeamSearch;

static unsigned clause_price(const Tests *tests, const ConditionClause *clause) {
    unsigned price = 0;
    for (size_t i = 0; i < clause->count; i++)
        price += literal_price(tests, clause->literals[i]) + 1;
    return price;
}

static RowSet clause_rows(const Tests *tests, const ConditionClause *clause) {
    RowSet rows = tests->terms->sample->all;
    for (size_t i = 0; i < clause->count; i++) {
        const RowSet own = literal_rows(tests, clause->literals[i]);
        rows = rows_in_both(rows, &own);
    }
    return rows;
}

/* It grows as the square root of the bits that it takes to say which open rows have which answer. */
static float price_to_come(unsigned yes, unsigned no) {
    const float rarer = (float)min_word(yes, no);
    return 2.5F * sqrtf(rarer *
                        (float)(highest_bit((uint64_t)(yes + no) * (yes + no) / min_word(yes, no) /
                                            min_word(yes, no)) +
                                3) /
                        2);
}

static void offer(BeamSearch *search, const PartialList *from, const ConditionClause *clause,
                  unsigned caught) {
    const unsigned price = from->list.price + clause_price(search->tests, clause);
    const unsigned left = row_count(&from->open[clause->answer]) - caught;
    const float outlook =
        (float)price + (left ? price_to_come(left, row_count(&from->open[!clause->answer])) : 0);
    if (price + (left ? CHEAPEST_LITERAL + 1 : 0) >= search->bound ||
        (left && search->next_count == BEAM && outlook >= search->next[BEAM - 1].outlook))
        return;
    PartialList longer = *from;
    longer.list.clauses[longer.list.count++] = *clause;
    longer.list.price = price;
    longer.outlook = outlook;
    if (!left) {
        *search->best = longer.list;
        search->bound = price;
        return;
    }
    const RowSet settled = clause_rows(search->tests, clause);
    longer.open[clause->answer] = rows_without(longer.open[clause->answer], &settled);
    size_t place = 0;
    while (place < search->next_count &&
           memcmp(search->next[place].open, longer.open, sizeof longer.open) != 0)
        place++;
    if (place < search->next_count && search->next[place].outlook <= outlook)
        return;
    search->next_count += place == search->next_count && place < BEAM;
    for (; place && search->next[place - 1].outlook > outlook; place--)
        search->next[place] = search->next[place - 1];
    search->next[place] = longer;
}

/* What one more literal may cost, and the open rows in which the clause holds so far. */
static unsigned room_after(const BeamSearch *search, const PartialList *from, const ConditionClause *clause,
                           Sides *sides) {
    const unsigned spent = from->list.price + clause_price(search->tests, clause) + 2;
    const RowSet within = clause_rows(search->tests, clause);
    *sides = (Sides){rows_in_both(within, &from->open[clause->answer]),
                     rows_in_both(within, &from->open[!clause->answer])};
    return spent < search->bound && row_count(&sides->wanted) && row_count(&sides->unwanted)
               ? search->bound - spent
               : 0;
}

/* Offers the clause with each last literal that leaves it no row with the other answer. */
static Status close_clause(BeamSearch *search, const PartialList *from, ConditionClause clause) {
    Sides sides;
    Catches catches;
    const unsigned room = room_after(search, from, &clause, &sides);
    if (room < CHEAPEST_LITERAL)
        return OK;
    TRY(find_catches(search->tests, &sides, room, clause.count ? MOST_CLOSING_TESTS : UINT32_MAX, &catches));
    clause.count++;
    for (const Catch *found = catches.by_price; found <= catches.by_price + DEAREST_LITERAL; found++) {
        clause.literals[clause.count - 1] = found->literal;
        if (found->count)
            offer(search, from, &clause, found->count);
    }
    return OK;
}

static Status narrow_clause(BeamSearch *search, const PartialList *from, ConditionClause clause) {
    Sides sides;
    Literal narrowers[MOST_NARROWERS];
    size_t count;
    const unsigned room = room_after(search, from, &clause, &sides);
    if (room <= 2 * CHEAPEST_LITERAL)
        return OK;
    TRY(find_narrowers(search->tests, &sides, room - CHEAPEST_LITERAL - 1,
                       clause.count ? SECOND_NARROWERS : OPENING_NARROWERS, narrowers, &count));
    clause.count++;
    for (size_t i = 0; i < count; i++) {
        clause.literals[clause.count - 1] = narrowers[i];
        TRY(close_clause(search, from, clause));
        if (clause.count + 1 < MOST_LITERALS && i < DEEPENED)
            TRY(narrow_clause(search, from, clause));
    }
    return OK;
}

static Status extend(BeamSearch *search, const PartialList *from) {
    for (int answer = 1; answer >= 0; answer--)
        TRY(close_clause(search, from, (ConditionClause){.answer = answer}));
    for (int answer = 1; answer >= 0; answer--) {
        TRY(narrow_clause(search, from, (ConditionClause){.answer = answer}));
        for (uint32_t i = 0; i < 2 * min_word(CHEAP_OPENERS, search->tests->count); i++)
            TRY(close_clause(search, from, (ConditionClause){{{i / 2, i % 2, 0}}, 1, answer}));
    }
    return OK;
}

/* The rows in which the list holds, if one of its literals held in just these rows. */
static RowSet rows_if(const Tests *tests, const ClauseList *list, const Literal *replaced,
                      const RowSet *instead) {
    const RowSet *const all = &tests->terms->sample->all;
    RowSet holds = list->clauses[list->count - 1].answer ? (RowSet){{0}} : *all;
    for (const ConditionClause *clause = list->clauses + list->count; clause-- > list->clauses;) {
        RowSet rows = *all;
        for (const Literal *literal = clause->literals; literal < clause->literals + clause->count;
             literal++) {
            const RowSet own = literal == replaced ? *instead : literal_rows(tests, *literal);
            rows = rows_in_both(rows, &own);
        }
        holds = clause->answer ? rows_in_either(holds, &rows) : rows_without(holds, &rows);
    }
    return holds;
}

RowSet clauses_rows(const Tests *tests, const ClauseList *list) {
    return rows_if(tests, list, NULL, NULL);
}

static RowSet misses_if(const Tests *tests, const Sides *sides, const ClauseList *list,
                        const Literal *replaced, const RowSet *instead) {
    const RowSet holds = rows_if(tests, list, replaced, instead);
    const RowSet wrongly = rows_in_both(holds, &sides->unwanted);
    return rows_in_either(rows_without(sides->wanted, &holds), &wrongly);
}

/* Once the later clauses are known, a literal may matter in fewer rows, or in none. */
static Status cheapen(const Tests *tests, const Sides *sides, ClauseList *list, ConditionClause *clause,
                      Literal *literal) {
    const Sides own = {misses_if(tests, sides, list, literal, &(RowSet){{0}}),
                       misses_if(tests, sides, list, literal, &tests->terms->sample->all)};
    const unsigned needed = row_count(&own.wanted);
    const ConditionClause *const end = list->clauses + list->count;
    Catches catches;
    if (!needed && (clause + 1 < end || (list->count > 1 && clause[-1].answer == clause->answer))) {
        memmove(clause, clause + 1, (size_t)(end - clause - 1) * sizeof *clause);
        list->count--;
    } else if (!row_count(&own.unwanted) && clause->count > 1) {
        *literal = clause->literals[--clause->count];
    } else if (needed && row_count(&own.unwanted)) {
        TRY(find_catches(tests, &own, literal_price(tests, *literal) - 1, UINT32_MAX, &catches));
        for (const Catch *found = catches.by_price; found <= catches.by_price + DEAREST_LITERAL; found++)
            *literal = found->count == needed ? found->literal : *literal;
    }
    return OK;
}

static Status polish(const Tests *tests, const Sides *sides, ClauseList *list) {
    for (unsigned before = list->price + 1; list->count && list->price < before;) {
        before = list->price;
        list->price = 0;
        for (size_t i = 0; i < list->count; i++)
            for (size_t j = 0; i < list->count && j < list->clauses[i].count; j++)
                TRY(cheapen(tests, sides, list, &list->clauses[i], &list->clauses[i].literals[j]));
        for (size_t i = 0; i < list->count; i++)
            list->price += clause_price(tests, &list->clauses[i]);
    }
    return OK;
}

Status find_clauses(const Tests *tests, const Sides *sides, unsigned bound, ClauseList *best) {
    BeamSearch search = {tests, bound, best, {{.open = {sides->unwanted, sides->wanted}}}, 1};
    PartialList beam[BEAM];
    best->count = 0;
    for (size_t length = 0; search.next_count && length < MOST_CLAUSES; length++) {
        const size_t count = search.next_count;
        memcpy(beam, search.next, count * sizeof *beam);
        search.next_count = 0;
        for (size_t i = 0; i < count; i++)
            TRY(extend(&search, &beam[i]));
    }
    return polish(tests, sides, best);
}

/* So that `a or (b or c)` needs no parentheses; and `a and b or c` gets some, for the eye. */
static Expr *join(ExprBuilder *builder, ExprKind kind, Expr *left, Expr *right) {
    if (!left || !right)
        return left ? left : right;
    if (right->kind != kind)
        return build_node(builder, kind,
                          left->kind == EXPR_AND && kind == EXPR_OR ? build_bracketed(left) : left,
                          right->kind == EXPR_AND ? build_bracketed(right) : right);
    Expr *const first = right->left;
    Expr *const second = right->right;
    right->left = right->right = NULL;
    expr_free(builder->context, right);
    return join(builder, kind, join(builder, kind, left, first), second);
}

static int by_plainness(const void *one, const void *other) {
    const Literal *const a = one;
    const Literal *const b = other;
    return a->members != b->members ? (a->members < b->members ? -1 : 1)
                                    : (a->index > b->index) - (a->index < b->index);
}

Expr *clauses_tree(ExprBuilder *builder, const Tests *tests, const ClauseList *list) {
    Expr *rest = NULL;
    for (const ConditionClause *clause = list->clauses + list->count; clause-- > list->clauses;) {
        Expr *own = NULL;
        Literal sorted[MOST_LITERALS];
        memcpy(sorted, clause->literals, sizeof sorted);
        qsort(sorted, clause->count, sizeof *sorted, by_plainness);
        for (size_t i = 0; i < clause->count; i++) {
            Literal literal = sorted[i];
            literal.is_negated ^= !clause->answer;
            own = join(builder, clause->answer ? EXPR_AND : EXPR_OR, own,
                       literal_tree(builder, tests, literal));
        }
        rest = join(builder, clause->answer ? EXPR_OR : EXPR_AND, own, rest);
    }
    return rest;
}
