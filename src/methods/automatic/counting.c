/* The digits are chosen from the first on, for all positions at once. All that matters of the first digits of
 * one is its *case*: the automaton's state, and which piles still have just the digits of the box's first or
 * last. */
#include "methods/automatic/counting.h"

#include "base/budget.h"
#include "base/memory.h"
#include "proof/automata/translate.h"

/* A case is one word. Above the state it has these two bits for each place. */
enum { STATE_BITS = 32, AT_FIRST = 1, AT_LAST = 2 };

/* What is kept for each case: how many prefixes are in it, and the total's form summed over them, as it
 * stands and one place lower. Then the same with one more digit. */
enum { PREFIXES, SUM, LOWER_SUM, KEPT, PER_CASE = 2 * KEPT };

typedef struct {
    Context *context;
    const Automaton *automaton; /* its label is 1 + the value, or 0 for a position that isn't counted */
    const Form *total;          /* or NULL */
    size_t places, length;
    uint32_t stuck;
    Numeral ends[MOST_PLACES][2];
    Interner cases;
    Integers numbers;
} DigitCensus;

static Status add_case(DigitCensus *census, uint64_t key, uint32_t *number) {
    TRY(interner_add(census->context, &census->cases, (Key){&key, 1}, number));
    while (census->numbers.count < (size_t)census->cases.count * PER_CASE)
        TRY(integers_push(census->context, &census->numbers, WORD(0)));
    return OK;
}

/* False if the digits lead out of the box. */
static bool step_case(const DigitCensus *census, size_t index, const uint8_t *digits, uint64_t *key) {
    for (size_t place = 0; place < census->places; place++) {
        const unsigned shift = STATE_BITS + 2 * (unsigned)place;
        const uint8_t digit = digits[place_variable(place)];
        const uint8_t first = census->ends[place][0].digits[index];
        const uint8_t last = census->ends[place][1].digits[index];
        if ((*key >> shift & AT_FIRST && digit < first) || (*key >> shift & AT_LAST && digit > last))
            return false;
        *key &= ~((uint64_t)((digit != first ? AT_FIRST : 0) | (digit != last ? AT_LAST : 0)) << shift);
    }
    return true;
}

/* Turns a case's sums into those with a 0 appended. */
static void append_zero(const DigitCensus *census, mpz_t *own) {
    if (census->total)
        next_place_value(census->automaton->numeration, own[SUM], own[LOWER_SUM]);
}

static void add_prefixes(const DigitCensus *census, mpz_t *from, const uint8_t *digits, mpz_t *to) {
    mpz_add(to[PREFIXES], to[PREFIXES], from[PREFIXES]);
    int64_t added = 0;
    for (unsigned rest = census->automaton->tracks; census->total && rest; rest &= rest - 1)
        added += census->total->coefficients[lowest_bit(rest)] * digits[lowest_bit(rest)];
    for (size_t i = SUM; census->total && i <= LOWER_SUM; i++) {
        mpz_add(to[i], to[i], from[i]);
        (added < 0 ? mpz_submul_ui : mpz_addmul_ui)(to[i], from[PREFIXES],
                                                    (uint64_t)(added < 0 ? -added : added));
    }
}

static Status follow_case(DigitCensus *census, size_t index, uint32_t from) {
    const Automaton *const automaton = census->automaton;
    const uint64_t key = *interner_key(&census->cases, from).words;
    uint8_t digits[MAX_TRACKS] = {0};
    append_zero(census, census->numbers.items + (size_t)from * PER_CASE);
    for (uint32_t letter = 0; letter < automaton->letters;
         letter++, next_digits(automaton->numeration, automaton->tracks, digits)) {
        const uint32_t state = automaton_step(automaton, (uint32_t)key, letter);
        uint64_t next = key >> STATE_BITS << STATE_BITS | state;
        uint32_t to;
        if (state == census->stuck || !step_case(census, index, digits, &next))
            continue;
        TRY(add_case(census, next, &to));
        add_prefixes(census, census->numbers.items + (size_t)from * PER_CASE, digits,
                     census->numbers.items + (size_t)to * PER_CASE + KEPT);
    }
    return budget_spend(census->context,
                        automaton->letters *
                            (8 + mpz_size(census->numbers.items[(size_t)from * PER_CASE]) / 4),
                        index, census->length);
}

/* A helper's number is the only one that fits, so it has fewer digits beyond the piles' than there are
 * states. */
static Status write_ends(DigitCensus *census, const CountRequest *request) {
    const Automaton *const automaton = census->automaton;
    for (size_t place = 0; place < census->places; place++) {
        TRY(numeral_write(census->context, &census->ends[place][1], request->last[place],
                          automaton->numeration, 1));
        census->length = max_word(census->length, census->ends[place][1].length);
    }
    census->length += automaton->tracks >> FIRST_HELPER_TRACK ? automaton->count : 0;
    for (size_t i = 0; i < 2 * census->places; i++)
        TRY(numeral_write(census->context, &census->ends[i / 2][i % 2],
                          (i % 2 ? request->last : request->first)[i / 2], automaton->numeration,
                          census->length));
    return OK;
}

static Status take_census(DigitCensus *census, const CountRequest *request, Integers *sums) {
    uint32_t first;
    TRY(write_ends(census, request));
    TRY(add_case(census, low_bits(2 * census->places) << STATE_BITS, &first));
    mpz_set_ui(census->numbers.items[PREFIXES], 1);
    for (size_t index = 0; index < census->length; index++) {
        for (uint32_t from = 0, count = census->cases.count; from < count; from++)
            if (mpz_sgn(census->numbers.items[(size_t)from * PER_CASE]))
                TRY(follow_case(census, index, from));
        for (size_t i = 0; i < (size_t)census->cases.count * KEPT; i++) {
            mpz_t *const own = census->numbers.items + i / KEPT * PER_CASE + i % KEPT;
            mpz_swap(own[0], own[KEPT]);
            mpz_set_ui(own[KEPT], 0);
        }
    }
    while (sums->count <= max_word(greatest_label(request->game), 1))
        TRY(integers_push(census->context, sums, WORD(0)));
    for (uint32_t i = 0; i < census->cases.count; i++) {
        const uint32_t label = census->automaton->labels[(uint32_t)*interner_key(&census->cases, i).words];
        mpz_t *const own = census->numbers.items + (size_t)i * PER_CASE;
        mpz_addmul(own[SUM], own[PREFIXES], census->total ? census->total->constant : WORD(1));
        if (label)
            mpz_add(sums->items[label - 1], sums->items[label - 1], own[SUM]);
    }
    return OK;
}

static uint32_t value_if_counted(uint32_t value, uint32_t is_counted, uint32_t parameter) {
    (void)parameter;
    return is_counted ? 1 + value : 0;
}

Status count_by_value(Context *context, const CountRequest *request, Integers *sums) {
    POOL(pool, context, request->game->numeration);
    Translator translator = translator_for(&pool, (Scope){0});
    const Automaton *counted = automaton_constant(&pool, true);
    if (request->where)
        counted = translate_condition(&translator, counted, request->where);
    Atom atom = open_atom(&translator, counted);
    const Form *const total = request->total ? translate_number(&atom, request->total, EXACTLY) : NULL;
    counted = automaton_from_first_digit(&pool, automaton_and(&pool, counted, atom_definitions(&atom)));
    DigitCensus census = {context, automaton_joined(&pool, request->game, counted, value_if_counted, 0),
                          total, .places = count_bits(request->game->tracks)};
    if (!census.automaton)
        return pool.status;
    census.stuck = stuck_state(census.automaton);
    const Status status = take_census(&census, request, sums);
    for (size_t i = 0; i < 2 * census.places; i++)
        numeral_free(context, &census.ends[i / 2][i % 2]);
    interner_free(context, &census.cases);
    integers_free(context, &census.numbers);
    return status;
}

Status count_piles_by_value(Context *context, const Automaton *game, mpz_srcptr end, Integers *counts) {
    INTEGER(last);
    mpz_sub_ui(last, end, 1);
    return mpz_sgn(end) > 0
               ? count_by_value(context,
                                &(CountRequest){game, &(mpz_srcptr){WORD(0)}, .last = &(mpz_srcptr){last}},
                                counts)
               : OK;
}
