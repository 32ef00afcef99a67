#include "support/arrow_model.h"

/* What a tree may read. */
typedef struct {
    Input *input;
    ArrowModel *model;
    int names, loops;
    bool is_plain; /* its moves are to be the same everywhere, as most that people write are */
} Drawer;

static int small(const Drawer *drawer, uint32_t least, uint32_t most) {
    return (int)draw(drawer->input, least, most);
}

static bool by_chance(const Drawer *drawer, uint32_t one_in) {
    return chance(drawer->input, one_in);
}

static const Node *keep(const Drawer *drawer, Node node) {
    REQUIRE(drawer->model->node_count < MOST_NODES, "the pool is too small");
    return memcpy(&drawer->model->nodes[drawer->model->node_count++], &node, sizeof node);
}

static const Node *numeral(const Drawer *drawer, int number) {
    return keep(drawer, (Node){'#', .number = number});
}

static const Node *variable(const Drawer *drawer, int number) {
    return keep(drawer, (Node){'v', .number = number});
}

static const Node *join(const Drawer *drawer, char symbol, const Node *first, const Node *second) {
    return keep(drawer, (Node){symbol, .operands = {first, second}});
}

static const Node *draw_name(const Drawer *drawer) {
    return variable(drawer, small(drawer, 0, (uint32_t)drawer->names - 1));
}

static const Node *draw_leaf(const Drawer *drawer) {
    if (drawer->loops && (drawer->is_plain || by_chance(drawer, 2)))
        return variable(drawer, MOST_NAMES + small(drawer, 0, (uint32_t)drawer->loops - 1));
    if (drawer->model->pile_count == 1 || !by_chance(drawer, 6))
        return draw_name(drawer);
    const Node *const modulus = numeral(drawer, small(drawer, 2, 3));
    return join(drawer, "SXPO"[small(drawer, 0, 3)], modulus, numeral(drawer, 1));
}

static const Node *draw_test(const Drawer *drawer, int depth);

/* It isn't negative. */
static const Node *draw_number(const Drawer *drawer, int depth) {
    const Node *const first = draw_leaf(drawer);
    const char symbol = "vvv+*/%mMa?"[depth ? small(drawer, 0, 10) : 0];
    if (symbol == 'v')
        return first;
    const Node *const second = strchr("*/%", symbol) || by_chance(drawer, 2)
                                   ? numeral(drawer, small(drawer, 2, 4))
                                   : draw_leaf(drawer);
    return keep(drawer,
                (Node){symbol, .operands = {first, second, symbol == '?' ? draw_test(drawer, 0) : NULL}});
}

static const Node *draw_test(const Drawer *drawer, int depth) {
    const char symbol = "<L=!<LI&|n"[small(drawer, 0, depth ? 9 : 6)];
    if (strchr("&|n", symbol)) {
        const Node *const first = draw_test(drawer, depth - 1);
        return join(drawer, symbol, first, symbol == 'n' ? NULL : draw_test(drawer, depth - 1));
    }
    const Node *const first = draw_number(drawer, depth);
    const Node *const second = symbol == 'I' || by_chance(drawer, 2) ? numeral(drawer, small(drawer, 0, 4))
                                                                     : draw_number(drawer, depth);
    return keep(drawer, (Node){symbol, .operands = {first, second, numeral(drawer, small(drawer, 3, 7))}});
}

const Node *draw_node_on_piles(Input *input, ArrowModel *model, bool is_condition) {
    const Drawer drawer = {input, model,
                           .names = model->pile_count < MOST_NAMES ? model->pile_count : MOST_NAMES};
    return (is_condition ? draw_test : draw_number)(&drawer, 1);
}

/* Some sets are read only from a small pile, and digits never. */
static SourceKind for_provers(const Drawer *drawer, SourceKind kind) {
    static const SourceKind instead[] = {SOURCE_FIBONACCI, SOURCE_ODD, SOURCE_RANGE};
    const bool needs_strip = kind == SOURCE_SQUARES || kind == SOURCE_PRIMES || kind == SOURCE_DIVISORS;
    return kind == SOURCE_DIGITS || (needs_strip && by_chance(drawer, 2)) ? PICK(drawer->input, instead)
                                                                          : kind;
}

static void draw_loop(Drawer *drawer, ModelResult *result) {
    static const SourceKind kinds[] = {SOURCE_INDEX,  SOURCE_INDEX,  SOURCE_FROM,     SOURCE_FROM,
                                       SOURCE_RANGE,  SOURCE_RANGE,  SOURCE_LIST,     SOURCE_SQUARES,
                                       SOURCE_PRIMES, SOURCE_POWERS, SOURCE_DIVISORS, SOURCE_DIGITS};
    ModelLoop *const loop = &result->loops[result->loop_count++];
    loop->kind = kinds[small(drawer, drawer->loops ? 2 : 0, drawer->is_plain ? 9 : 11)];
    if (drawer->model->is_for_provers)
        loop->kind = for_provers(drawer, loop->kind);
    if (loop->kind == SOURCE_POWERS && result->loops[0].kind == SOURCE_INDEX)
        loop->kind = SOURCE_LIST;
    if (loop->kind == SOURCE_RANGE || loop->kind == SOURCE_FROM)
        loop->first =
            drawer->loops && by_chance(drawer, 4) ? draw_leaf(drawer) : numeral(drawer, small(drawer, 0, 2));
    if (loop->kind == SOURCE_RANGE)
        loop->last = (drawer->is_plain && !drawer->loops) || by_chance(drawer, 2)
                         ? numeral(drawer, small(drawer, 2, 11))
                         : draw_number(drawer, 1);
    if (loop->kind == SOURCE_DIVISORS || loop->kind == SOURCE_DIGITS)
        loop->first = draw_name(drawer);
    drawer->loops++;
}

/* A sum of multiples of the loops' variables, in which those in `needed` come, and perhaps one more term. */
static const Node *draw_amount(const Drawer *drawer, unsigned needed, bool is_ray) {
    const Node *sum = NULL;
    for (int loop = 0; loop < drawer->loops; loop++) {
        const int factor = needed >> loop & 1 || by_chance(drawer, 3) ? (small(drawer, 0, 4) + 2) / 2 : 0;
        const Node *term = variable(drawer, MOST_NAMES + loop);
        term = factor > 1 || !is_ray ? join(drawer, '*', numeral(drawer, factor), term) : term;
        sum = !factor ? sum : sum ? join(drawer, '+', sum, term) : term;
    }
    const Node *const more = is_ray                                      ? NULL
                             : !drawer->is_plain && by_chance(drawer, 3) ? draw_number(drawer, 1)
                             : by_chance(drawer, drawer->loops ? 4 : 1) ? numeral(drawer, small(drawer, 0, 3))
                                                                        : NULL;
    return sum && more ? join(drawer, '+', sum, more) : sum ? sum : more;
}

static const Node *draw_growth(const Drawer *drawer, const Node *name, const Node *amount) {
    const int kind = drawer->is_plain ? 0 : small(drawer, 0, 3);
    return kind == 3 ? draw_name(drawer)
                     : join(drawer, kind == 2 ? '*' : '+', name,
                            kind == 2 || !amount ? numeral(drawer, kind + !kind) : amount);
}

/* As in (1..3,squares): each place is a set of its own. */
static void put_loops_in_place(const Drawer *drawer, ModelResult *result) {
    for (int i = 0; i < result->place_count; i++) {
        const int loop = result->place_count - 1 - i;
        result->places[i] =
            loop < result->loop_count ? variable(drawer, MOST_NAMES + loop) : numeral(drawer, 0);
        if (loop < result->loop_count)
            result->loops[loop].is_in_place = true;
    }
}

static bool is_idle(const ModelResult *result, bool takes) {
    for (int i = 0; i < result->place_count; i++)
        if (result->places[i]->symbol != (takes ? '#' : 'v') || result->places[i]->number != (takes ? 0 : i))
            return false;
    return true;
}

/* A result that is written to change nothing is refused, so it gets 1 to take. */
static void make_it_move(const Drawer *drawer, ModelResult *result) {
    const bool takes = drawer->model->kind == MODEL_TUPLES;
    if (is_idle(result, takes))
        result->places[0] =
            takes ? numeral(drawer, 1) : join(drawer, '-', result->places[0], numeral(drawer, 1));
}

/* In a rule that splits, 0 and [] would be two moves to what may be one position. */
static void keep_from_emptying(const Drawer *drawer, ModelResult *result) {
    const Node *const is_left = join(drawer, '<', numeral(drawer, 0), result->places[0]);
    result->is_split = by_chance(drawer, 2);
    if (!result->is_split)
        result->condition = result->condition ? join(drawer, '&', result->condition, is_left) : is_left;
}

/* As in (2^k, 0) or (x - fib(k+1), y - 2*fib(k+1)): each amount is a multiple of one term. */
static void draw_terms(const Drawer *drawer, ModelResult *result) {
    const int count = result->place_count = drawer->names;
    const int needed = small(drawer, 0, (uint32_t)count - 1);
    const Node *index = variable(drawer, MOST_NAMES);
    result->loops[result->loop_count++] =
        by_chance(drawer, 2) ? (ModelLoop){SOURCE_INDEX}
                             : (ModelLoop){SOURCE_FROM, .first = numeral(drawer, small(drawer, 0, 3))};
    index = by_chance(drawer, 3) ? join(drawer, '*', numeral(drawer, 2), index) : index;
    index = by_chance(drawer, 2) ? join(drawer, '+', index, numeral(drawer, small(drawer, 1, 3))) : index;
    const Node *const term = by_chance(drawer, 2)
                                 ? join(drawer, 'F', index, NULL)
                                 : join(drawer, '^', index, numeral(drawer, small(drawer, 2, 4)));
    for (int i = 0; i < count; i++) {
        const Node *amount =
            i == needed || by_chance(drawer, 2) ? term : numeral(drawer, small(drawer, 0, 1));
        amount = by_chance(drawer, 4) ? join(drawer, '*', numeral(drawer, 2), amount) : amount;
        result->places[i] =
            drawer->model->kind == MODEL_TUPLES ? amount : join(drawer, '-', variable(drawer, i), amount);
    }
}

static void draw_result(Drawer drawer, ModelResult *result) {
    const bool takes = drawer.model->kind == MODEL_TUPLES;
    const int count = result->place_count = drawer.names;
    const int growing =
        drawer.model->adds && by_chance(&drawer, 2) ? small(&drawer, 0, (uint32_t)count - 1) : -1;
    const int loop_count = growing >= 0 && count == 1 ? 0 : "0001112"[small(&drawer, 0, 6)] - '0';
    unsigned needed[MOST_NAMES] = {0};
    for (int loop = 0; loop < loop_count; loop++) {
        const int place = small(&drawer, 0, (uint32_t)count - 1);
        needed[place != growing ? place : place + 1 < count ? place + 1 : 0] |= 1U << loop;
        draw_loop(&drawer, result);
    }
    const SourceKind kind = loop_count == 1 ? result->loops[0].kind : SOURCE_LIST;
    if (takes && loop_count == 1 && kind != SOURCE_INDEX && kind != SOURCE_LIST && by_chance(&drawer, 2)) {
        put_loops_in_place(&drawer, result);
        return;
    }
    const bool is_ray = (kind != SOURCE_INDEX && (!loop_count || result->loops[0].kind == SOURCE_INDEX))
                            ? false
                            : growing < 0 && by_chance(&drawer, 2);
    if (!is_ray && !drawer.is_plain && loop_count &&
        result->loops[0].kind == SOURCE_INDEX) /* k might stand bare */
        result->loops[0] = (ModelLoop){SOURCE_FROM, .first = numeral(&drawer, 0)};
    for (int i = 0; i < count; i++) {
        const Node *const amount = draw_amount(&drawer, needed[i], is_ray);
        const Node *const name = variable(&drawer, i);
        result->places[i] = takes          ? amount ? amount : numeral(&drawer, 0)
                                     : i == growing ? draw_growth(&drawer, name, amount)
                            : amount       ? join(&drawer, '-', name, amount)
                                           : name;
    }
    if (takes && !loop_count && !drawer.is_plain && by_chance(&drawer, 4))
        result->places[0] = join(&drawer, '-', variable(&drawer, 0), variable(&drawer, 1));
    if ((loop_count || !drawer.is_plain) && by_chance(&drawer, 3))
        result->condition = draw_test(&drawer, 1);
}

/* [], [i,x-c-i], [i,j,x-c-i-j], or some number of copies of [x/i]. */
static void draw_split(Drawer drawer, ModelResult *result) {
    const Node *const pile = variable(&drawer, 0);
    const Node *rest =
        by_chance(&drawer, 2) ? pile : join(&drawer, '-', pile, numeral(&drawer, small(&drawer, 1, 3)));
    const int kind = small(&drawer, 0, 7);
    result->is_split = true;
    result->loop_count = drawer.loops = kind < 2 ? 0 : kind == 5 ? 2 : 1;
    for (int i = 0; i < result->loop_count; i++) {
        result->loops[i] = (ModelLoop){by_chance(&drawer, 2) ? SOURCE_RANGE : SOURCE_FROM,
                                       .first = numeral(&drawer, !by_chance(&drawer, 4))};
        result->loops[i].last =
            result->loops[i].kind == SOURCE_RANGE ? join(&drawer, '-', rest, numeral(&drawer, 1)) : NULL;
        result->places[result->place_count++] = variable(&drawer, MOST_NAMES + i);
        rest = join(&drawer, '-', rest, result->places[i]);
    }
    if (kind)
        result->places[result->place_count++] = rest;
    if (kind > 5) {
        result->loops[0] = (ModelLoop){SOURCE_DIVISORS, .first = pile};
        result->times =
            kind == 6 ? result->places[0] : join(&drawer, '-', result->places[0], numeral(&drawer, 1));
        result->places[0] = join(&drawer, '/', pile, result->places[0]);
        result->place_count = 1;
    }
    if (by_chance(&drawer, 3))
        result->condition = draw_test(&drawer, 1);
}

static void draw_arrow(Drawer *drawer, ModelArrow *arrow, bool has_dots) {
    static const char *const with_dots[] = {"n.", "nn.", ".n.", ".nn.", ".n", "n.n", ".n.n."};
    const ArrowModel *const model = drawer->model;
    arrow->is_unordered = model->kind == MODEL_ARROWS && model->pile_count > 1 && by_chance(drawer, 2);
    arrow->head = has_dots ? with_dots[small(drawer, 0, arrow->is_unordered ? 1 : 6)]
                           : &"nnn"[MOST_NAMES - model->pile_count];
    drawer->names = 0;
    for (const char *entry = arrow->head; *entry; entry++)
        drawer->names += *entry == 'n';
    for (int count = small(drawer, 1, model->arrow_count > 1 ? 2 : 4); arrow->result_count < count;) {
        const bool splits = model->splits && (!arrow->result_count || by_chance(drawer, 2));
        ModelResult *const result = &arrow->results[arrow->result_count++];
        if (model->is_for_provers && by_chance(drawer, 8))
            draw_terms(drawer, result);
        else
            (splits ? draw_split : draw_result)(*drawer, result);
        if (result->place_count == drawer->names)
            make_it_move(drawer, result);
        if (model->splits && !splits)
            keep_from_emptying(drawer, result);
    }
}

static void draw_written_rule(Drawer *drawer) {
    ArrowModel *const model = drawer->model;
    const bool has_dots = model->kind == MODEL_ARROWS && by_chance(drawer, 4);
    model->pile_count = small(drawer, 1U + (has_dots || model->kind == MODEL_TUPLES), has_dots ? 4 : 3);
    model->splits = model->pile_count == 1 && !model->is_for_provers && by_chance(drawer, 2);
    model->adds = model->kind == MODEL_ARROWS && by_chance(drawer, model->splits ? 8 : 3);
    model->arrow_count = 1 + (model->kind == MODEL_ARROWS && by_chance(drawer, 4));
    for (int i = 0; i < model->arrow_count; i++)
        draw_arrow(drawer, &model->arrows[i], has_dots);
    drawer->is_plain = false;
    if (model->adds && !by_chance(drawer, 4)) {
        const Node *const size = model->pile_count > 1 ? join(drawer, 'S', NULL, NULL) : variable(drawer, 0);
        model->until = join(drawer, 'L', numeral(drawer, small(drawer, 6, 20)), size);
    } else if (by_chance(drawer, 5)) {
        model->until = draw_test(drawer, 1);
    }
}

static void draw_code(const Drawer *drawer) {
    ArrowModel *const model = drawer->model;
    model->splits = true;
    model->digit_count = small(drawer, 2, COUNT_OF(model->digits));
    model->period = small(drawer, 0, (uint32_t)model->digit_count - 1);
    for (int i = 0; i < model->digit_count; i++)
        model->digits[i] = i ? small(drawer, 1, 15) : by_chance(drawer, 4) * 4 * small(drawer, 1, 3);
    model->digits[1] |= model->period ? 0 : 8;
}

void draw_arrow_model(Input *input, ArrowModel *model) {
    static const ModelKind kinds[] = {MODEL_CODE, MODEL_WYTHOFF, MODEL_MOORE, MODEL_STAIRCASE};
    Drawer drawer = {input, model, .is_plain = chance(input, 2)};
    model->kind = chance(input, 6) ? PICK(input, kinds) : chance(input, 3) ? MODEL_TUPLES : MODEL_ARROWS;
    model->kind = model->is_for_provers && model->kind == MODEL_CODE ? MODEL_WYTHOFF : model->kind;
    model->constant = small(&drawer, 1, 4);
    model->pile_count = model->kind == MODEL_CODE      ? 1
                        : model->kind == MODEL_WYTHOFF ? 2
                                                       : small(&drawer, 2, 4);
    if (model->kind == MODEL_CODE)
        draw_code(&drawer);
    if (model->kind == MODEL_TUPLES || model->kind == MODEL_ARROWS)
        draw_written_rule(&drawer);
}
