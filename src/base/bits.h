/* Bit arrays, least significant bit first. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Kernels load these arrays at byte offsets, and read packed cells as words. */
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the kernels need a little-endian machine");

#ifdef __x86_64__
#define TUNED __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define TUNED
#endif

/* For a body that is compiled twice: into a portable function and into a TUNED one. */
#define KERNEL_BODY static inline __attribute__((always_inline))

static inline bool bit_get(const uint64_t *bits, uint64_t index) {
    return bits[index / 64] >> (index % 64) & 1;
}

static inline void bit_set(uint64_t *bits, uint64_t index) {
    bits[index / 64] |= (uint64_t)1 << (index % 64);
}

static inline void bit_clear(uint64_t *bits, uint64_t index) {
    bits[index / 64] &= ~((uint64_t)1 << (index % 64));
}

static inline unsigned lowest_bit(uint64_t word) {
    return (unsigned)__builtin_ctzll(word);
}

static inline unsigned highest_bit(uint64_t word) {
    return 63 - (unsigned)__builtin_clzll(word);
}

static inline unsigned count_bits(uint64_t word) {
    return (unsigned)__builtin_popcountll(word);
}

/* A word of `count` ones, or all 64 if `count` is more. */
static inline uint64_t low_bits(uint64_t count) {
    return count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

/* The 64 bits from `index` on. It reads no word that holds none of them. */
static inline uint64_t bits_at(const uint64_t *bits, uint64_t index) {
    const uint64_t low = bits[index / 64] >> (index % 64);
    return index % 64 ? low | bits[index / 64 + 1] << (64 - index % 64) : low;
}

static inline void bits_fill(uint64_t *bits, uint64_t first, uint64_t last, bool value) {
    for (uint64_t index = first; index <= last; index = (index | 63) + 1) {
        const uint64_t mask = low_bits(last - index + 1) << (index % 64);
        bits[index / 64] = value ? bits[index / 64] | mask : bits[index / 64] & ~mask;
    }
}
