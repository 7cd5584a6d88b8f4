// An object that counts its living instances, and the check that none is left.
#import <objc/NSObject.h>
#include <Block.h>
#include <objc/runtime.h>
#include <stdio.h>

static int live;

@interface Tracked : NSObject
@property int tag;
@property(retain) Tracked *next;
+ (instancetype)tag:(int)tag;
@end

@implementation Tracked
+ (instancetype)tag:(int)tag {
  Tracked *made = [self new];
  made.tag = tag;
#if !__has_feature(objc_arc)
  [made autorelease];
#endif
  return made;
}
- (instancetype)init {
  ++live;
  return [super init];
}
- (void)dealloc {
  --live;
#if !__has_feature(objc_arc)
  [_next release];
  [super dealloc];
#endif
}
@end

static void run(void);

int main(void) {
  @autoreleasepool {
    run();
  }
  printf("live %d\n", live);
}
