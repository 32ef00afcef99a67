#include "cli/input/reader.h"

#include <stdlib.h>

#include "cli/input/cursor.h"
#include "front/input/row.h"

enum { MOST_LISTED = 1000000, LONGEST_QUOTE = 200 };

/* The state of reading by a layout. */
typedef struct {
    Reader *reader;
    const Field *fields;
    mpz_t values[MOST_FIELDS];
    mpz_t *list;
    size_t list_size;
    uint64_t numbers_read;
    bool all_zero;
    bool may_be_end; /* under --until-zero, the fields in hand may turn out to be the closing zeros */
    size_t failed;   /* the first of those that couldn't be computed, or 0 */
    Cursor cursor;
} LayoutReader;

static bool answer(Reader *reader) {
    if (reader->bulk && takeaway_position_size(reader->position) > 1)
        reader->bulk->common.further_piles += takeaway_position_size(reader->position) - 1;
    const bool answered = reader->answer(reader);
    if (reader->position)
        takeaway_position_clear(reader->position);
    return answered;
}

static bool answer_lines(Reader *reader) {
    Scanner *const scanner = &reader->scanner;
    return reader->bulk && scanner->gap == GAP_LINE && !scanner->in_brackets &&
           read_bulk(reader->bulk, scanner, (BulkRequest){.most = UINT64_MAX});
}

static bool read_lines(Reader *reader) {
    Scanner *const scanner = &reader->scanner;
    for (bool has_piles = false;;) {
        const Next next = scan_gap(scanner);
        bool is_zero;
        if (next == NEXT_FAULT)
            return false;
        if (next == NEXT_NUMBER && answer_lines(reader))
            continue;
        if (next == NEXT_NUMBER) {
            reader->start = has_piles ? reader->start : scanner->place;
            has_piles = true;
            if (!scan_pile(scanner, reader->position, &is_zero))
                return false;
            continue;
        }
        if ((has_piles || scanner->line_has_brackets) && !answer(reader))
            return false;
        if (next == NEXT_INPUT_END)
            return true;
        has_piles = scanner->line_has_brackets = false;
    }
}

static Expected expected_for(const Field *field) {
    return field->kind == FIELD_PILE      ? EXPECT_PILE
           : field->kind == FIELD_SKIPPED ? EXPECT_ANYTHING
                                          : EXPECT_NUMBER;
}

static bool find_field(LayoutReader *self, const Field *field) {
    return find_cell(&self->cursor, field->parent, expected_for(field), field->name);
}

static bool read_one(LayoutReader *self, const Field *field, mpz_ptr value) {
    Reader *const reader = self->reader;
    Scanner *const scanner = &reader->scanner;
    if (!find_field(self, field))
        return REFUSE_HERE(scanner, "the input ends where the layout expects '%s'",
                           field->kind == FIELD_SKIPPED ? "_" : field->name);
    self->numbers_read++;
    if (field->kind == FIELD_PILE && !takeaway_position_size(reader->position))
        reader->start = scanner->place;
    if (!enter_cell(&self->cursor, field->parent))
        return true;
    bool is_zero = false;
    const bool has_value = field->kind == FIELD_PILE ? field->is_operand : field->kind != FIELD_SKIPPED;
    const bool read = has_value                   ? scan_number(scanner, value)
                      : field->kind == FIELD_PILE ? scan_pile(scanner, reader->position, &is_zero)
                                                  : skip_cell(scanner, &is_zero);
    leave_cell(&self->cursor);
    self->all_zero = self->all_zero && (has_value ? mpz_sgn(value) == 0 : is_zero);
    return read && (field->kind != FIELD_PILE || !has_value ||
                    scanner_check(scanner, takeaway_position_add(reader->position, value)));
}

/* A row may end before a list, or after a member that had the row to itself. */
static bool read_member(LayoutReader *self, const Field *field, uint64_t done, mpz_ptr value) {
    if (field->repeats)
        self->cursor.may_end_row = !done || self->cursor.starts_row;
    return read_one(self, field, value);
}

/* The list grows only as its numbers arrive, so a count that is too large costs no memory. */
static bool read_list(LayoutReader *self, const Field *field, uint64_t count) {
    Scanner *const scanner = &self->reader->scanner;
    if (count > MOST_LISTED)
        return REFUSE(scanner, scanner->place, "a rule has at most 10^6 items");
    for (size_t i = 0; i < count; i++) {
        if (i == self->list_size) {
            self->list = resize(self->list, i * sizeof(mpz_t), (2 * i + 8) * sizeof(mpz_t));
            while (self->list_size < 2 * i + 8)
                mpz_init(self->list[self->list_size++]);
        }
        if (!read_member(self, field, i, self->list[i]))
            return false;
    }
    mpz_srcptr *const values = resize(NULL, 0, (count + 1) * sizeof(mpz_srcptr));
    for (size_t i = 0; i < count; i++)
        values[i] = self->list[i];
    const takeaway_status status = takeaway_bind_list(scanner->context, field->name, values, count);
    free(values);
    return scanner_check(scanner, status);
}

/* Of the first number in the group's current pass; or, if it has read none, in the pass round it. */
static Place place_of_pass(const LayoutReader *self, size_t group) {
    while (group && self->cursor.passes[group].is_waiting)
        group = self->fields[group].parent;
    return self->cursor.passes[group].is_waiting ? self->reader->scanner.place
                                                 : self->cursor.passes[group].place;
}

static bool compute(LayoutReader *self, size_t index) {
    const Field *const field = &self->fields[index];
    const ComputedFields *const computed = self->reader->computed;
    const takeaway_status status = computed_value(computed, index, self->values[index]);
    if (status == TAKEAWAY_OK && mpz_sgn(self->values[index]) >= 0)
        return true;
    if (self->may_be_end && self->all_zero) {
        self->failed = index;
        return true;
    }
    return source_fail(
        &self->reader->scanner.source, status == TAKEAWAY_OK ? EXIT_BAD_INPUT : exit_for(status),
        place_of_pass(self, field->parent), "in %s=%.*s, %s", field->name,
        (int)(field->formula_length < LONGEST_QUOTE ? field->formula_length : LONGEST_QUOTE), field->formula,
        status == TAKEAWAY_OK ? "the result is negative" : takeaway_error(computed->evaluator, NULL));
}

static bool bind_if_needed(LayoutReader *self, size_t index) {
    Scanner *const scanner = &self->reader->scanner;
    return !self->fields[index].is_needed ||
           scanner_check(scanner,
                         takeaway_bind(scanner->context, self->fields[index].name, self->values[index]));
}

static bool compute_field(LayoutReader *self, size_t index, uint64_t count) {
    Reader *const reader = self->reader;
    const Field *const field = &self->fields[index];
    if (count > MOST_LISTED)
        return REFUSE(&reader->scanner, reader->scanner.place,
                      "a computed pile may repeat at most 10^6 times");
    if (field->kind == FIELD_PILE && !takeaway_position_size(reader->position))
        reader->start = place_of_pass(self, field->parent);
    if (count && !self->failed && !compute(self, index))
        return false;
    for (uint64_t done = 0; field->kind == FIELD_PILE && !self->failed && done < count; done++)
        if (!scanner_check(&reader->scanner, takeaway_position_add(reader->position, self->values[index])))
            return false;
    return self->failed || bind_if_needed(self, index);
}

static bool read_fields(LayoutReader *self, size_t first, size_t end);

static uint64_t count_of(mpz_srcptr number) {
    return mpz_fits_ulong_p(number) ? mpz_get_ui(number) : UINT64_MAX;
}

static uint64_t repeats_of(const LayoutReader *self, const Field *field) {
    return field->count_field == NO_FIELD ? field->count : count_of(self->values[field->count_field]);
}

/* Goes to the first cell of the group's pass, as reading it would. False if a count may keep it from having
 * one. */
static bool find_first_cell(LayoutReader *self, size_t group) {
    const Field *field = &self->fields[group];
    do {
        if (!repeats_of(self, ++field))
            return false;
        self->cursor.may_end_row = self->cursor.may_end_row || field->repeats;
    } while (field->kind == FIELD_GROUP);
    return find_field(self, field) && !self->cursor.empty_cell.line;
}

/* Cells with marks between them are checked against their rows. So a case of several is plain only if it has
 * no marks; or, once an earlier one has filled its row, if it ends its row and has no line end within. */
static bool cells_may_be_plain(const LayoutReader *self, size_t group) {
    const Scanner *const scanner = &self->reader->scanner;
    for (size_t i = group + 1; i < self->fields[group].end; i++)
        if (self->cursor.passes[i].fitted_one_row)
            return false;
    return !scanner->in_brackets && !scanner->has_columns && !scanner->marks.last;
}

/* Answers the plain passes that are ahead, and gives their number. */
static uint64_t answer_passes(LayoutReader *self, size_t group, uint64_t most, bool stops_at_zero) {
    Reader *const reader = self->reader;
    Cursor *const cursor = &self->cursor;
    if (!reader->bulk || group != reader->layout->answer_group || !most || !find_first_cell(self, group) ||
        !(case_is_one_pile(reader->layout) || cells_may_be_plain(self, group)))
        return 0;
    enter_cell(cursor, group); /* if none is answered, the scanner is still at this one */
    const bool fills_rows = cursor->passes[group].fitted_one_row && !case_is_one_pile(reader->layout);
    const uint64_t answered =
        read_bulk(reader->bulk, &reader->scanner, (BulkRequest){most, stops_at_zero, fills_rows});
    cursor->has_scanned = !answered;
    if (answered) {
        leave_cell(cursor);
        start_pass(cursor, group);
        cursor->may_end_row = true;
    }
    self->numbers_read += answered;
    return answered;
}

static bool end_pass(LayoutReader *self, size_t group, bool is_first) {
    Reader *const reader = self->reader;
    Scanner *const scanner = &reader->scanner;
    if (!check_pass(&self->cursor, group, is_first))
        return false;
    if (!reader->position)
        reader->start = place_of_pass(self, group);
    if (group == reader->layout->answer_group)
        return answer(reader);
    return group != reader->layout->pile_group ||
           scanner_check(scanner, takeaway_position_end_part(reader->position, reader->game));
}

static bool refuse_idle_group(Scanner *scanner) {
    return REFUSE(scanner, scanner->place, "a group that reads nothing may repeat at most 10^6 times");
}

static bool read_group(LayoutReader *self, size_t index, uint64_t count) {
    Reader *const reader = self->reader;
    const bool reads = self->fields[index].reads;
    if (!reads && count > MOST_LISTED)
        return refuse_idle_group(&reader->scanner);
    if (reader->bulk && index == reader->layout->answer_group)
        bulk_start_group(reader->bulk);
    for (uint64_t done = 0; done < count; done++) {
        if (reads)
            self->cursor.may_end_row = !done || self->cursor.passes[index].starts_row;
        start_pass(&self->cursor, index);
        done += answer_passes(self, index, count - done - 1, false); /* the last pass is read as usual */
        if (reader->scanner.source.fault.exit != EXIT_ANSWERED)
            return false;
        const uint64_t read_before = self->numbers_read;
        if (!read_fields(self, index + 1, self->fields[index].end) || !end_pass(self, index, !done))
            return false;
        if (self->numbers_read == read_before && count > MOST_LISTED)
            return refuse_idle_group(&reader->scanner);
    }
    if (index == reader->layout->answer_group && reader->end_group)
        reader->end_group(reader);
    return true;
}

static bool read_field(LayoutReader *self, size_t index) {
    const Field *const field = &self->fields[index];
    const uint64_t count = repeats_of(self, field);
    if (field->kind == FIELD_GROUP)
        return read_group(self, index, count);
    if (field->formula)
        return compute_field(self, index, count);
    if (field->is_needed && field->repeats)
        return read_list(self, field, count);
    for (uint64_t done = 0; done < count; done++)
        if (!read_member(self, field, done, self->values[index]))
            return false;
    return bind_if_needed(self, index);
}

static bool read_fields(LayoutReader *self, size_t first, size_t end) {
    for (size_t index = first; index < end; index = self->fields[index].end) {
        if (!read_field(self, index))
            return false;
        if (self->fields[index].reads)
            self->cursor.may_end_row = self->fields[index].repeats;
    }
    return true;
}

static bool read_count_of_cases(LayoutReader *self) {
    Scanner *const scanner = &self->reader->scanner;
    return find_field(self, &self->fields[0])
               ? read_one(self, &self->fields[0], self->values[0])
               : REFUSE_HERE(scanner, "the input ends before the count of its cases");
}

/* False at the end of input, and at a fault. */
static bool find_pass(LayoutReader *self) {
    const Field *first = &self->fields[1];
    while (first->kind == FIELD_GROUP || first->formula)
        first++;
    self->cursor.may_end_row = true;
    start_pass(&self->cursor, 0);
    return find_cell(&self->cursor, 0, expected_for(first), first->name);
}

static bool read_passes(LayoutReader *self) {
    Reader *const reader = self->reader;
    Scanner *const scanner = &reader->scanner;
    const Layout *const layout = reader->layout;
    const size_t rest = 1 + layout_head(layout);
    if (reader->counted && !read_count_of_cases(self))
        return false;
    const uint64_t promised = reader->counted ? count_of(self->values[0]) : UINT64_MAX;
    uint64_t done = 0;
    while (find_pass(self) && (!done || check_start(&self->cursor))) {
        const uint64_t answered = answer_passes(self, 0, promised - done, reader->until_zero);
        done += answered;
        if (answered)
            continue;
        reader->start = reader->scanner.place;
        if (done++ == promised)
            return REFUSE(scanner, reader->start, "the count was %lu, but more cases follow", promised);
        const uint64_t read_before = self->numbers_read;
        self->all_zero = true;
        self->may_be_end = reader->until_zero;
        if (!read_fields(self, 1, rest))
            return false;
        if (reader->until_zero && self->all_zero)
            return true;
        self->may_be_end = false;
        if (self->failed)
            return compute(self, self->failed); /* it fails again, and now that counts */
        if (!read_fields(self, rest, layout->count) || !end_pass(self, 0, done == 1))
            return false;
        if (self->numbers_read == read_before)
            return REFUSE(scanner, scanner->place,
                          "the layout's counts are 0, so it never reads this number");
    }
    if (reader->counted && done < promised)
        REFUSE_HERE(scanner, "the input ends after %lu of its %Zd cases", done, self->values[0]);
    return scanner->source.fault.exit == EXIT_ANSWERED;
}

bool read_positions(Reader *reader) {
    reader->scanner.layout = reader->layout;
    reader->scanner.trusts_spaces = reader->layout && !reader->counted && !reader->until_zero;
    if (!reader->layout)
        return read_lines(reader);
    LayoutReader self = {
        .reader = reader, .fields = reader->layout->fields, .cursor.scanner = &reader->scanner};
    for (size_t i = 0; i < reader->layout->count; i++)
        mpz_init(self.values[i]);
    if (reader->values)
        reader->values->fields = self.values;
    const bool read = read_passes(&self);
    if (reader->values)
        reader->values->fields = NULL;
    for (size_t i = 0; i < reader->layout->count; i++)
        mpz_clear(self.values[i]);
    for (size_t i = 0; i < self.list_size; i++)
        mpz_clear(self.list[i]);
    free(self.list);
    return read;
}
