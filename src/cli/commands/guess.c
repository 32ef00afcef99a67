#include "cli/setup.h"
#include "front/output/conjectures.h"

static TableMeaning meaning_of(const Arguments *arguments) {
    return has(arguments, OPTION_LOSING)     ? TABLE_OF_LOSSES
           : has(arguments, OPTION_WINNING)  ? TABLE_OF_WINS
           : has(arguments, OPTION_OUTCOMES) ? TABLE_OF_OUTCOMES
                                             : TABLE_AS_IT_IS;
}

static InputFile open_table(const Arguments *arguments) {
    if (arguments->operand_count && has(arguments, OPTION_INPUT))
        fail(EXIT_BAD_INPUT, "--input gives the table, and can't be used with a FILE argument");
    Arguments with_input = *arguments;
    if (arguments->operand_count)
        with_input.values[OPTION_INPUT] = arguments->operands[0];
    return open_input(&with_input);
}

static void give_table_notes(ResultTable *table, const char *name) {
    for (const char *note = buffer_text(&table->notes), *end; (end = strchr(note, '\n')); note = end + 1)
        output_note("%s: %.*s", name, (int)(end - note), note);
}

Exit run_guess(const Arguments *arguments) {
    takeaway_context *const context = open_context(arguments);
    InputFile file = open_table(arguments);
    ResultTable table = {0};
    Fault fault = read_table(read_file, &file, meaning_of(arguments), memory_limit(arguments), &table);
    give_table_notes(&table, file.name);
    if (fault.exit != EXIT_ANSWERED)
        fail_in_file(&file, &fault);
    takeaway_report *report;
    const takeaway_status status = takeaway_guess(context, &table.rows, &report);
    if (status == TAKEAWAY_BAD_INPUT) {
        size_t row;
        takeaway_error(context, &row);
        fault = find_contradiction(&table, row);
        if (fault.exit != EXIT_ANSWERED)
            fail_in_file(&file, &fault);
    }
    require(status, context);
    BUFFER(text);
    (has(arguments, OPTION_JSON) ? put_conjectures_json : put_conjectures)(&text, report, &table);
    output_send(&text);
    const bool fits = takeaway_report_get(report, TAKEAWAY_CONJECTURE) != NULL;
    takeaway_report_free(report);
    table_free(&table);
    takeaway_context_free(context);
    return fits ? EXIT_ANSWERED : EXIT_UNDECIDED;
}
