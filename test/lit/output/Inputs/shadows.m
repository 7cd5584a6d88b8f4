#import <objc/NSObject.h>

#define LIMIT 1
#define PLUS_BASE(value) ((value) + base)

struct Pair { int first, second; };
typedef long Width;
enum { Red = 1 };
static int base, total;
static int twice(int value) { return 2 * value; }

@interface Box : NSObject { int _count; }
- (struct Pair)pair;
- (Width)width;
@end

@implementation Box
- (struct Pair)pair { return (struct Pair){1, 2}; }
- (Width)width { return 3; }

- (int)ivarUnder:(Box *)other {
  {
    Box *self = other;
    return _count + self->_count;
  }
}

- (id)superUnder:(Box *)other {
  {
    Box *self = other;
    return self ? [super self] : nil;
  }
}

- (int)tagUnder {
  struct Pair { char only; } mine = {1};
  return [self pair].second + mine.only;
}

- (long)steps { return [self width] + [self pair].first; }

- (int)hoisted {
  static int total;
  enum { Red = 5 };
  typedef char Width;
  return ^{ Width narrow = Red; return total + narrow; }();
}

- (int)copied:(int)amount {
  int other = 2;
  {
    int inner = amount;
    int (^block)(void) = ^{ return amount + other + PLUS_BASE(LIMIT); };
    return block() + twice(inner);
  }
}

- (int)attempt:(int)tries {
  @try { tries += total; } @finally { }
  return tries;
}
@end
