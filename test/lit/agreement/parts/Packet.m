#import "Packet.h"
@implementation Packet
- (uint64_t)next {
  return ^{ return offset + 1; }();
}
@end
