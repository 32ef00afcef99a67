/* The model's values and moves. */
#include "support/model.h"

static bool has_table(const Model *model) {
    return model->kind == MODEL_MULTIPLES || model->kind == MODEL_CLAUSES || model->kind == MODEL_OCTAL;
}

static const uint32_t *amounts_at(const Model *model, mpz_srcptr pile) {
    if (model->kind != MODEL_CLAUSES)
        return model->amounts[0];
    return model->amounts[mpz_cmp(pile, model->b) < 0 ? 0 : mpz_divisible_p(pile, model->a) ? 1 : 2];
}

static uint32_t table_index(const Model *model, mpz_srcptr pile) {
    INTEGER(index);
    mpz_fdiv_q(index, pile, model->kind == MODEL_MULTIPLES ? model->a : WORD(1));
    if (mpz_cmp_ui(index, model->count) < 0)
        return (uint32_t)mpz_get_ui(index);
    mpz_sub_ui(index, index, model->count);
    return model->count - model->period + (uint32_t)mpz_fdiv_ui(index, model->period);
}

static void fill_pile(Model *model, uint32_t pile) {
    bool reached[512] = {false};
    bool can_move = false;
    bool reaches_misere_loss = false;
    for (uint32_t take = 0; model->kind == MODEL_OCTAL && take <= min_word(pile, model->largest_amount);
         take++) {
        const uint32_t rest = pile - take;
        reached[model->values[rest]] |= (model->digits[take] & (rest ? 2 : 1)) != 0;
        for (uint32_t split = 1; model->digits[take] & 4 && 2 * split <= rest; split++)
            reached[model->values[split] ^ model->values[rest - split]] = true;
    }
    const uint32_t *const amounts = amounts_at(model, WORD(pile));
    for (size_t i = 0; model->kind != MODEL_OCTAL && i < MODEL_MOVES && amounts[i] <= pile; i++) {
        reached[model->values[pile - amounts[i]]] = can_move = true;
        reaches_misere_loss |= !model->misere_wins[pile - amounts[i]];
    }
    uint32_t value = 0;
    while (reached[value])
        value++;
    model->values[pile] = (uint8_t)value;
    model->misere_wins[pile] = reaches_misere_loss || !can_move;
}

/* A period lasts once a window as long as the largest move repeats, in step with the clauses. Where piles
 * split, the Guy-Smith theorem asks for the last half of the table, and that window more. */
bool model_solve(Model *model) {
    if (!has_table(model))
        return true;
    const bool splits = model->kind == MODEL_OCTAL;
    const uint32_t step = model->kind == MODEL_CLAUSES ? (uint32_t)mpz_get_ui(model->a) : 1;
    const uint32_t threshold = model->kind == MODEL_CLAUSES ? (uint32_t)mpz_get_ui(model->b) : 0;
    for (uint32_t filled = 0, count = MODEL_OCTAL_PILES / 4;;
         count = (uint32_t)min_word(4 * (uint64_t)count, MODEL_PILES)) {
        for (; filled < count; filled++)
            fill_pile(model, filled);
        model->count = count;
        const uint32_t window = model->largest_amount + (splits ? count / 2 + 1 : 0);
        const uint32_t start = count - window;
        for (model->period = step; model->period + window + threshold < count; model->period += step)
            if (memcmp(model->values + start, model->values + start - model->period, window) == 0 &&
                memcmp(model->misere_wins + start, model->misere_wins + start - model->period, window) == 0)
                return true;
        if (count >= (splits ? MODEL_OCTAL_PILES : MODEL_PILES))
            return false;
    }
}

void model_value(const Model *model, mpz_srcptr pile, mpz_ptr value) {
    INTEGER(rest);
    mpz_add(rest, model->a, model->kind == MODEL_RANGE || model->kind == MODEL_PAIR ? model->b : WORD(1));
    mpz_mod(rest, pile, rest);
    const bool is_last = mpz_cmp(rest, model->a) == 0;
    switch (model->kind) {
    case MODEL_RANGE: mpz_fdiv_q(value, rest, model->a); break;
    case MODEL_ENDLESS: mpz_fdiv_q(value, pile, model->a); break;
    case MODEL_PAIR:
        mpz_fdiv_q(value, rest, model->a);
        mpz_set_ui(value, mpz_odd_p(value) ? 1 : mpz_cmp(rest, model->b) >= 0 ? 2 : 0);
        break;
    case MODEL_ONE_TWO_K:
        mpz_set_ui(value, !mpz_divisible_ui_p(model->a, 3) ? mpz_fdiv_ui(pile, 3)
                          : is_last                        ? 3
                                                           : mpz_fdiv_ui(rest, 3));
        break;
    case MODEL_POWERS:
        mpz_set_ui(value, mpz_odd_p(model->a) ? mpz_fdiv_ui(pile, 2) : is_last ? 2 : mpz_fdiv_ui(rest, 2));
        break;
    case MODEL_HALVES:
        for (mpz_set(value, pile); mpz_odd_p(value);)
            mpz_fdiv_q_2exp(value, value, 1);
        mpz_fdiv_q_2exp(value, value, 1);
        break;
    case MODEL_MULTIPLES:
    case MODEL_CLAUSES:
    case MODEL_OCTAL: mpz_set_ui(value, model->values[table_index(model, pile)]); break;
    }
}

/* The least amount that could ever be taken, where the moves are the same at every pile. */
static mpz_srcptr least_amount(const Model *model) {
    static const mp_limb_t one = 1;
    static const mpz_t unit = MPZ_ROINIT_N((mp_limb_t *)&one, 1);
    return model->kind == MODEL_ONE_TWO_K || model->kind == MODEL_POWERS ? unit : model->a;
}

bool model_pile_wins(const Model *model, mpz_srcptr pile) {
    if (model->misere && has_table(model))
        return model->misere_wins[table_index(model, pile)];
    INTEGER(shifted);
    INTEGER(value);
    mpz_sub(shifted, pile, model->misere ? least_amount(model) : WORD(0));
    if (mpz_sgn(shifted) < 0)
        return true;
    model_value(model, shifted, value);
    return mpz_sgn(value) != 0;
}

/* Several misère piles follow Nim's rule. */
static bool wins(const Model *model, const mpz_t *piles, size_t count) {
    if (count == 1)
        return model_pile_wins(model, piles[0]);
    INTEGER(sum);
    INTEGER(value);
    bool are_small = true;
    for (size_t i = 0; i < count; i++) {
        model_value(model, piles[i], value);
        mpz_xor(sum, sum, value);
        are_small = are_small && mpz_cmp_ui(value, 1) <= 0;
    }
    return mpz_cmp_ui(sum, model->misere && are_small) != 0;
}

/* The search for the least winning move in one pile, among candidates that come in any order. */
typedef struct {
    const Model *model;
    mpz_t *piles; /* with room for one more */
    size_t count, index;
    mpz_srcptr pile;
    mpz_t take;
    uint32_t split;
    bool found;
} MoveSearch;

static void try_move(MoveSearch *search, mpz_srcptr take, uint32_t split) {
    mpz_ptr left = search->piles[search->index];
    mpz_sub(left, search->pile, take);
    mpz_sub_ui(left, left, split);
    mpz_set_ui(search->piles[search->count], split);
    if (mpz_cmp_ui(left, split) >= 0 && (!search->found || mpz_cmp(take, search->take) < 0) &&
        !wins(search->model, (const mpz_t *)search->piles, search->count + (split > 0))) {
        mpz_set(search->take, take);
        search->split = split;
        search->found = true;
    }
    mpz_set(left, search->pile);
}

/* The least move either is `a`, or leaves the last pile of a block of equal values. The block's value is the
 * XOR of the others, or in misère play perhaps its opposite. */
static void try_range(MoveSearch *search, mpz_ptr others) {
    const Model *const model = search->model;
    INTEGER(take);
    INTEGER(period);
    mpz_add(period, model->a, model->b);
    try_move(search, model->a, 0);
    for (int opposite = 0; opposite < 2; opposite++, mpz_combit(others, 0)) {
        mpz_add_ui(take, others, 1);
        mpz_mul(take, take, model->a);
        if (model->kind == MODEL_RANGE)
            lower_to(take, period);
        mpz_sub(take, search->pile, take);
        mpz_add_ui(take, take, 1);
        if (model->kind == MODEL_RANGE)
            mpz_mod(take, take, period);
        if (mpz_cmp(take, model->a) >= 0 && (model->kind == MODEL_ENDLESS || mpz_cmp(take, model->b) <= 0))
            try_move(search, take, 0);
    }
}

/* The piles of value t are (2t + 1) 2^j - 1. */
static void try_halves(MoveSearch *search, mpz_ptr left) {
    INTEGER(take);
    for (mpz_mul_2exp(left, left, 1); mpz_cmp(left, search->pile) < 0;
         mpz_mul_2exp(left, left, 1), mpz_add_ui(left, left, 1)) {
        mpz_sub(take, search->pile, left);
        if (mpz_cmp(take, left) <= 0)
            try_move(search, take, 0);
    }
}

/* Smaller parts past the table only repeat. */
static void try_octal(MoveSearch *search) {
    const Model *const model = search->model;
    for (uint32_t take = 0; !search->found && take <= model->largest_amount; take++) {
        if (model->digits[take] & (mpz_cmp_ui(search->pile, take) ? 2 : 1))
            try_move(search, WORD(take), 0);
        for (uint32_t split = 1; !search->found && model->digits[take] & 4 && split <= model->count / 2;
             split++)
            try_move(search, WORD(take), split);
    }
}

static void try_moves(MoveSearch *search, mpz_ptr others) {
    const Model *const model = search->model;
    INTEGER(take);
    switch (model->kind) {
    case MODEL_RANGE:
    case MODEL_ENDLESS: try_range(search, others); break;
    case MODEL_HALVES: try_halves(search, others); break;
    case MODEL_OCTAL: try_octal(search); break;
    case MODEL_PAIR:
        try_move(search, model->a, 0);
        try_move(search, model->b, 0);
        break;
    case MODEL_ONE_TWO_K:
        try_move(search, WORD(1), 0);
        try_move(search, WORD(2), 0);
        try_move(search, model->a, 0);
        break;
    case MODEL_POWERS:
        for (unsigned long exponent = 0; exponent < 5; exponent++) {
            mpz_pow_ui(take, model->a, exponent);
            try_move(search, take, 0);
        }
        break;
    case MODEL_MULTIPLES:
    case MODEL_CLAUSES:
        for (size_t i = 0; i < MODEL_MOVES; i++) {
            mpz_mul_ui(take, model->kind == MODEL_MULTIPLES ? model->a : WORD(1),
                       amounts_at(model, search->pile)[i]);
            try_move(search, take, 0);
        }
        break;
    }
}

void model_answer(const Model *model, const mpz_t *piles, size_t count, Buffer *answer) {
    mpz_t changed[MODEL_MOST_PILES + 1];
    MoveSearch search = {.model = model, .piles = changed, .count = count};
    INTEGER(others);
    INTEGER(value);
    mpz_init(search.take);
    for (size_t i = 0; i <= count; i++)
        mpz_init_set(changed[i], i < count ? piles[i] : WORD(0));
    const bool first_wins = wins(model, piles, count);
    put_word(answer, first_wins);
    for (; first_wins && !search.found && search.index < count; search.index++) {
        mpz_set_ui(others, 0);
        for (size_t i = 0; i < count; i++) {
            model_value(model, i == search.index ? WORD(0) : piles[i], value);
            mpz_xor(others, others, value);
        }
        search.pile = piles[search.index];
        try_moves(&search, others);
    }
    if (search.found)
        put_format(answer, " %zu %Zd %u", search.index, search.take, search.split);
    for (size_t i = 0; i <= count; i++)
        mpz_clear(changed[i]);
    mpz_clear(search.take);
}
