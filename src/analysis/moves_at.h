/* The amounts that a subtraction game allows from a pile of any size, where they are few. */
#pragma once

#include "analysis/rule.h"
#include "rule/amounts.h"

/* Its storage is kept from one pile to the next. It must not move. */
typedef struct {
    const Rule *rule;
    uint64_t tries;
    AmountWalk walk;
    Spans moves; /* the result, in order */
    Spans removed;
} MoveList;

void move_list_init(MoveList *list, Context *context, const Rule *rule);
void move_list_clear(MoveList *list);

#define MOVE_LIST(name, context, rule)                       \
    __attribute__((cleanup(move_list_clear))) MoveList name; \
    move_list_init(&name, context, rule)

/* Lists the moves that take from `first` to `last`, and is undecided after looking at `tries` numbers. */
Status list_moves_within(MoveList *list, mpz_srcptr pile, mpz_srcptr first, mpz_srcptr last, uint64_t tries);

static inline Status list_moves_at(MoveList *list, mpz_srcptr pile, uint64_t tries) {
    return list_moves_within(list, pile, WORD(1), pile, tries);
}
