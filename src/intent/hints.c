#include "intent/hints.h"

#include <string.h>

#include "analysis/rule.h"
#include "intent/misread.h"
#include "intent/nearest_example.h"
#include "intent/progression.h"
#include "intent/repair.h"
#include "parse/expression_parser.h"
#include "parse/rule_parser.h"

enum { MOST_TERMS = 24, LONGEST_DESCRIPTION = 200 };

static Status read_rule(Context *context, const Parameters *parameters, const char *text) {
    Syntax syntax = {0};
    DeadItem dead = {FLAW_NONE, NULL};
    Rule rule;
    rule_init(&rule);
    Status status = parse_rule(context, parameters, text, &syntax);
    if (status == OK)
        status = find_misread(context, text, &syntax, parameters->values, &dead);
    if (status == OK && dead.flaw)
        status = BAD_INPUT_AT(context, dead.item->start, "this is no move");
    if (status == OK && !syntax.parameters)
        status = rule_bind(context, &rule, &syntax, parameters->values);
    rule_free(context, &rule);
    syntax_free(context, &syntax);
    return status;
}

static Status read_claim(Context *context, const Parameters *parameters, const char *text) {
    Expr *claim = NULL;
    const Status status = parse_claim(context, parameters, text, &claim);
    expr_free(context, claim);
    return status;
}

// clang-format off
static const Phrase rule_phrases[] = {
    {"between # and", "#.."}, {", or", ","}, {", and", ","}, {"or", ","}, {"and", ","}, {"|", ","}, {"，", ","},
    {"# or more", "#.."}, {"#+", "#.."}, {"# up to", "#.."}, {"up to", "upto"}, {"# to", "#.."}, {"through", ".."},
    {"# -", "#.."}, {"# :", "#.."}, {"–", ".."}, {"~", ".."}, {"#;", "#,"}, {"..=", ".."},
    {"#k", "#*k"}, {"#n", "#*k"}, {"#n", "#*n"}, {"#x", "#*k"}, {"x", "k"}, {"k²", "k^2"}, {"n²", "k^2"},
    {"but not", "except"}, {"but", "except"}, {"without", "except"}, {"excluding", "except"}, {"if", "where"},
    {"n even", "n%2==0"}, {"n is even", "n%2==0"}, {"n odd", "n%2==1"}, {"n is odd", "n%2==1"},
    {".. inf", ".."}, {".. infinity", ".."}, {".. ∞", ".."}, {"sqrt", "isqrt"}, {"floor", ""}, {"//", "/"},
    {"less than #", "1..#-1"}, {"fewer than #", "1..#-1"}, {"less than #", "upto #-1"}, {"more than #", "#+1.."},
    {"at most", "1.."}, {"or a", ","}, {"you", ""}, {"may", ""}, {"can", ""},
    {"take", ""}, {"remove", ""}, {"subtract", ""}, {"from", ""}, {"s =", ""}, {"either", ""}, {"exactly", ""},
    {"numbers", ""}, {"number", ""}, {"stones", ""}, {"stone", ""}, {"counters", ""}, {"coins", ""},
    {"matches", ""}, {"sticks", ""}, {"tokens", ""}};

static const Phrase arrow_phrases[] = {
    {"=>", "->"}, {"→", "->"}, {"…", "..."}, {"while", "where"}, {"if", "where"}, {"or", ","}, {"|", ","}, {"//", "/"},
    {"#n", "#*n"}, {"#k", "#*k"}, {"#x", "#*x"}, {"#y", "#*y"}, {"#z", "#*z"}, {"#i", "#*i"}, {"#j", "#*j"}};

static const Phrase claim_phrases[] = {
    {"if and only if", "iff"}, {"exactly when", "iff"}, {"just when", "iff"}, {"when", "iff"}, {"if", "iff"},
    {"<=>", " iff "}, {"<->", " iff "}, {"⇔", " iff "}, {"=>", " implies "}, {"->", " implies "},
    {"second player wins", "losing"}, {"first player wins", "winning"}, {"first player loses", "losing"},
    {"n is losing", "losing"}, {"n is winning", "winning"}, {"p-position", "losing"}, {"n-position", "winning"},
    {"loses", "losing"}, {"lose", "losing"}, {"lost", "losing"}, {"loss", "losing"},
    {"wins", "winning"}, {"win", "winning"},
    {"losing ==", "losing iff "}, {"losing =", "losing iff "}, {"losing :", "losing iff "},
    {"winning ==", "winning iff "}, {"winning =", "winning iff "}, {"winning :", "winning iff "},
    {"nim-value", "value"}, {"nim value", "value"}, {"nimber", "value"}, {"sg", "value"}, {"g", "value"},
    {"( n )", ""}, {"[ n ]", ""}, {"x", "n"}, {"#n", "#*n"}, {"//", "/"},
    {"is even", "% 2 == 0"}, {"is odd", "% 2 == 1"}, {"is a multiple of #", "% # == 0"},
    {"is not a multiple of #", "% # != 0"}, {"is divisible by #", "% # == 0"},
    {"is not divisible by #", "% # != 0"}, {"n is prime", "isprime(n)"}, {"# | n", "n % # == 0"}, {"is", "=="}};
// clang-format on

static const Language rules = {read_rule, rule_phrases, COUNT_OF(rule_phrases)};
static const Language arrows = {read_rule, arrow_phrases, COUNT_OF(arrow_phrases)};
static const Language claims = {read_claim, claim_phrases, COUNT_OF(claim_phrases)};

/* Whether the text is a rule that would be accepted. */
static bool is_sound_rule(const Parameters *parameters, const char *text) {
    return reads_as(&rules, parameters, text);
}

/* For a list such as 1,2,4,... or {1,3,5,...,99}, whose numerals run from `start` to the dots. */
static bool spell_numerals(const char *start, const char *dots, Text *spelling) {
    mpz_t values[MOST_TERMS];
    mpz_srcptr terms[MOST_TERMS];
    size_t count = 0;
    for (size_t length; count < MOST_TERMS && (start += strspn(start, ", ")) < dots; start += length) {
        mpz_init(values[count]);
        char digits[LONGEST_DESCRIPTION + 1] = "";
        length = strspn(start, "0123456789");
        mpz_set_str(values[count], memcpy(digits, start, length), 10);
        terms[count] = values[count];
        if (count && mpz_cmp(terms[count - 1], terms[count]) == 0) /* as in 1,1,2,3,5 */
            mpz_clear(values[count]);
        else
            count++;
    }
    bool is_named = name_progression(terms, count, true, spelling);
    if (!is_named && count) { /* the first stands apart, as in 1,2,3,5,7, or alone */
        text_add_integer(spelling, terms[0]);
        text_add_string(spelling, count > 1 ? "," : "..");
        is_named = count == 1 || (count > 3 && name_progression(terms + 1, count - 1, true, spelling));
    }
    while (count)
        mpz_clear(values[--count]);
    return is_named && !spelling->failed;
}

static bool spell_dots(const char *rule, Text *spelling) {
    const char *const dots = strstr(rule, "..")  ? strstr(rule, "..")
                             : strstr(rule, "…") ? strstr(rule, "…")
                                                 : strstr(rule, "etc");
    if (!dots)
        return false;
    const char *start = dots;
    while (start > rule && strchr("0123456789, ", start[-1]))
        start--;
    start += strspn(start, ", ");
    const bool is_enclosed = start > rule && strchr("{[(", start[-1]);
    if (is_enclosed && (start[-1] == '(') != (strchr(dots, ')') != NULL)) /* a half-open interval */
        return false;
    const char *const last = dots + (*dots == '.' ? 0 : 3) + strspn(dots + (*dots == '.' ? 0 : 3), "., ");
    const size_t length = strcspn(last, "}]);");
    text_add(spelling, "%.*s", (int)(start - is_enclosed - rule), rule);
    if (!spell_numerals(start, dots, spelling))
        return false;
    const bool is_range = spelling->characters[spelling->length - 1] == '.';
    text_add(spelling, "%s%.*s%s", length && !is_range ? " upto " : "", (int)length, last,
             last + length + (is_enclosed && last[length]));
    return !spelling->failed;
}

/* A hint takes the place of the parser's own guess at one word. */
static void drop_guess(Context *context) {
    char *const guess = strstr(context->message, "; did you mean");
    if (guess)
        *guess = '\0';
}

static void add_hint(Context *context, const char *spelling) {
    drop_guess(context);
    context_report(context, context->offset, "%s; did you mean '%s'?", context->message, spelling);
}

static bool add_repair(Context *context, const Language *language, const Parameters *parameters,
                       const char *text) {
    TEXT(repaired);
    bool is_misspelt;
    if (!repair_text(language, parameters, text, &repaired, &is_misspelt))
        return false;
    if (!is_misspelt)
        add_hint(context, text_string(&repaired));
    return true;
}

/* For a fault within parentheses; else NULL. */
static const char *advice_on_tuples(const Context *context, const Token *fault, bool has_arrow) {
    if (!strstr(context->message, "expected ')'"))
        return NULL;
    if (token_is(fault, ".."))
        return has_arrow ? "a range is a whole place, as in n+1..n+3" : NULL;
    return !token_is(fault, ",") ? NULL
           : has_arrow           ? "the parts of a split have square brackets, as in [a,n-a]"
                                 : "for several piles every move is a tuple, as in (1,0),(1,1)";
}

void add_rule_hint(Context *context, const Parameters *parameters, const char *rule) {
    if (strlen(rule) > LONGEST_DESCRIPTION || context->offset > strlen(rule))
        return;
    TEXT(set);
    if (spell_dots(rule, &set) && is_sound_rule(parameters, text_string(&set))) {
        add_hint(context, text_string(&set));
        return;
    }
    TEXT(example);
    const Token fault = token_at(rule, context->offset);
    const bool is_in_words = fault.kind == TOKEN_WORD && (fault.length > 1 || token_is(&fault, "a"));
    const bool has_arrow = strstr(rule, "->") || strstr(rule, "=>") || strstr(rule, "→");
    const char *const advice = advice_on_tuples(context, &fault, has_arrow);
    if (!(advice && has_arrow) && add_repair(context, has_arrow ? &arrows : &rules, parameters, rule))
        return;
    if (advice)
        context_report(context, context->offset, "%s; %s", context->message, advice);
    if (!is_in_words || has_arrow)
        return;
    const ExampleRule *const nearest = find_nearest_example(rule, &example);
    if (example.length && is_sound_rule(parameters, text_string(&example))) {
        add_hint(context, text_string(&example));
    } else if (nearest) { /* it is another game, so it is shown with its meaning */
        drop_guess(context);
        context_report(context, context->offset, "%s; the nearest example is '%s' (%s)", context->message,
                       nearest->rule, nearest->description);
    }
}

void add_claim_hint(Context *context, const Parameters *parameters, const char *claim) {
    add_repair(context, &claims, parameters, claim);
}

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

/* It shows the arrow form: of the item itself, where that names what is left and is short. */
static Status refuse_adding(Context *context, const char *text, const Item *item, bool always_adds) {
    const Token first = token_at(text, item->start);
    const Item left = {.start = token_after(text, &first).offset, .end = item->end};
    const bool is_quoted =
        token_is(&first, "to") && !item->condition && item->end - item->start < MOST_QUOTED;
    const Item example = {.end = strlen("n+1")};
    return BAD_INPUT_AT(
        context, item->start,
        "'%.*s' %s to the pile, but a list of amounts can only take from it; to let it grow, write an "
        "arrow and say where play ends, as in 'n -> %.*s until n>=30'%s",
        QUOTED(text, item), always_adds ? "adds" : "may add",
        QUOTED(is_quoted ? text : "n+1", is_quoted ? &left : &example),
        always_adds ? "" : "; to keep just the moves that take, add 'where left<n'");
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
    const bool may_be_range = item->kind == ITEM_AMOUNT && !item->names_left && kind == EXPR_SUBTRACT;
    if ((dead.flaw == FLAW_ADDS && !may_be_range) || dead.flaw == FLAW_ADDS_IN_PART)
        return refuse_adding(context, text, item, dead.flaw == FLAW_ADDS);
    static const char *const causes[] = {
        [FLAW_ADDS] = "is negative, so it is never a move",
        [FLAW_EXCEEDS] =
            "takes more than the pile, n, so it is never a move; to take the whole pile, write n",
        [FLAW_REVERSED] = "is empty, so it is never a move; write a range's smaller end first",
        [FLAW_PASSES] = "leaves the pile as it is, but a move must take at least 1"};
    return BAD_INPUT_AT(context, item->start, "'%.*s' %s%s", QUOTED(text, item), causes[dead.flaw],
                        may_be_range ? "; a range is written A..B" : "");
}

Status check_meaning(Context *context, const Parameters *parameters, const char *text, const Syntax *syntax) {
    DeadItem dead;
    TRY(find_misread(context, text, syntax, parameters->values, &dead));
    return dead.flaw ? refuse_item(context, parameters, text, dead) : OK;
}
