#include "methods/search/backwards.h"

#include <stdlib.h>

#include "base/budget.h"
#include "base/memory.h"

enum { FIRST_ROUND_SIZE = 16, STEPS_PER_MOVE = 8 };

#define NO_SCORE UINT32_MAX

typedef struct {
    uint32_t state, depth;
    uint32_t score;
    uint32_t open_moves; /* those not yet known to lead to a win */
    size_t moves_end;    /* in `moves` */
    size_t origins_end;  /* in `origins` */
} NearState;

/* The states round the root, nearest first. They are known by their places in that list. */
typedef struct {
    const StateSpace *space;
    NearState *states;
    size_t count, listed; /* the first so many have had their moves listed, or were settled before */
    Interner places;
    KeyBuffer moves;   /* where the moves of each lead */
    uint32_t *origins; /* where the moves to each come from */
    uint64_t *queue;   /* scores, each above a place */
} Neighbourhood;

static void neighbourhood_free(Neighbourhood *near) {
    Context *const context = near->space->context;
    release(context, near->states);
    interner_free(context, &near->places);
    release(context, near->moves.words);
    release(context, near->origins);
    release(context, near->queue);
}

/* Replaces a state with its place. */
static Status find_place(Neighbourhood *near, uint64_t *state, uint32_t depth) {
    uint32_t place;
    TRY(RESERVE(near->space->context, near->states, near->count + 1));
    TRY(interner_add(near->space->context, &near->places, (Key){state, 1}, &place));
    if (place == near->count)
        near->states[near->count++] = (NearState){(uint32_t)*state, depth, .score = NO_SCORE};
    *state = place;
    return OK;
}

static Status list_states(Neighbourhood *near, size_t size) {
    const StateSpace *const space = near->space;
    for (; near->listed < near->count && near->listed + near->moves.length < size; near->listed++) {
        const NearState from = near->states[near->listed];
        const uint32_t result = (*space->results)[from.state];
        const size_t first = near->moves.length;
        if (result == UNSETTLED)
            TRY(space->list_next(space->data, from.state, &near->moves));
        for (size_t i = first; i < near->moves.length; i++) {
            TRY(find_place(near, &near->moves.words[i], from.depth + 1));
            near->states[near->moves.words[i]].origins_end++;
        }
        NearState *const listed = &near->states[near->listed];
        listed->moves_end = near->moves.length;
        listed->open_moves = (uint32_t)(near->moves.length - first);
        if (result == UNSETTLED && !listed->open_moves)
            listed->score = space->convention == CONVENTION_MISERE;
        TRY(budget_spend_inner(space->context, (uint64_t)STEPS_PER_MOVE * (1 + listed->open_moves)));
    }
    return OK;
}

/* Each `origins_end` starts as a count. */
static Status reverse_moves(Neighbourhood *near) {
    TRY(ALLOCATE(near->space->context, near->origins, near->moves.length + 1));
    for (size_t place = 0, start = 0; place < near->count; place++) {
        const size_t count = near->states[place].origins_end;
        near->states[place].origins_end = start;
        start += count;
    }
    for (size_t place = 0, i = 0; place < near->listed; place++)
        for (; i < near->states[place].moves_end; i++)
            near->origins[near->states[near->moves.words[i]].origins_end++] = (uint32_t)place;
    return OK;
}

static int compare_words(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) - (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* States are taken by rising score, so a win gets its quickest line and a loss its slowest. The queue has the
 * scores that were known, sorted, and after them the new ones, which rise by themselves. */
static Status spread_scores(Neighbourhood *near) {
    TRY(ALLOCATE(near->space->context, near->queue, near->count));
    size_t end = 0;
    for (size_t place = 0; place < near->count; place++) {
        NearState *const one = &near->states[place];
        const uint32_t result = (*near->space->results)[one->state];
        one->score = result == UNSETTLED ? one->score : result - 1;
        if (one->score < DRAWN)
            near->queue[end++] = (uint64_t)one->score << 32 | place;
    }
    qsort(near->queue, end, sizeof *near->queue, compare_words);
    for (size_t known = 0, known_end = end, found = end; known < known_end || found < end;) {
        const bool takes_known =
            found == end || (known < known_end && near->queue[known] < near->queue[found]);
        const uint32_t place = (uint32_t)near->queue[takes_known ? known++ : found++];
        const uint32_t score = near->states[place].score;
        for (size_t i = place ? near->states[place - 1].origins_end : 0; i < near->states[place].origins_end;
             i++) {
            NearState *const origin = &near->states[near->origins[i]];
            if (origin->score == NO_SCORE && (score % 2 == 0 || !--origin->open_moves)) {
                origin->score = score + 1;
                near->queue[end++] = (uint64_t)origin->score << 32 | near->origins[i];
            }
        }
    }
    return OK;
}

/* Until all states are listed, a score is sure to be a length only if no shorter line could leave those that
 * are. */
static void keep_results(const Neighbourhood *near) {
    const bool is_whole = near->listed == near->count;
    const uint64_t horizon =
        is_whole || !near->space->finds_lengths ? UINT64_MAX : near->states[near->listed].depth;
    for (const NearState *one = near->states; one < near->states + near->listed; one++)
        if (one->score == NO_SCORE ? is_whole : (uint64_t)one->depth + one->score <= horizon)
            (*near->space->results)[one->state] = 1 + (one->score == NO_SCORE ? DRAWN : one->score);
}

Status settle_backwards(const StateSpace *space, uint32_t root) {
    for (size_t size = FIRST_ROUND_SIZE; (*space->results)[root] == UNSETTLED; size *= 2) {
        __attribute__((cleanup(neighbourhood_free))) Neighbourhood near = {.space = space};
        TRY(find_place(&near, &(uint64_t){root}, 0));
        TRY(list_states(&near, size));
        TRY(reverse_moves(&near));
        TRY(spread_scores(&near));
        keep_results(&near);
    }
    return OK;
}

Status refuse_drawn(Context *context, const Integers *piles) {
    return UNDECIDED(context, "neither player can force a win from %s, since play can go on for ever",
                     brief_piles(piles).text);
}
