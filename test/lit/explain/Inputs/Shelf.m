#import <Foundation/Foundation.h>

struct Size { int width, height; };
struct Unused { char nothing; };

@interface Shelf : NSObject
@property(copy) NSString *name;
@property(weak) id owner;
@end

@implementation Shelf {
  char _row;
  int _stock;
}

// Never below zero.
- (int)take:(int)amount {
  return _stock -= [self limit:amount];
}

- (int)limit:(int)amount {
  return amount < _stock ? amount : _stock;
}

- (void (^)(void))restocker:(int)amount {
  __weak Shelf *shelf = self;
  __block int calls = 0;
  return ^{
    calls += [shelf take:-amount];
  };
}

+ (int)area:(struct Size)size {
  return size.width * size.height;
}
@end

@interface Bookshelf : Shelf
@end

@implementation Bookshelf
@end

@implementation Shelf (Tidying)
- (void)tidy {
}
@end

struct Pair { id first, second; };

void early(struct Pair *pair) { struct Pair copy = *pair; (void)copy; }

void late(struct Pair *pair) { struct Pair copy = *pair; (void)copy; }
