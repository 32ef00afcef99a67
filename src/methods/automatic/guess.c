#include "methods/automatic/automatic.h"

#include "methods/table/table.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "rule/lower.h"

enum { FIRST_SAMPLE = 256, LARGEST_SAMPLE = 1 << 18, MOST_STATES = 600, LARGEST_BASE = 40 };

/* For one base's moves, and for one guess's proof, so that neither uses up the steps of all. */
enum { MOST_PART_STEPS = 1 << 25 };

/* A prefix p stands for the piles whose digits start with those of p. Two prefixes get one state if the table
 * shows no difference between them. */
typedef struct {
    Pool *pool;
    const uint8_t *values;
    uint64_t count;
    uint64_t prefixes[MOST_STATES]; /* the least of each state */
    size_t state_count;
} Guess;

static bool look_alike(const Guess *guess, uint64_t smaller, uint64_t larger) {
    for (uint64_t width = 1; smaller != larger && larger * width < guess->count; width *= guess->pool->base) {
        budget_count(guess->pool->context, 1 + width / 32);
        if (memcmp(guess->values + smaller * width, guess->values + larger * width,
                   min_word(width, guess->count - larger * width)) != 0)
            return false;
    }
    return true;
}

/* A new state needs two more digits' worth of the table, to tell what follows it. */
static Status step_prefix(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    Guess *const guess = data;
    const uint64_t base = guess->pool->base;
    const uint64_t prefix = state.words[0] * base + digits[TRACK_PILE];
    for (size_t i = 0; i < guess->state_count; i++)
        if (look_alike(guess, guess->prefixes[i], prefix))
            return key_push(guess->pool->context, next, guess->prefixes[i]);
    if (guess->state_count == MOST_STATES || (prefix + 1) * base * base > guess->count)
        return UNDECIDED(guess->pool->context, "the table shows no automaton");
    return key_push(guess->pool->context, next, guess->prefixes[guess->state_count++] = prefix);
}

static uint32_t value_of_prefix(void *data, Key state) {
    return ((const Guess *)data)->values[state.words[0]];
}

/* The values of the first piles, each from the state of the pile without its last digit. */
static void write_values(const Automaton *game, uint64_t count, uint32_t *values) {
    for (uint64_t pile = 0; pile < count; pile++)
        values[pile] =
            automaton_step(game, pile ? values[pile / game->base] : 0, (uint32_t)(pile % game->base));
    for (uint64_t pile = 0; pile < count; pile++)
        values[pile] = game->labels[values[pile]];
}

typedef struct {
    PileStrategy *self;
    uint8_t *values;
    uint64_t count;
    uint64_t bases;                     /* a bit for each that is still worth trying */
    Automaton *moves[LARGEST_BASE + 1]; /* by base, once they are needed */
} AutomatonSearch;

static Status build_moves(AutomatonSearch *search, uint32_t base) {
    POOL(pool, search->self->context, base);
    const Automaton *const moves =
        automaton_reversed(&pool, automaton_of_moves(&pool, rule_definition(search->self->rule)));
    return moves ? automaton_copy(pool.context, moves, &search->moves[base]) : pool.status;
}

/* Drops the base if they have no automaton in it. */
static Status need_moves(AutomatonSearch *search, uint32_t base, bool *has_moves) {
    Context *const context = search->self->context;
    *has_moves = search->moves[base] && search->moves[base]->labels;
    if (!*has_moves) {
        const Attempt attempt = attempt_begin(context, MOST_PART_STEPS);
        TRY(attempt_end(context, attempt, build_moves(search, base), has_moves));
    }
    search->bases &= *has_moves ? UINT64_MAX : ~((uint64_t)1 << base);
    return OK;
}

static Status guess_and_prove(AutomatonSearch *search, uint32_t base, ProvedAutomaton *found) {
    Context *const context = search->self->context;
    POOL(pool, context, base);
    Guess guess = {&pool, search->values, search->count, .state_count = 1};
    const Automaton *const game = build_automaton(
        &pool, &(AutomatonSpec){1U << TRACK_PILE, {&(uint64_t){0}, 1}, step_prefix, value_of_prefix, &guess});
    bool has_moves;
    INTEGER(pile);
    TRY(pool.status);
    TRY(need_moves(search, base, &has_moves));
    if (!has_moves || find_wrong_pile(&pool, search->moves[base], game, search->self->question, pile)) {
        /* If it is right throughout the largest table, that would only give it again. */
        search->bases &= mpz_cmp_ui(pile, LARGEST_SAMPLE) < 0 ? UINT64_MAX : ~((uint64_t)1 << base);
        return gives_up(search->self);
    }
    TRY(pool.status);
    found->moves = search->moves[base];
    search->moves[base] = NULL;
    return automaton_copy(context, game, &found->game);
}

/* 100 and 10 have the same automata, so each number gives its least root. */
static uint64_t base_of(mpz_srcptr number) {
    INTEGER(rest);
    for (uint64_t base = 2; base <= LARGEST_BASE && mpz_cmp_ui(number, base) >= 0 && is_word(number); base++)
        if (mpz_remove(rest, number, WORD(base)) && equals_word(rest, 1))
            return (uint64_t)1 << base;
    return 0;
}

/* The bases that a tree divides by, or raises to a power. */
static uint64_t bases_in_tree(const PileStrategy *self, const Expr *tree) {
    if (!tree || expr_is_constant(tree))
        return 0;
    INTEGER(constant);
    const Expr *const operand = tree->kind == EXPR_DIVIDE  ? tree->right
                                : tree->kind == EXPR_POWER ? tree->left
                                                           : NULL;
    const bool is_base =
        operand && expr_constant_value(self->context, operand, self->rule->arguments, constant);
    return (is_base ? base_of(constant) : 0) | bases_in_tree(self, tree->left) |
           bases_in_tree(self, tree->right);
}

static uint64_t bases_in_formula(const PileStrategy *self, const Formula *formula) {
    uint64_t bases = bases_in_tree(self, formula->first) | bases_in_tree(self, formula->last);
    INTEGER(base);
    if (formula->kind == FORMULA_NAMED && formula->named == SET_POWERS &&
        expr_constant_value(self->context, formula->first, self->rule->arguments, base))
        bases |= base_of(base);
    for (size_t i = 0; i < formula->count; i++)
        bases |= bases_in_formula(self, formula->parts[i]);
    return bases;
}

static Status take_sample(AutomatonSearch *search) {
    TRY(table_sample(search->self, search->count));
    const Cells cells = search->self->sequence.cells;
    TRY(ALLOCATE(search->self->context, search->values, search->count));
    for (uint64_t pile = 0; pile < search->count; pile++) {
        if (cell_value(cells, pile) > LARGEST_LABEL)
            return gives_up(search->self);
        search->values[pile] = (uint8_t)cell_value(cells, pile);
    }
    return OK;
}

/* No table is made unless the moves have an automaton in some base. */
static Status search_bases(AutomatonSearch *search, ProvedAutomaton *found) {
    Context *const context = search->self->context;
    bool has_succeeded = false;
    while (search->bases && !has_succeeded)
        TRY(need_moves(search, lowest_bit(search->bases), &has_succeeded));
    for (search->count = FIRST_SAMPLE; search->bases && search->count <= LARGEST_SAMPLE; search->count *= 4) {
        TRY(take_sample(search));
        for (uint64_t rest = search->bases; rest; rest &= rest - 1) {
            const Attempt attempt = attempt_begin(context, (uint64_t)2 * MOST_PART_STEPS);
            TRY(attempt_end(context, attempt, guess_and_prove(search, lowest_bit(rest), found),
                            &has_succeeded));
            if (found->moves)
                return has_succeeded ? OK : gives_up(search->self);
        }
    }
    return gives_up(search->self);
}

Status find_automaton(PileStrategy *self, ProvedAutomaton *found) {
    AutomatonSearch search = {.self = self};
    TREE_STORE(store, self->context, self->rule->arguments);
    const Formula *const moves = lower_rule(&store, rule_definition(self->rule));
    TRY(store.builder.status);
    search.bases = 1 << 2 | 1 << 3 | 1 << 6 | 1 << 10 | bases_in_formula(self, moves);
    const Status status = search_bases(&search, found);
    for (size_t base = 0; base <= LARGEST_BASE; base++)
        automaton_free(self->context, search.moves[base]);
    release(self->context, search.values);
    return status;
}

/* A period takes about as many states as it has piles, or in a base that it shares factors with, fewer. */
enum { PILES_PER_STATE = 64 };

Status find_period_of(Context *context, const Automaton *game, Pattern *pattern) {
    const uint64_t count = (uint64_t)PILES_PER_STATE * game->count * game->base;
    uint32_t *values = NULL;
    TRY(ALLOCATE(context, values, count));
    write_values(game, count, values);
    Sequence seen = {{values, WIDE_CELLS, 0}, .count = count};
    POOL(pool, context, game->base);
    pool_accepts(&pool, sequence_find_period(context, &seen, count / 4));
    const WordPattern words = {seen.preperiod, seen.period, values};
    if (words.period && automata_agree(&pool, game, automaton_of_period(&pool, &words))) {
        pattern_set_period(pattern, WORD(words.preperiod), WORD(words.period));
        pattern->values = values;
    } else {
        release(context, values);
    }
    return pool.status;
}
