/* A search that remembers each position. It keeps its own stack, since play may be millions of moves long. */

//@ part following
//@ need slice extend

//@ if has_history
/* A state is the piles, then the last move and the number of moves made. */
//@ else
/* A state is all the piles. */
//@ end
static List following(List state, long long start, long long end, List left) {
    static List next;
    next.count = 0;
    extend(&next, slice(state, 0, start));
    extend(&next, left);
    extend(&next, slice(state, end, state.count));
//@ if reads_last
    next.at[next.count - 2] = state.at[start] - left.at[0];
//@ end
//@ if turns_repeat
    if (++next.at[next.count - 1] == $turn_end)
        next.at[next.count - 1] = $turn_floor; /* the rule is the same again */
//@ elif reads_turn
    next.at[next.count - 1]++;
//@ end
//@ if has_history
//@ need sort
    sort(slice(next, 0, next.count - 2));
//@ elif saves
//@ elif not of_tuples
//@ need sort
    sort(next);
//@ end
    return next;
}

//@ part recall_history
//@ if reads_last
last_take = state.at[state.count - 2];
//@ end
//@ if reads_turn
turn = state.at[state.count - 1] + 1;
//@ end

//@ part search
//@ need slice extend compare

/* For each position that has been met: its score, its length, how many numbers it has, and those. */
enum { SCORE, LENGTH, SIZE, NUMBERS, IS_NEW = -2, IS_OPEN = -1 };
static List states, slots;
static long long state_count;

static List state_at(long long place) {
    return slice(states, place + NUMBERS, place + NUMBERS + states.at[place + SIZE]);
}

static long long *slot_of(List state) {
    unsigned long long hash = 0;
    for (long long i = 0; i < state.count; i++)
        hash = (hash + (unsigned long long)state.at[i] + 1) * 0x9E3779B97F4A7C15ULL;
    long long i = (long long)(hash >> 32) & (slots.count - 1);
    while (slots.at[i] >= 0 && compare(state_at(slots.at[i]), state) != 0)
        i = (i + 1) & (slots.count - 1);
    return &slots.at[i];
}

/* Its place in `states`. */
static long long find(List state) {
    if (2 * state_count >= slots.count) {
        const long long size = slots.count ? 2 * slots.count : 64;
        for (slots.count = 0; slots.count < size;)
            append(&slots, -1);
        for (long long place = 0; place < states.count; place += NUMBERS + states.at[place + SIZE])
            *slot_of(state_at(place)) = place;
    }
    long long *slot = slot_of(state);
    if (*slot < 0) {
        *slot = states.count;
        state_count++;
        append(&states, IS_NEW);
        append(&states, 0);
        append(&states, state.count);
        extend(&states, state);
    }
    return *slot;
}

/* For each open position: its place, and where its entries start in the other two lists. Those have the moves
 * that are still to be tried, each followed by its size; and the scores that the others have reached. */
static List frames, untried, reached;

static void open_position(long long place) {
    const List state = state_at(place);
    states.at[place + SCORE] = IS_OPEN;
    append(&frames, place);
    append(&frames, untried.count);
    append(&frames, reached.count);
//@ if is_joined
//@ if has_history
    $recall
    for (long long start = 0; start < state.count - 2; start++) {
//@ else
    for (long long start = 0; start < state.count; start += $game_size) {
//@ end
//@ if saves
        recall_parameters(start / $game_size);
//@ end
        list_moves(slice(state, start, start + $game_size));
        for (long long at = 0; at < moves.count; at += 1 + moves.at[at]) {
            const List next = following(state, start, start + $game_size, slice(moves, at + 1, at + 1 + moves.at[at]));
            extend(&untried, next);
            append(&untried, next.count);
        }
    }
//@ else
    list_moves(state);
    for (long long at = 0; at < moves.count; at += 1 + moves.at[at]) {
        extend(&untried, slice(moves, at + 1, at + 1 + moves.at[at]));
        append(&untried, moves.at[at]);
    }
//@ end
}

/* If the position has no score yet, this opens it, and gives a negative one. */
static long long look_up(List state) {
    const long long place = find(state), score = states.at[place + SCORE];
    if (score == IS_OPEN)
        refuse("play can go round in a circle");
    if (score == IS_NEW)
        open_position(place);
    return score;
}

static void close_position(long long place, List scores) {
//@ if finds_values
//@ need mex
    states.at[place + SCORE] = mex(scores);
//@ else
//@ if misere
    bool is_won = scores.count == 0;
//@ else
    bool is_won = false;
//@ end
    for (long long i = 0; i < scores.count; i++)
        is_won = is_won || scores.at[i] == 0;
    states.at[place + SCORE] = is_won;
//@ end
//@ if finds_lengths
    states.at[place + LENGTH] = llabs(states.at[place + LENGTH]);
//@ end
}

/* Tries one move of the last open position. */
static void search_on(void) {
    const long long place = frames.at[frames.count - 3], first_move = frames.at[frames.count - 2];
    if (untried.count == first_move) {
        close_position(place, slice(reached, frames.at[frames.count - 1], reached.count));
        reached.count = frames.at[frames.count - 1];
        frames.count -= 3;
        return;
    }
    const long long end = untried.count - 1, start = end - untried.at[end];
//@ if adds_parts
    long long score = 0;
    for (long long i = start; i < end && score >= 0; i++)
        score ^= look_up(slice(untried, i, i + 1));
//@ else
    const long long score = look_up(slice(untried, start, end));
//@ end
    if (score < 0)
        return;
//@ if finds_lengths
    /* The winner hurries and the loser stalls. Until the position closes, a length that wins is negative. */
    const long long next = find(slice(untried, start, end)), moves_made = states.at[next + LENGTH] + 1;
    long long *length = &states.at[place + LENGTH];
    if (score == 0 ? *length >= 0 || -moves_made > *length : *length >= 0 && moves_made > *length)
        *length = score == 0 ? -moves_made : moves_made;
    untried.count = start;
//@ elif finds_values
    untried.count = start;
//@ else
    untried.count = score == 0 ? first_move : start; /* one winning move is enough */
//@ end
    append(&reached, score);
}
//@ include open_score
    const long long place = find(game);
    for (look_up(game); frames.count;)
        search_on();
    return states.at[place + SCORE];
}
//@ if finds_lengths

/* Of a game that has its score. */
static long long game_length(List game) {
    const long long place = find(game);
    return states.at[place + LENGTH];
}
//@ end
