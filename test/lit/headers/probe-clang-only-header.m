// A header that only clang has is written into the output.
#import <Foundation/Foundation.h>
#include <limits.h>
#if __has_include(<ptrauth.h>)
#include <ptrauth.h>
#endif
#if __has_include(<stdckdint.h>)
#include <stdckdint.h>
#endif
int main(void) {
  int sum = 0;
  void *pointer = &sum;
  printf("%d %d\n", ckd_add(&sum, INT_MAX, 1), ptrauth_strip(pointer, ptrauth_key_asia) == pointer);
  return 0;
}
