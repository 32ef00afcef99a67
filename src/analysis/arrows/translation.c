#include "analysis/arrows/translation.h"

#include <string.h>

#include "base/bits.h"
#include "rule/arrows/linear.h"

/* A constraint on more piles than this isn't looked into. */
enum { MOST_CONSTRAINED = 8 };

/* What the form takes from the pile of each name. */
typedef struct {
    LinearReader reader;
    Linear taken[MAX_PLACES];
    Constraints constraints;
} FormReading;

static size_t name_of(const MoveForm *form, size_t pile) {
    size_t name = 0;
    while (name < form->name_count && form->piles_named[name] != pile)
        name++;
    return name;
}

static bool read_amounts(MoveForms *forms, const MoveForm *form, FormReading *reading) {
    memset(forms->walk.variables, 0, sizeof forms->walk.variables);
    reading->reader =
        (LinearReader){forms->walk.context, &forms->walk.scope, .piles = low_bits(form->name_count)};
    memset(reading->taken, 0, form->name_count * sizeof *reading->taken);
    for (const FormChange *change = form->changes; change && change < form->changes + form->change_count;
         change++) {
        const size_t name = name_of(form, change->pile);
        if (change->is_carried || name == form->name_count)
            return false;
        Linear *const taken = &reading->taken[name];
        taken->factors[name] = 1;
        if (!linear_add(&reading->reader, form->result->places[change->from], -1, taken))
            return false;
        for (size_t other = 0; other < form->name_count; other++)
            if (taken->factors[other])
                return false;
    }
    return !forms->rule->splits;
}

/* Whether the constraint holds for every move that leaves no pile negative, as x>=a does in "(x-a,y)". Each
 * pile is at least 0, and at least what is taken from it; so one of those is put in its place. */
static bool is_implied(const FormReading *reading, size_t name_count, Linear constraint, size_t name,
                       size_t depth) {
    while (name < name_count && !constraint.factors[name])
        name++;
    if (name == name_count)
        return linear_reads_only(&constraint, 0) && constraint.constant >= 0;
    const int64_t factor = constraint.factors[name];
    constraint.factors[name] = 0;
    return factor > 0 && depth < MOST_CONSTRAINED &&
           (is_implied(reading, name_count, constraint, name, depth + 1) ||
            (linear_add_form(&reading->taken[name], factor, &constraint) &&
             is_implied(reading, name_count, constraint, name, depth + 1)));
}

static bool is_translation(MoveForms *forms, const MoveForm *form, FormReading *reading) {
    Constraints *const all = &reading->constraints;
    bool is_one = read_amounts(forms, form, reading) &&
                  read_constraints(&reading->reader, form->result, true, all) && !all->are_unequal;
    for (size_t i = 0; is_one && i < all->count; i++)
        is_one = is_implied(reading, form->name_count, all->forms[i], 0, 0);
    return is_one;
}

bool moves_are_translations(MoveForms *forms) {
    FormReading reading;
    for (size_t i = 0; i < forms->count; i++)
        if (!is_translation(forms, &forms->items[i], &reading))
            return false;
    return true;
}

bool form_is_ray(MoveForms *forms, const MoveForm *form, int64_t amounts[2]) {
    FormReading reading;
    Constraints *const all = &reading.constraints;
    if (form->result->loop_count != 1 || form->change_count > 2 || !read_amounts(forms, form, &reading) ||
        !read_constraints(&reading.reader, form->result, false, all) || all->are_unequal)
        return false;
    const uint32_t k = form->result->loops->variable;
    amounts[0] = amounts[1] = 0;
    for (size_t i = 0; i < form->change_count; i++) {
        const Linear *const taken = &reading.taken[name_of(form, form->changes[i].pile)];
        if (!linear_reads_only(taken, (uint64_t)1 << k) || taken->constant)
            return false;
        amounts[i] = taken->factors[k];
    }
    bool starts = false;
    for (const Linear *one = all->forms; one < all->forms + all->count; one++) {
        const bool is_start = linear_reads_only(one, (uint64_t)1 << k) && one->factors[k] == 1 &&
                              (!one->constant || one->constant == -1);
        if (!is_start && !is_implied(&reading, form->name_count, *one, 0, 0))
            return false;
        starts = starts || is_start;
    }
    return starts;
}
