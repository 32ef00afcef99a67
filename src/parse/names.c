#include "parse/names.h"

#include <string.h>

#include "rule/arrows/arrows.h"

static bool is_spelt(const Token *name, const Token *word) {
    return name->length == word->length && memcmp(name->start, word->start, word->length) == 0;
}

static Status check_is_free(const Parser *parser, const Token *word) {
    const Names *const names = parser->names;
    if (word->kind != TOKEN_WORD || !is_parameter_name(word->start, word->length) ||
        word->length >= NAME_SIZE)
        return BAD_INPUT_AT(parser->context, word->offset, "expected a name: one letter, and perhaps digits");
    bool is_taken = parser->allowed & USES_PILE && token_is(word, "n");
    for (uint32_t i = 0; i < names->count; i++)
        is_taken = is_taken || (is_spelt(&names->words[i], word) && !(names->implicit >> i & 1));
    if (is_taken || parameter_named(parser, word) != NO_PARAMETER)
        return BAD_INPUT_AT(parser->context, word->offset, "'%.*s' is %s, so this needs another letter",
                            (int)word->length, word->start, is_taken ? "in use" : "a parameter");
    return OK;
}

Status names_add(Parser *parser, const Token *word, uint32_t *variable) {
    Names *const names = parser->names;
    if (word)
        TRY(check_is_free(parser, word));
    if (names->count == MAX_VARIABLES)
        return BAD_INPUT_AT(parser->context, word ? word->offset : parser->token.offset,
                            "a move may have at most %d piles, loops and sets in all", MAX_VARIABLES);
    *variable = names->count++;
    names->words[*variable] = word ? *word : (Token){TOKEN_END, "", 0, 0};
    names->hidden &= ~((uint64_t)1 << *variable);
    return OK;
}

Status names_add_piles(Parser *parser, size_t count, bool yields) {
    static const char letters[] = "xyzw";
    for (size_t i = 0; i < count; i++) {
        uint32_t variable;
        TRY(names_add(parser, NULL, &variable));
        if (i >= strlen(letters) ||
            (yields && parameters_find(parser->parameters, letters + i, 1) != NO_PARAMETER))
            continue;
        parser->names->words[variable] = (Token){TOKEN_WORD, letters + i, 1, 0};
        parser->names->implicit |= (uint64_t)1 << variable;
    }
    return OK;
}

static Status find_index(Parser *parser, uint32_t *variable) {
    Names *const names = parser->names;
    const Token *const word = &parser->token;
    if (!names->may_add_index || (!token_is(word, "k") && !token_is(word, "i")) ||
        parameter_named(parser, word) != NO_PARAMETER)
        return OK;
    if (names->index != NO_VARIABLE)
        return UNBOUND_LETTER(
            parser->context, word->offset,
            "a move has one index, and this letter has no value; give it a loop, as in 'for %c "
            "in 1..', or " WRITE_A_NUMBER,
            word->start[0]);
    TRY(names_add(parser, word, &names->index));
    *variable = names->index;
    return OK;
}

Status names_find(Parser *parser, uint32_t *variable) {
    const Names *const names = parser->names;
    const Token *const word = &parser->token;
    bool is_hidden = false;
    for (*variable = names->count; (*variable)--;) {
        if (!is_spelt(&names->words[*variable], word))
            continue;
        if (parameter_named(parser, word) != NO_PARAMETER)
            return BAD_INPUT_AT(parser->context, word->offset,
                                "this could be a pile or the parameter; give the parameter another letter");
        if (names->ambiguous >> *variable & 1)
            return BAD_INPUT_AT(parser->context, word->offset,
                                "this could be pile %u, or the one that the rule's head calls %c; give the "
                                "pile's number, as in piles[%u]",
                                *variable + 1, *word->start, *variable + 1);
        if (!(names->hidden >> *variable & 1))
            return OK;
        is_hidden = true;
    }
    *variable = NO_VARIABLE;
    return is_hidden ? BAD_INPUT_AT(parser->context, word->offset,
                                    "'%.*s' has no value yet: a loop can read only the loops before it",
                                    (int)word->length, word->start)
                     : find_index(parser, variable);
}

Status tree_variable(Parser *parser, uint32_t variable, size_t offset, Expr **tree) {
    TRY(tree_leaf(parser, EXPR_VARIABLE, offset, tree));
    (*tree)->parameter = variable;
    return OK;
}
