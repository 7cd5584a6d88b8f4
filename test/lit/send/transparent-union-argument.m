// A pointer passed for a transparent union, as the socket functions take it, beside a send that changes memory.
#import <objc/NSObject.h>
#include <stdio.h>

typedef union __attribute__((transparent_union)) { int *whole; unsigned *bits; } Either;
static int next, *cursor = &next;
static int sum(Either first, int second) { return *first.whole + second; }

@interface Source : NSObject
@end
@implementation Source
+ (int)next { return ++next; }
@end

int main(void) {
  printf("%d\n", sum(cursor, [Source next]));
  return 0;
}
