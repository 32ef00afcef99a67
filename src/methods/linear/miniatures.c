#include "methods/linear/miniatures.h"

#include <stdlib.h>

#include "methods/certify.h"
#include "methods/chooser.h"
#include "parse/rule_parser.h"

enum { LEAST_LARGE = 1 << 12, MOST_RANGES = 8, MOST_BASES = 2, LARGEST_FACTOR = 8, LARGEST_OFFSET = 32 };

/* Each base takes so many values, a step apart. A table goes so many times as far as the greatest move. */
enum { STEP = 12, VALUES_OF_ONE = 8, VALUES_OF_TWO = 4, LARGEST_RATIO = 5, TABLE_TIMES = 12 };

/* A constant, as so many times each base, plus an offset. */
typedef struct {
    int64_t factors[MOST_BASES], offset;
} Makeup;

typedef struct {
    Integers bases;
    Makeup ends[2 * MOST_RANGES];
    const Spans *ranges;
    int64_t largest_offset;
} Scaling;

bool has_large_constants(const Rule *rule) {
    const Spans *const ranges = rule_ranges(rule);
    if (!ranges || !ranges->count || ranges->count > MOST_RANGES)
        return false;
    const Span *const last = &ranges->items[ranges->count - 1];
    return mpz_cmp_ui(is_endless(last->last) ? last->first : last->last, LEAST_LARGE) >= 0;
}

static bool is_made_of_bases(const Scaling *self, mpz_srcptr constant, Makeup *makeup) {
    const int64_t reach = self->bases.count > 1 ? LARGEST_FACTOR : 0;
    INTEGER(rest);
    for (int64_t second = 0; second <= reach; second++)
        for (int64_t first = second ? -LARGEST_FACTOR : 0; first <= (self->bases.count ? LARGEST_FACTOR : 0);
             first++) {
            *makeup = (Makeup){{first, second}, 0};
            mpz_set(rest, constant);
            for (size_t i = 0; i < self->bases.count; i++)
                (makeup->factors[i] < 0 ? mpz_addmul_ui : mpz_submul_ui)(rest, self->bases.items[i],
                                                                         (uint64_t)labs(makeup->factors[i]));
            makeup->offset = mpz_get_si(rest);
            if (mpz_cmpabs_ui(rest, LARGEST_OFFSET) <= 0)
                return true;
        }
    return false;
}

/* The ends come in rising order, and each that the bases so far don't make is a new one. */
static Status find_bases(Context *context, Scaling *self) {
    for (size_t i = 0; i < 2 * self->ranges->count; i++) {
        mpz_srcptr end = i % 2 ? self->ranges->items[i / 2].last : self->ranges->items[i / 2].first;
        while (!is_endless(end) && !is_made_of_bases(self, end, &self->ends[i])) {
            if (self->bases.count == MOST_BASES)
                return UNDECIDED(context, "the rule has too many unrelated constants");
            TRY(integers_push(context, &self->bases, end));
        }
        self->largest_offset = labs(self->ends[i].offset) > self->largest_offset ? labs(self->ends[i].offset)
                                                                                 : self->largest_offset;
    }
    return OK;
}

static bool has_family(const Scaling *self) {
    return self->bases.count == 1 && mpz_cmp_ui(self->bases.items[0], LEAST_LARGE) >= 0;
}

Status find_rule_family(Context *context, const Rule *rule, Question question, RuleFamily *family) {
    Scaling self = {.ranges = rule_ranges(rule)};
    const Status status = self.ranges && has_large_constants(rule) ? find_bases(context, &self) : OK;
    family->question = question;
    for (size_t i = 0; status == OK && has_family(&self) && i < 2 * self.ranges->count; i++) {
        text_add_string(&family->rule, i % 2 ? ".." : i ? "," : "");
        if (i % 2 == 0 || !is_endless(self.ranges->items[i / 2].last))
            text_add(&family->rule, "(%ld*a%+ld)", self.ends[i].factors[0], self.ends[i].offset);
    }
    if (family->rule.length) {
        mpz_set(family->number, self.bases.items[0]);
        text_add(&family->domain, "a %% %d == %lu and a >= %d", STEP, remainder_by(family->number, STEP),
                 LEAST_LARGE);
    }
    integers_free(context, &self.bases);
    TRY(status == TAKEAWAY_UNDECIDED ? OK : status);
    TRY(text_status(context, &family->domain));
    return text_status(context, &family->rule);
}

static int64_t like_base(const Scaling *self, size_t base, int64_t least) {
    return least + ((int64_t)remainder_by(self->bases.items[base], STEP) + STEP - least % STEP) % STEP;
}

/* The second base stays as many times the first as it is, or if that is many, a few times. */
static void choose_bases(const Scaling *self, int64_t member, int64_t *bases) {
    const bool has_two = self->bases.count > 1;
    bases[0] = like_base(self, 0,
                         4 * self->largest_offset +
                             STEP * (2 + (has_two ? VALUES_OF_TWO + member / VALUES_OF_TWO : member)));
    if (!has_two)
        return;
    INTEGER(ratio);
    mpz_fdiv_q(ratio, self->bases.items[1], self->bases.items[0]);
    bases[1] = like_base(self, 1,
                         bases[0] * (int64_t)clamp_to_word(ratio, LARGEST_RATIO) + 2 * self->largest_offset +
                             2 + STEP * (member % VALUES_OF_TWO));
}

/* It gives the greatest constant. */
static int64_t write_miniature(const Scaling *self, const int64_t *bases, Text *text) {
    int64_t end = 0;
    for (size_t i = 0; i < 2 * self->ranges->count; i++) {
        const Makeup *const makeup = &self->ends[i];
        text_add_string(text, i % 2 ? ".." : i ? "," : "");
        if (i % 2 && is_endless(self->ranges->items[i / 2].last))
            break;
        end = makeup->factors[0] * bases[0] + makeup->factors[1] * bases[1] + makeup->offset;
        text_add(text, "%ld", end);
    }
    return end;
}

static Status tabulate_strategy(PileStrategy *strategy, int64_t *numbers, int64_t piles,
                                Miniatures *miniatures) {
    Context *const context = strategy->context;
    INTEGER(value);
    Certificate certificate;
    for (numbers[0] = 0; numbers[0] < piles; numbers[0]++) {
        TRY(strategy_value(strategy, WORD((uint64_t)numbers[0]), value));
        const int64_t answer = asks_values(strategy->question) ? mpz_get_si(value) : mpz_sgn(value);
        TRY(rows_add(&miniatures->values, numbers, &answer));
    }
    certificate_init(&certificate, strategy->question);
    Status status = strategy_certify(strategy, &certificate);
    if (status == OK && pattern_is_periodic(&certificate.pattern))
        status =
            rows_add(&miniatures->periods, numbers + 1, &(int64_t){mpz_get_si(certificate.pattern.period)});
    if (status == OK && pattern_is_periodic(&certificate.pattern))
        status = rows_add(&miniatures->preperiods, numbers + 1,
                          &(int64_t){mpz_get_si(certificate.pattern.preperiod)});
    certificate_free(context, &certificate);
    return status;
}

static Status tabulate_miniature(const Scaling *self, int64_t member, Question question,
                                 Miniatures *miniatures) {
    Context *const context = miniatures->values.context;
    int64_t numbers[1 + MOST_BASES] = {0};
    TEXT(text);
    Syntax syntax = {0};
    Rule rule;
    PileStrategy strategy;
    choose_bases(self, member, numbers + 1);
    const int64_t greatest = write_miniature(self, numbers + 1, &text);
    TRY(text_status(context, &text));
    rule_init(&rule);
    strategy_init(context, &strategy);
    Status status = parse_rule(context, &(Parameters){0}, text.characters, &syntax);
    if (status == OK)
        status = rule_bind(context, &rule, &syntax, NULL);
    if (status == OK)
        status = strategy_choose(&strategy, &rule, question);
    if (status == OK)
        status = tabulate_strategy(&strategy, numbers, TABLE_TIMES * greatest, miniatures);
    strategy_free(&strategy);
    rule_free(context, &rule);
    syntax_free(context, &syntax);
    return status;
}

static Status tabulate_all(Scaling *self, Question question, Miniatures *miniatures) {
    Rows *const tables[] = {&miniatures->values, &miniatures->periods, &miniatures->preperiods};
    Context *const context = tables[0]->context;
    TRY(find_bases(context, self));
    assert(self->bases.count);
    TRY(rows_add_column(tables[0], COLUMN_PILE, "n", PRICE_OF_NAME));
    for (size_t base = 0; base < self->bases.count; base++) {
        TEXT(name);
        if (has_family(self))
            text_add_string(&name, "a");
        else
            text_add_integer(&name, self->bases.items[base]);
        TRY(text_status(context, &name));
        for (size_t i = 0; i < COUNT_OF(tables); i++)
            TRY(rows_add_column(tables[i], COLUMN_PARAMETER, name.characters, PRICE_OF_NAME));
    }
    for (int64_t member = 0; member < (self->bases.count > 1 ? VALUES_OF_TWO * VALUES_OF_TWO : VALUES_OF_ONE);
         member++)
        TRY(tabulate_miniature(self, member, question, miniatures));
    return OK;
}

Status tabulate_miniatures(const Rule *rule, Question question, Miniatures *miniatures) {
    Scaling self = {.ranges = rule_ranges(rule)};
    assert(self.ranges);
    const Status status = tabulate_all(&self, question, miniatures);
    integers_free(miniatures->values.context, &self.bases);
    return status;
}
