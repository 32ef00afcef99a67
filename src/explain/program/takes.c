/* The amounts that may be taken from a pile, from the rule's formula. */
#include "explain/program/loops.h"
#include "explain/program/moves.h"
#include "explain/program/notation.h"
#include "rule/lower.h"

/* Where the amounts go, and the further parts of a formula that each must satisfy. */
typedef struct {
    const char *list;
    const Formula *const *tests;
    size_t test_count;
} Destination;

static void write_formula(Program *program, const Formula *formula, const char *list);

/* The number is what is taken, or else what is left. */
static void add_number(Program *program, Operand number, bool is_left, bool is_in_window,
                       const Destination *to) {
    if (!is_in_window && !is_left && !to->test_count) {
        SAY(program, "add_take", to->list, number.code);
        return;
    }
    if (!is_in_window)
        SAY(program, "if_between", number.code, is_left ? "n - most" : "1", is_left ? "n - 1" : "most");
    const Interval amounts = {1, natural_range(program).most};
    const char *const take = is_left ? formatted(program, "n - %s", number.code) : number.code;
    program->leaves.take = (Operand){is_left ? formatted(program, "(%s)", take) : take, amounts};
    for (size_t i = 0; i < to->test_count; i++)
        if (to->tests[i]->kind == FORMULA_TEST)
            SAY(program, "open_if", code_of(program, to->tests[i]->first));
        else
            SAY(program, "if_prime", take);
    SAY(program, "append", to->list, take);
}

static void add_place(Program *program, const Result *nest, const void *to) {
    add_number(program, declare(program, "take", operand_of(program, nest->places[0])), false, false, to);
}

static WantedRange window_of(const Formula *numbers) {
    return numbers->subject == OF_LEFT ? (WantedRange){"n - most", "n - 1"} : (WantedRange){"1", "most"};
}

static void write_numbers(Program *program, const Formula *numbers, const Destination *to) {
    const bool is_left = numbers->subject == OF_LEFT;
    const bool has_ends = numbers->kind == FORMULA_EQUAL || numbers->kind == FORMULA_BETWEEN;
    const WantedRange window = window_of(numbers);
    const unsigned outer = program->depth;
    if (has_ends && is_past_piles(program, numbers->first))
        return;
    if (numbers->kind == FORMULA_NESTED) {
        write_result(program, numbers->nest, "most", add_place, to);
    } else if (numbers->kind == FORMULA_EQUAL && !is_left && !to->test_count &&
               !names_list(program, numbers->first)) {
        SAY(program, "add_take", to->list, code_of(program, numbers->first));
    } else {
        const OpenLoop loop = open_numbers(program, numbers, is_left ? "left" : "take", &window);
        add_number(program, loop.number, is_left, loop.is_in_window, to);
    }
    close_blocks(program, outer);
}

/* Its parts are any `upto`, tests that guard the amounts, the amounts, their tests, and any `except`. */
static void write_all(Program *program, const Formula *all, const char *list) {
    const unsigned outer = program->depth;
    const Formula *const *part = all->parts;
    const Formula *const *end = part + all->count;
    const Formula *const except = end[-1]->kind == FORMULA_NOT ? (*--end)->parts[0] : NULL;
    if ((*part)->kind == FORMULA_BETWEEN && !(*part)->first) {
        if (!is_past_piles(program, (*part)->last))
            SAY(program, "lower_most", code_of(program, (*part)->last));
        part++;
    }
    for (; (*part)->kind == FORMULA_TEST; part++)
        SAY(program, "open_if", code_of(program, (*part)->first));
    if (formula_has_subject(*part))
        write_numbers(program, *part, &(Destination){list, part + 1, (size_t)(end - part) - 1});
    else
        write_formula(program, *part, list);
    close_blocks(program, outer);
    if (!except)
        return;
    SAY(program, "start_barred");
    write_formula(program, except, "barred");
    SAY(program, "remove_barred");
}

static void write_cases(Program *program, const Formula *cases, const char *list) {
    const unsigned outer = program->depth;
    for (size_t i = 0; i < cases->count && program->status == OK; i++) {
        if (cases->conditions[i])
            SAY(program, i ? "open_else_if" : "open_if", code_of(program, cases->conditions[i]));
        else if (cases->parts[i]->kind != FORMULA_ANY || cases->parts[i]->count)
            SAY(program, "open_else");
        write_formula(program, cases->parts[i], list);
        close_blocks(program, outer);
    }
}

/* An endless loop stops once the first of its numbers is too large. */
static void write_for_members(Program *program, const Formula *some, const Formula *members,
                              const char *list) {
    if (members->kind == FORMULA_ANY) {
        for (size_t i = 0; i < members->count && program->status == OK; i++)
            write_for_members(program, some, members->parts[i], list);
        return;
    }
    const unsigned outer = program->depth;
    const Formula *const numbers = some->numbers;
    const OpenLoop loop = open_numbers(program, members, "d", NULL);
    const bool has_ends = numbers->kind == FORMULA_EQUAL || numbers->kind == FORMULA_BETWEEN;
    const bool is_guarded = some->parts[1] != numbers && some->parts[1]->parts[0]->kind == FORMULA_TEST;
    program->leaves.member = loop.number;
    if ((loop.is_endless || (loop.is_in_order && !is_guarded)) && has_ends &&
        never_falls(program, numbers->first, EXPR_MEMBER))
        SAY(program, "break_if",
            formatted(program, "%s > %s", operand_of(program, numbers->first).code, window_of(numbers).most));
    else if (loop.is_endless)
        DECLINE(program,
                "over an endless set, a program must see from the form of an amount that it never falls");
    write_formula(program, some->parts[1], list);
    program->leaves.member = (Operand){0};
    close_blocks(program, outer);
}

static void write_formula(Program *program, const Formula *formula, const char *list) {
    if (formula_has_subject(formula))
        write_numbers(program, formula, &(Destination){.list = list});
    else if (formula->kind == FORMULA_ALL)
        write_all(program, formula, list);
    else if (formula->kind == FORMULA_CASES)
        write_cases(program, formula, list);
    else if (formula->kind == FORMULA_SOME_MEMBER)
        write_for_members(program, formula, formula->parts[0], list);
    else
        for (size_t i = 0; i < formula->count && program->status == OK; i++)
            write_formula(program, formula->parts[i], list);
}

void write_takes(Program *program, const Syntax *syntax) {
    if (program->has_takes)
        return;
    program->has_takes = true;
    const Formula *const moves = lower_family(&program->store, syntax);
    if (program_status(program) != OK)
        return;
    set_flag(&program->filler, "has_fixed_takes", !moves->reads_pile && syntax->kind != GAME_HISTORY);
    if (syntax->kind == GAME_HISTORY)
        add_functions(program, "history");
    start_body(program, "statements");
    program->leaves.pile = (Operand){"n", {1, natural_range(program).most}};
    write_formula(program, moves, "takes");
    program->leaves.pile.range.least = 0;
    add_functions(program, "list_takes");
}

static bool item_leaps(const Item *item) {
    bool leaps = item->kind == ITEM_DIVISORS || (item->names_left && item->kind != ITEM_RANGE);
    for (size_t i = 0; i < item->source_count; i++)
        leaps = leaps || item->sources[i].kind == ITEM_DIVISORS;
    return leaps && item->role == ROLE_INCLUDE;
}

bool takes_leap(const Syntax *syntax) {
    bool leaps = false;
    for (size_t clause = 0; clause < syntax->clause_count; clause++)
        for (size_t i = 0; i < syntax->clauses[clause].count; i++)
            leaps = leaps || item_leaps(&syntax->clauses[clause].items[i]);
    return leaps;
}
