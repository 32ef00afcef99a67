/* Which piles of a stretch have a move to a layer's members. */
#include "base/integer.h"
#include "methods/table/layer.h"

/* Members are dense if they are one pile in this many. Then a pile that has many moves to their classes
 * mostly wins by one of the first. */
enum { DENSE_SPACING = 64 };

/* A shift of this many piles costs about as much as trying one move from one pile. */
enum { PILES_PER_TRY = 1024 };

/* Noting one pair costs about as much as a shift of the first number of piles, and as clearing and reading
 * the bytes of the second. Starting on a move costs the third number of pairs. */
enum { PILES_PER_PAIR = 240, PILES_PER_CLEARING = 4, PAIRS_PER_START = 24 };

enum { FIRST_BATCH = 8 };

typedef struct {
    const Layer *layer;
    const Members *known;
    const Marks *marks;
    uint64_t first, end;           /* of the members */
    uint64_t least_move, move_end; /* that can lead to them */
} Marking;

/* The unmarked piles of that word that a crowded move might take to a crowded member. */
static uint64_t in_doubt(const Marking *marking, uint64_t word) {
    return unmarked(marking->layer, marking->marks, word) &
           bits_at(marking->known->crowded_sums, (marking->marks->start + 64 * word) % CLASSES);
}

static bool few_are_in_doubt(const Marking *marking) {
    const uint64_t few = marking->marks->count / PILES_PER_TRY;
    uint64_t count = 0;
    for (uint64_t word = 0; count <= few && word < marking->marks->count / 64; word++) {
        const uint64_t piles = in_doubt(marking, word);
        count += piles ? count_bits(piles) : 0;
    }
    return count <= few;
}

/* Tries the moves from the least up. */
static bool has_move_to_member(const Marking *marking, uint64_t pile) {
    const Layer *const layer = marking->layer;
    const uint64_t least = pile - marking->end + 1;
    const uint64_t most = pile - marking->first;
    for (uint64_t word = least / 64; word <= most / 64; word++)
        for (uint64_t bits = layer->move_bits[word]; bits; bits &= bits - 1) {
            const uint64_t move = 64 * word + lowest_bit(bits);
            if (least <= move && move <= most && bit_get(layer->member_bits, pile - move))
                return true;
        }
    return false;
}

/* Shifts by the first moves, in growing batches. False if `most_shifts` leave many piles in doubt. */
static bool clear_doubts(const Marking *marking, size_t most_shifts) {
    const Layer *const layer = marking->layer;
    const Marks *const marks = marking->marks;
    Shifts left;
    most_shifts =
        min_word(most_shifts, shifts_between(&layer->moves, marking->least_move, marking->move_end, &left));
    for (size_t size = FIRST_BATCH, done = 0; !few_are_in_doubt(marking); size *= 2) {
        if (done >= most_shifts)
            return false;
        Shifts batch = left;
        for (size_t rest = 0; rest < 8; rest++) {
            batch.counts[rest] = min_word(size, left.counts[rest]);
            left.files[rest] += batch.counts[rest];
            left.counts[rest] -= batch.counts[rest];
            done += batch.counts[rest];
        }
        add_shifted(marks, layer->member_bits, &batch);
    }
    return true;
}

/* As add_shifted, by the numbers from `first` to before `end` that are in no crowded class. */
static void add_shifted_by_rare(const Marks *marks, const uint64_t *source, const Classes *classes,
                                uint64_t first, uint64_t end) {
    Shifts leaders;
    shifts_between(&classes->leaders, first, end, &leaders);
    for (size_t rest = 0; rest < 8; rest++) {
        uint64_t file[MOST_FILED];
        Shifts rare = {0};
        rare.files[rest] = file;
        for (size_t i = 0; i < leaders.counts[rest]; i++)
            if (!bit_get(classes->crowded, leaders.files[rest][i] % CLASSES))
                file[rare.counts[rest]++] = leaders.files[rest][i];
        add_shifted(marks, source, &rare);
    }
}

/* A winning move is rare, or leads to a rare member, or joins two crowded classes. */
static bool mark_by_classes(const Marking *marking, size_t most_shifts) {
    const Layer *const layer = marking->layer;
    const Marks *const marks = marking->marks;
    add_shifted_by_rare(marks, layer->member_bits, &layer->move_classes, marking->least_move,
                        marking->move_end);
    add_shifted_by_rare(marks, layer->move_bits, &marking->known->classes, marking->first, marking->end);
    if (!clear_doubts(marking, most_shifts))
        return false;
    for (uint64_t word = 0; word < marks->count / 64; word++)
        for (uint64_t piles = in_doubt(marking, word); piles; piles &= piles - 1)
            if (has_move_to_member(marking, marks->start + 64 * word + lowest_bit(piles)))
                marks->bits[word] |= piles & -piles;
    return true;
}

/* Whether adding each of so many moves to each member costs less than so many shifts. */
static bool are_pairs_quicker(const Marking *marking, size_t move_count, size_t shifts) {
    const IndexedPiles *const list = &marking->known->sorted;
    const uint64_t piles = marking->marks->count;
    if (list->count != marking->known->count || !list->count || move_count == SIZE_MAX)
        return false;
    const uint64_t members = indexed_below(list, marking->end) - indexed_below(list, marking->first);
    const uint64_t pairs_per_move = piles * members / (marking->end - marking->first) + PAIRS_PER_START;
    return move_count * pairs_per_move + piles / PILES_PER_CLEARING < shifts * (piles / PILES_PER_PAIR);
}

bool mark_winners(const Layer *layer, const Members *known, const Marks *marks, uint64_t first,
                  uint64_t end) {
    if (first >= end)
        return true;
    const Marking marking = {
        layer, known, marks, first, end, marks->start - end + 1, marks->start + marks->count - first};
    Shifts moves;
    Shifts members;
    const size_t move_count =
        marking.move_end <= layer->listed_below
            ? shifts_between(&layer->moves, marking.least_move, marking.move_end, &moves)
            : SIZE_MAX;
    const size_t member_count =
        known->are_listed ? shifts_between(&known->list, first, end, &members) : SIZE_MAX;
    const size_t shifts = min_word(move_count, member_count);
    if (shifts > MANY_SHIFTS && known->count * DENSE_SPACING >= end && mark_by_classes(&marking, shifts / 2))
        return true;
    if (are_pairs_quicker(&marking, move_count, shifts))
        add_pairs(marks, &known->sorted, first, end, &moves);
    else if (member_count < move_count)
        add_shifted(marks, layer->move_bits, &members);
    else if (move_count != SIZE_MAX)
        add_shifted(marks, layer->member_bits, &moves);
    return shifts != SIZE_MAX;
}
