#include "parse/result_parser.h"

#include "base/memory.h"
#include "expr/build.h"
#include "parse/names.h"
#include "rule/arrows/result_walk.h"

static Status new_place(Parser *parser, Result *result, Expr ***place) {
    if (result->outline.length == MAX_PLACES)
        return BAD_INPUT_AT(parser->context, parser->token.offset, "a move may have at most %d places",
                            MAX_PLACES);
    TRY(block_reserve(parser->context, &result->places, result->place_count + 1, sizeof(Expr *), true));
    *place = &result->places[result->place_count++];
    result->outline.length++;
    return OK;
}

static bool reads_index(const Parser *parser, const Item *set) {
    const uint32_t index = parser->names->index;
    return index != NO_VARIABLE && (expr_variables(set->first) | expr_variables(set->second)) >> index & 1;
}

/* A set becomes a loop of its own. One number needs none. */
static Status parse_place(Parser *parser, Result *result) {
    const size_t offset = parser->token.offset;
    Expr **place;
    Item *set;
    if (parser_sees(parser, "to"))
        return BAD_INPUT_AT(
            parser->context, offset,
            "a tuple has no 'to'; to name what is left, write a head, as in (x,y) -> (x/2,y)");
    TRY(parser_refuse_plus(parser));
    TRY(new_place(parser, result, &place));
    TRY(add_unnamed_loop(parser, result, &set));
    TRY(parse_numbers(parser, set, false));
    Loop *const loop = &result->loops[result->loop_count - 1];
    if (set->kind == ITEM_RANGE && reads_index(parser, set))
        return UNBOUND_LETTER(
            parser->context, offset,
            "this range has a letter with no value, which can't be an index here; " WRITE_A_NUMBER);
    if (set->kind != ITEM_AMOUNT)
        return tree_variable(parser, loop->variable, offset, place);
    *place = set->first;
    release(parser->context, loop->sources);
    *loop = (Loop){0};
    result->loop_count--;
    return OK;
}

static Status parse_tuple(Parser *parser, const Arrow *arrow, bool takes, Result *result) {
    Outline *const outline = &result->outline;
    if (parser_sees(parser, "["))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "only a rule for one pile can split it, as in n -> [a,n-a] for a in 1..n-1");
    TRY(parser_expect(parser, arrow->is_unordered ? "{" : "("));
    do {
        if (takes)
            parser->names->own_pile =
                result->place_count < arrow->name_count ? (uint32_t)result->place_count : 0;
        if (takes && parser_sees(parser, "..."))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "dots need a head, as in {x,...} -> {x-k,...}");
        if (outline->length < MAX_PLACES && parser_takes(parser, "..."))
            outline->dots |= 1U << outline->length++;
        else
            TRY(parse_place(parser, result));
    } while (parser_takes(parser, ","));
    parser->names->own_pile = NO_VARIABLE;
    TRY(parser_expect(parser, arrow->is_unordered ? "}" : ")"));
    if (result->place_count != arrow->name_count)
        return BAD_INPUT_AT(
            parser->context, result->start,
            "this has %zu pile%s, and %s has %u; a move keeps their number, but may leave one empty",
            result->place_count, result->place_count == 1 ? "" : "s", takes ? "the first tuple" : "the head",
            arrow->name_count);
    if (outline->length != arrow->head.length || (arrow->is_unordered && outline->dots != arrow->head.dots))
        return BAD_INPUT_AT(parser->context, result->start, "this must have the head's dots, %s",
                            arrow->is_unordered ? "in the same place" : "as they carry the other piles over");
    return OK;
}

static Status parse_parts(Parser *parser, Result *result) {
    result->is_split = true;
    for (bool more = !parser_sees(parser, "]"); more; more = parser_takes(parser, ","))
        TRY(parse_place(parser, result));
    TRY(parser_expect(parser, "]"));
    result->has_times = parser_takes(parser, "*");
    if (!result->has_times)
        return OK;
    Expr **times;
    TRY(new_place(parser, result, &times));
    return parse_factor(parser, times);
}

/* It takes over both trees, either of which may be NULL. */
static Expr *both(ExprBuilder *builder, Expr *first, Expr *second) {
    return first && second ? NODE(AND, first, second) : first ? first : second;
}

/* Turns an amount into what it leaves. One that is negative is no move, as in a rule for one pile. */
static Status subtract_from_pile(ResultWalk *walk, Result *result, size_t pile, bool has_where) {
    ExprBuilder *const builder = &(ExprBuilder){.context = walk->context};
    Expr *const amount = result->places[pile];
    BOUNDS(bounds);
    walk_bounds_of(walk, amount, &bounds);
    const bool is_listed = !has_where && !bounds.least.infinity && !bounds.most.infinity;
    if (bound_sign(&bounds.least) < 0 && (is_listed || bound_sign(&bounds.most) <= 0))
        return BAD_INPUT_AT(
            walk->context, amount->offset,
            "this adds to a pile, but a tuple says what is taken; to let a pile grow, write a head "
            "and what is left, as in (x,y) -> (x-2,y+1)");
    if (bound_sign(&bounds.least) < 0)
        result->condition = both(builder, result->condition, NODE(LESS_EQUAL, NUMBER(0), COPY(amount)));
    Expr *const whole = build_variable(builder, pile);
    TRY(builder->status);
    const bool is_nothing = amount->kind == EXPR_NUMBER && !mpz_sgn(amount->number);
    if (is_nothing)
        expr_free(walk->context, amount);
    result->places[pile] = is_nothing ? whole : NODE(SUBTRACT, whole, amount);
    return builder->status;
}

static Status subtract_from_piles(Parser *parser, Result *result) {
    const bool has_where = result->condition != NULL;
    RESULT_WALK(walk, parser->context, NULL);
    walk_bound_loops(&walk, result);
    for (size_t pile = 0; pile < result->place_count; pile++)
        TRY(subtract_from_pile(&walk, result, pile, has_where));
    return OK;
}

/* As in k, x-k or k+1, but not 2*k. */
static bool stands_bare(const Expr *tree, uint32_t index) {
    return tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT
               ? stands_bare(tree->left, index) || stands_bare(tree->right, index)
               : expr_is_variable(tree, index);
}

/* As in n*k. */
static bool multiplies_pile(const Expr *place, uint32_t index) {
    return place->kind == EXPR_MULTIPLY && place->left->kind == EXPR_VARIABLE &&
           place->right->kind == EXPR_VARIABLE && expr_variables(place) >> index & 1;
}

/* Whether the tree is one variable and terms that are 0, within the walk's bounds. */
static bool is_only(ResultWalk *walk, const Expr *tree, size_t variable) {
    if (tree->kind != EXPR_ADD && tree->kind != EXPR_SUBTRACT)
        return expr_is_variable(tree, variable);
    const bool is_on_left = tree->kind == EXPR_SUBTRACT || is_only(walk, tree->left, variable);
    BOUNDS(other);
    walk_bounds_of(walk, is_on_left ? tree->right : tree->left, &other);
    return !bound_sign(&other.least) && !bound_sign(&other.most) &&
           ((is_on_left && tree->kind == EXPR_ADD) ||
            is_only(walk, is_on_left ? tree->left : tree->right, variable));
}

static bool changes_nothing(ResultWalk *walk, const Arrow *arrow, const Result *result) {
    bool is_same = result->place_count == arrow->name_count && result->outline.dots == arrow->head.dots;
    for (size_t i = 0; is_same && i < result->place_count; i++)
        is_same = is_only(walk, result->places[i], i);
    return is_same;
}

static bool may_be_position(ResultWalk *walk) {
    bool may_be = true;
    for (size_t i = 0; i < walk->result->place_count; i++)
        may_be = may_be && bound_sign(&walk->place_bounds[i].most) >= 0;
    return may_be;
}

/* People count a bare k from 0 or from 1, so it is refused where that would matter. Its loop comes first. */
static Status check_index(Parser *parser, const Arrow *arrow, const Result *result) {
    const Token *const letter = &parser->names->words[parser->names->index];
    bool is_bare = false;
    for (size_t i = 0; i < result->place_count; i++)
        is_bare = is_bare || stands_bare(result->places[i], parser->names->index) ||
                  multiplies_pile(result->places[i], parser->names->index);
    RESULT_WALK(walk, parser->context, NULL);
    walk.may_want = may_be_position;
    if (!is_bare || walk_rules_out(&walk, result, 0, WORD(0), WORD(0)) ||
        changes_nothing(&walk, arrow, result))
        return OK;
    return UNBOUND_LETTER(
        parser->context, letter->offset,
        "%c = 0 would be a move here; say where it starts, with 'for %c in 0..' or 'for %c in 1..', "
        "or " WRITE_A_NUMBER,
        *letter->start, *letter->start, *letter->start);
}

static Status add_index_loop(Parser *parser, Result *result) {
    Item *from_0;
    TRY(add_unnamed_loop(parser, result, &from_0));
    from_0->kind = ITEM_RANGE;
    const Loop loop = {parser->names->index, 1, from_0};
    memmove(result->loops + 1, result->loops, (result->loop_count - 1) * sizeof loop);
    result->loops[0] = loop;
    return tree_leaf(parser, EXPR_NUMBER, result->start, &from_0->first);
}

static Status parse_written(Parser *parser, const Arrow *arrow, bool takes, Result *result) {
    Token letters[MAX_VARIABLES + 1];
    const size_t loop_count = find_loops(parser, letters);
    for (size_t i = 0; i < loop_count; i++)
        TRY(add_loop(parser, &letters[i], result));
    parser->names->may_add_index = true;
    if (arrow->head.length > 1)
        TRY(parse_tuple(parser, arrow, takes, result));
    else
        TRY(parser_takes(parser, "[") ? parse_parts(parser, result) : parse_place(parser, result));
    parser->names->may_add_index = false;
    parser->allowed |= USES_INDEX; /* each source has its own */
    TRY(parse_loops(parser, result, loop_count));
    parser->allowed &= ~(unsigned)USES_INDEX;
    if (parser_takes(parser, "where"))
        TRY(parse_condition(parser, &result->condition));
    result->end = parser->taken_end;
    return OK;
}

static Status parse_with_names(Parser *parser, const Arrow *arrow, bool takes, const Expr *guard,
                               Result *result) {
    result->start = parser->token.offset;
    TRY(parse_written(parser, arrow, takes, result));
    if (parser_sees(parser, "->"))
        return BAD_INPUT_AT(parser->context, result->start,
                            "put ';' between one arrow's moves and the next head");
    const bool has_index = parser->names->index != NO_VARIABLE;
    if (has_index)
        TRY(add_index_loop(parser, result));
    if (takes)
        TRY(subtract_from_piles(parser, result));
    ExprBuilder *const builder = &(ExprBuilder){.context = parser->context};
    result->condition = both(builder, COPY(guard), result->condition);
    TRY(builder->status);
    bool is_idle = result->place_count == arrow->name_count && result->outline.dots == arrow->head.dots;
    for (size_t i = 0; i < result->place_count; i++)
        is_idle = is_idle && expr_is_variable(result->places[i], i);
    if (is_idle)
        return BAD_INPUT_AT(parser->context, result->start,
                            "this leaves the piles as they are, so it is no move");
    return has_index ? check_index(parser, arrow, result) : OK;
}

Status parse_result(Parser *parser, const Arrow *arrow, bool takes, const Expr *guard, Result *result) {
    const Names of_head = *parser->names;
    const Status status = parse_with_names(parser, arrow, takes, guard, result);
    *parser->names = of_head;
    return status;
}
