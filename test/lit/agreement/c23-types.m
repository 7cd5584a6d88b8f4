// C23's types that gcc 12 cannot name.
// FLAGS: -std=gnu23
#include "parts/show.h"
#include <stddef.h>

int main(void) {
  const int limit = 3;
  typeof_unqual(limit) copy = limit;
  typeof_unqual(const char *const) word = "a";
  nullptr_t none = nullptr;
  SHOW(++copy + *word++);
  SHOW(none == nullptr);
}
