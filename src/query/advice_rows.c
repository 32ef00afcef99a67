#include "query/advice_rows.h"

#include "expr/word.h"

enum { MOST_MOVES_LISTED = 400, MOST_PAIRED = 120 };

/* A position and its value; an outcome is 0 or 1. */
typedef struct {
    int64_t piles[MOST_PARTS], value;
} ValuedPosition;

typedef struct {
    AdviceRows *rows;
    Context *context;
    size_t piles;
    const int64_t *parameters;
    takeaway_position *position;
    ValuedPosition *left,
        *paired; /* what the moves leave; and earlier positions, of which only losses count */
    size_t left_count, paired_count;
} AdviceWalk;

static Status evaluate(const AdviceWalk *self, ValuedPosition *position) {
    WordView views[MOST_PARTS];
    mpz_t piles[MOST_PARTS];
    mpz_srcptr variables[MAX_VARIABLES];
    INTEGER(value);
    for (size_t i = 0; i < self->piles; i++) {
        *piles[i] = *view_word(&views[i], (uint64_t)position->piles[i]);
        variables[i] = piles[i];
    }
    const Scope scope = {self->rows->game->context->parameters.values, piles[0], .variables = variables,
                         .piles = &(Integers){piles, .count = self->piles}};
    TRY(expr_value(self->context, self->rows->formula, &scope, value));
    position->value = expr_is_condition(self->rows->formula) ? !mpz_sgn(value) : mpz_get_si(value);
    return budget_spend_inner(self->context, 128);
}

/* It lists none if they are too many, or split a pile. */
static Status list_moves(AdviceWalk *self, const ValuedPosition *from) {
    const takeaway_move *move;
    INTEGER(pile);
    takeaway_position_clear(self->position);
    for (size_t i = 0; i < self->piles; i++)
        TRY(takeaway_position_add(self->position, WORD((uint64_t)from->piles[i])));
    TRY(takeaway_legal_move(self->position, &move));
    for (self->left_count = 0; move; self->left_count++) {
        ValuedPosition *const left = &self->left[self->left_count];
        bool is_plain =
            self->left_count < MOST_MOVES_LISTED && !takeaway_move_leaves(move, self->piles, pile);
        for (size_t i = 0; is_plain && i < self->piles; i++)
            is_plain = takeaway_move_leaves(move, i, pile) && fits_word(pile, &left->piles[i]);
        if (!is_plain) {
            self->left_count = 0;
            return OK;
        }
        TRY(evaluate(self, left));
        TRY(takeaway_next_legal_move(self->position, &move));
    }
    return OK;
}

/* Where more moves would do than a row has room for, it keeps the first and the last few. */
static Status add_moves_to(const AdviceWalk *self, const ValuedPosition *from, int64_t target) {
    Rows *const rows = self->rows->moves;
    int64_t numbers[MOST_COLUMNS];
    int64_t answers[MOST_PARTS * MOST_PARTS];
    size_t chosen[MOST_MOVES_LISTED];
    size_t count = 0;
    for (size_t i = 0; i < self->left_count; i++)
        if (self->left[i].value == target)
            chosen[count++] = i;
    for (size_t choice = 0; count && choice < rows->choices; choice++) {
        const size_t index = choice >= count ? 0 : choice % 2 ? count - 1 - choice / 2 : choice / 2;
        memcpy(answers + choice * self->piles, self->left[chosen[index]].piles,
               self->piles * sizeof *answers);
    }
    for (size_t i = 0; i < rows->column_count; i++)
        numbers[i] = i < self->piles                                 ? from->piles[i]
                     : i < self->piles + self->rows->parameter_count ? self->parameters[i - self->piles]
                                                                     : target;
    return count ? rows_add(rows, numbers, answers) : OK;
}

static Status add_gap(const AdviceWalk *self, const ValuedPosition *from, const ValuedPosition *to,
                      int64_t is_move) {
    Rows *const rows = self->rows->gaps;
    int64_t numbers[MOST_COLUMNS];
    uint32_t index;
    int64_t changed = 0;
    for (size_t i = 0; i < rows->column_count; i++) {
        numbers[i] = i < self->piles   ? from->piles[i] - to->piles[i]
                     : self->piles > 1 ? changed
                                       : self->parameters[i - 1];
        changed += numbers[i] != 0;
    }
    TRY(interner_add(self->context, &self->rows->known_gaps,
                     (Key){(const uint64_t *)numbers, rows->column_count}, &index));
    self->rows->has_clash = self->rows->has_clash || (index < rows->count && rows->answers[index] != is_move);
    return index < rows->count ? budget_spend_inner(self->context, 16) : rows_add(rows, numbers, &is_move);
}

static Status add_gaps(AdviceWalk *self, const ValuedPosition *position) {
    const bool only_falls = self->piles == 1 && self->rows->game->syntax.kind == GAME_SUBTRACTION;
    for (size_t i = 0; i < self->left_count; i++)
        TRY(add_gap(self, position, &self->left[i], 1));
    for (const ValuedPosition *other = self->paired; other < self->paired + self->paired_count; other++) {
        if (other->value == position->value)
            TRY(add_gap(self, position, other, 0));
        if (other->value == position->value && !only_falls)
            TRY(add_gap(self, other, position, 0));
    }
    if (self->paired_count < MOST_PAIRED)
        self->paired[self->paired_count++] = *position;
    return OK;
}

static Status add_position(AdviceWalk *self, ValuedPosition *position) {
    TRY(evaluate(self, position));
    TRY(list_moves(self, position));
    const int64_t value = position->value;
    const int64_t targets[] = {0, 1, value / 2, value - 1};
    for (size_t i = 0, done = 0; i < COUNT_OF(targets); i++)
        if (targets[i] < value && targets[i] >= (int64_t)done) {
            TRY(add_moves_to(self, position, targets[i]));
            done = (size_t)targets[i] + 1;
        }
    return self->rows->has_clash || (value && expr_is_condition(self->rows->formula))
               ? OK
               : add_gaps(self, position);
}

static Status walk(AdviceWalk *self, uint64_t side) {
    ValuedPosition position = {{0}, 0};
    TRY(takeaway_position_new(self->rows->game, TAKEAWAY_KEEP_WHOLE, &self->position));
    TRY(ALLOCATE(self->context, self->left, MOST_MOVES_LISTED + 1));
    TRY(ALLOCATE(self->context, self->paired, MOST_PAIRED));
    for (size_t pile = 0; pile < self->piles;) {
        TRY(add_position(self, &position));
        for (pile = 0; pile < self->piles && (uint64_t)++position.piles[pile] == side; pile++)
            position.piles[pile] = 0;
    }
    return OK;
}

Status add_advice_rows(AdviceRows *self, uint64_t side, const int64_t *parameters) {
    AdviceWalk own = {self, self->moves->context, game_piles(self->game), parameters, .position = NULL};
    const Status status = walk(&own, side);
    takeaway_position_free(own.position);
    release(own.context, own.left);
    release(own.context, own.paired);
    return status;
}
