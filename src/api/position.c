/* Building a position, and playing in it. */
#include "api/position.h"

takeaway_status takeaway_position_new(takeaway_game *game, takeaway_keep keep, takeaway_position **position) {
    *position = NULL;
    if (keep != TAKEAWAY_KEEP_WHOLE && keep != TAKEAWAY_KEEP_NEEDED && keep != TAKEAWAY_KEEP_DIGITS)
        return BAD_INPUT(&game->context->base, "there is no such way to keep piles");
    TRY(ALLOCATE(&game->context->base, *position, 1));
    takeaway_position *const made = *position;
    made->game = game;
    made->keep = keep;
    position_init(&made->position, game->misere);
    mpz_inits(made->intake.residue, made->cursor.move.take, made->cursor.move.split, made->legal.move.take,
              made->legal.move.split, NULL);
    return OK;
}

void takeaway_position_free(takeaway_position *position) {
    if (!position)
        return;
    Context *const context = context_of(position);
    position_free(context, &position->position);
    release(context, position->intake.digits);
    release(context, position->intake.held);
    mpz_clears(position->intake.residue, position->cursor.move.take, position->cursor.move.split,
               position->legal.move.take, position->legal.move.split, NULL);
    text_free(&position->reason);
    release(context, position);
}

void takeaway_position_clear(takeaway_position *position) {
    Intake *const intake = &position->intake;
    takeaway_position_drop_pile(position);
    intake->start = intake->held_count = intake->reduced_under = 0;
    intake->outcome_only = false;
    piles_empty(context_of(position), &position->position.piles);
    if (mpz_sgn(position->position.last))
        mpz_set_ui(position->position.last, 0);
    position->solved_under = 0;
}

takeaway_status takeaway_position_add(takeaway_position *position, mpz_srcptr pile) {
    if (mpz_sgn(pile) < 0)
        return BAD_INPUT(context_of(position), "a pile can't be negative");
    position->solved_under = 0;
    return piles_insert(context_of(position), &position->position.piles, position->position.piles.count,
                        pile);
}

takeaway_status takeaway_position_set_last(takeaway_position *position, mpz_srcptr amount) {
    if (position->game->syntax.kind != GAME_FIBONACCI_NIM)
        return BAD_INPUT(context_of(position), "the last move matters only in Fibonacci Nim");
    if (mpz_sgn(amount) <= 0)
        return BAD_INPUT(context_of(position), "the last move must have taken at least 1");
    position->solved_under = 0;
    mpz_set(position->position.last, amount);
    return OK;
}

size_t takeaway_position_size(const takeaway_position *position) {
    return position->position.piles.count;
}

Status require_whole(const takeaway_position *position) {
    return position->keep == TAKEAWAY_KEEP_WHOLE
               ? OK
               : BAD_INPUT(context_of(position), "this needs a position that keeps its piles whole");
}

static Status require_pile(const takeaway_position *position, size_t index) {
    const size_t count = position->position.piles.count;
    return index < count
               ? OK
               : BAD_INPUT(context_of(position), "there is no such pile: the position has %zu", count);
}

takeaway_status takeaway_position_pile(takeaway_position *position, size_t index, mpz_ptr pile) {
    TRY(require_whole(position));
    TRY(require_pile(position, index));
    mpz_set(pile, PILE(&position->position.piles, index));
    return OK;
}

size_t takeaway_move_pile(const takeaway_move *move) {
    return move->pile;
}

mpz_srcptr takeaway_move_take(const takeaway_move *move) {
    return move->take;
}

mpz_srcptr takeaway_move_split(const takeaway_move *move) {
    return move->split;
}

takeaway_status takeaway_legal_move(takeaway_position *position, const takeaway_move **move) {
    Instance *instance;
    bool found;
    TRY(require_whole(position));
    TRY(position_prepare(position, false, &instance));
    TRY(position_first_move(&position->position, &position->legal, &found));
    position->move =
        (takeaway_move){position->legal.pile, position->legal.move.take, position->legal.move.split};
    *move = found ? &position->move : NULL;
    return OK;
}

/* Makes `move->split` the smaller part. */
static Status order_parts(takeaway_position *position, size_t pile, Move *move) {
    INTEGER(other);
    mpz_sub(other, PILE(&position->position.piles, pile), move->take);
    mpz_sub(other, other, move->split);
    if (mpz_sgn(other) <= 0)
        return BAD_INPUT(context_of(position), "that split leaves nothing for the other part");
    lower_to(move->split, other);
    return OK;
}

takeaway_status takeaway_play(takeaway_position *position, size_t pile, mpz_srcptr take, mpz_srcptr split) {
    Instance *instance;
    TRY(require_whole(position));
    TRY(position_prepare(position, false, &instance));
    const bool both = pile == TAKEAWAY_BOTH_PILES;
    if (both && position->game->syntax.kind != GAME_WYTHOFF)
        return BAD_INPUT(context_of(position), "only Wythoff's game takes from both piles");
    TRY(require_pile(position, both ? 0 : pile));
    if (mpz_sgn(take) < 0 || mpz_sgn(split) < 0)
        return BAD_INPUT(context_of(position), "an amount can't be negative");
    PositionMove *const move = &position->legal;
    move->pile = both ? 2 : pile;
    mpz_set(move->move.take, take);
    mpz_set(move->move.split, split);
    if (mpz_sgn(split) && rule_splits(&instance->solver.rule))
        TRY(order_parts(position, pile, &move->move));
    TRY(position_play(&position->position, move));
    position->solved_under = 0;
    return OK;
}
