#include "cli/input/shortcuts.h"

/* Under a lower limit, memory is left for the tables. */
enum { MEMORY_FOR_CYCLES = 64 << 20 };

/* A sum's stand-ins need the cycle of the nim-values, which misère play lacks. */
static bool is_misere(const Answerer *answerer) {
    return has(answerer->answers.arguments, OPTION_MISERE);
}

static bool reads_fields(const Template *template, const NamedValues *values) {
    for (size_t i = 0; i < template->parameter_count; i++)
        if (!given_value(values, template->parameters[i].name))
            return true;
    return false;
}

/* Whether a case's answer may depend on a number that is read before the cases. A count may, since it says
 * which of the case's numbers are piles. */
static bool reads_outer_fields(const Layout *layout, const AnswerStyle *style) {
    const bool prints_fields = reads_fields(&style->win, style->values) ||
                               reads_fields(&style->lose, style->values) ||
                               reads_fields(&style->move, style->values);
    const size_t group = layout->answer_group;
    for (size_t i = 1; i < layout->fields[group].end; i++) {
        const Field *const field = &layout->fields[i];
        if (i > group ? field->count_field < group
                      : field->is_needed || field->is_read_elsewhere ||
                            (field->kind == FIELD_PARAMETER && prints_fields))
            return true;
    }
    return false;
}

Shortcuts shortcuts_for(const Answerer *answerer) {
    const AnswerStyle *const style = &answerer->answers.style;
    const Layout *const layout = answerer->values.layout;
    const unsigned operands = style->win.operands | style->lose.operands | style->move.operands;
    bool needs_values = (style->win.slots | style->lose.slots) >> SLOT_VALUE & 1;
    bool has_parameters = false;
    for (size_t i = 1; layout && i < layout->count; i++) {
        const Field *const field = &layout->fields[i];
        needs_values =
            needs_values || (field->kind == FIELD_PILE && (field->repeats || i != layout->first_pile));
        has_parameters = has_parameters || (field->is_needed && i > layout->answer_group);
    }
    const bool stand_ins_suffice =
        answerer->keep != TAKEAWAY_KEEP_WHOLE && !(needs_values && is_misere(answerer));
    return (Shortcuts){.has_parameters = has_parameters,
                       .copies_answers = !(operands >> SLOT_CASE & 1),
                       .copying_needs_cycle = style->json,
                       .reads_outer_fields = layout && reads_outer_fields(layout, style),
                       .shares_cycle = stand_ins_suffice && !has_parameters,
                       .keeps_cycles = stand_ins_suffice && has_parameters && !style->json &&
                                       style->max_memory >= MEMORY_FOR_CYCLES,
                       .subject = needs_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES};
}

void common_cycle_drop(CommonCycle *common) {
    takeaway_cycle_free(common->cycle);
    common->cycle = NULL;
}

/* A lone pile is solved by its outcome, even among sums. Its stand-in mustn't change the method that JSON
 * names. */
static bool would_rename_method(const CommonCycle *common, const Answerer *answerer) {
    if (!answerer->answers.style.json || common->subject == TAKEAWAY_OUTCOMES)
        return false;
    takeaway_cycle *of_outcomes;
    check_memory(takeaway_cycle_new(answerer->game, TAKEAWAY_OUTCOMES, false, &of_outcomes));
    const bool is_unsettled = !of_outcomes;
    takeaway_cycle_free(of_outcomes);
    return is_unsettled;
}

const takeaway_cycle *common_cycle_find(CommonCycle *common, const Answerer *answerer, bool searches) {
    if (!common->has_sums && !answerer->values.layout &&
        common->further_piles > 32 + answerer->answers.cases / 32) {
        common_cycle_drop(common);
        *common =
            (CommonCycle){common->is_wanted && !is_misere(answerer), TAKEAWAY_NIM_VALUES, .has_sums = true};
    }
    if (!common->cycle && common->is_wanted && !would_rename_method(common, answerer))
        check_memory(takeaway_cycle_new(answerer->game, common->subject, searches, &common->cycle));
    return common->cycle;
}
