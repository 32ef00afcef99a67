#include "support/blocks.h"

#include "analysis/blocks/block_lister.h"
#include "methods/table/table.h"

static PileTable *open_scan(const Subject *subject, Question question, PileStrategy *strategy) {
    open_plain_table(subject, question, strategy);
    ((PileTable *)strategy->state)->by_sieve = false;
    return strategy->state;
}

bool assert_blocks_match(Input *input, const Subject *subject, Question question, uint32_t count,
                         uint64_t steps) {
    Context *const context = subject->context;
    PileStrategy plain;
    PileStrategy fast;
    INTEGER(value);
    open_scan(subject, question, &plain)->blocks_from = UINT64_MAX;
    const PileTable *const table = open_scan(subject, question, &fast);
    budget_limit_steps(context, steps);
    const Status status = strategy_value(&plain, WORD(count - 1), value);
    budget_limit_steps(context, NO_STEP_LIMIT);
    const uint64_t end = plain.sequence.count;
    /* It is first cut short, and must then go on from wherever it stopped. */
    budget_limit_steps(context, draw_size(input, 1 << 17));
    (void)strategy_value(&fast, WORD(draw(input, 0, (uint32_t)end - 1)), value);
    budget_limit_steps(context, NO_STEP_LIMIT);
    const Status own = strategy_value(&fast, WORD(end - (status != TAKEAWAY_BAD_INPUT)), value);
    REQUIRE(status == TAKEAWAY_BAD_INPUT ? own == status && fast.sequence.count == end
                                         : fast.sequence.count >= end,
            "%s: the blocks got to pile %lu, and the plain table to %lu", subject->text, fast.sequence.count,
            end);
    for (uint64_t pile = 0; pile < end; pile++)
        REQUIRE(sequence_at(&fast.sequence, pile) == sequence_at(&plain.sequence, pile),
                "%s, question %zu: pile %lu has the value %u", subject->text, question_index(question), pile,
                sequence_at(&plain.sequence, pile));
    const bool is_by_blocks = end > FIRST_BLOCK_PILE && table->blocks_from == FIRST_BLOCK_PILE;
    strategy_free(&plain);
    strategy_free(&fast);
    return is_by_blocks;
}

typedef struct {
    Context *context;
    Runs *by_place;
} ListedMoves;

static Status note_moves(void *data, const MoveRows *moves, bool *goes_on) {
    const ListedMoves *const listed = data;
    *goes_on = true;
    EACH_ROW (moves->count)
        TRY(runs_add(listed->context, &listed->by_place[moves->places[row]], (uint64_t)moves->takes[row],
                     (uint64_t)moves->takes[row]));
    return OK;
}

/* False if the plain lister runs out of steps. */
static bool assert_pile_listed(const Subject *subject, Lister *plain, uint64_t pile, Runs *listed) {
    size_t clause;
    Runs moves;
    const Status status = lister_moves(plain, pile, &clause, &moves);
    if (status == TAKEAWAY_UNDECIDED)
        return false;
    runs_tidy(listed);
    REQUIRE(status == OK && moves.count == listed->count, "%s: the moves from %lu", subject->text, pile);
    for (size_t i = 0; i < moves.count; i++)
        REQUIRE(moves.items[i].first == listed->items[i].first &&
                    min_word(moves.items[i].last, pile) == listed->items[i].last,
                "%s: taking %lu from %lu", subject->text, moves.items[i].first, pile);
    return true;
}

bool assert_block_listed(const Subject *subject, uint32_t first, uint32_t size, uint64_t steps) {
    Context *const context = subject->context;
    Lister plain = {context, .rule = subject->rule};
    BlockLister lister = {0};
    ListedMoves listed = {context, NULL};
    bool is_listed;
    REQUIRE_OK(context, ALLOCATE(context, listed.by_place, size));
    block_lister_init(&lister, &plain, note_moves, &listed);
    budget_limit_steps(context, steps);
    const Status status = list_block(&lister, first, first + size, &is_listed);
    REQUIRE(status == OK || status == TAKEAWAY_UNDECIDED, "%s: %s", subject->text, context->message);
    budget_limit_steps(context, steps);
    for (uint32_t place = 0; place < size; place++) {
        is_listed = is_listed && assert_pile_listed(subject, &plain, first + place, &listed.by_place[place]);
        release(context, listed.by_place[place].items);
    }
    budget_limit_steps(context, NO_STEP_LIMIT);
    release(context, listed.by_place);
    block_lister_clear(&lister);
    lister_free(&plain);
    return is_listed;
}
