// Atomic operations on every kind of type that clang takes.
#include "parts/show.h"
#include <stdatomic.h>
#include <stdbool.h>

typedef struct { int x, y; } Point;
struct Colour { char red, green, blue; };
struct Pixel { char before; _Atomic struct Colour colour; char after; };

static void booleans(void) {
  atomic_bool done = false;
  bool plain = false;
  atomic_flag flag = ATOMIC_FLAG_INIT;
  SHOW(atomic_fetch_or(&done, 2));
  SHOW(atomic_fetch_and_explicit(&done, true, memory_order_relaxed));
  SHOW(atomic_fetch_xor(&done, true));
  SHOW(atomic_fetch_add(&done, 1));
  SHOW(atomic_exchange(&done, false));
  SHOW(done |= 1);
  SHOW(__atomic_or_fetch(&plain, 1, __ATOMIC_SEQ_CST));
  SHOW(__sync_fetch_and_and(&plain, 0));
  SHOW(__sync_or_and_fetch(&plain, 1));
  SHOW(atomic_flag_test_and_set(&flag));
  SHOW(atomic_flag_test_and_set(&flag));
}

static void pointers(void) {
  long long all[8];
  _Atomic(long long *) cursor = all;
  long long *plain = all;
  SHOW(atomic_fetch_add(&cursor, 3) - all);
  SHOW(atomic_fetch_sub_explicit(&cursor, 1, memory_order_acq_rel) - all);
  SHOW(__c11_atomic_fetch_add(&cursor, -1, __ATOMIC_RELAXED) - all);
  SHOW(cursor++ - all);
  SHOW(atomic_load(&cursor) - all);
  SHOW(__atomic_add_fetch(&plain, sizeof *all, __ATOMIC_SEQ_CST) - all);
}

static void floats(void) {
  _Atomic double sum = 1;
  _Atomic int whole = 3;
  float plain = 2;
  double expected = 3.5;
  SHOW(atomic_fetch_add(&sum, 2.5));
  SHOW(__c11_atomic_compare_exchange_strong(&sum, &expected, 8, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST));
  SHOW(atomic_fetch_sub(&sum, 1));
  SHOW(sum *= 2);
  SHOW(sum++);
  SHOW(--sum);
  SHOW(__c11_atomic_fetch_max(&sum, 20, __ATOMIC_SEQ_CST));
  SHOW(__c11_atomic_load(&sum, __ATOMIC_ACQUIRE));
  SHOW(__atomic_add_fetch(&plain, 1.5F, __ATOMIC_SEQ_CST) * 2);
  whole += 1.5;
  SHOW(whole);
}

static void structs(void) {
  _Atomic Point point;
  __c11_atomic_init(&point, ((Point){1, 2}));
  SHOW(__c11_atomic_exchange(&point, ((Point){3, 4}), __ATOMIC_SEQ_CST).y);
  Point seen = atomic_load(&point);
  SHOW(atomic_compare_exchange_strong(&point, &seen, ((Point){5, 6})));
  SHOW(__c11_atomic_load(&point, __ATOMIC_SEQ_CST).x);
  SHOW(sizeof(_Atomic struct Colour));
  SHOW(_Alignof(_Atomic struct Colour));
  SHOW(sizeof(struct Pixel));
  SHOW(__builtin_offsetof(struct Pixel, after));
}

static void integers(void) {
  int plain = 5;
  unsigned large = 5;
  _Atomic int count = 0;
  SHOW(__atomic_fetch_min(&plain, -1, __ATOMIC_SEQ_CST));
  SHOW(__atomic_max_fetch(&plain, 9, __ATOMIC_RELEASE));
  SHOW(__sync_swap(&plain, 2));
  SHOW(__sync_fetch_and_max(&plain, 4));
  SHOW(__sync_fetch_and_umax(&large, -1U));
  SHOW(plain);
  SHOW(large);
  SHOW(__c11_atomic_fetch_nand(&count, 1, __ATOMIC_SEQ_CST));
  SHOW(__c11_atomic_load(&count, __ATOMIC_SEQ_CST));
  SHOW(__c11_atomic_is_lock_free(sizeof count));
}

int main(void) {
  booleans();
  pointers();
  floats();
  structs();
  integers();
}
