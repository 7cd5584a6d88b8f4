// Weak references, associations and owning ivars hold wherever Base ends, copies or fills an object.
// RUN: %gnustep_cc -fobjc-arc %s -o %t -pthread && %t
// RUN: %gnustep_cc -O2 -fobjc-arc %s -o %t -pthread && %t
#import "parts/check.h"
#include <pthread.h>

static __weak id watched;

@interface Shy : NSObject
@property(nonatomic) int level;
@end
@implementation Shy
- (void)dealloc {
  CHECK(watched != self);
  __weak id late = self;
  CHECK(late == nil);
}
- (void)observeValueForKeyPath:(NSString *)path ofObject:(id)object change:(NSDictionary *)change context:(void *)context {
  ++_level;
}
@end

@interface Stand : NSProxy
@end
@implementation Stand {
  Token *_token;
}
- (instancetype)init {
  _token = [Token new];
  return self;
}
@end

@interface Outlets : NSObject {
@public
  __weak id _loose;
  id _held;
}
@end
@implementation Outlets
@end

@interface Formatter : NSNumberFormatter
@property Token *held;
@property(weak) Token *loose;
@end
@implementation Formatter
@end

@interface Hashed : Token
@end
@implementation Hashed
- (NSUInteger)hash {
  CHECK(liveTokens == 1);
  return 1;
}
@end

static void checkEnd(id (^make)(void)) {
  @autoreleasepool {
    id object = make();
    watched = object;
    objc_setAssociatedObject(object, "key", [Token new], OBJC_ASSOCIATION_RETAIN);
    CHECK(watched == object && liveTokens > 0);
  }
  CHECK(watched == nil && liveTokens == 0);
}

static int isDone;
static void *loadWeakly(void *unused) {
  while (!__atomic_load_n(&isDone, __ATOMIC_RELAXED))
    @autoreleasepool {
      Token *token = watched;
      CHECK(!token || token.number == 5);
    }
  return NULL;
}

static Token *makeToken(void) { return [Token new]; }
static id returnsToken(id self, SEL _cmd) { return makeToken(); }

int main(void) {
  checkEnd(^{ return [Shy new]; });
  checkEnd(^{ return [[Stand alloc] init]; });
  checkEnd(^{ return [NSMutableString stringWithString:@"text"]; });
  checkEnd(^{ return [NSString stringWithFormat:@"%d", 12345]; });
  checkEnd(^{ return @123456.5; });
  checkEnd(^{ return @[ @1 ]; });
  checkEnd(^{ return [NSDate dateWithTimeIntervalSince1970:5]; });
  checkEnd(^{ return [NSIndexPath indexPathWithIndex:77]; }); // it has its own -release
  checkEnd(^{
    Shy *observed = [Shy new], *observer = [Shy new];
    [observed addObserver:observer forKeyPath:@"level" options:0 context:NULL];
    observed.level = 9;
    CHECK(observer.level == 1);
    [observed removeObserver:observer forKeyPath:@"level"];
    return observed;
  });
  for (id lasting in @[ @"literal", [Shy class], @protocol(NSCopying), ^{} ]) {
    watched = lasting;
    CHECK(watched == lasting);
  }

  @autoreleasepool {
    Outlets *outlets = [Outlets new];
    @autoreleasepool {
      [outlets setValue:[Token new] forKey:@"loose"];
      [outlets setValue:[Token new] forKey:@"held"];
    }
    CHECK(outlets->_loose == nil && outlets->_held != nil && liveTokens == 1);
  }
  CHECK(liveTokens == 0);

  @autoreleasepool {
    Formatter *copy;
    @autoreleasepool {
      Formatter *original = [Formatter new];
      original.loose = original.held = [Token new];
      copy = [original copy];
    }
    CHECK(liveTokens == 1 && copy.loose == copy.held);
    @autoreleasepool {
      copy.held = nil;
    }
    CHECK(liveTokens == 0 && copy.loose == nil);
  }

  NSMutableOrderedSet *ordered = [NSMutableOrderedSet new];
  [ordered addObject:[Hashed new]];
  [ordered removeObjectAtIndex:0];
  CHECK(ordered.count == 0 && liveTokens == 0);
  @autoreleasepool {
    for (int number = 0; number < 3; ++number) {
      Token *token = [Token new];
      token.number = number;
      [ordered addObject:token];
    }
    [ordered exchangeObjectAtIndex:0 withObjectAtIndex:2];
    CHECK(liveTokens == 3 && [ordered[0] number] == 2);
    [ordered sortUsingComparator:^(Token *a, Token *b) { return [@(a.number) compare:@(b.number)]; }];
    CHECK(liveTokens == 3 && [ordered[0] number] == 0);
    [ordered removeAllObjects];
  }

  // A result that Base received belongs to the pool that it was returned in, whatever pools Base uses next.
  class_addMethod([Shy class], sel_registerName("token"), (IMP)returnsToken, "@@:");
  @autoreleasepool {
    [@[ [Shy new] ] makeObjectsPerformSelector:sel_registerName("token")];
    @autoreleasepool {
    }
    CHECK(liveTokens == 1);
  }
  CHECK(liveTokens == 0);

  watched = nil;
  pthread_t loader;
  pthread_create(&loader, NULL, loadWeakly, NULL);
  for (int round = 0; round < 200000; ++round) {
    Token *token = [Token new];
    token.number = 5;
    watched = token;
  }
  __atomic_store_n(&isDone, 1, __ATOMIC_RELAXED);
  pthread_join(loader, NULL);
  CHECK(liveTokens == 0);
}
