#include "proof/automata/statements.h"

#include "proof/automata/counts.h"
#include "proof/automata/shifts.h"

/* Each second try is a recursion, so a test with more nodes gets none. */
enum { LARGEST_TEST = 512 };

/* A count or a divisor below this is taken case by case. */
enum { FEW = 32 };

/* In nodes. */
enum { LARGEST_OPERAND = 8 };

static bool is_choice(const Expr *part) {
    return part->kind == EXPR_IF || part->kind == EXPR_MIN || part->kind == EXPR_MAX ||
           part->kind == EXPR_ABS;
}

/* One test where a condition holds, and another elsewhere. It takes over both. */
static const Automaton *translate_either(Respelling *self, const Automaton *is_first, Expr *first,
                                         Expr *second) {
    Pool *const pool = self->pool;
    const Automaton *const by_first =
        translate_respelt(self, automaton_and(pool, self->domain, is_first), first);
    const Automaton *const by_second =
        translate_respelt(self, automaton_and_not(pool, self->domain, is_first), second);
    return automaton_or(pool, automaton_and(pool, by_first, is_first),
                        automaton_and_not(pool, by_second, is_first));
}

static const Automaton *translate_choice(Respelling *self, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    const bool is_if = part->kind == EXPR_IF;
    Expr *const first = COPY(is_if ? part->right->left : part->left);
    Expr *const second = is_if         ? COPY(part->right->right)
                         : part->right ? COPY(part->right)
                                       : NODE(NEGATE, COPY(first), NULL);
    const Automaton *const is_first =
        translate_respelt(self, self->domain,
                          is_if                    ? COPY(part->left)
                          : part->kind == EXPR_MIN ? NODE(LESS_EQUAL, COPY(first), COPY(second))
                                                   : NODE(LESS_EQUAL, COPY(second), COPY(first)));
    return translate_either(self, is_first, test_with(self, part, first), test_with(self, part, second));
}

static bool has_minus(const Expr *number) {
    return number->kind == EXPR_NEGATE || number->kind == EXPR_SUBTRACT;
}

static bool joins_bits(const Expr *part) {
    return part->kind == EXPR_XOR || part->kind == EXPR_BITAND || part->kind == EXPR_BITOR;
}

static bool joins_signed_bits(const Expr *part) {
    return joins_bits(part) && (has_minus(part->left) || has_minus(part->right));
}

/* No track holds the -n of bitand(n, -n). But a negative b has just the bits that -b - 1 lacks. */
static const Automaton *translate_signed_bits(Respelling *self, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    const Expr *const b = has_minus(part->right) ? part->right : part->left;
    const Expr *const a = b == part->right ? part->left : part->right;
    const Automaton *const is_negative = automaton_and(
        self->pool, self->domain, translate_respelt(self, self->domain, NODE(LESS, COPY(b), NUMBER(0))));
    if (!is_negative || automaton_accepts_nothing(is_negative))
        return pool_refuse(self->pool);
    Expr *const joined = build_node(builder, part->kind == EXPR_XOR ? EXPR_XOR : EXPR_BITAND, COPY(a),
                                    NODE(NEGATE, NODE(ADD, COPY(b), NUMBER(1)), NULL));
    Expr *const instead = part->kind == EXPR_XOR      ? NODE(NEGATE, NODE(ADD, joined, NUMBER(1)), NULL)
                          : part->kind == EXPR_BITAND ? NODE(SUBTRACT, COPY(a), joined)
                                                      : NODE(ADD, COPY(b), joined);
    return translate_either(self, is_negative, test_with(self, part, instead), COPY(self->test));
}

static bool joins_long_operand(const Expr *part) {
    return joins_bits(part) && max_word(part->left->size, part->right->size) > LARGEST_OPERAND;
}

/* Worked out by itself, the operand needs its tracks only for a while. */
static const Automaton *translate_long_operand(Respelling *self, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    const Expr *const operand = part->left->size > part->right->size ? part->left : part->right;
    return translate_with_spare(self, NODE(EQUAL, SPARE, COPY(operand)), test_with(self, operand, SPARE));
}

/* Runs the game on other tracks than its own. A key is its state. */
typedef struct {
    Context *context;
    const Automaton *game;
    unsigned tracks[MOST_PLACES];
    uint32_t value;
} GameReader;

static Status step_game(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const GameReader *const reader = data;
    uint8_t own[MAX_TRACKS] = {0};
    for (size_t place = 0; place < MOST_PLACES; place++)
        own[place_variable(place)] = digits[reader->tracks[place]];
    return key_push(
        reader->context, next,
        automaton_step(reader->game, (uint32_t)state.words[0], automaton_letter(reader->game, own)));
}

static uint32_t has_value(void *data, Key state) {
    const GameReader *const reader = data;
    return reader->game->labels[state.words[0]] == reader->value;
}

/* The game reads from the first digit, and reversing it is the same work in either direction. */
static const Automaton *where_value_is(const Respelling *self, const Expr *asked, uint32_t value) {
    Pool *const pool = self->pool;
    Atom atom = open_atom(self->translator, self->domain);
    GameReader reader = {pool->context, self->translator->game, .value = value};
    AutomatonSpec spec = {0, {&(const uint64_t){0}, 1}, step_game, has_value, .data = &reader};
    for (size_t place = 0; asked; asked = asked->right, place++) {
        assert(place < MOST_PLACES);
        reader.tracks[place] = track_for(&atom, translate_number(&atom, asked->left, EXACTLY));
        spec.tracks |= 1U << reader.tracks[place];
    }
    return close_atom(&atom, automaton_from_first_digit(pool, build_automaton(pool, &spec)));
}

static bool is_innermost_question(const Expr *part) {
    return expr_asks_elsewhere(part->kind) && !((part->left->uses | expr_uses(part->right)) & USES_ELSEWHERE);
}

/* The game has few values, so each is a case. */
static const Automaton *translate_question(Respelling *self, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    Pool *const pool = self->pool;
    if (part->kind == EXPR_LOSING_AT) /* it is the whole test, as that has no `if` */
        return where_value_is(self, part, 0);
    const Automaton *holds = automaton_constant(pool, false);
    for (int64_t value = -1; holds && (value = next_label(self->translator->game, value)) >= 0;) {
        const Automaton *const in_case =
            automaton_and(pool, self->domain, where_value_is(self, part, (uint32_t)value));
        holds = automaton_or(
            pool, holds,
            automaton_and(pool, in_case,
                          translate_respelt(self, in_case, test_with(self, part, NUMBER((uint64_t)value)))));
    }
    return holds;
}

static bool is_set(const Expr *part) {
    return part->kind == EXPR_IN;
}

static const Automaton *translate_set(Respelling *self, const Expr *part) {
    return translate_respelt(self, self->domain, build_comparisons(&self->store.builder, part));
}

static bool is_power(const Expr *part) {
    return part->kind == EXPR_POWER;
}

static bool is_count(const Expr *part) {
    return expr_counts_digits(part->kind);
}

static bool may_be_shift(const Expr *part) {
    return (part->kind == EXPR_DIVIDE || part->kind == EXPR_MODULO ||
            (part->kind == EXPR_MULTIPLY && part->left->uses)) &&
           part->right->uses;
}

static bool has_bounds(const Expr *part) {
    return is_count(part) || (part->kind == EXPR_DIVIDE && part->right->uses);
}

/* A small count of the digits of x, or its quotient by a small divisor, is known exactly. Any other is at
 * most x / FEW: a count of 32 needs an x of at least 5999. */
static const Automaton *translate_by_bounds(Respelling *self, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    const Expr *const x = part->left;
    const bool counts = is_count(part);
    const Expr *const key = counts ? part : part->right;
    Expr *known = NODE(AND, NODE(LESS_EQUAL, NUMBER(FEW), COPY(key)),
                       NODE(AND, NODE(LESS_EQUAL, NUMBER(counts ? FEW : 0), SPARE),
                            NODE(LESS_EQUAL, NODE(MULTIPLY, NUMBER(FEW), SPARE), COPY(x))));
    for (uint64_t small = !counts; small < FEW; small++)
        known = NODE(OR, known,
                     NODE(AND, NODE(EQUAL, COPY(key), NUMBER(small)),
                          NODE(EQUAL, SPARE, counts ? NUMBER(small) : NODE(DIVIDE, COPY(x), NUMBER(small)))));
    return translate_with_spare(self, known, test_with(self, part, SPARE));
}

static const struct {
    bool (*fits)(const Expr *part);
    PartTranslator *translate;
    bool is_last_word; /* if it is refused, the later ones would be too */
} ways[] = {
    {is_choice, translate_choice, true},
    {is_set, translate_set, true},
    {is_innermost_question, translate_question, true},
    {is_power, translate_power_of_count, false},
    {joins_signed_bits, translate_signed_bits, false},
    {may_be_shift, translate_shift, false},
    {is_count, translate_sum_of_counts, false},
    {joins_long_operand, translate_long_operand, false},
    {has_bounds, translate_by_bounds, false},
};

/* The first from the outside that varies and fits; or NULL. It looks into no set and no sequence. */
static const Expr *find_part(const Expr *tree, bool (*fits)(const Expr *part)) {
    if (!tree || !tree->uses)
        return NULL;
    const Expr *const part = fits(tree) ? tree : find_part(tree->left, fits);
    return part || tree->kind == EXPR_TERM_OF ? part : find_part(tree->right, fits);
}

static void respelling_clear(Respelling *self) {
    store_empty(&self->store);
}

static const Automaton *translate_refused(Translator *translator, const Automaton *domain, const Expr *test) {
    Pool *const pool = translator->pool;
    const unsigned busy = translator->busy;
    uint32_t spare = FIRST_BOUND_VARIABLE;
    while (spare < MAX_VARIABLES && translator->variables[spare])
        spare++;
    __attribute__((cleanup(respelling_clear)))
    Respelling self = {translator,
                       pool,
                       domain,
                       test,
                       {{.context = pool->context}, .arguments = NULL},
                       {EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = spare}};
    for (size_t i = 0; i < COUNT_OF(ways) && test->size <= LARGEST_TEST && spare < MAX_VARIABLES; i++) {
        const Expr *const part = find_part(test, ways[i].fits);
        const Automaton *const holds = part ? ways[i].translate(&self, part) : NULL;
        if (part && (ways[i].is_last_word || !pool_forgets_refusal(pool)))
            return holds;
        translator->busy = busy;
    }
    return pool_refuse(pool);
}

const Automaton *automaton_of_statement(Pool *pool, const Expr *statement, const Automaton *game) {
    Translator translator = translator_for(pool, (Scope){0});
    assert(game || !(statement->uses & USES_ELSEWHERE));
    translator.of_refused = translate_refused;
    translator.game = game;
    return automaton_from_first_digit(
        pool, translate_condition(&translator, automaton_constant(pool, true), statement));
}
