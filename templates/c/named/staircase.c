/* Staircase Nim, which is Nim on every second step from the lowest. */

//@ part staircase_score
//@ need list

/* The game's nim-value. Whatever is moved onto the lowest step, the third and so on can be moved off it again. */
static long long score(List game) {
    long long sum = 0;
    for (long long step = 0; step < game.count; step += 2)
        sum ^= game.at[step];
    return sum;
}

//@ part staircase_moves
//@ need extend

/* A winning move gives one of those steps the size that makes the total 0, from above or by moving some down. */
static void list_moves(List game) {
    moves.count = 0;
    for (long long step = 0; step < game.count; step += 2) {
        const long long lack = (game.at[step] ^ total) - game.at[step], from = step + (lack > 0);
        if (from == game.count || game.at[from] < lack)
            continue;
        append(&moves, game.count);
        extend(&moves, game);
        long long *const rest = moves.at + moves.count - game.count;
        rest[from] -= llabs(lack);
        if (from > 0)
            rest[from - 1] += llabs(lack);
//@ if not all_moves
        return;
//@ end
    }
}
