// Compiled without ARC.
#import "Plants.h"

#include <stdarg.h>

static unsigned see_each(unsigned count, va_list nodes) {
  for (unsigned index = 0; index < count; index++)
    see(va_arg(nodes, Node *));
  return count;
}

unsigned see_list(unsigned count, ...) {
  va_list nodes;
  va_start(nodes, count);
  see_each(count, nodes);
  va_end(nodes);
  return count;
}

@implementation Node (Plants)
- (unsigned)mix:(unsigned)first with:(unsigned)second and:(unsigned)third {
  return mix_list(3, first, second, third);
}

+ (unsigned)seeList:(unsigned)count, ... {
  va_list nodes;
  va_start(nodes, count);
  see_each(count, nodes);
  va_end(nodes);
  return count;
}
@end

@implementation Leaf
- (double)reading {
  return self.serial;
}
@end

@implementation Twig
- (Span)reading {
  return span_from(self.serial, 0);
}
@end

@implementation Boxed
+ (Boxed *)numberWithUnsignedInt:(unsigned)number {
  return trace("boxed-unsigned", number), nil;
}

+ (Boxed *)numberWithDouble:(double)number {
  return trace("boxed-double", (unsigned)number), nil;
}
@end
