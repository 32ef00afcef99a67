/* The moves that leave some value. A theorem or a table lists them at once, and an automaton or isl finds
 * each next one; otherwise the legal moves are tried in order. */
#include "methods/linear/moves.h"
#include "methods/tuples/tuples.h"

/* Where play may grow without end, a search for the first winning move passes over a move that it can't
 * decide in so many steps; after that it is less patient. */
enum { STEPS_PER_FIRST_MOVE = 1 << 27, STEPS_PER_LATER_MOVE = 1 << 18 };

/* A question about the moves from one position. */
typedef struct {
    TupleSolver *solver;
    Measure measure;
    const Integers *piles;
    mpz_srcptr target;
    KeyCursor *cursor;
} MoveQuestion;

typedef struct {
    const MoveQuestion *question;
    const TupleTable *table;
    bool is_whole; /* every move so far leads to a settled cell */
    Status status;
} TableScan;

static Status add_line_move(const MoveQuestion *question, const MoveLine *line, int64_t *left) {
    Context *const context = question->solver->context;
    const bool splits = question->solver->rule->written->arrows->splits;
    MoveKeys *const list = &question->cursor->list;
    WordView views[MOST_TABLE_PILES];
    mpz_srcptr piles[MOST_TABLE_PILES];
    size_t count = 0;
    for (size_t i = 0; i < line->width && line->times; i++) {
        if (splits && line->is_split && !left[i])
            continue;
        size_t place = count++;
        for (; splits && place && mpz_cmp_si(piles[place - 1], left[i]) > 0; place--)
            piles[place] = piles[place - 1];
        piles[place] = view_word(&views[i], (uint64_t)left[i]);
    }
    TRY(splits ? key_of_parts(context, question->piles->items[0],
                              &(Successor){piles, count, WORD((uint64_t)line->times)}, &list->scratch)
               : key_of_piles(context, question->piles, piles, &list->scratch));
    return keys_add(context, list);
}

/* The position's own value isn't the target, so a move that changes nothing is never listed. */
static bool scan_line_for_target(void *data, const MoveLine *line) {
    TableScan *const scan = data;
    const Box *const box = &scan->table->box;
    const uint64_t target = clamp_to_word(scan->question->target, SETTLED);
    int64_t left[MOST_TABLE_PILES] = {0};
    for (uint64_t index = 0; index < line->count; index++) {
        uint32_t sum = 0;
        for (size_t i = 0; i < line->width; i++)
            left[i] = line_pile(line, index, i);
        for (size_t i = 0; i < line->width && line->times; i += box->count) {
            const uint32_t entry =
                box_holds(box, left + i) ? table_entry(scan->table, box_cell(box, left + i)) : CELL_UNKNOWN;
            scan->is_whole = scan->is_whole && entry & SETTLED;
            sum ^= line->times % 2 ? entry & ~SETTLED : 0;
        }
        if (scan->is_whole && sum == target)
            scan->status = add_line_move(scan->question, line, left);
        if (!scan->is_whole || scan->status != OK)
            return false;
    }
    budget_count(scan->question->solver->context, line->count);
    return true;
}

/* It lists nothing unless a table has the position and all that its moves leave. */
static Status list_from_table(const MoveQuestion *question) {
    int64_t words[MOST_TABLE_PILES];
    TupleTables *tables;
    MoveLines *lines;
    bool has_ended;
    TRY(tuples_tables(question->solver, question->measure, question->piles, words, &tables));
    TableScan scan = {question, tables ? tables_with(tables, question->measure, words) : NULL, true, OK};
    if (!scan.table)
        return OK;
    TRY(tables_lines(tables, scan.table, &lines));
    TRY(move_lines_have_ended(lines, words, &has_ended));
    keys_empty(&question->cursor->list);
    const Attempt attempt = attempt_begin(question->solver->context, NO_STEP_LIMIT);
    const Status status = has_ended ? OK : each_line(lines, words, scan_line_for_target, &scan);
    bool is_listed;
    TRY(attempt_end(question->solver->context, attempt, status == OK ? scan.status : status, &is_listed));
    question->cursor->listing = is_listed && scan.is_whole ? LISTS_WINNING_MOVES : LISTS_NOTHING_YET;
    return OK;
}

static Status xor_parts(const MoveQuestion *question, const MoveKey *key, mpz_ptr sum) {
    TupleSolver *const solver = question->solver;
    INTEGER(value);
    for (size_t i = 0; i < key_size_count(key); i++) {
        solver->after.count = 0;
        TRY(integers_push(solver->context, &solver->after, key_size(key, i)));
        TRY(tuples_score(solver, MEASURE_NIM_VALUE, &solver->after, value, &(Basis){BASIS_TABLE}));
        if (mpz_odd_p(key_times(key, i)))
            mpz_xor(sum, sum, value);
    }
    return OK;
}

static Status leaves_target(const MoveQuestion *question, bool *does) {
    TupleSolver *const solver = question->solver;
    const MoveKey *const key = &question->cursor->key;
    INTEGER(value);
    if (key_splits(key) && question->measure == MEASURE_OUTCOME) {
        Search *search;
        SearchedPosition position = {.history = OPENING};
        TRY(tuples_search(solver, MEASURE_OUTCOME, question->piles, &search, &position));
        return search_key_wins(search, &position, 0, key, does);
    }
    if (key_splits(key)) {
        TRY(xor_parts(question, key, value));
    } else {
        TRY(key_leaves_piles(solver->context, key, question->piles, &solver->after));
        TRY(tuples_score(solver, question->measure, &solver->after, value, &(Basis){BASIS_TABLE}));
    }
    *does = compare(value, question->target) == 0;
    return OK;
}

static Status try_legal_moves(const MoveQuestion *question, bool may_pass_over, bool *found) {
    Context *const context = question->solver->context;
    KeyCursor *const cursor = question->cursor;
    MoveForms *forms;
    TRY(rule_forms(context, question->solver->rule, question->piles->count, &forms));
    for (bool is_winning = false; !is_winning;) {
        TRY(next_legal_key(forms, question->piles, cursor, found));
        if (!*found)
            break;
        bool is_decided;
        const Attempt attempt = attempt_begin(context, !may_pass_over            ? NO_STEP_LIMIT
                                                       : cursor->has_passed_over ? STEPS_PER_LATER_MOVE
                                                                                 : STEPS_PER_FIRST_MOVE);
        const Status status = leaves_target(question, &is_winning);
        TRY(attempt_end(context, attempt, status, &is_decided));
        TRY(may_pass_over ? OK : status);
        cursor->has_passed_over = cursor->has_passed_over || !is_decided;
        is_winning = is_decided && is_winning && !integers_equal(&cursor->key, &cursor->given_early);
    }
    return OK;
}

static Status list_from_theorem(const MoveQuestion *question, const TupleTheorem *theorem) {
    KeyCursor *const cursor = question->cursor;
    const TuplePosition position = tuples_position(question->solver, question->piles);
    const bool is_first = !cursor->key.count;
    if (theorem->gives_any_move && !is_first) { /* so the others are looked for from the start */
        cursor->listing = LISTS_NOTHING_YET;
        TRY(integers_copy(position.context, &cursor->given_early, &cursor->key));
        cursor->key.count = 0;
        return OK;
    }
    keys_empty(&cursor->list);
    cursor->listing = is_first ? LISTS_FIRST_WINNING_MOVE : LISTS_WINNING_MOVES;
    return theorem->list_moves(&position, question->target, is_first, &cursor->list);
}

Status tuples_next_move(TupleSolver *solver, Measure measure, const Integers *piles, mpz_srcptr target,
                        KeyCursor *cursor, bool *found) {
    const MoveQuestion question = {solver, tuples_measure(solver, measure), piles, target, cursor};
    const TupleTheorem *theorem;
    TRY(tuples_theorem_for(solver, measure, piles->count, &theorem));
    if (!theorem && solver->separate)
        return separate_next_move(solver->separate, piles, target, &cursor->key, found);
    ProvedAutomaton *const automaton =
        theorem ? NULL : tuples_known_automaton(solver, question.measure, piles);
    if (automaton && cursor->listing == LISTS_NOTHING_YET)
        return proved_next_move(solver->context, automaton, piles,
                                (uint32_t)clamp_to_word(target, UINT32_MAX), &cursor->key, found);
    if (cursor->has_passed_over)
        return UNDECIDED(solver->context,
                         "there may be more winning moves, since play after some may go on for ever");
    if (cursor->listing == LISTS_NOTHING_YET || cursor->listing == LISTS_FIRST_WINNING_MOVE)
        TRY(theorem ? list_from_theorem(&question, theorem) : list_from_table(&question));
    if (cursor->listing == LISTS_FIRST_WINNING_MOVE || cursor->listing == LISTS_WINNING_MOVES)
        return keys_next(solver->context, &cursor->list, &cursor->key, found);
    bool is_linear = false;
    const Expr *const claim = tuples_known_claim(solver, question.measure, piles->count);
    if (claim && cursor->listing == LISTS_NOTHING_YET) {
        const Attempt attempt = attempt_begin(solver->context, NO_STEP_LIMIT);
        const LinearValues values = {solver->context, rule_definition(solver->rule), claim};
        TRY(attempt_end(solver->context, attempt,
                        next_linear_move(&values, piles, target, &cursor->key, found), &is_linear));
    }
    if (is_linear)
        return OK;
    INTEGER(outcome);
    Basis basis = BASIS_TABLE;
    if (solver->rule->may_add && question.measure == MEASURE_OUTCOME && !cursor->key.count)
        TRY(tuples_score(solver, MEASURE_OUTCOME, piles, outcome, &basis));
    return try_legal_moves(&question, basis == BASIS_SEARCH, found);
}
