/* Random rules and piles for the model. */
#include "support/model.h"

static void draw_parameters(Input *input, Model *model, bool changes_a, bool changes_b) {
    const bool is_small = model->kind == MODEL_CLAUSES;
    if (changes_a && is_small)
        mpz_set_ui(model->a, draw_size(input, 1200));
    else if (changes_a)
        draw_integer(input, model->a);
    if (changes_b && is_small)
        mpz_set_ui(model->b, draw_size(input, 1200));
    else if (changes_b)
        draw_integer(input, model->b);
    if (model->kind == MODEL_ONE_TWO_K || model->kind == MODEL_POWERS)
        raise_to(model->a, WORD(model->kind == MODEL_POWERS ? 2 : 3));
    if (!is_small && changes_b && !changes_a && chance(input, 3))
        mpz_mul_ui(model->b, model->a, draw(input, 1, 5));
    if (!is_small && mpz_cmp(model->b, model->a) < 0)
        mpz_add(model->b, model->b, model->a);
}

static void draw_amounts(Input *input, Model *model, size_t clause, const char *factor) {
    for (uint32_t i = 0, amount = 0; i < MODEL_MOVES; i++) {
        amount += draw(input, i == 0, 9);
        model->amounts[clause][i] = amount;
        model->largest_amount = (uint32_t)max_word(model->largest_amount, amount);
        put_format(&model->rule, "%s%u%s", i ? "," : "", amount, factor);
    }
}

/* Most codes that split have no short period, so those come from a list. */
static void draw_code(Input *input, Model *model) {
    static const char *const periodic[] = {"0.77", "0.07", "0.137", "0.4",  "0.15", "0.17",
                                           "0.26", "0.34", "0.35",  "0.52", "0.53", "0.57",
                                           "0.71", "0.72", "0.75",  "4.3",  "4.7"};
    if (chance(input, 2)) {
        put(&model->rule, PICK(input, periodic));
    } else {
        put_format(&model->rule, "0.%u%u", draw(input, 0, 3), draw(input, 0, 3));
        for (uint32_t zeros = draw_size(input, 70); zeros--;)
            put(&model->rule, "0");
        put_word(&model->rule, draw(input, 1, 3));
    }
    model->largest_amount = (uint32_t)model->rule.length - 2;
    for (uint32_t amount = 0; amount <= model->largest_amount; amount++)
        model->digits[amount] = (uint8_t)(model->rule.bytes[amount ? amount + 1 : 0] - '0');
}

static bool solve_or_skip(Model *model) {
    return model_solve(model) || skip("the model found no period");
}

bool model_draw(Input *input, Model *model) {
    static const char *const rules[] = {
        [MODEL_RANGE] = "a..b",      [MODEL_ENDLESS] = "a..",   [MODEL_PAIR] = "a,b",
        [MODEL_ONE_TWO_K] = "1,2,a", [MODEL_POWERS] = "a^k",    [MODEL_HALVES] = "1..n/2",
        [MODEL_MULTIPLES] = "",      [MODEL_CLAUSES] = "n<b: ", [MODEL_OCTAL] = ""};
    *model = (Model){.kind = (ModelKind)draw(input, 0, COUNT_OF(rules) - 1)};
    model->misere = model->kind != MODEL_OCTAL && model->kind != MODEL_HALVES && chance(input, 3);
    mpz_inits(model->a, model->b, NULL);
    draw_parameters(input, model, true, true);
    put(&model->rule, rules[model->kind]);
    if (model->kind == MODEL_MULTIPLES)
        draw_amounts(input, model, 0, "*a");
    for (size_t clause = 0; model->kind == MODEL_CLAUSES && clause < 3; clause++) {
        draw_amounts(input, model, clause, "");
        put(&model->rule, clause == 0 ? "; n%a==0: " : clause == 1 ? "; else: " : "");
    }
    if (model->kind == MODEL_OCTAL)
        draw_code(input, model);
    buffer_text(&model->rule);
    return solve_or_skip(model);
}

void model_free(Model *model) {
    buffer_free(&model->rule);
    mpz_clears(model->a, model->b, NULL);
}

bool model_redraw_parameter(Input *input, Model *model) {
    const bool changes_a = chance(input, 2);
    draw_parameters(input, model, changes_a, !changes_a);
    return model->kind != MODEL_CLAUSES || solve_or_skip(model);
}

void model_draw_pile(Input *input, const Model *model, mpz_ptr pile) {
    INTEGER(multiple);
    draw_integer(input, pile);
    const uint32_t shape = draw(input, 0, 3);
    if (shape == 1) { /* below a cycle's floor, with as many digits */
        mpz_mul_ui(pile, model->a, draw(input, 0, 24));
        mpz_fdiv_q_ui(pile, pile, 6);
    } else if (shape > 1) { /* at an edge within a period, near or far */
        mpz_add(multiple, model->a, chance(input, 2) ? model->b : WORD(1));
        mpz_mul(pile, shape == 2 ? pile : WORD(draw(input, 0, 2)), multiple);
        mpz_addmul_ui(pile, chance(input, 3) ? model->b : model->a, draw(input, 0, 3));
    }
    mpz_add_ui(pile, pile, draw(input, 0, 4));
    mpz_sub_ui(pile, pile, clamp_to_word(pile, 2));
}
