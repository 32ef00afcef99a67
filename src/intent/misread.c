#include "intent/misread.h"

#include "intent/constants.h"
#include "intent/lists.h"
#include "intent/opening.h"

Status find_misread(Context *context, const char *text, const Syntax *syntax, const Integers *arguments,
                    DeadItem *dead) {
    TRY(check_lists(context, text, syntax));
    TRY(check_constants_of_rule(context, text, syntax));
    TRY(check_first_turn(context, syntax));
    return find_dead_item(context, syntax, arguments, dead);
}
