#import <Foundation/Foundation.h>

extern void *objc_autoreleasePoolPush(void);
extern void objc_autoreleasePoolPop(void *token);

@implementation NSAutoreleasePool {
  void *_token;
  BOOL _draining;
}

// A pool is its own first object, so that draining an outer pool ends it too.
- (instancetype)init {
  _token = objc_autoreleasePoolPush();
  return [super autorelease];
}

- (oneway void)release {
  if (_draining)
    return;
  _draining = YES;
  if (_token)
    objc_autoreleasePoolPop(_token);
  [super release];
}

- (void)drain {
  [self release];
}
+ (void)addObject:(id)object {
  [object autorelease];
}
- (void)addObject:(id)object {
  [object autorelease];
}

- (instancetype)retain {
  [NSException raise:NSInvalidArgumentException format:@"*** An autorelease pool cannot be retained"];
  return self;
}

- (instancetype)autorelease {
  [NSException raise:NSInvalidArgumentException format:@"*** An autorelease pool cannot be autoreleased"];
  return self;
}

@end
