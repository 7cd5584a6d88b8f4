// Enumerators, literals, halves and vectors have the types that clang gives them.
// ONLY: x86_64
// WARNS: it compares unsigned numbers with zero on purpose
#include "parts/show.h"

enum Mask { Low = 1, High = 0x80000000 };
enum Long { Small = 1, Large = 1L << 40, Twice = Small + Small };
enum Counted { Last = 0x7fffffff, Beyond };
typedef int Four __attribute__((vector_size(16)));
typedef short Eight __attribute__((vector_size(16)));
typedef int Wide __attribute__((vector_size(32)));

int main(void) {
  SHOW(Low - 2 < 0);
  SHOW(sizeof Small);
  SHOW(Twice << 35);
  SHOW(Beyond);
  SHOW(sizeof 18446744073709551615);
  SHOW(0o17);
  _Float16 a = 1.1, b = 3.3;
  SHOW((a * b + a) * 1000);
  __fp16 stored = 1.1;
  SHOW(stored * 10001);
  printf("%f\n", stored);
  Four four = {1, 2, 3, 4};
  Eight eight = four;
  SHOW(eight[2]);
  SHOW(_Alignof(Wide));
  const int limit = 4;
  __asm__("" : : "i"(limit));
}
