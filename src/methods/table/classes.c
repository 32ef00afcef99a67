#include "methods/table/classes.h"

#include <string.h>

void classes_reset(Classes *classes, ClassStore *store) {
    memset(store->counts, 0, sizeof store->counts);
    *classes = (Classes){0};
    for (size_t rest = 0; rest < 8; rest++)
        classes->leaders.files[rest] = store->files[rest];
}

void add_crowded_sums(uint64_t *sums, const Classes *classes, uint64_t number) {
    for (uint64_t word = 0; word < CLASS_WORDS; word++)
        for (uint64_t bits = classes->crowded[word]; bits; bits &= bits - 1) {
            const uint64_t sum = (64 * word + lowest_bit(bits) + number) % CLASSES;
            bit_set(sums, sum);
            if (sum < 64)
                bit_set(sums, CLASSES + sum);
        }
}

void add_shifted_by_rare(uint64_t *target, uint64_t start, uint64_t count, const uint64_t *source,
                         const Classes *classes, uint64_t first, uint64_t end, bool portable) {
    Shifts leaders;
    shifts_between(&classes->leaders, first, end, &leaders);
    for (size_t rest = 0; rest < 8; rest++) {
        uint64_t file[MOST_FILED];
        Shifts rare = {0};
        rare.files[rest] = file;
        for (size_t i = 0; i < leaders.counts[rest]; i++)
            if (!bit_get(classes->crowded, leaders.files[rest][i] % CLASSES))
                file[rare.counts[rest]++] = leaders.files[rest][i];
        add_shifted(target, start, count, source, &rare, portable);
    }
}
