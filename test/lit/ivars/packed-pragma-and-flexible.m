#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

#pragma pack(push, 1)
typedef struct {
  char c;
  int i;
} Packed;
@interface A : NSObject {
@public
  char c;
  Packed p;
}
@end

#pragma pack(pop)
@interface B : A {
@public
  int n;
  char tail[];
}
@end

@implementation A
@end

@implementation B
@end

int main(void) {
  B *b = class_createInstance([B class], 8);
  b->p.i = 1;
  b->tail[7] = 7;
  printf("%d %d\n", b->p.i, b->tail[7]);
}
// LEAKS: it never releases what it makes
