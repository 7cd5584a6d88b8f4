// FLAGS: -fobjc-arc
#import <objc/NSObject.h>
#include <stdio.h>
static int freed;
@interface T : NSObject @end
@implementation T - (void)dealloc { freed++; } @end
typedef struct { T *a; } One;
int main(void) {
  { One x = {[T new]}; { One list[] = {x}; struct { One one; } outer = {.one = x}; (void)list, (void)outer; } printf("%d\n", freed); }
  printf("%d\n", freed);
}
