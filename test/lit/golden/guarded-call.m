// OPTIMIZE:
#import <objc/NSObject.h>

@interface Shelf : NSObject
- (int)take:(int)amount;
@end

int empty(Shelf *shelf) {
  int total = 0;
  for (int turn = 0; turn < 3; ++turn)
    total += [shelf take:turn];
  return total;
}
