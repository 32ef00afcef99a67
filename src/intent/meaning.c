#include "intent/meaning.h"

#include <string.h>

#include "intent/hints.h"
#include "intent/lists.h"
#include "intent/misread.h"
#include "parse/lexer.h"

/* The item with the index in place of the pile, as 2^k for 2^n; nothing if that is no rule. */
static void spell_with_index(const Parameters *parameters, const char *text, const Item *item,
                             Text *spelling) {
    const char index = parameters_find(parameters, "k", 1) == NO_PARAMETER ? 'k' : 'i';
    text_add(spelling, "%.*s", QUOTED(text, item));
    if (spelling->failed)
        return;
    for (Token token = token_at(spelling->characters, 0); token.kind != TOKEN_END;
         token = token_at(spelling->characters, token.offset + token.length))
        if (token_is(&token, "n") && parameters_find(parameters, token.start, 1) == NO_PARAMETER)
            spelling->characters[token.offset] = index;
    if (item->end - item->start > MOST_QUOTED || !is_sound_rule(parameters, spelling->characters))
        spelling->length = 0;
}

static Status refuse_item(Context *context, const Parameters *parameters, const char *text, DeadItem dead) {
    const Item *const item = dead.item;
    const ExprKind kind = item->first ? item->first->kind : EXPR_NUMBER;
    TEXT(with_index);
    spell_with_index(parameters, text, item, &with_index);
    if (with_index.length && (dead.flaw == FLAW_EXCEEDS || kind == EXPR_POWER))
        return BAD_INPUT_AT(
            context, item->start,
            "n is the pile, so '%.*s' lies past it, and is no move; for every such number, write '%s'",
            QUOTED(text, item), with_index.characters);
    static const char *const causes[] = {
        [FLAW_ADDS] =
            "adds to the pile, but a move can only take from it; in a race to a target, let the pile be "
            "what is still missing",
        [FLAW_ADDS_IN_PART] =
            "may add to the pile, but a move can only take from it; to keep just the moves that "
            "take, add 'where left<n'",
        [FLAW_EXCEEDS] =
            "takes more than the pile, n, so it is never a move; to take the whole pile, write n",
        [FLAW_REVERSED] = "is empty, so it is never a move; write a range's smaller end first",
        [FLAW_PASSES] = "leaves the pile as it is, but a move must take at least 1"};
    const bool may_be_range = item->kind == ITEM_AMOUNT && !item->names_left && kind == EXPR_SUBTRACT;
    return BAD_INPUT_AT(context, item->start, "'%.*s' %s%s", QUOTED(text, item), causes[dead.flaw],
                        may_be_range ? "; a range is written A..B" : "");
}

Status check_meaning(Context *context, const Parameters *parameters, const char *text, const Syntax *syntax) {
    DeadItem dead;
    TRY(find_misread(context, text, syntax, parameters->values, &dead));
    return dead.flaw ? refuse_item(context, parameters, text, dead) : OK;
}
