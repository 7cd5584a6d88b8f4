// FLAGS: -fobjc-arc
// WITH: parts/old-nullability.c
// The older spellings of nullability work, and so does glibc's own __nonnull(...).
#import <Foundation/Foundation.h>
#include "parts/old-nullability.h"
#include <pthread.h>

#define __nonnull _Nonnull
#include <stdlib.h>
#define REQUIRED __nonnull
#define SAME(declaration) declaration

@interface Box : NSObject
@property(copy) NSString *__nullable name;
@property(copy) id __nonnull (^__nullable make)(void);
- (NSString *__nonnull)join:(NSArray<NSString *> *__nonnull)parts error:(NSError *__nullable *__nullable)error;
@end

@implementation Box
- (NSString *__nonnull)join:(NSArray<NSString *> *__nonnull)parts error:(NSError *__nullable *__nullable)error {
  return [parts componentsJoinedByString:self.make()];
}
@end

static id __nullable first(NSArray *REQUIRED array, id __nonnull (^__nullable make)(void), id __null_unspecified other) {
  return make ? make() : array[0];
}
static int head(const char *text) __nonnull((1));
static int head(const char *text) { return *text; }
static char *__nonnull (*__nonnull find)(const char *__nonnull, int) = strchr;

int main(void) {
  @autoreleasepool {
    SAME(Box *__nonnull box) = [Box new];
    box.make = ^id __nonnull(void) { return @"+"; };
    printf("%s %s\n", [box join:@[ @"a", @"b" ] error:NULL].UTF8String, [first(@[ @"c" ], nil, nil) UTF8String]);
    printf("%d %c %s\n", lengthOf("four", NULL), head("x"), find("abc", 'b'));
  }
}
