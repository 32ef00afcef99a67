#include "explain/coq/cases.h"

/* Coq takes about a twentieth of a second for each. */
enum { MOST_CASES = 1200 };

/* An `exists` is read only where a witness can stand for it, which is under nothing but "and" and "or". */
static bool is_linear(const Sentence *sentence, bool may_exist) {
    static const bool is_read[COQ_KIND_COUNT] = {
        [EXPR_NUMBER] = true,   [EXPR_PILE] = true,       [EXPR_VALUE] = true,    [EXPR_TAKE] = true,
        [EXPR_VARIABLE] = true, [EXPR_ADD] = true,        [EXPR_SUBTRACT] = true, [EXPR_MULTIPLY] = true,
        [EXPR_DIVIDE] = true,   [EXPR_MODULO] = true,     [EXPR_MIN] = true,      [EXPR_MAX] = true,
        [EXPR_ABS] = true,      [EXPR_IF] = true,         [EXPR_LOSING] = true,   [EXPR_EQUAL] = true,
        [EXPR_LESS] = true,     [EXPR_LESS_EQUAL] = true, [EXPR_NOT] = true,      [EXPR_AND] = true,
        [EXPR_OR] = true,       [EXPR_IMPLIES] = true,    [EXPR_IFF] = true};
    if (!sentence)
        return true;
    const SentenceKind kind = sentence->kind;
    const bool divides = kind == EXPR_DIVIDE || kind == EXPR_MODULO;
    if (divides && sentence->right->kind == EXPR_NUMBER && !is_positive_number(sentence->right))
        return false;
    const bool parts_may_exist = may_exist && (kind == EXPR_AND || kind == EXPR_OR || kind == EXPR_SOME);
    return (kind == EXPR_SOME ? may_exist : is_read[kind]) && is_linear(sentence->test, false) &&
           is_linear(sentence->left, parts_may_exist) && is_linear(sentence->right, parts_may_exist);
}

const Sentence *linear_sentence(TreeStore *store, const Sentence *sentence) {
    return is_linear(sentence, true) ? sentence : compose_refusal(store, "a rule or claim that isn't linear");
}

double count_branches(const Sentence *sentence) {
    if (!sentence)
        return 1;
    const double left = count_branches(sentence->left);
    const double right = count_branches(sentence->right);
    return sentence->kind == EXPR_IF || sentence->kind == EXPR_OR ? left + right : left * right;
}

/* Each branch of the solution at a position meets each one at what a move leaves. */
double count_step_cases(const Sentence *rule, const Sentence *solution, double move_branches) {
    const double branches = count_branches(solution);
    return branches * (count_branches(rule) * branches + move_branches);
}

Status require_few_cases(Context *context, Question question, double cases) {
    return cases * (is_misere(question) ? 2 : 1) <= MOST_CASES
               ? OK
               : UNDECIDED(context, "it has more cases than Coq could check within about a minute");
}
