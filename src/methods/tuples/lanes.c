#include "methods/tuples/lanes.h"

#include <stdlib.h>

#include "analysis/score.h"
#include "base/budget.h"
#include "base/memory.h"
#include "expr/word.h"
#include "methods/tuples/word_code.h"

/* No number in a lane is this large, so none overflows. */
enum { LANE_LIMIT = 1 << 30, MOST_LANE_REGISTERS = 512 };

/* What a move may lead to, beside a cell of the box. A position that has no move in misère play gets the
 * third as its one move. */
enum { TO_NOTHING, TO_END, TO_MISERE_END, TO_UNKNOWN };

typedef int32_t Lane[LANE_COUNT];

/* The registers, for the positions in hand or for those that one move leaves. */
typedef struct {
    Lane *registers;
    Instructions code; /* in order, and each once */
    bool *varies;      /* by register: along a row */
} LaneMachine;

struct Lanes {
    CellTable *table;
    const WordCode *code;
    LaneMachine here, there;
    int64_t row[MOST_TABLE_PILES]; /* for which the registers that don't vary are right */
    uint64_t first_cell;
    size_t move_count;
    Lane *targets;      /* for each move */
    Lane faults, ended; /* in these and in `refused`, a negative number is true */
    Lane row_faults, refused, outside, ended_there;
};

static Context *context_of_lanes(const Lanes *self) {
    return self->table->forms->walk.context;
}

/* Of the result, where the operands' sizes have these bounds. That of a rare operation is checked in each
 * lane.
 */
static uint64_t size_bound(ExprKind operation, uint64_t left, uint64_t right) {
    const uint64_t bound = operation == EXPR_ADD || operation == EXPR_SUBTRACT ? left + right
                           : operation == EXPR_MULTIPLY                        ? left * right
                           : operation == EXPR_DIVIDE                          ? left
                           : operation == EXPR_MODULO                          ? right
                           : expr_sort(operation) == SORT_NUMBER               ? 2 * max_word(left, right)
                                                                               : 1;
    return min_word(bound, LANE_LIMIT);
}

/* Takes in the code of the first so many cases. `bounds` has those of the piles, and gets the others. */
static Status load_machine(Lanes *self, LaneMachine *machine, size_t case_count, uint64_t *bounds,
                           bool *fits) {
    const WordCode *const code = self->code;
    TRY(ALLOCATE(context_of_lanes(self), machine->registers, code->register_count));
    TRY(ALLOCATE(context_of_lanes(self), machine->varies, code->register_count));
    TRY(ALLOCATE(context_of_lanes(self), machine->code.items, code->register_count));
    Instruction *const by_register = machine->code.items;
    for (const CodedCase *one = code->cases; one && one < code->cases + case_count; one++)
        for (size_t i = 0; i < one->start.count; i++)
            if (one->start.items[i].operation != CHECK_SIGN)
                by_register[one->start.items[i].result] = one->start.items[i];
    for (size_t i = 0; i < self->table->table.box.count; i++)
        machine->varies[i] = machine == &self->there || i + 1 == self->table->table.box.count;
    for (Register i = loop_register(MOST_CODED_LOOPS); i < code->register_count; i++) {
        const Instruction one = by_register[i];
        const int64_t constant = code->constants[i];
        bounds[i] = one.result     ? size_bound(one.operation, bounds[one.left], bounds[one.right])
                    : constant < 0 ? -(uint64_t)constant
                                   : (uint64_t)constant;
        *fits = *fits && bounds[i] < LANE_LIMIT;
        machine->varies[i] = one.result && (machine->varies[one.left] || machine->varies[one.right]);
        for (size_t lane = 0; !one.result && lane < LANE_COUNT; lane++)
            machine->registers[i][lane] = (int32_t)(constant % LANE_LIMIT);
        if (one.result)
            machine->code.items[machine->code.count++] = one;
    }
    return OK;
}

static Status load_machines(Lanes *self, bool *fits) {
    const WordCode *const code = self->code;
    const Box *const box = &self->table->table.box;
    uint64_t bounds[MOST_LANE_REGISTERS] = {0};
    uint64_t largest = 0;
    memcpy(bounds, box->sides, box->count * sizeof *bounds);
    TRY(load_machine(self, &self->here, code->count, bounds, fits));
    for (size_t i = code->ending_count; i < code->count; i++)
        for (size_t pile = 0; pile < box->count; pile++)
            largest = max_word(largest, bounds[code->cases[i].places[pile].base]);
    for (size_t pile = 0; pile < box->count; pile++)
        bounds[pile] = largest;
    TRY(load_machine(self, &self->there, code->ending_count, bounds, fits));
    return ALLOCATE(context_of_lanes(self), self->targets, 1 + code->count - code->ending_count);
}

static void write_spare_cells(const CellTable *table) {
    const bool misere = table->convention == CONVENTION_MISERE;
    const uint32_t nothing = table->measure == MEASURE_NIM_VALUE ? MOST_LANE_MOVES + 1 : 1;
    const uint32_t values[] = {[TO_NOTHING] = nothing, [TO_END] = misere, [TO_MISERE_END] = 0};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (table->table.values)
            table->table.values[table->table.box.cells + i] = SETTLED | values[i];
        else
            table->table.outcomes[table->table.box.cells + i] = (uint8_t)(BYTE_SETTLED | values[i]);
}

Status lanes_new(CellTable *table, Lanes **lanes) {
    const WordCode *const code = move_lines_code(table->lines);
    const Box *const box = &table->table.box;
    bool fits = code && !table->forms->rule->splits && code->count - code->ending_count <= MOST_LANE_MOVES &&
                code->register_count <= MOST_LANE_REGISTERS && box->cells < LANE_LIMIT &&
                box->sides[box->count - 1] >= LANE_COUNT / 16;
    for (size_t i = 0; fits && i < code->count; i++)
        fits = !code->cases[i].loop_count;
    if (!fits)
        return OK;
    TRY(ALLOCATE(table->forms->walk.context, *lanes, 1));
    (*lanes)->table = table;
    (*lanes)->code = code;
    (*lanes)->row[box->count - 1] = -1;
    write_spare_cells(table);
    TRY(load_machines(*lanes, &fits));
    if (!fits) {
        lanes_free(*lanes);
        *lanes = NULL;
    }
    return OK;
}

void lanes_free(Lanes *lanes) {
    if (!lanes)
        return;
    for (const LaneMachine *machine = &lanes->here; machine;
         machine = machine == &lanes->here ? &lanes->there : NULL) {
        release(context_of_lanes(lanes), machine->registers);
        release(context_of_lanes(lanes), machine->code.items);
        release(context_of_lanes(lanes), machine->varies);
    }
    release(context_of_lanes(lanes), lanes->targets);
    release(context_of_lanes(lanes), lanes);
}

#define EACH_LANE(count) for (uint32_t lane = 0; lane < (count); lane++)

/* Doubles hold these numbers exactly, and their quotient is too precise to round across an integer. */
KERNEL_BODY int32_t lane_quotient(int32_t dividend, int32_t divisor) {
    const int32_t quotient = (int32_t)((double)dividend / (double)(divisor > 0 ? divisor : 1));
    return quotient - (quotient * divisor > dividend);
}

KERNEL_BODY void apply_to_lanes(ExprKind operation, const int32_t *a, const int32_t *b,
                                int32_t *restrict result, int32_t *restrict faults, uint32_t count) {
    if (operation == EXPR_ADD || operation == EXPR_SUBTRACT) {
        const int32_t sign = operation == EXPR_ADD ? 0 : -1;
        EACH_LANE (count)
            result[lane] = a[lane] + ((b[lane] ^ sign) - sign);
    } else if (operation == EXPR_MULTIPLY) {
        EACH_LANE (count)
            result[lane] = a[lane] * b[lane];
    } else if (operation == EXPR_MIN || operation == EXPR_MAX) {
        EACH_LANE (count)
            result[lane] = (a[lane] < b[lane]) == (operation == EXPR_MIN) ? a[lane] : b[lane];
    } else if (operation == EXPR_EQUAL || operation == EXPR_UNEQUAL) {
        EACH_LANE (count)
            result[lane] = (a[lane] == b[lane]) == (operation == EXPR_EQUAL);
    } else if (operation == EXPR_LESS || operation == EXPR_LESS_EQUAL) {
        EACH_LANE (count)
            result[lane] = a[lane] < b[lane] + (operation == EXPR_LESS_EQUAL);
    } else if (operation == EXPR_AND || operation == EXPR_OR) {
        EACH_LANE (count)
            result[lane] = a[lane] + b[lane] > (operation == EXPR_AND);
    } else if (operation == EXPR_DIVIDE || operation == EXPR_MODULO) {
        EACH_LANE (count) {
            const int32_t divisor = b[lane] > 0 ? b[lane] : 1;
            const int32_t quotient = lane_quotient(a[lane], divisor);
            result[lane] = operation == EXPR_DIVIDE ? quotient : a[lane] - quotient * divisor;
            faults[lane] |= b[lane] - 1;
        }
    } else {
        EACH_LANE (count) {
            int64_t word = 0;
            const bool is_right = apply_to_words(operation, a[lane], b[lane], &word) &&
                                  (uint64_t)labs(word) <=
                                      size_bound(operation, (uint64_t)labs(a[lane]), (uint64_t)labs(b[lane]));
            result[lane] = is_right ? (int32_t)word : 0;
            faults[lane] |= is_right - 1;
        }
    }
}

KERNEL_BODY void run_machine(const LaneMachine *machine, bool varying, int32_t *faults, uint32_t count) {
    for (const Instruction *one = machine->code.items; one < machine->code.items + machine->code.count; one++)
        if (machine->varies[one->result] == varying)
            apply_to_lanes(one->operation, machine->registers[one->left], machine->registers[one->right],
                           machine->registers[one->result], faults, count);
}

KERNEL_BODY void add_refusals(const LaneMachine *machine, const CodedCase *one, int32_t *restrict refused,
                              uint32_t count) {
    for (size_t i = 0; i < one->start.count; i++) {
        const int32_t *const value = machine->registers[one->start.items[i].left];
        if (one->start.items[i].operation == CHECK_SIGN &&
            (machine->varies[one->start.items[i].left] || *value < 0))
            EACH_LANE (count)
                refused[lane] |= value[lane];
    }
}

/* Gives a negative number if the game has ended in every lane. */
KERNEL_BODY int32_t find_ended(const Lanes *self, const LaneMachine *machine, int32_t *restrict ended,
                               uint32_t count) {
    Lane refused;
    int32_t all = -1;
    EACH_LANE (count)
        ended[lane] = 0;
    for (size_t i = 0; i < self->code->ending_count; i++) {
        EACH_LANE (count)
            refused[lane] = 0;
        add_refusals(machine, &self->code->cases[i], refused, count);
        EACH_LANE (count)
            ended[lane] |= ~refused[lane];
    }
    EACH_LANE (count)
        all &= ended[lane];
    return all;
}

/* A position outside the box needs no cell if the game is over there. */
KERNEL_BODY void aim_past_box(Lanes *self, const CodedCase *one, int32_t *restrict targets, uint32_t count) {
    const int32_t spare = (int32_t)self->table->table.box.cells;
    for (size_t pile = 0; pile < one->width; pile++)
        memcpy(self->there.registers[pile], self->here.registers[one->places[pile].base],
               count * sizeof *targets);
    Lane faults;
    EACH_LANE (count)
        faults[lane] = self->row_faults[lane];
    run_machine(&self->there, true, faults, count);
    find_ended(self, &self->there, self->ended_there, count);
    EACH_LANE (count) {
        const int32_t past =
            (self->ended_there[lane] & ~faults[lane]) < 0 ? spare + TO_END : spare + TO_UNKNOWN;
        targets[lane] = (self->outside[lane] & ~self->refused[lane]) < 0 ? past : targets[lane];
    }
}

KERNEL_BODY void aim_move(Lanes *self, const CodedCase *one, int32_t *restrict targets, uint32_t count) {
    const Box *const box = &self->table->table.box;
    const uint32_t first = (uint32_t)self->first_cell;
    const int32_t nothing = (int32_t)box->cells + TO_NOTHING;
    int32_t *restrict const refused = self->refused;
    int32_t *restrict const outside = self->outside;
    int32_t leaves_box = 0;
    uint32_t fixed_cell = 0; /* from the piles that are the same in all lanes */
    int32_t fixed_outside = 0;
    for (size_t pile = 0; pile < box->count; pile++)
        if (!self->here.varies[one->places[pile].base]) {
            const int32_t left = *self->here.registers[one->places[pile].base];
            fixed_cell += (uint32_t)left * (uint32_t)box->strides[pile];
            fixed_outside |= (int32_t)box->sides[pile] - 1 - left;
        }
    EACH_LANE (count) {
        refused[lane] = self->ended[lane];
        outside[lane] = fixed_outside;
        targets[lane] = (int32_t)fixed_cell;
    }
    add_refusals(&self->here, one, refused, count);
    for (size_t pile = 0; pile < box->count; pile++) {
        const int32_t *const left = self->here.registers[one->places[pile].base];
        const uint32_t stride = (uint32_t)box->strides[pile];
        const int32_t last = (int32_t)box->sides[pile] - 1;
        if (self->here.varies[one->places[pile].base])
            EACH_LANE (count) {
                targets[lane] = (int32_t)((uint32_t)targets[lane] + (uint32_t)left[lane] * stride);
                outside[lane] |= last - left[lane];
            }
    }
    EACH_LANE (count) {
        targets[lane] =
            ((refused[lane] < 0) | ((uint32_t)targets[lane] == first + lane)) ? nothing : targets[lane];
        leaves_box |= outside[lane] & ~refused[lane];
    }
    if (leaves_box < 0)
        aim_past_box(self, one, targets, count);
}

/* The last list of targets is for the lanes at fault, and for those with no move in misère play. */
KERNEL_BODY void aim_all(Lanes *self, bool is_new_row, uint32_t count) {
    const WordCode *const code = self->code;
    const int32_t spare = (int32_t)self->table->table.box.cells;
    if (is_new_row) {
        memset(self->row_faults, 0, sizeof self->row_faults);
        run_machine(&self->here, false, self->row_faults, LANE_COUNT);
        run_machine(&self->there, false, self->row_faults, LANE_COUNT);
    }
    memcpy(self->faults, self->row_faults, count * sizeof *self->faults);
    run_machine(&self->here, true, self->faults, count);
    self->move_count =
        find_ended(self, &self->here, self->ended, count) < 0 ? 0 : code->count - code->ending_count;
    for (size_t i = 0; i < self->move_count; i++)
        aim_move(self, &code->cases[code->ending_count + i], self->targets[i], count);
    int32_t *restrict const extra = self->targets[self->move_count];
    const bool misere = self->table->convention == CONVENTION_MISERE;
    int32_t any_extra = -misere;
    EACH_LANE (count)
        extra[lane] = spare + (misere ? TO_MISERE_END : TO_NOTHING);
    for (size_t i = 0; misere && i < self->move_count; i++)
        EACH_LANE (count)
            extra[lane] = self->targets[i][lane] == spare + TO_NOTHING ? extra[lane] : spare + TO_NOTHING;
    EACH_LANE (count) {
        extra[lane] = self->faults[lane] < 0 ? spare + TO_UNKNOWN : extra[lane];
        any_extra |= self->faults[lane];
    }
    self->move_count += any_extra < 0;
}

static void aim_all_portable(Lanes *self, bool is_new_row, uint32_t count) {
    aim_all(self, is_new_row, count);
}

TUNED static void aim_all_tuned(Lanes *self, bool is_new_row, uint32_t count) {
    aim_all(self, is_new_row, count);
}

void lanes_start(Lanes *lanes, const int64_t *piles, uint32_t count) {
    const Box *const box = &lanes->table->table.box;
    const size_t last = box->count - 1;
    const bool is_new_row = lanes->row[last] < 0 || memcmp(lanes->row, piles, last * sizeof *piles) != 0;
    memcpy(lanes->row, piles, box->count * sizeof *piles);
    lanes->first_cell = box_cell(box, piles);
    for (size_t pile = is_new_row ? 0 : last; pile <= last; pile++)
        for (int32_t lane = 0; lane < LANE_COUNT; lane++)
            lanes->here.registers[pile][lane] = (int32_t)piles[pile] + (pile == last ? lane : 0);
    (context_of_lanes(lanes)->portable ? aim_all_portable : aim_all_tuned)(lanes, is_new_row, count);
    budget_count(context_of_lanes(lanes), count * (1 + lanes->move_count) / 2);
}

KERNEL_BODY int32_t settle_lanes(const Lanes *self, Measure measure, size_t count, int32_t lane, int32_t end,
                                 int32_t step) {
    uint8_t *const outcomes = self->table->table.outcomes;
    uint32_t *const values = self->table->table.values;
    const int32_t *const targets = *self->targets;
    const int64_t first = (int64_t)self->first_cell;
    const int32_t nothing = (int32_t)self->table->table.box.cells + TO_NOTHING;
    for (; lane != end; lane += step) {
        uint32_t all = measure == MEASURE_OUTCOME ? BYTE_SETTLED | 1 : SETTLED;
        uint64_t reached = 0;
        MoveRank best = NO_MOVE;
        for (size_t i = 0; i < count; i++) {
            const int32_t target = targets[i * LANE_COUNT + (size_t)lane];
            const uint32_t entry = measure == MEASURE_OUTCOME ? outcomes[target] : values[target];
            all &= entry;
            reached |= (uint64_t)1 << entry % 64;
            best = target == nothing ? best : (MoveRank)min_word(best, rank_of_leaving(entry & ~SETTLED));
        }
        if (!(all & (measure == MEASURE_OUTCOME ? BYTE_SETTLED : SETTLED)))
            break;
        if (measure == MEASURE_OUTCOME)
            outcomes[first + lane] = (uint8_t)(all ^ 1);
        else
            values[first + lane] =
                SETTLED | (measure == MEASURE_NIM_VALUE ? lowest_bit(~reached)
                                                        : score_from_best(CONVENTION_NORMAL, best));
    }
    return lane;
}

/* With the commonest numbers of moves, their loop is written out. */
KERNEL_BODY int32_t settle_by_count(const Lanes *self, Measure measure, int32_t lane, int32_t end,
                                    int32_t step) {
    const size_t count = self->move_count;
    return count == 2   ? settle_lanes(self, measure, 2, lane, end, step)
           : count == 3 ? settle_lanes(self, measure, 3, lane, end, step)
           : count == 4 ? settle_lanes(self, measure, 4, lane, end, step)
                        : settle_lanes(self, measure, count, lane, end, step);
}

int32_t lanes_settle(const Lanes *lanes, int32_t lane, int32_t end, int32_t step) {
    const Measure measure = lanes->table->measure;
    return measure == MEASURE_OUTCOME     ? settle_by_count(lanes, MEASURE_OUTCOME, lane, end, step)
           : measure == MEASURE_NIM_VALUE ? settle_by_count(lanes, MEASURE_NIM_VALUE, lane, end, step)
                                          : settle_by_count(lanes, MEASURE_LENGTH, lane, end, step);
}
