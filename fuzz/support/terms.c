#include "support/terms.h"

static const char *const comparisons[] = {"==", "!=", "<", ">=", "<=", ">"}; /* each beside its opposite */
static const char *const junctions[] = {"and", "or", "iff", "implies"};

static bool is(const Term *term, const char *name) {
    return strcmp(term->name, name) == 0;
}

static Term *make(TermPool *pool, const char *name, Term *first, Term *second) {
    REQUIRE(pool->count < MOST_TERMS, "the pool is too small");
    Term *const term = &pool->terms[pool->count++];
    *term = (Term){name, {first, second}};
    mpz_init(term->number);
    return term;
}

void term_pool_free(TermPool *pool) {
    while (pool->count)
        mpz_clear(pool->terms[--pool->count].number);
}

static Term *draw_numeral(Input *input, TermPool *pool) {
    Term *const term = make(pool, "", NULL, NULL);
    if (chance(input, 4))
        draw_integer(input, term->number);
    else
        mpz_set_ui(term->number, draw_size(input, 40) - chance(input, 8));
    if (chance(input, 10))
        mpz_neg(term->number, term->number);
    return term;
}

Term *draw_number_term(Input *input, TermPool *pool, unsigned depth) {
    static const char *const by_constant[] = {"%", "%", "/", "*", "+", "-"};
    static const char *const binary[] = {"+",   "-",   "+",   "-",   "*",      "*",     "/", "%",
                                         "min", "max", "gcd", "xor", "bitand", "bitor", "if"};
    static const char *const unary[] = {"digitsum", "digitsum", "negate",    "popcount",     "isqrt",
                                        "square",   "abs",      "bitlength", "trailingzeros"};
    const uint32_t shape = depth ? draw(input, 0, 7) : 0;
    if (shape == 0)
        return make(pool, chance(input, 6) ? "value" : "n", NULL, NULL);
    Term *const first = draw_number_term(input, pool, depth - 1);
    if (shape < 5)
        return make(pool, PICK(input, by_constant), first, draw_numeral(input, pool));
    if (shape == 5)
        return make(pool, PICK(input, unary), first, NULL);
    Term *const other = shape == 6 ? draw_numeral(input, pool) : draw_number_term(input, pool, depth - 1);
    Term *const term = make(pool, PICK(input, binary), other, first);
    if (is(term, "if")) {
        Term *const subject = draw_number_term(input, pool, depth - 1);
        term->operands[2] = make(pool, PICK(input, comparisons), subject, draw_numeral(input, pool));
    }
    return term;
}

Term *draw_condition_term(Input *input, TermPool *pool, unsigned depth) {
    const uint32_t shape = draw(input, 0, depth ? 8 : 5);
    if (shape > 5) {
        Term *const first = draw_condition_term(input, pool, depth - 1);
        Term *const second = shape == 6 ? NULL : draw_condition_term(input, pool, depth - 1);
        return make(pool, second ? PICK(input, junctions) : "not", first, second);
    }
    Term *const subject = draw_number_term(input, pool, draw(input, 0, 2));
    Term *const other = shape == 4 ? draw_number_term(input, pool, 1) : draw_numeral(input, pool);
    Term *const term = make(pool, shape == 5 ? "in" : PICK(input, comparisons), subject, other);
    term->operands[2] = shape == 5 ? draw_numeral(input, pool) : NULL;
    return term;
}

static size_t place_among(const Term *term, const char *const *names, size_t count) {
    size_t place = 0;
    while (place < count && !is(term, names[place]))
        place++;
    return place;
}

Term *draw_variant(Input *input, TermPool *pool, const Term *term) {
    Term *const copy = make(pool, term->name, NULL, NULL);
    mpz_add_ui(copy->number, term->number, chance(input, 12));
    for (size_t i = 0; i < COUNT_OF(term->operands) && term->operands[i]; i++)
        copy->operands[i] = draw_variant(input, pool, term->operands[i]);
    if (copy->operands[1] && !is(copy, "in") && chance(input, 6)) {
        Term *const first = copy->operands[0];
        copy->operands[0] = copy->operands[1];
        copy->operands[1] = first;
    }
    const size_t comparison = place_among(copy, comparisons, COUNT_OF(comparisons));
    const size_t junction = place_among(copy, junctions, COUNT_OF(junctions));
    const uint32_t change = draw(input, 0, 5);
    if (comparison < COUNT_OF(comparisons) && change > 2)
        copy->name = change == 3 ? PICK(input, comparisons) : comparisons[comparison ^ 1];
    else if (junction < COUNT_OF(junctions) && change > 2)
        copy->name = change == 3 ? PICK(input, junctions) : junctions[junction < 2 ? junction ^ 1 : junction];
    else
        return copy;
    for (size_t i = 0; junction < COUNT_OF(junctions) && i < 2; i++)
        copy->operands[i] = chance(input, 4) ? copy->operands[i] : make(pool, "not", copy->operands[i], NULL);
    return change > 3 && !chance(input, 4) ? make(pool, "not", copy, NULL) : copy;
}

void put_term(Buffer *text, const Term *term) {
    if (!term->operands[0]) {
        put_format(text, *term->name ? term->name : "(%Zd)", term->number);
        return;
    }
    if (is(term, "if")) {
        for (size_t i = 2; i < 5; i++) {
            put(text, i == 2 ? "if(" : ", ");
            put_term(text, term->operands[i % 3]);
        }
        put(text, ")");
        return;
    }
    const bool is_call = !is(term, "square") && !is(term, "in") && term->name[0] >= 'a' &&
                         place_among(term, junctions, COUNT_OF(junctions)) == COUNT_OF(junctions);
    put_format(text, "(%s(", is(term, "negate") ? "-" : is_call ? term->name : "");
    put_term(text, term->operands[0]);
    if (term->operands[1]) {
        put_format(text, is_call ? ", " : is(term, "in") ? " in {" : " %s ", term->name);
        put_term(text, term->operands[1]);
    }
    if (term->operands[2]) {
        put(text, "..");
        put_term(text, term->operands[2]);
        put(text, "}");
    }
    put(text, is(term, "square") ? ")^2)" : "))");
}

static bool apply_unary(const Term *term, mpz_ptr x) {
    if (is(term, "not"))
        mpz_set_ui(x, !mpz_sgn(x));
    else if (is(term, "negate") || is(term, "square"))
        is(term, "negate") ? mpz_neg(x, x) : mpz_mul(x, x, x);
    else if (is(term, "abs"))
        mpz_abs(x, x);
    else if (mpz_sgn(x) < 0)
        return false;
    else if (is(term, "bitlength") || is(term, "trailingzeros")) {
        unsigned long count = 0;
        for (; mpz_sgn(x) && (is(term, "bitlength") || mpz_even_p(x)); count++)
            mpz_tdiv_q_ui(x, x, 2);
        mpz_set_ui(x, count);
    } else if (is(term, "isqrt"))
        mpz_sqrt(x, x);
    else {
        unsigned long sum = 0;
        while (mpz_sgn(x))
            sum += mpz_tdiv_q_ui(x, x, is(term, "popcount") ? 2 : 10);
        mpz_set_ui(x, sum);
    }
    return true;
}

static bool apply_binary(const Term *term, mpz_ptr x, mpz_srcptr y) {
    static const char *const names[] = {"+", "-", "*", "/", "%", "gcd", "xor", "bitand", "bitor"};
    static void (*const functions[])(mpz_ptr, mpz_srcptr, mpz_srcptr) = {
        mpz_add, mpz_sub, mpz_mul, mpz_fdiv_q, mpz_fdiv_r, mpz_gcd, mpz_xor, mpz_and, mpz_ior};
    const size_t function = place_among(term, names, COUNT_OF(names));
    const int order = mpz_cmp(x, y);
    const bool truths[] = {order == 0, order != 0, order<0, order >= 0, order <= 0, order> 0};
    if (!mpz_sgn(y) && (is(term, "/") || is(term, "%")))
        return false;
    if (function < COUNT_OF(names))
        functions[function](x, x, y);
    else if (is(term, "min") || is(term, "max"))
        mpz_set(x, (order < 0) == is(term, "min") ? x : y);
    else
        mpz_set_ui(x, is(term, "iff") ? order == 0
                                      : truths[place_among(term, comparisons, COUNT_OF(comparisons))]);
    return true;
}

bool term_value(const Term *term, mpz_srcptr pile, mpz_srcptr value, mpz_ptr result) {
    if (!term->operands[0]) {
        mpz_set(result, !*term->name ? term->number : is(term, "n") ? pile : value);
        return true;
    }
    if (is(term, "if"))
        return term_value(term->operands[2], pile, value, result) &&
               term_value(term->operands[!mpz_sgn(result)], pile, value, result);
    if (!term_value(term->operands[0], pile, value, result))
        return false;
    if (!term->operands[1])
        return apply_unary(term, result);
    if (term->operands[2]) {
        mpz_set_ui(result, mpz_cmp(term->operands[1]->number, result) <= 0 &&
                               mpz_cmp(result, term->operands[2]->number) <= 0);
        return true;
    }
    if (is(term, "and") || is(term, "or") || is(term, "implies")) {
        const bool is_settled = is(term, "or") ? mpz_sgn(result) : !mpz_sgn(result);
        mpz_set_ui(result, !is(term, "and"));
        return is_settled || term_value(term->operands[1], pile, value, result);
    }
    INTEGER(second);
    return term_value(term->operands[1], pile, value, second) && apply_binary(term, result, second);
}
