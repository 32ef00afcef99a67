/* A subtraction game's formula, with its piles sorted into classes. Two piles are in one class if the same
 * case applies to both, and each test of the pile alone comes out the same. So "n < 9: 1; else: 2, 3 where
 * n % 2 == 0" has three classes, and in each all piles have the same amounts. */
#pragma once

#include "base/interner.h"
#include "base/runs.h"
#include "expr/regularity.h"
#include "rule/formula.h"

/* As `largest`, where the amounts have no bound below this. */
#define NO_LARGEST_AMOUNT ((uint64_t)UINT32_MAX)

typedef struct {
    const Formula *moves;
    mpz_t pile;       /* one of them, at which the tests are read */
    bool is_constant; /* the amounts are the same at each; else they read the pile in some other way */
    uint64_t largest; /* of constant amounts */
    Runs amounts;
    uint64_t listed_to;
} PileClass;

/* One of the formula's cases, or the whole of a formula that has none. */
typedef struct {
    const Formula *moves;
    bool is_constant;
    size_t first_test, test_count; /* only of a constant case */
    uint32_t only_class;           /* 1 more than its number, once a case with no test has been met */
} PileCase;

/* Starts as (PileClasses){context}. */
typedef struct {
    Context *context;
    Definition game;
    TreeStore store;
    const Formula *formula; /* NULL for any other kind of game */
    PileCase *cases;
    size_t case_count; /* without those at the end that only repeat the last one's amounts */
    const Expr **tests;
    size_t test_count;
    Interner keys;
    KeyBuffer key;
    PileClass *items; /* those that have been met */
    uint32_t count;
    Spans listed;
} PileClasses;

Status classes_open(PileClasses *classes, Definition game);
void classes_free(PileClasses *classes);

#define PILE_CLASSES(name, for_context) \
    __attribute__((cleanup(classes_free))) PileClasses name = {.context = (for_context)}

/* Whether every pile has the same amounts, which `cases->moves` then gives with no pile in its scope. */
static inline bool classes_are_one(const PileClasses *classes) {
    return classes->case_count == 1 && classes->cases->is_constant && !classes->test_count;
}

/* The class lasts until the next call. Pile 0 has no move, and is put with pile 1. */
Status class_of(PileClasses *classes, mpz_srcptr pile, PileClass **found);

/* For a constant class. */
static inline Scope class_scope(const PileClasses *classes, const PileClass *piles) {
    return (Scope){.arguments = classes->game.arguments, .pile = piles->pile};
}

/* The amounts from a pile of the class that start at `most` or below; the last range may go past that. Unless
 * the class is constant, `most` is the pile itself. They last until the next call. */
Status class_amounts(PileClasses *classes, PileClass *piles, uint64_t most, Runs *amounts);

/* Takes in each condition that sorts the piles. */
Status classes_regularity(const PileClasses *classes, Regularity *regularity);

/* Piles n >= threshold and n + cycle have the same amounts. */
typedef struct {
    bool known; /* false too where either number is too large to reach, or some amount depends on the pile */
    uint64_t threshold, cycle;
} Schedule;

/* Of conditions that choose among constant amounts. */
Schedule schedule_of(const Regularity *regularity);
Status classes_schedule(const PileClasses *classes, Schedule *schedule);
