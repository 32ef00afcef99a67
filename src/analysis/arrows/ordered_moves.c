/* Where the moves are few, they are listed and sorted. Otherwise the next key is found a number at a time, by
 * asking whether any move's key starts in some way. Bounds let the walk answer that without going through
 * them all. */
#include "analysis/arrows/ordered_moves.h"

#include "base/budget.h"

/* Bounds say nothing of the order of splits, so those are always listed. */
enum { MOST_LISTED = 1 << 11, MOST_LISTED_SPLITS = 1 << 22, MOST_LISTING_STEPS = 1 << 22 };

void cursor_free(Context *context, KeyCursor *cursor) {
    integers_free(context, &cursor->key);
    integers_free(context, &cursor->given_early);
    keys_free(context, &cursor->list);
}

static Status key_of_successor(const MoveForms *forms, const Successor *successor, MoveKey *key) {
    const Integers *const piles = forms->walk.scope.piles;
    return forms->rule->splits ? key_of_parts(forms->walk.context, piles->items[0], successor, key)
                               : key_of_piles(forms->walk.context, piles, successor->piles, key);
}

/* The keys that start with the first `length` numbers of `start`, and go on with one from `least` to `most`.
 */
typedef struct {
    const MoveKey *start;
    size_t length;
    mpz_srcptr least, most; /* `least` is NULL if they end there, and `most` if there is no bound */
    MoveKey *example;       /* gets one of them; it isn't `start` */
    bool has_example;
} KeyRange;

static Status keep_if_within(MoveForms *forms, const Successor *successor, bool *is_wanted) {
    KeyRange *const range = forms->visitor->data;
    const MoveKey *const key = range->example;
    TRY(key_of_successor(forms, successor, range->example));
    *is_wanted = range->least
                     ? key->count > range->length && compare(key->items[range->length], range->least) >= 0 &&
                           (!range->most || compare(key->items[range->length], range->most) <= 0)
                     : key->count == range->length;
    for (size_t i = 0; *is_wanted && i < range->length; i++)
        *is_wanted = compare(key->items[i], range->start->items[i]) == 0;
    forms->walk.is_done = range->has_example = *is_wanted;
    return OK;
}

/* Whether a change from `before` to a number within the bounds may have a code from `least` to `most`. */
static bool may_have_code(mpz_srcptr before, const Bounds *after, mpz_srcptr least, mpz_srcptr most) {
    INTEGER(nearest);
    INTEGER(farthest);
    for (unsigned long takes = 0; takes <= 1; takes++) {
        mpz_add_ui(nearest, least, takes + 1);
        mpz_fdiv_q_2exp(nearest, nearest, 1);
        raise_to(nearest, WORD(1));
        mpz_add_ui(farthest, most ? most : least, takes);
        mpz_fdiv_q_2exp(farthest, farthest, 1);
        if (most && compare(farthest, nearest) < 0)
            continue;
        (takes ? mpz_sub : mpz_add)(nearest, before, nearest);
        (takes ? mpz_sub : mpz_add)(farthest, before, farthest);
        mpz_srcptr low = !takes ? nearest : most ? farthest : WORD(0);
        mpz_srcptr high = takes ? nearest : most ? farthest : NULL;
        if (bound_compare(&after->most, low) >= 0 &&
            (!high || (mpz_sgn(high) >= 0 && bound_compare(&after->least, high) <= 0)))
            return true;
    }
    return false;
}

/* A form's changes, held against what a range of keys asks. */
typedef struct {
    const KeyRange *range;
    size_t width, named; /* how many piles must change, if that is known; and how many of those are known */
    size_t met;          /* of the known ones */
    size_t surely, perhaps; /* how many others change */
    bool has_next;          /* some other pile may be the next in the key */
} ChangeTally;

static bool may_fit(ChangeTally *tally, size_t pile, mpz_srcptr before, const Bounds *after) {
    const KeyRange *const range = tally->range;
    const size_t next_named = tally->met < tally->named ? key_pile(range->start, tally->met) : SIZE_MAX;
    if (pile == next_named) {
        const size_t place = 1 + tally->width + tally->met++;
        mpz_srcptr code = place < range->length ? range->start->items[place] : NULL;
        return place == range->length ? may_have_code(before, after, range->least, range->most)
                                      : may_have_code(before, after, code ? code : WORD(1), code);
    }
    const bool may_stay =
        bound_compare(&after->least, before) <= 0 && bound_compare(&after->most, before) >= 0;
    const bool may_change = !may_stay || !bounds_are_exact(after);
    if (range->length &&
        (next_named != SIZE_MAX || tally->named == tally->width || mpz_cmp_ui(range->least, pile) > 0))
        return may_stay;
    tally->surely += !may_stay;
    tally->perhaps += may_change;
    tally->has_next = tally->has_next || (may_change && (!range->most || mpz_cmp_ui(range->most, pile) >= 0));
    return true;
}

static bool may_be_within(MoveForms *forms) {
    const KeyRange *const range = forms->visitor->data;
    const Integers *const piles = forms->walk.scope.piles;
    const size_t width = range->length ? key_width(range->start) : 0;
    ChangeTally tally = {range, width, .named = range->length ? min_word(range->length - 1, width) : 0};
    BOUNDS(carried);
    for (size_t i = 0; i < forms->form->change_count; i++) {
        const FormChange change = forms->form->changes[i];
        if (change.is_carried)
            bounds_set(&carried, piles->items[change.from], piles->items[change.from]);
        if (!may_fit(&tally, change.pile, piles->items[change.pile],
                     change.is_carried ? &carried : &forms->walk.place_bounds[change.from]))
            return false;
    }
    if (!range->length)
        return mpz_cmp_ui(range->least, tally.perhaps) <= 0 &&
               (!range->most || mpz_cmp_ui(range->most, tally.surely) >= 0);
    return tally.met == tally.named && tally.named + tally.surely <= width &&
           width <= tally.named + tally.perhaps && (tally.named == width || tally.has_next);
}

static Status find_example(MoveForms *forms, const Integers *piles, KeyRange range, bool *found) {
    const Status status = each_successor(
        forms, piles,
        &(SuccessorVisitor){keep_if_within, forms->rule->splits ? NULL : may_be_within, .data = &range});
    *found = range.has_example;
    return status;
}

/* Makes the key the least of those that agree with it before `place`, and have at least `least` there. The
 * two likeliest answers are tried first, and then what is left is halved. */
static Status lower_number(MoveForms *forms, const Integers *piles, KeyCursor *cursor, size_t place,
                           mpz_ptr least) {
    INTEGER(most);
    MoveKey *const key = &cursor->key;
    for (unsigned tries = 0; compare(least, key->items[place]) < 0; tries++) {
        mpz_sub_ui(most, key->items[place], 1);
        if (tries) {
            mpz_add(most, tries == 1 ? least : most, least);
            mpz_fdiv_q_2exp(most, most, 1);
        }
        bool found;
        TRY(find_example(forms, piles, (KeyRange){key, place, least, most, .example = &cursor->list.scratch},
                         &found));
        if (found)
            TRY(integers_copy(forms->walk.context, key, &cursor->list.scratch));
        else
            mpz_add_ui(least, most, 1);
    }
    return OK;
}

static Status seek_next(MoveForms *forms, const Integers *piles, KeyCursor *cursor, bool *found) {
    MoveKey *const key = &cursor->key;
    INTEGER(least);
    size_t place = key->count + (!key->count || key->count <= 2 * key_width(key));
    for (*found = false; !*found && place--;) {
        mpz_add_ui(least, place < key->count ? key->items[place] : WORD(0), place < key->count);
        TRY(find_example(forms, piles, (KeyRange){key, place, least, .example = &cursor->list.scratch},
                         found));
    }
    if (!*found)
        return OK;
    TRY(integers_copy(forms->walk.context, key, &cursor->list.scratch));
    for (; place < key->count; place++) {
        TRY(lower_number(forms, piles, cursor, place, least));
        mpz_add_ui(least, place && place < key_width(key) ? key->items[place] : WORD(0), place != 0);
    }
    return OK;
}

static Status add_to_list(MoveForms *forms, const Successor *successor, bool *is_wanted) {
    MoveKeys *const list = forms->visitor->data;
    *is_wanted = true;
    if (list->count == (forms->rule->splits ? MOST_LISTED_SPLITS : MOST_LISTED))
        return UNDECIDED(forms->walk.context, "the moves from %s are too many to put in order",
                         brief_piles(forms->walk.scope.piles).text);
    TRY(key_of_successor(forms, successor, &list->scratch));
    return keys_add(forms->walk.context, list);
}

static Status list_if_few_moves(MoveForms *forms, const Integers *piles, KeyCursor *cursor) {
    Context *const context = forms->walk.context;
    const SuccessorVisitor visitor = {add_to_list, .data = &cursor->list};
    bool is_listed = true;
    keys_empty(&cursor->list);
    if (forms->rule->splits) {
        TRY(each_successor(forms, piles, &visitor));
    } else {
        const Attempt attempt = attempt_begin(context, MOST_LISTING_STEPS);
        TRY(attempt_end(context, attempt, each_successor(forms, piles, &visitor), &is_listed));
    }
    cursor->listing = is_listed ? LISTS_LEGAL_MOVES : LISTS_TOO_MANY;
    return OK;
}

Status next_legal_key(MoveForms *forms, const Integers *piles, KeyCursor *cursor, bool *found) {
    TRY(budget_spend(forms->walk.context, STEPS_PER_CALL, 0, NO_KNOWN_END));
    if (cursor->listing != LISTS_LEGAL_MOVES && cursor->listing != LISTS_TOO_MANY)
        TRY(list_if_few_moves(forms, piles, cursor));
    return cursor->listing == LISTS_TOO_MANY
               ? seek_next(forms, piles, cursor, found)
               : keys_next(forms->walk.context, &cursor->list, &cursor->key, found);
}

Status is_legal_key(MoveForms *forms, const Integers *piles, const MoveKey *key, bool *is_legal) {
    MoveKey example = {0};
    const Status status =
        find_example(forms, piles, (KeyRange){key, key->count, .example = &example}, is_legal);
    integers_free(forms->walk.context, &example);
    return status;
}
