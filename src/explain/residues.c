/* The argument from the remainders of the moves, with a row for each remainder of the pile. */

#include "explain/general.h"
#include "explain/values.h"

/* Past these sizes a reader would not check the rows, so the argument is only outlined. */
enum { MOST_CLASSES = 64, MOST_VALUES = 16, LONGEST_PREFIX = 300, MOST_EARLY_PAIRS = 24 };

typedef struct {
    Context *context;
    const Rule *rule;
    Question question;
    WordPattern pattern;
    uint64_t start, modulus; /* from where, and by what, both the values and the clauses repeat */
    uint64_t tabled;         /* the rows hold from this pile on, so the table must show all before it */
    bool has_losing_row, has_unshown_moves;
    Text *lines;
} ClassRows;

/* The piles from `first` on, in steps of the modulus. */
typedef struct {
    uint64_t first;
    uint32_t value;
    const MoveSet *moves;
} RowClass;

static uint32_t value_at(const ClassRows *rows, uint64_t pile) {
    return word_pattern_value(&rows->pattern, pile);
}

/* The first pile of the repeating part that a move with this remainder can leave. */
static uint64_t landing(const ClassRows *rows, const RowClass *class, uint64_t remainder) {
    assert(remainder < rows->modulus);
    return rows->start + (class->first - rows->start + rows->modulus - remainder) % rows->modulus;
}

/* A row's move holds only for piles that are large enough for it, so the table must show those before. */
static void extend_table(ClassRows *rows, mpz_srcptr amount, uint64_t left) {
    const uint64_t pile = clamp_to_word(amount, UINT32_MAX) + left;
    rows->tabled = max_word(rows->tabled, pile >= rows->modulus ? pile - rows->modulus + 1 : 0);
}

/* The least amount that lands on the value in the repeating part. */
static Status write_fixed_move(ClassRows *rows, const RowClass *class, uint32_t value, bool *found) {
    INTEGER(amount);
    INTEGER(least);
    for (uint64_t remainder = 0; remainder < rows->modulus; remainder++) {
        Finding finding = MEMBER_NONE;
        if (value_at(rows, landing(rows, class, remainder)) == value)
            TRY(moves_next_in_class(rows->context, class->moves, WORD(1), remainder, rows->modulus, amount,
                                    &finding));
        if (finding == MEMBER_FOUND && (!mpz_sgn(least) || mpz_cmp(amount, least) < 0))
            mpz_swap(least, amount);
    }
    *found = mpz_sgn(least);
    if (*found) {
        const uint64_t left = landing(rows, class, mpz_fdiv_ui(least, rows->modulus));
        extend_table(rows, least, left);
        text_add(rows->lines, rows->modulus > 1 ? "take %s, to remainder %lu" : "take %s", SHOWN(least),
                 left % rows->modulus);
    }
    return OK;
}

/* An early pile with the value that every large pile of the class can move to. */
static Status write_move_to_early_pile(ClassRows *rows, const RowClass *class, uint32_t value, bool *found) {
    INTEGER(amount);
    INTEGER(last);
    for (uint64_t left = 0; !*found && left < rows->start; left++) {
        const uint64_t remainder = (class->first - left) % rows->modulus;
        mpz_set_ui(last, class->first - left - 1);
        for (Finding finding = MEMBER_FOUND; value_at(rows, left) == value && finding == MEMBER_FOUND &&
                                             !is_endless(last) && mpz_cmp_ui(last, LONGEST_PREFIX) < 0;) {
            mpz_add_ui(last, last, 1);
            TRY(moves_next_in_class(rows->context, class->moves, last, remainder, rows->modulus, amount,
                                    &finding));
            if (finding == MEMBER_FOUND)
                TRY(moves_run(rows->context, class->moves, amount, rows->modulus, last));
        }
        *found = is_endless(last);
        if (*found) {
            extend_table(rows, amount, left);
            text_add(rows->lines, left ? "take n - %lu" : "take n", left);
            text_add(rows->lines, ", which for such n is always a move, to pile %lu", left);
        }
    }
    return OK;
}

/* The remainders on which the class's moves land. */
static Status write_landings(ClassRows *rows, const RowClass *class) {
    uint64_t landings[MOST_CLASSES];
    size_t count = 0;
    INTEGER(amount);
    for (uint64_t left = 0; left < rows->modulus; left++) {
        Finding finding;
        TRY(moves_next_in_class(rows->context, class->moves, WORD(1),
                                (class->first + rows->modulus - left) % rows->modulus, rows->modulus, amount,
                                &finding));
        if (finding != MEMBER_NONE)
            landings[count++] = left;
    }
    text_add_string(rows->lines, !count       ? "no move"
                                 : count == 1 ? "moves lead only to remainder "
                                              : "moves lead only to remainders ");
    write_words(rows->lines, landings, count, "or");
    return OK;
}

static uint64_t first_with_remainder(const ClassRows *rows, uint64_t remainder) {
    return rows->start + (remainder + rows->modulus - rows->start % rows->modulus) % rows->modulus;
}

static Status write_row(ClassRows *rows, uint64_t remainder) {
    RowClass class = {.first = first_with_remainder(rows, remainder)};
    size_t clause;
    TRY(rule_clause_at(rows->context, rows->rule, WORD(class.first + rows->modulus), &clause));
    class.moves = &rows->rule->clauses[clause].moves;
    class.value = value_at(rows, class.first);
    rows->has_losing_row |= !class.value;
    const bool of_values = asks_values(rows->question);
    const size_t line_start = rows->lines->length + 1;
    text_add(rows->lines, rows->modulus > 1 ? "\n    %2lu  " : "\n    ", remainder);
    if (of_values)
        text_add(rows->lines, "value %-2u  ", class.value);
    else
        text_add(rows->lines, "%-5s  ", wins_or_loses(class.value));
    const int indent = (int)(rows->lines->length - line_start);
    if (of_values || !class.value)
        TRY(write_landings(rows, &class));
    for (uint32_t value = 0; value < class.value; value++) {
        bool found = false;
        if (of_values)
            text_add(rows->lines, "\n%*sfor value %u, ", indent, "", value);
        TRY(write_fixed_move(rows, &class, value, &found));
        TRY(write_move_to_early_pile(rows, &class, value, &found));
        if (!found)
            text_add_string(rows->lines, is_misere(rows->question) && terms_are_empty(&class.moves->included)
                                             ? "no move"
                                             : "move to an early pile (*)");
        rows->has_unshown_moves |= !found && !terms_are_empty(&class.moves->included);
    }
    return OK;
}

static void write_principle(Text *text, Question question) {
    start_sentence(text);
    text_add_string(text, asks_values(question)
                              ? "By induction on the pile, it is enough that no move keeps a pile's value, "
                                "and that each smaller value is reached."
                              : "By induction on the pile, it is enough that no move joins two losing piles, "
                                "and that each winning pile that has a move has one to a losing pile.");
}

/* A line for each early pile and each row that no move may join; gives their number. */
static size_t write_early_pairs(Text *text, const ClassRows *rows) {
    size_t count = 0;
    for (uint64_t early = 0; early < rows->pattern.preperiod; early++)
        for (uint64_t remainder = 0; remainder < rows->modulus; remainder++) {
            const uint64_t first = first_with_remainder(rows, remainder), amount = first - early;
            const uint32_t value = value_at(rows, early);
            if (value != value_at(rows, first) || (value && !asks_values(rows->question)))
                continue;
            if (++count <= MOST_EARLY_PAIRS)
                text_add(text, "\n    to pile %lu from %lu, %lu, ...: the amounts %lu, %lu, ...", early,
                         first, first + rows->modulus, amount, amount + rows->modulus);
        }
    return count;
}

static Status write_early_piles(Text *text, const ClassRows *rows) {
    if (!rows->pattern.preperiod)
        return OK;
    start_paragraph(text);
    text_add(text, "A move may also land below pile %lu, where the pattern hasn't set in. ",
             rows->pattern.preperiod);
    const char *const alike = asks_values(rows->question) ? "piles of equal value" : "losing piles";
    TEXT(pairs);
    const size_t count = write_early_pairs(&pairs, rows);
    if (count)
        text_add(text, "It would join two %s only by one of these, and the rule allows none there:\n%s",
                 alike, text_string(&pairs));
    else
        text_add_string(
            text, asks_values(rows->question)
                      ? "No later pile has the value of any of those, so such a move never keeps the value."
                  : rows->has_losing_row
                      ? "None of those piles loses, so such a move never joins two losing piles."
                      : "No later pile loses, so such a move never joins two losing piles.");
    if (count > MOST_EARLY_PAIRS)
        text_add(text, "\n    and %zu more such pairs of an early pile and a row", count - MOST_EARLY_PAIRS);
    return text_status(rows->context, &pairs);
}

static Status write_rows(ClassRows *rows, Text *text, const Certificate *certificate) {
    for (uint64_t remainder = 0; remainder < rows->modulus; remainder++)
        TRY(write_row(rows, remainder));
    const uint64_t tabled = clamp_to_word(is_endless(certificate->pattern.limit) ? WORD(rows->tabled)
                                                                                 : certificate->pattern.limit,
                                          rows->tabled);
    const bool has_table = tabled > 1 || rows->pattern.preperiod;
    if (has_table)
        TRY(write_value_table(rows->context, text, certificate, tabled));
    start_paragraph(text);
    if (rows->modulus > 1)
        text_add(text,
                 "Where a move lands depends only on the remainders of the pile and of the amount mod %lu.",
                 rows->modulus);
    for (size_t i = 0; i < rows->rule->clause_count; i++)
        TRY(write_missed_remainders(rows->context, text, &rows->rule->clauses[i].moves, rows->modulus));
    start_sentence(text);
    text_add(text, has_table ? "For a pile n from %lu on" : "For any pile n", tabled);
    if (rows->modulus > 1)
        text_add(text, ", by n mod %lu", rows->modulus);
    text_add(text, ":\n%s", text_string(rows->lines));
    TRY(text_status(rows->context, rows->lines));
    TRY(write_early_piles(text, rows));
    if (rows->has_unshown_moves)
        text_add_string(text, "\n\nIn the rows marked (*), which early pile can be reached depends on n; the "
                              "moves with each remainder come in runs, and those runs cover every n.");
    return OK;
}

static bool is_readable(const ClassRows *rows) {
    bool readable = rows->modulus <= MOST_CLASSES && rows->start <= LONGEST_PREFIX;
    for (uint64_t pile = 0; readable && pile < rows->pattern.preperiod + rows->pattern.period; pile++)
        readable = rows->pattern.values[pile] < MOST_VALUES;
    return readable;
}

Status write_residue_proof(Context *context, Text *text, const Rule *rule, const Certificate *certificate) {
    Schedule schedule;
    TRY(rule_schedule(context, rule, &schedule));
    TEXT(lines);
    ClassRows rows = {context, rule, certificate->question, pattern_in_words(&certificate->pattern),
                      .lines = &lines};
    rows.tabled = rows.start = max_word(rows.pattern.preperiod, schedule.threshold);
    rows.modulus = lcm_word(rows.pattern.period, schedule.cycle);
    write_principle(text, rows.question);
    if (is_readable(&rows))
        return write_rows(&rows, text, certificate);
    TRY(write_value_table(context, text, certificate, rows.start + rows.modulus));
    start_paragraph(text);
    text_add(text,
             "Where a move lands in the repeating part depends only on its remainder mod %lu, so the least "
             "move with each remainder stands for all. The checker tested both conditions with those moves, "
             "and with the moves to piles before the period. The cases are too many to list.",
             rows.modulus);
    return OK;
}
