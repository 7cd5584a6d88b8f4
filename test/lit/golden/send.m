#import <objc/NSObject.h>

@interface Shelf : NSObject
+ (Shelf *)shared;
- (int)take:(int)amount;
- (void)log:(const char *)format, ...;
@end

int restock(Shelf *shelf) {
  [shelf log:"%d left", 3];
  return [[Shelf shared] take:2]; // Comments stay.
}
