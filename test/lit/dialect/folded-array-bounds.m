#import <objc/NSObject.h>
#include <stdio.h>

static const int size = 2;
static const int twice = size * 2;
struct S { char text[size]; };
static inline int unused_in_method(void) { return 0; }
int main(void) { int local[size] = {1, 2}; id o = nil; Class c = o; printf("%d %zu %d\n", local[0], twice - sizeof(struct S), c != o || unused_in_method()); }
