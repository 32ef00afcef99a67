/* Outcomes, where the losing piles end: every later pile has a move to one of them. Under "2*k+3,primes" only
 * 0 and 1 lose. A table suggests that, and automata prove it. */
#include "games/aperiodic.h"
#include "methods/certify.h"
#include "methods/chooser.h"
#include "methods/table/table.h"
#include "proof/automata/move_relation.h"

enum { FIRST_SAMPLE = 64, LARGEST_SAMPLE = 1 << 14 };

/* The state is the list of losing piles. */
static void close(PileStrategy *self) {
    spans_free(self->context, self->state);
}

/* After the last losing pile, the sequence has a period of one winning pile. */
static Status search(PileStrategy *self) {
    Spans *const losing = self->state;
    if (asks_values(self->question) || why_aperiodic(self->context, self->rule, self->question))
        return gives_up(self);
    for (uint64_t count = FIRST_SAMPLE; count <= LARGEST_SAMPLE; count *= 4) {
        TRY(sample_losing_piles(self, count, losing));
        const uint64_t end = losing->count ? mpz_get_ui(losing->items[losing->count - 1].last) + 1 : 0;
        POOL(pool, self->context, IN_BASE(2));
        self->sequence = (Sequence){self->sequence.cells, count, end, 1};
        if (end <= count / 2 && always_reaches(&pool, rule_definition(self->rule), losing, WORD(count)))
            return pool.status;
        TRY(pool.status);
    }
    return gives_up(self);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    mpz_set_ui(result, sequence_value(&self->sequence, pile));
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    sequence_count_losing(&self->sequence, end, count);
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    mpz_set_ui(certificate->constant, self->sequence.count);
    return certify_sequence(self, ARGUMENT_FEW_LOSSES, certificate);
}

const PileMethod few_losses_method = {
    .name = "few losses",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .basis = BASIS_FEW_LOSSES,
    .state_size = sizeof(Spans),
    .close = close,
    .value = value,
    .next_move = move_into_preperiod,
    .count_losing = count_losing,
    .certify = certify,
    .search = search,
    .most_steps = 1 << 26,
};
