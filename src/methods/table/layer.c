/* Threads take segments in turn. Most of a segment's work is with piles settled long before, and needs no
 * waiting; the rest is done in order. */
#include "methods/table/layer.h"

#include "base/budget.h"
#include "base/integer.h"
#include "base/threads.h"

enum { MOST_THREADS = 64 };

typedef struct {
    Layer *layer;
    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t advanced;
    uint64_t next_segment;
    Members published;
    bool stopped, too_dense;
} Team;

void layer_forget_members(Layer *layer) {
    Members *const members = &layer->members;
    members->count = members->sorted.count = members->sorted.index_count = 0;
    members->are_listed = true;
    memset(members->list.counts, 0, sizeof members->list.counts);
    memset(members->crowded_sums, 0, sizeof members->crowded_sums);
    classes_reset(&members->classes, &layer->member_store);
}

KERNEL_BODY void list_member(Layer *layer, uint64_t pile) {
    Members *const members = &layer->members;
    size_t *const count = &members->list.counts[pile % 8];
    if (members->count++ < layer->most_sorted)
        add_indexed(&members->sorted, (uint32_t)pile);
    members->are_listed = members->are_listed && *count < layer->most_members;
    if (members->are_listed)
        members->list.files[pile % 8][(*count)++] = pile;
    if (layer->move_count > MANY_SHIFTS && classes_add(&members->classes, &layer->member_store, pile))
        add_crowded_sums(members->crowded_sums, &layer->move_classes, pile);
}

void layer_list_member(Layer *layer, uint64_t pile) {
    list_member(layer, pile);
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
            list_member(layer, start + 64 * word + place);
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

static bool any_open(const Layer *layer, const Marks *marks) {
    uint64_t any = 0;
    for (uint64_t word = 0; word < marks->count / 64; word++)
        any |= unmarked(layer, marks, word);
    return any != 0;
}

/* The part that needs every earlier segment. Only one thread is here at a time, and it owns the layer's
 * outputs. */
static bool finish_segment(Layer *layer, const Marks *marks, uint64_t marked_below) {
    bool possible =
        !any_open(layer, marks) || mark_winners(layer, &layer->members, marks, marked_below, marks->start);
    for (uint64_t done = 0; possible && done < marks->count; done += BLOCK) {
        const Marks block = {marks->bits + done / 64, marks->start + done, BLOCK, marks->portable};
        if (!any_open(layer, &block))
            continue;
        possible = mark_winners(layer, &layer->members, &block, marks->start, block.start);
        if (layer->context->portable)
            settle_block(layer, block.bits, block.start);
        else
            settle_block_tuned(layer, block.bits, block.start);
    }
    if (possible)
        layer->members.settled = marks->start + marks->count;
    return possible;
}

/* Gives the pile at which its segment ends; 0 once there is none left. */
static uint64_t do_segment(Team *team) {
    Layer *const layer = team->layer;
    pthread_mutex_lock(&team->lock);
    const uint64_t start = team->stopped ? layer->end : team->next_segment;
    team->next_segment += SEGMENT;
    const Members known = team->published;
    pthread_mutex_unlock(&team->lock);
    if (start >= layer->end)
        return 0;

    _Alignas(32) uint64_t bits[SEGMENT / 64];
    const Marks marks = {bits, start, min_word(SEGMENT, layer->end - start), layer->context->portable};
    memset(bits, 0, marks.count / 8);
    const uint64_t safe = known.settled > SEGMENT ? known.settled - SEGMENT : 0;
    bool possible = !any_open(layer, &marks) || mark_winners(layer, &known, &marks, 0, safe);

    pthread_mutex_lock(&team->lock);
    while (team->published.settled < start && !team->too_dense)
        pthread_cond_wait(&team->advanced, &team->lock);
    possible = possible && !team->too_dense;
    pthread_mutex_unlock(&team->lock);
    possible = possible && finish_segment(layer, &marks, safe);

    pthread_mutex_lock(&team->lock);
    if (possible)
        team->published = layer->members;
    else
        team->too_dense = team->stopped = true;
    pthread_cond_broadcast(&team->advanced);
    pthread_mutex_unlock(&team->lock);
    return start + marks.count;
}

static void *help(void *team) {
    while (do_segment(team))
        continue;
    return NULL;
}

static size_t start_helpers(Team *team, pthread_t *helpers) {
    const Layer *const layer = team->layer;
    if (layer->end - layer->start < 4 * (uint64_t)SEGMENT || layer->move_count < MANY_SHIFTS)
        return 0;
    const size_t wanted = min_word(context_threads(layer->context), MOST_THREADS) - 1;
    return start_threads(helpers, wanted, help, team);
}

Status layer_sieve(Layer *layer) {
    layer->members.settled = layer->start;
    layer->joined = 0;
    Team team = {layer, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, layer->start,
                 .published = layer->members};
    pthread_t helpers[MOST_THREADS];
    const size_t helper_count = start_helpers(&team, helpers);
    Status status = OK;
    for (uint64_t reached; (reached = do_segment(&team));) {
        const uint64_t done = layer->values ? layer->progress_before : reached;
        status = budget_spend(layer->context, layer->end - layer->start, done, layer->progress_total);
        pthread_mutex_lock(&team.lock);
        team.stopped = team.stopped || status != OK;
        pthread_mutex_unlock(&team.lock);
    }
    join_threads(helpers, helper_count);
    pthread_cond_destroy(&team.advanced);
    pthread_mutex_destroy(&team.lock);
    return team.too_dense
               ? UNDECIDED(layer->context, "there are too many of both moves and losing piles to sieve")
               : status;
}
