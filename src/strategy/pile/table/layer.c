/* Threads take segments in turn. Most of a segment's work is with piles settled long before, and needs no
 * waiting; the rest is done in order. */
#include "strategy/pile/table/layer.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>

#include "base/budget.h"
#include "base/integer.h"

enum { MOST_THREADS = 64, MOVES_WORTH_THREADS = 256 };

/* A thread's view of the members: their list only grows, so a copy of its counts stays valid. */
typedef struct {
    uint64_t settled;
    Shifts members;
    bool members_are_listed;
} Snapshot;

typedef struct {
    Layer *layer;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    uint64_t next_segment;
    Snapshot published;
    bool stopped, too_dense;
} Team;

void layer_list_member(Layer *layer, uint64_t pile) {
    size_t *const count = &layer->members.counts[pile % 8];
    layer->members_are_listed = layer->members_are_listed && *count < layer->most_members;
    if (layer->members_are_listed)
        layer->members.files[pile % 8][(*count)++] = pile;
}

static Snapshot snapshot_of(const Layer *layer) {
    return (Snapshot){layer->settled, layer->members, layer->members_are_listed};
}

/* Marks the `count` piles from `start` that have a move to a member from `first` to before `end`. It may read
 * member bits up to `count` past that end. False if there are too many of both members and moves. */
static bool mark_winners(const Layer *layer, const Snapshot *known, uint64_t *marks, uint64_t start,
                         uint64_t count, uint64_t first, uint64_t end) {
    if (first >= end)
        return true;
    Shifts moves;
    Shifts members;
    const size_t move_count = layer->moves_are_listed ? shifts_between(&layer->moves, start - end + 1,
                                                                       start + count - first, &moves)
                                                      : SIZE_MAX;
    const size_t member_count =
        known->members_are_listed ? shifts_between(&known->members, first, end, &members) : SIZE_MAX;
    if (member_count < move_count)
        add_shifted(marks, start, count, layer->move_bits, &members, layer->context->portable);
    else if (layer->moves_are_listed)
        add_shifted(marks, start, count, layer->member_bits, &moves, layer->context->portable);
    return layer->moves_are_listed || known->members_are_listed;
}

KERNEL_BODY void settle_block(Layer *layer, uint64_t *restrict marks, uint64_t start) {
    for (size_t word = 0; word < BLOCK_WORDS; word++) {
        uint64_t *const open = layer->open ? &layer->open[(start - layer->start) / 64 + word] : NULL;
        uint64_t joined = 0;
        for (uint64_t rest; (rest = (open ? *open : UINT64_MAX) & ~marks[word] & ~joined);) {
            const unsigned place = lowest_bit(rest);
            joined |= (uint64_t)1 << place;
            for (size_t later = word; later < BLOCK_WORDS; later++)
                marks[later] |= layer->near[place][later - word];
            layer_list_member(layer, start + 64 * word + place);
            if (layer->values)
                layer->values[start + 64 * word + place] = layer->value;
        }
        layer->member_bits[start / 64 + word] = joined;
        layer->joined += count_bits(joined);
        if (open)
            *open &= ~joined;
    }
}

TUNED static void settle_block_tuned(Layer *layer, uint64_t *marks, uint64_t start) {
    settle_block(layer, marks, start);
}

static bool any_open(const Layer *layer, const uint64_t *marks, uint64_t start, uint64_t count) {
    uint64_t any = 0;
    for (uint64_t word = 0; word < count / 64; word++)
        any |= (layer->open ? layer->open[(start - layer->start) / 64 + word] : UINT64_MAX) & ~marks[word];
    return any != 0;
}

/* The part that needs every earlier segment. Only one thread is here at a time, and it owns the layer's
 * outputs. */
static bool finish_segment(Layer *layer, uint64_t *marks, uint64_t start, uint64_t count,
                           uint64_t marked_below) {
    Snapshot known = snapshot_of(layer);
    bool possible = !any_open(layer, marks, start, count) ||
                    mark_winners(layer, &known, marks, start, count, marked_below, start);
    for (uint64_t block = start; possible && block < start + count; block += BLOCK, marks += BLOCK_WORDS) {
        if (!any_open(layer, marks, block, BLOCK))
            continue;
        known = snapshot_of(layer);
        possible = mark_winners(layer, &known, marks, block, BLOCK, start, block);
        if (layer->context->portable)
            settle_block(layer, marks, block);
        else
            settle_block_tuned(layer, marks, block);
    }
    if (possible)
        layer->settled = start + count;
    return possible;
}

/* False once there is no segment left. */
static bool do_segment(Team *team) {
    Layer *const layer = team->layer;
    pthread_mutex_lock(&team->lock);
    const uint64_t start = team->stopped ? layer->end : team->next_segment;
    team->next_segment += SEGMENT;
    const Snapshot known = team->published;
    pthread_mutex_unlock(&team->lock);
    if (start >= layer->end)
        return false;

    _Alignas(32) uint64_t marks[SEGMENT / 64];
    const uint64_t count = min_word(SEGMENT, layer->end - start);
    memset(marks, 0, count / 8);
    const uint64_t safe = known.settled > SEGMENT ? known.settled - SEGMENT : 0;
    bool possible =
        !any_open(layer, marks, start, count) || mark_winners(layer, &known, marks, start, count, 0, safe);

    pthread_mutex_lock(&team->lock);
    while (team->published.settled < start && !team->too_dense)
        pthread_cond_wait(&team->advanced, &team->lock);
    possible = possible && !team->too_dense;
    pthread_mutex_unlock(&team->lock);
    possible = possible && finish_segment(layer, marks, start, count, safe);

    pthread_mutex_lock(&team->lock);
    if (possible)
        team->published = snapshot_of(layer);
    else
        team->too_dense = team->stopped = true;
    pthread_cond_broadcast(&team->advanced);
    pthread_mutex_unlock(&team->lock);
    return true;
}

static void *help(void *team) {
    while (do_segment(team))
        continue;
    return NULL;
}

/* Helpers block every signal, so that the caller's handlers run on the caller's threads. */
static size_t start_helpers(Team *team, pthread_t *helpers) {
    const Layer *const layer = team->layer;
    Shifts all;
    if (layer->end - layer->start < 4 * (uint64_t)SEGMENT ||
        (layer->moves_are_listed && shifts_between(&layer->moves, 0, layer->end, &all) < MOVES_WORTH_THREADS))
        return 0;
    sigset_t every;
    sigset_t before;
    sigfillset(&every);
    pthread_sigmask(SIG_BLOCK, &every, &before);
    const size_t wanted = min_word(context_threads(layer->context), MOST_THREADS) - 1;
    size_t count = 0;
    while (count < wanted && pthread_create(&helpers[count], NULL, help, team) == 0)
        count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return count;
}

Status layer_sieve(Layer *layer) {
    layer->settled = layer->start;
    layer->joined = 0;
    Team team = {layer,        PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
                 layer->start, snapshot_of(layer),        false,
                 false};
    pthread_t helpers[MOST_THREADS];
    const size_t helper_count = start_helpers(&team, helpers);
    Status status = OK;
    while (do_segment(&team)) {
        pthread_mutex_lock(&team.lock);
        const uint64_t done = layer->values ? layer->progress_before : team.published.settled;
        pthread_mutex_unlock(&team.lock);
        status = budget_spend(layer->context, layer->end - layer->start, done, layer->progress_total);
        pthread_mutex_lock(&team.lock);
        team.stopped = team.stopped || status != OK;
        pthread_mutex_unlock(&team.lock);
    }
    for (size_t i = 0; i < helper_count; i++)
        pthread_join(helpers[i], NULL);
    pthread_cond_destroy(&team.advanced);
    pthread_mutex_destroy(&team.lock);
    return team.too_dense
               ? UNDECIDED(layer->context, "there are too many of both moves and losing piles to sieve")
               : status;
}
