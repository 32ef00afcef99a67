#include "proof/automata/pool.h"

#include "base/budget.h"
#include "base/memory.h"

enum { MOST_LETTERS = 1 << 16, STEPS_PER_CELL = 12 };

/* A comparison with a long constant needs a round for each digit, and has few states to merge. */
enum { MOST_MERGING_ROUNDS = 48 };

void pool_clear(Pool *pool) {
    while (pool->count)
        automaton_free(pool->context, pool->automata[--pool->count]);
    release(pool->context, pool->automata);
    for (Form *form = pool->forms, *older; form; form = older) {
        older = form->older;
        mpz_clear(form->constant);
        release(pool->context, form);
    }
}

bool pool_accepts(Pool *pool, Status status) {
    if (pool->status == OK)
        pool->status = status;
    return pool->status == OK;
}

void *pool_refuse(Pool *pool) {
    if (pool->status == OK) {
        pool->status =
            UNDECIDED(pool->context, "it has no automaton in %s", numeration_name(pool->numeration).text);
        pool->is_refused = true;
    }
    return NULL;
}

bool pool_forgets_refusal(Pool *pool) {
    if (!pool->is_refused)
        return false;
    pool->status = OK;
    pool->is_refused = false;
    return true;
}

Form *pool_form(Pool *pool) {
    Form *form = NULL;
    if (pool->status != OK || !pool_accepts(pool, ALLOCATE(pool->context, form, 1)))
        return NULL;
    mpz_init(form->constant);
    form->older = pool->forms;
    return pool->forms = form;
}

static Automaton *new_automaton(Pool *pool, unsigned tracks) {
    uint64_t letters = 1;
    for (unsigned rest = tracks; rest && letters <= MOST_LETTERS; rest &= rest - 1)
        letters *= pool->numeration.digits;
    Automaton *made = NULL;
    if (letters > MOST_LETTERS)
        return pool_refuse(pool);
    if (pool->status != OK || !pool_accepts(pool, RESERVE(pool->context, pool->automata, pool->count + 1)) ||
        !pool_accepts(pool, ALLOCATE(pool->context, made, 1)))
        return NULL;
    *made = (Automaton){.numeration = pool->numeration, .letters = (uint32_t)letters, .tracks = tracks};
    return pool->automata[pool->count++] = made;
}

typedef struct {
    Context *context;
    Automaton *automaton;
    Interner states;
    KeyBuffer here, next;
    uint32_t dead_end; /* the state of digits that are no numerals; 0 until it is met */
} Construction;

static void construction_clear(Construction *work) {
    interner_free(work->context, &work->states);
    release(work->context, work->here.words);
    release(work->context, work->next.words);
}

/* Under quadratic places a key has one more word: the tracks on which a 0 must follow; or this, by itself. */
static const uint64_t no_numeral = UINT64_MAX;

static bool continues_numerals(const Construction *work, unsigned tracks, const uint8_t *digits) {
    const uint64_t need_zero = work->here.words[work->here.length - 1];
    for (unsigned rest = tracks & (unsigned)need_zero; rest; rest &= rest - 1)
        if (digits[lowest_bit(rest)])
            return false;
    return need_zero != no_numeral;
}

static Status step_numerals(Construction *work, const AutomatonSpec *spec, const uint8_t *digits) {
    uint64_t need_zero = 0;
    for (unsigned rest = spec->tracks; rest; rest &= rest - 1)
        need_zero |= (uint64_t)needs_zero_after(work->automaton->numeration, digits[lowest_bit(rest)])
                     << lowest_bit(rest);
    TRY(spec->step(spec->data, (Key){work->here.words, work->here.length - 1}, digits, &work->next));
    return key_push(work->context, &work->next, need_zero);
}

static Status add_row(Construction *work, const AutomatonSpec *spec, uint32_t *row) {
    const Numeration numeration = work->automaton->numeration;
    uint8_t digits[MAX_TRACKS] = {0};
    do {
        if (numeration.is_quadratic && !continues_numerals(work, spec->tracks, digits)) {
            if (!work->dead_end)
                TRY(interner_add(work->context, &work->states, (Key){&no_numeral, 1}, &work->dead_end));
            *row++ = work->dead_end;
            continue;
        }
        work->next.length = 0;
        TRY(numeration.is_quadratic ? step_numerals(work, spec, digits)
                                    : spec->step(spec->data, key_of(&work->here), digits, &work->next));
        TRY(interner_add(work->context, &work->states, key_of(&work->next), row++));
        TRY(budget_spend(work->context, STEPS_PER_CELL + work->next.length, 0, END_UNCOUNTED));
    } while (next_digits(numeration, spec->tracks, digits));
    return OK;
}

static uint32_t label_of_key(const AutomatonSpec *spec, Numeration numeration, Key key) {
    if (numeration.is_quadratic && key.words[--key.length] == no_numeral)
        return spec->no_numeral;
    return spec->label ? spec->label(spec->data, key) : (uint32_t)key.words[0];
}

/* By breadth. With `stops_at_label` it ends at the first state whose label isn't 0; the rows before that one
 * may then lead to states that were never built. */
static Status explore(Construction *work, const AutomatonSpec *spec, bool stops_at_label) {
    Context *const context = work->context;
    Automaton *const automaton = work->automaton;
    uint32_t state;
    TRY(key_append(context, &work->next, spec->start.words, spec->start.length));
    if (automaton->numeration.is_quadratic)
        TRY(key_push(context, &work->next, 0));
    TRY(interner_add(context, &work->states, key_of(&work->next), &state));
    for (; state < work->states.count; state++) {
        const Key key = interner_key(&work->states, state);
        work->here.length = 0;
        TRY(key_append(context, &work->here, key.words, key.length));
        TRY(RESERVE(context, automaton->labels, (size_t)state + 1));
        TRY(RESERVE(context, automaton->next, ((size_t)state + 1) * automaton->letters));
        automaton->labels[automaton->count++] = label_of_key(spec, automaton->numeration, key);
        if (stops_at_label && automaton->labels[state])
            break;
        TRY(add_row(work, spec, automaton->next + (size_t)state * automaton->letters));
    }
    return OK;
}

static Automaton *construct(Pool *pool, const AutomatonSpec *spec, bool stops_at_label) {
    Construction work = {.context = pool->context, .automaton = new_automaton(pool, spec->tracks)};
    const bool is_built = work.automaton && pool_accepts(pool, explore(&work, spec, stops_at_label));
    construction_clear(&work);
    return is_built ? work.automaton : NULL;
}

/* Moore's method: states stay in one class while their labels agree, and the classes that they go to. */
static Status split_classes(Construction *work, const uint32_t *classes, uint32_t *finer) {
    const Automaton *const automaton = work->automaton;
    interner_free(work->context, &work->states);
    TRY(RESERVE(work->context, work->next.words, (size_t)automaton->letters + 1));
    for (uint32_t state = 0; state < automaton->count; state++) {
        for (uint32_t letter = 0; letter < automaton->letters; letter++)
            work->next.words[letter] = classes[automaton_step(automaton, state, letter)];
        work->next.words[automaton->letters] = classes[state];
        TRY(interner_add(work->context, &work->states,
                         (Key){work->next.words, (size_t)automaton->letters + 1}, &finer[state]));
    }
    return budget_spend(work->context, (uint64_t)automaton->count * (automaton->letters + STEPS_PER_CELL), 0,
                        END_UNCOUNTED);
}

/* Classes are numbered by their first states, so each row moves only towards the front. */
static void keep_first_of_each(Automaton *automaton, const uint32_t *classes) {
    uint32_t kept = 0;
    for (uint32_t state = 0; state < automaton->count; state++) {
        if (classes[state] < kept)
            continue;
        for (uint32_t letter = 0; letter < automaton->letters; letter++)
            automaton->next[(size_t)kept * automaton->letters + letter] =
                classes[automaton_step(automaton, state, letter)];
        automaton->labels[kept++] = automaton->labels[state];
    }
    automaton->count = kept;
}

static Status merge_states(Construction *work, uint32_t *room) {
    Automaton *const automaton = work->automaton;
    const uint32_t *classes = automaton->labels;
    for (uint32_t round = 0, count = 0; round < MOST_MERGING_ROUNDS && count < automaton->count; round++) {
        uint32_t *const finer = room + (size_t)(round % 2) * automaton->count;
        TRY(split_classes(work, classes, finer));
        classes = finer;
        if (work->states.count == count) {
            keep_first_of_each(automaton, classes);
            break;
        }
        count = work->states.count;
    }
    return OK;
}

const Automaton *build_each_state(Pool *pool, const AutomatonSpec *spec) {
    return construct(pool, spec, false);
}

const Automaton *build_automaton(Pool *pool, const AutomatonSpec *spec) {
    Construction work = {.context = pool->context, .automaton = construct(pool, spec, false)};
    uint32_t *room = NULL;
    const bool is_built =
        work.automaton &&
        pool_accepts(pool, ALLOCATE(pool->context, room, 2 * (size_t)work.automaton->count)) &&
        pool_accepts(pool, merge_states(&work, room));
    release(pool->context, room);
    construction_clear(&work);
    return is_built ? work.automaton : NULL;
}

void witness_init(Witness *witness) {
    for (size_t track = 0; track < MAX_TRACKS; track++)
        mpz_init(witness->numbers[track]);
}

void witness_clear(Witness *witness) {
    for (size_t track = 0; track < MAX_TRACKS; track++)
        mpz_clear(witness->numbers[track]);
}

/* States are numbered as a search by breadth meets them, so the first entry of `next` that names a state is
 * the last letter of the first way to it. */
static Status trace_back(Context *context, const Automaton *automaton, uint32_t state, Witness *witness) {
    size_t *ways_in = NULL;
    TRY(ALLOCATE(context, ways_in, (size_t)state + 1));
    for (size_t way = 0, met = 1; met <= state; way++)
        if (automaton->next[way] == met)
            ways_in[met++] = way;
    INTEGER(worth);
    INTEGER(lower);
    mpz_set_ui(worth, 1);
    mpz_set_ui(lower, 1);
    for (size_t track = 0; track < MAX_TRACKS; track++)
        mpz_set_ui(witness->numbers[track], 0);
    for (; state; state = (uint32_t)(ways_in[state] / automaton->letters)) {
        size_t letter = ways_in[state] % automaton->letters;
        for (unsigned rest = automaton->tracks; rest;
             rest &= rest - 1, letter /= automaton->numeration.digits)
            mpz_addmul_ui(witness->numbers[lowest_bit(rest)], worth, letter % automaton->numeration.digits);
        next_place_value(automaton->numeration, worth, lower);
    }
    release(context, ways_in);
    return OK;
}

bool find_labelled(Pool *pool, const AutomatonSpec *spec, Witness *witness) {
    const Automaton *const part = construct(pool, spec, true);
    return part && part->labels[part->count - 1] &&
           pool_accepts(pool, trace_back(pool->context, part, part->count - 1, witness));
}
