#include "methods/table/sumset.h"

#include <string.h>

typedef uint64_t Vector __attribute__((vector_size(LEAD_BITS / 8), aligned(1), may_alias));

enum { AT_ONCE = 8 };

static size_t count_below(const uint64_t *file, size_t count, uint64_t bound) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (file[middle] < bound)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

size_t shifts_between(const Shifts *all, uint64_t first, uint64_t end, Shifts *view) {
    size_t total = 0;
    for (size_t rest = 0; rest < 8; rest++) {
        const size_t skipped = count_below(all->files[rest], all->counts[rest], first);
        view->files[rest] = all->files[rest] + skipped;
        view->counts[rest] = count_below(view->files[rest], all->counts[rest] - skipped, end);
        total += view->counts[rest];
    }
    return total;
}

/* Whole bytes of each shift cost nothing, as the loads are unaligned. Several copies share each pass over
 * `sum`. */
KERNEL_BODY void add_whole_bytes(Vector *sum, size_t vectors, const uint8_t *source, const uint64_t *file,
                                 size_t count) {
    for (size_t done = 0; done < count; done += AT_ONCE) {
        const Vector *copy[AT_ONCE];
        for (size_t i = 0; i < AT_ONCE; i++)
            copy[i] = (const Vector *)(source - file[done + i < count ? done + i : done] / 8);
        for (size_t i = 0; i < vectors; i++)
            sum[i] |= ((copy[0][i] | copy[1][i]) | (copy[2][i] | copy[3][i])) |
                      ((copy[4][i] | copy[5][i]) | (copy[6][i] | copy[7][i]));
    }
}

KERNEL_BODY void add_files(Marks marks, const uint64_t *source, const Shifts *shifts) {
    /* The lead holds the bits that the rest of the shift brings in from before the start. */
    _Alignas(32) uint64_t sum[(LEAD_BITS + SEGMENT) / 64];
    const uint8_t *const first_byte = (const uint8_t *)source + marks.start / 8 - LEAD_BITS / 8;
    for (unsigned rest = 0; rest < 8; rest++) {
        if (!shifts->counts[rest])
            continue;
        memset(sum, 0, (LEAD_BITS + marks.count) / 8);
        add_whole_bytes((Vector *)sum, 1 + marks.count / LEAD_BITS, first_byte, shifts->files[rest],
                        shifts->counts[rest]);
        const uint64_t *const words = sum + LEAD_BITS / 64;
        for (size_t i = 0; i < marks.count / 64; i += LEAD_BITS / 64)
            *(Vector *)(marks.bits + i) |=
                *(const Vector *)(words + i) << rest | *(const Vector *)(words + i - 1) >> 1 >> (63 - rest);
    }
}

TUNED static void add_tuned(const Marks *marks, const uint64_t *source, const Shifts *shifts) {
    add_files(*marks, source, shifts);
}

void add_shifted(const Marks *marks, const uint64_t *source, const Shifts *shifts) {
    assert(marks->start % BLOCK == 0 && marks->count % BLOCK == 0 && marks->count <= SEGMENT);
    if (marks->portable)
        add_files(*marks, source, shifts);
    else
        add_tuned(marks, source, shifts);
}
