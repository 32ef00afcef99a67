/* How the question was read: its piles, and the first moves from the largest. */
#include "question.h"

enum { MOST_LISTED_PILES = 8, MOST_SHOWN_DIGITS = 20, MOST_OFFERS = 9, LARGEST_OFFER = 1000 };

/* The answer waits for the search for moves. */
static const double most_seconds = 1;

/* It is quicker than writing them out. */
static size_t count_digits(mpz_srcptr number) {
    const size_t bound = mpz_sizeinbase(number, 10); /* exact, or one too many */
    BIG_NUMBER(power);
    mpz_ui_pow_ui(power, 10, bound - 1);
    const bool is_shorter = bound > 1 && mpz_cmp(number, power) < 0;
    return bound - is_shorter;
}

static void add_pile(Json *reply, mpz_srcptr pile) {
    const size_t digits = count_digits(pile);
    json_open(reply, NULL, '{');
    json_small_number(reply, "digits", digits);
    if (digits <= MOST_SHOWN_DIGITS)
        json_integer(reply, "size", pile);
    json_close(reply, '}');
}

static bool add_piles(Question *question, size_t *largest_index) {
    const size_t count = takeaway_position_size(question->position);
    json_small_number(&question->reply, "count", count);
    json_open(&question->reply, "piles", '[');
    BIG_NUMBER(pile);
    BIG_NUMBER(largest);
    for (size_t i = 0; i < count; i++) {
        if (!succeeded(question, takeaway_position_pile(question->position, i, pile), NULL))
            return false;
        if (i < MOST_LISTED_PILES)
            add_pile(&question->reply, pile);
        if (mpz_cmp(pile, largest) > 0) {
            mpz_swap(pile, largest);
            *largest_index = i;
        }
    }
    json_close(&question->reply, ']');
    return true;
}

/* For a position with no small move. What is undecided is left unsaid, since the answer may not need it. */
static void add_first_move(Question *question) {
    const takeaway_move *move;
    const takeaway_status status = takeaway_legal_move(question->position, &move);
    if (status == TAKEAWAY_UNDECIDED || !succeeded(question, status, NULL))
        return;
    if (move)
        add_move_words(question, "firstMove", move);
    else
        json_bool(&question->reply, "isOver", true);
}

void reply_with_reading(Question *question) {
    OfferSearch search = {
        .most_offers = MOST_OFFERS, .largest_offer = LARGEST_OFFER, .most_seconds = most_seconds};
    if (!set_up_piles(question) || !add_piles(question, &search.pile))
        return;
    add_forms(question);
    add_offers(question, &search);
    json_small_number(&question->reply, "largest", search.pile);
    json_small_number(&question->reply, "checkedTo", search.checked_to);
    takeaway_set_timeout(question->context, most_seconds);
    if (!search.found)
        add_first_move(question);
}
