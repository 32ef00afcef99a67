#include "rule/arrows/forms.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/memory.h"
#include "expr/build.h"

enum { MOST_FORMS = 1 << 20, STEPS_PER_FORM = 32 };

/* One head, while its names are given to the piles. */
typedef struct {
    MoveForms *forms;
    const Arrow *arrow;
    const Result *result;
    uint64_t
        idle_names; /* in braces: those that only keep their piles, so that one way to give them will do */
    uint32_t piles_named[MAX_PLACES];
    uint32_t run_starts[MAX_PLACES], run_lengths[MAX_PLACES]; /* of the piles that each ... stands for */
} Matching;

static Status add_change(Context *context, MoveForm *form, FormChange change) {
    const Expr *const place = change.is_carried ? NULL : form->result->places[change.from];
    if (place && place->kind == EXPR_VARIABLE && place->parameter < form->name_count &&
        form->piles_named[place->parameter] == change.pile)
        return OK;
    TRY(RESERVE(context, form->changes, form->change_count + 1));
    size_t index = form->change_count++;
    for (; index && form->changes[index - 1].pile > change.pile; index--)
        form->changes[index] = form->changes[index - 1];
    form->changes[index] = change;
    return OK;
}

static Status add_changes(Context *context, const Matching *matching, MoveForm *form) {
    const Outline outline = form->result->outline;
    for (uint32_t i = 0, pile = 0, place = 0, run = 0; i < outline.length; i++) {
        if (!(outline.dots >> i & 1)) {
            const uint32_t changed = matching->arrow->is_unordered ? form->piles_named[place] : pile++;
            TRY(add_change(context, form, (FormChange){changed, place++, false}));
        } else if (!matching->arrow->is_unordered) {
            for (uint32_t j = 0; pile != matching->run_starts[run] && j < matching->run_lengths[run]; j++)
                TRY(add_change(context, form, (FormChange){pile + j, matching->run_starts[run] + j, true}));
            pile += matching->run_lengths[run++];
        }
    }
    return OK;
}

static Status add_form(const Matching *matching) {
    MoveForms *const forms = matching->forms;
    Context *const context = forms->walk.context;
    MoveForm **const list = matching->result ? &forms->items : &forms->endings;
    size_t *const count = matching->result ? &forms->count : &forms->ending_count;
    if (*count == MOST_FORMS)
        return UNDECIDED(context, "the rule's names can go to %zu piles in too many ways", forms->pile_count);
    TRY(RESERVE(context, *list, *count + 1));
    MoveForm *const form = &(*list)[(*count)++];
    *form = (MoveForm){matching->result, .name_count = matching->arrow->name_count};
    memcpy(form->piles_named, matching->piles_named, sizeof form->piles_named);
    if (form->result && !form->result->is_split)
        TRY(add_changes(context, matching, form));
    return budget_spend_inner(context, STEPS_PER_FORM + form->change_count);
}

/* The head's entries from `entry` on go to the piles from `pile` on. */
static Status match_in_order(Matching *matching, uint32_t entry, uint32_t pile) {
    const Outline head = matching->arrow->head;
    if (entry == head.length)
        return add_form(matching);
    const uint32_t run = count_bits(head.dots & low_bits(entry));
    if (!(head.dots >> entry & 1)) {
        matching->piles_named[entry - run] = pile;
        return match_in_order(matching, entry + 1, pile + 1);
    }
    const uint32_t spare =
        (uint32_t)matching->forms->pile_count - pile - (matching->arrow->name_count - (entry - run));
    for (uint32_t length = head.dots >> (entry + 1) ? 0 : spare; length <= spare; length++) {
        matching->run_starts[run] = pile;
        matching->run_lengths[run] = length;
        TRY(match_in_order(matching, entry + 1, pile + length));
    }
    return OK;
}

/* `given` has a bit for each name that has its pile. The idle ones come last. */
static Status match_in_any_order(Matching *matching, uint64_t given) {
    const uint64_t waiting = low_bits(matching->arrow->name_count) & ~given;
    if (!waiting)
        return add_form(matching);
    const bool is_idle = !(waiting & ~matching->idle_names);
    const unsigned name = lowest_bit(is_idle ? waiting : waiting & ~matching->idle_names);
    for (uint32_t pile = 0; pile < matching->forms->pile_count; pile++) {
        bool is_free = true;
        for (uint64_t rest = given; rest; rest &= rest - 1)
            is_free = is_free && matching->piles_named[lowest_bit(rest)] != pile;
        if (!is_free)
            continue;
        matching->piles_named[name] = pile;
        TRY(match_in_any_order(matching, given | (uint64_t)1 << name));
        if (is_idle)
            break;
    }
    return OK;
}

static Status match(MoveForms *forms, const Arrow *arrow, const Result *result) {
    Matching matching = {forms, arrow, .result = result};
    if (arrow->name_count > forms->pile_count)
        return OK;
    if (!arrow->is_unordered)
        return match_in_order(&matching, 0, 0);
    uint64_t kept = result ? 0 : UINT64_MAX;
    for (size_t i = 0; result && i < result->place_count; i++)
        kept |= (uint64_t)expr_is_variable(result->places[i], i) << i;
    matching.idle_names =
        kept & ~(result ? result_variables(result, kept) : expr_variables(forms->rule->until));
    return match_in_any_order(&matching, 0);
}

static Status match_arrow(MoveForms *forms, const Arrow *arrow) {
    for (size_t i = 0; i < arrow->result_count; i++)
        TRY(match(forms, arrow, &arrow->results[i]));
    return OK;
}

/* Taking from up to k piles is taking 0 or more from each of just k: "(...,x,...) -> (...,x-a,...) for a in
 * 0..", with k names. */
static Status match_moore(MoveForms *forms) {
    Context *const context = forms->walk.context;
    Arrow *const arrow = &forms->of_moore;
    INTEGER(most);
    TRY(expr_value(context, forms->rule->constant, &forms->walk.scope, most));
    const uint32_t count = (uint32_t)clamp_to_word(most, forms->pile_count);
    if (2 * count >= MAX_PLACES)
        return UNDECIDED(context,
                         "the moves of Moore's Nim are listed only if they take from at most %d piles",
                         MAX_PLACES / 2 - 1);
    *arrow = (Arrow){{2 * count + 1, (uint32_t)(0x55555555 & low_bits(2 * count + 1))}, .name_count = count};
    TRY(ALLOCATE(context, arrow->results, 1));
    Result *const result = &arrow->results[arrow->result_count++];
    result->outline = arrow->head;
    TRY(block_reserve(context, &result->places, count, sizeof(Expr *), false));
    TRY(ALLOCATE(context, result->loops, count));
    ExprBuilder *const builder = &(ExprBuilder){.context = context};
    for (uint32_t name = 0; builder->status == OK && name < count; name++) {
        Loop *const loop = &result->loops[result->loop_count++];
        TRY(ALLOCATE(context, loop->sources, 1));
        loop->sources[loop->source_count++] = (Item){ITEM_RANGE, .first = NUMBER(0)};
        loop->variable = count + name;
        result->places[result->place_count++] =
            NODE(SUBTRACT, build_variable(builder, name), build_variable(builder, loop->variable));
    }
    return builder->status == OK ? match_arrow(forms, arrow) : builder->status;
}

/* No pile may be negative, and something must change. */
static bool may_be_move(ResultWalk *walk) {
    MoveForms *const forms = walk->data;
    const MoveForm *const form = forms->form;
    for (size_t i = 0; i < form->result->place_count; i++)
        if (bound_sign(&walk->place_bounds[i].most) < 0)
            return false;
    bool may_change = form->result->is_split || !walk->scope.piles;
    for (const FormChange *change = form->changes;
         !may_change && change && change < form->changes + form->change_count; change++)
        may_change = change->is_carried || !bounds_are_exact(&walk->place_bounds[change->from]) ||
                     compare(walk->place_bounds[change->from].least.number,
                             walk->scope.piles->items[change->pile]) != 0;
    return may_change && (!forms->visitor || !forms->visitor->may_want || forms->visitor->may_want(forms));
}

/* An empty part is no pile. */
static Status visit_parts(MoveForms *forms, bool *is_wanted) {
    const ResultWalk *const walk = &forms->walk;
    const size_t count = walk->result->place_count - walk->result->has_times;
    mpz_srcptr parts[MAX_PLACES];
    Successor successor = {parts, 0, walk->result->has_times ? walk->places[count] : WORD(1)};
    for (size_t i = 0; i < count && mpz_sgn(successor.times); i++) {
        if (!mpz_sgn(walk->places[i]))
            continue;
        size_t index = successor.count++;
        for (; index && compare(parts[index - 1], walk->places[i]) > 0; index--)
            parts[index] = parts[index - 1];
        parts[index] = walk->places[i];
    }
    mpz_srcptr pile = walk->scope.piles->items[0];
    const bool is_same =
        successor.count ? successor.count == 1 && equals_word(successor.times, 1) && !compare(parts[0], pile)
                        : !mpz_sgn(pile);
    return is_same ? OK : forms->visitor->visit(forms, &successor, is_wanted);
}

static Status visit_places(ResultWalk *walk, bool *is_wanted) {
    MoveForms *const forms = walk->data;
    const MoveForm *const form = forms->form;
    for (size_t i = 0; i < form->result->place_count; i++)
        if (mpz_sgn(walk->places[i]) < 0)
            return OK;
    if (form->result->is_split)
        return visit_parts(forms, is_wanted);
    const Integers *const piles = walk->scope.piles;
    bool changes = false;
    for (const FormChange *change = form->changes; change && change < form->changes + form->change_count;
         change++) {
        forms->next[change->pile] =
            change->is_carried ? piles->items[change->from] : walk->places[change->from];
        changes = changes || compare(forms->next[change->pile], piles->items[change->pile]) != 0;
    }
    const Status status =
        changes ? forms->visitor->visit(forms, &(Successor){forms->next, piles->count, WORD(1)}, is_wanted)
                : OK;
    for (const FormChange *change = form->changes; change && change < form->changes + form->change_count;
         change++)
        forms->next[change->pile] = piles->items[change->pile];
    return status;
}

Status forms_new(Context *context, const ArrowRule *rule, const Integers *arguments, size_t pile_count,
                 MoveForms **forms) {
    TRY(ALLOCATE(context, *forms, 1));
    MoveForms *const made = *forms;
    made->rule = rule;
    made->pile_count = pile_count;
    result_walk_init(&made->walk, context, arguments);
    made->walk.may_want = may_be_move;
    made->walk.visit = visit_places;
    made->walk.data = made;
    TRY(block_reserve(context, &made->next, pile_count, sizeof(mpz_srcptr), false));
    if (rule->name == NAMED_MOORE)
        return match_moore(made);
    for (size_t i = 0; i < rule->arrow_count; i++)
        TRY(match_arrow(made, &rule->arrows[i]));
    if (!rule->until)
        return OK;
    /* A condition that reads no name holds whether or not the head fits. */
    return expr_variables(rule->until) ? match(made, &rule->arrows[rule->arrow_count - 1], NULL)
                                       : match(made, &(Arrow){.is_unordered = true}, NULL);
}

void forms_free(MoveForms *forms) {
    if (!forms)
        return;
    Context *const context = forms->walk.context;
    for (size_t i = 0; i < forms->count; i++)
        release(context, forms->items[i].changes);
    release(context, forms->items);
    release(context, forms->endings);
    release(context, forms->next);
    arrow_free(context, &forms->of_moore);
    result_walk_clear(&forms->walk);
    release(context, forms);
}

static void enter_form(MoveForms *forms, const MoveForm *form, const Integers *piles) {
    forms->form = form;
    forms->walk.scope.piles = piles;
    for (size_t name = 0; name < form->name_count; name++)
        forms->walk.variables[name] = piles ? piles->items[form->piles_named[name]] : NULL;
}

void forms_bound_names(MoveForms *forms, const MoveForm *form, const Bounds *piles) {
    enter_form(forms, form, NULL);
    forms->visitor = NULL;
    for (size_t name = 0; name < form->name_count; name++) {
        const Bounds *const pile = piles ? &piles[form->piles_named[name]] : NULL;
        bounds_set(&forms->walk.ranges[name], pile ? pile->least.number : WORD(0),
                   pile ? bound_number(&pile->most) : NULL);
    }
}

Status forms_have_ended(MoveForms *forms, const Integers *piles, bool *has_ended) {
    mpz_srcptr variables[MAX_VARIABLES];
    const Scope scope = {forms->walk.scope.arguments, .variables = variables, .piles = piles};
    *has_ended = false;
    for (const MoveForm *ending = forms->endings;
         !*has_ended && ending && ending < forms->endings + forms->ending_count; ending++) {
        for (size_t name = 0; name < ending->name_count; name++)
            variables[name] = piles->items[ending->piles_named[name]];
        TRY(expr_holds(forms->walk.context, forms->rule->until, &scope, has_ended));
    }
    return OK;
}

Status each_successor(MoveForms *forms, const Integers *piles, const SuccessorVisitor *visitor) {
    ResultWalk *const walk = &forms->walk;
    assert(piles->count == forms->pile_count);
    walk->is_done = false;
    if (!visitor->ignores_until)
        TRY(forms_have_ended(forms, piles, &walk->is_done));
    forms->visitor = visitor;
    for (size_t i = 0; i < piles->count; i++) {
        forms->next[i] = piles->items[i];
        result_walk_allow(walk, piles->items[i]);
    }
    for (size_t i = 0; !walk->is_done && i < forms->count; i++) {
        enter_form(forms, &forms->items[i], piles);
        TRY(budget_spend_inner(walk->context, STEPS_PER_FORM));
        TRY(walk_result(walk, forms->items[i].result));
    }
    return OK;
}
