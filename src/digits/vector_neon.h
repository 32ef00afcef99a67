/* The vectors of vector.h, on 64-bit Arm. Each is a pair of NEON registers. */
#pragma once

#include <arm_neon.h>

#include "base/bits.h"

typedef struct {
    uint8x16_t front, back;
} Digits;

typedef struct {
    uint64x2_t front, back;
} Sums;

static inline Digits no_digits(void) {
    return (Digits){vdupq_n_u8(0), vdupq_n_u8(0)};
}

static inline Digits load_digits(const char *text) {
    const uint8_t *const bytes = (const uint8_t *)text;
    const uint8x16_t zeros = vdupq_n_u8('0');
    return (Digits){veorq_u8(vld1q_u8(bytes), zeros), veorq_u8(vld1q_u8(bytes + 16), zeros)};
}

/* Each of eight neighbours gets a bit of its own, and three rounds of pairwise sums gather them in a byte. */
static inline uint32_t non_digits(Digits digits) {
    const uint8x16_t bits = vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201));
    const uint8x16_t nines = vdupq_n_u8(9);
    uint8x16_t stops = vpaddq_u8(vandq_u8(vcgtq_u8(digits.front, nines), bits),
                                 vandq_u8(vcgtq_u8(digits.back, nines), bits));
    stops = vpaddq_u8(stops, stops);
    return vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(stops, stops)), 0);
}

static inline unsigned first_stop(uint32_t stops) {
    return lowest_bit(stops | (uint64_t)1 << 32);
}

static inline Digits keep_first(Digits digits, unsigned count) {
    const uint8x16_t front_places =
        vcombine_u8(vcreate_u8(0x0706050403020100), vcreate_u8(0x0F0E0D0C0B0A0908));
    const uint8x16_t back_places = vaddq_u8(front_places, vdupq_n_u8(16));
    const uint8x16_t end = vdupq_n_u8((uint8_t)count);
    return (Digits){vandq_u8(digits.front, vcltq_u8(front_places, end)),
                    vandq_u8(digits.back, vcltq_u8(back_places, end))};
}

static inline Digits larger_digits(Digits a, Digits b) {
    return (Digits){vmaxq_u8(a.front, b.front), vmaxq_u8(a.back, b.back)};
}

static inline Digits add_digits(Digits a, Digits b) {
    return (Digits){vaddq_u8(a.front, b.front), vaddq_u8(a.back, b.back)};
}

static inline Sums no_sums(void) {
    return (Sums){vdupq_n_u64(0), vdupq_n_u64(0)};
}

static inline Sums add_sums(Sums a, Sums b) {
    return (Sums){vaddq_u64(a.front, b.front), vaddq_u64(a.back, b.back)};
}

static inline Sums high_halves(Sums sums) {
    return (Sums){vshrq_n_u64(sums.front, 32), vshrq_n_u64(sums.back, 32)};
}

static inline Sums low_halves(Sums sums) {
    const uint64x2_t mask = vdupq_n_u64(UINT32_MAX);
    return (Sums){vandq_u64(sums.front, mask), vandq_u64(sums.back, mask)};
}

static inline uint64_t total_of(Sums sums) {
    return vaddvq_u64(vaddq_u64(sums.front, sums.back));
}

static inline uint64x2_t sum_two_lanes(uint8x16_t digits) {
    return vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(digits)));
}

static inline Sums sum_lanes(Digits digits) {
    return (Sums){sum_two_lanes(digits.front), sum_two_lanes(digits.back)};
}

/* The values of its groups of four digits, the first of each lane times 10^4. */
static inline uint32x4_t scaled_fours(uint8x16_t digits) {
    const uint16x8_t pairs = vpaddlq_u8(vmulq_u8(digits, vreinterpretq_u8_u16(vdupq_n_u16(0x010A))));
    const uint32x4_t fours = vpaddlq_u16(vmulq_u16(pairs, vreinterpretq_u16_u32(vdupq_n_u32(0x00010064))));
    return vmulq_u32(fours, vreinterpretq_u32_u64(vdupq_n_u64(0x0000000100002710)));
}

static inline uint64x2_t weigh_four_lanes(Digits digits, const uint32_t *lane_weights) {
    const uint32x4_t lanes = vpaddq_u32(scaled_fours(digits.front), scaled_fours(digits.back));
    const uint32x4_t weights = vld1q_u32(lane_weights);
    return vmlal_high_u32(vmull_u32(vget_low_u32(lanes), vget_low_u32(weights)), lanes, weights);
}

static inline Sums weigh_lanes(Digits first, Digits second, const uint32_t *lane_weights) {
    return (Sums){weigh_four_lanes(first, lane_weights), weigh_four_lanes(second, lane_weights + 4)};
}
