#include "methods/tuples/word_code.h"

#include "base/budget.h"
#include "base/memory.h"
#include "expr/word.h"
#include "methods/tuples/registers.h"
#include "rule/arrows/nests.h"

enum { MOST_CHOICES = 5, MOST_CASES = 1 << 16, MOST_SPLIT_MEMBERS = 8, MOST_MULTIPLIED_POWER = 8 };

/* Loops that are the same everywhere are written out, if they give no more moves than this. */
enum { MOST_UNROLLED = 16 };

/* A form is compiled again for each way to make its choices, which are counted through as digits are. */
typedef struct {
    size_t taken[MOST_CHOICES], options[MOST_CHOICES];
    size_t count, made;
} Choices;

typedef struct {
    MoveForms *forms;
    WordCode *code;
    Registers registers;
    bool is_coded;
    Interner signatures; /* of the cases so far, since many forms are alike */

    /* Of the case in hand. */
    const MoveForm *form;
    const Scope *unrolled; /* the values of its loops, if they are written out; else NULL */
    CodedCase *one;
    size_t serial;
    Register variables[MAX_VARIABLES];
    uint64_t innermost; /* a bit for the variable of its innermost loop, if it has one */
    Choices choices;
    KeyBuffer signature;
    bool is_impossible;
} Compiler;

static bool accepts(Compiler *self, Status status) {
    if (self->registers.status == OK)
        self->registers.status = status;
    return self->registers.status == OK;
}

static Register number(Compiler *self, int64_t constant) {
    return constant_register(&self->registers, constant);
}

static Register operate(Compiler *self, ExprKind operation, Register left, Register right) {
    return operation_register(&self->registers, operation, left, right);
}

static Register refuse(Compiler *self) {
    self->is_coded = false;
    return 0;
}

static void append(Compiler *self, size_t level, Instruction instruction) {
    Instructions *const list = level ? &self->one->loops[level - 1].body : &self->one->start;
    if (accepts(self, RESERVE(self->registers.context, list->items, list->count + 1)))
        list->items[list->count++] = instruction;
}

/* Has the case work the register out, in the outermost loop that can. */
static void need(Compiler *self, Register wanted) {
    const RegisterInfo info = self->registers.items[wanted];
    if (info.operation == EXPR_NUMBER || info.operation == EXPR_VARIABLE || info.user == self->serial)
        return;
    self->registers.items[wanted].user = self->serial;
    need(self, info.left);
    need(self, info.right);
    append(self, info.level, (Instruction){info.operation, wanted, info.left, info.right});
}

static void sign(Compiler *self, uint64_t word) {
    accepts(self, key_push(self->registers.context, &self->signature, word));
}

static void require_natural(Compiler *self, Register value) {
    const RegisterInfo info = self->registers.items[value];
    Affine limit;
    if (info.operation == EXPR_NUMBER || value < loop_register(0)) {
        self->is_impossible = self->is_impossible || info.constant < 0;
        return;
    }
    for (size_t i = 0; i < self->signature.length; i++)
        if (self->signature.words[i] == value)
            return;
    sign(self, value);
    if (!info.level || !split_register(&self->registers, value, info.level, &limit)) {
        need(self, value);
        append(self, info.level, (Instruction){CHECK_SIGN, value, value, value});
        return;
    }
    CodedLoop *const loop = &self->one->loops[info.level - 1];
    need(self, limit.base);
    need(self, limit.slope);
    if (accepts(self, RESERVE(self->registers.context, loop->limits, loop->limit_count + 1)))
        loop->limits[loop->limit_count++] = limit;
}

static void require_order(Compiler *self, Register low, int64_t gap, Register high) {
    require_natural(self,
                    operate(self, EXPR_SUBTRACT, operate(self, EXPR_SUBTRACT, high, low), number(self, gap)));
}

/* Cases pay only where they make the innermost loop linear. */
static bool may_choose(const Compiler *self, const Expr *tree) {
    return self->choices.made < MOST_CHOICES && expr_variables(tree) & self->innermost;
}

static size_t choose(Compiler *self, size_t options) {
    Choices *const choices = &self->choices;
    if (choices->made == choices->count) {
        choices->taken[choices->count] = 0;
        choices->options[choices->count++] = options;
    }
    return choices->taken[choices->made++];
}

static bool next_choices(Choices *choices) {
    while (choices->count && ++choices->taken[choices->count - 1] == choices->options[choices->count - 1])
        choices->count--;
    choices->made = 0;
    return choices->count > 0;
}

static Register compile(Compiler *self, const Expr *tree);
static void require_truth(Compiler *self, const Expr *condition, bool truth);

static bool is_affine(Compiler *self, Register value) {
    return split_register(&self->registers, value, self->one->loop_count, &(Affine){0});
}

static Register compile_extreme(Compiler *self, const Expr *tree) {
    const Register a = compile(self, tree->left);
    const Register b =
        tree->right ? compile(self, tree->right) : operate(self, EXPR_SUBTRACT, number(self, 0), a);
    const bool is_least = tree->kind == EXPR_MIN;
    if (!may_choose(self, tree) || !is_affine(self, a) || !is_affine(self, b))
        return operate(self, is_least ? EXPR_MIN : EXPR_MAX, a, b);
    const bool is_a_lower = choose(self, 2) == 0;
    require_order(self, is_a_lower ? a : b, !is_a_lower, is_a_lower ? b : a);
    return is_a_lower == is_least ? a : b;
}

static Register compile_if(Compiler *self, const Expr *tree) {
    if (may_choose(self, tree->left)) {
        const bool holds = choose(self, 2) == 0;
        require_truth(self, tree->left, holds);
        return compile(self, holds ? tree->right->left : tree->right->right);
    }
    const Register truth = compile(self, tree->left);
    const Register then = compile(self, tree->right->left);
    const Register otherwise = compile(self, tree->right->right);
    return operate(self, EXPR_ADD, otherwise,
                   operate(self, EXPR_MULTIPLY, truth, operate(self, EXPR_SUBTRACT, then, otherwise)));
}

static Register compile_membership(Compiler *self, const Expr *set) {
    const Register subject = compile(self, set->left);
    Register truth = number(self, 0);
    for (const Member *member = set->members; member && member < set->members + set->member_count; member++) {
        const Register first = compile(self, member->first);
        const Register is_in =
            member->last ? operate(self, EXPR_AND, operate(self, EXPR_LESS_EQUAL, first, subject),
                                   operate(self, EXPR_LESS_EQUAL, subject, compile(self, member->last)))
                         : operate(self, EXPR_EQUAL, first, subject);
        truth = operate(self, EXPR_OR, truth, is_in);
    }
    return truth;
}

/* Where the condition fails a term counts as 0, which would be wrong for the least and the greatest. */
static Register compile_combination(Compiler *self, const Expr *tree) {
    Register all = 0;
    if (tree->right && (tree->combiner == EXPR_MIN || tree->combiner == EXPR_MAX))
        return refuse(self);
    for (Register pile = 0; pile < self->forms->pile_count; pile++) {
        self->variables[tree->parameter] = pile;
        Register term = compile(self, tree->left);
        if (tree->right)
            term = operate(self, EXPR_MULTIPLY, compile(self, tree->right), term);
        all = pile ? operate(self, tree->combiner, all, term) : term;
    }
    return all;
}

static Register compile_with_constant(Compiler *self, const Expr *tree) {
    const Register left = compile(self, tree->left);
    const Register right = tree->right ? compile(self, tree->right) : left;
    const RegisterInfo known = self->registers.items[right];
    const int64_t constant = known.operation == EXPR_NUMBER ? known.constant : 0;
    if (tree->kind == EXPR_PILE_AT)
        return constant > 0 && (size_t)constant <= self->forms->pile_count ? (Register)(constant - 1)
                                                                           : refuse(self);
    if (constant < 1 || constant > MOST_MULTIPLIED_POWER)
        return operate(self, EXPR_POWER, left, right);
    Register power = left;
    for (int64_t i = 1; i < constant; i++)
        power = operate(self, EXPR_MULTIPLY, power, left);
    return power;
}

static Register compile(Compiler *self, const Expr *tree) {
    const ExprKind kind = tree->kind;
    if (expr_is_constant(tree)) {
        INTEGER(value);
        int64_t word;
        return expr_constant_value(self->registers.context, tree, self->forms->walk.scope.arguments, value) &&
                       fits_word(value, &word)
                   ? number(self, word)
                   : refuse(self);
    }
    if (kind == EXPR_VARIABLE)
        return self->variables[tree->parameter];
    if (kind == EXPR_MIN || kind == EXPR_MAX || kind == EXPR_ABS)
        return compile_extreme(self, tree);
    if (kind == EXPR_IF || kind == EXPR_IN)
        return (kind == EXPR_IF ? compile_if : compile_membership)(self, tree);
    if (kind == EXPR_OVER_PILES)
        return compile_combination(self, tree);
    if (kind == EXPR_POWER || kind == EXPR_PILE_AT)
        return compile_with_constant(self, tree);
    const Register left = compile(self, tree->left);
    return kind == EXPR_NEGATE ? operate(self, EXPR_SUBTRACT, number(self, 0), left)
                               : operate(self, kind, left, tree->right ? compile(self, tree->right) : left);
}

/* That the two are equal, or else differ. */
static void require_equality(Compiler *self, const Expr *comparison, bool are_equal) {
    const Register a = compile(self, comparison->left);
    const Register b = compile(self, comparison->right);
    const Register difference = operate(self, EXPR_SUBTRACT, a, b);
    const size_t level = self->registers.items[difference].level;
    const bool is_linear = level && split_register(&self->registers, difference, level, &(Affine){0});
    if (is_linear && are_equal) {
        require_order(self, a, 0, b);
        require_order(self, b, 0, a);
    } else if (is_linear && may_choose(self, comparison)) {
        const bool is_a_lower = choose(self, 2) == 0;
        require_order(self, is_a_lower ? a : b, 1, is_a_lower ? b : a);
    } else {
        require_order(self, number(self, 1), 0, operate(self, are_equal ? EXPR_EQUAL : EXPR_UNEQUAL, a, b));
    }
}

static void require_member(Compiler *self, const Expr *set) {
    const Member *const member = &set->members[choose(self, set->member_count)];
    const Register subject = compile(self, set->left);
    const Register first = compile(self, member->first);
    require_order(self, first, 0, subject);
    require_order(self, subject, 0, member->last ? compile(self, member->last) : first);
}

static void require_truth(Compiler *self, const Expr *condition, bool truth) {
    const ExprKind kind = condition->kind;
    if (kind == EXPR_NOT) {
        require_truth(self, condition->left, !truth);
    } else if (kind == (truth ? EXPR_AND : EXPR_OR)) {
        require_truth(self, condition->left, truth);
        require_truth(self, condition->right, truth);
    } else if (kind == (truth ? EXPR_OR : EXPR_AND) && may_choose(self, condition)) {
        require_truth(self, choose(self, 2) ? condition->right : condition->left, truth);
    } else if (kind == EXPR_LESS || kind == EXPR_LESS_EQUAL) {
        const Register left = compile(self, condition->left);
        const Register right = compile(self, condition->right);
        require_order(self, truth ? left : right, truth == (kind == EXPR_LESS), truth ? right : left);
    } else if (kind == EXPR_EQUAL || kind == EXPR_UNEQUAL) {
        require_equality(self, condition, truth == (kind == EXPR_EQUAL));
    } else if (kind == EXPR_IN && truth && condition->member_count &&
               condition->member_count <= MOST_SPLIT_MEMBERS && may_choose(self, condition->left)) {
        require_member(self, condition);
    } else {
        const Register holds = compile(self, condition);
        require_order(self, truth ? number(self, 1) : holds, 0, truth ? holds : number(self, 0));
    }
}

static void compile_loop(Compiler *self, const Loop *loop, size_t index) {
    CodedLoop *const coded = &self->one->loops[index];
    const Item *const range = loop->sources;
    coded->is_listed = loop->source_count > 1 || (range->kind != ITEM_RANGE && range->kind != ITEM_AMOUNT);
    coded->keeps_members = !loop_variables(loop);
    if (coded->is_listed) {
        if (loop_uses(loop) & USES_PILES)
            refuse(self);
        if (loop->source_count == 1 && (range->kind == ITEM_DIVISORS || range->kind == ITEM_DIGITS)) {
            coded->lister = range;
            need(self, coded->subject = compile(self, range->first));
        }
        sign(self, coded->keeps_members ? (uintptr_t)loop : (uintptr_t)self->one->form);
        sign(self, index + ((uint64_t)1 << 32));
        return;
    }
    const Register first = compile(self, range->first);
    require_order(self, first, 0, loop_register(index));
    if (range->kind == ITEM_AMOUNT || range->second)
        require_order(self, loop_register(index), 0, range->second ? compile(self, range->second) : first);
}

/* The piles or the parts that the move leaves. */
static void compile_places(Compiler *self, Register *places) {
    CodedCase *const one = self->one;
    const Result *const result = one->form->result;
    one->is_split = result->is_split;
    sign(self, ((uint64_t)1 << 63) + one->is_split);
    one->width = result->is_split ? result->place_count - result->has_times : self->forms->pile_count;
    one->times = result->has_times ? compile(self, result->places[one->width]) : number(self, 1);
    require_natural(self, one->times);
    for (Register i = 0; i < one->width && i < MOST_TABLE_PILES; i++)
        places[i] = result->is_split ? compile(self, result->places[i]) : i;
    for (size_t i = 0; i < one->form->change_count; i++) {
        const FormChange change = one->form->changes[i];
        places[change.pile] = change.is_carried ? change.from : compile(self, result->places[change.from]);
    }
    one->width = one->width <= MOST_TABLE_PILES ? one->width : refuse(self);
    for (size_t i = 0; i < one->width; i++)
        require_natural(self, places[i]);
}

/* A loop has an end if some pile falls steadily as its variable rises. */
static void note_ends(Compiler *self, Register place) {
    const size_t level = self->registers.items[place].level;
    Affine parts;
    if (level && split_register(&self->registers, place, level, &parts) &&
        self->registers.items[parts.slope].constant < 0)
        self->one->loops[level - 1].has_end = true;
}

static void finish_case(Compiler *self, const Register *places) {
    CodedCase *const one = self->one;
    const CodedLoop *const innermost = one->loop_count ? &one->loops[one->loop_count - 1] : NULL;
    one->is_line = innermost && !(innermost->is_listed && self->forms->rule->splits) &&
                   !innermost->body.count && self->registers.items[one->times].level < one->loop_count;
    for (size_t i = 0; one->is_line && i < one->width; i++)
        one->is_line = split_register(&self->registers, places[i], one->loop_count, &one->places[i]);
    for (size_t i = 0; i < one->width; i++) {
        one->places[i] = one->is_line ? one->places[i] : (Affine){places[i], number(self, 0)};
        need(self, one->places[i].base);
        need(self, one->places[i].slope);
        note_ends(self, places[i]);
        sign(self, places[i] + ((uint64_t)2 << 32));
    }
    need(self, one->times);
    sign(self, one->times + ((uint64_t)(3 + one->loop_count) << 32));
}

static void compile_case(Compiler *self, const MoveForm *form) {
    const Result *const result = form->result;
    Register places[MOST_TABLE_PILES] = {0};
    for (size_t name = 0; name < form->name_count; name++)
        self->variables[name] = form->piles_named[name];
    self->innermost = 0;
    if (!result) {
        require_truth(self, self->forms->rule->until, true);
        return;
    }
    if (result->loop_count > MOST_CODED_LOOPS ||
        !accepts(self, ALLOCATE(self->registers.context, self->one->loops, result->loop_count))) {
        refuse(self);
        return;
    }
    self->one->loop_count = self->unrolled ? 0 : result->loop_count;
    for (size_t i = 0; i < result->loop_count; i++) {
        const uint32_t variable = result->loops[i].variable;
        int64_t word;
        self->innermost = (uint64_t)!self->unrolled << variable;
        self->variables[variable] = !self->unrolled ? loop_register(i)
                                    : fits_word(self->unrolled->variables[variable], &word)
                                        ? number(self, word)
                                        : refuse(self);
    }
    if (result->condition) /* first, as it may guard a division */
        require_truth(self, result->condition, true);
    for (size_t i = 0; i < self->one->loop_count; i++)
        compile_loop(self, &result->loops[i], i);
    compile_places(self, places);
    finish_case(self, places);
}

static void case_clear(Context *context, CodedCase *one) {
    for (size_t i = 0; i < one->loop_count; i++) {
        release(context, one->loops[i].limits);
        release(context, one->loops[i].body.items);
        release(context, one->loops[i].members);
    }
    release(context, one->loops);
    release(context, one->start.items);
}

static Status compile_cases(void *data, const Scope *unrolled) {
    Compiler *const self = data;
    const MoveForm *const form = self->form;
    self->unrolled = unrolled;
    Context *const context = self->registers.context;
    WordCode *const code = self->code;
    do {
        TRY(RESERVE(context, code->cases, code->count + 1));
        *(self->one = &code->cases[code->count++]) = (CodedCase){.form = form};
        self->serial++;
        self->signature.length = 0;
        self->is_impossible = false;
        compile_case(self, form);
        sign(self, form->result != NULL);
        TRY(self->registers.status);
        const uint32_t known = self->signatures.count;
        uint32_t found = 0;
        if (!self->is_impossible)
            TRY(interner_add(context, &self->signatures, key_of(&self->signature), &found));
        if (self->is_impossible || found < known)
            case_clear(context, &code->cases[--code->count]);
        self->is_coded = self->is_coded && code->count < MOST_CASES;
        TRY(budget_spend_inner(context, 256 * (1 + self->signature.length)));
    } while (self->is_coded && next_choices(&self->choices));
    return OK;
}

static Status compile_form(Compiler *self, const MoveForm *form) {
    const Result *const result = form->result;
    bool is_unrolled = false;
    self->form = form;
    if (result && result->loop_count && constant_loops(result) == low_bits(result->loop_count))
        TRY(each_binding(self->registers.context, self->forms->walk.scope.arguments, result,
                         constant_loops(result), MOST_UNROLLED, compile_cases, self, &is_unrolled));
    return is_unrolled ? OK : compile_cases(self, NULL);
}

static Status compile_all(Compiler *self) {
    const MoveForms *const forms = self->forms;
    WordCode *const code = self->code;
    TRY(registers_open(&self->registers));
    for (size_t i = 0; self->is_coded && i < forms->ending_count; i++)
        TRY(compile_form(self, &forms->endings[i]));
    code->ending_count = code->count;
    for (size_t i = 0; self->is_coded && i < forms->count; i++)
        TRY(compile_form(self, &forms->items[i]));
    code->register_count = self->registers.keys.count;
    TRY(ALLOCATE(self->registers.context, code->constants, code->register_count));
    for (size_t i = 0; i < code->register_count; i++)
        code->constants[i] = self->registers.items[i].constant;
    return OK;
}

Status compile_forms(MoveForms *forms, WordCode *code, bool *is_coded) {
    Context *const context = forms->walk.context;
    Compiler self = {forms, code, {.context = context}, .is_coded = true};
    const Status status = compile_all(&self);
    *is_coded = self.is_coded;
    registers_free(&self.registers);
    interner_free(context, &self.signatures);
    release(context, self.signature.words);
    return status;
}

void code_clear(Context *context, WordCode *code) {
    for (size_t i = 0; i < code->count; i++)
        case_clear(context, &code->cases[i]);
    release(context, code->cases);
    release(context, code->constants);
}
