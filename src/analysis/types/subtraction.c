/* Subtraction games: take one of the amounts that the pile's clause lists. */
#include "analysis/moves_at.h"
#include "analysis/types/types.h"

/* A next move is looked for among ever more amounts, and then among all. */
enum { WIDENING = 16, WIDEST = 1 << 24, MOST_TRIES = 1 << 26 };

static Status note_amount(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    (void)first, (void)last;
    *(Finding *)walk->data = MEMBER_FOUND;
    return OK;
}

Status subtraction_allows(Context *context, const Rule *rule, mpz_srcptr pile, mpz_srcptr amount,
                          bool *allowed) {
    size_t clause;
    TRY(rule_clause_at(context, rule, pile, &clause));
    const MoveSet *const set = &rule->clauses[clause].moves;
    Finding included;
    Finding excluded = MEMBER_FOUND;
    TRY(terms_contain(context, &set->included, amount, &included));
    if (!ends_before(set->upto, amount))
        TRY(terms_contain(context, &set->excluded, amount, &excluded));
    uint64_t tries = MOST_TRIES;
    AMOUNT_WALK(walk, context, note_amount, NULL, &tries);
    amount_walk_bound(&walk, amount, amount);
    for (size_t i = 0; i < set->variable_count; i++) {
        walk.data = set->variable_items[i].role == ROLE_INCLUDE ? &included : &excluded;
        TRY(walk_formula(&walk, set->variable_items[i].amounts,
                         &(Scope){.arguments = rule->arguments, .pile = pile}));
    }
    *allowed = included != MEMBER_NONE && excluded != MEMBER_FOUND;
    return *allowed && (included == MEMBER_UNKNOWN || excluded == MEMBER_UNKNOWN)
               ? unknown_member(context, amount)
               : OK;
}

static Status check_move(Context *context, const Rule *rule, PileState state, const Move *move) {
    bool allowed;
    TRY(check_plain_move(context, move));
    TRY(subtraction_allows(context, rule, state.pile, move->take, &allowed));
    return allowed ? OK
                   : BAD_INPUT(context, "the rule doesn't allow taking %s from a pile of %s",
                               brief(move->take).text, brief(state.pile).text);
}

static Status next_listed_amount(Context *context, const Rule *rule, mpz_srcptr pile, mpz_ptr amount,
                                 bool *found) {
    MOVE_LIST(list, context, rule);
    INTEGER(last);
    for (uint64_t width = 1; mpz_cmp(amount, pile) <= 0; width *= WIDENING) {
        mpz_add_ui(last, width > WIDEST ? pile : amount, width - 1);
        TRY(list_moves_within(&list, pile, amount, last, MOST_TRIES));
        *found = list.moves.count > 0;
        mpz_add_ui(amount, *found ? list.moves.items[0].first : last, !*found);
        if (*found)
            break;
    }
    return OK;
}

static Status next_move(Context *context, const Rule *rule, PileState state, Move *move, bool *found) {
    size_t clause;
    *found = false;
    raise_to(move->take, WORD(1));
    TRY(rule_clause_at(context, rule, state.pile, &clause));
    INTEGER(amount);
    Finding finding = MEMBER_UNKNOWN;
    if (moves_are_constant(&rule->clauses[clause].moves)) {
        TRY(moves_next(context, &rule->clauses[clause].moves, move->take, amount, &finding));
        mpz_swap(move->take, amount);
    }
    *found = finding == MEMBER_FOUND && mpz_cmp(move->take, state.pile) <= 0;
    return finding == MEMBER_UNKNOWN ? next_listed_amount(context, rule, state.pile, move->take, found) : OK;
}

const GameType subtraction_game = {
    .next_move = next_move,
    .check_move = check_move,
};
