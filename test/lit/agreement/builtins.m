// Builtins that gcc lacks, or answers otherwise.
// ONLY: 64-bit
#include "parts/show.h"
#include <math.h>

enum { Reversed = __builtin_bitreverse8(3), Aligned = __builtin_align_up(13, 8) };

int main(void) {
  volatile unsigned bits = 0x80000013, none = 0;
  volatile float negative = -1, tiny = 1e-40F;
  const int limit = 2;
  _Alignas(16) char bytes[40] = {0};
  unsigned carry;
  unsigned char borrow;
  SHOW(Reversed + Aligned);
  SHOW(__builtin_bitreverse8(bits));
  SHOW(__builtin_bitreverse16(bits));
  SHOW(__builtin_bitreverse32(bits));
  SHOW(__builtin_bitreverse64(bits));
  SHOW(__builtin_rotateleft8(bits, 13));
  SHOW(__builtin_rotateleft16(bits, none));
  SHOW(__builtin_rotateleft32(bits, 33));
  SHOW(__builtin_rotateright32(bits, none));
  SHOW(__builtin_rotateright64(bits, 4));
  SHOW(__builtin_clzg((unsigned char)bits));
  SHOW(__builtin_clzg(none, 32));
  SHOW(__builtin_ctzg(none, -1));
  SHOW(__builtin_ctzg(bits * 8UL));
  SHOW(__builtin_popcountg(bits));
  SHOW(__builtin_clzs(bits));
  SHOW(__builtin_bswapg((unsigned short)bits));
  SHOW(__builtin_align_up(bits, 16));
  SHOW(__builtin_align_down(-(int)(bits & 31), 8));
  SHOW(__builtin_align_up(bytes + 1 + none, 16) - bytes);
  SHOW(__builtin_align_down(bytes, 16) - bytes);
  SHOW(__builtin_is_aligned(bytes + 4 + none, 8));
  SHOW(__builtin_addc(bits, bits, 1, &carry));
  SHOW(carry);
  SHOW(__builtin_subcb(none, 0, 1, &borrow));
  SHOW(borrow);
  SHOW(__builtin_mul_overflow(bits, 2, &carry));
  __builtin_assume(limit == 2);
  __builtin_nontemporal_store(7, &carry);
  SHOW(__builtin_nontemporal_load(&carry));
  SHOW(__builtin_unpredictable(bits > 1));
  SHOW(__builtin_iszero(negative));
  SHOW(__builtin_issubnormal(tiny));
  SHOW((signed char)signbit(negative));
  SHOW(__builtin_constant_p(limit));
  SHOW(__builtin_classify_type((_Bool)1));
  SHOW(__builtin_bit_cast(int, 1.0F));
  SHOW(_Countof(bytes));
}
