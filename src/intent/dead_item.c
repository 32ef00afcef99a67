#include "intent/dead_item.h"

#include "base/budget.h"
#include "intent/trial.h"
#include "rule/arrows/result_walk.h"

/* Of each source of a `for`, the first members are tried, and the last. */
enum { FIRST_MEMBERS = 8 };

/* Smaller piles can mislead: there `n!` is a legal move, and the reversed range `n/2..n/3` isn't empty. */
enum { LEAST_TYPICAL_PILE = 8 };

enum { STEPS_PER_ITEM = 1024 };

/* The choices, each an `if`, a `min` or a `max`, that lead to one part of an amount. */
typedef struct Branch Branch;
struct Branch {
    const Expr *choice, *chosen;
    const Branch *outer;
};

typedef struct {
    Trial *trial;
    const Syntax *syntax;
    const ClauseSyntax *clause;
    Item item;
    const Branch *branch;
} TriedItem;

/* At one pile, an item is a range of amounts for each member of its `for`. This counts the ranges that could
 * be evaluated, and among them those that only add to the pile, partly add, exceed the pile, or are reversed.
 */
typedef struct {
    unsigned known, adding, adding_in_part, exceeding, reversed;
} RangeTally;

static bool evaluate(Trial *trial, const Expr *tree, const Scope *scope, mpz_ptr value) {
    return trial_passes(trial, expr_value(&trial->context, tree, scope, value));
}

/* A condition that is at fault doesn't hold. */
static bool condition_is(Trial *trial, const Expr *condition, const Scope *scope, bool wanted) {
    bool holds = true;
    return (!condition || trial_passes(trial, expr_holds(&trial->context, condition, scope, &holds))) &&
           holds == wanted;
}

static bool is_chosen(Trial *trial, const Branch *branch, const Scope *scope) {
    INTEGER(whole);
    INTEGER(part);
    if (branch->choice->kind == EXPR_IF)
        return condition_is(trial, branch->choice->left, scope,
                            branch->chosen == branch->choice->right->left);
    return evaluate(trial, branch->choice, scope, whole) && evaluate(trial, branch->chosen, scope, part) &&
           mpz_cmp(whole, part) == 0;
}

static bool is_in_force(const TriedItem *tried, const Scope *scope) {
    Trial *const trial = tried->trial;
    bool applies = condition_is(trial, tried->clause->condition, scope, true) &&
                   condition_is(trial, leading_guard(tried->item.condition), scope, true);
    for (const Branch *branch = tried->branch; applies && branch; branch = branch->outer)
        applies = is_chosen(trial, branch, scope);
    for (const ClauseSyntax *before = tried->syntax->clauses; applies && before < tried->clause; before++)
        applies = condition_is(trial, before->condition, scope, false);
    return applies;
}

/* `is_listed` is whether the member was written out, or lies in a range with constant ends. */
static void tally_range(const TriedItem *tried, const Scope *scope, bool is_listed, RangeTally *tally) {
    const Item *const item = &tried->item;
    INTEGER(least); /* amount that it takes */
    INTEGER(most);
    if (!evaluate(tried->trial, item->first, scope, least) ||
        (item->second && !evaluate(tried->trial, item->second, scope, most)))
        return;
    if (item->kind == ITEM_AMOUNT) {
        mpz_set(most, least);
    } else if (!item->second) { /* as good as endless */
        mpz_abs(most, least);
        mpz_addmul_ui(most, scope->pile, 2);
    }
    const bool is_reversed = mpz_cmp(least, most) > 0;
    if (item->names_left) {
        mpz_sub(least, scope->pile, least);
        mpz_sub(most, scope->pile, most);
        mpz_swap(least, most);
    }
    const bool adds = !is_reversed && mpz_sgn(least) < 0;
    const bool adds_only = adds && mpz_sgn(most) <= 0;
    tally->known++;
    tally->adding += adds_only;
    tally->adding_in_part +=
        is_listed && (adds_only || (adds && item->names_left && expr_uses(item->second) & USES_PILE));
    tally->exceeding += mpz_cmp(least, scope->pile) > 0;
    tally->reversed += is_reversed && expr_uses(item->first) & expr_uses(item->second) & USES_PILE;
}

/* Bounds on a source's members. An endless one gets an end that is far past the pile. */
static bool bound_members(Trial *trial, const Item *source, const Scope *scope, mpz_ptr least, mpz_ptr most) {
    mpz_set_ui(least, 1);
    mpz_mul(most, scope->pile, scope->pile);
    mpz_mul_2exp(most, most, 2 * trial->numeral_bits);
    switch (source->kind) {
    case ITEM_AMOUNT:
        return evaluate(trial, source->first, scope, least) && evaluate(trial, source->first, scope, most);
    case ITEM_RANGE:
    case ITEM_SEQUENCE:
        return evaluate(trial, source->first, scope, least) &&
               (!source->second || evaluate(trial, source->second, scope, most));
    case ITEM_LIST:
        mpz_set(least, trial->arguments[source->parameter].items[0]);
        mpz_set(most, least);
        break;
    case ITEM_DIVISORS: mpz_set(most, scope->pile); break;
    case ITEM_DIGITS: mpz_set_ui(most, 9); break;
    case ITEM_NESTED:
    case ITEM_NAMED_SET: break;
    }
    return true;
}

static RangeTally tally_at(const TriedItem *tried, mpz_srcptr pile, bool only_in_force) {
    const Item *const item = &tried->item;
    RangeTally tally = {0};
    INTEGER(member);
    INTEGER(last);
    const Scope scope = {
        .arguments = tried->trial->arguments, .pile = pile, .index = WORD(0), .member = member};
    if (!item->sources && (!only_in_force || is_in_force(tried, &scope)))
        tally_range(tried, &scope, true, &tally);
    for (size_t i = 0; item->sources && i < item->source_count; i++) {
        const Item *const source = &item->sources[i];
        const bool is_listed = !item_depends_on_pile(source) && !item_is_endless(source) &&
                               (item->names_left || source->kind == ITEM_AMOUNT);
        if (!bound_members(tried->trial, source, &scope, member, last))
            continue;
        for (unsigned count = 0; mpz_cmp(member, last) <= 0; mpz_add_ui(member, member, 1)) {
            if (count++ == FIRST_MEMBERS)
                mpz_set(member, last);
            if (!only_in_force || is_in_force(tried, &scope))
                tally_range(tried, &scope, is_listed, &tally);
        }
    }
    return tally;
}

/* A range that partly adds is no flaw if a `where` on the move, such as `where left<n`, says which part is
 * meant. */
static Flaw way_of_adding(const Item *item, RangeTally tally) {
    return tally.known && tally.adding == tally.known                          ? FLAW_ADDS
           : tally.adding_in_part && !(expr_uses(item->condition) & USES_TAKE) ? FLAW_ADDS_IN_PART
                                                                               : FLAW_NONE;
}

/* Whether it adds at a pile to which its conditions apply. `n<10: 10-n` doesn't, though `10-n` does. */
static bool adds_while_in_force(const TriedItem *tried) {
    INTEGER(pile);
    bool always_adds = true;
    for (size_t i = 0; i < trial_pile_count(tried->trial); i++) {
        trial_pile(tried->trial, i, pile);
        const RangeTally tally = tally_at(tried, pile, false);
        const Flaw flaw = way_of_adding(&tried->item, tally);
        always_adds = always_adds && (flaw == FLAW_ADDS || !tally.known);
        if (flaw && way_of_adding(&tried->item, tally_at(tried, pile, true)))
            return true;
    }
    return always_adds;
}

static Flaw find_adding(const TriedItem *tried) {
    INTEGER(pile);
    Flaw flaw = FLAW_NONE;
    for (size_t i = trial_pile_count(tried->trial), known = 0; i-- && known < LARGE_PILES;) {
        trial_pile(tried->trial, i, pile);
        const RangeTally tally = tally_at(tried, pile, false);
        if (!tally.known)
            continue;
        const Flaw here = way_of_adding(&tried->item, tally);
        if (!here)
            return FLAW_NONE;
        flaw = !known++ || here == FLAW_ADDS_IN_PART ? here : flaw;
    }
    if (flaw)
        trial_note_tree(tried->trial, tried->clause->condition);
    return flaw && adds_while_in_force(tried) ? flaw : FLAW_NONE;
}

/* Each part of `to if(n%2==0, n/2, 3*n+1)` or of `to min(n+1, 30)` is a move of its own. */
static bool has_adding_branch(TriedItem tried) {
    const Expr *const choice = tried.item.first;
    if (choice->kind != EXPR_IF && choice->kind != EXPR_MIN && choice->kind != EXPR_MAX)
        return tried.branch && find_adding(&tried);
    const Expr *const parts = choice->kind == EXPR_IF ? choice->right : choice;
    Branch branch = {choice, parts->left, tried.branch};
    tried.branch = &branch;
    tried.item.first = parts->left;
    if (has_adding_branch(tried))
        return true;
    branch.chosen = tried.item.first = parts->right;
    return has_adding_branch(tried);
}

/* An amount that outgrows the trial's budget, as n! does, counts as too large for every typical pile. */
static Flaw find_no_move(const TriedItem *tried) {
    INTEGER(pile);
    Flaw flaw = FLAW_NONE;
    bool outgrows = false;
    for (size_t i = trial_pile_count(tried->trial); i-- > 1;) {
        if (i < LEAST_TYPICAL_PILE && (outgrows || flaw == FLAW_REVERSED))
            break;
        trial_pile(tried->trial, i, pile);
        const RangeTally tally = tally_at(tried, pile, false);
        if (tally.exceeding < tally.known && tally.reversed < tally.known)
            return FLAW_NONE;
        outgrows = outgrows || (!tally.known && !flaw);
        flaw = flaw || !tally.known ? flaw : tally.reversed == tally.known ? FLAW_REVERSED : FLAW_EXCEEDS;
    }
    return flaw;
}

/* Whether the condition holds for one of the first or the last amounts from `least` to `most`, or the middle
 * one. */
static bool allows_some(const TriedItem *tried, mpz_srcptr pile, mpz_srcptr least, mpz_srcptr most) {
    INTEGER(take);
    const Scope scope = {.arguments = tried->trial->arguments, .pile = pile, .take = take};
    for (unsigned step = 0; step <= 2 * SMALL_PILES; step++) {
        if (step < SMALL_PILES) {
            mpz_add_ui(take, least, step);
        } else if (step < 2 * SMALL_PILES) {
            mpz_sub_ui(take, most, step - SMALL_PILES);
        } else {
            mpz_add(take, least, most);
            mpz_fdiv_q_2exp(take, take, 1);
        }
        if (mpz_cmp(least, take) <= 0 && mpz_cmp(take, most) <= 0 &&
            condition_is(tried->trial, tried->item.condition, &scope, true))
            return true;
    }
    return false;
}

/* As in `any where left==2*n`: it holds for no move, but each small pile can be added to. */
static bool only_allows_adding(const TriedItem *tried) {
    if ((expr_uses(tried->item.condition) & (USES_PILE | USES_TAKE | USES_MEMBER)) != (USES_PILE | USES_TAKE))
        return false;
    INTEGER(pile);
    INTEGER(least);
    INTEGER(most);
    mpz_set_si(least, -2L * SMALL_PILES);
    mpz_set_si(most, -1);
    for (size_t i = 0; i < trial_pile_count(tried->trial); i++) {
        trial_pile(tried->trial, i, pile);
        if (allows_some(tried, pile, WORD(1), pile) ||
            (i < SMALL_PILES && !allows_some(tried, pile, least, most)))
            return false;
    }
    return trial_pile_count(tried->trial) > 0;
}

/* The walk's `data` is the sign of the amounts that it looks for. */
static bool may_have_sign(ResultWalk *walk) {
    const int sign = *(const int *)walk->data;
    return bound_sign(sign < 0 ? &walk->place_bounds->least : &walk->place_bounds->most) == sign;
}

static Status note_sign(ResultWalk *walk, bool *is_wanted) {
    walk->is_done = *is_wanted = mpz_sgn(walk->places[0]) == *(const int *)walk->data;
    return OK;
}

/* Whether a short walk shows that some amount has the sign; or with `is_there` false, that none has. */
static bool nest_shows_sign(const TriedItem *tried, mpz_srcptr pile, int sign, bool is_there) {
    Context *const context = &tried->trial->context;
    RESULT_WALK(walk, context, tried->trial->arguments);
    walk.scope.pile = pile;
    walk.may_want = may_have_sign;
    walk.visit = note_sign;
    walk.data = &sign;
    budget_limit_steps(context, STEPS_PER_INNER_READING);
    const bool has_ended = trial_passes(tried->trial, walk_result(&walk, tried->item.nest));
    budget_limit_steps(context, NO_STEP_LIMIT);
    return has_ended && walk.is_done == is_there;
}

/* An item with several loops is tried at one large pile. As with one loop, `to` may name larger piles in
 * passing, if its numbers don't read the pile. */
static Flaw find_adding_nest(const TriedItem *tried) {
    const Result *const nest = tried->item.nest;
    INTEGER(pile);
    if (!trial_pile_count(tried->trial))
        return FLAW_NONE;
    trial_pile(tried->trial, trial_pile_count(tried->trial) - 1, pile);
    if (!is_in_force(tried, &(Scope){.arguments = tried->trial->arguments, .pile = pile}) ||
        !nest_shows_sign(tried, pile, -1, true))
        return FLAW_NONE;
    const bool names_left = nest->places[0]->kind == EXPR_SUBTRACT;
    return nest_shows_sign(tried, pile, 1, false)                                    ? FLAW_ADDS
           : names_left && loop_uses(&nest->loops[nest->loop_count - 1]) & USES_PILE ? FLAW_ADDS_IN_PART
                                                                                     : FLAW_NONE;
}

static Flaw find_flaw(const TriedItem *tried) {
    const ItemKind kind = tried->item.kind;
    if (kind == ITEM_NESTED)
        return find_adding_nest(tried);
    if (only_allows_adding(tried))
        return FLAW_ADDS;
    if (kind != ITEM_AMOUNT && kind != ITEM_RANGE && kind != ITEM_SEQUENCE)
        return FLAW_NONE;
    const Flaw flaw = find_adding(tried);
    if (flaw)
        return flaw;
    return kind == ITEM_AMOUNT && tried->item.names_left && !(expr_uses(tried->item.condition) & USES_TAKE) &&
                   has_adding_branch(*tried)
               ? FLAW_ADDS_IN_PART
               : find_no_move(tried);
}

static bool is_read(const Syntax *syntax, size_t parameter) {
    return parameter < MAX_PARAMETERS ? syntax->parameters >> parameter & 1 : syntax->kind == GAME_HISTORY;
}

/* A parameter that holds 0 may only have been declared, and a list is tried as one number. */
static bool is_given(const Integers *arguments, size_t parameter) {
    return arguments && parameter < MAX_PARAMETERS && arguments[parameter].count == 1 &&
           mpz_sgn(arguments[parameter].items[0]);
}

/* The parameters that aren't given are all 2, and then each in turn is large. `given` may be NULL. */
static Flaw find_lasting_flaw(const TriedItem *tried, const Integers *given) {
    Trial *const trial = tried->trial;
    trial_forget_numerals(trial);
    trial_note_item(trial, &tried->item);
    for (size_t parameter = 0; parameter < ARGUMENT_COUNT; parameter++)
        if (is_read(tried->syntax, parameter)) {
            mpz_srcptr value = is_given(given, parameter) ? given[parameter].items[0] : NULL;
            trial_note_number(trial, value ? value : WORD(2));
            if (trial_pile_count(trial))
                trial_bind(trial, parameter, value ? value : WORD(2));
        }
    Flaw flaw = find_flaw(tried);
    INTEGER(large);
    for (size_t parameter = 0; flaw && parameter < ARGUMENT_COUNT; parameter++)
        if (is_read(tried->syntax, parameter) && !is_given(given, parameter)) {
            trial_large_argument(trial, large);
            trial_bind(trial, parameter, large);
            flaw = find_flaw(tried) ? flaw : FLAW_NONE;
            trial_bind(trial, parameter, WORD(2));
        }
    return flaw;
}

/* An item such as m-5 is no move for some values of m, so it is flawed only if it is for all. But a `to` that
 * adds is refused under any values. */
static Flaw judge_item(const TriedItem *tried, const Integers *arguments) {
    const Item *const item = &tried->item;
    if (item->names_left && item->kind == ITEM_AMOUNT && item->first->kind == EXPR_PILE)
        return FLAW_PASSES;
    const Flaw flaw = find_lasting_flaw(tried, arguments);
    const bool adds = flaw == FLAW_ADDS || flaw == FLAW_ADDS_IN_PART;
    return !flaw || (adds && item->names_left) || find_lasting_flaw(tried, NULL) ? flaw : FLAW_NONE;
}

/* Constant amounts are checked as they are parsed. */
static bool may_be_dead(const Item *item) {
    return item->role != ROLE_UPTO &&
           (item->names_left || item->condition || item->nest ||
            (expr_uses(item->first) | expr_uses(item->second)) & ~(unsigned)USES_INDEX);
}

Status find_dead_item(Context *context, const Syntax *syntax, const Integers *arguments, DeadItem *found) {
    *found = (DeadItem){FLAW_NONE, NULL};
    TRIAL(trial);
    for (size_t i = 0; i < syntax->clause_count; i++)
        for (size_t j = 0; j < syntax->clauses[i].count && !found->flaw; j++) {
            const Item *const item = found->item = &syntax->clauses[i].items[j];
            if (!may_be_dead(item))
                continue;
            TRY(budget_spend(context, STEPS_PER_ITEM, 0, END_UNCOUNTED));
            found->flaw =
                judge_item(&(TriedItem){&trial, syntax, &syntax->clauses[i], *item, NULL}, arguments);
        }
    return trial_status(context, &trial);
}
