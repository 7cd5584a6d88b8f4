// A block's function can name the cleanup that its owner declares.
#include <stdio.h>

int main(void) {
  void report(int *);
  ^{
    __attribute__((cleanup(report))) int count = 3;
  }();
}

void report(int *count) { printf("%d\n", *count); }
