/* The games that a theorem of coq/closed_forms.v solves, whatever the size of their constants. */
#include "explain/coq/coverage.h"
#include "explain/coq/solution.h"
#include "games/theorems.h"

/* `lia` shows that a rule no longer than this is a range, however it is spelt. */
enum { LONGEST_SPELLING = 64 };

/* Each is Coq's text. */
typedef struct {
    Text value;   /* of the remainder r; without a period, of the pile */
    Text theorem; /* applied to all but its hypotheses */
    mpz_srcptr least_move;
    const char *least_is_allowed; /* a tactic */
} CoqClosedForm;

static void add_numbers(Text *text, const char *before, mpz_srcptr first, const char *between,
                        mpz_srcptr second) {
    text_add_string(text, before);
    write_coq_number(text, first);
    text_add_string(text, between);
    if (second)
        write_coq_number(text, second);
}

static bool as_range(const Solution *solution, CoqClosedForm *form, mpz_ptr period) {
    const Spans *const ranges = rule_ranges(solution->rule);
    double cases = 0;
    if (!ranges || ranges->count != 1 || solution->allowed->size > LONGEST_SPELLING ||
        solution->allowed->reads != 1U << COQ_TAKE || !is_linear_condition(solution->allowed, &cases) ||
        !divides_only_by(solution->allowed, period))
        return false;
    mpz_srcptr least = ranges->items->first;
    if (!spans_are_endless(ranges))
        mpz_add(period, least, ranges->items->last);
    form->least_move = least;
    add_numbers(&form->value, "r / ", least, "", NULL);
    add_numbers(&form->theorem, mpz_sgn(period) ? "bounded_range allowed " : "endless_range allowed ", least,
                " ", mpz_sgn(period) ? period : NULL);
    return true;
}

static bool as_powers(const Solution *solution, CoqClosedForm *form, mpz_ptr period) {
    const Sentence *const allowed = solution->allowed;
    if (allowed->kind != COQ_TERM_OF || !is_coq_variable(allowed->left, COQ_TAKE) ||
        allowed->right->kind != COQ_POWER || allowed->right->left->kind != COQ_NUMBER)
        return false;
    mpz_srcptr base = allowed->right->left->number;
    mpz_add_ui(period, mpz_odd_p(base) ? WORD(1) : base, 1);
    form->least_is_allowed = "now exists 0";
    if (mpz_odd_p(base)) {
        text_add_string(&form->value, "r");
        add_numbers(&form->theorem, "odd_powers allowed ", base, "", NULL);
    } else {
        add_numbers(&form->value, "if r =? ", base, " then 2 else r mod 2", NULL);
        add_numbers(&form->theorem, "even_powers allowed ", base, " ", period);
    }
    return true;
}

static bool takes_one(const Sentence *item) {
    return item->kind == COQ_EQUAL && is_coq_variable(item->left, COQ_TAKE) &&
           item->right->kind == COQ_NUMBER && equals_word(item->right->number, 1);
}

static bool takes_prime(const Sentence *item) {
    return item->kind == COQ_PRIME && is_coq_variable(item->left, COQ_TAKE);
}

static bool as_one_and_primes(const Solution *solution, CoqClosedForm *form, mpz_ptr period) {
    const Sentence *const x = solution->allowed->left;
    const Sentence *const y = solution->allowed->right;
    if (solution->allowed->kind != COQ_OR ||
        !((takes_one(x) && takes_prime(y)) || (takes_one(y) && takes_prime(x))))
        return false;
    mpz_set_ui(period, 4);
    text_add_string(&form->value, "r");
    text_add_string(&form->theorem, "one_and_primes allowed");
    return true;
}

static void write_closed_form(Solution *solution, const CoqClosedForm *form, mpz_srcptr period) {
    Text *const text = solution->text;
    TEXT(modulus);
    TEXT(least);
    write_coq_number(&modulus, period);
    write_coq_number(&least, form->least_move);
    text->failed = text->failed || modulus.failed || least.failed;
    const char *const p = text_string(&modulus);
    const char *const a = text_string(&least);
    text_add(text,
             "Definition by_remainder (r : Z) := %s.\nDefinition nim_value n := by_remainder (n%s%s).\n",
             text_string(&form->value), mpz_sgn(period) ? " mod " : "", mpz_sgn(period) ? p : "");
    text_add(text,
             "Lemma normal_play : forall last, Solves allowed Values nim_value last.\n"
             "Proof. apply (%s); unfold allowed; intros; first [reflexivity | tauto | lia]. Qed.\n",
             text_string(&form->theorem));
    if (is_misere(solution->question))
        text_add(text,
                 "Definition g n := if n <? %s then 1 else nim_value (n - %s).\n"
                 "Lemma solved : forall last, Solves allowed (Outcomes true) g last.\n"
                 "Proof. apply (misere_shift allowed nim_value %s); [lia | trivial | unfold allowed; %s | "
                 "unfold allowed; lia | "
                 "exact normal_play]. Qed.\n",
                 a, a, a, form->least_is_allowed);
    else
        text_add_string(text, "Definition g := nim_value.\nDefinition solved := normal_play.\n");
    if (!mpz_sgn(period) || mpz_cmp_d(period, MOST_COQ_STEPS) > 0)
        return;
    solution->start = is_misere(solution->question) ? mpz_get_d(form->least_move) : 0;
    solution->period = mpz_get_d(period);
    text_add(text,
             "Lemma repeats : Repeats %.0f %s g.\nProof. %sapply (repeats_by_remainder %s by_remainder); "
             "lia. Qed.\n",
             solution->start, p,
             is_misere(solution->question) ? "apply (repeats_shifted _ nim_value); [|lia]. " : "", p);
}

Status solve_by_closed_form(Solution *solution, bool *applies) {
    CoqClosedForm form = {.least_move = WORD(1), .least_is_allowed = "first [tauto | lia]"};
    INTEGER(period);
    *applies =
        solution->allowed && (as_range(solution, &form, period) || as_powers(solution, &form, period) ||
                              as_one_and_primes(solution, &form, period));
    if (*applies) {
        solution->lemmas |= LEMMAS(PILES) | LEMMAS(CLOSED_FORMS);
        solution->has_values = !is_misere(solution->question);
        solution->is_closed_form = true;
        write_closed_form(solution, &form, period);
    }
    const bool has_failed = form.value.failed || form.theorem.failed;
    text_free(&form.value);
    text_free(&form.theorem);
    return has_failed ? NO_MEMORY(solution->context) : OK;
}
