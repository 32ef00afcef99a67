/* Proved automata for whole positions: their values, moves and counts against brute force, and at huge
 * positions against the moves that the rule allows. */
#include "methods/automatic/counting.h"
#include "positions/automatic_sum.h"
#include "proof/automata/logic.h"
#include "proof/tuple_checker.h"
#include "support/small_game.h"

enum { LISTED_POSITIONS = 12, HUGE_POSITIONS = 2, MOST_DIGITS = 200, PART_STEPS = 1 << 21 };

typedef struct {
    SmallGame *game;
    ProvedAutomaton *proved;
    const TupleCertificate *certificate;
    Integers piles, after;
    MoveKey key, wanted;
} Trial;

static void push(const Trial *trial, Integers *list, mpz_srcptr number) {
    REQUIRE_OK(trial->game->context, integers_push(trial->game->context, list, number));
}

/* The library's reading of the automaton must be the plain one. */
static uint32_t value_of(const Trial *trial, const Integers *piles) {
    SmallGame *const game = trial->game;
    WITNESS(by_track);
    uint32_t values[2];
    for (size_t pile = 0; pile < piles->count; pile++)
        mpz_set(by_track.numbers[place_variable(pile)], piles->items[pile]);
    REQUIRE_OK(game->context, proved_value(game->context, trial->proved, piles, &values[0]));
    REQUIRE_OK(game->context,
               automaton_label_of(game->context, trial->certificate->automaton, piles, &values[1]));
    HOLDS(game, values[0] == values[1] && values[0] == label_at(trial->certificate->automaton, &by_track),
          "the automaton is misread");
    return values[0];
}

/* Moves the key on, and sets `after`. */
static bool next_move(Trial *trial, uint32_t value) {
    Context *const context = trial->game->context;
    bool found;
    REQUIRE_OK(context, proved_next_move(context, trial->proved, &trial->piles, value, &trial->key, &found));
    if (found)
        REQUIRE_OK(context, key_leaves_piles(context, &trial->key, &trial->piles, &trial->after));
    return found;
}

/* The labels are known to be true in the box, and by the proof beyond it. */
static void assert_move_list(Trial *trial) {
    SmallGame *const game = trial->game;
    const uint32_t value = draw(game->input, 0, asks_values(game->question) ? 3 : 1) * chance(game->input, 2);
    int64_t places[MOST_PLACES] = {0};
    trial->piles.count = trial->key.count = 0;
    for (size_t pile = 0; pile < game->piles; pile++) {
        const uint64_t end = trial->certificate->strip.ends[pile];
        places[pile] = draw(game->input, 0, (uint32_t)(end ? end : 2 * game->sides[pile]) - 1);
        push(trial, &trial->piles, WORD((uint64_t)places[pile]));
    }
    const Truth *const listed = true_moves(game, places);
    for (int i = 0; i < listed->move_count; i++) {
        int64_t left[MOST_PLACES] = {0};
        for (size_t pile = 0; pile < game->piles; pile++)
            left[pile] = listed->moves[i].after.piles[pile];
        if (label_of_places(game, trial->certificate->automaton, left) != value)
            continue;
        HOLDS_AT(game, next_move(trial, value), "a move is missing", places);
        for (size_t pile = 0; pile < game->piles; pile++)
            HOLDS_AT(game, mpz_cmp_si(trial->after.items[pile], left[pile]) == 0, "another move", places);
    }
    HOLDS_AT(game, !next_move(trial, value), "a move too many", places);
}

/* The rule itself must allow the move from `piles` to `after`. */
static void assert_legal(const Trial *trial) {
    SmallGame *const game = trial->game;
    takeaway_position *position;
    mpz_srcptr after[MOST_PLACES];
    HOLDS(game, takeaway_position_new(game->subject.game, TAKEAWAY_KEEP_WHOLE, &position) == OK, "starting");
    for (size_t pile = 0; pile < game->piles; pile++) {
        HOLDS(game, takeaway_position_add(position, trial->piles.items[pile]) == OK, "adding");
        after[pile] = trial->after.items[pile];
    }
    budget_limit_steps(game->context, SEARCH_STEPS);
    const Status status = takeaway_play_to(position, after, game->piles);
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    REQUIRE(status == OK || status == TAKEAWAY_UNDECIDED, "%s: no move leads from %s to %s",
            buffer_text(&game->shown), brief_piles(&trial->piles).text, brief_piles(&trial->after).text);
    counted("a huge move is seen to be legal", status == OK);
    takeaway_position_free(position);
}

/* Each smaller value is reached, and its own isn't; a win in misère play may have no move instead. */
static void assert_huge_position(Trial *trial) {
    SmallGame *const game = trial->game;
    const uint32_t own = value_of(trial, &trial->piles);
    for (uint32_t value = 0; value <= min_word(own, 3); value++) {
        if (value && !asks_values(game->question))
            break;
        trial->key.count = 0;
        const bool found = next_move(trial, value);
        if (found) {
            assert_legal(trial);
            HOLDS(game, value_of(trial, &trial->after) == value, "a huge move leaves another value");
        }
        HOLDS(game, found == (value < own) || (!found && is_misere(game->question) && !next_move(trial, 1)),
              "a huge position has another value than its moves give");
    }
}

/* A move is drawn from its automaton. It must change the value, and come next after the key just before it.
 */
static void assert_huge_move(Trial *trial) {
    SmallGame *const game = trial->game;
    const MoveAutomata *const moves = &trial->proved->moves;
    const MoveGroup *const group = &moves->groups[draw(game->input, 0, (uint32_t)moves->count - 1)];
    POOL(pool, game->context, moves->numeration);
    WITNESS(move);
    const Automaton *const on_all =
        on_more_tracks(&pool, group->automaton, trial->certificate->automaton->tracks);
    if (!on_all || !draw_accepted(game->input, on_all, draw_size(game->input, MOST_DIGITS), &move))
        return;
    mpz_srcptr after[MOST_PLACES];
    trial->piles.count = trial->after.count = 0;
    for (size_t pile = 0; pile < game->piles; pile++) {
        push(trial, &trial->piles, move.numbers[place_variable(pile)]);
        push(trial, &trial->after,
             after[pile] = move.numbers[place_variable(pile) + (group->changed >> pile & 1)]);
    }
    assert_legal(trial);
    const uint32_t value = value_of(trial, &trial->after);
    HOLDS(game, value != value_of(trial, &trial->piles) || (value && !asks_values(game->question)),
          "a huge move keeps the value");
    REQUIRE_OK(game->context, key_of_piles(game->context, &trial->piles, after, &trial->wanted));
    REQUIRE_OK(game->context, integers_copy(game->context, &trial->key, &trial->wanted));
    mpz_ptr last_change = trial->key.items[trial->key.count - 1];
    mpz_sub_ui(last_change, last_change, 1);
    HOLDS(game, next_move(trial, value) && integers_equal(&trial->key, &trial->wanted),
          "a huge move is passed over");
    assert_huge_position(trial);
}

static void assert_huge_loss(Trial *trial) {
    SmallGame *const game = trial->game;
    POOL(pool, game->context, trial->certificate->automaton->numeration);
    WITNESS(loss);
    const Automaton *const losses = automaton_not(&pool, trial->certificate->automaton);
    if (!losses || !draw_accepted(game->input, losses, draw_size(game->input, MOST_DIGITS), &loss))
        return;
    trial->piles.count = 0;
    for (size_t pile = 0; pile < game->piles; pile++)
        push(trial, &trial->piles, loss.numbers[place_variable(pile)]);
    if (!counted("a huge loss is in the strip", proved_covers(trial->proved, &trial->piles)))
        return;
    HOLDS(game, value_of(trial, &trial->piles) == 0, "a loss wins");
    assert_huge_position(trial);
}

/* A small box, which may lie far out. */
typedef struct {
    Integers first, last;
    uint64_t sides[MOST_PLACES];
    Expr *where, *total; /* each may be NULL */
} CountedBox;

static void draw_box(Trial *trial, CountedBox *box) {
    SmallGame *const game = trial->game;
    INTEGER(end);
    for (size_t pile = 0; pile < game->piles; pile++) {
        mpz_set_ui(end, chance(game->input, 2) ? draw(game->input, 0, 9) : 0);
        if (chance(game->input, 4))
            draw_integer(game->input, end);
        box->sides[pile] = draw(game->input, 1, (uint32_t)game->sides[pile]);
        push(trial, &box->first, end);
        mpz_add_ui(end, end, box->sides[pile] - 1);
        push(trial, &box->last, end);
    }
    box->where = chance(game->input, 2) ? draw_about_piles(game, true) : NULL;
    box->total = chance(game->input, 2) ? draw_about_piles(game, false) : NULL;
}

/* Takes each position's part away from the sums. */
static void take_box_from(Trial *trial, const CountedBox *box, const Automaton *openings, Integers *sums) {
    SmallGame *const game = trial->game;
    int64_t steps[MOST_PLACES] = {0};
    INTEGER(number);
    do {
        uint32_t value;
        REQUIRE_OK(game->context, integers_copy(game->context, &trial->piles, &box->first));
        for (size_t pile = 0; pile < game->piles; pile++)
            mpz_add_ui(trial->piles.items[pile], trial->piles.items[pile], (uint64_t)steps[pile]);
        REQUIRE_OK(game->context, automaton_label_of(game->context, openings, &trial->piles, &value));
        mpz_set_ui(number, 1);
        if (box->where)
            evaluate_at_piles(game, box->where, &trial->piles, value, number);
        if (box->total && mpz_sgn(number))
            evaluate_at_piles(game, box->total, &trial->piles, value, number);
        HOLDS(game, value < sums->count, "a value has no count");
        mpz_sub(sums->items[value], sums->items[value], number);
    } while (next_piles(game->piles, box->sides, steps));
}

static void assert_count(Trial *trial) {
    SmallGame *const game = trial->game;
    TREE_STORE(store, game->context, NULL);
    POOL(pool, game->context, trial->certificate->automaton->numeration);
    CountedBox box = {.where = NULL};
    Integers sums = {0};
    mpz_srcptr ends[2][MOST_PLACES];
    draw_box(trial, &box);
    for (size_t pile = 0; pile < game->piles; pile++) {
        ends[0][pile] = box.first.items[pile];
        ends[1][pile] = box.last.items[pile];
    }
    const CountRequest request = {automaton_of_openings(&pool, trial->certificate), ends[0], ends[1],
                                  box.where ? about_places(&store, box.where, game->piles) : NULL,
                                  box.total ? about_places(&store, box.total, game->piles) : NULL};
    HOLDS(game, pool.status == OK && store.builder.status == OK, "renaming");
    budget_limit_steps(game->context, PART_STEPS);
    const Status status = count_by_value(game->context, &request, &sums);
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    HOLDS(game, status == OK || status == TAKEAWAY_UNDECIDED, "counting");
    if (counted("a box is counted", status == OK))
        take_box_from(trial, &box, request.game, &sums);
    for (size_t value = 0; status == OK && value < sums.count; value++)
        REQUIRE(!mpz_sgn(sums.items[value]), "%s: the count of value %zu from %s to %s",
                buffer_text(&game->shown), value, brief_piles(&box.first).text, brief_piles(&box.last).text);
    integers_free(game->context, &sums);
    integers_free(game->context, &box.first);
    integers_free(game->context, &box.last);
    expr_free(game->context, box.where);
    expr_free(game->context, box.total);
}

/* Under a plain rule, the winning moves come from the method for sums, which reads the history too. */
static void assert_moves_of_sum(const Trial *trial) {
    SmallGame *const game = trial->game;
    Context *const context = game->context;
    const Syntax *const syntax = game->subject.rule->syntax;
    int64_t places[MOST_PLACES] = {0};
    Position position;
    position_init(&position, context, game->question.convention);
    position.solver = game_solver(game->subject.game);
    for (size_t place = 0; place < game->places; place++) {
        const uint64_t end = trial->certificate->strip.ends[place];
        places[place] = draw(game->input, 0, (uint32_t)(end ? end : game->sides[place]) - 1);
        if (place < game->piles)
            REQUIRE_OK(context,
                       piles_insert(context, &position.board.piles, place, WORD((uint64_t)places[place])));
    }
    mpz_set_si(position.board.last, syntax->reads_last ? places[game->piles] : 0);
    position.board.moves_made = syntax->reads_turn ? (uint64_t)places[game->places - 1] : 0;
    const Truth *const listed = true_moves(game, places);
    MOVE(move);
    for (size_t pile = 0; pile < game->piles; pile++) {
        bool found;
        uint64_t wanted = 0; /* a bit for each size to which a winning move brings the pile */
        for (int i = 0; i < listed->move_count; i++) {
            int64_t left[MOST_PLACES] = {0};
            for (size_t place = 0; place < game->places; place++)
                left[place] = listed->moves[i].after.piles[place];
            if (left[pile] != places[pile] && !label_of_places(game, trial->certificate->automaton, left))
                wanted |= (uint64_t)1 << left[pile];
        }
        for (move_rewind(&move);; move_step_past(game->subject.rule, &move)) {
            REQUIRE_OK(context, next_move_by_automaton(&position, trial->proved, pile, &move, &found));
            HOLDS_AT(game, found == (wanted != 0), "a winning move is missing, or one too many", places);
            if (!found)
                break;
            HOLDS_AT(game, equals_word(move.take, (uint64_t)places[pile] - highest_bit(wanted)),
                     "another move", places);
            wanted ^= (uint64_t)1 << highest_bit(wanted);
        }
    }
    position_free(&position);
}

static void assert_proved(SmallGame *game, ProvedAutomaton *proved) {
    Trial trial = {game, proved, .certificate = &proved->certificate};
    const bool has_history = game->places > game->piles;
    assert_certificate_is_true(game, trial.certificate);
    for (size_t i = 0; !has_history && i < LISTED_POSITIONS; i++)
        assert_move_list(&trial);
    for (size_t i = 0; !has_history && proved->moves.count && i < HUGE_POSITIONS; i++) {
        assert_huge_move(&trial);
        assert_huge_loss(&trial);
    }
    for (size_t i = 0; !rule_has_arrows(game->subject.rule) && i < LISTED_POSITIONS; i++)
        assert_moves_of_sum(&trial);
    assert_count(&trial);
    integers_free(game->context, &trial.piles);
    integers_free(game->context, &trial.after);
    integers_free(game->context, &trial.key);
    integers_free(game->context, &trial.wanted);
}

void fuzz_tuple_automata(Input *input) {
    static SmallGame game;
    ProvedAutomaton room = {.wide = NULL};
    small_game_open(input, &game);
    ProvedAutomaton *const proved = small_game_prove(&game, true, &room);
    if (proved)
        assert_proved(&game, proved);
    proved_clear(game.context, &room);
    small_game_close(&game);
}
