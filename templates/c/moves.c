/* The legal moves. $statements are written from the rule. */

//@ part list_takes
//@ need list sort

static List takes;
//@ if has_fixed_takes
static long long listed; /* `takes` has all the amounts up to this */

/* Lists the amounts that may be taken, least first: those up to `most`, and perhaps more. */
static void list_takes(long long most) {
    if (most <= listed)
        return;
    listed = most = most < 1000000 ? 2 * most : most;
    takes.count = 0;
//@ else

/* Lists the amounts up to `most` that may be taken from pile n, least first. */
static void list_takes(long long n, long long most) {
    takes.count = 0;
    if (n == 0 || most == 0)
        return;
//@ end
    $statements
    sort(takes);
}

//@ part take_if_legal
//@ need list

static void add_take(List *list, long long take, long long most) {
    if (1 <= take && take <= most)
        append(list, take);
}

//@ part exceptions
//@ need sort

static List barred;

static void remove_barred(List *list) {
    long long kept = 0;
    sort(barred);
    for (long long i = 0; i < list->count; i++)
        if (!barred.count || !bsearch(&list->at[i], barred.at, (size_t)barred.count, sizeof *barred.at, in_order))
            list->at[kept++] = list->at[i];
    list->count = kept;
}

//@ part history

//@ if reads_last
static long long last_take;
//@ end
//@ if reads_turn
static long long turn;
//@ end

//@ part add_take
//@ need take_if_legal
add_take(&$a, $b, most);
//@ part for_window: the list that it fills has a limit
for (long long $a = $b; $a <= $c; $a++) {
//@ part lower_most
//@ need least greatest
most = greatest(0, least(most, $a));
//@ part start_barred
//@ need exceptions
barred.count = 0;
//@ part remove_barred
remove_barred(&takes);

//@ part move_list
//@ need list

/* For each move, how many piles it leaves of the game, and then those. */
static List moves;

//@ part moves_of_takes
//@ need move_list

static void list_moves(List game) {
    const long long n = game.at[0];
    moves.count = 0;
//@ if has_fixed_takes
    list_takes(n);
//@ else
    list_takes(n, n);
//@ end
    for (long long i = 0; i < takes.count && takes.at[i] <= n; i++) {
        append(&moves, 1);
        append(&moves, n - takes.at[i]);
    }
}

//@ part moves_that_split
//@ need move_list
//@ if is_octal

/* For each amount from 0, what taking it may leave: nothing (1), one pile (2), two (4). */
static const char CODE[] = $octal_code;
//@ end

/* With no part split off, it leaves one pile. */
static void leave(long long rest, long long part) {
    append(&moves, part ? 2 : 1);
    append(&moves, rest - part);
    if (part)
        append(&moves, part);
}

static void list_moves(List game) {
    const long long n = game.at[0];
    moves.count = 0;
//@ if is_octal
    for (long long take = 0; take <= n && CODE[take]; take++) {
        const int digit = CODE[take] - '0';
        if (take && (digit & (take < n ? 2 : 1)))
            leave(n - take, 0);
//@ if most_split
        /* The nim-values repeat, so the first winning split is among these. */
        for (long long part = 1; (digit & 4) && 2 * part <= n - take && part <= $most_split; part++)
//@ else
        for (long long part = 1; (digit & 4) && 2 * part <= n - take; part++)
//@ end
            leave(n - take, part);
    }
//@ elif is_lasker
    for (long long part = 1; 2 * part <= n; part++)
        leave(n, part);
    for (long long take = 1; take <= n; take++)
        leave(n - take, 0);
//@ else
    for (long long part = 1; 2 * part < n; part++)
        leave(n, part);
//@ end
}

//@ part arrow_moves
//@ need move_list compare as_pile

static List left; /* what the move in hand leaves */

/* A result that changes nothing, or has a negative pile, is no move. */
static void add_move(List game) {
    for (long long i = 0; i < left.count; i++)
        if (left.at[i] < 0)
            return;
    if (compare(left, game) == 0)
        return;
    append(&moves, left.count);
    for (long long i = 0; i < left.count; i++)
        append(&moves, as_pile(left.at[i]));
}

//@ part split_moves
//@ need arrow_moves sort

/* The parts are left so many times, least first. An empty part is no pile. */
static void add_split(List game, long long times) {
    long long count = 0;
    for (long long i = 0; i < left.count; i++) {
        if (left.at[i] < 0 || times < 0)
            return;
        if (left.at[i] && times)
            left.at[count++] = left.at[i];
    }
//@ if needs_only_parity
    times = times > 3 ? 2 + times % 2 : times; /* equal parts cancel in pairs */
//@ end
    for (left.count = count; count && left.count / count < times;)
        append(&left, left.at[left.count - count]);
    sort(left);
    if (left.count || game.at[0])
        add_move(game);
}

//@ part moves_of_arrows
//@ need arrow_moves

static void list_moves(List game) {
    moves.count = 0;
    $statements
}

//@ part start_move
//@ need arrow_moves
left.count = 0;
//@ part copy_game
//@ need arrow_moves extend
left.count = 0;
extend(&left, game);
//@ part set_place
left.at[$a] = $b;
//@ part carry_piles
//@ need extend slice
extend(&left, slice(game, $a, $b));
//@ part end_move
add_move(game);
//@ part end_split
//@ need split_moves
add_split(game, $a);
