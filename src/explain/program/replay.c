/* A program that works out one period for itself, from a rule with finitely many constant moves. */
#include <stdio.h>

#include "analysis/runs.h"
#include "analysis/schedule.h"
#include "base/budget.h"
#include "base/memory.h"
#include "explain/program/helpers.h"
#include "explain/program/methods.h"

/* What a judge's memory allows, and a few seconds of its time. A step is one move, or one range of them, from
 * one pile. */
enum { MOST_BYTES = 200 << 20, MOST_STEPS_IN_C = 1 << 30, MOST_STEPS_IN_PYTHON = 1 << 27 };

/* Up to so many moves are taken one by one. A range's step costs as much as several of theirs. */
enum { FEW_AMOUNTS = 40, STEPS_PER_RANGE = 4, MOST_RANGES = 2000, MOST_CHOICES = 4000 };

typedef struct {
    const Rule *rule;
    bool is_misere;
    Runs *moves; /* by clause */
    size_t most_ranges, all_ranges;
    uint64_t largest;
    Schedule schedule;
    uint64_t floor, period; /* of the first winning move */
} ReplayPlan;

static const Snippet sieve = {
    "/* Whether pile n wins. Each loss marks the piles that can move to it. */\n"
    "static bool is_won(long long n) {\n"
    "    static bool marked[FLOOR + PERIOD + LARGEST];\n"
    "    static long long known = FIRST_LOSS;\n"
    "    for (; known < n; known++)\n"
    "        if (!marked[known])\n"
    "            for (int i = 0; i < COUNT; i++)\n"
    "                marked[known + MOVES[i]] = true;\n"
    "    return n < FIRST_LOSS || marked[n];\n"
    "}\n",
    "def sieve():\n"
    "    \"\"\"Which piles win. Each loss marks the piles that can move to it.\"\"\"\n"
    "    marked = bytearray([1]) * FIRST_LOSS + bytearray(FLOOR + PERIOD + MOVES[-1])\n"
    "    n = FIRST_LOSS\n"
    "    while 0 <= n < FLOOR + PERIOD:\n"
    "        for take in MOVES:\n"
    "            marked[n + take] = 1\n"
    "        n = marked.find(0, n + 1)\n"
    "    return marked\n"
    "\n\n"
    "IS_WON = sieve()\n"};

static const Snippet move_by_sieve = {"    long long n = stand_in(pile);\n"
                                      "    for (int i = 0; i < COUNT && MOVES[i] <= n; i++)\n"
                                      "        if (!is_won(n - MOVES[i]))\n"
                                      "            return numeral(MOVES[i]);\n"
                                      "    return n < FIRST_LOSS ? \"0\" : NULL;\n",
                                      "    n = stand_in(pile)\n"
                                      "    for take in MOVES:\n"
                                      "        if take <= n and not IS_WON[n - take]:\n"
                                      "            return take\n"
                                      "    return 0 if n < FIRST_LOSS else None\n"};

static const Snippet ranges = {
    "/* For each pile, the greatest losing one up to it, or -1. */\n"
    "static int last_loss[FLOOR + PERIOD];\n"
    "\n"
    "/* The first winning move, or -1. It needs last_loss for the smaller piles. */\n"
    "static int move_at(int n) {\n"
    "    int first = STARTS[clause_at(n)], i = first;\n"
    "    for (; i < STARTS[clause_at(n) + 1] && MOVES[i][0] <= n; i++) {\n"
    "        int left = last_loss[n - MOVES[i][0]];\n"
    "        if (left >= 0 && n - left <= MOVES[i][1])\n"
    "            return n - left;\n"
    "    }\n"
    "    return i == first ? STUCK : -1;\n"
    "}\n"
    "\n"
    "static int work_up_to(int n) {\n"
    "    static int known, last = -1;\n"
    "    for (; known < n; known++)\n"
    "        last_loss[known] = last = move_at(known) < 0 ? known : last;\n"
    "    return move_at(n);\n"
    "}\n",
    "last_loss = []  # for each pile, the greatest losing one up to it, or -1\n"
    "\n\n"
    "def move_at(n):\n"
    "    \"\"\"The first winning move, or None. It needs last_loss for the smaller piles.\"\"\"\n"
    "    clause = clause_at(n)\n"
    "    answer = STUCK\n"
    "    for least, most in MOVES[STARTS[clause]:STARTS[clause + 1]]:\n"
    "        if least > n:\n"
    "            break\n"
    "        left = last_loss[n - least]\n"
    "        if left >= 0 and n - left <= most:\n"
    "            return n - left\n"
    "        answer = None\n"
    "    return answer\n"
    "\n\n"
    "def work_up_to(n):\n"
    "    for known in range(len(last_loss), n):\n"
    "        last = last_loss[-1] if known else -1\n"
    "        last_loss.append(known if move_at(known) is None else last)\n"
    "    return move_at(n)\n"};

static void write_sieve(Program *program, const ReplayPlan *plan) {
    const Runs *const moves = plan->moves;
    write_remark(program, plan->is_misere ? "The moves. Piles below the least of them have none, and so win."
                                          : "The moves. Pile 0 has none, and so loses.");
    open_list(program, "int MOVES[]", "MOVES");
    for (const Run *run = moves->items; run < moves->items + moves->count; run++)
        for (uint64_t amount = run->first; amount <= run->last; amount++)
            write_word_item(program, amount);
    close_list(program);
    if (!program->is_python) {
        write_constant(program, "COUNT", runs_size(moves));
        write_constant(program, "LARGEST", plan->largest);
    }
    write_constant(program, "FIRST_LOSS", plan->is_misere ? moves->items[0].first : 0);
    write_stand_in(program, plan->floor, plan->period);
    start_function(program, &program->code);
    write_code(program, sieve.c, sieve.python);
    open_solver(program, false);
    if (program->with_move)
        write_code(program, move_by_sieve.c, move_by_sieve.python);
    else
        write_code(program, "    return is_won(stand_in(pile));\n",
                   "    return IS_WON[stand_in(pile)] == 1\n");
}

static void write_range_lists(Program *program, const ReplayPlan *plan) {
    write_remark(program,
                 "The moves, as ranges. Those of clause c run from STARTS[c] to just before STARTS[c + 1].");
    open_list(program, "int MOVES[][2]", "MOVES");
    for (const Runs *moves = plan->moves; moves < plan->moves + plan->rule->clause_count; moves++)
        for (size_t i = 0; i < moves->count; i++) {
            char range[48];
            (void)snprintf(range, sizeof range, program->is_python ? "(%lu, %lu)" : "{%lu, %lu}",
                           moves->items[i].first, moves->items[i].last);
            write_item(program, range);
        }
    close_list(program);
    open_list(program, "int STARTS[]", "STARTS");
    write_word_item(program, 0);
    for (size_t clause = 0, start = 0; clause < plan->rule->clause_count; clause++)
        write_word_item(program, start += plan->moves[clause].count);
    close_list(program);
    write_remark(program, plan->is_misere ? "A pile with no move wins." : "A pile with no move loses.");
    write_code(program, plan->is_misere ? "#define STUCK 0\n" : "#define STUCK (-1)\n",
               plan->is_misere ? "STUCK = 0\n" : "STUCK = None\n");
}

/* The choice of clause, as stretches in which it repeats. Each is its start, then a clause for each
 * remainder. It stops once they are too many. */
static Status list_choices(Context *context, const ReplayPlan *plan, KeyBuffer *choices) {
    const uint64_t cycle = plan->schedule.cycle;
    uint64_t start = 0;
    assert(cycle);
    for (uint64_t pile = 0; pile < plan->schedule.threshold + cycle || pile < start + cycle; pile++) {
        size_t clause;
        TRY(rule_clause_at(context, plan->rule, WORD(pile), &clause));
        TRY(budget_spend(context, 64, 0, END_UNCOUNTED));
        if (!pile ||
            (pile >= start + cycle && clause != choices->words[choices->length - cycle + pile % cycle])) {
            if (choices->length > MOST_CHOICES)
                break;
            start = pile;
            for (uint64_t i = 0; i <= cycle; i++)
                TRY(key_push(context, choices, start));
        }
        choices->words[choices->length - cycle + pile % cycle] = clause;
    }
    return OK;
}

static void write_choices(Program *program, uint64_t cycle, Key choices) {
    write_remark(program,
                 "Which clause applies. Each row is the pile from which it holds, then the clause for "
                 "each remainder mod CYCLE.");
    write_constant(program, "CYCLE", cycle);
    open_list(program, "int CHOICES[]", "CHOICES");
    for (size_t i = 0; i < choices.length; i++)
        write_word_item(program, choices.words[i]);
    close_list(program);
    start_function(program, &program->code);
    write_code(program,
               "static int clause_at(int n) {\n"
               "    const int *row = CHOICES + sizeof CHOICES / sizeof *CHOICES - (1 + CYCLE);\n"
               "    while (row > CHOICES && row[0] > n)\n"
               "        row -= 1 + CYCLE;\n"
               "    return row[1 + n % CYCLE];\n"
               "}\n",
               "def clause_at(n):\n"
               "    row = len(CHOICES) - (1 + CYCLE)\n"
               "    while CHOICES[row] > n:\n"
               "        row -= 1 + CYCLE\n"
               "    return CHOICES[row + 1 + n % CYCLE]\n\n");
}

static void write_ranges(Program *program, const ReplayPlan *plan, Key choices) {
    write_range_lists(program, plan);
    write_choices(program, plan->schedule.cycle, choices);
    write_stand_in(program, plan->floor, plan->period);
    start_function(program, &program->code);
    write_code(program, ranges.c, ranges.python);
    open_solver(program, false);
    if (program->with_move)
        write_code(program,
                   "    int take = work_up_to((int)stand_in(pile));\n"
                   "    return take < 0 ? NULL : numeral(take);\n",
                   "    return work_up_to(stand_in(pile))\n");
    else
        write_code(program, "    return work_up_to((int)stand_in(pile)) >= 0;\n",
                   "    return work_up_to(stand_in(pile)) is not None\n");
}

/* Leaves the plan's period 0 if the rule has no replay. */
static Status make_plan(Context *context, const Pattern *pattern, ReplayPlan *plan) {
    const Rule *const rule = plan->rule;
    TRY(rule_schedule(context, rule, &plan->schedule));
    if (!plan->schedule.known || plan->schedule.cycle > MOST_CHOICES || !pattern_is_periodic(pattern) ||
        pattern_length(pattern) > MOST_BYTES)
        return OK;
    TRY(ALLOCATE(context, plan->moves, rule->clause_count));
    for (size_t i = 0; i < rule->clause_count; i++) {
        Runs *const moves = &plan->moves[i];
        if (!ends_before(moves_bound(&rule->clauses[i].moves), WORD(MOST_BYTES)))
            return OK;
        TRY(runs_of_moves(context, &rule->clauses[i].moves, MOST_BYTES, moves));
        plan->largest = max_word(plan->largest, moves->count ? moves->items[moves->count - 1].last : 0);
        plan->most_ranges = max_word(plan->most_ranges, moves->count);
        plan->all_ranges += moves->count;
    }
    if (!plan->all_ranges || plan->all_ranges > MOST_RANGES)
        return OK;
    /* From here on every move fits, and lands where the outcomes repeat. */
    plan->floor = max_word(mpz_get_ui(pattern->preperiod) + plan->largest, plan->schedule.threshold);
    plan->period = lcm_word(mpz_get_ui(pattern->period), plan->schedule.cycle);
    return OK;
}

static Status write_replay(Program *program, const ReplayPlan *plan, KeyBuffer *choices, bool *is_written) {
    const bool is_sieve = rule_fixed_moves(plan->rule) && runs_size(plan->moves) <= FEW_AMOUNTS;
    const uint64_t piles = plan->floor + plan->period;
    const uint64_t steps =
        piles * (is_sieve ? runs_size(plan->moves) : STEPS_PER_RANGE * (1 + plan->most_ranges));
    if ((is_sieve ? piles + plan->largest : piles * sizeof(int)) > MOST_BYTES ||
        steps > (program->is_python ? MOST_STEPS_IN_PYTHON : MOST_STEPS_IN_C))
        return OK;
    if (!is_sieve)
        TRY(list_choices(program->context, plan, choices));
    if (choices->length > MOST_CHOICES)
        return OK;
    *is_written = true;
    ADD_NOTE(program, "The pattern is long, so the program works it out from the moves.");
    if (program->with_move)
        use_helper(program, HELPER_NUMERAL);
    if (is_sieve)
        write_sieve(program, plan);
    else
        write_ranges(program, plan, key_of(choices));
    close_function(program);
    return OK;
}

Status write_by_replay(Program *program, const Rule *rule, const Certificate *certificate, bool *is_written) {
    Context *const context = program->context;
    ReplayPlan plan = {.rule = rule, .is_misere = is_misere(certificate->question)};
    KeyBuffer choices = {0};
    Status status = make_plan(context, &certificate->pattern, &plan);
    if (status == OK && plan.period)
        status = write_replay(program, &plan, &choices, is_written);
    for (size_t i = 0; plan.moves && i < plan.rule->clause_count; i++)
        release(context, plan.moves[i].items);
    release(context, plan.moves);
    release(context, choices.words);
    return status;
}
