/* A position, its winner and its winning moves. */

//@ part take_by_formula

/* The least amount above `after` that leaves the nim-value `target`, or 0. */
static long long next_take(long long n, long long target, long long after) {
    const long long take = $formula;
    return after < take && take <= n ? take : 0;
}

//@ part take_by_trial
//@ need least

/* The least amount above `after` that leaves a pile for which $judge() is `target`, or 0. */
static long long next_take(long long n, long long target, long long after) {
    for (long long most = least(n, 64);; most = least(n, 4 * most)) {
//@ if has_fixed_takes
        list_takes(most);
//@ else
        list_takes(n, most);
//@ end
        for (long long i = 0; i < takes.count && takes.at[i] <= most; i++)
            if (takes.at[i] > after && $judge(n - takes.at[i]) == target)
                return takes.at[i];
        if (most == n)
            return 0;
    }
}

//@ part saved_parameters
//@ need list

static List saved, saved_starts; /* the parameters of each game */

static void save_parameters(void) {
    append(&saved_starts, saved.count);
    $saving
}

static void recall_parameters(long long game) {
    const long long *next = saved.at + saved_starts.at[game];
    $loading
}

//@ part save_number
append(&saved, $a);
//@ part save_list
//@ need extend
append(&saved, $a.count);
extend(&saved, $a);
//@ part recall_number
$a = *next++;
//@ part recall_list
$a.count = 0;
for (long long count = *next++; count > 0; count--)
    append(&$a, *next++);

//@ part position
//@ need list

static List piles;
static long long summed; /* how many of them have been looked at */
//@ if has_games
static List ends; /* of each game's piles */
//@ end
//@ if is_joined
static long long total;
//@ elif one_loses
static long long total = 1; /* the pile's nim-value, XOR 1 */
//@ else
static long long total; /* the XOR of the games' scores */
//@ end
//@ if is_misere_nim
static long long large; /* how many piles exceed 1 */
//@ end

/* Takes in the piles that have been read under the parameters as they are now. */
static void end_part(void) {
    while (summed < piles.count) {
//@ if has_games
//@ if of_tuples
        append(&ends, piles.count);
//@ else
        append(&ends, summed + 1);
//@ end
//@ if not is_joined
//@ need slice
        total ^= score(slice(piles, summed, ends.at[ends.count - 1]));
//@ end
        summed = ends.at[ends.count - 1];
//@ else
//@ if is_misere_nim
        large += piles.at[summed] > 1;
//@ end
        total ^= $judge(piles.at[summed++]);
//@ end
//@ if saves
        save_parameters();
//@ end
    }
}
//@ if is_joined

static List opening(void) {
//@ if has_history
//@ need extend
    static List state;
    state.count = 0;
    extend(&state, piles);
    append(&state, $opening_last);
    append(&state, 0);
    return state;
//@ else
    return piles;
//@ end
}
//@ end

//@ part winning_takes

/* The winning move in hand; none, while `moved` is -1. */
static long long moved, take;
//@ if needs_after
//@ need extend
static List after;
//@ end

static bool next_move(void) {
    for (moved += moved < 0; moved < piles.count; moved++) {
        const long long n = piles.at[moved];
//@ if saves
        recall_parameters(moved);
//@ end
//@ if is_misere_nim
        if ((take = next_take(n, total ^ n ^ (large == (n > 1)), take)))
//@ else
        if ((take = next_take(n, total ^ $judge(n), take)))
//@ end
            break;
    }
    moved = take ? moved : -1;
//@ if needs_after
    after.count = 0;
    extend(&after, piles);
    if (take)
        after.at[moved] -= take;
//@ end
    return take;
}

static bool first_move(void) {
    moved = -1;
    take = 0;
    return next_move();
}

//@ part winning_moves
//@ need slice extend compare

typedef struct {
    List key;             /* it sorts in the order of moves */
    long long start, end; /* of its game, among the piles */
    List left;
} Move;

static Move *found;
static long long found_count;

static int in_order_of_moves(const void *a, const void *b) {
    return compare(((const Move *)a)->key, ((const Move *)b)->key);
}

static void sort_found(long long first) {
    if (found_count > first)
        qsort(found + first, (size_t)(found_count - first), sizeof *found, in_order_of_moves);
}

static void free_move(Move move) {
    free(move.key.at);
    free(move.left.at);
}

/* Taking 1 comes first, then adding 1, then taking 2. */
static long long rank_of(long long taken) {
    return taken > 0 ? 2 * taken - 1 : -2 * taken;
}
//@ if has_splits
//@ need sort as_pile

static long long taken_by(Move move) {
    long long rest = 0;
    for (long long i = 0; i < move.left.count; i++)
        rest = as_pile(rest + move.left.at[i]);
    return piles.at[move.start] - rest;
}
//@ end

/* Moves are ordered by how many piles they change, by which, and then by how. */
static void add_found(long long start, long long end, List left) {
    Move move = {{NULL, 0, 0}, start, end, {NULL, 0, 0}};
    extend(&move.left, left);
//@ if has_splits
    append(&move.key, 1);
    append(&move.key, start);
    append(&move.key, rank_of(taken_by(move)));
    append(&move.key, left.count);
    extend(&move.key, left);
    sort(slice(move.key, 4, move.key.count));
//@ else
    append(&move.key, 0);
    for (long long i = start; i < end; i++)
        if (piles.at[i] != left.at[i - start])
            append(&move.key, i);
    move.key.at[0] = move.key.count - 1;
    for (long long i = start; i < end; i++)
        if (piles.at[i] != left.at[i - start])
            append(&move.key, rank_of(piles.at[i] - left.at[i - start]));
//@ end
    if (found_count == 1 << 22 || !(found = (Move *)realloc(found, (size_t)(found_count | 1023) * sizeof move + sizeof move)))
        refuse("there are too many moves to try");
    found[found_count++] = move;
}

static bool is_winning(Move move) {
//@ if is_joined
    return score(following(opening(), move.start, move.end, move.left)) == 0;
//@ elif has_splits
    long long sum = total ^ score(slice(piles, move.start, move.end));
    for (long long i = 0; i < move.left.count; i++)
        sum ^= score(slice(move.left, i, i + 1));
    return sum == 0;
//@ else
    return score(move.left) == (total ^ score(slice(piles, move.start, move.end)));
//@ end
}

static void find_moves(void) {
    while (found_count)
        free_move(found[--found_count]);
    for (long long game = 0, start = 0; game < ends.count; start = ends.at[game++]) {
        const long long first = found_count;
//@ if saves
        recall_parameters(game);
//@ end
//@ if has_history
        const List state = opening();
        $recall
//@ end
        list_moves(slice(piles, start, ends.at[game]));
        for (long long at = 0; at < moves.count; at += 1 + moves.at[at])
            add_found(start, ends.at[game], slice(moves, at + 1, at + 1 + moves.at[at]));
        sort_found(first);
        const long long count = found_count;
        found_count = first;
        for (long long i = first; i < count; i++)
//@ if all_moves
            if ((found_count == first || in_order_of_moves(&found[found_count - 1], &found[i])) && is_winning(found[i]))
//@ else
            if (found_count == first && is_winning(found[i]))
//@ end
                found[found_count++] = found[i];
            else
                free_move(found[i]);
    }
    sort_found(0);
}

/* The winning move in hand: the first pile that it changes, or -1; how many it changes; and the rest. */
static long long move_number, moved, width, take, split;
static bool in_brackets;
static List after;

static bool next_move(void) {
    after.count = width = take = split = 0;
    moved = -1;
    in_brackets = false;
    if (move_number == found_count) {
        extend(&after, piles);
        return false;
    }
    const Move move = found[move_number++];
    extend(&after, slice(piles, 0, move.start));
    extend(&after, move.left);
    extend(&after, slice(piles, move.end, piles.count));
    width = move.key.at[0];
    moved = move.key.at[1];
//@ if has_splits
    take = taken_by(move);
    split = move.left.count == 2 ? move.key.at[4] : 0;
//@ if as_parts
    in_brackets = true;
//@ elif not as_amount
    in_brackets = move.left.count != 1;
//@ end
//@ else
    take = piles.at[moved] - after.at[moved];
//@ end
    return true;
}

static bool first_move(void) {
    move_number = 0;
    return next_move();
}

//@ part usual_move

static void print_move(void) {
//@ if misere
    if (moved < 0) {
        fputs("no move to make", stdout);
        return;
    }
//@ end
//@ if as_amount
//@ if takes_both
    if (width > 1) {
        printf("take %lld from both piles", take);
        return;
    }
//@ elif of_tuples
//@ need print_list
    if (width > 1) {
        fputs("move to (", stdout);
        print_list(after, ", ");
        fputs(")", stdout);
        return;
    }
//@ end
    printf("take %lld", take);
    if (piles.count > 1)
        printf(" from pile %lld", moved + 1);
//@ if has_splits
    if (split)
        printf(", splitting off %lld", split);
//@ end
//@ else
//@ need print_list
//@ if has_splits
    printf("move to %s", in_brackets ? "[" : piles.count > 1 ? "(" : "");
    print_list(after, ", ");
    fputs(in_brackets ? "]" : piles.count > 1 ? ")" : "", stdout);
//@ else
    fputs(piles.count > 1 ? "move to (" : "move to ", stdout);
    print_list(after, ", ");
    fputs(piles.count > 1 ? ")" : "", stdout);
//@ end
//@ end
}

//@ part end_part
end_part();
//@ part require_piles
if (!(piles.count - summed $a $b))
    refuse("the game has another number of piles");
//@ part start_case
//@ if numbers_cases
case_number++;
//@ end
//@ if is_joined
total = score(opening());
//@ end
//@ part end_case
//@ if has_list
//@ if one_loses
total = 1;
//@ else
total = 0;
//@ end
piles.count = summed = 0;
//@ if has_games
ends.count = 0;
//@ end
//@ if is_misere_nim
large = 0;
//@ end
//@ if saves
saved.count = saved_starts.count = 0;
//@ end
//@ end

//@ part if_wins
//@ if has_digits
//@ if not with_move
if (wins(n)) {
//@ elif splits
const char *split, *take = first_move(n, &split);
if (take) {
//@ else
const char *take = first_move(n);
if (take) {
//@ end
//@ elif is_misere_nim
if (large ? total != 0 : total == 0) {
//@ elif has_list
if (total != 0) {
//@ elif one_loses
if (value(n) != 1) {
//@ elif finds_values
if (value(n) != 0) {
//@ else
if (wins(n)) {
//@ end

//@ part find_moves
find_moves();
//@ part first_move
//@ if has_list
first_move();
//@ elif one_loses
long long take = next_take(n, 1, 0);
//@ else
long long take = next_take(n, 0, 0);
//@ end
//@ part for_moves
for (bool is_found = first_move(); is_found; is_found = next_move()) {
//@ part count_moves
long long move_count = 0;
for (bool is_found = first_move(); is_found; is_found = next_move())
    move_count++;
//@ part print_move
print_move();

//@ part has_move
//@ if has_digits
strcmp(take, "0") != 0
//@ else
take != 0
//@ end
//@ part has_no_move
//@ if has_digits
strcmp(take, "0") == 0
//@ else
take == 0
//@ end
//@ part has_split
strcmp(split, "0") != 0
//@ part pile_of_digits
n
//@ part digits_of
"$a"
//@ part less_digits
//@ need minus
minus($a, $b)
//@ part number_of_digits
//@ need number
number($a)

//@ part last_pile
piles.at[piles.count - 1]
//@ part only_pile
//@ need numbered
numbered(piles, piles.count == 1)
//@ part pile_number
(moved + 1)
//@ part moved_pile
(moved < 0 ? 0 : $a.at[moved])
//@ part position_length
//@ if has_table
//@ if has_list
lengths.at[piles.at[0]]
//@ else
lengths.at[n]
//@ end
//@ else
//@ if is_joined
game_length(opening())
//@ else
game_length(piles)
//@ end
//@ end

//@ part require_same_piles
if (after.count != piles.count)
    refuse("the move splits a pile, so the piles after it aren't those before");
//@ part require_one_pile
//@ if takes_both
//@ elif of_tuples
if (width > 1)
    refuse("the move changes several piles");
//@ end
//@ part require_one_part
//@ include require_one_pile
//@ if has_splits
if (in_brackets)
    refuse("the move may leave any number of parts");
//@ end
//@ part require_numbered_pile
//@ if takes_both
if (width > 1)
    refuse("the move takes from both piles, so its pile is no number");
//@ end
//@ part print_pile_number
//@ include require_one_pile
//@ if takes_both
if (width > 1)
    fputs("both", stdout);
else
    printf("%lld", moved + 1);
//@ else
printf("%lld", moved + 1);
//@ end
