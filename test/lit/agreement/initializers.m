// Braces and members that gcc would read otherwise.
// WARNS: it uses extensions on purpose
#include "parts/show.h"

static const unsigned char alone[] = {
#embed "parts/bytes.bin"
};
static const int among[] = {1,
#embed "parts/bytes.bin" suffix(, 2)
, 3};
union Bytes { int word; char all[]; };
struct Only { char all[]; };
static const struct Pair { int first, second; } pair = {4, 5}, *const known = &pair;
static int through = known->second, after = (1, 2);
__thread static int mine = 6;

int main(void) {
  SHOW(sizeof alone + alone[1]);
  for (unsigned index = 0; index < sizeof among / sizeof *among; ++index)
    SHOW(among[index]);
  double _Complex z = {1, 2};
  SHOW(__imag__ z);
  int none = {};
  SHOW(none);
  int cleared[none + 3] = {}, next = 1;
  SHOW(cleared[2] + next);
  SHOW(through + after + mine);
  struct { char word[4]; } changed = {.word = "abc", .word[1] = 'x'};
  puts(changed.word);
  struct { char type[4]; } encoded = {.type = @encode(void **), .type[1] = 'x'};
  puts(encoded.type);
  SHOW(sizeof(union Bytes) + sizeof(struct Only));
}
