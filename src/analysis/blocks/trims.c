#include "analysis/blocks/trims.h"

void trims_free(Context *context, Trims *trims) {
    for (size_t i = 0; i < MOST_TRIMS; i++) {
        release(context, trims->variable[i].firsts);
        release(context, trims->variable[i].lasts);
    }
}

static Status find_ranges(PileBlock *block, const Formula *range, Trim *trim) {
    TRY(ALLOCATE(block->context, trim->firsts, (size_t)block->size));
    TRY(ALLOCATE(block->context, trim->lasts, (size_t)block->size));
    int32_t least = INT32_MAX;
    int32_t most = 0;
    for (size_t from = 0; from < block->chosen_count; from += COLUMN_SIZE) {
        const Columns columns = columns_of_places(block, block->chosen + from, block->chosen_count - from);
        int64_t firsts[COLUMN_SIZE];
        int64_t lasts[COLUMN_SIZE];
        TRY(evaluate_ends(block, range, &columns, firsts, lasts));
        EACH_ROW (columns.count) {
            const int32_t first = (int32_t)clamp(firsts[row], 0, INT32_MAX);
            const int32_t last = (int32_t)clamp(lasts[row], 0, INT32_MAX);
            trim->firsts[columns.places[row]] = first;
            trim->lasts[columns.places[row]] = last;
            least = first < least ? first : least;
            most = last > most ? last : most;
        }
    }
    trim->least = least;
    trim->most = most;
    return OK;
}

Status find_trims(PileBlock *block, const MoveSet *set, Runs excluded, Trims *trims) {
    trims->excluded = excluded;
    trims->upto = is_endless(set->upto) ? INT32_MAX : (int32_t)clamp_to_word(set->upto, INT32_MAX);
    trims->variable_count = 0;
    for (size_t i = 0; i < set->variable_count; i++) {
        const Formula *const amounts = set->variable_items[i].amounts;
        const FormulaKind kind = amounts->kind;
        const bool is_range = kind == FORMULA_EQUAL || kind == FORMULA_BETWEEN;
        if (set->variable_items[i].role == ROLE_INCLUDE)
            continue;
        if (trims->variable_count == MOST_TRIMS || amounts->subject != OF_TAKE ||
            (!is_range && kind != FORMULA_DIVISOR && kind != FORMULA_DIGIT))
            return decline(block);
        Trim *const trim = &trims->variable[trims->variable_count++];
        *trim = (Trim){kind, block->first, trim->firsts, trim->lasts, 1, INT32_MAX};
        if (is_range)
            TRY(find_ranges(block, amounts, trim));
    }
    return OK;
}

static inline bool escapes_constants(const void *data, int32_t place, int32_t take) {
    const Trims *const trims = data;
    (void)place;
    return take <= trims->upto && runs_next(&trims->excluded, (uint64_t)take) != (uint64_t)take;
}

static inline bool escapes_variable(const void *data, int32_t place, int32_t take) {
    const Trim *const trim = data;
    const int32_t pile = trim->first_pile + place;
    return trim->kind == FORMULA_DIVISOR ? pile % take != 0
           : trim->kind == FORMULA_DIGIT ? take > 9 || !(digits_of_word((uint64_t)pile) >> take & 1)
                                         : (take < trim->firsts[place]) | (take > trim->lasts[place]);
}

typedef struct {
    int32_t least, most;
} Extremes;

KERNEL_BODY Extremes extreme_takes(const MoveRows *moves) {
    int32_t least = INT32_MAX;
    int32_t most = 0;
    EACH_ROW (moves->count) {
        least = moves->takes[row] < least ? moves->takes[row] : least;
        most = moves->takes[row] > most ? moves->takes[row] : most;
    }
    return (Extremes){least, most};
}

TUNED static Extremes extreme_takes_tuned(const MoveRows *moves) {
    return extreme_takes(moves);
}

/* Most batches lie clear of most trims. */
void apply_trims(const PileBlock *block, const Trims *trims, MoveRows *moves) {
    if (!trims->variable_count && !trims->excluded.count && trims->upto == INT32_MAX)
        return;
    const Extremes takes = block->context->portable ? extreme_takes(moves) : extreme_takes_tuned(moves);
    if (takes.most > trims->upto ||
        runs_next(&trims->excluded, (uint64_t)takes.least) <= (uint64_t)takes.most)
        filter_rows(moves, escapes_constants, trims);
    for (const Trim *trim = trims->variable; trim < trims->variable + trims->variable_count; trim++)
        if (takes.most >= trim->least && takes.least <= trim->most)
            filter_rows(moves, escapes_variable, trim);
}
