/* A few answers that between them serve every row are chosen first, and then the conditions that tell their
 * rows apart. */
#include "formulas/cases.h"

#include <stdlib.h>

#include "base/budget.h"
#include "base/memory.h"

enum { MOST_CHOICES = 8, BEST_OF_PART = 96, PRICE_OF_CASE = 2, CHEAP_PRICE = 7, FEWEST_RIGHT = 3 };

/* One part of an answer: a term; or for a move, the pile plus a small multiple of that. */
typedef struct {
    uint32_t term;
    bool is_change;
    int8_t factor;
    unsigned price;
} PartTerm;

/* Those for one part that are right somewhere, each with its rows, for each choice of answer in turn. */
typedef struct {
    Interner rows;
    PartTerm *items;
} PartTerms;

typedef struct {
    uint32_t parts[MOST_PARTS];
    unsigned price;
    float merit;
    RowSet by_choice[MOST_CHOICES], rows;
} Candidate;

typedef struct {
    const TermList *terms;
    const Rows *rows;
    Tests tests; /* listed when a condition is first needed */
    PartTerms parts[MOST_PARTS];
    uint8_t choices[MOST_SAMPLED]; /* how many each row has before they repeat */
    Candidate *beam, *next, *own;  /* BEST_OF_PART + 1 each */
} CaseSearch;

/* A dear term must be right in a few rows of the first block. */
static Status add_part_term(CaseSearch *self, size_t part, PartTerm item, const int64_t *values) {
    const RowSample *const sample = self->terms->sample;
    const Rows *const rows = self->rows;
    const int64_t *const piles = sample->numbers + part * MOST_SAMPLED;
    PartTerms *const known = &self->parts[part];
    uint64_t right[MOST_CHOICES * MOST_BLOCKS];
    unsigned rights = 0;
    size_t row = 0;
    memset(right, 0, rows->choices * sample->blocks * sizeof *right);
    for (; row < sample->count && (row != BLOCK_ROWS || rights >= FEWEST_RIGHT || item.price <= CHEAP_PRICE);
         row++) {
        const uint64_t given =
            (uint64_t)item.factor * (uint64_t)values[row] + (item.is_change ? (uint64_t)piles[row] : 0);
        const int64_t *answer = answer_of(rows, sample->chosen[row], 0) + part;
        for (size_t choice = 0; choice < self->choices[row]; choice++, answer += rows->parts)
            if (given == (uint64_t)*answer) {
                bit_set(right + choice * sample->blocks, row);
                rights++;
            }
    }
    TRY(budget_spend_inner(rows->context, row));
    if (!rights || row < sample->count)
        return OK;
    const uint32_t count = known->rows.count;
    uint32_t index;
    TRY(RESERVE(rows->context, known->items, count + 1));
    TRY(interner_add(rows->context, &known->rows, (Key){right, rows->choices * sample->blocks}, &index));
    if (index == count || item.price < known->items[index].price)
        known->items[index] = item;
    return OK;
}

/* A pile that a move leaves alone costs nothing. */
static Status add_for_part(CaseSearch *self, size_t part, uint32_t index, const int64_t *values) {
    static const struct {
        int8_t factor;
        unsigned price;
    } changes[] = {{-1, 0}, {1, 1}, {-2, 2}, {2, 3}};
    const Term *const term = &self->terms->items[index];
    const bool is_move = self->rows->wanted == WANTS_MOVE;
    const bool stays = is_move && term->kind == EXPR_VARIABLE && (size_t)term->number == part;
    const size_t change_count = !is_move || stays ? 0 : self->rows->parts > 1 ? COUNT_OF(changes) : 2;
    for (size_t i = 0; i < change_count; i++)
        TRY(add_part_term(
            self, part, (PartTerm){index, true, changes[i].factor, term->price + changes[i].price}, values));
    return add_part_term(self, part, (PartTerm){index, false, 1, stays ? 0U : term->price}, values);
}

static Status list_part_terms(CaseSearch *self) {
    const TermList *const terms = self->terms;
    const Rows *const rows = self->rows;
    int64_t values[MOST_SAMPLED];
    for (size_t row = 0; row < terms->sample->count; row++) {
        const int64_t *const first = answer_of(rows, terms->sample->chosen[row], 0);
        uint8_t *const count = &self->choices[row];
        for (*count = 1; *count < rows->choices &&
                         memcmp(first, first + *count * rows->parts, rows->parts * sizeof *first) != 0;)
            ++*count;
    }
    for (uint32_t index = 0; index < terms->count; index++) {
        TRY(budget_spend_inner(rows->context, term_steps(terms, index)));
        const bool has_values = term_values(terms, index, values);
        for (size_t part = 0; has_values && part < rows->parts; part++)
            TRY(add_for_part(self, part, index, values));
    }
    return OK;
}

/* How much an answer is worth: the open rows that it serves, for its price and `patience` more. */
typedef struct {
    const RowSet *open;
    unsigned patience;
} Worth;

static void keep_if_good(const CaseSearch *self, Candidate *candidate, Worth worth, Candidate *best,
                         size_t *count, size_t most) {
    candidate->rows = (RowSet){{0}};
    for (size_t choice = 0; choice < self->rows->choices; choice++)
        candidate->rows = rows_in_either(candidate->rows, &candidate->by_choice[choice]);
    const RowSet served = rows_in_both(candidate->rows, worth.open);
    candidate->merit = (float)row_count(&served) / (float)(candidate->price + worth.patience);
    size_t place = *count;
    if (candidate->merit <= (place == most ? best[most - 1].merit : 0))
        return;
    for (; place && best[place - 1].merit < candidate->merit; place--)
        best[place] = best[place - 1];
    best[place] = *candidate;
    *count += *count < most;
}

static size_t best_of_part(const CaseSearch *self, size_t part, Worth worth, size_t most) {
    const PartTerms *const known = &self->parts[part];
    const size_t blocks = self->terms->sample->blocks;
    Candidate candidate = {.price = 0};
    size_t count = 0;
    for (uint32_t index = 0; index < known->rows.count; index++) {
        const uint64_t *const rows = interner_key(&known->rows, index).words;
        candidate.parts[part] = index;
        candidate.price = known->items[index].price;
        for (size_t choice = 0; choice < self->rows->choices; choice++)
            memcpy(candidate.by_choice[choice].words, rows + choice * blocks, blocks * sizeof *rows);
        keep_if_good(self, &candidate, worth, self->own, &count, most);
    }
    budget_count(self->rows->context, 16 * self->rows->choices * known->rows.count);
    return count;
}

/* The parts are chosen one after another, and all must give the same choice of answer. */
static Status best_answer(CaseSearch *self, Worth worth, Candidate *best, bool *is_found) {
    const Rows *const rows = self->rows;
    const size_t most = rows->parts > 1 ? BEST_OF_PART : 1;
    size_t count = best_of_part(self, 0, worth, most);
    memcpy(self->beam, self->own, count * sizeof *self->own);
    for (size_t part = 1; part < rows->parts; part++) {
        const size_t owns = best_of_part(self, part, worth, most);
        size_t next_count = 0;
        for (size_t i = 0; i < count * owns; i++) {
            Candidate both = self->beam[i / owns];
            const Candidate *const own = &self->own[i % owns];
            both.parts[part] = own->parts[part];
            both.price += own->price;
            for (size_t choice = 0; choice < rows->choices; choice++)
                both.by_choice[choice] = rows_in_both(both.by_choice[choice], &own->by_choice[choice]);
            keep_if_good(self, &both, worth, self->next, &next_count, most);
        }
        TRY(budget_spend_inner(rows->context, 64 * count * owns));
        memcpy(self->beam, self->next, (count = next_count) * sizeof *self->next);
    }
    *is_found = count;
    *best = self->beam[0];
    return budget_spend_inner(rows->context, 0);
}

/* Answers that serve every row between them; then in the order of their cases, with their conditions. */
typedef struct {
    Candidate answers[MOST_CASES];
    ClauseList conditions[MOST_CASES];
    size_t count;
    unsigned price;
} Cover;

static RowSet served_by_others(const Cover *cover, size_t first, size_t but) {
    RowSet served = {{0}};
    for (size_t i = first; i < cover->count; i++)
        served = i == but ? served : rows_in_either(served, &cover->answers[i].rows);
    return served;
}

/* It leaves the count 0 if it finds none. */
static Status find_cover(CaseSearch *self, unsigned patience, unsigned bound, Cover *cover) {
    RowSet open = self->terms->sample->all;
    bool is_found = true;
    for (cover->count = cover->price = 0; is_found && row_count(&open) && cover->count < MOST_CASES;) {
        Candidate *const answer = &cover->answers[cover->count];
        TRY(best_answer(self, (Worth){&open, patience}, answer, &is_found));
        cover->price += answer->price + (cover->count++ ? PRICE_OF_CASE : 0);
        is_found = is_found && cover->price < bound;
        open = rows_without(open, &answer->rows);
    }
    cover->count = is_found && !row_count(&open) ? cover->count : 0;
    return OK;
}

/* Of the answers from `first` on, it puts there the one with the cheapest condition. One that the others make
 * needless is dropped. */
static Status choose_case(CaseSearch *self, Cover *cover, size_t first, RowSet *open, unsigned bound) {
    ClauseList *const best = &cover->conditions[first];
    size_t chosen = cover->count;
    for (size_t i = cover->count; i-- > first;) {
        const RowSet others = served_by_others(cover, first, i);
        const Sides sides = {rows_without(*open, &others), rows_without(*open, &cover->answers[i].rows)};
        if (!row_count(&sides.wanted)) {
            cover->price -= cover->answers[i].price + PRICE_OF_CASE;
            cover->answers[i] = cover->answers[--cover->count];
            return first + 1 < cover->count ? choose_case(self, cover, first, open, bound) : OK;
        }
        ClauseList found = {.count = 0};
        if (row_count(&sides.unwanted))
            TRY(find_clauses(&self->tests, &sides, chosen < cover->count ? best->price : bound - cover->price,
                             &found));
        chosen = found.count ? i : chosen;
        *best = found.count ? found : *best;
    }
    if (chosen == cover->count) {
        cover->count = 0;
        return OK;
    }
    const Candidate answer = cover->answers[chosen];
    const RowSet settled = clauses_rows(&self->tests, best);
    cover->answers[chosen] = cover->answers[first];
    cover->answers[first] = answer;
    cover->price += best->price;
    *open = rows_without(*open, &settled);
    return OK;
}

static Status write_cases(const CaseSearch *self, const Cover *cover, Cases *cases) {
    ExprBuilder own = {.context = self->rows->context};
    ExprBuilder *const builder = &own;
    cases_empty(own.context, cases);
    for (; cases->count < cover->count; cases->count++) {
        const size_t i = cases->count;
        cases->conditions[i] =
            i + 1 < cover->count ? clauses_tree(builder, &self->tests, &cover->conditions[i]) : NULL;
        for (size_t part = 0; part < self->rows->parts; part++) {
            const PartTerm *const item = &self->parts[part].items[cover->answers[i].parts[part]];
            Expr *term = term_tree(builder, self->terms, item->term);
            term = abs(item->factor) > 1 ? NODE(MULTIPLY, NUMBER((uint64_t)abs(item->factor)), term) : term;
            cases->parts[i][part] = item->is_change
                                        ? build_node(builder, item->factor < 0 ? EXPR_SUBTRACT : EXPR_ADD,
                                                     build_variable(builder, part), term)
                                        : term;
        }
    }
    cases->price = cover->price;
    return own.status;
}

/* A move is often the right one just where it is possible, so what it leaves is held against the piles. */
static Status list_tests_for(CaseSearch *self, const Cover *cover) {
    Tests *const tests = &self->tests;
    for (size_t i = 0; i < cover->count * self->rows->parts; i++) {
        const size_t part = i % self->rows->parts;
        tests->favoured[tests->favoured_count++] =
            self->parts[part].items[cover->answers[i / self->rows->parts].parts[part]].term;
    }
    return tests_list(tests);
}

/* With little patience it takes cheap answers, and with much, those that serve the most rows. */
static Status search_numbers(CaseSearch *self, Cover *cover, unsigned bound, Cases *cases) {
    static const unsigned patiences[] = {200, 12, 2};
    unsigned tried = 0;
    TRY(list_part_terms(self));
    for (size_t i = 0; i < COUNT_OF(patiences); i++) {
        RowSet open = self->terms->sample->all;
        TRY(find_cover(self, patiences[i], bound, cover));
        if (!cover->count || cover->price == tried)
            continue;
        tried = cover->price;
        if (cover->count > 1 && !self->tests.items)
            TRY(list_tests_for(self, cover));
        for (size_t first = 0; first + 1 < cover->count; first++)
            TRY(choose_case(self, cover, first, &open, bound));
        if (cover->count)
            TRY(write_cases(self, cover, cases));
        bound = cover->count ? cover->price : bound;
    }
    return OK;
}

/* A sample with one answer gets a condition that says nothing else, as no pile is negative. */
static Status search_condition(CaseSearch *self, unsigned bound, Cases *cases) {
    const RowSample *const sample = self->terms->sample;
    const Sides sides = {sample->zeros, rows_without(sample->all, &sample->zeros)};
    ExprBuilder own = {.context = self->rows->context};
    ExprBuilder *const builder = &own;
    ClauseList list = {.price = 1};
    if (row_count(&sides.wanted) && row_count(&sides.unwanted)) {
        TRY(tests_list(&self->tests));
        TRY(find_clauses(&self->tests, &sides, bound, &list));
        cases->parts[0][0] = clauses_tree(builder, &self->tests, &list);
    } else if (list.price < bound) {
        cases->parts[0][0] = row_count(&sides.wanted)
                                 ? NODE(LESS_EQUAL, NUMBER(0), build_variable(builder, 0))
                                 : NODE(LESS, build_variable(builder, 0), NUMBER(0));
    }
    cases->count = cases->parts[0][0] != NULL;
    cases->price = list.price;
    return own.status;
}

Status find_cases(const TermList *terms, unsigned bound, Cases *cases) {
    const Rows *const rows = terms->sample->rows;
    Context *const context = rows->context;
    CaseSearch self = {terms, rows, {.terms = terms}, .beam = NULL};
    Cover cover;
    assert(rows->choices <= MOST_CHOICES);
    Status status = rows->wanted == WANTS_CONDITION
                        ? search_condition(&self, bound, cases)
                        : ALLOCATE(context, self.beam, (size_t)3 * (BEST_OF_PART + 1));
    if (self.beam) {
        self.next = self.beam + BEST_OF_PART + 1;
        self.own = self.next + BEST_OF_PART + 1;
        status = search_numbers(&self, &cover, bound, cases);
    }
    for (size_t part = 0; part < rows->parts; part++) {
        interner_free(context, &self.parts[part].rows);
        release(context, self.parts[part].items);
    }
    release(context, self.beam);
    tests_free(&self.tests);
    return status;
}

void cases_empty(Context *context, Cases *cases) {
    for (size_t i = 0; i < MOST_CASES; i++) {
        expr_free(context, cases->conditions[i]);
        for (size_t part = 0; part < MOST_PARTS; part++)
            expr_free(context, cases->parts[i][part]);
    }
    *cases = (Cases){0};
}
