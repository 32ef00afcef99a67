#include "methods/cells.h"

bool cells_find_last(Cells cells, uint64_t least, uint64_t value, uint64_t *index) {
    for (uint64_t end = *index + 1; end > least; end--) {
        /* Long stretches may hold no losing pile. */
        while (cells.width == BIT_CELLS && value == 0 && end % 64 == 0 && end - least > 64 &&
               !((const uint64_t *)cells.data)[end / 64 - 1])
            end -= 64;
        if (cell_value(cells, end - 1) == value) {
            *index = end - 1;
            return true;
        }
    }
    return false;
}

void cells_unpack(Cells cells, uint64_t first, uint64_t count, uint32_t *values) {
    for (uint64_t i = 0; i < count; i++)
        values[i] = cell_value(cells, first + i);
}

uint64_t cells_count_losing(Cells cells, uint64_t first, uint64_t end) {
    uint64_t count = 0;
    for (; cells.width == BIT_CELLS && first + 64 <= end; first += 64)
        count += count_bits(bits_at(cells.data, first));
    for (; first < end; first++)
        count += cell_value(cells, first) == 0;
    return count;
}
