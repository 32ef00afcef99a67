/* Games, and the questions about their single piles. */
#include "intent/hints.h"
#include "query/queries.h"

enum { MOST_COUNTED_PILES = 1000000 };

takeaway_status takeaway_game_new(takeaway_context *context, const char *rule, takeaway_convention convention,
                                  takeaway_game **game) {
    *game = NULL;
    if (convention != TAKEAWAY_NORMAL && convention != TAKEAWAY_MISERE)
        return BAD_INPUT(&context->base, "there is no such convention");
    takeaway_game *opened = NULL;
    Status status = game_open(context, rule,
                              convention == TAKEAWAY_MISERE ? CONVENTION_MISERE : CONVENTION_NORMAL, &opened);
    if (status == TAKEAWAY_BAD_INPUT)
        add_rule_hint(&context->base, &context->parameters, rule);
    TRY(status);
    status = check_meaning(&context->base, &context->parameters, rule, &opened->syntax);
    if (status == OK)
        *game = opened;
    else
        game_close(opened);
    return status;
}

void takeaway_game_free(takeaway_game *game) {
    if (game)
        game_close(game);
}

bool takeaway_game_uses(const takeaway_game *game, const char *name) {
    if (strcmp(name, "last") == 0 || strcmp(name, "turn") == 0)
        return name[0] == 'l' ? game->syntax.reads_last : game->syntax.reads_turn;
    const size_t index = parameters_find(&game->context->parameters, name, strlen(name));
    return index != NO_PARAMETER && game->syntax.parameters >> index & 1;
}

uint64_t takeaway_game_trait(const takeaway_game *game, takeaway_trait trait) {
    return query_trait(game, trait);
}

static Status check_range(Context *context, mpz_srcptr first, mpz_srcptr last) {
    if (mpz_sgn(first) < 0)
        return BAD_INPUT(context, "a pile can't be negative");
    return mpz_cmp(first, last) <= 0 ? OK : BAD_INPUT(context, "the range is empty");
}

takeaway_status takeaway_table(takeaway_game *game, takeaway_listing listing, mpz_srcptr first,
                               mpz_srcptr last, takeaway_row *row, void *data) {
    if ((unsigned)listing > TAKEAWAY_LENGTHS)
        return BAD_INPUT(&game->context->base, "there is no such listing");
    TRY(check_range(&game->context->base, first, last));
    return query_table(game, listing, first, last, row, data);
}

typedef struct {
    uint64_t *values;
    size_t count;
} ValueBuffer;

static bool store_value(void *data, mpz_srcptr pile, mpz_srcptr value) {
    (void)pile;
    ValueBuffer *const buffer = data;
    if (is_word(value))
        buffer->values[buffer->count++] = mpz_getlimbn(value, 0);
    return is_word(value);
}

takeaway_status takeaway_values(takeaway_game *game, takeaway_listing listing, mpz_srcptr first, size_t count,
                                uint64_t *values) {
    Context *const context = &game->context->base;
    if (listing == TAKEAWAY_LOSING_PILES || listing == TAKEAWAY_WINNING_PILES)
        return BAD_INPUT(context, "only a listing of every pile can fill a buffer");
    if (!count)
        return OK;
    INTEGER(pile);
    ValueBuffer buffer = {0};
    buffer.values = values;
    mpz_add_ui(pile, first, count - 1);
    TRY(takeaway_table(game, listing, first, pile, store_value, &buffer));
    mpz_add_ui(pile, first, buffer.count);
    return buffer.count == count
               ? OK
               : BAD_INPUT(context, "the value of pile %s doesn't fit in 64 bits", brief(pile).text);
}

takeaway_status takeaway_count(takeaway_game *game, mpz_srcptr first, mpz_srcptr last, mpz_ptr losing) {
    TRY(check_range(&game->context->base, first, last));
    return query_count(game, first, last, losing);
}

takeaway_status takeaway_count_positions(takeaway_game *game, mpz_srcptr first, mpz_srcptr last, size_t piles,
                                         bool unordered, mpz_ptr losing, mpz_ptr winning) {
    TRY(check_range(&game->context->base, first, last));
    if (piles < 1 || piles > MOST_COUNTED_PILES)
        return BAD_INPUT(&game->context->base, "the number of piles must be from 1 to 10^6");
    return query_census(game, first, last, (Choice){piles, unordered}, losing, winning);
}
