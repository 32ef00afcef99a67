/* The theorems about several piles, at sizes that no table reaches. A winning move must be legal by the
 * game's own rule, and leave a loss; and each move from there that is tried must leave a win. */
#include "support/harness.h"

enum { MOST_PILES = 7 };

typedef enum { WYTHOFF, MOORE, STAIRCASE, EUCLID } NamedKind;

typedef struct {
    Subject subject;
    NamedKind kind;
    mpz_t constant, piles[MOST_PILES], left[MOST_PILES];
    size_t count;
    takeaway_position *position;
} HugeGame;

static bool wins(HugeGame *game) {
    bool first_wins;
    takeaway_position_clear(game->position);
    for (size_t i = 0; i < game->count; i++)
        REQUIRE_OK(game->subject.context, takeaway_position_add(game->position, game->piles[i]));
    REQUIRE_OK(game->subject.context, takeaway_solve(game->position, &first_wins));
    return first_wins;
}

/* From `piles` to `left`. */
static bool is_legal(const HugeGame *game) {
    INTEGER(first);
    INTEGER(last);
    size_t changes = 0;
    size_t place = 0;
    size_t first_place = 0;
    bool only_takes = true;
    for (size_t i = 0; i < game->count; i++) {
        if (mpz_sgn(game->left[i]) < 0)
            return false;
        if (mpz_cmp(game->piles[i], game->left[i]) == 0)
            continue;
        mpz_sub(last, game->piles[place = i], game->left[i]);
        only_takes = only_takes && mpz_sgn(last) > 0;
        if (!changes++)
            mpz_sub(first, game->piles[first_place = i], game->left[i]);
    }
    if (!changes || mpz_sgn(last) < 0)
        return false;
    if (game->kind == STAIRCASE)
        return place ? changes == 2 && first_place + 1 == place && !only_takes && mpz_cmpabs(first, last) == 0
                     : true;
    if (game->kind == EUCLID)
        return changes == 1 && mpz_divisible_p(last, game->piles[1 - place]) &&
               (!place || mpz_cmp(game->piles[0], game->piles[1]) != 0);
    mpz_sub(last, last, first);
    return only_takes && (game->kind == MOORE ? mpz_cmp_ui(game->constant, changes) >= 0
                                              : mpz_cmpabs(last, game->constant) < 0);
}

static void enter_left(HugeGame *game) {
    for (size_t i = 0; i < game->count; i++)
        mpz_swap(game->piles[i], game->left[i]);
}

static bool make_winning_move(HugeGame *game) {
    const takeaway_move *move;
    REQUIRE_OK(game->subject.context, takeaway_next_move(game->position, &move));
    for (size_t i = 0; move && i < game->count; i++)
        takeaway_move_leaves(move, i, game->left[i]);
    if (!move)
        return false;
    REQUIRE(is_legal(game), "%s: the move from %Zd, %Zd is not legal", game->subject.text, game->piles[0],
            game->piles[1]);
    enter_left(game);
    REQUIRE(!wins(game), "%s: the move to %Zd, %Zd doesn't win", game->subject.text, game->piles[0],
            game->piles[1]);
    return true;
}

/* It takes one amount from a pile, and nearly as much, or minus as much, from another. */
static bool try_other_move(Input *input, HugeGame *game) {
    const size_t place = draw(input, 0, (uint32_t)game->count - 1);
    const size_t other = (place + game->count - 1) % game->count;
    INTEGER(amount);
    for (size_t i = 0; i < game->count; i++)
        mpz_set(game->left[i], game->piles[i]);
    draw_integer(input, amount);
    if (game->kind == EUCLID)
        mpz_set(amount, game->piles[other]);
    else if (mpz_sgn(game->piles[place]))
        mpz_mod(amount, amount, game->piles[place]);
    mpz_sub(game->left[place], game->left[place], amount);
    if (game->kind == STAIRCASE && place)
        mpz_add(game->left[other], game->left[other], amount);
    if (game->kind <= MOORE && chance(input, 2)) {
        mpz_sub(game->left[other], game->left[other], amount);
        mpz_add_ui(game->left[other], game->left[other], draw(input, 0, 2));
    }
    const bool is_made = is_legal(game);
    if (is_made)
        enter_left(game);
    return is_made;
}

static bool has_no_move(const HugeGame *game) {
    size_t empty = 0;
    for (size_t i = 0; i < game->count; i++)
        empty += !mpz_sgn(game->piles[i]);
    return game->kind == EUCLID ? empty > 0 : empty == game->count;
}

void fuzz_named_games(Input *input) {
    static const char *const names[] = {"wythoff(%Zd)", "moore(%Zd)", "staircase", "euclid"};
    HugeGame game = {.kind = (NamedKind)draw(input, WYTHOFF, EUCLID)};
    const bool misere = game.kind != STAIRCASE && chance(input, 2);
    Buffer text = {0};
    game.count = game.kind == MOORE || game.kind == STAIRCASE ? draw(input, 2, MOST_PILES) : 2;
    mpz_init_set_ui(game.constant, draw(input, 1, 5));
    if (chance(input, 4))
        draw_integer(input, game.constant);
    for (size_t i = 0; i < game.count; i++) {
        mpz_inits(game.piles[i], game.left[i], NULL);
        draw_integer(input, game.piles[i]);
    }
    put_format(&text, names[game.kind], game.constant);
    game.subject = subject_open(input, buffer_text(&text), misere);
    REQUIRE_OK(game.subject.context,
               takeaway_position_new(game.subject.game, TAKEAWAY_KEEP_WHOLE, &game.position));
    for (int round = 0; round < 6; round++) {
        if (wins(&game) && !make_winning_move(&game))
            REQUIRE(misere && has_no_move(&game), "%s: %Zd, %Zd wins with no move", text.bytes, game.piles[0],
                    game.piles[1]);
        if (try_other_move(input, &game))
            REQUIRE(wins(&game), "%s: a move joins two losses, at %Zd, %Zd", text.bytes, game.piles[0],
                    game.piles[1]);
    }
    takeaway_position_free(game.position);
    subject_close(&game.subject);
    for (size_t i = 0; i < game.count; i++)
        mpz_clears(game.piles[i], game.left[i], NULL);
    mpz_clear(game.constant);
    buffer_free(&text);
}
