/* Moore's Nim, in which a move takes from up to $constant piles. */

//@ part moore_score
//@ need list least

/* One more than the most piles that a move may take from. */
static long long modulus_of(List game) {
    return least($constant, game.count + 1) + 1;
}

static long long ones_at(List game, int place) {
    long long ones = 0;
    for (long long i = 0; i < game.count; i++)
        ones += game.at[i] >> place & 1;
    return ones;
}
//@ if misere

static long long count_above(List game, long long size) {
    long long count = 0;
    for (long long i = 0; i < game.count; i++)
        count += game.at[i] > size;
    return count;
}
//@ end
//@ include open_score
//@ if misere
    if (count_above(game, 1) == 0)
        return ones_at(game, 0) % modulus_of(game) != 1;
//@ end
    for (int place = 0; place < 62; place++)
        if (ones_at(game, place) % modulus_of(game))
            return 1;
    return 0;
}

//@ part moore_moves
//@ need slice extend

/* Makes the ones at a binary place a multiple of the modulus. A pile that has lost a one is free to have anything
 * lower down. Ones are set in those if they are enough, and else are cleared in others. */
static void settle_place(List game, List rest, int place) {
    const long long modulus = modulus_of(game), bit = 1LL << place;
    long long free_count = 0;
    for (long long i = 0; i < game.count; i++)
        if (rest.at[i] < game.at[i]) {
            rest.at[i] &= ~bit;
            free_count++;
        }
    const long long excess = ones_at(rest, place) % modulus;
    const bool sets = modulus - excess <= free_count;
    for (long long i = 0, count = sets ? modulus - excess : excess; count && i < game.count; i++)
        if (sets ? rest.at[i] < game.at[i] : (rest.at[i] & bit) != 0) {
            rest.at[i] ^= bit;
            count--;
        }
}
//@ if misere

/* Leaves only piles of 1, and one more of them than a multiple of the modulus. Large piles are emptied first. */
static void leave_ones(List rest) {
    long long emptied = (count_above(rest, 0) - 1) % modulus_of(rest);
    long long emptied_ones = emptied - count_above(rest, 1);
    for (long long i = 0; i < rest.count; i++)
        if (rest.at[i])
            rest.at[i] = (rest.at[i] == 1 ? emptied_ones-- : emptied--) <= 0;
}
//@ end

/* One winning move, from a position that wins. */
static void list_moves(List game) {
    moves.count = 0;
//@ if misere
    if (count_above(game, 0) == 0)
        return;
//@ end
    append(&moves, game.count);
    extend(&moves, game);
    const List rest = slice(moves, 1, moves.count);
//@ if misere
    if (count_above(game, 1) < modulus_of(game)) {
        leave_ones(rest);
        return;
    }
//@ end
    for (int place = 61; place >= 0; place--)
        settle_place(game, rest, place);
}
