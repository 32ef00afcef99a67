/* Moves under a proved period, where the set may be infinite. A move that leaves a pile of the repeating tail
 * matters only by its remainder mod the period, so only the least move with each remainder is tried. */
#include "analysis/types/types.h"
#include "methods/table/table.h"

/* The first move is mostly among the first few. A cycle is only sought for short periods. */
enum { FIRST_TRIES = 16, LONGEST_CYCLE = 1 << 14, LONGEST_CYCLE_WITH_PREFIX = 128 };

static Status move_into_tail(const PileStrategy *self, mpz_srcptr pile, uint64_t target, mpz_srcptr from,
                             mpz_ptr best, Finding *result) {
    const Sequence *const sequence = &self->sequence;
    size_t clause;
    TRY(rule_clause_at(self->context, self->rule, pile, &clause));
    const MoveSet *const set = &self->rule->clauses[clause].moves;
    INTEGER(amount);
    const uint64_t period = sequence->period;
    const uint64_t residue = mpz_fdiv_ui(pile, period);
    *result = MEMBER_NONE;
    mpz_sub_ui(best, pile, sequence->preperiod);
    for (uint64_t left = sequence->preperiod; left < sequence->preperiod + period; left++) {
        if (cell_value(sequence->cells, left) != target)
            continue;
        Finding finding;
        TRY(moves_next_in_class(self->context, set, from, (residue + period - left % period) % period, period,
                                amount, &finding));
        if (finding != MEMBER_NONE && mpz_cmp(amount, best) <= 0) {
            mpz_swap(best, amount);
            *result = finding;
        }
        TRY(budget_spend(self->context, 64 + period, 0, END_UNCOUNTED));
    }
    return OK;
}

Status move_into_preperiod(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    INTEGER(amount);
    *found = false;
    for (uint64_t left = clamp_to_word(pile, self->sequence.preperiod); !*found && left-- > 0;) {
        if (!equals_word(target, cell_value(self->sequence.cells, left)))
            continue;
        mpz_sub_ui(amount, pile, left);
        if (mpz_cmp(amount, move->take) >= 0)
            TRY(subtraction_allows(self->context, self->rule, pile, amount, found));
    }
    mpz_swap(move->take, amount);
    return OK;
}

Status periodic_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    /* The walk gives up at an amount that it isn't sure of, though that one may not matter. */
    bool finished;
    TRY(walk_moves(self, NULL, pile, target, FIRST_TRIES, move, found, &finished));
    if (finished)
        return OK;
    INTEGER(amount);
    Finding finding;
    TRY(move_into_tail(self, pile, clamp_to_word(target, UINT64_MAX), move->take, amount, &finding));
    if (finding == MEMBER_NONE)
        return move_into_preperiod(self, pile, target, move, found);
    if (finding == MEMBER_UNKNOWN)
        return unknown_member(self->context, amount);
    *found = finding == MEMBER_FOUND;
    mpz_swap(move->take, amount);
    return OK;
}

/* Whether a first move to a value of the preperiod can always be made in the tail. If not, it depends on the
 * pile. */
static Status tail_suffices(const PileStrategy *self, mpz_srcptr pile, bool *suffices) {
    const Sequence *const sequence = &self->sequence;
    INTEGER(amount);
    uint64_t done = 0; /* a bit for each small value */
    for (uint64_t left = 0; *suffices && left < sequence->preperiod; left++) {
        const uint32_t target = cell_value(sequence->cells, left);
        if (target == sequence_value(sequence, pile) || (target && !asks_values(self->question)) ||
            (target < 64 && bit_get(&done, target)))
            continue;
        done |= target < 64 ? (uint64_t)1 << target : 0;
        Finding finding;
        TRY(move_into_tail(self, pile, target, WORD(1), amount, &finding));
        *suffices = finding == MEMBER_FOUND;
    }
    return OK;
}

/* From the floor on, the least move of every class fits and lands in the tail. */
Status periodic_cycle(PileStrategy *self, Cycle *cycle) {
    const PileTable *const table = self->state;
    const Sequence *const sequence = &self->sequence;
    const uint64_t modulus = lcm_word(sequence->period, table->schedule.cycle);
    bool possible = modulus <= (sequence->preperiod ? LONGEST_CYCLE_WITH_PREFIX : LONGEST_CYCLE);
    INTEGER(number);
    mpz_set_ui(cycle->floor, table->schedule.threshold);
    for (uint64_t i = 0; possible && i < self->rule->clause_count * sequence->period; i++) {
        Finding finding;
        TRY(moves_next_in_class(self->context, &self->rule->clauses[i / sequence->period].moves, WORD(1),
                                i % sequence->period, sequence->period, number, &finding));
        possible = finding != MEMBER_UNKNOWN;
        if (finding == MEMBER_FOUND)
            raise_to(cycle->floor, number);
        TRY(budget_spend(self->context, 64 + sequence->period, 0, END_UNCOUNTED));
    }
    mpz_add_ui(cycle->floor, cycle->floor, sequence->preperiod);
    for (uint64_t step = 0; possible && sequence->preperiod && step < modulus; step++) {
        mpz_add_ui(number, cycle->floor, step);
        TRY(tail_suffices(self, number, &possible));
    }
    mpz_set_ui(cycle->modulus, possible ? modulus : 0);
    return OK;
}
