#import <Foundation/Foundation.h>
@interface Packet : NSObject {
@public
  uint64_t offset : 40;
  int64_t delta : 36;
}
@property uint64_t total;
- (uint64_t)next;
@end
