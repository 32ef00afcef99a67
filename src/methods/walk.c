/* Finding a move by going through the moves in order. */
#include "methods/strategy.h"

/* The first move from `from` on; and if `as_range`, the last of those that follow it with no gap. */
static Status next_moves(PileStrategy *self, const MoveSet *set, mpz_srcptr from, bool as_range,
                         Finding *finding) {
    MoveWalk *const walk = &self->walk;
    if (moves_are_spans(set)) {
        const Span *const span = spans_find(&set->included.spans, from);
        *finding = span ? MEMBER_FOUND : MEMBER_NONE;
        if (span) {
            assign(walk->first, compare(from, span->first) > 0 ? from : span->first);
            assign(walk->last, as_range ? span->last : walk->first);
        }
        return OK;
    }
    TRY(moves_next(self->context, set, from, walk->first, finding));
    assign(walk->last, walk->first);
    return as_range && *finding == MEMBER_FOUND ? moves_run(self->context, set, walk->first, 1, walk->last)
                                                : OK;
}

Status walk_moves(PileStrategy *self, LastWithValue *last_with_value, mpz_srcptr pile, mpz_srcptr target,
                  uint64_t most_runs, Move *move, bool *found, bool *finished) {
    size_t clause;
    TRY(rule_clause_at(self->context, self->rule, pile, &clause));
    const MoveSet *const set = &self->rule->clauses[clause].moves;
    mpz_ptr first = self->walk.first;
    mpz_ptr last = self->walk.last;
    mpz_ptr left = self->walk.left;
    raise_to(move->take, WORD(1));
    *found = *finished = false;
    for (uint64_t runs = 0; runs < most_runs && !*finished; runs++) {
        Finding finding;
        TRY(next_moves(self, set, move->take, last_with_value != NULL, &finding));
        *finished = finding == MEMBER_NONE || compare(first, pile) > 0;
        if (*finished)
            break;
        if (finding == MEMBER_UNKNOWN) {
            assign(move->take, first);
            break;
        }
        lower_end(last, pile);
        assign_difference(left, pile, first);
        if (!last_with_value || compare(first, last) == 0) {
            TRY(self->method->value(self, left, self->walk.value));
            *found = compare(self->walk.value, target) == 0;
        } else {
            assign_difference(first, pile, last); /* now the least pile that the range leaves */
            TRY(last_with_value(self, target, left, found));
            *found = *found && compare(left, first) >= 0;
        }
        *finished = *found;
        if (*found)
            assign_difference(move->take, pile, left);
        else
            assign_sum(move->take, last, WORD(1));
        TRY(budget_spend(self->context, 64, runs, END_UNCOUNTED));
    }
    return OK;
}

Status walk_listed_moves(PileStrategy *self, MoveList *list, PileValue *value_of, mpz_srcptr pile,
                         mpz_srcptr target, uint64_t most, Move *move, bool *found) {
    TRY(list_moves_within(list, pile, move->take, pile, most));
    *found = false;
    for (Span *span = list->moves.items; span && span < list->moves.items + list->moves.count; span++)
        for (mpz_ptr take = span->first; compare(take, span->last) <= 0; mpz_add_ui(take, take, 1)) {
            mpz_sub(self->walk.left, pile, take);
            TRY(most-- ? value_of(self, self->walk.left, self->walk.value) : gives_up(self));
            *found = compare(self->walk.value, target) == 0;
            if (*found) {
                mpz_set(move->take, take);
                return OK;
            }
        }
    return OK;
}
