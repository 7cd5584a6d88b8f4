#import "Loud.h"

#include <ctype.h>
#include <stdio.h>

@implementation NSObject (Loud)

- (void)shout:(const char *)words {
  for (; *words; ++words)
    putchar(toupper((unsigned char)*words));
  puts("!");
}

@end
