#import "Polite.h"

#include <stdio.h>

@implementation NSObject (Polite)

+ (void)load {
  puts("The static library is loaded.");
}

- (void)greet:(const char *)name {
  printf("Good day, %s.\n", name);
}

@end
