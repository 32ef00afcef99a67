#include "parse/claim_words.h"

#include "expr/build.h"
#include "expr/growth.h"

enum { LARGEST_COPIED = 256 };

typedef struct {
    const char *spelling;
    ExprKind here, elsewhere; /* without a position in parentheses, and with one */
    bool is_negated;
} GameWord;

static const GameWord game_words[] = {
    {"value", EXPR_VALUE, EXPR_VALUE_AT, false},    {"grundy", EXPR_VALUE, EXPR_VALUE_AT, false},
    {"losing", EXPR_LOSING, EXPR_LOSING_AT, false}, {"winning", EXPR_LOSING, EXPR_LOSING_AT, true},
    {"period", EXPR_PERIOD, EXPR_PERIOD, false},    {"preperiod", EXPR_PREPERIOD, EXPR_PREPERIOD, false}};

static bool is_in_claim(const Parser *parser) {
    return parser->allowed & USES_OUTCOME;
}

static const GameWord *game_word_at(const Parser *parser) {
    for (size_t i = 0; i < COUNT_OF(game_words); i++)
        if (parser_sees(parser, game_words[i].spelling))
            return &game_words[i];
    return NULL;
}

bool sees_game_word(const Parser *parser) {
    return game_word_at(parser) != NULL;
}

/* The piles from number `first` on, and the closing parenthesis. */
static Status parse_piles(Parser *parser, InnerParser *inner, size_t first, ExprKind kind, Expr **tree) {
    TRY(tree_leaf(parser, kind, parser->token.offset, tree));
    TRY(inner(parser, false, &(*tree)->left));
    const bool has_more = first + 1 < parser->pile_count;
    if (parser_sees(parser, has_more ? ")" : ","))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "the claim is about positions of %zu pile%s, so give just that many here",
                            parser->pile_count, parser->pile_count == 1 ? "" : "s");
    TRY(parser_expect(parser, has_more ? "," : ")"));
    if (has_more)
        TRY(parse_piles(parser, inner, first + 1, EXPR_BRANCHES, &(*tree)->right));
    return tree_finish(parser, *tree);
}

static bool names_own_position(const Expr *asked) {
    for (size_t pile = 0; asked; asked = asked->right, pile++)
        if (asked->left->kind != EXPR_PILE && !expr_is_variable(asked->left, pile))
            return false;
    return true;
}

Status parse_game_word(Parser *parser, InnerParser *inner, Expr **tree) {
    const GameWord *const word = game_word_at(parser);
    const size_t offset = parser->token.offset;
    *tree = NULL;
    if (!(parser->allowed & expr_kind_uses(word->here)))
        return BAD_INPUT_AT(parser->context, offset, "only a claim%s can read '%s'",
                            is_in_claim(parser) ? " about one pile" : "", word->spelling);
    parser_advance(parser);
    if (word->elsewhere != word->here && parser_takes(parser, "(")) {
        if (parser->pile_count > MAX_VARIABLES)
            return BAD_INPUT_AT(parser->context, offset, "it can name at most %d piles", MAX_VARIABLES);
        TRY(parse_piles(parser, inner, 0, word->elsewhere, tree));
        (*tree)->offset = offset;
    }
    if (names_own_position(*tree)) { /* value(n) is value, which more provers read */
        expr_free(parser->context, *tree);
        TRY(tree_leaf(parser, word->here, offset, tree));
    }
    if (!word->is_negated)
        return OK;
    TRY(tree_wrap(parser, EXPR_NOT, offset, tree));
    return tree_finish(parser, *tree);
}

Status check_sequences(Context *context, const Expr *tree, const Integers *arguments) {
    if (!tree || !(tree->uses & USES_INDEX))
        return OK;
    TRY(check_sequences(context, tree->left, arguments));
    for (size_t i = 0; i < tree->member_count; i++) {
        TRY(check_sequences(context, tree->members[i].first, arguments));
        TRY(check_sequences(context, tree->members[i].last, arguments));
    }
    if (tree->kind != EXPR_TERM_OF)
        return check_sequences(context, tree->right, arguments);
    return (!arguments && tree->right->uses & USES_PARAMETER) ||
                   rises_for_ever(&(GrowthScope){context, arguments, USES_INDEX, 0, 0}, tree->right)
               ? OK
               : BAD_INPUT_AT(context, tree->offset,
                              "it can't be seen that this sequence never falls and has no bound");
}

static bool is_linear_in_index(const Expr *term) {
    if (!(expr_uses(term) & USES_INDEX) || term->kind == EXPR_INDEX)
        return true;
    const bool is_scaling =
        term->kind == EXPR_MULTIPLY && !(term->left->uses & term->right->uses & USES_INDEX);
    return (is_scaling || term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT) &&
           is_linear_in_index(term->left) && is_linear_in_index(term->right);
}

static Expr *term_number(ExprBuilder *builder, const Expr *term, uint64_t index) {
    return build_substitution(builder, term, EXPR_INDEX, &(Expr){EXPR_NUMBER, .number = {*WORD(index)}});
}

/* `n in 3*k+1` becomes `(n - 1) % 3 == 0 and 0 <= (n - 1) / 3`, which every prover reads. */
static Status replace_progression(Context *context, Expr **tree) {
    ExprBuilder *const builder = &(ExprBuilder){.context = context};
    const Expr *const term = (*tree)->right;
    Expr *const past = NODE(SUBTRACT, COPY((*tree)->left), term_number(builder, term, 0));
    Expr *const step = NODE(SUBTRACT, term_number(builder, term, 1), term_number(builder, term, 0));
    Expr *const is_on_step = NODE(EQUAL, NODE(MODULO, COPY(past), COPY(step)), NUMBER(0));
    expr_free(context, *tree);
    *tree = NODE(AND, is_on_step, NODE(LESS_EQUAL, NUMBER(0), NODE(DIVIDE, past, step)));
    return builder->status;
}

/* As in a rule, these hold only positive numbers. */
static const char *const named_terms[][2] = {{"squares", "(k+1)^2"}, {"cubes", "(k+1)^3"},
                                             {"odd", "2*k+1"},       {"even", "2*k+2"},
                                             {"factorials", "k!"},   {"triangular", "(k+1)*(k+2)/2"}};

/* It may read the index and the parameters, and nothing else. */
static Status parse_term(Parser *parser, InnerParser *term, Expr **tree) {
    static const Parameters none;
    for (size_t i = 0; i < COUNT_OF(named_terms); i++)
        if (parser_takes(parser, named_terms[i][0])) {
            Parser own = parser_start(parser->context, &none, named_terms[i][1], USES_INDEX);
            return term(&own, false, tree);
        }
    if (parser_sees(parser, "prime-powers") || parser_sees(parser, "palindromes"))
        return BAD_INPUT_AT(parser->context, parser->token.offset, "only a rule can name this set");
    Parser own = *parser;
    own.allowed = USES_INDEX | USES_PILE;
    own.names = NULL;
    own.index_letter = 0;
    TRY(term(&own, false, tree));
    if (((*tree)->uses & (USES_INDEX | USES_PILE)) != USES_INDEX || parser_sees(&own, ".."))
        return BAD_INPUT_AT(
            parser->context, parser->token.offset,
            "after 'in' comes a set in braces, as {0,2..5}; a named set; or a sequence in the "
            "index k or i that doesn't read the pile, as 2^k-1");
    parser->token = own.token;
    parser->taken_end = own.taken_end;
    parser->parameters_read = own.parameters_read;
    return OK;
}

Status parse_sequence(Parser *parser, InnerParser *term, size_t offset, Expr **tree) {
    const bool is_fibonacci = parser_takes(parser, "fibonacci");
    if (!is_fibonacci && !is_in_claim(parser))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "expected '{', as only a claim can have a sequence after 'in'");
    const bool is_property = is_fibonacci || parser_takes(parser, "primes");
    TRY(tree_wrap(parser,
                  !is_property   ? EXPR_TERM_OF
                  : is_fibonacci ? EXPR_IS_FIBONACCI
                                 : EXPR_ISPRIME,
                  offset, tree));
    if (is_property)
        return tree_finish(parser, *tree);
    Expr *const test = *tree;
    TRY(parse_term(parser, term, &test->right));
    TRY(tree_finish(parser, test));
    TRY(check_sequences(parser->context, test, NULL));
    /* The number is written twice, so progressions within progressions would double its size each time. */
    return is_linear_in_index(test->right) && test->size <= LARGEST_COPIED
               ? replace_progression(parser->context, tree)
               : OK;
}
