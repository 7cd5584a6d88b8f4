// ONLY: 64-bit
#import <objc/NSObject.h>
#include <stdio.h>

#define ENUM(type, name)                                                                                               \
  enum name : type name;                                                                                               \
  enum name : type
typedef ENUM(unsigned char, Small){Low, High = 200};
typedef enum : unsigned long { One = 1, Top = 1UL << 63 } Wide;
enum Late : short;
struct S {
  enum Late l;
};
enum Late : short { L };
int main(void) {
  Small s = High;
  printf("%zu %zu %d %d %s %zu\n", sizeof s, sizeof(One), s, One << 40 > 0, @encode(Small), sizeof(struct S));
}
