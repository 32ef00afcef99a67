#include "methods/automatic/search.h"

#include <math.h>

#include "base/budget.h"
#include "base/memory.h"
#include "methods/automatic/descent.h"
#include "methods/automatic/guess.h"
#include "methods/automatic/numerations.h"
#include "proof/automata/induction.h"
#include "proof/tuple_checker.h"
#include "rule/lower.h"

/* One pile has other methods, so its search is the smaller. */
typedef struct {
    uint64_t largest_sample, most_states;
    uint64_t part_steps; /* for one numeration's moves, and for one guess's proof, so that neither uses up all
                            steps */
} Limits;

static const Limits for_one_pile = {1 << 18, 600, 1 << 25}, for_positions = {1 << 26, 1 << 12, 1 << 29};

enum { FIRST_SAMPLE = 256, GROWING_SAMPLES = 3, MOST_GUESSING_STEPS = 1 << 27 };

enum { FAR_FEWER = 6, FEW_STATES = 128 };

/* Most guesses from too small a table are junk, and dear to refute. So a new one gets only about the steps
 * that its table took, and all that it needs only once a larger table has given it again. */
enum { FIRST_TRY_STEPS = 1 << 20, FIRST_TRY_STEPS_PER_CELL = 8 };

typedef struct {
    Automaton *guess;   /* the last, or NULL */
    bool is_repeated;   /* the table before gave it too */
    bool is_settled;    /* it is wrong, or too dear to prove */
    MoveAutomata moves; /* they have no places until they are needed */
} InNumeration;

typedef struct {
    const AutomatonRequest *request;
    Context *context;
    TreeStore store;
    Relation relation; /* it has no cases for one pile of a subtraction game */
    Limits limits;
    uint64_t numerations; /* that are still worth trying */
    InNumeration in[NUMERATION_COUNT];
    const MoveAutomata *first_moves;
    Strip bounds;
    Descent descent;
    Sample sample;
    uint32_t fewest_states;     /* of any guess from the last sample; 0 if it gave none */
    uint64_t sample_steps;      /* that it took, if they are counted */
    unsigned greatest, growths; /* the sample's greatest value, and how many times in a row that has grown */
} AutomatonSearch;

static void search_clear(AutomatonSearch *search) {
    for (size_t i = 0; i < NUMERATION_COUNT; i++) {
        move_automata_free(search->context, &search->in[i].moves);
        automaton_free(search->context, search->in[i].guess);
    }
    release(search->context, search->sample.values);
    store_empty(&search->store);
}

#define AUTOMATON_SEARCH(name, of)                                  \
    __attribute__((cleanup(search_clear))) AutomatonSearch name = { \
        (of), (of)->context, .store = {{.context = (of)->context}, .arguments = (of)->game.arguments}}

static bool is_of_one_pile(const AutomatonRequest *request) {
    return request->piles == 1 && request->game.syntax->kind == GAME_SUBTRACTION;
}

/* Drops the numeration if they have no automata in it. */
static Status need_moves(AutomatonSearch *search, unsigned numeration, bool *has_moves) {
    const AutomatonRequest *const request = search->request;
    MoveAutomata *const moves = &search->in[numeration].moves;
    *has_moves = moves->places != 0;
    if (*has_moves)
        return OK;
    const Attempt attempt = attempt_begin(search->context, search->limits.part_steps);
    const Status status =
        is_of_one_pile(request)
            ? automata_of_pile(search->context, numeration_at(numeration), request->game, moves)
            : automata_of_relation(search->context, numeration_at(numeration), &search->relation,
                                   &request->strip, moves);
    if (status != OK)
        move_automata_free(search->context, moves);
    TRY(attempt_end(search->context, attempt, status, has_moves));
    search->numerations &= *has_moves ? UINT64_MAX : ~((uint64_t)1 << numeration);
    return OK;
}

static Status read_rule(AutomatonSearch *search) {
    const AutomatonRequest *const request = search->request;
    search->limits = is_of_one_pile(request) ? for_one_pile : for_positions;
    search->numerations = 1 << 2 | 1 << 3;
    if (is_of_one_pile(request)) {
        const Formula *const moves = lower_rule(&search->store, request->game);
        search->relation.places = 1;
        search->numerations |=
            moves ? 1 << 6 | 1 << 10 | numerations_in_formula(search->context, moves, request->game.arguments)
                  : 0;
        return search->store.builder.status;
    }
    TRY(relation_of(&search->store, request->game, request->piles, &search->relation));
    for (size_t i = 0; i < search->relation.count; i++)
        search->numerations |=
            numerations_in_tree(search->context, search->relation.cases[i].condition, NULL);
    search->numerations |= numerations_in_tree(search->context, search->relation.has_ended, NULL);
    search->numerations |=
        strip_is_whole(&request->strip) || search->relation.places > 2 ? QUADRATIC_NUMERATIONS : 0;
    return OK;
}

/* No table is made unless the moves have automata in some numeration. */
static Status search_start(AutomatonSearch *search) {
    TRY(read_rule(search));
    for (bool has_moves = false; !has_moves;) {
        if (!search->numerations)
            return UNDECIDED(search->context, "the moves are no automata in any numeration that was tried");
        search->first_moves = &search->in[lowest_bit(search->numerations)].moves;
        TRY(need_moves(search, lowest_bit(search->numerations), &has_moves));
    }
    return OK;
}

static Status show_that_play_ends(AutomatonSearch *search) {
    search->descent = total_as_descent();
    if (is_of_one_pile(search->request))
        return OK;
    TRY(find_move_bounds(search->context, search->first_moves, &search->bounds));
    return find_descent(search->context, search->first_moves, &search->bounds, &search->descent);
}

Status sample_one_by_one(Context *context, PlacesValue *value_at, void *data, const Box *box,
                         uint8_t *values) {
    int64_t places[MOST_TABLE_PILES] = {0};
    INTEGER(value);
    do {
        TRY(value_at(data, places, value));
        *values++ = (uint8_t)clamp_to_word(value, LARGEST_SAMPLED);
        TRY(budget_spend(context, 32 * box->count, 0, END_UNCOUNTED));
    } while (next_piles(box->count, box->sides, places));
    return OK;
}

/* The places that aren't cut short by their bounds share the cells evenly. Gives their side. */
static uint64_t shape_sample(AutomatonSearch *search, uint64_t cells) {
    const size_t places = search->relation.places;
    Sample *const sample = &search->sample;
    uint64_t sides[MOST_TABLE_PILES];
    uint64_t side = 0;
    sample->bounded = 0;
    for (size_t round = 0; round <= places && count_bits(sample->bounded) < places; round++) {
        double share = (double)cells;
        for (unsigned rest = sample->bounded; rest; rest &= rest - 1)
            share /= (double)search->bounds.ends[lowest_bit(rest)];
        side = (uint64_t)lround(pow(share, 1.0 / (double)(places - count_bits(sample->bounded))));
        for (size_t place = 0; place < places; place++)
            sample->bounded |= (unsigned)(search->bounds.ends[place] && search->bounds.ends[place] <= side)
                               << place;
    }
    for (size_t place = 0; place < places; place++)
        sides[place] = sample->bounded >> place & 1 ? search->bounds.ends[place] : side;
    sample->box = box_of(places, sides, 1);
    return side;
}

/* Values that grow with the table have no automaton. */
static Status take_sample(AutomatonSearch *search, uint64_t cells) {
    Sample *const sample = &search->sample;
    const uint64_t side = shape_sample(search, cells);
    sample->ended = is_misere(search->request->question);
    TRY(ALLOCATE(search->context, sample->values, sample->box.cells));
    search->sample_steps = search->context->clock.steps_left;
    TRY(search->request->sample(search->request->data, &sample->box, sample->values));
    search->sample_steps -= search->context->clock.steps_left;
    uint8_t greatest = 0;
    for (uint64_t cell = 0; cell < sample->box.cells; cell++)
        greatest = sample->values[cell] > greatest ? sample->values[cell] : greatest;
    search->growths = greatest > search->greatest && greatest + 1U >= side ? search->growths + 1 : 0;
    search->greatest = greatest;
    return greatest > LARGEST_LABEL || (search->growths > GROWING_SAMPLES && greatest > LARGEST_LABEL / 4)
               ? UNDECIDED(search->context, "the nim-values grow too large for an automaton")
               : OK;
}

static bool is_same_automaton(const Automaton *one, const Automaton *other) {
    return one && one->count == other->count &&
           memcmp(one->labels, other->labels, one->count * sizeof *one->labels) == 0 &&
           memcmp(one->next, other->next, (size_t)one->count * one->letters * sizeof *one->next) == 0;
}

static Status make_guess(AutomatonSearch *search, unsigned numeration) {
    InNumeration *const own = &search->in[numeration];
    POOL(pool, search->context, numeration_at(numeration));
    const Automaton *const guess = guess_automaton(&pool, &search->sample, search->limits.most_states);
    TRY(pool.status);
    own->is_repeated = is_same_automaton(own->guess, guess);
    own->is_settled = own->is_settled && own->is_repeated;
    Automaton *copy = NULL;
    const Status status = automaton_copy(search->context, guess, &copy);
    automaton_free(search->context, status == OK ? own->guess : copy);
    own->guess = status == OK ? copy : own->guess;
    return status;
}

static Status prove_guess(AutomatonSearch *search, unsigned numeration, ProvedAutomaton *found) {
    const AutomatonRequest *const request = search->request;
    InNumeration *const own = &search->in[numeration];
    bool has_moves;
    TRY(need_moves(search, numeration, &has_moves));
    if (!has_moves)
        return OK;
    const TupleCertificate certificate = {request->question, request->piles, request->strip, search->descent,
                                          own->guess};
    const char *flaw;
    WITNESS(wrong);
    TRY(find_flaw(search->context, &own->moves, &certificate, &flaw, &wrong));
    own->is_settled = true;
    if (!flaw) {
        *found = (ProvedAutomaton){certificate, .moves = own->moves};
        *own = (InNumeration){.guess = NULL};
    }
    /* If it is right throughout the largest table, that would only give it again. */
    if (flaw && mpz_cmp_ui(wrong.numbers[TRACK_PILE], search->limits.largest_sample) >= 0)
        search->numerations &= ~((uint64_t)1 << numeration);
    return OK;
}

/* Gives a bit for each numeration that has a guess to prove. While one of them fits the tables with far fewer
 * states, another is passed over. */
static Status make_guesses(AutomatonSearch *search, uint64_t *open) {
    const uint64_t most_states =
        search->fewest_states ? (uint64_t)FAR_FEWER * search->fewest_states : UINT64_MAX;
    *open = search->fewest_states = 0;
    for (uint64_t rest = search->numerations; rest; rest &= rest - 1) {
        const InNumeration *const own = &search->in[lowest_bit(rest)];
        if (own->guess && own->guess->count > max_word(most_states, FEW_STATES))
            continue;
        bool has_guess;
        const Attempt attempt = attempt_begin(search->context, MOST_GUESSING_STEPS);
        TRY(attempt_end(search->context, attempt, make_guess(search, lowest_bit(rest)), &has_guess));
        if (!has_guess)
            continue;
        assert(own->guess);
        *open |= (uint64_t)!own->is_settled << lowest_bit(rest);
        if (!search->fewest_states || own->guess->count < search->fewest_states)
            search->fewest_states = own->guess->count;
    }
    return OK;
}

/* A large digit does the work of several small ones, so states alone would favour it. */
static uint64_t guess_size(const AutomatonSearch *search, unsigned numeration) {
    return (uint64_t)search->in[numeration].guess->count * numeration_at(numeration).digits;
}

static unsigned smallest_guess(const AutomatonSearch *search, uint64_t open) {
    unsigned best = lowest_bit(open);
    for (uint64_t rest = open; rest; rest &= rest - 1)
        if (guess_size(search, lowest_bit(rest)) < guess_size(search, best))
            best = lowest_bit(rest);
    return best;
}

/* The smaller a guess is, the likelier it is right. */
static Status try_guesses(AutomatonSearch *search, bool is_last_sample, ProvedAutomaton *found) {
    uint64_t open;
    TRY(make_guesses(search, &open));
    const uint64_t first_steps =
        FIRST_TRY_STEPS + search->sample_steps + FIRST_TRY_STEPS_PER_CELL * search->sample.box.cells;
    for (unsigned rank = 0; open && !found->certificate.automaton; rank++) {
        const unsigned numeration = smallest_guess(search, open);
        InNumeration *const own = &search->in[numeration];
        const bool is_likely = own->is_repeated || (is_last_sample && !rank);
        bool has_ended;
        const Attempt attempt =
            attempt_begin(search->context, is_likely ? 2 * search->limits.part_steps : first_steps >> rank);
        TRY(attempt_end(search->context, attempt, prove_guess(search, numeration, found), &has_ended));
        own->is_settled = own->is_settled || is_likely;
        open &= ~((uint64_t)1 << numeration);
    }
    return OK;
}

Status find_automaton(const AutomatonRequest *request, ProvedAutomaton *found) {
    AUTOMATON_SEARCH(search, request);
    TRY(search_start(&search));
    TRY(show_that_play_ends(&search));
    bool is_last = false;
    for (uint64_t cells = FIRST_SAMPLE; search.numerations && !is_last; cells *= 4) {
        TRY(take_sample(&search, cells));
        is_last = cells == search.limits.largest_sample ||
                  count_bits(search.sample.bounded) == search.relation.places;
        TRY(try_guesses(&search, is_last, found));
        if (found->certificate.automaton)
            return OK;
    }
    return UNDECIDED(request->context, "no table shows an automaton that can be proved");
}

Status close_strip(AutomatonRequest *request) {
    for (unsigned leaving = 1; leaving && !strip_is_whole(&request->strip);) {
        AUTOMATON_SEARCH(search, request);
        TRY(search_start(&search));
        POOL(pool, request->context, search.first_moves->numeration);
        leaving = places_that_leave(&pool, search.first_moves);
        TRY(pool.status);
        for (unsigned rest = leaving; rest; rest &= rest - 1)
            request->strip.ends[lowest_bit(rest)] = 0;
    }
    return OK;
}

Status find_descent_of(const AutomatonRequest *request, Descent *descent) {
    AUTOMATON_SEARCH(search, request);
    TRY(search_start(&search));
    TRY(show_that_play_ends(&search));
    *descent = search.descent;
    return OK;
}
