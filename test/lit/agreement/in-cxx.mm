// The same tables serve Objective-C++.
#include "parts/show.h"

static const unsigned char bytes[] = {
#embed "parts/bytes.bin"
};
[[clang::weak_import]] extern int missing;
[[clang::internal_linkage, nodiscard]] int own() { return 1; }
template <class Word> Word turn(Word bits) { return __builtin_rotateleft32(bits, 4); }
static_assert(__builtin_bitreverse8(1) == 128);

int main() {
  bool done = false;
  float sum = 1;
  SHOW(sizeof bytes + bytes[own()]);
  SHOW(&missing == nullptr);
  SHOW(turn(0xf0000001U));
  SHOW(__atomic_or_fetch(&done, true, __ATOMIC_SEQ_CST));
  SHOW(__atomic_add_fetch(&sum, 2, __ATOMIC_SEQ_CST));
  switch (own()) {
  case 1:
    SHOW(__builtin_align_up(own(), 8));
    [[clang::fallthrough]];
  default:
    SHOW(2);
  }
}
