#import "Parcel.h"

@implementation Parcel
+ (instancetype)parcel {
  return [[self alloc] init];
}

- (long)loseAtDepth:(int)depth {
  if (depth == 1)
    @throw self;
  return [self loseAtDepth:depth - 1] + 1;
}
@end

long countOf(id object) { return object != nil; }
