#include "support/arrow_truth.h"

enum {
    MOST_FACTS = 4000,
    SLOTS = 4 * MOST_FACTS,
    MOST_TARGETS = 200000,
    MOST_MOVES = 20000,
    LARGEST_PILE = 300
};

void truth_free(Truth *truth) {
    free(truth->facts);
    free(truth->slots);
    free(truth->targets);
    free(truth->moves);
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static int compare_moves(const void *a, const void *b) {
    const SpotMove *const one = a;
    const SpotMove *const other = b;
    for (size_t i = 0; i < COUNT_OF(one->key); i++)
        if (one->key[i] != other->key[i])
            return one->key[i] - other->key[i];
    return 0;
}

/* One game of a position. */
typedef struct {
    Truth *truth;
    const Spot *spot;
    const ArrowModel *model;
    int first;
} SpotGame;

static int code_of_change(int before, int after) {
    return 2 * abs(before - after) - (after < before);
}

static void write_key(const SpotGame *game, const int *left, int count, int *key) {
    const int *const before = game->spot->piles + game->first;
    if (game->model->splits) {
        int total = 0;
        for (int i = 0; i < count; i++)
            total += key[4 + i] = left[i];
        memcpy(key, (const int[]){1, game->first, code_of_change(*before, total), count}, 4 * sizeof *key);
        return;
    }
    for (int i = 0; i < count; i++)
        if (left[i] != before[i]) {
            key[++*key] = game->first + i;
            key[*key + MOST_MODEL_PILES] = code_of_change(before[i], left[i]);
        }
}

static void add_move(void *data, const int *left, int count) {
    const SpotGame *const game = data;
    const Spot *const spot = game->spot;
    const int end = game->first + game->model->pile_count;
    const int more = count - game->model->pile_count;
    REQUIRE(game->truth->move_count < MOST_MOVES, "the model has too many moves");
    SpotMove *const move = &game->truth->moves[game->truth->move_count++];
    *move =
        (SpotMove){.after = {spot->count + more, spot->boundary + (game->first < spot->boundary ? more : 0)}};
    move->is_too_large = move->after.count > MOST_MODEL_PILES;
    if (move->is_too_large)
        return;
    int *const piles = move->after.piles;
    memcpy(piles, spot->piles, (size_t)game->first * sizeof *piles);
    memcpy(piles + game->first, left, (size_t)count * sizeof *piles);
    memcpy(piles + game->first + count, spot->piles + end, (size_t)(spot->count - end) * sizeof *piles);
    if (game->model->splits)
        qsort(piles + game->first, (size_t)count, sizeof *piles, compare_ints);
    write_key(game, piles + game->first, count, move->key);
}

static void list_in_any_order(Truth *truth, const Spot *spot) {
    truth->moves = truth->moves ? truth->moves : malloc(MOST_MOVES * sizeof *truth->moves);
    truth->move_count = 0;
    for (SpotGame game = {truth, .spot = spot}; game.first < spot->count;
         game.first += game.model->pile_count) {
        game.model = truth->models[game.first >= spot->boundary];
        each_model_move(game.model, spot->piles + game.first, add_move, &game);
    }
}

void truth_list_moves(Truth *truth, const Spot *spot) {
    list_in_any_order(truth, spot);
    qsort(truth->moves, (size_t)truth->move_count, sizeof *truth->moves, compare_moves);
    int kept = 0;
    for (int i = 0; i < truth->move_count; i++)
        if (!kept || compare_moves(&truth->moves[kept - 1], &truth->moves[i]))
            truth->moves[kept++] = truth->moves[i];
    truth->move_count = kept;
}

Spot sorted_spot(const Truth *truth, Spot spot) {
    if (truth->models[0]->pile_count == 1)
        qsort(spot.piles, (size_t)spot.boundary, sizeof *spot.piles, compare_ints);
    if (spot.count > spot.boundary && truth->models[1]->pile_count == 1)
        qsort(spot.piles + spot.boundary, (size_t)(spot.count - spot.boundary), sizeof *spot.piles,
              compare_ints);
    return spot;
}

/* The first fact stands for all positions for which there is no room. */
const Fact *truth_about(Truth *truth, const Spot *spot) {
    if (!truth->facts) {
        truth->facts = malloc(MOST_FACTS * sizeof *truth->facts);
        truth->slots = calloc(SLOTS, sizeof *truth->slots);
        truth->facts[truth->count++] = (Fact){.move_count = NOT_KNOWN, NOT_KNOWN, NOT_KNOWN};
    }
    const Spot sorted = sorted_spot(truth, *spot);
    uint32_t slot = (uint32_t)sorted.boundary;
    for (int i = 0; i < sorted.count; i++) {
        slot = slot * 2654435761U + (uint32_t)sorted.piles[i] * 40503U + 1;
        if (sorted.piles[i] > LARGEST_PILE)
            return truth->facts;
    }
    for (slot %= SLOTS; truth->slots[slot]; slot = (slot + 1) % SLOTS)
        if (memcmp(&truth->facts[truth->slots[slot]].spot, &sorted, sizeof sorted) == 0)
            return &truth->facts[truth->slots[slot]];
    if (truth->count < MOST_FACTS) {
        truth->facts[truth->count] = (Fact){sorted, 0, NOT_KNOWN, NOT_KNOWN, .nim_value = NOT_KNOWN};
        truth->slots[slot] = truth->count++;
    }
    return &truth->facts[truth->slots[slot]];
}

static void link_facts(Truth *truth) {
    truth->targets = malloc((MOST_TARGETS + MOST_MOVES) * sizeof *truth->targets);
    truth->is_whole = true;
    for (Fact *fact = truth->facts + 1; fact < truth->facts + truth->count; fact++) {
        if (truth->target_count > MOST_TARGETS) {
            truth->is_whole = false;
            return;
        }
        list_in_any_order(truth, &fact->spot);
        fact->first_move = truth->target_count;
        fact->move_count = truth->move_count;
        for (const SpotMove *move = truth->moves; move < truth->moves + truth->move_count; move++) {
            const int target =
                move->is_too_large ? 0 : (int)(truth_about(truth, &move->after) - truth->facts);
            truth->targets[truth->target_count++] = target;
            truth->is_whole = truth->is_whole && target;
        }
    }
}

/* Whether the position lasts just so many moves, given all that last fewer. */
static bool find_length(const Truth *truth, Fact *fact, int length) {
    bool reaches_loss = false;
    bool is_forced = fact->move_count != NOT_KNOWN;
    for (int i = 0; i < fact->move_count; i++) {
        const Fact *const next = &truth->facts[truth->targets[fact->first_move + i]];
        const bool is_known = next->length != NOT_KNOWN && next->length < length;
        reaches_loss = reaches_loss || (is_known && !next->wins);
        is_forced = is_forced && is_known;
    }
    fact->wins = reaches_loss || (truth->misere && !fact->move_count);
    fact->length = reaches_loss || is_forced ? length : NOT_KNOWN;
    return reaches_loss || is_forced;
}

static bool find_nim_value(const Truth *truth, Fact *fact) {
    for (int mex = 0; fact->move_count != NOT_KNOWN; mex++) {
        bool is_reached = false;
        for (int i = 0; i < fact->move_count && !(mex && is_reached); i++) {
            const int value = truth->facts[truth->targets[fact->first_move + i]].nim_value;
            if (value == NOT_KNOWN)
                return false;
            is_reached = is_reached || value == mex;
        }
        if (!is_reached) {
            fact->nim_value = mex;
            return true;
        }
    }
    return false;
}

void truth_settle(Truth *truth) {
    link_facts(truth);
    bool has_found = true;
    for (int length = 0; has_found; length++) {
        has_found = false;
        for (Fact *fact = truth->facts; fact < truth->facts + truth->count; fact++) {
            has_found |= fact->length == NOT_KNOWN && find_length(truth, fact, length);
            has_found |= !truth->misere && fact->nim_value == NOT_KNOWN && find_nim_value(truth, fact);
        }
    }
}
