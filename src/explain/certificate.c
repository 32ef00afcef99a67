#include "explain/certificate.h"

#include "analysis/quotient.h"
#include "explain/claim.h"
#include "explain/general.h"
#include "explain/history.h"
#include "explain/values.h"
#include "games/greedy_sums.h"
#include "games/theorems.h"
#include "proof/arguments.h"
#include "proof/window.h"

/* Longer lists of piles are left to the table. */
enum { MOST_LISTED = 12 };

typedef struct {
    Context *context;
    Text *text;
    bool in_full;
} Writer;

static Status write_argument(const Writer *writer, const Rule *rule, const Certificate *certificate);

static Status write_window(const Writer *writer, const Rule *rule, const Certificate *certificate) {
    Text *const text = writer->text;
    const char *const quantity = quantity_name(certificate->question);
    Window window;
    PILE_CLASSES(classes, writer->context);
    TRY(classes_open(&classes, rule_definition(rule)));
    const Status status = window_of(&classes, &certificate->pattern, &window);
    if (status == TAKEAWAY_UNDECIDED) { /* the checker has used another engine */
        text_add(text, "The %ss repeat every %s from pile %s on.", quantity,
                 SHOWN(certificate->pattern.period), SHOWN(certificate->pattern.preperiod));
        return OK;
    }
    TRY(status);
    text_add(text, "No move exceeds %lu, so a pile's %s depends only on the %lu before it", window.largest,
             quantity, window.largest);
    if (window.schedule.cycle > 1)
        text_add(text, " and on n mod %lu, which chooses the clause", window.schedule.cycle);
    if (window.schedule.threshold > 1)
        text_add(text, ", from pile %lu on", window.schedule.threshold);
    text_add_string(text, ". What holds for ");
    write_stretch(text, window.start, window.largest);
    text_add_string(text, " holds again for ");
    write_stretch(text, window.start + window.period, window.largest);
    text_add(text, ", so the %ss repeat every %lu for ever.", quantity, window.period);
    if (!writer->in_full)
        return OK;
    TRY(write_value_table(writer->context, text, certificate, window.start + window.period));
    start_paragraph(text);
    text_add(text,
             "Piles %lu and %lu have the same moves, to piles with the same %ss. So they agree too, and then "
             "so do the next two, and so on.",
             window.start, window.start + window.period, quantity);
    if (mpz_cmp_ui(certificate->pattern.period, window.period) < 0)
        text_add(text, " Within that stretch the table already repeats every %s.",
                 SHOWN(certificate->pattern.period));
    return OK;
}

static Status write_guy_smith(const Writer *writer, const Rule *rule, const Certificate *certificate) {
    Text *const text = writer->text;
    const uint64_t preperiod = mpz_get_ui(certificate->pattern.preperiod);
    const uint64_t period = mpz_get_ui(certificate->pattern.period);
    const uint64_t piles = guy_smith_piles(rule->syntax, preperiod, period);
    text_add(text,
             "The nim-values repeat every %lu from pile %lu to pile %lu, and so for ever, by the Guy-Smith "
             "theorem.",
             period, preperiod, piles - 1);
    if (!writer->in_full)
        return OK;
    TRY(write_value_table(writer->context, text, certificate, piles));
    const uint64_t larger_part = max_word(preperiod, 1) + period;
    start_paragraph(text);
    text_add(text,
             "Now take a pile n >= %lu. A move takes at most %zu, so it leaves at least %lu, and one part is "
             "at least %lu. By induction, making that part %lu smaller keeps its value, and turns the move "
             "into one from pile n - %lu. Making the larger part %lu larger turns each move from that pile "
             "back into one from n. So the two piles reach the same values, and have the same value.",
             piles, rule->syntax->digit_count - 1, 2 * larger_part, larger_part, period, period, period);
    return OK;
}

static Status write_residues(const Writer *writer, const Rule *rule, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    text_add(writer->text,
             equals_word(pattern->period, 1) ? "The %ss stay the same" : "The %ss repeat every %s",
             quantity_name(certificate->question), SHOWN(pattern->period));
    text_add(writer->text, " from pile %s", SHOWN(pattern->preperiod));
    if (is_endless(pattern->limit))
        text_add_string(writer->text, " on");
    else
        text_add(writer->text, " to just below pile %s", SHOWN(pattern->limit));
    text_add_string(writer->text, ", as the remainders of the moves prove.");
    return writer->in_full ? write_residue_proof(writer->context, writer->text, rule, certificate) : OK;
}

static Status write_inner(const Writer *writer, const char *introduction, const Rule *rule,
                          const Certificate *inner) {
    (writer->in_full ? start_paragraph : start_sentence)(writer->text);
    text_add_string(writer->text, introduction);
    return write_argument(writer, rule, inner);
}

/* Leads back from the inner game to the one that was asked about. */
static void write_return(const Writer *writer, const char *opening, const Certificate *certificate) {
    if (!writer->in_full)
        return;
    start_paragraph(writer->text);
    text_add(writer->text, opening, SHOWN(certificate->constant));
    write_block(writer->text, certificate);
}

static Status write_scaling(const Writer *writer, const Rule *rule, const Certificate *certificate) {
    const Brief factor = brief(certificate->constant);
    text_add(writer->text,
             "Every move is a multiple of %s, so none changes n mod %s, and pile n plays as pile n / %s, "
             "rounded down, does when each move is divided by %s.",
             factor.text, factor.text, factor.text, factor.text);
    Rule quotient;
    rule_init(&quotient);
    Status status = rule_divide(writer->context, rule, certificate->constant, &quotient);
    if (status == OK)
        status = write_inner(writer, "In that smaller game:", &quotient, certificate->inner);
    rule_free(writer->context, &quotient);
    write_return(writer, "Back in the game asked about, each of those piles stands for %s in a row.",
                 certificate);
    return status;
}

static Status write_misere_shift(const Writer *writer, const Rule *rule, const Certificate *certificate) {
    const Brief shift = brief(certificate->constant);
    text_add(writer->text, "In misère play a pile below %s, the least move, has no move and wins",
             shift.text);
    if (writer->in_full)
        text_add_string(writer->text, ". Moving to such a pile never helps, so one may as well forbid it; "
                                      "and then the player with no move loses. So any other pile");
    else
        text_add_string(writer->text, ", and any other pile");
    text_add(writer->text, " n plays as n - %s does in normal play.", shift.text);
    TRY(write_inner(writer, "In normal play:", rule, certificate->inner));
    write_return(writer,
                 "Back in misère play, the losing piles are those of normal play, each with %s added.",
                 certificate);
    return OK;
}

static void write_zeros(Text *text, const Pattern *pattern) {
    uint64_t zeros[MOST_LISTED + 1];
    size_t count = 0;
    for (uint64_t pile = 0; pattern->values && count <= MOST_LISTED && pile < pattern_length(pattern); pile++)
        if (!pattern->values[pile])
            zeros[count++] = pile;
    start_sentence(text);
    text_add_string(text, "A pile loses just when its nim-value is 0");
    if (count && count <= MOST_LISTED && mpz_cmp_ui(pattern->preperiod, zeros[count - 1]) > 0) {
        text_add(text, ", which is so only for pile%s ", count > 1 ? "s" : "");
        write_words(text, zeros, count, "and");
    }
    text_add_string(text, ".");
}

void write_theorem(Context *context, Text *text, const Rule *rule, bool in_full) {
    CLOSED_FORM(form);
    if (!find_closed_form(context, rule, &form))
        return;
    start_sentence(text);
    form.theorem->say(text, &form);
    if (!in_full)
        return;
    start_paragraph(text);
    text_add_string(
        text, "It is enough to show that no move keeps this value, and that each smaller value is reached. ");
    form.theorem->prove(text, &form);
}

static void write_histories(const Writer *writer, const TupleCertificate *histories) {
    Text *const text = writer->text;
    (writer->in_full ? start_paragraph : start_sentence)(text);
    text_add(text,
             "The checker doesn't take that on trust: it has proved an automaton with %u state%s, which "
             "gives the outcome from the "
             "digits of the pile and of the last move, in %s.",
             histories->automaton->count, histories->automaton->count == 1 ? "" : "s",
             numeration_name(histories->automaton->numeration).text);
}

static Status write_argument(const Writer *writer, const Rule *rule, const Certificate *certificate) {
    start_sentence(writer->text);
    switch (certificate->argument) {
    case ARGUMENT_WINDOW: return write_window(writer, rule, certificate);
    case ARGUMENT_RESIDUES: return write_residues(writer, rule, certificate);
    case ARGUMENT_GUY_SMITH: return write_guy_smith(writer, rule, certificate);
    case ARGUMENT_SCALING: return write_scaling(writer, rule, certificate);
    case ARGUMENT_MISERE_SHIFT: return write_misere_shift(writer, rule, certificate);
    case ARGUMENT_AUTOMATON: write_automaton_argument(writer->text, certificate, writer->in_full); break;
    case ARGUMENT_FEW_LOSSES:
        return write_few_losses_argument(writer->context, writer->text, certificate, writer->in_full);
    case ARGUMENT_SALTUS:
        return write_saltus_argument(writer->context, writer->text, rule, certificate, writer->in_full);
    case ARGUMENT_LINEAR:
        write_induction(writer->text, certificate->question, "the formula", IN_BASE(0));
        break;
    case ARGUMENT_ZONES: write_zones_argument(writer->text, certificate, writer->in_full); break;
    case ARGUMENT_STATES:
        return write_states_argument(writer->context, writer->text, rule, certificate, writer->in_full);
    case ARGUMENT_ZERO_VALUES:
        TRY(write_argument(writer, rule, certificate->inner));
        write_zeros(writer->text, &certificate->pattern);
        break;
    case ARGUMENT_THEOREM:
        if (rule->shape.greedy) {
            TRY(write_greedy_argument(writer->context, writer->text, rule, is_misere(certificate->question),
                                      writer->in_full));
            if (certificate->histories)
                write_histories(writer, certificate->histories);
            break;
        }
        write_theorem(writer->context, writer->text, rule, writer->in_full);
        if (writer->in_full && !asks_values(certificate->question))
            write_zeros(writer->text, &certificate->pattern);
        break;
    case ARGUMENT_NONE: break;
    }
    return OK;
}

Status write_summary(Context *context, Text *text, const Rule *rule, const Certificate *certificate) {
    return write_argument(&(Writer){context, text, false}, rule, certificate);
}

Status write_proof(Context *context, Text *text, const Rule *rule, const Certificate *certificate) {
    return write_argument(&(Writer){context, text, true}, rule, certificate);
}

void write_trust(Text *text, const Check *check) {
    const Certificate *certificate = check->accepted;
    while (certificate->inner)
        certificate = certificate->inner;
    switch (check->trust) {
    case TRUSTS_NOTHING: break;
    case TRUSTS_THEOREM:
        start_sentence(text);
        text_add(
            text,
            "This rests on the theorem '%s', which none of the checker's engines could prove for this rule.",
            certificate->theorem);
        break;
    case TRUSTS_METHOD:
        start_sentence(text);
        text_add(text,
                 "The period was found by a fast kernel, and is too long to replay with a plain one: only "
                 "the first %lu piles were rechecked.",
                 check->replayed);
        break;
    }
}
