// WITH: parts/branch.c
// A header that tests __GNUC__ gives a .c file the branch that it gives a .m file.
#include "parts/branch.h"
#include <stdio.h>
int main(void) {
  struct Record r[2] = {0};
  fill(r);
  printf("%d\n", r[0].value);
}
