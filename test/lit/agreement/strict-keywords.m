// Outside GNU C, these words are free.
// FLAGS: -std=c99
#include "parts/show.h"

int main(void) {
  int typeof = 1, asm = 2;
  printf("%d\n", typeof + asm);
}
