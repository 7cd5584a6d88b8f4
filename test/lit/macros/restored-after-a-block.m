// A block's function is written after its owner, where macros may mean something else.
#include <stdio.h>

#define LEVEL 1
#pragma push_macro("LEVEL")
#undef LEVEL
#define LEVEL 2

int main(void) {
  int (^before)(void) = ^{ return LEVEL; };
#pragma pop_macro("LEVEL")
  int (^across)(void) = ^{
#pragma push_macro("LEVEL")
#undef LEVEL
#define LEVEL 3
    return LEVEL;
  };
  int inside = LEVEL;
#pragma pop_macro("LEVEL")
  printf("%d %d %d %d\n", before(), across(), inside, LEVEL);
}
