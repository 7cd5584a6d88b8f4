#import <objc/NSObject.h>
#include <stdarg.h>
#include <stdio.h>

@interface Box : NSObject
@end

@implementation Box
+ (int)sum:(int)a, ... { va_list l; va_start(l, a); a += va_arg(l, int); va_end(l); return a; }
@end

#define ID(...) __VA_ARGS__
#define TEXT(...) #__VA_ARGS__
#define SUM(a, ...) [Box sum:a __VA_OPT__(,) __VA_ARGS__]
int main(void) { printf("%d %d %s\n", ID([Box sum:1, 2]), SUM(3, 4), TEXT([Box sum:1, 2])); }
