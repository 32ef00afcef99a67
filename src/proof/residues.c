#include "proof/residues.h"

#include "base/budget.h"
#include "base/memory.h"
#include "proof/arguments.h"
#include "rule/least_amount.h"

/* Past these sizes the checker is unsure. */
enum { MOST_PILES = 1 << 17, MOST_RUNS = 1 << 10 };

/* The least member of a move set in one class mod the period; if it isn't sure, a bound below that. */
typedef struct {
    Finding finding;
    mpz_t amount;
} Least;

typedef struct {
    Context *context;
    PileClasses *game;
    Question question;
    const WordPattern *pattern;
    uint64_t start, period; /* the pattern's, widened until the clauses repeat with them too */
    Least *least;           /* `period` for each class of piles */
    size_t least_count, charged;
    size_t runs; /* of moves into the prefix, followed so far */
    Integers
        reach; /* by value: the pile from which a move within the tail surely reaches it; endless if none */
    mpz_t failure, doubt; /* the least pile known to fail, and the least that might; endless if none */
} ResidueCheck;

/* The piles `first`, `first + period`, ..., up to `last`, which have one value and one class. */
typedef struct {
    uint64_t first;
    mpz_srcptr last;
    uint32_t value;
    const PileClass *class_of_piles;
    const Least *least;
} PileRow;

static uint32_t value_at(const ResidueCheck *checker, uint64_t pile) {
    return word_pattern_value(checker->pattern, pile);
}

/* Raises `amount` in steps of the period, or of 1, to the first that is a move of these piles, or else isn't.
 */
static Status raise_amount(const ResidueCheck *checker, const PileClass *piles, bool is_move, uint64_t step,
                           mpz_ptr amount, Finding *finding) {
    const Scope scope = class_scope(checker->game, piles);
    return least_amount(checker->context, piles->moves, &scope, is_move, step, amount, finding);
}

/* Condition 1: no move keeps the nim-value, or joins two losing piles. */
static bool must_differ(const ResidueCheck *checker, const PileRow *piles) {
    return asks_values(checker->question) || piles->value == 0;
}

static void note(ResidueCheck *checker, const PileRow *piles, mpz_srcptr pile, bool sure) {
    if (!ends_before(piles->last, pile))
        lower_end(sure ? checker->failure : checker->doubt, pile);
}

/* The first of the piles that is at least `from`. */
static void first_pile_from(const ResidueCheck *checker, const PileRow *piles, mpz_ptr from) {
    raise_to(from, WORD(piles->first));
    raise_to_class(from, piles->first, checker->period);
}

/* Moves that land in the tail: what they reach depends only on their class, so the least of each decides. */
static void check_moves_into_tail(ResidueCheck *checker, const PileRow *piles) {
    INTEGER(pile);
    for (uint64_t class = 0; class < checker->period; class ++) {
        const Least *const least = &piles->least[class];
        if (least->finding == MEMBER_NONE)
            continue;
        const uint64_t offset = (piles->first - checker->start + checker->period - class) % checker->period;
        const uint32_t reached = value_at(checker, checker->start + offset);
        mpz_add_ui(pile, least->amount, checker->start + offset);
        budget_count(checker->context, 4 * mpz_size(pile));
        if (reached == piles->value && must_differ(checker, piles))
            note(checker, piles, pile, least->finding == MEMBER_FOUND);
        if (reached < piles->value && least->finding == MEMBER_FOUND)
            lower_end(checker->reach.items[reached], pile);
    }
}

/* The least amount that takes one of the piles, from `from` on, to `target` in the prefix. */
static Status move_into_prefix(const ResidueCheck *checker, const PileRow *piles, mpz_srcptr from,
                               uint64_t target, mpz_ptr amount, Finding *finding) {
    INTEGER(wanted);
    mpz_sub_ui(wanted, from, target);
    const uint64_t class = mpz_fdiv_ui(wanted, checker->period);
    const Least *const least = &piles->least[class];
    if (least->finding != MEMBER_NONE && mpz_cmp(least->amount, wanted) < 0) {
        mpz_set(amount, wanted);
        return raise_amount(checker, piles->class_of_piles, true, checker->period, amount, finding);
    }
    mpz_set(amount, least->amount);
    *finding = least->finding;
    return budget_spend_inner(checker->context, mpz_size(amount));
}

static Status check_moves_into_prefix(ResidueCheck *checker, const PileRow *piles) {
    INTEGER(pile);
    for (uint64_t target = 0; target < min_word(checker->start, piles->first); target++) {
        if (value_at(checker, target) != piles->value)
            continue;
        Finding finding;
        TRY(move_into_prefix(checker, piles, WORD(piles->first), target, pile, &finding));
        mpz_add_ui(pile, pile, target);
        if (finding != MEMBER_NONE)
            note(checker, piles, pile, finding == MEMBER_FOUND);
        TRY(budget_spend(checker->context, 16, 0, NO_KNOWN_END));
    }
    return OK;
}

/* Whether `pile` has a move to `value` in the prefix. If so, so have all the piles up to `last`. */
static Status reach_in_prefix(const ResidueCheck *checker, const PileRow *piles, mpz_srcptr pile,
                              uint32_t value, mpz_ptr last, Finding *result) {
    INTEGER(amount);
    INTEGER(end);
    *result = MEMBER_NONE;
    mpz_set(last, pile);
    for (uint64_t target = 0; target < checker->start && mpz_cmp_ui(pile, target) > 0; target++) {
        Finding finding = MEMBER_NONE;
        if (value_at(checker, target) == value)
            TRY(move_into_prefix(checker, piles, pile, target, amount, &finding));
        mpz_add_ui(end, amount, target);
        if (finding == MEMBER_NONE || mpz_cmp(end, pile) > 0)
            continue;
        *result = *result == MEMBER_FOUND ? *result : finding;
        if (finding == MEMBER_UNKNOWN)
            continue;
        if (!is_endless(piles->last)) /* a single pile needs only this one move */
            break;
        TRY(raise_amount(checker, piles->class_of_piles, false, checker->period, amount, &finding));
        mpz_add_ui(end, amount, target);
        mpz_sub_ui(end, end, checker->period);
        raise_to(end, pile);
        if (finding == MEMBER_NONE)
            set_endless(end);
        if (ends_before(last, end))
            mpz_set(last, end);
        if (!ends_before(last, piles->last))
            break;
    }
    return OK;
}

/* Whether every class that the set wasn't sure of is out of the pile's reach. */
static bool is_sure_of_tail(const ResidueCheck *checker, const PileRow *piles, mpz_srcptr pile) {
    for (uint64_t class = 0; class < checker->period; class ++)
        if (piles->least[class].finding == MEMBER_UNKNOWN && mpz_cmp(piles->least[class].amount, pile) <= 0)
            return false;
    return true;
}

/* Condition 2: from `from` on, each of the piles has a move to `value`. Until the tail offers one, the prefix
 * must. */
static Status check_reaches(ResidueCheck *checker, const PileRow *piles, mpz_srcptr from, uint32_t value) {
    INTEGER(pile);
    INTEGER(last);
    mpz_set(pile, from);
    for (bool is_first = true; !is_endless(last); is_first = false, mpz_add_ui(pile, last, 1)) {
        first_pile_from(checker, piles, pile);
        if (ends_before(piles->last, pile) || !ends_before(pile, checker->reach.items[value]) ||
            !ends_before(pile, checker->failure) || ends_before(checker->doubt, pile))
            break;
        checker->runs += !is_first;
        Finding finding = MEMBER_UNKNOWN;
        if (is_first || checker->runs < MOST_RUNS)
            TRY(reach_in_prefix(checker, piles, pile, value, last, &finding));
        if (finding != MEMBER_FOUND) {
            note(checker, piles, pile, finding == MEMBER_NONE && is_sure_of_tail(checker, piles, pile));
            break;
        }
        TRY(budget_spend(checker->context, 16 + checker->start, 0, NO_KNOWN_END));
    }
    return OK;
}

/* Condition 3, in misère play: a pile with no move wins, and needs no move to a losing pile. Gives the pile
 * from which condition 2 applies. In normal play such a pile must lose, which condition 2 already demands. */
static Status check_stuck_piles(ResidueCheck *checker, const PileRow *piles, mpz_ptr first_with_move) {
    Finding finding;
    mpz_set_ui(first_with_move, 1);
    TRY(raise_amount(checker, piles->class_of_piles, true, 1, first_with_move, &finding));
    if (finding == MEMBER_NONE)
        set_endless(first_with_move);
    if (finding == MEMBER_UNKNOWN)
        lower_end(checker->doubt, first_with_move);
    if (piles->value == 0 && ends_before(WORD(piles->first), first_with_move))
        note(checker, piles, WORD(piles->first), true);
    return OK;
}

static Status check_piles(ResidueCheck *checker, const PileRow *piles) {
    INTEGER(from);
    if (piles->value > piles->first + 1) { /* more values than there are smaller piles */
        note(checker, piles, WORD(piles->first), true);
        return OK;
    }
    set_endless(from);
    for (checker->reach.count = 0; checker->reach.count < piles->value;)
        TRY(integers_push(checker->context, &checker->reach, from));
    if (piles->first >= checker->start)
        check_moves_into_tail(checker, piles);
    if (must_differ(checker, piles))
        TRY(check_moves_into_prefix(checker, piles));
    mpz_set_ui(from, 0);
    if (is_misere(checker->question))
        TRY(check_stuck_piles(checker, piles, from));
    for (uint32_t value = 0; !is_endless(from) && value < piles->value; value++)
        TRY(check_reaches(checker, piles, from, value));
    return budget_spend(checker->context, checker->period, 0, NO_KNOWN_END);
}

/* For a class of piles that has just been met. */
static Status find_least_members(ResidueCheck *checker, const PileClass *piles) {
    TRY(RESERVE(checker->context, checker->least, checker->least_count + checker->period));
    INTEGER(amount);
    for (uint64_t residue = 0; residue < checker->period; residue++) {
        Least *const least = &checker->least[checker->least_count++];
        mpz_init(least->amount);
        mpz_set_ui(amount, residue ? residue : checker->period);
        TRY(raise_amount(checker, piles, true, checker->period, amount, &least->finding));
        if (least->finding != MEMBER_NONE)
            TRY(integer_keep(checker->context, least->amount, amount, &checker->charged));
        TRY(budget_spend(checker->context, 64, 0, NO_KNOWN_END));
    }
    return OK;
}

/* Each pile of the prefix is checked alone, and each row of the tail as a whole. */
static Status check_all(ResidueCheck *checker) {
    INTEGER(last);
    for (uint64_t first = 0;
         first < checker->start + checker->period && ends_before(WORD(first), checker->failure); first++) {
        PileClass *piles;
        TRY(class_of(checker->game, WORD(first), &piles));
        const size_t place = (size_t)(piles - checker->game->items) * checker->period;
        if (place == checker->least_count)
            TRY(find_least_members(checker, piles));
        mpz_set_si(last, first < checker->start ? (long)first : -1);
        TRY(check_piles(checker,
                        &(PileRow){first, last, value_at(checker, first), piles, &checker->least[place]}));
    }
    return OK;
}

Status check_residues(Context *context, Definition game, Question question, const WordPattern *pattern,
                      ResidueVerdict *verdict, mpz_ptr pile) {
    *verdict = RESIDUES_UNSURE;
    mpz_set_ui(pile, 0);
    PILE_CLASSES(classes, context);
    Schedule schedule;
    TRY(classes_open(&classes, game));
    TRY(classes_schedule(&classes, &schedule));
    if (!schedule.known || schedule.cycle > MOST_PILES)
        return OK;
    ResidueCheck checker = {.context = context, .game = &classes, .question = question, .pattern = pattern};
    checker.start = max_word(pattern->preperiod, schedule.threshold);
    checker.period = lcm_word(pattern->period, schedule.cycle);
    if (checker.start + checker.period > MOST_PILES)
        return OK;

    mpz_init_set_si(checker.failure, -1);
    mpz_init_set_si(checker.doubt, -1);
    const Status status = check_all(&checker);
    const bool doubted = ends_before(checker.doubt, checker.failure);
    if (status == OK) {
        *verdict = doubted ? RESIDUES_UNSURE : is_endless(checker.failure) ? RESIDUES_HOLD : RESIDUES_FAIL;
        mpz_set(pile, doubted ? checker.doubt : checker.failure);
    }
    for (size_t i = 0; i < checker.least_count; i++)
        mpz_clear(checker.least[i].amount);
    release(context, checker.least);
    memory_refund(context, &checker.charged);
    integers_free(context, &checker.reach);
    mpz_clears(checker.failure, checker.doubt, NULL);
    return status;
}

Status prove_by_residues(Check *check, PileClasses *game, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    ResidueVerdict verdict = RESIDUES_UNSURE;
    INTEGER(limit);
    if (pattern->values) {
        const WordPattern words = pattern_in_words(pattern);
        TRY(check_residues(check->context, game->game, certificate->question, &words, &verdict, limit));
    }
    if (pattern->values && (verdict == RESIDUES_HOLD || !ends_before(limit, pattern->limit)))
        return OK;
    return verdict == RESIDUES_FAIL
               ? REJECT(check->context, "the pattern fails at pile %s", brief(limit).text)
               : UNDECIDED(check->context, "the remainders of the moves don't decide it");
}
