#include "explain/program/loops.h"

#include <math.h>

#include "explain/program/courses.h"
#include "explain/program/notation.h"
#include "explain/program/ranges.h"
#include "expr/match.h"

/* The part "for_ever" gives up after so many turns. */
static const double most_turns = 1e8;

enum { MOST_CONJUNCTS = 16 };

bool is_past_piles(const Program *program, const Expr *tree) {
    INTEGER(value);
    return tree && !program->is_python && fixed_value(program, tree, value) &&
           mpz_cmp_d(value, LARGEST_VARIABLE) > 0;
}

bool never_falls(Program *program, const Expr *tree, ExprKind leaf) {
    const Expr *const variable = store_keep(&program->store, build_leaf(&program->store.builder, leaf));
    const double least_member = program->leaves.member.code ? program->leaves.member.range.least : -INFINITY;
    if (!variable)
        return false;
    if (!reads_input(program, tree) && !(tree->uses & USES_VARIABLE)) {
        const GrowthScope scope = growth_scope(&program->store, variable->uses, least_member);
        if (rises_for_ever(&scope, tree))
            return true;
    }
    return course_of(program, tree, variable) == RISES;
}

/* It starts at `first`, which fits a pile. */
static Operand open_for_ever(Program *program, const char *wish, Operand first) {
    const char *const name = new_local(program, wish, program->depth + 1);
    SAY(program, "for_ever", name, first.code);
    return (Operand){name,
                     {first.range.least, program->is_python ? INFINITY : first.range.most + most_turns}};
}

static OpenLoop open_range(Program *program, const Formula *range, const char *wish,
                           const WantedRange *window) {
    const Expr *const last = is_past_piles(program, range->last) ? NULL : range->last;
    Operand from = operand_of(program, range->first);
    Operand to = last ? operand_of(program, last) : (Operand){0};
    if (!window && !last) {
        if (!program->is_python && from.range.most > LARGEST_WORD)
            from = (Operand){SPELL(program, "checked", from.code), {from.range.least, LARGEST_WORD}};
        return (OpenLoop){open_for_ever(program, wish, from), true, true, false};
    }
    Interval bounds = {from.range.least, to.range.most};
    if (window) {
        if (from.range.least < 1 || range->subject == OF_LEFT)
            from.code = SPELL(program, "greater_of", from.code, window->least);
        to.code = last ? SPELL(program, "lesser_of", to.code, window->most) : window->most;
        bounds = natural_range(program);
    } else if (!program->is_python && to.range.most > LARGEST_WORD) {
        to.code = SPELL(program, "checked", to.code);
    }
    const char *const name = new_local(program, wish, program->depth + 1);
    SAY(program, window ? "for_window" : "for_range", name, from.code, to.code);
    return (OpenLoop){{name, bounds}, true, false, window != NULL};
}

static OpenLoop open_sequence(Program *program, const Expr *term, const char *wish, bool is_rising) {
    program->leaves.index = (Operand){"", {0, most_turns}};
    if (term && !is_rising && !never_falls(program, term, EXPR_INDEX))
        DECLINE(program, "a program must see from the form of a sequence that it never falls");
    program->leaves.index = open_for_ever(program, "k", (Operand){"0", {0, 0}});
    return (OpenLoop){declare(program, wish, operand_of(program, term)), true, true, false};
}

/* The members from the first on, as the index goes through 0, 1, 2, ...; NULL if there is no such formula. */
static Expr *term_of_set(ExprBuilder *builder, const Formula *set) {
    switch (set->named) {
    case SET_POWERS: return NODE(POWER, COPY(set->first), build_leaf(builder, EXPR_INDEX));
    case SET_POLYNOMIAL:
        return NODE(POWER, NODE(ADD, build_leaf(builder, EXPR_INDEX), NUMBER(1)), COPY(set->first));
    case SET_LINEAR:
        return NODE(ADD, NODE(MULTIPLY, COPY(set->first), build_leaf(builder, EXPR_INDEX)),
                    set->last ? COPY(set->last) : NUMBER(0));
    case SET_FACTORIALS: return NODE(FACTORIAL, NODE(ADD, build_leaf(builder, EXPR_INDEX), NUMBER(1)), NULL);
    case SET_FIBONACCI: return NODE(FIBONACCI, NODE(ADD, build_leaf(builder, EXPR_INDEX), NUMBER(2)), NULL);
    case SET_TRIANGULAR:
        return NODE(DIVIDE,
                    NODE(MULTIPLY, NODE(ADD, build_leaf(builder, EXPR_INDEX), NUMBER(1)),
                         NODE(ADD, build_leaf(builder, EXPR_INDEX), NUMBER(2))),
                    NUMBER(2));
    case SET_PRIMES:
    case SET_PRIME_POWERS:
    case SET_PALINDROMES:
    case SET_DESCRIBED: break;
    }
    return NULL;
}

static OpenLoop open_named_set(Program *program, const Formula *set, const char *wish,
                               const WantedRange *window) {
    if (set->first)
        require_positive(program, set->first);
    if (set->named == SET_POWERS && window) {
        const char *const name = new_local(program, wish, program->depth + 1);
        SAY(program, "for_powers", name, operand_of(program, set->first).code, window->most);
        return (OpenLoop){{name, natural_range(program)}, false, false, set->subject == OF_TAKE};
    }
    const Expr *const term = store_keep(&program->store, term_of_set(&program->store.builder, set));
    OpenLoop loop = term
                        ? open_sequence(program, term, wish, true)
                        : (OpenLoop){open_for_ever(program, wish, (Operand){"1", {1, 1}}), true, true, false};
    if (window)
        SAY(program, "break_if", formatted(program, "%s > %s", loop.number.code, window->most));
    if (set->named == SET_LINEAR && loop.number.range.least < 1)
        SAY(program, "open_if", formatted(program, "%s >= 1", loop.number.code));
    else if (!term)
        SAY(program,
            set->named == SET_PRIMES        ? "if_prime"
            : set->named == SET_PALINDROMES ? "if_palindrome"
                                            : "if_prime_power",
            loop.number.code);
    loop.number.range.least = fmax(loop.number.range.least, 1);
    loop.is_in_window = window && set->subject == OF_TAKE;
    return loop;
}

/* Its divisors or its digits, or the members of a list. */
static OpenLoop open_each(Program *program, const char *part, const char *wish, const char *of,
                          Interval range) {
    const char *const name = new_local(program, wish, program->depth + 1);
    SAY(program, part, name, of);
    return (OpenLoop){{name, range}, false, false, false};
}

OpenLoop open_numbers(Program *program, const Formula *numbers, const char *wish, const WantedRange *window) {
    const Expr *const first = numbers->first;
    const FormulaKind kind = numbers->kind;
    if (kind == FORMULA_EQUAL && names_list(program, first))
        return open_each(program, "for_each", wish, code_of(program, first), natural_range(program));
    if (kind == FORMULA_EQUAL)
        return (OpenLoop){.number = declare(program, wish, operand_of(program, first))};
    if (kind == FORMULA_BETWEEN)
        return open_range(program, numbers, wish, window);
    if (kind == FORMULA_NAMED)
        return open_named_set(program, numbers, wish, window);
    if (kind == FORMULA_TERM) {
        const OpenLoop loop = open_sequence(program, first, wish, false);
        if (window)
            SAY(program, "break_if", formatted(program, "%s > %s", loop.number.code, window->most));
        return loop;
    }
    assert(kind == FORMULA_DIVISOR || kind == FORMULA_DIGIT);
    const Operand of = first ? operand_of(program, first) : program->leaves.pile;
    return open_each(program, kind == FORMULA_DIGIT ? "for_digits" : "for_divisors", wish, of.code,
                     (Interval){1, kind == FORMULA_DIGIT ? 9 : of.range.most});
}

/* The loops of one result, while they are written. */
typedef struct {
    Program *program;
    const Result *result;
    ResultWriter *write;
    const void *data;
    const Expr *slacks[MAX_PLACES + 2 + MOST_CONJUNCTS]; /* there is no move where one of them is negative */
    size_t slack_count;
} Nest;

static void add_slacks_of_condition(Nest *nest, const Expr *condition) {
    ExprBuilder *const builder = &nest->program->store.builder;
    if (condition->kind == EXPR_AND) {
        add_slacks_of_condition(nest, condition->left);
        add_slacks_of_condition(nest, condition->right);
    } else if ((condition->kind == EXPR_LESS || condition->kind == EXPR_LESS_EQUAL) &&
               nest->slack_count < COUNT_OF(nest->slacks)) {
        nest->slacks[nest->slack_count++] =
            store_keep(&nest->program->store, NODE(SUBTRACT, COPY(condition->right), COPY(condition->left)));
    }
}

static Interval range_of_source(const Program *program, const Item *source) {
    const double most = program->is_python ? INFINITY : LARGEST_WORD * 2;
    if (source->kind == ITEM_AMOUNT)
        return range_of(program, source->first);
    if (source->kind == ITEM_RANGE)
        return (Interval){range_of(program, source->first).least,
                          source->second ? range_of(program, source->second).most : most};
    return (Interval){source->kind == ITEM_SEQUENCE ? range_of(program, source->first).least
                      : source->kind != ITEM_LIST   ? 1
                      : program->game->varying >> source->parameter & 1 ? 0
                                                                        : -most,
                      most};
}

/* Gives the variables of the loops after this one their bounds, before those are opened. */
static void bound_inner_loops(const Nest *nest, size_t depth) {
    Program *const program = nest->program;
    const Operand index = program->leaves.index;
    program->leaves.index = (Operand){"", {0, most_turns}};
    for (const Loop *loop = nest->result->loops + depth + 1;
         loop < nest->result->loops + nest->result->loop_count; loop++) {
        Interval range = {INFINITY, -INFINITY};
        for (size_t i = 0; i < loop->source_count; i++) {
            const Interval more = range_of_source(program, &loop->sources[i]);
            range = (Interval){fmin(range.least, more.least), fmax(range.most, more.most)};
        }
        program->leaves.variables[loop->variable] = (Operand){"", range};
    }
    program->leaves.index = index;
}

/* A tree that is no greater than any value of the loop's variable, or no less; NULL if none is known. */
static const Expr *end_of_loop(Program *program, const Loop *loop, bool is_least) {
    const Item *const source = loop->sources;
    const double least = program->leaves.variables[loop->variable].range.least;
    if (loop->source_count == 1 && (source->kind == ITEM_AMOUNT || source->kind == ITEM_RANGE))
        return is_least || source->kind == ITEM_AMOUNT ? source->first : source->second;
    if (!is_least || fabs(least) > INT32_MAX)
        return NULL;
    INTEGER(number);
    mpz_set_d(number, least);
    return store_number(&program->store, number);
}

static Course course_in_loop(Program *program, const Expr *tree, const Loop *loop) {
    const Expr *const variable =
        store_keep(&program->store, build_variable(&program->store.builder, loop->variable));
    return tree && variable ? course_of(program, tree, variable) : WANDERS;
}

/* The most that a slack can be in the loops after this one, if that only falls as this one goes on. */
static const Expr *falling_slack(const Nest *nest, size_t depth, const Expr *slack) {
    Program *const program = nest->program;
    for (size_t inner = nest->result->loop_count; --inner > depth;) {
        const Loop *const loop = &nest->result->loops[inner];
        const Course course = course_in_loop(program, slack, loop);
        const Expr *by_variable[MAX_VARIABLES] = {0};
        if (course == STAYS)
            continue;
        by_variable[loop->variable] = course == WANDERS ? NULL : end_of_loop(program, loop, course == FALLS);
        slack =
            by_variable[loop->variable]
                ? store_keep(&program->store, build_filled_in(&program->store.builder, slack, by_variable))
                : NULL;
    }
    return course_in_loop(program, slack, &nest->result->loops[depth]) == FALLS ? slack : NULL;
}

/* Gives whether it has written any. */
static bool write_stops(const Nest *nest, size_t depth) {
    Program *const program = nest->program;
    bool has_stop = false;
    bound_inner_loops(nest, depth);
    for (size_t i = 0; i < nest->slack_count; i++) {
        const Expr *const slack = falling_slack(nest, depth, nest->slacks[i]);
        if (slack)
            SAY(program, "break_if", formatted(program, "%s < 0", operand_of(program, slack).code));
        has_stop = has_stop || slack;
    }
    return has_stop;
}

/* False unless the tree reads the variable only in products with one other factor. That starts as NULL. */
static bool find_factor(const Expr *tree, uint32_t variable, const Expr **factor) {
    if (!(expr_variables(tree) >> variable & 1))
        return true;
    if (tree->kind == EXPR_MULTIPLY &&
        (expr_is_variable(tree->left, variable) || expr_is_variable(tree->right, variable))) {
        const Expr *const other = expr_is_variable(tree->left, variable) ? tree->right : tree->left;
        const bool is_same = !*factor || expr_equal(*factor, other);
        *factor = other;
        return is_same && !(expr_variables(other) >> variable & 1);
    }
    return tree->left && !tree->member_count && tree->kind != EXPR_OVER_PILES &&
           find_factor(tree->left, variable, factor) && find_factor(tree->right, variable, factor);
}

/* Under "x - k * y" with y = 0, each turn of the innermost loop gives the same as the first. */
static void write_stop_when_idle(const Nest *nest) {
    const Result *const result = nest->result;
    const uint32_t variable = result->loops[result->loop_count - 1].variable;
    const Expr *factor = NULL;
    bool is_scaled = find_factor(result->condition, variable, &factor);
    for (size_t i = 0; is_scaled && i < result->place_count; i++)
        is_scaled = find_factor(result->places[i], variable, &factor);
    if (is_scaled && factor && range_of(nest->program, factor).least < 1)
        SAY(nest->program, "break_if",
            formatted(nest->program, "%s == 0", operand_of(nest->program, factor).code));
}

static void write_loops(const Nest *nest, size_t depth);

static void write_source(const Nest *nest, size_t depth, const Formula *numbers) {
    Program *const program = nest->program;
    if (!numbers || program->status != OK)
        return;
    if (numbers->kind == FORMULA_ANY) {
        for (size_t i = 0; i < numbers->count; i++)
            write_source(nest, depth, numbers->parts[i]);
        return;
    }
    const unsigned outer = program->depth;
    const OpenLoop loop = open_numbers(program, numbers, "k", NULL);
    program->leaves.variables[nest->result->loops[depth].variable] = loop.number;
    /* A loop to a constant may go far past its last move. */
    const bool may_stop =
        loop.is_endless || (loop.is_in_order && numbers->last && expr_is_constant(numbers->last));
    if (may_stop && !write_stops(nest, depth) && loop.is_endless)
        DECLINE(
            program,
            "a program can't see where a loop of the rule ends; give it a last value, as in 'for k in 1..x'");
    write_loops(nest, depth + 1);
    if (loop.is_endless && depth + 1 == nest->result->loop_count)
        write_stop_when_idle(nest);
    close_blocks(program, outer);
}

static void write_loops(const Nest *nest, size_t depth) {
    Program *const program = nest->program;
    const Result *const result = nest->result;
    if (depth < result->loop_count) {
        for (size_t i = 0; i < result->loops[depth].source_count; i++)
            write_source(nest, depth,
                         formula_of_numbers(&program->store, &result->loops[depth].sources[i], OF_MEMBER));
        return;
    }
    const unsigned outer = program->depth;
    if (result->condition)
        SAY(program, "open_if", code_of(program, result->condition));
    nest->write(program, result, nest->data);
    close_blocks(program, outer);
}

void write_result(Program *program, const Result *result, const char *most, ResultWriter *write,
                  const void *data) {
    ExprBuilder *const builder = &program->store.builder;
    Nest nest = {program, result, write, .data = data};
    for (size_t i = 0; i < result->place_count; i++)
        nest.slacks[nest.slack_count++] = result->places[i];
    if (most) {
        program->leaves.value = (Operand){most, natural_range(program)};
        nest.slacks[nest.slack_count++] = store_keep(
            &program->store, NODE(SUBTRACT, build_leaf(builder, EXPR_VALUE), COPY(result->places[0])));
    }
    if (result->condition)
        add_slacks_of_condition(&nest, result->condition);
    write_loops(&nest, 0);
}
