#include "methods/search/graph.h"

#include <stdlib.h>

#include "analysis/piles.h"
#include "base/budget.h"

enum { MOST_MOVES = 1 << 22, STEPS_PER_POSITION = 32, MOST_TIMES = 1 << 30 };

/* A node's `value`. */
enum { NOT_SOUGHT, ON_PATH, FIRST_VALUE };

void graph_clear(PositionGraph *graph) {
    Context *const context = graph->context;
    interner_free(context, &graph->positions);
    integers_free(context, &graph->piles);
    release(context, graph->nodes);
    release(context, graph->edges);
    release(context, graph->key.words);
    release(context, graph->sorted);
    release(context, graph->path);
    release(context, graph->reached);
    *graph = (PositionGraph){context, .rule = graph->rule};
}

static bool numbers_piles(const Expr *tree) {
    bool does = tree && tree->uses & USES_PILES &&
                (tree->kind == EXPR_PILE_AT || numbers_piles(tree->left) || numbers_piles(tree->right));
    for (size_t i = 0; tree && i < tree->member_count; i++)
        does = does || numbers_piles(tree->members[i].first) || numbers_piles(tree->members[i].last);
    return does;
}

static bool result_numbers_piles(const Result *result) {
    bool does = numbers_piles(result->condition);
    for (size_t i = 0; i < result->place_count; i++)
        does = does || numbers_piles(result->places[i]);
    for (size_t i = 0; i < result->loop_count; i++)
        for (size_t j = 0; j < result->loops[i].source_count; j++)
            does = does || numbers_piles(result->loops[i].sources[j].first) ||
                   numbers_piles(result->loops[i].sources[j].second);
    return does;
}

bool is_symmetric(const ArrowRule *rule) {
    bool is_so = !numbers_piles(rule->until);
    for (size_t i = 0; is_so && i < rule->arrow_count; i++) {
        const Arrow *const arrow = &rule->arrows[i];
        is_so = arrow->is_unordered;
        for (size_t j = 0; is_so && j < arrow->result_count; j++)
            is_so = !result_numbers_piles(&arrow->results[j]);
    }
    return is_so;
}

static int compare_piles(const void *a, const void *b) {
    return compare(*(const mpz_srcptr *)a, *(const mpz_srcptr *)b);
}

/* A pile is one word; or if it is large, its number of limbs and then those. */
static Status number_sorted(PositionGraph *graph, size_t count, uint32_t *node) {
    Context *const context = graph->context;
    if (count > 1 && graph->is_symmetric)
        qsort(graph->sorted, count, sizeof(mpz_srcptr), compare_piles);
    graph->key.length = 0;
    for (size_t i = 0; i < count; i++) {
        const Key limbs = key_of_integer(graph->sorted[i]);
        const uint64_t word = clamp_to_word(graph->sorted[i], LARGE_PILE);
        TRY(key_push(context, &graph->key, word < LARGE_PILE ? word : LARGE_PILE | limbs.length));
        if (word == LARGE_PILE)
            TRY(key_append(context, &graph->key, limbs.words, limbs.length));
    }
    TRY(RESERVE(context, graph->nodes, (size_t)graph->positions.count + 1));
    TRY(interner_add(context, &graph->positions, key_of(&graph->key), node));
    return budget_spend(context, STEPS_PER_POSITION + 4 * graph->key.length, graph->positions.count,
                        NO_KNOWN_END);
}

Status graph_node(PositionGraph *graph, const Integers *piles, uint32_t *node) {
    if (!graph->positions.count)
        graph->is_symmetric = is_symmetric(graph->rule->written->arrows);
    TRY(block_reserve(graph->context, &graph->sorted, piles->count + 1, sizeof(mpz_srcptr), false));
    for (size_t i = 0; i < piles->count; i++)
        graph->sorted[i] = piles->items[i];
    return number_sorted(graph, piles->count, node);
}

static Status read_piles(PositionGraph *graph, uint32_t node) {
    const Key key = interner_key(&graph->positions, node);
    mpz_t view;
    graph->piles.count = 0;
    for (size_t i = 0; i < key.length; i++) {
        const size_t limbs = key.words[i] & LARGE_PILE ? key.words[i] ^ LARGE_PILE : 0;
        TRY(integers_push(graph->context, &graph->piles,
                          limbs ? view_as_integer(view, key.words + i + 1, limbs) : WORD(key.words[i])));
        i += limbs;
    }
    return OK;
}

uint32_t edge_times(mpz_srcptr times) {
    return (uint32_t)(mpz_cmpabs_ui(times, MOST_TIMES) < 0 ? mpz_get_ui(times)
                                                           : MOST_TIMES + (mpz_get_ui(times) & 1));
}

typedef struct {
    PositionGraph *graph;
    uint32_t first_edge;
} NodeListing;

static Status add_move(MoveForms *forms, const Successor *successor, bool *is_wanted) {
    const NodeListing *const listing = forms->visitor->data;
    PositionGraph *const graph = listing->graph;
    const size_t width = forms->rule->splits ? 1 : successor->count;
    *is_wanted = true;
    if (graph->edge_count - listing->first_edge >= MOST_MOVES || graph->edge_count > INT32_MAX)
        return UNDECIDED(graph->context, "the moves from %s are too many for a search",
                         brief_piles(&graph->piles).text);
    TRY(RESERVE(graph->context, graph->edges, graph->edge_count + successor->count + 1));
    if (!successor->count)
        graph->edges[graph->edge_count++] = (Edge){0, 0, true};
    for (size_t first = 0; first < successor->count; first += width) {
        uint32_t node;
        memcpy(graph->sorted, successor->piles + first, width * sizeof(mpz_srcptr));
        TRY(number_sorted(graph, width, &node));
        graph->edges[graph->edge_count++] =
            (Edge){node, edge_times(successor->times) & INT32_MAX, first + width == successor->count};
    }
    return OK;
}

Status graph_list_moves(PositionGraph *graph, uint32_t node) {
    if (graph->nodes[node].edge_end)
        return OK;
    MoveForms *forms;
    TRY(read_piles(graph, node));
    TRY(rule_forms(graph->context, graph->rule, graph->piles.count, &forms));
    NodeListing listing = {graph, graph->edge_count += !graph->edge_count};
    const Status status =
        each_successor(forms, &graph->piles, &(SuccessorVisitor){add_move, .data = &listing});
    if (status == OK)
        graph->nodes[node] = (GraphNode){listing.first_edge, graph->edge_count, graph->nodes[node].value};
    else
        graph->edge_count = listing.first_edge;
    return status;
}

/* All that its moves leave have their values. Parts that come an even number of times cancel. */
static Status take_mex(PositionGraph *graph, uint32_t node) {
    GraphNode *const own = &graph->nodes[node];
    const uint32_t most = own->edge_end - own->first_edge;
    TRY(RESERVE(graph->context, graph->reached, (size_t)most + 1));
    for (uint32_t i = own->first_edge, sum = 0; i < own->edge_end; i++) {
        const Edge edge = graph->edges[i];
        sum ^= edge.times % 2 ? graph->nodes[edge.node].value - FIRST_VALUE : 0;
        if (edge.ends_move && sum <= most)
            graph->reached[sum] = node + 1;
        sum = edge.ends_move ? 0 : sum;
    }
    uint32_t mex = 0;
    while (graph->reached[mex] == node + 1)
        mex++;
    own->value = FIRST_VALUE + mex;
    return budget_spend_inner(graph->context, most);
}

static Status enter_node(PositionGraph *graph, uint32_t node, size_t *depth) {
    if (graph->nodes[node].value == ON_PATH) {
        TRY(read_piles(graph, node));
        return UNDECIDED(graph->context, "play can go on for ever from %s, so that has no nim-value",
                         brief_piles(&graph->piles).text);
    }
    if (graph->nodes[node].value != NOT_SOUGHT)
        return OK;
    TRY(RESERVE(graph->context, graph->path, *depth + 1));
    TRY(graph_list_moves(graph, node));
    graph->nodes[node].value = ON_PATH;
    graph->path[(*depth)++] = (PathStep){node, graph->nodes[node].first_edge};
    return OK;
}

Status graph_nim_value(PositionGraph *graph, const Integers *piles, uint32_t *value) {
    uint32_t root;
    size_t depth = 0;
    TRY(graph_node(graph, piles, &root));
    Status status = enter_node(graph, root, &depth);
    while (status == OK && depth) {
        PathStep *const step = &graph->path[depth - 1];
        if (step->edge < graph->nodes[step->node].edge_end) {
            const Edge edge = graph->edges[step->edge++];
            status = edge.times ? enter_node(graph, edge.node, &depth) : OK;
        } else {
            status = take_mex(graph, step->node);
            depth -= graph->nodes[step->node].value != ON_PATH;
        }
    }
    while (depth)
        graph->nodes[graph->path[--depth].node].value = NOT_SOUGHT;
    *value = graph->nodes[root].value - FIRST_VALUE;
    return status;
}
