/* Samples of tables: small ones against the whole table, and huge ones against arithmetic or the solver. */
#include "support/harness.h"

enum { MOST_PILES = 4 };

typedef struct {
    Subject subject;
    takeaway_listing listing;
    size_t piles;
    mpz_t first[MOST_PILES], last[MOST_PILES];
    Integers rows[2]; /* drawn, and expected; each row is its piles and its value */
    Integers *filling;
} Sample;

static bool add_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    const Sample *const sample = data;
    for (size_t i = 0; i <= sample->piles; i++)
        REQUIRE_OK(sample->subject.context, integers_push(sample->subject.context, sample->filling,
                                                          i < sample->piles ? piles[i] : value));
    return true;
}

/* With no count, the whole table is what is expected. */
static void fill(Sample *sample, uint64_t count, uint64_t seed) {
    mpz_srcptr ends[2][MOST_PILES];
    for (size_t i = 0; i < sample->piles; i++) {
        ends[0][i] = sample->first[i];
        ends[1][i] = sample->last[i];
    }
    const takeaway_box box = {sample->piles, ends[0], ends[1]};
    takeaway_game *const game = sample->subject.game;
    sample->filling = &sample->rows[!count];
    REQUIRE_OK(sample->subject.context,
               count ? takeaway_sample_box(game, sample->listing, &box, count, seed, add_row, sample)
                     : takeaway_table_box(game, sample->listing, &box, add_row, sample));
}

static int compare_rows(mpz_t *one, mpz_t *other, size_t width) {
    int order = 0;
    for (size_t i = 0; !order && i < width; i++)
        order = mpz_cmp(one[i], other[i]);
    return order;
}

static void assert_among_expected(Input *input, Sample *sample) {
    const size_t width = sample->piles + 1;
    const Integers *const drawn = &sample->rows[0];
    const Integers *const expected = &sample->rows[1];
    const uint32_t count = draw_size(input, 60);
    size_t matched = 0;
    fill(sample, count, draw(input, 0, 9999));
    for (size_t i = 0; i < expected->count && matched < drawn->count; i += width)
        matched += compare_rows(expected->items + i, drawn->items + matched, width) ? 0 : width;
    REQUIRE(matched == drawn->count && matched == min_word(count * width, expected->count),
            "%s, listing %d, %zu piles from %Zd to %Zd: of %u rows wanted, %zu came, and %zu are in order in "
            "the table",
            sample->subject.text, sample->listing, sample->piles, sample->first[0], sample->last[0], count,
            drawn->count / width, matched / width);
}

static void hold_small_box(Input *input, Sample *sample, Buffer *text) {
    static const char *const rules[] = {"nim", "1..30", "20..25", "lasker", "wythoff", "fibonacci-nim"};
    static const uint32_t longest_sides[] = {3000, 60, 20, 8};
    const uint32_t choice = draw(input, 0, COUNT_OF(rules) + 1);
    if (choice < COUNT_OF(rules))
        put(text, rules[choice]);
    else
        draw_closed_form(input, text);
    sample->piles = choice == 4 ? 2 : choice == 5 ? 1 : sample->piles;
    const bool misere = choice < 3 && chance(input, 3);
    sample->subject = subject_open(input, buffer_text(text), misere);
    sample->listing = chance(input, 2)
                          ? TAKEAWAY_LOSING_PILES
                          : (takeaway_listing)draw(input, misere || choice == 5, TAKEAWAY_WINNING_PILES);
    for (size_t i = 0; i < sample->piles; i++) {
        mpz_set_ui(sample->first[i], draw(input, 0, 3));
        mpz_add_ui(sample->last[i], sample->first[i], draw(input, 0, longest_sides[sample->piles - 1]));
    }
    fill(sample, 0, 0);
    assert_among_expected(input, sample);
}

/* Under a..b a pile loses if its remainder by a+b is less than a. */
static void hold_huge_range(Input *input, Sample *sample, Buffer *text) {
    const uint32_t least = draw(input, 1, 4);
    INTEGER(period);
    INTEGER(start);
    INTEGER(pile);
    draw_integer(input, period);
    mpz_add_ui(period, period, (uint64_t)2 * least);
    put_format(text, "%u..%Zd-%u", least, period, least);
    sample->subject = subject_open(input, buffer_text(text), false);
    sample->piles = 1;
    draw_integer(input, start);
    mpz_mul(start, start, period);
    mpz_add_ui(*sample->first, start, draw(input, 0, 2));
    mpz_add_ui(*sample->last, *sample->first, draw(input, 0, 2));
    mpz_addmul_ui(*sample->last, period, draw(input, 0, 40));
    sample->filling = &sample->rows[1];
    for (; mpz_cmp(start, *sample->last) <= 0; mpz_add(start, start, period))
        for (uint32_t i = 0; i < least; i++) {
            mpz_add_ui(pile, start, i);
            if (mpz_cmp(pile, *sample->first) >= 0 && mpz_cmp(pile, *sample->last) <= 0)
                add_row(sample, (const mpz_srcptr[MOST_PILES]){pile}, WORD(0));
        }
    assert_among_expected(input, sample);
}

/* In Nim two piles settle the third, which may stand in any place. */
static void hold_thin_box(Input *input, Sample *sample) {
    const size_t wide = chance(input, 2) ? 2 : 1;
    const size_t narrow = 3 - wide;
    INTEGER(one);
    INTEGER(other);
    INTEGER(third);
    sample->subject = subject_open(input, "nim", false);
    sample->piles = 3;
    mpz_ui_pow_ui(sample->last[wide], 2, 70);
    mpz_set_ui(sample->first[0], draw(input, 0, UINT32_MAX - 1));
    mpz_mul_2exp(sample->first[0], sample->first[0], draw(input, 0, 37));
    mpz_add_ui(sample->last[0], sample->first[0], draw(input, 0, 3));
    mpz_set_ui(sample->first[narrow], draw(input, 0, 999));
    mpz_add_ui(sample->last[narrow], sample->first[narrow], wide == 2 ? draw(input, 0, 2) : 0);
    sample->filling = &sample->rows[1];
    for (mpz_set(one, sample->first[0]); mpz_cmp(one, sample->last[0]) <= 0; mpz_add_ui(one, one, 1))
        for (mpz_set(other, sample->first[narrow]); mpz_cmp(other, sample->last[narrow]) <= 0;
             mpz_add_ui(other, other, 1)) {
            mpz_xor(third, one, other);
            add_row(sample,
                    (const mpz_srcptr[MOST_PILES]){one, wide == 1 ? third : other, wide == 1 ? other : third},
                    WORD(0));
        }
    assert_among_expected(input, sample);
}

static void hold_huge_sum(Input *input, Sample *sample) {
    static const char *const rules[] = {"nim",  "7..", "1..10^12", "3..10^20", "lasker", "divisors except n",
                                        "3,4,7"};
    const uint32_t choice = draw(input, 0, COUNT_OF(rules) - 1);
    const uint32_t count = draw(input, 1, 9);
    takeaway_position *position;
    sample->subject = subject_open(input, rules[choice], choice < 4 && chance(input, 2));
    Context *const context = sample->subject.context;
    sample->piles = draw(input, 2, MOST_PILES);
    mpz_set_ui(*sample->first, draw(input, 0, 9));
    draw_integer(input, *sample->last);
    mpz_add_ui(*sample->last, *sample->last, 1000);
    for (size_t i = 1; i < sample->piles; i++) {
        mpz_set(sample->first[i], *sample->first);
        mpz_set(sample->last[i], *sample->last);
    }
    fill(sample, count, draw(input, 0, 9999));
    const size_t width = sample->piles + 1;
    REQUIRE(sample->rows[0].count == count * width, "%s: %u rows should come", rules[choice], count);
    REQUIRE_OK(context, takeaway_position_new(sample->subject.game, TAKEAWAY_KEEP_WHOLE, &position));
    for (size_t done = 0; done < count; done++) {
        mpz_t *const row = sample->rows[0].items + done * width;
        bool wins;
        takeaway_position_clear(position);
        for (size_t i = 0; i < sample->piles; i++) {
            REQUIRE(mpz_cmp(row[i], *sample->first) >= 0 && mpz_cmp(row[i], *sample->last) <= 0,
                    "%s: %Zd is out of range", rules[choice], row[i]);
            REQUIRE_OK(context, takeaway_position_add(position, row[i]));
        }
        REQUIRE_OK(context, takeaway_solve(position, &wins));
        REQUIRE(!wins && (!done || compare_rows(row - width, row, width) < 0),
                "%s: the row from %Zd wins, or is out of order", rules[choice], row[0]);
    }
    takeaway_position_free(position);
}

void fuzz_samples(Input *input) {
    Sample sample = {.listing = TAKEAWAY_LOSING_PILES, .piles = draw(input, 1, MOST_PILES)};
    BUFFER(text);
    for (size_t i = 0; i < MOST_PILES; i++)
        mpz_inits(sample.first[i], sample.last[i], NULL);
    const uint32_t kind = draw(input, 0, 31);
    if (kind < 16)
        hold_small_box(input, &sample, &text);
    else if (kind < 24)
        hold_huge_range(input, &sample, &text);
    else
        (kind < 31 ? hold_huge_sum : hold_thin_box)(input, &sample);
    for (size_t i = 0; i < MOST_PILES; i++)
        mpz_clears(sample.first[i], sample.last[i], NULL);
    for (size_t i = 0; i < COUNT_OF(sample.rows); i++)
        integers_free(sample.subject.context, &sample.rows[i]);
    subject_close(&sample.subject);
}
