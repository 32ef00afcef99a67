/* The main loops of a program, which read the input as the layout says. */
#include <string.h>

#include "explain/program/notation.h"
#include "explain/program/plan.h"

typedef struct {
    Program *program;
    const ProgramPlan *plan;
    const Layout *layout;
    size_t field;        /* whose formula is being written */
    const char *counter; /* of the passes through the innermost open group; NULL outside all */
} ReadingLoops;

static NamedValue find_field(Program *program, Slot slot, const void *data) {
    const ReadingLoops *const reading = data;
    const size_t index = layout_operand(reading->layout, reading->field, slot.name);
    if (index == NO_FIELD)
        return fixed_parameter(program, slot.name);
    const Field *const field = &reading->layout->fields[index];
    const bool is_listed = field->kind == FIELD_PILE && reading->plan->holding >= HOLDS_PILES;
    return (NamedValue){
        .operand = {is_listed ? SPELL(program, "last_pile") : field->name, natural_range(program)}};
}

static const char *number_of_field(ReadingLoops *reading, size_t index) {
    Program *const program = reading->program;
    const Field *const field = &reading->layout->fields[index];
    if (!field->formula)
        return SPELL(program, "next_number");
    reading->field = index;
    const Operand number = expression_over_slots(program, field->formula, field->formula_length,
                                                 SLOTS_OF_INPUT, find_field, reading);
    return number.range.least < 0 || number.range.most > natural_range(program).most
               ? SPELL(program, "in_range", number.code)
               : number.code;
}

static const char *shortened_pile(Program *program, const ProgramPlan *plan, const char *digits) {
    return SPELL(program, "shortened_pile", digits, code_of(program, plan->period));
}

/* `number` is NULL if the pile is read. One whose period isn't known yet waits as `digits`. */
static void write_pile(Program *program, const ProgramPlan *plan, const char *number) {
    const bool waits =
        plan->period && plan->holding == HOLDS_PILE && plan->layout && plan->layout->has_late_parameter;
    if (plan->holding == HOLDS_DIGITS || waits) {
        SAY(program, "declare_digits", waits ? "digits" : "n");
        return;
    }
    if (!number)
        number = plan->period ? shortened_pile(program, plan, SPELL(program, "next_digits"))
                              : SPELL(program, "next_number");
    SAY(program, plan->holding == HOLDS_PILE ? "declare" : "append",
        plan->holding == HOLDS_PILE ? "n" : "piles", number);
}

static void write_end_of_part(Program *program, const ProgramPlan *plan) {
    const ArrowRule *const arrows = program->game->syntax->arrows;
    /* A game with no piles is given no score, which is right only in normal play. */
    const bool is_misere = program->game->convention == CONVENTION_MISERE;
    require(program, plan->domain);
    if (plan->holding == HOLDS_PILE && plan->period && plan->layout && plan->layout->has_late_parameter)
        SAY(program, "declare", "n", shortened_pile(program, plan, "digits"));
    if (plan->holding < HOLDS_PILES)
        return;
    if (is_of_tuples(program->game->syntax) && !plan->piles_in_part)
        SAY(program, "require_piles", arrows->piles ? "==" : ">=",
            formatted(program, "%zu",
                      arrows->piles ? arrows->piles : max_word(arrows->least_piles, is_misere)));
    SAY(program, "end_part");
}

/* `counter` is 0 for the first answer of a line. */
static void write_case(Program *program, const ProgramPlan *plan, const char *counter) {
    const char *const join = plan->texts->join;
    const unsigned outer = program->depth;
    if (join && *join) {
        SAY(program, "open_if", formatted(program, "%s > 0", counter ? counter : "case_number"));
        write_plain_text(program, join);
        close_blocks(program, outer);
    }
    SAY(program, "start_case");
    write_printing(program, plan);
    SAY(program, "end_case");
}

static void write_pass(ReadingLoops *reading, size_t group);

/* Gives the loop's variable. */
static const char *open_repeats(ReadingLoops *reading, const Field *field) {
    Program *const program = reading->program;
    const char *const counter = new_local(program, "i", program->depth + 1);
    SAY(program, "for_below", counter,
        field->count_field != NO_FIELD ? reading->layout->fields[field->count_field].name
                                       : formatted(program, "%lu", min_word(field->count, INT64_MAX)));
    return counter;
}

/* Whether it is the last field of its group that the rule reads. */
static bool completes_parameters(const Layout *layout, size_t index) {
    const Field *const fields = layout->fields;
    bool is_last = fields[index].is_needed;
    for (size_t later = index + 1; is_last && later < fields[fields[index].parent].end; later++)
        is_last = !fields[later].is_needed || fields[later].parent != fields[index].parent;
    return is_last;
}

static void write_field(ReadingLoops *reading, size_t index) {
    Program *const program = reading->program;
    const ProgramPlan *const plan = reading->plan;
    const Field *const field = &reading->layout->fields[index];
    const char *const outer_counter = reading->counter;
    const unsigned outer = program->depth;
    const bool is_list = field->kind == FIELD_PARAMETER && field->repeats;
    if (is_list)
        SAY(program, "empty_list", field->name);
    if (field->repeats)
        reading->counter = open_repeats(reading, field);
    if (field->kind == FIELD_GROUP)
        write_pass(reading, index);
    else if (field->kind == FIELD_SKIPPED)
        SAY(program, "skip_word");
    else if (field->kind == FIELD_PILE)
        write_pile(program, plan, field->formula ? number_of_field(reading, index) : NULL);
    else
        SAY(program, is_list ? "append" : "assign", field->name, number_of_field(reading, index));
    close_blocks(program, outer);
    reading->counter = outer_counter;
    if (completes_parameters(reading->layout, index))
        SAY(program, "forget");
    if (index == reading->layout->answer_group && plan->texts->join)
        write_plain_text(program, "\n");
}

static void write_pass(ReadingLoops *reading, size_t group) {
    const Layout *const layout = reading->layout;
    for (size_t index = group + 1; index < layout->fields[group].end; index = layout->fields[index].end)
        write_field(reading, index);
    if (group == layout->pile_group)
        write_end_of_part(reading->program, reading->plan);
    if (group == layout->answer_group)
        write_case(reading->program, reading->plan, reading->counter);
}

static void write_line(Program *program, const ProgramPlan *plan) {
    const unsigned outer = program->depth;
    if (is_of_tuples(program->game->syntax))
        SAY(program, "while_line_goes_on");
    write_pile(program, plan, NULL);
    close_blocks(program, outer);
    if (!is_of_tuples(program->game->syntax))
        SAY(program, "end_line");
    write_end_of_part(program, plan);
    write_case(program, plan, NULL);
}

/* How many numbers are read before the first list or group. */
static size_t numbers_in_head(const Layout *layout) {
    size_t count = 0;
    for (size_t index = 1; index <= layout_head(layout); index++)
        count += layout->fields[index].reads;
    return count;
}

void write_reading(Program *program, const ProgramPlan *plan) {
    const Layout *const layout = plan->layout;
    const takeaway_cases cases = plan->texts->cases;
    const bool joins_all = plan->texts->join && (!layout || !layout->answer_group);
    set_flag(&program->filler, "numbers_cases", joins_all || plan->slots >> SLOT_CASE & 1);
    start_body(program, "globals");
    for (size_t index = 1; layout && index < layout->count; index++)
        if (layout->fields[index].kind == FIELD_PARAMETER)
            SAY(program, layout->fields[index].repeats ? "global_list" : "global_number",
                layout->fields[index].name);
    start_body(program, "statements");
    SAY(program, "start_reading");
    SAY(program,
        cases == TAKEAWAY_CASES_COUNTED      ? "for_counted_cases"
        : cases == TAKEAWAY_CASES_UNTIL_ZERO ? "for_cases_until_zero"
                                             : "for_cases",
        formatted(program, "%zu", layout ? numbers_in_head(layout) : 0));
    if (cases == TAKEAWAY_CASES_COUNTED)
        SAY(program, "leave_at_end");
    if (layout)
        write_pass(&(ReadingLoops){program, plan, .layout = layout}, 0);
    else
        write_line(program, plan);
    close_blocks(program, 0);
    if (joins_all) {
        SAY(program, "open_if", "case_number > 0");
        write_plain_text(program, "\n");
        close_blocks(program, 0);
    }
}
