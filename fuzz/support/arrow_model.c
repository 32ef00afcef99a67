#include "support/arrow_model.h"

/* Each digit stands for an operand. */
static const struct {
    char symbol;
    const char *spelling;
} spellings[] = {{'+', "(0+1)"},
                 {'-', "(0-1)"},
                 {'*', "0*1"},
                 {'/', "(0/1)"},
                 {'%', "(0%1)"},
                 {'m', "min(0,1)"},
                 {'M', "max(0,1)"},
                 {'a', "abs(0-1)"},
                 {'^', "1^(0)"},
                 {'F', "fib(0)"},
                 {'?', "if(2,0,1)"},
                 {'<', "0<1"},
                 {'L', "0<=1"},
                 {'=', "0==1"},
                 {'!', "0!=1"},
                 {'&', "(0 and 1)"},
                 {'|', "(0 or 1)"},
                 {'n', "not (0)"},
                 {'I', "0 in {1,2..7}"},
                 {'S', "sum(piles)"},
                 {'X', "max(piles)"},
                 {'P', "piles[count(piles)]"},
                 {'O', "sum(p%0 for p in piles where p>1)"}};

void put_node(Buffer *text, const Node *node, bool has_index) {
    if (node->symbol == '#')
        put_format(text, "%d", node->number);
    if (node->symbol == 'v')
        put_char(text, (has_index ? "xyzkj" : "xyzij")[node->number]);
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        for (const char *at = spellings[i].spelling; spellings[i].symbol == node->symbol && *at; at++)
            if (*at >= '0' && *at <= '2')
                put_node(text, node->operands[*at - '0'], has_index);
            else
                put_char(text, *at);
}

static void put_source(Buffer *text, const ModelLoop *loop, bool has_index) {
    static const char *const openings[] = {"",        "divisors(", "digits(", "{1,3,4}",   "",   "",
                                           "squares", "primes",    "2^k",     "fibonacci", "odd"};
    put(text, openings[loop->kind]);
    if (loop->first)
        put_node(text, loop->first, has_index);
    put(text, loop->kind == SOURCE_RANGE || loop->kind == SOURCE_FROM ? ".." : loop->first ? ")" : "");
    if (loop->last)
        put_node(text, loop->last, has_index);
}

static void put_result(Buffer *text, const ModelArrow *arrow, const ModelResult *result) {
    const bool has_index = result->loop_count && result->loops[0].kind == SOURCE_INDEX;
    const char *const outline = result->is_split ? &"nnn"[MOST_NAMES - result->place_count] : arrow->head;
    const char *const brackets = result->is_split      ? "[]"
                                 : arrow->is_unordered ? "{}"
                                 : outline[1]          ? "()"
                                                       : "  ";
    put_char(text, brackets[0]);
    for (int i = 0, place = 0; outline[i]; i++) {
        const Node *const node = outline[i] == 'n' ? result->places[place++] : NULL;
        const int loop = node && node->symbol == 'v' ? node->number - MOST_NAMES : -1;
        put(text, i ? "," : "");
        if (loop >= 0 && result->loops[loop].is_in_place)
            put_source(text, &result->loops[loop], has_index);
        else if (node)
            put_node(text, node, has_index);
        else
            put(text, "...");
    }
    put_char(text, brackets[1]);
    if (result->times) {
        put(text, "*");
        put_node(text, result->times, has_index);
    }
    for (int i = has_index; i < result->loop_count; i++)
        if (!result->loops[i].is_in_place) {
            put_format(text, " for %c in ", "ij"[i]);
            put_source(text, &result->loops[i], has_index);
        }
    if (result->condition) {
        put(text, " where ");
        put_node(text, result->condition, has_index);
    }
}

static void put_head(Buffer *text, const ModelArrow *arrow) {
    put(text, arrow->is_unordered ? "{" : arrow->head[1] ? "(" : "");
    for (int i = 0, name = 0; arrow->head[i]; i++) {
        put(text, i ? "," : "");
        put(text, arrow->head[i] == 'n' ? (const char[]){"xyz"[name++], 0} : "...");
    }
    put(text, arrow->is_unordered ? "} -> " : arrow->head[1] ? ") -> " : " -> ");
}

void put_arrow_model(Buffer *text, const ArrowModel *model) {
    for (int i = 0; i < model->digit_count; i++)
        put_format(text, "%s%X%s", i == model->digit_count - model->period ? "(" : "", model->digits[i],
                   !i                                             ? "."
                   : model->period && i + 1 == model->digit_count ? ")"
                                                                  : "");
    if (model->kind == MODEL_WYTHOFF || model->kind == MODEL_MOORE)
        put_format(text, "%s(%d)", model->kind == MODEL_MOORE ? "moore" : "wythoff", model->constant);
    put(text, model->kind == MODEL_STAIRCASE ? "staircase" : "");
    for (const ModelArrow *arrow = model->arrows; arrow < model->arrows + model->arrow_count; arrow++) {
        put(text, arrow > model->arrows ? "; " : "");
        if (model->kind == MODEL_ARROWS)
            put_head(text, arrow);
        for (int i = 0; i < arrow->result_count; i++) {
            put(text, i ? ", " : "");
            put_result(text, arrow, &arrow->results[i]);
        }
    }
    if (model->until) {
        put(text, " until ");
        put_node(text, model->until, false);
    }
}

/* The moves from one position. */
typedef struct {
    const ArrowModel *model;
    const int *piles;
    int count;
    LeftVisitor *visit;
    void *data;
    const ModelArrow *arrow;
    int piles_named[MOST_NAMES], variables[MOST_NAMES + MOST_LOOPS];
    bool has_ended;
} Mover;

static int value_over_piles(const Mover *mover, const Node *node) {
    int value = 0;
    for (const int *pile = mover->piles; pile < mover->piles + mover->count; pile++)
        value = node->symbol == 'S' ? value + *pile
                : node->symbol == 'O'
                    ? value + (*pile > node->operands[1]->number) * (*pile % node->operands[0]->number)
                : node->symbol == 'P' || *pile > value ? *pile
                                                       : value;
    return value;
}

/* Each stops growing once it is far beyond any pile. */
enum { BEYOND_PILES = 1 << 16 };

static int power_of(int base, int exponent) {
    int power = 1;
    while (exponent-- && power < BEYOND_PILES)
        power *= base;
    return power;
}

static int fibonacci_at(int index) {
    int term = 0;
    for (int before = 1; index-- && term < BEYOND_PILES; before = term - before)
        term += before;
    return term;
}

static bool is_fibonacci(int number) {
    int index = 2;
    while (fibonacci_at(index) < number)
        index++;
    return fibonacci_at(index) == number;
}

static int value_of(const Mover *mover, const Node *node) {
    if (strchr("SXPO", node->symbol))
        return value_over_piles(mover, node);
    const int a = node->operands[0] ? value_of(mover, node->operands[0]) : 0;
    const int b = node->operands[1] ? value_of(mover, node->operands[1]) : 1;
    const int c = node->operands[2] ? value_of(mover, node->operands[2]) : 0;
    switch (node->symbol) {
    case 'v': return mover->variables[node->number];
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return (a - (a % b + b) % b) / b;
    case '%': return (a % b + b) % b;
    case 'm': return a < b ? a : b;
    case 'M': return a > b ? a : b;
    case 'a': return abs(a - b);
    case '^': return power_of(b, a);
    case 'F': return fibonacci_at(a);
    case '?': return c ? a : b;
    case '<': return a < b;
    case 'L': return a <= b;
    case '=': return a == b;
    case '!': return a != b;
    case '&': return a && b;
    case '|': return a || b;
    case 'n': return !a;
    case 'I': return a == b || (c <= a && a <= 7);
    default: return node->number;
    }
}

int value_on_piles(const Node *node, const int *piles, int count) {
    Mover mover = {.piles = piles, .count = count};
    memcpy(mover.variables, piles, min_word((size_t)count, MOST_NAMES) * sizeof *piles);
    return value_of(&mover, node);
}

static bool is_member(SourceKind kind, int first, int number) {
    int divisors = 0;
    for (int divisor = 1; divisor <= number && (kind == SOURCE_SQUARES || kind == SOURCE_PRIMES); divisor++)
        divisors += number % divisor == 0;
    switch (kind) {
    case SOURCE_RANGE:
    case SOURCE_FROM:
    case SOURCE_INDEX: return number >= first;
    case SOURCE_DIVISORS: return number && first && first % number == 0;
    case SOURCE_DIGITS:
        return number && (first % 10 == number || first / 10 % 10 == number || first / 100 == number);
    case SOURCE_LIST: return number == 1 || number == 3 || number == 4;
    case SOURCE_SQUARES: return divisors % 2;
    case SOURCE_PRIMES: return divisors == 2;
    case SOURCE_POWERS: return number && !(number & (number - 1));
    case SOURCE_FIBONACCI: return is_fibonacci(number);
    case SOURCE_ODD: return number % 2;
    }
    return false;
}

static void leave_parts(const Mover *mover, const int *parts, int count, int times) {
    int left[MOST_NAMES * 2 * MOST_MODEL_PILES];
    int kept = 0;
    for (int i = 0; i < count * times && kept < (int)COUNT_OF(left); i++)
        if (parts[i % count])
            left[kept++] = parts[i % count];
    if (kept ? kept > 1 || *left != *mover->piles : *mover->piles != 0)
        mover->visit(mover->data, left, kept);
}

static void leave_piles(const Mover *mover, const int *left) {
    if (memcmp(left, mover->piles, (size_t)mover->count * sizeof *left) != 0)
        mover->visit(mover->data, left, mover->count);
}

static void try_result(const Mover *mover, const ModelResult *result) {
    int places[MOST_NAMES] = {0};
    int left[MOST_MODEL_PILES];
    if (result->condition && !value_of(mover, result->condition))
        return;
    memcpy(left, mover->piles, (size_t)mover->count * sizeof *left);
    for (int i = 0; i < result->place_count; i++) {
        const int number = value_of(mover, result->places[i]);
        places[i] = mover->model->kind == MODEL_TUPLES ? mover->piles[i] - number : number;
        if (number < 0 || places[i] < 0)
            return;
        left[mover->piles_named[i]] = places[i];
    }
    if (result->is_split)
        leave_parts(mover, places, result->place_count, result->times ? value_of(mover, result->times) : 1);
    else
        leave_piles(mover, left);
}

static void run_loops(Mover *mover, const ModelResult *result, int depth) {
    if (depth == result->loop_count) {
        try_result(mover, result);
        return;
    }
    const ModelLoop *const loop = &result->loops[depth];
    const int first = loop->first ? value_of(mover, loop->first) : 0;
    const int last =
        loop->last ? value_of(mover, loop->last) : 4 + value_over_piles(mover, &(Node){.symbol = 'X'});
    for (int number = first < 0 ? first : 0; number <= last; number++)
        if (is_member(loop->kind, first, mover->variables[MOST_NAMES + depth] = number))
            run_loops(mover, result, depth + 1);
}

static bool may_name(const Mover *mover, const char *entry, int name, int pile) {
    for (int i = 0; i < name; i++)
        if (mover->arrow->is_unordered ? mover->piles_named[i] == pile : mover->piles_named[i] >= pile)
            return false;
    const bool follows_dots = entry > mover->arrow->head && entry[-1] == '.';
    return mover->arrow->is_unordered ||
           ((follows_dots || pile == (name ? mover->piles_named[name - 1] + 1 : 0)) &&
            (entry[1] || pile + 1 == mover->count));
}

/* With the names given to the piles in each way, it makes the moves, or else tests `until`. */
static void give_names(Mover *mover, const char *head, int name, bool tests_end) {
    const char *const entry = strchr(head, 'n');
    for (int pile = 0; entry && pile < mover->count; pile++)
        if (may_name(mover, entry, name, pile)) {
            mover->variables[name] = mover->piles[mover->piles_named[name] = pile];
            give_names(mover, entry + 1, name + 1, tests_end);
        }
    if (!entry && tests_end)
        mover->has_ended = mover->has_ended || value_of(mover, mover->model->until);
    for (int i = 0; !entry && !tests_end && i < mover->arrow->result_count; i++)
        run_loops(mover, &mover->arrow->results[i], 0);
}

static void move_by_code(const Mover *mover) {
    const ArrowModel *const model = mover->model;
    for (int take = 0, rest = *mover->piles; rest >= 0; take++, rest--) {
        int place = take;
        while (model->period && place >= model->digit_count)
            place -= model->period;
        for (int a = 0; place < model->digit_count && 3 * a <= rest; a++)
            for (int b = a; a + 2 * b <= rest; b++)
                if (model->digits[place] >> ((a > 0) + (b > 0) + (rest > 0)) & 1)
                    leave_parts(mover, (const int[]){a, b, rest - a - b}, 3, 1);
    }
}

/* Every position with no larger pile is tried. */
static void take_from_several(const Mover *mover, int *left, int pile, int changes) {
    const ArrowModel *const model = mover->model;
    if (model->kind == MODEL_MOORE && changes > model->constant)
        return;
    if (pile < mover->count)
        for (left[pile] = 0; left[pile] <= mover->piles[pile]; left[pile]++)
            take_from_several(mover, left, pile + 1, changes + (left[pile] < mover->piles[pile]));
    else if (model->kind == MODEL_MOORE || changes < 2 ||
             abs(mover->piles[0] - left[0] - mover->piles[1] + left[1]) < model->constant)
        leave_piles(mover, left);
}

static void move_downstairs(const Mover *mover, int *left) {
    for (int step = 0; step < mover->count; step++) {
        memcpy(left, mover->piles, (size_t)mover->count * sizeof *left);
        while (left[step]--) {
            if (step)
                left[step - 1]++;
            leave_piles(mover, left);
        }
    }
}

void each_model_move(const ArrowModel *model, const int *piles, LeftVisitor *visit, void *data) {
    Mover mover = {model, piles, model->pile_count, visit, .data = data};
    int left[MOST_MODEL_PILES] = {0};
    if (model->kind == MODEL_CODE)
        move_by_code(&mover);
    if (model->kind == MODEL_WYTHOFF || model->kind == MODEL_MOORE)
        take_from_several(&mover, left, 0, 0);
    if (model->kind == MODEL_STAIRCASE)
        move_downstairs(&mover, left);
    if (model->kind == MODEL_OTHER)
        model->each_other_move(model->other_game, piles, visit, data);
    if (model->until) {
        mover.arrow = &model->arrows[model->arrow_count - 1];
        give_names(&mover, mover.arrow->head, 0, true);
    }
    for (int i = 0; !mover.has_ended && i < model->arrow_count; i++)
        give_names(&mover, (mover.arrow = &model->arrows[i])->head, 0, false);
}
