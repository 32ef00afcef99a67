#include "support/small_game.h"

#include <ctype.h>

#include "base/memory.h"
#include "parse/arrow_parser.h"
#include "positions/automata.h"
#include "support/tree.h"

enum { PROOF_STEPS = 1 << 21 };

/* A sum's moves, with those of one pile put back among the others. */
typedef struct {
    const SmallGame *game;
    const int *places;
    size_t pile;
    LeftVisitor *visit;
    void *data;
} SumMover;

static void leave_pile(void *data, const int *left, int count) {
    const SumMover *const mover = data;
    const Syntax *const syntax = mover->game->subject.rule->syntax;
    int places[MOST_PLACES] = {0};
    REQUIRE(count == 1, "a pile was split");
    memcpy(places, mover->places, mover->game->places * sizeof *places);
    places[mover->pile] = *left;
    if (syntax->reads_last)
        places[mover->game->piles] = mover->places[mover->pile] - *left;
    if (syntax->reads_turn)
        places[mover->game->places - 1]++;
    mover->visit(mover->data, places, (int)mover->game->places);
}

static void each_plain_move(SumMover *mover) {
    const SmallGame *const game = mover->game;
    const Syntax *const syntax = game->subject.rule->syntax;
    const int pile = mover->places[mover->pile];
    const History history = {WORD(syntax->reads_last ? (uint64_t)mover->places[game->piles] : 0),
                             syntax->reads_turn ? (uint64_t)mover->places[game->places - 1] : 0};
    AmountList list = {0};
    REQUIRE_OK(game->context,
               reference_amounts_after(game->subject.definition, (uint32_t)pile, history, &list));
    for (size_t i = 0; i < list.count; i++)
        if (list.amounts[i] <= (uint32_t)pile)
            leave_pile(mover, &(int){pile - (int)list.amounts[i]}, 1);
    release(game->context, list.amounts);
}

static void each_whole_move(const void *source, const int *places, LeftVisitor *visit, void *data) {
    const SmallGame *const game = source;
    if (game->model.pile_count > 1) {
        each_model_move(&game->model, places, visit, data);
        return;
    }
    for (SumMover mover = {game, places, 0, visit, data}; mover.pile < game->piles; mover.pile++)
        if (game->model.kind == MODEL_OTHER)
            each_plain_move(&mover);
        else
            each_model_move(&game->model, places + mover.pile, leave_pile, &mover);
}

static void draw_plain_rule(Input *input, Buffer *text) {
    static const char *const with_terms[] = {
        "nim",    "2^k",          "3^k",        "fibonacci", "1,to n/2",     "odd",   "even,1", "3*k+1",
        "1..n/2", "fib(2*k+1)-1", "1..(n+1)/2", "2^k-1",     "any except 2", "4^k,2", "to 2^k"};
    const uint32_t kind = draw(input, 0, 3);
    if (kind == 0)
        draw_history_rule(input, text);
    else if (kind == 1)
        put(text, PICK(input, with_terms));
    else
        draw_subtraction_rule(input, kind == 2 ? 0 : WITH_PHRASES | WITH_CLAUSES | WITH_PILE, 5, text);
}

void small_game_open(Input *input, SmallGame *game) {
    static const uint64_t sides[] = {60, 14, 6, 4};
    *game = (SmallGame){input, .model = {MODEL_OTHER, 1, .is_for_provers = true}};
    game->question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    if (chance(input, 4)) {
        draw_plain_rule(input, &game->rule);
    } else {
        draw_arrow_model(input, &game->model);
        put_arrow_model(&game->rule, &game->model);
    }
    game->subject = subject_open(input, buffer_text(&game->rule), is_misere(game->question));
    game->context = game->subject.context;
    const Syntax *const syntax = game->subject.rule->syntax;
    const size_t history = (size_t)syntax->reads_last + syntax->reads_turn;
    game->piles =
        game->model.pile_count > 1 ? (size_t)game->model.pile_count : draw(input, 1, 3U - !!history);
    game->places = game->piles + history;
    game->question.quantity = history ? QUANTITY_OUTCOME : game->question.quantity;
    for (size_t place = 0; place < game->places; place++)
        game->sides[place] = sides[game->places - 1];
    game->whole = (ArrowModel){MODEL_OTHER, (int)game->places, .each_other_move = each_whole_move, game};
    for (size_t i = 0; i < COUNT_OF(game->truths); i++)
        game->truths[i] = (Truth){{&game->whole}, .misere = i == CONVENTION_MISERE};
    game->lister = game->truths[0];
    put_format(&game->shown, "'%s' on %zu piles, question %zu", buffer_text(&game->rule), game->piles,
               question_index(game->question));
}

void small_game_close(SmallGame *game) {
    subject_close(&game->subject);
    truth_free(&game->truths[0]);
    truth_free(&game->truths[1]);
    truth_free(&game->lister);
    buffer_free(&game->rule);
    buffer_free(&game->shown);
}

static Spot spot_of(const SmallGame *game, const int64_t *places) {
    Spot spot = {(int)game->places, .boundary = (int)game->places};
    for (size_t place = 0; place < game->places; place++)
        spot.piles[place] = (int)places[place];
    return spot;
}

static const Fact *fact_about(const SmallGame *game, Truth *truth, const int64_t *places) {
    const Spot spot = spot_of(game, places);
    return truth_about(truth, &spot);
}

int true_value(SmallGame *game, Question question, const int64_t *places) {
    Truth *const truth = &game->truths[question.convention];
    if (!truth->facts) {
        FOR_BOX (game, each)
            fact_about(game, truth, each);
        truth_settle(truth);
    }
    const Fact *const fact = fact_about(game, truth, places);
    return asks_values(question) ? fact->nim_value : fact->length == NOT_KNOWN ? NOT_KNOWN : fact->wins;
}

const Truth *true_moves(SmallGame *game, const int64_t *places) {
    const Spot spot = spot_of(game, places);
    truth_list_moves(&game->lister, &spot);
    return &game->lister;
}

Strip draw_strip(SmallGame *game) {
    Strip strip = {{0}};
    for (size_t pile = 0; pile < game->piles; pile++)
        strip.ends[pile] = chance(game->input, 2) ? draw(game->input, 1, 5) : 0;
    return strip;
}

bool is_in_strip(const SmallGame *game, const Strip *strip, const int64_t *places) {
    for (size_t place = 0; place < game->places; place++)
        if (strip->ends[place] && (uint64_t)places[place] >= strip->ends[place])
            return false;
    return true;
}

typedef struct {
    const SmallGame *game;
    PositionOracle *oracle;
} GameSampler;

static Status sample_position(void *data, const int64_t *places, mpz_ptr value) {
    const GameSampler *const sampler = data;
    const SmallGame *const game = sampler->game;
    WordView views[MOST_PLACES];
    mpz_t piles[MOST_PLACES];
    for (size_t pile = 0; pile < game->piles; pile++)
        *piles[pile] = *view_word(&views[pile], (uint64_t)places[pile]);
    return oracle_value(sampler->oracle, &(Integers){piles, .count = game->piles}, value);
}

static Status sample_box(void *data, const Box *box, uint8_t *values) {
    return sample_one_by_one(((const GameSampler *)data)->game->context, sample_position, data, box, values);
}

/* The shelf would try the whole game first, so this asks the search itself. */
static ProvedAutomaton *prove_strip(SmallGame *game, ProvedAutomaton *room) {
    POSITION_ORACLE(oracle, game_solver(game->subject.game), game->question);
    AutomatonRequest request = {game->context, small_game_definition(game),   game->piles,     game->question,
                                sample_box,    &(GameSampler){game, &oracle}, draw_strip(game)};
    budget_limit_steps(game->context, PROOF_STEPS);
    Status status = close_strip(&request);
    if (status == OK)
        status = find_automaton(&request, room);
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    HOLDS(game, status == OK || status == TAKEAWAY_UNDECIDED, "the search failed");
    counted("a strip is proved", status == OK && !strip_is_whole(&request.strip));
    return status == OK ? room : NULL;
}

ProvedAutomaton *small_game_prove(SmallGame *game, bool may_be_strip, ProvedAutomaton *room) {
    if (may_be_strip && game->piles > 1 && game->places == game->piles && chance(game->input, 3))
        return prove_strip(game, room);
    ProvedAutomaton *found;
    HOLDS(game,
          solver_automaton(game_solver(game->subject.game), game->question, game->piles, NULL, PROOF_STEPS,
                           &found, &(const char *){NULL}) == OK,
          "the search failed");
    return counted("a whole game is proved", found != NULL) ? found : NULL;
}

uint32_t label_of_places(const SmallGame *game, const Automaton *automaton, const int64_t *places) {
    int by_track[MAX_TRACKS] = {0};
    for (size_t place = 0; place < game->places; place++)
        by_track[place_variable(place)] = (int)places[place];
    return label_at_small(automaton, by_track);
}

void assert_descends(SmallGame *game, const Strip *strip, const Descent *descent) {
    FOR_BOX (game, places) {
        const Truth *const moves = true_moves(game, places);
        for (int i = 0; i < moves->move_count && is_in_strip(game, strip, places); i++) {
            int64_t before = 0;
            int64_t after = 0;
            for (size_t place = 0; place < game->places; place++) {
                before += descent->weights[place] * places[place];
                after += descent->weights[place] * moves->moves[i].after.piles[place];
            }
            HOLDS_AT(game, after < before && before >= descent->floor, "the measure is wrong", places);
        }
    }
}

void assert_certificate_is_true(SmallGame *game, const TupleCertificate *certificate) {
    const Strip *const strip = &certificate->strip;
    bool is_known = true;
    assert_descends(game, strip, &certificate->descent);
    FOR_BOX (game, places) {
        if (!is_in_strip(game, strip, places))
            continue;
        const int value = true_value(game, certificate->question, places);
        is_known = is_known && value != NOT_KNOWN;
        HOLDS_AT(game,
                 value == NOT_KNOWN || value == (int)label_of_places(game, certificate->automaton, places),
                 "a wrong value", places);
        const Truth *const moves = true_moves(game, places);
        for (int i = 0; i < moves->move_count; i++)
            for (size_t place = 0; place < game->places; place++)
                HOLDS_AT(game,
                         !strip->ends[place] || moves->moves[i].after.piles[place] < (int)strip->ends[place],
                         "a move leaves the strip", places);
    }
    if (!is_known)
        skip("the game is too large for the brute force");
}

/* A head with dots may give x, y and z to other piles, so there the piles go by number. */
void put_about_piles(SmallGame *game, bool is_condition, Buffer *text) {
    static ArrowModel names;
    Buffer plain = {0};
    names = (ArrowModel){.pile_count = (int)game->piles};
    put_node(&plain, draw_node_on_piles(game->input, &names, is_condition), false);
    const bool by_number = strstr(buffer_text(&game->rule), "...") != NULL;
    bool is_in_word = false;
    for (const char *at = buffer_text(&plain); *at; is_in_word = isalpha((unsigned char)*at++))
        if (by_number && *at >= 'x' && *at <= 'z' && !is_in_word && !isalpha((unsigned char)at[1]))
            put_format(text, "piles[%d]", *at - 'x' + 1);
        else
            put_char(text, *at);
    buffer_free(&plain);
}

Expr *draw_about_piles(SmallGame *game, bool is_condition) {
    Buffer text = {0};
    Expr *tree = NULL;
    put_about_piles(game, is_condition, &text);
    put_format(&game->shown, ", '%s'", buffer_text(&text));
    HOLDS(game,
          parse_about_piles(game->context, &game->subject.owner->parameters, game->subject.rule->written,
                            game->piles, buffer_text(&text), is_condition ? ABOUT_CONDITION : ABOUT_NUMBER,
                            &tree) == OK,
          "parsing");
    buffer_free(&text);
    return tree;
}

void evaluate_at_piles(SmallGame *game, const Expr *tree, const Integers *piles, uint32_t value,
                       mpz_ptr result) {
    mpz_srcptr variables[MAX_VARIABLES];
    for (size_t pile = 0; pile < piles->count; pile++)
        variables[pile] = piles->items[pile];
    const Scope scope = {NULL, piles->items[0], WORD(value), !value, .variables = variables, .piles = piles};
    HOLDS(game, expr_evaluate(game->context, tree, &scope, result) == OK, "evaluating");
}
