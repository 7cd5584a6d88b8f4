#import "Callees.h"

@implementation Successor
- (long)after:(long)value {
  return value + 1;
}
@end
