#include "game/legal.h"

#include "game/lister.h"

Status unknown_member(Context *context, mpz_srcptr amount) {
    return UNDECIDED(context, "it can't be proved which amounts from %s on are moves", brief(amount).text);
}

static bool is_digit_of(mpz_srcptr pile, mpz_srcptr amount) {
    INTEGER(rest);
    for (mpz_set(rest, pile); mpz_sgn(rest);)
        if (equals_word(amount, mpz_tdiv_q_ui(rest, rest, 10)))
            return true;
    return false;
}

/* For `upto`, whether the amount is over the bound. */
static Status item_names(Context *context, const Item *item, const Scope *scope, mpz_srcptr amount,
                         bool *named) {
    if (item->kind == ITEM_DIVISORS || item->kind == ITEM_DIGITS) {
        *named = item->kind == ITEM_DIGITS ? is_digit_of(scope->pile, amount)
                                           : mpz_divisible_p(scope->pile, amount);
        return OK;
    }
    INTEGER(end);
    TRY(expr_evaluate(context, item->first, scope, end));
    const int order = mpz_cmp(amount, end);
    *named = item->role == ROLE_UPTO ? order > 0 : item->kind == ITEM_AMOUNT ? order == 0 : order >= 0;
    if (item->second) {
        TRY(expr_evaluate(context, item->second, scope, end));
        *named = *named && mpz_cmp(amount, end) <= 0;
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

static Status check_splitting_move(Context *context, const Rule *rule, mpz_srcptr pile, const Move *move) {
    const unsigned digit = rule_digit(rule, clamp_to_word(move->take, UINT64_MAX));
    if (!digit)
        return BAD_INPUT(context, "the rule doesn't allow taking %s", brief(move->take).text);
    INTEGER(larger);
    mpz_sub(larger, pile, move->take);
    mpz_sub(larger, larger, move->split);
    if (mpz_sgn(move->split) && rule->kind == GAME_GRUNDY && mpz_cmp(larger, move->split) == 0)
        return BAD_INPUT(context, "the two parts must be unequal");
    const unsigned leaves = mpz_sgn(move->split) ? LEAVES_TWO_PILES
                            : mpz_sgn(larger)    ? LEAVES_ONE_PILE
                                                 : LEAVES_NOTHING;
    if (digit & leaves)
        return OK;
    return BAD_INPUT(context, "a move that takes %s may not %s", brief(move->take).text,
                     leaves == LEAVES_TWO_PILES  ? "split the pile"
                     : leaves == LEAVES_ONE_PILE ? "leave the rest in one pile"
                                                 : "empty the pile");
}

Status rule_check_move(Context *context, const Rule *rule, mpz_srcptr pile, const Move *move) {
    if (rule_splits(rule))
        return check_splitting_move(context, rule, pile, move);
    bool allowed = false;
    if (mpz_sgn(move->take) > 0)
        TRY(allows_amount(context, rule, pile, move->take, &allowed));
    return allowed ? OK
                   : BAD_INPUT(context, "the rule doesn't allow taking %s from a pile of %s",
                               brief(move->take).text, brief(pile).text);
}

static bool first_splitting_move(const Rule *rule, uint64_t pile, Move *move) {
    const uint64_t largest = rule->kind == GAME_LASKER ? 1 : rule_largest_amount(rule);
    for (uint64_t amount = 0; amount <= min_word(pile, largest); amount++) {
        const unsigned digit = rule_digit(rule, amount);
        const bool whole = digit & (amount == pile ? LEAVES_NOTHING : LEAVES_ONE_PILE);
        if (whole || (digit & LEAVES_TWO_PILES && rule_largest_split(rule, pile - amount))) {
            mpz_set_ui(move->take, amount);
            mpz_set_ui(move->split, !whole);
            return true;
        }
    }
    return false;
}

Status rule_first_move(Context *context, const Rule *rule, mpz_srcptr pile, Move *move, bool *found) {
    mpz_set_ui(move->split, 0);
    if (rule_splits(rule)) {
        *found = first_splitting_move(rule, clamp_to_word(pile, UINT64_MAX), move);
        return OK;
    }
    size_t clause;
    TRY(rule_clause_at(context, rule, pile, &clause));
    if (moves_are_constant(&rule->clauses[clause].moves)) {
        Finding finding;
        TRY(moves_next(context, &rule->clauses[clause].moves, WORD(1), move->take, &finding));
        *found = finding != MEMBER_NONE && mpz_cmp(move->take, pile) <= 0;
        return *found && finding == MEMBER_UNKNOWN ? unknown_member(context, move->take) : OK;
    }
    if (mpz_sizeinbase(pile, 2) > 40) {
        mpz_set_ui(move->take, 1);
        TRY(allows_amount(context, rule, pile, move->take, found));
        return *found ? OK : unknown_member(context, WORD(2));
    }
    Lister lister = {.context = context, .rule = rule};
    Runs moves;
    const Status status = lister_moves(&lister, mpz_get_ui(pile), &clause, &moves);
    *found = status == OK && moves.count;
    if (*found)
        mpz_set_ui(move->take, moves.items[0].first);
    lister_free(&lister);
    return status;
}
