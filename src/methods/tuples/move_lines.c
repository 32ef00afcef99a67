/* Runs the word code. Where that overflows, meets a fault or finds no end to a loop, the position is done
 * again by the exact walk, which also says what the fault is. */
#include "methods/tuples/move_lines.h"

#include <stdlib.h>

#include "base/budget.h"
#include "base/memory.h"
#include "expr/word.h"

/* As the end of a loop, it is none. Numbers within it can be added without overflow. */
static const int64_t far_end = (int64_t)1 << 60;

enum { LAST_BITS = 40, MOST_MEMBERS = 1 << 24 };

/* Below this, divisors are found soonest by trying each number to the root; and there are at most so many. */
enum { SMALL_SUBJECT = 1 << 20, MOST_SMALL_DIVISORS = 240 };

typedef enum { GOES_ON, IS_REFUSED /* by a condition */, IS_STOPPED /* by the visitor */, GIVES_UP } Progress;

struct MoveLines {
    MoveForms *forms;
    WordCode code;
    bool is_coded;
    int64_t *registers;
    int64_t *ending_registers; /* a second set, so that a visitor may test `until` */
    Box box;
    ResultWalk members; /* of a loop that is listed */
    Integers piles, ending_piles;

    /* Of the visit in hand. */
    LineVisitor *visit;
    void *data;
    MoveLine line;
    Status status;
};

static Context *context_of_lines(const MoveLines *self) {
    return self->forms->walk.context;
}

Status move_lines_new(MoveForms *forms, MoveLines **lines) {
    Context *const context = forms->walk.context;
    TRY(ALLOCATE(context, *lines, 1));
    MoveLines *const made = *lines;
    made->forms = forms;
    result_walk_init(&made->members, context, forms->walk.scope.arguments);
    TRY(compile_forms(forms, &made->code, &made->is_coded));
    TRY(ALLOCATE(context, made->registers, 2 * made->code.register_count));
    made->ending_registers = made->registers + made->code.register_count;
    for (size_t i = 0; i < made->code.register_count; i++)
        made->registers[i] = made->ending_registers[i] = made->code.constants[i];
    return OK;
}

void move_lines_free(MoveLines *lines) {
    if (!lines)
        return;
    Context *const context = context_of_lines(lines);
    code_clear(context, &lines->code);
    result_walk_clear(&lines->members);
    integers_free(context, &lines->piles);
    integers_free(context, &lines->ending_piles);
    release(context, lines->registers);
    release(context, lines);
}

const WordCode *move_lines_code(const MoveLines *lines) {
    return lines->is_coded ? &lines->code : NULL;
}

static bool apply_exactly(Context *context, const Instruction *instruction, int64_t *registers) {
    INTEGER(x);
    INTEGER(y);
    mpz_set_si(x, registers[instruction->left]);
    mpz_set_si(y, registers[instruction->right]);
    const bool grows = instruction->operation == EXPR_POWER || instruction->operation == EXPR_FIBONACCI ||
                       instruction->operation == EXPR_FACTORIAL;
    return (!grows || mpz_cmp_ui(y, 100) < 0) && expr_apply(context, instruction->operation, x, y) == OK &&
           fits_word(x, &registers[instruction->result]);
}

KERNEL_BODY Progress run_instructions(Context *context, const Instructions *list, int64_t *registers) {
    for (size_t i = 0; i < list->count; i++) {
        const Instruction *const one = &list->items[i];
        const int64_t left = registers[one->left];
        if (one->operation == CHECK_SIGN) {
            if (left < 0)
                return IS_REFUSED;
        } else if (one->operation ==
                   EXPR_SUBTRACT) { /* the commonest, since each condition is a difference */
            if (__builtin_sub_overflow(left, registers[one->right], &registers[one->result]))
                return GIVES_UP;
        } else if (!apply_to_words(one->operation, left, registers[one->right], &registers[one->result]) &&
                   (expr_sort(one->operation) == SORT_LOGIC || !apply_exactly(context, one, registers))) {
            return GIVES_UP;
        }
    }
    return GOES_ON;
}

static int64_t floor_quotient(int64_t dividend, int64_t divisor) {
    return divisor == 1 ? dividend : dividend / divisor - (dividend % divisor < 0);
}

KERNEL_BODY Progress find_ends(const CodedLoop *loop, const int64_t *registers, int64_t *first,
                               int64_t *last) {
    *first = -far_end;
    *last = loop->last;
    for (size_t i = 0; i < loop->limit_count; i++) {
        const int64_t base = registers[loop->limits[i].base];
        const int64_t slope = registers[loop->limits[i].slope];
        if (base <= -far_end || base >= far_end || slope <= -far_end)
            return GIVES_UP;
        if (!slope && base < 0)
            return IS_REFUSED;
        const int64_t end = slope ? floor_quotient(base, slope < 0 ? -slope : slope) : 0;
        *first = slope > 0 && -end > *first ? -end : *first;
        *last = slope < 0 && end < *last ? end : *last;
    }
    return *first <= *last ? GOES_ON : IS_REFUSED;
}

KERNEL_BODY Progress visit_position(MoveLines *self, const CodedCase *one) {
    MoveLine *const line = &self->line;
    for (size_t i = 0; i < one->width; i++) {
        line->first[i] = self->registers[one->places[i].base];
        line->step[i] = 0;
    }
    line->width = one->width;
    line->is_split = one->is_split;
    line->count = 1;
    line->members = NULL;
    line->times = self->registers[one->times];
    return self->visit(self->data, line) ? GOES_ON : IS_STOPPED;
}

/* How many of the loop's members are less than the number. */
static size_t members_below(const CodedLoop *loop, int64_t number) {
    size_t low = 0;
    size_t high = loop->member_count;
    if (!high || loop->members[high - 1] < number)
        return high;
    while (low < high && loop->members[low] < number) {
        const size_t middle = (low + high) / 2;
        low = loop->members[middle] < number ? middle + 1 : low;
        high = loop->members[middle] < number ? high : middle;
    }
    return low;
}

/* For the innermost loop, from `first` to `last`. */
static Progress visit_line(MoveLines *self, const CodedCase *one, int64_t first, int64_t last) {
    const int64_t *const registers = self->registers;
    const CodedLoop *const loop = &one->loops[one->loop_count - 1];
    MoveLine *const line = &self->line;
    bool moves = false;
    line->members = NULL;
    line->count = (uint64_t)(last - first) + 1;
    if (loop->is_listed) {
        const size_t skipped = members_below(loop, first);
        line->count = members_below(loop, last + 1) - skipped;
        if (!line->count)
            return IS_REFUSED;
        line->members = loop->members + skipped;
        first = line->members[0];
        last = line->members[line->count - 1];
    }
    for (size_t i = 0; i < one->width; i++) {
        const int64_t base = registers[one->places[i].base];
        const int64_t slope = line->step[i] = registers[one->places[i].slope];
        int64_t at_first;
        int64_t at_last;
        if (__builtin_mul_overflow(slope, first, &at_first) ||
            __builtin_mul_overflow(slope, last, &at_last) ||
            __builtin_add_overflow(base, at_first, &line->first[i]) ||
            __builtin_add_overflow(base, at_last, &at_last))
            return GIVES_UP;
        moves = moves || slope;
    }
    if (moves && (first == -far_end || last == far_end))
        return GIVES_UP;
    line->width = one->width;
    line->is_split = one->is_split;
    line->count = moves ? line->count : 1;
    line->times = registers[one->times];
    return self->visit(self->data, line) ? GOES_ON : IS_STOPPED;
}

static bool may_be_member(ResultWalk *walk) {
    const CodedLoop *const loop = walk->data;
    INTEGER(last);
    mpz_set_si(last, loop->last);
    return loop->last == far_end || bound_compare(&walk->place_bounds->least, last) <= 0;
}

static Status add_member(ResultWalk *walk, bool *is_wanted) {
    CodedLoop *const loop = walk->data;
    *is_wanted = loop->last == far_end || mpz_cmp_si(walk->places[0], loop->last) <= 0;
    if (!*is_wanted)
        return OK;
    TRY(RESERVE(walk->context, loop->members, loop->member_count + 1));
    return loop->member_count < MOST_MEMBERS && mpz_cmpabs_ui(walk->places[0], (uint64_t)far_end) < 0 &&
                   fits_word(walk->places[0], &loop->members[loop->member_count++])
               ? OK
               : UNDECIDED(walk->context, "a loop is too long for a table");
}

static int compare_members(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

/* By the exact walk, with the piles and the outer loops as the registers have them. */
static Status list_members(MoveLines *self, const CodedCase *one, size_t depth) {
    const MoveForm *const form = one->form;
    ResultWalk *const walk = &self->members;
    CodedLoop *const coded = &one->loops[depth];
    for (size_t i = 0; i < form->name_count + depth; i++) {
        const bool is_name = i < form->name_count;
        const size_t variable = is_name ? i : form->result->loops[i - form->name_count].variable;
        mpz_ptr value = walk->ranges[variable].least.number;
        mpz_set_si(value,
                   self->registers[is_name ? form->piles_named[i] : loop_register(i - form->name_count)]);
        walk->variables[variable] = value;
    }
    Loop loop = form->result->loops[depth];
    Expr *place = &(Expr){EXPR_VARIABLE, USES_VARIABLE, .parameter = loop.variable};
    walk->may_want = may_be_member;
    walk->visit = add_member;
    walk->data = coded;
    coded->member_count = 0;
    TRY(walk_result(walk, &(Result){&place, 1, .loops = &loop, .loop_count = 1}));
    if (coded->member_count > 1)
        qsort(coded->members, coded->member_count, sizeof *coded->members, compare_members);
    return OK;
}

static Status list_from_subject(MoveLines *self, CodedLoop *loop, uint32_t subject) {
    TRY(RESERVE(context_of_lines(self), loop->members, MOST_SMALL_DIVISORS));
    int64_t *const members = loop->members;
    size_t count = 0;
    if (loop->lister->kind == ITEM_DIGITS) {
        uint32_t digits = 0;
        for (; subject; subject /= 10)
            digits |= 1U << subject % 10;
        for (digits &= ~1U; digits; digits &= digits - 1)
            members[count++] = lowest_bit(digits);
    } else {
        for (uint32_t divisor = 1; divisor * divisor <= subject; divisor++)
            if (subject % divisor == 0)
                members[count++] = divisor;
        for (size_t i = count; i-- > 0;)
            if (members[i] * members[i] != subject)
                members[count++] = subject / (uint32_t)members[i];
    }
    loop->member_count = count;
    return OK;
}

static Status list_here(MoveLines *self, const CodedCase *one, size_t depth) {
    CodedLoop *const loop = &one->loops[depth];
    const uint64_t subject = loop->lister ? (uint64_t)self->registers[loop->subject] : UINT64_MAX;
    return subject < SMALL_SUBJECT ? list_from_subject(self, loop, (uint32_t)subject)
                                   : list_members(self, one, depth);
}

static Progress run_loop(MoveLines *self, const CodedCase *one, size_t depth);

KERNEL_BODY Progress run_member(MoveLines *self, const CodedCase *one, size_t depth, int64_t member) {
    Context *const context = context_of_lines(self);
    self->registers[loop_register(depth)] = member;
    if ((self->status = budget_spend_inner(context, 2)) != OK)
        return IS_STOPPED;
    const Progress progress = run_instructions(context, &one->loops[depth].body, self->registers);
    return progress != GOES_ON            ? progress
           : depth + 1 == one->loop_count ? visit_position(self, one)
                                          : run_loop(self, one, depth + 1);
}

static Progress run_loop(MoveLines *self, const CodedCase *one, size_t depth) {
    const CodedLoop *const loop = &one->loops[depth];
    int64_t first;
    int64_t last;
    Progress progress = find_ends(loop, self->registers, &first, &last);
    if (progress != GOES_ON)
        return progress;
    const Status listed = loop->is_listed && !loop->keeps_members ? list_here(self, one, depth) : OK;
    if (listed == TAKEAWAY_NO_MEMORY) {
        self->status = listed;
        return IS_STOPPED;
    }
    if (listed == OK && one->is_line && depth + 1 == one->loop_count)
        return visit_line(self, one, first, last);
    if (listed != OK || (!loop->is_listed && (first == -far_end || last == far_end)))
        return GIVES_UP;
    for (int64_t member = first; !loop->is_listed && progress <= IS_REFUSED && member <= last; member++)
        progress = run_member(self, one, depth, member);
    for (size_t i = 0; progress <= IS_REFUSED && i < loop->member_count && loop->members[i] <= last; i++)
        progress = loop->members[i] < first ? GOES_ON : run_member(self, one, depth, loop->members[i]);
    return progress;
}

/* The last number at which the loop can give a move from some position of the box, as far as bounds show. */
static int64_t find_last(MoveForms *forms, const MoveForm *form, size_t loop) {
    uint64_t low = 0;
    uint64_t high = 1;
    for (; !walk_rules_out(&forms->walk, form->result, loop, WORD(high), NULL); high *= 2) {
        low = high;
        if (high >> LAST_BITS)
            return far_end;
    }
    while (high - low > 1 + high / 16) {
        const uint64_t middle = low + (high - low) / 2;
        *(walk_rules_out(&forms->walk, form->result, loop, WORD(middle), NULL) ? &high : &low) = middle;
    }
    return (int64_t)high - 1;
}

static Status fit_case(MoveLines *self, const CodedCase *one, const Bounds *piles) {
    for (size_t depth = 0; depth < one->loop_count; depth++) {
        CodedLoop *const loop = &one->loops[depth];
        forms_bound_names(self->forms, one->form, piles);
        loop->last = loop->has_end && !loop->is_listed ? far_end : find_last(self->forms, one->form, depth);
        const Status status = loop->is_listed && loop->keeps_members ? list_members(self, one, depth) : OK;
        self->is_coded = self->is_coded && status == OK;
        TRY(status == TAKEAWAY_NO_MEMORY ? status : budget_spend_inner(context_of_lines(self), 64));
    }
    return OK;
}

Status move_lines_cover(MoveLines *lines, const Box *box) {
    bool is_covered = lines->box.count > 0;
    for (size_t i = 0; i < box->count; i++)
        is_covered = is_covered && box->sides[i] <= lines->box.sides[i];
    if (is_covered)
        return OK;
    Bounds piles[MOST_TABLE_PILES];
    for (size_t i = 0; i < box->count; i++) {
        bounds_init(&piles[i]);
        bounds_set(&piles[i], WORD(0), WORD(box->sides[i] - 1));
    }
    Status status = OK;
    for (size_t i = 0; status == OK && lines->is_coded && i < lines->code.count; i++)
        status = fit_case(lines, &lines->code.cases[i], piles);
    for (size_t i = 0; i < box->count; i++)
        bounds_clear(&piles[i]);
    lines->box = status == OK ? *box : (Box){0};
    return status;
}

static Status copy_piles(const MoveLines *self, const int64_t *piles, Integers *copy) {
    copy->count = 0;
    for (size_t i = 0; i < self->forms->pile_count; i++)
        TRY(integers_push(context_of_lines(self), copy, WORD((uint64_t)piles[i])));
    return OK;
}

Status move_lines_have_ended(MoveLines *lines, const int64_t *piles, bool *has_ended) {
    *has_ended = false;
    if (!lines->forms->ending_count)
        return OK;
    Progress progress = lines->is_coded ? IS_REFUSED : GIVES_UP;
    for (size_t i = 0; i < lines->forms->pile_count; i++)
        lines->ending_registers[i] = piles[i];
    for (size_t i = 0; progress == IS_REFUSED && i < lines->code.ending_count; i++)
        progress =
            run_instructions(context_of_lines(lines), &lines->code.cases[i].start, lines->ending_registers);
    *has_ended = progress == GOES_ON;
    if (progress != GIVES_UP)
        return OK;
    TRY(copy_piles(lines, piles, &lines->ending_piles));
    return forms_have_ended(lines->forms, &lines->ending_piles, has_ended);
}

static Status visit_successor(MoveForms *forms, const Successor *successor, bool *is_wanted) {
    MoveLines *const self = forms->visitor->data;
    MoveLine line = {.width = successor->count, .count = 1, .is_split = forms->form->result->is_split};
    bool fits = line.width <= MOST_TABLE_PILES && fits_word(successor->times, &line.times);
    for (size_t i = 0; fits && i < line.width; i++)
        fits = fits_word(successor->piles[i], &line.first[i]);
    if (!fits)
        return UNDECIDED(forms->walk.context, "a move leaves too much for a table");
    *is_wanted = true;
    forms->walk.is_done = !self->visit(self->data, &line);
    return OK;
}

Status each_line(MoveLines *lines, const int64_t *piles, LineVisitor *visit, void *data) {
    const WordCode *const code = &lines->code;
    Progress progress = lines->is_coded ? GOES_ON : GIVES_UP;
    lines->visit = visit;
    lines->data = data;
    lines->status = OK;
    for (size_t i = 0; i < lines->forms->pile_count; i++)
        lines->registers[i] = piles[i];
    for (size_t i = code->ending_count; progress <= IS_REFUSED && i < code->count; i++) {
        const CodedCase *const one = &code->cases[i];
        progress = run_instructions(context_of_lines(lines), &one->start, lines->registers);
        if (progress == GOES_ON)
            progress = one->loop_count ? run_loop(lines, one, 0) : visit_position(lines, one);
    }
    budget_count(context_of_lines(lines), 2 * code->count);
    if (progress != GIVES_UP)
        return lines->status;
    TRY(copy_piles(lines, piles, &lines->piles));
    return each_successor(lines->forms, &lines->piles,
                          &(SuccessorVisitor){visit_successor, .data = lines, .ignores_until = true});
}
