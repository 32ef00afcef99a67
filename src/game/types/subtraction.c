/* Subtraction games: take one of the amounts that the pile's clause lists. */
#include "game/item.h"
#include "game/lister.h"
#include "game/types/types.h"

/* Where amounts depend on the pile, this many are tried one by one. Past them, only a small pile's are
 * listed. */
enum { FIRST_TRIES = 64, MOST_LISTED_BITS = 40 };

static Status item_names(Context *context, const Item *item, const Scope *scope, mpz_srcptr amount,
                         bool *named) {
    ITEM_SPAN(span);
    *named = false;
    switch (item->kind) {
    case ITEM_DIVISORS: *named = mpz_divisible_p(scope->pile, amount); break;
    case ITEM_DIGITS:
        *named = mpz_cmp_ui(amount, 10) < 0 && digits_of(scope->pile) >> mpz_get_ui(amount) & 1;
        break;
    case ITEM_AMOUNT:
    case ITEM_RANGE:
        TRY(item_span(context, item, scope, &span));
        *named = mpz_cmp(span.first, amount) <= 0 && (!span.last || mpz_cmp(amount, span.last) <= 0);
        break;
    case ITEM_FAMILY:
    case ITEM_LIST: assert(!item_depends_on_pile(item)); break;
    }
    return OK;
}

static Status allows_amount(Context *context, const Rule *rule, mpz_srcptr pile, mpz_srcptr amount,
                            bool *allowed) {
    size_t clause;
    TRY(rule_clause_at(context, rule, pile, &clause));
    const MoveSet *const set = &rule->clauses[clause].moves;
    Finding included;
    Finding excluded = MEMBER_FOUND;
    TRY(terms_contain(context, &set->included, amount, &included));
    if (!ends_before(set->upto, amount))
        TRY(terms_contain(context, &set->excluded, amount, &excluded));
    for (size_t i = 0; i < set->variable_count; i++) {
        const Item *const item = &set->variable_items[i];
        bool named;
        TRY(item_names(context, item, &(Scope){.arguments = rule->arguments, .pile = pile}, amount, &named));
        if (named)
            *(item->role == ROLE_INCLUDE ? &included : &excluded) = MEMBER_FOUND;
    }
    *allowed = included != MEMBER_NONE && excluded != MEMBER_FOUND;
    return *allowed && (included == MEMBER_UNKNOWN || excluded == MEMBER_UNKNOWN)
               ? unknown_member(context, amount)
               : OK;
}

static Status check_move(Context *context, const Rule *rule, PileState state, const Move *move) {
    bool allowed;
    TRY(check_plain_move(context, move));
    TRY(allows_amount(context, rule, state.pile, move->take, &allowed));
    return allowed ? OK
                   : BAD_INPUT(context, "the rule doesn't allow taking %s from a pile of %s",
                               brief(move->take).text, brief(state.pile).text);
}

static Status next_listed_amount(Context *context, const Rule *rule, uint64_t pile, mpz_ptr amount,
                                 bool *found) {
    Lister lister = {.context = context, .rule = rule};
    size_t clause;
    Runs moves;
    const Status status = lister_moves(&lister, pile, &clause, &moves);
    const uint64_t next = status == OK ? runs_next(&moves, mpz_get_ui(amount)) : UINT64_MAX;
    lister_free(&lister);
    *found = next <= pile;
    mpz_set_ui(amount, next);
    return status;
}

static Status next_variable_amount(Context *context, const Rule *rule, mpz_srcptr pile, mpz_ptr amount,
                                   bool *found) {
    for (int tries = 0; tries < FIRST_TRIES; tries++, mpz_add_ui(amount, amount, 1)) {
        if (mpz_cmp(amount, pile) > 0)
            return OK;
        TRY(allows_amount(context, rule, pile, amount, found));
        if (*found)
            return OK;
    }
    if (mpz_sizeinbase(pile, 2) > MOST_LISTED_BITS)
        return unknown_member(context, amount);
    return next_listed_amount(context, rule, mpz_get_ui(pile), amount, found);
}

static Status next_move(Context *context, const Rule *rule, PileState state, Move *move, bool *found) {
    size_t clause;
    *found = false;
    raise_to(move->take, WORD(1));
    TRY(rule_clause_at(context, rule, state.pile, &clause));
    if (!moves_are_constant(&rule->clauses[clause].moves))
        return next_variable_amount(context, rule, state.pile, move->take, found);
    INTEGER(amount);
    Finding finding;
    TRY(moves_next(context, &rule->clauses[clause].moves, move->take, amount, &finding));
    mpz_swap(move->take, amount);
    *found = finding != MEMBER_NONE && mpz_cmp(move->take, state.pile) <= 0;
    return *found && finding == MEMBER_UNKNOWN ? unknown_member(context, move->take) : OK;
}

const GameType subtraction_game = {
    .name = "a subtraction game",
    .next_move = next_move,
    .check_move = check_move,
    .play = board_take,
};
