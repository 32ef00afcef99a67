#include "intent/arrow_misread.h"

#include <string.h>

#include "expr/match.h"
#include "parse/parser.h"

/* Play that only takes may well end at a smaller number than this. */
enum { LEAST_TARGET = 10 };

/* Whether the tree is a variable, plus or minus a numeral; and that shift. */
static bool is_shifted(const Expr *tree, size_t *variable, mpz_ptr shift) {
    const bool has_shift =
        (tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT) && tree->right->kind == EXPR_NUMBER;
    const Expr *const base = has_shift ? tree->left : tree;
    mpz_mul_si(shift, has_shift ? tree->right->number : WORD(0), tree->kind == EXPR_ADD ? 1 : -1);
    *variable = base->parameter;
    return base->kind == EXPR_VARIABLE;
}

/* `is_bare` says that the range is a place, and doesn't start with a parenthesis. */
static Status check_range(Context *context, const Item *range, bool is_bare) {
    size_t variables[2];
    INTEGER(first);
    INTEGER(last);
    if (range->kind != ITEM_RANGE || !range->second || !is_shifted(range->first, &variables[0], first))
        return OK;
    if (is_bare && mpz_sgn(first) && range->second->kind == EXPR_NUMBER)
        return BAD_INPUT_AT(context, range->second->offset,
                            "this could be the last change, or the last size; write n+1..n+3 for the one, or "
                            "(n+1)..3 for the other");
    return is_shifted(range->second, &variables[1], last) && variables[0] == variables[1] &&
                   compare(first, last) > 0
               ? BAD_INPUT_AT(context, range->second->offset,
                              "this range is empty; write its smaller end first")
               : OK;
}

/* The place with this index lies from the token to before `end`. */
static Status check_place(Context *context, const Result *result, size_t index, Token start, size_t end) {
    if (*start.start == '-' && expr_is_constant(result->places[index]))
        return BAD_INPUT_AT(
            context, start.offset,
            "after an arrow this is what is left, which can't be negative; to take 1, write n-1");
    for (const Loop *loop = result->loops; loop && loop < result->loops + result->loop_count; loop++) {
        const Expr *const first = loop->sources->first;
        TRY(check_range(context, loop->sources,
                        first && first->offset >= start.offset && first->offset < end &&
                            *start.start != '('));
    }
    return OK;
}

static bool exceeds_pile(const Expr *amount, size_t pile) {
    const Expr *const numeral = !amount->right                          ? NULL
                                : expr_is_variable(amount->left, pile)  ? amount->right
                                : expr_is_variable(amount->right, pile) ? amount->left
                                                                        : NULL;
    return numeral && numeral->kind == EXPR_NUMBER &&
           (amount->kind == EXPR_ADD || amount->kind == EXPR_MULTIPLY) &&
           mpz_cmp_ui(numeral->number, amount->kind == EXPR_MULTIPLY) > 0;
}

/* As (x-1,y) or (2*x,0). Each place of such a result is its pile, less the amount if that isn't 0. */
static bool seems_to_lack_head(const Result *result) {
    size_t own = 0;
    size_t whole = 0;
    size_t shifted = 0;
    for (size_t pile = 0; pile < result->place_count; pile++) {
        const Expr *const amount = result->places[pile]->right;
        if (amount && exceeds_pile(amount, pile))
            return true;
        own += amount && expr_variables(amount) >> pile & 1;
        whole += amount && expr_is_variable(amount, pile);
        shifted += amount && (amount->kind == EXPR_ADD || amount->kind == EXPR_SUBTRACT) &&
                   expr_is_variable(amount->left, pile);
    }
    return own == result->place_count && whole < own && whole + shifted;
}

Status check_places(Context *context, const char *text, const ArrowRule *rule, const Result *result) {
    if (!rule->has_head && seems_to_lack_head(result))
        return BAD_INPUT_AT(context, result->start,
                            "without a head a tuple is what is taken, but this looks like what is left; "
                            "write a head, as in (x,y) -> (x-1,y)");
    Token token = token_at(text, result->start);
    if (result->is_split || rule->piles != 1)
        token = token_after(text, &token);
    for (size_t index = 0; index + result->has_times < result->place_count;
         token = token_after(text, &token)) {
        const Token start = token;
        for (int depth = 0;
             token.offset < result->end &&
             (depth || (!token_is(&token, ",") && !token_is(&token, "for") && token_nesting(&token) >= 0));
             token = token_after(text, &token))
            depth += token_nesting(&token);
        if (!token_is(&start, "..."))
            TRY(check_place(context, result, index++, start, token.offset));
    }
    return OK;
}

static bool grows_with_piles(const Expr *tree) {
    return tree->kind == EXPR_ADD
               ? grows_with_piles(tree->left) && grows_with_piles(tree->right)
               : tree->kind == EXPR_PILE || tree->kind == EXPR_VARIABLE || tree->kind == EXPR_OVER_PILES;
}

Status check_target(Context *context, const Expr *until) {
    const bool is_reached_from_below =
        until->kind == EXPR_EQUAL ? grows_with_piles(until->left) && until->right->kind == EXPR_NUMBER &&
                                        mpz_cmp_ui(until->right->number, LEAST_TARGET) >= 0
                                  : (until->kind == EXPR_LESS || until->kind == EXPR_LESS_EQUAL) &&
                                        expr_is_constant(until->left) && grows_with_piles(until->right);
    return is_reached_from_below
               ? BAD_INPUT_AT(context, until->offset,
                              "this looks like a target, but the rule's moves only take; " TO_LET_IT_GROW)
               : OK;
}

Status check_groups(Context *context, const char *text) {
    size_t groups = 0;
    size_t size = 0;
    for (const char *at = text + strspn(text, " "); *at; at += strspn(at, ", "), groups++) {
        const size_t length = 1 + strspn(at + 1, "0123456789, ");
        size_t numerals = 1;
        for (size_t i = 0; i < length; i++)
            numerals += at[i] == ',';
        if (!strchr("[{", *at) || !at[length] || !strchr("]}", at[length]) || numerals < 2 ||
            (groups && numerals != size))
            return OK;
        size = numerals;
        at += length + 1;
    }
    return groups < 2 ? OK
                      : BAD_INPUT_AT(context, strspn(text, " "),
                                     "these could be moves on several piles, or one list of amounts; write "
                                     "(1,2),(2,1) for the one, and no brackets for the other");
}
