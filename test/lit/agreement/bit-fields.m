// A bit-field has its declared type wherever clang does not promote it to int.
// ONLY: 64-bit
// WARNS: it compares signed with unsigned on purpose
#include "parts/show.h"
#include <stdint.h>

enum Far { Near, Distant = 1L << 36 };
enum Fixed : uint64_t { One = 1 };
struct Bits {
  uint64_t u : 40;
  int64_t s : 40;
  enum Far far : 38;
  enum Fixed fixed : 33;
  unsigned long narrow : 20;
  unsigned long word : 32;
  unsigned small : 3;
  int tiny : 2;
};
static const struct Bits Full = {0xffffffffff, 0x7fffffffff, Distant, 0x1ffffffff, 0xfffff, 0xffffffff, 7, 1};
static struct Bits b;
static struct Bits full(void) { return Full; }
static int calls;
static struct Bits *place(void) { return ++calls, &b; }
static int one(void) { return ++calls, 1; }
#define FRESH(...) (b = Full, SHOW(__VA_ARGS__))
#define KIND(...) _Generic(__VA_ARGS__, int: 1, unsigned: 2, long: 3, unsigned long: 4, default: 0)

int main(void) {
  volatile int far = 45;
  FRESH(b.u + 1);
  FRESH(b.u * b.u);
  FRESH(-b.u);
  FRESH(~b.u);
  FRESH(b.u << 12);
  FRESH(b.u >> far);
  FRESH(b.u == -1);
  FRESH(b.u + 1LL > -1);
  FRESH(b.s + 1);
  FRESH(b.far << 8);
  FRESH(b.fixed + 1);
  FRESH(full().u + 1);
  FRESH(far ? -1 : b.u);
  FRESH((b.u ?: 1) + 1);
  FRESH((one(), b.u) + 1);
  FRESH(({ b.u; }) + 1);
  FRESH((b.u = -1) + 1);
  FRESH((b.u |= 1) + 1);
  FRESH(b.u++ + 1);
  FRESH(--b.u + 2);
  FRESH(b.s++);
  FRESH(++b.s);
  FRESH((b.s++, b.s--));
  FRESH(b.s += 1);
  FRESH(b.s *= 4);
  FRESH(b.u /= -1);
  FRESH(b.u %= -2);
  FRESH(b.u <<= far);
  FRESH(b.u >>= 41);
  FRESH(b.s <<= 1);
  FRESH(place()->u >>= far);
  FRESH(place()->s++);
  FRESH((b.u = one() - 2) + one());
  FRESH((b.small = one()) - 2 * one());
  FRESH(b.narrow - 0x100000 * (b.narrow = one(), 1));
  FRESH(b.narrow << 11 < 0);
  FRESH(b.narrow++ << 20);
  FRESH(b.word + 1);
  FRESH(b.word++ + 1);
  FRESH(b.small - 8);
  FRESH(b.small++ - 8);
  FRESH(({ b.small; }) - 8);
  FRESH(KIND(b.u));
  FRESH(KIND(b.s));
  FRESH(KIND(b.narrow));
  FRESH(KIND(+b.narrow));
  FRESH(KIND(b.tiny));
  FRESH(sizeof(0, b.narrow));
  FRESH(sizeof(b.small = 1));
  __typeof__(b.u + 0) wide = -1;
  __auto_type same = b.u + 0;
  SHOW(wide);
  SHOW(++same);
  SHOW(calls);
  switch (b.u) {
  case -1: puts("cut"); break;
  default: puts("whole");
  }
  printf("%lx %ld %d\n", b.u, b.narrow++, b.tiny);
}
