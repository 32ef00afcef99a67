/* Games of several piles, in every notation and both conventions, against a brute force that shares no code
 * with the library: the legal moves and the winning ones in order, values, lengths, sums, tables and counts.
 */
#include "methods/tuples/tuples.h"
#include "support/arrow_truth.h"

typedef struct {
    Input *input;
    Subject subject;
    takeaway_game *second_game;
    Truth truth;
    takeaway_position *position;
    Buffer shown;
} Trial;

#define HOLDS(trial, condition, what) \
    REQUIRE(condition, "%s: %s (%s)", buffer_text(&(trial)->shown), what, (trial)->subject.context->message)

static void limit_steps(const Trial *trial) {
    budget_limit_steps(trial->subject.context,
                       trial->truth.is_whole ? NO_STEP_LIMIT : (uint64_t)8 * SEARCH_STEPS);
}

/* Whether there is an answer to check. What the brute force knows must be found, and a draw must not be. */
static bool is_answered(Trial *trial, Status status, bool is_known) {
    const bool is_whole = trial->truth.is_whole;
    limit_steps(trial);
    HOLDS(trial,
          is_whole ? status == (is_known ? OK : TAKEAWAY_UNDECIDED)
                   : status == OK || status == TAKEAWAY_UNDECIDED,
          is_known ? "no answer" : "an answer for a draw");
    return status == OK && is_known;
}

static void set_up(Trial *trial, const Spot *spot) {
    takeaway_position_clear(trial->position);
    for (int i = 0; i < spot->count; i++) {
        HOLDS(trial, takeaway_position_add(trial->position, WORD((uint64_t)spot->piles[i])) == OK, "adding");
        if (trial->second_game && (i + 1 == spot->boundary || i + 1 == spot->count))
            HOLDS(trial,
                  takeaway_position_end_part(trial->position, i < spot->boundary ? trial->subject.game
                                                                                 : trial->second_game) == OK,
                  "ending a part");
    }
}

/* An empty part may be kept as an empty pile, and parts come in any order. */
static Spot without_empty_parts(const Trial *trial, const Spot *spot) {
    const bool splits =
        trial->truth.models[0]->splits || (trial->second_game && trial->truth.models[1]->splits);
    Spot kept = {0};
    for (int i = 0; splits && i < spot->count; i++)
        if (spot->piles[i])
            kept.piles[kept.boundary = kept.count++] = spot->piles[i];
    kept.boundary = kept.count;
    return splits ? sorted_spot(&(Truth){.models = {&(ArrowModel){.pile_count = 1}}}, kept) : *spot;
}

static bool is_same_move(const Trial *trial, const takeaway_move *move, const SpotMove *wanted) {
    Spot left = {.boundary = wanted->after.boundary};
    INTEGER(pile);
    while (move && left.count < MOST_MODEL_PILES && takeaway_move_leaves(move, (size_t)left.count, pile))
        left.piles[left.count++] = (int)mpz_get_si(pile);
    const Spot both[] = {without_empty_parts(trial, &left), without_empty_parts(trial, &wanted->after)};
    return move && memcmp(both, both + 1, sizeof *both) == 0;
}

static void assert_legal_moves(Trial *trial) {
    const Truth *const truth = &trial->truth;
    const takeaway_move *move;
    HOLDS(trial, takeaway_legal_move(trial->position, &move) == OK, "listing");
    for (int i = 0; i < truth->move_count; i++) {
        HOLDS(trial, is_same_move(trial, move, &truth->moves[i]), "another legal move");
        HOLDS(trial, takeaway_next_legal_move(trial->position, &move) == OK, "listing on");
    }
    HOLDS(trial, !move, "a legal move too many");
}

static bool is_winning(Trial *trial, const SpotMove *move) {
    const Fact *const after = truth_about(&trial->truth, &move->after);
    return after->length != NOT_KNOWN && !after->wins;
}

/* Moore's theorem may give any of them first. */
static void assert_winning_moves(Trial *trial) {
    Truth *const truth = &trial->truth;
    const bool is_moore = truth->models[0]->kind == MODEL_MOORE ||
                          (trial->second_game && truth->models[1]->kind == MODEL_MOORE);
    const takeaway_move *move;
    for (int first = 0;;) {
        HOLDS(trial, takeaway_next_move(trial->position, &move) == OK, "no next move");
        while (first < truth->move_count &&
               (truth->moves[first].is_too_large || !is_winning(trial, &truth->moves[first])))
            first++;
        if (first == truth->move_count)
            break;
        int given = first;
        while (is_moore && given + 1 < truth->move_count && !is_same_move(trial, move, &truth->moves[given]))
            given++;
        SpotMove *const wanted = &truth->moves[given];
        HOLDS(trial, is_same_move(trial, move, wanted) && !wanted->is_too_large && is_winning(trial, wanted),
              "another winning move");
        wanted->is_too_large = true; /* so that it isn't given twice */
    }
    HOLDS(trial, !move, "a winning move too many");
}

static void assert_solved(Trial *trial, const Fact *fact) {
    const bool is_decided = fact->length != NOT_KNOWN;
    const char *reason;
    bool wins;
    INTEGER(number);
    if (!is_answered(trial, takeaway_solve(trial->position, &wins), is_decided))
        return;
    HOLDS(trial, wins == fact->wins, "wrong winner");
    if (!trial->truth.misere &&
        is_answered(trial, takeaway_nim_value(trial->position, number), fact->nim_value != NOT_KNOWN))
        HOLDS(trial, mpz_cmp_si(number, fact->nim_value) == 0, "wrong nim-value");
    if (!trial->truth.is_whole)
        return;
    HOLDS(trial, takeaway_length(trial->position, number) == OK && mpz_cmp_si(number, fact->length) == 0,
          "wrong length");
    assert_winning_moves(trial);
    HOLDS(trial, takeaway_explain(trial->position, &reason) != TAKEAWAY_BAD_INPUT, "no reason");
}

/* Small positions get tables, so the searches are asked directly. */
static void assert_searches(Trial *trial, const Fact *fact) {
    Context *const context = trial->subject.context;
    Integers piles = {0};
    TupleSolver *solver = NULL;
    Search *search;
    SearchedPosition position = {.history = OPENING};
    uint32_t value;
    for (int i = 0; i < fact->spot.count; i++)
        REQUIRE_OK(context, integers_push(context, &piles, WORD((uint64_t)fact->spot.piles[i])));
    REQUIRE_OK(context, tuples_new(context, trial->subject.rule,
                                   trial->truth.misere ? CONVENTION_MISERE : CONVENTION_NORMAL, &solver));
    REQUIRE_OK(context, tuples_search(solver, MEASURE_LENGTH, &piles, &search, &position));
    REQUIRE_OK(context, search_score(search, &position, &value));
    HOLDS(trial, value == (fact->length == NOT_KNOWN ? DRAWN : (uint32_t)fact->length + trial->truth.misere),
          "the search has the wrong length");
    if (!trial->truth.misere &&
        is_answered(trial, graph_nim_value(&solver->graph, &piles, &value), fact->nim_value != NOT_KNOWN))
        HOLDS(trial, (int)value == fact->nim_value, "the search has the wrong nim-value");
    tuples_free(solver);
    integers_free(context, &piles);
}

/* To a legal move's position, or to one near it. */
static void assert_play(Trial *trial, const Spot *spot) {
    const Truth *const truth = &trial->truth;
    Spot after = truth->move_count
                     ? truth->moves[draw(trial->input, 0, (uint32_t)truth->move_count - 1)].after
                     : *spot;
    bool is_legal = false;
    if (after.count && !truth->models[0]->splits && !trial->second_game)
        after.piles[draw(trial->input, 0, (uint32_t)after.count - 1)] += chance(trial->input, 2);
    for (int i = 0; i < truth->move_count; i++)
        is_legal = is_legal || memcmp(&truth->moves[i].after, &after, sizeof after) == 0;
    WordView views[MOST_MODEL_PILES];
    mpz_srcptr piles[MOST_MODEL_PILES];
    for (int i = 0; i < after.count; i++)
        piles[i] = view_word(&views[i], (uint64_t)after.piles[i]);
    HOLDS(trial,
          takeaway_play_to(trial->position, piles, (size_t)after.count) ==
              (is_legal ? OK : TAKEAWAY_BAD_INPUT),
          "playing");
    const Fact *const fact = truth_about(&trial->truth, is_legal ? &after : spot);
    bool wins;
    if (!trial->second_game &&
        is_answered(trial, takeaway_solve(trial->position, &wins), fact->length != NOT_KNOWN))
        HOLDS(trial, wins == fact->wins, "wrong winner after a move");
}

static void draw_piles(Trial *trial, const ArrowModel *model, Spot *spot) {
    static const uint32_t largest[] = {40, 13, 6, 3};
    const int count = model->pile_count + (model->pile_count == 1 && chance(trial->input, 3));
    const uint32_t most = (model->splits ? 10 : largest[count - 1]) / (trial->second_game ? 3 : 1);
    put(&trial->shown, " at");
    for (int i = 0; i < count; i++)
        put_format(&trial->shown, " %d", spot->piles[spot->count++] = (int)draw(trial->input, 0, most));
}

static void assert_position(Trial *trial) {
    Truth *const truth = &trial->truth;
    Spot spot = {0};
    draw_piles(trial, truth->models[0], &spot);
    spot.boundary = spot.count;
    if (trial->second_game)
        draw_piles(trial, truth->models[1], &spot);
    const Fact *const fact = truth_about(truth, &spot);
    truth_settle(truth);
    HOLDS(trial, takeaway_position_new(trial->subject.game, TAKEAWAY_KEEP_WHOLE, &trial->position) == OK,
          "starting");
    set_up(trial, &spot);
    truth_list_moves(truth, &spot);
    assert_legal_moves(trial);
    limit_steps(trial);
    assert_solved(trial, fact);
    assert_play(trial, &spot);
    if (truth->is_whole && spot.count == truth->models[0]->pile_count && rule_has_arrows(trial->subject.rule))
        assert_searches(trial, fact);
    takeaway_position_free(trial->position);
}

/* A box, and the position of it that is due next. */
typedef struct {
    Trial *trial;
    takeaway_listing listing;
    Spot first, last, due;
    bool is_done;
} BoxCheck;

static void step(BoxCheck *box) {
    int pile = box->due.count;
    for (; pile && box->due.piles[pile - 1]++ == box->last.piles[pile - 1]; pile--)
        box->due.piles[pile - 1] = box->first.piles[pile - 1];
    box->is_done = !pile;
}

static int true_value(const BoxCheck *box) {
    const Fact *const fact = truth_about(&box->trial->truth, &box->due);
    return box->listing == TAKEAWAY_NIM_VALUES                             ? fact->nim_value
           : box->listing == TAKEAWAY_LENGTHS || fact->length == NOT_KNOWN ? fact->length
                                                                           : fact->wins;
}

static void pass_unlisted(BoxCheck *box) {
    while (!box->is_done && box->listing == TAKEAWAY_LOSING_PILES && true_value(box) == 1)
        step(box);
}

static bool check_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    BoxCheck *const box = data;
    pass_unlisted(box);
    bool is_right = !box->is_done && mpz_cmp_si(value, true_value(box)) == 0;
    for (int i = 0; i < box->due.count; i++)
        is_right = is_right && mpz_cmp_si(piles[i], box->due.piles[i]) == 0;
    REQUIRE(is_right, "%s: listing %d is wrong at (%d, %d, %d)", buffer_text(&box->trial->shown),
            box->listing, box->due.piles[0], box->due.piles[1], box->due.piles[2]);
    step(box);
    return true;
}

static void assert_count(BoxCheck box, const takeaway_box *asked, ArrowModel *model) {
    Trial *const trial = box.trial;
    const bool is_plain = chance(trial->input, 2);
    const Node *const nodes[] = {draw_node_on_piles(trial->input, model, true),
                                 draw_node_on_piles(trial->input, model, false)};
    Buffer texts[2] = {0};
    int sums[2] = {0};
    bool is_known = true;
    INTEGER(losing);
    INTEGER(winning);
    for (box.listing = TAKEAWAY_OUTCOMES; !box.is_done; step(&box)) {
        is_known = is_known && true_value(&box) != NOT_KNOWN;
        if (is_plain || value_on_piles(nodes[0], box.due.piles, box.due.count))
            sums[true_value(&box) == 1] +=
                is_plain ? 1 : value_on_piles(nodes[1], box.due.piles, box.due.count);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        put_node(&texts[i], nodes[i], false);
    const Status status =
        takeaway_count_box(trial->subject.game, asked, is_plain ? NULL : buffer_text(&texts[0]),
                           is_plain ? NULL : buffer_text(&texts[1]), losing, winning);
    if (is_known && is_answered(trial, status, true))
        HOLDS(trial, mpz_cmp_si(losing, sums[0]) == 0 && mpz_cmp_si(winning, sums[1]) == 0, "wrong count");
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}

static void assert_listing(BoxCheck box, const takeaway_box *asked) {
    bool is_known = true;
    for (BoxCheck all = box; !all.is_done; step(&all))
        is_known = is_known && true_value(&all) != NOT_KNOWN;
    if (is_answered(box.trial,
                    takeaway_table_box(box.trial->subject.game, box.listing, asked, check_row, &box),
                    is_known)) {
        pass_unlisted(&box);
        HOLDS(box.trial, box.is_done, "a row is missing");
    }
}

/* Some rows are longer than a word of bits, and the tables grow from one box to the next. */
static void assert_tables(Trial *trial, ArrowModel *model) {
    static const int sides[][4] = {{300}, {17, 17}, {3, 139}, {70, 5}, {7, 7, 9}, {1, 2, 70}, {3, 3, 3, 4}};
    static const uint32_t first_shape[] = {0, 1, 4, 6, 7};
    static const takeaway_listing listings[] = {TAKEAWAY_OUTCOMES, TAKEAWAY_LOSING_PILES, TAKEAWAY_LENGTHS,
                                                TAKEAWAY_NIM_VALUES};
    const int count = model->pile_count;
    const int *const largest = sides[draw(trial->input, first_shape[count - 1], first_shape[count] - 1)];
    BoxCheck box = {trial, .due = {count, .boundary = count}};
    for (int i = 0; i < count; i++)
        box.last.piles[i] = model->splits ? 11 : largest[i];
    for (BoxCheck all = box; !all.is_done; step(&all))
        truth_about(&trial->truth, &all.due);
    truth_settle(&trial->truth);
    const Spot whole = box.last;
    for (int round = 0; trial->truth.is_whole && round < 3; round++) {
        WordView views[2][4];
        mpz_srcptr ends[2][4];
        for (int i = 0; i < count; i++) {
            box.last.piles[i] =
                round == 2 ? whole.piles[i] : (int)draw(trial->input, 0, (uint32_t)whole.piles[i]);
            box.due.piles[i] = box.first.piles[i] =
                chance(trial->input, 4) ? (int)draw(trial->input, 0, (uint32_t)box.last.piles[i]) : 0;
            ends[0][i] = view_word(&views[0][i], (uint64_t)box.first.piles[i]);
            ends[1][i] = view_word(&views[1][i], (uint64_t)box.last.piles[i]);
            put_format(&trial->shown, "%s %d..%d", i ? "" : ", on", box.first.piles[i], box.last.piles[i]);
        }
        const takeaway_box asked = {(size_t)count, ends[0], ends[1]};
        box.listing = listings[draw(trial->input, 0, 3U - trial->truth.misere)];
        assert_listing(box, &asked);
        if (round == 1)
            assert_count(box, &asked, model);
    }
}

void fuzz_arrows(Input *input) {
    static ArrowModel models[2];
    Buffer texts[2] = {0};
    const uint32_t kind = draw(input, 0, 5);
    const bool misere = chance(input, 3);
    for (size_t i = 0; i < (kind == 5 ? 2U : 1U); i++) {
        draw_arrow_model(input, memset(&models[i], 0, sizeof *models));
        put_arrow_model(&texts[i], &models[i]);
    }
    Trial trial = {input, subject_open(input, buffer_text(&texts[0]), misere),
                   .truth = {{models, models + 1}, .misere = misere}};
    put_format(&trial.shown, "'%s' '%s'%s", texts[0].bytes, buffer_text(&texts[1]),
               misere ? " --misere" : "");
    if (kind == 5)
        HOLDS(&trial,
              game_open(trial.subject.owner, texts[1].bytes, trial.subject.game->convention,
                        &trial.second_game) == OK,
              "opening");
    if (kind < 2)
        assert_tables(&trial, models);
    else
        assert_position(&trial);
    if (!trial.truth.is_whole)
        skip("the game is too large for the brute force");
    takeaway_game_free(trial.second_game);
    subject_close(&trial.subject);
    truth_free(&trial.truth);
    buffer_free(&trial.shown);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}
