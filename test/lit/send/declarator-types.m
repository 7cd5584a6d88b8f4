#import <objc/NSObject.h>
#include <stdarg.h>
#include <stdio.h>

@interface A : NSObject
@end

static int inc(int x) { return x + 1; }
static int row[2] = {5, 6};
@implementation A
+ (int (*)(int))function {
  return inc;
}
+ (int (*)[2])row {
  return &row;
}
+ (int):(int[static 2])a:(int(int))f list:(va_list)list {
  return f(a[0]) + va_arg(list, int);
};
@end

static int call(int n, ...) {
  va_list l;
  va_start(l, n);
  n = [A:row:inc list:l];
  va_end(l);
  return n;
}
int main(void) { printf("%d %d %d\n", [A function](3), (*[A row])[1], call(0, 3)); }
