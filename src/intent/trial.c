#include "intent/trial.h"

#include "base/budget.h"
#include "rule/arrows/arrows.h"

enum { MOST_NUMERALS = 64, MOST_NUMERAL_BITS = 1 << 14, PILES_PER_NUMERAL = 4, SERIES_PILES = 64 };
enum { TRIAL_BYTES = 4 << 20 };

/* Its powers have no pattern in binary or in decimal. */
enum { SERIES_BASE = 7 };

void trial_init(Trial *trial) {
    *trial = (Trial){.numeral_bits = 0};
    context_init(&trial->context);
    trial->context.max_memory = TRIAL_BYTES;
}

void trial_clear(Trial *trial) {
    for (size_t i = 0; i < ARGUMENT_COUNT; i++)
        integers_free(&trial->context, &trial->arguments[i]);
    integers_free(&trial->context, &trial->numerals);
}

bool trial_passes(Trial *trial, Status status) {
    trial->lacked_memory = trial->lacked_memory || status == TAKEAWAY_NO_MEMORY;
    return status == OK;
}

Status trial_status(Context *context, const Trial *trial) {
    return trial->lacked_memory ? NO_MEMORY(context) : OK;
}

void trial_bind(Trial *trial, size_t parameter, mpz_srcptr value) {
    trial->arguments[parameter].count = 0;
    if (integers_push(&trial->context, &trial->arguments[parameter], value) != OK)
        trial->lacked_memory = true;
}

void trial_forget_numerals(Trial *trial) {
    trial->numerals.count = trial->numeral_bits = 0;
}

void trial_note_number(Trial *trial, mpz_srcptr number) {
    trial->numeral_bits = max_word(trial->numeral_bits, mpz_sizeinbase(number, 2));
    if (mpz_cmp_ui(number, SMALL_PILES / 2) > 0 && trial->numerals.count < MOST_NUMERALS &&
        trial->numeral_bits <= MOST_NUMERAL_BITS)
        trial_passes(trial, integers_push(&trial->context, &trial->numerals, number));
}

void trial_note_tree(Trial *trial, const Expr *tree) {
    if (!tree)
        return;
    if (tree->kind == EXPR_NUMBER)
        trial_note_number(trial, tree->number);
    trial_note_tree(trial, tree->left);
    trial_note_tree(trial, tree->right);
    for (size_t i = 0; i < tree->member_count; i++) {
        trial_note_tree(trial, tree->members[i].first);
        trial_note_tree(trial, tree->members[i].last);
    }
}

void trial_note_item(Trial *trial, const Item *item) {
    trial_note_tree(trial, item->first);
    trial_note_tree(trial, item->second);
    trial_note_tree(trial, item->condition);
    for (size_t i = 0; i < item->source_count; i++)
        trial_note_item(trial, &item->sources[i]);
    for (size_t loop = 0; item->nest && loop < item->nest->loop_count; loop++)
        for (size_t i = 0; i < item->nest->loops[loop].source_count; i++)
            trial_note_item(trial, &item->nest->loops[loop].sources[i]);
}

size_t trial_near_count(const Trial *trial) {
    return SMALL_PILES + PILES_PER_NUMERAL * trial->numerals.count;
}

size_t trial_pile_count(const Trial *trial) {
    return trial->numeral_bits > MOST_NUMERAL_BITS || trial->lacked_memory
               ? 0
               : trial_near_count(trial) + SERIES_PILES;
}

/* Between one exponent of the series and the next. The large piles then pass a numeral's fourth power. */
static uint64_t stride(const Trial *trial) {
    return 1 + trial->numeral_bits / 32;
}

void trial_pile(const Trial *trial, size_t index, mpz_ptr pile) {
    if (index < SMALL_PILES) {
        mpz_set_ui(pile, index + 1);
    } else if (index < trial_near_count(trial)) { /* c - 1, c, c + 1 and 2c + 2 */
        const size_t step = (index - SMALL_PILES) % PILES_PER_NUMERAL;
        mpz_mul_ui(pile, trial->numerals.items[(index - SMALL_PILES) / PILES_PER_NUMERAL], 1 + step / 3);
        mpz_add_ui(pile, pile, step);
        mpz_sub_ui(pile, pile, 1);
    } else {
        const uint64_t term = index - trial_near_count(trial);
        mpz_ui_pow_ui(pile, SERIES_BASE, 3 + term * stride(trial));
        mpz_add_ui(pile, pile, term); /* so that their remainders differ */
    }
}

void trial_large_argument(const Trial *trial, mpz_ptr value) {
    mpz_ui_pow_ui(value, SERIES_BASE, SERIES_PILES / 3 * stride(trial));
}
