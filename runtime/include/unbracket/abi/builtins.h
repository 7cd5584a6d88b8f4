// What stands in for those of clang's builtins that gcc lacks.
//
//   __builtin_rotateleft32(hash, 5)        ub_rotate_left32(hash, 5)
//   __c11_atomic_load(&point, order)       UB_ATOMIC_LOAD(struct Point, &point, order)
#ifndef UNBRACKET_ABI_BUILTINS_H
#define UNBRACKET_ABI_BUILTINS_H

#include "base.h"

// Bits.

UB_ALWAYS_INLINE __UINT64_TYPE__ ub_reverse_bits(__UINT64_TYPE__ ub_bits) {
  ub_bits = (ub_bits >> 1 & 0x5555555555555555U) | (ub_bits & 0x5555555555555555U) << 1;
  ub_bits = (ub_bits >> 2 & 0x3333333333333333U) | (ub_bits & 0x3333333333333333U) << 2;
  ub_bits = (ub_bits >> 4 & 0x0f0f0f0f0f0f0f0fU) | (ub_bits & 0x0f0f0f0f0f0f0f0fU) << 4;
  return __builtin_bswap64(ub_bits);
}

#define UB_DEFINE_BITS(width, type)                                                                                    \
  UB_ALWAYS_INLINE type ub_reverse_bits##width(type ub_bits) {                                                         \
    return (type)(ub_reverse_bits(ub_bits) >> (64 - width));                                                           \
  }                                                                                                                    \
  UB_ALWAYS_INLINE type ub_rotate_left##width(type ub_bits, unsigned ub_count) {                                       \
    return (type)(ub_bits << ub_count % width | ub_bits >> -ub_count % width);                                         \
  }                                                                                                                    \
  UB_ALWAYS_INLINE type ub_rotate_right##width(type ub_bits, unsigned ub_count) {                                      \
    return (type)(ub_bits >> ub_count % width | ub_bits << -ub_count % width);                                         \
  }
UB_DEFINE_BITS(8, __UINT8_TYPE__)
UB_DEFINE_BITS(16, __UINT16_TYPE__)
UB_DEFINE_BITS(32, __UINT32_TYPE__)
UB_DEFINE_BITS(64, __UINT64_TYPE__)
#undef UB_DEFINE_BITS

UB_ALWAYS_INLINE int ub_leading_zeros(__UINT64_TYPE__ ub_bits, int ub_width, int ub_if_zero) {
  return ub_bits ? __builtin_clzll(ub_bits) - (64 - ub_width) : ub_if_zero;
}

UB_ALWAYS_INLINE int ub_trailing_zeros(__UINT64_TYPE__ ub_bits, int ub_if_zero) {
  return ub_bits ? __builtin_ctzll(ub_bits) : ub_if_zero;
}

#define UB_BIT_CAST(type, value)                                                                                       \
  (__extension__({                                                                                                     \
    __auto_type ub_from = value;                                                                                       \
    __typeof__(type) ub_to;                                                                                            \
    __builtin_memcpy(&ub_to, &ub_from, sizeof ub_to);                                                                  \
    ub_to;                                                                                                             \
  }))

// Arithmetic on numbers of several words.

#define UB_DEFINE_CARRY(name, builtin, type)                                                                           \
  UB_ALWAYS_INLINE type name(type ub_left, type ub_right, type ub_carry, type *ub_carry_out) {                         \
    int ub_first = builtin(ub_left, ub_right, &ub_left);                                                               \
    *ub_carry_out = (type)(ub_first | builtin(ub_left, ub_carry, &ub_left));                                           \
    return ub_left;                                                                                                    \
  }
#define UB_DEFINE_CARRIES(suffix, type)                                                                                \
  UB_DEFINE_CARRY(ub_add_carry_##suffix, __builtin_add_overflow, type)                                                 \
  UB_DEFINE_CARRY(ub_subtract_borrow_##suffix, __builtin_sub_overflow, type)
UB_DEFINE_CARRIES(char, unsigned char)
UB_DEFINE_CARRIES(short, unsigned short)
UB_DEFINE_CARRIES(int, unsigned)
UB_DEFINE_CARRIES(long, unsigned long)
UB_DEFINE_CARRIES(long_long, unsigned long long)
#undef UB_DEFINE_CARRIES
#undef UB_DEFINE_CARRY

// Alignment. `word` is the unsigned integer type that is as wide as `type`, which may be a pointer.

UB_ALWAYS_INLINE __UINT64_TYPE__ ub_align_up(__UINT64_TYPE__ ub_bits, __UINT64_TYPE__ ub_alignment) {
  return (ub_bits + ub_alignment - 1) & -ub_alignment;
}

#define UB_ALIGN_UP(type, word, value, alignment) ((type)(word)ub_align_up((word)(value), alignment))
#define UB_ALIGN_DOWN(type, word, value, alignment) ((type)(word)((word)(value) & -(word)(alignment)))
#define UB_IS_ALIGNED(word, value, alignment) (((word)(value) & ((word)(alignment) - 1)) == 0)

// The CPU.

#if defined(__x86_64__) || defined(__i386__)
#define UB_DEBUG_TRAP() (__extension__({ __asm__ __volatile__("int3"); }))
#define UB_CYCLE_COUNT() __builtin_ia32_rdtsc()
#else
#define UB_DEBUG_TRAP() __builtin_trap()
// As clang answers where a program may not read the counter.
#define UB_CYCLE_COUNT() 0ULL
#endif

// Atomic operations on floats and structs, which gcc's builtins take only by address.

#define UB_ATOMIC_LOAD(type, pointer, order)                                                                           \
  (__extension__({                                                                                                     \
    __typeof__(type) ub_old;                                                                                           \
    __atomic_load((__typeof__(type) *)(pointer), &ub_old, order);                                                      \
    ub_old;                                                                                                            \
  }))

#define UB_ATOMIC_STORE(type, pointer, value, order)                                                                   \
  (__extension__({                                                                                                     \
    __typeof__(type) ub_new = value;                                                                                   \
    __atomic_store((__typeof__(type) *)(pointer), &ub_new, order);                                                     \
  }))

#define UB_ATOMIC_EXCHANGE(type, pointer, value, order)                                                                \
  (__extension__({                                                                                                     \
    __typeof__(type) ub_old, ub_new = value;                                                                           \
    __atomic_exchange((__typeof__(type) *)(pointer), &ub_new, &ub_old, order);                                         \
    ub_old;                                                                                                            \
  }))

#define UB_ATOMIC_COMPARE_EXCHANGE(type, pointer, expected, value, weak, success, failure)                             \
  (__extension__({                                                                                                     \
    __typeof__(type) ub_new = value;                                                                                   \
    __atomic_compare_exchange((__typeof__(type) *)(pointer), expected, &ub_new, weak, success, failure);               \
  }))

// `formula` makes the new value from ub_old and ub_operand. `result` is ub_old or ub_new.
#define UB_ATOMIC_UPDATE(type, operand_type, pointer, operand, order, formula, result)                                 \
  (__extension__({                                                                                                     \
    __typeof__(type) *ub_place = (__typeof__(type) *)(pointer), ub_old, ub_new;                                        \
    __typeof__(operand_type) ub_operand = operand;                                                                     \
    const int ub_order = order;                                                                                        \
    __atomic_load(ub_place, &ub_old, __ATOMIC_RELAXED);                                                                \
    do                                                                                                                 \
      ub_new = formula;                                                                                                \
    while (!__atomic_compare_exchange(ub_place, &ub_old, &ub_new, 1, ub_order, __ATOMIC_RELAXED));                     \
    result;                                                                                                            \
  }))

#endif
